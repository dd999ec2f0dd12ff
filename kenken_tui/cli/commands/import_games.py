"""`kenken-tui import`: merge an exported file into the saved data."""

import argparse

from kenken_tui.cli.console import DONE, print_message
from kenken_tui.cli.program import Command
from kenken_tui.core.language import tr, translatable
from kenken_tui.storage.transfer import import_from


def _add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help=tr("a file that export wrote"))


def run(args: argparse.Namespace) -> int:
    for line in import_from(args.file, print_message):
        print_message(line)
    return DONE


COMMAND = Command(
    usage=translatable("%(prog)s FILE"),
    epilog=translatable("""No game here is lost. A second import, or a bad file, changes nothing.

example:
  kenken export my-games.jsonl    on the old computer
  kenken import my-games.jsonl    on the new one"""),
    add_arguments=_add_arguments,
    run=run,
)
