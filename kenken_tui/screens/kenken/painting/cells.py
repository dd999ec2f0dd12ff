"""The inside of one cell of a KenKen grid: its digit or marks, its sign and its cage letter."""

from bisect import bisect_right
from functools import cache, lru_cache
from itertools import accumulate, chain
from typing import NamedTuple

from rich.segment import Segment
from rich.style import Style

from kenken_tui.core.kenken.position import NO_MARKS, Marks
from kenken_tui.core.kenken.variant import Variant
from kenken_tui.screens.kenken.painting.overlay import Highlight
from kenken_tui.screens.kenken.painting.sizing import LARGE_FROM_HEIGHT, Sizing
from kenken_tui.ui.glyphs import Glyph, glyphs, overwrite, text_style, to_segments
from kenken_tui.ui.theme import Palette

_GUESS_SIGN, _ALL_BUT_SIGN, _MORE_SIGN = "?", "≠", "…"
_MARKS_AND_LETTER_FROM_HEIGHT = 5
_SUBSCRIPT = str.maketrans("0123456789-", "₀₁₂₃₄₅₆₇₈₉₋")
_SUPERSCRIPT = str.maketrans("0123456789-", "⁰¹²³⁴⁵⁶⁷⁸⁹⁻")
_LARGE_CHARACTERS = "0123456789-"
_LARGE_FONT = (
    "#### .##. #### #### #..# #### #### #### #### #### ..",
    "#..# ..#. ...# ...# #..# #... #... ...# #..# #..# ..",
    "#..# ..#. #### .### #### #### #### ...# #### #### ##",
    "#..# ..#. #... ...# ...# ...# #..# ...# #..# ...# ..",
    "#### .### #### #### ...# #### #### ...# #### #### ..",
)
_HALF_BLOCKS = {"..": " ", "#.": "▀", ".#": "▄", "##": "█"}


class CellContent(NamedTuple):
    """What one cell shows. `Overlay` explains the fields that come from there."""

    tint: str
    letter: str = ""
    digit: int = 0
    marks: Marks = NO_MARKS
    highlight: Highlight = Highlight.NONE
    is_cursor: bool = False
    label: str = ""
    emphasized: Marks = NO_MARKS
    ruled_out: Marks = NO_MARKS
    clashing: Marks = NO_MARKS
    is_guess: bool = False
    is_win_cell: bool = False


class CellFormat(NamedTuple):
    """The size of a cell on the screen, and the settings that it is drawn with."""

    width: int
    height: int
    variant: Variant
    has_large_digits: bool
    palette: Palette


class CellColors(NamedTuple):
    background: str
    digit: str
    mark: str
    letter: str
    emphasized: str
    ruled_out: str


class PaintedCell(NamedTuple):
    lines: list[list[Segment]]
    sign_on_wall: Glyph | None = None
    """The highlight's sign, if the marks left no room for it. It goes on the left wall."""


def has_room_for_letter(height: int, has_marks: bool, is_written: bool) -> bool:
    """A letter right beside a digit or a mark would be read as part of it."""
    if has_marks:
        return height >= _MARKS_AND_LETTER_FROM_HEIGHT
    return height > 1 or not is_written


def has_room_for_large_digits(variant: Variant, sizing: Sizing) -> bool:
    """All of them must fit, beside the column that is kept for a sign."""
    return sizing.height >= LARGE_FROM_HEIGHT and all(
        len(_large_digit(value, sizing.height)[0]) < min(sizing.widths) for value in variant.values
    )


def cell_colors(content: CellContent, palette: Palette) -> CellColors:
    highlight, text = content.highlight, palette.text
    fill = {Highlight.ERROR: palette.error, Highlight.HINT_ANSWER: palette.hint}.get(highlight)
    if content.is_cursor and highlight is not Highlight.ERROR:
        fill = palette.accent
    if content.is_win_cell:
        fill = palette.win
    if fill:
        return CellColors(fill, *[palette.background] * 5)
    if highlight is Highlight.SELECTED:
        return CellColors(palette.selection, text, text, palette.muted, text, text)
    if highlight.is_hint or highlight is Highlight.FOCUSED:
        background = palette.hint_background
        return CellColors(background, text, text, palette.muted, palette.accent, palette.error)
    if content.is_guess or highlight is Highlight.CHANGED:
        digit = mark = palette.hint
    else:
        digit, mark = text, palette.muted
    return CellColors(content.tint, digit, mark, palette.faint, palette.accent, palette.error)


@lru_cache(1024)
def paint_cell(content: CellContent, cell_format: CellFormat) -> PaintedCell:
    return _CellPainter(content, cell_format).paint()


class _CellPainter:
    def __init__(self, content: CellContent, cell_format: CellFormat) -> None:
        self._content, self._format = content, cell_format
        self._variant = cell_format.variant
        self._colors = cell_colors(content, cell_format.palette)
        blank = self._style(self._colors.mark)
        self._lines = [glyphs(" " * cell_format.width, blank) for _ in range(cell_format.height)]
        self._middle_row = (cell_format.height - 1) // 2

    def paint(self) -> PaintedCell:
        content, sign, sign_on_wall = self._content, self._sign(), None
        overwrite(self._lines[0], 0, sign)
        if content.label or content.digit or not (content.marks or content.ruled_out):
            self._write_digit()
        elif not (self._write_marks_in_grid() or self._write_marks_wrapped()):
            marks = self._marks_on_one_line()
            spare = self._format.width - len(marks)
            overwrite(self._lines[self._middle_row], min(spare, max(len(sign), spare // 2)), marks)
            if sign and not (spare or self._middle_row):
                sign_on_wall = sign[0]
        self._write_letter()
        return PaintedCell(list(map(to_segments, self._lines)), sign_on_wall)

    def _style(self, color: str, **effects: bool) -> Style:
        return text_style(color, self._colors.background, **effects)

    def _sign(self) -> list[Glyph]:
        """The sign in the top left corner: the highlight's, a clash's or a guess's."""
        content, is_large = self._content, self._format.has_large_digits
        color, sign = self._colors.digit, content.highlight.value
        if content.clashing and content.highlight in (Highlight.NONE, Highlight.FOCUSED):
            color, sign = self._colors.ruled_out, Highlight.ERROR.value
        elif content.highlight is Highlight.FOCUSED and not is_large:
            sign = ""  # Half the grid may be in focus, and the digit is underlined anyway.
        if not sign and content.is_guess and (is_large or not content.digit):
            sign = _GUESS_SIGN
        return glyphs(sign, self._style(color, bold=True))

    def _write_letter(self) -> None:
        """In the bottom right corner, if that and the column before it are free."""
        letter, line = self._content.letter, self._lines[-1]
        column = self._format.width - len(letter)
        if letter and all(character == " " for character, _ in line[column - 1 :]):
            overwrite(line, column, glyphs(letter, self._style(self._colors.letter)))

    def _write_digit(self) -> None:
        content, colors, width = self._content, self._colors, self._format.width
        color = colors.emphasized if content.digit in content.emphasized else colors.digit
        if self._format.has_large_digits and content.digit and not content.label:
            blocks = _large_digit(self._variant.value(content.digit), self._format.height)
            for line, text in zip(self._lines, blocks, strict=True):
                if text.strip():
                    column = (width - len(text) + 1) // 2
                    overwrite(line, column, glyphs(text, self._style(color, bold=True)))
            return
        is_guess, is_focused = content.is_guess, content.highlight is Highlight.FOCUSED
        style = self._style(color, bold=not is_guess, italic=is_guess, underline=is_focused)
        text = content.label or (str(self._variant.value(content.digit)) if content.digit else " ")
        line, column = self._lines[self._middle_row], (width - len(text)) // 2
        if is_guess and content.digit and not content.label:
            text += _GUESS_SIGN
        overwrite(line, column, glyphs(text, style))
        if content.is_cursor:
            for place, bracket in ((column - 1, "["), (column + len(text), "]")):
                if 0 <= place < width and line[place][0] == " ":
                    line[place] = bracket, style

    def _write_marks_in_grid(self) -> bool:
        """Give each mark its own fixed place. Returns False if the cell is too small for that."""
        width, height, size = self._format.width, self._format.height, self._variant.size
        rows = min(height, -(-size // 3))
        per_row, mark_width = -(-size // rows), value_width(self._variant)
        for spacing in (3, 2, 1) if mark_width == 1 else (mark_width + 1,):
            span = (per_row - 1) * spacing + mark_width
            if span < width - (spacing > 1):  # The first column is kept for the sign.
                break
        else:
            return False
        top, left = (height - rows + 1) // 2, max(1, (width - span) // 2)
        for digit in self._content.marks or self._content.ruled_out:
            row, place = divmod(digit - 1, per_row)
            mark = self._mark(digit)
            overwrite(self._lines[top + row], left + place * spacing + mark_width - len(mark), mark)
        return True

    def _write_marks_wrapped(self) -> bool:
        """Write the marks like words, on two lines or more. Returns False if they do not fit."""
        width, height = self._format.width - 1, self._format.height
        space = glyphs(" ", self._plain_mark_style())
        lines: list[list[Glyph]] = []
        for mark in map(self._mark, sorted(self._content.marks or self._content.ruled_out)):
            if lines and len(lines[-1]) + len(mark) < width:
                lines[-1] += space + mark
            else:
                lines.append(mark)
        if height == 1 or len(lines) > height:
            return False
        for row, line in enumerate(lines, (height - len(lines)) // 2):
            overwrite(self._lines[row], 1 + (width - len(line)) // 2, line)
        return True

    def _marks_on_one_line(self) -> list[Glyph]:
        """The marks if they fit, or else the missing ones, or else as many as fit.

        With nine digits of one figure, one of the first two always fits five columns.
        """
        content, width, variant = self._content, self._format.width, self._variant
        marks, plain = content.marks or content.ruled_out, self._plain_mark_style()
        separator = glyphs(mark_separator(variant), plain)

        def listed(digits: Marks) -> list[Glyph]:
            each = (separator + self._mark(digit) for digit in sorted(digits))
            return list(chain(*each))[len(separator) :]

        if len(whole := listed(marks)) <= width:
            return whole
        important = (content.emphasized | content.ruled_out) & marks
        is_in_hint = important and content.highlight.is_hint
        if not is_in_hint and len(missing := _missing_marks(marks, variant)) <= width:
            return glyphs(missing, self._emphasized_mark_style() if important else plain)
        kept = sorted(important if is_in_hint else marks, key=lambda it: (it not in important, it))
        ends = list(accumulate(len(separator) + len(self._mark(digit)) for digit in kept))
        del kept[bisect_right(ends, width + len(separator) - len(_MORE_SIGN)) :]
        return listed(frozenset(kept)) + glyphs(_MORE_SIGN, plain)

    def _mark(self, digit: int) -> list[Glyph]:
        """Marks must look smaller than digits, so they are subscripts unless digits are large."""
        content, text = self._content, str(self._variant.value(digit))
        if not self._format.has_large_digits:
            text = text.translate(_SUBSCRIPT)
        if digit in content.ruled_out or digit in content.clashing:
            return glyphs(text, self._style(self._colors.ruled_out, bold=True, strike=True))
        if digit in content.emphasized:
            return glyphs(text, self._emphasized_mark_style())
        return glyphs(text, self._plain_mark_style())

    def _plain_mark_style(self) -> Style:
        return self._style(self._colors.mark, italic=self._content.is_guess)

    def _emphasized_mark_style(self) -> Style:
        is_focused = self._content.highlight is Highlight.FOCUSED
        return self._style(self._colors.emphasized, bold=True, underline=is_focused)


def value_width(variant: Variant) -> int:
    """The columns that the widest digit takes."""
    return max(len(str(variant.values[0])), len(str(variant.values[-1])))


def mark_separator(variant: Variant) -> str:
    return " " if value_width(variant) > 1 else ""


def _missing_marks(marks: Marks, variant: Variant) -> str:
    missing = [str(value) for digit, value in enumerate(variant.values, 1) if digit not in marks]
    if missing:
        return _ALL_BUT_SIGN + mark_separator(variant).join(missing).translate(_SUPERSCRIPT)
    through = "-" if variant.has_usual_values else _MORE_SIGN
    return f"{variant.values[0]}{through}{variant.values[-1]}".translate(_SUBSCRIPT)


@cache
def _large_digit(number: int, height: int) -> list[str]:
    """The number in block characters, centred in this many lines. A line holds two font rows."""
    places = [_LARGE_CHARACTERS.index(character) for character in str(number)]
    font = [".".join(row.split()[place] for place in places) for row in _LARGE_FONT]
    blank = "." * len(font[0])
    rows = [blank] * (height - 2) + font
    rows += [blank] * (2 * height - len(rows))
    return [
        "".join(_HALF_BLOCKS[top + bottom] for top, bottom in zip(*rows[y : y + 2], strict=True))
        for y in range(0, len(rows), 2)
    ]
