"""The options for a new KenKen puzzle."""

import argparse

from kenken_tui.cli.common_options import add_seed_and_daily, whole_number
from kenken_tui.cli.program import refuse_with
from kenken_tui.core.kenken.recipe import MAX_SIZE, MIN_SIZE, Recipe
from kenken_tui.core.level import Level
from kenken_tui.core.text import listed
from kenken_tui.core.text_lines import quoted

NEW_PUZZLE_OPTIONS = (
    "--size",
    "--level",
    "--ops",
    "--hide-ops",
    "--no-singles",
    "--seed",
    "--daily",
)


def add_new_puzzle(parser: argparse.ArgumentParser) -> None:
    default = Recipe()
    group = parser.add_argument_group("a new puzzle")
    group.add_argument(
        "--size",
        metavar="N",
        type=_size,
        help=f"{MIN_SIZE} to {MAX_SIZE} (default: {default.size})",
    )
    group.add_argument(
        "--level",
        metavar="L",
        type=_level,
        help=f"{listed(Level, 'or')} (default: {default.level})",
    )
    group.add_argument("--ops", help=f"the operators to use (default: '{default.operators}')")
    group.add_argument("--hide-ops", action="store_true", help="show targets without operators")
    group.add_argument("--no-singles", action="store_true", help="have no one-cell cages")
    add_seed_and_daily(group)


def check_new_puzzle(args: argparse.Namespace) -> None:
    if args.daily:
        refuse_with(args, "--daily", *NEW_PUZZLE_OPTIONS[:-1])
    recipe_from(args)


def recipe_from(args: argparse.Namespace) -> Recipe:
    default = Recipe()
    return Recipe(
        default.size if args.size is None else args.size,
        args.level or default.level,
        default.operators if args.ops is None else args.ops,
        args.hide_ops,
        args.no_singles,
    )


def _size(text: str) -> int:
    """`6` or `6x6`."""
    rows, _, columns = text.lower().partition("x")
    return whole_number(rows if rows == columns else text)


def _level(text: str) -> Level:
    try:
        return Level(text.lower())
    except ValueError:
        raise argparse.ArgumentTypeError(
            f"no level is called {quoted(text)}: choose {listed(Level, 'or')}"
        ) from None
