"""The file of `kenken export`: a heading, a JSON object a line, and a checksum of those lines."""

import json
import sqlite3
import zlib
from collections.abc import Iterable, Iterator
from contextlib import suppress
from operator import index
from pathlib import Path
from typing import Any, BinaryIO

from kenken_tui.core.errors import GameError
from kenken_tui.core.language import tr
from kenken_tui.storage.codec import BAD_DATA_ERRORS
from kenken_tui.storage.files.file_io import decode, read_from_file, write_atomically
from kenken_tui.storage.game_rows import EVENT_COLUMNS, write_events
from kenken_tui.storage.player_data import Topic
from kenken_tui.storage.sqlite import schema
from kenken_tui.storage.sqlite.connections import insert, memory_database

LISTED = "revision != 0 AND NOT damaged AND NOT deleted"
"""The SQL condition for the games and drawings that My games lists. No others are exported."""

_TITLE = "kenken-tui export"
_FIRST_VERSION = 2
_HEADING_BYTES = 400
_PADDING = " \t\x00\xa0"
_BAD_LINE_ERRORS = (
    *BAD_DATA_ERRORS,
    OverflowError,
    sqlite3.IntegrityError,
    sqlite3.ProgrammingError,
)
"""What loading a line raises if it is not a valid game, note or setting."""


def export_items(connection: sqlite3.Connection) -> Iterator[dict[str, Any]]:
    """An object for each setting, note and game that belongs in an export."""
    for row in connection.execute("SELECT * FROM settings"):
        yield {"setting": dict(row)}
    notes = f"""SELECT * FROM notes WHERE topic != '{Topic.REMOVED_PATTERNS}'
        AND (topic != '{Topic.REVIEWS}' OR key IN (SELECT id FROM games WHERE {LISTED}))"""
    for row in connection.execute(notes):
        yield {"note": dict(row)}
    for row in connection.execute(f"SELECT * FROM games WHERE {LISTED}"):
        yield {"game": dict(row), "events": events_of(connection, row["id"])}


def events_of(connection: sqlite3.Connection, game_id: str) -> list[tuple[Any, ...]]:
    """The game's events in order, as tuples of `EVENT_COLUMNS`."""
    query = f"SELECT {', '.join(EVENT_COLUMNS)} FROM events WHERE game = ? ORDER BY number"
    return [*map(tuple, connection.execute(query, (game_id,)))]


def write_export(path: Path, items: Iterable[dict[str, Any]]) -> None:
    """Write the items as an export. The file appears whole or not at all."""
    lines = [json.dumps(item, separators=(",", ":"), default=repr) for item in items]
    heading = json.dumps({_TITLE: schema.VERSION})
    write_atomically(path, "\n".join([heading, *lines, _checksum_line(lines), ""]))


def read_export(path: Path) -> sqlite3.Connection:
    """The export as a database in memory. Raises `GameError` if any of it is bad.

    An old export is loaded into the tables of its own version, and upgraded as a database is.
    """
    version, lines = read_from_file(path, _read_lines)
    connection = memory_database(version)
    columns = schema.tables_of(connection)
    with connection:
        connection.execute("BEGIN")
        for number, line in lines.items():
            try:
                _insert_item(connection, columns, json.loads(line))
            except _BAD_LINE_ERRORS:
                raise GameError(
                    tr("line {line} is not a game, a note or a setting", line=number)
                ) from None
    schema.upgrade(connection)
    return connection


def _read_lines(stream: BinaryIO) -> tuple[int, dict[int, str]]:
    """The version, and the lines between the heading and the checksum by their numbers."""
    head = stream.read(_HEADING_BYTES)
    version = _version_in(decode(head))  # so that a huge file of another kind is not read whole
    if version > schema.VERSION:
        raise GameError(tr("it is from a newer version of kenken-tui. Upgrade to import it"))
    numbered = enumerate(decode(head + stream.read()).split("\n"), 1)
    lines = [(number, line) for number, padded in numbered if (line := padded.strip(_PADDING))]
    body = dict(lines[1:-1])
    if lines[-1][1] != _checksum_line(body.values()):
        raise GameError(tr("it was cut short or changed after it was exported"))
    return version, body


def _version_in(head: str) -> int:
    with suppress(*BAD_DATA_ERRORS):
        version = index(json.loads(head.strip().partition("\n")[0].strip(_PADDING))[_TITLE])
        if version >= _FIRST_VERSION:
            return version
    raise GameError(tr("it is not a file that `kenken export` wrote"))


def _checksum_line(lines: Iterable[str]) -> str:
    checksum = 0
    for line in lines:
        checksum = zlib.crc32(line.encode(errors="replace"), checksum)
    return f'{{"checksum":{checksum}}}'


def _insert_item(connection: sqlite3.Connection, columns: dict[str, list[str]], item: Any) -> None:
    [kind] = item.keys() & {"setting", "note", "game"}
    table, row = f"{kind}s", item[kind]
    insert(connection, table, {name: row[name] for name in columns[table]})
    if kind == "game":
        if not isinstance(row["id"], str):
            raise TypeError("a game has no ID")
        write_events(connection, row["id"], item["events"])
        for number, move in enumerate(item["moves"] if "moves" in columns else ()):
            insert(connection, "moves", {"game": row["id"], "number": number, "move": move})
