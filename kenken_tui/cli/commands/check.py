"""`kenken-tui check`: whether a puzzle has a solution, and if not, which clue is mistyped."""

import argparse
from functools import partial

from kenken_tui.cli.batch import (
    BatchCommand,
    Report,
    Search,
    kenken_sources_with_progress,
    one_based,
    run_batch,
)
from kenken_tui.cli.console import DONE, UNSOLVED
from kenken_tui.cli.kenken_options import add_search_options, rules_from
from kenken_tui.cli.program import Command
from kenken_tui.core.errors import StoppedError
from kenken_tui.core.kenken.formats.clues import write_clue
from kenken_tui.core.kenken.puzzle import Puzzle
from kenken_tui.core.kenken.solver import Status
from kenken_tui.core.kenken.typos import Suspect, count_solutions
from kenken_tui.core.stopping import Stop
from kenken_tui.storage.files.sources import allow_impossible_clues

_DEFAULT_FIELDS = {"status": "error", "suspects": [], "seconds": 0, "error": None}


def run(args: argparse.Namespace) -> int:
    sources = partial(kenken_sources_with_progress, options=rules_from(args))
    batch = BatchCommand(
        lambda argument: map(allow_impossible_clues, sources(argument)),
        Search(partial(_check, timeout=args.timeout), args.timeout).work,
        _DEFAULT_FIELDS,
    )
    return run_batch(batch, args.puzzles, as_json=args.json)


def _check(puzzle: Puzzle, name: str, stop: Stop, timeout: float | None) -> Report:
    diagnosis = count_solutions(puzzle, stop)
    heading, fields = f"{name}: {diagnosis}", {"status": diagnosis.status}
    if diagnosis.status is not Status.NONE:
        return Report(heading, fields, DONE)
    try:
        suspects = diagnosis.with_suspects(puzzle, stop).suspects
    except StoppedError:
        return Report(heading, fields, UNSOLVED, f"{name}: No suspect found in {timeout:g} s")
    if suspects[0].repair:
        heading += ". A clue may be mistyped, likeliest first:"
    else:
        heading += ", and no change of one character mends it. Look at:"
    text = "\n  ".join([heading, *map(str, suspects)])
    return Report(text, {**fields, "suspects": list(map(_fields, suspects))}, UNSOLVED)


def _fields(suspect: Suspect) -> dict[str, object]:
    clue = write_clue(suspect.repair) if suspect.repair else None
    return {"cell": one_based(suspect.cage.cells[0]), "clue": clue}


COMMAND = Command(
    usage="%(prog)s PUZZLE... [--json] [--timeout SECONDS]",
    epilog="""example:
  kenken check monday.txt

Exit status: 0 it has a solution, 1 none or out of time, 2 bad input or usage.""",
    add_arguments=add_search_options,
    run=run,
)
