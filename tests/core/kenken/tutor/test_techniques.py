from dataclasses import replace
from functools import reduce
from itertools import chain, product
from operator import and_

from hypothesis import given, settings

from kenken_tui.core.kenken.operators import Operator
from kenken_tui.core.kenken.puzzle import Cage, Puzzle, makes_target
from kenken_tui.core.kenken.tutor import study
from kenken_tui.core.kenken.tutor.bits import bits_of, members
from kenken_tui.core.kenken.tutor.board import Board
from kenken_tui.core.kenken.tutor.deduction import DeadEnd
from kenken_tui.core.kenken.tutor.reasoner import Reasoner, Tier
from kenken_tui.core.kenken.tutor.techniques import EASIEST_FIRST
from kenken_tui.core.kenken.tutor.techniques.large_cages import LargeCageFit
from kenken_tui.core.stopping import never
from tests.core.kenken.random_puzzles import dice, solved_puzzles, solved_variant_puzzles
from tests.core.kenken.tutor.positions import every_deduction, thinned_board


def test_the_list_goes_up_and_gives_each_name_one_level():
    ranks = [technique.level.rank for technique in EASIEST_FIRST]
    assert ranks == sorted(ranks)
    assert all(it.level is study.TECHNIQUES[it.name] for it in EASIEST_FIRST)


@settings(max_examples=30)
@given(solved_puzzles(3, 7, largest_cage=4) | solved_variant_puzzles(3, 6), dice)
def test_no_technique_contradicts_a_solution_that_the_board_allows(solved, dice):
    board, solution = thinned_board(*solved, dice), list(chain(*solved[1]))
    for deduction in every_deduction(board):
        assert not isinstance(deduction, DeadEnd)
        assert deduction.level is study.TECHNIQUES[deduction.name]
        for cage, kept in deduction.kept(board).items():
            right = [(cell, solution[cell]) for cell in board.empty_cells(cage)]
            assert kept & reduce(and_, (board.fillings_with(cage, [it]) for it in right))
        if deduction.placement:
            cell, digit = deduction.placement
            assert solution[cell] == digit
        for cell, digits in deduction.removals:
            assert digits & board.candidates[cell] == digits
            assert not digits >> solution[cell] & 1


@given(solved_puzzles(min_size=3, max_size=5, largest_cage=4), dice)
def test_a_cage_with_no_table_keeps_every_digit_that_some_filling_uses(solved, dice):
    puzzle, grid = solved
    board = Board.empty(puzzle, never)
    for cell, digit in enumerate(digit for row in grid for digit in row):
        board.remove(cell, dice.below(64) & ~(1 << digit))
    blind = replace(board, tables=[None] * len(puzzle.cages))
    for cage, clue in enumerate(puzzle.cages):
        options = [members(board.candidates[cell]) for cell in board.layout.cages[cage]]
        ways = [way for way in product(*options) if makes_target(clue, puzzle.variant, way)]
        unused = [
            (cell, lost)
            for cell, used in zip(board.layout.cages[cage], zip(*ways, strict=True), strict=True)
            if (lost := board.candidates[cell] & ~bits_of(used))
        ]
        found = dict(
            it for deduction in LargeCageFit.find(blind, cage) for it in deduction.removals
        )
        assert all(not digits & ~dict(unused)[cell] for cell, digits in found.items())
        assert found == dict(unused) or clue.operator not in "+*"


def test_reasoning_can_be_stopped_between_one_large_cage_and_the_next():
    rows = (Cage(78, Operator.ADD, tuple((row, it) for it in range(12))) for row in range(12))
    asked = []
    reasoner = Reasoner(Board.empty(Puzzle(12, tuple(rows)), never), lambda: asked.append(1))
    reasoner.look(Tier([LargeCageFit]))
    assert len(asked) == 12
