"""Disks that fill, lose pages, turn read-only, or cannot share memory."""

import errno
import os
import shutil
import signal
import sqlite3
import stat
from contextlib import closing, contextmanager
from pathlib import Path
from types import SimpleNamespace

import pytest

from kenken_tui.storage.paths import holds_saved_games
from kenken_tui.storage.player_data import PlayerData
from kenken_tui.storage.sqlite import connections, database
from tests.command_line import kenken
from tests.paths import SAMPLES
from tests.storage.stores import enter, new_game, store_in, top_rows, unfinished

PAGE = 4096


@contextmanager
def full_disk():
    """No file can be written to, as SQLite itself finds. Yields a function that makes room."""
    resource = pytest.importorskip("resource", reason="needs POSIX's limit on the size of files")
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    handler = signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, limits[1]))
    try:
        yield lambda: resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
        signal.signal(signal.SIGXFSZ, handler)


def journal_mode(store):
    return store.database.read("PRAGMA journal_mode")[0][0]


def test_a_lost_page_costs_only_the_games_that_were_on_it(home):
    with store_in(home) as store:
        for _ in range(120):
            enter(new_game(store), 0, 2)
    sound = (home / "games.db").read_bytes()
    with_games = [at for at in range(0, len(sound), PAGE) if b"16* (1,1)" in sound[at : at + PAGE]]
    middle = with_games[len(with_games) // 2]
    for spoilt in (sound[: with_games[-1]], sound[:middle] + bytes(PAGE) + sound[middle + PAGE :]):
        shutil.rmtree(home)
        home.mkdir()
        (home / "games.db").write_bytes(spoilt)
        with store_in(home) as store:
            assert 90 < len(store.unfinished()) < 120
            assert len(top_rows(store)) > 60
            assert "set aside" in store.warnings[0]


def test_quitting_stores_all_that_a_full_disk_refused(home):
    with store_in(home) as store:
        enter(new_game(store), 0, 2)
    with full_disk() as make_room, store_in(home) as store:
        enter(enter(*unfinished(store), 1, 4), 2, 1)
        enter(*unfinished(store), 3, 3)
        enter(new_game(store), 0, 3)
        PlayerData(store.database, "", "lessons").put("pointing", 1)
        make_room()
    assert ["not being saved" in each for each in store.warnings] == [True, False]
    with store_in(home) as store:
        assert top_rows(store) == [(2, 4, 1, 3), (3, 0, 0, 0)]
        assert PlayerData(store.database, "", "lessons").all() == {"pointing": 1}


def test_a_game_left_while_the_disk_was_full_is_stored_with_the_next_that_can_be(home):
    with store_in(home) as store:
        with full_disk():
            enter(new_game(store), 0, 2)
        enter(new_game(store), 0, 3)
        assert top_rows(store) == [(2, 0, 0, 0), (3, 0, 0, 0)]


@pytest.mark.skipif(os.name != "posix", reason="needs POSIX's permissions on open files")
def test_files_left_read_only_beside_a_mended_database_are_mended_too(home):
    with store_in(home) as running:
        enter(new_game(running), 0, 2)
        side_files = [*home.glob("games.db-*")]
        for path in side_files:
            path.chmod(0o444)
        with store_in(home):
            assert [path.stat().st_mode & stat.S_IWUSR for path in side_files] == [stat.S_IWUSR] * 2


def test_a_connection_that_was_opened_read_only_is_replaced(home, monkeypatch):
    monkeypatch.setattr(database, "_SECONDS_BETWEEN_TRIES", -1)
    with store_in(home) as store:
        saved = enter(new_game(store), 0, 2)
        store.database.read("PRAGMA query_only = ON")
        enter(enter(saved, 1, 4), 2, 1)
        assert top_rows(store) == [(2, 4, 1, 0)]


def test_where_files_cannot_be_mapped_the_log_gives_way_to_a_journal(home, monkeypatch):
    def refuse(*_):
        raise OSError(errno.ENODEV, os.strerror(errno.ENODEV))

    with store_in(home) as store:
        enter(new_game(store), 0, 2)
        assert journal_mode(store) == "wal"
    monkeypatch.setattr("mmap.mmap", refuse)
    with store_in(home) as one, store_in(home) as other:
        enter(*unfinished(one), 1, 4)
        assert (top_rows(other), journal_mode(one)) == ([(2, 4, 0, 0)], "delete")
        assert one.warnings == other.warnings == []


@pytest.mark.parametrize(
    ("outer", "inner", "mode"), [("ext4", "nfs4", "delete"), ("cifs", "xfs", "wal")]
)
def test_a_folder_on_a_network_gets_no_log(tmp_path, monkeypatch, outer, inner, mode):
    place = str(tmp_path.resolve() / "my files").replace(" ", r"\040")
    mounts = tmp_path / "mounts"
    mounts.write_text(f"disk / {outer} rw 0 0\nserver:/homes {place} {inner} rw 0 0\n")
    monkeypatch.setattr(connections, "MOUNTS", mounts)
    with store_in(tmp_path / "my files" / "kenken") as store:
        assert journal_mode(store) == mode


def test_sqlite_accepts_the_address_of_a_file_on_a_server(tmp_path):
    """Outside Windows, `//tmp/a` is just `/tmp/a`. On it, the server `?` is this computer."""
    file = tmp_path / "my #1.db"
    link = file.as_uri().replace("///", "//%3F/" if os.name == "nt" else "//")
    connections.connect(connections.file_uri(SimpleNamespace(as_uri=lambda: link))).close()
    assert file.exists()


@pytest.mark.skipif(os.name != "nt", reason="needs Windows' names for folders")
def test_games_are_saved_in_a_unc_folder(home):
    with store_in(Path(rf"\\?\{home}")) as store:
        enter(new_game(store), 0, 2)
    with store_in(home) as again:
        assert (top_rows(again), store.warnings) == ([(2, 0, 0, 0)], [])


def test_the_database_is_known_under_any_name(home, tmp_path):
    with store_in(home) as store:
        enter(new_game(store), 0, 2)
        # Windows lets only an administrator make a symbolic link.
        link = Path.hardlink_to if os.name == "nt" else Path.symlink_to
        link(tmp_path / "link.txt", home / "games.db-shm")
        with closing(sqlite3.connect(tmp_path / "games.db")) as other:
            other.execute("CREATE TABLE other (a)")
        paths = [home / "games.db", tmp_path / "link.txt", tmp_path / "games.db", tmp_path / "no"]
        assert [*map(holds_saved_games, paths)] == [True, True, False, False]


def test_naming_the_database_in_the_open_dialog_costs_no_move(home):
    """Reading it would drop the game's locks, and `stats` would then take the log from under it."""
    pytest.importorskip("termios", reason="needs a pseudo-terminal")
    from tests.terminal import RIGHT, Terminal, script

    with Terminal(script("kenken-tui"), SAMPLES / "kk4x4.txt") as terminal:
        terminal.wait_for("16×")
        terminal.send("2o")
        terminal.wait_for("Bundled")
        terminal.send(f"{home / 'games.db'}\r")
        terminal.wait_for("✗")
        kenken("stats")
        terminal.send(f"\x1b[27u{RIGHT}4{RIGHT}1{RIGHT}")
        terminal.wait_for(r"Cell \(1,4\)")
    with store_in(home) as store:
        assert top_rows(store) == [(2, 4, 1, 0)]
