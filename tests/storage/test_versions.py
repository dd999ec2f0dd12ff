"""Databases of other versions, and copies of other versions on the same file."""

import shutil
import sqlite3
from contextlib import closing

import pytest

from kenken_tui.core.history import Act
from kenken_tui.core.record import Kind
from kenken_tui.storage import sliding_codec
from kenken_tui.storage.kenken_codec import CODEC
from kenken_tui.storage.notebook import Notebook
from kenken_tui.storage.queries.sheets import sheet_for
from kenken_tui.storage.sqlite import schema
from tests.paths import SAMPLES
from tests.storage.shelves import enter, new_game, session_of, shelf_in, tamper, top_rows

CODECS = {Kind.KENKEN: CODEC, Kind.SLIDING: sliding_codec.CODEC}
V1_KENKEN = "43c0a79daa583e79"


@pytest.fixture
def version_1(home):
    """The connection of a copy of version 1.0.0 that is running on its sample."""
    home.mkdir()
    shutil.copy(SAMPLES / "games-v1.db", home / "games.db")
    with closing(sqlite3.connect(home / "games.db", isolation_level=None)) as connection:
        connection.execute("PRAGMA journal_mode = WAL")
        connection.execute("SELECT rowid, * FROM games").fetchall()
        yield connection


def move_as_version_1(connection, game_id, number, move):
    connection.execute(
        "UPDATE games SET revision = revision + 1, move_count = ?, played = ? WHERE id = ?",
        (number + 1, number + 1, game_id),
    )
    connection.execute("DELETE FROM moves WHERE game = ? AND number >= ?", (game_id, number))
    connection.execute("INSERT INTO moves VALUES (?, ?, ?)", (game_id, number, move))


def test_a_running_copy_of_version_1_goes_on_saving_after_the_upgrade(home, version_1):
    columns = schema.columns_of(version_1, "games")
    with shelf_in(home) as shelf:
        version_1.execute("REPLACE INTO settings VALUES (?, ?)", ("tips", "false"))
        others = ", ".join(columns[1:])
        copy = f"INSERT INTO games (id, {others}) SELECT 'new', {others} FROM games WHERE id = ?"
        version_1.execute(copy, (V1_KENKEN,))
        move_as_version_1(version_1, "new", 0, '{"digits":[[0,1,4]],"marks":[]}')
        assert shelf.load(CODEC, "new").game.position.digits[0] == (0, 4, 0, 0)
        assert shelf.warnings == []


def test_moves_by_version_1_have_no_times_and_those_by_this_version_keep_theirs(home, version_1):
    with shelf_in(home) as shelf:
        saved = shelf.load(CODEC, V1_KENKEN)
        assert not saved.history().is_timed
        session_of(saved).go_to(1)
        move_as_version_1(version_1, V1_KENKEN, 1, '{"digits":[[0,1,4]],"marks":[]}')
        history = shelf.load(CODEC, V1_KENKEN).history()
    assert [(event.seconds, event.act, event.played) for event in history.events] == [
        *((None, Act.MOVE, played) for played in (1, 2, 3, 4)),
        (None, Act.GO_TO, 3),
        (75.5, Act.GO_TO, 1),
        (None, Act.MOVE, 2),
    ]
    assert [*history.replay()][-1][2].digits[0] == (2, 4, 0, 0)


def test_a_wrong_query_is_not_damage(home):
    with shelf_in(home) as shelf:
        enter(new_game(shelf), 0, 2)
        assert shelf.database.read("SELECT no_such_column FROM games") == []
        assert top_rows(shelf) == [(2, 0, 0, 0)]
    assert not [*home.glob("damaged-*")]


@pytest.mark.parametrize("change", ["ADD later TEXT", "RENAME number TO later"])
def test_a_file_that_a_newer_version_upgrades_in_mid_game_is_left_to_it(home, change):
    with shelf_in(home) as shelf:
        saved = enter(new_game(shelf), 0, 2)
        tamper(home, f"ALTER TABLE moves {change}", f"PRAGMA user_version = {schema.VERSION + 1}")
        enter(saved, 1, 4)
        assert top_rows(shelf) == [(2, 4, 0, 0)]
        [warning] = shelf.warnings
    assert "newer version" in warning
    assert not [*home.glob("damaged-*")]
    with closing(sqlite3.connect(home / "games.db")) as connection:
        assert connection.execute("SELECT count(*) FROM moves").fetchone() == (1,)


def test_what_was_played_in_version_1_opens_whole_and_keeps_its_records(home):
    """The sample was written by the released program, key by key. It is never remade."""
    home.mkdir()
    shutil.copy(SAMPLES / "games-v1-played.db", home / "games.db")
    with shelf_in(home) as shelf:
        games = [shelf.load(CODECS[each.record.kind], each.id) for each in shelf.browse("Ann")]
        rows = [row for kind in Kind for row in sheet_for(shelf, "Ann", kind).rows]
        assert shelf.warnings == []
    assert [(it.record.variant, len(it.game.moves), it.game.is_won) for it in games] == [
        ("6 colours", 2, False),
        ("8 colours", 8, True),
        ("2 colours", 4, True),
        ("", 1, True),
        ("hidden operators", 4, False),
        ("", 16, True),
    ]
    assert games[4].game.position.marks_at((0, 1)) == {1, 2}
    assert [row.best_seconds for row in rows] == [1.586338154999794, 0, None, None]


def test_what_was_played_in_version_2_opens_whole_with_its_history_and_notes(home):
    """The sample was written by 1.1.0, key by key. It is never remade."""
    home.mkdir()
    shutil.copy(SAMPLES / "games-v2-played.db", home / "games.db")
    with shelf_in(home) as shelf:
        won, heart, guessed = (
            shelf.load(CODECS[it.record.kind], it.id) for it in shelf.browse("Zoë")
        )
        hinted = [(it.act, it.played, it.technique) for it in heart.history().events[-2:]]
        times = [round(it.seconds, 1) for it in guessed.history().events]
        notes = {
            topic: [*Notebook(shelf.database, "Zoë", topic).all()]
            for topic in ("drafts", "lessons", "reviews", "unfinished races")
        }
        (row,) = sheet_for(shelf, "Zoë", Kind.KENKEN).rows
        assert shelf.warnings == []
    assert (won.game.is_won, round(row.best_seconds, 2)) == (True, 2.41)
    assert hinted == [(Act.HINT, 4, "fetch"), (Act.GO_TO, 3, "")]
    assert times == [1.0, 1.2, 1.6, 1.7, 1.8, 2.1, 2.7, 3.3]
    position = guessed.game.position
    assert (position.crossed, position.marks_at((0, 1))) == ({((0, 0), (1, 2))}, {3, 4, 5})
    assert [it.marks_at((0, 1)) for it in position.guesses] == [{1, 2, 3, 4, 5}]
    assert (guessed.game.played, len(guessed.game.moves)) == (5, 6)
    assert notes == {
        "drafts": ["kenken"],
        "lessons": ["easy puzzle"],
        "reviews": ["1958b828b318dba6"],
        "unfinished races": ["easy 89967039"],
    }
