"""From what a player names (a path, a puzzle's text, standard input) to the puzzles in it."""

import os
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import chain, dropwhile, islice, pairwise
from pathlib import Path
from typing import TYPE_CHECKING, Generic, NamedTuple, NoReturn, TypeVar
from urllib.parse import unquote

from kenken_tui.core.errors import PuzzleError
from kenken_tui.core.kenken import formats
from kenken_tui.core.kenken.formats import Reading
from kenken_tui.core.lines import Line, is_title, lines_of, shortened, tidy
from kenken_tui.core.text import printable
from kenken_tui.storage.text_files import check_length, read_file, read_standard_input

if TYPE_CHECKING:
    from kenken_tui.core.sliding.puzzle import Puzzle as SlidingPuzzle

T = TypeVar("T")

STANDARD_INPUT = "-"

_LINES_SAMPLED = 20


class Source(NamedTuple, Generic[T]):
    """One puzzle, not yet read. `load` raises a `PuzzleError` that names where the fault is."""

    name: str
    path: Path | None
    """None unless the file is this one puzzle."""
    load: Callable[[], T]
    reached: float = 1.0
    """How much of its collection is done once this puzzle is, from 0 to 1."""


class _Reader(NamedTuple, Generic[T]):
    """What finding puzzles needs to know of a game's formats."""

    read: Callable[[str], T]
    is_one_line_puzzle: Callable[[Line], bool]
    looks_like_puzzle: Callable[[str], bool]
    later_starts: Callable[[str], Iterable[int]] = lambda _: ()


class _Origin(NamedTuple):
    """Somewhere that text comes from. `label` is what messages call it."""

    name: str
    label: str
    path: Path | None
    fetch: Callable[[], str]


class _Piece(NamedTuple):
    """One puzzle's text, the line that it begins on, and the offset of its end."""

    text: str
    line: int
    end: int


_KENKEN = _Reader(
    formats.read,
    formats.is_one_line_puzzle,
    lambda text: "\n" in text or formats.is_one_line_puzzle(Line(1, text, 0)),
    formats.later_starts,
)


def kenken_sources(argument: str | os.PathLike[str]) -> Iterator[Source[Reading]]:
    """The puzzles in a file, in the argument itself, or for `-` in standard input."""
    return _sources(_origin(argument, _KENKEN), _KENKEN)


def sliding_sources(argument: str) -> "Iterator[Source[SlidingPuzzle]]":
    from kenken_tui.core.sliding import notation
    from kenken_tui.storage import sliding_files

    reader = _Reader(
        sliding_files.read_puzzle, sliding_files.is_one_line_puzzle, notation.looks_like_puzzle
    )
    return _sources(_origin(argument, reader), reader)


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


def _origin(argument: str | os.PathLike[str], reader: _Reader[T]) -> _Origin:
    if argument == STANDARD_INPUT:
        return _Origin(STANDARD_INPUT, "standard input", None, read_standard_input)
    if not isinstance(argument, str) or os.path.lexists(argument):
        return _file_origin(os.fspath(argument))
    if not argument.strip() or reader.looks_like_puzzle(tidy(argument).strip()):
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


def _sources(origin: _Origin, reader: _Reader[T]) -> Iterator[Source[T]]:
    try:
        text = origin.fetch()
    except PuzzleError as error:
        failure = PuzzleError(error.cause, source=origin.label)
        yield Source(origin.name, origin.path, partial(_fail, failure))
        return
    pieces = _pieces(text, reader)
    head = list(islice(pieces, 2))
    for piece in chain(head, pieces):
        load = partial(_load, piece, origin, reader)
        if len(head) == 1:
            yield Source(origin.name, origin.path, load)
        else:
            yield Source(f"{origin.name}:{piece.line}", None, load, piece.end / len(text))


def _pieces(text: str, reader: _Reader[T]) -> Iterator[_Piece]:
    """At least one piece. They are cut as they are asked for, so a collection costs no memory."""
    lines = lines_of(text)
    sample = list(islice(lines, _LINES_SAMPLED))
    if any(map(reader.is_one_line_puzzle, sample)):
        below_title = dropwhile(
            lambda line: is_title(line) and not reader.is_one_line_puzzle(line),
            chain(sample, lines),
        )
        yield from (_Piece(line.raw, line.number, line.end) for line in below_title)
        return
    number = 1
    for start, end in pairwise(chain([0], reader.later_starts(text), [len(text)])):
        yield _Piece(text[start:end], number, end)
        number += text.count("\n", start, end)


def _load(piece: _Piece, origin: _Origin, reader: _Reader[T]) -> T:
    try:
        return reader.read(piece.text)
    except PuzzleError as error:
        within = error.line or (1 if piece.line > 1 else None)
        line = within and piece.line + within - 1
        raise PuzzleError(error.cause, line=line, source=origin.label) from None


def _fail(error: PuzzleError) -> NoReturn:
    raise error
