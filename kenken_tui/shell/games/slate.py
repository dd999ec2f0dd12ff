"""What a pad works on. It may be a saved game, a drill or a sketch: the pad cannot tell."""

from collections.abc import Callable
from typing import Generic, NamedTuple, Protocol

from kenken_tui.core.game import MoveT, PositionT, PuzzleT
from kenken_tui.shell.frame.view import View
from kenken_tui.shell.widgets.board_view import Touch


class Slate(NamedTuple, Generic[PuzzleT, PositionT, MoveT]):
    view: View
    puzzle: PuzzleT
    read: Callable[[], PositionT]
    play: Callable[[MoveT], None]
    """Makes the move and redraws, or raises `IllegalMoveError`."""
    is_open: Callable[[], bool] = lambda: True
    """Whether moves are taken."""

    @property
    def position(self) -> PositionT:
        return self.read()


class Pad(Protocol):
    """What every game's pad does: it has the cursor, draws a position and emits moves."""

    def least_widths(self) -> tuple[int, int]:
        """The columns that the board and the side panel need."""

    def point(self, how: Touch) -> None: ...
