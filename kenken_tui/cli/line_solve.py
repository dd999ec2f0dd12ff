"""`kenken-tui -s FILE`."""

import argparse

from kenken_tui.cli.console import DONE, UNSOLVED, tell
from kenken_tui.cli.line_sheet import Sheet
from kenken_tui.core.grid import filled_with
from kenken_tui.core.kenken.solver import complete


def run(args: argparse.Namespace) -> int:
    sheet = Sheet.load(args.s)
    sheet.show_legend()
    sheet.show_grid(sheet.start)
    empty = filled_with(0, sheet.puzzle.size, sheet.puzzle.size)
    solution = complete(sheet.puzzle, sheet.start)
    if not solution and sheet.start != empty and (solution := complete(sheet.puzzle, empty)):
        tell(f"{sheet.name}: its digits lead to no solution, so some are changed")
    if not solution:
        tell(f"{sheet.name}: the puzzle has no solution")
        return UNSOLVED
    sheet.show_solved(solution)
    sheet.save(solution)
    return DONE
