"""Find a player's mistakes, and give the hint for one. Of several solutions, any will do."""

from collections.abc import Sequence

from kenken_tui.core.errors import IllegalMoveError
from kenken_tui.core.grid import Cell, Grid, all_cells, cell_name, with_changes
from kenken_tui.core.kenken.moves import enter
from kenken_tui.core.kenken.position import CageSet, Move, Position
from kenken_tui.core.kenken.puzzle import Puzzle, arithmetic
from kenken_tui.core.kenken.rules import check_digit
from kenken_tui.core.kenken.solver import complete
from kenken_tui.core.kenken.tutor.positions import set_in
from kenken_tui.core.kenken.tutor.solutions import second_solution, some_solution
from kenken_tui.core.kenken.tutor.steps import MISTAKE, Hint, Step
from kenken_tui.core.level import Level
from kenken_tui.core.stopping import Stop, never
from kenken_tui.core.text import counted


def wrong_cells(puzzle: Puzzle, position: Position, *, stop: Stop = never) -> frozenset[Cell]:
    """The digits that stand in the way of a solution: none if the grid can be completed."""
    return frozenset(disagreements(position, closest_solution(puzzle, position, stop)))


def disagreements(position: Position, solution: Grid[int]) -> list[Cell]:
    cells = all_cells(len(solution), len(solution))
    return [
        cell for cell in cells if position.digit_at(cell) not in (0, solution[cell[0]][cell[1]])
    ]


def closest_solution(puzzle: Puzzle, position: Position, stop: Stop) -> Grid[int]:
    """A solution that keeps some of the player's digits, such that no other could be kept too."""
    solution = some_solution(puzzle, stop)
    doubtful = disagreements(position, solution)
    if len(doubtful) > 1 and (whole := complete(puzzle, position.digits, stop=stop)):
        return whole
    for cell in doubtful:
        others = [other for other in disagreements(position, solution) if other != cell]
        kept = with_changes(position.digits, dict.fromkeys(others, 0))
        solution = complete(puzzle, kept, stop=stop) or solution
    return solution


def misleading_marks(
    puzzle: Puzzle, position: Position, solution: Grid[int], stop: Stop
) -> Cell | None:
    """A cell none of whose marks can stand in any solution that keeps the player's digits."""
    for cell in all_cells(puzzle.size, puzzle.size):
        marks = position.marks_at(cell)
        if marks and not position.digit_at(cell) and solution[cell[0]][cell[1]] not in marks:
            trials = (with_changes(position.digits, {cell: digit}) for digit in sorted(marks))
            if not any(complete(puzzle, trial, stop=stop) for trial in trials):
                return cell
    return None


def wrongly_crossed(
    puzzle: Puzzle, position: Position, solution: Grid[int], stop: Stop
) -> CageSet | None:
    """The crossed-out set of an unfinished cage that the puzzle's one solution uses."""
    for cell, digits in sorted(position.crossed):
        is_open = not all(map(position.digit_at, puzzle.cage_at(cell).cells))
        if is_open and digits == set_in(solution, puzzle, cell):
            return None if second_solution(puzzle, solution, stop) else (cell, digits)
    return None


def correction(puzzle: Puzzle, position: Position, solution: Grid[int], stop: Stop) -> Hint | None:
    if wrong := disagreements(position, solution):
        return _wrong_digit(puzzle, position, wrong)
    if cell := misleading_marks(puzzle, position, solution, stop):
        return _wrong_marks(puzzle, position, cell, solution[cell[0]][cell[1]])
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
    text = f"The {puzzle.variant.value(digit)} in {cell_name(cell)} is wrong. {reason}."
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


def _wrong_marks(puzzle: Puzzle, position: Position, cell: Cell, digit: int) -> Hint:
    area = frozenset({cell})
    value = puzzle.variant.value(digit)
    text = f"None of the marks in {cell_name(cell)} can be right: {value} is missing from them."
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
