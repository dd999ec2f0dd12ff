"""Random Latin squares."""

from kenken_tui.core.grid import Grid
from kenken_tui.core.seeded_random import SeededRandom


def latin_square(size: int, dice: SeededRandom) -> Grid[int]:
    """Any Latin square can come up, as each row is a fresh matching of digits to columns."""
    lacking = [list(range(1, size + 1)) for _ in range(size)]
    rows = []
    for _ in range(size):
        row = _row([dice.shuffled(digits) for digits in lacking], dice)
        for digits, digit in zip(lacking, row, strict=True):
            digits.remove(digit)
        rows.append(row)
    return tuple(dice.shuffled(rows))


def _row(lacking: list[list[int]], dice: SeededRandom) -> tuple[int, ...]:
    """A different digit for each column from those that it lacks. By Hall's theorem one exists."""
    column_of: dict[int, int] = {}

    def seat(column: int, tried: set[int]) -> bool:
        for digit in lacking[column]:
            if digit not in tried:
                tried.add(digit)
                if digit not in column_of or seat(column_of[digit], tried):
                    column_of[digit] = column
                    return True
        return False

    for column in dice.shuffled(range(len(lacking))):
        seat(column, set())
    return tuple(sorted(column_of, key=column_of.__getitem__))
