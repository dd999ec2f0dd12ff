import re
from dataclasses import asdict
from types import SimpleNamespace

import pytest

from kenken_tui.core.level import Level
from kenken_tui.core.sliding.method import make_plan
from kenken_tui.core.sliding.race import CENTRE, Match, plan_computer_moves
from kenken_tui.storage.player_data import PlayerData
from kenken_tui.storage.races import Races
from sliding_tui.screens import race
from sliding_tui.screens.race import RaceScreen
from tests.app_driver import playing
from tests.sliding_tui.games import make_moves


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    clock = SimpleNamespace(seconds=0, now=lambda: clock.seconds)
    monkeypatch.setattr(race, "CLOCK", clock)
    return clock


def racing(*rounds):
    return lambda app: app.switch_page(RaceScreen(app.sliding, Match(Level.EASY, 1, rounds)))


async def test_the_computer_starts_with_the_player_and_a_pause_or_a_dialog_stops_it(clock):
    async with playing(racing()) as player:
        player.app.change_settings(animation=False)
        computer = player.app.page.round.computer
        due = plan_computer_moves(computer.puzzle, Level.EASY, 1).made_by(20)
        for keys, seconds in ("shift+down p", 50), ("p question_mark", 50), ("escape", 50):
            clock.seconds += seconds
            await player.press(keys)
            assert ("Paused" in player.text) == keys.endswith("p")
        clock.seconds += 20
        await player.until(lambda: computer.played)
        await player.wait_for("0:20")
        assert (computer.played, computer.puzzle) == (due, player.game.puzzle)
        await player.check_frame("sliding-race")


async def test_the_computer_wins_a_round_in_its_time_and_the_next_is_a_new_deal(clock):
    async with playing(racing()) as player:
        first = player.game.puzzle
        await player.press("shift+down")
        clock.seconds += 1000
        await player.press("shift+up")
        assert ("Computer wins round 1" in player.sidebar, player.game.played) == (True, 1)
        await player.press("enter")
        assert ("round 2" in player.lines[0], player.game.puzzle != first) == (True, True)
        assert "Computer ●○○" in player.sidebar


async def test_a_third_round_wins_the_match_which_is_kept_and_leads_to_a_stronger_computer():
    async with playing(racing(True, False, True)) as player:
        await make_moves(player, make_plan(player.game.puzzle, CENTRE).moves)
        assert "You win the match! Matches: 1 won, 0 lost Enter Take on normal" in player.sidebar
        await player.press("enter")
        assert "Race, normal  round 1" in player.lines[0]
    async with playing(lambda app: app.sliding.race()) as player:
        assert "Race, normal" in player.lines[0]


async def test_there_is_no_help_in_a_race():
    async with playing(racing(), ignore_enter_seconds=60) as player:
        await player.press("shift+down u H s colon menu:restart")
        assert (player.game.played, "Hint" in player.text) == (1, False)
        await player.press("menu:give_up enter")
        assert "Computer wins round 1" in player.sidebar, (
            "an Enter meant for a tile must not hide it"
        )


@pytest.mark.parametrize("leaving", ["escape", "q", "n down left enter"])
async def test_a_match_that_is_left_goes_on_where_it_was(clock, leaving):
    async with playing(racing(True)) as player:
        await player.press("menu:give_up enter")
        await make_moves(player, make_plan(player.game.puzzle, CENTRE).moves[:2])
        position = player.game.position
        clock.seconds += 20
        await player.press(leaving)
    async with playing(lambda app: app.sliding.race()) as player:
        clock.seconds += 1000
        await player.until(lambda: player.app.page.round.computer.played)
        assert re.search("Race, easy  round 3 .* 0:20", player.lines[0])
        assert re.search("You ●○○ .* Computer ●○○", player.sidebar)
        assert (player.game.position, "as you left it" in player.text) == (position, True)


async def test_each_slide_is_stored_at_once_and_a_finished_match_is_not_offered_again():
    async with playing(racing(False, False)) as player:
        races = player.app.sliding.races
        assert races.unfinished() is None
        await player.press("shift+down")
        assert races.unfinished().moves == tuple(player.game.moves)
        assert (races.unfinished(Level.HARD), races.unfinished(seed=2)) == (None, None)
        await player.press("menu:give_up escape")
        assert (races.unfinished(), races.tally(Level.EASY)) == (None, (0, 1))


async def test_the_form_says_when_it_would_go_on_with_a_match():
    async with playing(lambda app: app.sliding.race()) as player:
        await player.press("menu:give_up n")
        assert "goes on with your match, in round 2" in player.text
        await player.press("down down right")
        assert "goes on" not in player.text
        await player.press("left enter")
        assert "Race, easy  round 2" in player.lines[0]


async def test_a_stored_match_that_makes_no_sense_is_passed_over():
    sound = Match(Level.EASY, 1, (True,))
    faults = {
        "strength": ["mighty"],
        "seed": ["1"],
        "rounds": [3, [True] * 4],
        "moves": [[[9, 9]], [1], make_plan(sound.puzzle, CENTRE).moves],
        "seconds": [-1, float("nan"), 10**400],
    }
    async with playing() as player:
        player.app.sliding.races.keep(sound)
        notebook = PlayerData(player.app.database, "", "unfinished races")
        for field, values in faults.items():
            for value in values:
                notebook.put("bad", asdict(sound) | {"seconds": 5} | {field: value})
                assert player.app.sliding.races.unfinished() == sound


async def test_results_that_make_no_sense_are_passed_over():
    async with playing() as player:
        for key, value in enumerate([3, {"strength": "easy"}, {"strength": "easy", "score": "30"}]):
            PlayerData(player.app.database, "", "races").put(str(key), value)
        assert Races(player.app.database, "").tally(Level.EASY) == (0, 0)


@pytest.mark.parametrize("size", [(60, 20), (80, 24), (140, 42)])
async def test_both_boards_and_the_result_fit(size):
    async with playing(racing(False, False), size=size) as player:
        await player.press("menu:give_up")
        layout = player.app.page.board_layout
        assert (
            layout.board.max_scroll_y,
            layout.sidebar.max_scroll_y,
            layout.sidebar.max_scroll_x,
        ) == (
            0,
            0,
            0,
        )


async def test_home_offers_an_unfinished_match():
    async with playing() as player:
        assert "Continue" not in player.text
        Races(player.app.database, "").keep(Match(Level.HARD, 1, (True,)))
    async with playing() as player:
        await player.wait_for(r"Continue.*\n +r  Race +unfinished")
        await player.press("enter")
        assert isinstance(player.app.screen, RaceScreen)
        assert "hard" in player.text
