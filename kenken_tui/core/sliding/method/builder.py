"""Works out the subgoals that fill one group of cells after another, as a person would."""

from collections.abc import Iterable, Sequence
from itertools import pairwise

from kenken_tui.core.grid import Cell
from kenken_tui.core.sliding.method.order import CellGroup
from kenken_tui.core.sliding.method.plan import Aim, PlannedSlide, Skill, Subgoal, TileTarget
from kenken_tui.core.sliding.method.region import TrackedTiles, UnsolvedRegion, find_path
from kenken_tui.core.sliding.rules import cell_after_move

_MOST_OBVIOUS_SLIDES = 4
"""A person sees that a pair can go straight in, if it takes no more slides than this."""


class TrappedError(Exception):
    """A tile that is needed, or the gap, is behind finished cells."""


class PlanBuilder:
    """Collects `subgoals` as `fill` is called for each group of cells in order."""

    def __init__(self, region: UnsolvedRegion, by_columns: bool) -> None:
        self.subgoals: list[Subgoal] = []
        self._region, self._by_columns = region, by_columns

    def fill(self, group: CellGroup) -> None:
        """Finish these cells. A cell outside the pattern takes any tile that can be spared."""
        if not self._region.is_finished(group.cells):
            if len(group.cells) == 1:
                self._fetch(group.cells[0])
            elif group.skill is Skill.LAST_SQUARE:
                self._rotate(group.cells)
            else:
                self._fill_pair(group)
        self._region = self._region.without(group.cells)

    def _fetch(self, home: Cell) -> None:
        path = _required(self._path(self._region.choices([home]), [home]))
        self._add_fetch(path)

    def _rotate(self, homes: Sequence[Cell]) -> None:
        path = _required(self._path(self._region.choices(homes), homes))
        self._add(Skill.LAST_SQUARE, Aim.ROTATE, path)

    def _fill_pair(self, group: CellGroup) -> None:
        region, homes = self._region, group.cells
        if len(wanted := [home for home in homes if home in region.goal]) == 1:
            path = self._path(region.choices(wanted), wanted)
            if path and region.after(state.gap for state in path[1:]).is_finished(homes):
                self._add_fetch(path)
                return
        if path := self._path(region.choices(homes), homes, _MOST_OBVIOUS_SLIDES):
            self._add(group.skill, Aim.TURN, path)
            return
        path = _required(self._path([self._line_up(group)], homes))
        self._add(group.skill, Aim.TURN, path)

    def _line_up(self, group: CellGroup) -> tuple[Cell, Cell]:
        """Park the first tile in the corner, and the second behind it. Returns those cells."""
        (_, corner), (down, across) = group.cells, group.inward
        behind = corner[0] + down, corner[1] + across
        pairs = list(self._region.choices(group.cells))
        path = _required(self._path([pair[:1] for pair in pairs], [corner]))
        partners = [
            _cell_after_path(second, path) for first, second in pairs if first in path[0].tiles
        ]
        self._add(group.skill, Aim.PARK, path)
        starts = [TrackedTiles(self._region.gap, (partner,)) for partner in partners]
        if queueing := find_path(starts, [behind], self._region.without([corner]).tiles):
            pair = [TrackedTiles(gap, (*tiles, corner)) for gap, tiles in queueing]
            self._add(group.skill, Aim.LINE_UP, pair)
        else:
            path = _required(self._path([(corner, each) for each in partners], [corner, behind]))
            self._add_untangling(path)
        return corner, behind

    def _path(
        self, choices: Iterable[tuple[Cell, ...]], ends: Sequence[Cell], most: int | None = None
    ) -> list[TrackedTiles] | None:
        starts = [TrackedTiles(self._region.gap, tiles) for tiles in choices]
        return find_path(starts, ends, self._region.tiles, most)

    def _add_fetch(self, path: list[TrackedTiles]) -> None:
        region, (home,) = self._region, path[-1].tiles
        if home not in region.goal:
            self._add(Skill.MAKE_ROOM, Aim.FILL_WITH_SPARE, path)
        elif region.tiles[home] == region.goal[home]:
            self._add(Skill.FETCH, Aim.REPLACE_TWIN, path)
        else:
            self._add(Skill.FETCH, Aim.FETCH, path)

    def _add_untangling(self, path: list[TrackedTiles]) -> None:
        """Cut the path of a parked tile and its trapped partner into steps of one idea each."""
        first_moves, second_moves = (
            [at for at in range(1, len(path)) if path[at].tiles[which] != path[at - 1].tiles[which]]
            for which in (0, 1)
        )
        unparked, parked = first_moves[0], first_moves[-1]
        away = max([unparked, *(at for at in second_moves if at < parked)])
        second_first = [TrackedTiles(gap, tiles[::-1]) for gap, tiles in path]
        self._add(Skill.UNTANGLE, Aim.UNPARK, path[: unparked + 1])
        self._add(Skill.UNTANGLE, Aim.MOVE_AWAY, second_first[unparked : away + 1])
        self._add(Skill.UNTANGLE, Aim.PARK_AGAIN, path[away : parked + 1])
        self._add(Skill.UNTANGLE, Aim.LINE_UP, second_first[parked:])

    def _add(self, skill: Skill, aim: Aim, path: list[TrackedTiles]) -> None:
        slides = tuple(
            PlannedSlide(after.gap, tuple(map(TileTarget, before.tiles, path[-1].tiles)))
            for before, after in pairwise(path)
        )
        if slides:
            finished = frozenset(self._region.goal.keys() - self._region.tiles.keys())
            self.subgoals.append(Subgoal(skill, aim, slides, finished, self._by_columns))
            self._region = self._region.after(slide.move for slide in slides)


def _required(path: list[TrackedTiles] | None) -> list[TrackedTiles]:
    if path is None:
        raise TrappedError
    return path


def _cell_after_path(cell: Cell, path: list[TrackedTiles]) -> Cell:
    """Where the tile in this cell is at the end of the path."""
    for before, after in pairwise(path):
        cell = cell_after_move(cell, before.gap, after.gap)
    return cell
