"""The small solved puzzle that is printed with the rules, and the steps that begin it.

Its cages are always the same, which is how the picture reader knows to pass over it.
"""

from collections.abc import Iterator, Sequence
from itertools import combinations, permutations
from typing import NamedTuple

from kenken_tui.core.grid import Grid
from kenken_tui.core.kenken.operators import Operator
from kenken_tui.core.kenken.puzzle import Cage, Puzzle, arithmetic, makes_target
from kenken_tui.core.kenken.solver import solve
from kenken_tui.core.kenken.variant import Variant
from kenken_tui.core.language import tr

_SIZE = 4
_DIGITS = range(1, _SIZE + 1)
_LARGEST_TARGET = 99_999

EXAMPLE_CAGES = (
    ((0, 0),),
    ((0, 1), (0, 2)),
    ((0, 3), (1, 3)),
    ((1, 0), (1, 1)),
    ((1, 2), (2, 2)),
    ((2, 0), (3, 0)),
    ((2, 1), (3, 1)),
    ((2, 3),),
    ((3, 2), (3, 3)),
)


class WorkedExample(NamedTuple):
    """A puzzle and its only solution."""

    puzzle: Puzzle
    solution: Grid[int]

    def steps(self) -> list[str]:
        variant, (_, across, down, *_) = self.puzzle.variant, self.puzzle.cages
        top, second, *_ = self.solution
        given, *pair, corner = variant.values_of(top)
        return [
            tr("The top left cage has one cell, so it holds its clue, {digit}.", digit=given),
            tr(
                "The next cage needs two of the other digits. "
                "Only {first} and {second} work: {sum} = {target}.",
                first=min(pair),
                second=max(pair),
                sum=arithmetic(across, variant, top[1:3]),
                target=across.target,
            ),
            tr("The top row still needs {digit}, so that goes in its last cell.", digit=corner),
            tr(
                "The cell below that must be {digit}, to finish the cage: {sum} = {target}.",
                digit=variant.value(second[3]),
                sum=arithmetic(down, variant, (top[3], second[3])),
                target=down.target,
            ),
            tr("Go on like this until the grid is full. Only one answer fits all the clues."),
        ]


def worked_example(like: Variant, operators: Sequence[Operator]) -> WorkedExample:
    """A 4x4 with the rules and the lowest digits of `like`, and if it can be, just these signs."""
    values = list(like.values[:_SIZE])
    values += [value for value in _DIGITS if value not in values][: _SIZE - len(values)]
    box = (2, 2) if like.box else None
    variant, usual = (Variant(tuple(each), box, like.repeats) for each in (values, _DIGITS))
    add = Operator.ADD
    choices = ((variant, operators), (variant, [*operators, add]), (usual, [add]))
    return next(example for choice in choices for example in _examples(*choice))


def _examples(variant: Variant, operators: Sequence[Operator]) -> Iterator[WorkedExample]:
    for solution in _full_grids(variant):
        cages = tuple(_cages(variant, operators, solution))
        if len(cages) == len(EXAMPLE_CAGES):
            example = WorkedExample(Puzzle(_SIZE, cages, variant), solution)
            if _steps_are_forced(example) and not solve(example.puzzle).other:
                yield example


def _full_grids(variant: Variant, rows: Grid[int] = ()) -> Iterator[Grid[int]]:
    """Every grid that begins with these rows and repeats no digit in a house."""
    if len(rows) == _SIZE:
        yield rows
        return
    for row in permutations(_DIGITS):
        shares_box = variant.box and len(rows) % 2 and set(row[:2]) & set(rows[-1][:2])
        if not shares_box and all(row[at] != above[at] for above in rows for at in range(_SIZE)):
            yield from _full_grids(variant, (*rows, row))


def _cages(variant: Variant, operators: Sequence[Operator], solution: Grid[int]) -> Iterator[Cage]:
    """The cages take turns at the signs. One that can use none of them is left out."""
    for turn, cells in enumerate(EXAMPLE_CAGES):
        values = variant.values_of(solution[row][column] for row, column in cells)
        if len(cells) == 1:
            yield Cage(values[0], Operator.ADD, cells)
            continue
        first = (turn - 1) % len(operators)
        for operator in (*operators[first:], *operators[:first]):
            meaning = operator.meanings[turn % len(operator.meanings)]
            target = max(meaning.results(values), default=None)
            if target is not None and target <= _LARGEST_TARGET:
                yield Cage(target, operator, cells)
                break


def _steps_are_forced(example: WorkedExample) -> bool:
    """Whether the second and third cages can each be filled in only the way that `steps` says."""
    variant, (_, across, down, *_) = example.puzzle.variant, example.puzzle.cages
    top = example.solution[0]
    pairs = sum(makes_target(across, variant, pair) for pair in combinations(top[1:], 2))
    partners = sum(makes_target(down, variant, (top[3], other)) for other in top[:3])
    return pairs == partners == 1
