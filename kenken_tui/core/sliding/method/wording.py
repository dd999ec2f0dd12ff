"""The method's subgoals in plain words, each short enough for the side panel."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

from kenken_tui.core.sliding.counting import slide_direction
from kenken_tui.core.sliding.method.order import CellGroup
from kenken_tui.core.sliding.method.plan import PlannedSlide, Skill, Subgoal, TileTarget
from kenken_tui.core.sliding.method.region import TrackedTiles, UnsolvedRegion
from kenken_tui.core.sliding.puzzle import COLOR_NAMES

_DIRECTIONS = {(-1, 0): "up", (1, 0): "down", (0, -1): "left", (0, 1): "right"}
_SIDES = {(-1, 0): "above", (1, 0): "below", (0, -1): "to the left of", (0, 1): "to the right of"}


@dataclass(frozen=True)
class SubgoalWriter:
    """Turns a path into a subgoal with its title and reason. `line` is "row" or "column"."""

    numbered: bool
    line: str

    def fetch(self, region: UnsolvedRegion, path: list[TrackedTiles]) -> Subgoal:
        (tile,), (home,) = self._names(region, path), path[-1].tiles
        if home not in region.goal:
            reason = f"This cell will be shut in. Put {tile} there, as it can be spared."
            return _subgoal(Skill.MAKE_ROOM, "Make room", reason, path)
        if region.tiles[home] == region.goal[home]:
            reason = f"Swap {tile} for its twin, or the last two tiles will end up crossed."
        else:
            reason = f"Go {self.line} by {self.line}, leaving earlier tiles alone. Next is {tile}."
        return _subgoal(Skill.FETCH, "Fetch a tile", reason, path)

    def park(self, region: UnsolvedRegion, group: CellGroup, path: list[TrackedTiles]) -> Subgoal:
        (tile,) = self._names(region, path)
        pairs = "The last two go in together" if group.skill is Skill.ROW_END else "Work in pairs"
        return self._of_pair(group, f"{pairs}. First park {tile} in its partner's cell.", path)

    def queue(self, region: UnsolvedRegion, group: CellGroup, path: list[TrackedTiles]) -> Subgoal:
        (tile,) = self._names(region, path)
        reason = f"Now bring {tile} just {_SIDES[group.inward]} the parked tile, which stays put."
        return self._of_pair(group, reason, path)

    def turn(self, region: UnsolvedRegion, group: CellGroup, path: list[TrackedTiles]) -> Subgoal:
        first, second = self._names(region, path)
        return self._of_pair(group, f"The turn: {first} and {second} go round into place.", path)

    def untangle(self, region: UnsolvedRegion, path: list[TrackedTiles]) -> Subgoal:
        first, second = self._names(region, path)
        reason = f"The dead end traps {second}. Lead it away, then park {first} again, it behind."
        return _subgoal(Skill.UNTANGLE, "Untangle the pair", reason, path)

    def rotate(self, path: list[TrackedTiles]) -> Subgoal:
        reason = "The last tiles only need turning: take the gap round and round them."
        return _subgoal(Skill.LAST_SQUARE, "The last square", reason, path)

    def _of_pair(self, group: CellGroup, reason: str, path: list[TrackedTiles]) -> Subgoal:
        is_end = group.skill is Skill.ROW_END
        title = f"End the {self.line}" if is_end else f"The last two {self.line}s"
        return _subgoal(group.skill, title, reason, path)

    def _names(self, region: UnsolvedRegion, path: list[TrackedTiles]) -> list[str]:
        tiles = [region.tiles[cell] for cell in path[0].tiles]
        return [f"the {tile if self.numbered else COLOR_NAMES[tile - 1]}" for tile in tiles]


def _subgoal(skill: Skill, title: str, reason: str, path: list[TrackedTiles]) -> Subgoal:
    slides = (
        PlannedSlide(after.gap, tuple(map(TileTarget, before.tiles, path[-1].tiles)), purpose)
        for (before, after), purpose in zip(pairwise(path), _purposes(path), strict=True)
    )
    return Subgoal(skill, title, reason, tuple(slides))


def _purposes(path: list[TrackedTiles]) -> Iterator[str]:
    """A slide either pushes a carried tile, or brings the gap to where the next push needs it."""
    slides = list(pairwise(path))
    for index, slide in enumerate(slides):
        before, after = next(each for each in slides[index:] if each[0].tiles != each[1].tiles)
        step = slide_direction(after.gap, before.gap)
        is_alone = len(before.tiles) == 1
        if slide == (before, after):
            yield f"Push {'it' if is_alone else 'on,'} {_DIRECTIONS[step]}."
        elif is_alone:
            yield f"Move the gap {_SIDES[step]} it."
        else:
            yield "Bring the gap round them."
