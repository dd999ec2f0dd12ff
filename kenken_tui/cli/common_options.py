"""The options that several commands have, and the checks on their values."""

import argparse
import re
from collections.abc import Callable
from typing import TYPE_CHECKING, TypeVar

from kenken_tui.cli.console import print_message
from kenken_tui.cli.program import UsageError
from kenken_tui.core.language import tr, tr_number
from kenken_tui.core.text_lines import quoted

if TYPE_CHECKING:
    from datetime import date

RecipeT = TypeVar("RecipeT")


class _DateAction(argparse.Action):
    """Stores `--date`, and sets `--daily` too."""

    def __call__(
        self, parser: object, namespace: argparse.Namespace, day: object, option: object = None
    ) -> None:
        namespace.daily, namespace.date = True, day


def whole_number(text: str) -> int:
    if not re.fullmatch(r"\s*[-+]?\d{1,60}\s*", text):
        raise argparse.ArgumentTypeError(tr("{text} is not a whole number", text=quoted(text)))
    return int(text)


def add_puzzles(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "puzzles",
        metavar="PUZZLE",
        nargs="+",
        help=tr(
            "a file, a puzzle's one-line text, or - for standard input; "
            "a file of one-line puzzles is taken line by line"
        ),
    )


def add_json(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help=tr("print one JSON object a line"))


def add_timeout(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--timeout",
        metavar="SECONDS",
        type=_seconds,
        help=tr("give up on a puzzle after this long"),
    )


def add_format(parser: argparse.ArgumentParser, *, required: bool) -> None:
    from kenken_tui.paper.writers import WRITERS

    parser.add_argument(
        "--to",
        metavar="FORMAT",
        type=str.lower,
        choices=list(WRITERS),
        required=required,
        default="text",
        help=tr("one of: %(choices)s")
        if required
        else tr("one of: %(choices)s (default: %(default)s)"),
    )


def add_seed_and_daily(group: "argparse._ArgumentGroup", daily_help: str) -> None:
    group.add_argument(
        "--seed",
        metavar="S",
        type=whole_number,
        help=tr("the same options and seed give the same puzzle"),
    )
    group.add_argument("--daily", action="store_true", help=daily_help)
    group.add_argument(
        "--date", metavar="YYYY-MM-DD", type=_day, action=_DateAction, help=tr("an earlier daily")
    )


def add_count(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--count",
        metavar="K",
        type=_count,
        default=1,
        help=tr("make K puzzles, with seeds S, S+1 and so on"),
    )


def check_count(args: argparse.Namespace) -> None:
    if args.daily and args.count > 1:
        raise UsageError(tr("--count cannot be used with --daily: a day has one puzzle of a size"))


def recipe_and_seeds(
    args: argparse.Namespace,
    recipe_from: Callable[[argparse.Namespace], RecipeT],
    daily: Callable[["date"], tuple[RecipeT, int]],
) -> tuple[RecipeT, range]:
    """The recipe and the seeds of the puzzles to make. A random seed is shown, to be reused."""
    from datetime import date

    from kenken_tui.core.seeded_random import fresh_seed

    day = args.date or date.today()
    recipe, first = daily(day) if args.daily else (recipe_from(args), args.seed)
    if first is None:
        first = fresh_seed()
        if not getattr(args, "json", False):
            print_message(tr("Seed: {seed}", seed=first))
    return recipe, range(first, first + args.count)


def _count(text: str) -> int:
    count = whole_number(text)
    if not 1 <= count <= 10**9:
        raise argparse.ArgumentTypeError(
            tr("the count runs from 1 to {most}, not {count}", most=tr_number(10**9), count=count)
        )
    return count


def _day(text: str) -> "date":
    from datetime import date

    try:
        year, month, day = re.findall(r"^\s*(\d{4})[-/.](\d\d?)[-/.](\d\d?)\s*$", text)[0]
        found = date(int(year), int(month), int(day))
    except (IndexError, ValueError):
        raise argparse.ArgumentTypeError(
            tr(
                "{text} is not a date: give the year, month and day, as in {example}",
                text=quoted(text),
                example=date.today(),
            )
        ) from None
    if found > date.today():
        raise argparse.ArgumentTypeError(tr("the daily of {date} is not out yet", date=found))
    return found


def _seconds(text: str) -> float:
    try:
        if (seconds := float(text)) > 0:
            return seconds
    except ValueError:
        pass
    raise argparse.ArgumentTypeError(
        tr("{text} is not a number of seconds above 0", text=quoted(text))
    )
