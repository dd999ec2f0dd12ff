"""Databases and games for the storage tests."""

import sqlite3
from contextlib import closing, contextmanager

from kenken_tui.core.game import Game
from kenken_tui.core.history import Act, Event
from kenken_tui.core.kenken import formats, moves
from kenken_tui.core.record import Kind, Record
from kenken_tui.storage.game_rows import new_id
from kenken_tui.storage.game_store import GameStore
from kenken_tui.storage.kenken_codec import CODEC
from kenken_tui.storage.saved_game import SavedGame
from kenken_tui.storage.sqlite.database import Database
from kenken_tui.ui.session import Session
from tests.app_driver import KK4_SOLUTION
from tests.paths import SAMPLES

PUZZLE = formats.read((SAMPLES / "kk4x4.txt").read_text()).puzzle


@contextmanager
def store_in(folder):
    """A `GameStore`, with its warnings gathered in `.warnings`."""
    warnings = []
    store = GameStore(Database(folder, warnings.append))
    store.warnings = warnings
    try:
        yield store
    finally:
        store.database.close()


def tamper(home, *statements):
    with closing(sqlite3.connect(home / "games.db")) as connection, connection:
        for statement in statements:
            connection.execute(statement)


def new_game(store, **details):
    record = Record(Kind.KENKEN, "4x4", **details)
    return SavedGame(store.database, CODEC, Game(CODEC.rules, PUZZLE), record)


def enter(saved, column, digit):
    move = moves.enter(saved.game.puzzle, saved.game.position, {(0, column): digit})
    saved.game.play(move)
    saved.events.append(Event(saved.record.seconds, Act.MOVE, saved.game.played, move))
    saved.save()
    return saved


def win(saved):
    Session(saved).play(moves.enter_grid(saved.game.puzzle, saved.game.position, KK4_SOLUTION))
    return saved


def add_wins(store, times, help_used=()):
    """Wins of dealt puzzles. They have the same cages, but each has a key of its own."""
    for seconds in times:
        saved = new_game(store, level="easy", dealt=True, seconds=seconds)
        saved.codec = saved.codec._replace(puzzle_id=lambda _: new_id())
        saved.game.help_used.update(help_used)
        win(saved)


def unfinished(store):
    return [saved for game_id in store.unfinished() if (saved := store.load(CODEC, game_id))]


def top_rows(store):
    return sorted(saved.game.position.digits[0] for saved in unfinished(store))
