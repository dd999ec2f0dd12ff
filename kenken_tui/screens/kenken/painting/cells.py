"""The inside of one cell of a KenKen grid.

A cell of two lines or more keeps the first for its clue and its cage's letter. The digit or the
marks go below, and a highlight's sign in the bottom left corner.
"""

from functools import cache, lru_cache
from typing import NamedTuple

from rich.segment import Segment
from rich.style import Style

from kenken_tui.core.kenken.position import NO_MARKS, Marks
from kenken_tui.core.kenken.variant import Variant
from kenken_tui.core.language import ENGLISH
from kenken_tui.screens.kenken.painting import marks
from kenken_tui.screens.kenken.painting.overlay import Highlight
from kenken_tui.screens.kenken.painting.sizing import Sizing
from kenken_tui.ui.glyphs import Glyph, glyphs, overwrite, text_style, to_segments
from kenken_tui.ui.text import math_signs
from kenken_tui.ui.theme import Palette, blend, contrast

GUESS_SIGN = "?"
_LEAST_CONTRAST = 4.5
_LARGE_FROM_HEIGHT = 4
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
    clue: str = ""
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
    is_in_hint: bool = False
    """While a hint's places are shown, `tint` is the only background, whatever the highlight."""
    cage_color: str = ""
    """Behind the clue and the letter, if a hint names the cage."""


class CellFormat(NamedTuple):
    """The size of a cell on the screen, and the settings that it is drawn with."""

    width: int
    height: int
    variant: Variant
    has_large_digits: bool
    palette: Palette
    language: str = ENGLISH
    """It keeps the cache from giving a cell whose word is in another language."""


class CellColors(NamedTuple):
    background: str
    digit: str
    clue: str
    mark: str
    letter: str
    emphasized: str
    ruled_out: str


def has_room_for_large_digits(variant: Variant, sizing: Sizing) -> bool:
    """All of them must fit, beside the column that is kept for a sign."""
    return sizing.height >= _LARGE_FROM_HEIGHT and all(
        len(_large_digit(value, sizing.height)[0]) < min(sizing.widths) for value in variant.values
    )


def cell_colors(content: CellContent, palette: Palette) -> CellColors:
    highlight, text, muted = content.highlight, palette.text, palette.muted
    if content.is_in_hint:
        mark = muted if content.tint == palette.background else text
        wanted = text, palette.clue, mark, muted, palette.accent, palette.error
        colors = CellColors(content.tint, *(_legible(it, content.tint, text) for it in wanted))
        return colors._replace(letter=palette.faint) if mark == muted else colors
    fill = {Highlight.ERROR: palette.error, Highlight.HINT_ANSWER: palette.hint}.get(highlight)
    if content.is_cursor and highlight is not Highlight.ERROR:
        if palette.cursor != palette.accent:
            return CellColors(palette.cursor, *[text] * 6)
        fill = palette.accent
    if content.is_win_cell:
        fill = palette.win
    if fill:
        return CellColors(fill, *[palette.background] * 6)
    accents = palette.accent, palette.error
    if highlight.is_hint:
        return CellColors(palette.hint_background, text, palette.clue, text, muted, *accents)
    if highlight in (Highlight.SELECTED, Highlight.SPOTLIT):
        return CellColors(palette.selection, text, palette.clue, text, muted, *accents)
    digit = palette.hint if highlight is Highlight.CHANGED else text
    return CellColors(content.tint, digit, palette.clue, muted, palette.faint, *accents)


def name_style(color: str, palette: Palette) -> Style:
    """For the clue, the letter or the number of a place that a hint names."""
    return text_style(palette.text, color, bold=True)


@cache
def _legible(color: str, background: str, instead: str) -> str:
    """The first that can be read on the background: the colour, a shade of it, or `instead`."""
    shades = color, blend(color, instead, 0.2)
    return next((it for it in shades if contrast(it, background) >= _LEAST_CONTRAST), instead)


@lru_cache(1024)
def paint_cell(content: CellContent, cell_format: CellFormat) -> list[list[Segment]]:
    return _CellPainter(content, cell_format).paint()


class _CellPainter:
    def __init__(self, content: CellContent, cell_format: CellFormat) -> None:
        self._content, self._format = content, cell_format
        self._colors = cell_colors(content, cell_format.palette)
        blank = self._style(self._colors.mark)
        self._lines = [glyphs(" " * cell_format.width, blank) for _ in range(cell_format.height)]

    def paint(self) -> list[list[Segment]]:
        if self._is_too_small_for_all_marks():
            self._content = _with_fewer_marks(self._content)
        content, colors, top = self._content, self._colors, self._lines[0]
        clue_style, letter_style = self._style(colors.clue, bold=True), self._style(colors.letter)
        if content.cage_color:
            clue_style = letter_style = name_style(content.cage_color, self._format.palette)
        overwrite(top, 0, glyphs(content.clue, clue_style))
        letter = glyphs(content.letter, letter_style)
        overwrite(top, len(top) - len(letter), letter)
        if content.label or content.digit or not (content.marks or content.ruled_out):
            self._write_digit()
        else:
            self._write_marks()
        self._write_sign()
        if content.is_cursor and content.is_in_hint:
            self._write_brackets()
        return list(map(to_segments, self._lines))

    def _is_too_small_for_all_marks(self) -> bool:
        """Whether the marks that go and the marks that stay do not all fit beside a sign."""
        content, (width, height, variant, *_) = self._content, self._format
        if content.label or not (content.ruled_out and content.marks):
            return False
        rows = max(1, height - 1)
        return not marks.listed(content.marks, content.marks, variant, width - 1, rows)

    def _style(self, color: str, **effects: bool) -> Style:
        return text_style(color, self._colors.background, **effects)

    def _write_brackets(self) -> None:
        """For a cursor that has no colour, and no small digit to put its brackets round."""
        line = self._lines[self._format.height // 2]
        text, style = "".join(it for it, _ in line), self._style(self._colors.digit, bold=True)
        if "]" not in text and text[0] == text[-1] == " ":
            line[0], line[-1] = ("[", style), ("]", style)

    def _write_sign(self) -> None:
        """The highlight's, a clash's or a guess's. A line too full for it is underlined instead."""
        content, is_large = self._content, self._format.has_large_digits
        color, sign, line = self._colors.digit, content.highlight.value, self._lines[-1]
        if content.highlight in (Highlight.ERROR, Highlight.HINT_RULED_OUT):
            color = self._colors.ruled_out
        if content.clashing and content.highlight in (Highlight.NONE, Highlight.SPOTLIT):
            color, sign = self._colors.ruled_out, Highlight.ERROR.value
        elif content.highlight is Highlight.SPOTLIT and not is_large:
            sign = ""  # Half the grid may be in the spotlight, and the digit is underlined anyway.
        elif content.highlight is Highlight.HINT_REASON and content.is_in_hint:
            sign = "" if self._format.palette.has_color else sign
        if not sign and content.is_guess and (is_large or not content.digit):
            sign = GUESS_SIGN
        if sign and line[0][0] in " [":
            line[0] = sign, self._style(color, bold=True)
        elif sign:
            line[:] = [(character, style + Style(underline=True)) for character, style in line]

    def _write_digit(self) -> None:
        content, colors = self._content, self._colors
        width, height, variant, is_large, *_ = self._format
        color = colors.emphasized if content.digit in content.emphasized else colors.digit
        if is_large and content.digit and not content.label:
            blocks = _large_digit(variant.value(content.digit), height)
            for line, text in zip(self._lines, blocks, strict=True):
                if text.strip():
                    column = (width - len(text) + 1) // 2
                    overwrite(line, column, glyphs(text, self._style(color, bold=True)))
            return
        if not (content.digit or content.label or content.is_cursor):
            return
        is_guess, is_spotlit = content.is_guess, content.highlight is Highlight.SPOTLIT
        style = self._style(color, bold=not is_guess, italic=is_guess, underline=is_spotlit)
        if content.label and content.ruled_out:
            style = self._style(colors.ruled_out, bold=True, strike=True)
        text = content.label or (str(variant.value(content.digit)) if content.digit else " ")
        line, spare = self._lines[height // 2], width - len(text)
        column = spare // 2 or spare  # One spare column is left for the sign.
        if height == 1 and content.letter:  # Only an empty cursor shares its line with a letter.
            column = min(column, width - len(content.letter) - 2)
        if is_guess and content.digit and not content.label:
            text += GUESS_SIGN
        overwrite(line, column, glyphs(math_signs(text), style))
        if content.is_cursor and 0 < column < width - len(text):
            line[column - 1], line[column + len(text)] = ("[", style), ("]", style)

    def _write_marks(self) -> None:
        lines, (width, height, *_) = self._mark_lines(), self._format
        for row, pieces in enumerate(lines, (height - len(lines) + 1) // 2):
            line = [glyph for piece in pieces for glyph in self._mark(piece)]
            overwrite(self._lines[row], (width - len(line) + 1) // 2, line)

    def _mark_lines(self) -> list[marks.Line]:
        content, (width, height, variant, is_large, *_) = self._content, self._format
        held, below = content.marks or content.ruled_out, max(1, height - 1)
        if below > 1 and (
            lines := marks.in_places(held, variant, width, below, are_small=not is_large)
        ):
            return lines
        # The cursor's digit is emphasized too, but marks must not move about as the cursor does.
        is_hinted = content.is_in_hint or content.highlight.is_hint
        is_pointed_at = is_hinted or content.highlight is Highlight.SPOTLIT
        needed = content.ruled_out | content.clashing
        needed = held & (needed | content.emphasized if is_pointed_at else needed)
        most = below if content.clue or content.letter else height
        beside_sign = width - (content.highlight is Highlight.HINT_ANSWER)
        for rows in range(below, most + 1):
            if lines := marks.listed(held, needed, variant, beside_sign, rows):
                return lines
        if not needed and (lines := marks.missing(held, variant, width)):
            return lines
        kept = needed if needed and is_hinted else held
        return marks.cut_short(kept, needed, variant, width, most)

    def _mark(self, piece: marks.Piece) -> list[Glyph]:
        content, colors = self._content, self._colors
        if piece.digits & (content.ruled_out | content.clashing):
            style = self._style(colors.ruled_out, bold=True, strike=True)
        elif piece.digits & content.emphasized:
            is_spotlit = content.highlight is Highlight.SPOTLIT
            style = self._style(colors.emphasized, bold=True, underline=is_spotlit)
        else:
            style = self._style(colors.mark, italic=content.is_guess)
        return glyphs(piece.text, style)


def _with_fewer_marks(content: CellContent) -> CellContent:
    """Only the marks that go, or else only those that stay, without a cross that would mislead."""
    if not marks.is_told_by_what_stays(content.marks, content.ruled_out):
        return content._replace(marks=content.ruled_out)
    is_crossed = content.highlight is Highlight.HINT_RULED_OUT
    return content._replace(
        marks=content.marks - content.ruled_out,
        ruled_out=NO_MARKS,
        highlight=Highlight.HINT_REASON if is_crossed else content.highlight,
    )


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
