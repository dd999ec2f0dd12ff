"""The method's errands in plain words, each short enough for the side panel."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

from kenken_tui.core.sliding.counting import heading
from kenken_tui.core.sliding.method.carrying import Spot
from kenken_tui.core.sliding.method.errands import Errand, Leg, Skill, Trip
from kenken_tui.core.sliding.method.order import Stint
from kenken_tui.core.sliding.method.site import Site
from kenken_tui.core.sliding.puzzle import COLOR_NAMES

_WAYS = {(-1, 0): "up", (1, 0): "down", (0, -1): "left", (0, 1): "right"}
_SIDES = {(-1, 0): "above", (1, 0): "below", (0, -1): "to the left of", (0, 1): "to the right of"}


@dataclass(frozen=True)
class Wording:
    """`line` is what is being built one at a time: a row or a column."""

    numbered: bool
    line: str

    def fetch(self, site: Site, way: list[Spot]) -> Errand:
        (tile,), (home,) = self._names(site, way), way[-1].tiles
        if home not in site.goal:
            reason = f"This cell will be shut in. Put {tile} there, as it can be spared."
            return _errand(Skill.MAKE_ROOM, "Make room", reason, way)
        if site.tiles[home] == site.goal[home]:
            reason = f"Swap {tile} for its twin, or the last two tiles will end up crossed."
        else:
            reason = f"Go {self.line} by {self.line}, leaving earlier tiles alone. Next is {tile}."
        return _errand(Skill.FETCH, "Fetch a tile", reason, way)

    def park(self, site: Site, stint: Stint, way: list[Spot]) -> Errand:
        (tile,) = self._names(site, way)
        pairs = "The last two go in together" if stint.skill is Skill.ROW_END else "Work in pairs"
        return self._of_pair(stint, f"{pairs}. First park {tile} in its partner's cell.", way)

    def queue(self, site: Site, stint: Stint, way: list[Spot]) -> Errand:
        (tile,) = self._names(site, way)
        reason = f"Now bring {tile} just {_SIDES[stint.inward]} the parked tile, which stays put."
        return self._of_pair(stint, reason, way)

    def turn(self, site: Site, stint: Stint, way: list[Spot]) -> Errand:
        first, second = self._names(site, way)
        return self._of_pair(stint, f"The turn: {first} and {second} go round into place.", way)

    def untangle(self, site: Site, way: list[Spot]) -> Errand:
        first, second = self._names(site, way)
        reason = f"The dead end traps {second}. Lead it away, then park {first} again, it behind."
        return _errand(Skill.UNTANGLE, "Untangle the pair", reason, way)

    def rotate(self, way: list[Spot]) -> Errand:
        reason = "The last tiles only need turning: take the gap round and round them."
        return _errand(Skill.LAST_SQUARE, "The last square", reason, way)

    def _of_pair(self, stint: Stint, reason: str, way: list[Spot]) -> Errand:
        is_end = stint.skill is Skill.ROW_END
        title = f"End the {self.line}" if is_end else f"The last two {self.line}s"
        return _errand(stint.skill, title, reason, way)

    def _names(self, site: Site, way: list[Spot]) -> list[str]:
        tiles = [site.tiles[cell] for cell in way[0].tiles]
        return [f"the {tile if self.numbered else COLOR_NAMES[tile - 1]}" for tile in tiles]


def _errand(skill: Skill, title: str, reason: str, way: list[Spot]) -> Errand:
    legs = (
        Leg(after.gap, tuple(map(Trip, before.tiles, way[-1].tiles)), purpose)
        for (before, after), purpose in zip(pairwise(way), _purposes(way), strict=True)
    )
    return Errand(skill, title, reason, tuple(legs))


def _purposes(way: list[Spot]) -> Iterator[str]:
    """A slide either pushes a carried tile, or brings the gap to where the next push needs it."""
    slides = list(pairwise(way))
    for index, slide in enumerate(slides):
        before, after = next(each for each in slides[index:] if each[0].tiles != each[1].tiles)
        step = heading(after.gap, before.gap)
        is_alone = len(before.tiles) == 1
        if slide == (before, after):
            yield f"Push {'it' if is_alone else 'on,'} {_WAYS[step]}."
        elif is_alone:
            yield f"Bring the gap round {_SIDES[step]} it, not through it."
        else:
            yield "Bring the gap round them, not through them."
