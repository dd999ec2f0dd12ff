"""The marks that a digit rubs out come back when it goes."""

from copy import deepcopy

import pytest
from hypothesis import given

from kenken_tui.core.grid import all_cells
from kenken_tui.core.kenken import moves, rules
from kenken_tui.core.kenken.position import Move
from kenken_tui.core.kenken.tutor.hints import Tutor
from tests.core.kenken.random_puzzles import dice, puzzles
from tests.core.kenken.test_rules import THREE, in_line

CORNER, BESIDE, BELOW = (0, 0), (0, 1), (1, 0)


class Board:
    """A game of the 3x3, played through the moves that the keys make."""

    def __init__(self):
        self.position = rules.start(THREE)

    def play(self, move):
        self.position = rules.apply(THREE, self.position, move)

    def do(self, make, *arguments):
        self.play(make(THREE, self.position, *arguments))

    def enter(self, cell, digit):
        self.do(moves.enter, {cell: digit})

    def mark(self, cell, *digits):
        for digit in digits:
            self.play(moves.toggle_marks(self.position, [cell], digit))

    def marks(self, cell=CORNER):
        return self.position.marks_at(cell)


@pytest.fixture
def board():
    """The corner had the marks 1 and 2, until a wrong 1 went in beside it."""
    board = Board()
    board.mark(CORNER, 1, 2)
    board.enter(BESIDE, 1)
    assert board.marks() == {2}
    return board


@pytest.mark.parametrize(
    "removal",
    [
        lambda position: moves.clear(THREE, position, BESIDE),
        lambda position: moves.clear(THREE, position, BESIDE, BELOW),
        lambda position: moves.enter(THREE, position, {BESIDE: 0}),
        lambda position: moves.enter(THREE, position, {BESIDE: 3}),
        lambda position: Tutor(THREE).hint(position).move,
    ],
    ids=["clear", "selection", "typed 0", "overtype", "hint"],
)
def test_a_mark_comes_back_however_its_digit_goes(board, removal):
    board.play(removal(board.position))
    assert board.marks() == {1, 2}


def test_a_mark_that_two_digits_forbid_waits_for_the_second(board):
    board.enter(BELOW, 1)
    board.enter(BESIDE, 0)
    assert board.marks() == {2}
    board.enter(BELOW, 0)
    assert board.marks() == {1, 2}


def test_a_cleared_cell_gets_its_own_marks_back_and_loses_them_when_cleared_again(board):
    board.enter(CORNER, 2)
    board.enter(BESIDE, 0)
    board.enter(CORNER, 3)
    board.do(moves.clear, CORNER)
    assert board.marks() == {1, 2}
    board.do(moves.clear, CORNER)
    assert not board.marks()


def test_marks_filled_in_beside_a_wrong_digit_gain_it_when_it_goes(board):
    board.do(moves.fill_marks)
    assert board.marks((0, 2)) == {2, 3}
    board.enter(BESIDE, 0)
    assert board.marks((0, 2)) == {1, 2, 3}


def test_a_mark_that_the_player_rubbed_out_stays_out(board):
    board.mark(CORNER, 1, 1)
    board.enter(BESIDE, 0)
    assert board.marks() == {2}


def test_a_cell_that_the_player_cleared_stays_bare(board):
    board.do(moves.clear, CORNER)
    board.enter(BESIDE, 0)
    assert not board.marks()


def test_a_stored_move_that_brought_nothing_back_leaves_no_lone_mark_for_later(board):
    board.enter(CORNER, 2)
    board.play(Move(digits=((CORNER, 0),)))
    assert not board.marks()
    board.enter(BESIDE, 0)
    assert not board.marks()


class SlowBoard:
    """Each cell keeps all the marks it was given, and shows those that no digit rules out."""

    def __init__(self, size):
        self.every_digit = set(range(1, size + 1))
        self.digits = dict.fromkeys(all_cells(size, size), 0)
        self.given = {cell: set() for cell in self.digits}

    def seen(self, cell):
        return {digit for other, digit in self.digits.items() if in_line(cell, other)}

    def shown(self, cell):
        return set() if self.digits[cell] else self.given[cell] - self.seen(cell)

    def clear(self, cells):
        for cell in cells:
            if not self.digits[cell]:
                self.given[cell] = set()
            self.digits[cell] = 0

    def toggle(self, cell, digit):
        self.given[cell] ^= {digit}
        if not self.shown(cell):
            self.given[cell] = set()

    def fill(self):
        for cell in self.digits:
            if not self.digits[cell] and not self.shown(cell):
                self.given[cell] = set(self.every_digit)


@given(puzzles(max_size=4), dice)
def test_marks_are_always_those_given_less_those_that_a_digit_rules_out(puzzle, chance):
    position, slow, guesses = rules.start(puzzle), SlowBoard(puzzle.size), []
    cells = list(slow.digits)
    for _ in range(120):
        cell, digit = chance.choice(cells), 1 + chance.below(puzzle.size)
        some = [each for each in cells if each == cell or not chance.below(5)]
        act = chance.choice(["enter", "mark"] * 4 + ["clear"] * 2 + ["many", "fill", "guess"])
        if act in ("enter", "many"):
            chosen = some if act == "many" else [cell]
            digits = {each: chance.below(puzzle.size + 1) for each in chosen}
            move = moves.enter(puzzle, position, digits)
            slow.digits |= digits
        elif act == "clear":
            if move := moves.clear(puzzle, position, *some):
                slow.clear(some)
        elif act == "guess" and not guesses:
            move = moves.BEGIN_GUESS
            guesses.append(deepcopy(slow))
        elif act == "guess":
            move, before = (
                chance.choice([moves.drop_guess(position), moves.KEEP_GUESS]),
                guesses.pop(),
            )
            slow = slow if move == moves.KEEP_GUESS else before
        elif act == "fill":
            if move := moves.fill_marks(puzzle, position):
                slow.fill()
        elif slow.digits[cell] or digit in slow.seen(cell):
            continue
        elif (move := moves.toggle_marks(position, [cell], digit)) == moves.fill_marks(
            puzzle, position
        ):
            slow.fill()  # A move holds only results, so the two cannot be told apart.
        else:
            slow.toggle(cell, digit)
        position = rules.apply(puzzle, position, move)
        assert {each: position.digit_at(each) for each in cells} == slow.digits
        assert [position.marks_at(each) for each in cells] == [*map(slow.shown, cells)]
