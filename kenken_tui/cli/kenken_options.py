"""The options for a new KenKen puzzle, and for the rules that a file leaves out."""

import argparse
import re
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, TypeVar

from kenken_tui.cli.common_options import (
    add_json,
    add_puzzles,
    add_seed_and_daily,
    add_timeout,
    whole_number,
)
from kenken_tui.cli.program import UsageError, refuse_options_with
from kenken_tui.core.errors import GameError
from kenken_tui.core.kenken.recipe import (
    ALL_OPERATORS,
    KILLER_SIZE,
    MAX_SIZE,
    MIN_SIZE,
    Recipe,
    default_size,
)
from kenken_tui.core.kenken.variant import NAMED_DIGITS
from kenken_tui.core.language import tr
from kenken_tui.core.level import Level
from kenken_tui.core.record import DAILY_SIZES
from kenken_tui.core.text import join_words
from kenken_tui.core.text_lines import quoted

if TYPE_CHECKING:
    from kenken_tui.core.kenken.formats import RuleOptions

T = TypeVar("T")

NEW_PUZZLE_OPTIONS = (
    "--size",
    "--level",
    "--ops",
    "--hide-ops",
    "--no-singles",
    "--seed",
    "--daily",
)
"""Those that make no sense with a puzzle that is read."""
RULE_OPTIONS = ("--killer", "--digits")


def add_rules(parser: argparse.ArgumentParser, title: str = "") -> None:
    group = parser.add_argument_group(title or tr("rules that a file leaves out"))
    either = group.add_mutually_exclusive_group()
    either.add_argument(
        "--killer",
        action="store_const",
        const=True,
        help=tr("killer sudoku: sums, boxes, and no repeats in a cage"),
    )
    either.add_argument(
        "--no-killer",
        dest="killer",
        action="store_const",
        const=False,
        help=tr("not a killer sudoku"),
    )
    group.add_argument(
        "--digits",
        metavar="D",
        type=_digits,
        help=tr("{names}, or a list such as -1,0,1", names=", ".join(NAMED_DIGITS)),
    )


def rules_from(args: argparse.Namespace) -> "RuleOptions":
    from kenken_tui.core.kenken.formats import RuleOptions  # The home screen loads no formats.

    return RuleOptions(args.killer, args.digits)


def add_search_options(parser: argparse.ArgumentParser) -> None:
    add_puzzles(parser)
    add_json(parser)
    add_timeout(parser)
    add_rules(parser)


def add_new_puzzle(parser: argparse.ArgumentParser, *, ranges: bool = False) -> None:
    """With `ranges`, the size and the level are each a pair: the first and the last."""
    default = Recipe()
    group = parser.add_argument_group(tr("a new puzzle"))
    group.add_argument(
        "--size",
        metavar="N",
        type=partial(_range, _size, int) if ranges else _size,
        help=tr(
            "{smallest} to {largest} (default: {default}, or {killer} for a killer)",
            smallest=MIN_SIZE,
            largest=MAX_SIZE,
            default=default.size,
            killer=KILLER_SIZE,
        ),
    )
    group.add_argument(
        "--level",
        metavar="L",
        type=partial(_range, _level, list(Level).index) if ranges else _level,
        help=tr(
            "{levels} (default: {default})", levels=join_words(Level, "or"), default=default.level
        ),
    )
    signs = ALL_OPERATORS.replace("%", "%%")
    group.add_argument(
        "--ops",
        help=tr("any of '{signs}' (default: '{default}')", signs=signs, default=default.operators),
    )
    group.add_argument("--hide-ops", action="store_true", help=tr("show targets without operators"))
    group.add_argument("--no-singles", action="store_true", help=tr("have no one-cell cages"))
    add_seed_and_daily(group, tr("today's puzzle; --size 4, 6 or 9 chooses another of today's"))
    add_rules(parser, tr("other rules"))


def check_new_puzzle(args: argparse.Namespace) -> None:
    if args.daily:
        refuse_options_with(args, "--daily", *NEW_PUZZLE_OPTIONS[1:-1], *RULE_OPTIONS)
        if args.size not in (None, *DAILY_SIZES):
            raise UsageError(
                tr("with --daily, --size is 4, 6 or 9. Leave it out for the daily that rises")
            )
    recipe_from(args)


def recipe_from(args: argparse.Namespace) -> Recipe:
    default, digits, is_killer = Recipe(), args.digits or "", bool(args.killer)
    return Recipe(
        default_size(digits, is_killer) if args.size is None else args.size,
        args.level or default.level,
        default.operators if args.ops is None else args.ops,
        args.hide_ops,
        args.no_singles,
        digits,
        is_killer,
    )


def _digits(text: str) -> str:
    from kenken_tui.core.kenken.formats.rule_lines import checked_digits

    try:
        return checked_digits(text)
    except GameError as error:
        raise argparse.ArgumentTypeError(str(error)) from None


def _range(read: Callable[[str], T], rank: Callable[[T], int], text: str) -> tuple[T, T]:
    """The ends of `4-6` or `easy-hard`. A single value is both ends."""
    ends = re.fullmatch(r"\s*(\w+)\s*[-–]\s*(\w+)\s*", text)
    first, last = map(read, ends.groups() if ends else (text, text))
    if rank(first) > rank(last):
        raise argparse.ArgumentTypeError(
            tr("a range must rise: write {first}-{last}", first=last, last=first)
        )
    return first, last


def _size(text: str) -> int:
    """`6` or `6x6`."""
    rows, _, columns = text.lower().partition("x")
    return whole_number(rows if rows and rows == columns else text)


def _level(text: str) -> Level:
    try:
        return Level(text.lower())
    except ValueError:
        raise argparse.ArgumentTypeError(
            tr(
                "no level is called {name}: choose {names}",
                name=quoted(text),
                names=join_words(Level, "or"),
            )
        ) from None
