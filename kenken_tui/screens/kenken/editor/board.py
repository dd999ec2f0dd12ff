"""The editor's board, on which cages are drawn and their clues typed."""

from dataclasses import replace
from typing import ClassVar, NamedTuple, Self

from textual import events
from textual.binding import BindingType
from textual.geometry import Size
from textual.reactive import var

from kenken_tui.core.errors import IllegalMoveError
from kenken_tui.core.grid import Cell, neighbours
from kenken_tui.core.kenken.formats.clues import MAX_DIGITS
from kenken_tui.core.kenken.operators import USUAL_OPERATORS, Operator
from kenken_tui.core.kenken.sketch import Sketch, SketchCage
from kenken_tui.core.kenken.typos import Diagnosis, Suspect
from kenken_tui.core.language import tr
from kenken_tui.screens.kenken.editor.painting import least_width, paint
from kenken_tui.screens.kenken.painting.overlay import Highlight, Overlay
from kenken_tui.ui.bindings import (
    arrows,
    bind,
    digit_keys,
    listed_as_one,
    remappable,
    shifted_arrows,
)
from kenken_tui.ui.board import NARROWEST_SIDEBAR, BoardImage
from kenken_tui.ui.editor_screen import EditorBoard

_RARE_OPERATORS = [it for it in Operator if it not in (*USUAL_OPERATORS, Operator.HIDDEN)]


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
        """It is too soon to call the cage that is `in_progress` impossible."""
        cages = sketch.cages
        return cls(
            [each for each in cages if each.is_loose],
            [each for each in cages if not (each.is_loose or each.finished)],
            [each for each in cages if each != in_progress and sketch.is_impossible(each)],
            [each for each in cages if each.doubt],
        )


class _Place(NamedTuple):
    """Where the player has something to see to: a cage, by its first cell, or a digit."""

    cell: Cell
    is_digit: bool = False


class SketchBoard(EditorBoard[Sketch]):
    """Edits a sketch's cages, clues and digits.

    A clue is in the sketch from its first digit, and may be typed before its cage is drawn.
    """

    # Where a key has several bindings, the first that applies is run.
    BINDINGS: ClassVar[list[BindingType]] = [
        *arrows("move_cursor", "Move", "Move the cursor, or click a cell"),
        *shifted_arrows("grow_cage", "Draw", "Add the next cell to this cage, or drag"),
        bind("space", "toggle_pen", "Pen", "Plain arrows draw, until the clue ends", show=True),
        *digit_keys("0123456789", "numeral", "Target", "Type the clue"),
        bind(
            "plus",
            "operator('+')",
            "Operator",
            "End the clue and go on; * is x, and ? hides it",
            key_display="+ - x /",
            in_palette=False,
        ),
        bind("minus", "begin_negative"),
        bind("minus", "operator('-')"),
        bind("asterisk,x,multiplication_sign", "operator('*')"),
        bind("slash,colon,division_sign", "operator('/')"),
        *listed_as_one(
            [bind(it.value, f"operator('{it}')") for it in _RARE_OPERATORS],
            "Rare operator",
            "For a remainder, power or bitwise OR",
            " ".join(_RARE_OPERATORS),
        ),
        bind("enter", "end_number"),
        bind("enter", "end_clue", "End clue", "End a clue that has no operator"),
        bind("enter", "confirm", "It is right", "Confirm a doubtful clue or digit", show=True),
        bind("enter", "go_on"),
        bind("tab", "next_problem(1)", "Next", "Next cell to see to; with Shift, back", show=True),
        bind("shift+tab", "next_problem(-1)"),
        bind("backspace", "rub_out", "Rub out", "Rub out the clue; again, the cage"),
        bind("delete", "cut_out", "Cut out", "Take this cell out of its cage"),
        remappable(
            "paper_digits", "toggle_digits", "Digits", "Enter the digits that you have on paper"
        ),
    ]

    is_pen_down = var(False)
    """While it is, plain arrows add cells to the cursor's cage."""
    is_typing_clue = var(False)
    typed = var("")
    """The start of a number that may go on: the sign of a target, or the 1 of a digit 13."""
    is_entering_digits = var(False)
    """While it is, digits go into cells instead of clues. Wrong ones are let in."""
    diagnosis: var[Diagnosis | None] = var(None)
    """What the solver has found out about the finished puzzle. The screen sets it."""

    def __init__(self, sketch: Sketch) -> None:
        super().__init__(sketch)
        self._has_drag_grown = False
        self._visit(next(iter(self._places_to_visit()), _Place((0, 0))))

    def on_mount(self) -> None:
        self.redraw_on("is_pen_down", "is_typing_clue", "typed", "is_entering_digits", "diagnosis")

    def watch_drawing(self, old: Sketch, new: Sketch) -> None:
        super().watch_drawing(old, new)
        if self.cage.target is None:
            self.is_typing_clue = False
        self.typed = ""
        if old.puzzle != new.puzzle:
            self.diagnosis = None

    def watch_cursor(self) -> None:
        self.typed = ""

    # What the screen asks

    @property
    def cage(self) -> SketchCage:
        """The one under the cursor."""
        return self.drawing.cage_at(self.cursor)

    @property
    def problems(self) -> Problems:
        cage = self.cage
        is_yet_to_grow = len(cage.cells) == 1 and cage.operator
        is_in_progress = self.is_typing_clue or self.is_pen_down or is_yet_to_grow
        return Problems.of(self.drawing, cage if is_in_progress else None)

    @property
    def suspects(self) -> tuple[Suspect, ...]:
        """The cages that may hold a typo."""
        return self.diagnosis.suspects if self.diagnosis else ()

    @property
    def is_on_doubtful_digit(self) -> bool:
        return self.is_entering_digits and self.cursor in self.drawing.doubtful_digits

    @property
    def is_on_doubtful_clue(self) -> bool:
        return not self.is_entering_digits and bool(self.cage.doubt)

    @property
    def can_confirm(self) -> bool:
        return self.is_on_doubtful_digit or (self.is_on_doubtful_clue and bool(self.cage.finished))

    def move_cursor_to(self, cell: Cell) -> None:
        self._stop_drawing()
        self.cursor = cell

    # Drawing

    def grid_size(self) -> tuple[int, int]:
        return self.drawing.size, self.drawing.size

    def min_widths(self) -> tuple[int, int]:
        return least_width(self.drawing), NARROWEST_SIDEBAR

    def draw(self, room: Size) -> BoardImage:
        cell, cage = self.cursor, self.cage
        overlay = Overlay(
            cell,
            self._highlights(),
            labels={cell: f"{self.typed}_"} if self.typed else {},
            keep_in_view=[cell],
            outlines_cage=not cage.is_loose,
        )
        typing = cage if self.is_typing_clue else None
        return paint(self.drawing, overlay, room, self.app.palette, typing)

    def _highlights(self) -> dict[Cell, Highlight]:
        problems = self.problems
        highlights = dict.fromkeys(
            self.diagnosis.differing if self.diagnosis else (), Highlight.CHANGED
        )
        highlights |= {each.cells[0]: Highlight.HINT_REASON for each in problems.doubtful}
        highlights |= dict.fromkeys(self.drawing.doubtful_digits, Highlight.HINT_REASON)
        highlights |= {each.cells[0]: Highlight.ERROR for each in problems.impossible}
        return highlights | {each.cage.cells[0]: Highlight.ERROR for each in self.suspects}

    # Modes

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        match action:
            case "grow_cage" | "toggle_pen" | "operator":
                return not self.is_entering_digits
            case "begin_negative":  # A second minus is the operator.
                has_negative = self.drawing.variant.values[0] < 0
                return has_negative and not self.is_typing_clue and self.typed != "-"
            case "end_number":
                return bool(self.typed)
            case "end_clue":
                return self.is_typing_clue
            case "confirm":
                return self.can_confirm
            case "go_on":  # Enter plays a finished puzzle, and that is the screen's binding.
                return self.drawing.puzzle is None
        return True

    def action_toggle_pen(self) -> None:
        self.is_pen_down = not self.is_pen_down

    def action_toggle_digits(self) -> None:
        self.is_entering_digits = not self.is_entering_digits
        self._stop_drawing()

    def handle_escape(self) -> bool:
        modes = self.is_entering_digits, self.is_pen_down, self.is_typing_clue, self.typed
        self.is_entering_digits = False
        self._stop_drawing()
        return any(modes)

    def _stop_drawing(self) -> None:
        self.is_pen_down = self.is_typing_clue = False
        self.typed = ""

    # Moving

    def action_move_cursor(self, rows: int, columns: int) -> None:
        if self.is_pen_down:
            self.action_grow_cage(rows, columns)
        else:
            self.move_cursor_to(self.beside_cursor(rows, columns))

    def action_next_problem(self, step: int) -> None:
        """If there is no problem, it goes through all the cages."""
        here = self._place
        if not (places := self._places_to_visit()):
            here = _Place(self.cage.cells[0], self.is_entering_digits)
            places = [here._replace(cell=cage.cells[0]) for cage in self.drawing.cages]
        if here in places:
            self._visit(places[(places.index(here) + step) % len(places)])
        else:
            self._visit(places[min(step, 0)])

    def action_go_on(self) -> None:
        """An Enter pressed from habit, after an operator, must not pass over a free cell."""
        if not self.cage.is_loose:
            self._go_to_first_problem()

    def _go_to_first_problem(self) -> None:
        others = (each for each in self._places_to_visit() if each != self._place)
        self._visit(next(others, _Place(self.cursor, self.is_entering_digits)))

    @property
    def _place(self) -> _Place:
        is_digit = self.is_entering_digits
        return _Place(self.cursor if is_digit else self.cage.cells[0], is_digit)

    def _visit(self, place: _Place) -> None:
        self.move_cursor_to(place.cell)
        self.is_entering_digits = place.is_digit

    def _places_to_visit(self) -> list[_Place]:
        """Problems, likely typos and doubts, in the order for the player to see to them."""
        loose, unfinished, impossible, doubtful = Problems.of(self.drawing)
        suspects = (self.drawing.cage_at(each.cage.cells[0]) for each in self.suspects)
        cages = dict.fromkeys([*doubtful, *loose, *unfinished, *impossible, *suspects])
        digits = (_Place(cell, is_digit=True) for cell in sorted(self.drawing.doubtful_digits))
        return [*(_Place(cage.cells[0]) for cage in cages), *digits]

    # Cages

    def action_grow_cage(self, rows: int, columns: int) -> None:
        self._grow_to(self.beside_cursor(rows, columns))

    def cell_clicked(self, cell: Cell, *, is_double: bool, has_modifier: bool) -> None:
        if has_modifier and cell in neighbours(self.cursor):
            self._grow_to(cell)
        else:
            self.move_cursor_to(cell)

    def cell_dragged(self, cell: Cell, *, start: Cell | None, has_modifier: bool) -> None:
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

    def action_begin_negative(self) -> None:
        self.typed = "-"

    def action_end_number(self) -> None:
        if self._has_typed_digit:
            self._step_in_reading_order(1)
        self.typed = ""

    def action_numeral(self, numeral: int) -> None:
        if self.is_entering_digits:
            numbers, typed = map(str, self.drawing.variant.values), f"{self.typed}{numeral}"
            if self._has_typed_digit and not any(it.startswith(typed) for it in numbers):
                self.action_end_number()  # With no digit 15, the keys 1 and 5 fill two cells.
            self._type_digit(f"{self.typed}{numeral}")
            return
        cage, was_typing = self.cage, self.is_typing_clue
        target = int(f"{cage.target if was_typing else self.typed}{numeral}")
        self.typed = ""
        if len(str(target)) <= MAX_DIGITS:
            self.is_typing_clue = True
            self._put_cage(replace(cage, target=target), amends=was_typing)

    def action_operator(self, sign: str) -> None:
        cage, was_typing = self.cage, self.is_typing_clue
        self.typed = ""
        if cage.is_loose:
            self.notify(tr("Draw the cage and type its target first."))
            return
        self.is_typing_clue = False
        self._put_cage(replace(cage, operator=Operator(sign)), amends=was_typing)
        if was_typing and len(cage.cells) > 1:
            self._go_to_first_problem()

    def on_key(self, event: events.Key) -> None:
        """In a clue, ? hides the operator.

        A binding would displace Help in the footer, whose rebuilding would slow every clue.
        """
        if event.key == "question_mark" and self.is_typing_clue:
            event.stop()
            self.action_operator(Operator.HIDDEN)

    def action_end_clue(self) -> None:
        if len(self.cage.cells) == 1:
            self._put_cage(replace(self.cage, operator=None), amends=True)
        self._go_to_first_problem()

    def action_confirm(self) -> None:
        if self.is_on_doubtful_digit:
            digit = self.drawing.position.digit_at(self.cursor)
            self.edit(self.drawing.with_digit(self.cursor, digit))
        else:
            self._put_cage(self.cage)
        if self._places_to_visit():
            self.action_next_problem(1)

    def action_rub_out(self) -> None:
        cage, sketch = self.cage, self.drawing
        typed, self.typed = self.typed, ""
        if typed == "-":
            return
        if self.is_entering_digits:
            row, column = self.cursor
            if self.is_on_doubtful_digit:
                self.edit(sketch.with_digit(self.cursor, 0))
                self._go_to_first_problem()
                return
            if not (typed or sketch.digits[row][column]):  # the digit that was just typed
                self._step_in_reading_order(-1)
            self.edit(sketch.with_digit(self.cursor, 0))
        elif cage.target is None:
            others = (other for other in sketch.cages if other != cage)
            self.edit(sketch.with_cages(others))
        elif self.is_typing_clue and abs(cage.target) > 9:
            self._put_cage(replace(cage, target=int(str(cage.target)[:-1])), amends=True)
        else:
            self._put_cage(SketchCage(cage.cells))

    def action_cut_out(self) -> None:
        if self.is_entering_digits:
            self.typed = ""
            self.edit(self.drawing.with_digit(self.cursor, 0))
        else:
            self._put_cage(SketchCage((self.cursor,)))

    def _type_digit(self, typed: str) -> None:
        """The cursor moves on, unless more numerals could make another of the digits."""
        variant, value = self.drawing.variant, int(typed)
        goes_on = variant.is_start_of_value(typed)
        try:
            digit = variant.digit(value) if value or 0 in variant.values else 0
        except IllegalMoveError as error:
            if not goes_on:
                self.app.show_error(error)
        else:
            # The 1 of 144 went into the cell at once, and is part of the same undo step.
            amends = self.typed.startswith(tuple(map(str, variant.values)))
            was_doubtful = self.is_on_doubtful_digit
            self.edit(self.drawing.with_digit(self.cursor, digit), amends=amends)
            if was_doubtful and not goes_on:
                self._go_to_first_problem()
            elif not goes_on:
                self._step_in_reading_order(1)
        self.typed = typed if goes_on else ""

    @property
    def _has_typed_digit(self) -> bool:
        """Whether the number that waits for more numerals is a digit as it stands."""
        return self.typed in map(str, self.drawing.variant.values)

    def _step_in_reading_order(self, step: int) -> None:
        """It stops at the first and the last cell."""
        (row, column), size = self.cursor, self.drawing.size
        self.cursor = divmod(min(max(row * size + column + step, 0), size * size - 1), size)

    def _put_cage(self, cage: SketchCage, *, amends: bool = False) -> None:
        """A clue that the player has touched is no longer in doubt."""
        self.edit(self.drawing.with_cage(replace(cage, doubt=None)), amends=amends)
