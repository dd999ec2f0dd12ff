"""`kenken-tui export`: write all saved data to one file."""

import argparse

from kenken_tui.cli.console import DONE, print_message
from kenken_tui.cli.program import Command
from kenken_tui.core.errors import GameError
from kenken_tui.core.language import tr, translatable
from kenken_tui.storage.files.file_io import NameTakenError
from kenken_tui.storage.transfer import export_to


def _add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help=tr("the file to write"))
    parser.add_argument("--force", action="store_true", help=tr("replace the file if it exists"))


def run(args: argparse.Namespace) -> int:
    try:
        print_message(export_to(args.file, print_message, replace=args.force))
    except NameTakenError as error:
        raise GameError(tr("{cause}. Choose another name, or add --force", cause=error)) from None
    return DONE


COMMAND = Command(
    usage=translatable("%(prog)s FILE [--force]"),
    epilog=translatable("""example:
  kenken export my-games.jsonl    on the old computer
  kenken import my-games.jsonl    on the new one"""),
    add_arguments=_add_arguments,
    run=run,
)
