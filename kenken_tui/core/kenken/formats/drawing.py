"""A grid of digits and cage letters, as line mode prints it and as an out-file holds it."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from kenken_tui.core.errors import PuzzleError
from kenken_tui.core.grid import Cell, Grid, all_cells
from kenken_tui.core.kenken.formats.clues import checked_size, read_number
from kenken_tui.core.kenken.formats.parsing import below_title, prepare_text
from kenken_tui.core.kenken.puzzle import MAX_SIZE, Puzzle, cage_letter
from kenken_tui.core.text import counted
from kenken_tui.core.text_lines import Line, quoted, shortened

_BORDER = r"[-+=|:–—−\u2500-\u257f ]+"
_WORD = r"[^ |,;│]+"
_CELL = r"(\d*+)([A-Za-z]*+)"

GIVEN = ""
"""The letter of a cell that is written as a bare digit, and so is a cage of its own."""


class DrawnRow(NamedTuple):
    """One row of the grid: each cell's digit (0 for none) and cage letter, and its line number."""

    digits: tuple[int, ...]
    letters: tuple[str, ...]
    line: int


def draw(puzzle: Puzzle, digits: Grid[int]) -> str:
    border = "+------" * puzzle.size + "+"
    lines = [border]
    for row, row_digits in enumerate(digits):
        cells = (
            f"{digit:>3}{cage_letter(puzzle.cage_index((row, column))):<3}"
            for column, digit in enumerate(row_digits)
        )
        lines += [f"|{'|'.join(cells)}|", border]
    return "\n".join(lines)


def read_digits(puzzle: Puzzle, text: str) -> Grid[int]:
    """The digits in a drawing of this puzzle."""
    rows = read_rows(below_title(prepare_text(text), is_row))
    shapes = {tuple(cells) for cells in cells_by_letter(rows).values()}
    if shapes != {cage.cells for cage in puzzle.cages}:
        raise PuzzleError("its cages are those of another puzzle")
    return tuple(row.digits for row in rows)


def is_row(line: Line) -> bool:
    """Whether these are cells, with letters too short to be the words of a title."""
    words = re.findall(_WORD, line.text[:200])
    are_cells = all(re.fullmatch(r"\d{0,2}[A-Za-z]{0,2}", word) for word in words)
    # With bare digits, `x 8 3` would be a row as well as one of Mathdoku's cages.
    letters = [word for word in words if not word.isdecimal()]
    return are_cells and (
        len(letters) > 1 or (len(words) > 2 and bool(re.search("[a-wA-W]", line.text)))
    )


def read_rows(lines: Sequence[Line], *, packed: bool = False) -> list[DrawnRow]:
    """The rows of a square grid, or of the last where a game's printout has one for each move.

    If `packed`, each letter is a cell, and a row may be written `aab4`.
    """
    lines = [line for line in lines if not _is_border(line)]
    rows = [_read_row(line, packed and (len(lines) > 1 or line.text.isalpha())) for line in lines]
    if not rows:
        raise PuzzleError("the grid of cage letters is missing")
    widths = [len(row.letters) for row in rows]
    size = checked_size(sorted(widths)[len(rows) // 2], rows[0].line)
    for index, row in enumerate(rows):
        _check_row(row, size)
        if row.letters != rows[index % size].letters:
            raise PuzzleError(f"the {size}x{size} grid has too many rows", line=row.line)
    if len(rows) % size:
        found = counted(len(rows) % size, "row")
        raise PuzzleError(f"the grid has {size} columns but {found}", line=rows[-1].line)
    return rows[-size:]


def cells_by_letter(rows: Sequence[DrawnRow]) -> dict[str, list[Cell]]:
    cells: dict[str, list[Cell]] = {}
    for row, column in all_cells(len(rows), len(rows)):
        cells.setdefault(rows[row].letters[column], []).append((row, column))
    return cells


def _is_border(line: Line) -> bool:
    return bool(re.fullmatch(_BORDER, line.text))


def _read_row(line: Line, packed: bool) -> DrawnRow:
    words: Sequence[str] = re.findall(_WORD, line.text)
    if packed and line.text.isalnum():
        words = line.text
    if len(words) > MAX_SIZE:
        raise PuzzleError(
            f"this row has {len(words)} cells: sizes run from 1 to {MAX_SIZE}", line=line.number
        )
    cells = [_read_cell(word, line.number) for word in words]
    return DrawnRow(tuple(cell[0] for cell in cells), tuple(cell[1] for cell in cells), line.number)


def _read_cell(word: str, line: int) -> tuple[int, str]:
    match = re.fullmatch(_CELL, word)
    if not match:
        raise PuzzleError(f"expected a cage letter, like a or 3a, not {quoted(word)}", line=line)
    return read_number(match[1] or "0", line), match[2]


def _check_row(row: DrawnRow, size: int) -> None:
    if len(row.letters) != size:
        found = counted(len(row.letters), "cell")
        raise PuzzleError(f"this row has {found}, and others have {size}", line=row.line)
    if max(row.digits) > size:
        raise PuzzleError(
            f"{shortened(str(max(row.digits)))} is out of range: digits run from 1 to {size}",
            line=row.line,
        )
