"""`kenken-tui convert`."""

import argparse
from functools import partial

from kenken_tui.cli.batch import Batch, Report, kenken_puzzles, run_batch
from kenken_tui.cli.console import BAD_INPUT
from kenken_tui.core.errors import GameError
from kenken_tui.core.kenken.formats import ParsedPuzzle
from kenken_tui.paper import writers


def run(args: argparse.Namespace) -> int:
    return run_batch(Batch(kenken_puzzles, partial(_convert, to=args.to), {}), args.puzzles)


def _convert(reading: ParsedPuzzle, name: str, to: str) -> Report:
    try:
        return Report(writers.write(reading.puzzle, to), {})
    except GameError as error:
        return Report("", {}, BAD_INPUT, f"{name}: {error}")
