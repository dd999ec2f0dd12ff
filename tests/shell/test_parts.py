import asyncio

import pytest
from rich.style import Style
from textual import events
from textual.geometry import Size

from kenken_tui.shell.frame import jobs
from kenken_tui.shell.widgets.menu import Menu
from tests.players import kenken, playing


async def test_a_key_makes_searches_wait_unless_it_starts_one(monkeypatch):
    waits = []
    monkeypatch.setattr(jobs.RIGHT_OF_WAY, "_until", 0.0)
    async with playing(kenken()) as player:
        await player.wait_for("4x4 easy")
        await player.finish_work()
        monkeypatch.setattr(jobs, "_FRAME_SECONDS", 60)
        with monkeypatch.context() as patch:
            patch.setattr(jobs.time, "sleep", waits.append)
            for key in ("right", "s"):
                await player.press(key)
                jobs.RIGHT_OF_WAY.respect()
        await player.wait_for("Solved for you")
    assert [wait > 30 for wait in waits] == [True]


async def test_a_click_on_an_option_that_has_gone_does_nothing():
    async with playing() as player:
        menu, home = player.app.screen.query_one(Menu), player.app.screen
        stale = Style.from_meta({"option": menu.option_count})
        menu.post_message(events.Click(menu, 1, 1, 0, 0, 1, False, False, False, style=stale))
        await player.settle()
        assert (player.app.screen, player.app.return_code) == (home, None)


async def test_keys_do_not_overtake_the_clicks_that_came_with_them():
    async with playing(kenken()) as player:
        for cell, key in (((1, 3), "4"), ((3, 0), "4"), ((0, 0), "2")):
            x, y = player.spot(cell)
            for kind in (events.MouseDown, events.MouseUp):
                player.app.post_message(kind(None, x, y, 0, 0, 1, False, False, False, x, y))
            player.app.post_message(events.Key(key, key))
        await player.settle()
        assert player.digits == ((2, 0, 0, 0), (0, 0, 0, 4), (0, 0, 0, 0), (4, 0, 0, 0))


async def test_going_back_outlasts_the_app_s_ending_meanwhile():
    async with playing() as player:
        await player.press("t")
        asyncio.get_running_loop().call_soon(player.app.leave_pages)
        await player.app.action_go_back()
        assert player.app.page is None


async def test_the_palette_takes_a_name_and_its_enter_in_one_burst():
    async with playing(kenken()) as player:
        await player.press("ctrl+p z z z")
        assert "No match" in player.text
        await player.press("enter backspace backspace backspace")
        await player.wait_for("Next cage")
        await player.press("f i l l enter")
        assert "Marks filled" in player.text


async def test_a_no_break_space_holds_its_words_on_one_line():
    async with playing(kenken()) as player:
        lines = player.app.page.desk.panel.lay_out(["in cage\N{NO-BREAK SPACE}a"], 7)
        assert [line.text.strip() for line in lines] == ["in", "cage a"]


@pytest.mark.parametrize("place", [0, -1], ids=["the screen beneath all", "a page"])
async def test_stale_sizes_in_a_screen_s_queue_do_not_lay_it_out_for_ever(monkeypatch, place):
    async with playing(kenken()) as player:
        screen, layouts = player.app.screen_stack[place], []
        lay_out = screen._refresh_layout

        def counted(*how, **more):
            layouts.append(how)
            if len(layouts) < 50:
                lay_out(*how, **more)

        monkeypatch.setattr(screen, "_refresh_layout", counted)
        with player.app.batch_update():  # as while a page is being opened
            for size in (Size(28, 20), Size(60, 20)):
                screen.post_message(events.Resize(size, size))
                screen.call_later(lambda: None)
            await asyncio.sleep(0.05)
        await player.settle()
        assert (len(layouts) < 50, screen.size) == (True, (80, 24))
