from itertools import chain

from kenken_tui.core.kenken.tutor.bits import members
from kenken_tui.core.kenken.tutor.board import Board
from kenken_tui.core.kenken.tutor.grading import TIERS
from kenken_tui.core.kenken.tutor.reasoner import Reasoner, finding_of
from kenken_tui.core.kenken.tutor.techniques.suppositions import DigitSupposition, Refutation
from kenken_tui.core.kenken.variant import killer
from kenken_tui.core.seeded_random import SeededRandom
from kenken_tui.core.stopping import never
from tests.core.kenken.random_puzzles import random_puzzle


def test_a_technique_that_looks_only_at_what_has_changed_misses_nothing():
    """Each technique runs alone, while wrong candidates go one at a time."""
    rng = SeededRandom(0)
    puzzle, grid = random_puzzle(4, rng, cage_sizes=(2, 3), variant=killer((1, 2, 3, 4)))
    for technique, tier in TIERS.items():
        reasoner = Reasoner(Board.empty(puzzle, never), never)
        for cell, right in rng.shuffled(enumerate(chain(*grid))):
            for digit in members(reasoner.board.candidates[cell] & ~(1 << right)):
                removal = Refutation(DigitSupposition(cell, digit))
                reasoner.apply([finding_of(reasoner.board, removal)])
                reasoner.run([tier])
                assert not Reasoner(reasoner.board, never).look(tier), technique
