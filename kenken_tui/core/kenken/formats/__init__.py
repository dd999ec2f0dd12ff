"""The ways in which people write a KenKen puzzle down, told apart by content."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from kenken_tui.core.errors import GameError, PuzzleError
from kenken_tui.core.kenken.formats import (
    cage_list,
    keen_id,
    keen_save,
    letter_grid,
    mathdoku,
    neknek,
    share_id,
)
from kenken_tui.core.kenken.formats.cage_list import later_starts
from kenken_tui.core.kenken.formats.page import Page, Reading, open_page
from kenken_tui.core.kenken.puzzle import Puzzle
from kenken_tui.core.lines import Line, quoted
from kenken_tui.core.text import listed

__all__ = ["FORMATS", "WRITERS", "Reading", "is_one_line_puzzle", "later_starts", "read", "write"]

_LINES_THAT_VOTE = 40


class Format(NamedTuple):
    """`recognises` says whether one line could be in this format, and must take linear time."""

    name: str
    recognises: Callable[[Line], bool]
    read: Callable[[Page], Reading]
    write: Callable[[Puzzle], str] | None = None
    one_line: bool = False


# Where two formats match equally many lines, the later one wins.
FORMATS = (
    Format("text", cage_list.recognises, cage_list.read, cage_list.write),
    Format("mathdoku", mathdoku.recognises, mathdoku.read),
    Format("neknek", neknek.recognises, neknek.read),
    Format("grid", letter_grid.recognises, letter_grid.read, letter_grid.write),
    Format("keen save", keen_save.recognises, keen_save.read),
    Format("keen", keen_id.recognises, keen_id.read, keen_id.write, one_line=True),
    Format("id", share_id.recognises, share_id.read, share_id.write, one_line=True),
)
WRITERS = {each.name: each.write for each in FORMATS if each.write}


def read(text: str) -> Reading:
    """Read one puzzle in any format, or raise `PuzzleError` with the line and the cause."""
    page = open_page(text)
    return _likeliest(page.lines[:_LINES_THAT_VOTE]).read(page)


def write(puzzle: Puzzle, to: str) -> str:
    """The puzzle in a format named in `WRITERS`, with no line end after its last line."""
    if to not in WRITERS:
        raise GameError(f"{quoted(to)} is not a format to write: use {listed(WRITERS, 'or')}")
    return WRITERS[to](puzzle)


def is_one_line_puzzle(line: Line) -> bool:
    """Whether the line is meant as a whole puzzle. It may still be a faulty one."""
    return any(each.recognises(line) for each in FORMATS if each.one_line)


def _likeliest(lines: Sequence[Line]) -> Format:
    """The lines vote, so that neither a title nor a mistyped line can choose the format."""
    by_votes = {}
    for each in FORMATS:
        votes = sum(map(each.recognises, lines))
        if votes == len(lines) > 1:
            return each
        by_votes[votes] = each
    if not max(by_votes):
        raise PuzzleError(
            f"{quoted(lines[0].raw)} does not begin a KenKen puzzle in any known format",
            line=lines[0].number,
        )
    return by_votes[max(by_votes)]
