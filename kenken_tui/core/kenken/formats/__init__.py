"""The ways in which people write a KenKen puzzle down, told apart by content."""

from collections.abc import Callable, Iterable, Sequence
from itertools import filterfalse, islice, takewhile
from typing import NamedTuple

from kenken_tui.core.errors import GameError, PuzzleError, UnknownFormatError
from kenken_tui.core.kenken.formats import (
    a1,
    blocks,
    cage_list,
    clue_grid,
    drawing,
    json_text,
    keen_id,
    keen_save,
    letter_grid,
    mathdoku,
    share_id,
    svg,
)
from kenken_tui.core.kenken.formats.checks import ImpossibleClueError
from kenken_tui.core.kenken.formats.clues import is_size
from kenken_tui.core.kenken.formats.parsing import (
    ParsedPuzzle,
    PuzzleText,
    Reader,
    prepare_text,
    unknown_format,
)
from kenken_tui.core.kenken.formats.rule_lines import NO_OPTIONS, RuleOptions, StatedRules, is_rule
from kenken_tui.core.kenken.puzzle import Puzzle
from kenken_tui.core.language import tr
from kenken_tui.core.text import join_words
from kenken_tui.core.text_lines import (
    MAX_CHARACTERS,
    Line,
    is_title,
    lines_of,
    quoted,
)

__all__ = [
    "FORMATS",
    "NO_OPTIONS",
    "WRITERS",
    "ImpossibleClueError",
    "ParsedPuzzle",
    "RuleOptions",
    "UnknownFormatError",
    "drawing",
    "is_list",
    "is_one_line_puzzle",
    "is_part_of_longer_puzzle",
    "is_rule",
    "keen_id",
    "later_starts",
    "letter_grid",
    "read",
    "share_id",
    "write",
]

_LINES_THAT_VOTE = 40


class Format(NamedTuple):
    """One format's reader, writer and tests for recognising it, which must take linear time."""

    name: str
    read: Reader
    recognises: Callable[[Line], bool] = lambda _: False
    """Whether one line could be in this format. Each such line is a vote."""
    write: Callable[[Puzzle], str] | None = None
    one_line: bool = False
    later_starts: Callable[[str, Sequence[Line]], Iterable[int]] = lambda *_: ()
    """Given a text and its first lines: the offset of each puzzle in it but the first."""
    is_certain: Callable[[Sequence[Line]], bool] = lambda _: False
    """Whether these first lines can only be in this format, so that no vote is needed."""
    is_evidence: Callable[[Line], bool] = lambda _: True
    """Whether a line is unlike other kinds of text. A fault is reported only if some line is."""
    is_well_formed: Callable[[Line], bool] = lambda _: True
    """Whether a line that it recognises has every part in its place, as most lines must."""


# Where two formats match equally many lines, the later one is tried first.
FORMATS = (
    Format("svg", lambda text: svg.read(text, _read),
           is_certain=svg.is_certain, later_starts=svg.later_starts),
    Format("json", lambda text: json_text.read(text, _read), json_text.is_one_line,
           one_line=True, is_certain=json_text.is_certain, later_starts=json_text.later_starts,
           is_evidence=lambda _: False),
    Format("blocks", blocks.read,
           is_certain=blocks.is_certain, later_starts=blocks.later_starts),
    Format("clue grid", clue_grid.read,
           is_certain=clue_grid.is_certain, later_starts=clue_grid.later_starts),
    Format("text", cage_list.read, cage_list.recognises, cage_list.write,
           later_starts=cage_list.later_starts, is_evidence=cage_list.is_evidence,
           is_well_formed=cage_list.is_well_formed),
    Format("mathdoku", mathdoku.read, mathdoku.recognises,
           later_starts=mathdoku.later_starts, is_evidence=mathdoku.is_evidence),
    Format("a1", a1.read, a1.recognises, later_starts=a1.later_starts,
           is_well_formed=a1.is_well_formed),
    Format("grid", letter_grid.read, letter_grid.recognises, letter_grid.write,
           later_starts=letter_grid.later_starts, is_evidence=letter_grid.is_evidence,
           is_well_formed=letter_grid.is_well_formed),
    Format("keen save", keen_save.read, keen_save.recognises,
           later_starts=keen_save.later_starts, is_evidence=keen_save.is_evidence),
    Format("keen", keen_id.read, keen_id.recognises, keen_id.write,
           one_line=True, is_evidence=keen_id.is_evidence),
    Format("id", share_id.read, share_id.recognises, share_id.write, one_line=True),
)  # fmt: skip
WRITERS = {each.name: each.write for each in FORMATS if each.write}


def read(text: str, options: RuleOptions = NO_OPTIONS) -> ParsedPuzzle:
    """Read one puzzle in any format, or raise `PuzzleError` with the line and the cause."""
    return _read(prepare_text(text, StatedRules(options)))


def _read(puzzle_text: PuzzleText) -> ParsedPuzzle:
    sample = puzzle_text.lines[:_LINES_THAT_VOTE]
    faults = []
    for candidate in _likeliest(sample):
        try:
            return candidate.read(puzzle_text)
        except PuzzleError as error:
            # A reader finds some fault in any text, but it is the cause only in its own format.
            if _is_convincing(candidate, sample):
                faults.append(error)
    if faults:
        raise faults[0]
    raise unknown_format(next(iter(_content_lines(sample)), sample[0]))


def write(puzzle: Puzzle, to: str) -> str:
    """The puzzle in a format named in `WRITERS`, with no line end after its last line."""
    if to not in WRITERS:
        raise GameError(
            tr(
                "{name} is not a format to write: use {names}",
                name=quoted(to),
                names=join_words(WRITERS, "or"),
            )
        )
    return WRITERS[to](puzzle)


def is_one_line_puzzle(line: Line) -> bool:
    """Whether the line is meant as a whole puzzle. It may still be a faulty one."""
    return any(each.recognises(line) for each in FORMATS if each.one_line)


def is_list(lines: Sequence[Line]) -> bool:
    """Whether these first lines hold a one-line puzzle that is not a part of some longer JSON."""
    return any(map(is_one_line_puzzle, takewhile(lambda it: not json_text.is_left_open(it), lines)))


def is_part_of_longer_puzzle(line: Line) -> bool:
    """Whether the line clearly belongs to a puzzle that is written on several lines."""
    if is_rule(line):
        return True
    if is_size(line) or line.text in ("", "A", "T") or line.text.replace(" ", "").isdecimal():
        return True
    return any(it.recognises(line) and it.is_evidence(line) for it in FORMATS if not it.one_line)


def later_starts(text: str) -> Iterable[int]:
    """The offset of each puzzle but the first, where several in one format follow one another."""
    sample = list(islice(filterfalse(is_rule, lines_of(text)), _LINES_THAT_VOTE))
    if sum(len(line.raw) for line in sample) > MAX_CHARACTERS:
        return ()
    likely = (each for each in _likeliest(sample) if _is_convincing(each, sample))
    return next((each.later_starts(text, sample) for each in likely), ())


def _likeliest(lines: Sequence[Line]) -> list[Format]:
    """The formats to try, by how many lines each recognises, so that no one line decides.

    A title may still outvote a tiny puzzle, so those that come within a vote follow the winner.
    """
    tally: list[tuple[int, Format]] = []
    for each in FORMATS:
        votes = sum(map(each.recognises, lines))
        if each.is_certain(lines) or votes == len(lines) > 1:
            return [each]
        tally.insert(0, (votes, each))
    tally.sort(key=lambda pair: -pair[0])
    return [each for votes, each in tally if votes >= max(1, tally[0][0] - 1)]


def _is_convincing(candidate: Format, lines: Sequence[Line]) -> bool:
    """Whether the text is surely in this format, so that its reader's error is the real cause."""
    content = _content_lines(lines)
    own = [line for line in lines if candidate.recognises(line) and not is_size(line)]
    well_formed = sum(map(candidate.is_well_formed, own))
    has_one_typo = len(content) - well_formed <= 1 and (well_formed > 0 or any(map(is_size, lines)))
    has_enough = 2 * well_formed > len(content) or has_one_typo
    return (has_enough and any(map(candidate.is_evidence, own))) or candidate.is_certain(lines)


def _content_lines(lines: Sequence[Line]) -> list[Line]:
    """The lines other than titles, sizes and borders, which any format may have."""
    return [
        line
        for line in lines
        if any(map(str.isalnum, line.text)) and not is_size(line) and not is_title(line)
    ]
