"""Cutting a text into the puzzles that it holds."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain, dropwhile, islice, pairwise
from typing import Generic, NamedTuple, TypeVar

from kenken_tui.core.errors import PuzzleError
from kenken_tui.core.kenken.formats import ImpossibleClueError
from kenken_tui.core.text_lines import Line, above_sign_off, is_title, lines_of

T = TypeVar("T")

_LINES_SAMPLED = 20
_LONGEST_WRAPPED = 2000


class Notation(NamedTuple, Generic[T]):
    """What finding puzzles needs to know of the ways in which one game's are written."""

    read: Callable[[str], T]
    is_one_line_puzzle: Callable[[Line], bool]
    looks_like_puzzle: Callable[[str], bool]
    """Whether an argument is meant as a puzzle rather than as a file's name."""
    later_starts: Callable[[str], Iterable[int]] = lambda _: ()
    """Where each puzzle but the first begins, among puzzles that take several lines."""
    is_list: Callable[[Sequence[Line]], bool] = lambda _: False
    """Whether these first lines are a puzzle each, though one alone might be a row of a puzzle."""


class Piece(NamedTuple):
    """One puzzle's text, the line that it begins on, and the offset of its end."""

    text: str
    line: int
    end: int


def pieces_of(text: str, notation: Notation[T]) -> Iterator[Piece]:
    """At least one piece. They are cut as they are asked for, so their number costs no memory."""
    lines = lines_of(text)
    sample = list(islice(lines, _LINES_SAMPLED))
    if not (any(map(notation.is_one_line_puzzle, sample)) or notation.is_list(sample)):
        return _run_or_whole(text, notation)
    if len(sample) < _LINES_SAMPLED:
        sample = list(above_sign_off(sample))
    first = list(
        dropwhile(lambda line: is_title(line) and not notation.is_one_line_puzzle(line), sample)
    )
    if len(sample) < _LINES_SAMPLED and (whole := _unwrapped(first, notation)):
        return iter([Piece(whole, first[0].number, len(text))])
    return (Piece(line.raw, line.number, line.end) for line in chain(first, lines))


def _run_or_whole(text: str, notation: Notation[T]) -> Iterator[Piece]:
    """A stray line can look like the start of a second puzzle, so a single cut has to pay off."""
    pieces = _blocks(text, notation)
    first = list(islice(pieces, 3))
    if len(first) == 2 and (
        _reads(text, notation) or not any(_reads(piece.text, notation) for piece in first)
    ):
        return iter([Piece(text, 1, len(text))])
    return chain(first, pieces)


def _blocks(text: str, notation: Notation[T]) -> Iterator[Piece]:
    number = 1
    for start, end in pairwise(chain([0], notation.later_starts(text), [len(text)])):
        yield Piece(text[start:end], number, end)
        number += text.count("\n", start, end)


def _unwrapped(lines: Sequence[Line], notation: Notation[T]) -> str | None:
    """The lines joined, if they are one puzzle that a mail program or a narrow panel broke up."""
    whole = "".join(line.raw for line in lines)
    if len(lines) == 1 or len(whole) > _LONGEST_WRAPPED or _reads(lines[0].raw, notation):
        return None
    return whole if _reads(whole, notation) else None


def _reads(text: str, notation: Notation[T]) -> bool:
    try:
        notation.read(text)
    except PuzzleError as error:
        return isinstance(error, ImpossibleClueError)
    return True
