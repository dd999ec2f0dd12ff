"""From what a player names (a path, a puzzle's text, standard input) to the puzzles in it."""

import os
from collections.abc import Callable, Iterator
from functools import partial
from itertools import chain, islice
from pathlib import Path
from typing import TYPE_CHECKING, Generic, NamedTuple, NoReturn, TypeVar
from urllib.parse import unquote

from kenken_tui.core.errors import PuzzleError
from kenken_tui.core.kenken import formats
from kenken_tui.core.kenken.formats import Reading
from kenken_tui.core.lines import Line, shortened, tidy
from kenken_tui.core.text import printable
from kenken_tui.storage.collection import Notation, Piece, pieces_of
from kenken_tui.storage.text_files import check_length, read_file, read_standard_input

if TYPE_CHECKING:
    from kenken_tui.core.sliding.puzzle import Puzzle as SlidingPuzzle

T = TypeVar("T")

STANDARD_INPUT = "-"


class Source(NamedTuple, Generic[T]):
    """One puzzle, not yet read. `load` raises a `PuzzleError` that names where the fault is."""

    name: str
    path: Path | None
    """None unless the file is this one puzzle."""
    load: Callable[[], T]
    reached: float = 1.0
    """How much of its collection is done once this puzzle is, from 0 to 1."""


class _Origin(NamedTuple):
    """Somewhere that text comes from. `label` is what messages call it."""

    name: str
    label: str
    path: Path | None
    fetch: Callable[[], str]


_KENKEN = Notation(
    formats.read,
    formats.is_one_line_puzzle,
    lambda text: "\n" in text or formats.is_one_line_puzzle(Line(1, text, 0)),
    formats.later_starts,
)


def kenken_sources(argument: str | os.PathLike[str]) -> Iterator[Source[Reading]]:
    """The puzzles in a file, in the argument itself, or for `-` in standard input."""
    return _sources(_origin(argument, _KENKEN), _KENKEN)


def sliding_sources(argument: str) -> "Iterator[Source[SlidingPuzzle]]":
    from kenken_tui.storage.sliding_files import NOTATION

    return _sources(_origin(argument, NOTATION), NOTATION)


def pasted_kenken(text: str) -> Iterator[Source[Reading]]:
    """The puzzles in typed or pasted text, or in the file that it names."""
    words = tidy(text).strip()
    if not words or _KENKEN.looks_like_puzzle(words):
        return _sources(_text_origin(text, "pasted text"), _KENKEN)
    origin = _file_origin(_pasted_path(words))
    if os.path.exists(origin.name) and not _is_file_or_folder(origin.name):  # noqa: PTH110
        # A pipe or a terminal could keep the game waiting for ever.
        origin = origin._replace(fetch=partial(_fail, PuzzleError("it is not an ordinary file")))
    return _sources(origin, _KENKEN)


def only_source(sources: Iterator[Source[T]]) -> Source[T]:
    """For commands that take one puzzle and no collection."""
    first = next(sources)
    if next(sources, None):
        raise PuzzleError(
            "it is a collection, and only one puzzle can be taken here",
            source=first.name.rpartition(":")[0],
        )
    return first


def _origin(argument: str | os.PathLike[str], notation: Notation[T]) -> _Origin:
    if argument == STANDARD_INPUT:
        return _Origin(STANDARD_INPUT, "standard input", None, read_standard_input)
    if not isinstance(argument, str) or os.path.lexists(argument):
        return _file_origin(os.fspath(argument))
    if not argument.strip() or notation.looks_like_puzzle(tidy(argument).strip()):
        return _text_origin(argument, printable(argument.strip()))
    return _file_origin(argument)


def _file_origin(name: str) -> _Origin:
    path = Path(name)
    return _Origin(printable(name), printable(name[:1000]), path, partial(read_file, path))


def _text_origin(text: str, name: str) -> _Origin:
    def fetch() -> str:
        check_length(len(text))
        return tidy(text)

    return _Origin(name, shortened(name) or "''", None, fetch)


def _pasted_path(text: str) -> str:
    """A path as a terminal or a file manager hands it over: quoted, escaped or as a link."""
    bare = text.strip("\"'")
    spellings = (text, bare, bare.replace("\\", ""), unquote(bare.removeprefix("file://")))
    # Unlike Path's, these functions take any text without raising.
    paths = [os.path.expanduser(printable(spelling)) for spelling in spellings]  # noqa: PTH111
    return next(filter(os.path.lexists, paths), paths[1])


def _is_file_or_folder(name: str) -> bool:
    return os.path.isfile(name) or os.path.isdir(name)  # noqa: PTH112, PTH113


def _sources(origin: _Origin, notation: Notation[T]) -> Iterator[Source[T]]:
    try:
        text = origin.fetch()
    except PuzzleError as error:
        failure = PuzzleError(error.cause, source=origin.label)
        yield Source(origin.name, origin.path, partial(_fail, failure))
        return
    pieces = pieces_of(text, notation)
    head = list(islice(pieces, 2))
    for piece in chain(head, pieces):
        load = partial(_load, piece, origin, notation)
        if len(head) == 1:
            yield Source(origin.name, origin.path, load)
        else:
            yield Source(f"{origin.name}:{piece.line}", None, load, piece.end / len(text))


def _load(piece: Piece, origin: _Origin, notation: Notation[T]) -> T:
    try:
        return notation.read(piece.text)
    except PuzzleError as error:
        within = error.line or (1 if piece.line > 1 else None)
        line = within and piece.line + within - 1
        raise PuzzleError(error.cause, line=line, source=origin.label) from None


def _fail(error: PuzzleError) -> NoReturn:
    raise error
