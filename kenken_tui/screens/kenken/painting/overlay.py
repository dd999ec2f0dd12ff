"""What is shown on top of a KenKen position: the cursor, highlights and the parts of a hint."""

from collections.abc import Mapping, Sequence
from enum import StrEnum
from typing import NamedTuple

from kenken_tui.core.grid import Cell
from kenken_tui.core.kenken.position import Marks


class Highlight(StrEnum):
    """Why a cell stands out. The value is a sign in its corner, for screens without colour."""

    NONE = ""
    ERROR = "!"
    CHANGED = "*"
    SELECTED = "•"
    SPOTLIT = "›"
    """It holds the digit that the player has picked out with `f`, or a mark of it."""
    HINT_REASON = "◇"
    HINT_RULED_OUT = "✗"
    HINT_ANSWER = "◆"

    @property
    def is_hint(self) -> bool:
        return self in (Highlight.HINT_REASON, Highlight.HINT_RULED_OUT, Highlight.HINT_ANSWER)


class Place(NamedTuple):
    """A cell, cage, row, column or box that a hint names."""

    kind: str
    cells: frozenset[Cell]
    color: int
    """An index into the palette's `places`. The name in the sentence has the same colour."""


class Overlay(NamedTuple):
    cursor: Cell | None = None
    highlights: Mapping[Cell, Highlight] = {}
    labels: Mapping[Cell, str] = {}
    """Text that is shown in place of a cell's digit or marks."""
    marks: Mapping[Cell, Marks] = {}
    """Marks that are shown in place of the player's own."""
    emphasized: Mapping[Cell, Marks] = {}
    """Digits and marks that are drawn in the accent colour."""
    ruled_out: Mapping[Cell, Marks] = {}
    """Marks that a hint strikes through."""
    clashing: Mapping[Cell, Marks] = {}
    """Marks that clash with the digit of a peer."""
    win_cells: frozenset[Cell] = frozenset()
    """The cells that the win animation is passing over."""
    rectangle: Sequence[Cell] = ()
    """The corners of an x-wing, in reading order. Lines are drawn between them."""
    keep_in_view: Sequence[Cell] = ()
    """The cells to scroll to. If they do not all fit, the later ones win."""
    is_won: bool = False
    outlines_cage: bool = True
    """Whether the cursor's cage gets walls in the cursor's colour."""
    is_cursor_quiet: bool = False
    """Whether the cursor has only its brackets, so as to leave colour to a hint's places."""

    @property
    def cells(self) -> set[Cell]:
        """The cells whose insides the overlay may change."""
        cursor = [self.cursor] if self.cursor else []
        marked = (self.marks, self.emphasized, self.ruled_out, self.clashing)
        return set(self.win_cells).union(cursor, self.highlights, self.labels, *marked)
