"""Source Sans Pro, and fitting text to a space.

It has Greek and Cyrillic, narrow digits for clues, and an I, l and 1 that differ, as IDs need.
"""

import unicodedata
from functools import cache
from importlib.resources import files
from io import BytesIO
from typing import NamedTuple

from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfbase.ttfonts import TTFont

from kenken_tui.core.errors import GameError
from kenken_tui.core.language import tr
from kenken_tui.core.text import printable
from kenken_tui.paper.drawing import BLACK, Text, Weight

DIGIT_HEIGHT = 0.65
LEADING = 1.15
"""A digit's height and the distance between baselines, as shares of the type's size."""

_SHRINK_STEP = 0.95


class FittedText(NamedTuple):
    """Text broken into lines, with the size of type at which it fits its space."""

    lines: list[str]
    size: float

    @property
    def height(self) -> float:
        return len(self.lines) * self.size * LEADING

    def below(self, x: float, y: float, shade: float = BLACK) -> list[Text]:
        """The lines in regular type, with their top left corner at this point."""
        return [
            Text(x, y + count * self.size * LEADING, line, self.size, shade=shade)
            for count, line in enumerate(self.lines, 1)
        ]


@cache
def font(weight: Weight) -> TTFont:
    name = f"SourceSansPro-{weight.name.title()}"
    data = (files("font_source_sans_pro") / "files" / f"{name}.ttf").read_bytes()
    loaded = TTFont(name, BytesIO(data))
    registerFont(loaded)
    return loaded


def text_width(text: str, size: float, weight: Weight) -> float:
    return font(weight).stringWidth(text, size)


def checked_title(text: str) -> str:
    """The title on one line, or a `GameError` if any of it would print as a blank."""
    title = unicodedata.normalize("NFC", " ".join(printable(text).split()))
    known = font(Weight.SEMIBOLD).face.charToGlyph
    if lacking := next((each for each in title if ord(each) not in known), None):
        raise GameError(
            tr(
                "The title cannot be printed: the font has no {character} (U+{code}). "
                "It has Latin, Greek and Cyrillic letters.",
                character=lacking,
                code=f"{ord(lacking):04X}",
            )
        )
    return title


def fit_text(
    text: str, weight: Weight, width: float, height: float, size: float, wrap_below: float
) -> FittedText:
    """The text at `size` if it fits. It shrinks as far as `wrap_below`, and then also wraps."""
    if not text:
        return FittedText([], size)
    on_one_line = min(size, width / text_width(text, 1, weight))
    if on_one_line >= wrap_below:
        return FittedText([text], on_one_line)
    size = wrap_below
    while (fit := FittedText(_wrapped(text, weight, width / size), size)).height > height:
        size *= _SHRINK_STEP
    return fit


def _wrapped(text: str, weight: Weight, ems: float) -> list[str]:
    """Lines break at a space if they have one, and else anywhere."""
    lines, line, used = [], "", 0.0
    for character in text:
        advance = text_width(character, 1, weight)
        if line and character != " " and used + advance > ems:
            before, _, after = line.rpartition(" ")
            lines.append(before or after)
            line = after if before else ""
            used = text_width(line, 1, weight)
        line += character
        used += advance
    return [*lines, line]
