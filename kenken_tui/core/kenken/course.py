"""The KenKen lessons that are whole puzzles: the guided first one, and one to end each level."""

from typing import NamedTuple

from kenken_tui.core.grid import Cell
from kenken_tui.core.kenken.position import NO_MARKS, Marks, Position
from kenken_tui.core.kenken.puzzle import Puzzle
from kenken_tui.core.level import Level

PUZZLE_SIZES = {Level.EASY: 4, Level.NORMAL: 5, Level.HARD: 6, Level.EXPERT: 7, Level.FIENDISH: 7}
"""The size of the puzzle that ends each level's lessons."""


def course_puzzle(level: str) -> str:
    """The lesson name of a level's puzzle. Any win at that level completes the lesson."""
    return f"{level} puzzle"


class ScriptStep(NamedTuple):
    """One instruction of the first puzzle, which is done once the grid shows it.

    It asks for the digits of `cells`; or for `marks` in them; or, with no cells, for a hint.
    """

    title: str
    text: str
    cells: tuple[Cell, ...] = ()
    marks: Marks = NO_MARKS

    def cells_left(self, position: Position) -> list[Cell]:
        empty = [cell for cell in self.cells if not position.digit_at(cell)]
        return [
            cell for cell in empty if not (self.marks and self.marks <= position.marks_at(cell))
        ]


class FirstPuzzleScript(NamedTuple):
    """The first puzzle, its instructions in order, and the words shown at its end."""

    puzzle: Puzzle
    steps: tuple[ScriptStep, ...]
    farewell: str

    def step_from(
        self, step: ScriptStep, position: Position, *, is_hinted: bool
    ) -> ScriptStep | None:
        """The first step from this one that is not done, or None if the grid is full.

        A player may run ahead of the script. `is_hinted` says whether a hint made the last move.
        """
        if all(map(all, position.digits)):
            return None
        onward = self.steps[self.steps.index(step) :]
        if is_hinted and not step.cells:
            onward = onward[1:]
        return next(it for it in onward if it.cells_left(position) or not it.cells)
