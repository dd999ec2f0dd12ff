import pytest

from kenken_tui.core.game import Game
from kenken_tui.core.sliding import notation
from kenken_tui.core.sliding.rules import RULES
from kenken_tui.storage.files.assets import find_pattern
from tests.command_line import sliding


def test_the_moves_of_each_dealt_puzzle_reach_its_pattern():
    deals = sliding("generate", "--board", "3x4", "--pattern", "2x2", "--count", 3, "--seed", 1).out
    ran = sliding("solve", "-", "--json", stdin=deals)
    assert [record["source"] for record in ran.records] == ["-:1", "-:2", "-:3"]
    for text, record in zip(deals.splitlines(), ran.records, strict=True):
        moves = [(row - 1, column - 1) for row, column in record["moves"]]
        row, column = Game(RULES, notation.read(text), moves).position.found_at
        assert record["at"] == [row + 1, column + 1]
        assert (record["status"], record["slides"]) == ("solved", len(moves))


def test_a_solution_is_given_as_cells_and_as_speed_solvers_write_it():
    ran = sliding("solve", "1 2 3/4 5 6/0 7 8", "--metric", "tiles")
    assert ran.out.splitlines() == [
        "1 2 3/4 5 6/0 7 8: solved in 1 slide, 2 tile moves (optimal), pattern at (1,1)",
        "(3,3)",
        "L2",
    ]


def test_a_solved_board_needs_no_move():
    assert sliding("solve", "1 2/3 0").out == "1 2/3 0: already solved, pattern at (1,1)\n"


@pytest.mark.parametrize(
    ("text", "status", "exit_status"),
    [("2 1 3/4 5 6/7 8 0", "none", 1), ("RG/B.:YY", "none", 1), ("RG/B.:RGB", "error", 2)],
)
def test_a_puzzle_that_cannot_be_solved_gets_the_reason(text, status, exit_status):
    ran = sliding("solve", text, "1 2/0 3", "--json")
    assert [record["status"] for record in ran.records] == [status, "solved"]
    assert ran.records[0]["error"]
    assert ran.status == exit_status


def test_generate_takes_a_named_pattern_and_classic_boards():
    heart = notation.read(sliding("generate", "--pattern", "heart").out)
    classic = notation.read(sliding("generate", "--classic", "--board", "3x5").out)
    assert heart.pattern == find_pattern("heart").tiles
    assert (classic.numbered, classic.rows, classic.columns) == (True, 3, 5)


def test_the_seeds_of_a_count_follow_one_another():
    second = sliding("generate", "--seed", 4, "--count", 2).out.splitlines()[1]
    assert sliding("generate", "--seed", 5) == (0, second + "\n", "")
