"""`kenken-tui print`: make a PDF of worksheets."""

import argparse
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from itertools import count

from kenken_tui import time_limit
from kenken_tui.cli.batch import (
    BatchCommand,
    Report,
    Search,
    kenken_sources_with_progress,
    run_batch,
)
from kenken_tui.cli.common_options import (
    add_count,
    add_timeout,
    check_count,
    recipe_and_seeds,
    whole_number,
)
from kenken_tui.cli.console import DONE, UNSOLVED, print_message, print_result, progress_bar
from kenken_tui.cli.kenken_options import (
    NEW_PUZZLE_OPTIONS,
    add_new_puzzle,
    check_new_puzzle,
    recipe_from,
    rules_from,
)
from kenken_tui.cli.parallel_generation import generate_all
from kenken_tui.cli.program import Command, UsageError, refuse_options_with
from kenken_tui.core.daily import kenken_daily
from kenken_tui.core.errors import GameError, StoppedError
from kenken_tui.core.kenken.formats import ParsedPuzzle, RuleOptions
from kenken_tui.core.kenken.pack import Pack, easiest_first, skipped_notice
from kenken_tui.core.kenken.recipe import MAX_SIZE, sizes_between
from kenken_tui.core.kenken.solver import solve
from kenken_tui.core.kenken.tutor import grade
from kenken_tui.core.language import tr, tr_count, translatable
from kenken_tui.core.stopping import Stop
from kenken_tui.core.text import printable
from kenken_tui.paper.booklet import (
    LARGEST_LEGIBLE,
    LONGEST_TITLE,
    PER_PAGE,
    Booklet,
    Paper,
    Printout,
    missing_qr_notice,
    pdf_path,
)
from kenken_tui.storage.files.file_io import NameTakenError, SaveTarget
from kenken_tui.storage.files.sources import PuzzleSource

_SECONDS_TO_GRADE = 3

_Numbered = tuple[int, ParsedPuzzle]


def _add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "puzzles",
        metavar="PUZZLE",
        nargs="*",
        help=tr(
            "a file, a puzzle's one-line text, or - for standard input; with none, new puzzles"
        ),
    )
    parser.add_argument(
        "--out",
        metavar="FILE.pdf",
        default="kenken.pdf",
        help=tr("the file to write (default: %(default)s)"),
    )
    parser.add_argument("--force", action="store_true", help=tr("replace the file if it exists"))
    add_count(parser)
    add_timeout(parser)
    add_new_puzzle(parser, ranges=True)
    group = parser.add_argument_group(tr("the pages"))
    group.add_argument(
        "--per-page",
        type=whole_number,
        choices=PER_PAGE,
        help=tr("puzzles on a page (default: as many as leave room to write)"),
    )
    group.add_argument(
        "--paper",
        type=str.lower,
        choices=[paper.value for paper in Paper],
        default=Paper.A4.value,
        help=tr("the size of the pages (default: %(default)s)"),
    )
    group.add_argument("--title", metavar="TEXT", default="", help=tr("a heading for every page"))
    group.add_argument(
        "--no-name-line", action="store_true", help=tr("leave out the line for a name")
    )
    group.add_argument("--no-answers", action="store_true", help=tr("leave out the answer key"))
    group.add_argument(
        "--rules", action="store_true", help=tr("begin with the rules and an example")
    )
    group.add_argument(
        "--qr", action="store_true", help=tr("add a QR code that opens each puzzle on the web")
    )


def _check_arguments(args: argparse.Namespace) -> None:
    if args.puzzles:
        refuse_options_with(args, "PUZZLE", *NEW_PUZZLE_OPTIONS)
        if args.count > 1:
            raise UsageError(tr("--count cannot be used with PUZZLE"))
    else:
        first, last = _ends(args)
        check_new_puzzle(first)
        check_new_puzzle(last)
        if first != last and args.daily:
            raise UsageError(tr("--daily takes one size, not a range"))
        if first != last and args.count < 2:
            raise UsageError(tr("a range needs --count 2 or more, such as --count 12"))
    if args.out == "-":
        raise UsageError(tr("--out needs a file: a PDF is not written to standard output"))
    if len(args.title) > LONGEST_TITLE:
        raise UsageError(
            tr("--title is too long: the limit is {limit} characters", limit=LONGEST_TITLE)
        )
    check_count(args)


def _ends(args: argparse.Namespace) -> list[argparse.Namespace]:
    """The options for the first puzzle and for the last, each with one size and one level."""
    sizes, levels = args.size or (None, None), args.level or (None, None)
    if args.killer and args.size and args.size[1] <= MAX_SIZE:
        possible = sizes_between(args.size[0], args.size[1], is_killer=True) or sizes
        sizes = possible[0], possible[-1]
    return [
        argparse.Namespace(**vars(args) | {"size": size, "level": level})
        for size, level in zip(sizes, levels, strict=True)
    ]


def run(args: argparse.Namespace) -> int:
    try:
        return _print(args, SaveTarget(pdf_path(args.out), args.force))
    except NameTakenError:
        raise GameError(
            tr(
                "{path} already exists: choose another name, or add --force to replace it",
                path=pdf_path(args.out),
            )
        ) from None


def _print(args: argparse.Namespace, target: SaveTarget) -> int:
    # These load ReportLab, which --help and a usage error should not wait for.
    from kenken_tui.paper.pdf import pdf_of
    from kenken_tui.paper.typeface import checked_title

    target.check()
    title = checked_title(args.title)
    booklet = Booklet(
        Paper(args.paper), args.per_page, title, not args.no_name_line, args.rules, args.qr
    )
    printouts: list[Printout] = []
    if args.puzzles:
        numbered = partial(_numbered_sources, count(1), rules_from(args))
        batch = BatchCommand(
            numbered, partial(_work, printouts, args.timeout), {}, uses_digits=False
        )
        status = run_batch(batch, args.puzzles)
    else:
        printouts, status = _new_printouts(args), DONE
    if not printouts:
        print_message(tr("There is nothing to print, so {path} was not written", path=target.path))
        return status
    size = max(each.puzzle.size for each in printouts)
    if size > LARGEST_LEGIBLE.get(args.per_page, size):
        print_message(
            tr(
                "At {count} a page, the clues of {size}x{size} grids are very small",
                count=args.per_page,
                size=size,
            )
        )
    if notice := missing_qr_notice(printouts, booklet):
        print_message(notice)
    if args.no_answers:
        printouts = [each._replace(solution=None) for each in printouts]
    target.save(
        pdf_of(printouts, booklet, partial(progress_bar.update, note=tr("drawing the pages")))
    )
    print_result(
        printable(
            tr_count(
                "{path}: {count} puzzle",
                "{path}: {count} puzzles",
                len(printouts),
                path=target.path,
            )
        )
    )
    return status


def _new_printouts(args: argparse.Namespace) -> list[Printout]:
    first, last = _ends(args)
    recipe, seeds = recipe_and_seeds(first, recipe_from, partial(kenken_daily, size=first.size))
    made = easiest_first(
        generate_all(Pack(recipe, recipe if args.daily else recipe_from(last), seeds))
    )
    if notice := skipped_notice(made):
        print_message(notice)
    return [Printout(it.puzzle, it.level, solution=solve(it.puzzle).grid) for it in made]


def _numbered_sources(
    numbers: Iterator[int], options: RuleOptions, argument: str
) -> Iterator[PuzzleSource[_Numbered]]:
    """A puzzle that is left out uses up its number, so that the others match their source."""

    def numbered(source: PuzzleSource[ParsedPuzzle], number: int) -> _Numbered:
        return number, source.load()

    for source in kenken_sources_with_progress(argument, options):
        load = partial(numbered, source, next(numbers))
        yield PuzzleSource(
            source.name,
            source.path,
            load,
            source.fraction_done,
            source.scan,
            source.picture_warnings,
        )


def _work(printouts: list[Printout], timeout: float | None, each: _Numbered, name: str) -> Report:
    number, reading = each
    return Search(partial(_add_printout, printouts, number), timeout, _timed_out).work(
        reading, name
    )


def _timed_out(name: str, seconds: float) -> Report:
    return Report(
        "",
        {},
        UNSOLVED,
        tr("{name}: Out of time after {seconds} s, so left out", name=name, seconds=f"{seconds:g}"),
    )


def _add_printout(
    printouts: list[Printout], number: int, reading: ParsedPuzzle, name: str, stop: Stop
) -> Report:
    """Solve and grade the puzzle and add it to `printouts`, unless no solution is found."""
    puzzle = reading.puzzle
    answer, printout = solve(puzzle, stop=stop), Printout(puzzle, number=number)
    if not answer.grid:
        return Report("", {}, UNSOLVED, tr("{name}: No solution, so left out", name=name))
    if answer.other:
        printouts.append(printout._replace(solution=answer.grid, is_unique=False))
        return Report("", {}, DONE, tr("{name}: This puzzle has more than one solution", name=name))
    level = ""
    with suppress(StoppedError):
        level = grade(puzzle, stop=time_limit.after(_SECONDS_TO_GRADE))
    printouts.append(printout._replace(level=level, solution=answer.grid))
    return Report("", {"status": answer.status})


COMMAND = Command(
    usage=translatable("""%(prog)s [PUZZLE... | options for a new puzzle [--count K]]
                        [--out FILE.pdf] [options for the pages]"""),
    epilog=translatable("""--size and --level also take ranges, for a pack that gets harder.

examples:
  kenken print --size 4 --level easy --count 30 --title "Class 3B" --out class.pdf
  kenken print --size 4-6 --level easy-hard --count 12 --rules --qr --out pack
  kenken print monday.txt tuesday.txt --paper letter --no-answers --out week.pdf

Exit status: 0 done, 1 no solution or out of time, 2 bad input or usage."""),
    add_arguments=_add_arguments,
    check_arguments=_check_arguments,
    run=run,
)
