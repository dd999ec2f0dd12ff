"""A grid of digits and cage letters, as line mode prints it and as an out-file holds it.

Cages are shown by their letters alone, so the doubled lines can only be the edges of boxes.
"""

import re
from collections.abc import Sequence
from typing import NamedTuple

from kenken_tui.core.errors import IllegalMoveError, PuzzleError
from kenken_tui.core.grid import Cell, Grid, all_cells
from kenken_tui.core.kenken.formats.clues import checked_size, read_number
from kenken_tui.core.kenken.formats.parsing import below_title, prepare_text
from kenken_tui.core.kenken.formats.rule_lines import StatedRules, write_rules
from kenken_tui.core.kenken.puzzle import MAX_SIZE, Puzzle, cage_letter
from kenken_tui.core.kenken.variant import Variant
from kenken_tui.core.language import tr, tr_count
from kenken_tui.core.text_lines import Line, quoted, shortened

_BORDER = r"[-+=|:–—−\u2500-\u257f ]+"
_WORD = r"[^ |,;│]+"
_CELL = r"(?:([-−–]?\d++)|\.(?=[A-Za-z]))?([A-Za-z]*+)"
_SHORT_CELL = r"(?:[-−–]?\d{1,3}|\.(?=[A-Za-z]))?[A-Za-z]{0,2}"

GIVEN = ""
"""The letter of a cell that is written as a bare digit, and so is a cage of its own."""


class DrawnRow(NamedTuple):
    """One row of the grid: each cell's number, if any, and cage letter, and its line number."""

    numbers: tuple[int | None, ...]
    letters: tuple[str, ...]
    line: int


def draw(puzzle: Puzzle, digits: Grid[int]) -> str:
    variant, size = puzzle.variant, puzzle.size
    box_rows, box_columns = variant.box or (size, size)

    def line(cells: Sequence[str], edge: str) -> str:
        boxes = (edge.join(cells[at : at + box_columns]) for at in range(0, size, box_columns))
        return edge + (2 * edge).join(boxes) + edge

    border, box_border = (line([sign * 6] * size, "+") for sign in "-=")
    lines = []
    for row, row_digits in enumerate(digits):
        cells = [
            f"{variant.value(digit) if digit else empty_sign(variant):>3}"
            f"{cage_letter(puzzle.cage_index((row, column))):<3}"
            for column, digit in enumerate(row_digits)
        ]
        lines += [box_border if row and not row % box_rows else border, line(cells, "|")]
    return "\n".join([*lines, border])


def empty_sign(variant: Variant) -> str:
    return "." if 0 in variant.values else "0"


def write_digits(puzzle: Puzzle, digits: Grid[int]) -> str:
    """An out-file's text: any rule lines, and the drawing."""
    return "\n".join([*write_rules(puzzle.variant), draw(puzzle, digits)])


def read_digits(puzzle: Puzzle, text: str) -> Grid[int]:
    """The digits in an out-file of this puzzle."""
    puzzle_text = prepare_text(text, StatedRules())
    rows = read_rows(below_title(puzzle_text, is_row))
    shapes = {tuple(cells) for cells in cells_by_letter(rows).values()}
    if shapes != {cage.cells for cage in puzzle.cages}:
        raise PuzzleError(tr("its cages are those of another puzzle"))
    # Boxes may differ: the digits of a killer sudoku that was played as a KenKen are still of use.
    if puzzle_text.rules.variant(puzzle.size, rows[0].line).values != puzzle.variant.values:
        raise PuzzleError(tr("its digits are those of another puzzle"))
    return digits_in(rows, puzzle.variant)


def digits_in(rows: Sequence[DrawnRow], variant: Variant) -> Grid[int]:
    """The digits that the rows' numbers stand for, with 0 for an empty cell."""

    def digit(number: int | None, line: int) -> int:
        if number is None or str(number) == empty_sign(variant):
            return 0
        try:
            return variant.digit(number)
        except IllegalMoveError as error:
            cause = str(error).replace(str(number), shortened(str(number)), 1)
            raise PuzzleError(cause, line=line) from None

    return tuple(tuple(digit(number, row.line) for number in row.numbers) for row in rows)


def is_row(line: Line) -> bool:
    """Whether these are cells, with letters too short to be the words of a title."""
    words = re.findall(_WORD, line.text[:200])
    are_cells = all(re.fullmatch(_SHORT_CELL, word) for word in words)
    # With bare digits, `x 8 3` would be a row as well as one of Mathdoku's cages.
    letters = [word for word in words if word[-1].isalpha()]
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
        raise PuzzleError(tr("the grid of cage letters is missing"))
    widths = [len(row.letters) for row in rows]
    size = checked_size(sorted(widths)[len(rows) // 2], rows[0].line)
    for index, row in enumerate(rows):
        _check_row(row, size)
        if row.letters != rows[index % size].letters:
            raise PuzzleError(
                tr("the {size}x{size} grid has too many rows", size=size), line=row.line
            )
    if len(rows) % size:
        cause = tr_count(
            "the grid has {size} columns but {count} row",
            "the grid has {size} columns but {count} rows",
            len(rows) % size,
            size=size,
        )
        raise PuzzleError(cause, line=rows[-1].line)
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
            tr(
                "this row has {count} cells: sizes run from 1 to {most}",
                count=len(words),
                most=MAX_SIZE,
            ),
            line=line.number,
        )
    cells = [_read_cell(word, line.number) for word in words]
    return DrawnRow(tuple(cell[0] for cell in cells), tuple(cell[1] for cell in cells), line.number)


def _read_cell(word: str, line: int) -> tuple[int | None, str]:
    match = re.fullmatch(_CELL, word)
    if not match:
        raise PuzzleError(
            tr("expected a cage letter, like a or 3a, not {text}", text=quoted(word)), line=line
        )
    number = match[1] and re.sub("[−–]", "-", match[1])
    return read_number(number, line) if number else None, match[2]


def _check_row(row: DrawnRow, size: int) -> None:
    if len(row.letters) != size:
        cause = tr_count(
            "this row has {count} cell, and others have {size}",
            "this row has {count} cells, and others have {size}",
            len(row.letters),
            size=size,
        )
        raise PuzzleError(cause, line=row.line)
