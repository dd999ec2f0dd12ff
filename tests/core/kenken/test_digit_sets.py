from hypothesis import given

from kenken_tui.core.grid import all_cells
from kenken_tui.core.kenken import rules
from kenken_tui.core.kenken.digit_sets import digit_sets
from kenken_tui.core.kenken.moves import enter
from kenken_tui.core.kenken.operators import Operator
from kenken_tui.core.kenken.puzzle import Cage, Puzzle
from tests.core.kenken.random_puzzles import brute_force_fillings, dice, solved_puzzles
from tests.core.kenken.tutor.positions import scribbled, written
from tests.written_puzzles import KK4X4


@given(solved_puzzles(max_size=6, largest_cage=4), dice)
def test_the_sets_are_those_of_the_fillings_that_fit_the_grid(solved, dice):
    puzzle, solution = solved
    position = scribbled(puzzle, solution, dice)

    def fits(cell, digit):
        seen = map(position.digit_at, puzzle.peers[cell])
        return position.digit_at(cell) or digit not in seen

    for cage in puzzle.cages:
        fillings = brute_force_fillings(cage, puzzle.variant, [*map(position.digit_at, cage.cells)])
        sets = {tuple(sorted(one)) for one in fillings if all(map(fits, cage.cells, one))}
        assert digit_sets(puzzle, position, cage.cells[-1]) == sorted(sets)


def test_a_cage_whose_own_digits_clash_has_no_set():
    position = rules.start(KK4X4)
    for cell, sets in (((1, 1), [(1, 4, 4)]), ((0, 1), [])):
        clash = rules.apply(KK4X4, position, enter(KK4X4, position, {(0, 0): 4, cell: 4}))
        assert digit_sets(KK4X4, clash, (0, 0)) == sets


def test_a_digit_in_a_line_narrows_the_sets():
    assert digit_sets(KK4X4, rules.start(KK4X4), (0, 2)) == [(1, 2, 4), (1, 3, 3), (2, 2, 3)]
    assert digit_sets(KK4X4, written(KK4X4, {(3, 2): 2}), (0, 2)) == [(1, 2, 4), (1, 3, 3)]


def test_a_vast_cage_has_too_many():
    puzzle = Puzzle(20, (Cage(4200, Operator.ADD, tuple(all_cells(20, 20))),))
    assert digit_sets(puzzle, rules.start(puzzle), (0, 0)) is None
