import json
import shutil
from datetime import date
from pathlib import Path

from kenken_tui.cli.main import main
from kenken_tui.storage.player_data import choose_daily_size
from tests.app_driver import KK4, KK4_SOLUTION, kenken, keys_for, playing, sliding
from tests.sliding_tui.games import win
from tests.storage.stores import PUZZLE, enter, new_game, store_in


async def test_opening_an_unfinished_puzzle_resumes_it_with_marks_and_redo():
    shutil.copy(KK4, "first.txt")
    async with playing(kenken("first.txt")) as player:
        await player.press("2 down p 1 3 p right 2 u")
    Path("first.txt").rename("moved.txt")
    async with playing(kenken("moved.txt")) as player:
        assert "Resumed" in player.text
        await player.press("r")
        assert "Cell (2,1) marks 1 3" in player.sidebar
        assert player.digits[:2] == ((2, 0, 0, 0), (0, 2, 0, 0))
        await player.press("menu:restart")
        assert not any(map(any, player.digits))


async def test_home_puts_continue_first_with_a_preview_and_can_delete():
    async with playing(sliding("RGB/GBR/BY.:BR/YG")) as player:
        await player.press("left enter")
    async with playing(kenken()) as player:
        await player.press("2 right 4 escape")
        assert player.text.index("Continue") < player.text.index("New game")
        assert ("12%" in player.text, "16×" in player.text) == (True, True)
    async with playing() as player:
        await player.press("enter")
        assert player.digits[0] == (2, 4, 0, 0)
        await player.press("escape delete escape")
        assert "KenKen 4x4" in player.text
        await player.press("delete enter")
        assert "KenKen 4x4" not in player.text
        await player.click("Sliding 2x2 on 3x3")
        assert "1 slide " in player.lines[0]


async def test_giving_up_offers_another_and_can_be_taken_back():
    async with playing(kenken()) as player:
        await player.press("2 menu:give_up 4")
        assert "You gave up Enter Another puzzle" in player.sidebar
        assert player.app.games.unfinished() == {}
        await player.press("u right 4")
        assert (player.digits[0], player.app.games.results()) == ((2, 4, 0, 0), [])


async def test_pause_hides_the_board_and_takes_no_digits():
    async with playing(kenken()) as player:
        await player.press("menu:pause_kenken 2")
        assert ("Paused" in player.text, "16×" in player.text) == (True, False)
        await player.press("menu:pause_kenken")
        assert ("16×" in player.text, player.game.played) == (True, 0)


async def test_the_clock_runs_only_while_the_board_is_in_view():
    async def is_running():
        before = player.app.page.session.seconds
        await player.pilot.pause(0.02)
        return player.app.page.session.seconds > before

    async with playing(kenken()) as player:
        seen = []
        for key in (
            "right",
            "4",
            "menu:pause_kenken",
            "escape",
            "f1",
            "escape",
            "n",
            "escape",
            "menu:give_up",
        ):
            await player.press(key)
            seen.append(await is_running())
        assert seen == [True, True, False, True, False, True, False, True, False]


async def test_s_asks_before_solving_the_daily():
    async with playing() as player:
        await player.press("3")
        await player.wait_for("daily")
        await player.press("s")
        assert "A daily that is solved for you" in player.text
        await player.press("escape")
        assert player.game.played == 0
        await player.press("s enter")
        await player.wait_for("Solved for you")
        await player.press("escape escape")
        assert "streak" not in player.text


async def test_a_daily_won_without_solve_starts_a_streak():
    async with playing() as player:
        await player.press("4")
        await player.finish_work()
        await win(player)
        assert "Streak: 1 day" in player.sidebar
        await player.press("escape")
        assert "✓ streak 1 day" in player.text


async def test_statistics_count_helped_games_but_take_no_time_from_them(capsys):
    async with playing(kenken()) as player:
        await player.finish_work()
        await player.press(keys_for(KK4_SOLUTION))
        await player.press("u r menu:restart s")
        await player.wait_for("Solved for you")
    async with playing(kenken()) as player:
        await player.finish_work()
        await player.press(keys_for(KK4_SOLUTION))
        assert "Solved for you" in player.sidebar
        await player.press("t")
        shown = player.text
    capsys.readouterr()
    assert main(["stats"]) == 0
    printed = capsys.readouterr().out.splitlines()
    assert printed[2].split()[:5] == ["4x4", "easy", "3", "1", "2"]
    assert all(line.strip() in shown for line in printed)
    assert main(["stats", "--json"]) == 0
    [row] = json.loads(capsys.readouterr().out)["rows"]
    assert row["best_seconds"] is None  # the one unhelped win was of a file


async def test_settings_are_remembered_and_a_name_is_only_ever_text():
    async with playing() as player:
        await player.press("comma")
        await player.paste("[/]李[@click=app.quit]x\x1b[31m\x07")
        await player.press("down down right enter")
    async with playing(sliding("1 2/0 3")) as player:
        await player.press("shift+left")
        assert "Congratulations, [/]李[@click=app.quit]x[31m!" in player.text
        assert not player.app.current_theme.dark
        await player.press("escape t")
        assert "Sliding: [/]李" in player.text


async def test_a_damaged_database_is_reported_and_the_game_goes_on(home):
    home.mkdir()
    (home / "games.db").write_bytes(b"junk" * 999)
    async with playing(kenken()) as player:
        await player.press("2")
        assert "set aside" in player.text
        assert len(player.app.games.unfinished()) == 1


async def test_the_command_palette_finds_actions_by_name_or_description_and_runs_them():
    async with playing(kenken()) as player:
        await player.click("Menu")
        await player.type("fill marks")
        await player.wait_for(r"Fill marks  \(m\)")
        await player.finish_work()
        await player.press("enter")
        await player.wait_for("₁")
        await player.press("ctrl+p")
        await player.wait_for("Hint  .H.")
        await player.type("theme")
        await player.wait_for(r"Settings  \(,\)")


async def test_a_damaged_game_leaves_the_list_as_soon_as_it_is_found():
    async with playing(kenken()) as player:
        await player.press("2")
        player.app.database.execute("UPDATE events SET move = 'junk'")
    async with playing() as player:
        await player.wait_for("set aside")
        await player.settle()
        assert "Continue" not in player.text


def test_stats_does_not_pass_off_a_newer_database_as_empty(home, capsys):
    home.mkdir()
    (home / "games.db").write_bytes(b"SQLite format 3".ljust(63, b"\0") + b"\x63")
    assert main(["stats"]) == 2
    assert "newer version" in capsys.readouterr().err


async def test_a_win_stays_with_the_player_who_won_it():
    async with playing(sliding("1 2/0 3")) as player:
        await player.press("shift+left comma A enter enter")
        assert player.app.settings.name == "A"
        assert [result.record.player for result in player.app.games.results()] == [""]


async def test_a_stored_daily_keeps_its_puzzle_though_the_date_now_gives_another(home):
    with store_in(home) as store:
        enter(new_game(store, daily=date.today(), dealt=True), 0, 2)
        choose_daily_size(store.database, "", 4)
    async with playing(lambda app: app.kenken.play_daily(None, 4)) as player:  # as --daily does
        for keys in ("", "escape 3", "escape c enter"):
            await player.press(keys)
            assert (player.game.puzzle, player.digits[0][0]) == (PUZZLE, 2)
        await player.press(keys_for(KK4_SOLUTION))
        await player.press("escape 3")
        assert (player.game.puzzle, player.game.played) == (PUZZLE, 0)
        assert (player.app.page.record.repeated, "daily" in player.lines[0]) == (True, True)
