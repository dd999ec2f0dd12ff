"""One grid's drawing: its walls, clues and marks, and the same as SVG."""

import math
from collections import Counter
from itertools import product
from xml.etree import ElementTree

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kenken_tui.core.grid import all_cells, filled_with, with_changes
from kenken_tui.core.kenken import formats
from kenken_tui.core.kenken.operators import Operator
from kenken_tui.core.kenken.position import NO_MARKS, Position
from kenken_tui.core.kenken.puzzle import Cage, Puzzle
from kenken_tui.core.kenken.variant import Variant, classic, killer, read_values
from kenken_tui.core.seeded_random import SeededRandom
from kenken_tui.paper import writers
from kenken_tui.paper.drawing import Area, Line
from kenken_tui.paper.grids import GridDrawer
from tests.core.kenken.random_puzzles import random_puzzle
from tests.paper.shapes import assert_no_text_touches_other_text_or_a_wall, overlap, texts_in, walls
from tests.written_puzzles import KK4X4, any_puzzle

CELL = 30
SIGNS = str.maketrans("-x/", "−×÷", "?")


def drawn(puzzle, position=None):
    side = puzzle.size * CELL
    return list(GridDrawer(puzzle, Area(0, 0, side, side)).puzzle(position))


def assert_each_clue_is_whole_and_in_its_cage(puzzle):
    drawing, clues = drawn(puzzle), {}
    for shape in texts_in(drawing):
        cell = (shape.y // CELL, shape.x // CELL)
        clues[cell] = clues.get(cell, "") + shape.text
    assert clues == {cage.cells[0]: cage.clue.translate(SIGNS) for cage in puzzle.cages}
    assert_no_text_touches_other_text_or_a_wall(drawing)


@settings(max_examples=20)
@given(st.integers(1, 12), st.integers())
def test_a_wall_stands_just_between_different_cages(size, seed):
    puzzle = any_puzzle(size, seed)
    heavy = walls(drawn(puzzle))
    for cell, step in product(all_cells(size, size), [(0, 1), (1, 0), (0, -1), (-1, 0)]):
        y, x = ((at + 0.5 + by / 2) * CELL for at, by in zip(cell, step, strict=True))
        beside = (cell[0] + step[0], cell[1] + step[1])
        is_wall = any(overlap(Area(x, y, 0, 0), wall) for wall in heavy)
        assert is_wall == (beside not in puzzle.cage_at(cell).cells)


@settings(max_examples=20)
@given(st.integers(1, 20), st.integers())
def test_each_clue_is_whole_and_in_its_cage(size, seed):
    assert_each_clue_is_whole_and_in_its_cage(any_puzzle(size, seed))


@pytest.mark.parametrize("width", [1, 2, 20])
def test_the_longest_clues_fit(width):
    columns = [range(start, start + width) for start in range(0, 20, width)]
    target = math.factorial(20) ** width
    cages = [Cage(target, Operator.MULTIPLY, tuple(product(range(20), each))) for each in columns]
    assert_each_clue_is_whole_and_in_its_cage(Puzzle(20, tuple(cages)))


@pytest.mark.parametrize("size", [3, 9, 15, 20])
def test_a_cell_holds_its_clue_and_every_mark(size):
    puzzle = Puzzle(size, (Cage(99, Operator.ADD, tuple(all_cells(size, size))),))
    marks = filled_with(frozenset(range(1, size + 1)), size, size)
    drawing = drawn(puzzle, Position(filled_with(0, size, size), marks))
    first = [shape for shape in drawing if isinstance(shape, Line) or max(shape.x, shape.y) < CELL]
    assert [shape.text for shape in texts_in(first)] == ["99+", *map(str, range(1, size + 1))]
    assert_no_text_touches_other_text_or_a_wall(first)


@pytest.mark.parametrize(("size", "rows"), [(5, [5]), (6, [3, 3]), (8, [4, 4]), (12, [4, 4, 4])])
def test_marks_stand_in_even_rows(size, rows):
    puzzle = Puzzle(size, (Cage(99, Operator.ADD, tuple(all_cells(size, size))),))
    marks = filled_with(frozenset(range(1, size + 1)), size, size)
    drawing = drawn(puzzle, Position(filled_with(0, size, size), marks))
    _, *first = (shape for shape in texts_in(drawing) if max(shape.x, shape.y) < CELL)
    assert [*Counter(shape.y for shape in first).values()] == rows


def test_the_svg_is_the_same_drawing_in_plain_ascii():
    svg = writers.write(KK4X4, "svg")
    root = ElementTree.fromstring(svg.encode("ascii"))
    texts = [each.text for each in root.iterfind("{*}text")]
    assert texts == [shape.text for shape in texts_in(drawn(KK4X4))]
    assert len(root.findall("{*}line")) == len(drawn(KK4X4)) - len(texts)
    assert formats.read(root.findtext("{*}desc")).puzzle == KK4X4


def any_killer(values):
    options = {"cage_sizes": range(1, 9), "operators": [Operator.ADD], "variant": killer(values)}
    return random_puzzle(len(values), SeededRandom(1), **options)[0]


@pytest.mark.parametrize("size", [4, 6, 9])
def test_a_killer_has_bold_boxes_dashed_cages_and_bare_sums(size):
    puzzle = any_killer(classic(size).values)
    drawing = drawn(puzzle)
    bold = walls(it for it in drawing if not getattr(it, "dashes", ()))
    dashed = walls(it for it in drawing if getattr(it, "dashes", ()))
    for cell, step in product(all_cells(size, size), [(0, 1), (1, 0), (0, -1), (-1, 0)]):
        beside = (cell[0] + step[0], cell[1] + step[1])
        for lines, reach, region in [
            (bold, 0.5, puzzle.variant.houses_of(cell)[2]),
            (dashed, 0.415, puzzle.cage_at(cell)),
        ]:
            y, x = (
                (at + (0.5 + by * reach if by else 0.8)) * CELL
                for at, by in zip(cell, step, strict=True)
            )
            is_drawn = any(overlap(Area(x, y, 0, 0), line) for line in lines)
            assert is_drawn == (beside not in region.cells)
    assert [it.text for it in texts_in(drawing)] == [str(it.target) for it in puzzle.cages]
    assert_no_text_touches_other_text_or_a_wall(drawing)


@pytest.mark.parametrize(
    "variant",
    [
        Variant((-12, -2, 0, 13)),
        Variant(read_values("fibonacci", 12)),
        Variant(read_values("from-zero", 6), (2, 3)),
        Variant((-99, -98, -97, 999), (2, 2)),
    ],
)
def test_digits_marks_and_answers_show_their_values_and_fit(variant):
    size, values = variant.size, [str(it).replace("-", "−") for it in variant.values]
    puzzle = Puzzle(size, (Cage(-9, Operator.ADD, tuple(all_cells(size, size))),), variant)
    first_row = (tuple(range(1, size + 1)), *filled_with(0, size - 1, size))
    marks = with_changes(filled_with(NO_MARKS, size, size), {(1, 0): frozenset(first_row[0])})
    begun = drawn(puzzle, Position(first_row, marks))
    answer = list(GridDrawer(puzzle, Area(0, 0, size * CELL, size * CELL)).answer(first_row))
    assert [shape.text for shape in texts_in(begun)] == ["−9+", *values, *values]
    assert [shape.text for shape in texts_in(answer)] == values
    assert_no_text_touches_other_text_or_a_wall(begun)
    assert_no_text_touches_other_text_or_a_wall(answer)


def test_the_svg_of_a_variant_is_named_states_its_rules_and_reads_back():
    puzzle = any_killer((0, 1, 2, 3))
    svg = writers.write(puzzle, "svg")
    root = ElementTree.fromstring(svg)
    assert root.findtext("{*}title") == "4×4 killer sudoku"
    assert "The digits run from 0 to 3." in " ".join(it.text for it in root.iterfind("{*}text"))
    assert max(float(it.get("y")) for it in root.iterfind("{*}text")) < float(root.get("height"))
    assert "stroke-dasharray" in svg
    assert formats.read(svg).puzzle == puzzle
