"""From what the corners may say to a puzzle, with nothing changed or guessed in silence."""

from collections import Counter
from itertools import groupby, product

import numpy as np
import pytest

from kenken_tui.core.grid import all_cells
from kenken_tui.core.kenken.cage import Cage, Operator
from kenken_tui.core.kenken.formats.walls import inner_edges, walls_of
from kenken_tui.core.kenken.puzzle import Puzzle
from kenken_tui.core.kenken.solver import solve
from kenken_tui.core.stopping import never
from kenken_tui.scan.cages.cutting import best_cut
from kenken_tui.scan.cages.guesses import guesses_for
from kenken_tui.scan.clues.alphabet import GAP, SIGNS
from kenken_tui.scan.clues.decoding import texts_of
from kenken_tui.scan.settling import settled
from kenken_tui.scan.sighting import Sighting
from tests.scan.readings import made
from tests.written_puzzles import any_puzzle

# Its solution is 123 231 312.
PUZZLE = Puzzle(
    3,
    (
        Cage(3, Operator.ADD, ((0, 0), (1, 0))),
        Cage(2, Operator.ADD, ((0, 1),)),
        Cage(3, Operator.ADD, ((0, 2),)),
        Cage(3, Operator.DIVIDE, ((1, 1), (1, 2))),
        Cage(3, Operator.ADD, ((2, 0),)),
        Cage(1, Operator.SUBTRACT, ((2, 1), (2, 2))),
    ),
)
PLAIN = {(0, 0): "3+", (0, 1): "2", (0, 2): "3", (1, 1): "3/", (2, 0): "3", (2, 1): "1-"}


def cut_of(puzzle, measure):
    firsts = {cage.cells[0] for cage in puzzle.cages}
    bare = {cell: float(cell not in firsts) for cell in all_cells(puzzle.size, puzzle.size)}
    return best_cut(puzzle.size, [np.array(measure, float)], bare)


def scan_with(texts):
    texts = {cell: {text: 1.0} for cell, text in PLAIN.items()} | texts
    return settled(Sighting(3, cut_of(PUZZLE, walls_of(PUZZLE)), texts), 1, never)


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


def test_a_wall_too_faint_to_be_sure_of_puts_the_cages_on_both_sides_in_doubt():
    walls = list(walls_of(PUZZLE))
    walls[list(inner_edges(3)).index(((0, 1), (0, 2)))] = 0.45
    texts = {cell: {text: 1.0} for cell, text in PLAIN.items()}
    scan = settled(Sighting(3, cut_of(PUZZLE, walls), texts), 1, never)
    assert scan.puzzle == PUZZLE
    assert scan.warnings == ["the cage 2 at (1,2) is doubtful", "the cage 3 at (1,3) is doubtful"]


def test_a_far_repair_casts_doubt_on_far_rivals_elsewhere():
    rivalled = {(1, 1): {"3/": 0.995, "3*": 0.005}}
    assert scan_with(rivalled).warnings == []
    warnings = scan_with(rivalled | {(0, 0): {"5+": 0.99, "3+": 0.01}}).warnings
    assert "the cage 3/ at (2,2) is doubtful" in warnings


def test_a_runner_up_that_the_solver_rules_out_raises_no_doubt():
    assert scan_with({(1, 1): {"3/": 0.95, "5+": 0.05}}).warnings == []


def test_many_blurred_signs_are_repaired_at_once():
    puzzle = made(6)
    texts = {}
    for cage in puzzle.cages:
        seen = {f"{cage.target}{sign}": 0.32 for sign in "+-*/"}
        texts[cage.cells[0]] = seen | {f"{cage.target}{cage.operator}": 0.04}
    scan = settled(Sighting(6, cut_of(puzzle, walls_of(puzzle)), texts), 1, never)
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
    scan = settled(Sighting(3, cut_of(puzzle, walls_of(puzzle)), texts), 1, never)
    assert scan.warnings == [warning]


def test_a_misprint_is_kept_and_told():
    scan = scan_with({(2, 0): {"1": 1.0}})
    assert scan.puzzle.cage_at((2, 0)).target == 1
    assert scan.warnings == ["as read, the puzzle has no solution"]


@pytest.mark.parametrize("seed", range(10))
def test_noisy_walls_give_back_their_cages(seed):
    puzzle = any_puzzle(6, seed)
    walls = walls_of(puzzle)
    cut = cut_of(puzzle, walls + np.random.default_rng(seed).normal(0, 0.12, len(walls)))
    assert set(cut.cages.values()) == {cage.cells for cage in puzzle.cages}


@pytest.mark.parametrize(
    ("length", "text", "clues"),
    [(2, "2/", ["2/", "2-", "2x"]), (2, "3", ["3+", "3-", "3x", "3/"]), (3, "6", ["6+", "6x"])],
)
def test_a_cage_may_have_the_operator_seen_or_any_other_that_suits_it(length, text, clues):
    cells = tuple((0, column) for column in range(length))
    assert [each.cage.clue for each in guesses_for(cells, {text: 1.0}, 4, hidden=False)] == clues


def test_clues_keep_cages_apart_where_a_wall_is_fainter_than_a_line():
    edges, walls = list(inner_edges(3)), list(walls_of(PUZZLE))
    walls[edges.index(((0, 1), (0, 2)))] = 0.45
    walls[edges.index(((1, 1), (1, 2)))] = 0.55
    assert set(cut_of(PUZZLE, walls).cages.values()) == {cage.cells for cage in PUZZLE.cages}


@pytest.mark.parametrize("seed", range(5))
def test_a_texts_odds_are_the_sum_over_all_ways_to_spell_it(seed):
    signs = GAP + "1+"
    odds = np.random.default_rng(seed).dirichlet(np.ones(3), 3)
    obvious = Counter()
    for path in product(range(3), repeat=3):
        text = "".join(signs[each] for each, _ in groupby(path)).replace(GAP, "")
        obvious[text] += odds[range(3), path].prod()
    places = np.zeros((3, len(SIGNS)))
    places[:, [SIGNS.index(sign) for sign in signs]] = odds
    assert texts_of(places, least=0) == pytest.approx(obvious)
