"""What every page and dialog has: a list of actions, toasts, and a notice when cramped."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Any, ClassVar

from textual.actions import parse
from textual.app import ComposeResult
from textual.events import ScreenResume
from textual.geometry import Size
from textual.widget import Widget

from kenken_tui.shell.actions import Action, Footer, Part
from kenken_tui.shell.frame.base_app import BaseApp, Shown
from kenken_tui.shell.frame.jobs import settle
from kenken_tui.shell.look.words import STRONG, styled
from kenken_tui.shell.widgets.canvas import CENTRED, Block, Canvas
from kenken_tui.shell.widgets.effect import Effect

SMALLEST = Size(60, 20)


class View(Shown):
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

    def parts(self) -> Sequence[Part]:
        """Those that its actions are offered to, before the view itself."""
        return ()

    def allows(self, action: str) -> bool:
        """Whether this action applies just now."""
        return all(part.allows(action) for part in self.parts())

    def close_something(self) -> bool:
        """Have the first part with something open close it. Returns whether there was one."""
        was_open = any(part.close() for part in self.parts())
        self.redraw()
        return was_open

    def animate_with(self, effect: Effect) -> None:
        if self.app.settings.animation:
            effect.start()

    def offer_text(self, text: str) -> bool:
        return not self.is_cramped and self.take_text(text)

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
        if action != "perform":
            return not self.is_cramped
        run = str(parameters[0])
        return run == "app.quit" or (not self.is_cramped and self.allows(run.split("(")[0]))

    async def action_perform(self, run: str) -> None:
        """Every key and click ends here, and goes to the first part that has the action."""
        owner, name, arguments = parse(run)
        for each in (self.app,) if owner else (*self.parts(), self):
            if handler := getattr(each, f"action_{name}", None):
                await settle(handler(*arguments))
                return
        raise LookupError(f"{self!r} has no action {run}")

    def on_resize(self) -> None:
        for notice in self.query_children("#cramped"):  # none in a view that is being removed
            notice.display = self.is_cramped
        self._mind_parts()

    def on_screen_suspend(self) -> None:
        self._mind_parts()

    def _on_screen_resume(self, event: ScreenResume) -> None:
        """Textual would style a new screen's widgets a second time before its first frame."""
        event.refresh_styles &= self.stack_updates > 0
        self._mind_parts()

    def _mind_parts(self) -> None:
        for part in self.parts():
            part.mind()

    def _compositor_refresh(self) -> None:
        """Textual would draw a frame in the middle of a batch of updates, only to drop it."""
        if not self.app._batch_count:
            super()._compositor_refresh()

    async def _invoke_and_clear_callbacks(self) -> None:
        """Likewise, it would start the work that is meant to follow that frame."""
        if not self.app._batch_count:
            await super()._invoke_and_clear_callbacks()
        elif self._callbacks:
            self._update_timer.resume()  # which tries again

    def _paint_cramped(self, room: Size) -> list[Block]:
        return [
            styled("The terminal is too small.", STRONG),
            f"It needs {SMALLEST.width}x{SMALLEST.height} and is {room.width}x{room.height}.",
        ]
