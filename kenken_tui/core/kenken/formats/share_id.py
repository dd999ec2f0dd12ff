"""The ID to share: `kk1-SIZE-` and then letters and digits that hold the whole puzzle.

The puzzle is packed into one number, from the low end: a bit for each inner edge, 1 for a wall;
then for each cage in reading order its operator in base 5 (left out for one cell) and its target,
four bits at a time, each group with a fifth bit that says that more follow. The number is written
in base 62, low digit first, and four more characters check all that stands before them.

IDs are kept by players, so version 1 never changes. A new layout needs a new version number.
"""

import re
import zlib
from collections.abc import Iterator

from kenken_tui.core.errors import PuzzleError
from kenken_tui.core.kenken.formats.checks import WrittenCage, checked_puzzle
from kenken_tui.core.kenken.formats.clues import read_size
from kenken_tui.core.kenken.formats.parsing import ParsedPuzzle, PuzzleText, only_line, unquoted
from kenken_tui.core.kenken.formats.walls import (
    enclosed_by,
    in_reading_order,
    inner_edges,
    walls_of,
)
from kenken_tui.core.kenken.operators import Operator
from kenken_tui.core.kenken.puzzle import Cage, Puzzle
from kenken_tui.core.text_lines import Line, shortened

_VERSION = "1"
_ALPHABET = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"
_OPERATORS = "+-*/?"
_GROUP = 16
_CHECK_LENGTH = 4
_LONGEST = 2000  # The ID of a 20x20 is always shorter.
_ID = r"kk([0-9]++)-([0-9]++)(?:-([0-9A-Za-z]*+))?"


def recognises(line: Line) -> bool:
    return bool(re.fullmatch(_ID, _bare_id(line)))


def read(puzzle_text: PuzzleText) -> ParsedPuzzle:
    line = only_line(puzzle_text, recognises)
    text = _bare_id(line)
    version, size_text, body = (*text.removeprefix("kk").split("-"), "")[:3]
    if version != _VERSION:
        raise PuzzleError(
            f"the ID is of version {shortened(version)}, which needs a newer kenken-tui",
            line=line.number,
        )
    size = read_size(size_text, line.number)
    if len(text) > _LONGEST or text != _with_check(text[:-_CHECK_LENGTH]):
        raise PuzzleError("the ID is cut short or mistyped: copy it again", line=line.number)
    cages = _unpack(_from_letters(body[:-_CHECK_LENGTH]), size)
    return ParsedPuzzle(
        checked_puzzle(size, (WrittenCage(cage, line.number) for cage in cages), line.number)
    )


def write(puzzle: Puzzle) -> str:
    number = 0
    for value, base in reversed(list(_fields(puzzle))):
        number = number * base + value
    return _with_check(f"kk{_VERSION}-{puzzle.size}-{_to_letters(number)}")


def _bare_id(line: Line) -> str:
    return unquoted(line.raw.partition("#")[0])


def _fields(puzzle: Puzzle) -> Iterator[tuple[int, int]]:
    """Each value to pack, with the number of values that it could have had."""
    yield from ((wall, 2) for wall in walls_of(puzzle))
    for cage in in_reading_order(puzzle):
        if len(cage.cells) > 1:
            yield _OPERATORS.index(cage.operator), len(_OPERATORS)
        rest, more = cage.target, True
        while more:
            rest, group = divmod(rest, _GROUP)
            more = rest > 0
            yield from ((group, _GROUP), (more, 2))


def _unpack(number: int, size: int) -> Iterator[Cage]:
    def take(base: int) -> int:
        nonlocal number
        number, value = divmod(number, base)
        return value

    for cells in enclosed_by([bool(take(2)) for _ in inner_edges(size)], size):
        operator = Operator(_OPERATORS[take(len(_OPERATORS))]) if len(cells) > 1 else Operator.ADD
        target, scale = take(_GROUP), _GROUP
        while take(2):
            target += take(_GROUP) * scale
            scale *= _GROUP
        yield Cage(target, operator, cells)


def _with_check(text: str) -> str:
    letters = _to_letters(zlib.crc32(text.encode()))
    return text + letters.ljust(_CHECK_LENGTH, "0")[:_CHECK_LENGTH]


def _to_letters(number: int) -> str:
    letters = []
    while number:
        number, digit = divmod(number, len(_ALPHABET))
        letters.append(_ALPHABET[digit])
    return "".join(letters)


def _from_letters(letters: str) -> int:
    number = 0
    for letter in reversed(letters):
        number = number * len(_ALPHABET) + _ALPHABET.index(letter)
    return number
