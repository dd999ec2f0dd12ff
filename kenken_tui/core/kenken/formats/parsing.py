"""What the readers share: their input and result, and ways to find a puzzle among lines."""

import re
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple, Self

from kenken_tui.core.errors import PuzzleError
from kenken_tui.core.grid import Grid, filled_with, with_changes
from kenken_tui.core.kenken.formats.rule_lines import StatedRules, is_rule, rule_in
from kenken_tui.core.kenken.position import Move, Position
from kenken_tui.core.kenken.puzzle import Puzzle
from kenken_tui.core.text import counted
from kenken_tui.core.text_lines import (
    MAX_CHARACTERS,
    MAX_LINES,
    Line,
    above_sign_off,
    is_title,
    lines_of,
    puzzle_lines,
    quoted,
    tidy,
)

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


class UnknownFormatError(PuzzleError):
    """The text is in none of the formats, so no particular fault in it can be named."""

    @classmethod
    def at(cls, line: Line) -> Self:
        return cls(
            f"{quoted(line.raw)} is not a KenKen in any known format (text, letter or clue grid, "
            "blocks, A1, NekNek, Mathdoku, Keen, ID). Draw it: kenken edit, or e in the game",
            line=line.number,
        )


def prepare_text(text: str, rules: StatedRules) -> PuzzleText:
    """The text as a reader takes it, with its rule lines added to `rules`.

    Raises `PuzzleError` if it is empty or too long.
    """
    text = tidy(text)
    # A spreadsheet saves an empty row as its separators.
    lines: Sequence[Line] = [line for line in puzzle_lines(text) if line.raw.strip(',;" \t')]
    if not lines:
        raise PuzzleError("it is empty: there is no size and no cage")
    rule_lines = list(filter(None, map(rule_in, lines)))
    lines = above_sign_off(lines)
    others = [line for line in lines if not is_rule(line)]
    # In a collection it would go to the next puzzle, so it is not taken for this one's.
    if late := [it for it in rule_lines if not others or it.number > others[-1].number]:
        raise PuzzleError(
            f"the rule '{late[0].name}' belongs above a puzzle's cages", line=late[0].number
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
        raise PuzzleError(
            f"{quoted(others[0].raw)} follows a puzzle that is already complete",
            line=others[0].number,
        )
    return line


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


def read_table(
    name: str, lines: Sequence[Line], rows: int, columns: int, above: Line
) -> list[list[str]]:
    """The words of these lines, which must make a table of this shape."""
    table = [words_of(line) for line in lines]
    for line, words in zip(lines, table, strict=True):
        if len(words) != columns:
            raise PuzzleError(
                f"this row of {name} has {counted(len(words), 'value')}, not {columns}",
                line=line.number,
            )
    if len(lines) != rows:
        raise PuzzleError(
            f"expected {counted(rows, 'row')} of {name}, not {len(lines)}",
            line=(lines[-1] if lines else above).number,
        )
    return table
