"""Drawing cages and typing their clues."""

from collections.abc import Callable
from dataclasses import replace

from kenken_tui.core.grid import Cell, neighbours
from kenken_tui.core.kenken.formats.clues import MAX_DIGITS
from kenken_tui.core.kenken.puzzle import Operator
from kenken_tui.core.kenken.sketch import Sketch, SketchCage
from kenken_tui.shell.actions import Part
from kenken_tui.shell.games.editor import Editor
from kenken_tui.shell.widgets.board_view import Gesture, Touch


class Pen(Part):
    """A clue is in the sketch from its first digit, and may be typed before its cage is drawn."""

    def __init__(self, editor: Editor[Sketch], wanting: Callable[[], list[SketchCage]]) -> None:
        """`wanting` gives the patches that need the player, in the order to visit them."""
        self._editor, self._wanting = editor, wanting
        self.cell: Cell = (0, 0)
        self.is_down = False
        self.is_typing = False
        self._is_dragging = False

    @property
    def patch(self) -> SketchCage:
        return self._editor.drawing.cage_at(self.cell)

    def keep_on_grid(self) -> None:
        self.cell = self._beside(0, 0)
        self.is_typing &= self.patch.target is not None

    def move_to(self, cell: Cell) -> None:
        self.close()
        self.cell = cell
        self._editor.redraw()

    def point(self, how: Touch) -> None:
        if how.cell is None or how.gesture is Gesture.HOVER:
            return
        if how.start:
            self._is_dragging = False
            self.move_to(how.start)
        if how.gesture is Gesture.DRAG:
            self._drag_to(how.cell)
        elif how.adds and how.cell in neighbours(self.cell):
            self._grow(how.cell)
        else:
            self.move_to(how.cell)

    def allows(self, action: str) -> bool:
        return self.is_typing or action not in ("end_clue", "hide_operator")

    def close(self) -> bool:
        was_open = self.is_down or self.is_typing
        self.is_down = self.is_typing = False
        return was_open

    def action_move_cursor(self, rows: int, columns: int) -> None:
        (self._grow if self.is_down else self.move_to)(self._beside(rows, columns))

    def action_grow(self, rows: int, columns: int) -> None:
        self._grow(self._beside(rows, columns))

    def action_undo(self) -> None:
        self.is_typing = False
        self._editor.action_undo()

    def action_pen(self) -> None:
        self.is_down = not self.is_down
        self._editor.redraw()

    def action_next(self, step: int) -> None:
        here, wanting = self.patch, self._wanting() or list(self._editor.drawing.cages)
        if here in wanting:
            onward = wanting[(wanting.index(here) + step) % len(wanting)]
        else:
            onward = wanting[min(step, 0)]
        self.move_to(onward.cells[0])

    def action_go_on(self) -> None:
        """Enter from habit, after an operator, must not pass over a free cell."""
        if not self.patch.is_loose:
            self._go_on()

    def action_digit(self, digit: int) -> None:
        patch, goes_on = self.patch, self.is_typing
        target = 10 * (patch.target or 0) * goes_on + digit
        if len(str(target)) <= MAX_DIGITS:
            self.is_typing = True
            self._write(replace(patch, target=target), amends=goes_on)

    def action_operator(self, sign: str) -> None:
        patch, was_typing = self.patch, self.is_typing
        if patch.is_loose:
            self._editor.toast("Draw the cage and type its target first.")
            return
        self.is_typing = False
        self._write(replace(patch, operator=Operator(sign)), amends=was_typing)
        if was_typing and len(patch.cells) > 1:
            self._go_on()

    def action_hide_operator(self) -> None:
        self.action_operator(Operator.HIDDEN)

    def action_end_clue(self) -> None:
        if len(self.patch.cells) == 1:
            self._write(replace(self.patch, operator=None), amends=True)
        self._go_on()

    def action_rub_out(self) -> None:
        patch, sketch = self.patch, self._editor.drawing
        if patch.target is None:
            others = (other for other in sketch.cages if other != patch)
            self._editor.change(Sketch.covering(sketch.size, others, sketch.digits))
        elif self.is_typing and patch.target > 9:
            self._write(replace(patch, target=patch.target // 10), amends=True)
        else:
            self._write(SketchCage(patch.cells))

    def action_cut_out(self) -> None:
        self._write(SketchCage((self.cell,)))

    def _go_on(self) -> None:
        """To the first cell that no cage has, or to whatever else is wanting."""
        others = [each for each in self._wanting() if each != self.patch]
        self.move_to(others[0].cells[0] if others else self.cell)

    def _write(self, patch: SketchCage, *, amends: bool = False) -> None:
        sketch = self._editor.drawing.with_cage(replace(patch, doubt=""))
        self._editor.change(sketch, amends=amends)

    def _grow(self, cell: Cell, *, amends: bool = False) -> bool:
        """Returns whether the cage grew."""
        before = self._editor.drawing
        sketch, self.cell = before.grown(self.cell, cell), cell
        self._editor.change(sketch, amends=amends)
        return sketch != before

    def _drag_to(self, cell: Cell) -> None:
        """A quick hand skips cells, so those between are taken too. It is all one undo step."""
        while self.cell != cell:
            nearest = min(
                neighbours(self.cell), key=lambda it: abs(it[0] - cell[0]) + abs(it[1] - cell[1])
            )
            self._is_dragging |= self._grow(nearest, amends=self._is_dragging)

    def _beside(self, rows: int, columns: int) -> Cell:
        last, (row, column) = self._editor.drawing.size - 1, self.cell
        return min(max(row + rows, 0), last), min(max(column + columns, 0), last)
