"""The editor's board, on which cages are drawn and their clues typed."""

from dataclasses import replace
from functools import lru_cache
from typing import ClassVar, NamedTuple, Self

from textual import events
from textual.binding import BindingType
from textual.geometry import Size
from textual.reactive import var

from kenken_tui.core.grid import Cell, neighbours
from kenken_tui.core.kenken.cage_feasibility import can_make_target
from kenken_tui.core.kenken.formats.clues import MAX_DIGITS
from kenken_tui.core.kenken.operators import Operator
from kenken_tui.core.kenken.puzzle import Cage
from kenken_tui.core.kenken.sketch import Sketch, SketchCage
from kenken_tui.core.kenken.typos import Diagnosis, Suspect
from kenken_tui.core.kenken.variant import classic
from kenken_tui.screens.kenken.editor.painting import least_width, paint
from kenken_tui.screens.kenken.painting.overlay import Highlight, Overlay
from kenken_tui.ui.bindings import arrows, digit_keys, key, shifted_arrows
from kenken_tui.ui.board import NARROWEST_SIDEBAR, BoardImage
from kenken_tui.ui.editor_screen import EditorBoard


class Problems(NamedTuple):
    """What is wrong with a sketch, as far as that is plain without solving it."""

    loose: list[SketchCage]
    """Cells in no cage."""
    unfinished: list[SketchCage]
    """Cages that lack a clue, and clues that lack the rest of their cage."""
    impossible: list[SketchCage]
    """Cages that cannot make their target."""
    doubtful: list[SketchCage]
    """Clues that may have been misread from a picture."""

    @classmethod
    def of(cls, sketch: Sketch, in_progress: SketchCage | None = None) -> Self:
        """It is too soon to call the patch that is `in_progress` impossible."""
        patches, size = sketch.cages, sketch.size
        return cls(
            [each for each in patches if each.is_loose],
            [each for each in patches if not (each.is_loose or each.cage)],
            [each for each in patches if each != in_progress and _is_impossible(each.cage, size)],
            [each for each in patches if each.doubt],
        )


@lru_cache(512)
def _is_impossible(cage: Cage | None, size: int) -> bool:
    return cage is not None and not can_make_target(cage, classic(size), [0] * len(cage.cells))


class SketchBoard(EditorBoard[Sketch]):
    """Edits a sketch's cages, clues and digits.

    A clue is in the sketch from its first digit, and may be typed before its cage is drawn.
    """

    # Where a key has several bindings, the first that applies is run.
    BINDINGS: ClassVar[list[BindingType]] = [
        *arrows("move_cursor", "Move", "Move the cursor, or click a cell"),
        *shifted_arrows("grow_cage", "Draw", "Add the next cell to this cage, or drag"),
        key("space", "toggle_pen", "Pen", "Plain arrows draw, until the clue ends", footer=True),
        *digit_keys("0123456789", "digit", "Target", "Type the clue"),
        key(
            "plus",
            "operator('+')",
            "Operator",
            "End the clue and go on; * is x, and ? hides it",
            shown_as="+ - x /",
            in_palette=False,
        ),
        key("minus", "operator('-')"),
        key("asterisk,x,X,shift+x,multiplication_sign", "operator('*')"),
        key("slash,colon,division_sign", "operator('/')"),
        key("enter", "end_clue", "End clue", "End a clue that has no operator"),
        key("enter", "confirm_clue", "It is right", "Confirm a doubtful clue", footer=True),
        key("enter", "go_on"),
        key("tab", "next_problem(1)", "Next", "Next cage to see to; with Shift, back", footer=True),
        key("shift+tab", "next_problem(-1)"),
        key("backspace", "rub_out", "Rub out", "Rub out the clue; again, the cage"),
        key("delete,c", "cut_out", "Cut out", "Take this cell out of its cage (also c)"),
        key("d", "toggle_digits", "Digits", "Enter the digits that you have on paper"),
        key("escape", "cancel"),
    ]

    is_pen_down = var(False)
    """While it is, plain arrows add cells to the cursor's cage."""
    is_typing_clue = var(False)
    is_entering_digits = var(False)
    """While it is, digits go into cells instead of clues. Wrong ones are let in."""
    diagnosis: var[Diagnosis | None] = var(None)
    """What the solver has found out about the finished puzzle. The screen sets it."""

    def __init__(self, sketch: Sketch) -> None:
        super().__init__(sketch)
        self._has_drag_grown = False
        self.cursor = next((each.cells[0] for each in self._patches_to_visit()), (0, 0))

    def on_mount(self) -> None:
        self.redraw_on("is_pen_down", "is_typing_clue", "is_entering_digits", "diagnosis")

    def watch_drawing(self, old: Sketch, new: Sketch) -> None:
        super().watch_drawing(old, new)
        if self.patch.target is None:
            self.is_typing_clue = False
        if old.puzzle != new.puzzle:
            self.diagnosis = None

    # What the screen asks

    @property
    def patch(self) -> SketchCage:
        """The one under the cursor."""
        return self.drawing.cage_at(self.cursor)

    @property
    def problems(self) -> Problems:
        patch = self.patch
        is_yet_to_grow = len(patch.cells) == 1 and patch.operator
        is_in_progress = self.is_typing_clue or self.is_pen_down or is_yet_to_grow
        return Problems.of(self.drawing, patch if is_in_progress else None)

    @property
    def suspects(self) -> tuple[Suspect, ...]:
        """The cages that may hold a typo."""
        return self.diagnosis.suspects if self.diagnosis else ()

    @property
    def can_confirm_clue(self) -> bool:
        return bool(self.patch.doubt and self.patch.cage)

    def move_cursor_to(self, cell: Cell) -> None:
        self._stop_drawing()
        self.cursor = cell

    # Drawing

    def grid_size(self) -> tuple[int, int]:
        return self.drawing.size, self.drawing.size

    def least_widths(self) -> tuple[int, int]:
        return least_width(self.drawing), NARROWEST_SIDEBAR

    def draw(self, room: Size) -> BoardImage:
        cell, patch = self.cursor, self.patch
        overlay = Overlay(
            cell, self._highlights(), keep_in_view=[cell], outlines_cage=not patch.is_loose
        )
        typing = patch if self.is_typing_clue else None
        return paint(self.drawing, overlay, room, self.app.palette, typing)

    def _highlights(self) -> dict[Cell, Highlight]:
        problems = self.problems
        highlights = dict.fromkeys(
            self.diagnosis.differing if self.diagnosis else (), Highlight.CHANGED
        )
        highlights |= {each.cells[0]: Highlight.HINT_REASON for each in problems.doubtful}
        highlights |= {each.cells[0]: Highlight.ERROR for each in problems.impossible}
        return highlights | {each.cage.cells[0]: Highlight.ERROR for each in self.suspects}

    # Modes

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        match action:
            case "grow_cage" | "toggle_pen" | "operator":
                return not self.is_entering_digits
            case "end_clue":
                return self.is_typing_clue
            case "confirm_clue":
                return self.can_confirm_clue
            case "go_on":  # Enter plays a finished puzzle, and that is the screen's binding.
                return self.drawing.puzzle is None
            case "cancel":
                return self.is_entering_digits or self.is_pen_down or self.is_typing_clue
        return True

    def action_toggle_pen(self) -> None:
        self.is_pen_down = not self.is_pen_down

    def action_toggle_digits(self) -> None:
        self.is_entering_digits = not self.is_entering_digits
        self._stop_drawing()

    def action_cancel(self) -> None:
        self.is_entering_digits = False
        self._stop_drawing()

    def _stop_drawing(self) -> None:
        self.is_pen_down = self.is_typing_clue = False

    # Moving

    def action_move_cursor(self, rows: int, columns: int) -> None:
        if self.is_pen_down:
            self.action_grow_cage(rows, columns)
        else:
            self.move_cursor_to(self.beside_cursor(rows, columns))

    def action_next_problem(self, step: int) -> None:
        """If there is no problem, it goes through all the cages."""
        patches = self._patches_to_visit() or list(self.drawing.cages)
        if self.patch in patches:
            onward = patches[(patches.index(self.patch) + step) % len(patches)]
        else:
            onward = patches[min(step, 0)]
        self.move_cursor_to(onward.cells[0])

    def action_go_on(self) -> None:
        """An Enter pressed from habit, after an operator, must not pass over a free cell."""
        if not self.patch.is_loose:
            self._go_to_first_problem()

    def _go_to_first_problem(self) -> None:
        here = self.patch
        others = (each.cells[0] for each in self._patches_to_visit() if each != here)
        self.move_cursor_to(next(others, self.cursor))

    def _patches_to_visit(self) -> list[SketchCage]:
        """Those with a problem or a likely typo, in the order for the player to see to them."""
        loose, unfinished, impossible, doubtful = Problems.of(self.drawing)
        suspects = (self.drawing.cage_at(each.cage.cells[0]) for each in self.suspects)
        return list(dict.fromkeys([*doubtful, *loose, *unfinished, *impossible, *suspects]))

    # Cages

    def action_grow_cage(self, rows: int, columns: int) -> None:
        self._grow_to(self.beside_cursor(rows, columns))

    def cell_clicked(self, cell: Cell, *, is_double: bool, adds: bool) -> None:
        if adds and cell in neighbours(self.cursor):
            self._grow_to(cell)
        else:
            self.move_cursor_to(cell)

    def cell_dragged(self, cell: Cell, *, start: Cell | None, adds: bool) -> None:
        """A quick hand skips cells, so those between are taken too. It is all one undo step."""
        if start:
            self._has_drag_grown = False
            self.move_cursor_to(start)
        while self.cursor != cell:
            nearest = min(
                neighbours(self.cursor), key=lambda it: abs(it[0] - cell[0]) + abs(it[1] - cell[1])
            )
            self._has_drag_grown |= self._grow_to(nearest, amends=self._has_drag_grown)

    def _grow_to(self, cell: Cell, *, amends: bool = False) -> bool:
        """Add a neighbouring cell to the cursor's cage, and go there. Returns whether it grew."""
        before = self.drawing
        sketch, self.cursor = before.grown(self.cursor, cell), cell
        self.edit(sketch, amends=amends)
        return sketch != before

    # Clues and digits

    def action_digit(self, digit: int) -> None:
        if self.is_entering_digits:
            self._enter_digit(digit)
            return
        patch, was_typing = self.patch, self.is_typing_clue
        target = 10 * (patch.target or 0) + digit if was_typing else digit
        if len(str(target)) <= MAX_DIGITS:
            self.is_typing_clue = True
            self._put_patch(replace(patch, target=target), amends=was_typing)

    def action_operator(self, sign: str) -> None:
        patch, was_typing = self.patch, self.is_typing_clue
        if patch.is_loose:
            self.notify("Draw the cage and type its target first.")
            return
        self.is_typing_clue = False
        self._put_patch(replace(patch, operator=Operator(sign)), amends=was_typing)
        if was_typing and len(patch.cells) > 1:
            self._go_to_first_problem()

    def on_key(self, event: events.Key) -> None:
        """In a clue, ? hides the operator.

        A binding would displace Help in the footer, whose rebuilding would slow every clue.
        """
        if event.key == "question_mark" and self.is_typing_clue:
            event.stop()
            self.action_operator(Operator.HIDDEN)

    def action_end_clue(self) -> None:
        if len(self.patch.cells) == 1:
            self._put_patch(replace(self.patch, operator=None), amends=True)
        self._go_to_first_problem()

    def action_confirm_clue(self) -> None:
        self._put_patch(self.patch)
        if self._patches_to_visit():
            self.action_next_problem(1)

    def action_rub_out(self) -> None:
        patch, sketch = self.patch, self.drawing
        if self.is_entering_digits:
            self.edit(sketch.with_digit(self.cursor, 0))
        elif patch.target is None:
            others = (other for other in sketch.cages if other != patch)
            self.edit(Sketch.covering(sketch.size, others, sketch.digits))
        elif self.is_typing_clue and patch.target > 9:
            self._put_patch(replace(patch, target=patch.target // 10), amends=True)
        else:
            self._put_patch(SketchCage(patch.cells))

    def action_cut_out(self) -> None:
        if self.is_entering_digits:
            self.action_rub_out()
        else:
            self._put_patch(SketchCage((self.cursor,)))

    def _enter_digit(self, digit: int) -> None:
        """From 10x10, a digit joins the one in the cell if together they are in range."""
        sketch, (row, column) = self.drawing, self.cursor
        joined = 10 * sketch.digits[row][column] + digit
        number = joined if joined <= sketch.size else digit
        if number > sketch.size:
            self.notify(f"Digits run from 1 to {sketch.size}.")
        else:
            self.edit(sketch.with_digit(self.cursor, number))

    def _put_patch(self, patch: SketchCage, *, amends: bool = False) -> None:
        """A clue that the player has touched is no longer in doubt."""
        self.edit(self.drawing.with_cage(replace(patch, doubt="")), amends=amends)
