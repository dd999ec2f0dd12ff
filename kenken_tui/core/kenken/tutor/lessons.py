"""A lesson is the simplest way to the next digit, with nothing in it that the digit does not need."""

from collections.abc import Iterable, Sequence
from itertools import islice

from kenken_tui.core.kenken.level import Level
from kenken_tui.core.kenken.tutor import phrases as say
from kenken_tui.core.kenken.tutor.board import Board, Fact
from kenken_tui.core.kenken.tutor.deduction import Argument, Deduction, Evidence, Focus
from kenken_tui.core.kenken.tutor.proofs import prove
from kenken_tui.core.kenken.tutor.reasoner import Reasoner
from kenken_tui.core.kenken.tutor.supposing import REACHES, Refutation, refutations
from kenken_tui.core.kenken.tutor.techniques import PLACING, REMOVING
from kenken_tui.core.stopping import Stop, check

Lesson = list[Argument]
"""Removals, and then the one placement that they lead to."""

_CHAINS_COMPARED = 12


class Reveal(Deduction):
    """Where logic runs out, the digit is taken from a solution."""

    name, level = "reveal", Level.FIENDISH

    def __init__(self, cell: int, digit: int) -> None:
        self.cell, self.digit = self.placement = cell, digit

    def premises(self, evidence: Evidence, removed: list[Fact]) -> list[Fact]:
        return []

    def words(self, board: Board, argument: Argument) -> Iterable[str]:
        why = "several solutions" if all(board.tables) else "several solutions, or too vast a cage"
        yield (
            f"The tutor's logic runs out here: the puzzle may have {why}. "
            f"It can be finished with {self.digit} in {say.cell(board, self.cell)}."
        )

    def focus(self, board: Board) -> Focus:
        return Focus(f"cell {say.cell(board, self.cell)}", [self.cell])


def next_lesson(board: Board, solution: Sequence[int], stop: Stop) -> Lesson:
    """The lesson for a board that is not full, and that agrees with the solution."""
    board.narrow_vast_cages(stop)
    reasoner = Reasoner(board, stop)
    while True:
        check(stop)
        if placements := [found for technique in PLACING for found in reasoner.look(technique)]:
            lessons = (prove(reasoner, placement).arguments for placement in placements)
            return min(lessons, key=lambda lesson: _burden(board, lesson))
        if reasoner.advance(REMOVING):
            continue
        if refutation := _plainest_refutation(reasoner, solution):
            reasoner.apply([refutation])
        else:
            return [_reveal(reasoner.board, solution)]


def _plainest_refutation(reasoner: Reasoner, solution: Sequence[int]) -> Refutation | None:
    for reach in REACHES:
        if found := list(islice(refutations(reasoner, solution, reach), _CHAINS_COMPARED)):
            return min(found, key=lambda it: _length(prove(reasoner, it).arguments))
    return None


def _length(arguments: list[Argument]) -> int:
    """The number of deductions, where each link of a chain counts double."""
    chains = [it.deduction.chain for it in arguments if isinstance(it.deduction, Refutation)]
    return len(arguments) + sum(2 * len(chain.arguments) for chain in chains)


def _burden(board: Board, lesson: Lesson) -> tuple[int, int, int]:
    """Lessons are compared by level, then by length, then by how much must be looked up."""
    level = max(argument.deduction.level.rank for argument in lesson)
    cited = sum(not board.digits[cell] for argument in lesson for cell, _ in argument.premises)
    return level, _length(lesson), cited


def _reveal(board: Board, solution: Sequence[int]) -> Argument:
    """The most open cell of all, whose digit tells the most."""
    cell = max(range(len(solution)), key=lambda cell: board.candidates[cell].bit_count())
    return Argument(Reveal(cell, solution[cell]), [], [])
