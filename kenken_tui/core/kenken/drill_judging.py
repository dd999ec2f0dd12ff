"""Judge a move in a drill. Any use of the technique answers it, not only the one we would show."""

from collections.abc import Iterator
from dataclasses import replace
from enum import Enum, auto
from typing import NamedTuple

from kenken_tui.core.errors import IllegalMoveError
from kenken_tui.core.grid import Cell, cell_name
from kenken_tui.core.kenken import rules
from kenken_tui.core.kenken.drills import CellDigit, Drill, placed_by, removed_by
from kenken_tui.core.kenken.position import Move, Position
from kenken_tui.core.kenken.puzzle import Puzzle
from kenken_tui.core.kenken.technique_labels import technique_label
from kenken_tui.core.kenken.tutor import study, why_not
from kenken_tui.core.kenken.tutor.deduction import Deduction
from kenken_tui.core.kenken.tutor.solutions import some_solution
from kenken_tui.core.kenken.tutor.steps import Hint, Step
from kenken_tui.core.kenken.variant import Variant
from kenken_tui.core.language import tr
from kenken_tui.core.stopping import never
from kenken_tui.core.text import join_words


class DrillVerdict(Enum):
    """What a move means for the drill."""

    ANSWER = auto()
    """The drill is done."""
    OTHER_TECHNIQUE = auto()
    """It is true, and stays on the board, but it is not this technique."""
    NOTE = auto()
    """Marks of the player's own, which claim nothing."""
    WRONG = auto()


class Judgement(NamedTuple):
    """A verdict, with the reason and the cells to show, or with the answer that was found."""

    verdict: DrillVerdict
    reason: str = ""
    cells: frozenset[Cell] = frozenset()
    answer: Hint | None = None
    why_not: Hint | None = None
    """For a wrong digit, the steps that rule it out. They take the place of `reason`."""


def judge(drill: Drill, position: Position, move: Move) -> Judgement:
    """Judge a move from `position`: the drill's own, after any moves that were let stand.

    Raises `IllegalMoveError` for a move that has no meaning in a drill.
    """
    placed, removed = _claims(drill, position, move)
    solution = some_solution(drill.puzzle, never)
    for (row, column), digit in placed:
        if digit != solution[row][column]:
            return explain_wrong_digit(drill.puzzle, position, (row, column), digit)
    for (row, column), digit in removed:
        if digit == solution[row][column]:
            return _explain_wrong_removal(drill.puzzle, (row, column), digit)
    if not (placed or removed):
        return Judgement(DrillVerdict.NOTE)
    after = rules.apply(drill.puzzle, position, move)
    # A move by another technique may have opened a use that the drill did not begin with.
    opened_since = [] if position == drill.position else replace(drill, position=position).answers
    for answer in (*drill.answers, *opened_since):
        if _matches_answer(answer, drill.puzzle.variant, position, placed, removed):
            return Judgement(DrillVerdict.ANSWER, answer=answer)
    if not open_answers(drill, after):
        return Judgement(DrillVerdict.ANSWER, answer=open_answers(drill, position)[0])
    return Judgement(
        DrillVerdict.OTHER_TECHNIQUE,
        _other_technique_reason(drill, position, (placed or removed)[0], bool(placed)),
    )


def open_answers(drill: Drill, position: Position) -> list[Hint]:
    """The drill's answers that still have a digit to place or a mark to rub out."""
    return [
        answer
        for answer in drill.answers
        if any(not position.digit_at(cell) for cell, _ in placed_by(answer))
        or any(digit in position.marks_at(cell) for cell, digit in removed_by(answer))
    ]


def explain_wrong_digit(puzzle: Puzzle, position: Position, cell: Cell, digit: int) -> Judgement:
    """The judgement of a wrong digit, with the shortest reason against it."""
    why = why_not(puzzle, position.digits, cell, digit)
    if steps := why.steps or _reason_from_marks(puzzle, position, cell, digit):
        return Judgement(DrillVerdict.WRONG, why_not=replace(why, steps=steps))
    reason = tr(
        "The grid cannot be finished with {digit} in {cell}, but there is no short reason.",
        digit=puzzle.variant.value(digit),
        cell=cell_name(cell),
    )
    return Judgement(DrillVerdict.WRONG, reason, frozenset({cell}))


def _reason_from_marks(
    puzzle: Puzzle, position: Position, cell: Cell, digit: int
) -> tuple[Step, ...]:
    """A drill's marks stand for much earlier work, so they may give a reason that digits cannot."""
    board = study.known_board(puzzle, position)
    number = board.layout.number(cell)
    for deduction in _deductions(puzzle, position):
        gives_another = deduction.placement and deduction.placement[0] == number
        if gives_another or _removes(deduction, number, digit):
            return study.hint_for(board, deduction, position).steps
    return ()


def _claims(drill: Drill, position: Position, move: Move) -> tuple[list[CellDigit], ...]:
    """The digits that the move places, and those that it rules out."""
    for cell, _ in move.digits:
        if position.digit_at(cell):
            raise IllegalMoveError(tr("{cell} already has its digit", cell=cell_name(cell)))
    if move.digits or drill.wants_digit:
        return list(move.digits), []
    for cell, marks in move.marks:
        if added := marks - position.marks_at(cell):
            value = drill.puzzle.variant.value(min(added))
            raise IllegalMoveError(
                tr("{cell} has no mark {digit} to rub out", cell=cell_name(cell), digit=value)
            )
        if not marks and len(position.marks_at(cell)) > 1:
            raise IllegalMoveError(tr("Rub out one mark at a time, by pressing its digit"))
    return [], [(cell, it) for cell, marks in move.marks for it in position.marks_at(cell) - marks]


def _matches_answer(
    answer: Hint,
    variant: Variant,
    position: Position,
    placed: list[CellDigit],
    removed: list[CellDigit],
) -> bool:
    """Whether the move is the answer, a part of it, or the digit that it leads straight to."""
    ruled_out = removed_by(answer)
    if placed_by(answer).intersection(placed) or ruled_out.intersection(removed):
        return True
    for cell, digit in placed:
        alternatives = [{(cell, mark) for mark in position.marks_at(cell) - {digit}}] + [
            {(it, digit) for it in house.cells if it != cell and digit in position.marks_at(it)}
            for house in variant.houses_of(cell)
        ]
        if any(each and each <= ruled_out for each in alternatives):
            return True
    return False


def _explain_wrong_removal(puzzle: Puzzle, cell: Cell, digit: int) -> Judgement:
    solution, cells = some_solution(puzzle, never), puzzle.cage_at(cell).cells
    value = puzzle.variant.value
    filling = join_words(
        tr("{digit} in {cell}", digit=value(solution[it[0]][it[1]]), cell=cell_name(it))
        for it in cells
    )
    reason = tr(
        "Nothing rules out the {digit} in {cell}. Cage {cage} can have {filling}. The grid can be "
        "finished that way.",
        digit=value(digit),
        cell=cell_name(cell),
        cage=puzzle.cage_name(cell),
        filling=filling,
    )
    return Judgement(DrillVerdict.WRONG, reason, frozenset({cell}))


def _other_technique_reason(
    drill: Drill, position: Position, claim: CellDigit, is_placed: bool
) -> str:
    (row, column), digit = claim
    number, wanted = row * drill.puzzle.size + column, technique_label(drill.technique)
    for deduction in _deductions(drill.puzzle, position):
        if (
            deduction.placement == (number, digit)
            if is_placed
            else _removes(deduction, number, digit)
        ):
            used = technique_label(deduction.name)
            return tr(
                "That uses “{used}”. Now find a move that uses “{wanted}”.",
                used=used,
                wanted=wanted,
            )
    return tr("It needs more than “{wanted}”. Now find a move that needs only that.", wanted=wanted)


def _deductions(puzzle: Puzzle, position: Position) -> Iterator[Deduction]:
    board = study.known_board(puzzle, position)
    return (it for technique in study.TECHNIQUES for it in study.deductions(board, technique))


def _removes(deduction: Deduction, number: int, digit: int) -> bool:
    return any(cell == number and digits >> digit & 1 for cell, digits in deduction.removals)
