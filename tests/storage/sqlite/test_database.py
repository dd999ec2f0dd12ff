import random
import shutil
import sqlite3
from contextlib import closing
from datetime import date

import pytest

from kenken_tui.core.game import Help
from kenken_tui.core.record import Kind, Outcome
from kenken_tui.storage import kenken_codec, sliding_codec
from kenken_tui.storage.settings import IllegalDigits, Settings, load_settings, save_settings
from kenken_tui.storage.sqlite import schema
from kenken_tui.ui.session import Session
from tests.paths import SAMPLES
from tests.storage.stores import enter, new_game, store_in, tamper, top_rows, unfinished


@pytest.fixture
def database(home):
    with store_in(home) as store:
        enter(new_game(store), 0, 2)
    return home / "games.db"


@pytest.mark.parametrize("spoil", [lambda _: b"not a database" * 99, lambda data: data[:5000]])
def test_a_damaged_database_is_set_aside_and_saving_goes_on(home, database, spoil):
    spoilt = spoil(database.read_bytes())
    database.write_bytes(spoilt)
    with store_in(home) as store:
        enter(new_game(store), 0, 3)
        [aside], [warning] = home.glob("damaged-*.db"), store.warnings
    assert str(aside) in warning
    assert aside.read_bytes() == spoilt
    with store_in(home) as store:
        assert (top_rows(store), store.warnings) == ([(3, 0, 0, 0)], [])


def test_what_can_be_read_of_a_damaged_database_is_kept(home, database):
    tamper(home, "DROP TABLE settings")
    with store_in(home) as store:
        assert load_settings(store.database) == Settings()
        assert top_rows(store) == [(2, 0, 0, 0)]
        assert "set aside" in store.warnings[0]
        assert "that can be read is kept" in store.warnings[0]


def test_no_garbling_of_the_file_stops_a_new_game_being_played(home, database):
    sound, chance = database.read_bytes(), random.Random(1)
    used = [place for place, byte in enumerate(sound) if byte]
    for _ in range(60):
        shutil.rmtree(home)
        home.mkdir()
        garbled = bytearray(sound)
        for place in chance.sample(used, 6):
            garbled[place] = chance.randrange(256)
        database.write_bytes(garbled)
        with store_in(home) as store:
            load_settings(store.database)
            unfinished(store)
            store.results()
            enter(new_game(store), 1, 4)
            assert (0, 4, 0, 0) in top_rows(store) or store.warnings


def test_a_database_from_a_newer_version_is_left_untouched(home, database):
    tamper(home, f"PRAGMA user_version = {schema.VERSION + 1}")
    before = {path: path.read_bytes() for path in home.iterdir()}
    with store_in(home) as store:
        enter(new_game(store), 0, 3)
        assert top_rows(store) == [(3, 0, 0, 0)]
        [warning] = store.warnings
    assert "newer version" in warning
    assert {path: path.read_bytes() for path in home.iterdir()} == before


def test_a_folder_that_cannot_be_made_gives_one_warning(home):
    home.write_text("a file in the way")
    with store_in(home / "inside") as store:
        enter(enter(new_game(store), 0, 2), 1, 4)
        assert top_rows(store) == [(2, 4, 0, 0)]
        [warning] = store.warnings
    assert "not being saved" in warning


def test_moves_made_while_saving_fails_are_stored_once_it_works_again(home):
    with store_in(home) as store:
        saved = enter(new_game(store), 0, 2)
        store.database.read("PRAGMA query_only = ON")
        enter(enter(saved, 1, 4), 2, 1)
        assert (top_rows(store), len(store.warnings)) == ([(2, 0, 0, 0)], 1)
        store.database.read("PRAGMA query_only = OFF")
        enter(saved, 3, 3)
        assert top_rows(store) == [(2, 4, 1, 3)]


def test_settings_are_remembered_and_nonsense_gives_way_to_defaults(home):
    chosen = Settings(name="[/]李", illegal_digits=IllegalDigits.MARKED, tips=False, theme="light")
    with store_in(home) as store:
        save_settings(store.database, Settings(), chosen)
        assert load_settings(store.database) == chosen
        nonsense = {"theme": "7", "illegal_digits": '"?"', "tips": "{", "paper": "[" * 100_000}
        for row in [*nonsense.items(), ("new", "1")]:
            store.database.execute("REPLACE INTO settings VALUES (?, ?)", *row)
        assert load_settings(store.database) == Settings(name="[/]李")


def test_a_new_name_takes_no_games(home):
    with store_in(home) as store:
        enter(new_game(store), 0, 2)
        save_settings(store.database, Settings(), Settings(name="Guest"))
        assert [record.player for record in store.unfinished().values()] == [""]


def test_closing_waits_for_another_programs_lock_and_then_stores_the_last_moves(home, database):
    with closing(sqlite3.connect(database, isolation_level=None)) as other, store_in(home) as store:
        [saved] = unfinished(store)
        other.execute("BEGIN IMMEDIATE")
        enter(saved, 1, 4)
        told = []
        store.database.close(lambda words: told.append(words) or other.execute("COMMIT"))
    assert "Waiting to save" in told[0]
    with store_in(home) as store:
        assert top_rows(store) == [(2, 4, 0, 0)]


def test_the_sample_of_version_1_opens_whole(home):
    """The sample stands for what players have stored. It is never remade."""
    home.mkdir()
    shutil.copy(SAMPLES / "games-v1.db", home / "games.db")
    with store_in(home) as store:
        ids = {record.kind: game_id for game_id, record in store.unfinished().items()}
        kenken = store.load(kenken_codec.CODEC, ids[Kind.KENKEN])
        sliding = store.load(sliding_codec.CODEC, ids[Kind.SLIDING])
        results, name = store.results(), "Δέσποινα"
        assert store.unfinished_with_key(kenken.codec.puzzle_id(kenken.game.puzzle), name) == [
            ids[Kind.KENKEN]
        ]
        assert store.unfinished_with_key("RGB/GBR/BY.:BR/YG", name) == [ids[Kind.SLIDING]]
        assert load_settings(store.database) == Settings(
            name="Δέσποινα", theme="light", illegal_digits=IllegalDigits.MARKED, kenken_size=6
        )
        assert store.warnings == []
    assert kenken.game.position.digits[0] == (2, 0, 0, 0)
    assert kenken.game.position.marks_at((1, 1)) == {2, 3}
    assert (kenken.game.played, len(kenken.game.moves)) == (3, 4)
    assert (kenken.record.seconds, kenken.game.help_used) == (75.5, {Help.HINT})
    assert (sliding.game.moves, sliding.game.played) == ([(2, 0), (0, 0)], 1)
    assert [(r.record.title, r.record.outcome, r.record.seconds, r.helped) for r in results] == [
        ("KenKen 4x4 easy", Outcome.WON, 61, False),
        ("KenKen 4x4 easy", Outcome.SOLVED_FOR_PLAYER, 5, True),
        ("KenKen 4x4 easy", Outcome.GAVE_UP, 200, False),
        ("Sliding 2x2 classic", Outcome.WON, 3, False),
    ]
    assert results[0].record.daily == date(2026, 12, 21)
    assert (results[3].record.slides, results[3].record.par) == (1, 1)


def test_leaving_a_game_stores_the_moves_that_could_not_be_stored_before(home):
    with store_in(home) as store:
        saved = enter(new_game(store), 0, 2)
        store.database.read("PRAGMA query_only = ON")
        enter(saved, 1, 4)
        store.database.read("PRAGMA query_only = OFF")
        saved.save_details()
        assert top_rows(store) == [(2, 4, 0, 0)]


def test_a_game_in_play_is_stored_whole_after_damage_in_every_window(home):
    with store_in(home) as one, store_in(home) as other:
        first, second = enter(new_game(one), 0, 2), enter(new_game(other), 0, 3)
        tamper(home, "DROP TABLE events")
        enter(first, 1, 4)
        enter(second, 1, 1)
    with store_in(home) as store:
        assert (top_rows(store), store.warnings) == ([(2, 4, 0, 0), (3, 1, 0, 0)], [])
    assert len([*home.glob("damaged-*.db")]) == 1


def test_saving_begins_once_a_folder_that_failed_at_the_start_can_be_used(home, monkeypatch):
    monkeypatch.setattr("kenken_tui.storage.sqlite.database._SECONDS_BETWEEN_TRIES", -1)
    home.write_text("a file in the way")
    with store_in(home) as store:
        saved = enter(enter(new_game(store), 0, 2), 1, 4)
        assert top_rows(store) == [(2, 4, 0, 0)]
        home.unlink()
        enter(saved, 2, 1)
    with store_in(home) as store:
        assert top_rows(store) == [(2, 4, 1, 0)]


def test_a_damaged_game_that_cannot_be_flagged_is_set_aside_only_once(home, database):
    tamper(home, "UPDATE events SET move = 'junk'")
    with store_in(home) as store:
        store.database.read("PRAGMA query_only = ON")
        assert (top_rows(store), store.unfinished()) == ([], {})
    assert len([*home.glob("damaged-*.json")]) == 1


def test_a_game_saved_by_another_window_in_mid_read_is_not_taken_for_damaged(home, monkeypatch):
    with store_in(home) as one, store_in(home) as other:
        saved = enter(enter(new_game(one), 0, 2), 1, 4)
        [game_id], read = one.unfinished(), other.database.read

        def read_then_play(*query):
            rows = read(*query)
            if len(saved.game.moves) == 2:
                Session(saved).go_to(0)
                enter(saved, 0, 3)
            return rows

        monkeypatch.setattr(other.database, "read", read_then_play)
        loaded = other.load(kenken_codec.CODEC, game_id)
        assert (loaded.game.position.digits[0], other.warnings) == ((3, 0, 0, 0), [])


def test_a_game_that_is_saved_without_trouble_ends_with_no_warning(home):
    with store_in(home) as store:
        enter(new_game(store), 0, 2)
    assert store.warnings == []
