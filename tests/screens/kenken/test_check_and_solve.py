import threading
from pathlib import Path

import pytest

from kenken_tui.core.game import Help
from kenken_tui.core.stopping import check
from kenken_tui.screens.kenken import searches
from tests.app_driver import KK4_SOLUTION, kenken, playing
from tests.paths import SAMPLES


@pytest.fixture
def endless_solver(monkeypatch):
    """Stands for a puzzle that takes very long. The event is set once the search has ended."""
    ended = threading.Event()

    def search(puzzle, position, stop):
        try:
            while not ended.wait(0.005):
                check(stop)
        finally:
            ended.set()

    monkeypatch.setattr(searches, "solution", search)
    return ended


@pytest.mark.parametrize("key", ["s", "S", "shift+s"])
async def test_s_solves_and_one_undo_takes_it_back(key):
    async with playing(kenken()) as player:
        await player.press(f"2 {key}")
        await player.wait_for("Solved for you")
        assert (player.digits, "*" in player.text) == (KK4_SOLUTION, False)
        await player.press("u")
        assert (player.digits[0], "helped" in player.lines[0]) == ((2, 0, 0, 0), True)


async def test_the_solve_button_marks_the_digits_that_it_changed():
    async with playing(kenken()) as player:
        await player.press("4")
        await player.click("S Solve")
        await player.wait_for("changes 1 of your digits")
        assert "\n".join(player.lines[:-3]).count("*") == 1


@pytest.mark.parametrize("digit", [1, 2])
async def test_solving_keeps_digits_that_can_be_completed(digit):
    async with playing(kenken(SAMPLES / "two-solutions.txt")) as player:
        await player.press(f"{digit} s")
        await player.wait_for("Solved for you")
        assert player.digits[0][0] == digit


@pytest.mark.parametrize("key", "sHc")
async def test_a_puzzle_with_no_solution_says_so(key):
    async with playing(kenken(SAMPLES / "no-solution.txt")) as player:
        await player.press(f"2 {key}")
        await player.wait_for("no solution")
        assert not player.game.help_used


@pytest.mark.parametrize(
    ("key", "words"),
    [
        ("escape", "Stopped."),
        ("4", "Stopped, as the board"),
        ("menu:pause_kenken", "Paused"),
        ("menu:give_up", "gave up"),
    ],
)
async def test_a_long_search_shows_progress_takes_keys_and_stops(endless_solver, key, words):
    async with playing(kenken()) as player:
        await player.press("s right s")
        await player.wait_for(r"Solving… \d")
        assert ("Cell (1,2)" in player.sidebar, endless_solver.is_set()) == (True, False)
        await player.press(key)
        await player.until(endless_solver.is_set)
        assert (words in player.text, "Solving" in player.text) == (True, False)


async def test_quitting_stops_a_search(endless_solver):
    async with playing(kenken()) as player:
        await player.press("s")
        await player.wait_for(r"Solving… \d")
        await player.press("q")
        await player.until(lambda: player.app.return_code == 0)
    assert endless_solver.wait(10)


async def test_a_hint_says_where_then_why_then_makes_the_move():
    async with playing(kenken()) as player:
        await player.press("H")
        await player.wait_for("Hint: given *\n.*Look at")
        await player.press("H")
        assert ("◆" in player.text, "(2,4) must be 4" in player.sidebar) == (True, True)
        await player.press("b")
        assert ("Look at" in player.sidebar, player.game.played) == (True, 0)
        await player.press("H H")
        assert (player.digits[1], player.game.help_used) == ((0, 0, 0, 4), {Help.HINT})


async def test_hints_alone_mend_a_wrong_digit_and_finish_the_grid():
    async with playing(kenken()) as player:
        await player.press("4")
        for _ in range(200):
            await player.press("H")
            await player.finish_work()
            if player.game.is_won:
                break
        assert player.digits == KK4_SOLUTION


async def test_check_answers_whether_it_is_correct_so_far():
    async with playing(kenken()) as player:
        await player.press("c")
        assert ("no digits to check" in player.text, player.game.help_used) == (True, set())
        await player.press("2 c")
        await player.wait_for("Correct so far")
        await player.press("4 c")
        await player.wait_for("1 wrong digit")
        assert (player.game.help_used, "!" in player.cell((0, 0))) == ({Help.CHECK}, True)
        await player.press("u")
        assert "!" not in player.board


async def test_a_move_closes_the_hint():
    async with playing(kenken()) as player:
        await player.press("H")
        await player.wait_for("Look at")
        await player.press("2")
        assert ("Look at" in player.text, "It could be" in player.sidebar) == (False, True)


async def test_a_grid_that_comes_with_digits_shows_them_and_sets_no_record():
    Path("begun.txt").write_text("a=3+ b=3+\n1a 0a\n0b 0b\n")
    async with playing(kenken("begun.txt")) as player:
        assert (player.digits[0], player.game.help_used) == ((1, 0), {Help.HEAD_START})


async def test_a_puzzle_with_several_solutions_gets_no_level():
    async with playing(kenken(SAMPLES / "two-solutions.txt")) as player:
        await player.finish_work()
        assert player.lines[0].split()[:3] == ["KenKen", "2x2", "two-solutions.txt"]
