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
    CLUE,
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
    unknown_format,
)
from kenken_tui.core.kenken.formats.rule_lines import StatedRules
from kenken_tui.core.kenken.puzzle import Cage
from kenken_tui.core.language import tr, tr_count, translatable
from kenken_tui.core.text_lines import Line, quoted, shortened

_CAGE = r"((?:\D ?)?\d++(?: ?[^\d ])?)(?: (\d++))? ([A-Za-z]\d.*)"
_SEPARATORS = r'[\s,;"]+'  # The last three are added by spreadsheets.
_COMMENTED_SIZE = r"# ?(\d++(?: ?[xX×] ?\d++)?)(?: ?#.*)?"
_HEADER_LENGTH = 100_000


class _Dialect(NamedTuple):
    not_a_cage: str
    has_other_given: str
    given: str
    letter_is_row: bool

    def cell(self, letter: int, number: int) -> Cell:
        return (letter, number) if self.letter_is_row else (number, letter)

    def cell_name(self, cell: Cell) -> str:
        letter, number = self.cell(*cell)
        return f"{chr(ord('A') + letter)}{number + 1}"


_A1 = _Dialect(
    translatable("{text} is not an A1 cage: write one like 7 + C1 D1"),
    translatable("! marks a given in a NekNek file, which begins like '# 6'"),
    given="=",
    letter_is_row=False,
)
_NEKNEK = _Dialect(
    translatable("{text} is not a NekNek cage: write one like + 7 A3 A4"),
    translatable("= marks a given in an A1 file, which begins like '6'"),
    given="!",
    letter_is_row=True,
)


def recognises(line: Line) -> bool:
    # A cage with a mistyped target counts too: it must be reported, not passed over as a title.
    return bool(re.fullmatch(rf"{_CAGE}|\S (?:\S++ )?[A-Za-z]\d.*", _words(line.text)))


def is_well_formed(line: Line) -> bool:
    return bool(re.fullmatch(rf"{CLUE}(?: \d++)?(?: [A-Za-z]\d++)++", _words(line.text)))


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
        if sum(bool(re.search(r" [A-Za-z]0", _words(line.text))) for line in cages) > 1:
            raise unknown_format(cages[0])  # It counts from 0, so a size would not mend it.
        raise PuzzleError(
            tr(
                "the size is missing: begin with a line like '6' if a cell's letter is its column, "
                "or '# 6' if it is its row"
            ),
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
        raise PuzzleError(tr(dialect.not_a_cage, text=quoted(line.text)), line=line.number)
    clue, count, words = match.groups()
    cells = tuple(_read_cell(word, line.number, dialect) for word in words.split())
    other = _A1 if dialect is _NEKNEK else _NEKNEK
    if other.given in clue:
        fault = tr(dialect.has_other_given)
    elif dialect.given in clue and len(cells) > 1:
        fault = tr(
            "{sign} gives one cell its digit, not {count}", sign=dialect.given, count=len(cells)
        )
    elif count and read_number(count, line.number) != len(cells):
        fault = tr_count(
            "the cage has {count} cell, but says {said}",
            "the cage has {count} cells, but says {said}",
            len(cells),
            said=shortened(count),
        )
    else:
        target, operator = read_clue(clue.replace(dialect.given, "+"), line.number, rules)
        return WrittenCage(Cage(target, operator, cells), line.number)
    raise PuzzleError(fault, line=line.number)


def _read_cell(word: str, line: int, dialect: _Dialect) -> Cell:
    if not re.fullmatch(r"[A-Za-z]\d+", word):
        raise PuzzleError(tr("expected a cell like B2, not {text}", text=quoted(word)), line=line)
    return dialect.cell(ord(word[0].upper()) - ord("A"), read_number(word[1:], line) - 1)
