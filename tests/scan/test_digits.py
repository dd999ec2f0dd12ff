"""The digits that a player has written in a picture's cells."""

from itertools import cycle

import pytest

from kenken_tui.core.kenken.variant import Variant, classic
from kenken_tui.scan import read_picture
from kenken_tui.scan.digit_network import ILLEGIBLE, NUMBERS, Writing
from kenken_tui.scan.digits import digit_in
from kenken_tui.scan.result import ScannedDigit
from tests.scan.drawings import STYLES, drawn, file_of, side_by_side
from tests.written_puzzles import KK4X4

# The 2s clash, and the 3 is wrong. Several digits in a cell are marks.
WRITTEN = {(0, 0): [2], (0, 1): [2], (1, 2): [3], (2, 1): [1, 3], (3, 0): [4], (3, 3): [1]}
DIGITS = {cell: each[0] for cell, each in WRITTEN.items() if len(each) == 1}


@pytest.mark.parametrize("style", ["dark", "newspaper"])
def test_digits_are_read_as_they_stand_and_marks_are_only_noticed(style):
    picture = drawn(KK4X4, STYLES[style], cell=60, written=WRITTEN)
    (scan,) = read_picture(file_of(picture.rotate(180) if style == "newspaper" else picture))
    assert {each.cell: each.value for each in scan.digits} == DIGITS
    assert scan.has_marks


def test_marks_where_a_clue_would_stand_are_neither_clues_nor_digits():
    corners = {cage.cells[0] for cage in KK4X4.cages}
    others = [cell for cage in KK4X4.cages for cell in cage.cells if cell not in corners]
    picture = drawn(
        KK4X4,
        STYLES["app"],
        cell=60,
        written={},
        corner_marks=dict(zip(others, cycle(["4", "2 3", "3"]))),
    )
    (scan,) = read_picture(file_of(picture))
    assert ({*scan.puzzle.cages}, scan.digits) == ({*KK4X4.cages}, ())


def test_an_empty_grid_takes_no_digits_from_its_answer():
    grids = [drawn(KK4X4, STYLES["app"], cell=50, written=each) for each in (WRITTEN, {})]
    (scan,) = read_picture(file_of(side_by_side(grids)))
    assert (scan.digits, scan.has_marks, scan.digit_warnings) == ((), False, [])


def test_a_number_of_two_figures_is_taken_where_the_puzzle_has_them():
    variant = Variant((0, 7, 12, 99))
    writing = Writing(dict.fromkeys(NUMBERS, 0) | {12: 1}, 0)
    assert digit_in((0, 0), writing, variant) == ScannedDigit((0, 0), 12)


@pytest.mark.parametrize(
    ("seen", "value", "doubtful"),
    [
        ({3: 0.97, 5: 0.03}, 3, False),
        ({3: 0.6, 5: 0.4}, 3, True),
        ({7: 0.8, 1: 0.2}, 1, True),
        ({7: 1}, None, True),
        ({ILLEGIBLE: 1}, None, True),
        ({3: 0.6, None: 0.4}, None, True),
    ],
)
def test_what_is_unclear_or_no_digit_of_the_puzzle_is_doubtful(seen, value, doubtful):
    writing = Writing(dict.fromkeys(NUMBERS, 0) | seen, 0)
    assert digit_in((0, 0), writing, classic(6)) == ScannedDigit((0, 0), value, doubtful)


@pytest.mark.parametrize("seen", [None, 12])
def test_a_bare_cell_has_no_digit_and_nor_has_one_with_two_large_marks(seen):
    assert not digit_in((0, 0), Writing(dict.fromkeys(NUMBERS, 0) | {seen: 1}, 0), classic(6))
