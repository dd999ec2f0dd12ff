"""The ASCII look: a filter over all that is drawn, so that no painter need know of it."""

from collections.abc import Iterator
from itertools import groupby

from rich.segment import Segment
from rich.style import Style
from textual.color import Color
from textual.filter import LineFilter

from kenken_tui.ui.terminal.stand_ins import HIGH_DIGITS, LOW_DIGITS, in_ascii

# A cell of two colours takes the lower one, which keeps a line clear under each tile, or else
# the one that it has more of.
_ALL_INK, _ALL_PAPER = "▁▂▃▄▅▆▇▖▗█▌▋▊▉", "▀▘▝▏▎▍"
_MARK = Style(italic=True)


class AsciiLook(LineFilter):
    def __init__(self, *, keeps_letters: bool) -> None:
        """It is lines and signs that fall apart. A UTF-8 terminal can keep other alphabets."""
        super().__init__()
        self._keeps_letters = keeps_letters

    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        return [new for old in segments for new in self._redraw(old, background)]

    def _redraw(self, segment: Segment, background: Color) -> Iterator[Segment]:
        if segment.text.isascii():
            yield segment
            return
        style = segment.style or Style()
        is_shape = _is_shape(style, background)

        def redrawn(character: str) -> tuple[str, Style]:
            if is_shape and character in _ALL_INK:
                return " ", style + Style(bgcolor=style.color)
            if is_shape and character in _ALL_PAPER:
                return " ", style
            if style.bold and character == "▄":  # the bar of a large digit
                return "_", style
            plain = in_ascii(character, self._keeps_letters)
            if character in HIGH_DIGITS:  # or it would join the low mark beside it
                return plain, style + _MARK + Style(underline=not style.underline)
            return plain, style + _MARK if character in LOW_DIGITS else style

        text = segment.text.replace("↑↓", "↓↑")  # or it would read as Ctrl+V
        for new_style, run in groupby(map(redrawn, text), key=lambda each: each[1]):
            yield Segment("".join(each for each, _ in run), new_style)


def _is_shape(style: Style, background: Color) -> bool:
    """Whether blocks in this style round off an area of colour, such as a tile.

    Those that spell something are bold, as large digits are, or lie on the bare page, as charts do.
    """
    if style.bold or not (style.color and style.bgcolor):
        return False
    return Color.from_rich_color(style.bgcolor).rgb != background.rgb
