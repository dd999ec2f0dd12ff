"""What to print, and how. It loads no library, so options and dialogs can be built from it."""

from enum import StrEnum
from typing import NamedTuple

from kenken_tui.core.grid import Grid
from kenken_tui.core.kenken.position import Position
from kenken_tui.core.kenken.puzzle import Puzzle

PER_PAGE = (1, 2, 3, 4, 5, 6)
LONGEST_TITLE = 200
LARGEST_LEGIBLE = {3: 14, 4: 14, 5: 10, 6: 10}
"""For these numbers to a page, larger grids have cells under about 6 mm."""


class Paper(StrEnum):
    A4 = "a4"
    LETTER = "letter"


class Printout(NamedTuple):
    """One puzzle to print. It is in the answer key if it has a `solution`."""

    puzzle: Puzzle
    level: str = ""
    position: Position | None = None
    solution: Grid[int] | None = None
    is_unique: bool = True
    number: int | None = None
    """If None, its place among those printed."""


class Booklet(NamedTuple):
    paper: Paper = Paper.A4
    per_page: int | None = None
    """If None, as many as leave room to write."""
    title: str = ""
    name_line: bool = True
