"""The efforts of the KenKens that a player has won.

Each is measured once, after the win or whenever it is found missing, and stored with the game.
Measuring is apart from reading and storing, so that a thread can do it.
"""

from collections.abc import Mapping
from contextlib import suppress

from kenken_tui.core.errors import StoppedError
from kenken_tui.core.record import Kind
from kenken_tui.core.stopping import Stop
from kenken_tui.core.usual_times import MeasuredWin
from kenken_tui.storage.codec import BAD_DATA_ERRORS
from kenken_tui.storage.game_rows import MAX_CLOCK
from kenken_tui.storage.game_store import RANKED
from kenken_tui.storage.sqlite.database import Database

UNMEASURABLE = 0
"""The effort stored for a puzzle that is damaged or takes too long, so that it is tried once."""

_MOST_ROUNDS = 20_000
_MOST_WINS = 150
_LATEST_WINS = f"""SELECT * FROM games WHERE player = ? AND +kind = '{Kind.KENKEN}' AND +{RANKED}
    AND NOT damaged AND NOT deleted AND seconds > 0 AND seconds < {MAX_CLOCK}
    ORDER BY updated DESC LIMIT {_MOST_WINS}"""


def measured_wins(database: Database, player: str, *, without: str = "") -> list[MeasuredWin]:
    """The latest wins that can set a record, the oldest first. `without` is a game's ID."""
    query = f"""SELECT {", ".join(MeasuredWin._fields)} FROM ({_LATEST_WINS})
        WHERE typeof(effort) = 'integer' AND effort > 0 AND id != ? ORDER BY updated"""
    return [MeasuredWin(*row) for row in database.read(query, player, without)]


def unmeasured_puzzles(database: Database, player: str) -> dict[str, str]:
    """The text of the puzzle, by game ID, for each such win that has no effort. Latest first."""
    query = f"SELECT id, puzzle FROM ({_LATEST_WINS}) WHERE effort IS NULL ORDER BY updated DESC"
    return {row["id"]: row["puzzle"] for row in database.read(query, player)}


def measure(puzzles: Mapping[str, str], stop: Stop) -> dict[str, int]:
    """Efforts by game ID. If it is stopped, it returns those that it has."""
    efforts = {}
    with suppress(StoppedError):
        for game_id, text in puzzles.items():
            efforts[game_id] = _effort_of(text, stop)
    return efforts


def store_efforts(database: Database, efforts: Mapping[str, int]) -> None:
    """This changes no revision, as the player has done nothing."""
    rows = [(effort, game_id) for game_id, effort in efforts.items()]
    if rows:
        database.write(lambda it: it.executemany("UPDATE games SET effort = ? WHERE id = ?", rows))


def _effort_of(text: str, stop: Stop) -> int:
    from kenken_tui.core.kenken.budget import Budget, OverBudgetError
    from kenken_tui.core.kenken.tutor.effort import effort
    from kenken_tui.storage.kenken_codec import CODEC

    try:
        return effort(CODEC.read_puzzle(text), stop=Budget(_MOST_ROUNDS).spent_by(stop))
    except StoppedError:
        raise
    except (OverBudgetError, *BAD_DATA_ERRORS):
        return UNMEASURABLE
