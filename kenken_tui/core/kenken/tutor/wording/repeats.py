"""Why a cage cannot take a digit that its arithmetic allows: some digit would repeat."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import combinations, combinations_with_replacement, permutations

from kenken_tui.core.kenken.puzzle import Cage, makes_target
from kenken_tui.core.kenken.tutor.board import Board, Fact
from kenken_tui.core.kenken.tutor.wording import phrases as say
from kenken_tui.core.kenken.variant import Variant
from kenken_tui.core.text import listed

_MOST_EMPTY_CELLS = 5
_MOST_SETS = 3

Clash = tuple[int, int]
"""A digit, and a house that has it twice."""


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
    variant = board.layout.variant
    rests = {digit: _rests(clue, variant, (*held, digit)) for _, digit in choices}
    sets = {tuple(sorted((*held, digit, *rest))) for digit in rests for rest in rests[digit]}
    if not 0 < len(sets) <= _MOST_SETS:
        return None
    if not variant.repeats:
        twice = [{digit for digit in it if it.count(digit) > 1} for it in sets]
        if not all(twice):
            return None  # it is the digits around the cage that bar that set
        clash = f"{_doubled(board, _to_blame(twice))} in one cage"
    else:
        cases = [
            it
            for one in choices
            for rest in rests[one[1]]
            for it in _clashes(board, cage, one, rest)
        ]
        if not all(cases):
            return None  # likewise, as some order repeats nothing
        clash = _common_clash(board, cases)
    if is_listed and sets == set(board.sets_of(cage, board.live[cage])):
        return f"would have {clash}"
    return f"would be {say.ways(board, cage, sorted(sets))}, with {clash}"


def where_repeats_fail(variant: Variant) -> str:
    """Where two equal digits of a cage may not lie."""
    if not variant.repeats:
        return "one cage"
    return "one row, column or box" if variant.box else "one row or column"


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
            (digit, house)
            for (cell, digit), (other, other_digit) in pairs
            if digit == other_digit
            for house in houses_of[cell]
            if house in houses_of[other]
        }


def _common_clash(board: Board, cases: list[set[Clash]]) -> str:
    """As much as all the cases have in common: the digit, and perhaps the house."""
    if always := set.intersection(*cases):
        digit, house = min(always)
        return f"{_doubled(board, [digit])} in {say.house(board, house)}"
    digits = _to_blame([{digit for digit, _ in case} for case in cases])
    houses = sorted({house for case in cases for digit, house in case if digit in digits})
    where = listed((say.house(board, house) for house in houses), "or")
    if len(houses) > 2:
        where = where_repeats_fail(board.layout.variant)
    return f"{_doubled(board, digits)} in {where}"


def _to_blame(repeated: list[set[int]]) -> list[int]:
    """A digit that repeats in every case or, failing that, all that repeat in any."""
    return sorted(set.intersection(*repeated))[:1] or sorted(set.union(*repeated))


def _doubled(board: Board, digits: list[int]) -> str:
    if len(digits) > 2:
        return "some digit twice"
    return listed((f"two {say.digit(board, digit)}s" for digit in digits), "or")
