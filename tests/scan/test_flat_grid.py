"""From a picture and the crossings of its lines to dark ink on light paper."""

import numpy as np
import pytest
from PIL import ImageFilter

from kenken_tui.scan.flat_grid import flatten
from tests.scan.drawings import STYLES, drawn
from tests.scan.puzzles import generated


@pytest.mark.parametrize("style", ["dashed", "dark"])
def test_soft_ink_in_uneven_light_comes_out_darker_than_the_paper(style):
    soft = drawn(generated(), STYLES[style]).filter(ImageFilter.GaussianBlur(4))
    shaded = np.asarray(soft) * np.linspace(0.4, 1, soft.width)[:, None]
    lines = 29.5 + 80 * np.arange(5)
    pixels = flatten(shaded.astype(np.uint8), np.dstack(np.meshgrid(lines, lines))).pixels
    frame, margin = pixels[25, 200].mean(), pixels[5, 200].mean()
    assert frame < margin
