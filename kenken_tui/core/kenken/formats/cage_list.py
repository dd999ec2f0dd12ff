"""The text format: the size, any rule lines, then one cage a line, like `16* (1,1) (1,2) (2,2)`."""

import re
from collections.abc import Iterator, Sequence
from itertools import dropwhile

from kenken_tui.core.errors import PuzzleError
from kenken_tui.core.grid import cell_name
from kenken_tui.core.kenken.formats.checks import WrittenCage, checked_puzzle
from kenken_tui.core.kenken.formats.clues import (
    CLUE,
    is_size,
    read_clue,
    read_number,
    read_size,
    with_signs,
    write_clue,
)
from kenken_tui.core.kenken.formats.parsing import (
    ParsedPuzzle,
    PuzzleText,
    puzzle_starts,
    unknown_format,
)
from kenken_tui.core.kenken.formats.rule_lines import StatedRules, write_rules
from kenken_tui.core.kenken.puzzle import Cage, Puzzle
from kenken_tui.core.language import tr
from kenken_tui.core.text_lines import Line, is_title, quoted

_CELL = re.compile(r"\( ?(-?\d++) ?[,;] ?(-?\d++) ?\)[ ,;]*+")


def recognises(line: Line) -> bool:
    return is_size(line) or _is_cage(line)


def is_evidence(line: Line) -> bool:
    """Whether a clue comes before the brackets. Other layouts have cells in brackets too.

    A colon there may be just punctuation.
    """
    return bool(re.match(r"[^\d(\[{]{0,3}\d[^(\[{:]*+\(", with_signs(line.text)))


def is_well_formed(line: Line) -> bool:
    text = with_signs(line.text).replace('"', "")
    return bool(re.fullmatch(rf"{CLUE}[ ,;]*+(?:{_CELL.pattern})++", text))


def read(puzzle_text: PuzzleText) -> ParsedPuzzle:
    index = _find_size(puzzle_text.lines)
    size_line = puzzle_text.lines[index]
    size = read_size(size_line.text, size_line.number)
    lines = dropwhile(
        lambda it: is_title(it) and "(" not in it.text, puzzle_text.lines[index + 1 :]
    )
    written_cages = (_read_cage(line, puzzle_text.rules) for line in lines)
    return ParsedPuzzle(checked_puzzle(size, written_cages, size_line.number, puzzle_text.rules))


def write(puzzle: Puzzle) -> str:
    cages = (" ".join([write_clue(cage), *map(cell_name, cage.cells)]) for cage in puzzle.cages)
    return "\n".join([str(puzzle.size), *write_rules(puzzle.variant), *cages])


def later_starts(text: str, sample: Sequence[Line]) -> Iterator[int]:
    return puzzle_starts(text, is_size, _is_cage)


def _is_cage(line: Line) -> bool:
    """A title may hold something like a cell too, but it has a word before it."""
    clue, bracket, cells = line.text.partition("(")
    return bool(_CELL.match(bracket + cells)) and sum(map(str.isalpha, with_signs(clue))) < 3


def _find_size(lines: Sequence[Line]) -> int:
    """The index of the last size above the first cage. What stands above that is a title."""
    found = None
    for index, line in enumerate(lines):
        if _is_cage(line):
            break
        if is_size(line):
            found = index
    if found is not None:
        return found
    if sum("0" in cell for line in lines for cell in _CELL.findall(line.text)) > 1:
        raise unknown_format(lines[0])  # It counts from 0, so a size would not mend it.
    cause = tr(
        "the size is missing: expected a number such as 6, not {text}", text=quoted(lines[0].text)
    )
    raise PuzzleError(cause, line=lines[0].number)


def _read_cage(line: Line, rules: StatedRules) -> WrittenCage:
    text = line.text.replace('"', "")  # A spreadsheet quotes each cell, for its comma.
    position = text.find("(")
    if position < 0:
        raise PuzzleError(
            tr(
                "{text} is not a cage: write a clue and its cells, like 7+ (1,3) (1,4)",
                text=quoted(text),
            ),
            line=line.number,
        )
    target, operator = read_clue(text[:position].rstrip(" ,;"), line.number, rules)
    cells = []
    while position < len(text):
        match = _CELL.match(text, position)
        if not match:
            raise PuzzleError(
                tr("expected a cell as (row,column), not {text}", text=quoted(text[position:])),
                line=line.number,
            )
        row, column = (read_number(digits, line.number) - 1 for digits in match.groups())
        cells.append((row, column))
        position = match.end()
    return WrittenCage(Cage(target, operator, tuple(cells)), line.number)
