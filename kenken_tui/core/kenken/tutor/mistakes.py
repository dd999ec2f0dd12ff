"""Find a player's mistakes, and give the hint for one. Of several solutions, any will do."""

import math
from collections.abc import Collection, Iterable, Sequence
from itertools import chain

from kenken_tui.core.grid import Cell, Grid, all_cells, with_changes
from kenken_tui.core.kenken.moves import enter
from kenken_tui.core.kenken.position import CageSet, Move, Position
from kenken_tui.core.kenken.puzzle import Puzzle
from kenken_tui.core.kenken.solver import complete
from kenken_tui.core.kenken.tutor.layout import Layout
from kenken_tui.core.kenken.tutor.positions import set_in
from kenken_tui.core.kenken.tutor.solutions import second_solution, some_solution
from kenken_tui.core.kenken.tutor.steps import MISTAKE, Hint, Step
from kenken_tui.core.kenken.tutor.why_not import MOST_STEPS, why_not
from kenken_tui.core.kenken.tutor.wording.sentences import Text, joined, sentence
from kenken_tui.core.kenken.tutor.wording.statements import Say
from kenken_tui.core.language import tr_count
from kenken_tui.core.level import Level
from kenken_tui.core.stopping import Stop, never

_COMPARED = 3
"""The most digits that one hint seeks reasons against."""


def wrong_cells(puzzle: Puzzle, position: Position, *, stop: Stop = never) -> frozenset[Cell]:
    """The cells whose digits stand in the way of a solution: none if the grid can be finished."""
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
        return _wrong_digit(Layout(puzzle, stop), position, wrong, stop)
    if cell := misleading_marks(puzzle, position, solution, stop):
        return _wrong_marks(Layout(puzzle, stop), position, cell, stop)
    if crossed := wrongly_crossed(puzzle, position, solution, stop):
        return _wrong_crossing(Layout(puzzle, stop), crossed)
    return None


def reason_against(
    puzzle: Puzzle, position: Position, cell: Cell, wrong: Collection[Cell], stop: Stop
) -> tuple[Step, ...]:
    """The steps that show a cell's digit to be one of the `wrong` ones, and rest on none of those.

    The first says that it is wrong. The others are the short reason, if there is one.
    """
    digit, right = position.digit_at(cell), with_changes(position.digits, dict.fromkeys(wrong, 0))
    layout, reason = Layout(puzzle, stop), why_not(puzzle, right, cell, digit, stop).steps
    statements = [Say.IS_WRONG(digit=digit, cell=layout.number(cell))]
    if not reason:
        statements.append(Say.WRONG_BUT_LONG())
    # The reason takes these cells for empty, though the player sees digits in them.
    if cited := {it for step in reason for it in step.cells if it in wrong and it != cell}:
        statements.append(Say.ALSO_WRONG(cells=sorted(map(layout.number, cited))))
    texts = [sentence(layout, it) for it in statements]
    if more := len(wrong) - len(cited) - 1:
        count = tr_count(
            "There is another wrong digit.", "There are {count} other wrong digits.", more
        )
        texts.append(Text(count))
    return _step(joined(texts), [cell, *cited], [digit]), *reason


def _wrong_digit(layout: Layout, position: Position, wrong: Sequence[Cell], stop: Stop) -> Hint:
    """Of the first few wrong digits, the one with the shortest reason."""
    puzzle = layout.puzzle
    steps = {it: reason_against(puzzle, position, it, wrong, stop) for it in wrong[:_COMPARED]}
    cell = min(steps, key=lambda it: len(steps[it][1:]) or math.inf)
    look = sentence(layout, Say.LOOK_AT_DIGITS(cage=puzzle.cage_index(cell)))
    return _hint(look, puzzle.cage_at(cell).cells, steps[cell], enter(puzzle, position, {cell: 0}))


def _wrong_marks(layout: Layout, position: Position, cell: Cell, stop: Stop) -> Hint:
    """The hint for marks that lack the right digit. It marks all the others, so as not to tell."""
    puzzle, marks = layout.puzzle, position.marks_at(cell)
    asked = sorted(marks) if len(marks) <= _COMPARED else []
    reasons = [why_not(puzzle, position.digits, cell, it, stop).steps for it in asked]
    if not all(reasons) or sum(map(len, reasons)) > MOST_STEPS:
        reasons = []
    look, first, last = (
        sentence(layout, it(cell=layout.number(cell)))
        for it in (Say.LOOK_AT_MARKS, Say.MARKS_ARE_WRONG, Say.MARK_AGAIN)
    )
    steps = _step(first, [cell], marks), *chain(*reasons), _step(last, [cell], [])
    barred = {*marks, *map(position.digit_at, puzzle.peers[cell])}
    others = frozenset(range(1, puzzle.size + 1)) - barred
    return _hint(look, [cell], steps, Move(marks=((cell, others),)))


def _wrong_crossing(layout: Layout, crossed: CageSet) -> Hint:
    cell, digits = crossed
    cage, cells = layout.puzzle.cage_index(cell), layout.puzzle.cage_at(cell).cells
    step = _step(sentence(layout, Say.CROSSED_WRONGLY(cage=cage, ways=[digits])), cells, digits)
    look = sentence(layout, Say.LOOK_AT_SETS(cage=cage))
    return _hint(look, cells, (step,), Move(crossed=((crossed, False),)))


def _step(words: Text, cells: Iterable[Cell], digits: Iterable[int]) -> Step:
    return Step(
        MISTAKE,
        Level.EASY,
        words.text,
        cells=frozenset(cells),
        digits=frozenset(digits),
        mentions=words.mentions,
    )


def _hint(look: Text, area: Iterable[Cell], steps: tuple[Step, ...], move: Move) -> Hint:
    return Hint(look.text, frozenset(area), steps, move, MISTAKE, look.mentions)
