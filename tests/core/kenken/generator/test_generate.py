import os
import subprocess
import sys
from collections import Counter
from itertools import count

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kenken_tui.core.errors import StoppedError
from kenken_tui.core.kenken import formats
from kenken_tui.core.kenken.generator import OutOfReachError, generate
from kenken_tui.core.kenken.generator.cutter import random_solution
from kenken_tui.core.kenken.operators import USUAL_OPERATORS, Operator
from kenken_tui.core.kenken.recipe import Recipe
from kenken_tui.core.kenken.solver import Status, solve
from kenken_tui.core.kenken.tutor import grade
from kenken_tui.core.level import Level
from kenken_tui.core.seeded_random import SeededRandom
from tests.core.kenken.random_puzzles import brute_force
from tests.paths import ROOT

PINNED = [
    (Recipe(4, Level.EASY), 1, "kk1-4-pKkSNR8DR6336ADvJp"),
    (Recipe(5, Level.HARD, "+*", hide_operators=True), 2, "kk1-5-CNhG9ee0zNkHVLhyzd1514vcs"),
    (Recipe(6, Level.EXPERT), 3, "kk1-6-bnuCRYKY8Q4yUQw63W3Jt5ft4mML1QJkh"),
    (
        Recipe(8, Level.EXPERT, hide_operators=True),
        5,
        "kk1-8-4ek51cOhyXffswWo6tTEasFSJZR1EiVyBxJTAhROs7m66XnoHbzP1IvR73ktFo",
    ),
    (
        Recipe(9, Level.NORMAL),
        5,
        "kk1-9-RyQSk5YPJiErOchlZ9ps1PgTVttfDUukYN1qYrxwr9UpqRhm2S0nOZerPyPfnEydybM9BuypWGb9uVWL",
    ),
]


def assert_follows(puzzle, recipe):
    assert puzzle.size == recipe.size
    assert solve(puzzle).status is Status.UNIQUE
    assert grade(puzzle) is recipe.level
    signs = {cage.operator for cage in puzzle.cages if len(cage.cells) > 1}
    assert signs <= ({Operator.HIDDEN} if recipe.hide_operators else set(recipe.operators))
    assert formats.read(formats.write(puzzle, "text")).puzzle == puzzle


@pytest.mark.parametrize(
    "recipe",
    [
        *(Recipe(5, level) for level in Level),
        Recipe(3, Level.HARD),
        Recipe(12, Level.HARD),
        Recipe(6, Level.EXPERT, hide_operators=True),
        Recipe(6, Level.HARD, "+"),
        Recipe(6, Level.NORMAL, "*"),
        Recipe(6, Level.HARD, "-/"),
    ],
    ids=str,
)
def test_a_puzzle_has_one_solution_and_follows_its_recipe(recipe):
    assert_follows(generate(recipe, 1), recipe)


@settings(max_examples=40)
@given(
    st.integers(3, 6), st.sets(st.sampled_from("+-*/"), min_size=1), st.booleans(), st.integers()
)
def test_an_easy_puzzle_can_always_be_made(size, signs, hidden, seed):
    recipe = Recipe(size, Level.EASY, "".join(signs), hidden)
    assert_follows(generate(recipe, seed), recipe)


@settings(max_examples=20)
@given(st.sampled_from([Level.EASY, Level.NORMAL, Level.HARD]), st.integers())
def test_brute_force_finds_no_second_solution(level, seed):
    assert len(brute_force(generate(Recipe(4, level), seed))) == 1


@pytest.mark.parametrize("level", [Level.NORMAL, Level.EXPERT])
def test_cages_are_varied_like_a_newspapers(level):
    cages = generate(Recipe(9, level), 1).cages
    sizes = Counter(len(cage.cells) for cage in cages)
    signs = Counter(cage.operator for cage in cages if len(cage.cells) > 1)
    assert sizes[1] <= 3
    assert {2, 3, 4} <= set(sizes) <= {1, 2, 3, 4, 5}
    assert all(2 <= signs[sign] <= signs.total() / 2 for sign in USUAL_OPERATORS)
    assert all(len(cage.cells) == 2 for cage in cages if cage.operator in "-/")


@pytest.mark.parametrize(("recipe", "seed", "share_id"), PINNED)
def test_a_seed_keeps_its_puzzle(recipe, seed, share_id):
    """Everyone must get the same daily puzzle, so change these only with a new version."""
    assert formats.write(generate(recipe, seed), "id").strip() == share_id


def test_a_fresh_process_with_other_hashes_makes_the_same_puzzle():
    recipe, seed, share_id = PINNED[2]
    options = f"--size {recipe.size} --level {recipe.level} --seed {seed} --to id".split()
    code = "from kenken_tui.cli.main import main; main()"
    made = subprocess.check_output(
        [sys.executable, "-c", code, "generate", *options],
        cwd=ROOT,
        env={**os.environ, "PYTHONHASHSEED": "7"},
        text=True,
    )
    assert made.strip() == share_id


@pytest.mark.parametrize(
    ("recipe", "nearest"),
    [
        (Recipe(3, Level.FIENDISH), Recipe(3, Level.HARD)),
        (Recipe(6, Level.NORMAL, "/"), Recipe(6, Level.EASY, "/")),
        (Recipe(6, Level.HARD, "/"), Recipe(6, Level.HARD)),
    ],
    ids=str,
)
def test_what_cannot_be_made_is_refused_with_the_nearest_that_can(recipe, nearest):
    with pytest.raises(OutOfReachError, match="Cannot make") as refusal:
        generate(recipe, 1)
    assert refusal.value.nearest == nearest
    assert_follows(generate(nearest, 1), nearest)


def test_a_search_ends_when_its_effort_runs_out(monkeypatch):
    monkeypatch.setattr("kenken_tui.core.kenken.generator._STEPS", 2000)
    with pytest.raises(OutOfReachError) as refusal:
        generate(Recipe(3, Level.NORMAL, "+"), 1)
    assert refusal.value.nearest == Recipe(3, Level.EASY, "+")


def test_progress_rises_from_nothing_to_all():
    fractions = []
    generate(Recipe(6, Level.FIENDISH), 1, progress=fractions.append)
    assert len(fractions) > 2
    assert fractions == sorted(fractions)
    assert (fractions[0], fractions[-1]) == (0, 1)


def test_a_stop_is_obeyed_at_once():
    asked = count()
    with pytest.raises(StoppedError):
        generate(Recipe(9, Level.FIENDISH), 1, stop=lambda: next(asked) >= 100)
    assert next(asked) == 101


def test_all_twelve_latin_squares_of_size_three_come_up():
    dice = SeededRandom(1)
    squares = {random_solution(Recipe(3).variant, dice) for _ in range(200)}
    assert len(squares) == 12
    assert all({*line} == {1, 2, 3} for it in squares for line in (*it, *zip(*it, strict=True)))
