"""`kenken-tui stats`: what the statistics screen shows."""

import argparse
import io
import json
import os
import sys
from contextlib import closing
from dataclasses import asdict
from datetime import date

from kenken_tui import time_limit
from kenken_tui.cli.common_options import add_json
from kenken_tui.cli.console import DONE, print_message, print_result
from kenken_tui.cli.program import Command
from kenken_tui.core import stats_text
from kenken_tui.core.errors import GameError
from kenken_tui.core.language import in_english, tr
from kenken_tui.core.record import UNNAMED, Kind, Outcome, streak, variant_label
from kenken_tui.core.stats import PlayerStats
from kenken_tui.storage import efforts
from kenken_tui.storage.game_store import GameStore
from kenken_tui.storage.paths import DATABASE_NAME, data_folder
from kenken_tui.storage.sqlite.database import Database
from kenken_tui.storage.stats import player_stats, players_with_stats

_SECONDS_TO_MEASURE = 3
"""For the efforts of older wins. Those that are left are measured the next time."""
_UNLIMITED_WIDTH = 10_000
"""The table is never wrapped or cut, whatever the width of the terminal."""


def run(args: argparse.Namespace) -> int:
    all_stats = _load_stats()
    if not all_stats:
        print_message(tr("No games are finished yet."))
    today = date.today()
    for stats in all_stats:
        print_result(
            _as_json(stats, today) if args.json else "".join(map(_writable, _as_text(stats, today)))
        )
    return DONE


def _load_stats() -> list[PlayerStats]:
    folder = data_folder()
    if not os.path.exists(folder / DATABASE_NAME):  # noqa: PTH110 (Path's raises on a shut folder)
        return []
    with closing(Database(folder, print_message)) as database:
        store = GameStore(database)
        owners, is_late = players_with_stats(store), time_limit.after(_SECONDS_TO_MEASURE)
        for player, kind in owners:
            if kind is Kind.KENKEN:
                puzzles = efforts.unmeasured_puzzles(database, player)
                efforts.store_efforts(database, efforts.measure(puzzles, is_late))
        all_stats = [player_stats(store, *owner) for owner in owners]
        if database.has_failed and not all_stats:
            raise GameError(tr("The statistics cannot be read."))
        return all_stats


def _as_text(stats: PlayerStats, today: date) -> str:
    lines = [
        f"{stats_text.heading(stats)}   {stats_text.time_played(stats)}",
        *_table(stats),
        *stats.remarks,
        "",
        *stats_text.chart(stats),
        "",
        *stats_text.calendar(stats, today, today),
        "",
    ]
    return "\n".join(line.rstrip() for line in lines)


def _table(stats: PlayerStats) -> list[str]:
    """The headings, then a line for each size and level, under the name of any variant."""
    from rich.console import Console
    from rich.table import Column, Table

    headings = stats_text.table_headings(stats)
    labels = [Column(heading) for heading in headings[:2]]
    figures = [Column(heading, justify="right") for heading in headings[2:]]
    table = Table(*labels, *figures, box=None, pad_edge=False)
    for row in stats.rows:
        table.add_row(*stats_text.table_cells(stats, row))
    # A pattern's name is the player's own text, so it is neither markup nor an emoji code.
    output = io.StringIO()
    Console(
        file=output, width=_UNLIMITED_WIDTH, color_system=None, markup=False, emoji=False
    ).print(table)
    # Rich has no cell that spans columns, so the names of the variants go in afterwards.
    heading_line, *row_lines = output.getvalue().removesuffix("\n").split("\n")
    lines, variant = [heading_line], ""
    for row, line in zip(stats.rows, row_lines, strict=True):
        if row.variant != variant:
            variant = row.variant
            lines.append(tr("With {variant}:", variant=variant_label(variant)))
        lines.append(line)
    return lines


def _writable(character: str) -> str:
    """The character, or an ASCII look-alike if the encoding of the output lacks it."""
    if character.encode(sys.stdout.encoding or "utf-8", "ignore"):
        return character
    from kenken_tui.ui.terminal.stand_ins import in_ascii

    return in_ascii(character)


def _as_json(stats: PlayerStats, today: date) -> str:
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
        for result in stats.recent
    ]
    dailies = [(str(day), stats.dailies[day].record) for day in sorted(stats.dailies)]
    with in_english():
        rows = [asdict(row) | {"variant": variant_label(row.variant)} for row in stats.rows]
    return json.dumps(
        {
            "player": stats.player or UNNAMED,
            "game": stats.kind,
            "played": sum(row.played for row in stats.rows),
            "won": sum(row.won for row in stats.rows),
            "rows": rows,
            "seconds_played": round(stats.seconds_played, 3),
            "trend": stats.speed
            and {
                "shares": [round(share, 3) for share in stats.speed.shares],
                "change": stats.speed.change,
            },
            "remarks": stats.remarks,
            "recent": recent,
            "dailies": {day: each.outcome is Outcome.WON for day, each in dailies if each.outcome},
            "late": [day for day, each in dailies if each.late],
            "streak": streak(stats.has_kept_daily, today),
        }
    )


COMMAND = Command(
    usage="%(prog)s [--json]",
    epilog="",
    add_arguments=add_json,
    run=run,
)
