import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from kenken_tui.core.sliding.dealer import Recipe, deal
from kenken_tui.core.sliding.notation import read
from kenken_tui.core.sliding.solver import Metric
from kenken_tui.core.sliding.solver.arrays import SearchTask
from kenken_tui.core.sliding.solver.proof import TooWideError, shortest_within
from kenken_tui.core.sliding.solver.solution import replay
from kenken_tui.core.stopping import never
from tests.core.sliding.examples import puzzles, shapes_up_to
from tests.core.sliding.obvious import fewest_moves


def assert_finds_exactly(puzzle, metric, fewest):
    task = SearchTask(puzzle.board, [puzzle.goal_at(place) for place in puzzle.places], metric)
    assert shortest_within(task, fewest - 1, never) is None
    assert replay(puzzle, shortest_within(task, fewest, never)).length(metric) == fewest


@settings(max_examples=40)
@given(puzzles(shapes_up_to(6)), st.sampled_from(Metric))
def test_the_bound_never_cuts_off_the_shortest_solution(puzzle, metric):
    fewest = fewest_moves(puzzle, metric)
    assume(fewest)
    assert_finds_exactly(puzzle, metric, fewest)


@pytest.mark.parametrize("metric", Metric)
@pytest.mark.parametrize(
    "recipe", [Recipe((4, 4), (2, 2), 4), Recipe((3, 5), (2, 3), 2), Recipe((8, 7), (1, 3))]
)
def test_nor_on_larger_boards(recipe, metric):
    for seed in range(3):
        puzzle = deal(recipe, seed)
        assert_finds_exactly(puzzle, metric, fewest_moves(puzzle, metric))


def test_a_search_too_wide_to_finish_claims_nothing():
    puzzle = read("15 14 13 12/11 10 9 8/7 6 5 4/3 1 2 0")
    with pytest.raises(TooWideError):
        shortest_within(
            SearchTask(puzzle.board, [puzzle.goal_at((0, 0))], Metric.SLIDES), 50, never
        )
