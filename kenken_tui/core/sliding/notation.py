"""Puzzles, patterns, sizes and solutions as text.

A coloured puzzle is `RGB/GBR/BY.:BR/BY`. A numbered one is `1 2 3/4 5 6/7 0 8`, or Fifteen's
`3x3:1,2,3,4,5,6,7,0,8`, whose size alone is columns by rows. Case and spaces are free, a line
break may stand for `/`, and `#` begins a comment.
"""

import re
from collections.abc import Iterable
from itertools import pairwise

from kenken_tui.core.errors import PuzzleError
from kenken_tui.core.grid import Cell, Grid
from kenken_tui.core.sliding.puzzle import (
    COLORS,
    GAP,
    Puzzle,
    Size,
    check_board_size,
    check_pattern,
    in_order,
    in_rows,
    size_of,
)

_LETTERS = "." + COLORS
_TILES = {letter: tile for tile, upper in enumerate(_LETTERS) for letter in (upper, upper.lower())}
_SIZE = r"\s*([0-9]{1,9})\s*[xX×]\s*([0-9]{1,9})\s*"
_LONGEST_QUOTE = 20


def read(text: str) -> Puzzle:
    """Raises `PuzzleError` with the cause if the text is not one puzzle."""
    if re.match(_SIZE + "#[0-9]", text):
        raise PuzzleError("That is a random seed of Fifteen: copy its game ID instead")
    text = _without_comments(text)
    if not text:
        raise PuzzleError("There is no puzzle here: write one like RGB/GBR/BY.:BR/BY")
    board, colon, pattern = text.partition(":")
    if ":" in pattern:
        raise PuzzleError("A puzzle has only one colon, between the board and the pattern")
    if colon and re.fullmatch(_SIZE, board):
        return _read_fifteen(read_size(board), pattern)
    if _is_numbered(board):
        if colon:
            raise PuzzleError("A numbered board takes no pattern: its tiles go in order")
        return _numbered(tuple(tuple(_read_numbers(row)) for row in _rows(board)))
    tiles = _read_colors(board, "board")
    if not colon:
        raise PuzzleError("The pattern is missing: write BOARD:PATTERN, like RGB/GBR/BY.:BR/BY")
    return Puzzle(tiles, _read_colors(pattern, "pattern"))


def write(puzzle: Puzzle) -> str:
    if puzzle.numbered:
        return "/".join(" ".join(map(str, row)) for row in puzzle.board)
    return f"{write_pattern(puzzle.board)}:{write_pattern(puzzle.pattern)}"


def read_pattern(text: str) -> Grid[int]:
    pattern = _read_colors(_without_comments(text), "pattern")
    check_pattern(pattern)
    return pattern


def write_pattern(pattern: Grid[int]) -> str:
    return "/".join("".join(_LETTERS[tile] for tile in row) for row in pattern)


def read_size(text: str) -> Size:
    """`5x4` is five rows of four. Whether the size is in range is for the caller to judge."""
    match = re.fullmatch(_SIZE, text)
    if not match:
        raise PuzzleError(f"{_quoted(text)} is not a size: write rows x columns, like 5x4")
    return int(match[1]), int(match[2])


def looks_like_puzzle(text: str) -> bool:
    """Whether the text is meant as a puzzle, well formed or not, rather than as a file's name."""
    if re.match(_SIZE + "[:#]", text):
        return True
    board, colon, _ = _without_comments(text).partition(":")
    has_rows = len(_rows(board)) > 1
    if set("".join(board.split())) <= {*_TILES, "/"} and not board.startswith(".."):
        return has_rows or bool(colon and len(board) > 1)  # C: is a drive
    return has_rows and bool(colon or (_is_numbered(board) and re.search(r"[0-9][ ,]", board)))


def speed_notation(gap: Cell, moves: Iterable[Cell]) -> str:
    """`R2DLU`: the way that the tiles go, then how many of them if more than one."""
    return "".join(_speed_move(*slide) for slide in pairwise([gap, *moves]))


def _speed_move(gap: Cell, cell: Cell) -> str:
    down, right = gap[0] - cell[0], gap[1] - cell[1]
    letter = "UD"[down > 0] if down else "LR"[right > 0]
    count = abs(down + right)
    return f"{letter}{count}" if count > 1 else letter


def _without_comments(text: str) -> str:
    lines = text.removeprefix("\ufeff").splitlines()
    return "\n".join(line.partition("#")[0] for line in lines).strip()


def _rows(text: str) -> list[str]:
    return [row for row in re.split(r"[/\n]", text) if row.strip()]


def _is_numbered(board: str) -> bool:
    return sum(map(str.isdigit, board)) > sum(map(str.isalpha, board))


def _read_colors(text: str, name: str) -> Grid[int]:
    rows = ["".join(row.split()) for row in _rows(text)]
    for number, row in enumerate(rows, 1):
        for letter in row:
            if letter not in _TILES:
                raise PuzzleError(
                    f"{_quoted(letter)} in row {number} of the {name} is not a colour: "
                    f"use {COLORS}, and a dot for the gap"
                )
    return tuple(tuple(_TILES[letter] for letter in row) for row in rows)


def _read_numbers(text: str) -> list[int]:
    words = text.replace(",", " ").split()
    for word in words:
        if not re.fullmatch(r"[0-9]{1,9}|\.", word):
            raise PuzzleError(f"{_quoted(word)} is not a tile's number")
    return [GAP if word == "." else int(word) for word in words]


def _read_fifteen(size: Size, text: str) -> Puzzle:
    columns, rows = size
    check_board_size(size)
    tiles = _read_numbers(text)
    if len(tiles) != rows * columns:
        raise PuzzleError(
            f"A {columns}x{rows} board needs {rows * columns} numbers, not {len(tiles)}"
        )
    return _numbered(in_rows(tiles, columns))


def _numbered(board: Grid[int]) -> Puzzle:
    if len(board) == 1:
        raise PuzzleError("The board has only one row: put / between rows, like 1 2 3/4 5 6/7 0 8")
    check_board_size(size_of(board))
    return Puzzle(board, in_order(size_of(board)), numbered=True)


def _quoted(text: str) -> str:
    """With controls and invisible characters spelt out, as they may be the very cause."""
    return repr(text[:_LONGEST_QUOTE] + "…" if len(text) > _LONGEST_QUOTE else text)
