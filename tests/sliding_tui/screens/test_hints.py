import re

from kenken_tui.core.history import Act
from sliding_tui.screens import board
from tests.app_driver import playing, sliding
from tests.sliding_tui.games import EIGHT, FIVE, TWO_SLIDES, start_next


async def test_a_hint_says_where_to_build_which_tile_is_next_and_why_the_slide():
    async with playing(sliding(FIVE)) as player:
        await player.press("H")
        await player.wait_for("Fetch a tile")
        await player.check_frame("sliding-hint")
        hints = [each for each in player.app.page.session.history().events if each.act is Act.HINT]
        assert [each.technique for each in hints] == ["fetch"]


async def test_a_hint_is_whole_on_the_smallest_terminal():
    async with playing(sliding(FIVE), size=(60, 20)) as player:
        await player.press("H")
        await player.wait_for(r"Slide\s\d\stiles\s→")
        assert player.app.page.board_layout.sidebar.max_scroll_y == 0
        assert re.search("Enter make the slide.*L lesson$", player.lines[-2].rstrip())


async def test_enter_alone_follows_the_method():
    async with playing(sliding(FIVE)) as player:
        await player.press("H")
        await player.wait_for("make the slide")
        await player.press("enter")
        assert (player.game.played, "Enter next hint" in player.text) == (1, True)
        await player.press("enter")
        assert (player.game.played, "make the slide" in player.text) == (1, True)
        await player.press("enter up")
        assert (player.game.played, "H next hint" in player.text) == (2, True)
        await player.press("enter")
        assert player.game.played == 3
        await player.press("H")
        await player.wait_for("make the slide")
        assert "frame" not in player.sidebar


async def test_what_a_sentence_names_has_its_colour_on_the_board():
    def background(words):
        y = max(y for y, line in enumerate(player.lines) if words in line)
        return player.style_at(player.lines[y].rindex(words), y).bgcolor

    async with playing(sliding("BCY/.OW/RPG:RGP")) as player:
        await player.press("H")
        await player.wait_for("bring the gap")
        for words, cell in {"◆the green": (2, 2), "■the purple": (2, 1)}.items():
            assert background(words) == player.style_at(*player.spot(cell)).bgcolor
            assert words[0] in player.cell(cell)
        across, down = player.spot((1, 1)) - player.spot((0, 0))
        corner = player.style_at(*player.spot((1, 1)) - (across // 2, down // 2))
        assert background("●") in (corner.color, corner.bgcolor)
        assert "But ■the purple tile is in the way." in player.sidebar


async def test_tapping_enter_through_hints_stops_at_the_result(monkeypatch):
    async with playing(sliding("1 2 3/4 5 6/0 7 8"), asks_name=True) as player:
        await player.press("H")
        await player.wait_for("make the slide")
        await player.press("enter enter space enter")
        assert "Congratulations" in player.sidebar
        monkeypatch.setattr(board, "TAPPING_SECONDS", 0)
        await start_next(player, "enter")
        assert not player.game.is_won


async def test_the_aim_follows_its_tile_until_the_player_has_brought_it_home():
    async with playing(sliding(FIVE)) as player:
        player.app.change_settings(animation=False)
        await player.press("H")
        await player.wait_for("Fetch a tile")
        await player.press("enter shift+down")
        assert ("the yellow tile" in player.sidebar, "Slide" in player.sidebar) == (True, False)
        await player.press("shift+down")
        assert re.findall("◆.", player.board) == ["◆Y"]
        await player.press("shift+left shift+up shift+up shift+right shift+down")
        assert ("That step is done" in player.sidebar, "◆" in player.board) == (True, False)


async def test_a_hint_leads_to_its_lesson_and_a_win_to_its_review():
    async with playing(sliding(EIGHT)) as player:
        game_page = player.app.page
        await player.press("H")
        await player.wait_for("L lesson")
        await player.press("L")
        assert player.app.page is not game_page
        await player.press("escape escape menu:give_up v")
        assert ("Review" in player.lines[0], player.app.page is game_page) == (True, False)


async def test_escape_and_restart_close_a_hint():
    async with playing(sliding(FIVE)) as player:
        for keys in "escape", "enter shift+down menu:restart":
            await player.press("H")
            await player.wait_for("Fetch a tile")
            await player.press(keys)
            assert ("◇" in player.text, "Pattern" in player.sidebar) == (False, True)


async def test_the_shortest_way_is_one_press_further_and_counts_down():
    async with playing(sliding(TWO_SLIDES)) as player:
        await player.finish_work()
        await player.press("shift+right H")
        await player.wait_for("H the shortest way")
        await player.press("H")
        await player.wait_for("to go")
        assert player.game.played == 1
        for count in range(int(re.search(r"(\d+) slides to go", player.sidebar)[1]), 0, -1):
            assert re.search(f" {count} slides? to go", player.sidebar)
            await player.press("H")
        assert "with help" in player.sidebar
