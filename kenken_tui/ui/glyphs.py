"""Drawing one character at a time, as boards are drawn."""

from collections.abc import Iterable, Sequence
from functools import cache

from rich.segment import Segment
from rich.style import Style
from textual.strip import Strip

Glyph = tuple[str, Style]
"""A character, one column wide, and its style."""


@cache
def text_style(foreground: str, background: str, **effects: bool) -> Style:
    """The effects are Rich's: `bold`, `italic`, `underline` and `strike`."""
    return Style.parse(" ".join([*filter(effects.get, effects), foreground, "on", background]))


def glyphs(text: str, style: Style) -> list[Glyph]:
    return [(character, style) for character in text]


def overwrite(line: list[Glyph], column: int, new: Sequence[Glyph]) -> None:
    line[column : column + len(new)] = new


def to_segments(line: Iterable[Glyph]) -> list[Segment]:
    segments, text, current = [], "", None
    for character, style in line:
        if style is not current and text:  # `text_style` gives the same object for the same style
            segments.append(Segment(text, current))
            text = ""
        text, current = text + character, style
    return [*segments, Segment(text, current)] if text else []


def from_strip(strip: Strip) -> list[Glyph]:
    return [glyph for it in strip for glyph in glyphs(it.text, it.style or Style())]


def to_strip(line: Iterable[Glyph]) -> Strip:
    cells = list(line)
    return Strip(to_segments(cells), len(cells))
