"""`kenken-tui export`: write all saved data to one file."""

import argparse
import os
from contextlib import closing
from pathlib import Path

from kenken_tui.cli.console import DONE, tell
from kenken_tui.cli.program import Command
from kenken_tui.core.errors import GameError
from kenken_tui.core.text import counted, listed
from kenken_tui.storage.export_file import LISTED, export_items, write_export
from kenken_tui.storage.files.file_io import cause_of, is_special
from kenken_tui.storage.paths import DATABASE_NAME, data_folder, holds_saved_games
from kenken_tui.storage.player_data import Topic
from kenken_tui.storage.sqlite.database import Database

_COUNT = f"""SELECT count(*) - count(drawing), count(drawing),
    (SELECT count(*) FROM notes WHERE topic = '{Topic.PATTERNS}') FROM games WHERE {LISTED}"""


def _add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="the file to write")
    parser.add_argument("--force", action="store_true", help="replace the file if it exists")


def run(args: argparse.Namespace) -> int:
    path = Path(os.path.realpath(args.file))
    if os.path.isdir(path) or is_special(path) or holds_saved_games(path):  # noqa: PTH112
        raise GameError(f"Cannot export to {args.file}: name a new file")
    if os.path.lexists(path) and not args.force:
        raise GameError(f"{args.file} exists already. Choose another name, or add --force")
    with closing(Database(data_folder(), tell)) as database:
        games, drawings, patterns = next(iter(database.read(_COUNT)), (0, 0, 0))
        try:
            if database.has_failed and not (games or drawings):
                raise GameError(f"{DATABASE_NAME} cannot be read, so nothing was exported")
            with database.snapshot() as connection:
                write_export(path, export_items(connection))
        except OSError as error:
            raise GameError(f"Cannot write {args.file}: {cause_of(error)}") from None
    others = {"drawing": drawings, "pattern": patterns}
    what = listed([counted(games, "game"), *(counted(n, noun) for noun, n in others.items() if n)])
    tell(f"Exported {what}, with all progress and settings, to {args.file}")
    return DONE


COMMAND = Command(
    usage="%(prog)s FILE [--force]",
    epilog="""example:
  kenken export my-games.jsonl    on the old computer
  kenken import my-games.jsonl    on the new one""",
    add_arguments=_add_arguments,
    run=run,
)
