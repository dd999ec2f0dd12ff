"""The inside of one cell of a KenKen grid."""

from functools import lru_cache
from typing import NamedTuple

from rich.segment import Segment

from kenken_tui.screens.kenken.board.large_digits import large_digit
from kenken_tui.screens.kenken.board.looks import TENTATIVE, Colors, Face, Look, State, colors_of
from kenken_tui.screens.kenken.board.marks import packed_marks, place_marks
from kenken_tui.shell.look.glyphs import Glyph, glyphs, pen, stamp, to_segments

_MARKS_AND_LETTER_FROM_HEIGHT = 5


class DrawnCell(NamedTuple):
    lines: list[list[Segment]]
    sign: Glyph | None = None
    """One that the marks left no room for, to go on the wall at the left."""


def has_room_for_letter(height: int, has_marks: bool, is_written: bool) -> bool:
    """Beside a digit or a mark, a letter reads as part of it."""
    if has_marks:
        return height >= _MARKS_AND_LETTER_FROM_HEIGHT
    return height > 1 or not is_written


@lru_cache(1024)
def draw_cell(look: Look, face: Face) -> DrawnCell:
    """The cage's letter goes in the corner, if that and the column before it are free."""
    (*above, last), sign = _draw_unlettered(look._replace(letter=""), face)
    corner = face.width - len(look.letter)
    if look.letter and all(character == " " for character, _ in last[corner - 1 :]):
        colors = colors_of(look, face.palette)
        last = last[:corner] + glyphs(look.letter, pen(colors.letter, colors.paper))
    return DrawnCell([to_segments(line) for line in (*above, last)], sign)


@lru_cache(512)
def _draw_unlettered(look: Look, face: Face) -> tuple[list[list[Glyph]], Glyph | None]:
    """Cached apart, since many cells differ only in their letters."""
    colors = colors_of(look, face.palette)
    lines = [glyphs(" " * face.width, pen(colors.mark, colors.paper)) for _ in range(face.height)]
    sign = _sign(look, face, colors)
    stamp(lines[0], 0, sign)
    if look.note or look.digit or not (look.marks or look.struck):
        _write_digit(lines, look, face, colors)
    elif not place_marks(lines, look, face, colors):
        text, row = packed_marks(look, face, colors), (face.height - 1) // 2
        spare = face.width - len(text)
        stamp(lines[row], min(spare, max(len(sign), spare // 2)), text)
        if sign and not (spare or row):
            return lines, sign[0]
    return lines, None


def _sign(look: Look, face: Face, colors: Colors) -> list[Glyph]:
    """The state's, unless the cell has something more pressing to say."""
    ink, sign = colors.digit, look.state.value
    if look.forbidden and look.state in (State.PLAIN, State.FOCUSED):
        ink, sign = colors.struck, State.ERROR.value
    elif look.state is State.FOCUSED and not face.is_large:
        sign = ""  # it is underlined, and half the grid may be in focus
    if not sign and look.is_tentative and (face.is_large or not look.digit):
        sign = TENTATIVE
    return glyphs(sign, pen(ink, colors.paper, bold=True))


def _write_digit(lines: list[list[Glyph]], look: Look, face: Face, colors: Colors) -> None:
    ink = colors.lit if look.digit in look.lit else colors.digit
    if face.is_large and look.digit and not look.note:
        for line, dots in zip(lines, large_digit(look.digit, face.height), strict=True):
            if dots.strip():
                column = (face.width - len(dots) + 1) // 2
                stamp(line, column, glyphs(dots, pen(ink, colors.paper, bold=True)))
        return
    effects = {"italic": look.is_tentative, "underline": look.state is State.FOCUSED}
    style = pen(ink, colors.paper, bold=not look.is_tentative, **effects)
    text = look.note or str(look.digit or " ")
    line, column = lines[(face.height - 1) // 2], (face.width - len(text)) // 2
    if look.is_tentative and look.digit and not look.note:
        text += TENTATIVE
    stamp(line, column, glyphs(text, style))
    if look.is_cursor:
        for place, bracket in ((column - 1, "["), (column + len(text), "]")):
            if 0 <= place < face.width and line[place][0] == " ":
                line[place] = bracket, style
