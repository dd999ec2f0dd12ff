"""A sliding puzzle: a board of tiles with one gap, and the pattern to build anywhere on it."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum

from kenken_tui.core.errors import PuzzleError
from kenken_tui.core.grid import Cell, Grid, all_cells
from kenken_tui.core.language import tr, tr_count, translatable

GAP = 0
COLORS = "RGBYOWPC"
"""Tile n of a coloured board is `COLORS[n - 1]`."""
COLOR_NAMES = (
    translatable("red"),
    translatable("green"),
    translatable("blue"),
    translatable("yellow"),
    translatable("orange"),
    translatable("white"),
    translatable("purple"),
    translatable("cyan"),
)
MIN_SIDE = 2
MAX_SIDE = 10

Size = tuple[int, int]
"""Rows and columns."""


class Numbering(StrEnum):
    """The order of a numbered board's tiles when it is solved."""

    GAP_LAST = "gap-last"
    GAP_FIRST = "gap-first"
    """As in papers on search."""
    SPIRAL = "spiral"
    """Clockwise from the top-left corner, with the gap at the inner end."""


@dataclass(frozen=True)
class Puzzle:
    """A board and a pattern, well formed though perhaps impossible.

    A gap in the pattern must be matched like a tile.
    """

    board: Grid[int]
    pattern: Grid[int]
    numbered: bool = False

    def __post_init__(self) -> None:
        _check_rows(self.board, is_pattern=False)
        check_board_size(size_of(self.board))
        if self.numbered:
            _check_numbers(self.board)
            if not self.numbering:
                raise PuzzleError(tr("The pattern of a numbered board is its tiles in order"))
        else:
            _check_colors(self.board, is_pattern=False)
            if GAP not in tiles_of(self.board):
                raise PuzzleError(tr("The board has no gap: write it as a dot"))
            check_pattern(self.pattern)
            check_pattern_size(size_of(self.pattern), size_of(self.board))

    @property
    def rows(self) -> int:
        return len(self.board)

    @property
    def columns(self) -> int:
        return len(self.board[0])

    @property
    def numbering(self) -> Numbering | None:
        """None for a coloured board."""
        size = size_of(self.board)
        fitting = (each for each in Numbering if in_order(size, each) == self.pattern)
        return next(fitting, None) if self.numbered else None

    @property
    def places(self) -> list[Cell]:
        """Every cell at which the pattern's top-left corner can stand."""
        height, width = size_of(self.pattern)
        return all_cells(self.rows - height + 1, self.columns - width + 1)

    def goal_at(self, place: Cell) -> dict[Cell, int]:
        """What each of the board's cells must hold for the pattern to stand at this place."""
        return by_cell(self.pattern, place)


def size_of(grid: Grid[int]) -> Size:
    return len(grid), len(grid[0])


def size_name(size: Size) -> str:
    return f"{size[0]}x{size[1]}"


def tiles_of(grid: Grid[int]) -> list[int]:
    """All the tiles in reading order, the gap among them."""
    return [tile for row in grid for tile in row]


def by_cell(grid: Grid[int], corner: Cell = (0, 0)) -> dict[Cell, int]:
    return {
        (row, column): tile
        for row, tiles in enumerate(grid, corner[0])
        for column, tile in enumerate(tiles, corner[1])
    }


def in_rows(tiles: list[int], columns: int) -> Grid[int]:
    return tuple(tuple(tiles[start : start + columns]) for start in range(0, len(tiles), columns))


def in_order(size: Size, numbering: Numbering = Numbering.GAP_LAST) -> Grid[int]:
    """The pattern of a numbered board."""
    rows, columns = size
    tiles = range(1, rows * columns)
    if numbering == Numbering.SPIRAL:
        tile_at = dict(zip(_spiral(size), [*tiles, GAP], strict=True))
        return in_rows([tile_at[cell] for cell in all_cells(rows, columns)], columns)
    return in_rows([*tiles, GAP] if numbering == Numbering.GAP_LAST else [GAP, *tiles], columns)


def _spiral(size: Size) -> Iterator[Cell]:
    """Take off the top row, turn the rest anticlockwise, and so on."""
    rest = [tuple((row, column) for column in range(size[1])) for row in range(size[0])]
    while rest:
        yield from rest[0]
        rest = list(zip(*rest[1:], strict=True))[::-1]


def numbered_puzzle(board: Grid[int], numbering: Numbering = Numbering.GAP_LAST) -> Puzzle:
    check_board_size(size_of(board))
    return Puzzle(board, in_order(size_of(board), numbering), numbered=True)


def find_gap(board: Grid[int]) -> Cell:
    return divmod(tiles_of(board).index(GAP), len(board[0]))


def check_board_size(size: Size) -> None:
    if not all(MIN_SIDE <= side <= MAX_SIDE for side in size):
        raise PuzzleError(
            tr(
                "A board has {least} to {most} rows and columns, so it cannot be {size}",
                least=MIN_SIDE,
                most=MAX_SIDE,
                size=size_name(size),
            )
        )


def check_pattern_size(size: Size, board: Size = (MAX_SIDE, MAX_SIDE)) -> None:
    name = size_name(size)
    if min(size) < 1 or max(size) < 2:
        raise PuzzleError(
            tr("A pattern needs two or more cells, so it cannot be {size}", size=name)
        )
    if size[0] > board[0] or size[1] > board[1]:
        raise PuzzleError(
            tr(
                "The {size} pattern is larger than the {board} board",
                size=name,
                board=size_name(board),
            )
        )


def check_pattern(pattern: Grid[int]) -> None:
    """Raise `PuzzleError` unless this is a well-formed coloured pattern."""
    _check_rows(pattern, is_pattern=True)
    _check_colors(pattern, is_pattern=True)
    if max(size_of(pattern)) > MAX_SIDE:
        raise PuzzleError(
            tr(
                "The {size} pattern is larger than the largest board, {most}x{most}",
                size=size_name(size_of(pattern)),
                most=MAX_SIDE,
            )
        )
    check_pattern_size(size_of(pattern))


def _check_rows(grid: Grid[int], *, is_pattern: bool) -> None:
    if not any(grid):
        raise PuzzleError(tr("The pattern is empty") if is_pattern else tr("The board is empty"))
    for number, row in enumerate(grid, 1):
        if len(row) == len(grid[0]):
            continue
        if is_pattern:
            raise PuzzleError(
                tr_count(
                    "Row {row} of the pattern has {count} cell, but row 1 has {first}",
                    "Row {row} of the pattern has {count} cells, but row 1 has {first}",
                    len(row),
                    row=number,
                    first=len(grid[0]),
                )
            )
        raise PuzzleError(
            tr_count(
                "Row {row} of the board has {count} cell, but row 1 has {first}",
                "Row {row} of the board has {count} cells, but row 1 has {first}",
                len(row),
                row=number,
                first=len(grid[0]),
            )
        )


def _check_colors(grid: Grid[int], *, is_pattern: bool) -> None:
    tiles = tiles_of(grid)
    if not all(0 <= tile <= len(COLORS) for tile in tiles):
        raise PuzzleError(tr("A tile is none of the {count} colours", count=len(COLORS)))
    if (gaps := tiles.count(GAP)) > 1:
        raise PuzzleError(
            tr("The pattern has {count} gaps, and may have only one", count=gaps)
            if is_pattern
            else tr("The board has {count} gaps, and may have only one", count=gaps)
        )


def _check_numbers(board: Grid[int]) -> None:
    tiles = tiles_of(board)
    if GAP not in tiles:
        raise PuzzleError(tr("The board has no gap: write it as 0"))
    for tile in tiles:
        if not 0 <= tile < len(tiles):
            raise PuzzleError(
                tr(
                    "A {size} board has tiles 1 to {last}, not {tile}",
                    size=size_name(size_of(board)),
                    last=len(tiles) - 1,
                    tile=tile,
                )
            )
        if (count := tiles.count(tile)) > 1:
            raise PuzzleError(
                tr("The gap is on the board {count} times", count=count)
                if tile == GAP
                else tr("Tile {tile} is on the board {count} times", tile=tile, count=count)
            )
