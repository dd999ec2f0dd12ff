"""A board beside a panel of words, with a row of buttons under the panel."""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache, partial

from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.geometry import Size
from textual.widget import Widget

from kenken_tui.shell.actions import Part
from kenken_tui.shell.frame.view import View
from kenken_tui.shell.look.words import button
from kenken_tui.shell.widgets.board_view import BoardView, Picture, Touch
from kenken_tui.shell.widgets.canvas import Block, Canvas

NARROWEST_PANEL = 23
_WIDEST_PANEL = 44


class Desk(Horizontal, Part):
    BLANK = True  # its children cover it
    DEFAULT_CSS = """
    Desk #side { width: 23; padding: 0 1; border-left: solid $faint 40%; }
    Desk #side.roomy { padding: 1 2; }
    Desk #panel { height: 1fr; }
    Desk #buttons { height: 1; overflow: hidden hidden; }
    """

    def __init__(
        self,
        view: View,
        *,
        draw: Callable[[Size], Picture],
        describe: Callable[[Size], Sequence[Block]],
        least_widths: Callable[[], tuple[int, int]],
        point: Callable[[Touch], object] = lambda _: None,
        buttons: Sequence[tuple[str, str, str]] = (),
    ) -> None:
        """`least_widths` gives the columns that the board and the panel need.

        A button is a key, a label and an action, and is shown while the view allows that.
        """
        super().__init__()
        self._view, self._least_widths, self._buttons = view, least_widths, buttons
        self.board = BoardView(draw, lambda how: view.app.in_turn(view, partial(point, how)))
        self.panel = Canvas(describe, id="panel")
        self._side = Vertical(self.panel, Canvas(self._paint_buttons, id="buttons"), id="side")

    def compose(self) -> Iterator[Widget]:
        self.fit()
        yield self.board
        yield self._side

    def on_resize(self) -> None:
        self.fit()

    def fit(self) -> None:
        """The panel grows with the terminal, but never into room that the board needs."""
        width, height = self.app.size
        board, least = self._least_widths()
        panel = max(least, min(width // 4 + 5, _WIDEST_PANEL, width - board))
        self._side.styles.width = panel
        is_roomy = panel >= NARROWEST_PANEL + 6 and width >= 100 and height >= 30
        self._side.set_class(is_roomy, "roomy")

    def count_lines(self, blocks: Sequence[Block], width: int) -> int:
        """How many lines of the panel these would take."""
        return len(self.panel.lay_out(blocks, width))

    def action_read_on(self, pages: int) -> None:
        lines = pages * (self.panel.size.height - 2)
        self.panel.scroll_relative(y=lines, animate=False, immediate=True)

    def _paint_buttons(self, room: Size) -> list[Block]:
        return [_row(*(each for each in self._buttons if self._view.allows(each[2])))]


@lru_cache(8)
def _row(*buttons: tuple[str, str, str]) -> Content:
    return Content(" ").join(button(*each) for each in buttons)
