"""`sliding-tui solve`: find a short solution to each puzzle, or the shortest."""

import argparse
from collections.abc import Iterator
from functools import partial

from kenken_tui import time_limit
from kenken_tui.cli.batch import BatchCommand, Report, one_based, run_batch
from kenken_tui.cli.common_options import add_json, add_puzzles, add_timeout
from kenken_tui.cli.console import UNSOLVED, print_message, progress_bar
from kenken_tui.cli.program import Command
from kenken_tui.core.errors import StoppedError
from kenken_tui.core.grid import cell_name
from kenken_tui.core.language import tr, tr_count, translatable
from kenken_tui.core.sliding.notation import speed_notation
from kenken_tui.core.sliding.puzzle import Puzzle, find_gap
from kenken_tui.core.sliding.solver import ImpossibleError, Metric, Solution, solutions
from kenken_tui.core.stopping import Stop
from kenken_tui.storage.files.sources import PuzzleSource
from kenken_tui.storage.files.table_cache import TableCache
from sliding_tui.cli.goal_option import add_goal, sources_with_goal

_DEFAULT_FIELDS: dict[str, object] = {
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


def _add_arguments(parser: argparse.ArgumentParser) -> None:
    add_puzzles(parser)
    parser.add_argument(
        "--metric",
        choices=["slides", "tiles"],
        default="slides",
        help=tr("what to make fewest: slides of any length (the default), or single-tile moves"),
    )
    parser.add_argument(
        "--optimal",
        action="store_true",
        help=tr("go on until proved shortest; --timeout or Ctrl+C gives the best so far"),
    )
    add_timeout(parser)
    add_goal(parser)
    add_json(parser)


def run(args: argparse.Namespace) -> int:
    solver = _Solver(args)
    return run_batch(
        BatchCommand(solver.sources, solver.solve, _DEFAULT_FIELDS), args.puzzles, as_json=args.json
    )


class _Solver:
    """Solves the puzzles of one run, which share their tables."""

    def __init__(self, args: argparse.Namespace) -> None:
        self._args = args
        self._metric = Metric(args.metric)
        self._tables = TableCache(print_message)
        self._is_interrupted = False

    def sources(self, argument: str) -> Iterator[PuzzleSource[Puzzle]]:
        """Ctrl+C in a search ends the run only here, once the best so far has been printed."""
        for source in sources_with_goal(argument, self._args.goal):
            yield source
            if self._is_interrupted:
                raise KeyboardInterrupt

    def solve(self, puzzle: Puzzle, name: str) -> Report:
        timeout, best, message = self._args.timeout, None, ""
        try:
            for solution in self._solutions(puzzle, time_limit.after(timeout)):
                best = solution
        except ImpossibleError as error:
            fields = {"status": "none", "error": str(error)}
            text = tr("{name}: none, the puzzle has no solution", name=name)
            return Report(f"{text}. {error}", fields, UNSOLVED)
        except StoppedError:
            message = tr(
                "{name}: Out of time after {seconds} s, so this is the best so far",
                name=name,
                seconds=f"{timeout:g}",
            )
        except KeyboardInterrupt:
            if not (best and self._args.optimal):
                raise
            self._is_interrupted, message = True, tr("{name}: This is the best so far", name=name)
        if best is None:
            text = tr(
                "{name}: timeout, no solution found in {seconds} s",
                name=name,
                seconds=f"{timeout:g}",
            )
            return Report(text, {"status": "timeout"}, UNSOLVED)
        return _report(puzzle, name, best, self._metric)._replace(message=message)

    def _solutions(self, puzzle: Puzzle, stop: Stop) -> Iterator[Solution]:
        if not self._args.optimal:
            return solutions(puzzle, self._metric, stop=stop)
        from kenken_tui.core.sliding.solver.optimal import SearchHooks, improving_solutions

        def searching(length: int, best: int, share: float) -> None:
            note = tr_count(
                "trying {count} move; the best so far has {best}",
                "trying {count} moves; the best so far has {best}",
                length,
                best=best,
            )
            progress_bar.update(share, note)

        building = partial(progress_bar.update, note=tr("building tables for this size, once"))
        return improving_solutions(
            puzzle, self._metric, SearchHooks(self._tables.get_or_build, building, searching, stop)
        )


def _report(puzzle: Puzzle, name: str, solution: Solution, metric: Metric) -> Report:
    notation = speed_notation(find_gap(puzzle.board), solution.moves)
    return Report(
        f"{name}: {_describe(solution, notation, metric)}",
        {
            "status": "solved",
            "moves": [one_based(move) for move in solution.moves],
            "notation": notation,
            "slides": solution.slides,
            "tiles": solution.tiles,
            "at": one_based(solution.at),
            "optimal": solution.optimal,
        },
    )


def _describe(solution: Solution, notation: str, metric: Metric) -> str:
    cell = cell_name(solution.at)
    if not solution.moves:
        return tr("already solved, pattern at {cell}", cell=cell)
    lengths = {
        Metric.SLIDES: tr_count("{count} slide", "{count} slides", solution.slides),
        Metric.TILES: tr_count("{count} tile move", "{count} tile moves", solution.tiles),
    }
    if solution.optimal:
        lengths[metric] = tr("{length} (optimal)", length=lengths[metric])
    heading = tr(
        "solved in {lengths}, pattern at {cell}", lengths=", ".join(lengths.values()), cell=cell
    )
    return "\n".join([heading, " ".join(map(cell_name, solution.moves)), notation])


COMMAND = Command(
    usage=translatable("""%(prog)s PUZZLE... [--metric slides|tiles] [--optimal]
                         [--timeout SECONDS] [--goal gap-first|spiral] [--json]"""),
    epilog=translatable(
        """A move names the farthest tile that slides, as (row,column). The same moves
follow as speed solvers write them: R2 is two tiles going right.

examples:
  sliding-tui solve RGB/GBR/BY.:BR/BY
  sliding-tui solve "8 6 7/2 5 4/3 0 1" --metric tiles
  sliding-tui solve korf.txt --goal gap-first --metric tiles --optimal
  sliding-tui generate --count 10 | sliding-tui solve - --json

Exit status: 0 solved, 1 no solution or none in time, 2 bad input or usage."""
    ),
    add_arguments=_add_arguments,
    run=run,
)
