"""A list of cages as a script writes it in JSON, each with a target, cells and an operator.

Scripts name their keys as they like, so a key is known by its name or else by what it holds.
"""

import re
import reprlib
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from itertools import product
from typing import Any, NamedTuple

from kenken_tui.core.errors import PuzzleError
from kenken_tui.core.grid import Cell
from kenken_tui.core.kenken.formats.checks import WrittenCage, checked_puzzle
from kenken_tui.core.kenken.formats.clues import (
    CLUE,
    checked_size,
    read_clue,
    read_size,
    unknown_operator,
)
from kenken_tui.core.kenken.formats.parsing import ParsedPuzzle, best_fit
from kenken_tui.core.kenken.formats.rule_lines import RuleLine, StatedRules
from kenken_tui.core.kenken.operators import SPELLINGS
from kenken_tui.core.kenken.puzzle import Cage
from kenken_tui.core.kenken.variant import KILLER_BOXES
from kenken_tui.core.language import tr
from kenken_tui.core.text_lines import quoted

EXAMPLE = '{"target": 3, "op": "+", "cells": [[1, 1], [1, 2]]}'

_SIZE_KEYS = ("size", "n", "grid_size", "gridsize")
_TARGET_KEYS = ("target", "value", "result", "total", "sum", "goal", "clue")
_OPERATOR_KEYS = ("op", "operator", "operation", "sign")
_OTHER_KEYS = ("id", "index", "name", "label", "letter", "color", "colour", "size", "solution")
_CELL_KEYS = (("row", "col"), ("row", "column"), ("r", "c"), ("y", "x"))
_WORDS = {
    "+": "add addition plus sum",
    "-": "sub subtract subtraction minus diff difference",
    "*": "mul mult multiply multiplication times prod product",
    "/": "div divide division quotient",
    "%": "modulo remainder",
    "^": "pow power",
    "|": "or",
    "": "none null hidden unknown",
}
_SIGNS = {word: sign for sign, words in _WORDS.items() for word in words.split()} | {
    spelling: operator.value for spelling, operator in SPELLINGS.items()
}

_WrittenCell = tuple[int, ...]
"""A row and a column, or one number that counts row by row. Either counts from 0 or from 1."""


class JsonObject(dict[str, Any]):
    """An object, with its keys in lower case, and the line on which it begins."""

    line = 0


class _Keys(NamedTuple):
    """The names that this file gives to the parts of a cage."""

    target: str
    cells: str
    operator: str | None


def read(fields: JsonObject, line: int, rules: StatedRules) -> ParsedPuzzle | None:
    """The puzzle in `fields["cages"]`, or None if that is not a list of cages."""
    cages = fields.get("cages")
    if not (isinstance(cages, list) and all(isinstance(cage, JsonObject) for cage in cages)):
        return None
    if not (keys := _find_keys(cages)):
        return None
    if (digits := fields.get("digits")) and isinstance(digits, list):
        rules = rules.with_lines([RuleLine("digits", " ".join(map(_text, digits)), line)])
    shapes = [_read_cells(cage, keys.cells) for cage in cages]
    cells = [cell for shape in shapes for cell in shape]
    is_flat = 2 * sum(len(cell) == 1 for cell in cells) > len(cells)
    # Cells may be counted from 0 or from 1. The better fit to a grid decides.
    (misfits, size), origin = min((_misfits_and_size(cells, it, is_flat), it) for it in (0, 1))
    if misfits > len(cells):
        return None  # The numbers are not those of cells.
    stated = next(
        (fields[key] for key in _SIZE_KEYS if _integer(fields.get(key)) is not None), None
    )
    size = checked_size(size, line) if stated is None else read_size(_text(stated), line)

    def placed(cell: _WrittenCell) -> Cell:
        if len(cell) == 1:
            return divmod(cell[0] - origin, size)
        return cell[0] - origin, cell[1] - origin

    def name(cell: Cell) -> str:
        row, column = cell
        return str(row * size + column + origin if is_flat else [row + origin, column + origin])

    written = (
        WrittenCage(
            Cage(*read_clue(_clue(cage, keys), cage.line, rules), tuple(map(placed, shape))),
            cage.line,
        )
        for cage, shape in zip(cages, shapes, strict=True)
    )
    has_operators = not all(_clue(cage, keys).isdecimal() for cage in cages)
    return ParsedPuzzle(
        checked_puzzle(size, written, line, rules, name),
        may_be_killer=rules.leaves_killer_open and size in KILLER_BOXES and not has_operators,
    )


def _find_keys(cages: Sequence[JsonObject]) -> _Keys | None:
    """The keys of a cage's parts. None if one is lacking, or might be any of several."""
    present = {key for cage in cages for key in cage}
    cell_keys = _keys_where(cages, lambda it: isinstance(it, list) and all(map(_cell, it)))
    cells = _choose_key(["cells"], cell_keys)
    target = _choose_key(_TARGET_KEYS, _keys_where(cages, lambda it: re.fullmatch(CLUE, _text(it))))
    if not (cells and target):
        return None
    # A cage of one cell may have anything for an operator, or nothing.
    larger = [it for it in cages if isinstance(it.get(cells), list) and len(it[cells]) > 1]
    signs = _keys_where(larger, lambda it: _SIGNS.get(_text(it).lower()))
    if operator := next(iter([*signs, *(key for key in _OPERATOR_KEYS if key in present)]), None):
        return _Keys(target, cells, operator)
    clues = _keys_where(larger, lambda it: re.fullmatch(CLUE, _text(it)) and _integer(it) is None)
    if clues:
        return _Keys(clues[0], cells, None)
    # Any other key may hold the operator, in some code.
    return None if present - {cells, target, *_OTHER_KEYS} else _Keys(target, cells, None)


def _keys_where(cages: Sequence[JsonObject], fits: Callable[[Any], object]) -> list[str]:
    """The keys whose value fits in at least half of the cages that give one."""
    given = [(key, it) for cage in cages for key, it in cage.items() if it not in (None, "")]
    held, fitting = Counter(key for key, _ in given), Counter(key for key, it in given if fits(it))
    return [key for key, count in fitting.most_common() if 2 * count >= held[key]]


def _choose_key(usual: Iterable[str], keys: Sequence[str]) -> str | None:
    """The key with a usual name, or else the only one that has no other meaning."""
    others = [key for key in keys if key not in _OTHER_KEYS]
    return next((key for key in usual if key in keys), others[0] if len(others) == 1 else None)


def _clue(cage: JsonObject, keys: _Keys) -> str:
    """The cage's clue as the text format would spell it."""
    target = _text(cage.get(keys.target))
    if not target:
        raise PuzzleError(tr("this cage has no {key}", key=quoted(keys.target)), line=cage.line)
    word = _text(cage.get(keys.operator or "")).lower()
    if _integer(target) is None:
        return target
    if len(cage[keys.cells]) == 1:
        return f"{target}+" if target.startswith("-") else target
    if word and word not in _SIGNS:
        raise unknown_operator(word, cage.line)
    return target + _SIGNS.get(word, "+" if keys.target == "sum" else "")


def _read_cells(cage: JsonObject, key: str) -> list[_WrittenCell]:
    values = cage.get(key)
    if not (values and isinstance(values, list)):
        raise PuzzleError(tr("this cage has no {key}", key=quoted(key)), line=cage.line)
    for value in values:
        if not _cell(value):
            cause = tr("expected a cell as [row, column], not {text}", text=quoted(_text(value)))
            raise PuzzleError(cause, line=cage.line)
    return list(map(_cell, values))


def _cell(value: object) -> _WrittenCell:
    """The numbers of a cell, from a list, an object, a string or a number. Empty if not one."""
    parts: Sequence[object] = [value]
    if isinstance(value, dict):
        parts = next(([value[a], value[b]] for a, b in _CELL_KEYS if {a, b} <= value.keys()), [])
    elif isinstance(value, list):
        parts = value if len(value) == 2 else []
    elif isinstance(value, str):
        parts = value.strip("()").split(",", 1)
    numbers = tuple(number for number in map(_integer, parts) if number is not None)
    return numbers if len(numbers) == len(parts) else ()


def _misfits_and_size(cells: Sequence[_WrittenCell], origin: int, is_flat: bool) -> tuple[int, int]:
    if is_flat:
        return best_fit(cells, lambda size: product(range(origin, origin + size**2)))
    return best_fit(cells, lambda size: product(range(origin, origin + size), repeat=2))


def _integer(value: object) -> int | None:
    text = _text(value)
    return int(text) if re.fullmatch(r"-?[0-9]{1,1000}", text) else None


def _text(value: object) -> str:
    """A string as it is, null as nothing, 5.0 as 5, and a list or an object cut short."""
    if isinstance(value, list | dict):
        return reprlib.repr(value)
    if isinstance(value, float):
        return str(value).removesuffix(".0")
    return "" if value is None else str(value).strip()
