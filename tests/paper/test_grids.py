"""One grid's drawing: its walls, clues and marks, and the same as SVG."""

import math
from collections import Counter
from itertools import product
from xml.etree import ElementTree

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kenken_tui.core.grid import all_cells, filled_with
from kenken_tui.core.kenken import formats
from kenken_tui.core.kenken.operators import Operator
from kenken_tui.core.kenken.position import Position
from kenken_tui.core.kenken.puzzle import Cage, Puzzle
from kenken_tui.paper import writers
from kenken_tui.paper.drawing import Area, Line
from kenken_tui.paper.grids import GridDrawer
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
