"""Where the lines and texts of a drawing lie, and whether they touch."""

from itertools import combinations, product

from kenken_tui.paper.drawing import BLACK, Area, Code, Line, Text
from kenken_tui.paper.typeface import DIGIT_HEIGHT, text_width


def texts_in(drawing):
    return [shape for shape in drawing if isinstance(shape, Text)]


def extent(shape):
    if isinstance(shape, Code):
        return Area(shape.x, shape.y, shape.side, shape.side)
    if isinstance(shape, Line):
        half = shape.width / 2
        return Area(
            shape.x - half,
            shape.y - half,
            shape.to_x - shape.x + shape.width,
            shape.to_y - shape.y + shape.width,
        )
    width, height = text_width(shape.text, shape.size, shape.weight), shape.size * DIGIT_HEIGHT
    before = {"start": 0, "middle": width / 2, "end": width}[shape.anchor]
    return Area(shape.x - before, shape.y - height, width, height)


def overlap(one, other):
    return (
        one.x < other.right
        and other.x < one.right
        and one.y < other.bottom
        and other.y < one.bottom
    )


def walls(drawing):
    return [extent(shape) for shape in drawing if isinstance(shape, Line) and shape.shade == BLACK]


def assert_no_text_touches_other_text_or_a_wall(drawing):
    texts = [(shape.text, extent(shape)) for shape in texts_in(drawing)]
    assert not [(a, b) for (a, one), (b, other) in combinations(texts, 2) if overlap(one, other)]
    assert not [
        text for (text, area), wall in product(texts, walls(drawing)) if overlap(area, wall)
    ]
