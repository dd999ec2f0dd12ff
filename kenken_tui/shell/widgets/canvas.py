"""The one widget behind boards, panels and bars: lines in, and only the changed ones repainted."""

import asyncio
from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import zip_longest
from typing import NamedTuple, Self

from rich.cells import cell_len
from rich.segment import Segment
from rich.style import Style
from textual.content import Content, Span
from textual.filter import ANSIToTruecolor
from textual.geometry import NULL_SPACING, Offset, Region, Size
from textual.scroll_view import ScrollView
from textual.strip import Strip
from textual.visual import Visual

from kenken_tui.shell.widgets.patches import Patchable, send_patches

Block = str | Content | Sequence[Strip]
"""A paragraph, which is wrapped and never read as markup, or lines that are already drawn."""

_NO_BREAK, _GLUE = "\N{NO-BREAK SPACE}", "\ue000"
"""Textual breaks lines at a no-break space too, so a private character stands in meanwhile."""


class Alignment(NamedTuple):
    """Where the lines go in the room left over: 0 is left or top, 0.5 the middle."""

    across: float = 0
    down: float = 0


TOP_LEFT, CENTRED = Alignment(), Alignment(0.5, 0.5)


class Canvas(ScrollView, Patchable, can_focus=False):
    """Shows what `paint` returns for the room that it has, and scrolls if that does not fit."""

    ALLOW_SELECT = False
    DEFAULT_CSS = """
    Canvas {
        overflow: auto auto;
        scrollbar-size: 1 1;
        scrollbar-color: $faint;
        scrollbar-background: $surface;
        scrollbar-corner-color: $surface;
    }
    """

    def __init__(
        self,
        paint: Callable[[Size], Sequence[Block]],
        alignment: Alignment = TOP_LEFT,
        *,
        id: str | None = None,
    ) -> None:
        self._filtered: dict[int, Strip] = {}
        """What each line of the widget last showed, until it is refreshed."""
        super().__init__(id=id)
        self.set_reactive(Canvas.auto_links, False)
        self.origin = Offset()
        """Where the first line starts."""
        self._paint = paint
        self._alignment = alignment
        self._room = Size()
        self._blank = Style()
        self._is_bare = False
        """Whether it has no padding or border."""
        self._lines: list[Strip] = []
        self._wrap = lru_cache(64)(self._wrap_afresh)

    def render_lines(self, crop: Region) -> list[Strip]:
        # Not on the resize event, which comes a frame later.
        if self.container_size != self._room:
            self._compose_lines()
        if crop.size != self._room or not self._is_bare:
            return super().render_lines(crop)
        # With nothing to add round the lines, Textual's own way would be a third of a key's time.
        if stale := [y for y in crop.line_range if y not in self._filtered]:
            filters = [it for it in self.get_line_filters() if not isinstance(it, ANSIToTruecolor)]
            background = self.background_colors[1]
            for y in stale:
                line = self.render_line(y)
                for each in filters:
                    line = Strip(each.apply(list(line), background), line.cell_length)
                self._filtered[y] = line
        return [self._filtered[y] for y in crop.line_range]

    def refresh(self, *regions: Region, **how: bool) -> Self:
        for y in [y for it in regions for y in it.line_range] if regions else [*self._filtered]:
            self._filtered.pop(y, None)
        return super().refresh(*regions, **how)

    def notify_style_update(self) -> None:
        super().notify_style_update()
        self._wrap.cache_clear()
        self._room = Size()
        self.refresh()

    def lay_out(self, blocks: Sequence[Block], width: int) -> list[Strip]:
        lines: list[Strip] = []
        for block in blocks:
            if isinstance(block, str):
                lines += self._wrap(block, (), width)
            elif isinstance(block, Content):
                lines += self._wrap(block.plain, tuple(block.spans), width)
            else:
                lines += block
        return lines

    def redraw(self) -> None:
        if not self.container_size:
            return
        old, origin = self._lines, self.origin
        self._compose_lines()
        if origin != self.origin:
            self.refresh()
        elif old != self._lines:
            top, height = origin.y - self.scroll_offset.y, self._room.height
            pairs = enumerate(zip_longest(old, self._lines), top)
            changed = (y for y, (was, now) in pairs if was is not now and was != now)
            self._repaint([y for y in changed if 0 <= y < height])

    def render_line(self, y: int) -> Strip:
        left, top = self.scroll_offset - self.origin
        return self.cut(top + y, left, self._room.width)

    def cut(self, number: int, left: int, width: int) -> Strip:
        """Part of a line. Whatever lies outside the lines is blank."""
        if not 0 <= number < len(self._lines):
            return Strip.blank(width, self._blank)
        line = self._lines[number]
        if left < 0:
            line = Strip([Segment(" " * -left, self._blank), *line], line.cell_length - left)
        return line.crop_extend(max(0, left), max(0, left) + width, self._blank)

    def _repaint(self, rows: list[int]) -> None:
        if rows and self._is_bare and self.is_attached:
            for y in rows:
                self._filtered.pop(y, None)
            self._styles_cache.clear()
            self.unsent = self.unsent.union(rows)
            # Once the key is handled, and any that are waiting behind it.
            asyncio.get_running_loop().call_soon(send_patches, self.screen)
        elif rows:
            self.refresh(*(Region(0, y, self._room.width, 1) for y in rows))

    def _compose_lines(self) -> None:
        if self._room != self.container_size:
            self._blank, self._is_bare = self.rich_style, self.styles.gutter == NULL_SPACING
            self._filtered.clear()
        room = self._room = self.container_size
        blocks = self._paint(room)
        lines = self.lay_out(blocks, room.width)
        if len(lines) > room.height:
            room -= (1, 0)  # the scroll bar
            lines = self.lay_out(blocks, room.width)
        width = max((line.cell_length for line in lines), default=0)
        self._lines = lines
        self.origin = Offset(
            int(max(0, room.width - width) * self._alignment.across),
            int(max(0, room.height - len(lines)) * self._alignment.down),
        )
        # A size that changes sets off a layout, so lines that fit all report the same one.
        size = Size(
            width if width > room.width else 1, len(lines) if len(lines) > room.height else 1
        )
        if size != self.virtual_size:
            self.virtual_size = size

    def _wrap_afresh(self, text: str, spans: tuple[Span, ...], width: int) -> list[Strip]:
        if text.isprintable() and 0 < cell_len(text) <= width and self.styles.text_align == "start":
            return [Strip(Content(text, list(spans)).render_segments(self.visual_style))]
        content = Content(text.replace(_NO_BREAK, _GLUE) or " ", list(spans))
        lines = Visual.to_strips(self, content, max(1, width), None, self.visual_style)
        return [*map(_unglued, lines)] if _NO_BREAK in text else lines


def _unglued(line: Strip) -> Strip:
    return Strip([Segment(each.text.replace(_GLUE, " "), each.style) for each in line])
