"""Full-screen play: from the options to the first screen."""

import argparse
from typing import TYPE_CHECKING

from kenken_tui.cli.play import play
from kenken_tui.core.level import Level
from kenken_tui.core.record import Kind
from kenken_tui.storage.files.opening import PuzzlesToOpen, checked_sources, puzzles_in_argument
from kenken_tui.storage.settings import clean_name
from sliding_tui.cli.goal_option import sources_with_goal
from sliding_tui.cli.new_puzzle_options import recipe_from
from sliding_tui.screens.starting.wishes import Race

if TYPE_CHECKING:
    from kenken_tui.app import GameApp


def run(args: argparse.Namespace) -> int:
    found = None if args.puzzle is None else _found(args.puzzle, args.goal)
    wanted = recipe_from(args)

    async def begin(app: "GameApp") -> None:
        if name := clean_name(args.name or ""):
            app.change_settings(name=name)
        if found:
            await app.open_found(found)
        elif args.daily:
            await app.sliding.daily(args.date)
        elif args.race and args.level:
            await app.sliding.grant(Race(Level(args.level)), args.seed)
        elif args.race:
            await app.sliding.race(args.seed)
        elif args.classic or {args.level, args.board, args.pattern, args.colors, args.seed} != {
            None
        }:
            await app.sliding.grant(wanted, args.seed)
        elif args.name is not None:
            await app.sliding.grant(app.sliding.last_wish())
        else:
            await app.sliding.ask_new()

    return play(begin, piped=args.puzzle == "-")


def _found(argument: str, goal: str | None) -> PuzzlesToOpen:
    if goal:
        return PuzzlesToOpen(Kind.SLIDING, checked_sources(sources_with_goal(argument, goal)))
    return puzzles_in_argument(argument, Kind.SLIDING)
