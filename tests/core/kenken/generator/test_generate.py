from collections import Counter
from itertools import count

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kenken_tui.core.errors import StoppedError
from kenken_tui.core.kenken import formats
from kenken_tui.core.kenken.generator import OutOfReachError, generate
from kenken_tui.core.kenken.operators import USUAL_OPERATORS, Operator
from kenken_tui.core.kenken.recipe import ALL_OPERATORS, Recipe
from kenken_tui.core.kenken.solver import Status, solve
from kenken_tui.core.kenken.tutor import grade
from kenken_tui.core.level import Level
from tests.core.kenken.random_puzzles import brute_force, variants


def assert_follows(puzzle, recipe):
    assert puzzle.variant == recipe.variant
    assert solve(puzzle).status is Status.UNIQUE
    assert grade(puzzle) is recipe.level
    signs = {cage.operator for cage in puzzle.cages if len(cage.cells) > 1}
    assert signs <= ({Operator.HIDDEN} if recipe.hide_operators else set(recipe.operators))
    assert not recipe.no_singles or min(len(cage.cells) for cage in puzzle.cages) > 1
    assert formats.read(formats.write(puzzle, "text")).puzzle == puzzle


@pytest.fixture
def little_effort(monkeypatch):
    monkeypatch.setattr("kenken_tui.core.kenken.generator._STEPS", 2000)


@pytest.mark.parametrize(
    "recipe",
    [
        *(Recipe(5, level) for level in Level),
        *(Recipe(6, level, killer=True) for level in Level),
        *(Recipe(6, level, no_singles=True) for level in Level),
        *(Recipe(size, Level.EASY, no_singles=True) for size in (3, 4, 7)),
        *(Recipe(size, Level.NORMAL, killer=True) for size in (4, 8, 9)),
        Recipe(3, Level.HARD),
        Recipe(12, Level.HARD),
        Recipe(12, Level.HARD, killer=True),
        Recipe(6, Level.EXPERT, hide_operators=True),
        Recipe(6, Level.HARD, "+"),
        Recipe(6, Level.HARD, "-/"),
        Recipe(6, Level.NORMAL, "-/", no_singles=True),
        Recipe(6, Level.HARD, digits="from-zero", killer=True, no_singles=True),
        Recipe(6, Level.FIENDISH, ALL_OPERATORS, digits="from-zero"),
        Recipe(6, Level.EXPERT, digits="primes"),
        Recipe(5, Level.HARD, digits="-2,-1,0,1,2", hide_operators=True),
        Recipe(4, Level.NORMAL, "/", digits="1,2,4,8"),
        Recipe(6, Level.NORMAL, "%|"),
    ],
    ids=str,
)
def test_a_puzzle_has_one_solution_and_follows_its_recipe(recipe):
    assert_follows(generate(recipe, 1), recipe)


@settings(max_examples=40)
@given(variants(3, 6), st.data(), st.booleans(), st.integers())
def test_an_easy_puzzle_can_always_be_made(variant, data, hidden, seed):
    usual_only = hidden or variant.values[0] < 0
    signs = data.draw(st.sets(st.sampled_from("+-*/" if usual_only else ALL_OPERATORS), min_size=1))
    digits = ",".join(map(str, variant.values))
    recipe = Recipe(variant.size, Level.EASY, "".join(signs), hidden, digits=digits)
    assert_follows(generate(recipe, seed), recipe)


@settings(max_examples=12)
@given(st.sampled_from([Level.EASY, Level.NORMAL, Level.HARD]), st.booleans(), st.integers())
def test_brute_force_finds_no_second_solution(level, from_zero, seed):
    recipe = Recipe(4, level, digits="from-zero" * from_zero)
    assert len(brute_force(generate(recipe, seed))) == 1


@pytest.mark.parametrize("level", [Level.NORMAL, Level.HARD, Level.EXPERT])
def test_cages_are_varied_like_a_newspapers(level):
    cages = generate(Recipe(9, level), 1).cages
    sizes = Counter(len(cage.cells) for cage in cages)
    signs = Counter(cage.operator for cage in cages if len(cage.cells) > 1)
    assert sizes[1] <= 3
    assert {2, 3, 4} <= set(sizes) <= {1, 2, 3, 4, 5}
    assert all(2 <= signs[sign] <= signs.total() / 2 for sign in USUAL_OPERATORS)
    assert all(len(cage.cells) == 2 for cage in cages if cage.operator in "-/")


def test_a_killer_has_cages_of_two_to_five_cells():
    cages = generate(Recipe(9, Level.EXPERT, killer=True), 1).cages
    assert {2, 3, 4} <= {len(cage.cells) for cage in cages} <= {2, 3, 4, 5}


@pytest.mark.parametrize(
    ("recipe", "nearest"),
    [
        (Recipe(3, Level.NORMAL, "+"), Recipe(3, Level.EASY, "+")),
        (Recipe(6, Level.NORMAL, "/"), Recipe(6, Level.EASY, "/")),
        (Recipe(6, Level.HARD, "/"), Recipe(6, Level.HARD)),
        (Recipe(5, Level.EASY, "-%", no_singles=True), Recipe(5, Level.EASY, no_singles=True)),
    ],
    ids=str,
)
def test_what_cannot_be_made_is_refused_with_the_nearest_that_can(recipe, nearest, little_effort):
    with pytest.raises(OutOfReachError, match="Cannot make") as refusal:
        generate(recipe, 1)
    assert refusal.value.nearest == nearest
    assert_follows(generate(nearest, 1), nearest)


def test_a_3x3_stops_at_hard():
    with pytest.raises(OutOfReachError, match="the nearest that works is 3x3 hard"):
        generate(Recipe(3, Level.FIENDISH), 1)


def test_one_cell_cages_are_offered_when_nothing_near_can_do_without(little_effort):
    with pytest.raises(OutOfReachError, match=r"with - \(no one-cell cages\)") as refusal:
        generate(Recipe(3, Level.FIENDISH, "-", no_singles=True), 1)
    assert not refusal.value.nearest.no_singles
    assert generate(refusal.value.nearest, 1).size == 3


def test_progress_rises_from_nothing_to_all():
    fractions = []
    generate(Recipe(6, Level.FIENDISH), 1, progress=fractions.append)
    assert len(fractions) > 2
    assert fractions == sorted(fractions)
    assert (fractions[0], fractions[-1]) == (0, 1)


def test_a_stop_is_obeyed_at_once():
    asked = count()
    with pytest.raises(StoppedError):
        generate(Recipe(9, Level.FIENDISH), 1, stop=lambda: next(asked) >= 10)
    assert next(asked) == 11
