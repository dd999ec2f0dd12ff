"""Full-screen play: from the options to the first screen."""

import argparse
from typing import TYPE_CHECKING

from kenken_tui.cli.play import choose_player, play
from kenken_tui.core.level import Level
from kenken_tui.core.record import Kind
from kenken_tui.storage.files.opening import PuzzlesToOpen, checked_sources, puzzles_in_argument
from sliding_tui.cli.goal_option import sources_with_goal
from sliding_tui.cli.new_puzzle_options import recipe_from
from sliding_tui.screens.choices import Race

if TYPE_CHECKING:
    from kenken_tui.app import GameApp


def run(args: argparse.Namespace) -> int:
    found = None if args.puzzle is None else _found(args.puzzle, args.goal)
    wanted = recipe_from(args)
    deal_options = {args.level, args.board, args.pattern, args.colors, args.seed}

    def begin(app: "GameApp") -> None:
        choose_player(app, args.name)
        if found:
            app.open_found(found)
        elif args.daily:
            app.sliding.play_daily(args.date)
        elif args.race and args.level:
            app.sliding.play(Race(Level(args.level)), args.seed)
        elif args.race:
            app.sliding.race(args.seed)
        elif args.classic or deal_options != {None}:
            app.sliding.play(wanted, args.seed)
        elif args.name is not None:
            app.sliding.play(app.sliding.last_choice())
        else:
            app.sliding.ask_new()

    return play(begin, piped=args.puzzle == "-")


def _found(argument: str, goal: str | None) -> PuzzlesToOpen:
    if goal:
        return PuzzlesToOpen(Kind.SLIDING, checked_sources(sources_with_goal(argument, goal)))
    return puzzles_in_argument(argument, Kind.SLIDING)
