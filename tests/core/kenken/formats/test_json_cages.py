"""A list of cages, as scripts write it in JSON."""

import json

import pytest

from kenken_tui.core.errors import PuzzleError, UnknownFormatError
from kenken_tui.core.kenken import formats
from kenken_tui.storage.files.sources import kenken_sources
from tests.written_puzzles import KK4X4, any_puzzle

WORDS = {"+": "Add", "-": "minus", "*": "multiplication", "/": "DIV", "?": None}
CELLS = {
    "from 0": lambda row, column, size: [row, column],
    "from 1": lambda row, column, size: [row + 1, column + 1],
    "flat from 0": lambda row, column, size: row * size + column,
    "flat from 1": lambda row, column, size: row * size + column + 1,
    "named": lambda row, column, size: {"col": column, "row": row},
    "x and y": lambda row, column, size: {"x": column + 1, "y": row + 1},
    "text": lambda row, column, size: f"({row}, {column})",
}


def cages_of(puzzle, cells="from 0", clue=lambda target, sign: {"target": target, "op": sign}):
    return [
        clue(cage.target, cage.operator.value)
        | {"cells": [CELLS[cells](*cell, puzzle.size) for cell in cage.cells]}
        for cage in puzzle.cages
    ]


ONE_A_LINE = "[\n" + ",\n".join(map(json.dumps, cages_of(KK4X4))) + "\n]"


def puzzles_in(text):
    return [source.load().puzzle for source in kenken_sources(text)]


@pytest.mark.parametrize("cells", CELLS)
def test_cells_count_from_0_or_1_and_give_the_size(cells):
    for size in (1, 2, 5, 12):
        puzzle = any_puzzle(size, seed=size)
        assert puzzles_in(json.dumps(cages_of(puzzle, cells))) == [puzzle]


@pytest.mark.parametrize(
    "clue",
    [
        lambda target, sign: {"id": 7, "label": "a", "Value": target, "kind": WORDS[sign]},
        lambda target, sign: {"ziel": float(target), "rechenart": sign.replace("*", "×")},
        lambda target, sign: {"result": str(target), "operation": sign, "weight": 3},
        lambda target, sign: {"clue": f"{target}{sign}"},
        lambda target, sign: {"target": target, "label": f"{target}{sign}"},
    ],
)
def test_keys_may_have_other_names(clue):
    text = json.dumps({"name": "#1", "size": 4, "cages": cages_of(KK4X4, clue=clue)}, indent=2)
    assert puzzles_in(f"Monday\n{text}\n{text}") == [KK4X4] * 2


def test_a_cage_on_each_line_is_one_puzzle_and_a_given_has_any_operator():
    assert puzzles_in(ONE_A_LINE.replace('"+", "cells": [[1, 3]]', '"=", "cells": [[1, 3]]')) == [
        KK4X4
    ]


def test_digits_may_be_stated_and_operators_left_out():
    cages = [{"target": 1, "cells": [0, 1]}, {"target": 0, "cells": [2, 3]}]
    puzzle = formats.read(json.dumps({"digits": [0, 1], "cages": cages})).puzzle
    assert (puzzle.variant.values, puzzle.cages[0].clue) == ((0, 1), "1?")


def test_an_empty_list_of_digits_states_none():
    cages = [{"target": 3, "op": "+", "cells": cells} for cells in ([0, 1], [2, 3])]
    assert formats.read(json.dumps({"digits": [], "cages": cages})).puzzle.variant.values == (1, 2)


@pytest.mark.parametrize(
    ("right", "wrong", "line", "cause"),
    [
        ('7, "op": "+"', '7, "op": "plsu"', 3, "unknown operator 'plsu'"),
        ('"target": 7', '"target": 70', 3, "70+ at [0, 2] cannot make"),
        ('"target": 7', '"target": 7.5', 3, "'7.5' is not a clue"),
        ('"target": 7', '"traget": 7', 3, "has no 'target'"),
        ("[0, 3]", "[0, 4]", 3, "cell [0, 4] is off the grid, which is 4x4"),
        ("[0, 3]", "[0, 3, 1]", 3, "expected a cell as [row, column], not '[0, 3, 1]'"),
        ("[0, 3], ", "", 1, "cell [0, 3] is in no cage"),
        ("[[1, 3]]", "[]", 5, "has no 'cells'"),
        ("[[1, 3]]", "[[1, 3]", 5, "JSON is cut short or mistyped"),
        ("\n]", "\n]\n7", 10, "'7' follows a puzzle"),
    ],
)
def test_a_slip_is_named_with_its_line(right, wrong, line, cause):
    with pytest.raises(PuzzleError) as caught:
        puzzles_in(ONE_A_LINE.replace(right, wrong))
    assert (cause in caught.value.cause, caught.value.line) == (True, line), caught.value


@pytest.mark.parametrize(
    "value",
    [
        {"size": 4, "cages": []},
        [{"cages": cages_of(KK4X4)}] * 2,
        cages_of(KK4X4, clue=lambda target, sign: {"target": target, "code": ord(sign)}),
        [{"target": 3, "op": "+", "cells": [11, 12]}, {"target": 3, "op": "+", "cells": [21, 22]}],
    ],
)
def test_other_json_is_said_to_be_other_json(value):
    with pytest.raises(UnknownFormatError, match="this JSON is not a KenKen"):
        formats.read(json.dumps(value, indent=1))
