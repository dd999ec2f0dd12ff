"""`kenken-tui check`."""

import argparse
from functools import partial

from kenken_tui import time_limit
from kenken_tui.cli.batch import Batch, Report, counted_from_one, kenken_puzzles, run_batch
from kenken_tui.cli.console import DONE, UNSOLVED
from kenken_tui.core.errors import StoppedError
from kenken_tui.core.kenken.formats import ParsedPuzzle
from kenken_tui.core.kenken.formats.clues import write_clue
from kenken_tui.core.kenken.solver import Status
from kenken_tui.core.kenken.typos import Suspect, count_solutions
from kenken_tui.storage.files.sources import mendable

_BLANK = {"status": "error", "suspects": [], "seconds": 0, "error": None}


def run(args: argparse.Namespace) -> int:
    batch = Batch(
        lambda argument: map(mendable, kenken_puzzles(argument)),
        partial(_check, timeout=args.timeout),
        _BLANK,
    )
    return run_batch(batch, args.puzzles, as_json=args.json)


def _check(reading: ParsedPuzzle, name: str, timeout: float | None) -> Report:
    stop = time_limit.after(timeout)
    try:
        diagnosis = count_solutions(reading.puzzle, stop)
    except StoppedError:
        return Report(f"{name}: timeout, after {timeout:g} s", {"status": "timeout"}, UNSOLVED)
    heading, fields = f"{name}: {diagnosis}", {"status": diagnosis.status}
    if diagnosis.status is not Status.NONE:
        return Report(heading, fields, DONE)
    try:
        suspects = diagnosis.with_suspects(reading.puzzle, stop).suspects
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
    return {"cell": counted_from_one(suspect.cage.cells[0]), "clue": clue}
