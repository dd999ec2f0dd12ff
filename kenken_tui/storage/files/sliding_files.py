"""Sliding puzzles and patterns as files hold them: under a title, among comments."""

import re
from collections.abc import Sequence
from itertools import dropwhile

from kenken_tui.core.errors import PuzzleError
from kenken_tui.core.grid import Grid
from kenken_tui.core.sliding import notation
from kenken_tui.core.sliding.puzzle import COLORS, MAX_SIDE, Puzzle, tiles_of
from kenken_tui.core.text_lines import Line, is_title, puzzle_lines, with_location
from kenken_tui.storage.files.splitting import Notation

_LONGEST = 2000


def _is_one_line_puzzle(line: Line) -> bool:
    """Whether the line is meant as a whole puzzle, rather than as some rows of one."""
    text = line.raw[:_LONGEST]
    if notation.is_link(text):
        return True
    board, _, rest = text.partition("#")[0].partition(":")
    is_numbered = board[:1].isdecimal()
    has_rows = "/" in board
    if is_numbered and not rest.strip():  # A row may end in a slash, as in `1 2 3 4/`.
        has_rows = "/" in board.rstrip("/ \t") and bool(re.search("[0-9][ ,]", board))
    is_whole = [has_rows, bool(rest.strip()), is_numbered].count(True) >= 2
    return is_whole and not _is_heading(line) and notation.looks_like_puzzle(text)


def _is_list(lines: Sequence[Line]) -> bool:
    """Whether the lines are a puzzle each, rather than the rows of one board or of some table.

    Of one board's rows, only that with tile 1 could pass for a whole board, and none has more than
    `MAX_SIDE` numbers.
    """
    rows = [line for line in lines if not _is_heading(line)]
    whole = list(filter(_is_one_line_puzzle, rows))
    if any(_puzzle_in(line) for line in whole):
        return True
    boards = {line: it.board for line in rows if (it := _puzzle_in(line)) and it.numbered}
    long = [line for line in rows if boards and len(re.findall("[0-9]+", line.text)) > MAX_SIDE]
    count = len({*whole, *boards, *long})
    is_most = 2 * count >= len(rows) and (bool(whole) or count > 1)
    return is_most and not _is_latin_square(list(map(tiles_of, boards.values())))


def _is_latin_square(rows: Sequence[Sequence[int]]) -> bool:
    """Each row of a solved KenKen of size 4 or 9 could pass for a board."""
    is_square = bool(rows) and all(len(row) == len(rows) for row in rows)
    return is_square and all(len(set(column)) == len(rows) for column in zip(*rows, strict=True))


def _puzzle_in(line: Line) -> Puzzle | None:
    try:
        return notation.read(line.raw[:_LONGEST])
    except PuzzleError:
        return None


def _read_puzzle(text: str) -> Puzzle:
    lines = _below_title(text)
    try:
        return notation.read(_joined(lines, text))
    except PuzzleError as error:
        fault = notation.failed_formula(text) or error
        raise with_location(fault, lines[0].number if len(lines) == 1 else None) from None


def read_pattern(text: str) -> Grid[int]:
    """The pattern in a file's text, below any title."""
    return notation.read_pattern(_joined(_below_title(text), text))


def _is_heading(line: Line) -> bool:
    """Whether the line is a title. One letter that is no colour may be a typo, so it takes two."""
    return is_title(line) and len(re.findall(rf"(?i)[^\W\d_{COLORS}]", line.raw[:_LONGEST])) > 1


def _below_title(text: str) -> list[Line]:
    lines = puzzle_lines(text)
    return list(dropwhile(_is_heading, lines)) or lines


def _joined(lines: list[Line], text: str) -> str:
    """Each line as it stands in the text, since a tab at its end may mark an empty cell."""
    return "\n".join(text[text.rfind("\n", 0, line.end) + 1 : line.end] for line in lines)


NOTATION = Notation(_read_puzzle, _is_one_line_puzzle, notation.looks_like_puzzle, _is_list)
