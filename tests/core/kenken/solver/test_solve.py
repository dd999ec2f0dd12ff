import csv
import math
import signal
import subprocess
import sys
import time
from dataclasses import replace
from itertools import count
from unittest.mock import patch

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kenken_tui.core.errors import StoppedError
from kenken_tui.core.grid import all_cells, filled_with, with_changes
from kenken_tui.core.kenken import solver
from kenken_tui.core.kenken.formats import read
from kenken_tui.core.kenken.formats.rule_lines import RuleOptions
from kenken_tui.core.kenken.operators import Operator
from kenken_tui.core.kenken.puzzle import Cage, Puzzle
from kenken_tui.core.kenken.rules import is_solution
from kenken_tui.core.kenken.solver import Answer, Status, complete, solve
from kenken_tui.core.seeded_random import SeededRandom
from tests.core.kenken.random_puzzles import brute_force, dice, puzzles, random_puzzle
from tests.paths import ROOT, SAMPLES, SHARED, needs_shared

# As shipped; with a search that gives up at once; with no cage listed.
routes = st.sampled_from([{}, {"_SEARCH_STEPS_PER_CELL": 0}, {"_MOST_FILLINGS": 0}])


def sums(size, cage_sizes):
    return random_puzzle(size, SeededRandom(1), cage_sizes=cage_sizes, operators=[Operator.ADD])[0]


def has_two_solutions(puzzle, answer):
    grids = {answer.grid, answer.other} - {None}
    return (
        answer.status is Status.MULTIPLE and [is_solution(puzzle, g) for g in grids] == [True] * 2
    )


def run_python(code):
    command = [sys.executable, "-c", code]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=120)
    return done.stdout + done.stderr


@given(puzzles(), routes)
def test_status_and_solutions_agree_with_brute_force(puzzle, route):
    expected = brute_force(puzzle, 2)
    with patch.dict(vars(solver), route):
        answer = solve(puzzle)
    if len(expected) == 2:
        assert has_two_solutions(puzzle, answer)
    else:
        assert answer == Answer(Status.UNIQUE if expected else Status.NONE, *expected)


@given(puzzles(max_size=4), routes, dice)
def test_complete_keeps_the_digits_whenever_a_solution_does(puzzle, route, chance):
    size = puzzle.size
    cells = chance.shuffled(all_cells(size, size))[: chance.below(4)]
    entered = {cell: 1 + chance.below(size) for cell in cells}
    keeping = [grid for grid in brute_force(puzzle) if with_changes(grid, entered) == grid]
    with patch.dict(vars(solver), route):
        found = complete(puzzle, with_changes(filled_with(0, size, size), entered))
    assert found in (keeping or [None])


def test_the_answer_does_not_depend_on_what_was_solved_before():
    code = (
        "from tests.core.kenken.solver.test_solve import solve, sums\n"
        "print([solve(sums(7, sizes)) for sizes in ([3], [7])])"
    )
    solve(sums(7, [3, 7]))
    assert run_python(code) == f"{[solve(sums(7, sizes)) for sizes in ([3], [7])]}\n"


@pytest.mark.parametrize("operator", [Operator.ADD, Operator.MULTIPLY, Operator.HIDDEN])
def test_one_cage_may_cover_the_whole_grid(operator):
    target = 12 * 78 if operator is Operator.ADD else math.factorial(12) ** 12
    cells = tuple(all_cells(12, 12))
    puzzle = Puzzle(12, (Cage(target, operator, cells),))
    assert has_two_solutions(puzzle, solve(puzzle))
    assert solve(Puzzle(12, (Cage(target // 2, operator, cells),))).status is Status.NONE


def test_a_mistyped_target_in_a_grid_of_sums_is_found_out():
    first, *others = sums(9, [5, 6]).cages
    assert solve(Puzzle(9, (replace(first, target=first.target + 1), *others))).grid is None


@pytest.mark.parametrize("cage_sizes", [[3], [8]], ids=["listed", "unlisted"])
def test_a_stop_request_ends_the_work_at_any_stage(cage_sizes):
    puzzle = sums(7, cage_sizes)
    asked = count()
    solve(puzzle, stop=lambda: next(asked) < 0)
    last = next(asked) - 1
    for moment in [*range(0, last, last // 7), last]:
        answers = iter([False] * moment + [True])
        with pytest.raises(StoppedError):
            solve(puzzle, stop=answers.__next__)


@pytest.mark.skipif(sys.platform == "win32", reason="SIGINT cannot be sent there")
def test_ctrl_c_in_the_sat_solver_is_an_ordinary_keyboard_interrupt():
    code = """
import signal
from pysat.solvers import Minisat22
from tests.core.kenken.solver.test_solve import solve, sums

def announced(*args, solve_limited=Minisat22.solve_limited, **options):
    print("solving", flush=True)
    return solve_limited(*args, **options)

Minisat22.solve_limited = announced
signal.signal(signal.SIGINT, signal.default_int_handler)
try:
    solve(sums(14, [12]))
except KeyboardInterrupt:
    print("interrupted")
"""
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen([sys.executable, "-c", code], cwd=ROOT, **pipes) as child:
        assert child.stdout.readline() == "solving\n"
        time.sleep(0.005)  # So that the signal lands inside the slice.
        child.send_signal(signal.SIGINT)
        output, errors = child.communicate(timeout=120)
    assert (output.split()[-1:], errors) == (["interrupted"], "")


def test_an_ordinary_puzzle_does_not_import_python_sat():
    code = (
        "import sys\n"
        "from kenken_tui.core.kenken.formats import read\n"
        "from kenken_tui.core.kenken.solver import solve\n"
        f"print(solve(read({(SAMPLES / 'kk5x5.txt').read_text()!r}).puzzle).status)\n"
        "print('pysat' in sys.modules)"
    )
    assert run_python(code) == "unique\nFalse\n"


@needs_shared
@pytest.mark.parametrize("table", ["answers.tsv", "family/answers.tsv"])
def test_the_known_answers_to_other_peoples_puzzles(table):
    rows = list(csv.DictReader((SHARED / table).read_text().splitlines(), delimiter="\t"))
    assert rows
    for row in rows:
        options = RuleOptions(killer="killer" in row["puzzle"])
        puzzle = read(((SHARED / table).parent / row["puzzle"]).read_text(), options).puzzle
        answer = solve(puzzle)
        assert answer.status == row["status"]
        if answer.status is Status.UNIQUE:
            lines = map(puzzle.variant.values_of, answer.grid)
            assert "/".join(" ".join(map(str, line)) for line in lines) == row["solution"]
        elif answer.status is Status.MULTIPLE:
            assert has_two_solutions(puzzle, answer)
