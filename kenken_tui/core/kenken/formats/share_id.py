"""The ID to share: `kk1-SIZE-` or `kk2-SIZE-`, then letters and digits that hold the whole puzzle.

The puzzle is packed into one number, which is written in base 62, low digit first. Four more
characters check all that stands before them. A number of no fixed range is packed four bits at a
time, each group with a fifth bit that says that more follow.

Version 1 is for a classic puzzle with the usual operators. It holds, from the low end, a bit for
each inner edge, 1 for a wall; then for each cage in reading order its operator in base 5 (left out
for one cell) and its target.

Version 2 is for any other puzzle. It begins with the rules: a bit for digits from 1 to the size, or
else the step up to each digit from the one before, or from 0; the rows of a box, or 0; and a bit
for repeats. Then each operator in use, after a bit that says that there is another. It is packed as
the bytes of its sign, so that adding an operator changes no ID. The rest is as in version 1, with
an operator given by its place in that list. Steps and targets have a bit for a minus before them.

Players keep IDs, so neither version ever changes. A new layout needs a new version number.
"""

import re
import zlib
from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise

from kenken_tui.core.errors import GameError, PuzzleError
from kenken_tui.core.kenken.formats.checks import WrittenCage, checked_puzzle
from kenken_tui.core.kenken.formats.clues import MAX_DIGITS, read_size
from kenken_tui.core.kenken.formats.parsing import ParsedPuzzle, PuzzleText, only_line, unquoted
from kenken_tui.core.kenken.formats.walls import (
    enclosed_by,
    in_reading_order,
    inner_edges,
    walls_of,
)
from kenken_tui.core.kenken.operators import Operator
from kenken_tui.core.kenken.puzzle import Cage, Puzzle
from kenken_tui.core.kenken.variant import Variant, classic
from kenken_tui.core.language import tr, translatable
from kenken_tui.core.text_lines import Line, shortened

_ALPHABET = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"
_VERSION_1_SIGNS = ("+", "-", "*", "/", "?")
_GROUP = 16
_CHECK_LENGTH = 4
_LONGEST = 10_000  # Only dozens of vast powers would take an ID beyond this.
_TOO_LARGE = 10**MAX_DIGITS
_MISTYPED = translatable("the ID is cut short or mistyped: copy it again")
_ID = r"kk([0-9]++)-([0-9]++)(?:-([0-9A-Za-z]*+))?"

_Fields = Iterator[tuple[int, int]]
"""Each value to pack, with the number of values that it could have had."""


def recognises(line: Line) -> bool:
    return bool(re.fullmatch(_ID, _bare_id(line)))


def read(puzzle_text: PuzzleText) -> ParsedPuzzle:
    line = only_line(puzzle_text, recognises)
    text = _bare_id(line)
    version, size_text, body = (*text.removeprefix("kk").split("-"), "")[:3]
    try:
        if version not in ("1", "2"):
            raise GameError(
                tr(
                    "the ID is of version {version}, which needs a newer kenken-tui",
                    version=shortened(version),
                )
            )
        size = read_size(size_text, line.number)
        if len(text) > _LONGEST or text != _with_check(text[:-_CHECK_LENGTH]):
            raise GameError(tr(_MISTYPED))
        packed = _Unpacker(_from_letters(body[:-_CHECK_LENGTH]))
        variant = packed.variant(size) if version == "2" else classic(size)
        signs = packed.signs() if version == "2" else _VERSION_1_SIGNS
        cages = list(packed.cages(size, signs, signed=version == "2"))
    except PuzzleError:
        raise
    except GameError as error:
        raise PuzzleError(str(error), line=line.number) from None
    rules = puzzle_text.rules.with_variant(variant, line.number)
    written_cages = (WrittenCage(cage, line.number) for cage in cages)
    return ParsedPuzzle(checked_puzzle(size, written_cages, line.number, rules))


def write(puzzle: Puzzle) -> str:
    signs = sorted({cage.operator.value for cage in puzzle.cages if len(cage.cells) > 1})
    is_unsigned = all(cage.target >= 0 for cage in puzzle.cages)
    if puzzle.variant.is_classic and is_unsigned and set(signs) <= set(_VERSION_1_SIGNS):
        version, fields = 1, [*_cage_fields(puzzle, _VERSION_1_SIGNS, signed=False)]
    else:
        version, fields = 2, [*_variant_fields(puzzle.variant), *_sign_fields(signs)]
        fields += _cage_fields(puzzle, signs, signed=True)
    number = 0
    for value, base in reversed(fields):
        number = number * base + value
    return _with_check(f"kk{version}-{puzzle.size}-{_to_letters(number)}")


def _bare_id(line: Line) -> str:
    """With hyphens for the dashes that a word processor or a phone makes of them."""
    return re.sub("[‐‑‒–—−－]", "-", unquoted(line.raw.partition("#")[0]))


def _variant_fields(variant: Variant) -> _Fields:
    yield variant.has_usual_values, 2
    if not variant.has_usual_values:
        for before, value in pairwise((0, *variant.values)):
            yield from _number_fields(value - before, signed=True)
    yield from _number_fields(variant.box[0] if variant.box else 0)
    yield variant.repeats, 2


def _sign_fields(signs: Sequence[str]) -> _Fields:
    for sign in signs:
        yield True, 2
        yield from _number_fields(int.from_bytes(sign.encode()))
    yield False, 2


def _cage_fields(puzzle: Puzzle, signs: Sequence[str], *, signed: bool) -> _Fields:
    yield from ((wall, 2) for wall in walls_of(puzzle))
    for cage in in_reading_order(puzzle):
        if len(cage.cells) > 1:
            yield signs.index(cage.operator), len(signs)
        yield from _number_fields(cage.target, signed=signed)


def _number_fields(number: int, *, signed: bool = False) -> _Fields:
    if signed:
        yield number < 0, 2
    rest, more = abs(number), True
    while more:
        rest, group = divmod(rest, _GROUP)
        more = rest > 0
        yield from ((group, _GROUP), (more, 2))


class _Unpacker:
    """Takes the fields out of an ID's number, in the order in which they were packed."""

    def __init__(self, number: int) -> None:
        self._rest = number

    def variant(self, size: int) -> Variant:
        values = classic(size).values
        if not self._field(2):
            values = tuple(accumulate(self._number(signed=True) for _ in values))
        rows = self._number()
        return Variant(values, (rows, size // rows) if rows else None, bool(self._field(2)))

    def signs(self) -> list[str]:
        known = {int.from_bytes(operator.encode()): operator.value for operator in Operator}
        signs = []
        while self._field(2):
            if (code := self._number()) not in known:
                raise GameError(tr("the ID has an operator that needs a newer kenken-tui"))
            signs.append(known[code])
        return signs

    def cages(self, size: int, signs: Sequence[str], *, signed: bool) -> Iterator[Cage]:
        for cells in enclosed_by([bool(self._field(2)) for _ in inner_edges(size)], size):
            sign = signs[self._field(len(signs))] if len(cells) > 1 else Operator.ADD
            yield Cage(self._number(signed=signed), Operator(sign), cells)

    def _number(self, *, signed: bool = False) -> int:
        is_negative = signed and self._field(2)
        number, scale = self._field(_GROUP), _GROUP
        while self._field(2):
            number += self._field(_GROUP) * scale
            scale *= _GROUP
        if number >= _TOO_LARGE:
            raise GameError(tr(_MISTYPED))
        return -number if is_negative else number

    def _field(self, base: int) -> int:
        if not base:
            raise GameError(tr(_MISTYPED))
        self._rest, value = divmod(self._rest, base)
        return value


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
