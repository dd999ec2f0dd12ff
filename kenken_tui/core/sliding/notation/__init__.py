"""Puzzles, patterns, sizes and solutions as text.

A coloured puzzle is `RGB/GBR/BY.:BR/BY`. A numbered one is `1 2 3/4 5 6/7 0 8` in any of the
layouts that `numbers` reads, or Fifteen's `3x3:1,2,3,4,5,6,7,0,8`, whose size alone is columns by
rows. It may end in `:gap-first` or `:spiral`. Case and spaces are free, a line break may stand for
`/`, and `#` begins a comment.
"""

import re
from collections.abc import Iterable
from itertools import pairwise
from urllib.parse import unquote

from kenken_tui.core.errors import PuzzleError, UnknownFormatError
from kenken_tui.core.grid import Cell, Grid
from kenken_tui.core.language import tr, translatable
from kenken_tui.core.sliding.notation import numbers
from kenken_tui.core.sliding.notation.numbers import SIZE, quoted_with_escapes
from kenken_tui.core.sliding.puzzle import (
    COLORS,
    Numbering,
    Puzzle,
    Size,
    check_pattern,
    numbered_puzzle,
)
from kenken_tui.core.text_lines import MAX_CHARACTERS

_LETTERS = "." + COLORS
_TILES = {letter: tile for tile, upper in enumerate(_LETTERS) for letter in (upper, upper.lower())}
_LINK = re.compile(
    r"""\s*["'<]?[^\s#]*?\bfifteen\.html[^\s#]*+#?([^\s"'>]*)["'>]?""", re.IGNORECASE
)
_BARE_DIGITS = re.compile("[0-9]{3}(/?)[0-9]{3}\\1[0-9]{3}")
_NUMBERS = re.compile(r"(?:[\W_xX]*+[0-9]++){4,}+[\W_xX]*+")
_NUMBERING = re.compile(r":\s*+(?:gap[- ]?(first|last)|spiral)\Z", re.IGNORECASE | re.ASCII)
_MOVES = re.compile(r"(?:[UDLR][0-9]?[\s,;]*+){2,}+", re.IGNORECASE | re.ASCII)
_FAILED_FORMULA = re.compile(r"[^#]*+(#(?:N/A\b|(?:DIV/0|[A-Z]{3,5})[!?]))")
_NO_COLOR_IN_BOARD = translatable(
    "{letter} in row {row} of the board is not a colour: use {colors}, and a dot for the gap"
)
_NO_COLOR_IN_PATTERN = translatable(
    "{letter} in row {row} of the pattern is not a colour: use {colors}, and a dot for the gap"
)


def read(text: str) -> Puzzle:
    """Raises `PuzzleError` with the cause if the text is not one puzzle."""
    try:
        return _read(text)
    except PuzzleError as error:
        raise failed_formula(text) or error from None


def failed_formula(text: str) -> PuzzleError | None:
    """A spreadsheet's `#N/A` passes for a comment, and so for a row that is short or missing."""
    for line in text[:MAX_CHARACTERS].splitlines():
        if found := _FAILED_FORMULA.match(line):
            return PuzzleError(
                tr(
                    "{word} in {row} is a spreadsheet's error, not a tile: mend that cell",
                    word=quoted_with_escapes(found[1]),
                    row=quoted_with_escapes(line.strip()),
                )
            )
    return None


def is_moves(text: str) -> bool:
    """Whether it is a solution, such as `URDL2`. R alone is a colour too."""
    return bool(_MOVES.fullmatch(text.strip()) and set(text.upper()) & set("UDL"))


def _read(text: str) -> Puzzle:
    text = _without_link(text)
    if re.match(SIZE + "#[0-9]", text):
        raise PuzzleError(tr("That is a random seed of Fifteen: copy its game ID instead"))
    text = _without_comments(text)
    if not text.strip():
        raise PuzzleError(tr("There is no puzzle here: write one like RGB/GBR/BY.:BR/BY"))
    numbering = Numbering.GAP_LAST
    if ending := _NUMBERING.search(text.rstrip()):
        text = text[: ending.start()]
        numbering = Numbering(f"gap-{ending[1].casefold()}") if ending[1] else Numbering.SPIRAL
    board, colon, pattern = text.partition(":")
    try:
        if ":" in pattern:
            raise PuzzleError(tr("A puzzle has only one colon, between the board and the pattern"))
        if colon and re.fullmatch(SIZE, board):
            return numbered_puzzle(numbers.read_fifteen(pattern, *read_size(board)), numbering)
        if not _is_numbered(board):
            return _read_colored(board, pattern if colon else None, numbering if ending else None)
        if colon:
            raise PuzzleError(
                tr(
                    "A numbered board takes no pattern: its tiles go in order. "
                    "For another goal, end it with :gap-first or :spiral"
                )
            )
        return numbered_puzzle(numbers.read_board(board), numbering)
    except PuzzleError:
        # The readers find some fault in any text, but it is the cause only in a board.
        if is_moves(text):
            raise PuzzleError(
                tr("These are moves, with no board: give the board, like 1 2 3/4 5 6/7 0 8")
            ) from None
        if _is_nearly_board(board, pattern):
            raise
        raise UnknownFormatError(
            tr(
                "It is not a sliding puzzle in any known format: "
                "write one like 1 2 3/4 5 6/7 0 8 or RGB/GBR/BY.:BR/BY"
            )
        ) from None


def _read_colored(board: str, pattern: str | None, numbering: Numbering | None) -> Puzzle:
    if numbering:
        raise PuzzleError(tr("Only a numbered board can end with :{goal}", goal=numbering))
    tiles = _read_colors(board, is_pattern=False)
    if pattern is None:
        raise PuzzleError(tr("The pattern is missing: write BOARD:PATTERN, like RGB/GBR/BY.:BR/BY"))
    return Puzzle(tiles, _read_colors(pattern, is_pattern=True))


def _is_nearly_board(board: str, pattern: str) -> bool:
    """Whether mending a few cells would make the text a board."""
    if re.fullmatch(SIZE, board):  # Other games' IDs begin so too, but have letters.
        return sum(map(str.isalpha, pattern)) <= 2
    if _is_numbered(board):
        # What follows a colon is at most a goal, so it is no longer than a board.
        return numbers.is_nearly_board(board) and len(pattern) <= len(board) + len(":gap-first")
    letters = re.sub(r"[\s/]", "", board)
    return 3 * sum(letter not in _TILES for letter in letters) <= len(letters)


def write(puzzle: Puzzle) -> str:
    if numbering := puzzle.numbering:
        board = "/".join(" ".join(map(str, row)) for row in puzzle.board)
        return board if numbering is Numbering.GAP_LAST else f"{board}:{numbering}"
    return f"{write_pattern(puzzle.board)}:{write_pattern(puzzle.pattern)}"


def read_pattern(text: str) -> Grid[int]:
    pattern = _read_colors(_without_comments(text), is_pattern=True)
    check_pattern(pattern)
    return pattern


def write_pattern(pattern: Grid[int]) -> str:
    return "/".join("".join(_LETTERS[tile] for tile in row) for row in pattern)


def read_size(text: str) -> Size:
    """`5x4` is five rows of four. Whether the size is in range is for the caller to judge."""
    match = re.fullmatch(SIZE, text)
    if not match:
        raise PuzzleError(
            tr(
                "{text} is not a size: write rows x columns, like 5x4",
                text=quoted_with_escapes(text),
            )
        )
    return int(match[1]), int(match[2])


def looks_like_puzzle(text: str) -> bool:
    """Whether the text is meant as a puzzle, well formed or not, rather than as a file's name."""
    if re.match(SIZE + "[:#]", text) or is_link(text):
        return True
    board, colon, _ = _without_comments(text).strip().partition(":")
    if _BARE_DIGITS.fullmatch(board) or (_NUMBERS.fullmatch(board) and re.search(r"[\s,;]", board)):
        return True
    has_rows = len(_rows(board)) > 1
    if set("".join(board.split())) <= {*_TILES, "/"} and not board.startswith(".."):
        return has_rows or bool(colon and len(board) > 1)  # C: is a drive
    return has_rows and bool(colon or (_is_numbered(board) and re.search(r"[0-9][ ,]", board)))


def is_link(text: str) -> bool:
    """Whether the text is a link to Fifteen's web page."""
    return bool(_LINK.match(text))


def speed_notation(gap: Cell, moves: Iterable[Cell]) -> str:
    """`R2DLU`: the way that the tiles go, then how many of them if more than one."""
    return "".join(_speed_move(*slide) for slide in pairwise([gap, *moves]))


def _speed_move(gap: Cell, cell: Cell) -> str:
    down, right = gap[0] - cell[0], gap[1] - cell[1]
    vertical, horizontal = ("D" if down > 0 else "U"), ("R" if right > 0 else "L")
    letter = vertical if down else horizontal
    count = abs(down + right)
    return f"{letter}{count}" if count > 1 else letter


def _without_link(text: str) -> str:
    """The page takes its game ID after a `#`."""
    if not (link := _LINK.match(text)):
        return text
    if not link[1]:
        raise PuzzleError(tr("That link names no board: copy the page's link to the game ID"))
    return unquote(link[1]) + text[link.end() :]


def _without_comments(text: str) -> str:
    """Tabs at its ends stay, as one may mark an empty cell."""
    lines = text.removeprefix("\ufeff").splitlines()
    return "\n".join(line.partition("#")[0] for line in lines)


def _rows(text: str) -> list[str]:
    return [row for row in re.split(r"[/\n]", text) if row.strip()]


def _is_numbered(board: str) -> bool:
    return sum(map(str.isdigit, board)) > sum(map(str.isalpha, board))


def _read_colors(text: str, *, is_pattern: bool) -> Grid[int]:
    rows = ["".join(row.split()) for row in _rows(text)]
    for number, row in enumerate(rows, 1):
        for letter in row:
            if letter not in _TILES:
                raise PuzzleError(
                    tr(
                        _NO_COLOR_IN_PATTERN if is_pattern else _NO_COLOR_IN_BOARD,
                        letter=quoted_with_escapes(letter),
                        row=number,
                        colors=COLORS,
                    )
                )
    return tuple(tuple(_TILES[letter] for letter in row) for row in rows)
