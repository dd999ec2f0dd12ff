"""`kenken-tui edit`: open the puzzle editor."""

import argparse

from kenken_tui.cli.play import play
from kenken_tui.cli.program import Command
from kenken_tui.core.record import Kind
from kenken_tui.storage.files.opening import puzzles_in_argument


def _add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("puzzle", metavar="PUZZLE", nargs="?", help="a file, a picture or an ID")


def run(args: argparse.Namespace) -> int:
    puzzle = args.puzzle
    if puzzle is None:
        return play(lambda app: app.kenken.edit())
    found = puzzles_in_argument(puzzle, Kind.KENKEN, to_edit=True)
    return play(lambda app: app.kenken.edit_found(found), piped=puzzle == "-")


COMMAND = Command(
    usage="%(prog)s [PUZZLE]",
    epilog="""examples:
  kenken edit               a blank grid, or your unfinished drawing
  kenken edit monday.txt""",
    add_arguments=_add_arguments,
    run=run,
)
