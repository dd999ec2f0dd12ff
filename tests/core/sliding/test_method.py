from dataclasses import replace

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from kenken_tui.core.game import Game
from kenken_tui.core.sliding import notation
from kenken_tui.core.sliding.dealer import Recipe, deal
from kenken_tui.core.sliding.detector import match_at
from kenken_tui.core.sliding.method import Aim, MethodGuide, Skill, make_plan
from kenken_tui.core.sliding.method.drills import DRILLED, deal_drill
from kenken_tui.core.sliding.puzzle import by_cell
from kenken_tui.core.sliding.rules import RULES, moving_cells, rules_at
from kenken_tui.core.sliding.solvability import ImpossibleError, open_places, why_impossible
from tests.core.sliding.examples import puzzles, shapes_up_to
from tests.core.sliding.obvious import full_scan


def assert_wins(puzzle, place=None):
    game = Game(RULES if place is None else rules_at(place), puzzle)
    for move in make_plan(puzzle, place).moves:
        assert not game.is_won
        game.play(move)
    found = full_scan(game.position.tiles, puzzle.pattern)
    assert place in found if place else found


@settings(max_examples=60)
@given(puzzles(shapes_up_to(9)) | puzzles(shapes_up_to(25)), st.randoms())
def test_the_method_wins_anywhere_and_at_any_open_place(puzzle, chance):
    assume(not why_impossible(puzzle))
    assert_wins(puzzle)
    assert_wins(puzzle, chance.choice(open_places(puzzle)))


@pytest.mark.parametrize("board", [(2, 10), (10, 2), (7, 7)])
@pytest.mark.parametrize("classic", [False, True])
def test_the_method_wins_on_long_and_large_boards(board, classic):
    assert_wins(deal(Recipe(board, board, 8, classic), 1))


def test_of_two_like_tiles_it_takes_the_one_that_parity_allows():
    puzzle = notation.read("RGB/YOW/PR.:RGB/YOW/RP.")
    assert make_plan(puzzle).subgoals[0].aim is Aim.REPLACE_TWIN
    assert_wins(puzzle)


def test_an_impossible_puzzle_has_no_plan():
    with pytest.raises(ImpossibleError, match="parity"):
        make_plan(notation.read("2 1 3/4 5 6/7 8 0"))


def test_it_builds_in_a_corner_unless_the_work_is_well_under_way_elsewhere():
    fresh = make_plan(deal(Recipe(), 1))
    assert fresh.place == (2, 0)
    begun = make_plan(notation.read("WWWWW/WRGBW/WYOPW/WCRWW/WW.WG:RGB/YOP/CRG"))
    assert (begun.place, len(begun.subgoals)) == ((1, 1), 1)


def test_a_row_ends_by_parking_queueing_and_turning():
    plan = make_plan(notation.read("1 2 4/6 8 0/5 7 3"))
    park, queue, turn = plan.subgoals[:3]
    assert {park.skill, queue.skill, turn.skill} == {Skill.ROW_END}
    assert (park.aim, park.slides[0].targets[0].end) == (Aim.PARK, (0, 2))
    assert (queue.aim, queue.slides[0].targets[0].end) == (Aim.LINE_UP, (1, 2))
    assert [trip.end for trip in turn.slides[0].targets] == [(0, 1), (0, 2)]


@pytest.mark.parametrize("seed", range(3))
def test_a_cell_that_is_called_finished_is_never_touched_again(seed):
    game, finished = Game(RULES, deal(Recipe(), seed)), set()
    for subgoal in make_plan(game.puzzle).subgoals:
        finished |= subgoal.finished
        for slide in subgoal.slides:
            assert finished.isdisjoint(moving_cells(game.position, slide.move))
            game.play(slide.move)
        if subgoal.aim.is_final:
            finished |= {target.end for target in slide.targets}
    assert len(subgoal.finished) >= 6


def test_a_fetch_drill_never_moves_a_tile_that_has_a_tick():
    for seed in range(12):
        game = Game(RULES, deal_drill(Skill.FETCH, seed))
        plan = make_plan(game.puzzle)
        for move in plan.moves:
            ticked = match_at(game.puzzle, game.position.tiles, plan.place).right
            assert ticked.isdisjoint(moving_cells(game.position, move))
            game.play(move)


@pytest.mark.parametrize("seed", range(3))
def test_advice_leads_to_a_win_even_after_straying(seed):
    game = Game(RULES, deal(Recipe((4, 4), classic=True), seed))
    guide = MethodGuide(game.puzzle, (0, 0))
    for _ in range(20):
        game.play(guide.find(game.position).slide.move)
    row, column = game.position.gap
    game.play((3 - row, column))
    for _ in guide.find(game.position).plan.moves:
        if not game.is_won:
            game.play(guide.known(game.position).slide.move)
    assert game.is_won


def test_advice_holds_when_it_is_followed_a_tile_at_a_time():
    game = Game(RULES, deal(Recipe(), 1))
    guide = MethodGuide(game.puzzle, (0, 2))
    plan = guide.find(game.position).plan
    assert plan.place == (0, 2)
    while not game.is_won:
        advice = guide.known(game.position)
        assert advice.plan is plan
        for start, end in advice.slide.targets:
            wanted = game.puzzle.goal_at(plan.place).get(end)
            assert (
                advice.subgoal.skill is not Skill.FETCH
                or by_cell(game.position.tiles)[start] == wanted
            )
        game.play(moving_cells(game.position, advice.slide.move)[0])
    assert game.played > len(plan.moves)


def test_a_fresh_plan_leaves_finished_rows_alone():
    puzzle = deal(Recipe((4, 4), classic=True), 1)
    game = Game(RULES, puzzle)
    for move in make_plan(puzzle).moves:
        game.play(move)
        if game.position.tiles[0] == puzzle.pattern[0]:
            fresh = make_plan(replace(puzzle, board=game.position.tiles))
            assert all(row > 0 for row, _ in fresh.moves)
    assert game.is_won


@pytest.mark.parametrize("skill", DRILLED)
def test_a_drill_begins_with_its_skill(skill):
    drills = [deal_drill(skill, seed) for seed in range(4)]
    assert {make_plan(drill).subgoals[0].skill for drill in drills} == {skill}
    assert not {make_plan(drill).subgoals[0].aim for drill in drills} & {Aim.LINE_UP, Aim.TURN}
    assert len(set(drills)) > 1
    assert deal_drill(skill, 0) == drills[0]


def test_the_method_builds_in_the_corner_that_its_tiles_are_nearest():
    assert make_plan(notation.read("RWWW/WWWW/W.WG/WWWR:RG")).place == (3, 2)
