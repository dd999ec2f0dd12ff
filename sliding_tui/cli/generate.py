"""`sliding-tui generate`: deal new puzzles."""

import argparse

from kenken_tui.cli.common_options import add_count, check_count, recipe_and_seeds
from kenken_tui.cli.console import DONE, print_result, progress_bar
from kenken_tui.cli.program import Command
from kenken_tui.core.daily import sliding_daily
from kenken_tui.core.language import tr, translatable
from kenken_tui.core.sliding import notation
from kenken_tui.core.sliding.levels import deal_recipe_or_level
from sliding_tui.cli.goal_option import add_goal, check_goal_of_deal
from sliding_tui.cli.new_puzzle_options import add_new_puzzle, check_new_puzzle, recipe_from


def _add_arguments(parser: argparse.ArgumentParser) -> None:
    add_goal(parser)
    add_new_puzzle(parser)
    add_count(parser)


def _check_arguments(args: argparse.Namespace) -> None:
    check_goal_of_deal(args)
    check_new_puzzle(args)
    check_count(args)


def run(args: argparse.Namespace) -> int:
    recipe, seeds = recipe_and_seeds(args, recipe_from, sliding_daily)
    for done, seed in enumerate(seeds):
        progress_bar.update(
            done / len(seeds), tr("puzzle {number} of {count}", number=done + 1, count=len(seeds))
        )
        puzzle = deal_recipe_or_level(recipe, seed).puzzle
        print_result(notation.write(puzzle))
    return DONE


COMMAND = Command(
    usage=translatable("%(prog)s [options for a new puzzle] [--count K]"),
    epilog=translatable("""examples:
  sliding-tui generate --board 4x6 --pattern 2x3 --colors 4
  sliding-tui generate --classic --count 100 --seed 1 > fifteen.txt"""),
    add_arguments=_add_arguments,
    check_arguments=_check_arguments,
    run=run,
)
