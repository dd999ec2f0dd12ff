"""`kenken-tui convert`: write puzzles in another format."""

import argparse
from functools import partial

from kenken_tui.cli.batch import BatchCommand, Report, kenken_sources_with_progress, run_batch
from kenken_tui.cli.common_options import add_format, add_puzzles
from kenken_tui.cli.console import BAD_INPUT
from kenken_tui.cli.kenken_options import add_rules, rules_from
from kenken_tui.cli.program import Command
from kenken_tui.core.errors import GameError
from kenken_tui.core.kenken.formats import ParsedPuzzle, letter_grid
from kenken_tui.core.language import translatable
from kenken_tui.paper import writers


def _add_arguments(parser: argparse.ArgumentParser) -> None:
    add_puzzles(parser)
    add_format(parser, required=True)
    add_rules(parser)


def run(args: argparse.Namespace) -> int:
    sources = partial(kenken_sources_with_progress, options=rules_from(args), check_killer=True)
    batch = BatchCommand(sources, partial(_convert, to=args.to), {}, uses_digits=args.to == "grid")
    return run_batch(batch, args.puzzles)


def _convert(reading: ParsedPuzzle, name: str, to: str) -> Report:
    if to == "grid":  # No other format holds digits.
        text = letter_grid.write(reading.puzzle, reading.position.digits)
        return Report(text, {}, notice=reading.notice)
    try:
        return Report(writers.write(reading.puzzle, to), {}, notice=reading.notice)
    except GameError as error:
        return Report("", {}, BAD_INPUT, f"{name}: {error}", reading.notice)


COMMAND = Command(
    usage=translatable("%(prog)s PUZZLE... --to FORMAT"),
    epilog=translatable("""formats:
  text   the size, then one cage a line: 16* (1,1) (1,2) (2,2)
  grid   a legend, then the cage letter of each cell, after any digit in it
  keen   a game ID for Simon Tatham's Keen
  id     one short line to share, for any puzzle
  link   a link that opens the puzzle in Keen's web page
  svg    a drawing, for a slide or a web page

example:
  kenken convert monday.txt --to id"""),
    add_arguments=_add_arguments,
    run=run,
)
