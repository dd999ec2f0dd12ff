"""Sliding puzzles and patterns as files hold them: under a title, among comments."""

import re
from collections.abc import Sequence
from itertools import dropwhile

from kenken_tui.core.errors import PuzzleError
from kenken_tui.core.grid import Grid
from kenken_tui.core.sliding import notation
from kenken_tui.core.sliding.puzzle import COLORS, MAX_SIDE, Puzzle
from kenken_tui.core.text_lines import Line, is_title, puzzle_lines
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
    """Whether the lines are a numbered board each, rather than the rows of one board.

    Of one board's rows, only that with tile 1 could pass for a whole board, and none has more than
    `MAX_SIDE` numbers.
    """
    boards = [line for line in lines if _is_numbered_board(line)]
    long = [line for line in lines if len(re.findall("[0-9]+", line.text)) > MAX_SIDE]
    return bool(boards) and len({*boards, *long}) > 1


def _is_numbered_board(line: Line) -> bool:
    try:
        return notation.read(line.raw[:_LONGEST]).numbered
    except PuzzleError:
        return False


def _read_puzzle(text: str) -> Puzzle:
    lines = _below_title(text)
    try:
        return notation.read(_joined(lines, text))
    except PuzzleError as error:
        cause = (notation.failed_formula(text) or error).cause
        raise PuzzleError(cause, line=lines[0].number if len(lines) == 1 else None) from None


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


NOTATION = Notation(_read_puzzle, _is_one_line_puzzle, notation.looks_like_puzzle, is_list=_is_list)
