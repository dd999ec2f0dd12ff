"""Deals puzzles that can always be solved and never already are."""

from collections import Counter
from dataclasses import dataclass, replace

from kenken_tui.core.errors import CannotMakeError, PuzzleError
from kenken_tui.core.grid import Cell, Grid, all_cells, neighbours, with_changes
from kenken_tui.core.language import tr
from kenken_tui.core.seeded_random import SeededRandom
from kenken_tui.core.sliding import rules
from kenken_tui.core.sliding.detector import find_anywhere
from kenken_tui.core.sliding.pattern_labels import pattern_label
from kenken_tui.core.sliding.puzzle import (
    COLORS,
    GAP,
    MAX_SIDE,
    Numbering,
    Puzzle,
    Size,
    by_cell,
    check_board_size,
    check_pattern,
    check_pattern_size,
    in_order,
    in_rows,
    size_name,
    size_of,
    tiles_of,
)
from kenken_tui.core.sliding.solvability import open_places

MIN_COLORS = 2
MAX_COLORS = len(COLORS)
CLASSIC_BOARD = (4, 4)


@dataclass(frozen=True)
class NamedPattern:
    """A pattern from the gallery or from a player."""

    name: str
    tiles: Grid[int]

    @property
    def label(self) -> str:
        return pattern_label(self.name)


@dataclass(frozen=True)
class Recipe:
    """What to deal. Raises `CannotMakeError` with the reason if that cannot be done.

    A classic deal has numbered tiles, to be put in the order of `numbering`, and ignores
    `pattern` and `colors`. A named pattern gets all of its own colours, and others up to `colors`.
    """

    board: Size = (5, 5)
    pattern: Size | NamedPattern = (3, 3)
    colors: int = 6
    classic: bool = False
    numbering: Numbering = Numbering.GAP_LAST

    def __post_init__(self) -> None:
        try:
            check_board_size(self.board)
            if not self.classic:
                self._check_pattern()
        except PuzzleError as error:
            raise CannotMakeError(error.cause) from None
        if not MIN_COLORS <= self.colors <= MAX_COLORS:
            raise CannotMakeError(
                tr(
                    "A board has {fewest} to {most} colours, not {count}",
                    fewest=MIN_COLORS,
                    most=MAX_COLORS,
                    count=self.colors,
                )
            )

    def _check_pattern(self) -> None:
        if not isinstance(self.pattern, NamedPattern):
            check_pattern_size(self.pattern, self.board)
            return
        tiles = self.pattern.tiles
        check_pattern(tiles)
        check_pattern_size(size_of(tiles), self.board)
        if size_of(tiles) == self.board and GAP not in tiles_of(tiles):
            raise PuzzleError(
                tr(
                    "The pattern fills the {size} board, leaving no room for the gap",
                    size=size_name(self.board),
                )
            )


def make_recipe(
    board: Size | None = None,
    pattern: Size | NamedPattern | None = None,
    colors: int | None = None,
    classic: bool = False,
    numbering: Numbering = Numbering.GAP_LAST,
) -> Recipe:
    """A recipe in which whatever is not given has a default that suits the rest."""
    usual = Recipe()
    colors = usual.colors if colors is None else colors
    if classic:
        board = board or CLASSIC_BOARD
        return Recipe(board, board, colors, classic=True, numbering=numbering)
    if pattern is None:
        board = board or usual.board
        return Recipe(board, _pattern_for(board), colors)
    return Recipe(board or _board_for(pattern), pattern, colors)


def deal(recipe: Recipe, seed: int) -> Puzzle:
    """The same recipe and seed give the same puzzle on every machine."""
    rng = SeededRandom(seed)
    if recipe.classic:
        pattern = in_order(recipe.board, recipe.numbering)
        tiles = tiles_of(pattern)
    elif isinstance(recipe.pattern, NamedPattern):
        pattern = recipe.pattern.tiles
        tiles = _tile_set(recipe, tiles_of(pattern))
    else:
        tiles = _tile_set(recipe, [])
        pattern = _random_pattern(tiles, recipe.pattern, rng)
    board = _break_up_pattern(in_rows(rng.shuffled(tiles), recipe.board[1]), pattern, rng)
    puzzle = Puzzle(board, pattern, recipe.classic)
    return puzzle if open_places(puzzle) else _fix_parity(puzzle, rng)


def _pattern_for(board: Size) -> Size:
    """3x3, or less where that would leave no room round it."""
    rows, columns = (min(3, side - 1) for side in board)
    return (1, 2) if rows == columns == 1 else (rows, columns)


def _board_for(pattern: Size | NamedPattern) -> Size:
    """5x5, or more where that would leave no room round the pattern."""
    size = size_of(pattern.tiles) if isinstance(pattern, NamedPattern) else pattern
    rows, columns = (min(max(5, side + 1), MAX_SIDE) for side in size)
    return rows, columns


def _tile_set(recipe: Recipe, needed: list[int]) -> list[int]:
    """The needed tiles, and others that even out the colours, with the gap last."""
    counts = Counter(tile for tile in needed if tile != GAP)
    palette = sorted(range(1, MAX_COLORS + 1), key=lambda tile: tile not in counts)
    palette = palette[: max(recipe.colors, len(counts))]
    for _ in range(recipe.board[0] * recipe.board[1] - 1 - counts.total()):
        counts[min(palette, key=counts.__getitem__)] += 1
    return [*counts.elements(), GAP]


def _random_pattern(tile_set: list[int], size: Size, rng: SeededRandom) -> Grid[int]:
    """A pattern of tiles from the set. It has the gap only if it takes every tile."""
    tiles = [*rng.shuffled(tile_set[:-1]), GAP]
    return in_rows(tiles[: size[0] * size[1]], size[1])


def _break_up_pattern(board: Grid[int], pattern: Grid[int], rng: SeededRandom) -> Grid[int]:
    """Swap tiles until the pattern is nowhere on the board.

    Each swap is a step towards a board that is known to be clear, so this always ends.
    """
    clear = _board_without_pattern(board, pattern)
    while place := find_anywhere(board, pattern):
        wrong = {cell: tile for cell, tile in by_cell(board).items() if tile != clear[cell]}
        first = rng.choice([cell for cell in by_cell(pattern, place) if cell in wrong])
        second = rng.choice([cell for cell, tile in wrong.items() if tile == clear[first]])
        board = _swapped(board, first, second)
    return board


def _board_without_pattern(board: Grid[int], pattern: Grid[int]) -> dict[Cell, int]:
    """An arrangement of the board's tiles that does not hold the pattern."""
    cells, tiles, wanted = all_cells(*size_of(board)), tiles_of(board), tiles_of(pattern)
    if len(set(wanted)) > 1:
        # On a sorted board every rectangle is sorted the same way.
        tiles.sort(reverse=wanted == sorted(wanted))
    else:
        # Every place covers one cell of this lattice, so the other colours go there first.
        height, width = size_of(pattern)
        cells.sort(key=lambda cell: bool((cell[0] + 1) % height or (cell[1] + 1) % width))
        tiles.sort(key=lambda tile: tile == wanted[0])
    return dict(zip(cells, tiles, strict=True))


def _fix_parity(puzzle: Puzzle, rng: SeededRandom) -> Puzzle:
    """Swap two tiles; and if that makes the pattern, slide away from it."""
    cells = [cell for cell, tile in by_cell(puzzle.board).items() if tile != GAP]
    first, second = rng.shuffled(cells)[:2]
    position = rules.start(replace(puzzle, board=_swapped(puzzle.board, first, second)))
    while position.found_at:
        moves = [cell for cell in neighbours(position.gap) if rules.moving_cells(position, cell)]
        position = rules.apply(puzzle, position, rng.choice(moves))
    return replace(puzzle, board=position.tiles)


def _swapped(board: Grid[int], first: Cell, second: Cell) -> Grid[int]:
    return with_changes(
        board, {first: board[second[0]][second[1]], second: board[first[0]][first[1]]}
    )
