"""Our own SVG drawings, each of which has the puzzle's ID in it."""

import re
from collections.abc import Iterator, Sequence

from kenken_tui.core.errors import PuzzleError
from kenken_tui.core.kenken.formats.parsing import (
    ParsedPuzzle,
    PuzzleText,
    Reader,
    puzzle_starts,
    read_inside,
    unknown_format,
)
from kenken_tui.core.language import tr
from kenken_tui.core.text_lines import Line


def is_certain(lines: Sequence[Line]) -> bool:
    return any(map(_begins_svg, lines))


def read(puzzle_text: PuzzleText, read_any: Reader) -> ParsedPuzzle:
    if later := [line for line in puzzle_text.lines if line.raw.startswith("<svg")][1:]:
        raise PuzzleError(tr("a second drawing follows the first"), line=later[0].number)
    if match := re.search(r"\bkk\d++-\d++-\w++", puzzle_text.text):
        return read_inside(read_any, match[0], puzzle_text)
    raise unknown_format(puzzle_text.lines[0])


def later_starts(text: str, sample: Sequence[Line]) -> Iterator[int]:
    return puzzle_starts(text, _begins_svg, lambda line: "</svg>" in line.raw)


def _begins_svg(line: Line) -> bool:
    return line.raw.startswith(("<svg", "<?xml"))
