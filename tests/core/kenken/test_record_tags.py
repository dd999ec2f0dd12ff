from dataclasses import replace

import pytest

from kenken_tui.core.kenken import formats
from kenken_tui.core.kenken.puzzle import Puzzle
from kenken_tui.core.kenken.recipe import Recipe
from kenken_tui.core.kenken.record_tags import puzzle_tags, recipe_like, recipe_tags
from kenken_tui.core.kenken.variant import Variant
from kenken_tui.core.record import Kind, Record, variant_label
from tests.app_driver import ODD_DIGITS
from tests.written_puzzles import KK4X4, sample

LABELS = {
    Recipe(): "",
    Recipe(killer=True): "killer sudoku rules",
    Recipe(killer=True, digits="from-zero"): "killer sudoku rules, digits from 0",
    Recipe(operators="+"): "only +",
    Recipe(operators="+-*/%|"): "% | as well",
    Recipe(digits="primes", operators="*^"): "prime digits, only * ^",
    Recipe(digits="fibonacci", no_singles=True): "Fibonacci digits, no singles",
    Recipe(3, digits="-1,0,1"): "digits -1 0 1",
}


def another(puzzle, tags):
    return recipe_like(puzzle, Record(Kind.KENKEN, "", "normal", variant=tags))


@pytest.mark.parametrize(("recipe", "label"), LABELS.items(), ids=str)
def test_each_recipe_has_a_row_of_its_own_and_leads_to_another_of_itself(recipe, label):
    assert variant_label(recipe_tags(recipe)) == label
    assert another(Puzzle(recipe.size, (), recipe.variant), recipe_tags(recipe)) == recipe


def test_the_same_digits_compare_however_they_were_chosen():
    assert recipe_tags(Recipe(4, digits="0,1,2,3")) == recipe_tags(Recipe(4, digits="from-zero"))
    assert recipe_tags(Recipe(3, digits="primes")) == ""


@pytest.mark.parametrize(
    ("puzzle", "label", "recipe"),
    [
        (KK4X4, "", Recipe(4)),
        (sample("family/killer.txt"), "killer sudoku rules", Recipe(4, killer=True)),
        (sample("family/from-zero.txt"), "digits from 0", Recipe(4, digits="from-zero")),
        (sample("kk4x4.txt").replace("16*", "7|"), "| as well", Recipe(4, operators="+-*/|")),
        (replace(KK4X4, variant=Variant((1, 2, 3, 4), (2, 2))), "2x2 boxes", Recipe(4)),
        (
            ODD_DIGITS,
            "2x2 boxes, no repeats in a cage, digits -2 0 1 13",
            Recipe(4, digits="-2,0,1,13", killer=True),
        ),
        (Puzzle(2, (), Variant((0, 5))), "digits 0 5", Recipe(3)),
    ],
    ids=range(7),
)
def test_a_puzzle_that_was_brought_is_told_by_its_rules(puzzle, label, recipe):
    puzzle = formats.read(puzzle).puzzle if isinstance(puzzle, str) else puzzle
    assert variant_label(puzzle_tags(puzzle)) == label
    assert another(puzzle, puzzle_tags(puzzle)) == recipe
