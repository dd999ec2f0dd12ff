"""One technique at a time, on a player's position: what lessons, drills and reviews rest on."""

from itertools import chain

from kenken_tui.core.kenken.position import Position
from kenken_tui.core.kenken.puzzle import Puzzle
from kenken_tui.core.kenken.tutor.board import Board
from kenken_tui.core.kenken.tutor.chains import links_of, simple_refutations
from kenken_tui.core.kenken.tutor.deduction import Deduction
from kenken_tui.core.kenken.tutor.hints import hint_of
from kenken_tui.core.kenken.tutor.planning import whole_argument
from kenken_tui.core.kenken.tutor.positions import board_at
from kenken_tui.core.kenken.tutor.reasoner import finding_of
from kenken_tui.core.kenken.tutor.solutions import some_solution
from kenken_tui.core.kenken.tutor.steps import Hint
from kenken_tui.core.kenken.tutor.techniques import DIRECT, EASIEST_FIRST
from kenken_tui.core.kenken.tutor.techniques.suppositions import Refutation
from kenken_tui.core.level import Level
from kenken_tui.core.stopping import Stop, check, never

TECHNIQUES: dict[str, Level] = {it.name: it.level for it in EASIEST_FIRST}
"""The name and level of each technique, easiest first."""


def lesson_for(technique: str) -> str:
    """The name of the lesson that teaches it. Empty if there is none, as for a mistake."""
    return technique if technique in TECHNIQUES else ""


def known_board(puzzle: Puzzle, position: Position, stop: Stop = never) -> Board:
    """What a player knows whose digits are right. Wrong marks and crossings are passed over."""
    return board_at(Board.empty(puzzle, stop), position, some_solution(puzzle, stop), stop)


def deductions(board: Board, technique: str, stop: Stop = never) -> list[Deduction]:
    """Each use of the technique that places a digit or removes one, on the board as it stands."""
    check(stop)
    layout = board.layout
    if technique == Refutation.name:
        solution = list(chain(*some_solution(layout.puzzle, stop)))
        return list(simple_refutations(board, solution, stop))
    return [
        deduction
        for form in DIRECT
        if form.name == technique
        for unit in form.units(layout, layout.every_unit)
        for deduction in form.find(board, unit)
        if deduction.placement or deduction.removals
    ]


def easiest(board: Board, stop: Stop = never) -> str | None:
    """The first technique that places a digit or rules something out."""
    return next((name for name in TECHNIQUES if deductions(board, name, stop)), None)


def hint_for(board: Board, deduction: Deduction, position: Position, stop: Stop = never) -> Hint:
    """The hint for a deduction that was found on this board, which is that of the position."""
    argument = whole_argument(board, finding_of(board, deduction))
    if isinstance(deduction, Refutation):
        argument = argument._replace(chain=links_of(board, deduction.supposition, stop))
    return hint_of(board.copy(), argument, position, bare=True)
