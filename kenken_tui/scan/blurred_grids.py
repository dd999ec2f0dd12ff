"""Notice grids that are too blurred for their lines to be followed, so that they can be named.

What is left of such a grid is a square patch with no sharp edge, whose shade ripples evenly both
across and down.
"""

from collections.abc import Iterator
from math import sqrt

import cv2
import numpy as np

from kenken_tui.scan.outlines import Outline, square_corners
from kenken_tui.scan.pixels import Numbers, Pixels, box_kernel, sampled, scaled

_SEARCH_PIXELS = 120_000
_LEAST_SIDE = 40
"""Patches are looked for in a copy of the page with so many pixels, and must be this wide in it."""

_CONTRASTS = (2, 4, 8, 20)
"""A patch differs by one of these many shades from the page round it. More grain needs more."""

_SIZES = range(3, 10)
_MARGINS = np.linspace(-0.03, 0.09, 13)
"""How far inside a patch the grid's frame may be, as a share of its side."""

_LEAST_RIPPLE = 0.3
"""Blurred grids match an even ripple by 0.3 to 0.8, and other blurred things by up to 0.25."""

_MOST_SHARPNESS = 0.25
"""The steepest change of shade in a fortieth of a cell, as a share of the patch's contrast."""


def find_blurred_grids(grey: Pixels, known: list[Outline]) -> Iterator[tuple[Outline, int]]:
    """The outline and the likeliest size of each, apart from the `known` grids."""
    scale = min(1, sqrt(_SEARCH_PIXELS / grey.size))
    small, taken = scaled(grey, scale), [*known]
    for patch in _patches(small):
        outline = patch.scaled(1 / scale)
        if any(map(outline.overlaps, taken)):
            continue
        ripple, size = _best_ripple(_flat(small, patch, 160))
        if ripple > _LEAST_RIPPLE and _sharpness(_flat(grey, outline, 40 * size)) < _MOST_SHARPNESS:
            taken.append(outline)
            yield outline, size


def _patches(small: Pixels) -> Iterator[Outline]:
    """The roughly square areas in which the shade varies."""
    variation = cv2.morphologyEx(small, cv2.MORPH_GRADIENT, box_kernel(3, 3))
    for least in _CONTRASTS:
        mask = (variation >= least).astype(np.uint8)
        for contour in cv2.findContours(mask, cv2.RETR_LIST, cv2.CHAIN_APPROX_SIMPLE)[0]:
            is_wide = min(cv2.boundingRect(contour)[2:]) >= _LEAST_SIDE
            if is_wide and (corners := square_corners(contour)) is not None:
                yield Outline(corners)


def _flat(grey: Pixels, outline: Outline, side: int) -> Pixels:
    steps = np.linspace(0, 1, side)
    return sampled(grey, outline.points(steps, steps)).astype(np.float32)


def _best_ripple(flat: Pixels) -> tuple[float, int]:
    """How well lines for some size, dark or light, match in both directions, and that size."""
    smooth = cv2.GaussianBlur(flat, (0, 0), 1.5)
    inner = slice(12, -12)  # The frame is left out, as any square has one.
    places = (np.linspace(0, 1, len(flat))[inner] - _MARGINS[:, None]) / (1 - 2 * _MARGINS[:, None])
    waves = np.cos(2 * np.pi * np.array(_SIZES)[:, None, None] * places)

    def correlations(pixels: Pixels) -> Numbers:
        ridges = cv2.Sobel(pixels, cv2.CV_32F, 2, 0)[inner, inner]
        norms = np.sqrt((ridges**2).mean() * (waves**2).mean(axis=2)) + 1e-6
        by_size_and_margin: Numbers = (waves * ridges.mean(axis=0)).mean(axis=2) / norms
        return by_size_and_margin

    both = np.array([correlations(smooth), correlations(smooth.T)])
    by_size = np.maximum(both.min(axis=0), -both.max(axis=0)).max(axis=1)
    return float(by_size.max()), _SIZES[by_size.argmax()]


def _sharpness(flat: Pixels) -> float:
    darkest, lightest = np.percentile(flat, (1, 99))
    return float(np.percentile(np.hypot(*np.gradient(flat)), 99) / (lightest - darkest + 1))
