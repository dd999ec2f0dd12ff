"""`kenken-tui explain`: a puzzle's level, and the tutor's steps to its solution."""

import argparse
import shutil
import sys
import textwrap
from collections.abc import Iterable, Sequence
from functools import partial

from kenken_tui import time_limit
from kenken_tui.cli.batch import (
    BatchCommand,
    Report,
    kenken_sources_with_progress,
    one_based,
    run_batch,
)
from kenken_tui.cli.common_options import add_search_options
from kenken_tui.cli.console import UNSOLVED, is_terminal
from kenken_tui.cli.program import Command
from kenken_tui.core.errors import GameError, StoppedError
from kenken_tui.core.grid import Cell, filled_with, with_changes
from kenken_tui.core.kenken.formats import ParsedPuzzle, drawing, letter_grid
from kenken_tui.core.kenken.puzzle import Puzzle
from kenken_tui.core.kenken.tutor import Step, explain
from kenken_tui.core.text import counted

_DEFAULT_FIELDS: dict[str, object] = {"level": None, "steps": [], "seconds": 0, "error": None}


def run(args: argparse.Namespace) -> int:
    batch = BatchCommand(
        kenken_sources_with_progress, partial(_explain, timeout=args.timeout), _DEFAULT_FIELDS
    )
    return run_batch(batch, args.puzzles, as_json=args.json)


def _explain(reading: ParsedPuzzle, name: str, timeout: float | None) -> Report:
    try:
        explanation = explain(reading.puzzle, stop=time_limit.after(timeout))
    except StoppedError:
        return _failure(name, f"Out of time after {timeout:g} s")
    except GameError as error:
        return _failure(name, str(error))
    level, steps = explanation.level, explanation.steps
    heading = f"{name}: {level}, {counted(len(steps), 'step')}"
    fields = {"level": level, "steps": [_step_fields(step) for step in steps]}
    return Report(f"{heading}\n\n{_walkthrough(reading.puzzle, steps)}", fields)


def _failure(name: str, reason: str) -> Report:
    return Report("", {"error": reason}, UNSOLVED, f"{name}: {reason}")


def _walkthrough(puzzle: Puzzle, steps: Sequence[Step]) -> str:
    """The steps name cages by letter, so the lettered grid comes first."""
    placed = dict(placing for step in steps for placing in step.place)
    solution = with_changes(filled_with(0, puzzle.size, puzzle.size), placed)
    width = len(str(len(steps)))
    lines = (_wrapped(f"{number:{width}}. ", step.text) for number, step in enumerate(steps, 1))
    return "\n\n".join(
        [letter_grid.write(puzzle), "\n".join(lines), drawing.draw(puzzle, solution)]
    )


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


def _step_fields(step: Step) -> dict[str, object]:
    return {
        "technique": step.technique,
        "text": step.text,
        "place": _triples(step.place),
        "remove": _triples(step.remove),
        "hint": step.hint,
    }


def _triples(digits: Iterable[tuple[Cell, int]]) -> list[list[int]]:
    return [[*one_based(cell), digit] for cell, digit in digits]


COMMAND = Command(
    usage="%(prog)s PUZZLE... [--json] [--timeout SECONDS]",
    epilog="""examples:
  kenken explain monday.txt
  kenken generate --level expert | kenken explain -""",
    add_arguments=add_search_options,
    run=run,
)
