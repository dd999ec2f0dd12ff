"""`kenken-tui edit`: open the puzzle editor."""

import argparse

from kenken_tui.cli.kenken_options import RULE_OPTIONS, add_rules, rules_from
from kenken_tui.cli.play import play
from kenken_tui.cli.program import Command, UsageError, first_given
from kenken_tui.core.language import tr, translatable
from kenken_tui.core.record import Kind
from kenken_tui.storage.files.opening import puzzles_in_argument


def _add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "puzzle", metavar="PUZZLE", nargs="?", help=tr("a file, a picture or an ID")
    )
    add_rules(parser)


def _check_arguments(args: argparse.Namespace) -> None:
    if args.puzzle is None and (option := first_given(args, *RULE_OPTIONS)):
        raise UsageError(
            tr(
                "{option} cannot be used with a blank grid: choose its rules in the editor",
                option=option,
            )
        )


def run(args: argparse.Namespace) -> int:
    puzzle = args.puzzle
    if puzzle is None:
        return play(lambda app: app.kenken.edit())
    found = puzzles_in_argument(puzzle, Kind.KENKEN, rules_from(args), to_edit=True)
    return play(lambda app: app.kenken.edit_found(found), piped=puzzle == "-")


COMMAND = Command(
    usage=translatable("%(prog)s [PUZZLE]"),
    epilog=translatable("""examples:
  kenken edit               a blank grid, or your unfinished drawing
  kenken edit monday.txt"""),
    add_arguments=_add_arguments,
    check_arguments=_check_arguments,
    run=run,
    is_full_screen=lambda _: True,
)
