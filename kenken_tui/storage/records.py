"""A game's record, to and from its row."""

import sqlite3
from collections.abc import Callable
from datetime import date
from operator import index
from typing import Any, TypeVar

from kenken_tui.core.record import DrawingState, Kind, Listing, Outcome, Record
from kenken_tui.core.text import printable

T = TypeVar("T")

A_CENTURY = 100 * 365 * 24 * 3600


def to_columns(record: Record) -> dict[str, object]:
    return vars(record) | {
        "daily": _unless_null(date.isoformat, record.daily),
        "ended": _unless_null(date.isoformat, record.ended),
        "source": _unless_null(printable, record.source),
    }


def from_row(row: sqlite3.Row) -> Record:
    """Raises if a column holds what no release would have put there."""
    if not 0 <= row["progress"] <= 1:
        raise ValueError("the progress is out of range")
    return Record(
        kind=Kind(row["kind"]),
        size=printable(row["size"]),
        level=printable(row["level"]),
        daily=_unless_null(date.fromisoformat, row["daily"]),
        source=_unless_null(printable, row["source"]),
        player=printable(row["player"]),
        seconds=_checked_seconds(row["seconds"]),
        progress=row["progress"],
        par=_unless_null(index, row["par"]),
        outcome=_unless_null(Outcome, row["outcome"]),
        ended=_unless_null(date.fromisoformat, row["ended"]),
        slides=_unless_null(index, row["slides"]),
        name=printable(row["name"]),
        variant=printable(row["variant"]),
        grade=printable(row["grade"]),
        dealt=bool(row["dealt"]),
        repeated=bool(row["repeated"]),
        late=bool(row["late"]),
        drawing=_unless_null(DrawingState, row["drawing"]),
    )


def listing(row: sqlite3.Row) -> Listing:
    record = from_row(row)
    day = record.ended or date.fromisoformat(row["day"])
    helped, deleted = bool(row["help"]), bool(row["deleted"])
    return Listing(printable(row["id"]), record, helped, day, deleted, index(row["revision"]))


def _checked_seconds(seconds: float) -> float:
    if not 0 <= seconds < A_CENTURY:
        raise ValueError("the time is out of range")
    return seconds


def _unless_null(convert: Callable[[Any], T], value: object) -> T | None:
    return None if value is None else convert(value)
