"""`kenken-tui import`: merge an exported file into the saved data."""

import argparse
from collections import Counter
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

from kenken_tui.cli.console import DONE, tell
from kenken_tui.cli.program import Command
from kenken_tui.core.errors import GameError
from kenken_tui.core.record import UNNAMED
from kenken_tui.core.text import counted, listed
from kenken_tui.storage.export_file import read_export
from kenken_tui.storage.files.file_io import is_special
from kenken_tui.storage.merging import ImportChanges, Merger
from kenken_tui.storage.paths import data_folder
from kenken_tui.storage.settings import load_settings
from kenken_tui.storage.sqlite.database import Database

_WINS = "SELECT id, repeated FROM games WHERE outcome = 'won'"


def _add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a file that export wrote")


def run(args: argparse.Namespace) -> int:
    path = Path(args.file)
    try:
        if is_special(path):
            raise GameError("it is not an ordinary file")
        export = read_export(path)
    except GameError as error:
        raise GameError(f"Nothing was imported from {args.file}: {error}") from None
    with closing(export), closing(Database(data_folder(), tell)) as database:
        if not database.is_on_file:
            raise GameError(f"Nothing was imported from {args.file}: the games cannot be saved")
        wins = set(map(tuple, database.read(_WINS)))
        try:
            changes = Merger(database, export).merge()
        except GameError as error:
            raise GameError(f"The import stopped: {error}. Import again to add the rest.") from None
        lost = len(wins - set(map(tuple, database.read(_WINS))))
        playing = load_settings(database).name
    for line in [*_report(changes, playing)] or [f"All that is in {args.file} was here already."]:
        tell(line)
    if lost:
        tell(
            f"{counted(lost, 'win')} here no longer {'counts' if lost == 1 else 'count'} as a win "
            "or for a best time: the other computer had solved or played the same puzzle before."
        )
    return DONE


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


COMMAND = Command(
    usage="%(prog)s FILE",
    epilog="""No game here is lost. A second import, or a bad file, changes nothing.

example:
  kenken export my-games.jsonl    on the old computer
  kenken import my-games.jsonl    on the new one""",
    add_arguments=_add_arguments,
    run=run,
)
