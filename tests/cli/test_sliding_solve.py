import pytest

from kenken_tui.core.sliding import notation
from kenken_tui.core.sliding.dealer import Recipe, deal
from tests.command_line import Terminal, sliding

KORFS = "1 2 3 0 4 5 6 7 8 9 10 11 12 13 14 15"
TOO_WIDE = "0 3 2 1/8 7 6 5/4 11 10 9"
"""One of the 3x4s that lie farthest from home."""
HUGE = notation.write(deal(Recipe((7, 7), classic=True), 0))


class Interrupting(Terminal):
    """Ctrl+C comes as the bar of the long search is first drawn."""

    has_interrupted = False

    def write(self, text):
        if "building tables" in text and not self.has_interrupted:
            self.has_interrupted = True
            raise KeyboardInterrupt
        return super().write(text)


def test_the_goal_applies_to_numbered_boards_alone():
    ran = sliding("solve", KORFS, "RGB/GBR/BY.:BR/BY", "--goal", "gap-first", "--json")
    korfs, coloured = ran.records
    assert (ran.status, korfs["notation"], coloured["status"]) == (0, "R3", "solved")
    ran = sliding("solve", KORFS)
    assert (ran.status, "--goal gap-first" in ran.out) == (1, True)


def test_a_game_takes_the_goal_too():
    terminal = pytest.importorskip("tests.terminal", reason="needs a pseudo-terminal")
    with terminal.Terminal(terminal.script("sliding-tui"), KORFS, "--goal", "gap-first") as game:
        game.wait_for("12 of 15 right")
    assert "add --classic" in sliding("--goal", "gap-first").err


@pytest.mark.parametrize("goal", ["gap-first", "spiral"])
def test_boards_are_dealt_for_a_goal(goal):
    boards = sliding("generate", "--classic", "--board", "2x3", "--goal", goal, "--count", "6").out
    for board in boards.splitlines():
        assert (board.endswith(f":{goal}"), sliding("solve", board).status) == (True, 0)
    assert len(boards.splitlines()) == 6


def test_optimal_proves_what_solve_cannot_and_keeps_its_tables(home):
    ran = sliding("solve", TOO_WIDE, "--metric", "tiles", "--optimal", "--json", stderr=Terminal())
    [record] = ran.records
    assert (record["tiles"], record["optimal"]) == (53, True)
    assert "building tables" in ran.err
    assert len(list(home.glob("cache/*.gz"))) == 3


def test_out_of_time_there_is_no_solution_or_with_optimal_the_best_so_far():
    ran = sliding("solve", HUGE, "--timeout", 1e-6, "--json")
    assert (ran.status, ran.records[0]["status"], ran.records[0]["moves"]) == (1, "timeout", [])
    ran = sliding("solve", HUGE, "--timeout", 1e-6, "--json", "--optimal")
    assert (ran.status, ran.records[0]["status"], ran.records[0]["optimal"]) == (0, "solved", False)
    assert "best so far" in ran.err


def test_ctrl_c_gives_the_best_so_far_and_ends_the_run():
    words = (TOO_WIDE, TOO_WIDE, "--metric", "tiles", "--optimal", "--json")
    ran = sliding("solve", *words, stderr=Interrupting())
    [record] = ran.records
    assert (ran.status, record["status"], record["optimal"]) == (130, "solved", False)
