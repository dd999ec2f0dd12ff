"""Puzzles to open on the screen, for whichever game they turn out to be."""

import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from functools import cache, partial
from itertools import chain, islice
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

from kenken_tui.core.errors import PuzzleError
from kenken_tui.core.kenken.formats import (
    ImpossibleClueError,
    ParsedPuzzle,
    is_first_of_several,
    is_one_line_puzzle,
)
from kenken_tui.core.record import Kind
from kenken_tui.core.text_lines import Line, tidy, with_location
from kenken_tui.scan import check_extra
from kenken_tui.storage.files import origins, sources
from kenken_tui.storage.files.collection import Notation
from kenken_tui.storage.files.origins import Origin
from kenken_tui.storage.files.sources import Source, Watch, looks_like_puzzle, text_sources

if TYPE_CHECKING:
    from kenken_tui.core.sliding.dealer import NamedPattern

T = TypeVar("T")

_PUZZLES_SAMPLED = 3


class Found(NamedTuple):
    """A picture has no sources yet: it is read behind a dialog that can stop it."""

    kind: Kind
    sources: Sequence[Source[Any]] = ()
    read_picture: Callable[[Watch], list[Source[ParsedPuzzle]]] | None = None
    pattern: "NamedPattern | None" = None
    """A shared pattern has no sources either: a board is dealt for it."""


def found_in_argument(argument: str, likelier: Kind, *, to_edit: bool = False) -> Found:
    origin = origins.of_argument(argument, looks_like_puzzle)
    if not to_edit and (pattern := _shared_pattern(argument, origin)):
        return Found(Kind.SLIDING, pattern=pattern)
    found = _found(origin, [likelier] if to_edit else _in_order(likelier))
    return found._replace(
        sources=checked(map(sources.mendable, found.sources) if to_edit else found.sources)
    )


def checked(found: Iterable[Source[T]]) -> list[Source[T]]:
    """A lone bad puzzle raises here, to be reported before the screen is taken over."""
    picked = sources.to_pick_from(found)
    if len(picked) != 1:
        return picked
    try:
        loaded = picked[0].load()
    except ImpossibleClueError as error:
        cause = f"{error.cause}. To mend it: {sources.edit_command(picked[0].path)}"
        raise PuzzleError(cause, line=error.line, source=error.source) from None
    return [picked[0]._replace(load=lambda: loaded)]


def found_in_pasted(text: str, likelier: Kind) -> Found:
    """In typed or pasted text, or in the file that it names."""
    origin = origins.of_pasted(text, looks_like_puzzle)
    if pattern := _shared_pattern(text, origin):
        return Found(Kind.SLIDING, pattern=pattern)
    return _found(origin, _in_order(likelier))


def is_unfinished(lines: Sequence[str]) -> bool:
    """Whether typed lines are the start of a puzzle, so that Enter should begin another."""
    first = Line(1, lines[0], 0)
    if len(lines) == 1 and (
        os.path.lexists(first.raw)
        or is_one_line_puzzle(first)
        or _looks_like_pattern(first.raw)
        or not is_first_of_several(first)
    ):
        return False
    text = "\n".join([*lines, ""])
    origin = origins.of_pasted(text, lambda _: True)
    return not any(_if_any_reads(origin, text, kind) for kind in Kind)


def _shared_pattern(text: str, origin: Origin) -> "NamedPattern | None":
    """The pattern in a line like `Bud=PCP/CWC/PCP`. Raises `GameError` if it cannot be dealt."""
    line = tidy(text).strip()
    if not _looks_like_pattern(line) or (origin.path and os.path.lexists(origin.path)):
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


def _in_order(likelier: Kind) -> list[Kind]:
    return sorted(Kind, key=lambda kind: kind is not likelier)


def _found(origin: Origin, kinds: Sequence[Kind]) -> Found:
    try:
        content = origin.fetch()
        if isinstance(content, bytes):
            check_extra()
            return Found(Kind.KENKEN, (), partial(sources.picture_sources, origin, content))
    except PuzzleError as error:
        raise with_location(error, None, origin.label) from None
    for kind in kinds:
        if found := _if_any_reads(origin, content, kind):
            return Found(kind, sources.to_pick_from(found))
    faulty = text_sources(origin, content, _notation(kinds[0]))
    return Found(kinds[0], sources.to_pick_from(faulty))


def _if_any_reads(origin: Origin, text: str, kind: Kind) -> Iterator[Source[Any]] | None:
    """All the text's puzzles, if one of the first few is this game's. None is read twice."""
    rest = text_sources(origin, text, _notation(kind))
    sample = [each._replace(load=cache(each.load)) for each in islice(rest, _PUZZLES_SAMPLED)]
    for source in sample:
        with suppress(PuzzleError):
            sources.mendable(source).load()
            return chain(sample, rest)
    return None


def _notation(kind: Kind) -> Notation[Any]:
    return sources.KENKEN if kind is Kind.KENKEN else sources.sliding_notation()
