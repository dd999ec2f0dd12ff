"""Find the four-sided shapes in a picture that may be grids.

No one method finds them all, so there are two: the contours of several masks of ink, and upright
squares of long edges. The second is for screenshots, where buttons and bars often touch the grid.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations

import cv2
import numpy as np

from kenken_tui.core.stopping import Stop, check
from kenken_tui.scan.pixels import Numbers, Pixels, Points, box_kernel

_UNIT_SQUARE = np.array([[0, 0], [1, 0], [1, 1], [0, 1]], np.float32)
_BEND_SAMPLES = 32
"""The number of places along a side at which its bend is measured."""

_LEAST_SIDE = 100
_LEAST_ENCLOSED_SIDE = 22
"""In pixels: the smallest side of a grid, and of a cell or cage within it."""

_SAME_CORNER = 0.006
"""Outlines whose corners are this close, as a fraction of a side, are one."""

_MOST_EDGES = 70
_MOST_SQUARES = 24
_SQUARE_TOLERANCE = 0.04
"""How far from square, and how far short of a corner, as a fraction of a side."""


@dataclass(frozen=True, eq=False)
class Outline:
    """A shape with four sides that may be a grid: seen at an angle, and bent as a page bends."""

    corners: Points
    """Clockwise from the top left."""
    contour: Points | None = None
    """The points that its sides follow, or None if they are straight."""

    @cached_property
    def bends(self) -> Numbers | None:
        """Cubics for how far the left, right, top and bottom stray from straight, in sides.

        None if the contour is too ragged to be a grid's.
        """
        return np.zeros((4, 4)) if self.contour is None else _bends(self.corners, self.contour)

    @cached_property
    def area(self) -> float:
        return cv2.contourArea(self.corners)

    def points(self, across: Numbers, down: Numbers) -> Points:
        """A table of points in the picture, at these fractions of the way across and down."""
        assert self.bends is not None
        u, v = across[None, :], down[:, None]
        left, right = (np.polyval(bend, v) for bend in self.bends[:2])
        top, bottom = (np.polyval(bend, u) for bend in self.bends[2:])
        flat = np.dstack([u + (1 - u) * left + u * right, v + (1 - v) * top + v * bottom])
        return cv2.perspectiveTransform(
            flat, cv2.getPerspectiveTransform(_UNIT_SQUARE, self.corners)
        )

    @property
    def crookedness(self) -> float:
        """How far its sides stray in all. A corner in the wrong place bends two of them."""
        assert self.bends is not None
        return float(np.abs(np.vander(np.linspace(0, 1, 9), 4) @ self.bends.T).max(axis=0).sum())

    def scaled(self, scale: float) -> "Outline":
        """Where it lies, with straight sides, in the same picture at another size."""
        return Outline(self.corners * np.float32(scale))

    def shared_area(self, other: "Outline") -> float:
        return float(cv2.intersectConvexConvex(self.corners, other.corners)[0])

    def overlaps(self, other: "Outline") -> bool:
        return self.shared_area(other) > 0.3 * min(self.area, other.area)


def _upright_outline(left: float, top: float, right: float, bottom: float) -> Outline:
    corners = [[left, top], [right, top], [right, bottom], [left, bottom]]
    return Outline(np.array(corners, np.float32))


def _contour_outline(contour: Points) -> Outline | None:
    corners = square_corners(contour)
    return None if corners is None else Outline(corners, contour)


def square_corners(contour: Points) -> Points | None:
    """A contour's four corners, if it is roughly a square."""
    corners = _corners(contour)
    if corners is None:
        return None
    sides = np.linalg.norm(corners - np.roll(corners, 1, axis=0), axis=1)
    return corners if sides.max() < 2.2 * sides.min() else None


def _bends(corners: Points, contour: Points) -> Numbers | None:
    to_unit = cv2.getPerspectiveTransform(corners, _UNIT_SQUARE)
    u, v = cv2.perspectiveTransform(contour.astype(np.float32), to_unit).reshape(-1, 2).T
    bends = []
    for along, outward, sign in ((v, -u, -1), (v, u - 1, 1), (u, -v, -1), (u, v - 1, 1)):
        bend = _bend(along, outward)
        if bend is None:
            return None
        bends.append(sign * bend)
    return np.array(bends)


def _corners(contour: Points) -> Points | None:
    hull = cv2.convexHull(contour)
    length = cv2.arcLength(hull, closed=True)
    for tolerance in (0.02, 0.035, 0.06):
        corners = cv2.approxPolyDP(hull, tolerance * length, closed=True).reshape(-1, 2)
        if len(corners) == 4:
            x, y = (corners - corners.mean(axis=0)).T
            clockwise = corners[np.argsort(np.arctan2(y, x))]
            first = int(clockwise.sum(axis=1).argmin())
            return np.roll(clockwise, -first, axis=0).astype(np.float32)
    return None


def _bend(along: Numbers, outward: Numbers) -> Numbers | None:
    """A cubic through a side's outermost points, ignoring those of things that touch it."""
    outermost = np.full(_BEND_SAMPLES, -1.0)
    within = (along >= 0) & (along < 1)
    np.maximum.at(outermost, (along[within] * _BEND_SAMPLES).astype(int), outward[within])
    powers = np.vander((np.arange(_BEND_SAMPLES) + 0.5) / _BEND_SAMPLES, 4)
    residuals = outermost - np.median(outermost)
    for tolerance in (0.04, 0.02, 0.01, 0.006):
        near = np.abs(residuals) < tolerance
        if near.mean() < 0.6:
            return None
        bend: Numbers = np.linalg.lstsq(powers[near], outermost[near])[0]
        residuals = outermost - powers @ bend
    return bend if np.abs(powers @ bend).max() < 0.12 else None


def find_outlines(grey: Pixels, stop: Stop) -> list[Outline]:
    """The likely outlines, with many repeats."""
    found = []
    for mask in _line_masks(grey):
        check(stop)
        contours, _ = cv2.findContours(mask, cv2.RETR_LIST, cv2.CHAIN_APPROX_NONE)
        large = (each for each in contours if min(cv2.boundingRect(each)[2:]) >= _LEAST_SIDE)
        found += list(filter(None, map(_contour_outline, large)))
    return [*found, *_upright_squares(grey, _LEAST_SIDE)]


def distinct_outlines(outlines: list[Outline]) -> Iterator[Outline]:
    """Drop repeated and ragged outlines. This is slow, so it is done lazily, grid by grid."""
    corners = np.array([outline.corners for outline in outlines])
    wanted = np.ones(len(outlines), bool)
    for index, outline in enumerate(outlines):
        if wanted[index] and outline.bends is not None:
            yield outline
            wanted &= (
                np.abs(corners - outline.corners).max(axis=(1, 2))
                > _SAME_CORNER * outline.area**0.5
            )


def _line_masks(grey: Pixels) -> Iterator[Pixels]:
    """Masks of what may be a grid's lines."""
    smooth = cv2.GaussianBlur(grey, (0, 0), 1)
    around = cv2.blur(smooth, (41, 41))
    for depth in (cv2.subtract(around, smooth), cv2.subtract(smooth, around)):
        faint, plain, bold = ((depth > least).astype(np.uint8) for least in (4, 12, 36))
        yield from (plain, faint, bold)
        # Without the writing that touches it.
        horizontal, vertical = (
            cv2.morphologyEx(plain, cv2.MORPH_OPEN, k)
            for k in (box_kernel(1, 35), box_kernel(35, 1))
        )
        yield cv2.morphologyEx(
            cv2.bitwise_or(horizontal, vertical), cv2.MORPH_CLOSE, box_kernel(5, 5)
        )
        # With the gaps between rounded cages bridged.
        for gap in (11, 25):
            yield cv2.morphologyEx(plain, cv2.MORPH_CLOSE, box_kernel(gap, gap))
        yield from map(_enclosed_areas, (plain, bold))


def _enclosed_areas(ink: Pixels) -> Pixels:
    """A mask of the cells that ink encloses, merged. It omits whatever touches the grid outside."""
    contours, hierarchy = cv2.findContours(ink, cv2.RETR_CCOMP, cv2.CHAIN_APPROX_SIMPLE)
    enclosed = np.zeros_like(ink)
    for index, contour in enumerate(contours):
        if (
            hierarchy[0, index, 3] >= 0
            and min(cv2.boundingRect(contour)[2:]) > _LEAST_ENCLOSED_SIDE
        ):
            length, breadth = cv2.minAreaRect(contour)[1]
            if 0.4 * length * breadth < cv2.contourArea(contour) < ink.size / 12:
                cv2.drawContours(enclosed, [contour], 0, 1, cv2.FILLED)
    return cv2.morphologyEx(enclosed, cv2.MORPH_CLOSE, box_kernel(11, 11))


def _upright_squares(grey: Pixels, least_side: int) -> list[Outline]:
    """The largest upright squares of long edges, except those inside three or more others."""
    horizontal, vertical = _long_edges(grey, least_side), _long_edges(grey.T, least_side)
    x, y0, y1 = vertical.T
    squares = []
    for (top, *upper), (bottom, *lower) in combinations(sorted(horizontal.tolist()), 2):
        side = bottom - top
        tolerance = side * _SQUARE_TOLERANCE
        start, end = max(upper[0], lower[0]) - tolerance, min(upper[1], lower[1]) + tolerance
        if side < least_side or end - start < side:
            continue
        sides_x = x[
            (x >= start) & (x <= end) & (y0 <= top + tolerance) & (y1 >= bottom - tolerance)
        ]
        for left, right in np.argwhere(np.abs(sides_x[None] - sides_x[:, None] - side) < tolerance):
            squares.append(_upright_outline(sides_x[left], top, sides_x[right], bottom))
    kept: list[Outline] = []
    for square in sorted(squares, key=lambda square: -square.area):
        larger = [other for other in kept if square.shared_area(other) > 0.9 * square.area]
        if len(larger) < 3 and len(kept) < _MOST_SQUARES:
            kept.append(square)
    return kept


def _long_edges(grey: Pixels, least: int) -> Numbers:
    """Horizontal edges, each as y, first x and last x.

    The picture's own top and bottom count, as it may be cropped to the grid.
    """
    height, width = grey.shape
    steps = cv2.morphologyEx(np.ascontiguousarray(grey), cv2.MORPH_GRADIENT, box_kernel(3, 1))
    edges = cv2.morphologyEx((steps > 14).astype(np.uint8), cv2.MORPH_OPEN, box_kernel(1, 25))
    edges = cv2.morphologyEx(edges, cv2.MORPH_CLOSE, box_kernel(1, 17))
    edges = cv2.morphologyEx(edges, cv2.MORPH_OPEN, box_kernel(1, least))
    boxes = map(
        cv2.boundingRect, cv2.findContours(edges, cv2.RETR_LIST, cv2.CHAIN_APPROX_SIMPLE)[0]
    )
    longest = sorted(boxes, key=lambda each: -each[2])[:_MOST_EDGES]
    found = [(y + (tall - 1) / 2, x, x + wide) for x, y, wide, tall in longest]
    return np.array([*found, (0, 0, width), (height - 1, 0, width)])
