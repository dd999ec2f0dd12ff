from itertools import combinations_with_replacement, pairwise, product

import pytest

from kenken_tui.core.errors import CannotMakeError
from kenken_tui.core.kenken.pack import Pack, easiest_first, skipped_notice
from kenken_tui.core.kenken.recipe import Recipe
from kenken_tui.core.level import Level


@pytest.fixture
def impossible(monkeypatch):
    """A generator that gives back its recipe, and fails for each (recipe, seed) in this set."""
    failing = set()

    def generate(recipe, seed, **_):
        if (recipe, seed) in failing:
            raise CannotMakeError(str(recipe))
        return recipe

    monkeypatch.setattr("kenken_tui.core.kenken.pack.generate", generate)
    return failing


def made_by(pack):
    return [pack.make(seed) for seed in pack.seeds]


def test_a_pack_runs_from_end_to_end_and_never_falls(impossible):
    sizes, levels = (combinations_with_replacement(it, 2) for it in ((3, 4, 7, 12), Level))
    for size_ends, level_ends, count in product(sizes, levels, (2, 3, 14)):
        first, last = map(Recipe, size_ends, level_ends)
        recipes = [each.puzzle for each in made_by(Pack(first, last, range(5, 5 + count)))]
        assert (recipes[0], recipes[-1]) == (first, last)
        for before, after in pairwise(recipes):
            rises = after.size - before.size, after.level.rank - before.level.rank
            assert min(rises) >= 0
            assert count < 14 or sum(rises) <= 1


def test_a_stage_that_fails_for_one_seed_gives_way_and_the_order_holds(impossible):
    impossible.add((Recipe(4, Level.NORMAL), 2))
    made = made_by(Pack(Recipe(4, Level.EASY), Recipe(4, Level.HARD), range(6)))
    assert [each.level for each in easiest_first(made)] == ["easy"] * 2 + ["normal"] + ["hard"] * 3
    assert skipped_notice(made).endswith("could not be made: 4x4 normal")


@pytest.mark.parametrize("end", [(Recipe(4), 0), (Recipe(6), 3)])
def test_an_end_that_cannot_be_made_is_an_error(impossible, end):
    impossible.add(end)
    with pytest.raises(CannotMakeError, match=str(end[0])):
        made_by(Pack(Recipe(4), Recipe(6), range(4)))
