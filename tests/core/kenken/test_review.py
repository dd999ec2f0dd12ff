import pytest

from kenken_tui.core.course import CourseProgress, DrillAttempt
from kenken_tui.core.game import Help
from kenken_tui.core.history import Act
from kenken_tui.core.kenken import formats, moves
from kenken_tui.core.kenken.generator import generate
from kenken_tui.core.kenken.recipe import Recipe
from kenken_tui.core.kenken.review import Review, next_step, review
from kenken_tui.core.kenken.tutor.study import TECHNIQUES
from kenken_tui.core.kenken.variant import killer
from kenken_tui.core.seeded_random import SeededRandom
from kenken_tui.core.timeline import Highlights, MomentKind, Timeline
from tests.core.kenken.random_puzzles import random_puzzle
from tests.core.kenken.scripted_games import IN_ORDER, Played, in_order, wrong

NO_COURSE = CourseProgress([], [])


def reviewed(played):
    return review(Timeline(played.history))


def faults(found):
    return [it for it in found.highlights.moments if it.kind is not MomentKind.BEST_STEP]


def moments(played):
    return [(it.frame, it.kind) for it in faults(reviewed(played))]


def test_a_steady_logical_game_is_clean_and_its_hardest_technique_is_credited():
    found = reviewed(Played().enter(IN_ORDER))
    [best], summary = found.highlights
    assert (TECHNIQUES[best.lesson], best.cells) == ("hard", {IN_ORDER[best.frame - 1][0]})
    assert summary == ["No mistakes, and no help.", f"Your best step: {best.lesson}."]
    assert found.is_clean and best.lesson in found.tallies
    assert sum(tally.missed for tally in found.tallies.values()) == 0


def test_a_digit_that_came_from_a_hint_or_a_second_try_is_no_best_step():
    [best] = reviewed(Played().enter(IN_ORDER)).highlights.moments
    before, placing = IN_ORDER[: best.frame - 1], IN_ORDER[best.frame - 1]
    for played in Played().enter(before).hint("reveal"), Played().enter([*before, wrong(placing)]):
        found = reviewed(played.enter([placing])).highlights.moments
        assert best.cells not in [it.cells for it in found if it.kind is MomentKind.BEST_STEP]


def test_a_stall_is_where_it_began_and_names_the_way_on():
    found = reviewed(Played().enter(IN_ORDER[:35]).enter(IN_ORDER[35:], wait=95))
    [stall] = faults(found)
    assert (stall.frame, stall.title, stall.lesson) == (35, "Stuck for 1:35", "last digit")
    assert IN_ORDER[35][0] in stall.cells
    assert (found.missed, found.tallies["last digit"].missed) == (["last digit"], 1)


def test_a_player_who_is_slow_throughout_has_no_stalls():
    assert moments(Played().enter(IN_ORDER, wait=60)) == []


def test_time_spent_marking_is_no_stall():
    played = Played().enter(IN_ORDER[:35])
    for digit in range(1, 7):
        played.play(moves.toggle_marks(played.game.position, [IN_ORDER[35][0]], digit), wait=10)
    assert moments(played.enter(IN_ORDER[35:])) == []


def test_nobody_is_stuck_on_a_given_or_sent_to_practise_one():
    found = reviewed(Played().enter(IN_ORDER[:1], wait=90).hint("given").enter(IN_ORDER[1:]))
    assert [it.kind for it in faults(found)] == [MomentKind.HINT]
    assert not next_step(found, Recipe(6, "easy"), NO_COURSE).lesson


def test_a_given_that_was_overlooked_hides_no_stall():
    given, *others = IN_ORDER
    found = reviewed(Played().enter(others[:-1]).enter(others[-1:], wait=95).enter([given]))
    stalls = [it for it in found.highlights.moments if it.kind is MomentKind.STALL]
    assert [(it.title, it.lesson) for it in stalls] == [("Stuck for 1:35", "given")]


def test_only_the_three_longest_stalls_are_picked():
    played = Played()
    for index, placing in enumerate(IN_ORDER):
        played.enter([placing], wait=60 + index if index % 6 == 0 else 3)
    assert moments(played) == [(frame, MomentKind.STALL) for frame in (18, 24, 30)]


@pytest.mark.parametrize(
    ("is_timed", "stood"), [(True, "out after 0:09."), (False, "out 3 moves later.")]
)
def test_the_first_wrong_digit_says_how_long_it_stood(is_timed, stood):
    played = Played(is_timed).enter([*IN_ORDER[:20], wrong(IN_ORDER[22]), *IN_ORDER[20:]])
    [mistake] = faults(reviewed(played))
    assert (mistake.frame, mistake.cells, stood in mistake.text) == (21, {IN_ORDER[22][0]}, True)


def test_a_wrong_digit_that_stood_under_a_second_was_taken_out_at_once():
    played = Played().enter([*IN_ORDER[:20], wrong(IN_ORDER[22])]).undo(0.4).enter(IN_ORDER[20:])
    [mistake] = faults(reviewed(played))
    assert mistake.text.endswith("You took it out at once.")


def test_the_first_wrong_digit_gives_its_own_reason_and_that_reason_s_lesson():
    [mistake] = faults(reviewed(Played().enter([((3, 2), 1)])))
    assert "(40x)" in mistake.text and mistake.lesson == "cage digits"


def test_a_digit_of_another_solution_is_not_wrong():
    puzzle = formats.read("a=3+ b=3+\na a\nb b").puzzle
    placings = [((0, 0), 2), ((0, 0), 1), ((0, 1), 2), ((1, 0), 2), ((1, 1), 1)]
    assert moments(Played(puzzle=puzzle).enter(placings)) == []


def test_a_wrong_digit_that_was_undone_is_still_seen():
    played = Played().enter([wrong(IN_ORDER[0])]).undo().enter(IN_ORDER)
    assert moments(played) == [(1, MomentKind.MISTAKE)]


def test_a_wrong_digit_inside_a_declared_guess_is_no_mistake():
    played = Played().play(moves.BEGIN_GUESS).enter([wrong(IN_ORDER[0])])
    played.play(moves.drop_guess(played.game.position)).enter(IN_ORDER)
    assert moments(played) == []


def test_a_digit_far_ahead_of_logic_is_lucky_unless_a_hint_gave_it():
    ahead = [IN_ORDER[-1], *IN_ORDER[:-1]]
    assert moments(Played().enter(ahead)) == [(1, MomentKind.LUCKY_DIGIT)]
    assert moments(Played().hint("reveal").enter(ahead)) == [(1, MomentKind.HINT)]


@pytest.mark.parametrize(("size", "seed"), [(5, 5), (6, 3), (6, 23), (7, 1), (7, 17)])
def test_no_digit_is_lucky_in_the_order_of_the_hints(size, seed):
    puzzle = generate(Recipe(size, "fiendish"), seed)
    assert moments(Played(puzzle=puzzle).enter(in_order(puzzle))) == []


def test_a_digit_that_a_short_chain_gives_is_not_lucky():
    puzzle = generate(Recipe(5, "expert"), 3)
    assert moments(Played(puzzle=puzzle).enter([((4, 0), 5)])) == []


def test_help_from_an_earlier_game_of_the_puzzle_is_mentioned():
    played = Played().enter(IN_ORDER)
    played.game.help_used.add(Help.HINT)
    assert reviewed(played).highlights.summary[-1] == "You had help with this puzzle."


def test_what_follows_solve_is_not_the_players():
    played = Played().enter(IN_ORDER[:5]).note(Act.SOLVE).enter(IN_ORDER[:4:-1], wait=0)
    assert moments(played) == []


def test_the_next_step_is_a_drill_or_the_level_again_or_the_next_level():
    hinted = reviewed(Played().hint("pointing").enter(IN_ORDER))
    slipped = reviewed(Played().enter([wrong(IN_ORDER[0]), *IN_ORDER]))
    clean = reviewed(Played().enter(IN_ORDER))
    steps = [next_step(it, Recipe(6, "hard"), NO_COURSE).words for it in (hinted, slipped, clean)]
    assert steps == ["One drill: pointing", "This level again", "Try 7x7 expert"]
    assert next_step(clean, Recipe(8, "expert"), NO_COURSE).words == "Try 9x9 expert"
    assert next_step(clean, Recipe(9, "fiendish"), NO_COURSE).words == "This level again"
    learner = CourseProgress([DrillAttempt("given", True, "one")], [])
    assert next_step(clean, Recipe(6, "hard"), learner).lesson == "claiming"


@pytest.mark.parametrize(
    ("level", "drilled"), [("easy", "last digit"), ("hard", "cage fit"), ("fiendish", "x-wing")]
)
def test_a_drill_fits_the_level_that_was_played(level, drilled):
    missed = ["x-wing", "last digit", "cage fit"]
    found = Review(Highlights([], []), missed, is_clean=False, tallies={})
    assert next_step(found, Recipe(6, level), NO_COURSE).lesson == drilled


@pytest.mark.parametrize(
    ("played", "suggested"),
    [
        (Recipe(6, "hard", killer=True), Recipe(8, "expert", killer=True)),
        (Recipe(9, "expert", killer=True), Recipe(9, "fiendish", killer=True)),
        (Recipe(4, "easy", "+%", digits="primes"), Recipe(5, "normal", "+%", digits="primes")),
        (Recipe(4, "expert", digits="-1,0,1,2"), Recipe(4, "fiendish", digits="-1,0,1,2")),
        (None, None),
    ],
)
def test_the_next_puzzle_keeps_the_variant(played, suggested):
    clean = Review(Highlights([], []), missed=[], is_clean=True, tallies={})
    assert next_step(clean, played, NO_COURSE).recipe == suggested


def test_a_variant_is_reviewed_as_the_classic_puzzle_is_but_by_its_values():
    variant = killer((-20, -10, 0, 10, 30, 80))
    puzzle, _ = random_puzzle(6, SeededRandom(3), cage_sizes=(1, 2), variant=variant)
    placings = in_order(puzzle)
    (row, column), digit = mistake = wrong(placings[0])
    [moment] = faults(reviewed(Played(puzzle=puzzle).enter([mistake, *placings])))
    assert moment.text.startswith(f"The {variant.value(digit)} in ({row + 1},{column + 1}) is")


def test_a_digit_that_came_after_a_stall_is_missed_and_not_found():
    steady = reviewed(Played().enter(IN_ORDER)).tallies["last digit"]
    stalled = reviewed(Played().enter(IN_ORDER[:35]).enter(IN_ORDER[35:], wait=95))
    assert stalled.tallies["last digit"] == (steady.found - 1, 1)


def test_a_lucky_digit_names_the_technique_that_there_was_before_it():
    ahead = [IN_ORDER[-1], *IN_ORDER[:-1]]
    [lucky] = reviewed(Played().enter(ahead[:1])).highlights.moments
    assert lucky.lesson == "given"
