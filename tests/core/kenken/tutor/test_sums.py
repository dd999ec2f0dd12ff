"""Line sums, parity, line products and wide sums, in every variant."""

import re
from math import prod

from hypothesis import given, settings

from kenken_tui.core.kenken import formats, rules
from kenken_tui.core.kenken.operators import Operator
from kenken_tui.core.kenken.tutor import study
from kenken_tui.core.kenken.tutor.wording.render import look_at
from kenken_tui.core.kenken.variant import Variant, killer
from kenken_tui.core.seeded_random import SeededRandom
from tests.core.kenken.random_puzzles import dice, random_puzzle, variants
from tests.core.kenken.tutor.positions import thinned_board, written

SUMS = ("line sum", "parity", "line product", "wide sum")
KILLER = formats.read("""
boxes 2x3
no repeats
a=5+ b=10+ c=1+ d=14+ e=2+ f=6+ g=8+ h=12+ i=11+ j=10+ k=4+ l=11+ m=5+ n=6+ o=5+ p=11+ q=5+
a b b c d e
f f f d d g
h h i i g g
j h k i l l
j j k m m n
o o p p q q
""").puzzle

_CELLS = r"\(\d,\d\)(?:(?:,| and) \(\d,\d\))*"
_OF_CAGE = r"(?: of cage \w+ \(\S+\))?"
_VERB = "(?:must |can only )?(is|be|add up to|multiply to)"
_AMOUNT = r"(at most |at least |)(?:\S+=)?(-?\d+(?:(?:,| or) -?\d+)*)"


def stories(technique, puzzle, position=None, board=None):
    position = position or rules.start(puzzle)
    board = board or study.known_board(puzzle, position)
    hints = (study.hint_for(board, it, position) for it in study.deductions(board, technique)[:12])
    return [" ".join(step.text for step in hint.steps) for hint in hints]


def test_a_box_gives_its_innie_and_so_the_outie():
    assert (
        "The digits in box 6 add up to 21. The digits in cages m (5+), n (6) and q (5+) add up to "
        "16. That leaves 21-16=5 for the rest. So (6,4) must be 5. "
        "The digits in cage p (11+) add up to 11. So (6,3) must be 11-5=6."
    ) in stories("line sum", KILLER)


def test_two_boxes_make_a_line_sum_and_more_a_wide_one():
    puzzle, _ = random_puzzle(
        9, SeededRandom(0), operators=[Operator.ADD], variant=killer(tuple(range(1, 10)))
    )
    board = study.known_board(puzzle, rules.start(puzzle))
    narrow, wide = (
        {
            look_at(board, it).text.removeprefix("Look at ").split(".")[0]
            for it in study.deductions(board, name)
        }
        for name in ("line sum", "wide sum")
    )
    assert any(re.fullmatch(r"boxes \d and \d", name) for name in narrow)
    assert any(re.fullmatch(r"boxes \d, \d and \d", name) for name in wide - narrow)
    assert not any(re.search(",| to ", name) for name in narrow)


def test_a_line_has_a_product_to_go_by_only_once_it_has_its_zero():
    puzzle, solution = random_puzzle(4, SeededRandom(1), variant=Variant((0, 1, 2, 3)))
    assert stories("line product", puzzle) == []
    zeros = {(row, digits.index(1)): 1 for row, digits in enumerate(solution)}
    told = stories("line product", puzzle, written(puzzle, zeros))
    assert told
    assert all(re.match(r"The digits missing from \w+ \d multiply to 6\.", it) for it in told)


@settings(max_examples=15)
@given(variants(min_size=4, max_size=6), dice)
def test_every_total_that_is_stated_is_true_of_the_solution(variant, dice):
    operators = [Operator.ADD, dice.choice([Operator.ADD, Operator.MULTIPLY, Operator.SUBTRACT])]
    puzzle, solution = random_puzzle(
        variant.size, dice, cage_sizes=(2, 3, 4), operators=operators, variant=variant
    )
    board = thinned_board(puzzle, solution, dice)
    for text in (it for name in SUMS for it in stories(name, puzzle, board=board)):
        claims = re.findall(rf"({_CELLS}){_OF_CAGE} {_VERB} {_AMOUNT}(?=[.:]|, so)", text)
        leaves = re.findall(rf"leaves {_AMOUNT} for ({_CELLS})", text)
        for cells, verb, bound, amounts in [*claims, *((c, "is", *it) for *it, c in leaves)]:
            if verb == "be" and " and " in cells:  # Each of them, not their total.
                continue
            digits = [solution[int(r) - 1][int(c) - 1] for r, c in re.findall(r"(\d),(\d)", cells)]
            total = (prod if verb == "multiply to" else sum)(puzzle.variant.values_of(digits))
            stated = [int(it) for it in re.findall(r"-?\d+", amounts)]
            is_true = {"at most ": total <= stated[0], "at least ": total >= stated[0]}
            assert is_true.get(bound, total in stated), text
        for working, result in re.findall(r"(-?\d[-+x/()\d]*)=(-?\d+)", text):
            assert eval(working.replace("x", "*")) == int(result), text
