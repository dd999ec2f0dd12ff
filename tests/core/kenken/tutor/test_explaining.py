import re
from itertools import count

import pytest
from hypothesis import given, settings

from kenken_tui.core.errors import GameError, StoppedError
from kenken_tui.core.grid import all_cells
from kenken_tui.core.kenken import formats
from kenken_tui.core.kenken.fillings import list_fillings
from kenken_tui.core.kenken.operators import Operator
from kenken_tui.core.kenken.puzzle import Cage, Puzzle
from kenken_tui.core.kenken.rules import is_solution
from kenken_tui.core.kenken.solver import solve
from kenken_tui.core.kenken.tutor import explain, grade
from kenken_tui.core.kenken.variant import classic
from kenken_tui.core.level import Level
from tests.core.kenken.random_puzzles import brute_force, puzzles
from tests.core.kenken.tutor.positions import hints_of, holds, puzzle_at
from tests.paths import SHARED, needs_shared
from tests.written_puzzles import sample


def grid_from(puzzle, steps):
    placed = [placement for step in steps for placement in step.place]
    assert sorted(cell for cell, _ in placed) == all_cells(puzzle.size, puzzle.size)
    digits = dict(placed)
    return [[digits[row, column] for column in range(puzzle.size)] for row in range(puzzle.size)]


def reveals(explanation):
    return [step for step in explanation.steps if step.technique == "reveal"]


@settings(max_examples=80)
@given(puzzles(max_size=4))
def test_each_step_holds_in_every_solution_that_the_reveals_leave(puzzle):
    solutions = brute_force(puzzle)
    if not solutions:
        for ask in (explain, grade):
            with pytest.raises(GameError, match="no solution"):
                ask(puzzle)
        return
    explanation = explain(puzzle)
    for step in explanation.steps:
        if step.technique == "reveal":
            solutions = [solution for solution in solutions if holds(step, solution)]
        assert all(holds(step, solution, puzzle) for solution in solutions), step
    assert len(solutions) == 1
    assert is_solution(puzzle, grid_from(puzzle, explanation.steps))
    assert grade(puzzle) == explanation.level


@pytest.mark.parametrize("level", Level)
def test_a_puzzle_is_explained_at_its_level_in_steps_that_fit_the_panel(level):
    for seed in range(3):
        puzzle = puzzle_at(level, seed=seed)
        explanation = explain(puzzle)
        solution = solve(puzzle).grid
        assert explanation.level == level
        assert not reveals(explanation)
        for step in explanation.steps:
            assert holds(step, solution)
            assert step.cells
            assert step.text.endswith(".")
            assert len(step.text) <= 200


def test_an_explanation_is_the_games_hints_in_order():
    puzzle = puzzle_at(Level.FIENDISH)
    hints = enumerate(hints_of(puzzle), 1)
    told = [(n, it.steps[-1].place, it.steps[-1].remove) for n, (_, it) in hints]
    steps = explain(puzzle).steps
    assert list({it.hint: (it.hint, it.place, it.remove) for it in steps}.values()) == told
    assert not [it.text for it in steps if "marks" in it.text]
    assert any(re.fullmatch(r"By now, \S+ can only be \d\.", it.text) for it in steps)


def test_two_solutions_take_one_reveal_that_says_why():
    (reveal,) = reveals(explain(formats.read(sample("two-solutions.txt")).puzzle))
    assert reveal.text.startswith("This puzzle has several solutions, so")


def test_a_grid_of_one_cell_is_easy():
    explanation = explain(Puzzle(1, (Cage(1, Operator.ADD, ((0, 0),)),)))
    assert explanation.level == Level.EASY
    assert [step.text for step in explanation.steps] == [
        "Cage a (1) has just one cell. So (1,1) must be 1."
    ]


def test_a_large_cage_is_used_once_few_of_its_cells_are_empty():
    """Two large cages share the four cells where 4 and 5 could swap, and only their sums tell."""
    grid = [[((row ^ column) + 3) % 8 + 1 for column in range(8)] for row in range(8)]
    left = [(0, 0), (1, 0), (1, 1), (2, 0), (2, 1), (2, 2), (3, 2), (3, 3), (4, 3)]
    right = [(0, 1), (0, 2), (0, 3), (0, 4), (1, 4), (1, 5), (2, 5), (2, 6), (2, 7)]
    givens = [[cell] for cell in all_cells(8, 8) if cell not in left + right]
    cages = [
        Cage(sum(grid[row][column] for row, column in cells), Operator.ADD, tuple(cells))
        for cells in [left, right, *givens]
    ]
    puzzle = Puzzle(8, tuple(cages))
    explanation = explain(puzzle)
    assert all(list_fillings(cage, classic(8), 80_000) is None for cage in cages[:2])
    assert grid_from(puzzle, explanation.steps) == grid
    assert grade(puzzle) == explanation.level == Level.EASY


def test_one_cage_over_the_whole_grid_is_finished_by_reveals():
    puzzle = Puzzle(5, (Cage(75, Operator.ADD, tuple(all_cells(5, 5))),))
    explanation = explain(puzzle)
    assert "several solutions" in reveals(explanation)[0].text
    assert is_solution(puzzle, grid_from(puzzle, explanation.steps))


@pytest.mark.parametrize("ask", [explain, grade])
@pytest.mark.parametrize("calls", [0, 25])
def test_a_stop_is_obeyed_at_once(ask, calls):
    asked = count()
    with pytest.raises(StoppedError):
        ask(puzzle_at(Level.FIENDISH, size=7), stop=lambda: next(asked) >= calls)
    assert next(asked) == calls + 1


@needs_shared
def test_keens_hardest_need_no_reveal():
    for line in (SHARED / "keen" / "9du.txt").read_text().split()[:8]:
        puzzle = formats.read(line).puzzle
        explanation = explain(puzzle)
        solution = solve(puzzle).grid
        assert not reveals(explanation)
        assert all(holds(step, solution) for step in explanation.steps)
