"""A grid too blurred to be followed is still noticed, and other things are not taken for one."""

import cv2
import numpy as np
import pytest

from kenken_tui.scan.blurred_grids import find_blurred_grids
from tests.scan.drawings import STYLES, drawn
from tests.scan.puzzles import generated


def grids_in(grey, blur):
    page = cv2.GaussianBlur(np.pad(grey, 40, "edge"), (0, 0), blur)
    return len(list(find_blurred_grids(page, [])))


@pytest.mark.parametrize("style", ["book", "dark", "double"])
def test_a_grid_is_noticed_once_if_it_is_blurred(style):
    grey = np.asarray(drawn(generated(), STYLES[style]).convert("L"))
    assert (grids_in(grey, blur=12), grids_in(grey, blur=0.1)) == (1, 0)


def test_a_blurred_square_picture_is_no_grid():
    blots = np.random.default_rng(1).integers(200, size=(10, 10), dtype=np.uint8)
    picture = cv2.resize(blots, (320, 320), interpolation=cv2.INTER_CUBIC)
    assert grids_in(np.pad(picture, 30, constant_values=255), blur=8) == 0
