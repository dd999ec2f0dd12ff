import pytest

from kenken_tui.core.kenken.generator import OutOfReachError, generate
from kenken_tui.core.kenken.recipe import Recipe
from kenken_tui.core.kenken.solver import Status, solve
from kenken_tui.core.kenken.tutor import grade
from kenken_tui.core.level import Level


@pytest.mark.parametrize(
    "recipe",
    [
        *(Recipe(size, Level.EASY, no_singles=True) for size in (3, 4, 5, 7)),
        *(Recipe(6, level, no_singles=True) for level in Level),
        Recipe(5, Level.EASY, "*", no_singles=True),
        Recipe(6, Level.NORMAL, "-/", no_singles=True),
        Recipe(5, Level.NORMAL, hide_operators=True, no_singles=True),
    ],
    ids=str,
)
def test_every_cage_has_two_cells_or_more_and_the_level_is_still_right(recipe):
    for seed in range(3):
        puzzle = generate(recipe, seed)
        assert min(len(cage.cells) for cage in puzzle.cages) >= 2
        assert solve(puzzle).status is Status.UNIQUE
        assert grade(puzzle) is recipe.level


def test_pairs_cannot_cover_an_odd_grid_so_more_operators_are_offered():
    with pytest.raises(OutOfReachError, match=r"with - and / \(no one-cell cages\)") as refusal:
        generate(Recipe(5, Level.EASY, "-/", no_singles=True), 1)
    assert refusal.value.nearest == Recipe(5, Level.EASY, no_singles=True)


def test_one_cell_cages_are_offered_when_nothing_near_can_do_without():
    with pytest.raises(OutOfReachError) as refusal:
        generate(Recipe(3, Level.FIENDISH, "-", no_singles=True), 1)
    assert not refusal.value.nearest.no_singles
    assert generate(refusal.value.nearest, 1).size == 3
