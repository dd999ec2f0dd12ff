"""`sliding-tui solve`."""

import argparse
from collections.abc import Iterator
from functools import partial

from kenken_tui import time_limit
from kenken_tui.cli.batch import Batch, Report, counted_from_one, run_batch
from kenken_tui.cli.console import UNSOLVED, tell
from kenken_tui.cli.progress import Progress
from kenken_tui.core.errors import StoppedError
from kenken_tui.core.grid import cell_name
from kenken_tui.core.sliding.notation import speed_notation
from kenken_tui.core.sliding.puzzle import Puzzle, find_gap
from kenken_tui.core.sliding.solver import ImpossibleError, Metric, Solution, solutions
from kenken_tui.core.stopping import Stop
from kenken_tui.core.text import counted
from kenken_tui.storage.files.sources import Source
from kenken_tui.storage.files.table_cache import TableCache
from sliding_tui.cli.solve_options import sources_with_goal

_BLANK: dict[str, object] = {
    "status": "error",
    "moves": [],
    "notation": None,
    "slides": None,
    "tiles": None,
    "at": None,
    "optimal": False,
    "seconds": 0,
    "error": None,
}


def run(args: argparse.Namespace) -> int:
    solver = _Solver(args)
    return run_batch(Batch(solver.sources, solver.solve, _BLANK), args.puzzles, as_json=args.json)


class _Solver:
    def __init__(self, args: argparse.Namespace) -> None:
        self._args = args
        self._metric = Metric(args.metric)
        self._tables = TableCache(tell)
        self._is_interrupted = False

    def sources(self, argument: str) -> Iterator[Source[Puzzle]]:
        """Ctrl+C in a search ends the run only here, once the best so far has been printed."""
        for source in sources_with_goal(argument, self._args.goal):
            yield source
            if self._is_interrupted:
                raise KeyboardInterrupt

    def solve(self, puzzle: Puzzle, name: str) -> Report:
        timeout, best, message = self._args.timeout, None, ""
        try:
            with Progress() as progress:
                for solution in self._solutions(puzzle, time_limit.after(timeout), progress):
                    best = solution
        except ImpossibleError as error:
            fields = {"status": "none", "error": str(error)}
            return Report(f"{name}: none, the puzzle has no solution. {error}", fields, UNSOLVED)
        except StoppedError:
            message = f"{name}: Out of time after {timeout:g} s, so this is the best so far"
        except KeyboardInterrupt:
            if not (best and self._args.optimal):
                raise
            self._is_interrupted, message = True, f"{name}: This is the best so far"
        if best is None:
            text = f"{name}: timeout, no solution found in {timeout:g} s"
            return Report(text, {"status": "timeout"}, UNSOLVED)
        return _report(puzzle, name, best, self._metric)._replace(message=message)

    def _solutions(self, puzzle: Puzzle, stop: Stop, progress: Progress) -> Iterator[Solution]:
        if not self._args.optimal:
            return solutions(puzzle, self._metric, stop=stop)
        from kenken_tui.core.sliding.solver.optimal import SearchHooks, improving_solutions

        def searching(length: int, best: int, share: float) -> None:
            progress.draw(share, f"trying {length} moves; the best so far has {best}")

        building = partial(progress.draw, note="building tables for this size, once")
        return improving_solutions(
            puzzle, self._metric, SearchHooks(self._tables.kept, building, searching, stop)
        )


def _report(puzzle: Puzzle, name: str, solution: Solution, metric: Metric) -> Report:
    notation = speed_notation(find_gap(puzzle.board), solution.moves)
    return Report(
        f"{name}: {_describe(solution, notation, metric)}",
        {
            "status": "solved",
            "moves": [counted_from_one(move) for move in solution.moves],
            "notation": notation,
            "slides": solution.slides,
            "tiles": solution.tiles,
            "at": counted_from_one(solution.at),
            "optimal": solution.optimal,
        },
    )


def _describe(solution: Solution, notation: str, metric: Metric) -> str:
    place = f"pattern at {cell_name(solution.at)}"
    if not solution.moves:
        return f"already solved, {place}"
    lengths = {
        Metric.SLIDES: counted(solution.slides, "slide"),
        Metric.TILES: counted(solution.tiles, "tile move"),
    }
    if solution.optimal:
        lengths[metric] += " (optimal)"
    moves = " ".join(map(cell_name, solution.moves))
    return f"solved in {', '.join(lengths.values())}, {place}\n{moves}\n{notation}"
