import pytest

from kenken_tui.core.sliding.method import make_plan
from kenken_tui.ui import lesson_screen
from tests.players import playing


@pytest.fixture(autouse=True)
def seeds_in_turn(monkeypatch):
    monkeypatch.setattr(lesson_screen, "fresh_seed", iter(range(99)).__next__)


def learning(lesson=""):
    return lambda app: app.open_lesson(lesson)


async def new_drill(player, key):
    await player.press(key)
    await player.until(lambda: not player.app.page.search_label)
    await player.settle()
    assert "Your turn" in player.sidebar
    return player.game.puzzle


async def test_a_sliding_lesson_plays_its_example_and_counts_a_short_answer():
    async with playing(learning("row end")) as player:
        while "Done, in" not in player.sidebar:
            await player.press("enter")
        drill = await new_drill(player, "enter")
        for move in make_plan(drill).moves:
            await player.click_cell(move)
        assert ("The method takes" in player.sidebar, player.lines[0].count("●")) == (True, 1)
        await new_drill(player, "enter")
        await player.press("H " * 40)
        assert ("get it alone" in player.sidebar, player.lines[0].count("●")) == (True, 1)


async def test_a_drill_is_undone_and_its_footer_fits():
    async with playing(learning("row end")) as player:
        drill = await new_drill(player, "n")
        start = player.board
        await player.click_cell(make_plan(drill).moves[0])
        assert "1 slide so far" in player.sidebar
        await player.press("u")
        assert ("0 slides so far" in player.sidebar, "q Quit" in player.lines[-1]) == (True, True)
        await player.until(lambda: player.board == start)
