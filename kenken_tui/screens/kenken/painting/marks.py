"""Fitting a cell's marks into its room.

The forms, from the roomiest: each mark in a place of its own; a list, `₁₂₄`; a list with runs,
`₁₋₆₈`; the few that are missing, `no ₅₇`; and as many as fit, `₁₂₄₅…`. Numbers of several numerals
are parted by spaces or, to save those, are low and high in turn: `₂³₁₁`.
"""

from functools import lru_cache
from itertools import groupby, takewhile
from typing import NamedTuple

from kenken_tui.core.kenken.position import NO_MARKS, Marks
from kenken_tui.core.kenken.variant import Variant
from kenken_tui.core.language import tr

_LOW = str.maketrans("0123456789-", "₀₁₂₃₄₅₆₇₈₉₋")
_HIGH = str.maketrans("0123456789-", "⁰¹²³⁴⁵⁶⁷⁸⁹⁻")
_SHORTEST_RUN = 4
_MOST_STRUCK = 4
"""The narrowest cell has room for these beside its sign."""


class Piece(NamedTuple):
    """Some text on a line of marks, and the marks that it stands for."""

    text: str
    digits: Marks = NO_MARKS


Line = list[Piece]


def value_width(variant: Variant) -> int:
    """The columns that the widest digit takes."""
    return max(len(str(variant.values[0])), len(str(variant.values[-1])))


def is_told_by_what_stays(marks: Marks, ruled_out: Marks) -> bool:
    """Whether "only 3 or 6" is plainer than the list of marks that go. Hints choose alike."""
    kept = marks - ruled_out
    return bool(kept) and (len(kept) <= len(ruled_out) - 2 or len(ruled_out) > _MOST_STRUCK)


@lru_cache(512)
def in_places(
    marks: Marks, variant: Variant, width: int, height: int, *, are_small: bool
) -> list[Line] | None:
    """Each mark in its own place, well clear of the sides. None if the room is too small."""
    rows, widest = min(height, -(-variant.size // 3)), value_width(variant)
    per_row = -(-variant.size // rows)
    gap = 2 if per_row * (widest + 2) + 2 <= width else 1
    if per_row * (widest + gap) - gap > width - 4:
        return None
    lines: list[Line] = [[] for _ in range(rows)]
    for digit in range(1, rows * per_row + 1):
        line = lines[(digit - 1) // per_row]
        text = str(variant.value(digit)) if digit in marks else ""
        text = text.translate(_LOW) if are_small else text.replace("-", "−")
        line += Piece(" " * (gap * bool(line) + widest - len(text))), Piece(text, marks & {digit})
    return lines


@lru_cache(512)
def listed(
    marks: Marks, needed: Marks, variant: Variant, width: int, height: int
) -> list[Line] | None:
    """All the marks, or None if they do not fit. Those `needed` are never hidden in a run."""
    forms = [[[digit] for digit in sorted(marks)], _runs(marks, needed)]
    # The sides of the cell stay clear if they can, to part its marks from the next cell's.
    tries = [(_packed(it, variant), "", width - spare) for spare in (1, 0) for it in forms]
    if value_width(variant) > 1:
        tries[:0] = [([_piece(it, variant) for it in form], " ", width - 2) for form in forms]
    return next(filter(None, (_wrapped(*each, height) for each in tries)), None)


def missing(marks: Marks, variant: Variant, width: int) -> list[Line] | None:
    """`no` and the digits that are not marked, or None if those do not fit.

    It is a word because a sign is overlooked, and the digits are then taken for the marks.
    """
    absent = [[digit] for digit in range(1, variant.size + 1) if digit not in marks]
    digits = "".join(piece.text for piece in _packed(absent, variant))
    words = tr("no {digits}", digits=digits)
    fitting = [text for text in (words, words.replace(" ", "")) if len(text) <= width]
    return [[Piece(fitting[0])]] if fitting and 0 < len(absent) < len(marks) else None


@lru_cache(512)
def cut_short(marks: Marks, needed: Marks, variant: Variant, width: int, height: int) -> list[Line]:
    """As many as fit before a `…`, and first of all those `needed`."""
    kept = sorted(marks, key=lambda digit: (digit not in needed, digit))
    while True:
        pieces = [*_packed(_runs(frozenset(kept), needed), variant), Piece("…")]
        if lines := _wrapped(pieces, "", width, height):
            return lines
        kept.pop()


def _runs(marks: Marks, needed: Marks) -> list[list[int]]:
    """The marks in groups, each one mark or a run of them."""
    groups = [[digit] for digit in marks & needed]
    for _, pairs in groupby(enumerate(sorted(marks - needed)), lambda pair: pair[1] - pair[0]):
        run = [digit for _, digit in pairs]
        groups += [run] if len(run) >= _SHORTEST_RUN else [[digit] for digit in run]
    return sorted(groups)


def _piece(group: list[int], variant: Variant, *, is_high: bool = False) -> Piece:
    through = "~" if variant.values[0] < 0 else "-"
    text = through.join(map(str, variant.values_of(sorted({group[0], group[-1]}))))
    return Piece(text.translate(_HIGH if is_high else _LOW), frozenset(group))


def _packed(groups: list[list[int]], variant: Variant) -> list[Piece]:
    """Without spaces, so low and high in turn wherever two could be read as one number."""
    widest, pieces = value_width(variant), [_piece(group, variant) for group in groups]
    if widest == 1:
        return pieces
    numerals = len([*takewhile(lambda piece: len(piece.text) == 1, pieces)])
    low = numerals if numerals > widest else 1
    rest = enumerate(groups[low:])
    return pieces[:low] + [_piece(it, variant, is_high=not place % 2) for place, it in rest]


def _wrapped(pieces: list[Piece], space: str, width: int, height: int) -> list[Line] | None:
    """The pieces on as few lines as hold them, or None if that is too many."""
    lines: list[Line] = []
    left = 0
    for piece in pieces:
        if len(space + piece.text) <= left:
            lines[-1] += Piece(space), piece
            left -= len(space + piece.text)
        else:
            lines.append([piece])
            left = width - len(piece.text)
        if left < 0:
            return None
    return lines if len(lines) <= height else None
