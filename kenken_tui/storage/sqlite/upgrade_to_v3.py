"""The step from schema 2 to schema 3.

It imports none of the game's code, so that it gives the same result in every later release.
"""

import json
import sqlite3
import zlib
from contextlib import suppress
from typing import Any

_GAMES = """CREATE TABLE games (
    id TEXT PRIMARY KEY,
    revision INTEGER NOT NULL,
    updated REAL NOT NULL,
    day TEXT,
    damaged INTEGER NOT NULL DEFAULT 0,
    deleted INTEGER NOT NULL DEFAULT 0,
    drawing TEXT,
    player TEXT NOT NULL,
    name TEXT NOT NULL DEFAULT '',
    kind TEXT NOT NULL,
    puzzle TEXT NOT NULL,
    puzzle_key TEXT NOT NULL DEFAULT '',
    source TEXT,
    size TEXT NOT NULL,
    level TEXT NOT NULL DEFAULT '',
    variant TEXT NOT NULL DEFAULT '',
    grade TEXT NOT NULL DEFAULT '',
    daily TEXT,
    dealt INTEGER NOT NULL DEFAULT 0,
    repeated INTEGER NOT NULL DEFAULT 0,
    late INTEGER NOT NULL DEFAULT 0,
    event_count INTEGER NOT NULL DEFAULT 0,
    help TEXT NOT NULL DEFAULT '',
    seconds REAL NOT NULL DEFAULT 0,
    progress REAL NOT NULL DEFAULT 0,
    outcome TEXT,
    ended TEXT,
    par INTEGER,
    slides INTEGER,
    effort INTEGER,
    started_at REAL,
    solved_at REAL,
    ended_at REAL,
    renamed_at REAL NOT NULL DEFAULT 0
)"""
_UNCHANGED = """id, revision, updated, damaged, deleted, player, name, kind, puzzle, puzzle_key,
    size, level, grade, daily, dealt, repeated, late, help, seconds, progress, outcome, ended, par,
    slides"""
# `source` loses its folder, and the variant `only + *, no singles` becomes `only:+* no-singles`.
# Version 2 knew only the time of a game's last change, so the other times are worked out from it.
_COPY_GAMES = rf"""INSERT INTO games (
        {_UNCHANGED}, day, source, variant, started_at, solved_at, ended_at
    ) SELECT {_UNCHANGED},
        coalesce(day, date(updated, 'unixepoch', 'localtime')),
        substr(source, 1 + length(rtrim(source, replace(replace(source, '/', ''), '\', '')))),
        iif(
            variant GLOB '* colour*',
            'colours:' || CAST(variant AS INTEGER),
            replace(replace(replace(replace(replace(variant,
                ' ', ''), ',', ' '), 'only', 'only:'), 'hidden', 'hidden-'), 'no', 'no-')
        ),
        iif(revision, updated - seconds, NULL),
        iif(instr(help, 'solve'), updated, NULL),
        iif(outcome IS NULL, NULL, updated)
    FROM old_games WHERE id IS NOT NULL"""

# Version 1 stored its wins but no stars. These are the stars that version 2 gave for them.
_ADD_STARS = """INSERT OR IGNORE INTO notes
    SELECT player, 'collected', substr(puzzle_key, instr(puzzle_key, ':') + 1) AS pattern,
        max(min(
            1 + coalesce((slides <= 4 * par + 3) + (slides <= 5 * par / 2 + 1), 0),
            3 - (instr(help, 'hint') > 0)
        )),
        max(updated)
    FROM games WHERE kind = 'sliding' AND outcome = 'won'
        AND level != 'classic' AND level NOT GLOB '[0-9]*x[0-9]*'
    GROUP BY player, pattern"""

# An import used to keep a note twice if its player had given a name on only one computer.
_DROP_DOUBLED_NOTES = """DELETE FROM notes
    WHERE player = '' AND topic IN ('races', 'drills', 'reviews') AND EXISTS (
        SELECT 1 FROM notes AS named
        WHERE named.topic = notes.topic AND named.key = notes.key AND named.player != ''
    )"""
_GIVE_EACH_RACE_ONE_KEY = (
    # Version 2 stored a result under a random key, and then set the note of the race in play to
    # null. The two are paired by their times, and the result takes the other's key.
    """UPDATE OR IGNORE notes SET key = coalesce((
        SELECT cleared.key FROM notes AS cleared
        WHERE cleared.topic = 'unfinished races' AND cleared.value = 'null'
            AND cleared.player = notes.player AND cleared.updated - notes.updated BETWEEN 0 AND 1
        ), key) WHERE topic = 'races'""",
    """UPDATE OR IGNORE notes SET topic = 'races'
        WHERE topic = 'unfinished races' AND value != 'null'""",
    # That key is a strength and a seed, which two players may both have typed. A short seed was
    # surely typed, so another computer's player may have it too.
    """UPDATE OR IGNORE notes SET key = key || ' ' || player
        WHERE topic = 'races' AND instr(key, ' ') AND (
            length(key) - instr(key, ' ') < 7
            OR key IN (SELECT key FROM notes WHERE topic = 'races' GROUP BY key HAVING count(*) > 1)
        )""",
)

_ACTS = {"move", "go to", "hint", "check", "solve", "give up", "carry on"}
_DAMAGE = (ValueError, TypeError, LookupError, AttributeError, RecursionError)

Event = tuple[Any, ...]
"""Its seconds, act, count of moves played, move and technique."""


def _convert_moves_to_events(connection: sqlite3.Connection) -> None:
    """Make each game's events lead to its moves, so that the table of moves can go."""
    for game, move_count, played in connection.execute(
        "SELECT id, move_count, played FROM old_games"
    ).fetchall():
        rows = "WHERE game = ? ORDER BY number"
        moves = [move for (move,) in connection.execute(f"SELECT move FROM moves {rows}", (game,))]
        columns = "number, seconds, act, played, move, technique"
        stored = [*map(tuple, connection.execute(f"SELECT {columns} FROM events {rows}", (game,)))]
        try:
            events = [row[1:] for row in stored]
            events += _missing_events(events, moves, played)
        except _DAMAGE:  # The game is worth keeping without its times.
            events = _missing_events([], moves, played)
        numbered = [(number, *event) for number, event in enumerate(events)]
        if numbered != stored:
            connection.execute("DELETE FROM events WHERE game = ?", (game,))
            statement = f"INSERT INTO events (game, {columns}) VALUES (?, ?, ?, ?, ?, ?, ?)"
            connection.executemany(statement, [(game, *row) for row in numbered])
        # Lost moves are counted too, so that the game still loads as damaged.
        statement = "UPDATE games SET event_count = ? + max(0, ? - ?) WHERE id = ?"
        connection.execute(statement, (len(events), move_count, len(moves), game))


def _missing_events(events: list[Event], moves: list[str], played: int) -> list[Event]:
    """The untimed events that lead from these to the stored moves. Version 1 kept no events."""
    replayed: list[str] = []
    count = 0
    for _, act, count_after, move, _ in events:
        if act == "move":
            replayed[count:] = [move]
        if (
            act not in _ACTS
            or not 0 <= count_after <= len(replayed)
            or (act == "move" and count_after != count + 1)
        ):
            raise ValueError("an event is out of step")
        count = count_after
    for replaced in {move for _, act, _, move, _ in events if act == "move"} - {*moves}:
        json.loads(replaced)  # raises if it is damaged
    common = len(replayed)
    if replayed != moves[:common]:  # Version 1, still running, replaced some moves.
        common = 0
        while common < len(moves) - 1 and replayed[common] == moves[common]:
            common += 1
    missing: list[Event] = []
    if common < len(moves):
        if count != common:
            missing.append((None, "go to", common, None, ""))
        for count, move in enumerate(moves[common:], common + 1):
            missing.append((None, "move", count, move, ""))
    if count != played:
        missing.append((None, "go to", played, None, ""))
    return missing


def _convert_drafts_to_rows(connection: sqlite3.Connection) -> None:
    """Each editor kept a list of drawings in one note, with the open one last."""
    query = "SELECT player, key, value, updated FROM notes WHERE topic = 'drafts'"
    for player, kind, value, updated in connection.execute(query).fetchall():
        with suppress(*_DAMAGE):
            for age, drawing in enumerate(reversed(json.loads(value))):
                text = json.dumps(drawing, separators=(",", ":"))
                # The same drawing gets the same ID on each of the player's computers.
                drawing_id = f"{zlib.crc32(text.encode()):08x}{zlib.crc32(player.encode()):08x}"
                state = "unfinished" if age else "open"
                connection.execute(
                    "INSERT OR IGNORE INTO games "
                    "(id, revision, drawing, player, kind, puzzle, size, updated, day) "
                    "VALUES (?1, 1, ?2, ?3, ?4, ?5, ?6, ?7, date(?7, 'unixepoch', 'localtime'))",
                    (drawing_id, state, player, kind, text, _size(drawing), updated - age),
                )


def _size(drawing: Any) -> str:
    rows = drawing.rpartition("=")[2].split("/") if isinstance(drawing, str) else drawing["digits"]
    return f"{len(rows)}x{len(rows[0])}"


STEP = (
    "ALTER TABLE games RENAME TO old_games",
    _GAMES,
    _COPY_GAMES,
    _convert_moves_to_events,
    "DROP TABLE moves",
    "DROP TABLE old_games",
    "CREATE INDEX puzzles ON games (puzzle_key)",
    "CREATE INDEX dailies ON games (player, kind, daily) WHERE daily IS NOT NULL",
    "CREATE INDEX latest ON games (player, updated, kind, outcome)",
    "CREATE INDEX unfinished ON games (player, updated) WHERE outcome IS NULL",
    "CREATE INDEX drawings ON games (player, kind, drawing) WHERE drawing IS NOT NULL",
    # It holds all that the statistics count, so that they need not read the puzzles.
    """CREATE INDEX results ON games (
        player, kind, size, level, variant, grade, seconds,
        outcome, help, dealt, repeated, slides, par, damaged, deleted, updated
    ) WHERE outcome IS NOT NULL""",
    "CREATE INDEX note_keys ON notes (topic, key)",
    _convert_drafts_to_rows,
    _DROP_DOUBLED_NOTES,
    *_GIVE_EACH_RACE_ONE_KEY,
    "DELETE FROM notes WHERE value = 'null' OR topic IN ('drafts', 'unfinished races')",
    _ADD_STARS,
)
