"""Databases and exports of other versions."""

import shutil
import sqlite3
from contextlib import closing

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kenken_tui.core.game import Game, Rules
from kenken_tui.core.history import Act, Event, apply_event
from kenken_tui.core.record import Kind, variant_label
from kenken_tui.screens.kenken.editor.drafts import DRAFT_CODEC
from kenken_tui.storage import sliding_codec
from kenken_tui.storage.export_file import events_of
from kenken_tui.storage.game_rows import write_events
from kenken_tui.storage.kenken_codec import CODEC
from kenken_tui.storage.player_data import PlayerData, known_players
from kenken_tui.storage.races import Races
from kenken_tui.storage.sqlite import schema
from kenken_tui.storage.sqlite.connections import insert, memory_database
from kenken_tui.storage.stats import player_stats
from kenken_tui.ui.session import Session
from tests.command_line import kenken
from tests.paths import SAMPLES
from tests.storage.stores import enter, new_game, store_in, tamper, top_rows

CODECS = {Kind.KENKEN: CODEC, Kind.SLIDING: sliding_codec.CODEC}
V1_KENKEN = "43c0a79daa583e79"


def old_database(home, sample, *changes):
    home.mkdir()
    shutil.copy(SAMPLES / sample, home / "games.db")
    tamper(home, *changes)


def add_notes(*notes):
    return (f"INSERT INTO notes VALUES {note!r}" for note in notes)


def test_moves_by_version_1_have_no_times_and_later_ones_keep_theirs(home):
    old_database(home, "games-v1.db")
    with store_in(home) as store:
        Session(store.load(CODEC, V1_KENKEN)).go_to(1)
        history = store.load(CODEC, V1_KENKEN).history()
    assert [(event.seconds, event.act, event.played) for event in history.events] == [
        *((None, Act.MOVE, played) for played in (1, 2, 3, 4)),
        (None, Act.GO_TO, 3),
        (75.5, Act.GO_TO, 1),
    ]


_MOVES = st.lists(st.sampled_from(["[0,1]", "[0,0]"]), min_size=1, max_size=4)


@given(_MOVES, st.integers(0, 4), _MOVES, st.integers(0, 4))
def test_the_upgrade_leads_any_events_to_the_stored_moves(seen, seen_played, stored, played):
    """They differ where version 1 played on in a file that version 2 had upgraded."""
    events = [(1.5, "move", number, move, "") for number, move in enumerate(seen, 1)]
    events.append((2.5, "go to", min(seen_played, len(seen)), None, ""))
    played = min(played, len(stored))
    with closing(memory_database(2)) as connection:
        row = dict.fromkeys(schema.tables_of(connection)["games"], 1)
        insert(connection, "games", row | {"id": "a", "move_count": len(stored), "played": played})
        write_events(connection, "a", events)
        connection.executemany("INSERT INTO moves VALUES ('a', ?, ?)", enumerate(stored))
        schema.upgrade(connection)
        upgraded = events_of(connection, "a")
    game = Game(Rules(lambda _: None, lambda *_: None, lambda *_: False), None)
    for event in upgraded:
        apply_event(game, Event(*event))
    assert (upgraded[: len(events)], game.moves, game.played) == (events, stored, played)


@pytest.mark.parametrize("damage", ["act = 'dance'", "played = 9", "move = '{'"])
def test_a_game_of_version_2_with_a_damaged_history_keeps_its_moves(home, damage):
    old_database(home, "games-v2-played.db", f"UPDATE events SET {damage} WHERE number = 0")
    with store_in(home) as store:
        games = [store.load(CODECS[it.record.kind], it.id).game for it in games_of(store, "Zoë")]
    assert [(it.played, len(it.moves)) for it in games] == [(9, 9), (3, 4), (5, 6)]


def test_a_game_of_version_2_that_has_lost_moves_is_still_set_aside(home):
    old_database(
        home, "games-v1.db", f"DELETE FROM moves WHERE game = '{V1_KENKEN}' AND number = 3"
    )
    with store_in(home) as store:
        assert store.load(CODEC, V1_KENKEN) is None
        assert "damaged" in store.warnings[0]


@pytest.mark.parametrize(
    "variant", ["", "1 colour", "6 colours", "only + - /, hidden operators, no singles"]
)
def test_the_upgrade_keeps_each_variant_and_drops_folders(home, variant):
    changes = f"UPDATE games SET variant = '{variant}', source = 'C:\\my/files\\a.txt'"
    old_database(home, "games-v2-played.db", changes)
    with store_in(home) as store:
        record = games_of(store, "Zoë")[0].record
    assert (variant_label(record.variant), record.source) == (variant, "a.txt")
    assert record.variant in ("", "colours:1", "colours:6", "only:+-/ hidden-operators no-singles")


def test_the_upgrade_gives_each_race_one_note_and_each_drawing_a_row(home):
    result = '{"strength":"hard","score":[3,1],"day":"2026-12-25"}'
    notes = add_notes(
        ("Zoë", "races", "random", result, 10),
        ("Zoë", "unfinished races", "hard 123456789", "null", 10.01),
        ("Zoë", "races", "doubled", result, 20),
        ("", "races", "doubled", result, 20),
        ("Zoë", "drafts", "sliding", '["kite=RG/GR/RG", "design=BB/BR"]', 30),
    )
    old_database(home, "games-v2-played.db", *notes)
    with store_in(home) as store:
        races = PlayerData(store.database, "Zoë", "races").all()
        assert [*races] == ["hard 123456789", "doubled", "easy 89967039"]
        assert known_players(store.database) == ["Zoë"]
        drawings = [it.record for it in store.browse("Zoë", Kind.SLIDING, words="drawing")]
        assert [(it.size, it.drawing) for it in drawings] == [
            ("2x2", "open"),
            ("3x2", "unfinished"),
        ]


def test_two_players_who_raced_on_one_seed_each_keep_their_race(home):
    going_on = '{"strength":"easy","seed":89967039,"rounds":[true],"moves":[],"seconds":0}'
    notes = add_notes(("", "unfinished races", "easy 89967039", going_on, 5))
    old_database(home, "games-v2-played.db", *notes)
    with store_in(home) as store:
        races = [Races(store.database, name) for name in ("", "Zoë")]
        for each in races:
            each.keep(each.unfinished().after(True))
        assert [each.unfinished().score for each in races] == [(2, 0), (1, 1)]


@pytest.mark.parametrize("sample", ["games-v1-played.db", "games-v2-played.db"])
def test_what_is_salvaged_from_an_old_version_is_upgraded(home, sample):
    old_database(home, sample, "DROP TABLE settings", "PRAGMA user_version = 0")
    with store_in(home) as store:
        games = [store.load(CODECS[it.record.kind], it.id) for it in games_of(store, None)]
        assert ["set aside" in warning for warning in store.warnings] == [True]
    assert len(games) >= 3
    assert all(each.game.moves for each in games)


def games_of(store, player):
    return [each for each in store.browse(player) if not each.record.drawing]


def test_a_wrong_query_is_not_damage(home):
    with store_in(home) as store:
        enter(new_game(store), 0, 2)
        assert store.database.read("SELECT no_such_column FROM games") == []
        assert top_rows(store) == [(2, 0, 0, 0)]
    assert not [*home.glob("damaged-*")]


@pytest.mark.parametrize("change", ["ADD later TEXT", "RENAME number TO later"])
def test_a_file_that_a_newer_version_upgrades_in_mid_game_is_left_to_it(home, change):
    with store_in(home) as store:
        saved = enter(new_game(store), 0, 2)
        tamper(home, f"ALTER TABLE events {change}", f"PRAGMA user_version = {schema.VERSION + 1}")
        enter(saved, 1, 4)
        assert top_rows(store) == [(2, 4, 0, 0)]
        [warning] = store.warnings
    assert "newer version" in warning
    assert not [*home.glob("damaged-*")]
    with closing(sqlite3.connect(home / "games.db")) as connection:
        assert connection.execute("SELECT count(*) FROM events").fetchone() == (1,)


def test_what_was_played_in_version_1_opens_whole_and_keeps_its_records(home):
    """The sample was written by the released program, key by key. It is never remade."""
    home.mkdir()
    shutil.copy(SAMPLES / "games-v1-played.db", home / "games.db")
    with store_in(home) as store:
        games = [store.load(CODECS[each.record.kind], each.id) for each in store.browse("Ann")]
        rows = [row for kind in Kind for row in player_stats(store, "Ann", kind).rows]
        assert store.warnings == []
    assert [
        (variant_label(it.record.variant), len(it.game.moves), it.game.is_won) for it in games
    ] == [
        ("6 colours", 2, False),
        ("8 colours", 8, True),
        ("2 colours", 4, True),
        ("", 1, True),
        ("hidden operators", 4, False),
        ("", 16, True),
    ]
    assert games[4].game.position.marks_at((0, 1)) == {1, 2}
    assert [row.best_seconds for row in rows] == [1.586338154999794, 0, None, None]


@pytest.mark.parametrize("is_exported", [False, True])
def test_what_was_played_in_version_2_opens_whole_with_its_history_and_notes(home, is_exported):
    """The samples were written by 1.1.0, key by key. They are never remade."""
    if is_exported:
        assert kenken("import", SAMPLES / "export-v2.jsonl").status == 0
    else:
        old_database(home, "games-v2-played.db")
    with store_in(home) as store:
        won, heart, guessed = (
            store.load(CODECS[it.record.kind], it.id) for it in games_of(store, "Zoë")
        )
        hinted = [(it.act, it.played, it.technique) for it in heart.history().events[-2:]]
        times = [round(it.seconds, 1) for it in guessed.history().events]
        notes = {
            topic: [*PlayerData(store.database, "Zoë", topic).all()]
            for topic in ("lessons", "reviews", "races")
        }
        _, sketch = store.load_drawing(DRAFT_CODEC.read, store.open_drawing_id("Zoë", Kind.KENKEN))
        assert Races(store.database, "Zoë").unfinished().rounds == (False,)
        (row,) = player_stats(store, "Zoë", Kind.KENKEN).rows
        assert store.warnings == []
    assert (won.game.is_won, round(row.best_seconds, 2)) == (True, 2.41)
    assert hinted == [(Act.HINT, 4, "fetch"), (Act.GO_TO, 3, "")]
    assert times == [1.0, 1.2, 1.6, 1.7, 1.8, 2.1, 2.7, 3.3]
    position = guessed.game.position
    assert (position.crossed, position.marks_at((0, 1))) == ({((0, 0), (1, 2))}, {3, 4, 5})
    assert [it.marks_at((0, 1)) for it in position.guesses] == [{1, 2, 3, 4, 5}]
    assert (guessed.game.played, len(guessed.game.moves)) == (5, 6)
    assert sketch.cage_at((0, 1)).finished.clue == "3+"
    assert notes == {
        "lessons": ["easy puzzle"],
        "reviews": ["1958b828b318dba6"],
        "races": ["easy 89967039"],
    }


@pytest.mark.parametrize("is_exported", [False, True])
def test_what_was_played_in_version_3_opens_whole_with_its_variants(home, is_exported):
    """The samples were written by 2.0.0, key by key. They are never remade."""
    if is_exported:
        assert kenken("import", SAMPLES / "export-v3.jsonl").status == 0
    else:
        old_database(home, "games-v3-played.db")
    with store_in(home) as store:
        daily, spiral, odd_digits, won = (
            store.load(CODECS[it.record.kind], it.id) for it in games_of(store, "Zoë")
        )
        hint = won.history().events[0]
        _, sketch = store.load_drawing(DRAFT_CODEC.read, store.open_drawing_id("Zoë", Kind.KENKEN))
        assert Races(store.database, "Zoë").unfinished().seed == 689026174
        assert store.warnings == []
    assert (won.game.is_won, hint.act, hint.technique) == (True, Act.HINT, "given")
    assert (daily.record.daily.isoformat(), daily.game.moves) == ("2026-12-30", [(3, 1), (4, 1)])
    assert spiral.record.goal_words == "spiral goal"
    assert (spiral.game.played, len(spiral.game.moves)) == (1, 2)
    variant, position = odd_digits.game.puzzle.variant, odd_digits.game.position
    assert (variant.values, variant.value(position.digits[0][0])) == ((-2, 0, 1, 13), 0)
    assert {variant.value(mark) for mark in position.marks_at((0, 1))} == {-2, 13}
    assert (len(position.crossed), len(position.guesses)) == (1, 1)
    assert sketch.cage_at((0, 1)).finished.clue == "3+"
