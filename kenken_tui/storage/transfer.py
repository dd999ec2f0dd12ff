"""Export and import as a player asks for them, with a command or from the menu.

Each opens the database for itself, so that it can run in a thread beside a game.
"""

import os
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import closing
from pathlib import Path

from kenken_tui.core.errors import GameError, cause_of
from kenken_tui.core.language import tr, tr_count
from kenken_tui.core.record import UNNAMED
from kenken_tui.core.stopping import Stop, check, never
from kenken_tui.core.text import join_words
from kenken_tui.storage.export_file import LISTED, export_items, read_export, write_export
from kenken_tui.storage.files.file_io import NameTakenError, cannot_write, is_special
from kenken_tui.storage.merging import ImportChanges, Merger
from kenken_tui.storage.paths import DATABASE_NAME, data_folder, holds_saved_games
from kenken_tui.storage.player_data import Topic
from kenken_tui.storage.settings import load_settings
from kenken_tui.storage.sqlite.database import Database

_COUNT = f"""SELECT count(*) - count(drawing), count(drawing),
    (SELECT count(*) FROM notes WHERE topic = '{Topic.PATTERNS}') FROM games WHERE {LISTED}"""
_WINS = "SELECT id, repeated FROM games WHERE outcome = 'won'"


def export_to(file: str, warn: Callable[[str], None], *, replace: bool, stop: Stop = never) -> str:
    """Returns what to tell the player. Raises `NameTakenError` for a file not to be replaced."""
    path = Path(os.path.realpath(file))
    if os.path.isdir(path) or is_special(path) or holds_saved_games(path):  # noqa: PTH112
        raise GameError(tr("Cannot export to {file}: name a new file", file=file))
    if os.path.lexists(path) and not replace:
        raise NameTakenError(tr("{file} exists already", file=file))
    with closing(Database(data_folder(), warn)) as database:
        games, drawings, patterns = next(iter(database.read(_COUNT)), (0, 0, 0))
        if database.has_failed and not (games or drawings):
            raise GameError(
                tr("{file} cannot be read, so nothing was exported", file=DATABASE_NAME)
            )
        with database.snapshot() as connection:
            items = list(export_items(connection))
    check(stop)
    try:
        write_export(path, items)
    except OSError as error:
        raise cannot_write(file, cause_of(error)) from None
    others = {"drawing": drawings, "pattern": patterns}
    what = join_words([_amount("game", games), *(_amount(it, n) for it, n in others.items() if n)])
    return tr(
        "Exported {things}, with all progress and settings, to {file}", things=what, file=file
    )


def import_from(file: str, warn: Callable[[str], None], stop: Stop = never) -> list[str]:
    """Returns the lines to tell the player. If it is stopped, what was merged by then stays."""
    path = Path(file)
    try:
        if is_special(path):
            raise GameError(tr("it is not an ordinary file"))
        export = read_export(path)
    except GameError as error:
        raise GameError(
            tr("Nothing was imported from {file}: {cause}", file=file, cause=error)
        ) from None
    with closing(export), closing(Database(data_folder(), warn)) as database:
        if not database.is_on_file:
            raise GameError(
                tr("Nothing was imported from {file}: the games cannot be saved", file=file)
            )
        wins = set(map(tuple, database.read(_WINS)))
        try:
            changes = Merger(database, export, stop).merge()
        except GameError as error:
            raise GameError(
                tr("The import stopped: {cause}. Import again to add the rest.", cause=error)
            ) from None
        lost = len(wins - set(map(tuple, database.read(_WINS))))
        playing = load_settings(database).name
    lines = [*_report(changes, playing)] or [
        tr("All that is in {file} was here already.", file=file)
    ]
    if lost:
        lines.append(
            tr_count(
                "{count} win here no longer counts as a win or for a best time: "
                "the other computer had solved or played the same puzzle before.",
                "{count} wins here no longer count as a win or for a best time: "
                "the other computer had solved or played the same puzzle before.",
                lost,
            )
        )
    return lines


def _report(changes: ImportChanges, playing: str) -> Iterator[str]:
    if changes.added.total():
        yield tr("Added {things}.", things=_in_words(changes.added))
    if changes.updated.total():
        yield tr("Updated {things}.", things=_in_words(changes.updated))
    for old, new in changes.renamed_players.items():
        yield tr(
            "{old} is now called {new}, as on the other computer.", old=old or tr(UNNAMED), new=new
        )
    for old, new in changes.renamed_patterns.items():
        yield tr(
            "You have a pattern called {old}, so the imported one is called {new}.",
            old=old,
            new=new,
        )
    if names := sorted(name or tr(UNNAMED) for name in changes.players - {playing}):
        yield tr(
            "For the games of {players}, switch player with p on the home screen.",
            players=join_words(names),
        )


def _in_words(counts: Counter[str]) -> str:
    return join_words(_amount(noun, number) for noun, number in counts.items() if number)


def _amount(noun: str, count: int) -> str:
    """`3 games`, for a noun of `ImportChanges`."""
    return {
        "game": tr_count("{count} game", "{count} games", count),
        "drawing": tr_count("{count} drawing", "{count} drawings", count),
        "pattern": tr_count("{count} pattern", "{count} patterns", count),
        "setting": tr_count("{count} setting", "{count} settings", count),
        "race": tr_count("{count} race", "{count} races", count),
        "collected picture": tr_count(
            "{count} collected picture", "{count} collected pictures", count
        ),
        "lesson": tr_count("{count} lesson", "{count} lessons", count),
        "drill": tr_count("{count} drill", "{count} drills", count),
        "review": tr_count("{count} review", "{count} reviews", count),
    }[noun]
