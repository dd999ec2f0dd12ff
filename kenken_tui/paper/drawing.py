"""The lines and text that a drawing is made of. Lengths are in points, and y runs downwards."""

from collections.abc import Iterable
from enum import Enum
from typing import Literal, NamedTuple

from kenken_tui.core.grid import Grid

MM = 72 / 25.4

BLACK, DARK, GREY, WHITE = 0.0, 0.3, 0.55, 1.0


class Weight(Enum):
    """A weight of the font, by its number in CSS."""

    REGULAR = 400
    SEMIBOLD = 600


class Line(NamedTuple):
    """A straight line. Its ends are square, and stand out by half its width, so corners close."""

    x: float
    y: float
    to_x: float
    to_y: float
    width: float
    shade: float = BLACK
    dashes: tuple[float, ...] = ()
    """The lengths of a dash and a gap, if it is dashed."""


class Text(NamedTuple):
    """One line of text, with its baseline at `y`."""

    x: float
    y: float
    text: str
    size: float
    weight: Weight = Weight.REGULAR
    anchor: Literal["start", "middle", "end"] = "start"
    shade: float = BLACK


class Code(NamedTuple):
    """A QR code, by its top left corner. `modules` are its little squares, True where black."""

    x: float
    y: float
    side: float
    modules: Grid[bool]


Shape = Line | Text
Drawing = Iterable[Shape | Code]
"""Shapes in the order of drawing, so later ones cover earlier ones."""


class Area(NamedTuple):
    """A rectangle, by its top left corner and its size."""

    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height
