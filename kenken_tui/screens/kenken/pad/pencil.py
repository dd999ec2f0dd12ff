"""Writing digits and marks."""

from collections.abc import Callable, Mapping

from kenken_tui.core.errors import IllegalMoveError
from kenken_tui.core.grid import Cell, cell_name
from kenken_tui.core.kenken import moves, rules
from kenken_tui.core.kenken.narrow_marks import narrow_marks
from kenken_tui.screens.kenken.pad.cursor import Cursor
from kenken_tui.screens.kenken.pad.slate import KenKenSlate, play_if_any
from kenken_tui.shell.actions import Part
from kenken_tui.storage.settings import IllegalDigits

_NEEDS_PLAY = {"clear", "pencil", "fill_marks"}


class Pencil(Part):
    def __init__(self, slate: KenKenSlate, cursor: Cursor, commit: Callable[[], None]) -> None:
        """`commit` finishes a number that is half typed."""
        self._slate, self._cursor, self._commit = slate, cursor, commit
        self.is_marking = False

    def write(self, number: int) -> None:
        """Raises `IllegalMoveError` if it is refused, as do `enter` and `take_lone_marks`."""
        slate, cursor = self._slate, self._cursor
        if not (self.is_marking or cursor.selected):
            self.enter({cursor.cell: number})
        elif not play_if_any(slate, moves.toggle_marks(slate.position, cursor.cells, number)):
            raise IllegalMoveError(
                f"{cell_name(cursor.cells[0])} has a digit: clear it to pencil in marks"
            )

    def enter(self, digits: Mapping[Cell, int]) -> None:
        slate = self._slate
        puzzle, trial = slate.puzzle, slate.position
        for cell, digit in digits.items():
            rules.check_range(puzzle, cell, digit)
            if slate.view.app.settings.illegal_digits is IllegalDigits.REFUSED:
                rules.check_digit(puzzle, trial, cell, digit)
            trial = rules.apply(puzzle, trial, moves.enter(trial, {cell: digit}))
        play_if_any(slate, moves.enter(slate.position, digits))
        is_full = all(map(all, trial.digits))
        if is_full and not rules.is_solution(puzzle, trial.digits):
            slate.view.toast("The grid is full, but not right. c shows where.")

    def take_lone_marks(self) -> bool:
        """Returns whether there were any."""
        marks = {cell: self._slate.position.marks_at(cell) for cell in self._cursor.cells}
        if lone := {cell: min(held) for cell, held in marks.items() if len(held) == 1}:
            self.enter(lone)
        return bool(lone)

    def allows(self, action: str) -> bool:
        return action not in _NEEDS_PLAY or self._slate.is_open()

    def action_clear(self) -> None:
        play_if_any(self._slate, moves.clear(self._slate.position, *self._cursor.cells))

    def action_pencil(self) -> None:
        self._commit()
        self.is_marking = not self.is_marking
        self._slate.view.redraw()

    def action_fill_marks(self) -> None:
        self._commit()
        slate = self._slate
        if play_if_any(slate, moves.fill_marks(slate.position)):
            slate.view.toast("Marks filled. m again keeps only the digits that each cage can use.")
        elif not play_if_any(slate, narrow_marks(slate.puzzle, slate.position, slate.puzzle.cages)):
            slate.view.toast("The marks already fit the lines and cages.")
