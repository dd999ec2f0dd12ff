"""Drawing one tile: a disc of block characters, or a strip of colour if it has only one line."""

from collections.abc import Callable
from functools import cache, lru_cache
from typing import NamedTuple

from textual.geometry import Size

from kenken_tui.core.sliding.puzzle import COLORS, GAP, Numbering, Puzzle, by_cell
from kenken_tui.ui.glyphs import Glyph, glyphs, overwrite, text_style
from kenken_tui.ui.theme import PLAIN, Palette, Texture, blend, readable_on

MIN_DISC_HEIGHT = 3
"""The fewest lines that can hold a disc."""
# Red, orange, yellow, green and on, as places in the palette's tiles.
_RAINBOW = (0, 4, 3, 1, 7, 2, 6, 5)

_LARGE_FROM_HEIGHT = 5
_LARGE_FONT = (
    "### # ### ### #.# ### ### ### ### ###",
    "#.# # ..# ..# #.# #.. #.. ..# #.# #.#",
    "#.# # ### ### ### ### ### ..# ### ###",
    "#.# # #.. ..# ..# ..# #.# ..# #.# ..#",
    "### # ### ### ..# ### ### ..# ### ###",
)
_HALF_BLOCKS = {"..": " ", "#.": "▀", ".#": "▄", "##": "█"}


class Emphasis(NamedTuple):
    """How a tile is picked out: the colour behind it, and the signs on each side of its label."""

    background: str = ""
    """If it is empty, the board's own."""
    before: str = ""
    after: str = ""


class TileFace(NamedTuple):
    """What one tile looks like. `is_ticked` ticks it, as being where the pattern wants it."""

    color: str
    label: str = ""
    texture: Texture = PLAIN
    is_ticked: bool = False
    may_be_large: bool = False
    """Whether the label is a number that grows with the tile."""


HOLE = TileFace("")
"""The gap, where the bare board shows."""


class TileSet(NamedTuple):
    """The look of one puzzle's tiles."""

    palette: Palette
    bands: tuple[int, ...] = ()
    """For numbered tiles, the band of the rainbow that each has."""
    has_large_digits: bool = True

    @property
    def digits(self) -> int:
        """The length of the longest label."""
        return len(str(len(self.bands) - 1)) if self.bands else 1

    @property
    def faded(self) -> TileFace:
        """For a tile that no longer matters."""
        return TileFace(blend(self.palette.sliding_board, self.palette.sliding_path))

    def face(self, tile: int) -> TileFace:
        if tile == GAP:
            return HOLE
        colors, textures = self.palette.tiles, self.palette.tile_textures
        if not self.bands:
            return TileFace(colors[tile - 1], COLORS[tile - 1], textures[tile - 1])
        rainbow = [colors[each] for each in _RAINBOW if textures[each] == PLAIN]
        color = rainbow[self.bands[tile] % len(rainbow)]
        return TileFace(color, str(tile), may_be_large=self.has_large_digits)


def tile_set_for(puzzle: Puzzle, palette: Palette, by_fringe: bool = False) -> TileSet:
    """Numbers are coloured by the row that they belong in, or by fringe: a row and its column."""
    if not puzzle.numbered:
        return TileSet(palette)
    homes = {tile: cell for cell, tile in by_cell(puzzle.pattern).items()}

    def band(row: int, column: int) -> int:
        if not by_fringe:
            return row
        # The fringes close in on the gap's home.
        from_start, from_end = min(row, column), min(puzzle.rows - row, puzzle.columns - column) - 1
        if puzzle.numbering is Numbering.SPIRAL:
            return min(from_start, from_end)
        return from_end if puzzle.numbering is Numbering.GAP_FIRST else from_start

    return TileSet(palette, tuple(band(*homes[tile]) for tile in range(len(homes))))


@lru_cache(1024)
def paint_tile(face: TileFace, size: Size, emphasis: Emphasis) -> list[list[Glyph]]:
    """The lines of one tile."""
    if face == HOLE:
        return _hole(size, emphasis)
    if face.is_ticked and not emphasis.after:
        emphasis = emphasis._replace(after="✓")
    if size.height < MIN_DISC_HEIGHT:
        return [_one_line_tile(face, size.width, emphasis)]
    lines = [[_disc_glyph(shape, face, emphasis) for shape in row] for row in _disc(*size)]
    is_large = face.may_be_large and size.height >= _LARGE_FROM_HEIGHT
    label = _large_number(face.label, size.height) if is_large else [face.label or " "]
    style = text_style(readable_on(face.color), face.color, bold=True)
    left, top = (size.width - len(label[0])) // 2, (size.height - len(label)) // 2
    for line, text in zip(lines[top:], label, strict=False):
        overwrite(line, left, glyphs(text, style))
    middle, space = lines[size.height // 2], int(is_large and left > 1)
    overwrite(middle, left - space - len(emphasis.before), glyphs(emphasis.before, style))
    overwrite(middle, left + len(label[0]) + space, glyphs(emphasis.after, style))
    return lines


def _hole(size: Size, emphasis: Emphasis) -> list[list[Glyph]]:
    background, before, after = emphasis
    style = text_style(readable_on(background), background, bold=True)
    signs = f"{before:1}{' ' * (size.width > 2)}{after:1}"
    texts = [signs if y == size.height // 2 else "" for y in range(size.height)]
    return [glyphs(text.center(size.width), style) for text in texts]


def _one_line_tile(face: TileFace, width: int, emphasis: Emphasis) -> list[Glyph]:
    """The label on a strip of colour, with any signs at its ends."""
    background, before, after = emphasis
    style = text_style(readable_on(face.color), face.color, bold=True)
    line = [_body(face)] * width
    if before:  # Only the ends have room for the colour that picks the tile out.
        signs = text_style(readable_on(background), background, bold=True)
        line[0], line[-1] = (before, signs), (after or " ", signs)
    elif after:
        line[-1] = after, style
    overwrite(line, max(width - len(face.label) - 1, 0), glyphs(face.label, style))
    return line


def _body(face: TileFace) -> Glyph:
    return face.texture.character, text_style(face.texture.color, face.color)


def _disc_glyph(shape: "_Shape", face: TileFace, emphasis: Emphasis) -> Glyph:
    character, is_reversed = shape
    if shape == _FULL:
        return _body(face)
    colors = emphasis.background, face.color
    return character, text_style(*(colors if is_reversed else reversed(colors)))


def _large_number(number: str, tile_height: int) -> list[str]:
    """Lines of half blocks. For a taller tile, the middles of the font's strokes are repeated."""
    repeats = (tile_height - 3) // 2
    rows = []
    for row, count in zip(_LARGE_FONT, (1, repeats, 1, repeats, 1), strict=True):
        digits = (row.split()[int(digit)] for digit in number)
        rows += [".".join(each[0] + each[1:2] * repeats + each[2:] for each in digits)] * count
    blank = "." * len(rows[0])
    rows = [*rows, blank] if repeats % 2 else [blank, *rows, blank, blank]  # an odd count of lines
    return [
        "".join(_HALF_BLOCKS[top + bottom] for top, bottom in zip(*rows[y : y + 2], strict=True))
        for y in range(0, len(rows), 2)
    ]


# Discs. A character cell is treated as 8 by 8 dots, held as the bits of an int. Each cell gets the
# block character, or the reverse of one, whose dots differ least from those of the true circle.

_DOTS = [((x + 0.5) / 8, (y + 0.5) / 8) for y in range(8) for x in range(8)]
_ALL = 2**64 - 1
_LOWER_BLOCKS, _LEFT_BLOCKS = "▁▂▃▄▅▆▇", "▏▎▍▌▋▊▉"
_LEFT_COLUMN = 0x0101010101010101

_Shape = tuple[str, bool]
"""A character, and whether the circle is its background rather than its foreground."""
_FULL = " ", True


def _dots(is_inside: Callable[[float, float], bool]) -> int:
    return sum(1 << bit for bit, (x, y) in enumerate(_DOTS) if is_inside(x, y))


@cache
def _shapes() -> dict[int, _Shape]:
    filled = {" ": 0}
    for eighths, (lower, left) in enumerate(zip(_LOWER_BLOCKS, _LEFT_BLOCKS, strict=True), 1):
        filled[lower] = _ALL & _ALL << 8 * (8 - eighths)
        filled[left] = _LEFT_COLUMN * (2**eighths - 1)
    left_half, lower_half = filled["▌"], filled["▄"]
    filled |= {
        "▖": left_half & lower_half,
        "▗": ~left_half & lower_half,
        "▘": left_half & ~lower_half,
        "▝": _ALL & ~left_half & ~lower_half,
    }
    shapes = {_ALL ^ dots: (character, True) for character, dots in filled.items()}
    return shapes | {dots: (character, False) for character, dots in filled.items()}


def _misfit(dots: int, wanted: int) -> tuple[int, bool]:
    """Level blocks win a tie, as upright ones give a small circle flat sides."""
    return (dots ^ wanted).bit_count(), _shapes()[dots][0] not in _LOWER_BLOCKS


@cache
def _disc(width: int, height: int) -> list[list[_Shape]]:
    """A circle in this many columns and rows, both odd so that a letter can be at its centre."""
    radius, centre = height / 2 - 0.25, height / 2

    def shape(row: int, column: int) -> _Shape:
        """Worked out for the top left quarter and reflected, so that ties fall alike."""
        top, left = min(row, height - 1 - row), min(column, width - 1 - column)
        wanted = _dots(
            lambda x, y: (2 * (left + x) / width - 1) ** 2 + ((top + y - centre) / radius) ** 2 <= 1
        )
        nearest = min(_shapes(), key=lambda dots: _misfit(dots, wanted))
        flip = (0 if row == top else 0b111000) | (0 if column == left else 0b111)
        return _shapes()[sum((nearest >> bit & 1) << (bit ^ flip) for bit in range(len(_DOTS)))]

    return [[shape(row, column) for column in range(width)] for row in range(height)]
