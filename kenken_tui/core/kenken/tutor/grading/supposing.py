"""The chains that a new fiendish puzzle may need: short ones, from a cell with two digits left."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from kenken_tui.core.kenken.tutor.bits import members
from kenken_tui.core.kenken.tutor.board import Fact
from kenken_tui.core.kenken.tutor.grading.proofs import links_to
from kenken_tui.core.kenken.tutor.grading.reasoner import LADDERS, Reasoner
from kenken_tui.core.kenken.tutor.techniques.suppositions import DigitSupposition, Refutation
from kenken_tui.core.level import Level

_ROUNDS = 8


class ShortChain(NamedTuple):
    refutation: Refutation
    links: int


def short_chains(
    reasoner: Reasoner, solution: Sequence[int], *, is_metered: bool = False
) -> Iterator[ShortChain]:
    """The candidates that soon fail. The solution spares trying those that cannot.

    Nor can one that an earlier trial placed before it stuck, though a meter must see it tried.
    """
    harmless: set[Fact] = set()
    for cell, candidates in enumerate(reasoner.board.candidates):
        if candidates.bit_count() > 2:
            continue
        for digit in members(candidates & ~(1 << solution[cell])):
            if (cell, digit) in harmless:
                continue
            supposition, trial = DigitSupposition(cell, digit), reasoner.fork()
            trial.apply([supposition])
            is_going = all(trial.advance(LADDERS[Level.NORMAL]) for _ in range(_ROUNDS))
            if trial.dead_end:
                links = links_to(trial, trial.dead_end, len(reasoner.rounds))
                yield ShortChain(Refutation(supposition), links)
            elif not is_going and not is_metered:
                harmless.update(enumerate(trial.board.digits))
