"""What a sketch still lacks, as far as that is plain without solving it."""

from functools import lru_cache
from typing import NamedTuple, Self

from kenken_tui.core.kenken.cage_feasibility import can_make_target
from kenken_tui.core.kenken.puzzle import Cage
from kenken_tui.core.kenken.sketch import Sketch, SketchCage


class Flaws(NamedTuple):
    loose: list[SketchCage]
    unfinished: list[SketchCage]
    """Cages that lack a clue, and clues that lack the rest of their cage."""
    impossible: list[SketchCage]
    doubtful: list[SketchCage]

    @classmethod
    def of(cls, sketch: Sketch, in_hand: SketchCage | None = None) -> Self:
        """The patch `in_hand` is being worked on, so it is too soon to call it impossible."""
        patches, size = sketch.cages, sketch.size
        return cls(
            [each for each in patches if each.is_loose],
            [each for each in patches if not (each.is_loose or each.cage)],
            [each for each in patches if each != in_hand and _is_impossible(each.cage, size)],
            [each for each in patches if each.doubt],
        )


@lru_cache(512)
def _is_impossible(cage: Cage | None, size: int) -> bool:
    return cage is not None and not can_make_target(cage, size, [0] * len(cage.cells))
