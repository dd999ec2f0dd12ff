"""Mathdoku: no size, and one cage a line, like `16x 1,2,6`, its cells numbered row by row."""

import re
from collections.abc import Iterator, Sequence

from kenken_tui.core.errors import PuzzleError
from kenken_tui.core.kenken.formats.checks import WrittenCage, checked_puzzle
from kenken_tui.core.kenken.formats.clues import (
    checked_size,
    is_size,
    read_clue,
    read_number,
    with_signs,
)
from kenken_tui.core.kenken.formats.parsing import (
    ParsedPuzzle,
    PuzzleText,
    below_title,
    best_fit,
    puzzle_starts,
    unknown_format,
)
from kenken_tui.core.kenken.formats.rule_lines import StatedRules
from kenken_tui.core.kenken.operators import Operator
from kenken_tui.core.kenken.puzzle import Cage
from kenken_tui.core.language import tr
from kenken_tui.core.text_lines import Line, quoted

_CAGE = r"(\D{0,2}\d++\D{1,4})(\d[\d ,;]*+)"


def recognises(line: Line) -> bool:
    # A list with commas and spaces alike could be `3+ 1,1 1,2`: a text cage without brackets.
    cells = r"\d++(?:(?: ?[,;] ?\d++){1,400}[,;]?|(?: \d++){1,400})?"
    cage = rf"(?:\D ?)?\d++(?: ?[^\d ,.] ?| ){cells}"
    return not is_size(line) and bool(re.fullmatch(cage, with_signs(line.text)))


def is_evidence(line: Line) -> bool:
    """Whether the line has an operator or a list of cells, unlike any other table of numbers."""
    return bool(re.search(r"[^\d ,;:]|^\d++ \d++,", line.text))


def read(puzzle_text: PuzzleText) -> ParsedPuzzle:
    lines = below_title(puzzle_text, _is_meant_as_cage)
    cages = [_read_cage(line, puzzle_text.rules) for line in lines]
    named = [number for _, numbers in cages for number in numbers]
    _, size = best_fit(named, lambda size: range(1, size**2 + 1))
    size = checked_size(size, lines[0].number)
    # A line that was pasted twice is one slip.
    once = [number for numbers in {tuple(numbers) for _, numbers in cages} for number in numbers]
    strays = len(once) - len(set(once).intersection(range(size**2 + 1)))
    if strays > 1 + len(once) // 10:
        raise unknown_format(lines[0])  # The numbers are not those of cells.
    written_cages = (
        WrittenCage(Cage(*clue, tuple(divmod(number - 1, size) for number in numbers)), line.number)
        for line, (clue, numbers) in zip(lines, cages, strict=True)
    )
    return ParsedPuzzle(
        checked_puzzle(
            size,
            written_cages,
            lines[-1].number,
            puzzle_text.rules,
            name=lambda cell: str(cell[0] * size + cell[1] + 1),
        )
    )


def later_starts(text: str, sample: Sequence[Line]) -> Iterator[int]:
    return puzzle_starts(text, lambda line: is_size(line) or _has_first_cell(line), recognises)


def _has_first_cell(line: Line) -> bool:
    return recognises(line) and "1" in re.findall(r"\d+", line.text)[1:]


def _is_meant_as_cage(line: Line) -> bool:
    """A mistyped first cage must be reported, not passed over as a title."""
    has_cells = re.search(r" \d++, ?\d", line.text)
    return recognises(line) or (bool(has_cells) and sum(map(str.isalpha, line.text)) < 3)


def _read_cage(line: Line, rules: StatedRules) -> tuple[tuple[int, Operator], list[int]]:
    match = re.fullmatch(_CAGE, with_signs(line.text))
    if not match:
        raise PuzzleError(
            tr(
                "{text} is not a Mathdoku cage: write a clue and its cells, like 7+ 3,4",
                text=quoted(line.text),
            ),
            line=line.number,
        )
    numbers = [read_number(digits, line.number) for digits in re.findall(r"\d+", match[2])]
    return read_clue(match[1], line.number, rules), numbers
