from datetime import date

from kenken_tui.screens.kenken.usual_time import _comparison
from tests.app_driver import KK4_SOLUTION, keys_for, playing
from tests.storage.stores import add_wins, enter, new_game, store_in


async def test_a_daily_is_compared_with_the_usual_time_and_can_be_shared(home):
    with store_in(home) as store:
        add_wins(store, [2000] * 5)
        enter(new_game(store, daily=date.today(), level="easy", dealt=True, seconds=1500), 0, 2)
    async with playing(lambda app: app.kenken.play_daily(size=4)) as player:
        await player.press("menu:share r escape")
        assert player.app.clipboard == ""
        await player.press(keys_for(KK4_SOLUTION))
        await player.finish_work()
        assert "% faster than your usual 33:20 for a puzzle this hard." in player.sidebar
        await player.click("Menu, to share")
        assert "c Copy puzzle" in player.text
        await player.press("r")
        title, facts = player.app.clipboard.splitlines()
        assert title == f"KenKen 4x4 easy, daily {date.today()}"
        assert facts.startswith("Solved in 25:")
        assert facts.endswith(", no help, streak 1 day")


def test_times_that_read_the_same_are_about_the_same():
    assert _comparison(6.9, 6.1).startswith("About your usual 0:06")


async def test_statistics_measure_older_wins_and_then_show_the_trend(home):
    with store_in(home) as store:
        add_wins(store, [100, 90] * 5)
    async with playing(lambda app: app.action_statistics()) as player:
        await player.wait_for("too early to say")
        assert ("Last 10 wins" in player.text, "Time played: 16 min" in player.text) == (True, True)
