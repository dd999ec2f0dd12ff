"""Take each puzzle of each argument in turn, and print what comes of it as text or JSON."""

import json
import sys
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from itertools import chain
from typing import Generic, NamedTuple, TypeVar

from kenken_tui.cli.console import BAD_INPUT, DONE, is_terminal, progress_bar, show, tell
from kenken_tui.core.errors import PuzzleError
from kenken_tui.core.grid import Cell
from kenken_tui.core.kenken.formats import ParsedPuzzle
from kenken_tui.core.text import printable
from kenken_tui.storage.files.sources import STANDARD_INPUT, PuzzleSource, ScanHooks, kenken_sources

T = TypeVar("T")

_END_OF_INPUT = "Ctrl+Z and Enter" if sys.platform == "win32" else "Ctrl+D"


class Report(NamedTuple):
    """What came of one puzzle: `text` for people, `fields` for scripts, `message` for stderr."""

    text: str
    fields: Mapping[str, object]
    status: int = DONE
    message: str = ""


class BatchCommand(NamedTuple, Generic[T]):
    """A command that is run on each puzzle in turn."""

    sources: Callable[[str], Iterator[PuzzleSource[T]]]
    """Gives the puzzles that one argument names."""
    work: Callable[[T, str], Report]
    """Is given each puzzle and its name."""
    default_fields: Mapping[str, object]
    """Every JSON field, with the value that it takes for a puzzle that cannot be read."""


class ResultPrinter:
    """Prints results, with a blank line between those that take several lines."""

    def __init__(self) -> None:
        self._last = ""

    def show(self, text: str) -> None:
        needs_gap = self._last and ("\n" in self._last or "\n" in text)
        show(f"\n{text}" if needs_gap else text)
        self._last = text


def run_batch(batch: BatchCommand[T], arguments: Sequence[str], *, as_json: bool = False) -> int:
    """Process every puzzle, and return the worst exit status. A bad one does not stop the rest."""
    status = DONE
    printer = ResultPrinter()
    for done, (source, fraction_done) in enumerate(_all_sources(batch, arguments), 1):
        if done == 1 and fraction_done < 1:
            progress_bar.update(0, "0 done")
        report, seconds = _process(batch, source)
        for message in filter(None, [*source.warnings, report.message]):
            tell(message)
        if as_json:
            record = {"source": source.name, **batch.default_fields, **report.fields}
            printer.show(json.dumps(record | {"seconds": round(seconds, 6)}))
        elif report.text:
            printer.show(report.text)
        if fraction_done < 1:
            progress_bar.update(fraction_done, f"{done} done")
        status = max(status, report.status)
    return status


def kenken_sources_with_progress(argument: str) -> Iterator[PuzzleSource[ParsedPuzzle]]:
    """The puzzles that an argument names, with a progress bar while a picture is read."""
    hooks = ScanHooks(progress=partial(progress_bar.update, note="reading the picture"))
    sources = kenken_sources(argument, hooks)
    first = next(sources)
    if first.scan:
        progress_bar.hide()
    return chain([first], sources)


def one_based(cell: Cell) -> list[int]:
    """A cell as JSON gives it: `[row, column]`, counting from 1."""
    return [cell[0] + 1, cell[1] + 1]


def _all_sources(
    batch: BatchCommand[T], arguments: Sequence[str]
) -> Iterator[tuple[PuzzleSource[T], float]]:
    for index, argument in enumerate(arguments):
        if argument == STANDARD_INPUT and is_terminal(sys.stdin):
            tell(f"Type or paste the puzzle, then press {_END_OF_INPUT}.")
        for source in batch.sources(argument):
            yield source, (index + source.fraction_done) / len(arguments)


def _process(batch: BatchCommand[T], source: PuzzleSource[T]) -> tuple[Report, float]:
    try:
        puzzle = source.load()
    except PuzzleError as error:
        return Report("", {"error": printable(str(error))}, BAD_INPUT, str(error)), 0.0
    started = time.perf_counter()
    report = batch.work(puzzle, source.name)
    return report, time.perf_counter() - started
