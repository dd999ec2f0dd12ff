"""A numbered board, as people, programs and spreadsheets write it.

The text is cut into rows of words, whatever its brackets and separators. Then a size line is taken
off, the gap is found, and a flat line is folded into rows.
"""

import re
from collections import Counter
from itertools import groupby
from math import isqrt, prod

from kenken_tui.core.errors import PuzzleError
from kenken_tui.core.grid import Grid
from kenken_tui.core.language import tr, tr_count
from kenken_tui.core.sliding.puzzle import GAP, MIN_SIDE, Size, check_board_size, in_rows, size_name

SIZE = r"\s*([0-9]{1,9})\s*[xX×]\s*([0-9]{1,9})\s*"

_LONGEST_QUOTE = 20

_Rows = list[list[str]]
"""An empty word stands for an empty cell."""

_LIKELY_TILE = r"[0-9]{1,3}(?:\.0*)?"
_GAP = re.compile(r"0+|_+|[-‐‑‒–—−.*xX]")
_BETWEEN_ROWS = re.compile(r"[\])}][\s,;]*+[\[({]|/")
_WRAPPING = re.compile(r"""[\[\](){}"'‘’“”]""")
_TABLE_RULE = re.compile(r"[-+=|\s]{3,}")
_WITH_A_LABEL = (17, 26)
"""Published lists of 15- and 24-puzzles number their lines. No board has this many cells."""
_MOST_BARE_DIGITS = 10


def quoted_with_escapes(text: str) -> str:
    """Text for an error message, with invisible characters spelt out, as they may be the cause."""
    return repr(text[:_LONGEST_QUOTE] + "…" if len(text) > _LONGEST_QUOTE else text)


def read_board(text: str) -> Grid[int]:
    """The tiles of a numbered board. Whether they make a proper set is for `Puzzle` to judge."""
    size, rows = _below_size_line(_split_into_rows(text))
    board = _tiles(_without_padding(_split_bare_digits(rows)))
    if len(board) == 1:
        return _flat_list_as_rows(list(board[0]), size)
    if size and sorted(size) != sorted((len(board), max(map(len, board)))):
        raise PuzzleError(
            tr(
                "The size line says {size}, but the board has {rows} rows of {columns}",
                size=size_name(size),
                rows=len(board),
                columns=max(map(len, board)),
            )
        )
    return board


def is_nearly_board(text: str) -> bool:
    """Whether most rows are equally long, and most words are small numbers that differ."""
    rows = _filled(_split_bare_digits(_below_size_line(_split_into_rows(text))[1]))
    words = [word for row, _ in groupby(rows) for word in row]  # A row pasted twice is one slip.
    tiles = {word for word in words if re.fullmatch(_LIKELY_TILE, word) or _GAP.fullmatch(word)}
    strays = len(words) - len(tiles)
    width, even_rows = Counter(map(len, rows)).most_common(1)[0] if rows else (0, 0)
    is_grid = width >= MIN_SIDE and len(rows) - even_rows <= 2
    return is_grid and strays < len(tiles) and strays <= max(2, len(words) // 4)


def read_fifteen(text: str, columns: int, rows: int) -> Grid[int]:
    """What follows the colon in a game ID of Fifteen."""
    check_board_size((columns, rows))
    [tiles] = _tiles([text.replace(",", " ").split()])
    _check_count(len(tiles), (columns, rows))
    return in_rows(list(tiles), columns)


def _split_into_rows(text: str) -> _Rows:
    lines = _WRAPPING.sub("", _BETWEEN_ROWS.sub("\n", text)).split("\n")
    parts = [part for line in lines for part in line.split(";")]
    # Semicolons part the cells of a spreadsheet, but the rows of a matrix.
    if any(len(re.findall(r"\w+", part)) > 1 for part in parts):
        lines = parts
    rows = [row for line in lines if not _TABLE_RULE.fullmatch(line) and any(row := _words(line))]
    if not rows:
        raise PuzzleError(tr("The board is empty"))
    return rows


def _words(line: str) -> list[str]:
    cells = re.split("[,;|]" if re.search("[,;|]", line) else "\t", line)
    return [word for cell in cells for word in cell.split() or [""]]


def _below_size_line(rows: _Rows) -> tuple[Size | None, _Rows]:
    """A size line is `3`, `3x3` or `3 3`."""
    head, *others = _filled(rows)
    below = [word for row in others for word in row]
    if not below:
        return None, [head[1:]] if len(head) in _WITH_A_LABEL else rows
    if re.fullmatch("[1-9]|10", " ".join(head)):
        return (int(head[0]), int(head[0])), rows[1:]
    if match := re.fullmatch(SIZE, ("x" if len(head) == 2 else " ").join(head)):
        size = int(match[1]), int(match[2])
        # `2 3` or `2 x 3` could be the top row, but then the 2 would not come again.
        fits = min(size) >= MIN_SIDE and prod(size) - len(below) in (0, 1) and head[0] in below
        if fits or len(head) == 1:
            return size, rows[1:]
    return None, rows


def _split_bare_digits(rows: _Rows) -> _Rows:
    """A small board needs no separators: `412053786`, or `412/053/786`."""
    words = [word for row in _filled(rows) for word in row]
    is_bare = len(words) == len(rows) and sum(map(len, words)) <= _MOST_BARE_DIGITS
    return [list(word) for word in words] if is_bare else rows


def _without_padding(rows: _Rows) -> _Rows:
    """An empty cell is the gap if nothing else is. Any others only pad a table."""
    filled = _filled(rows)
    width = max(map(len, filled))
    if any(_GAP.fullmatch(word) for row in filled for word in row):
        return filled
    if len(rows) == 1:
        return filled if isqrt(width) ** 2 == width else rows
    used = sorted({column for row in rows for column, word in enumerate(row) if word})
    cropped = [[row[column] for column in used[:width] if column < len(row)] for row in rows]
    return cropped if _filled(cropped) == filled else filled


def _filled(rows: _Rows) -> _Rows:
    return [[word for word in row if word] for row in rows]


def _tiles(rows: _Rows) -> Grid[int]:
    """The words as numbers. If none is a gap, the highest number stands for it."""
    board = [[_tile(word) for word in row] for row in rows]
    gap = GAP if any(GAP in row for row in board) else len(board) * max(map(len, board))
    return tuple(tuple(GAP if tile == gap else tile for tile in row) for row in board)


def _tile(word: str) -> int:
    if not word or _GAP.fullmatch(word):
        return GAP
    if not (number := re.fullmatch(r"([0-9]{1,9})(?:\.0*)?", word)):
        raise PuzzleError(tr("{word} is not a tile's number", word=quoted_with_escapes(word)))
    return int(number[1])


def _flat_list_as_rows(tiles: list[int], size: Size | None) -> Grid[int]:
    side = isqrt(len(tiles))
    if size:
        check_board_size(size)
        _check_count(len(tiles), size)
    elif side * side != len(tiles):
        raise PuzzleError(
            tr_count(
                "A line of {count} number is not a square board: "
                "put / between rows, like 1 2 3/4 0 5",
                "A line of {count} numbers is not a square board: "
                "put / between rows, like 1 2 3/4 0 5",
                len(tiles),
            )
        )
    return in_rows(tiles, size[1] if size else side)


def _check_count(count: int, size: Size) -> None:
    if count != prod(size):
        raise PuzzleError(
            tr(
                "A {size} board needs {needed} numbers, not {count}",
                size=size_name(size),
                needed=prod(size),
                count=count,
            )
        )
