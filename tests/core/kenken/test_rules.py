"""Cages, moves and rules, each beside a slow and obvious version."""

from dataclasses import replace
from fractions import Fraction
from functools import reduce
from itertools import product
from operator import add, mul, sub, truediv
from string import ascii_lowercase

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kenken_tui.core.errors import IllegalMoveError
from kenken_tui.core.grid import all_cells, with_changes
from kenken_tui.core.kenken import moves, rules
from kenken_tui.core.kenken.moves import read_typed_move
from kenken_tui.core.kenken.narrow_marks import narrow_marks
from kenken_tui.core.kenken.operators import Operator
from kenken_tui.core.kenken.position import Move
from kenken_tui.core.kenken.puzzle import Cage, Puzzle, arithmetic, cage_letter, makes_target
from kenken_tui.core.kenken.variant import Variant, classic
from tests.core.kenken.random_puzzles import (
    brute_force,
    brute_force_fillings,
    dice,
    latin_square,
    puzzles,
    solved_puzzles,
    solved_variant_puzzles,
)

# Solved by 1 2 3 / 2 3 1 / 3 1 2.
THREE = Puzzle(
    3,
    (
        Cage(4, Operator.MULTIPLY, ((0, 0), (0, 1), (1, 0))),
        Cage(6, Operator.ADD, ((0, 2), (1, 2), (2, 2))),
        Cage(9, Operator.MULTIPLY, ((1, 1), (2, 0), (2, 1))),
    ),
)


@st.composite
def games(draw):
    """A puzzle, a position with right digits, wrong digits and marks, a cell and a digit."""
    puzzle, grid = draw(solved_puzzles(max_size=5, largest_cage=4))
    chance = draw(dice)
    digits = range(1, puzzle.size + 1)
    cells = all_cells(puzzle.size, puzzle.size)
    entered = {
        (r, c): chance.choice([0, 0, 0, grid[r][c], chance.choice(digits)]) for r, c in cells
    }
    marks = {
        cell: frozenset(digit for digit in digits if chance.below(2))
        for cell in cells
        if not entered[cell] and chance.below(2)
    }
    move = Move(tuple(entered.items()), tuple(marks.items()))
    position = rules.apply(puzzle, rules.start(puzzle), move)
    return puzzle, position, chance.choice(cells), chance.choice(digits)


def in_line(cell, other):
    return cell != other and (cell[0] == other[0] or cell[1] == other[1])


def breaks_a_rule(puzzle, grid, cell):
    digit = grid[cell[0]][cell[1]]
    cells = all_cells(puzzle.size, puzzle.size)
    cage = puzzle.cage_at(cell)
    return any(in_line(cell, (r, c)) and grid[r][c] == digit for r, c in cells) or (
        not brute_force_fillings(cage, puzzle.variant, [grid[r][c] for r, c in cage.cells])
    )


def with_digits(puzzle, digits):
    return rules.apply(puzzle, rules.start(puzzle), Move(tuple(digits.items())))


@given(st.lists(st.integers(1, 12), min_size=2, max_size=4))
def test_a_target_is_made_by_working_down_from_the_largest_digit(digits):
    ordered = sorted(map(Fraction, digits), reverse=True)
    steps = {"+": add, "-": sub, "*": mul, "/": truediv}
    results = {sign: reduce(step, ordered) for sign, step in steps.items()}
    cells = tuple(all_cells(1, len(digits)))
    for target in {max(0, int(it) + off) for it in results.values() for off in (-1, 0, 1)}:
        for sign, result in results.items():
            assert makes_target(Cage(target, Operator(sign), cells), classic(12), digits) == (
                result == target
            )
        hidden = Cage(target, Operator.HIDDEN, cells)
        assert makes_target(hidden, classic(12), digits) == (target in results.values())


def test_cages_are_lettered_a_to_z_then_aa_and_on():
    letters = ["".join(each) for n in (1, 2, 3) for each in product(ascii_lowercase, repeat=n)]
    assert [cage_letter(index) for index in range(800)] == letters[:800]


def test_clues_show_x_for_times_and_no_operator_on_one_cell():
    assert [Cage(6, Operator(it), ((0, 0), (0, 1))).clue for it in "+-*/?"] == [
        "6+",
        "6-",
        "6x",
        "6/",
        "6?",
    ]
    assert {Cage(6, operator, ((0, 0),)).clue for operator in Operator} == {"6"}


@given(games())
def test_a_digit_is_refused_just_if_it_breaks_a_rule(game):
    puzzle, position, cell, _ = game
    for digit in range(1, puzzle.size + 1):
        if breaks_a_rule(puzzle, with_changes(position.digits, {cell: digit}), cell):
            with pytest.raises(IllegalMoveError):
                rules.check_digit(puzzle, position, cell, digit)
        else:
            rules.check_digit(puzzle, position, cell, digit)


@pytest.mark.parametrize(
    ("cell", "digit", "reason", "clashing"),
    [
        ((0, 0), 3, "Row 1 already has a 3", {(0, 2)}),
        ((2, 2), 3, "Column 3 already has a 3", {(0, 2)}),
        ((1, 1), 2, "Cage c (9x) cannot make 9 with 2 in that cell", {(1, 1), (2, 0), (2, 1)}),
        ((0, 0), 4, "4 is out of range: digits run from 1 to 3", set()),
        ((3, 0), 1, "(4,1) is off the 3x3 grid", set()),
    ],
)
def test_a_refusal_says_why_and_names_the_clashing_cells(cell, digit, reason, clashing):
    with pytest.raises(IllegalMoveError) as refusal:
        rules.check_digit(THREE, with_digits(THREE, {(0, 2): 3}), cell, digit)
    assert (str(refusal.value), refusal.value.cells) == (reason, clashing)


@pytest.mark.parametrize(
    "move",
    [
        Move(digits=(((0, 0), 4),)),
        Move(digits=(((0, 0), -1),)),
        Move(digits=(((-1, 0), 0),)),
        Move(marks=(((0, 0), frozenset({0})),)),
        Move(marks=(((0, 3), frozenset()),)),
    ],
)
def test_a_move_out_of_range_cannot_be_applied(move):
    with pytest.raises(IllegalMoveError):
        rules.apply(THREE, rules.start(THREE), move)


@given(games())
def test_the_illegal_cells_are_the_filled_ones_that_break_a_rule(game):
    puzzle, position, _, _ = game
    assert rules.illegal_cells(puzzle, position) == {
        cell
        for cell in all_cells(puzzle.size, puzzle.size)
        if position.digit_at(cell) and breaks_a_rule(puzzle, position.digits, cell)
    }


@given(puzzles(max_size=4), dice)
def test_any_grid_that_meets_the_rules_is_a_solution_and_no_other(puzzle, chance):
    solutions = brute_force(puzzle)
    squares = [*solutions[:3], latin_square(puzzle.size, chance)]
    cell = chance.choice(all_cells(puzzle.size, puzzle.size))
    altered = [with_changes(grid, {cell: chance.below(puzzle.size + 1)}) for grid in squares]
    for grid in squares + altered:
        assert rules.is_solution(puzzle, grid) == (grid in solutions)


@given(games())
def test_a_new_digit_rubs_out_its_cells_marks_and_itself_from_its_lines(game):
    puzzle, position, cell, digit = game
    move = moves.enter(puzzle, position, {cell: digit})
    if position.digit_at(cell) == digit:
        assert not move
        return
    after = rules.apply(puzzle, position, move)
    assert after.digits == with_changes(position.digits, {cell: digit})
    assert not after.marks_at(cell)
    for other in set(all_cells(puzzle.size, puzzle.size)) - {cell}:
        rubbed = {digit} if in_line(cell, other) else set()
        assert after.marks_at(other) == position.marks_at(other) - rubbed


@given(games(), dice)
def test_entering_a_whole_grid_leaves_no_marks(game, chance):
    puzzle, position, _, _ = game
    grid = latin_square(puzzle.size, chance)
    after = rules.apply(puzzle, position, moves.enter_grid(puzzle, position, grid))
    assert (after.digits, after.marks) == (grid, rules.start(puzzle).marks)


def some_cells(puzzle, chance):
    return [cell for cell in all_cells(puzzle.size, puzzle.size) if chance.below(3) == 0]


@given(games(), dice)
def test_clearing_empties_its_cells_and_touches_no_other(game, chance):
    puzzle, position, _, _ = game
    cells = some_cells(puzzle, chance)
    after = rules.apply(puzzle, position, moves.clear(puzzle, position, *cells))
    assert after.digits == with_changes(position.digits, dict.fromkeys(cells, 0))
    assert after.marks == with_changes(position.marks, dict.fromkeys(cells, frozenset()))


@given(games(), dice)
def test_a_mark_goes_into_every_empty_cell_chosen_or_if_all_have_it_comes_out(game, chance):
    puzzle, position, _, digit = game
    cells = some_cells(puzzle, chance)
    empty = [cell for cell in cells if not position.digit_at(cell)]
    for _ in range(2):
        all_have = all(digit in position.marks_at(cell) for cell in empty)
        change = frozenset.difference if all_have else frozenset.union
        marks = {cell: change(position.marks_at(cell), {digit}) for cell in empty}
        after = rules.apply(puzzle, position, moves.toggle_marks(position, cells, digit))
        assert after == replace(position, marks=with_changes(position.marks, marks))
        position = after


@given(games())
def test_a_mark_is_forbidden_just_when_its_digit_stands_in_its_lines(game):
    puzzle, position, _, _ = game
    cells = all_cells(puzzle.size, puzzle.size)
    forbidden = rules.forbidden_marks(puzzle, position)
    for cell in cells:
        seen = {position.digit_at(other) for other in cells if in_line(cell, other)}
        assert forbidden.get(cell, set()) == position.marks_at(cell) & seen


@given(games(), dice)
def test_dropping_a_guess_restores_all_and_keeping_one_restores_nothing(game, chance):
    puzzle, position, _, _ = game
    starts = []
    for _ in range(30):
        cell = chance.choice(all_cells(puzzle.size, puzzle.size))
        digit = 1 + chance.below(puzzle.size)
        choices = [
            moves.BEGIN_GUESS,
            moves.enter(puzzle, position, {cell: digit}),
            moves.toggle_marks(position, [cell], digit),
            moves.toggle_crossed(position, [((0, 0), (digit,))]),
            *([moves.KEEP_GUESS, moves.drop_guess(position)] if starts else []),
        ]
        move = chance.choice(choices)
        after = rules.apply(puzzle, position, move)
        if move is moves.BEGIN_GUESS:
            starts.append(position)
        elif move is moves.KEEP_GUESS:
            assert after == replace(position, guesses=starts.pop().guesses)
        elif move.guess:
            assert after == starts.pop()
        assert after.guesses == tuple(starts)
        position = after


@given(solved_variant_puzzles(max_size=4), dice)
def test_narrowing_keeps_just_the_marks_of_the_fillings_that_are_not_crossed_out(solved, chance):
    puzzle, _ = solved
    position = rules.start(puzzle)
    position = rules.apply(puzzle, position, moves.fill_marks(puzzle, position))
    cage = chance.choice(puzzle.cages)
    sets = sorted({tuple(sorted(it)) for it in brute_force_fillings(cage, puzzle.variant)})
    crossed = [(cage.cells[0], digits) for digits in sets if chance.below(2)]
    position = rules.apply(puzzle, position, moves.toggle_crossed(position, crossed))
    left = frozenset().union(*(it for it in sets if (cage.cells[0], it) not in crossed))
    after = rules.apply(puzzle, position, narrow_marks(puzzle, position, [cage]))
    assert after.marks == with_changes(
        position.marks, dict.fromkeys(cage.cells if left else (), left)
    )


@given(games())
def test_filling_marks_gives_each_bare_cell_the_digits_that_its_lines_lack(game):
    puzzle, position, _, _ = game
    cells = all_cells(puzzle.size, puzzle.size)
    after = rules.apply(puzzle, position, moves.fill_marks(puzzle, position))
    assert after.digits == position.digits
    for cell in cells:
        seen = {position.digit_at(other) for other in cells if in_line(cell, other)}
        bare = not position.digit_at(cell) and not position.marks_at(cell)
        lacking = set(range(1, puzzle.size + 1)) - seen
        assert after.marks_at(cell) == (lacking if bare else position.marks_at(cell))


def test_a_typed_move_counts_from_one():
    assert read_typed_move(" (2, 3) = 4", classic(4)) == ((1, 2), 4)


def test_a_typed_0_clears_only_where_it_is_no_digit():
    signed = Variant((-2, 0, 13))
    typed = [read_typed_move(f"1,1={it}", signed)[1] for it in ("-2", "0", "13", "", ".")]
    assert typed == [1, 2, 3, 0, 0]
    assert read_typed_move("1,1=0", classic(4)) == ((0, 0), 0)
    assert read_typed_move("0,0=0", signed) == moves.SAVE_AND_QUIT
    with pytest.raises(IllegalMoveError, match="digits are -2, 0 and 13"):
        read_typed_move("1,1=1", signed)


def test_arithmetic_puts_the_largest_digit_first_only_to_subtract_or_divide():
    cells = ((0, 0), (0, 1))
    clues = zip((8, 4, 12, 3), map(Operator, "+-*/"), strict=True)
    written = [arithmetic(Cage(*clue, cells), classic(6), (2, 6)) for clue in clues]
    assert written == ["2+6", "6-2", "2x6", "6/2"]


def test_a_cage_of_one_cell_names_the_digit_that_it_needs():
    puzzle = Puzzle(
        2, tuple(Cage(1 + (r + c) % 2, Operator.ADD, ((r, c),)) for r, c in all_cells(2, 2))
    )
    with pytest.raises(IllegalMoveError, match=r"Cage a \(1\) has one cell, which must be 1"):
        rules.check_digit(puzzle, rules.start(puzzle), (0, 0), 2)
