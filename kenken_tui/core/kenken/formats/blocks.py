"""kenkenpuzzle.com's blocks, each a table under a letter.

`A` is the solution, which is not needed. `T` has each cage's target at one of its cells, and 0
elsewhere. `S` has the operator there, or 1 for a given. `V` has a line for each row, with 1 for a
wall to the right, and `H` a line for each column, with 1 for a wall below.
"""

from collections.abc import Iterator, Sequence
from itertools import chain, pairwise

from kenken_tui.core.errors import PuzzleError
from kenken_tui.core.grid import all_cells
from kenken_tui.core.kenken.formats.checks import checked_puzzle, clued_cage
from kenken_tui.core.kenken.formats.clues import checked_size
from kenken_tui.core.kenken.formats.parsing import (
    ParsedPuzzle,
    PuzzleText,
    below_title,
    puzzle_starts,
    read_table,
    words_of,
)
from kenken_tui.core.kenken.formats.walls import enclosed_by
from kenken_tui.core.language import tr, tr_count
from kenken_tui.core.text_lines import Line, quoted

_HEADINGS = ("A", "T", "S", "V", "H")
_NO_OPERATOR = ("0", "1")

Blocks = dict[str, list[Line]]
"""The heading's line and then the rows, by heading."""


def is_certain(lines: Sequence[Line]) -> bool:
    has_table = any(
        _heading(line) and below.text[:1].isdecimal() for line, below in pairwise(lines)
    )
    return has_table and len({_heading(line) for line in lines} - {None}) > 1


def read(puzzle_text: PuzzleText) -> ParsedPuzzle:
    blocks = _find_blocks(below_title(puzzle_text, lambda line: bool(_heading(line))))
    head, *target_lines = blocks["T"]
    size = checked_size(len(words_of(target_lines[0])) if target_lines else 0, head.number)
    targets, signs = (_table(blocks, name, size, size) for name in "TS")
    clues = {
        (row, column): targets[row][column] + ("" if sign in _NO_OPERATOR else sign)
        for (row, column), sign in zip(all_cells(size, size), chain(*signs), strict=True)
        if targets[row][column] != "0" or sign != "0"
    }
    shapes = enclosed_by([*_walls(blocks, "V", size), *_walls(blocks, "H", size)], size)
    cages = (clued_cage(cells, clues, target_lines, puzzle_text.rules) for cells in shapes)
    return ParsedPuzzle(checked_puzzle(size, cages, head.number, puzzle_text.rules))


def later_starts(text: str, sample: Sequence[Line]) -> Iterator[int]:
    return puzzle_starts(
        text, lambda line: _heading(line) in ("A", "T"), lambda line: _heading(line) == "H"
    )


def _heading(line: Line) -> str | None:
    word = line.text.strip(',;"').upper()
    return word if word in _HEADINGS else None


def _find_blocks(lines: Sequence[Line]) -> Blocks:
    blocks: Blocks = {}
    block: list[Line] = []
    for line in lines:
        if name := _heading(line):
            if name in blocks:
                raise PuzzleError(
                    tr("there are two blocks called {name}", name=name), line=line.number
                )
            block = blocks[name] = []
        block.append(line)
    for name in _HEADINGS[1:]:
        if name not in blocks:
            raise PuzzleError(tr("the block {name} is missing", name=name), line=lines[-1].number)
    return blocks


def _table(blocks: Blocks, name: str, rows: int, columns: int) -> list[list[str]]:
    table, needed = read_table(blocks[name][1:], columns), rows if columns else 0
    if len(table) != needed:
        cause = tr_count(
            "expected {count} row of block {name}, not {found}",
            "expected {count} rows of block {name}, not {found}",
            needed,
            name=name,
            found=len(table),
        )
        raise PuzzleError(cause, line=blocks[name][-1].number)
    return table


def _walls(blocks: Blocks, name: str, size: int) -> Iterator[bool]:
    for line, words in zip(blocks[name][1:], _table(blocks, name, size, size - 1), strict=True):
        for word in words:
            if word not in ("0", "1"):
                raise PuzzleError(
                    tr("a wall is 1 or 0, not {text}", text=quoted(word)), line=line.number
                )
            yield word == "1"
