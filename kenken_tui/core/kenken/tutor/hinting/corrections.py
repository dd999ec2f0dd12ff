"""The hint for a mistake: a wrong digit, marks that lack the right one, or a wrong crossing."""

from collections.abc import Sequence

from kenken_tui.core.errors import IllegalMoveError
from kenken_tui.core.grid import Cell, Grid, cell_name
from kenken_tui.core.kenken.moves import enter
from kenken_tui.core.kenken.position import CageSet, Move, Position
from kenken_tui.core.kenken.puzzle import Puzzle, arithmetic
from kenken_tui.core.kenken.rules import check_digit
from kenken_tui.core.kenken.tutor.hinting.mistakes import (
    disagreements,
    misleading_marks,
    wrongly_crossed,
)
from kenken_tui.core.kenken.tutor.steps import MISTAKE, Hint, Step
from kenken_tui.core.level import Level
from kenken_tui.core.stopping import Stop
from kenken_tui.core.text import counted


def correction(puzzle: Puzzle, position: Position, solution: Grid[int], stop: Stop) -> Hint | None:
    if wrong := disagreements(position, solution):
        return _wrong_digit(puzzle, position, wrong)
    if cell := misleading_marks(puzzle, position, solution, stop):
        return _wrong_marks(position, cell, solution[cell[0]][cell[1]])
    if crossed := wrongly_crossed(puzzle, position, solution, stop):
        return _wrong_crossing(puzzle, crossed)
    return None


def _wrong_digit(puzzle: Puzzle, position: Position, wrong: Sequence[Cell]) -> Hint:
    cell = wrong[0]
    digit = position.digit_at(cell)
    cells = frozenset({cell})
    try:
        check_digit(puzzle, position, cell, digit)
        reason = "It breaks no rule yet, but the grid cannot be finished with it there"
    except IllegalMoveError as error:
        reason, cells = str(error), cells | error.cells
    text = f"The {digit} in {cell_name(cell)} is wrong. {reason}."
    if len(wrong) > 1:
        text += f" {counted(len(wrong) - 1, 'other digit')} must go too."
    step = Step(MISTAKE, Level.EASY, text, cells=cells, digits=frozenset({digit}))
    look = f"Look at cage {puzzle.cage_name(cell)}: a digit there is wrong."
    return Hint(
        look,
        frozenset(puzzle.cage_at(cell).cells),
        (step,),
        enter(puzzle, position, {cell: 0}),
        MISTAKE,
    )


def _wrong_marks(position: Position, cell: Cell, digit: int) -> Hint:
    area = frozenset({cell})
    text = f"None of the marks in {cell_name(cell)} can be right: {digit} is missing from them."
    step = Step(MISTAKE, Level.EASY, text, cells=area, digits=frozenset({digit}))
    look = f"Look at the marks in {cell_name(cell)}: they leave out the right digit."
    return Hint(
        look, area, (step,), Move(marks=((cell, position.marks_at(cell) | {digit}),)), MISTAKE
    )


def _wrong_crossing(puzzle: Puzzle, crossed: CageSet) -> Hint:
    cell, digits = crossed
    cage, name = puzzle.cage_at(cell), puzzle.cage_name(cell)
    area = frozenset(cage.cells)
    needed = arithmetic(cage, puzzle.variant, digits)
    text = f"Cage {name} cannot do without {needed}, which is crossed out."
    step = Step(MISTAKE, Level.EASY, text, cells=area, digits=frozenset(digits))
    look = f"Look at the sets of cage {name}: the right one is crossed out."
    return Hint(look, area, (step,), Move(crossed=((crossed, False),)), MISTAKE)
