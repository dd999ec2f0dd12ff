"""What the tutor hands back: steps, hints and explanations."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from kenken_tui.core.grid import Cell
from kenken_tui.core.kenken.position import NO_MARKS, CageSet, Marks, Move
from kenken_tui.core.level import Level

CellDigits = tuple[tuple[Cell, int], ...]
PlaceKind = Literal["cell", "cage", "row", "column", "box"]

MISTAKE, REVEAL = "mistake", "reveal"
"""What a hint names in place of a technique, when it argues nothing."""
WHY_NOT = "why not"
"""Likewise for the answer to the player's own question, and for a step that cites only a rule."""


class Mention(NamedTuple):
    """A name in a text, `text[start:end]`, and the cells that it stands for."""

    start: int
    end: int
    kind: PlaceKind
    cells: frozenset[Cell]


class Supposed(NamedTuple):
    """What one link of a chain does to a cell, for the sake of argument."""

    cell: Cell
    digit: int = 0
    lost: Marks = NO_MARKS


@dataclass(frozen=True, slots=True)
class Step:
    """A sentence or two of reasoning. `place` and `remove` hold in fact, never by supposition."""

    technique: str
    level: Level
    text: str
    place: CellDigits = ()
    remove: CellDigits = ()
    cells: frozenset[Cell] = frozenset()
    """The cells that the reason rests on."""
    digits: frozenset[int] = frozenset()
    """The digits that it is about."""
    supposed: tuple[Supposed, ...] = ()
    """Within a "suppose" chain, what its links have done so far."""
    implied: CellDigits = ()
    """Those in `remove` that the words leave unsaid: no set that they list has the digit."""
    marks: tuple[tuple[Cell, Marks], ...] = ()
    """What the empty ones of those cells can be as the step begins, marked or not."""
    crossed: tuple[CageSet, ...] = ()
    """The sets that it crosses out."""
    hint: int = 0
    """In an explanation, the number of the hint that it belongs to, from 1."""
    mentions: tuple[Mention, ...] = ()
    """Each cell, cage, row, column and box that the text names, in the order of the text."""
    rectangle: tuple[Cell, ...] = ()
    """For an x-wing, its four corners in reading order."""


@dataclass(frozen=True, slots=True)
class Hint:
    """Three stages: where to `look`, the `steps` that say why, and the `move` itself."""

    look: str
    area: frozenset[Cell]
    steps: tuple[Step, ...]
    move: Move
    technique: str
    look_mentions: tuple[Mention, ...] = ()
    """What `look` names."""


@dataclass(frozen=True, slots=True)
class Explanation:
    level: Level
    steps: tuple[Step, ...]
