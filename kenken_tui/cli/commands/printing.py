"""`kenken-tui print`."""

import argparse
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from itertools import count

from kenken_tui import time_limit
from kenken_tui.cli.batch import Batch, Report, kenken_puzzles, run_batch
from kenken_tui.cli.common_options import recipe_and_seeds
from kenken_tui.cli.console import DONE, UNSOLVED, show, tell
from kenken_tui.cli.long_run import generate_all
from kenken_tui.cli.options import recipe_from
from kenken_tui.cli.progress import Progress
from kenken_tui.core.daily import kenken_daily
from kenken_tui.core.errors import GameError, StoppedError
from kenken_tui.core.kenken.formats import ParsedPuzzle
from kenken_tui.core.kenken.solver import solve
from kenken_tui.core.kenken.tutor import grade
from kenken_tui.core.text import counted, printable
from kenken_tui.paper.booklet import LARGEST_LEGIBLE, Booklet, Paper, Printout, pdf_path
from kenken_tui.paper.pdf import pdf_of
from kenken_tui.paper.typeface import checked_title
from kenken_tui.storage.files.sources import Source
from kenken_tui.storage.files.target import TakenError, Target

_SECONDS_TO_GRADE = 3


def run(args: argparse.Namespace) -> int:
    try:
        return _print(args, Target(pdf_path(args.out), args.force))
    except TakenError as error:
        raise GameError(f"{error}: choose another name, or add --force to replace it") from None


def _print(args: argparse.Namespace, target: Target) -> int:
    target.check()
    title = checked_title(args.title)
    booklet = Booklet(Paper(args.paper), args.per_page, title, not args.no_name_line)
    printouts: list[Printout] = []
    if args.puzzles:
        numbered = partial(_numbered, count(1))
        batch = Batch(numbered, partial(_take, printouts, args.timeout), {})
        status = run_batch(batch, args.puzzles)
    else:
        printouts, status = _new(args), DONE
    if not printouts:
        tell(f"There is nothing to print, so {target.path} was not written")
        return status
    size = max(each.puzzle.size for each in printouts)
    if size > LARGEST_LEGIBLE.get(args.per_page, size):
        tell(f"At {args.per_page} a page, the clues of {size}x{size} grids are very small")
    if args.no_answers:
        printouts = [each._replace(solution=None) for each in printouts]
    with Progress() as progress:
        target.save(pdf_of(printouts, booklet, partial(progress.draw, note="drawing the pages")))
    show(printable(f"{target.path}: {counted(len(printouts), 'puzzle')}"))
    return status


def _new(args: argparse.Namespace) -> list[Printout]:
    recipe, seeds = recipe_and_seeds(args, recipe_from, kenken_daily)
    puzzles = generate_all(recipe, seeds)
    return [Printout(puzzle, recipe.level, solution=solve(puzzle).grid) for puzzle in puzzles]


def _numbered(numbers: Iterator[int], argument: str) -> Iterator[Source[Printout]]:
    """A puzzle that is left out uses up its number, so that the others match their source."""

    def printout(source: Source[ParsedPuzzle], number: int) -> Printout:
        return Printout(source.load().puzzle, number=number)

    for source in kenken_puzzles(argument):
        load = partial(printout, source, next(numbers))
        yield Source(source.name, source.path, load, *source[3:])


def _take(printouts: list[Printout], timeout: float | None, blank: Printout, name: str) -> Report:
    """Add the puzzle to `printouts`, unless nobody could solve it."""
    try:
        answer = solve(blank.puzzle, stop=time_limit.after(timeout))
    except StoppedError:
        return Report("", {}, UNSOLVED, f"{name}: Out of time after {timeout:g} s, so left out")
    if not answer.grid:
        return Report("", {}, UNSOLVED, f"{name}: No solution, so left out")
    if answer.other:
        printouts.append(blank._replace(solution=answer.grid, is_unique=False))
        return Report("", {}, DONE, f"{name}: This puzzle has more than one solution")
    level = ""
    with suppress(StoppedError):
        level = grade(blank.puzzle, stop=time_limit.after(_SECONDS_TO_GRADE))
    printouts.append(blank._replace(level=level, solution=answer.grid))
    return Report("", {})
