"""`kenken-tui solve`: solve puzzles, and say whether each solution is unique."""

import argparse
from functools import partial
from itertools import chain

from kenken_tui import time_limit
from kenken_tui.cli.batch import (
    BatchCommand,
    Report,
    kenken_sources_with_progress,
    one_based,
    run_batch,
)
from kenken_tui.cli.common_options import add_search_options
from kenken_tui.cli.console import UNSOLVED
from kenken_tui.cli.program import Command
from kenken_tui.core.errors import StoppedError
from kenken_tui.core.grid import Cell, Grid, all_cells, cell_name
from kenken_tui.core.kenken.formats import ParsedPuzzle
from kenken_tui.core.kenken.solver import solve

_DEFAULT_FIELDS = {"status": "error", "grid": None, "differs": None, "seconds": 0, "error": None}


def run(args: argparse.Namespace) -> int:
    batch = BatchCommand(
        kenken_sources_with_progress, partial(_solve, timeout=args.timeout), _DEFAULT_FIELDS
    )
    return run_batch(batch, args.puzzles, as_json=args.json)


def _solve(reading: ParsedPuzzle, name: str, timeout: float | None) -> Report:
    try:
        answer = solve(reading.puzzle, stop=time_limit.after(timeout))
    except StoppedError:
        return Report(f"{name}: timeout, after {timeout:g} s", {"status": "timeout"}, UNSOLVED)
    fields = {"status": answer.status, "grid": answer.grid}
    if answer.grid is None:
        return Report(f"{name}: none, the puzzle has no solution", fields, UNSOLVED)
    if answer.other is None:
        return Report(f"{name}: unique solution\n{_rows(answer.grid)}", fields)
    cell, digit, other_digit = _first_difference(answer.grid, answer.other)
    return Report(
        f"{name}: multiple solutions: {cell_name(cell)} is {digit} in this one "
        f"and {other_digit} in another\n{_rows(answer.grid)}",
        {**fields, "differs": one_based(cell)},
    )


def _first_difference(grid: Grid[int], other: Grid[int]) -> tuple[Cell, int, int]:
    pairs = zip(all_cells(len(grid), len(grid)), chain(*grid), chain(*other), strict=True)
    return next((cell, one, two) for cell, one, two in pairs if one != two)


def _rows(grid: Grid[int]) -> str:
    width = len(str(len(grid)))
    return "\n".join(" ".join(f"{digit:{width}}" for digit in row) for row in grid)


COMMAND = Command(
    usage="%(prog)s PUZZLE... [--json] [--timeout SECONDS]",
    epilog="""examples:
  kenken solve monday.txt
  kenken solve 4:aa_4ba3b_5,m16a7a4a4m12m8a3
  kenken solve collection.txt --json --timeout 5

Exit status: 0 solved, 1 no solution or out of time, 2 bad input or usage.""",
    add_arguments=add_search_options,
    run=run,
)
