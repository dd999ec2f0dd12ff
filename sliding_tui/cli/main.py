"""`sliding-tui`: its list of commands, and the arguments for playing and editing."""

import argparse
from collections.abc import Sequence

from kenken_tui.cli.program import (
    Command,
    Program,
    Subcommand,
    pausing_gc,
    refuse_options_with,
    run_program,
)
from kenken_tui.core.language import tr, translatable
from sliding_tui.cli.goal_option import add_goal, check_goal_of_deal
from sliding_tui.cli.new_puzzle_options import (
    NEW_PUZZLE_OPTIONS,
    add_new_puzzle,
    check_new_puzzle,
    check_race,
    named_pattern,
)


def main(argv: Sequence[str] | None = None) -> int:
    return run_program(Program("sliding-tui", _SUMMARY, _PLAY, _SUBCOMMANDS), argv)


def _add_play_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("puzzle", metavar="PUZZLE", nargs="?", help=tr("a file or a puzzle's text"))
    add_goal(parser)
    parser.add_argument("--name", help=tr("the player's name"))
    parser.add_argument(
        "--race", action="store_true", help=tr("race the computer; --level is then its strength")
    )
    add_new_puzzle(parser)


def _check_play_arguments(args: argparse.Namespace) -> None:
    if args.puzzle is not None:
        refuse_options_with(args, "PUZZLE", "--race", *NEW_PUZZLE_OPTIONS)
    else:
        check_goal_of_deal(args)
    if args.race:
        check_race(args)
    check_new_puzzle(args)


def _play(args: argparse.Namespace) -> int:
    with pausing_gc():
        from sliding_tui.cli.play import run
    return run(args)


def _add_edit_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "pattern",
        metavar="PATTERN",
        nargs="?",
        type=named_pattern,
        help=tr("one to start from: its name, its file or its one line"),
    )


def _edit(args: argparse.Namespace) -> int:
    with pausing_gc():
        from sliding_tui.cli.edit import run
    return run(args)


_PLAY = Command(
    usage=translatable("""%(prog)s [PUZZLE | options for a new puzzle] [--name NAME]
       %(prog)s COMMAND ..."""),
    epilog=translatable("""examples:
  sliding-tui                             one form, then a deal
  sliding-tui --level easy                a first game
  sliding-tui --race --level normal       a match against the computer
  sliding-tui --board 6x6 --pattern 4x4   a bigger deal
  sliding-tui --pattern heart             a pattern from the gallery
  sliding-tui --classic                   the 15-puzzle
  sliding-tui RGB/GBR/BY.:BR/BY           a puzzle that someone shared

Exit status: 0 done, 1 no solution, 2 bad input or usage."""),
    add_arguments=_add_play_arguments,
    check_arguments=_check_play_arguments,
    run=_play,
    is_full_screen=lambda _: True,
)
_EDIT = Command(
    usage=translatable("%(prog)s [PATTERN]"),
    epilog=translatable("""examples:
  sliding-tui edit
  sliding-tui edit "Little flower=PCP/CWC/PCP"
  sliding-tui edit heart"""),
    add_arguments=_add_edit_arguments,
    run=_edit,
    is_full_screen=lambda _: True,
)
_SUMMARY = translatable("Slide coloured tiles until a pattern shows anywhere on the board.")
_SUBCOMMANDS = (
    Subcommand(
        "edit", translatable("Paint a pattern of your own, and keep it in the gallery."), _EDIT
    ),
    Subcommand(
        "solve",
        translatable("Find a short solution to each puzzle, or the shortest."),
        "sliding_tui.cli.solve",
    ),
    Subcommand(
        "generate",
        translatable("Deal new puzzles, one a line. Each can be solved."),
        "sliding_tui.cli.generate",
    ),
)
