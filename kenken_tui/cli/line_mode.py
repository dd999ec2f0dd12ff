"""Line mode: opening a puzzle, printing its grid and saving an out-file; and `-s`, to solve."""

import argparse
from pathlib import Path
from typing import NamedTuple, Self

from kenken_tui.cli.console import DONE, UNSOLVED, print_message, print_result
from kenken_tui.cli.kenken_options import rules_from
from kenken_tui.core.grid import Grid, filled_with
from kenken_tui.core.kenken.formats import RuleOptions, drawing, letter_grid
from kenken_tui.core.kenken.puzzle import Puzzle
from kenken_tui.core.language import tr
from kenken_tui.storage.files.out_files import EmptyGridError, write_out_file
from kenken_tui.storage.files.sources import kenken_sources, only_source


class LinePuzzle(NamedTuple):
    """A puzzle, where it came from, and the digits that the game begins with."""

    name: str
    path: Path | None
    puzzle: Puzzle
    start: Grid[int]

    @classmethod
    def load(cls, argument: str, options: RuleOptions) -> Self:
        source = only_source(kenken_sources(argument, options))
        for warning in [*source.warnings, *source.digit_warnings]:
            print_message(warning)
        reading = source.load()
        if reading.notice:
            print_message(f"{source.name}: {reading.notice}")
        return cls(source.name, source.path, reading.puzzle, reading.position.digits)

    def show_legend(self) -> None:
        print_result(letter_grid.write_legend(self.puzzle) + "\n")

    def show_grid(self, digits: Grid[int]) -> None:
        print_result(drawing.draw(self.puzzle, digits))

    def show_solved(self, digits: Grid[int]) -> None:
        print_result(f"***{tr('Game solved')}***")
        self.show_grid(digits)

    def save(self, digits: Grid[int]) -> None:
        try:
            path, backup = write_out_file(self.puzzle, digits, self.path, began_as=self.start)
        except EmptyGridError as error:
            print_message(error)
            return
        if backup:
            print_message(tr("The earlier {file} is kept as {backup}", file=path, backup=backup))
        print_message(tr("Saved to {file}", file=path))


def run(args: argparse.Namespace) -> int:
    """`-s FILE`."""
    from kenken_tui.core.kenken.solver import complete  # `-i` does not need it

    opened = LinePuzzle.load(args.s, rules_from(args))
    opened.show_legend()
    opened.show_grid(opened.start)
    empty = filled_with(0, opened.puzzle.size, opened.puzzle.size)
    solution = complete(opened.puzzle, opened.start)
    if not solution and opened.start != empty and (solution := complete(opened.puzzle, empty)):
        print_message(
            tr("{name}: its digits lead to no solution, so some are changed", name=opened.name)
        )
    if not solution:
        print_message(tr("{name}: the puzzle has no solution", name=opened.name))
        return UNSOLVED
    opened.show_solved(solution)
    opened.save(solution)
    return DONE
