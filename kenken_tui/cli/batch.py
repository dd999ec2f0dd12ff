"""Take each puzzle of each argument in turn, and print what comes of it as text or JSON."""

import json
import sys
import time
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import partial
from itertools import chain
from typing import Generic, NamedTuple, TypeVar

from kenken_tui import time_limit
from kenken_tui.cli.console import (
    BAD_INPUT,
    DONE,
    UNSOLVED,
    is_terminal,
    print_message,
    print_result,
    progress_bar,
)
from kenken_tui.core import shell
from kenken_tui.core.errors import PuzzleError, StoppedError
from kenken_tui.core.grid import Cell
from kenken_tui.core.kenken.formats import ParsedPuzzle, RuleOptions
from kenken_tui.core.kenken.variant import Variant
from kenken_tui.core.language import tr, translatable
from kenken_tui.core.stopping import Stop
from kenken_tui.core.text import printable
from kenken_tui.storage.files import killer_check
from kenken_tui.storage.files.sources import STANDARD_INPUT, PuzzleSource, ScanHooks, kenken_sources

T = TypeVar("T")

_HOW_TO_TYPE = (
    translatable("Type or paste the puzzle, then press Ctrl+Z and Enter.")
    if shell.IS_WINDOWS
    else translatable("Type or paste the puzzle, then press Ctrl+D.")
)


class Report(NamedTuple):
    """What came of one puzzle: `text` for people, `fields` for scripts, `message` for stderr."""

    text: str
    fields: Mapping[str, object]
    status: int = DONE
    message: str = ""
    notice: str = ""
    """How the puzzle was read, for stderr too."""


class BatchCommand(NamedTuple, Generic[T]):
    """A command that is run on each puzzle in turn."""

    sources: Callable[[str], Iterator[PuzzleSource[T]]]
    """Gives the puzzles that one argument names."""
    work: Callable[[T, str], Report]
    """Is given each puzzle and its name."""
    default_fields: Mapping[str, object]
    """Every JSON field, with the value that it takes for a puzzle that cannot be read."""
    uses_digits: bool = True
    """Whether the digits in a picture's cells matter, so that doubts about them are told."""


class ResultPrinter:
    """Prints results, with a blank line between those that take several lines."""

    def __init__(self) -> None:
        self._last = ""

    def show(self, text: str) -> None:
        needs_gap = self._last and ("\n" in self._last or "\n" in text)
        print_result(f"\n{text}" if needs_gap else text)
        self._last = text


def run_batch(batch: BatchCommand[T], arguments: Sequence[str], *, as_json: bool = False) -> int:
    """Process every puzzle, and return the worst exit status. A bad one does not stop the rest."""
    status = DONE
    printer = ResultPrinter()
    for done, (source, fraction_done) in enumerate(_all_sources(batch, arguments), 1):
        if done == 1 and fraction_done < 1:
            progress_bar.update(0, tr("{count} done", count=0))
        report, seconds = _process(batch, source)
        notice = report.notice and f"{source.name}: {report.notice}"
        digit_warnings = source.digit_warnings if batch.uses_digits else []
        for message in filter(None, [*source.warnings, *digit_warnings, notice, report.message]):
            print_message(message)
        if as_json:
            record = {"source": source.name, **batch.default_fields, **report.fields}
            printer.show(json.dumps(record | {"seconds": round(seconds, 6)}))
        elif report.text:
            printer.show(report.text)
        if fraction_done < 1:
            progress_bar.update(fraction_done, tr("{count} done", count=done))
        status = max(status, report.status)
    return status


class Search(NamedTuple):
    """The work of a command that searches each KenKen, within `--timeout`."""

    run: Callable[[ParsedPuzzle, str, Stop], Report]
    """Is given each puzzle and its name. It may raise `StoppedError`."""
    timeout: float | None
    timed_out: Callable[[str, float], Report] = lambda name, seconds: Report(
        tr("{name}: timeout, after {seconds} s", name=name, seconds=f"{seconds:g}"),
        {"status": "timeout"},
        UNSOLVED,
    )

    def work(self, parsed: ParsedPuzzle, name: str) -> Report:
        """Detecting a killer sudoku, the search and the advice on killers share one timeout."""
        stop = time_limit.after(self.timeout)
        try:
            parsed = killer_check.decide(parsed, stop)
            report = self.run(parsed, name, stop)
        except StoppedError:
            report = self.timed_out(name, self.timeout or 0)
        except PuzzleError as error:
            return _unreadable(PuzzleError(error.cause, source=name))
        if report.fields.get("status") != "unique":
            parsed = killer_check.advise(parsed, stop)
        return report._replace(notice=parsed.notice)


def kenken_sources_with_progress(
    argument: str, options: RuleOptions, *, check_killer: bool = False
) -> Iterator[PuzzleSource[ParsedPuzzle]]:
    """The puzzles that an argument names, with a progress bar while a picture is read.

    Set `check_killer` unless `Search.work` will detect killer sudokus.
    """
    hooks = ScanHooks(progress=partial(progress_bar.update, note=tr("reading the picture")))
    sources = kenken_sources(argument, options, hooks, check_killer=check_killer)
    first = next(sources)
    if first.scan:
        progress_bar.hide()
    return chain([first], sources)


def one_based(cell: Cell) -> list[int]:
    """A cell as JSON gives it: `[row, column]`, counting from 1."""
    return [cell[0] + 1, cell[1] + 1]


def triples(variant: Variant, digits: Iterable[tuple[Cell, int]]) -> list[list[int]]:
    """Digits in cells as JSON gives them: `[row, column, value]`."""
    return [[*one_based(cell), variant.value(digit)] for cell, digit in digits]


def _unreadable(error: PuzzleError) -> Report:
    return Report("", {"error": printable(str(error))}, BAD_INPUT, str(error))


def _all_sources(
    batch: BatchCommand[T], arguments: Sequence[str]
) -> Iterator[tuple[PuzzleSource[T], float]]:
    for index, argument in enumerate(arguments):
        if argument == STANDARD_INPUT and is_terminal(sys.stdin):
            print_message(tr(_HOW_TO_TYPE))
        for source in batch.sources(argument):
            yield source, (index + source.fraction_done) / len(arguments)


def _process(batch: BatchCommand[T], source: PuzzleSource[T]) -> tuple[Report, float]:
    try:
        puzzle = source.load()
    except PuzzleError as error:
        return _unreadable(error), 0.0
    started = time.perf_counter()
    report = batch.work(puzzle, source.name)
    return report, time.perf_counter() - started
