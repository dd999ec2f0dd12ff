"""A list with a preview of the highlighted item, and the dialog that chooses from one."""

from collections.abc import Callable, Iterable, Sequence
from typing import ClassVar, Generic, NamedTuple, TypeVar

from textual import events
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Horizontal
from textual.content import Content
from textual.geometry import Size
from textual.widgets import OptionList
from textual.widgets.option_list import Option

from kenken_tui.core.errors import GameError
from kenken_tui.core.text import printable
from kenken_tui.ui.bindings import bind
from kenken_tui.ui.canvas import CENTRED, Canvas, TextOrStrips
from kenken_tui.ui.dialogs import CANCEL, Dialog
from kenken_tui.ui.text import MUTED, styled

T = TypeVar("T")
T_co = TypeVar("T_co", covariant=True)

MENU_KEYS = (
    bind(
        "down,j,tab",
        "move_in_menu(1)",
        "Choose",
        "Choose from the list",
        show=True,
        key_display="↑↓",
        in_palette=False,
    ),
    bind("up,k,shift+tab", "move_in_menu(-1)"),
    bind("pagedown", "move_in_menu(10)"),
    bind("pageup", "move_in_menu(-10)"),
)
"""For a screen with a `Menu`. The menu takes no focus, so that an input beside it can keep it."""


class MenuItem(NamedTuple, Generic[T_co]):
    """One with no value is a heading."""

    label: str
    value: T_co | None = None
    preview: Callable[[Size], Sequence[TextOrStrips]] = lambda _: []


class Menu(OptionList, Generic[T], can_focus=False):
    """Its screen places `preview` wherever it likes, or leaves it out."""

    def __init__(self, items: Iterable[MenuItem[T]] = ()) -> None:
        super().__init__()
        self.items: list[MenuItem[T]] = []
        self.preview = Canvas(self._paint_preview, CENTRED, id="preview")
        self.set_items(items)

    @property
    def item(self) -> MenuItem[T] | None:
        """The highlighted one."""
        return None if self.highlighted is None else self.items[self.highlighted]

    @property
    def value(self) -> T | None:
        return self.item.value if self.item else None

    def set_items(self, items: Iterable[MenuItem[T]]) -> None:
        self.highlighted = None
        self.items = list(items)
        self.set_options(map(_option, self.items))
        self.highlighted = next(iter(self._choosable()), None)
        self.preview.redraw()

    def move(self, steps: int) -> None:
        """Single steps wrap round the ends, and longer ones stop there."""
        if choices := self._choosable():
            place = choices.index(self.highlighted) + steps if self.highlighted in choices else 0
            last = len(choices) - 1
            place = place % len(choices) if abs(steps) == 1 else min(max(place, 0), last)
            self.highlighted = choices[place]
            if place == 0:
                self.scroll_home(animate=False)  # to show the heading above the first choice

    def on_click(self, event: events.Click) -> None:
        """A click can arrive after its option has gone, as the second of a double click does."""
        if event.style.meta.get("option", -1) >= self.option_count:
            event.prevent_default()

    def on_option_list_option_highlighted(self) -> None:
        self.preview.redraw()

    def _choosable(self) -> list[int]:
        return [index for index, item in enumerate(self.items) if item.value is not None]

    def _paint_preview(self, room: Size) -> Sequence[TextOrStrips]:
        try:
            return self.item.preview(room) if self.item else []
        except GameError as error:
            return [styled(printable(str(error)), MUTED)]


def _option(item: MenuItem[T]) -> Option:
    is_heading = item.value is None
    return Option(Content(("" if is_heading else " ") + printable(item.label)), disabled=is_heading)


class Chooser(Dialog[T]):
    """Gives the value of the item that is chosen."""

    BINDINGS: ClassVar[list[BindingType]] = [
        *MENU_KEYS,
        bind("enter", "accept", "Open", show=True),
        CANCEL,
    ]

    def __init__(self, title: str, items: Iterable[MenuItem[T]]) -> None:
        super().__init__(title)
        self.menu = Menu(items)

    def compose_body(self) -> ComposeResult:
        yield Horizontal(self.menu, self.menu.preview, id="choices")

    def action_move_in_menu(self, steps: int) -> None:
        self.menu.move(steps)

    def on_option_list_option_selected(self) -> None:
        self.action_accept()

    def action_accept(self) -> None:
        if self.menu.value is not None:
            self.dismiss(self.menu.value)
