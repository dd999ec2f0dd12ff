"""The options for a new sliding puzzle."""

import argparse
from contextlib import suppress

from kenken_tui.cli.common_options import add_seed_and_daily, whole_number
from kenken_tui.cli.program import refuse_options_with
from kenken_tui.core.errors import PuzzleError
from kenken_tui.core.language import tr
from kenken_tui.core.level import Level
from kenken_tui.core.sliding.dealer import MAX_COLORS, MIN_COLORS, NamedPattern, Recipe, make_recipe
from kenken_tui.core.sliding.notation import read_size
from kenken_tui.core.sliding.puzzle import MAX_SIDE, MIN_SIDE, Numbering, Size, size_name
from kenken_tui.core.text import join_words

_CUSTOM_DEAL_OPTIONS = ("--board", "--pattern", "--colors", "--classic")
NEW_PUZZLE_OPTIONS = ("--level", *_CUSTOM_DEAL_OPTIONS, "--seed", "--daily")


def add_new_puzzle(parser: argparse.ArgumentParser) -> None:
    default = Recipe()
    group = parser.add_argument_group(tr("a new puzzle"))
    group.add_argument(
        "--level",
        metavar="L",
        type=str.lower,
        choices=[level.value for level in Level],
        help=tr("a deal graded by par: {levels}", levels=join_words(Level, "or")),
    )
    group.add_argument(
        "--board",
        metavar="MxN",
        type=_size,
        help=tr(
            "rows x columns, each {shortest} to {longest} (default: {default})",
            shortest=MIN_SIDE,
            longest=MAX_SIDE,
            default=size_name(default.board),
        ),
    )
    group.add_argument(
        "--pattern",
        metavar="QxR|NAME",
        type=_size_or_pattern,
        help=tr(
            "a random pattern of this size (default: 3x3), a named one such as heart, "
            "a pattern file, or rows of colours such as PCP/CWC/PCP"
        ),
    )
    group.add_argument(
        "--colors",
        metavar="K",
        type=whole_number,
        help=tr(
            "{fewest} to {most} (default: {default})",
            fewest=MIN_COLORS,
            most=MAX_COLORS,
            default=default.colors,
        ),
    )
    group.add_argument("--classic", action="store_true", help=tr("numbered tiles: the 15-puzzle"))
    add_seed_and_daily(group, tr("today's puzzle, the same for everyone"))


def check_new_puzzle(args: argparse.Namespace) -> None:
    if args.daily:
        refuse_options_with(args, "--daily", *NEW_PUZZLE_OPTIONS[:-1])
    if args.level:
        refuse_options_with(args, "--level", *_CUSTOM_DEAL_OPTIONS)
    if args.classic:
        refuse_options_with(args, "--classic", "--pattern", "--colors")
    recipe_from(args)


def check_race(args: argparse.Namespace) -> None:
    refuse_options_with(args, "--race", *_CUSTOM_DEAL_OPTIONS, "--daily")


def recipe_from(args: argparse.Namespace) -> Recipe | Level:
    if args.level:
        return Level(args.level)
    numbering = Numbering(args.goal or Numbering.GAP_LAST)
    return make_recipe(args.board, args.pattern, args.colors, args.classic, numbering)


def _size(text: str) -> Size:
    try:
        return read_size(text)
    except PuzzleError as error:
        raise argparse.ArgumentTypeError(error) from None


def _size_or_pattern(text: str) -> Size | NamedPattern:
    with suppress(PuzzleError):
        return read_size(text)
    return named_pattern(text)


def named_pattern(text: str) -> NamedPattern:
    from kenken_tui.storage.files.assets import pattern_from

    try:
        return pattern_from(text)
    except PuzzleError as error:
        from kenken_tui.storage.gallery import own_pattern

        if own := own_pattern(text):
            return own
        raise argparse.ArgumentTypeError(error) from None
