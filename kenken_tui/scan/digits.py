"""Read the digits that a player has written in a grid, and say which are in doubt.

Only the picture and the puzzle's set of digits count. Neither the solution nor the other cells do,
since the player's own mistake must be read as it stands.
"""

from dataclasses import replace

from kenken_tui.core.grid import Cell
from kenken_tui.core.kenken.variant import Variant
from kenken_tui.scan.clue_network import likeliest
from kenken_tui.scan.digit_network import ILLEGIBLE, DigitNetwork, Writing
from kenken_tui.scan.grid_reading import GridReading
from kenken_tui.scan.result import Scan, ScannedDigit

_MAY_BE_WRITTEN = 0.4
_IS_WRITTEN = 0.8
"""Between these probabilities of holding a digit, a cell is left empty and is in doubt."""

_LEGIBLE = 0.15
_CONFIDENT = 0.85
"""For the likeliest of the puzzle's digits: the probability to be taken, and to be in no doubt."""

_HAS_MARKS = 0.9


def with_digits(scan: Scan, reading: GridReading, network: DigitNetwork) -> Scan:
    """The scan, with the digits that are written in the grid that it was read from."""
    if not (reading.grid and scan.variant):
        return scan
    digits: list[ScannedDigit | None] = []
    has_marks = False
    for cell, writing in network.predict(reading.grid).items():
        if cell in reading.small_digits:
            digits.append(_small_digit(cell, likeliest(reading.texts[cell]), scan.variant))
        elif cell not in reading.large_clues:
            digits.append(digit_in(cell, writing, scan.variant))
            has_marks |= max(writing.marks, _large_marks(writing, scan.variant)) > _HAS_MARKS
    return replace(scan, digits=tuple(filter(None, digits)), has_marks=has_marks)


def digit_in(cell: Cell, writing: Writing, variant: Variant) -> ScannedDigit | None:
    """None if the cell is plainly empty, or has only marks."""
    written = 1 - writing.numbers[None] - _large_marks(writing, variant)
    if written < _MAY_BE_WRITTEN:
        return None
    known = {it: writing.numbers.get(it, 0) for it in variant.values if it != ILLEGIBLE}
    value = max(known, key=known.__getitem__, default=None)
    if value is None or written < _IS_WRITTEN or known[value] < _LEGIBLE:
        return ScannedDigit(cell, None, doubtful=True)
    return ScannedDigit(cell, value, doubtful=known[value] < _CONFIDENT)


def _small_digit(cell: Cell, text: str, variant: Variant) -> ScannedDigit:
    """It is always in doubt, since a number as small as a clue may be a mark."""
    values = {str(value): value for value in variant.values}
    return ScannedDigit(cell, values.get(text), doubtful=True)


def _large_marks(writing: Writing, variant: Variant) -> float:
    """Where each of the puzzle's digits is one figure, a number of two can only be marks."""
    if not set(variant.values) <= set(range(10)):
        return 0
    return sum(writing.numbers.get(number, 0) for number in range(10, 100))
