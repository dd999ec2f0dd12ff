"""One technique at a time, on a player's position: what lessons, drills and reviews rest on."""

from itertools import chain

from kenken_tui.core.kenken.position import Position
from kenken_tui.core.kenken.puzzle import Puzzle
from kenken_tui.core.kenken.tutor.board import Board
from kenken_tui.core.kenken.tutor.deduction import Deduction, Technique
from kenken_tui.core.kenken.tutor.grading.reasoner import Reasoner
from kenken_tui.core.kenken.tutor.grading.supposing import short_chains
from kenken_tui.core.kenken.tutor.hinting.hints import hint_of
from kenken_tui.core.kenken.tutor.hinting.planning import whole_insight
from kenken_tui.core.kenken.tutor.hinting.reading import board_at
from kenken_tui.core.kenken.tutor.hinting.supposing.chains import links_of
from kenken_tui.core.kenken.tutor.hinting.trail import finding_of
from kenken_tui.core.kenken.tutor.solutions import some_solution
from kenken_tui.core.kenken.tutor.steps import Hint
from kenken_tui.core.kenken.tutor.techniques import LADDER
from kenken_tui.core.kenken.tutor.techniques.line_fit import LineFit
from kenken_tui.core.kenken.tutor.techniques.suppositions import Refutation
from kenken_tui.core.level import Level
from kenken_tui.core.stopping import Stop, check, never

_KINDS: list[type[Technique]] = [*LADDER, LineFit]

TECHNIQUES: dict[str, Level] = {it.name: it.level for it in _KINDS} | {
    Refutation.name: Refutation.level
}
"""The name and level of each technique, easiest first."""


def board_of(puzzle: Puzzle, position: Position, stop: Stop = never) -> Board:
    """What a player knows whose digits are right. Wrong marks and crossings are passed over."""
    return board_at(Board.empty(puzzle, stop), position, some_solution(puzzle, stop), stop)


def deductions(board: Board, technique: str, stop: Stop = never) -> list[Deduction]:
    """All that the technique places or removes on the board as it stands."""
    check(stop)
    if technique == Refutation.name:
        solution = list(chain(*some_solution(board.layout.puzzle, stop)))
        return [found.refutation for found in short_chains(Reasoner(board, stop), solution)]
    kinds = [kind for kind in _KINDS if kind.name == technique]
    found = (
        it
        for kind in kinds
        for unit in kind.scope.units(board.layout)
        for it in kind.find(board, unit)
    )
    return [it for it in found if it.placement or it.removals]


def easiest(board: Board, stop: Stop = never) -> str | None:
    """The first technique that places a digit or rules something out."""
    return next((name for name in TECHNIQUES if deductions(board, name, stop)), None)


def told(board: Board, deduction: Deduction, position: Position, stop: Stop = never) -> Hint:
    """The hint for a deduction that was found on this board, which is that of the position."""
    insight = whole_insight(board, finding_of(board, deduction))
    if isinstance(deduction, Refutation):
        insight = insight._replace(chain=links_of(board, deduction.supposition, stop))
    return hint_of(board.copy(), insight, position, bare=True)
