"""Whatever is drawn, a sketch stays a cover of the grid by joined cages."""

import pytest
from hypothesis import given

from kenken_tui.core.grid import all_cells, connected_cells, neighbours
from kenken_tui.core.kenken.operators import Operator
from kenken_tui.core.kenken.sketch import Sketch, SketchCage
from kenken_tui.core.kenken.variant import Variant, classic, killer
from tests.core.kenken.random_puzzles import dice, solved_variant_puzzles


@given(solved_variant_puzzles(), dice)
def test_strokes_leave_joined_cages_that_cover_the_grid(solved, dice):
    sketch = Sketch.of(solved[0])
    assert sketch.puzzle == solved[0]
    cells = all_cells(sketch.size, sketch.size)
    for _ in range(8):
        cell = dice.choice(cells)
        other = dice.choice([each for each in neighbours(cell) if each in cells])
        before, sketch = sketch.cage_at(cell), sketch.grown(cell, other)
        assert set(sketch.cage_at(cell).cells) == {*before.cells, other}
        sketch = sketch.with_cage(SketchCage((dice.choice(cells),)))
        assert sorted(each for cage in sketch.cages for each in cage.cells) == cells
        for cage in sketch.cages:
            inside = set(cage.cells)
            assert (
                connected_cells(cage.cells[0], lambda _, it, inside=inside: it in inside) == inside
            )


def test_resizing_keeps_the_digits_and_cages_that_still_fit():
    inside, across = SketchCage(((2, 1), (2, 2)), 5), SketchCage(((0, 2), (0, 3)), 7)
    digits = ((3, 4, 0, 1), (0, 0, 2, 0), (0,) * 4, (1, 0, 0, 0))
    smaller = Sketch.covering(classic(4), [inside, across], digits).with_variant(classic(3))
    assert smaller.digits == ((3, 0, 0), (0, 0, 2), (0, 0, 0))
    assert [each for each in smaller.cages if not each.is_loose] == [inside]


def test_a_sketch_is_blank_until_it_has_a_cage_a_clue_or_a_digit():
    blank = Sketch.covering(classic(3))
    clued = blank.with_cage(SketchCage(((0, 0),), 2))
    begun = blank.grown((0, 0), (0, 1)), clued, blank.with_digit((0, 0), 1)
    assert blank.is_blank
    assert not any(each.is_blank for each in begun)


def test_other_digits_keep_the_values_that_they_have_too():
    sketch = Sketch.covering(classic(3), digits=((1, 2, 3), (0, 0, 0), (0, 0, 0)))
    assert sketch.with_variant(Variant((0, 1, 2))).digits[0] == (2, 3, 0)


@pytest.mark.parametrize("operator", [None, Operator.HIDDEN])
def test_in_a_killer_a_clue_that_shows_no_operator_is_a_sum(operator):
    sketch = Sketch.covering(classic(4), [SketchCage(((0, 0), (0, 1)), 3, operator)])
    assert sketch.cages[0].finished.clue == "3?"
    assert sketch.with_variant(killer((1, 2, 3, 4))).cages[0].finished.clue == "3+"


@pytest.mark.parametrize(
    ("lowest", "target", "sign", "is_impossible"),
    [(0, 0, "*", False), (1, 0, "*", True), (0, 3, "|", False), (-1, 3, "|", True),
     (-1, -1, "-", False), (0, -1, "-", True)],
)  # fmt: skip
def test_what_is_impossible_depends_on_the_digits(lowest, target, sign, is_impossible):
    cage = SketchCage(((0, 0), (0, 1)), target, Operator(sign))
    sketch = Sketch.covering(Variant(tuple(range(lowest, lowest + 4))), [cage])
    assert sketch.is_impossible(cage) == is_impossible
