"""`kenken-tui generate`: make new puzzles."""

import argparse
import json
import os
import time
from functools import partial
from itertools import chain, count
from pathlib import Path

from kenken_tui.cli.batch import ResultPrinter
from kenken_tui.cli.common_options import (
    add_count,
    add_format,
    add_json,
    check_count,
    recipe_and_seeds,
)
from kenken_tui.cli.console import DONE, progress_bar
from kenken_tui.cli.kenken_options import add_new_puzzle, check_new_puzzle, recipe_from
from kenken_tui.cli.program import Command, UsageError
from kenken_tui.core.daily import kenken_daily
from kenken_tui.core.errors import GameError, cause_of
from kenken_tui.core.kenken.formats import keen_id
from kenken_tui.core.kenken.generator import generate
from kenken_tui.core.kenken.operators import Operator
from kenken_tui.core.kenken.puzzle import Puzzle
from kenken_tui.core.kenken.recipe import Recipe
from kenken_tui.core.language import tr, translatable
from kenken_tui.core.text import printable
from kenken_tui.paper import writers
from kenken_tui.storage.files.file_io import write_atomically


def _add_arguments(parser: argparse.ArgumentParser) -> None:
    add_new_puzzle(parser)
    add_count(parser)
    add_format(parser, required=False)
    parser.add_argument(
        "--out", metavar="DIR", help=tr("write a file for each puzzle in this folder")
    )
    add_json(parser)


def _check_arguments(args: argparse.Namespace) -> None:
    check_new_puzzle(args)
    check_count(args)
    if args.to in ("keen", "link"):
        if args.hide_ops:
            raise UsageError(
                tr(
                    "--hide-ops cannot be used with --to {format}: Keen has no hidden operators",
                    format=args.to,
                )
            )
        recipe = recipe_from(args)
        keen_id.check_variant(recipe.variant)
        for sign in recipe.operators:
            keen_id.check_operator(Operator(sign))


def run(args: argparse.Namespace) -> int:
    recipe, seeds = recipe_and_seeds(args, recipe_from, partial(kenken_daily, size=args.size))
    printer = ResultPrinter()
    for seed in seeds:
        started = time.perf_counter()
        puzzle = _generate_with_progress(recipe, seed, seeds)
        fields = {
            "puzzle": writers.write(puzzle, "text") + "\n",
            "level": recipe.level,
            "seed": seed,
            "seconds": round(time.perf_counter() - started, 6),
        }
        text = writers.write(puzzle, args.to)
        if args.to != "text":
            fields[args.to] = text
        if args.out is not None:
            stem = f"{recipe.size}x{recipe.size}-{recipe.level}-{seed}"
            suffix = ".svg" if args.to == "svg" else ".txt"
            fields["file"] = text = printable(str(_save(text, Path(args.out), stem, suffix)))
        printer.show(json.dumps(fields) if args.json else text)
    return DONE


def _generate_with_progress(recipe: Recipe, seed: int, seeds: range) -> Puzzle:
    """Make the puzzle of one of the seeds, showing the progress of the whole run."""
    done = seeds.index(seed)

    def show_progress(fraction: float) -> None:
        progress_bar.update(
            (done + fraction) / len(seeds),
            tr("puzzle {number} of {count}", number=done + 1, count=len(seeds)),
        )

    show_progress(0)
    return generate(recipe, seed, progress=show_progress)


def _save(text: str, folder: Path, stem: str, suffix: str) -> Path:
    """Write the puzzle under a name that no other file has."""
    names = chain([stem + suffix], (f"{stem}-{number}{suffix}" for number in count(2)))
    try:
        folder.mkdir(parents=True, exist_ok=True)
        path = next(folder / name for name in names if not os.path.lexists(folder / name))
        write_atomically(path, text + "\n")
    except FileExistsError:
        raise GameError(
            tr("Cannot write into {folder}: it is a file, not a folder", folder=folder)
        ) from None
    except OSError as error:
        raise GameError(
            tr("Cannot write into {folder}: {cause}", folder=folder, cause=cause_of(error))
        ) from None
    return path


COMMAND = Command(
    usage=translatable("""%(prog)s [options for a new puzzle]
                           [--count K] [--to FORMAT] [--out DIR] [--json]"""),
    epilog=translatable("""examples:
  kenken generate --size 9 --level hard > sunday.txt
  kenken generate --ops "+*" --hide-ops --seed 7 --to grid
  kenken generate --killer --level hard
  kenken generate --digits=-2,-1,0,1,2
  kenken generate --count 100 --to id > collection.txt
  kenken generate --size 4 --level easy --count 30 --out class"""),
    add_arguments=_add_arguments,
    check_arguments=_check_arguments,
    run=run,
)
