import pytest

from kenken_tui.core.sliding.method import make_plan
from tests.app_driver import playing
from tests.lessons import learning, new_drill

pytestmark = pytest.mark.usefixtures("drill_seeds_in_turn")


async def test_a_sliding_lesson_plays_its_example_and_counts_a_short_answer():
    async with playing(learning("row end")) as player:
        await player.press("enter")
        assert "First park" in player.sidebar
        while "Done, in" not in player.sidebar:
            await player.press("enter")
        await new_drill(player, "enter")
        for move in make_plan(player.game.puzzle).moves:
            await player.click_cell(move)
        assert ("The method takes" in player.sidebar, player.lines[0].count("●")) == (True, 1)
        await new_drill(player, "enter")
        await player.press("H " * 40)
        assert ("without help" in player.sidebar, player.lines[0].count("●")) == (True, 1)


async def test_a_drill_is_undone_and_its_footer_fits():
    async with playing(learning("row end")) as player:
        await new_drill(player, "n")
        start = player.board
        await player.click_cell(make_plan(player.game.puzzle).moves[0])
        assert "1 slide so far" in player.sidebar
        await player.press("u")
        assert "0 slides so far" in player.sidebar
        assert "q Quit" in await player.footer()
        await player.until(lambda: player.board == start)
