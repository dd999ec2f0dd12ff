"""From what a player names (a path, a puzzle's text, standard input) to the puzzles in it."""

import os
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import partial
from itertools import chain, islice
from pathlib import Path
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, TypeVar

from kenken_tui.core.errors import PuzzleError
from kenken_tui.core.kenken import formats
from kenken_tui.core.kenken.formats import ImpossibleClueError, ParsedPuzzle
from kenken_tui.core.stopping import Stop, never
from kenken_tui.core.text import printable
from kenken_tui.core.text_lines import Line, with_location, without_quote_marks
from kenken_tui.storage.files import origins
from kenken_tui.storage.files.collection import Notation, Piece, pieces_of
from kenken_tui.storage.files.origins import Origin

if TYPE_CHECKING:
    from kenken_tui.core.sliding.puzzle import Puzzle as SlidingPuzzle
    from kenken_tui.scan.result import Scan

T = TypeVar("T")

MOST_TO_PICK_FROM = 5000

_ONLY_ONE = "it is a collection, and only one puzzle can be taken here"


class Source(NamedTuple, Generic[T]):
    """One puzzle, not yet read. `load` raises a `PuzzleError` that names where the fault is."""

    name: str
    path: Path | None
    """None unless the file is this one puzzle, as text."""
    load: Callable[[], T]
    reached: float = 1.0
    """How much of its collection is done once this puzzle is, from 0 to 1."""
    scan: "Scan | None" = None
    """What was read, if it is in a picture."""
    passed_over: tuple[str, ...] = ()
    """Warnings of what else its picture holds that was not read. The first puzzle has them all."""

    @property
    def warnings(self) -> list[str]:
        """What whoever uses the puzzle must be told, as it may have been misread."""
        # For a grid that was not read at all, `load` raises the same words.
        doubts = self.scan.warnings if self.scan and not self.scan.is_unread else []
        return [*self.passed_over, *(f"{self.name}: {each}" for each in doubts)]


class Watch(NamedTuple):
    """How the reading of a picture, which takes seconds, is stopped and followed."""

    stop: Stop = never
    progress: Callable[[float], None] = lambda _: None


_UNWATCHED = Watch()

KENKEN = Notation(
    formats.read,
    formats.is_one_line_puzzle,
    lambda text: "\n" in text or formats.is_one_line_puzzle(Line(1, text, 0)),
    formats.later_starts,
)


def sliding_notation() -> "Notation[SlidingPuzzle]":
    from kenken_tui.storage.files.sliding_files import NOTATION

    return NOTATION


def kenken_sources(
    argument: str | os.PathLike[str], watch: Watch = _UNWATCHED
) -> Iterator[Source[ParsedPuzzle]]:
    """The puzzles in a file, in the argument itself, or for `-` in standard input."""
    return _sources(origins.of_argument(argument, looks_like_puzzle), KENKEN, watch)


def sliding_sources(argument: str) -> "Iterator[Source[SlidingPuzzle]]":
    return _sources(origins.of_argument(argument, looks_like_puzzle), sliding_notation())


def looks_like_puzzle(text: str) -> bool:
    """Whether it is meant as either game's puzzle, rather than as a file's name."""
    return KENKEN.looks_like_puzzle(text) or sliding_notation().looks_like_puzzle(text)


def mendable(source: Source[ParsedPuzzle]) -> Source[ParsedPuzzle]:
    """For what can mend a clue that its cage cannot make: such a puzzle then loads."""

    def load() -> ParsedPuzzle:
        try:
            return source.load()
        except ImpossibleClueError as error:
            return ParsedPuzzle(error.puzzle)

    return source._replace(load=load)


def edit_command(path: Path | None) -> str:
    """What to type to mend a puzzle. With no argument, the editor would open blank."""
    import shlex

    return f"kenken edit {shlex.quote(printable(str(path))) if path else 'PUZZLE'}"


def to_pick_from(sources: Iterable[Source[T]]) -> list[Source[T]]:
    """As much of a collection as a player is offered."""
    return list(islice(sources, MOST_TO_PICK_FROM))


def only_source(sources: Iterator[Source[T]]) -> Source[T]:
    """For commands that take one puzzle and no collection."""
    first = next(sources)
    if first.scan:
        return _only_one_read([first, *sources])
    if next(sources, None):
        origins.fail(_ONLY_ONE, first.name.rpartition(":")[0])
    return first


def _only_one_read(picture: list[Source[T]]) -> Source[T]:
    """A photo of one puzzle often shows another, out of focus. That is a warning, not an error."""
    from kenken_tui.scan.result import faults_of

    name = picture[0].name.rpartition(":")[0]
    unread = [each.scan for each in picture if each.scan and each.scan.is_unread]
    source, *others = (each for each in picture if each.scan and not each.scan.is_unread)
    if others:
        origins.fail(f"{_ONLY_ONE}. Also, {faults_of(unread)}" if unread else _ONLY_ONE, name)
    faults = (f"{name}: {scan.fault}" for scan in unread)
    return source._replace(passed_over=(*picture[0].passed_over, *faults))


def text_sources(origin: Origin, text: str, notation: Notation[T]) -> Iterator[Source[T]]:
    text = without_quote_marks(text)
    pieces = pieces_of(text, notation)
    head = list(islice(pieces, 2))
    for piece in chain(head, pieces):
        load = partial(_load, piece, origin, notation)
        if len(head) == 1:
            yield Source(origin.name, origin.path, load)
        else:
            yield Source(f"{origin.name}:{piece.line}", None, load, piece.end / len(text))


def picture_sources(origin: Origin, data: bytes, watch: Watch) -> list[Source[ParsedPuzzle]]:
    """Several puzzles are numbered in reading order. One that was not read keeps its number."""
    from kenken_tui.scan import read_picture

    warnings: list[str] = []
    try:
        scans = read_picture(data, stop=watch.stop, progress=watch.progress, warn=warnings.append)
    except PuzzleError as error:
        raise with_location(error, None, origin.label) from None
    sources = []
    for number, scan in enumerate(scans, 1):
        name = f"{origin.name}:{number}" if len(scans) > 1 else origin.name
        load = partial(_whole, scan, name, origin.path)
        sources.append(Source(name, None, load, number / len(scans), scan))
    passed_over = tuple(f"{origin.name}: {warning}" for warning in warnings)
    sources[0] = sources[0]._replace(passed_over=passed_over)
    return sources


def _sources(
    origin: Origin, notation: Notation[T], watch: Watch = _UNWATCHED
) -> Iterator[Source[Any]]:
    try:
        content = origin.fetch()
        if isinstance(content, str):
            yield from text_sources(origin, content, notation)
        elif notation is KENKEN:
            yield from picture_sources(origin, content, watch)
        else:
            origins.fail("it is a picture, and only a KenKen can be read from one")
    except PuzzleError as error:
        yield Source(origin.name, origin.path, partial(origins.fail, error.cause, origin.label))


def _whole(scan: "Scan", name: str, path: Path | None) -> ParsedPuzzle:
    if scan.is_unread:
        origins.fail(str(scan.fault), name)
    if scan.puzzle is None:
        origins.fail(f"not every clue could be read. Fill in the rest: {edit_command(path)}", name)
    return ParsedPuzzle(scan.puzzle)


def _load(piece: Piece, origin: Origin, notation: Notation[T]) -> T:
    try:
        return notation.read(piece.text)
    except PuzzleError as error:
        line = error.line and error.line + piece.line - 1
        raise with_location(
            _if_other_game(piece.text, notation) or error, line, origin.label
        ) from None


def _if_other_game(text: str, notation: Notation[T]) -> PuzzleError | None:
    with suppress(PuzzleError):
        if notation is KENKEN:
            sliding_notation().read(text)
            return PuzzleError("it is a sliding puzzle, not a KenKen: give it to sliding-tui")
        KENKEN.read(text)
        return PuzzleError("it is a KenKen, not a sliding puzzle: give it to kenken-tui")
    return None
