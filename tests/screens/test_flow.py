import importlib
import pkgutil
import re
from pathlib import Path

import pytest

from kenken_tui.core.kenken.recipe import Recipe
from kenken_tui.core.kenken.solver import solve
from kenken_tui.ui.page import Page
from tests.app_driver import KK4_SOLUTION, kenken, keys_for, playing, sliding

WIN = keys_for(KK4_SOLUTION)


@pytest.mark.parametrize(("keys", "words"), [("2 down", "Cell (2,1)"), (WIN, "★ Solved")])
async def test_statistics_settings_and_help_return_to_where_they_were_opened(keys, words):
    async with playing(kenken()) as player:
        await player.press(keys)
        page = player.app.screen
        for key in ("t", "comma", "question_mark"):
            await player.press(key)
            assert player.app.screen is not page
            await player.press("escape")
            assert (player.app.screen is page, words in player.sidebar) == (True, True)


@pytest.mark.parametrize(
    ("begin", "keys"), [(kenken(), WIN), (sliding("1 2/0 3"), "right enter")], ids=["kk", "sliding"]
)
async def test_an_enter_that_was_on_its_way_does_not_skip_the_result(begin, keys):
    async with playing(begin, ignore_enter_seconds=60) as player:
        game = player.game
        await player.press(f"{keys} enter enter")
        await player.finish_work()
        assert (player.game is game, "Another" in player.sidebar) == (True, True)


@pytest.mark.parametrize("begin", [kenken(), sliding("1 2/0 3")], ids=["kk", "sliding"])
async def test_after_solve_there_is_no_praise(begin):
    async with playing(begin) as player:
        await player.press("s")
        await player.wait_for("Solved for you")
        assert player.sidebar.count("Solved") == 1
        assert not [it for it in ("★", "Congratulations", "on par") if it in player.text]


@pytest.mark.parametrize(("keys", "sweeps"), [(WIN, True), ("s", False)])
async def test_only_a_win_of_the_player_s_own_sweeps_the_board(monkeypatch, keys, sweeps):
    monkeypatch.setattr("kenken_tui.screens.kenken.board._WIN_SECONDS", 60)
    async with playing(kenken()) as player:
        await player.press(keys)
        await player.wait_for("Another")
        assert (player.app.page.board.win_animation.progress is not None) == sweeps


async def test_tips_end_with_the_first_win():
    for has_tip in (True, False):
        async with playing(kenken()) as player:
            assert ("Tip " in player.text) == has_tip
            await player.press(WIN)


async def test_a_pause_hides_the_panel_too_and_a_cramped_window_stops_the_clock():
    async with playing(kenken()) as player:
        await player.press("menu:pause_kenken")
        assert "Cage" not in player.text
        await player.press("menu:pause_kenken")
        await player.resize(40, 10)
        before = player.app.page.session.seconds
        await player.pilot.pause(0.02)
        assert player.app.page.session.seconds == before


async def test_a_full_grid_that_is_wrong_is_said_to_be():
    async with playing(kenken()) as player:
        await player.change_setting("Illegal digits", "left")
        await player.press(keys_for([[1] * 4] * 4))
        assert "The grid is full, but not right" in player.text


async def test_a_best_time_is_one_that_beats_the_others():
    said = []
    for seed, seconds in enumerate([100, 200, 50]):
        async with playing(lambda app, seed=seed: app.kenken.make(Recipe(4), seed)) as player:
            await player.wait_for("Cell")
            player.app.page.record.seconds = seconds
            await player.press(keys_for(solve(player.game.puzzle).grid))
            said.append(re.findall(r"new best time|Your best: 1:4", player.sidebar))
    assert said == [[], ["Your best: 1:4"], ["new best time"]]


async def test_typing_0_0_0_writes_the_out_file_and_ends():
    async with playing(kenken()) as player:
        await player.type("2:0,0=0")
        await player.press("enter")
        await player.until(lambda: player.app.return_code == 0)
    assert "|  2a  |" in Path("out-kk4x4.txt").read_text()


def test_no_screen_is_more_than_two_classes_above_page():
    for name in ("kenken_tui.screens", "sliding_tui.screens"):
        for module in pkgutil.walk_packages(importlib.import_module(name).__path__, f"{name}."):
            importlib.import_module(module.name)

    def above(kind):
        return [each for each in kind.__subclasses__() if not each.__module__.startswith("test")]

    second = [each for first in above(Page) for each in above(first)]
    assert second
    assert [each for kind in second for each in above(kind)] == []


@pytest.mark.parametrize(("height", "has_more"), [(36, False), (24, True)])
async def test_help_offers_more_only_when_there_is_more(height, has_more):
    async with playing(size=(100, height)) as player:
        await player.press("question_mark")
        await player.until(
            lambda: "All keys" in player.text and ("↑↓ More" in player.text) == has_more
        )


@pytest.mark.parametrize("begin", [kenken(), sliding("1 2/0 3")], ids=["kenken", "sliding"])
async def test_hint_and_solve_show_once_and_a_result_offers_three_things(begin):
    async with playing(begin, (60, 20)) as player:
        assert (player.text.count("H Hint"), player.text.count("S Solve")) == (1, 1)
        await player.click("S Solve")
        await player.wait_for("This is the solution")
        await player.until(lambda: "Another puzzle" in player.sidebar)  # The toast can come first.
        assert player.sidebar.endswith("Another puzzle v Review n Other options")
        assert ("✓" in player.lines[-2], player.text.lower().count("another")) == (False, 1)
