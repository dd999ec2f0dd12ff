"""What the readers share: their input and result, and ways to find a puzzle among lines."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from math import isqrt
from typing import NamedTuple, Self, TypeVar

from kenken_tui.core.errors import PuzzleError, UnknownFormatError
from kenken_tui.core.grid import Grid, filled_with, with_changes
from kenken_tui.core.kenken.formats.rule_lines import StatedRules, is_rule, rule_in
from kenken_tui.core.kenken.position import Move, Position
from kenken_tui.core.kenken.puzzle import Puzzle
from kenken_tui.core.language import tr, tr_count
from kenken_tui.core.text_lines import (
    MAX_CHARACTERS,
    MAX_LINES,
    Line,
    above_sign_off,
    is_empty_row,
    is_title,
    lines_of,
    puzzle_lines,
    quoted,
    tidy,
    with_location,
)

T = TypeVar("T")

_BLANK_LINES = re.compile(r"\s*\n")


class PuzzleText(NamedTuple):
    """One puzzle's text, and its lines other than blanks, comments and rules: at least one."""

    text: str
    lines: Sequence[Line]
    rules: StatedRules


class ParsedPuzzle(NamedTuple):
    """A puzzle and any game that came with it. The moves after the first `played` were undone."""

    puzzle: Puzzle
    moves: tuple[Move, ...] = ()
    played: int = 0
    may_be_killer: bool = False
    """Whether it was taken for a KenKen only because nothing said otherwise."""
    notice: str = ""
    """What the player must be told of how it was read."""

    @classmethod
    def with_digits(cls, puzzle: Puzzle, digits: Grid[int]) -> Self:
        """A game whose one move enters these digits, right or wrong."""
        move = Move(tuple(Position.of(digits).filled.items()))
        return cls(puzzle, (move,), played=1) if move else cls(puzzle)

    @property
    def position(self) -> Position:
        """The digits that came with the puzzle, without any marks."""
        digits = dict(change for move in self.moves[: self.played] for change in move.digits)
        return Position.of(with_changes(filled_with(0, self.puzzle.size, self.puzzle.size), digits))


Reader = Callable[[PuzzleText], ParsedPuzzle]


def unknown_format(line: Line) -> UnknownFormatError:
    return UnknownFormatError(
        tr(
            "the game does not know this layout. It reads a KenKen as text, a letter or clue "
            "grid, JSON, blocks, A1, NekNek, Mathdoku, Keen or an ID. "
            "Draw it instead: kenken edit, or e in the game"
        ),
        line=line.number,
    )


def prepare_text(text: str, rules: StatedRules) -> PuzzleText:
    """The text as a reader takes it, with its rule lines added to `rules`.

    Raises `PuzzleError` if it is empty or too long.
    """
    text = tidy(text)
    lines: Sequence[Line] = [line for line in puzzle_lines(text) if not is_empty_row(line)]
    if not lines:
        if "#" in text:
            raise PuzzleError(tr("it is empty but for comments, which begin with #"))
        raise PuzzleError(tr("it is empty: there is no size and no cage"))
    rule_lines = list(filter(None, map(rule_in, lines)))
    lines = above_sign_off(lines)
    others = [line for line in lines if not is_rule(line)]
    # In a collection it would go to the next puzzle, so it is not taken for this one's.
    if late := [it for it in rule_lines if not others or it.number > others[-1].number]:
        raise PuzzleError(
            tr("the rule '{rule}' belongs above a puzzle's cages", rule=late[0].name),
            line=late[0].number,
        )
    return PuzzleText(text, others, rules.with_lines(rule_lines))


def below_title(puzzle_text: PuzzleText, recognises: Callable[[Line], bool]) -> Sequence[Line]:
    """The lines from the first one that belongs to the format."""
    first = next((index for index, line in enumerate(puzzle_text.lines) if recognises(line)), 0)
    return puzzle_text.lines[first:]


def unquoted(text: str) -> str:
    """An ID without what a sentence or a chat message puts round it."""
    return text.strip().lstrip("\"'`<‘“").rstrip("\"'`>’”.,;")


def only_line(puzzle_text: PuzzleText, recognises: Callable[[Line], bool]) -> Line:
    """The line of a one-line format. Raises `PuzzleError` if another follows it."""
    line, *others = below_title(puzzle_text, recognises)
    if others:
        raise already_complete(others[0])
    return line


def read_inside(read: Reader, inside: str, wrapper: PuzzleText) -> ParsedPuzzle:
    """A fault is blamed on the wrapper's first line, as the lines inside are not the file's."""
    try:
        return read(prepare_text(inside, wrapper.rules))
    except PuzzleError as error:
        raise with_location(error, wrapper.lines[0].number) from None


def already_complete(line: Line) -> PuzzleError:
    cause = tr("{text} follows a puzzle that is already complete", text=quoted(line.raw))
    return PuzzleError(cause, line=line.number)


def puzzle_starts(
    text: str, is_head: Callable[[Line], bool], is_body: Callable[[Line], bool]
) -> Iterator[int]:
    """The offset of each puzzle but the first, in a text of several multi-line puzzles.

    A puzzle starts at a line that `is_head`, with a line that `is_body` somewhere on each side of
    it. Titles, rules and comments between two puzzles go with the second. A line may be both
    head and body.
    """
    cut = None
    has_body = False
    end = lines = characters = 0
    for line in lines_of(text):
        lines, characters = lines + 1, characters + len(line.raw)
        if lines > MAX_LINES or characters > MAX_CHARACTERS:
            return  # The reader will refuse this piece, and the rest need not be looked at.
        if is_rule(line):
            continue
        if has_body and is_head(line):
            cut, has_body = end, False
        if is_body(line):
            if cut is not None:
                blank = _BLANK_LINES.match(text, cut)
                yield blank.end() if blank else cut
                cut, lines, characters = None, 0, 0
            has_body = True
        elif is_title(line):
            continue
        end = line.end


def words_of(line: Line) -> list[str]:
    """The line's words. Commas, semicolons and quotes part them too, as spreadsheets add those."""
    return re.findall(r'[^ ,;"]+', line.text)


def read_table(lines: Sequence[Line], columns: int) -> list[list[str]]:
    """The words of these lines, each of which must have this many."""
    table = [words_of(line) for line in lines]
    for line, words in zip(lines, table, strict=True):
        if len(words) != columns:
            cause = tr_count(
                "this row has {count} value, not {columns}",
                "this row has {count} values, not {columns}",
                len(words),
                columns=columns,
            )
            raise PuzzleError(cause, line=line.number)
    return table


def best_fit(written: Sequence[T], cells_of_grid: Callable[[int], Iterable[T]]) -> tuple[int, int]:
    """For a file with no size: how many of its cells are stray or missing, and the size.

    The size is that with the fewest, so one mistyped cell or lost cage does not change it.
    """
    low, named = max(isqrt(len(written)), 1), set(written)
    return min((len(named ^ set(cells_of_grid(size))), size) for size in (low, low + 1))
