"""Names for the arrays that pictures are held in, and the few operations that all stages share."""

from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

Pixels = NDArray[Any]
"""Rows of grey values, or of red, green and blue."""

Points = NDArray[Any]
"""An array of points in a picture, whose last axis is x and y."""

Numbers = NDArray[Any]

LONGEST_SIDE = 32_000
"""OpenCV samples no picture with a side of 32,767 pixels or more."""


def to_grey(colour: Pixels) -> Pixels:
    return cv2.cvtColor(colour, cv2.COLOR_RGB2GRAY)


def scaled(pixels: Pixels, scale: float) -> Pixels:
    height, width = (max(1, round(length * scale)) for length in pixels.shape[:2])
    interpolation = cv2.INTER_AREA if scale < 1 else cv2.INTER_CUBIC
    return cv2.resize(pixels, (width, height), interpolation=interpolation)


def sampled(pixels: Pixels, points: Points) -> Pixels:
    """The picture's value at each of a table of points. Outside it, the nearest pixel's."""
    x, y = (np.ascontiguousarray(points[..., axis], np.float32) for axis in (0, 1))
    return cv2.remap(pixels, x, y, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE)


def box_kernel(height: int, width: int) -> Pixels:
    """A kernel for morphology. Its sides are made odd, so that it shifts nothing."""
    return np.ones((height | 1, width | 1), np.uint8)
