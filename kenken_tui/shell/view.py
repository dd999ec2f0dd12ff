"""What every page and dialog has: a list of actions, toasts, and a notice when cramped."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any, ClassVar

from textual.app import ComposeResult
from textual.geometry import Size
from textual.screen import Screen
from textual.widget import Widget

from kenken_tui.core.errors import GameError
from kenken_tui.shell.actions import Action, Footer
from kenken_tui.shell.canvas import CENTRED, Block, Canvas
from kenken_tui.shell.toast import Tone
from kenken_tui.shell.words import STRONG, styled

if TYPE_CHECKING:
    from kenken_tui.shell.base_app import BaseApp

SMALLEST = Size(60, 20)


class View(Screen[None]):
    ACTIONS: ClassVar[tuple[Action, ...]] = ()
    AUTO_FOCUS = ""
    DEFAULT_CSS = """
    View { layers: content notice; overflow: hidden hidden; }
    View > #cramped {
        layer: notice; dock: top; width: 100%; height: 100%; display: none;
        background: $background; text-align: center;
    }
    """

    if TYPE_CHECKING:

        @property
        def app(self) -> BaseApp: ...  # type: ignore[override]

    def __init_subclass__(cls, **options: Any) -> None:
        cls.BINDINGS = [action.binding for action in cls.ACTIONS]
        super().__init_subclass__(**options)

    def compose(self) -> ComposeResult:
        yield from self.compose_view()
        yield Canvas(self._paint_cramped, CENTRED, id="cramped")

    def compose_view(self) -> Iterator[Widget]:
        raise NotImplementedError

    def toast(self, text: str, tone: Tone = Tone.NOTE) -> None:
        raise NotImplementedError

    def complain(self, error: GameError) -> None:
        """The one place where an error becomes a toast."""
        self.toast(str(error), Tone.ERROR)

    def allows(self, action: str) -> bool:
        """Whether this action applies just now."""
        return True

    def take_text(self, text: str) -> bool:
        """Offered all that is typed or pasted, before any action. Returns whether it was taken."""
        return False

    def redraw(self) -> None:
        for canvas in self.walk_children(Canvas):
            canvas.redraw()

    @property
    def is_cramped(self) -> bool:
        width, height = self.app.size
        return width < SMALLEST.width or height < SMALLEST.height

    def actions_in(self, *footers: Footer) -> list[Action]:
        """The labelled actions that apply now and have one of these places in the footer."""
        return [
            action
            for action in self.ACTIONS
            if action.label and action.footer in footers and self.allows(action.run.split("(")[0])
        ]

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return not self.is_cramped and self.allows(action)

    def on_resize(self) -> None:
        self.get_child_by_id("cramped").display = self.is_cramped

    def _paint_cramped(self, room: Size) -> list[Block]:
        return [
            styled("The terminal is too small.", STRONG),
            f"It needs {SMALLEST.width}x{SMALLEST.height} and is {room.width}x{room.height}.",
        ]
