"""Take each puzzle of each argument in turn, and print what comes of it as text or JSON."""

import json
import sys
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from itertools import chain
from typing import Generic, NamedTuple, TypeVar

from kenken_tui.cli.console import BAD_INPUT, DONE, is_terminal, show, tell
from kenken_tui.cli.progress import Progress
from kenken_tui.core.errors import PuzzleError
from kenken_tui.core.grid import Cell
from kenken_tui.core.kenken.formats import ParsedPuzzle
from kenken_tui.core.text import printable
from kenken_tui.storage.files.origins import STANDARD_INPUT
from kenken_tui.storage.files.sources import Source, Watch, kenken_sources

T = TypeVar("T")

_END_OF_INPUT = "Ctrl+Z and Enter" if sys.platform == "win32" else "Ctrl+D"


class Report(NamedTuple):
    """What came of one puzzle: `text` for people, `fields` for scripts, `message` for stderr."""

    text: str
    fields: Mapping[str, object]
    status: int = DONE
    message: str = ""


class Batch(NamedTuple, Generic[T]):
    """`blank` has every JSON field, with the value that it takes for a faulty puzzle."""

    sources: Callable[[str], Iterator[Source[T]]]
    work: Callable[[T, str], Report]
    blank: Mapping[str, object]


class Results:
    """Prints results, with a blank line between those that take several lines."""

    def __init__(self) -> None:
        self._last = ""

    def show(self, text: str) -> None:
        apart = self._last and ("\n" in self._last or "\n" in text)
        show(f"\n{text}" if apart else text)
        self._last = text


def run_batch(batch: Batch[T], arguments: Sequence[str], *, as_json: bool = False) -> int:
    """Returns the worst exit status. A faulty puzzle does not stop the rest."""
    status = DONE
    results = Results()
    with Progress() as progress:
        for done, (source, reached) in enumerate(_all_sources(batch, arguments), 1):
            if done == 1 and reached < 1:
                progress.draw(0, "0 done")
            report, seconds = _attempt(batch, source)
            progress.clear()
            for message in filter(None, [*source.warnings, report.message]):
                tell(message)
            if as_json:
                record = {"source": source.name, **batch.blank, **report.fields}
                results.show(json.dumps(record | {"seconds": round(seconds, 6)}))
            elif report.text:
                results.show(report.text)
            if reached < 1:
                progress.draw(reached, f"{done} done")
            status = max(status, report.status)
    return status


def kenken_puzzles(argument: str) -> Iterator[Source[ParsedPuzzle]]:
    """With a bar for as long as a picture is being read."""
    with Progress() as progress:
        watch = Watch(progress=partial(progress.draw, note="reading the picture"))
        sources = kenken_sources(argument, watch)
        return chain([next(sources)], sources)


def counted_from_one(cell: Cell) -> list[int]:
    return [cell[0] + 1, cell[1] + 1]


def _all_sources(batch: Batch[T], arguments: Sequence[str]) -> Iterator[tuple[Source[T], float]]:
    for index, argument in enumerate(arguments):
        if argument == STANDARD_INPUT and is_terminal(sys.stdin):
            tell(f"Type or paste the puzzle, then press {_END_OF_INPUT}.")
        for source in batch.sources(argument):
            yield source, (index + source.reached) / len(arguments)


def _attempt(batch: Batch[T], source: Source[T]) -> tuple[Report, float]:
    try:
        puzzle = source.load()
    except PuzzleError as error:
        return Report("", {"error": printable(str(error))}, BAD_INPUT, str(error)), 0.0
    started = time.perf_counter()
    report = batch.work(puzzle, source.name)
    return report, time.perf_counter() - started
