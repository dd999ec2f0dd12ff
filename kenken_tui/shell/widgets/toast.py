"""The strip above the footer: the latest toast, or else a quiet line of status or advice."""

from collections.abc import Callable
from enum import Enum
from functools import lru_cache

from textual.content import Content, Span
from textual.geometry import Size
from textual.timer import Timer

from kenken_tui.core.text import printable
from kenken_tui.shell.widgets.canvas import Alignment, Block, Canvas

_USUAL_HEIGHT = 2


class Tone(Enum):
    """A sign, a colour, and how many seconds the toast stays."""

    NOTE = ("›", "$hint", 5)
    GOOD = ("✓", "$success", 6)
    ERROR = ("✗", "$error", 5)
    WARNING = ("!", "$accent", 20)


def toast_lines(text: str, tone: Tone, width: int) -> list[Content]:
    sign, color, _ = tone.value
    lines = Content(printable(text)).wrap(max(1, width - 4))
    widest = max(line.rstrip().cell_length for line in lines)
    return [
        (f" {' ' if number else sign} " + line.rstrip().truncate(widest, pad=True) + " ").stylize(
            f"bold $background on {color}"
        )
        for number, line in enumerate(lines)
    ]


class ToastStrip(Canvas):
    """It has rows of its own, so it never covers a board. A new toast replaces the last."""

    DEFAULT_CSS = f"ToastStrip {{ height: {_USUAL_HEIGHT}; overflow: hidden hidden; }}"

    def __init__(self, status: Callable[[], Content]) -> None:
        super().__init__(self._paint_strip, Alignment(across=0, down=1))
        self._status = status
        self._toasts: dict[bool, tuple[str, Tone, Timer]] = {}
        """A warning, under True, stays while other toasts come and go."""

    def show(self, text: str, tone: Tone) -> None:
        is_warning = tone is Tone.WARNING
        if is_warning and is_warning in self._toasts:
            text = f"{self._toasts[is_warning][0]}  {text}"
        self.drop(is_warning)
        timer = self.set_timer(tone.value[2], lambda: self.clear(is_warning))
        self._toasts[is_warning] = text, tone, timer
        self.redraw()

    def clear(self, warning: bool = False) -> bool:
        """Returns whether there was a toast to clear."""
        if had_one := self.drop(warning):
            self.redraw()
        return had_one

    def drop(self, warning: bool = False) -> bool:
        """As `clear`, for a caller that is about to redraw."""
        if toast := self._toasts.pop(warning, None):
            toast[2].stop()
        return toast is not None

    def _paint_strip(self, room: Size) -> list[Block]:
        toasts = [(text, tone) for _, (text, tone, _) in sorted(self._toasts.items(), reverse=True)]
        lines = [line for each in toasts for line in _centred_toast(*each, room.width)]
        if not lines:
            status = self._status()
            lines = _centred_status(status.plain, tuple(status.spans), room.width)
        height = min(max(_USUAL_HEIGHT, len(lines)), max(_USUAL_HEIGHT, self.app.size.height // 3))
        if height != room.height:
            self.styles.height = height
        return [*lines[:height]]


@lru_cache(4)
def _centred_toast(text: str, tone: Tone, width: int) -> list[Content]:
    return _centred(toast_lines(text, tone, width - 2), width)


@lru_cache(8)
def _centred_status(text: str, spans: tuple[Span, ...], width: int) -> list[Content]:
    lines = Content(text, list(spans)).wrap(max(1, width - 2))
    return _centred([line.rstrip() for line in lines], width)


def _centred(lines: list[Content], width: int) -> list[Content]:
    return [line.pad_left(max(0, width - line.cell_length) // 2) for line in lines]
