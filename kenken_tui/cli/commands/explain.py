"""`kenken-tui explain`: a puzzle's level, and the tutor's steps to its solution."""

import argparse
import shutil
import sys
import textwrap
from collections.abc import Sequence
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
from kenken_tui.cli.console import UNSOLVED, is_terminal
from kenken_tui.cli.kenken_options import add_search_options, rules_from
from kenken_tui.cli.program import Command
from kenken_tui.core.errors import GameError
from kenken_tui.core.grid import with_changes
from kenken_tui.core.kenken.formats import ParsedPuzzle, drawing, letter_grid
from kenken_tui.core.kenken.position import Position
from kenken_tui.core.kenken.puzzle import Puzzle
from kenken_tui.core.kenken.tutor import Step, explain
from kenken_tui.core.language import tr, tr_count, translatable
from kenken_tui.core.stopping import Stop

_DEFAULT_FIELDS: dict[str, object] = {"level": None, "steps": [], "seconds": 0, "error": None}


def run(args: argparse.Namespace) -> int:
    sources = partial(kenken_sources_with_progress, options=rules_from(args))
    batch = BatchCommand(sources, Search(_explain, args.timeout, _timed_out).work, _DEFAULT_FIELDS)
    return run_batch(batch, args.puzzles, as_json=args.json)


def _explain(reading: ParsedPuzzle, name: str, stop: Stop) -> Report:
    puzzle, start = reading.puzzle, reading.position
    try:
        explanation = explain(puzzle, start, stop=stop)
    except GameError as error:
        return _failure(name, str(error))
    level, steps = explanation.level, explanation.steps
    heading = tr_count(
        "{name}: {level}, {count} step",
        "{name}: {level}, {count} steps",
        len(steps),
        name=name,
        level=level.label,
    )
    fields = {"level": level, "steps": [step_fields(puzzle, step) for step in steps]}
    placed = dict(placing for step in steps for placing in step.place)
    solution = drawing.draw(puzzle, with_changes(start.digits, placed))
    return Report(f"{heading}\n\n{walkthrough(puzzle, start, steps)}\n\n{solution}", fields)


def _timed_out(name: str, seconds: float) -> Report:
    return _failure(name, tr("Out of time after {seconds} s", seconds=f"{seconds:g}"))


def _failure(name: str, reason: str) -> Report:
    return Report("", {"error": reason}, UNSOLVED, f"{name}: {reason}")


def walkthrough(puzzle: Puzzle, start: Position, steps: Sequence[Step]) -> str:
    """The steps name cages by letter, so the lettered grid comes first."""
    width = len(str(len(steps)))
    lines = (_wrapped(f"{number:{width}}. ", step.text) for number, step in enumerate(steps, 1))
    rules = "\n".join(puzzle.unusual_rules)
    parts = [letter_grid.write(puzzle, start.digits), rules, "\n".join(lines)]
    return "\n\n".join(filter(None, parts))


def _wrapped(label: str, text: str) -> str:
    """A file or a pipe gets each step on one line."""
    if not is_terminal(sys.stdout):
        return label + text
    return textwrap.fill(
        text,
        width=max(shutil.get_terminal_size().columns - 1, 20),
        initial_indent=label,
        subsequent_indent=" " * len(label),
        break_on_hyphens=False,
    )


def step_fields(puzzle: Puzzle, step: Step) -> dict[str, object]:
    return {
        "technique": step.technique,
        "text": step.text,
        "place": triples(puzzle.variant, step.place),
        "remove": triples(puzzle.variant, step.remove),
        "cross": [
            {"cell": list(one_based(cell)), "digits": list(puzzle.variant.values_of(digits))}
            for cell, digits in step.crossed
        ],
        "hint": step.hint,
    }


COMMAND = Command(
    usage=translatable("%(prog)s PUZZLE... [--json] [--timeout SECONDS]"),
    epilog=translatable("""examples:
  kenken explain monday.txt
  kenken generate --level expert | kenken explain -"""),
    add_arguments=add_search_options,
    run=run,
)
