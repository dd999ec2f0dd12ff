"""Cages whose cells are named like `B3`, in the two ways that people do it.

A1 begins with a bare size and, as in a spreadsheet, the letter is the column: `16 * A1 B1 B2`.
NekNek begins with `# SIZE`, and the letter is the row: `* 16 A1 A2 B2`.
"""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from kenken_tui.core.errors import PuzzleError
from kenken_tui.core.grid import Cell
from kenken_tui.core.kenken.formats.checks import WrittenCage, checked_puzzle
from kenken_tui.core.kenken.formats.clues import (
    is_size,
    read_clue,
    read_number,
    read_size,
    with_signs,
)
from kenken_tui.core.kenken.formats.parsing import (
    ParsedPuzzle,
    PuzzleText,
    below_title,
    puzzle_starts,
)
from kenken_tui.core.kenken.formats.rule_lines import StatedRules
from kenken_tui.core.kenken.puzzle import Cage
from kenken_tui.core.text import counted
from kenken_tui.core.text_lines import Line, quoted, shortened

_CAGE = r"((?:\D ?)?\d++(?: ?[^\d ])?)(?: (\d++))? ([A-Za-z]\d.*)"
_SEPARATORS = r'[\s,;"]+'  # The last three are added by spreadsheets.
_COMMENTED_SIZE = r"# ?(\d++(?: ?[xX×] ?\d++)?)(?: ?#.*)?"
_HEADER_LENGTH = 100_000


class _Dialect(NamedTuple):
    name: str
    example: str
    first_line: str
    given: str
    letter_is_row: bool

    def cell(self, letter: int, number: int) -> Cell:
        return (letter, number) if self.letter_is_row else (number, letter)

    def cell_name(self, cell: Cell) -> str:
        letter, number = self.cell(*cell)
        return f"{chr(ord('A') + letter)}{number + 1}"


_A1 = _Dialect("an A1", "7 + C1 D1", "6", "=", letter_is_row=False)
_NEKNEK = _Dialect("a NekNek", "+ 7 A3 A4", "# 6", "!", letter_is_row=True)


def recognises(line: Line) -> bool:
    # A cage with a mistyped target counts too: it must be reported, not passed over as a title.
    return bool(re.fullmatch(rf"{_CAGE}|\S (?:\S++ )?[A-Za-z]\d.*", _words(line.text)))


def read(puzzle_text: PuzzleText) -> ParsedPuzzle:
    lines = below_title(puzzle_text, recognises)
    dialect, size_line = _find_size(puzzle_text, lines)
    size = read_size(size_line.raw, size_line.number)
    cages = (_read_cage(line, dialect, puzzle_text.rules) for line in lines)
    return ParsedPuzzle(
        checked_puzzle(size, cages, size_line.number, puzzle_text.rules, name=dialect.cell_name)
    )


def later_starts(text: str, sample: Sequence[Line]) -> Iterator[int]:
    """NekNek's size is a comment, so there the first cell has to tell."""
    return puzzle_starts(text, lambda line: is_size(line) or _has_first_cell(line), recognises)


def _has_first_cell(line: Line) -> bool:
    return "A1" in _words(line.text).upper().split()


def _words(text: str) -> str:
    return re.sub(_SEPARATORS, " ", with_signs(text)).strip()


def _find_size(puzzle_text: PuzzleText, cages: Sequence[Line]) -> tuple[_Dialect, Line]:
    """Other numbers stand above the cages too, so the size is the one that best fits the cells."""
    cells = sum(len(re.findall(r" [A-Za-z]\d", _words(line.text))) for line in cages)
    above = puzzle_text.lines[: len(puzzle_text.lines) - len(cages)]
    sizes = [(_A1, line._replace(raw=_words(line.text))) for line in above if is_size(line)]
    if commented := _commented_size(puzzle_text.text, cages[0]):
        sizes.insert(0, (_NEKNEK, commented))
    if not sizes:
        raise PuzzleError(
            "the size is missing: begin with a line like '6' if a cell's letter is its column, "
            "or '# 6' if it is its row",
            line=cages[0].number,
        )

    def mismatch(size: tuple[_Dialect, Line]) -> tuple[int, bool]:
        dialect, line = size
        number = int(re.findall(r"\d{1,9}", line.raw)[0])
        return abs(number**2 - cells), not any(dialect.given in cage.text for cage in cages)

    return min(sizes, key=mismatch)


def _commented_size(text: str, first_cage: Line) -> Line | None:
    """The last comment above the cages that is only a number."""
    header = text[max(first_cage.end - _HEADER_LENGTH, 0) : first_cage.end].split("\n")
    for back, raw in enumerate(reversed(header)):
        if match := re.fullmatch(_COMMENTED_SIZE, _words(raw)):
            return Line(first_cage.number - back, match[1].replace(" ", ""), 0)
    return None


def _read_cage(line: Line, dialect: _Dialect, rules: StatedRules) -> WrittenCage:
    match = re.fullmatch(_CAGE, _words(line.text))
    if not match:
        raise PuzzleError(
            f"{quoted(line.text)} is not {dialect.name} cage: write one like {dialect.example}",
            line=line.number,
        )
    clue, count, words = match.groups()
    cells = tuple(_read_cell(word, line.number, dialect) for word in words.split())
    other = _A1 if dialect is _NEKNEK else _NEKNEK
    if other.given in clue:
        fault = f"{other.given} marks a given in {other.name} file, which begins like "
        fault += quoted(other.first_line)
    elif dialect.given in clue and len(cells) > 1:
        fault = f"{dialect.given} gives one cell its digit, not {len(cells)}"
    elif count and read_number(count, line.number) != len(cells):
        fault = f"the cage has {counted(len(cells), 'cell')}, but says {shortened(count)}"
    else:
        target, operator = read_clue(clue.replace(dialect.given, "+"), line.number, rules)
        return WrittenCage(Cage(target, operator, cells), line.number)
    raise PuzzleError(fault, line=line.number)


def _read_cell(word: str, line: int, dialect: _Dialect) -> Cell:
    if not re.fullmatch(r"[A-Za-z]\d+", word):
        raise PuzzleError(f"expected a cell like B2, not {quoted(word)}", line=line)
    return dialect.cell(ord(word[0].upper()) - ord("A"), read_number(word[1:], line) - 1)
