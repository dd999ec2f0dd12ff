"""How a KenKen that is being drawn is stored, as JSON."""

import re
from dataclasses import asdict, replace
from operator import index
from typing import Any

from kenken_tui.core.grid import all_cells
from kenken_tui.core.kenken.formats.clues import checked_size
from kenken_tui.core.kenken.operators import Operator
from kenken_tui.core.kenken.record_tags import variant_tags
from kenken_tui.core.kenken.sketch import ClueDoubt, Sketch, SketchCage
from kenken_tui.core.kenken.variant import Variant, classic
from kenken_tui.core.record import Kind
from kenken_tui.core.text import printable
from kenken_tui.ui.draft import DraftCodec

_FIRST_SIZE = 6


def _write(sketch: Sketch) -> object:
    cages = [
        [each.cells, each.target, each.operator, each.doubt and asdict(each.doubt)]
        for each in sketch.cages
        if each.doubt or not each.is_loose
    ]
    rules = {} if sketch.variant.is_classic else {"rules": asdict(sketch.variant)}
    doubts = {"doubtful": sorted(sketch.doubtful_digits)} if sketch.doubtful_digits else {}
    return {"digits": sketch.digits, "patches": cages, **rules, **doubts}


def _read(value: Any) -> Sketch:
    digits = tuple(tuple(map(index, row)) for row in value["digits"])
    size = checked_size(len(digits), 0)
    variant = _read_variant(value["rules"]) if "rules" in value else classic(size)
    if variant.size != size or any(
        len(row) != size or min(row) < 0 or max(row) > size for row in digits
    ):
        raise ValueError("the digits do not fit the grid")
    sketch = Sketch.covering(variant, map(_read_cage, value["patches"]), digits)
    if sum(len(each.cells) for each in sketch.cages) != size**2:
        raise ValueError("the cages overlap or leave the grid")
    doubtful = frozenset((index(row), index(column)) for row, column in value.get("doubtful", ()))
    if not doubtful.issubset(all_cells(size, size)):
        raise ValueError("a doubtful digit is off the grid")
    return replace(sketch, doubtful_digits=doubtful)


def _read_variant(rules: Any) -> Variant:
    box = None
    if rules["box"]:
        rows, columns = map(index, rules["box"])
        box = rows, columns
    return Variant(tuple(map(index, rules["values"])), box, bool(rules["repeats"]))


def _read_cage(value: Any) -> SketchCage:
    cells, target, operator, doubt = value
    if not cells:
        raise ValueError("a cage has no cells")
    return SketchCage(
        tuple(sorted((index(row), index(column)) for row, column in cells)),
        None if target is None else index(target),
        None if operator is None else Operator(operator),
        _read_doubt(doubt) if doubt else None,
    )


def _read_doubt(value: Any) -> ClueDoubt:
    if isinstance(value, str):  # Schema 2 stored an English sentence.
        repair = re.search(r"looks like (\S+),", value)
        return ClueDoubt(printable(repair[1]) if repair else None)
    seen = value["repaired_from"]
    return ClueDoubt(printable(str(seen)) if seen else None, bool(value["has_unknown_sign"]))


DRAFT_CODEC = DraftCodec(
    Kind.KENKEN,
    Sketch.covering(classic(_FIRST_SIZE)),
    is_blank=lambda sketch: sketch.is_blank,
    size=lambda sketch: f"{sketch.size}x{sketch.size}",
    write=_write,
    read=_read,
    tags=lambda sketch: " ".join(variant_tags(sketch.variant, sketch.variant.is_killer)),
)
