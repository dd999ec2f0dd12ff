"""Export and import as a player asks for them, with a command or from the menu.

Each opens the database for itself, so that it can run in a thread beside a game.
"""

import os
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import closing
from pathlib import Path

from kenken_tui.core.errors import GameError
from kenken_tui.core.record import UNNAMED
from kenken_tui.core.stopping import Stop, check, never
from kenken_tui.core.text import counted, listed
from kenken_tui.storage.export_file import LISTED, export_items, read_export, write_export
from kenken_tui.storage.files.file_io import NameTakenError, cause_of, is_special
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
        raise GameError(f"Cannot export to {file}: name a new file")
    if os.path.lexists(path) and not replace:
        raise NameTakenError(f"{file} exists already")
    with closing(Database(data_folder(), warn)) as database:
        games, drawings, patterns = next(iter(database.read(_COUNT)), (0, 0, 0))
        if database.has_failed and not (games or drawings):
            raise GameError(f"{DATABASE_NAME} cannot be read, so nothing was exported")
        with database.snapshot() as connection:
            items = list(export_items(connection))
    check(stop)
    try:
        write_export(path, items)
    except OSError as error:
        raise GameError(f"Cannot write {file}: {cause_of(error)}") from None
    others = {"drawing": drawings, "pattern": patterns}
    what = listed([counted(games, "game"), *(counted(n, noun) for noun, n in others.items() if n)])
    return f"Exported {what}, with all progress and settings, to {file}"


def import_from(file: str, warn: Callable[[str], None], stop: Stop = never) -> list[str]:
    """Returns the lines to tell the player. If it is stopped, what was merged by then stays."""
    path = Path(file)
    try:
        if is_special(path):
            raise GameError("it is not an ordinary file")
        export = read_export(path)
    except GameError as error:
        raise GameError(f"Nothing was imported from {file}: {error}") from None
    with closing(export), closing(Database(data_folder(), warn)) as database:
        if not database.is_on_file:
            raise GameError(f"Nothing was imported from {file}: the games cannot be saved")
        wins = set(map(tuple, database.read(_WINS)))
        try:
            changes = Merger(database, export, stop).merge()
        except GameError as error:
            raise GameError(f"The import stopped: {error}. Import again to add the rest.") from None
        lost = len(wins - set(map(tuple, database.read(_WINS))))
        playing = load_settings(database).name
    lines = [*_report(changes, playing)] or [f"All that is in {file} was here already."]
    if lost:
        lines.append(
            f"{counted(lost, 'win')} here no longer {'counts' if lost == 1 else 'count'} as a win "
            "or for a best time: the other computer had solved or played the same puzzle before."
        )
    return lines


def _report(changes: ImportChanges, playing: str) -> Iterator[str]:
    for verb, counts in (("Added", changes.added), ("Updated", changes.updated)):
        if counts.total():
            yield f"{verb} {_in_words(counts)}."
    for old, new in changes.renamed_players.items():
        yield f"{old or UNNAMED} is now called {new}, as on the other computer."
    for old, new in changes.renamed_patterns.items():
        yield f"You have a pattern called {old}, so the imported one is called {new}."
    if names := sorted(name or UNNAMED for name in changes.players - {playing}):
        yield f"For the games of {listed(names)}, switch player with p on the home screen."


def _in_words(counts: Counter[str]) -> str:
    return listed(counted(number, noun) for noun, number in counts.items() if number)
