"""Drawing one tile: a disc of block characters, or round glyphs if it has only one line."""

from collections.abc import Callable
from functools import cache, lru_cache
from typing import NamedTuple

from textual.geometry import Size

from kenken_tui.core.sliding.puzzle import COLORS, GAP, Puzzle, by_cell
from kenken_tui.ui.glyphs import Glyph, glyphs, overwrite, text_style
from kenken_tui.ui.theme import BLACK, Palette, blend, contrast, readable_on

MIN_DISC_HEIGHT = 3
"""The fewest lines that can hold a disc."""
_GAP_LABEL = "·"
_LEGIBLE, _MOST_BLENDS = 4.5, 3
# Red, orange, yellow, green and on, as places in the palette's tiles.
_RAINBOW = (0, 4, 3, 1, 7, 2, 6, 5)


class Emphasis(NamedTuple):
    """How a tile is picked out: the colour behind it, and the signs on each side of its label."""

    background: str
    before: str = ""
    after: str = ""


class TileFace(NamedTuple):
    """What one tile looks like. `is_ticked` ticks it, as being where the pattern wants it."""

    color: str
    label: str
    is_ticked: bool = False


class TileSet(NamedTuple):
    """The look of one puzzle's tiles."""

    palette: Palette
    bands: tuple[int, ...] = ()
    """For numbered tiles, the band of the rainbow that each has."""

    @property
    def digits(self) -> int:
        """The length of the longest label."""
        return len(str(len(self.bands) - 1)) if self.bands else 1

    @property
    def faded(self) -> TileFace:
        """For a tile that no longer matters."""
        return TileFace(blend(self.palette.sliding_board, self.palette.sliding_path), "")

    def face(self, tile: int) -> TileFace:
        if tile == GAP:
            return TileFace(BLACK, _GAP_LABEL)
        if not self.bands:
            return TileFace(self.palette.tiles[tile - 1], COLORS[tile - 1])
        return TileFace(self.palette.tiles[_RAINBOW[self.bands[tile] % len(_RAINBOW)]], str(tile))


def tile_set_for(puzzle: Puzzle, palette: Palette, by_fringe: bool = False) -> TileSet:
    """Numbers are coloured by the row that they belong in, or by fringe: a row and its column."""
    if not puzzle.numbered:
        return TileSet(palette)
    homes = {tile: cell for cell, tile in by_cell(puzzle.pattern).items()}

    def band(row: int, column: int) -> int:
        if not by_fringe:
            return row
        # The fringes close in on the gap's corner.
        if puzzle.is_gap_first:
            return min(puzzle.rows - 1 - row, puzzle.columns - 1 - column)
        return min(row, column)

    return TileSet(palette, tuple(band(*homes[tile]) for tile in range(len(homes))))


@lru_cache(1024)
def paint_tile(face: TileFace, size: Size, emphasis: Emphasis) -> list[list[Glyph]]:
    """The lines of one tile."""
    if size.height < MIN_DISC_HEIGHT:
        return [_one_line_tile(face, size.width, emphasis)]
    styles = {
        False: text_style(face.color, emphasis.background),
        True: text_style(emphasis.background, face.color),
    }
    lines = [
        [(character, styles[is_reversed]) for character, is_reversed in row] for row in _disc(*size)
    ]
    signs = text_style(readable_on(face.color), face.color, bold=True)
    before, after = emphasis.before, emphasis.after or ("✓" if face.is_ticked else "")
    text = [*glyphs(before, signs), *_label(face), *glyphs(after, signs)]
    overwrite(lines[size.height // 2], (size.width - len(face.label)) // 2 - len(before), text)
    return lines


def _one_line_tile(face: TileFace, width: int, emphasis: Emphasis) -> list[Glyph]:
    """The label between two half circles, or after a whole one. Signs take their places."""
    background, before, after = emphasis
    if face.label == _GAP_LABEL and not (before or after):
        return glyphs(f"{_GAP_LABEL:^{width}}", text_style(readable_on(BLACK), BLACK))
    edge, sign = (
        text_style(face.color, background),
        text_style(readable_on(background), background, bold=True),
    )
    if not face.label:
        return glyphs(f"{'●':^{width}}", edge)
    # On the tile's own colour, a label would stand above the half circles and make a cross.
    bare = text_style(
        _legible(face.color, background), background, bold=True, underline=face.is_ticked
    )
    label = _label(face) if before and after else glyphs(face.label, bare)
    if width - len(label) < 2:
        return [*(glyphs(before or after, sign) or [("●", edge)]), *label][-width:]
    left, right = glyphs(before, sign) or [("◖", edge)], glyphs(after, sign) or [("◗", edge)]
    return [*glyphs(" " * (width - len(label) - 2), edge), *left, *label, *right]


def _label(face: TileFace) -> list[Glyph]:
    style = text_style(readable_on(face.color), face.color, bold=True)
    return glyphs(face.label or " ", style)


@cache
def _legible(foreground: str, background: str) -> str:
    """The foreground, lightened or darkened as far as it must be."""
    for _ in range(_MOST_BLENDS):
        if contrast(foreground, background) >= _LEGIBLE:
            return foreground
        foreground = blend(foreground, readable_on(background))
    return readable_on(background)


# Discs. A character cell is treated as 8 by 8 dots, held as the bits of an int. Each cell gets the
# block character, or the reverse of one, whose dots differ least from those of the true circle.

_DOTS = [((x + 0.5) / 8, (y + 0.5) / 8) for y in range(8) for x in range(8)]
_ALL = 2**64 - 1
_LOWER_BLOCKS, _LEFT_BLOCKS = "▁▂▃▄▅▆▇", "▏▎▍▌▋▊▉"
_LEFT_COLUMN = 0x0101010101010101

_Shape = tuple[str, bool]
"""A character, and whether the circle is its background rather than its foreground."""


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
