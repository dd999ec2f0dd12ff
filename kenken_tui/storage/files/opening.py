"""What the screens need to open a puzzle: which game an input is for, and browsing for files."""

import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from functools import cache, partial
from itertools import chain, islice, takewhile
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

from kenken_tui.core.errors import PuzzleError, UnknownFormatError
from kenken_tui.core.kenken.formats import (
    NO_OPTIONS,
    ImpossibleClueError,
    ParsedPuzzle,
    RuleOptions,
    is_one_line_puzzle,
    is_part_of_longer_puzzle,
)
from kenken_tui.core.language import tr
from kenken_tui.core.record import Kind
from kenken_tui.core.text_lines import Line, tidy, with_location
from kenken_tui.scan import check_extra
from kenken_tui.storage.files import sources
from kenken_tui.storage.files.sources import (
    PuzzleInput,
    PuzzleSource,
    ScanHooks,
    input_from_argument,
    input_from_pasted_text,
    looks_like_puzzle,
    text_sources,
)
from kenken_tui.storage.files.splitting import Notation

if TYPE_CHECKING:
    from kenken_tui.core.sliding.dealer import NamedPattern


T = TypeVar("T")

_PUZZLES_SAMPLED = 3


class PuzzlesToOpen(NamedTuple):
    """What a file, an argument or pasted text holds, and which game it is for.

    Only one of `sources`, `read_picture` and `pattern` is set.
    """

    kind: Kind
    sources: Sequence[PuzzleSource[Any]] = ()
    read_picture: Callable[[ScanHooks], list[PuzzleSource[ParsedPuzzle]]] | None = None
    """For a picture. It takes seconds, so the screen calls it behind a dialog."""
    pattern: "NamedPattern | None" = None
    """For a shared sliding pattern, for which a board is to be dealt."""


def puzzles_in_argument(
    argument: str, preferred_kind: Kind, options: RuleOptions = NO_OPTIONS, *, to_edit: bool = False
) -> PuzzlesToOpen:
    """The puzzles that a command-line argument names. The `preferred_kind` is tried first.

    With `options` or `to_edit`, only that game is tried. With `to_edit`, a puzzle with an
    impossible clue loads too.
    """
    puzzle_input = input_from_argument(argument, looks_like_puzzle)
    is_certain = to_edit or options != NO_OPTIONS
    if not is_certain and (pattern := _shared_pattern(argument, puzzle_input)):
        return PuzzlesToOpen(Kind.SLIDING, pattern=pattern)
    found = _detect_game(
        puzzle_input, [preferred_kind] if is_certain else _preferred_first(preferred_kind), options
    )
    return found._replace(
        sources=checked_sources(
            map(sources.allow_impossible_clues, found.sources) if to_edit else found.sources
        )
    )


def checked_sources(found: Iterable[PuzzleSource[T]]) -> list[PuzzleSource[T]]:
    """The sources to offer the player.

    A lone bad puzzle raises here, to be reported before the screen is taken over.
    """
    picked = sources.to_pick_from(found)
    if len(picked) != 1:
        return picked
    try:
        loaded = picked[0].load()
    except ImpossibleClueError as error:
        advice = tr("To mend it: {command}", command=sources.edit_command(picked[0].path))
        raise PuzzleError(
            f"{error.cause}. {advice}", line=error.line, source=error.source
        ) from None
    return [picked[0]._replace(load=lambda: loaded)]


def puzzles_in_pasted_text(text: str, preferred_kind: Kind) -> PuzzlesToOpen:
    """The puzzles in typed or pasted text, or in the file that it names."""
    puzzle_input = input_from_pasted_text(text, looks_like_puzzle)
    if pattern := _shared_pattern(text, puzzle_input):
        return PuzzlesToOpen(Kind.SLIDING, pattern=pattern)
    return _detect_game(puzzle_input, _preferred_first(preferred_kind))


def needs_more_lines(lines: Sequence[str]) -> bool:
    """Whether typed lines are the start of a puzzle, so that Enter should begin another."""
    first = Line(1, lines[0], 0)
    if len(lines) == 1 and (
        os.path.lexists(first.raw)
        or is_one_line_puzzle(first)
        or _looks_like_pattern(first.raw)
        or not is_part_of_longer_puzzle(first)
    ):
        return False
    text = "\n".join([*lines, ""])
    puzzle_input = input_from_pasted_text(text, lambda _: True)
    return not any(_sources_if_readable(puzzle_input, text, _notation(kind)) for kind in Kind)


def _shared_pattern(text: str, puzzle_input: PuzzleInput) -> "NamedPattern | None":
    """The pattern in a line like `Bud=PCP/CWC/PCP`. Raises `GameError` if it cannot be dealt."""
    line = tidy(text).strip()
    if not _looks_like_pattern(line) or (puzzle_input.path and os.path.lexists(puzzle_input.path)):
        return None
    from kenken_tui.core.sliding.dealer import make_recipe
    from kenken_tui.core.sliding.notation.designs import read_design

    try:
        pattern = read_design(line)
    except PuzzleError:
        if line.rpartition("=")[2].isupper():
            raise
        return None  # more likely a missing file, such as size=big.pdf
    make_recipe(pattern=pattern)
    return pattern


def _looks_like_pattern(line: str) -> bool:
    if "=" not in line or "\n" in line:
        return False
    from kenken_tui.core.sliding.notation.designs import looks_like_design

    return looks_like_design(line)


def _preferred_first(preferred_kind: Kind) -> list[Kind]:
    return sorted(Kind, key=lambda kind: kind is not preferred_kind)


def _detect_game(
    puzzle_input: PuzzleInput, kinds: Sequence[Kind], options: RuleOptions = NO_OPTIONS
) -> PuzzlesToOpen:
    """Read the input as the first of `kinds` that fits.

    If none does, the error comes from the first that knows the format.
    """
    try:
        content = puzzle_input.fetch()
        if isinstance(content, bytes):
            check_extra()
            return PuzzlesToOpen(
                Kind.KENKEN,
                (),
                partial(sources.picture_sources, puzzle_input, content, options=options),
            )
    except PuzzleError as error:
        raise with_location(error, None, puzzle_input.label) from None

    def to_open(kind: Kind, found: Iterator[PuzzleSource[Any]]) -> PuzzlesToOpen:
        if kind is Kind.KENKEN:  # A list loads a puzzle for each preview, and the check is slow.
            found = map(_loaded_once, map(sources.with_killer_check, found))
        return PuzzlesToOpen(kind, sources.to_pick_from(found))

    for kind in kinds:
        if found := _sources_if_readable(puzzle_input, content, _notation(kind, options)):
            return to_open(kind, found)

    def sources_as(kind: Kind) -> Iterator[PuzzleSource[Any]]:
        return text_sources(puzzle_input, content, _notation(kind, options))

    kind = next((kind for kind in kinds if not _is_unknown(next(sources_as(kind)))), kinds[0])
    return to_open(kind, sources_as(kind))


def _is_unknown(source: PuzzleSource[Any]) -> bool:
    try:
        source.load()
    except PuzzleError as error:
        return isinstance(error, UnknownFormatError)
    return False


def _sources_if_readable(
    puzzle_input: PuzzleInput, text: str, notation: Notation[Any]
) -> Iterator[PuzzleSource[Any]] | None:
    """All the text's puzzles, if one of the first few is in this notation. None is parsed twice."""
    rest = text_sources(puzzle_input, text, notation)
    sample = list(map(_loaded_once, islice(rest, _PUZZLES_SAMPLED)))
    for source in sample:
        with suppress(PuzzleError):
            sources.allow_impossible_clues(source).load()
            return chain(sample, rest)
    return None


def _loaded_once(source: PuzzleSource[T]) -> PuzzleSource[T]:
    return source._replace(load=cache(source.load))


def _notation(kind: Kind, options: RuleOptions = NO_OPTIONS) -> Notation[Any]:
    return sources.kenken_notation(options) if kind is Kind.KENKEN else sources.sliding_notation()


def list_folder(folder: Path) -> tuple[list[Path], list[Path]]:
    """The folders and the files in a folder, sorted by name, without the hidden ones."""
    with os.scandir(folder) as listing:
        entries = sorted(listing, key=lambda entry: entry.name.casefold())
    shown = [entry for entry in entries if not entry.name.startswith(".")]
    return (
        list(map(Path, filter(os.path.isdir, shown))),
        list(map(Path, filter(os.path.isfile, shown))),
    )


def complete_path(start: str) -> str:
    """Complete a typed path as far as it is unambiguous, as Tab does in a shell."""
    try:
        typed = Path(f"{start}_").expanduser()  # so that a final separator is not dropped
        folders, files = list_folder(typed.parent)
    except (OSError, RuntimeError):
        return start
    begun = typed.name[:-1]
    names = [*(path.name for path in files), *(path.name + os.sep for path in folders)]
    endings = [name.removeprefix(begun) for name in names if name.startswith(begun)]
    shared = takewhile(lambda letters: len({*letters}) == 1, zip(*endings, strict=False))
    return start + "".join(letters[0] for letters in shared)
