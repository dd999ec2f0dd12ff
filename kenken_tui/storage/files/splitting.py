"""Splitting a text into the puzzles that it holds."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain, filterfalse, islice, pairwise, takewhile
from typing import Generic, NamedTuple, TypeVar

from kenken_tui.core.errors import PuzzleError, UnknownFormatError
from kenken_tui.core.kenken.formats import ImpossibleClueError
from kenken_tui.core.text_lines import Line, above_sign_off, is_empty_row, is_title, lines_of

T = TypeVar("T")

_LINES_SAMPLED = 20
_LONGEST_WRAPPED = 2000


class Notation(NamedTuple, Generic[T]):
    """How to recognise and read one game's puzzles in a text."""

    read: Callable[[str], T]
    is_one_line_puzzle: Callable[[Line], bool]
    looks_like_puzzle: Callable[[str], bool]
    """Whether an argument is meant as a puzzle rather than as a file's name."""
    is_list: Callable[[Sequence[Line]], bool]
    """Whether a text with these first lines seems to have a puzzle on each line."""
    later_starts: Callable[[str], Iterable[int]] = lambda _: ()
    """Where each puzzle but the first begins, among puzzles that take several lines."""
    is_rule: Callable[[Line], bool] = lambda _: False
    """Whether the line states a rule of the puzzle below it."""


class TextChunk(NamedTuple):
    """One puzzle's text, the line that it begins on, and the offset of its end."""

    text: str
    line: int
    end: int


def split_puzzles(text: str, notation: Notation[T]) -> Iterator[TextChunk]:
    """The text of each puzzle, and at least one. They are split lazily, to save memory.

    A text in an unknown format is left whole, so that it gets one error.
    """
    chunks = _likely_chunks(text, notation)
    first = list(islice(chunks, _LINES_SAMPLED))
    if len(first) > 1 and not _is_collection(first, notation):
        return iter([TextChunk(text, 1, len(text))])
    return chain(first, chunks)


def _is_collection(chunks: Sequence[TextChunk], notation: Notation[T]) -> bool:
    """Whether one of these is a puzzle, or nearly all are puzzles with some fault."""
    faulty = 0
    for chunk in chunks:
        try:
            notation.read(chunk.text)
        except ImpossibleClueError:
            return True
        except PuzzleError as error:
            faulty += not isinstance(error, UnknownFormatError)
        else:
            return True
    return 3 * faulty > 2 * len(chunks)


def _likely_chunks(text: str, notation: Notation[T]) -> Iterator[TextChunk]:
    lines = filterfalse(is_empty_row, lines_of(text))
    sample = list(islice(lines, _LINES_SAMPLED))
    if not notation.is_list(sample):
        return _split_multiline(text, notation)
    if len(sample) < _LINES_SAMPLED:
        sample = list(above_sign_off(sample))

    def is_heading(line: Line) -> bool:
        return is_title(line) and not notation.is_one_line_puzzle(line)

    top = len(list(takewhile(lambda line: is_heading(line) or notation.is_rule(line), sample)))
    rules, first = list(filter(notation.is_rule, sample[:top])), sample[top:]
    if len(sample) < _LINES_SAMPLED and (whole := _unwrapped(first, notation)):
        first = [Line(first[0].number, whole, len(text))]
    return _one_line_chunks(chain(rules, first, lines), notation)


def _one_line_chunks(lines: Iterable[Line], notation: Notation[T]) -> Iterator[TextChunk]:
    """A chunk for each line, with any rule lines above it."""
    held: list[Line] = []
    for line in lines:
        held.append(line)
        if not notation.is_rule(line):
            yield _chunk_of(held)
            held = []
    if held:
        yield _chunk_of(held)


def _chunk_of(lines: Sequence[Line]) -> TextChunk:
    """The lines, with blank ones between so that each keeps its number."""
    later = ("\n" * (line.number - above.number) + line.raw for above, line in pairwise(lines))
    return TextChunk(lines[0].raw + "".join(later), lines[0].number, lines[-1].end)


def _split_multiline(text: str, notation: Notation[T]) -> Iterator[TextChunk]:
    """Split puzzles that take several lines each.

    A stray line can look like the start of a second puzzle. So a text is split in just two only if
    it is not a puzzle as a whole, and one of the parts is.
    """
    chunks = _chunks_at_starts(text, notation)
    first = list(islice(chunks, 3))
    if len(first) == 2 and (
        _is_puzzle(text, notation) or not any(_is_puzzle(chunk.text, notation) for chunk in first)
    ):
        return iter([TextChunk(text, 1, len(text))])
    return chain(first, chunks)


def _chunks_at_starts(text: str, notation: Notation[T]) -> Iterator[TextChunk]:
    number = 1
    for start, end in pairwise(chain([0], notation.later_starts(text), [len(text)])):
        yield TextChunk(text[start:end], number, end)
        number += text.count("\n", start, end)


def _unwrapped(lines: Sequence[Line], notation: Notation[T]) -> str | None:
    """The lines joined, if they are one puzzle that a mail program or a narrow panel broke up."""
    whole = "".join(line.raw for line in lines)
    if len(lines) == 1 or len(whole) > _LONGEST_WRAPPED or _is_puzzle(lines[0].raw, notation):
        return None
    return whole if _is_puzzle(whole, notation) else None


def _is_puzzle(text: str, notation: Notation[T]) -> bool:
    """Whether the text reads as a puzzle, even as one with an impossible clue."""
    try:
        notation.read(text)
    except PuzzleError as error:
        return isinstance(error, ImpossibleClueError)
    return True
