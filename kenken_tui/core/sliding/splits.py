"""Splits: how long each row or fringe of a numbered board took, beside the player's usual time."""

from collections.abc import Sequence
from statistics import median
from typing import NamedTuple

from kenken_tui.core.grid import Cell
from kenken_tui.core.language import tr
from kenken_tui.core.sliding.method.order import farthest_first
from kenken_tui.core.sliding.puzzle import MIN_SIDE, Puzzle, by_cell, find_gap
from kenken_tui.core.sliding.rules import Position
from kenken_tui.core.timeline import Timeline

_FEWEST_FOR_USUAL = 3


class Split(NamedTuple):
    """One row or fringe of a won game. It starts at `frame`, where the one before was finished."""

    name: str
    frame: int
    seconds: float
    usual: float | None = None

    @property
    def over_usual(self) -> float:
        """Seconds over the usual time, rounded as both are shown. 0 if there is no usual time."""
        return 0 if self.usual is None else round(round(self.seconds, 2) - round(self.usual, 2), 2)


def find_splits(timeline: Timeline[Puzzle, Position, Cell], *, by_fringe: bool) -> list[Split]:
    """A split ends when its tiles and those of all earlier splits are first in place.

    There are none unless a numbered board was won without help, and has two parts or more.
    Nor are there if a part was finished no later than the one before, whose time would hold both.
    """
    puzzle, frames = timeline.puzzle, timeline.frames
    if not (puzzle.numbered and timeline.is_timed and frames[-1].position.found_at):
        return []
    parts = _parts(puzzle, by_fringe)
    if timeline.history.help_used or len(parts) < 2:
        return []
    splits: list[Split] = []
    start = end = 0
    for name, cells in parts:
        while any(frames[end].position.tiles[r][c] != puzzle.pattern[r][c] for r, c in cells):
            end += 1
        if splits and end == start:
            return []
        splits.append(Split(name, start, frames[end].seconds - frames[start].seconds))
        start = end
    return splits


def with_usual(splits: Sequence[Split], earlier: Sequence[Sequence[Split]]) -> list[Split]:
    """Give each split its median in these earlier games, if they are enough to go by."""
    if len(earlier) < _FEWEST_FOR_USUAL:
        return list(splits)
    return [
        split._replace(usual=median(game[index].seconds for game in earlier))
        for index, split in enumerate(splits)
    ]


def _parts(puzzle: Puzzle, by_fringe: bool) -> list[tuple[str, list[Cell]]]:
    """Each part's name, with all the cells that are finished at its end. They close in on the gap.

    The last two rows, or columns, cannot be finished one at a time, so they make one part.
    """
    cells, (gap_row, gap_column) = list(by_cell(puzzle.pattern)), find_gap(puzzle.pattern)
    rows = farthest_first(puzzle.rows, gap_row)[:-MIN_SIDE]
    columns = farthest_first(puzzle.columns, gap_column)[:-MIN_SIDE] if by_fringe else []
    parts = []
    for count in range(1, 1 + (min(len(rows), len(columns)) if by_fringe else len(rows))):
        if by_fringe:
            name = tr("Fringe {number}", number=count)
        else:
            name = tr("Row {number}", number=rows[count - 1] + 1)
        parts.append(
            (name, [it for it in cells if it[0] in rows[:count] or it[1] in columns[:count]])
        )
    return [*parts, (tr("The rest") if by_fringe else tr("Last two rows"), cells)]
