"""`kenken-tui check`: whether a puzzle has a solution, and which clue or digit is wrong."""

import argparse
from collections.abc import Iterator
from functools import partial

from kenken_tui.cli.batch import (
    BatchCommand,
    Report,
    Search,
    kenken_sources_with_progress,
    one_based,
    run_batch,
    triples,
)
from kenken_tui.cli.console import DONE, UNSOLVED
from kenken_tui.cli.kenken_options import add_search_options, rules_from
from kenken_tui.cli.program import Command
from kenken_tui.core.errors import StoppedError
from kenken_tui.core.grid import Cell, cell_name
from kenken_tui.core.kenken.formats import ParsedPuzzle
from kenken_tui.core.kenken.formats.clues import write_clue
from kenken_tui.core.kenken.position import Position
from kenken_tui.core.kenken.puzzle import Puzzle
from kenken_tui.core.kenken.solver import Status
from kenken_tui.core.kenken.typos import Suspect, count_solutions
from kenken_tui.core.language import tr, tr_count, translatable
from kenken_tui.core.stopping import Stop
from kenken_tui.storage.files.sources import allow_impossible_clues

_DEFAULT_FIELDS = {
    "status": "error",
    "suspects": [],
    "digits": [],
    "wrong": [],
    "seconds": 0,
    "error": None,
}


def run(args: argparse.Namespace) -> int:
    sources = partial(kenken_sources_with_progress, options=rules_from(args))
    batch = BatchCommand(
        lambda argument: map(allow_impossible_clues, sources(argument)),
        partial(_work, timeout=args.timeout),
        _DEFAULT_FIELDS,
    )
    return run_batch(batch, args.puzzles, as_json=args.json)


def _work(reading: ParsedPuzzle, name: str, timeout: float | None) -> Report:
    """The digits are given whatever comes of the search."""
    report = Search(partial(_check, timeout=timeout), timeout).work(reading, name)
    digits = triples(reading.puzzle.variant, reading.position.filled.items())
    return report._replace(fields={**report.fields, "digits": digits})


def _check(reading: ParsedPuzzle, name: str, stop: Stop, timeout: float | None) -> Report:
    puzzle, position = reading.puzzle, reading.position
    diagnosis = count_solutions(puzzle, stop)
    heading, fields = f"{name}: {diagnosis}", {"status": diagnosis.status}
    if diagnosis.status is not Status.NONE:
        if not position.filled:
            return Report(heading, fields, DONE)
        from kenken_tui.core.kenken.tutor.mistakes import wrong_cells

        wrong = sorted(wrong_cells(puzzle, position, stop=stop))
        text = "\n  ".join([heading, *_digits_text(puzzle, position, wrong)])
        return Report(text, {**fields, "wrong": list(map(one_based, wrong))}, DONE)
    try:
        suspects = diagnosis.with_suspects(puzzle, stop).suspects
    except StoppedError:
        message = tr("No suspect found in {seconds} s", seconds=f"{timeout:g}")
        return Report(heading, fields, UNSOLVED, f"{name}: {message}")
    if suspects[0].repair:
        heading = tr("no solution. A clue may be mistyped, likeliest first:")
    else:
        heading = tr("no solution, and no change of one character mends it. Look at:")
    text = "\n  ".join([f"{name}: {heading}", *map(str, suspects)])
    return Report(text, {**fields, "suspects": list(map(_fields, suspects))}, UNSOLVED)


def _digits_text(puzzle: Puzzle, position: Position, wrong: list[Cell]) -> Iterator[str]:
    count = len(position.filled)
    if wrong:
        yield tr_count("{count} digit is filled in.", "{count} digits are filled in.", count)
    else:
        yield tr_count(
            "{count} digit is filled in, and it is right.",
            "{count} digits are filled in, and all are right.",
            count,
        )
    for cell in wrong:
        digit = puzzle.variant.value(position.digit_at(cell))
        yield tr("The {digit} in {cell} is wrong.", digit=digit, cell=cell_name(cell))


def _fields(suspect: Suspect) -> dict[str, object]:
    clue = write_clue(suspect.repair) if suspect.repair else None
    return {"cell": one_based(suspect.cage.cells[0]), "clue": clue}


COMMAND = Command(
    usage=translatable("%(prog)s PUZZLE... [--json] [--timeout SECONDS]"),
    epilog=translatable("""example:
  kenken check monday.txt

Exit status: 0 it has a solution, 1 none or out of time, 2 bad input or usage."""),
    add_arguments=add_search_options,
    run=run,
)
