"""A shape with four sides that may be a grid: seen at an angle, and bent as a page bends."""

from dataclasses import dataclass
from functools import cached_property

import cv2
import numpy as np

from kenken_tui.scan.pixels import Numbers, Points

_UNIT = np.array([[0, 0], [1, 0], [1, 1], [0, 1]], np.float32)
_STATIONS = 32
"""The places along a side at which its bend is measured."""


@dataclass(frozen=True, eq=False)
class Outline:
    corners: Points
    """Clockwise from the top left."""
    contour: Points | None = None
    """What its sides follow, unless they are straight."""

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
        return cv2.perspectiveTransform(flat, cv2.getPerspectiveTransform(_UNIT, self.corners))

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


def upright(left: float, top: float, right: float, bottom: float) -> Outline:
    corners = [[left, top], [right, top], [right, bottom], [left, bottom]]
    return Outline(np.array(corners, np.float32))


def outline_of(contour: Points) -> Outline | None:
    """The outline through a contour's corners, if it is roughly a square."""
    corners = _corners(contour)
    if corners is None:
        return None
    sides = np.linalg.norm(corners - np.roll(corners, 1, axis=0), axis=1)
    return Outline(corners, contour) if sides.max() < 2.2 * sides.min() else None


def _bends(corners: Points, contour: Points) -> Numbers | None:
    to_unit = cv2.getPerspectiveTransform(corners, _UNIT)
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
    """A cubic through a side's outermost points, but for those of things that touch it."""
    reach = np.full(_STATIONS, -1.0)
    within = (along >= 0) & (along < 1)
    np.maximum.at(reach, (along[within] * _STATIONS).astype(int), outward[within])
    powers = np.vander((np.arange(_STATIONS) + 0.5) / _STATIONS, 4)
    miss = reach - np.median(reach)
    for tolerance in (0.04, 0.02, 0.01, 0.006):
        near = np.abs(miss) < tolerance
        if near.mean() < 0.6:
            return None
        bend: Numbers = np.linalg.lstsq(powers[near], reach[near])[0]
        miss = reach - powers @ bend
    return bend if np.abs(powers @ bend).max() < 0.12 else None
