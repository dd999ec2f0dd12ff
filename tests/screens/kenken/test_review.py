from datetime import date

import pytest

from kenken_tui.core.game import Help
from kenken_tui.core.language import tr
from kenken_tui.core.record import Kind, Outcome, Record
from kenken_tui.core.trends import TechniqueTally
from kenken_tui.storage.kenken_codec import CODEC
from kenken_tui.storage.languages import languages, use_language
from kenken_tui.storage.learning_log import LearningLog
from kenken_tui.storage.saved_game import SavedGame
from tests.app_driver import KK4_SOLUTION, kenken, keys_for, playing
from tests.core.kenken.scripted_games import IN_ORDER, Played, wrong
from tests.screens.tour import fits


def eventful(is_timed=True):
    played = Played(is_timed).enter([*IN_ORDER[:20], wrong(IN_ORDER[22]), *IN_ORDER[20:35]])
    return played.enter(IN_ORDER[35:], wait=95)


def reviewing(played, outcome=Outcome.WON):
    def begin(app):
        record = Record(Kind.KENKEN, "6x6", "hard", outcome=outcome, ended=outcome and date.today())
        saved = SavedGame(app.database, CODEC, played.game, record)
        saved.events = [*played.events]
        saved.save()
        app.go_home()
        app.open_review(Kind.KENKEN, saved.id)

    return begin


def stored(app):
    tables = "games", "events"
    return [list(map(tuple, app.database.read(f"SELECT * FROM {it}"))) for it in tables]


async def test_a_review_leads_from_moment_to_moment_and_to_a_lesson_and_changes_nothing():
    async with playing(reviewing(eventful())) as player:
        before = stored(player.app)
        await player.wait_for("Stuck for 1:35")
        assert "A tall bar" in player.sidebar
        assert ("█" in player.lines[-3], "✗" in player.lines[-2]) == (True, True)
        await player.press("up up")
        assert "after 0:09" in player.sidebar and "step 21 of 37" in player.lines[0]
        await player.press("down H")
        await player.wait_for("Hint")
        await player.press("H H L")
        assert "Last digit" in player.lines[0]
        await player.press("escape home right")
        assert f"{IN_ORDER[0][1]} in (" in player.sidebar
        assert "* shows what changed" in player.sidebar
        await player.press("i 1 escape i down right")
        assert "step 1 of" in player.lines[0] and "which digit in (2,6)" in player.text
        await player.press("4")
        await player.wait_for(r"4 in \(2,6\)")
        await player.press("escape")
        await player.click("✗")
        assert "step 21 of" in player.lines[0]
        await player.press("escape")
        assert ("New game" in player.text, stored(player.app)) == (True, before)


@pytest.mark.parametrize("code", languages())
async def test_each_moment_offers_its_lesson_and_fits_80x24(code, compiled_once):
    use_language(code)
    async with playing(reviewing(eventful())) as player:
        await player.finish_work()
        review = player.app.page
        assert len(review.moments) > 1
        for _ in review.moments:
            await player.press("down")
            assert await fits(player)
            assert f"L {tr('opens its lesson')}" in player.sidebar


async def test_space_plays_the_game_from_its_start_and_holds_it():
    async with playing(reviewing(eventful())) as player:
        await player.press("plus plus space")
        await player.wait_for(r"playing at 32x +step [2-9] of")
        await player.press("space")
        assert "playing" not in player.lines[0]


async def test_a_game_without_times_is_reviewed_without_them():
    async with playing(reviewing(eventful(is_timed=False))) as player:
        await player.wait_for("A wrong digit")
        assert "A tall bar" not in player.sidebar
        assert ("Stuck" in player.text, "▁" in player.text, ":" in player.lines[0]) == (False,) * 3


async def test_an_unfinished_game_is_only_replayed():
    played = Played().enter([wrong(IN_ORDER[0])])
    async with playing(reviewing(played, outcome=None)) as player:
        await player.press("H i 1")
        await player.finish_work()
        assert "Hint" not in player.text and "Why" not in player.text
        assert ("Replay" in player.lines[0], "wrong" in player.text) == (True, False)


async def test_one_hint_brings_no_drill_of_a_technique_that_the_player_is_strong_in():
    async with playing(kenken()) as player:
        await player.press("down right right right 4 H")
        await player.wait_for("Look at")
        technique = player.app.page.board.hint.hint.technique
        log = LearningLog(player.app.database, "")
        for game_id in "abcde":
            log.record_review(game_id, {technique: TechniqueTally(found=20)})
        await player.press(f"escape up right {keys_for(KK4_SOLUTION)}")
        await player.wait_for("1 hint.")
        assert "One drill" not in player.sidebar


async def test_a_win_is_summed_up_with_a_next_step_and_v_opens_its_review():
    async with playing(kenken()) as player:
        await player.press("v down right right right 4 H")
        await player.wait_for("Look at")
        technique = player.app.page.board.hint.hint.technique
        await player.press(f"escape up right {keys_for(KK4_SOLUTION)}")
        await player.wait_for("One drill")
        assert ("1 hint." in player.sidebar, f"One drill: {technique}" in player.sidebar) == (
            True,
            True,
        )
        await player.press("v")
        await player.wait_for(f"Hint: {technique}")
        await player.press("escape g")
        await player.wait_for("Your turn")
        assert technique.capitalize() in player.lines[0]
        while "back to your result" not in player.text:
            await player.press("H")
        await player.press("enter")
        assert "★ Solved" in player.sidebar
        await player.press("escape g enter")
        await player.wait_for("1 hint")


async def test_carrying_on_after_a_review_counts_as_help():
    async with playing(kenken()) as player:
        await player.press("2 menu:give_up u")
        assert player.game.help_used == set()
        await player.press("menu:give_up v escape u")
        assert player.game.help_used == {Help.CHECK}
        assert len(player.app.games.browse()) == 1


async def test_a_review_from_my_games_counts_as_help_too_and_redo_waits_for_carrying_on():
    async with playing(kenken()) as player:
        await player.press("2 right 4 u menu:give_up r")
        assert player.digits[0] == (2, 0, 0, 0)
        await player.press("escape g v")
        assert [game.helped for game in player.app.games.browse()] == [True]
