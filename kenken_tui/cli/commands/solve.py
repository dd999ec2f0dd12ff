"""`kenken-tui solve`: solve puzzles, and say whether each solution is unique."""

import argparse
from functools import partial
from itertools import chain

from kenken_tui.cli.batch import (
    BatchCommand,
    Report,
    Search,
    kenken_sources_with_progress,
    one_based,
    run_batch,
)
from kenken_tui.cli.console import UNSOLVED
from kenken_tui.cli.kenken_options import add_search_options, rules_from
from kenken_tui.cli.program import Command
from kenken_tui.core.grid import Cell, Grid, all_cells, cell_name
from kenken_tui.core.kenken.formats import ParsedPuzzle
from kenken_tui.core.kenken.solver import solve
from kenken_tui.core.language import tr, translatable
from kenken_tui.core.stopping import Stop

_DEFAULT_FIELDS = {"status": "error", "grid": None, "differs": None, "seconds": 0, "error": None}


def run(args: argparse.Namespace) -> int:
    sources = partial(kenken_sources_with_progress, options=rules_from(args))
    batch = BatchCommand(
        sources, Search(_solve, args.timeout).work, _DEFAULT_FIELDS, uses_digits=False
    )
    return run_batch(batch, args.puzzles, as_json=args.json)


def _solve(reading: ParsedPuzzle, name: str, stop: Stop) -> Report:
    puzzle = reading.puzzle
    answer = solve(puzzle, stop=stop)
    if answer.grid is None:
        text = tr("{name}: none, the puzzle has no solution", name=name)
        return Report(text, {"status": answer.status}, UNSOLVED)
    grid = puzzle.variant.grid_of_values(answer.grid)
    fields = {"status": answer.status, "grid": grid}
    if answer.other is None:
        heading = tr("{name}: unique solution", name=name)
        return Report(f"{heading}\n{_rows(grid)}", fields)
    cell, value, other = _first_difference(grid, puzzle.variant.grid_of_values(answer.other))
    heading = tr(
        "{name}: multiple solutions: {cell} is {digit} in this one and {other} in another",
        name=name,
        cell=cell_name(cell),
        digit=value,
        other=other,
    )
    return Report(f"{heading}\n{_rows(grid)}", {**fields, "differs": one_based(cell)})


def _first_difference(grid: Grid[int], other: Grid[int]) -> tuple[Cell, int, int]:
    pairs = zip(all_cells(len(grid), len(grid)), chain(*grid), chain(*other), strict=True)
    return next((cell, one, two) for cell, one, two in pairs if one != two)


def _rows(grid: Grid[int]) -> str:
    width = max(len(str(value)) for value in grid[0])
    return "\n".join(" ".join(f"{value:{width}}" for value in row) for row in grid)


COMMAND = Command(
    usage=translatable("%(prog)s PUZZLE... [--json] [--timeout SECONDS]"),
    epilog=translatable("""examples:
  kenken solve monday.txt
  kenken solve 4:aa_4ba3b_5,m16a7a4a4m12m8a3
  kenken solve collection.txt --json --timeout 5

Exit status: 0 solved, 1 no solution or out of time, 2 bad input or usage."""),
    add_arguments=add_search_options,
    run=run,
)
