"""Drawing a sliding board or a pattern, with tiles as large as its room allows."""

from collections.abc import Collection, Mapping
from typing import NamedTuple

from textual.geometry import Region, Size
from textual.strip import Strip

from kenken_tui.core.grid import Cell, Grid
from kenken_tui.core.sliding.puzzle import by_cell, size_of
from kenken_tui.ui.board import BoardImage
from kenken_tui.ui.glyphs import Glyph, glyphs, overwrite, text_style, to_strip
from kenken_tui.ui.theme import blend, contrast, readable_on
from sliding_tui.screens.tiles import MIN_DISC_HEIGHT, Emphasis, TileFace, TileSet, paint_tile

_TALLEST, _TALLEST_IN_PATTERN = 9, 5
_CLEAR_CONTRAST = 3


class Glide(NamedTuple):
    """Tiles that have moved, and are still drawn this many cells short of their places."""

    cells: frozenset[Cell] = frozenset()
    rows: float = 0
    columns: float = 0


class Overlay(NamedTuple):
    """What is drawn on a board besides its tiles."""

    emphases: Mapping[Cell, Emphasis] = {}
    glide: Glide = Glide()
    frame: Collection[Cell] = ()
    """A rectangle of cells to outline."""
    ticked: Collection[Cell] = ()
    """The cells to tick, as their tiles match the pattern."""
    faces: Mapping[Cell, TileFace] = {}
    """Looks that stand in for the tiles' own."""


_PLAIN = Overlay()


class _Spacing(NamedTuple):
    """The size of a tile, and the room that each takes."""

    tile: Size
    step: Size


def paint_board(tiles: Grid[int], tile_set: TileSet, room: Size, overlay: Overlay) -> BoardImage:
    """A board to play on, with a margin if there is room for one."""
    rows, columns = size_of(tiles)
    spacing = _spacing(tiles, tile_set, room - (3, 0), _TALLEST)
    depth = (rows - 1) * spacing.step.height + spacing.tile.height
    if room.height < depth + 2:
        margin = Size(1, 0)
    else:
        margin = Size(2 if room.width >= columns * spacing.step.width + 4 else 1, 1)
    return _paint(tiles, tile_set, spacing, margin, overlay)


def board_width(tiles: Grid[int], tile_set: TileSet, room: Size) -> int:
    """The fewest columns in which the board looks as it would in this room."""
    return len(tiles[0]) * _spacing(tiles, tile_set, room - (3, 0), _TALLEST).step.width + 4


def paint_thumbnail(
    tiles: Grid[int], tile_set: TileSet, room: Size, overlay: Overlay = _PLAIN
) -> list[Strip]:
    """For a sidebar or a preview. Numbers are left out if they would run together."""
    spacing = _spacing(tiles, tile_set, room - (2, 0), _TALLEST_IN_PATTERN)
    if spacing.step.width <= tile_set.digits:
        faces = {
            cell: (overlay.faces.get(cell) or tile_set.face(tile))._replace(label="")
            for cell, tile in by_cell(tiles).items()
        }
        overlay = overlay._replace(faces=faces)
    return list(_paint(tiles, tile_set, spacing, Size(1, 0), overlay).lines)


def _spacing(tiles: Grid[int], tile_set: TileSet, room: Size, tallest: int) -> _Spacing:
    rows, columns = size_of(tiles)
    across = (room.width + 1) // columns
    height = min(tallest, room.height // rows, across // 2)
    if height >= MIN_DISC_HEIGHT:
        height -= 1 - height % 2
        return _Spacing(Size(2 * height - 1, height), Size(2 * height, height))
    full_width = tile_set.digits + 2
    tile = Size(min(full_width, max(2, room.width // columns)), 1)
    if across <= full_width:
        return _Spacing(tile, tile)
    return _Spacing(tile, Size(tile.width + 1, 2 if room.height >= 2 * rows - 1 else 1))


def _paint(
    tiles: Grid[int], tile_set: TileSet, spacing: _Spacing, margin: Size, overlay: Overlay
) -> BoardImage:
    (rows, columns), palette, glide = size_of(tiles), tile_set.palette, overlay.glide
    xs = [margin.width + column * spacing.step.width for column in range(columns + 1)]
    ys = [margin.height + row * spacing.step.height for row in range(rows + 1)]

    def region(first: Cell, last: Cell) -> Region:
        right, bottom = xs[last[1]] + spacing.tile.width, ys[last[0]] + spacing.tile.height
        return Region.from_corners(xs[first[1]], ys[first[0]], right, bottom)

    whole = region((0, 0), (rows - 1, columns - 1))
    blank = glyphs(
        " " * (whole.right + margin.width), text_style(palette.text, palette.sliding_board)
    )
    lines = [list(blank) for _ in range(whole.bottom + margin.height)]
    framed = blend(palette.sliding_board, palette.sliding_path)
    frame = region(min(overlay.frame), max(overlay.frame)) if overlay.frame else Region()
    for y in frame.line_range:
        inside = glyphs(" " * (frame.width + 2), text_style(palette.text, framed))
        overwrite(lines[y], frame.x - 1, inside)
    has_free_column = spacing.step.width > spacing.tile.width
    for cell, tile in sorted(by_cell(tiles).items(), key=lambda item: item[0] in glide.cells):
        face = overlay.faces.get(cell) or tile_set.face(tile)
        background = framed if cell in overlay.frame else palette.sliding_board
        if cell in overlay.ticked:
            face = face._replace(is_ticked=True)
        emphasis = overlay.emphases.get(cell, Emphasis())
        if not emphasis.background:
            emphasis = emphasis._replace(background=background)
        elif emphasis.background == face.color:  # among 16 colours, the tile would melt into it
            emphasis = emphasis._replace(background=palette.sliding_path)
        has_own_ends = spacing.tile.height < MIN_DISC_HEIGHT and (emphasis.before or emphasis.after)
        if emphasis.background != background and has_free_column and not has_own_ends:
            _widen(lines, region(cell, cell), emphasis.background)
        x, y = xs[cell[1]], ys[cell[0]]
        if cell in glide.cells:
            x += round(glide.columns * spacing.step.width)
            y += round(glide.rows * spacing.step.height)
        for line, drawn in zip(lines[y:], paint_tile(face, spacing.tile, emphasis), strict=False):
            overwrite(line, x, drawn)
    _draw_frame(lines, frame, readable_on(palette.sliding_board))
    return BoardImage(list(map(to_strip, lines)), xs, ys)


def _draw_frame(lines: list[list[Glyph]], inside: Region, color: str) -> None:
    """Its sides only, as discs leave no line free between their rows.

    Where small tiles touch, it runs over the blank ends of those beside it.
    """
    for y in inside.line_range:
        ends = {inside.y: "┌┐", inside.bottom - 1: "└┘"} if inside.height > 1 else {}
        for x, side in zip((inside.x - 1, inside.right), ends.get(y, "││"), strict=True):
            style = lines[y][x][1]
            if style.bgcolor and not style.bold:  # Labels and signs are bold.
                background = style.bgcolor.name
                is_clear = contrast(color, background) >= _CLEAR_CONTRAST
                ink = color if is_clear else readable_on(background)
                lines[y][x] = side, text_style(ink, background)


def _widen(lines: list[list[Glyph]], inside: Region, background: str) -> None:
    """Carry a tile's background into the free column on each side of it."""
    for y in inside.line_range:
        for x in (inside.x - 1, inside.right):
            lines[y][x] = " ", text_style(background, background)
