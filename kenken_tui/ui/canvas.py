"""A Line API widget for text and pictures that are laid out to fit the room that they have."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import zip_longest
from typing import NamedTuple

from rich.segment import Segment
from rich.style import Style
from textual.content import Content, Span
from textual.geometry import Offset, Region, Size
from textual.scroll_view import ScrollView
from textual.strip import Strip
from textual.visual import Visual

TextOrStrips = str | Content | Sequence[Strip]
"""Text, which is wrapped and never read as markup, or lines that are already drawn."""

_NO_BREAK, _PLACEHOLDER = "\N{NO-BREAK SPACE}", "\ue000"
"""Textual breaks lines at a no-break space too, so a private character replaces it meanwhile."""


class Alignment(NamedTuple):
    """Where the lines go in the room left over: 0 is left or top, 0.5 the middle."""

    across: float = 0
    down: float = 0


TOP_LEFT, CENTRED = Alignment(), Alignment(0.5, 0.5)


class Canvas(ScrollView, can_focus=False, inherit_bindings=False):
    """Shows what `paint` returns for the canvas's size, and scrolls if that does not fit."""

    def __init__(
        self,
        paint: Callable[[Size], Sequence[TextOrStrips]],
        alignment: Alignment = TOP_LEFT,
        *,
        id: str | None = None,
    ) -> None:
        super().__init__(id=id)
        self.auto_links = False
        self.origin = Offset()
        """Where the first line starts."""
        self._paint = paint
        self._alignment = alignment
        self._room = Size()
        self._blank = Style()
        self._lines: list[Strip] = []
        self._wrap = lru_cache(256)(self._wrap_uncached)

    def redraw(self) -> None:
        """Paint again, and refresh only the lines that have changed."""
        if not self.container_size:
            return
        old, origin = self._lines, self.origin
        self._paint_lines()
        if origin != self.origin:
            self.refresh()
            return
        top = origin.y - self.scroll_offset.y
        changed = [
            Region(0, y, self._room.width, 1)
            for y, (was, now) in enumerate(zip_longest(old, self._lines), top)
            if was is not now and was != now and 0 <= y < self._room.height
        ]
        if changed:
            self.refresh(*changed)

    def lay_out(self, parts: Sequence[TextOrStrips], width: int) -> list[Strip]:
        """The lines that these parts take at this width."""
        lines: list[Strip] = []
        for part in parts:
            if isinstance(part, str):
                lines += self._wrap(part, (), width)
            elif isinstance(part, Content):
                lines += self._wrap(part.plain, tuple(part.spans), width)
            else:
                lines += part
        return lines

    def fits(self, parts: Sequence[TextOrStrips], room: Size) -> bool:
        return len(self.lay_out(parts, room.width)) <= room.height

    def render_lines(self, crop: Region) -> list[Strip]:
        if self.container_size != self._room:  # The resize event would come a frame late.
            self._paint_lines()
        return super().render_lines(crop)

    def render_line(self, y: int) -> Strip:
        left, top = self.scroll_offset - self.origin
        return self.crop_line(top + y, left, self._room.width)

    def crop_line(self, number: int, left: int, width: int) -> Strip:
        """Part of a line. Whatever lies outside the lines is blank."""
        blank = self._blank
        if not 0 <= number < len(self._lines):
            return Strip.blank(width, blank)
        line = self._lines[number]
        if left < 0:
            line = Strip([Segment(" " * -left, blank), *line], line.cell_length - left)
        return line.crop_extend(max(0, left), max(0, left) + width, blank)

    def notify_style_update(self) -> None:
        super().notify_style_update()
        self._wrap.cache_clear()
        self._room = Size()
        self.refresh()

    def _paint_lines(self) -> None:
        if self.container_size != self._room:
            self._room, self._blank = self.container_size, self.rich_style
        room = self._room
        parts = self._paint(room)
        lines = self.lay_out(parts, room.width)
        if len(lines) > room.height:
            room -= (1, 0)  # the scroll bar
            lines = self.lay_out(parts, room.width)
        width = max((line.cell_length for line in lines), default=0)
        self._lines = lines
        self.origin = Offset(
            int(max(0, room.width - width) * self._alignment.across),
            int(max(0, room.height - len(lines)) * self._alignment.down),
        )
        # A new size sets off a layout, so lines that fit all report the same one.
        self.virtual_size = Size(
            width if width > room.width else 1, len(lines) if len(lines) > room.height else 1
        )

    def _wrap_uncached(self, text: str, spans: tuple[Span, ...], width: int) -> list[Strip]:
        content = Content(text.replace(_NO_BREAK, _PLACEHOLDER) or " ", list(spans))
        lines = Visual.to_strips(self, content, max(1, width), None, self.visual_style)
        return [*map(_with_spaces, lines)] if _NO_BREAK in text else lines


def _with_spaces(line: Strip) -> Strip:
    return Strip([Segment(each.text.replace(_PLACEHOLDER, " "), each.style) for each in line])
