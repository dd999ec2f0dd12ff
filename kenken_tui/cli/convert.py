"""`kenken-tui convert`."""

import argparse
from functools import partial

from kenken_tui.cli.batch import Job, Outcome, run_batch
from kenken_tui.cli.console import BAD_INPUT
from kenken_tui.core.errors import GameError
from kenken_tui.core.kenken import formats
from kenken_tui.storage.sources import kenken_sources


def run(args: argparse.Namespace) -> int:
    return run_batch(Job(kenken_sources, partial(_convert, to=args.to), {}), args.puzzles)


def _convert(reading: formats.Reading, name: str, to: str) -> Outcome:
    try:
        return Outcome(formats.write(reading.puzzle, to), {})
    except GameError as error:
        return Outcome("", {}, BAD_INPUT, f"{name}: {error}")
