"""`--goal`, which says how the tiles of a numbered board end. Several commands take it."""

import argparse
from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING

from kenken_tui.cli.program import UsageError
from kenken_tui.core.language import tr
from kenken_tui.core.sliding.puzzle import Numbering, Puzzle, numbered_puzzle

if TYPE_CHECKING:
    from kenken_tui.storage.files.sources import PuzzleSource


def add_goal(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--goal",
        type=str.lower,
        choices=[each.value for each in Numbering],
        help=tr(
            "the order of a numbered board: gap-last (the default), gap-first "
            "as in Korf's papers, or a spiral that winds clockwise to the middle"
        ),
    )


def check_goal_of_deal(args: argparse.Namespace) -> None:
    if args.goal and not args.classic:
        raise UsageError(tr("--goal is for numbered boards: add --classic"))


def sources_with_goal(argument: str, goal: str | None) -> "Iterator[PuzzleSource[Puzzle]]":
    """The puzzles that the argument names. The goal, if given, is that of each numbered one."""
    from kenken_tui.storage.files.sources import sliding_sources

    def load(source: "PuzzleSource[Puzzle]") -> Puzzle:
        puzzle = source.load()
        if goal and puzzle.numbered:
            return numbered_puzzle(puzzle.board, Numbering(goal))
        return puzzle

    return (source._replace(load=partial(load, source)) for source in sliding_sources(argument))
