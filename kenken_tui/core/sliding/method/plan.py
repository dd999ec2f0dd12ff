"""A plan of the taught method: subgoals, each reached by a few slides. It holds no words."""

from dataclasses import dataclass
from enum import Enum, StrEnum, auto
from typing import NamedTuple

from kenken_tui.core.grid import Cell


class Skill(StrEnum):
    """What a subgoal practises, in the order in which a player learns it. The values are stored."""

    FETCH = "fetch"
    ROW_END = "row end"
    LAST_ROWS = "last two rows"
    LAST_SQUARE = "last square"
    UNTANGLE = "untangle"
    MAKE_ROOM = "make room"


class Aim(Enum):
    """What a subgoal does with its first tile. A pair's other tile is its second."""

    FETCH = auto()
    REPLACE_TWIN = auto()
    """Fetch it to a cell that has its colour already, as parity demands."""
    FILL_WITH_SPARE = auto()
    PARK = auto()
    LINE_UP = auto()
    TURN = auto()
    UNPARK = auto()
    """Take it out of the corner, where it traps the other."""
    MOVE_AWAY = auto()
    PARK_AGAIN = auto()
    ROTATE = auto()

    @property
    def is_final(self) -> bool:
        """Whether it leaves its tiles where they stay."""
        return self in (Aim.FETCH, Aim.REPLACE_TWIN, Aim.TURN, Aim.ROTATE)


class TileTarget(NamedTuple):
    """Where a tile is, and where it is to go."""

    start: Cell
    end: Cell


class PlannedSlide(NamedTuple):
    """One slide, with where the subgoal's tiles are before it."""

    move: Cell
    targets: tuple[TileTarget, ...]


class Push(NamedTuple):
    """The next move of one of a subgoal's tiles: where the tile is, and where the gap must be."""

    tile: Cell
    gap: Cell


@dataclass(frozen=True)
class Subgoal:
    """One aim, such as to bring a tile to its place, and the slides that reach it."""

    skill: Skill
    aim: Aim
    slides: tuple[PlannedSlide, ...]
    finished: frozenset[Cell]
    """The pattern's cells that were finished before it. The plan never touches them again."""
    by_columns: bool


@dataclass(frozen=True)
class Plan:
    """The method's whole way to a win: where to build, and the subgoals in order."""

    place: Cell
    subgoals: tuple[Subgoal, ...]

    @property
    def moves(self) -> list[Cell]:
        return [slide.move for subgoal in self.subgoals for slide in subgoal.slides]
