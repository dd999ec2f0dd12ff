import json
import sqlite3
import tempfile
from contextlib import closing
from datetime import date
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kenken_tui.core.game import Game, Help
from kenken_tui.core.kenken import moves
from kenken_tui.core.level import Level
from kenken_tui.core.record import Kind, Outcome
from kenken_tui.core.sliding import notation
from kenken_tui.core.sliding.race import Match
from kenken_tui.storage import sliding_codec
from kenken_tui.storage.drawings import SavedDrawing
from kenken_tui.storage.game_rows import new_id
from kenken_tui.storage.kenken_codec import CODEC
from kenken_tui.storage.player_data import PlayerData
from kenken_tui.storage.races import Races
from kenken_tui.ui.session import Session
from tests.storage.stores import PUZZLE, enter, new_game, store_in, top_rows, unfinished, win

STEPS = st.tuples(
    st.sampled_from(["digit", "mark", "fill", "go"]), st.integers(0, 3), st.integers(1, 4)
)


@settings(max_examples=25)
@given(st.lists(STEPS, min_size=1, max_size=15))
def test_what_is_loaded_is_what_was_saved_after_every_change(steps):
    with tempfile.TemporaryDirectory() as folder, store_in(Path(folder)) as store:
        saved = new_game(store, seconds=12.5, daily=date(2026, 1, 2), player="李", source="/a/b")
        game, session = saved.game, Session(saved)
        game.help_used.add(Help.HINT)
        for kind, column, digit in steps:
            if kind == "go":
                session.go_to(min(column, len(game.moves)))
            elif kind == "fill":
                session.play(moves.fill_marks(game.puzzle, game.position))
            elif kind == "mark":
                session.play(moves.toggle_marks(game.position, [(1, column)], digit))
            else:
                session.play(moves.enter(game.puzzle, game.position, {(0, column): digit}))
            [loaded] = unfinished(store)
            assert (loaded.game.moves, loaded.game.played) == (game.moves, game.played)
            assert (loaded.game.puzzle, loaded.game.position) == (game.puzzle, game.position)
            assert (loaded.record, loaded.game.help_used) == (saved.record, {Help.HINT})


def test_two_windows_on_one_game_each_keep_their_moves(home):
    with store_in(home) as one, store_in(home) as other:
        first = enter(new_game(one), 0, 2)
        [second] = unfinished(other)
        enter(first, 1, 4)
        enter(second, 2, 1)
        enter(first, 3, 3)
        assert top_rows(one) == [(2, 0, 1, 0), (2, 4, 0, 3)]


def test_a_window_that_only_watches_neither_splits_nor_rewinds_the_game(home):
    with store_in(home) as one, store_in(home) as other:
        first = enter(new_game(one), 0, 2)
        [second] = unfinished(other)
        second.save_details()
        first.record.seconds = 40
        enter(first, 1, 4)
        second.save_details()
        assert [saved.record.seconds for saved in unfinished(one)] == [40]


def test_a_game_deleted_by_another_window_comes_back_whole_at_its_next_move(home):
    with store_in(home) as one, store_in(home) as other:
        saved = enter(new_game(one), 0, 2)
        other.delete(*other.unfinished())
        assert top_rows(one) == []
        enter(saved, 1, 4)
        assert top_rows(other) == [(2, 4, 0, 0)]


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE events SET move = '{' WHERE game = :id",
        "UPDATE events SET move = '[]' WHERE game = :id",
        """UPDATE events SET move = '{"digits":[[9,9,1]],"marks":[]}' WHERE game = :id""",
        """UPDATE events SET move = '{"digits":[[0,0,1.5]],"marks":[]}' WHERE game = :id""",
        "UPDATE events SET played = 7 WHERE game = :id",
        "UPDATE events SET act = 'dance' WHERE game = :id",
        "DELETE FROM events WHERE game = :id",
        *(
            f"UPDATE games SET {change} WHERE id = :id"
            for change in (
                *("puzzle = 'junk'", "puzzle = x'ff00'", "event_count = 7", "day = NULL"),
                *("kind = 'chess'", "seconds = 'soon'", "seconds = 9e999", "daily = 'never'"),
                *("help = 'magic'", "progress = -3", "size = x'00'", "revision = 'x'"),
            )
        ),
    ],
)
def test_a_damaged_game_is_set_aside_and_the_rest_work(home, damage):
    with store_in(home) as store:
        enter(new_game(store), 0, 1)
        [game_id] = store.unfinished()
        enter(new_game(store), 0, 2)
    with closing(sqlite3.connect(home / "games.db")) as connection, connection:
        connection.execute(damage, {"id": game_id})
    with store_in(home) as store:
        assert top_rows(store) == top_rows(store) == [(2, 0, 0, 0)]
        [copy], [warning] = home.glob("damaged-*.json"), store.warnings
        assert str(copy) in warning
        assert json.loads(copy.read_text())["id"] == game_id
        assert len(store.database.read("SELECT id FROM games")) == 2


def test_best_times_and_streaks_are_each_players_own(home):
    with store_in(home) as store:
        for player, seconds, day in [("Ann", 50, 1), ("Ann", 40, 2), ("Bo", 5, 2), ("Ann", 1, 3)]:
            daily = date(2026, 1, day)
            saved = new_game(store, player=player, seconds=seconds, daily=daily, dealt=True)
            saved.codec = CODEC._replace(puzzle_id=lambda _: new_id())  # each a puzzle of its own
            saved.record.outcome = Outcome.WON
            saved.game.help_used.update([Help.HINT] if seconds == 1 else [])
            saved.save()
        assert store.best_times(saved.record) == [40, 50]
        assert [store.streak(name, Kind.KENKEN, daily) for name in ("Ann", "Bo")] == [3, 1]
        assert store.unfinished() == {}


def test_time_spent_only_looking_is_kept_but_the_game_is_not_listed(home):
    with store_in(home) as store:
        Session(new_game(store, seconds=90)).set_visible(False)
        assert store.unfinished() == {}
        [game_id] = store.unfinished_with_key(CODEC.puzzle_id(PUZZLE), "")
        enter(store.load(CODEC, game_id), 0, 2)
        assert [record.seconds for record in store.unfinished().values()] == [90]


def test_the_game_played_last_comes_first_even_after_the_clock_is_set_back(home, monkeypatch):
    with store_in(home) as store:
        first = enter(new_game(store), 0, 1)
        monkeypatch.setattr("time.time", lambda: 1e9)
        second = enter(new_game(store), 0, 2)
        assert [*store.unfinished()] == [second.id, first.id]


@pytest.mark.parametrize("revision", [2**63 - 1, -1, -(2**63)])
def test_a_game_goes_on_from_any_revision(home, revision):
    with store_in(home) as store:
        enter(new_game(store), 0, 2)
        store.database.execute("UPDATE games SET revision = ?", revision)
        enter(*unfinished(store), 1, 4)
        assert (top_rows(store), store.warnings) == ([(2, 4, 0, 0)], [])


def test_a_win_after_solve_in_another_window_is_no_win(home):
    with store_in(home) as one, store_in(home) as other:
        first = enter(new_game(one, dealt=True), 0, 2)
        [second] = unfinished(other)
        Session(first).use(Help.SOLVE)
        win(second)
        assert second.record.outcome is Outcome.SOLVED_FOR_PLAYER
        assert [result.won for result in one.results()] == [False]


def test_of_two_wins_in_two_windows_only_the_first_sets_a_record(home):
    with store_in(home) as one, store_in(home) as other:
        first = enter(new_game(one, dealt=True, seconds=90), 0, 2)
        [second] = unfinished(other)
        win(first)
        second.record.seconds = 5
        win(second)
        assert one.best_times(first.record) == [90]


def test_a_won_game_that_is_stepped_through_in_two_windows_counts_once(home):
    with store_in(home) as one, store_in(home) as other:
        first = win(new_game(one))
        second = other.load(CODEC, first.id)
        for saved in (first, second, first, second):
            Session(saved).go_to(0)
        assert len(one.results()) == 1


def test_a_race_that_is_over_in_one_window_is_not_reopened_or_counted_again_by_another(home):
    with store_in(home) as store:
        races, match = Races(store.database, ""), Match(Level.EASY, 1, (True, True), id="race")
        for state in (match, match.after(True), match):
            races.keep(state)
        assert races.unfinished() is None
        races.keep(match.after(False).after(False).after(False))
        assert races.tally(Level.EASY) == (1, 0)


def test_a_game_that_is_deleted_for_good_leaves_no_trace_in_any_file(home):
    with store_in(home) as store:
        new_game(store, seconds=9).save_details()
        saved = enter(enter(new_game(store, name="A secret"), 0, 2), 1, 4)
        PlayerData(store.database, "", "reviews").put(saved.id, {})
        store.delete_for_good(saved.id)
        left = b"".join(path.read_bytes() for path in home.iterdir())
    traces = ["A secret", saved.id, CODEC.puzzle_id(PUZZLE), "[[0,1,4]]"]
    assert [trace for trace in traces if trace.encode() in left] == []


def test_a_window_left_open_on_a_game_does_not_split_it_when_another_plays_on(home):
    with store_in(home) as one, store_in(home) as other:
        left_open = enter(new_game(one), 0, 2)
        enter(other.load(CODEC, left_open.id), 1, 4)
        left_open.save_details()
        assert top_rows(other) == [(2, 4, 0, 0)]


def test_a_sliding_games_progress_runs_from_nothing_to_all():
    codec = sliding_codec.CODEC
    game = Game(codec.rules, notation.read("1 2 3/4 5 6/0 7 8"))
    progress = [codec.progress(game.puzzle, game.position)]
    for move in (2, 1), (2, 2):
        game.play(move)
        progress.append(codec.progress(game.puzzle, game.position))
    assert progress == [0, 0.5, 1]


def test_a_drawing_that_is_made_blank_leaves_no_rows(home):
    with store_in(home) as store:
        drawing = SavedDrawing(store.database, "", Kind.KENKEN)
        drawing.save("a cage", "4x4")
        drawing.discard()
        assert store.database.read("SELECT id FROM games UNION SELECT game FROM events") == []


def test_a_win_sets_no_record_if_another_window_began_the_puzzle_first(home):
    with store_in(home) as one, store_in(home) as other:
        first, second = new_game(one, dealt=True), new_game(other, dealt=True, seconds=5)
        enter(first, 0, 2)
        assert win(second).record.repeated
        assert other.best_times(first.record) == []
