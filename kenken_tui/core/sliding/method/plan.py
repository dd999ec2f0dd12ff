"""A plan of the taught method: subgoals, each reached by a few slides."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from kenken_tui.core.grid import Cell


class Skill(StrEnum):
    """The kinds of subgoal, in the order in which a player learns them."""

    FETCH = "fetch"
    ROW_END = "row end"
    LAST_ROWS = "last two rows"
    LAST_SQUARE = "last square"
    UNTANGLE = "untangle"
    MAKE_ROOM = "make room"


class TileTarget(NamedTuple):
    """Where a tile is, and where it is to go."""

    start: Cell
    end: Cell


class PlannedSlide(NamedTuple):
    """One slide, with where the subgoal's tiles are before it, and what it is for."""

    move: Cell
    targets: tuple[TileTarget, ...]
    purpose: str


@dataclass(frozen=True)
class Subgoal:
    """One aim, such as to bring a tile home, with its reason and the slides that reach it."""

    skill: Skill
    title: str
    reason: str
    slides: tuple[PlannedSlide, ...]


@dataclass(frozen=True)
class Plan:
    """The method's whole way to a win: where to build and why, then the subgoals in order."""

    place: Cell
    reason: str
    subgoals: tuple[Subgoal, ...]

    @property
    def moves(self) -> list[Cell]:
        return [slide.move for subgoal in self.subgoals for slide in subgoal.slides]
