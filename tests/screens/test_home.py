import re
from datetime import date

from kenken_tui.core.daily import kenken_daily
from kenken_tui.core.kenken.recipe import Recipe
from kenken_tui.core.level import Level
from tests.app_driver import playing, sliding
from tests.storage.stores import PUZZLE, enter, new_game, store_in, win


async def test_home_is_one_screen_however_many_games_there_are(home):
    with store_in(home) as store:
        for _ in range(13):
            enter(new_game(store), 0, 2)
    async with playing() as player:
        for words in ("Continue", "13 unfinished", "Learn", "Settings"):
            assert words in player.text
        assert "start here" not in player.text


async def test_a_new_player_is_pointed_to_the_course():
    async with playing() as player:
        await player.click("start here")
        assert "Learn" in player.lines[0]


async def test_the_editor_is_that_of_the_chosen_game():
    async with playing() as player:
        await player.click("e Enter a puzzle")
        assert player.app.page.__module__.startswith("kenken_tui.screens.kenken")
        await player.press("escape escape down")
        await player.click("e Draw a pattern")
        assert player.app.page.__module__.startswith("sliding_tui")


async def test_a_puzzle_of_either_game_is_pasted_at_home():
    async with playing() as player:
        for text, title in (("RGB/GBR/BY.:BR/YG", "Sliding"), ("kk1-4-pKkSNR8DR6336ADvJp", "4x4")):
            await player.paste(text)
            await player.wait_for(f"^.*{title}")
            await player.press("escape")


async def test_a_race_is_one_key_away():
    async with playing() as player:
        await player.press("r")
        await player.wait_for("(?i)round|strength")


async def test_the_logo_gives_way_to_the_menu_in_a_low_window(home):
    with store_in(home) as store:
        for _ in range(2):
            enter(new_game(store), 0, 2)
    async with playing() as player:
        assert ("█▀▄" in player.text, "Settings" in player.text) == (True, True)
        for rows in (20, 23, 24):
            await player.resize(60, rows)
            assert ("█▀▄" in player.text, "Settings" in player.text) == (rows == 24, True)


async def test_home_remembers_each_players_daily_and_any_daily_keeps_the_streak(home):
    with store_in(home) as store:
        win(new_game(store, daily=date.today()))  # a 4x4
    async with playing() as player:
        await player.press("right down down")
        assert f"● Rising: {kenken_daily(date.today())[0]}" in player.text
        await player.press("right right")
        assert "● 6x6" in player.text
    async with playing() as player:
        assert re.search("3  Daily 6x6 +✓ streak 1 day", player.text)
        await player.press("3")
        await player.finish_work()
        assert (player.game.puzzle.size, player.app.page.record.daily) == (6, date.today())
        await player.press("m escape c")
        assert re.search(r"4 +4x4 \w+ +Won in .*Enter 6x6 \w+ +0% done", player.text, re.DOTALL)
        await player.press("4")
        assert player.game.puzzle == PUZZLE
        player.app.change_settings(name="Bo")
        await player.press("escape")
        assert "3  Daily KenKen" in player.text


async def test_a_game_of_the_usual_size_is_previewed_with_its_cages():
    async with playing(lambda app: app.kenken.make(Recipe(6, Level.EASY), 1)) as player:
        await player.finish_work()
        await player.press("m escape")
        assert ("Continue" in player.text, "┏" in player.text) == (True, True)


async def test_e_enters_a_kenken_even_when_the_game_to_continue_is_a_sliding_one():
    async with playing(sliding("1 2 3/4 5 6/0 7 8")) as player:
        await player.press("up enter escape e")
        assert "How many cells" in player.text
