"""janko.at's clue grid: `N N`, N rows of clues with `.` for none, then N rows of cage numbers."""

from collections.abc import Iterator, Sequence

from kenken_tui.core.errors import PuzzleError
from kenken_tui.core.grid import Cell, all_cells
from kenken_tui.core.kenken.formats.checks import ImpossibleClueError, checked_puzzle, clued_cage
from kenken_tui.core.kenken.formats.clues import read_size
from kenken_tui.core.kenken.formats.parsing import (
    ParsedPuzzle,
    PuzzleText,
    below_title,
    puzzle_starts,
    read_table,
    words_of,
)
from kenken_tui.core.kenken.variant import KILLER_BOXES
from kenken_tui.core.language import tr, translatable
from kenken_tui.core.text_lines import Line, is_title

KILLER_ADVICE = translatable("Its clues have no operators: if it is a killer sudoku, add --killer")

_BLANKS = (".", "-", "–", "_")
_NO_CLUE = (*_BLANKS, "0")
"""0 is a blank too, unless the digits can make a bare 0."""


def is_certain(lines: Sequence[Line]) -> bool:
    """Whether the rows are as long as the size line says. Mathdoku's cages would not be."""
    for index, line in enumerate(lines):
        if _is_size(line):
            size = int(words_of(line)[0])
            rows = [words_of(row) for row in lines[index + 1 :][: 2 * size]]
            has_blank = any(word in _NO_CLUE for row in rows[:size] for word in row[2:] + row[:1])
            # A dash in column 2 could be the operator of Mathdoku's `3 - 1 2`.
            if rows[size:] and all(word.isdecimal() for word in rows[size]):
                has_blank |= any(word in _NO_CLUE for row in rows[:size] for word in row)
            is_even = sum(len(row) == size for row in rows) > len(rows) * 0.7
            return is_even and (has_blank or (size < 3 and "," not in lines[-1].text))
        if line.text[:1].isdecimal() and len(words_of(line)) > 1 and line.text[-1].isdecimal():
            break
    return False


def read(puzzle_text: PuzzleText) -> ParsedPuzzle:
    head, *lines = below_title(puzzle_text, _is_size)
    size = read_size(words_of(head)[0], head.number)
    tables = read_table(lines[: 2 * size], size)
    clues, numbers = tables[:size], tables[size:]
    if len(tables) < 2 * size:
        cause = tr(
            "a {size}x{size} clue grid has {needed} rows, of clues and then of cage numbers, "
            "not {count}",
            size=size,
            needed=2 * size,
            count=len(tables),
        )
        raise PuzzleError(cause, line=[head, *lines][-1].number)
    if len(lines) not in (2 * size, 3 * size):  # A third table is the solution.
        cause = tr("the {size}x{size} grid has too many rows", size=size)
        raise PuzzleError(cause, line=lines[2 * size].number)
    shapes: dict[str, list[Cell]] = {}
    for row, column in all_cells(size, size):
        shapes.setdefault(numbers[row][column], []).append((row, column))
    rules = puzzle_text.rules
    no_clue = _BLANKS if rules.lowest_value < 1 else _NO_CLUE
    written = {
        (row, column): clues[row][column]
        for row, column in all_cells(size, size)
        if clues[row][column] not in no_clue
    }
    cages = (clued_cage(cells, written, lines, rules) for cells in shapes.values())
    has_operators = not all(map(str.isdecimal, written.values()))
    may_be_killer = rules.leaves_killer_open and size in KILLER_BOXES and not has_operators
    try:
        puzzle = checked_puzzle(size, cages, head.number, rules)
    except ImpossibleClueError as error:
        if not may_be_killer:
            raise
        advised = ImpossibleClueError(f"{error.cause}. {tr(KILLER_ADVICE)}", line=error.line)
        advised.puzzle, advised.may_be_killer = error.puzzle, True
        raise advised from None
    return ParsedPuzzle(puzzle, may_be_killer=may_be_killer)


def later_starts(text: str, sample: Sequence[Line]) -> Iterator[int]:
    return puzzle_starts(
        text, _is_size, lambda line: len(words_of(line)) > 2 and not is_title(line)
    )


def _is_size(line: Line) -> bool:
    words = words_of(line)
    return len(words) == 2 and words[0] == words[1] and words[0].isdecimal() and len(words[0]) < 4
