"""The bars round a page: header, status bar with toasts, and footer. Also the too-small notice."""

from collections.abc import Sequence
from enum import Enum
from typing import Any, NamedTuple

from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content
from textual.geometry import Size
from textual.screen import Screen
from textual.style import Style
from textual.timer import Timer
from textual.widget import Widget
from textual.widgets import Footer

from kenken_tui.core.language import tr
from kenken_tui.core.text import printable
from kenken_tui.ui.canvas import Alignment, Canvas, TextOrStrips
from kenken_tui.ui.text import STRONG, spread, styled, wrapped

SMALLEST_TERMINAL = Size(60, 20)

_STATUS_LINES = 2
_FOOTER_GAP, _CROWDED_FOOTER_GAP = 2, 1  # as in app.tcss
_APP_KEY_COUNT = 3
"""The footer ends in Help, Quit and Menu."""


class ToastKind(Enum):
    """Its sign, its colour, and for how many seconds it stays."""

    INFORMATION = ("›", "$hint", 5)
    SUCCESS = ("✓", "$success", 6)
    ERROR = ("✗", "$error", 5)
    WARNING = ("!", "$accent", 20)


class _Toast(NamedTuple):
    text: str
    kind: ToastKind
    timer: Timer


class TooSmallNotice(Widget):
    """Covers a screen while the terminal is too small. The stylesheet shows and hides it."""

    def render(self) -> Content:
        (width, height), needed = self.app.size, SMALLEST_TERMINAL
        sizes = tr(
            "It needs {needed} and is {size}.",
            needed=f"{needed.width}x{needed.height}",
            size=f"{width}x{height}",
        )
        return styled(tr("The terminal is too small.") + "\n", STRONG) + sizes


class PageHeader(Canvas):
    """One line, with a title at the left and details, such as the clock, at the right."""

    def __init__(self) -> None:
        super().__init__(self._paint_line, Alignment(across=0.5))
        self._ends = Content(), Content()

    def update(self, title: Content, details: Content) -> None:
        if not (title.is_same(self._ends[0]) and details.is_same(self._ends[1])):
            self._ends = title, details
            self.redraw()

    def _paint_line(self, room: Size) -> list[TextOrStrips]:
        return [spread(*self._ends, room.width - 2)]


class KeyFooter(Footer):
    """Textual's footer, rebuilt only when its keys change, as that takes longer than a frame."""

    _bindings_shown: list[Binding] | None = None

    def compose(self) -> ComposeResult:
        keys: list[Any] = list(super().compose())  # Their class is not public.
        for key in keys:
            key.description = tr(key.description)
        return keys

    def bindings_changed(self, screen: Screen[Any]) -> None:
        shown = [each.binding for each in screen.active_bindings.values() if each.binding.show]
        if shown != self._bindings_shown:
            self._bindings_shown = shown
            super().bindings_changed(screen)


class PageFooter(KeyFooter):
    """If the keys do not fit, it sets them closer, and then hides the page's own.

    Help, Quit and Menu always stay.
    """

    _keys: Sequence[Any] = ()

    def compose(self) -> ComposeResult:
        self._keys = list(super().compose())
        self.on_resize()
        return self._keys

    def on_resize(self) -> None:
        keys = [*self._keys[-_APP_KEY_COUNT:], *self._keys[:-_APP_KEY_COUNT]]
        widths = [len(f"{key.key_display} {key.description}") for key in keys]
        room = self.app.size.width
        is_crowded = sum(widths) + _FOOTER_GAP * len(keys) > room
        self.set_class(is_crowded, "-crowded")
        for key, width in zip(keys, widths, strict=True):
            room -= width + (_CROWDED_FOOTER_GAP if is_crowded else _FOOTER_GAP)
            key.display = room >= 0


class StatusBar(Canvas):
    """The lines above the footer. They show the latest toast, or else the page's status.

    If the status ends in a line of keys, as a hint's does, that line stays under any toast.
    Textual's own toasts lie over the screen and stack up, which would cover the board.
    """

    def __init__(self) -> None:
        super().__init__(self._paint_bar, Alignment(across=0, down=1))
        self._status = Content()
        self._warning: _Toast | None = None
        """It stays while other toasts come and go."""
        self._toast: _Toast | None = None

    def update(self, status: Content) -> None:
        if not status.is_same(self._status):
            self._status = status
            self.redraw()

    def show_toast(self, text: str, kind: ToastKind) -> None:
        """It replaces the last toast, but a warning is added to the last warning."""
        is_warning = kind is ToastKind.WARNING
        if is_warning and self._warning:
            text = f"{self._warning.text}  {text}"
        self.clear_toast(warning=is_warning)
        timer = self.set_timer(kind.value[2], lambda: self.clear_toast(warning=is_warning))
        if is_warning:
            self._warning = _Toast(text, kind, timer)
        else:
            self._toast = _Toast(text, kind, timer)
        self.redraw()

    def clear_toast(self, *, warning: bool = False) -> bool:
        """Returns whether there was one."""
        if warning:
            toast, self._warning = self._warning, None
        else:
            toast, self._toast = self._toast, None
        if toast:
            toast.timer.stop()
            self.redraw()
        return toast is not None

    def _paint_bar(self, room: Size) -> list[TextOrStrips]:
        width, paragraphs = room.width - 2, [*self._status.split()]  # a copy, to pop from
        keys = wrapped(paragraphs.pop(), width) if _begins_with_key(paragraphs[-1]) else []
        toasts = filter(None, (self._warning, self._toast))
        lines = [line for it in toasts for line in _toast_lines(it.text, it.kind, width)]
        lines = lines or [line for it in paragraphs for line in wrapped(it, width)]
        height = max(_STATUS_LINES, min(len(lines + keys), self.app.size.height // 3))
        if height != room.height:
            self.styles.height = height
        lines = lines[: max(0, height - len(keys))] + keys
        return [line.pad_left(max(0, room.width - line.cell_length) // 2) for line in lines]


def _begins_with_key(line: Content) -> bool:
    """Whether the line starts with a key that can be clicked."""
    styles = (span.style for span in line.spans if span.start == 0)
    return any(isinstance(style, Style) and "@click" in style.meta for style in styles)


def _toast_lines(text: str, kind: ToastKind, width: int) -> list[Content]:
    sign, color, _ = kind.value
    lines = wrapped(Content(printable(text)), width - 4)
    widest = max(line.cell_length for line in lines)
    return [
        (f" {' ' if number else sign} " + line.truncate(widest, pad=True) + " ").stylize(
            f"bold $background on {color}"
        )
        for number, line in enumerate(lines)
    ]
