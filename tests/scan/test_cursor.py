"""An app's cursor is found by its look, and what it covers is worked out from the clues."""

from dataclasses import replace

import numpy as np
import pytest

from kenken_tui.scan import read_picture
from kenken_tui.scan.cursor import find_cursor
from kenken_tui.scan.flat_grid import flatten
from tests.scan.drawings import STYLES, drawn, file_of, with_cursor
from tests.scan.puzzles import cages_in, cages_of, generated


def cursor_in(image):
    lines = 29.5 + 80 * np.arange(5)
    return find_cursor(flatten(np.asarray(image), np.dstack(np.meshgrid(lines, lines))))


@pytest.mark.parametrize(
    ("style", "kind", "colour", "place"),
    [
        ("book", "outline", "red", (1, 2)),
        ("rounded dark", "outline", "white", (3, 0)),
        ("app", "glow", "#ffff90", (0, 0)),
        ("dark", "tint", "#2060e0", (2, 3)),
    ],
)
def test_a_cursor_is_found_only_where_there_is_one(style, kind, colour, place):
    image = drawn(generated(), STYLES[style])
    assert cursor_in(image) is None
    assert cursor_in(with_cursor(image, place, colour, kind)) == place


@pytest.mark.parametrize(("kind", "colour"), [("outline", "navy"), ("glow", "white")])
def test_the_cages_under_a_cursor_are_read_with_no_warning(kind, colour):
    last_of_largest = max(generated().cages, key=lambda cage: len(cage.cells)).cells[-1]
    image = drawn(generated(), replace(STYLES["book"], paper="#ccc"))
    scans = read_picture(file_of(with_cursor(image, last_of_largest, colour, kind, inset=-0.02)))
    assert (cages_in(scans), scans[0].warnings) == (cages_of(generated()), [])
