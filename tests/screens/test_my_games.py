"""My games, the calendar, and each player's own games and records."""

import re
from datetime import date, timedelta

import pytest

from kenken_tui.core.kenken.recipe import Recipe
from kenken_tui.core.kenken.solver import solve
from kenken_tui.core.level import Level
from kenken_tui.core.record import Kind, Outcome
from kenken_tui.screens.my_games import MyGamesScreen
from kenken_tui.storage.player_data import add_player, known_players, player_named
from kenken_tui.storage.stats import player_stats
from kenken_tui.ui.session import Session
from tests.app_driver import KK4_SOLUTION, kenken, keys_for, playing, sliding
from tests.storage.stores import enter, new_game, store_in

TODAY = date.today()


def store_games(home):
    with store_in(home) as store:
        for name in ("first", "[/]second", "third"):
            enter(new_game(store, name=name), 0, 2)
        enter(new_game(store, source="times.txt", seconds=247), 1, 4)
        enter(new_game(store, name="Bo's", player="Bo"), 0, 3)


def my_games(app):
    app.push_page(MyGamesScreen())


async def win(player):
    await player.press(keys_for(solve(player.game.puzzle).grid))


async def test_games_are_listed_with_their_dates_and_found_by_typing(home):
    store_games(home)
    async with playing() as player:
        assert ("4 unfinished" in player.text, "first" in player.text) == (True, False)
        await player.press("g")
        [line] = [line for line in player.lines if "4:07" in line]
        assert line.split()[:5] == [str(TODAY.day), f"{TODAY:%b}", "KenKen", "4x4", "times.txt"]
        assert ("[/]second" in player.text, "Bo's" in player.text) == (True, False)
        await player.type("/sq")
        assert "No game matches" in player.text
        await player.press("enter delete backspace e enter")
        assert "[/]second" in player.lines[0]
        assert player.digits[0] == (2, 0, 0, 0)


async def test_a_game_is_renamed_and_deleted_with_two_ways_back(home):
    store_games(home)
    async with playing() as player:
        await player.press("g j menu:rename")
        await player.type(" try")
        await player.press("enter")
        assert "third try" in player.text
        await player.press("left enter")
        assert "third try" not in player.text
        assert "[Resume]" in player.text
        await player.press("u")
        assert "2 of 4" in player.lines[0]
        await player.click("Delete")
        await player.press("escape")
        assert "third" not in player.text
        await player.press("g")
        await player.type("/deleted")
        await player.press("enter escape escape")
        assert "third try" in player.text


async def test_a_deleted_game_is_deleted_for_good_after_a_question(home):
    store_games(home)
    async with playing(my_games) as player:
        await player.press("down delete")
        await player.type("/deleted")
        await player.press("tab delete escape")
        assert "third" in player.text
        await player.press("delete enter ctrl+z")
        assert "No game matches" in player.text
        assert b"third" not in b"".join(path.read_bytes() for path in home.iterdir())


async def test_a_game_keeps_the_name_of_its_file_but_not_the_folder():
    async with playing(kenken()) as player:
        await player.press("2")
        assert player.app.games.browse()[0].record.source == "kk4x4.txt"


@pytest.mark.parametrize(
    ("keys", "choice", "owner"),
    [
        ("escape p A l", "enter", ""),
        ("comma A l enter", "down enter", "Al"),
        ("escape 2 A l enter", "enter", ""),
    ],
    ids=["p", "settings", "deal"],
)
async def test_a_new_name_takes_the_games_only_if_the_player_says_so(keys, choice, owner):
    async with playing(kenken()) as player:
        await player.press(f"2 {keys}")
        assert "Keep my games, and call me Al" in player.text
        await player.press(choice)
        [game] = player.app.games.browse()
        assert (player.app.settings.name, game.record.player) == ("Al", owner)


async def test_a_player_with_a_name_can_be_renamed():
    async with playing() as player:
        await player.press("p a l enter")
        kenken()(player.app)
        await player.press("2 escape p A l down enter")
        assert (known_players(player.app.database), "Continue" in player.text) == (["Al"], True)


@pytest.mark.parametrize(
    ("key", "seconds", "asks"), [("s", 100, False), ("s", 120, True), ("S", 120, False)]
)
async def test_a_small_s_asks_once_in_a_game_that_is_two_minutes_old(home, key, seconds, asks):
    with store_in(home) as store:
        enter(new_game(store, seconds=seconds), 0, 2)
    async with playing(kenken()) as player:
        await player.press(key)
        assert ("Show the solution?" in " ".join(player.text.split())) == asks
        await player.press("y" * asks)
        await player.wait_for("Solved for you")
        await player.press(f"u {key}")
        await player.wait_for("Solved for you")


async def test_a_finished_game_is_opened_again_and_its_replay_sets_no_record():
    async with playing(lambda app: app.kenken.make(Recipe(4, Level.EASY), 1)) as player:
        await player.finish_work()
        await win(player)
        first = player.app.page.record.seconds
        await player.press("escape escape g enter")
        assert player.game.is_won
        await player.press("escape g")
        await player.click("Play again")
        assert player.game.played == 0
        await win(player)
        assert "no record" in player.sidebar
        [row] = player_stats(player.app.games, "", Kind.KENKEN).rows
        assert (row.won, row.best_seconds, row.median_seconds) == (2, first, first)


async def test_a_board_that_the_player_brought_sets_no_record():
    async with playing(sliding("1 2 3 4/5 6 7 8/9 10 11 12/0 13 14 15")) as player:
        await player.click_cell((3, 3))
        [row] = player_stats(player.app.games, "", Kind.SLIDING).rows
        assert (row.won, row.best_seconds) == (1, None)


async def test_each_player_has_their_own_game_of_a_puzzle(home):
    async def open_as(name):
        await player.press("escape p")
        await player.type(name)
        await player.press("enter")
        assert player.lines[0].rstrip().lower().endswith(name.lower())
        kenken()(player.app)
        await player.settle()
        return player.digits[0]

    async with playing(kenken()) as player:
        await player.press("2")
        assert await open_as("Bo") == (0, 0, 0, 0)
        await player.press(keys_for(KK4_SOLUTION))
        await player.press("escape p")
        await player.click("Player")
        assert "Continue" in player.text
        await player.press("p A down enter")
        assert (player.app.settings.name, "Continue" in player.text) == ("A", True)
        await player.press("enter")
        assert await open_as("bo") == (0, 0, 0, 0)
        assert [result.record.player for result in player.app.games.results()] == ["Bo"]


def test_each_player_has_their_own_daily(home):
    with store_in(home) as store:
        enter(new_game(store, daily=TODAY, player="Bo"), 0, 2)
        assert store.unfinished_dailies("Bo", Kind.KENKEN, TODAY)
        assert not store.unfinished_dailies("Ann", Kind.KENKEN, TODAY)


async def test_a_missed_daily_is_played_from_the_calendar_and_is_late():
    monday = TODAY - timedelta(7 + TODAY.weekday())
    async with playing() as player:
        await player.press("c right down up" + " left" * TODAY.weekday())
        assert f"Monday {monday.day} {monday:%B}" in player.text
        assert "Enter 4x4 easy" in player.text
        await player.press("enter")
        await player.finish_work()
        assert f"daily, Mon {monday.day} {monday:%b}, late" in player.lines[0]
        await win(player)
        assert "Late, so not for the streak" in player.sidebar
        assert not player.app.games.has_kept_daily("", Kind.KENKEN, monday)
        await player.press("escape c up" + " left" * TODAY.weekday())
        assert f"{monday.day}~]" in player.text


async def test_the_calendar_is_played_by_mouse():
    last_month = TODAY.replace(day=1) - timedelta(1)
    async with playing() as player:
        await player.press("t c")
        for words in ("Sliding", "‹", "17"):
            y = next(y for y, line in enumerate(player.lines) if words in line)
            await player.click_at(player.lines[y].index(words), y)
        await player.finish_work()
        record = player.app.page.record
        assert (record.kind, record.daily) == (Kind.SLIDING, last_month.replace(day=17))


def test_a_daily_is_on_time_past_one_midnight_but_not_two(home, monkeypatch):
    class Day(date):
        today = classmethod(lambda _: TODAY + timedelta(days))

    monkeypatch.setattr("kenken_tui.ui.session.date", Day)
    with store_in(home) as store:
        days = 0
        sessions = [Session(new_game(store, daily=TODAY)) for _ in range(2)]
        for days in (1, 2):
            sessions[days - 1].give_up()
        ends = [(each.record.outcome, each.record.late) for each in sessions]
        assert ends == [(Outcome.GAVE_UP, False), (Outcome.GAVE_UP, True)]


async def test_a_review_returns_to_the_list(home):
    store_games(home)
    async with playing(my_games) as player:
        await player.press("down")
        await player.click("Review")
        await player.wait_for("16×")
        assert "My games" not in player.lines[0]
        await player.press("escape")
        assert "2 of 4" in player.lines[0]


async def test_a_4x4_is_previewed_with_its_cages_and_an_old_daily_with_its_year(home):
    with store_in(home) as store:
        enter(new_game(store, daily=date(2019, 3, 14)), 0, 2)
    async with playing(my_games) as player:
        assert ("16×" in player.text, "from 2019" in player.text) == (True, True)
        assert "daily 14 Mar " in player.text


async def test_an_empty_list_offers_no_keys_to_move_in_it():
    async with playing(my_games) as player:
        assert (await player.footer()).split()[:4] == ["/", "Filter", "Esc", "Back"]


async def test_a_lone_sheet_is_not_numbered_and_one_entry_names_both_month_keys():
    async with playing(kenken()) as player:
        await player.press(keys_for(KK4_SOLUTION) + " t")
        assert player.lines[0].strip() == "Statistics"
        assert "[/] Month" in await player.footer()
        await player.press("c")
        assert "[/] Month" in await player.footer()


async def test_today_stands_out_in_the_calendar_when_another_day_is_chosen():
    async with playing() as player:
        await player.press("c")
        y = next(y for y, line in enumerate(player.lines) if f"[ {TODAY.day:2}" in line)
        x = player.lines[y].index(f"[ {TODAY.day:2}") + 3
        await player.press("left")
        assert bool(player.style_at(x, y).underline) == (TODAY.day > 1)


async def test_the_list_reads_on_as_it_is_scrolled(home, monkeypatch):
    monkeypatch.setattr("kenken_tui.screens.my_games.BATCH", 4)
    with store_in(home) as store:
        for number in range(31):
            new_game(store, name=f"game{number}.").save()
    async with playing(my_games) as player:
        assert player.lines[0].rstrip().endswith("1 of 4+")
        await player.press("down " * 40)
        assert player.lines[0].rstrip().endswith("31 of 31")
        assert player.text.count("game0.") == 2  # in the list, and under the preview
        await player.press("home")
        assert player.text.count("game30.") == 2


async def test_letters_are_keys_in_the_list_and_text_in_the_filter(home):
    store_games(home)
    async with playing(my_games) as player:
        await player.press("j j k l")
        assert ("2 of 4" in player.lines[0], "[Play again]" in player.text) == (True, True)
        await player.press("slash t h")
        assert ("/ th " in player.text, "1 of 1" in player.lines[0]) == (True, True)
        await player.press("down v")
        assert "Replay" in player.lines[0]
        await player.press("escape menu:print")
        assert "Print to a PDF" in player.text
        await player.press("escape")
        assert "←→ Button" in await player.footer()
        assert "? Help" in await player.footer()


async def test_a_click_chooses_a_game_and_a_second_opens_it(home):
    store_games(home)
    async with playing(my_games) as player:
        await player.press("left")
        await player.click("third")
        assert ("2 of 4" in player.lines[0], "[Resume]" in player.text) == (True, True)
        await player.click_at(10, 5)
        assert player.digits[0] == (2, 0, 0, 0)


async def test_the_list_explains_its_signs_and_where_a_deleted_game_goes(home):
    store_games(home)
    async with playing(my_games, size=(60, 20)) as player:
        assert "✓ won   + won with help   × given up, or solved for you" in player.text
        await player.press("delete")
        assert 'filter the list by "deleted"' in " ".join(player.text.split())


async def test_a_drawing_says_whether_it_is_finished_where_a_game_has_its_time():
    async with playing() as player:
        await player.press("e 3 enter shift+right 5 plus escape g")
        assert [line for line in player.lines if re.search("drawing +unfinished", line)]


def test_a_typed_name_means_a_known_player_in_any_case(home):
    with store_in(home) as store:
        add_player(store.database, "Bo")
        typed = [" bO ", "PLAYER", "", "Cy  Young"]
        assert [player_named(store.database, name) for name in typed] == ["Bo", "", "", "Cy Young"]
        for name in ("player", "bo"):
            add_player(store.database, name)
        typed = ["Player", "bo", "Bo"]
        assert [player_named(store.database, name) for name in typed] == ["player", "bo", "Bo"]


@pytest.mark.parametrize("opening", ["p", "comma ctrl+u"])
@pytest.mark.parametrize(("typed", "name"), [("pLayer", ""), ("BO", "Bo")])
async def test_a_typed_name_switches_to_the_player_whom_it_means(home, opening, typed, name):
    store_games(home)
    async with playing() as player:
        await player.press(f"p A l enter {opening}")
        await player.type(typed)
        await player.press("enter")
        assert (player.app.settings.name, "Continue" in player.text) == (name, True)
        assert known_players(player.app.database) == ["", "Al", "Bo"]


async def test_the_players_dialog_says_how_to_rename_before_anything_is_typed(home):
    store_games(home)
    async with playing(size=(60, 20)) as player:
        await player.press("p")
        assert "To rename yourself" in player.text


async def test_the_capitals_of_a_name_can_be_changed_in_the_settings():
    async with playing() as player:
        await player.press("p a l enter comma ctrl+u A l enter down enter")
        assert known_players(player.app.database) == ["Al"]


async def test_every_column_of_a_sliding_sheet_fits_the_smallest_terminal():
    async with playing(sliding("1 2/0 3"), size=(60, 20)) as player:
        await player.press("shift+left t")
        await player.wait_for("Median +Best +Mean")
        await player.resize(100, 30)
        await player.wait_for("Median  Best ±par  Mean ±par")
        await player.wait_for("c Play a daily")


async def test_escape_takes_a_warning_away_before_it_leaves_my_games(home):
    store_games(home)
    async with playing(my_games) as player:
        player.app.notify("The disk is full.", severity="warning")
        await player.press("escape")
        assert "times.txt" in player.text and "The disk is full." not in player.text
        assert player.lines[0].strip().startswith("My games")
