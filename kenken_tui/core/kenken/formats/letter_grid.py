"""The letter grid: the cage letter of every cell, with a legend of clues above or below.

The legend is `a=16* b=7+`, or has a line for each clue: `a: 16*`, `a 16*` or just `16*`.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import chain, filterfalse, islice

from kenken_tui.core.errors import PuzzleError
from kenken_tui.core.grid import Cell, Grid, all_cells
from kenken_tui.core.kenken.formats.checks import WrittenCage, checked_puzzle
from kenken_tui.core.kenken.formats.clues import CLUE, is_size, read_clue, with_signs, write_clue
from kenken_tui.core.kenken.formats.drawing import (
    GIVEN,
    DrawnRow,
    cells_by_letter,
    digits_in,
    is_row,
    read_rows,
)
from kenken_tui.core.kenken.formats.parsing import (
    ParsedPuzzle,
    PuzzleText,
    puzzle_starts,
    unknown_format,
)
from kenken_tui.core.kenken.formats.rule_lines import StatedRules, is_rule, write_rules
from kenken_tui.core.kenken.operators import Operator
from kenken_tui.core.kenken.position import Move, Position
from kenken_tui.core.kenken.puzzle import Cage, Puzzle, cage_letter
from kenken_tui.core.language import tr, tr_count
from kenken_tui.core.text_lines import Line, is_title, lines_of, quoted

_LINE_MODE_MESSAGES = (">", "***", "Notice:", "Error:", "Reason:", "Value cleared")
_PACKED = r"(?=.*[A-Za-z])[A-Za-z0-9]{2,20}"
_NOT_A_WORD = r"(?i)([a-z])\1\1|^(?=...)a+b*c*d*e*f*g*h*i*$"
_NUMBERED_TITLE = r"[A-Za-z]{2} \d+"
"""Such as `No 7`, which further down would be the clue of a cage."""
_LOOKAHEAD = 1000

_LETTER = r"(?<![^ ,;])([A-Za-z]{1,2}) ?[=:]"
_CLUE = r"(?:[^\w ,;=:] ?|[xX] ?)?\d++(?: ?[^\w ,;]| ?[xX])?"
_SPACED = rf"([A-Za-z]{{1,2}})[ ,;]({_CLUE})[,;]*"

Legend = dict[str, tuple[tuple[int, Operator], int]]
"""The clue of each letter, and its line."""


def recognises(line: Line) -> bool:
    return is_legend(line) or _is_letters(line) or (is_bare_clue(line) and not is_size(line))


def is_evidence(line: Line) -> bool:
    """Whether the line is more than a word or a sum, as a list of those is no letter grid."""
    return is_legend(line) or is_row(line) or bool(re.search(_NOT_A_WORD, line.text))


def is_well_formed(line: Line) -> bool:
    if not re.match(_LETTER, line.text):
        return recognises(line)
    clues = re.split(_LETTER, with_signs(line.text))[2::2]
    return 2 * sum(bool(re.fullmatch(CLUE, clue.strip(" ,;"))) for clue in clues) >= len(clues)


def read(puzzle_text: PuzzleText) -> ParsedPuzzle:
    lines = [
        line
        for line in _without_title(puzzle_text.lines)
        if not line.raw.startswith(_LINE_MODE_MESSAGES)
    ]
    if not lines:
        raise unknown_format(puzzle_text.lines[0])
    rules = puzzle_text.rules
    legend = read_legend([line for line in lines if is_legend(line)], rules)
    if legend:
        packed = all(len(letter) == 1 for letter in legend)
        rows = read_rows([line for line in lines if not is_legend(line)], packed=packed)
    else:
        legend, rows = _with_bare_clues(lines, rules)
    size = len(rows)
    digits = digits_in(rows, rules.variant(size, rows[0].line))
    cages = _written_cages(legend, _in_legend_case(legend, rows))
    puzzle = checked_puzzle(size, cages, rows[0].line, rules)
    move = Move(
        tuple(
            ((row, column), digits[row][column])
            for row, column in all_cells(size, size)
            if digits[row][column] and rows[row].letters[column] != GIVEN
        )
    )
    return ParsedPuzzle(puzzle, (move,), played=1) if move else ParsedPuzzle(puzzle)


def write(puzzle: Puzzle, digits: Grid[int] = ()) -> str:
    """Each of the `digits` stands before its cell's letter, as in `3a`."""
    values = {
        cell: str(puzzle.variant.value(digit)) for cell, digit in Position.of(digits).filled.items()
    }
    before = max(map(len, values.values()), default=0)
    after = len(cage_letter(len(puzzle.cages) - 1))

    def written(cell: Cell) -> str:
        return f"{values.get(cell, '').rjust(before)}{cage_letter(puzzle.cage_index(cell)):{after}}"

    span = range(puzzle.size)
    rows = (" ".join(written((row, column)) for column in span) for row in span)
    return "\n".join([write_legend(puzzle), *map(str.rstrip, rows)])


def later_starts(text: str, sample: Sequence[Line]) -> Iterator[int]:
    """Each puzzle is taken to be laid out as the first is."""
    lines = _without_title(sample)
    if is_legend(lines[0]):
        return puzzle_starts(text, lambda line: is_legend(line) or is_size(line), _is_cells)
    has_sizes = any(map(is_size, sample[: len(sample) - len(lines)]))

    def is_head(line: Line) -> bool:
        if has_sizes and is_size(line):  # It could as well be the clue of a given.
            below = filterfalse(is_rule, lines_of(text[line.end : line.end + _LOOKAHEAD]))
            return any(map(_is_letters, islice(below, 1)))
        return _is_letters(line)

    return puzzle_starts(
        text, is_head, lambda line: is_legend(line) or (is_bare_clue(line) and not is_head(line))
    )


def _is_letters(line: Line) -> bool:
    if is_legend(line) or is_bare_clue(line) or is_size(line):
        return False
    is_packed = re.fullmatch(_PACKED, line.text) and not is_title(line)
    return bool(is_packed) or is_row(line)


def _is_cells(line: Line) -> bool:
    return _is_letters(line) or (len(line.text) == 1 and line.text.isalpha())


def _without_title(lines: Sequence[Line]) -> Sequence[Line]:
    """The lines below any title. One word is a row only if the next line is as long."""
    for index, (line, after) in enumerate(zip(lines, chain(lines[1:], lines[-1:]), strict=True)):
        is_even = abs(len(line.text) - len(after.text.replace(" ", ""))) < 2
        is_even &= not (is_legend(after) or is_size(after))
        if re.fullmatch(_NUMBERED_TITLE, line.text):
            continue
        if is_legend(line) or (_is_letters(line) and (is_row(line) or is_even)):
            return lines[index:]
    return lines


def _with_bare_clues(lines: Sequence[Line], rules: StatedRules) -> tuple[Legend, list[DrawnRow]]:
    first = next((index for index, line in enumerate(lines) if is_bare_clue(line)), 0)
    if not first:
        try:
            read_rows(lines, packed=lines[0].text.isalnum())
        except PuzzleError:
            raise unknown_format(lines[0]) from None  # A legend would not mend it.
        raise PuzzleError(
            tr(
                "the legend, like a=16* b=7+, is missing "
                "(to go on from an out-file, use: kenken -i PUZZLE --resume)"
            ),
            line=lines[0].number,
        )
    rows = read_rows(lines[:first], packed=True)
    letters = [letter for letter in cells_by_letter(rows) if letter != GIVEN]
    return legend_from_bare_clues(letters, lines[first:], rules), rows


def _in_legend_case(legend: Legend, rows: Sequence[DrawnRow]) -> list[DrawnRow]:
    """The rows in the legend's spelling. Case counts only where it has both `a` and `A`."""
    spelling = {letter.lower(): letter for letter in (*legend, GIVEN)}

    def respell(letter: str, line: int) -> str:
        if letter.lower() not in spelling:
            raise PuzzleError(
                tr("cage {letter} has no clue in the legend", letter=quoted(letter)), line=line
            )
        return letter if letter in legend else spelling[letter.lower()]

    return [
        row._replace(letters=tuple(respell(letter, row.line) for letter in row.letters))
        for row in rows
    ]


def _written_cages(legend: Legend, rows: Sequence[DrawnRow]) -> Iterator[WrittenCage]:
    """The cages in alphabetical order, so that each keeps its letter in the game; then givens."""
    cells = cells_by_letter(rows)
    for letter in sorted(legend, key=lambda letter: (len(letter), letter.swapcase())):
        clue, line = legend[letter]
        if letter not in cells:
            raise PuzzleError(
                tr("cage {letter} has a clue but no cell in the grid", letter=letter), line=line
            )
        yield WrittenCage(Cage(*clue, tuple(cells[letter])), line)
    for row, column in cells.get(GIVEN, ()):
        given = Cage(rows[row].numbers[column] or 0, Operator.ADD, ((row, column),))
        yield WrittenCage(given, rows[row].line)


def is_legend(line: Line) -> bool:
    return bool(re.match(_LETTER, line.text) or re.fullmatch(_SPACED, with_signs(line.text)))


def is_bare_clue(line: Line) -> bool:
    return bool(re.fullmatch(_CLUE, with_signs(line.text).rstrip(",;")))


def read_legend(lines: Sequence[Line], rules: StatedRules) -> Legend:
    legend: Legend = {}
    for line in lines:
        spaced = re.fullmatch(_SPACED, with_signs(line.text))
        parts = spaced.groups() if spaced else re.split(_LETTER, line.text)[1:]
        for letter, clue in zip(parts[::2], parts[1::2], strict=True):
            if letter in legend:
                raise PuzzleError(
                    tr("cage {letter} has two clues in the legend", letter=letter), line=line.number
                )
            legend[letter] = read_clue(clue.strip(" ,;"), line.number, rules), line.number
    return legend


def legend_from_bare_clues(
    letters: Sequence[str], lines: Sequence[Line], rules: StatedRules
) -> Legend:
    """Give clues that have no letters to the grid's letters, in alphabetical order.

    If the grid has both cases, that of its first letter comes first.
    """
    clues = [(read_clue(line.text.rstrip(",;"), line.number, rules), line.number) for line in lines]
    if len(clues) != len(letters):
        raise PuzzleError(
            tr_count(
                "the grid has {count} cage, so it needs {count} clue, not {found}",
                "the grid has {count} cages, so it needs {count} clues, not {found}",
                len(letters),
                found=len(clues),
            ),
            line=lines[-1].number,
        )
    upper_first = letters[0].isupper()
    ordered = sorted(letters, key=lambda each: (len(each), each.isupper() != upper_first, each))
    return dict(zip(ordered, clues, strict=True))


def write_legend(puzzle: Puzzle) -> str:
    """The clues on one line, below any rule lines."""
    clues = (f"{cage_letter(index)}={write_clue(cage)}" for index, cage in enumerate(puzzle.cages))
    return "\n".join([*write_rules(puzzle.variant), " ".join(clues)])
