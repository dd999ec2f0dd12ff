"""One hint is one deduction. It follows from the board, and what it shows stays on the board."""

import pytest

from kenken_tui.core.kenken import rules
from kenken_tui.core.kenken.solver import solve
from kenken_tui.core.kenken.tutor import hint, study
from kenken_tui.core.kenken.tutor.bits import members
from tests.core.kenken.tutor.positions import hard_puzzles, hints_of, holds

PUZZLES = range(len(hard_puzzles()))


@pytest.mark.parametrize("number", PUZZLES)
def test_what_a_hint_proves_is_sound_new_and_then_on_the_board(number):
    puzzle = hard_puzzles()[number]
    solution = solve(puzzle).grid
    for position, given in hints_of(puzzle):
        *reasons, result = given.steps
        before = study.known_board(puzzle, position)
        after = study.known_board(puzzle, rules.apply(puzzle, position, given.move))
        assert holds(result, solution, puzzle)
        assert not any(step.place or step.remove or step.crossed for step in reasons)
        assert {step.technique for step in given.steps} == {given.technique} <= {*study.TECHNIQUES}
        assert (after.candidates, after.live) != (before.candidates, before.live)
        for cell, digit in result.remove:
            assert digit in members(before.candidates[before.layout.number(cell)])
            assert digit not in members(after.candidates[after.layout.number(cell)])
        assert len(given.steps) <= (25 if given.technique == "suppose" else 7)


def test_a_hint_may_end_in_marks_or_in_a_set_crossed_out():
    moves = [given.move for puzzle in hard_puzzles() for _, given in hints_of(puzzle)]
    assert any(move.marks and not move.digits for move in moves)
    assert any(move.crossed and not move.marks and not move.digits for move in moves)


def test_hints_finish_the_grid_with_no_memory_but_the_board():
    puzzle = hard_puzzles()[8]
    position, seen = rules.start(puzzle), set()
    while not rules.is_solution(puzzle, position.digits):
        given = hint(puzzle, position)
        assert given.steps not in seen
        seen.add(given.steps)
        position = rules.apply(puzzle, position, given.move)
