from functools import cache

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from kenken_tui.core.errors import StoppedError
from kenken_tui.core.sliding import notation
from kenken_tui.core.sliding.dealer import Recipe, deal
from kenken_tui.core.sliding.puzzle import Numbering, find_gap, in_order, numbered_puzzle, tiles_of
from kenken_tui.core.sliding.solver import Metric, depth_first, pattern_databases
from kenken_tui.core.sliding.solver.arrays import MoveTable
from kenken_tui.core.sliding.solver.constructive import construct, place_to_build
from kenken_tui.core.sliding.solver.optimal import SearchHooks, improving_solutions, prove_optimal
from kenken_tui.core.sliding.solver.solution import replay
from kenken_tui.core.stopping import never
from tests.core.sliding.examples import SHAPES, assert_solves, puzzles, shapes_up_to
from tests.core.sliding.obvious import fewest_moves, layers

TABLES = {}
SERVICES = SearchHooks(lambda name, build: TABLES.get(name) or TABLES.setdefault(name, build()))


@cache
def boards_by_distance(goal, metric, most):
    return [sorted(layer) for _, layer in zip(range(most + 1), layers(goal, metric), strict=False)]


def assert_proves(puzzle, metric, fewest, tiles_at_once=1000):
    """From the constructive method's solution, so that the search has to find the shorter one."""
    known = replay(puzzle, construct(puzzle, place_to_build(puzzle), never))
    with pytest.MonkeyPatch.context() as area:
        area.setattr(depth_first, "_TILES_AT_ONCE", tiles_at_once)
        solution = prove_optimal(puzzle, metric, known, SERVICES)
    assert (solution.length(metric), solution.optimal) == (fewest, True)
    assert_solves(puzzle, solution)


@pytest.mark.parametrize("metric", Metric)
@pytest.mark.parametrize("numbering", Numbering)
@pytest.mark.parametrize(
    ("size", "most"), [((2, 2), 6), ((2, 3), 21), ((3, 2), 21), ((3, 3), 13), ((3, 4), 8)]
)
def test_numbered_boards_get_the_length_of_breadth_first_search(size, most, numbering, metric):
    for fewest, boards in enumerate(boards_by_distance(in_order(size, numbering), metric, most)):
        if fewest:
            assert_proves(numbered_puzzle(boards[len(boards) // 3], numbering), metric, fewest)


def test_a_spiral_of_even_side_is_mirrored_in_the_diagonal_through_its_gap(monkeypatch):
    monkeypatch.setattr(pattern_databases, "_MOST_ENTRIES", 16**4)  # Small tables are quick.
    by_distance = boards_by_distance(in_order((4, 4), Numbering.SPIRAL), Metric.TILES, 7)
    for board in by_distance[7][::60]:
        assert_proves(numbered_puzzle(board, Numbering.SPIRAL), Metric.TILES, 7)


def test_a_route_is_read_back_after_blocks_that_led_nowhere():
    assert_proves(notation.read("8 6 7/2 5 4/3 0 1"), Metric.TILES, 31, tiles_at_once=1)


@settings(max_examples=40)
@given(puzzles(shapes_up_to(6)), st.sampled_from(Metric))
def test_any_small_puzzle_gets_the_length_of_breadth_first_search(puzzle, metric):
    assume(fewest := fewest_moves(puzzle, metric))
    assert_proves(puzzle, metric, fewest)


@pytest.mark.parametrize("metric", Metric)
@pytest.mark.parametrize("recipe", [Recipe((3, 3), (2, 2), 4), Recipe((3, 4), (3, 3), 2)])
def test_so_do_coloured_deals_with_several_places(recipe, metric):
    puzzle = deal(recipe, 1)
    assert_proves(puzzle, metric, fewest_moves(puzzle, metric))


@pytest.mark.parametrize("metric", Metric)
def test_a_database_of_every_tile_holds_the_true_distances(metric):
    moves = MoveTable((2, 3), metric)
    database = pattern_databases.build(moves, (0, 1, 2, 3, 4), 5, lambda _: None, never)
    for fewest, boards in enumerate(layers(in_order((2, 3)), metric)):
        for board in boards:
            entry = int("".join(str(tiles_of(board).index(tile)) for tile in range(1, 6)), 6)
            stances = moves.after[moves.starts(find_gap(board))]
            assert min(database[stance * 6**5 + entry] for stance in stances) == fewest


@pytest.mark.parametrize("metric", Metric)
def test_on_every_board_the_groups_share_out_the_tiles_in_little_memory(metric):
    for size in SHAPES[::4]:
        moves = MoveTable(size, metric)
        groups = pattern_databases.groups_for(moves, moves.cells - 1)
        assert sorted(home for group in groups for home in group) == list(range(moves.cells - 1))
        assert sum(moves.gap_states * moves.cells ** len(group) for group in groups) <= 2**27


def test_a_search_that_is_stopped_at_once_still_gives_a_solution():
    puzzle = deal(Recipe((5, 5), classic=True), 0)
    found = improving_solutions(puzzle, Metric.TILES, SearchHooks(stop=lambda: True))
    assert_solves(puzzle, first := next(found))
    assert not first.optimal
    with pytest.raises(StoppedError):
        next(found)


def test_a_solved_board_is_proved_with_no_search():
    puzzle = notation.read("1 2/3 0")
    *_, last = improving_solutions(puzzle, Metric.SLIDES, SearchHooks())
    assert (last.moves, last.optimal) == ((), True)
