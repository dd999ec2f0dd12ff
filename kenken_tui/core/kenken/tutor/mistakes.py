"""Find a player's mistakes, and give the hint for one. Of several solutions, any will do."""

import math
from collections.abc import Collection, Sequence
from itertools import chain

from kenken_tui.core.grid import Cell, Grid, all_cells, cell_name, with_changes
from kenken_tui.core.kenken.moves import enter
from kenken_tui.core.kenken.position import CageSet, Move, Position
from kenken_tui.core.kenken.puzzle import Puzzle, arithmetic
from kenken_tui.core.kenken.solver import complete
from kenken_tui.core.kenken.tutor.positions import set_in
from kenken_tui.core.kenken.tutor.solutions import second_solution, some_solution
from kenken_tui.core.kenken.tutor.steps import MISTAKE, Hint, Step
from kenken_tui.core.kenken.tutor.why_not import MOST_STEPS, why_not
from kenken_tui.core.language import tr, tr_count
from kenken_tui.core.level import Level
from kenken_tui.core.stopping import Stop, never
from kenken_tui.core.text import listed

_COMPARED = 3
"""The most digits that one hint seeks reasons against."""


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
        return _wrong_digit(puzzle, position, wrong, stop)
    if cell := misleading_marks(puzzle, position, solution, stop):
        return _wrong_marks(puzzle, position, cell, stop)
    if crossed := wrongly_crossed(puzzle, position, solution, stop):
        return _wrong_crossing(puzzle, crossed)
    return None


def reason_against(
    puzzle: Puzzle, position: Position, cell: Cell, wrong: Collection[Cell], stop: Stop
) -> tuple[Step, ...]:
    """The steps that show a cell's digit to be one of the `wrong` ones, and rest on none of those.

    The first says that it is wrong. The others are the short reason, if there is one.
    """
    digit, right = position.digit_at(cell), with_changes(position.digits, dict.fromkeys(wrong, 0))
    reason = why_not(puzzle, right, cell, digit, stop).steps
    value = puzzle.variant.value(digit)
    sentences = [tr("The {digit} in {cell} is wrong.", digit=value, cell=cell_name(cell))]
    cited = sorted({it for step in reason for it in step.cells if it in wrong and it != cell})
    if not reason:
        sentences.append(tr("There is no short reason, but the grid cannot be finished with it."))
    if cited:
        sentences.append(
            tr_count(
                "The digit in {cells} is wrong too, so think of that cell as empty.",
                "The digits in {cells} are wrong too, so think of those cells as empty.",
                len(cited),
                cells=listed(map(cell_name, cited)),
            )
        )
    elif others := len(wrong) - 1:
        sentences.append(
            tr_count(
                "{count} other digit is wrong too.", "{count} other digits are wrong too.", others
            )
        )
    cells = frozenset({cell, *cited})
    first = Step(MISTAKE, Level.EASY, " ".join(sentences), cells=cells, digits=frozenset({digit}))
    return first, *reason


def _wrong_digit(puzzle: Puzzle, position: Position, wrong: Sequence[Cell], stop: Stop) -> Hint:
    """Of the first few wrong digits, the one with the shortest reason."""
    steps = {it: reason_against(puzzle, position, it, wrong, stop) for it in wrong[:_COMPARED]}
    cell = min(steps, key=lambda it: len(steps[it][1:]) or math.inf)
    return Hint(
        tr("Look at cage {cage}: a digit there is wrong.", cage=puzzle.cage_name(cell)),
        frozenset(puzzle.cage_at(cell).cells),
        steps[cell],
        enter(puzzle, position, {cell: 0}),
        MISTAKE,
    )


def _wrong_marks(puzzle: Puzzle, position: Position, cell: Cell, stop: Stop) -> Hint:
    """It never names the right digit: the move marks all that the cell may still be."""
    area, marks, name = frozenset({cell}), position.marks_at(cell), cell_name(cell)
    asked = sorted(marks) if len(marks) <= _COMPARED else []
    reasons = [why_not(puzzle, position.digits, cell, it, stop).steps for it in asked]
    if not all(reasons) or sum(map(len, reasons)) > MOST_STEPS:
        reasons = []
    first = tr("None of the marks in {cell} can be right.", cell=name)
    last = tr("So rub out the marks in {cell}, and mark the other digits that fit.", cell=name)
    steps = (
        Step(MISTAKE, Level.EASY, first, cells=area, digits=marks),
        *chain(*reasons),
        Step(MISTAKE, Level.EASY, last, cells=area),
    )
    others = frozenset(range(1, puzzle.size + 1)).difference(
        marks, map(position.digit_at, puzzle.peers[cell])
    )
    look = tr("Look at the marks in {cell}: they leave out the right digit.", cell=name)
    return Hint(look, area, steps, Move(marks=((cell, others),)), MISTAKE)


def _wrong_crossing(puzzle: Puzzle, crossed: CageSet) -> Hint:
    cell, digits = crossed
    cage, name = puzzle.cage_at(cell), puzzle.cage_name(cell)
    area = frozenset(cage.cells)
    text = tr(
        "Cage {cage} needs {digits}, which you have crossed out.",
        cage=name,
        digits=arithmetic(cage, puzzle.variant, digits),
    )
    step = Step(MISTAKE, Level.EASY, text, cells=area, digits=frozenset(digits))
    look = tr("Look at the sets of cage {cage}: the right one is crossed out.", cage=name)
    return Hint(look, area, (step,), Move(crossed=((crossed, False),)), MISTAKE)
