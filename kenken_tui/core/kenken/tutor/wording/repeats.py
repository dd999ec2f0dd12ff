"""Why a cage cannot take a digit that its arithmetic allows: some digit would repeat in a line."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import combinations, combinations_with_replacement, permutations

from kenken_tui.core.kenken.puzzle import Cage, arithmetic, makes_target
from kenken_tui.core.kenken.tutor.board import Board, Fact
from kenken_tui.core.kenken.tutor.wording import phrases as say
from kenken_tui.core.kenken.variant import Variant
from kenken_tui.core.text import listed

_MOST_EMPTY_CELLS = 5
_MOST_SETS = 3

Clash = tuple[int, int]
"""A digit, and a line that has it twice."""


def repeat(
    board: Board, cage: int, choices: Sequence[Fact], *, is_listed: bool = False
) -> str | None:
    """`would be 5+5, with two 5s in row 2`, for digits that no filling has in these cells.

    None if the arithmetic fails anyway, or if there are too many cases to go through.
    `is_listed` says that the cage's sets have just been named.
    """
    if len(board.empty_cells(cage)) > _MOST_EMPTY_CELLS:
        return None
    clue, held = board.layout.puzzle.cages[cage], tuple(digit for _, digit in board.held(cage))
    rests = {
        digit: _rests(clue, board.layout.puzzle.variant, (*held, digit)) for _, digit in choices
    }
    sets = {tuple(sorted((*held, digit, *rest))) for digit in rests for rest in rests[digit]}
    if not 0 < len(sets) <= _MOST_SETS:
        return None
    cases = [
        clashes
        for choice in choices
        for rest in rests[choice[1]]
        for clashes in _clashes(board, cage, choice, rest)
    ]
    if not all(cases):
        return None  # some order repeats nothing: it is the digits around the cage that bar it
    if is_listed and sets == set(board.sets_of(cage, board.live[cage])):
        return f"would have {_doubled(board, cases)}"
    variant = board.layout.puzzle.variant
    ways = listed((arithmetic(clue, variant, digit_set) for digit_set in sorted(sets)), "or")
    return f"would be {ways}, with {_doubled(board, cases)}"


@lru_cache(maxsize=1024)
def _rests(clue: Cage, variant: Variant, digits: tuple[int, ...]) -> list[tuple[int, ...]]:
    """The sets of further digits that make the target, repeats or no."""
    rests = combinations_with_replacement(range(1, variant.size + 1), len(clue.cells) - len(digits))
    return [rest for rest in rests if makes_target(clue, variant, digits + rest)]


def _clashes(board: Board, cage: int, choice: Fact, rest: Iterable[int]) -> Iterator[set[Clash]]:
    """What goes wrong with each way to put the rest in the cage's other empty cells."""
    houses_of, fixed = board.layout.houses_of, [*board.held(cage), choice]
    others = [cell for cell in board.empty_cells(cage) if cell != choice[0]]
    for order in set(permutations(rest)):
        pairs = combinations([*fixed, *zip(others, order, strict=True)], 2)
        yield {
            (digit, line)
            for (cell, digit), (other, other_digit) in pairs
            if digit == other_digit
            for line in houses_of[cell]
            if line in houses_of[other]
        }


def _doubled(board: Board, cases: list[set[Clash]]) -> str:
    """As much as all the cases have in common: the digit, and perhaps the line."""
    if always := set.intersection(*cases):
        digit, line = min(always)
        return f"two {digit}s in {say.house(board, line)}"
    digits = [{digit for digit, _ in case} for case in cases]
    to_blame = sorted(set.intersection(*digits))[:1] or sorted(set.union(*digits))
    lines = {line for case in cases for digit, line in case if digit in to_blame}
    where = listed((say.house(board, line) for line in sorted(lines)), "or")
    twos = listed((f"two {digit}s" for digit in to_blame), "or")
    if len(to_blame) > 2:
        twos = "some digit twice"
    return f"{twos} in {where if len(lines) <= 2 else 'one row or column'}"
