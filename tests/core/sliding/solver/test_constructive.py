import pytest
from hypothesis import given, settings

from kenken_tui.core.sliding.dealer import Recipe, deal
from kenken_tui.core.sliding.solvability import open_places
from kenken_tui.core.sliding.solver.constructive import construct
from kenken_tui.core.sliding.solver.solution import replay
from kenken_tui.core.stopping import never
from tests.core.sliding.examples import SHAPES, assert_solves, puzzles, shapes_up_to


@pytest.mark.parametrize("shape", [it for it in SHAPES if {*it} <= {2, 3, 4, 5, 10}], ids=str)
def test_narrow_odd_and_large_shapes_are_solved(shape):
    puzzle = deal(Recipe(shape, classic=True), 1)
    assert_solves(puzzle, replay(puzzle, construct(puzzle, (0, 0), never)))


@settings(max_examples=60)
@given(puzzles(shapes_up_to(16)))
def test_any_pattern_is_built_at_any_open_place(puzzle):
    for place in open_places(puzzle):
        assert_solves(puzzle, replay(puzzle, construct(puzzle, place, never)))
