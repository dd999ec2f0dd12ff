"""`kenken-tui solve`."""

import argparse
from functools import partial

from kenken_tui import time_limit
from kenken_tui.cli.batch import Job, Outcome, counted_from_one, run_batch
from kenken_tui.cli.console import UNSOLVED
from kenken_tui.core.errors import StoppedError
from kenken_tui.core.grid import Grid, all_cells, cell_name
from kenken_tui.core.kenken.formats import Reading
from kenken_tui.core.kenken.solver import solve
from kenken_tui.storage.sources import kenken_sources

_BLANK = {"status": "error", "grid": None, "differs": None, "seconds": 0, "error": None}


def run(args: argparse.Namespace) -> int:
    job = Job(kenken_sources, partial(_solve, timeout=args.timeout), _BLANK)
    return run_batch(job, args.puzzles, as_json=args.json)


def _solve(reading: Reading, name: str, timeout: float | None) -> Outcome:
    try:
        status, grid, other = solve(reading.puzzle, stop=time_limit.after(timeout))
    except StoppedError:
        return Outcome(f"{name}: timeout, after {timeout:g} s", {"status": "timeout"}, UNSOLVED)
    fields: dict[str, object] = {"status": status, "grid": grid}
    if grid is None:
        return Outcome(f"{name}: none, the puzzle has no solution", fields, UNSOLVED)
    verdict = "unique solution"
    if other:
        cells = all_cells(len(grid), len(grid))
        row, column = cell = next(at for at in cells if grid[at[0]][at[1]] != other[at[0]][at[1]])
        fields["differs"] = counted_from_one(cell)
        verdict = (
            f"multiple solutions: {cell_name(cell)} is {grid[row][column]} in this one "
            f"and {other[row][column]} in another"
        )
    return Outcome(f"{name}: {verdict}\n{_rows(grid)}", fields)


def _rows(grid: Grid[int]) -> str:
    width = len(str(len(grid)))
    return "\n".join(" ".join(f"{digit:{width}}" for digit in row) for row in grid)
