import re

import pytest

from kenken_tui.core.kenken.operators import Operator
from kenken_tui.core.kenken.recipe import Recipe
from kenken_tui.core.kenken.solver import solve
from kenken_tui.core.kenken.worked_example import worked_example


@pytest.mark.parametrize(
    ("recipe", "signs"),
    [
        (Recipe(3), "+-*/"),
        (Recipe(9, killer=True), "+"),
        (Recipe(6, digits="primes"), "*"),
        (Recipe(5, digits="-2,-1,0,1,2"), "+-"),
        (Recipe(6, digits="from-zero"), "?"),
    ],
)
def test_the_example_is_of_the_kind_asked_for_and_its_steps_are_true(recipe, signs):
    example = worked_example(recipe.variant, list(map(Operator, signs)))
    puzzle, answer = example.puzzle, solve(example.puzzle)
    assert (answer.grid, answer.other) == (example.solution, None)
    assert puzzle.is_killer_sudoku == recipe.killer
    assert puzzle.variant.values[:3] == recipe.variant.values[:3]
    assert {cage.operator for cage in puzzle.cages if len(cage.cells) > 1} == set(signs)
    top, second, *_ = puzzle.variant.grid_of_values(answer.grid)
    named = [list(map(int, re.findall(r"-?\d+", it.split(":")[0]))) for it in example.steps()]
    assert named == [[top[0]], sorted(top[1:3]), [top[3]], [second[3]], []]


def test_a_pair_is_named_only_if_no_other_would_do():
    # With 1 first in the row, both 2, 3 and 3, 4 would make 1-.
    example = worked_example(Recipe(4).variant, [Operator.SUBTRACT])
    _, *others = example.solution[0]
    assert [a - b for a in others for b in others].count(example.puzzle.cages[1].target) == 1
