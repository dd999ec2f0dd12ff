"""`kenken-tui`: its list of commands, and the arguments for playing."""

import argparse
from collections.abc import Sequence

from kenken_tui.cli.kenken_options import NEW_PUZZLE_OPTIONS, add_new_puzzle, check_new_puzzle
from kenken_tui.cli.program import (
    Command,
    Program,
    Subcommand,
    UsageError,
    pausing_gc,
    refuse_options_with,
    run_program,
)
from kenken_tui.core.language import tr, translatable

_SUMMARY = translatable(
    "Play KenKen and sliding patterns in the terminal. `kenken` is a second name."
)
_SUBCOMMANDS = (
    Subcommand(
        "solve",
        translatable("Solve puzzles, and say whether each solution is unique."),
        "kenken_tui.cli.commands.solve",
    ),
    Subcommand(
        "explain",
        translatable("Give a puzzle's level, and its solution step by step."),
        "kenken_tui.cli.commands.explain",
    ),
    Subcommand(
        "why", translatable("Say why a digit cannot go in a cell."), "kenken_tui.cli.commands.why"
    ),
    Subcommand(
        "check",
        translatable("Say whether a puzzle is sound, and find a mistyped clue."),
        "kenken_tui.cli.commands.check",
    ),
    Subcommand(
        "generate",
        translatable("Make new puzzles, each with exactly one solution."),
        "kenken_tui.cli.commands.generate",
    ),
    Subcommand(
        "convert",
        translatable("Write a puzzle in another format."),
        "kenken_tui.cli.commands.convert",
    ),
    Subcommand(
        "print",
        translatable("Make a PDF of worksheets, with an answer key."),
        "kenken_tui.cli.commands.print_pdf",
    ),
    Subcommand(
        "edit",
        translatable("Draw a puzzle from paper, or mend one."),
        "kenken_tui.cli.commands.edit",
    ),
    Subcommand(
        "learn",
        translatable("Take the course or one lesson, or print drills."),
        "kenken_tui.cli.commands.learn",
    ),
    Subcommand("stats", translatable("Show your results so far."), "kenken_tui.cli.commands.stats"),
    Subcommand(
        "export",
        translatable("Write your games, drawings and progress to one file."),
        "kenken_tui.cli.commands.export_games",
    ),
    Subcommand(
        "import",
        translatable("Add an exported file to the games that are here."),
        "kenken_tui.cli.commands.import_games",
    ),
)


def main(argv: Sequence[str] | None = None) -> int:
    return run_program(Program("kenken-tui", _SUMMARY, _PLAY, _SUBCOMMANDS), argv)


def _add_play_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "puzzle",
        metavar="PUZZLE",
        nargs="?",
        help=tr("a file, a picture, a Keen ID or link, or an ID"),
    )
    parser.add_argument("--name", help=tr("the player's name"))
    add_new_puzzle(parser)
    group = parser.add_argument_group(tr("line mode, which leaves out-FILE in the current folder"))
    group.add_argument("-i", metavar="FILE", help=tr("play by typing row,column=digit"))
    group.add_argument("--resume", action="store_true", help=tr("with -i, go on from out-FILE"))
    group.add_argument("-s", metavar="FILE", help=tr("solve and print"))


def _check_play_arguments(args: argparse.Namespace) -> None:
    if args.i is not None:
        refuse_options_with(args, "-i", "-s", "PUZZLE", *NEW_PUZZLE_OPTIONS)
        if args.i == "-":
            raise UsageError(
                tr("-i reads the moves from standard input, so the puzzle needs a file")
            )
    elif args.resume:
        raise UsageError(tr("--resume needs -i FILE"))
    elif args.s is not None:
        refuse_options_with(args, "-s", "PUZZLE", *NEW_PUZZLE_OPTIONS)
    elif args.puzzle is not None:
        refuse_options_with(args, "PUZZLE", *NEW_PUZZLE_OPTIONS)
    else:
        check_new_puzzle(args)


def _play(args: argparse.Namespace) -> int:
    with pausing_gc():
        if args.i is not None:
            from kenken_tui.cli.line_game import run
        elif args.s is not None:
            from kenken_tui.cli.line_mode import run
        else:
            from kenken_tui.cli.play import run
    return run(args)


_PLAY = Command(
    usage=translatable("""%(prog)s [PUZZLE | options for a new puzzle]
       %(prog)s -i FILE [--resume] | -s FILE
       %(prog)s COMMAND ..."""),
    epilog=translatable("""examples:
  kenken                          the home screen, with both games
  kenken --size 6 --level hard    play a new puzzle
  kenken --killer                 play a killer sudoku
  kenken monday.txt               play a file, in any format
  kenken explain monday.txt       see how a person would solve it

Exit status: 0 done, 1 no solution or out of time, 2 bad input or usage.
Set KENKEN_TUI_HOME to keep saved games and settings in another folder."""),
    add_arguments=_add_play_arguments,
    check_arguments=_check_play_arguments,
    run=_play,
    is_full_screen=lambda args: args.i is None and args.s is None,
)
