"""`kenken-tui why`: why a digit cannot go in a cell, given the digits that a puzzle holds."""

import argparse
from functools import partial

from kenken_tui.cli.batch import (
    BatchCommand,
    Report,
    Search,
    kenken_sources_with_progress,
    run_batch,
)
from kenken_tui.cli.commands.explain import step_fields, walkthrough
from kenken_tui.cli.common_options import add_json
from kenken_tui.cli.console import BAD_INPUT
from kenken_tui.cli.kenken_options import add_rules, rules_from
from kenken_tui.cli.program import Command
from kenken_tui.core.errors import GameError, IllegalMoveError
from kenken_tui.core.grid import Cell
from kenken_tui.core.kenken.formats import ParsedPuzzle
from kenken_tui.core.kenken.moves import read_typed_move
from kenken_tui.core.kenken.tutor import why_not
from kenken_tui.core.kenken.variant import Variant
from kenken_tui.core.language import tr, translatable
from kenken_tui.core.stopping import Stop
from kenken_tui.core.text_lines import quoted

_DEFAULT_FIELDS: dict[str, object] = {"ruled_out": False, "steps": [], "seconds": 0, "error": None}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "puzzle",
        metavar="PUZZLE",
        help=tr("a file, a picture, a puzzle's one-line text, or - for standard input"),
    )
    parser.add_argument(
        "question", metavar="ROW,COLUMN=DIGIT", help=tr("the cell and the digit, such as 2,3=4")
    )
    add_json(parser)
    add_rules(parser)


def run(args: argparse.Namespace) -> int:
    sources = partial(kenken_sources_with_progress, options=rules_from(args))
    search = Search(partial(_answer, args.question), timeout=None)
    batch = BatchCommand(sources, search.work, _DEFAULT_FIELDS)
    return run_batch(batch, [args.puzzle], as_json=args.json)


def _answer(question: str, reading: ParsedPuzzle, name: str, stop: Stop) -> Report:
    puzzle, position = reading.puzzle, reading.position
    try:
        cell, digit = _read_question(question, puzzle.variant)
        answer = why_not(puzzle, position.digits, cell, digit, stop)
    except GameError as error:
        return Report("", {"error": str(error)}, BAD_INPUT, f"{name}: {error}")
    text, steps = f"{name}: {answer.look}", answer.steps
    if steps:
        text += f"\n\n{walkthrough(puzzle, position, steps)}"
    return Report(
        text, {"ruled_out": bool(steps), "steps": [step_fields(puzzle, it) for it in steps]}
    )


def _read_question(text: str, variant: Variant) -> tuple[Cell, int]:
    """A question is written like a move, but not like one that clears a cell."""
    try:
        cell, digit = read_typed_move(text, variant)
    except IllegalMoveError:
        raise
    except GameError:
        digit = 0
    if not digit:
        raise GameError(
            tr(
                "{text} is not a row, a column and one of the puzzle's digits, such as 1,2={digit}",
                text=quoted(text),
                digit=variant.values[-1],
            )
        )
    return cell, digit


COMMAND = Command(
    usage=translatable("%(prog)s PUZZLE ROW,COLUMN=DIGIT [--json]"),
    epilog=translatable("""example:
  kenken why out-monday.txt 2,3=4

It reasons from the digits that PUZZLE holds, in six steps at most. A digit
with no reason that short may be right or wrong."""),
    add_arguments=add_arguments,
    run=run,
)
