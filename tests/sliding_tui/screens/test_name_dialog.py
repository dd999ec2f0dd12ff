import pytest

from tests.app_driver import playing, sliding
from tests.sliding_tui.games import EIGHT

WIN = "shift+left"
ONE_SLIDE = "1 2/0 3"


def owners(player):
    return sorted((each.record.size, each.record.player) for each in player.app.games.browse())


async def test_a_winner_with_no_name_is_asked_for_it_and_keeps_the_win():
    async with playing(sliding(ONE_SLIDE), asks_name=True) as player:
        await player.press(WIN)
        assert "What is your name?" in player.text
        await player.press("A n n enter")
        assert "Congratulations, Ann!" in player.sidebar
        await player.press("u r")
        assert (owners(player), player.app.settings.name) == ([("2x2", "Ann")], "Ann")


@pytest.mark.parametrize(("keys", "owner"), [("enter", ""), ("down enter", "Ann")])
async def test_earlier_games_take_the_name_only_if_the_player_says_so(keys, owner):
    async with playing(sliding(EIGHT)) as player:
        await player.press("shift+left")
    async with playing(sliding(ONE_SLIDE), asks_name=True) as player:
        await player.press(f"{WIN} A n n enter")
        assert "Keep my games" in player.text
        await player.press(keys)
        assert "Congratulations, Ann!" in player.sidebar
        assert owners(player) == [("2x2", "Ann"), ("3x3", owner)]


@pytest.mark.parametrize("key", ["escape", "enter"])
async def test_a_player_who_declines_is_not_asked_again(key):
    for keys in f"{WIN} {key}", WIN:
        async with playing(sliding(ONE_SLIDE), asks_name=True) as player:
            await player.press(keys)
            assert "Congratulations!" in player.sidebar
            assert ("your name" in player.text, "Player" in player.text) == (False, False)


async def test_an_enter_that_was_meant_for_the_board_does_not_decline():
    async with playing(sliding(ONE_SLIDE), asks_name=True, ignore_enter_seconds=1000) as player:
        await player.press(f"{WIN} enter")
        assert "What is your name?" in player.text
