import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from kenken_tui.core.sliding import rules
from kenken_tui.core.sliding.dealer import Recipe, deal
from kenken_tui.core.sliding.solvability import open_places
from kenken_tui.core.sliding.solver import Metric
from kenken_tui.core.sliding.solver.constructive import construct
from kenken_tui.core.sliding.solver.search import WORK, find_route
from kenken_tui.core.sliding.solver.solution import replay
from kenken_tui.core.stopping import never
from tests.core.sliding.examples import assert_solves, puzzles, shapes_up_to


@settings(max_examples=25)
@given(puzzles(shapes_up_to(48)), st.sampled_from(Metric), st.sampled_from([0, WORK // 1000]))
def test_beams_too_narrow_to_arrive_still_end_in_a_solution(puzzle, metric, work):
    assume(open_places(puzzle) and not rules.start(puzzle).found_at)
    assert_solves(puzzle, replay(puzzle, find_route(puzzle, metric, never, work)))


@pytest.mark.parametrize("metric", Metric)
@pytest.mark.parametrize("recipe", [Recipe((7, 6), classic=True), Recipe((8, 8), (5, 6))])
def test_stages_are_far_shorter_than_the_constructive_method(recipe, metric):
    puzzle = deal(recipe, 1)
    staged = replay(puzzle, find_route(puzzle, metric, never, WORK // 8))
    plain = replay(puzzle, construct(puzzle, (0, 0), never))
    assert_solves(puzzle, staged)
    assert staged.length(metric) < 0.7 * plain.length(metric)
