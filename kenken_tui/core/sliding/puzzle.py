"""A sliding puzzle: a board of tiles with one gap, and the pattern to build anywhere on it."""

from dataclasses import dataclass
from enum import StrEnum

from kenken_tui.core.errors import PuzzleError
from kenken_tui.core.grid import Cell, Grid, all_cells
from kenken_tui.core.text import counted

GAP = 0
COLORS = "RGBYOWPC"
"""Tile n of a coloured board is `COLORS[n - 1]`."""
COLOR_NAMES = ("red", "green", "blue", "yellow", "orange", "white", "purple", "cyan")
MIN_SIDE = 2
MAX_SIDE = 10

Size = tuple[int, int]
"""Rows and columns."""


class Numbering(StrEnum):
    """Where the gap is when a numbered board is solved. Papers on search put it first."""

    GAP_LAST = "gap-last"
    GAP_FIRST = "gap-first"


@dataclass(frozen=True)
class Puzzle:
    """A board and a pattern, well formed though perhaps impossible.

    A gap in the pattern must be matched like a tile.
    """

    board: Grid[int]
    pattern: Grid[int]
    numbered: bool = False

    def __post_init__(self) -> None:
        _check_rows(self.board, "board")
        check_board_size(size_of(self.board))
        if self.numbered:
            _check_numbers(self.board)
            if self.pattern not in [in_order(size_of(self.board), each) for each in Numbering]:
                raise PuzzleError("The pattern of a numbered board is its tiles in order")
        else:
            _check_colors(self.board, "board")
            if GAP not in tiles_of(self.board):
                raise PuzzleError("The board has no gap: write it as a dot")
            check_pattern(self.pattern)
            check_pattern_size(size_of(self.pattern), size_of(self.board))

    @property
    def rows(self) -> int:
        return len(self.board)

    @property
    def columns(self) -> int:
        return len(self.board[0])

    @property
    def is_gap_first(self) -> bool:
        return self.numbered and self.pattern[0][0] == GAP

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
    return in_rows([*tiles, GAP] if numbering == Numbering.GAP_LAST else [GAP, *tiles], columns)


def numbered_puzzle(board: Grid[int], numbering: Numbering = Numbering.GAP_LAST) -> Puzzle:
    check_board_size(size_of(board))
    return Puzzle(board, in_order(size_of(board), numbering), numbered=True)


def find_gap(board: Grid[int]) -> Cell:
    return divmod(tiles_of(board).index(GAP), len(board[0]))


def check_board_size(size: Size) -> None:
    if not all(MIN_SIDE <= side <= MAX_SIDE for side in size):
        raise PuzzleError(
            f"A board has {MIN_SIDE} to {MAX_SIDE} rows and columns, so it cannot be "
            f"{size_name(size)}"
        )


def check_pattern_size(size: Size, board: Size = (MAX_SIDE, MAX_SIDE)) -> None:
    if min(size) < 1 or max(size) < 2:
        raise PuzzleError(f"A pattern needs two or more cells, so it cannot be {size_name(size)}")
    if size[0] > board[0] or size[1] > board[1]:
        raise PuzzleError(
            f"The {size_name(size)} pattern is larger than the {size_name(board)} board"
        )


def check_pattern(pattern: Grid[int]) -> None:
    """Raise `PuzzleError` unless this is a well-formed coloured pattern."""
    _check_rows(pattern, "pattern")
    _check_colors(pattern, "pattern")
    if max(size_of(pattern)) > MAX_SIDE:
        raise PuzzleError(
            f"The {size_name(size_of(pattern))} pattern is larger than the largest board, "
            f"{MAX_SIDE}x{MAX_SIDE}"
        )
    check_pattern_size(size_of(pattern))


def _check_rows(grid: Grid[int], name: str) -> None:
    if not any(grid):
        raise PuzzleError(f"The {name} is empty")
    for number, row in enumerate(grid, 1):
        if len(row) != len(grid[0]):
            raise PuzzleError(
                f"Row {number} of the {name} has {counted(len(row), 'cell')}, "
                f"but row 1 has {len(grid[0])}"
            )


def _check_colors(grid: Grid[int], name: str) -> None:
    tiles = tiles_of(grid)
    if not all(0 <= tile <= len(COLORS) for tile in tiles):
        raise PuzzleError(f"The {name} has a tile that is none of the {len(COLORS)} colours")
    if tiles.count(GAP) > 1:
        raise PuzzleError(f"The {name} has {tiles.count(GAP)} gaps, and may have only one")


def _check_numbers(board: Grid[int]) -> None:
    tiles = tiles_of(board)
    if GAP not in tiles:
        raise PuzzleError("The board has no gap: write it as 0")
    for tile in tiles:
        if not 0 <= tile < len(tiles):
            raise PuzzleError(
                f"A {size_name(size_of(board))} board has tiles 1 to {len(tiles) - 1}, not {tile}"
            )
        if tiles.count(tile) > 1:
            name = "The gap" if tile == GAP else f"Tile {tile}"
            raise PuzzleError(f"{name} is on the board {tiles.count(tile)} times")
