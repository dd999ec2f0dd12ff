import pytest

from kenken_tui.core.grid import all_cells
from kenken_tui.core.kenken.generator.cutter import Cutter, random_solution, usage
from kenken_tui.core.kenken.operators import Operator
from kenken_tui.core.kenken.puzzle import Puzzle
from kenken_tui.core.kenken.recipe import ALL_OPERATORS, Recipe
from kenken_tui.core.kenken.rules import is_solution
from kenken_tui.core.kenken.variant import KILLER_BOXES, classic
from kenken_tui.core.level import Level
from kenken_tui.core.seeded_random import SeededRandom


def first_cut(recipe, seed=1):
    cutter = Cutter(recipe, SeededRandom(seed))
    cages = cutter.cut(all_cells(recipe.size, recipe.size), usage([]))
    assert is_solution(Puzzle(recipe.size, tuple(cages), recipe.variant), cutter.solution)
    return [cage for cage in cages if len(cage.cells) > 1]


def test_all_twelve_latin_squares_of_size_three_come_up():
    rng = SeededRandom(1)
    squares = {random_solution(classic(3), rng) for _ in range(200)}
    assert len(squares) == 12
    assert all({*line} == {1, 2, 3} for it in squares for line in (*it, *zip(*it, strict=True)))


@pytest.mark.parametrize("size", KILLER_BOXES)
def test_a_killers_solution_keeps_to_its_boxes_and_repeats_nothing_in_a_cage(size):
    for seed in range(5):
        first_cut(Recipe(size, Level.EXPERT, killer=True), seed)


def test_every_operator_is_used_and_no_target_is_negative():
    cages = first_cut(Recipe(9, operators=ALL_OPERATORS, digits="from-zero"))
    assert {cage.operator for cage in cages} == set(ALL_OPERATORS)
    assert min(cage.target for cage in cages) == 0


def test_a_target_is_negative_where_a_digit_is():
    assert min(cage.target for cage in first_cut(Recipe(5, digits="-2,-1,0,1,2"))) < 0


def test_only_a_product_has_more_than_five_digits():
    cages = first_cut(Recipe(6, Level.EASY, "*^", digits="2,3,17,40,800,999"))
    assert {cage.operator for cage in cages} == {Operator.MULTIPLY, Operator.POWER}
    assert {cage.operator for cage in cages if cage.target > 99_999} == {Operator.MULTIPLY}
    assert max(cage.target for cage in first_cut(Recipe(9, operators="^"))) <= 99_999
