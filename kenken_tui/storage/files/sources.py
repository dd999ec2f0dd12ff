"""From what a player names (a path, a puzzle's text, standard input) to the puzzles in it.

A `PuzzleInput` is the file or text as a whole. It holds one or more `PuzzleSource`s, each a puzzle
that is parsed only when it is loaded.
"""

import os
import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import partial
from itertools import chain, islice
from pathlib import Path
from typing import TYPE_CHECKING, Any, BinaryIO, Generic, NamedTuple, NoReturn, TypeVar
from urllib.parse import unquote

from kenken_tui.core.errors import PuzzleError, UnknownFormatError
from kenken_tui.core.kenken import formats
from kenken_tui.core.kenken.formats import (
    NO_OPTIONS,
    ImpossibleClueError,
    ParsedPuzzle,
    RuleOptions,
)
from kenken_tui.core.language import tr, translatable
from kenken_tui.core.shell import shell_command
from kenken_tui.core.stopping import Stop, never
from kenken_tui.core.text import printable
from kenken_tui.core.text_lines import Line, shortened, tidy, with_location, without_quote_marks
from kenken_tui.scan import MOST_BYTES, SIGNATURE_BYTES, is_picture
from kenken_tui.storage.files import killer_check
from kenken_tui.storage.files.file_io import (
    check_length,
    decode,
    is_special,
    read_from_file,
    read_from_stdin,
    read_text,
)
from kenken_tui.storage.files.splitting import Notation, TextChunk, split_puzzles
from kenken_tui.storage.paths import DATABASE_NAME, holds_saved_games

if TYPE_CHECKING:
    from kenken_tui.core.sliding.puzzle import Puzzle as SlidingPuzzle
    from kenken_tui.scan.result import Scan


T = TypeVar("T")

STANDARD_INPUT = "-"

_LONGEST_PATH = 4096
_RICH_TEXT = rb"{\rtf"  # which TextEdit and WordPad save unless told otherwise

MOST_TO_PICK_FROM = 5000

_ONLY_ONE = translatable("it is a collection, and only one puzzle can be taken here")
_UNKNOWN_LINK = translatable(
    "it is a link that this game cannot read: only links to Keen and Fifteen hold a puzzle for it"
)
_LINK = r"""(?i)["'<]?(?:https?://|www\.)\S+"""


class PuzzleInput(NamedTuple):
    """A file, a text or standard input, not yet read."""

    name: str
    label: str
    """What error messages call it."""
    path: Path | None
    fetch: Callable[[], str | bytes]
    """Gives tidy text or the bytes of a picture, or raises `PuzzleError`."""


def input_from_argument(
    argument: str | os.PathLike[str], is_puzzle: Callable[[str], bool]
) -> PuzzleInput:
    """The input that an argument means. A file wins over a puzzle spelt like its name."""
    if argument == STANDARD_INPUT:
        return PuzzleInput(
            STANDARD_INPUT,
            tr("standard input"),
            None,
            partial(read_from_stdin, _read_text_or_picture),
        )
    if not isinstance(argument, str) or os.path.lexists(argument):
        return _file_input(os.fspath(argument))
    if _is_text(tidy(argument).strip(), is_puzzle):
        return _text_input(argument, printable(argument.strip()))
    return _missing_file_input(argument)


def input_from_pasted_text(text: str, is_puzzle: Callable[[str], bool]) -> PuzzleInput:
    """The text itself, or the file that it names in quotes, with escapes or as a link."""
    words = tidy(text).strip()
    if _is_text(words, is_puzzle):
        return _text_input(text, tr("pasted text"))
    bare = _without_quotes(words)
    for spelling in (words, bare, bare.replace("\\", ""), _path_in_link(bare)):
        # Unlike Path's, this takes an unknown ~name without raising.
        name = os.path.expanduser(printable(spelling))  # noqa: PTH111
        if is_special(Path(name)):  # A pipe or a terminal could keep the game waiting for ever.
            return _file_input(name)._replace(
                fetch=partial(_fail, tr("it is not an ordinary file"))
            )
        if os.path.lexists(name):
            return _file_input(name)
    return _missing_file_input(bare)


def _without_quotes(words: str) -> str:
    """A file that is dropped on PowerShell comes as `& 'c:/Ann''s.txt'`."""
    if dropped := re.fullmatch("& '(.*)'", words):
        return dropped[1].replace("''", "'")
    return words.strip("\"'")


def _path_in_link(link: str) -> str:
    """From `file:///home/a`, `file:///C:/a` or `file://server/share/a`."""
    path = unquote(re.sub("^file:(//(localhost)?(?=/))?", "", link))
    return re.sub("^/+(?=[A-Za-z]:)", "", path)


def _fail(cause: str, source: str | None = None) -> NoReturn:
    raise PuzzleError(cause, source=source)


def _is_text(words: str, is_puzzle: Callable[[str], bool]) -> bool:
    return not words or len(words) > _LONGEST_PATH or is_puzzle(words)


def _file_input(name: str) -> PuzzleInput:
    path = Path(name)
    shown = printable(name)
    # A pipe's name, such as /dev/fd/63, says nothing of the puzzle.
    return PuzzleInput(shown, shown, None if is_special(path) else path, partial(_read_path, path))


def _read_path(path: Path) -> str | bytes:
    # The name is looked at first, since finding the data folder would slow every script.
    may_be_database = DATABASE_NAME in path.name.lower() or os.path.islink(path)  # noqa: PTH114
    if may_be_database and holds_saved_games(path):
        _fail(tr("it holds your saved games, and is not a puzzle"))
    return read_from_file(path, _read_text_or_picture)


def _read_text_or_picture(stream: BinaryIO) -> str | bytes:
    head = stream.read(SIGNATURE_BYTES)
    if len(head) < SIGNATURE_BYTES:  # A terminal would wait for a second end of input.
        return decode(head)
    if head.startswith(_RICH_TEXT):
        _fail(tr("it is rich text (RTF): save it as plain text, or paste the puzzle"))
    if not is_picture(head):
        return read_text(stream, head)
    data = head + stream.read(MOST_BYTES)
    if len(data) > MOST_BYTES:
        _fail(tr("it is too large: the limit for a picture is {most} MB", most=MOST_BYTES // 10**6))
    return data


def _missing_file_input(name: str) -> PuzzleInput:
    if re.fullmatch(_LINK, name):
        return _text_input(name, printable(name))
    if re.fullmatch(r"(?:.:)?[^:]*\.\w+", name):
        return _file_input(name)
    cause = tr("no such file, and not a puzzle in any known format")
    return _file_input(name)._replace(fetch=partial(_fail, cause))


def _text_input(text: str, name: str) -> PuzzleInput:
    def fetch() -> str:
        check_length(len(text))
        return tidy(text)

    return PuzzleInput(name, shortened(name) or "''", None, fetch)


class PuzzleSource(NamedTuple, Generic[T]):
    """One puzzle, not yet read. `load` raises a `PuzzleError` that names where the fault is."""

    name: str
    path: Path | None
    """The puzzle's file, but only if that is a text file with no other puzzle in it."""
    load: Callable[[], T]
    fraction_done: float = 1.0
    """How far through its collection this puzzle ends, from 0 to 1."""
    scan: "Scan | None" = None
    """What was recognised, if the puzzle is in a picture."""
    picture_warnings: tuple[str, ...] = ()
    """About pages and grids of the picture that were not read. Only its first puzzle has them."""

    @property
    def warnings(self) -> list[str]:
        """What whoever uses the puzzle must be told, as it may have been misread."""
        # For a grid that was not read at all, `load` raises the same words.
        doubts = self.scan.warnings if self.scan and not self.scan.is_unread else []
        return [*self.picture_warnings, *(f"{self.name}: {each}" for each in doubts)]

    @property
    def digit_warnings(self) -> list[str]:
        """What whoever also uses the digits in its cells must be told."""
        return [f"{self.name}: {each}" for each in (self.scan.digit_warnings if self.scan else [])]


class ScanHooks(NamedTuple):
    """Callbacks to stop the reading of a picture, which takes seconds, and to follow it."""

    stop: Stop = never
    progress: Callable[[float], None] = lambda _: None


_NO_HOOKS = ScanHooks()


def kenken_notation(options: RuleOptions = NO_OPTIONS) -> Notation[ParsedPuzzle]:
    return Notation(
        partial(formats.read, options=options),
        formats.is_one_line_puzzle,
        lambda text: "\n" in text or formats.is_one_line_puzzle(Line(1, text, 0)),
        formats.is_list,
        formats.later_starts,
        is_rule=formats.is_rule,
    )


def sliding_notation() -> "Notation[SlidingPuzzle]":
    from kenken_tui.storage.files.sliding_files import NOTATION  # KenKen loads no sliding code.

    return NOTATION


def kenken_sources(
    argument: str | os.PathLike[str],
    options: RuleOptions = NO_OPTIONS,
    hooks: ScanHooks = _NO_HOOKS,
    *,
    check_killer: bool = True,
) -> Iterator[PuzzleSource[ParsedPuzzle]]:
    """The puzzles in a file, in the argument itself, or for `-` in standard input.

    A caller with a time limit of its own turns `check_killer` off, and runs `killer_check` itself.
    """
    puzzle_input = input_from_argument(argument, looks_like_puzzle)
    read_picture = partial(picture_sources, puzzle_input, hooks=hooks, options=options)
    found = _sources(puzzle_input, kenken_notation(options), read_picture)
    return map(with_killer_check, found) if check_killer else found


def sliding_sources(argument: str) -> "Iterator[PuzzleSource[SlidingPuzzle]]":
    return _sources(
        input_from_argument(argument, looks_like_puzzle),
        sliding_notation(),
        lambda _: _fail(tr("it is a picture, and only a KenKen can be read from one")),
    )


def looks_like_puzzle(text: str) -> bool:
    """Whether it is meant as either game's puzzle, rather than as a file's name."""
    return kenken_notation().looks_like_puzzle(text) or sliding_notation().looks_like_puzzle(text)


def with_killer_check(source: PuzzleSource[ParsedPuzzle]) -> PuzzleSource[ParsedPuzzle]:
    """The same source, but a clue grid that proves to be a killer sudoku loads as one."""

    def load() -> ParsedPuzzle:
        reading = source.load()
        try:
            return killer_check.advise(killer_check.decide(reading))
        except PuzzleError as error:
            raise with_location(
                error, None, source.name if source.path else shortened(source.name)
            ) from None

    return source._replace(load=load)


def allow_impossible_clues(source: PuzzleSource[ParsedPuzzle]) -> PuzzleSource[ParsedPuzzle]:
    """The same source, but it loads even if a cage cannot make its clue.

    This is for the editor and the typo finder, which can correct such a clue.
    """

    def load() -> ParsedPuzzle:
        try:
            return source.load()
        except ImpossibleClueError as error:
            return ParsedPuzzle(error.puzzle, may_be_killer=error.may_be_killer)

    return source._replace(load=load)


def edit_command(path: Path | None) -> str:
    """What to type to mend a puzzle. With no argument, the editor would open blank."""
    return shell_command(["kenken", "edit", printable(str(path)) if path else "PUZZLE"])


def to_pick_from(sources: Iterable[PuzzleSource[T]]) -> list[PuzzleSource[T]]:
    """The first `MOST_TO_PICK_FROM` puzzles of a collection, which is all that a list offers."""
    return list(islice(sources, MOST_TO_PICK_FROM))


def only_source(sources: Iterator[PuzzleSource[T]]) -> PuzzleSource[T]:
    """The one puzzle, for a command that takes no collection. Raises `PuzzleError` for more."""
    first = next(sources)
    if first.scan:
        return _only_readable_source([first, *sources])
    if next(sources, None):
        _fail(tr(_ONLY_ONE), first.name.rpartition(":")[0])
    return first


def _only_readable_source(picture: list[PuzzleSource[T]]) -> PuzzleSource[T]:
    """The one puzzle of a picture that could be read.

    A photo of one puzzle often shows another, out of focus. That is a warning, not an error.
    """
    from kenken_tui.scan.result import faults_of

    name = picture[0].name.rpartition(":")[0]
    unread = [each.scan for each in picture if each.scan and each.scan.is_unread]
    source, *others = (each for each in picture if each.scan and not each.scan.is_unread)
    if others:
        also = [tr("Also, {faults}", faults=faults_of(unread))] if unread else []
        _fail(". ".join([tr(_ONLY_ONE), *also]), name)
    faults = (f"{name}: {scan.fault}" for scan in unread)
    return source._replace(picture_warnings=(*picture[0].picture_warnings, *faults))


def text_sources(
    puzzle_input: PuzzleInput, text: str, notation: Notation[T]
) -> Iterator[PuzzleSource[T]]:
    """The puzzles in a text. If there are several, each is named `NAME:LINE`."""
    text = without_quote_marks(text)
    chunks = split_puzzles(text, notation)
    head = list(islice(chunks, 2))
    for chunk in chain(head, chunks):
        load = partial(_read_chunk, chunk, puzzle_input, notation, is_alone=len(head) == 1)
        if len(head) == 1:
            yield PuzzleSource(puzzle_input.name, puzzle_input.path, load)
        else:
            yield PuzzleSource(
                f"{puzzle_input.name}:{chunk.line}", None, load, chunk.end / len(text)
            )


def picture_sources(
    puzzle_input: PuzzleInput, data: bytes, hooks: ScanHooks, options: RuleOptions = NO_OPTIONS
) -> list[PuzzleSource[ParsedPuzzle]]:
    """The puzzles in a picture. If there are several, each is named `NAME:NUMBER`.

    They are numbered in reading order, and one that was not read keeps its number.
    """
    from kenken_tui.scan import read_picture

    warnings: list[str] = []
    try:
        scans = read_picture(
            data, options, stop=hooks.stop, progress=hooks.progress, warn=warnings.append
        )
    except PuzzleError as error:
        raise with_location(error, None, puzzle_input.label) from None
    sources = []
    for number, scan in enumerate(scans, 1):
        name = f"{puzzle_input.name}:{number}" if len(scans) > 1 else puzzle_input.name
        load = partial(_scanned_puzzle, scan, name, puzzle_input.path)
        sources.append(PuzzleSource(name, None, load, number / len(scans), scan))
    picture_warnings = tuple(f"{puzzle_input.name}: {warning}" for warning in warnings)
    sources[0] = sources[0]._replace(picture_warnings=picture_warnings)
    return sources


def _sources(
    puzzle_input: PuzzleInput,
    notation: Notation[T],
    read_picture: Callable[[bytes], Iterable[PuzzleSource[T]]],
) -> Iterator[PuzzleSource[T]]:
    try:
        content = puzzle_input.fetch()
        if isinstance(content, str):
            yield from text_sources(puzzle_input, content, notation)
        else:
            yield from read_picture(content)
    except PuzzleError as error:
        yield PuzzleSource(
            puzzle_input.name, puzzle_input.path, partial(_fail, error.cause, puzzle_input.label)
        )


def _scanned_puzzle(scan: "Scan", name: str, path: Path | None) -> ParsedPuzzle:
    if scan.is_unread:
        _fail(str(scan.fault), name)
    if scan.puzzle is None:
        _fail(
            tr(
                "not every clue could be read. Fill in the rest: {command}",
                command=edit_command(path),
            ),
            name,
        )
    return ParsedPuzzle.with_digits(scan.puzzle, scan.digit_grid)


def _read_chunk(
    chunk: TextChunk, puzzle_input: PuzzleInput, notation: Notation[T], *, is_alone: bool
) -> T:
    try:
        return notation.read(chunk.text)
    except PuzzleError as error:
        line = error.line and error.line + chunk.line - 1
        better = _wrong_game_error(chunk.text, notation)
        if isinstance(error, UnknownFormatError):
            better = better or _not_a_puzzle_error(chunk.text)
            line = None if is_alone else line  # No one line is at fault.
        raise with_location(better or error, line, puzzle_input.label) from None


def _not_a_puzzle_error(text: str) -> UnknownFormatError | None:
    """An error that says what a text in no known format is, if that can be told."""
    from kenken_tui.core.sliding.notation import is_moves

    if re.fullmatch(_LINK, text.strip()):
        return UnknownFormatError(tr(_UNKNOWN_LINK))
    if is_moves(text):
        return UnknownFormatError(
            tr("these are a sliding puzzle's moves, with no board: give the board to sliding-tui")
        )
    return None


def _wrong_game_error(text: str, notation: Notation[T]) -> PuzzleError | None:
    """An error that names the right program, if the text begins with the other game's puzzle."""
    other: Notation[Any] = kenken_notation()
    cause = tr("it is a KenKen, not a sliding puzzle: give it to kenken-tui")
    if notation is not sliding_notation():
        other = sliding_notation()
        cause = tr("it is a sliding puzzle, not a KenKen: give it to sliding-tui")
    with suppress(PuzzleError):
        other.read(next(split_puzzles(text, other)).text)
        return PuzzleError(cause)
    return None
