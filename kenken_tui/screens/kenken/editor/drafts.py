"""How a KenKen that is being drawn is stored, as JSON."""

from operator import index
from typing import Any

from kenken_tui.core.kenken.formats.clues import checked_size
from kenken_tui.core.kenken.operators import Operator
from kenken_tui.core.kenken.sketch import Sketch, SketchCage
from kenken_tui.core.record import Kind
from kenken_tui.core.text import printable
from kenken_tui.ui.draft import DraftCodec

_FIRST_SIZE = 6


def _write(sketch: Sketch) -> object:
    patches = [
        [each.cells, each.target, each.operator, each.doubt]
        for each in sketch.cages
        if each.doubt or not each.is_loose
    ]
    return {"digits": sketch.digits, "patches": patches}


def _read(value: Any) -> Sketch:
    digits = tuple(tuple(map(index, row)) for row in value["digits"])
    size = checked_size(len(digits), 0)
    if any(len(row) != size or min(row) < 0 or max(row) > size for row in digits):
        raise ValueError("the digits do not fit the grid")
    patches = list(map(_read_patch, value["patches"]))
    sketch = Sketch.covering(size, patches, digits)
    if sum(len(each.cells) for each in sketch.cages) != size**2:
        raise ValueError("the cages overlap or leave the grid")
    return sketch


def _read_patch(value: Any) -> SketchCage:
    cells, target, operator, doubt = value
    if not cells:
        raise ValueError("a cage has no cells")
    return SketchCage(
        tuple(sorted((index(row), index(column)) for row, column in cells)),
        None if target is None else abs(index(target)),
        None if operator is None else Operator(operator),
        printable(str(doubt)),
    )


DRAFT_CODEC = DraftCodec(
    Kind.KENKEN,
    Sketch.covering(_FIRST_SIZE),
    is_blank=lambda sketch: sketch.is_blank,
    size=lambda sketch: f"{sketch.size}x{sketch.size}",
    write=_write,
    read=_read,
)
