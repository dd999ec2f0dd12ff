"""From what the corners may say to a puzzle, with nothing changed or guessed in silence."""

import pytest

from kenken_tui.core.kenken.formats.walls import inner_edges, walls_of
from kenken_tui.core.kenken.operators import Operator
from kenken_tui.core.kenken.puzzle import Cage, Puzzle
from kenken_tui.core.kenken.solver import solve
from kenken_tui.core.stopping import never
from kenken_tui.scan.cages import CageLayout
from kenken_tui.scan.grid_reading import GridReading
from kenken_tui.scan.validation import validate
from tests.scan.layouts import PUZZLE, layout_of
from tests.scan.puzzles import generated

PLAIN = {(0, 0): "3+", (0, 1): "2", (0, 2): "3", (1, 1): "3/", (2, 0): "3", (2, 1): "1-"}


def scan_with(texts):
    texts = {cell: {text: 1.0} for cell, text in PLAIN.items()} | texts
    return validate(GridReading(3, layout_of(PUZZLE, walls_of(PUZZLE)), texts), 1, never)


def test_a_plain_reading_has_no_warning():
    scan = scan_with({})
    assert (scan.puzzle, scan.warnings) == (PUZZLE, [])


@pytest.mark.parametrize("seen", ["3+", "9/"], ids=["no solution", "cage cannot make it"])
def test_a_repair_is_told(seen):
    scan = scan_with({(1, 1): {seen: 0.9, "3/": 0.1}})
    assert scan.puzzle == PUZZLE
    assert f"the clue at (2,2) looks like {seen}, and was repaired to 3/" in scan.warnings


def test_a_clue_is_doubtful_if_its_runner_up_would_do_as_well():
    assert scan_with({(1, 1): {"3/": 0.95, "3*": 0.05}}).warnings == [
        "the cage 3/ at (2,2) is doubtful"
    ]


@pytest.mark.parametrize(("sureness", "doubts"), [(1.0, 0), (0.7, 1)], ids=["sharp", "blurred"])
def test_a_faint_runner_up_raises_a_doubt_only_in_a_blurred_grid(sureness, doubts):
    scan = scan_with({(0, 0): {"3+": sureness}, (1, 1): {"3/": 0.975, "3*": 0.025}})
    assert len(scan.warnings) == doubts


def test_a_wall_too_faint_to_be_sure_of_puts_the_cages_on_both_sides_in_doubt():
    walls = list(walls_of(PUZZLE))
    walls[list(inner_edges(3)).index(((0, 1), (0, 2)))] = 0.45
    texts = {cell: {text: 1.0} for cell, text in PLAIN.items()}
    scan = validate(GridReading(3, layout_of(PUZZLE, walls), texts), 1, never)
    assert scan.puzzle == PUZZLE
    assert scan.warnings == ["the cage 2 at (1,2) is doubtful", "the cage 3 at (1,3) is doubtful"]


def test_a_far_repair_casts_doubt_on_far_alternatives_elsewhere():
    ambiguous = {(1, 1): {"3/": 0.995, "3*": 0.005}}
    assert scan_with(ambiguous).warnings == []
    warnings = scan_with(ambiguous | {(0, 0): {"5+": 0.99, "3+": 0.01}}).warnings
    assert "the cage 3/ at (2,2) is doubtful" in warnings


def test_a_runner_up_that_the_solver_rules_out_raises_no_doubt():
    assert scan_with({(1, 1): {"3/": 0.95, "5+": 0.05}}).warnings == []


@pytest.mark.parametrize("probability", [0.4, 0.5])
def test_a_near_tie_that_the_solver_settles_raises_no_doubt(probability):
    scan = scan_with({(1, 1): {"3+": 0.9 - probability, "3/": probability}})
    assert (scan.puzzle, scan.warnings) == (PUZZLE, [])


def test_a_barely_legible_clue_is_doubtful_though_the_puzzle_is_sound():
    assert scan_with({(1, 1): {"3/": 0.2}}).warnings == ["the cage 3/ at (2,2) is doubtful"]


@pytest.mark.parametrize(("clues", "doubts"), [(("3+", "3"), 0), (("2", "3"), 2)])
def test_the_solver_places_a_covered_cell_and_doubts_it_if_two_cages_would_do(clues, doubts):
    # The top row is 2 1 3, and only the clues can tell which neighbour the 1 belongs with.
    givens = {(1, 0): "1", (1, 1): "3", (1, 2): "2", (2, 0): "3", (2, 1): "2", (2, 2): "1"}
    texts = {cell: {text: 1.0} for cell, text in givens.items()}
    texts |= {(0, 0): {clues[0]: 1.0}, (0, 2): {clues[1]: 1.0}}
    singles = {cell: (cell,) for cell in givens}
    left, right = (
        CageLayout({(0, 0): first, (0, 2): second} | singles, 0, frozenset())
        for first, second in [(((0, 0), (0, 1)), ((0, 2),)), (((0, 0),), ((0, 1), (0, 2)))]
    )
    scan = validate(GridReading(3, right, texts, rival_layouts=(left,)), 1, never)
    assert len(scan.warnings) == doubts
    assert doubts or scan.cages[0].cells == ((0, 0), (0, 1))


def test_many_blurred_signs_are_repaired_at_once():
    puzzle = generated(6)
    texts = {}
    for cage in puzzle.cages:
        seen = {f"{cage.target}{sign}": 0.32 for sign in "+-*/"}
        texts[cage.cells[0]] = seen | {f"{cage.target}{cage.operator}": 0.04}
    scan = validate(GridReading(6, layout_of(puzzle, walls_of(puzzle)), texts), 1, never)
    assert solve(scan.puzzle) == solve(puzzle)
    assert sum(bool(each.repaired_from) for each in scan.cages) > 5


@pytest.mark.parametrize(
    ("runner_up", "warning"),
    [
        (0.2, "the clue at (1,1) looks like 12+, and was repaired to 12x"),
        (0.02, "as read, the puzzle has several solutions"),
    ],
)
def test_several_solutions_are_repaired_only_by_a_close_runner_up(runner_up, warning):
    large = Cage(12, Operator.MULTIPLY, ((0, 0), (0, 1), (1, 0), (1, 1), (1, 2), (2, 0)))
    puzzle = Puzzle(3, (large, PUZZLE.cage_at((0, 2)), PUZZLE.cage_at((2, 1))))
    texts = {(0, 0): {"12+": 1 - runner_up, "12*": runner_up}, (0, 2): {"3": 1}, (2, 1): {"1-": 1}}
    scan = validate(GridReading(3, layout_of(puzzle, walls_of(puzzle)), texts), 1, never)
    assert scan.warnings == [warning]


def test_a_misprint_is_kept_and_told():
    scan = scan_with({(2, 0): {"1": 1.0}})
    assert scan.puzzle.cage_at((2, 0)).target == 1
    assert scan.warnings == ["as read, the puzzle has no solution"]
