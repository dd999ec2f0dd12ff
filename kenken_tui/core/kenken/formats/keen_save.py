"""A game saved by Keen: lines of `KEY     :LENGTH:VALUE`, with every move that was made."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from kenken_tui.core.errors import PuzzleError
from kenken_tui.core.grid import Cell, all_cells
from kenken_tui.core.kenken.formats.clues import read_number
from kenken_tui.core.kenken.formats.keen_id import read_description, read_params
from kenken_tui.core.kenken.formats.parsing import (
    ParsedPuzzle,
    PuzzleText,
    below_title,
    puzzle_starts,
)
from kenken_tui.core.kenken.position import NO_MARKS, Marks, Move
from kenken_tui.core.language import tr
from kenken_tui.core.text_lines import Line, quoted

_RECORD = r"([A-Z]{2,8})\s*+:(\d{1,9}):(.*)"
_STATES = ("MOVE", "SOLVE", "RESTART")

CellContents = dict[Cell, tuple[int, Marks]]
"""The digit and the marks of each cell."""


class SaveRecord(NamedTuple):
    """One line of the save, with its line number."""

    key: str
    value: str
    line: int


def recognises(line: Line) -> bool:
    return bool(re.match(_RECORD, line.raw))


def is_evidence(line: Line) -> bool:
    """Other programs' saves have lines of the same shape, under other keys."""
    return line.raw.startswith(("SAVEFILE", "CPARAMS", "NSTATES"))


def read(puzzle_text: PuzzleText) -> ParsedPuzzle:
    records = [_read_record(line) for line in below_title(puzzle_text, recognises)]
    game = _find(records, "GAME")
    if game.value != "Keen":
        raise PuzzleError(
            tr("this is a save of {game}, not of Keen", game=quoted(game.value)), line=game.line
        )
    params, description = _find(records, "CPARAMS"), _find(records, "DESC")
    size = read_params(params.value, params.line)
    puzzle = read_description(size, description.value, description.line, puzzle_text.rules)
    states = [record for record in records if record.key in _STATES]
    played = _count_played(records, len(states))
    moves = _replay(states, size)
    return ParsedPuzzle(puzzle, tuple(filter(None, moves)), played=sum(map(bool, moves[:played])))


def later_starts(text: str, sample: Sequence[Line]) -> Iterator[int]:
    return puzzle_starts(text, lambda line: line.raw.startswith("SAVEFILE"), recognises)


def _read_record(line: Line) -> SaveRecord:
    match = re.match(_RECORD, line.raw)
    if not match:
        raise PuzzleError(
            tr("expected KEY:LENGTH:VALUE, not {text}", text=quoted(line.raw)), line=line.number
        )
    key, length, rest = match[1], int(match[2]), match[3]
    if len(rest) < length or rest[length:].lstrip()[:1] not in ("", "#"):
        raise PuzzleError(
            tr(
                "the save is damaged: {key} should have {length} characters, not {count}",
                key=key,
                length=length,
                count=len(rest),
            ),
            line=line.number,
        )
    return SaveRecord(key, rest[:length], line.number)


def _find(records: Sequence[SaveRecord], key: str) -> SaveRecord:
    for record in records:
        if record.key == key:
            return record
    raise PuzzleError(tr("the save has no {key} line", key=key), line=records[-1].line)


def _count_played(records: Sequence[SaveRecord], moves: int) -> int:
    """Keen counts the empty grid as the first state."""
    total, current = _find(records, "NSTATES"), _find(records, "STATEPOS")
    if total.value != str(moves + 1):
        raise PuzzleError(
            tr(
                "the save is damaged: it has {count} states, but NSTATES is {text}",
                count=moves + 1,
                text=quoted(total.value),
            ),
            line=total.line,
        )
    played = read_number(current.value, current.line) - 1 if current.value.isdecimal() else -1
    if not 0 <= played <= moves:
        raise PuzzleError(
            tr(
                "STATEPOS must be from 1 to {most}, not {text}",
                most=moves + 1,
                text=quoted(current.value),
            ),
            line=current.line,
        )
    return played


def _replay(states: Sequence[SaveRecord], size: int) -> list[Move]:
    """A move for each state; an empty one where the state changes nothing."""
    grid: CellContents = dict.fromkeys(all_cells(size, size), (0, NO_MARKS))
    moves = []
    for state in states:
        after = _changes(state, grid, size).items()
        digits = tuple((cell, digit) for cell, (digit, _) in after if digit != grid[cell][0])
        marks = tuple((cell, marks) for cell, (_, marks) in after if marks != grid[cell][1])
        moves.append(Move(digits, marks))
        grid.update(after)
    return moves


def _changes(state: SaveRecord, grid: CellContents, size: int) -> CellContents:
    every_digit = frozenset(range(1, size + 1))
    if state.key == "RESTART":
        return dict.fromkeys(grid, (0, NO_MARKS))
    if state.value == "M":
        return {cell: (0, every_digit) for cell, (digit, _) in grid.items() if not digit}
    if re.fullmatch(rf"S[1-{min(size, 9)}]{{{len(grid)}}}", state.value):
        digits = map(int, state.value[1:])
        return {cell: (digit, NO_MARKS) for cell, digit in zip(grid, digits, strict=True)}
    if match := re.fullmatch(r"([RP])(\d\d?),(\d\d?),(\d\d?)", state.value):
        cell, digit = (int(match[3]), int(match[2])), int(match[4])
        if cell in grid and digit <= size:
            held, marks = grid[cell]
            if match[1] == "R" or not digit:
                return {cell: (digit, NO_MARKS)}
            return {} if held else {cell: (0, marks ^ {digit})}
    raise PuzzleError(
        tr("{text} is not a move on a {size}x{size} grid", text=quoted(state.value), size=size),
        line=state.line,
    )
