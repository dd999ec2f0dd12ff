"""`kenken-tui stats`: what the statistics screen shows."""

import argparse
import json
import os
import sys
from contextlib import closing
from dataclasses import asdict
from datetime import date

from kenken_tui.cli.console import DONE, show, tell
from kenken_tui.core import stats_text
from kenken_tui.core.errors import GameError
from kenken_tui.core.record import UNNAMED, Outcome, streak, variant_label
from kenken_tui.core.stats import PlayerStats
from kenken_tui.storage.places import DATABASE, data_folder
from kenken_tui.storage.queries.sheets import sheet_for, sheet_owners
from kenken_tui.storage.shelf import Shelf
from kenken_tui.storage.sqlite.database import Database


def run(args: argparse.Namespace) -> int:
    found = _sheets()
    if not found:
        tell("No games are finished yet.")
    today = date.today()
    for sheet in found:
        show(
            _as_json(sheet, today) if args.json else "".join(map(_writable, _as_text(sheet, today)))
        )
    return DONE


def _sheets() -> list[PlayerStats]:
    folder = data_folder()
    if not os.path.exists(folder / DATABASE):  # noqa: PTH110 (Path's raises on a shut folder)
        return []
    with closing(Database(folder, tell)) as database:
        shelf = Shelf(database)
        sheets = [sheet_for(shelf, *owner) for owner in sheet_owners(shelf)]
        if database.has_failed and not sheets:
            raise GameError("The statistics cannot be read.")
        return sheets


def _as_text(sheet: PlayerStats, today: date) -> str:
    lines = [
        stats_text.heading(sheet),
        *stats_text.table(sheet),
        *sheet.remarks,
        "",
        *stats_text.chart(sheet),
        "",
        *stats_text.calendar(sheet, today, today),
        "",
    ]
    return "\n".join(line.rstrip() for line in lines)


def _writable(character: str) -> str:
    """Itself, or its ASCII stand-in where the encoding of the output lacks it."""
    if character.encode(sys.stdout.encoding or "utf-8", "ignore"):
        return character
    from kenken_tui.shell.terminal.stand_ins import in_ascii

    return in_ascii(character)


def _as_json(sheet: PlayerStats, today: date) -> str:
    recent = [
        {
            "ended": str(result.record.ended),
            "size": result.record.size,
            "level": result.record.level,
            "won": result.won,
            "helped": result.helped,
            "seconds": round(result.record.seconds, 3),
            "slides": result.record.slides,
            "par": result.record.par,
        }
        for result in sheet.recent
    ]
    dailies = [(str(day), sheet.dailies[day].record) for day in sorted(sheet.dailies)]
    return json.dumps(
        {
            "player": sheet.player or UNNAMED,
            "game": sheet.kind,
            "played": sum(row.played for row in sheet.rows),
            "won": sum(row.won for row in sheet.rows),
            "rows": [asdict(row) | {"variant": variant_label(row.variant)} for row in sheet.rows],
            "remarks": sheet.remarks,
            "recent": recent,
            "dailies": {day: each.outcome is Outcome.WON for day, each in dailies if each.outcome},
            "late": [day for day, each in dailies if each.late],
            "streak": streak(sheet.has_kept_daily, today),
        }
    )
