"""What is drawn over a KenKen position."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from kenken_tui.core.grid import Cell
from kenken_tui.core.kenken.position import Marks
from kenken_tui.screens.kenken.board.looks import State


class Overlay(NamedTuple):
    cursor: Cell | None = None
    states: Mapping[Cell, State] = {}
    notes: Mapping[Cell, str] = {}
    """Text in place of what a cell holds."""
    marks: Mapping[Cell, Marks] = {}
    """In place of the player's own."""
    lit: Mapping[Cell, Marks] = {}
    struck: Mapping[Cell, Marks] = {}
    forbidden: Mapping[Cell, Marks] = {}
    glowing: frozenset[Cell] = frozenset()
    named: frozenset[int] = frozenset()
    """The cages that words beside the grid name by letter."""
    watched: Sequence[Cell] = ()
    """The cells to keep in view, the last above all."""
    is_won: bool = False
    picks_cage: bool = True
    """Whether the cursor's cage has heavy walls."""

    @property
    def cells(self) -> set[Cell]:
        """Those whose insides it may change."""
        drawn_on = (self.states, self.notes, self.marks, self.lit, self.struck, self.forbidden)
        return set(self.glowing).union([self.cursor] if self.cursor else (), *drawn_on)
