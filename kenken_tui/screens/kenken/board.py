"""The KenKen board widgets: one that only shows a position, and one to play on."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import ClassVar

from textual.binding import BindingType
from textual.geometry import Size
from textual.message import Message
from textual.reactive import var

from kenken_tui.core.errors import IllegalMoveError
from kenken_tui.core.grid import Cell, Grid, all_cells, cell_name
from kenken_tui.core.kenken import moves, rules
from kenken_tui.core.kenken.digit_sets import digit_sets
from kenken_tui.core.kenken.narrow_marks import narrow_marks
from kenken_tui.core.kenken.position import CageSet, Marks, Move, Position
from kenken_tui.core.kenken.puzzle import Cage, Puzzle
from kenken_tui.core.language import current_language, tr, tr_count
from kenken_tui.screens.kenken.hints import ShownHint
from kenken_tui.screens.kenken.painting import sizing
from kenken_tui.screens.kenken.painting.overlay import Highlight, Overlay, Place
from kenken_tui.screens.kenken.painting.painter import Painter
from kenken_tui.storage.settings import IllegalDigits, Settings
from kenken_tui.ui.bindings import (
    arrows,
    bind,
    digit_keys,
    remappable,
    shifted_arrows,
    with_priority,
)
from kenken_tui.ui.board import NARROWEST_SIDEBAR, Animation, Board, BoardImage
from kenken_tui.ui.keymap import fill_in_keys
from kenken_tui.ui.text import math_signs
from kenken_tui.ui.theme import Palette

HINT_KEYS = (
    remappable("step_back", "hint_back", "Hint back", "Go back a step in a hint"),
    remappable("hint_result", "hint_result", "Hint result", "Skip to a hint's result"),
)

WHY_NOT_KEY = remappable(
    "why_not", "why_not", "Why not?", "Ask why a digit cannot go in this cell; then the digit"
)
"""For a screen that answers `KenKenBoard.WhyAsked`."""

_ACTIONS_WHILE_ASKING_WHY = "move_cursor", "next_cage", "numeral", "digit", "minus", "drop_numeral"
_LINES_OF_BARS = 4
_WIN_SECONDS = 1
_WIN_SWEEP_WIDTH = 2


class KenKenView(Board):
    """Shows a position, with any hint and highlighted cells over it. It has no cursor."""

    BINDINGS: ClassVar[list[BindingType]] = [*HINT_KEYS]

    position = var(Position((), ()), always_update=True)
    hint: var[ShownHint | None] = var(None)
    highlights: var[Mapping[Cell, Highlight]] = var({})

    def __init__(self, puzzle: Puzzle, position: Position) -> None:
        super().__init__()
        self.puzzle = puzzle
        self.set_reactive(KenKenView.position, position)

    def on_mount(self) -> None:
        self.redraw_on("position", "hint", "highlights")

    def min_widths(self) -> tuple[int, int]:
        """The sidebar gives way to cells that are wide enough for their marks."""
        largest = sizing.fit(self.puzzle, self.app.size - (NARROWEST_SIDEBAR, _LINES_OF_BARS))
        return max(largest.size.width, sizing.smallest(self.puzzle).size.width), NARROWEST_SIDEBAR

    @property
    def visible_hint(self) -> ShownHint | None:
        return self.hint

    def overlay(self) -> Overlay:
        """What is drawn over the position."""
        in_view = self.hint.cells if self.hint else sorted(self.highlights, reverse=True)
        overlay = Overlay(highlights=self.highlights, keep_in_view=in_view)
        return self.hint.drawn_on(overlay, self.puzzle, self.position) if self.hint else overlay

    def draw(self, room: Size) -> BoardImage:
        places = self.visible_hint.places if self.visible_hint else ()
        painter = _painter(
            self.puzzle, room, self.app.palette, self.app.settings, places, current_language()
        )
        return painter.paint(self.position, self.overlay())

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if self.is_paused or (action == "hint_result" and not self.hint):
            return False
        return action != "hint_back" or bool(self.hint and self.hint.step)

    def handle_escape(self) -> bool:
        hint, self.hint = self.hint, None
        return hint is not None

    def action_hint_back(self) -> None:
        if self.hint:
            self.hint = self.hint.advanced(-1)

    def action_hint_result(self) -> None:
        if self.hint:
            self.hint = self.hint._replace(steps_shown=len(self.hint.hint.steps))


class KenKenBoard(KenKenView):
    """Has the cursor and the selection, and posts `MoveMade` for what the player writes."""

    @dataclass
    class WhyAsked(Message):
        """The player wants to know why this digit cannot go in this cell."""

        cell: Cell
        digit: int

    # Where a key has two bindings, the first that applies is run.
    BINDINGS: ClassVar[list[BindingType]] = with_priority(
        *arrows("choose_set"),
        remappable("cross_out", "cross_chosen_set"),
        bind("space,enter", "cross_chosen_set"),
        bind("backspace,delete", "drop_numeral"),
        *arrows("move_cursor", "Move", "Move the cursor, or click a cell"),
        bind("tab", "next_cage(1)", "Next cage", "Next unfinished cage; with Shift, go back"),
        bind("shift+tab", "next_cage(-1)"),
        *digit_keys("0123456789", "numeral", "Digit", "Enter a digit"),
        bind("minus,subtract", "minus"),
        bind("backspace,delete", "clear", "Clear", "Clear the cell or the selection"),
        remappable("pencil", "pencil", "Pencil", "Pencil mode: digits become marks", show=True),
        bind("space", "select", "Select", "Select the cell: digits then mark all that is selected"),
        remappable(
            "select_cage", "select_cage", "Select cage", "Select the cage, or double-click it"
        ),
        *shifted_arrows("select_more", "Select more", "Select more, or drag, or Ctrl+click"),
        bind("enter", "take_mark", "Take mark", "Enter a cell's lone mark, or double-click it"),
        remappable(
            "enter_all", "enter_all", "Enter all", "Enter every lone mark and one-cell cage"
        ),
        remappable("marks", "trim_marks"),
        remappable(
            "marks",
            "fill_marks",
            "Fill marks",
            "Fill in marks; press again to trim them",
        ),
        remappable("spotlight", "spotlight", "Spotlight", "Light up one digit everywhere"),
        remappable(
            "cross_out",
            "open_sets",
            "Cross out",
            "Cross out digit sets in the sidebar, or click one",
        ),
        remappable("guess", "guess", "Guess", "What if? Begin a guess, or another inside it"),
        remappable("drop_guess", "drop_guess", "Drop guess", "Go back to where the guess began"),
        remappable("accept", "keep_guess", "Keep guess", "Keep what you guessed"),
        *HINT_KEYS,
    )

    is_editable = var(True)
    cursor: var[Cell] = var((0, 0))
    selection: var[frozenset[Cell]] = var(frozenset())
    is_pencil = var(False)
    typed = var("")
    """The start of a number that may go on, such as the 1 of 13 or the sign of -2."""
    spotlight_digit = var(0)
    """The digit that is picked out all over the grid, or 0."""
    is_asking_for_spotlight = var(False)
    is_asking_why = var(False)
    """While it is, a digit is a question about the cursor's cell, and no move."""
    chosen_set: var[int | None] = var(None)
    """Which of the cage's digit sets the keys are on, while they are in that list."""
    flagged: var[Mapping[Cell, Highlight]] = var({})
    """Cells that are picked out until the next change, such as those that a digit clashes with."""

    def __init__(self, puzzle: Puzzle, position: Position) -> None:
        super().__init__(puzzle, position)
        self.sets_across = 1
        """How many digit sets the sidebar shows on a line."""
        self.win_animation = Animation(self, _WIN_SECONDS)
        self._cursor_at_hint: Cell | None = None
        self.is_selecting = False
        """True while a selection that was begun with Space lasts through cursor moves."""

    def on_mount(self) -> None:
        self.redraw_on("is_editable", "cursor", "selection", "is_pencil", "typed", "flagged")
        self.redraw_on("spotlight_digit", "is_asking_for_spotlight", "is_asking_why", "chosen_set")

    def watch_position(self) -> None:
        self.flagged, self.is_asking_why = {}, False

    def watch_selection(self, selection: frozenset[Cell]) -> None:
        if not selection:
            self.is_selecting = False

    def watch_hint(self, hint: ShownHint | None) -> None:
        self._cursor_at_hint = self.cursor
        if hint:
            self.clear_selection()
            self.is_asking_why = False

    # What the sidebar and the screen ask

    @property
    def cells(self) -> list[Cell]:
        """Those that a key acts on."""
        return sorted(self.selection) or [self.cursor]

    @property
    def cage(self) -> Cage:
        return self.puzzle.cage_at(self.cursor)

    @property
    def cage_sets(self) -> list[CageSet] | None:
        """The digit sets that could fill the cursor's cage. None if there are too many."""
        return _cage_sets(self.puzzle, self.position.digits, self.cage)

    @property
    def is_in_sets(self) -> bool:
        return self.chosen_set is not None and bool(self.cage_sets)

    @property
    def visible_hint(self) -> ShownHint | None:
        """The hint, unless a selection, flagged cells or the list of sets is shown in its place."""
        return None if self.flagged or self.selection or self.is_in_sets else self.hint

    @property
    def has_marks_to_trim(self) -> bool:
        """Whether the cursor's cage has sets crossed out, and marks that no other set allows."""
        has_crossed = any(cell == self.cage.cells[0] for cell, _ in self.position.crossed)
        return has_crossed and bool(narrow_marks(self.puzzle, self.position, [self.cage]))

    @property
    def forbidden_marks(self) -> dict[Cell, Marks]:
        is_silent = self.app.settings.illegal_digits is IllegalDigits.SILENT
        return {} if is_silent else _forbidden_marks(self.puzzle, self.position)

    def flag(self, cells: Iterable[Cell], highlight: Highlight) -> None:
        self.flagged = dict.fromkeys(cells, highlight)

    def clear_selection(self) -> None:
        """Drop the selection and the flags, and leave the list of sets."""
        self.selection, self.flagged, self.chosen_set = frozenset(), {}, None

    def move_cursor_to(self, cell: Cell) -> None:
        self._leave_cell()
        self.cursor, self.selection = cell, frozenset()

    def ask_why(self) -> None:
        """Wait for the digit to ask about, or stop waiting. A number half typed is dropped."""
        self.clear_selection()
        self.hint, self.typed, self.is_asking_for_spotlight = None, "", False
        self.is_asking_why = not self.is_asking_why

    def take_typed_move(self) -> Move | None:
        """End the number that is being typed. Whoever asks for its move must play it."""
        typed, self.typed = self.typed, ""
        return None if typed in ("", "-") else self._move_for_value(int(typed), self.position)

    def checked_entry(self, digits: Mapping[Cell, int]) -> Move:
        """The move that writes these digits. Raises `IllegalMoveError` if they are refused."""
        trial = self.position
        for cell, digit in digits.items():
            trial = self._with_digit(trial, cell, digit)
        return moves.enter(self.puzzle, self.position, digits)

    def _with_digit(self, position: Position, cell: Cell, digit: int) -> Position:
        """Raises `IllegalMoveError` if the player's settings refuse the digit."""
        rules.check_range(self.puzzle, cell, digit)
        if self.app.settings.illegal_digits is IllegalDigits.REFUSED:
            rules.check_digit(self.puzzle, position, cell, digit)
        return rules.apply(self.puzzle, position, moves.enter(self.puzzle, position, {cell: digit}))

    # Drawing

    def overlay(self) -> Overlay:
        position, in_view = self.position, [self.cursor]
        if rules.is_solution(self.puzzle, position.digits):
            win_cells = self._win_sweep()
            return Overlay(
                highlights=self.flagged, keep_in_view=in_view, win_cells=win_cells, is_won=True
            )
        digit = self.spotlight_digit or position.digit_at(self.cursor)
        emphasized = dict.fromkeys(self._cells_with(digit), frozenset({digit}))
        highlights = dict.fromkeys(emphasized if self.spotlight_digit else (), Highlight.SPOTLIT)
        highlights |= self.highlights
        highlights |= dict.fromkeys(self.selection, Highlight.SELECTED)
        if self.app.settings.illegal_digits is IllegalDigits.MARKED:
            highlights |= dict.fromkeys(_illegal_cells(self.puzzle, position), Highlight.ERROR)
        overlay = Overlay(
            self.cursor,
            {**highlights, **self.flagged},
            labels={self.cursor: f"{self.typed}_"} if self.typed else {},
            emphasized=emphasized,
            clashing=self.forbidden_marks,
            keep_in_view=in_view,
        )
        if not (hint := self.visible_hint):
            return overlay
        if self.cursor == self._cursor_at_hint:  # Once it moves, it shows and the view follows it.
            overlay = overlay._replace(keep_in_view=hint.cells, is_cursor_quiet=True)
        return hint.drawn_on(overlay, self.puzzle, self.position)

    def _cells_with(self, digit: int) -> list[Cell]:
        """Those that hold the digit or its mark."""
        position, size = self.position, self.puzzle.size
        cells = all_cells(size, size) if digit else ()
        return [it for it in cells if digit in (position.digit_at(it), *position.marks_at(it))]

    def _win_sweep(self) -> frozenset[Cell]:
        """The cells under the band of light that crosses a solved grid."""
        if (done := self.win_animation.progress) is None:
            return frozenset()
        size = self.puzzle.size
        front = done * (2 * size + _WIN_SWEEP_WIDTH)
        cells = all_cells(size, size)
        return frozenset(it for it in cells if 0 <= front - sum(it) < _WIN_SWEEP_WIDTH)

    # Keys

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if not super().check_action(action, parameters):
            return False
        if self.is_asking_why and action not in _ACTIONS_WHILE_ASKING_WHY:
            return action == "take_mark" and bool(self.typed)
        match action:
            case "move_cursor" | "hint_back" | "hint_result":
                return True
            case "drop_numeral":
                return bool(self.typed)
            case "minus":
                return self.is_editable and self.puzzle.variant.values[0] < 0
            case "choose_set" | "cross_chosen_set":
                return self.is_editable and self.is_in_sets
            case "trim_marks":
                return self.is_editable and (self.is_in_sets or self.has_marks_to_trim)
            case "drop_guess" | "keep_guess":
                return self.is_editable and bool(self.position.guesses)
        return self.is_editable

    def handle_escape(self) -> bool:
        """A hint on a board that takes no moves is an example or an answer, and stays."""
        if self.is_asking_for_spotlight:
            self.spotlight_digit, self.is_asking_for_spotlight = 0, False
        elif self.typed:
            self.typed = ""
        elif self.is_asking_why:
            self.is_asking_why = False
        elif self.is_in_sets:
            self.chosen_set = None
        elif self.selection:
            self.selection = frozenset()
        elif self.flagged:
            self.flagged = {}
        elif self.hint and self.is_editable:
            self.hint = None
        elif self.spotlight_digit:
            self.spotlight_digit = 0
        else:
            return False
        return True

    # The cursor and the selection

    def action_move_cursor(self, rows: int, columns: int) -> None:
        self._walk_to(self._beside_cursor(rows, columns))

    def action_next_cage(self, step: int) -> None:
        """Go to the first empty cell of the next (1) or the previous (-1) unfinished cage."""
        position = self._finish_number()
        cages = sorted(cage.cells for cage in self.puzzle.cages)
        here = cages.index(self.cage.cells)
        onward = (cages[(here + step * turn) % len(cages)] for turn in range(1, len(cages) + 1))
        empty = (cell for cells in onward for cell in cells if not position.digit_at(cell))
        self._walk_to(next(empty, self.cursor))

    def action_select(self) -> None:
        is_new = not self.selection
        self._toggle_selected(self.cursor)
        self.is_selecting |= is_new

    def action_select_cage(self) -> None:
        self._toggle_selected(*self.cage.cells)

    def action_select_more(self, rows: int, columns: int) -> None:
        self._select_up_to(self._beside_cursor(rows, columns))

    def cell_clicked(self, cell: Cell, *, is_double: bool, has_modifier: bool) -> None:
        if self.is_asking_why or not self.is_editable or not (has_modifier or is_double):
            self._walk_to(cell)
        elif has_modifier:
            self._leave_cell()
            if cell != self.cursor:
                self.cursor, self.selection = cell, frozenset(self.cells)
            self._toggle_selected(cell)
        elif not self.selection and len(self.position.marks_at(self.cursor)) == 1:
            self.action_take_mark()
        else:
            self.action_select_cage()

    def cell_dragged(self, cell: Cell, *, start: Cell | None, has_modifier: bool) -> None:
        if self.is_asking_why or not self.is_editable:
            self.move_cursor_to(cell)
            return
        if start and has_modifier:
            self._select_up_to(start)
        elif start:
            self.move_cursor_to(start)
        self._select_up_to(cell)

    def _walk_to(self, cell: Cell) -> None:
        """Move the cursor for the player, and keep a selection that is still being made."""
        self._leave_cell()
        self.cursor = cell
        if not (self.is_selecting and self.is_editable):
            self.selection = frozenset()

    def _beside_cursor(self, rows: int, columns: int) -> Cell:
        """It wraps at the edges."""
        size = self.puzzle.size
        return (self.cursor[0] + rows) % size, (self.cursor[1] + columns) % size

    def _select_up_to(self, cell: Cell) -> None:
        self._leave_cell()
        self.cursor, self.selection = cell, frozenset({*self.cells, cell})

    def _toggle_selected(self, *cells: Cell) -> None:
        self._leave_cell()
        selection = self.selection
        are_in = selection.issuperset(cells)
        self.selection = selection.difference(cells) if are_in else selection.union(cells)

    def _leave_cell(self) -> None:
        self.flagged = {cell: it for cell, it in self.flagged.items() if it is Highlight.CHANGED}
        self._finish_number()
        self.chosen_set, self.is_asking_for_spotlight = None, False

    # Digits and marks

    def action_numeral(self, numeral: int) -> None:
        """A number waits only while more numerals could make another of the puzzle's digits."""
        numbers, position = [*map(str, self.puzzle.variant.values)], self.position
        typed = f"{self.typed}{numeral}"
        goes_on = any(number.startswith(typed) for number in numbers)
        if self._is_marking and self.typed in numbers and not goes_on:
            # With no digit 15, the keys 1 and 5 are two marks.
            position, typed = self._finish_number(), str(numeral)
        if self.puzzle.variant.is_start_of_value(typed):
            self.typed = typed
        else:
            self.typed = ""
            self._post_move(self._move_for_value(int(typed), position))

    def action_minus(self) -> None:
        self._finish_number()
        self.typed = "-"

    def action_digit(self, digit: int) -> None:
        """For a click on one of the sidebar's digits."""
        self.typed = ""
        self._post_move(self._move_for_value(self.puzzle.variant.value(digit), self.position))

    def action_drop_numeral(self) -> None:
        self.typed = self.typed[:-1]

    def action_clear(self) -> None:
        self.typed, self.is_selecting = "", False
        self._post_move(moves.clear(self.puzzle, self.position, *self.cells))

    def action_pencil(self) -> None:
        self._finish_number()
        self.is_pencil = not self.is_pencil

    def action_take_mark(self) -> None:
        if self.typed:
            self._finish_number()
            return
        marks = {cell: self.position.marks_at(cell) for cell in self.cells}
        lone = {cell: min(held) for cell, held in marks.items() if len(held) == 1}
        try:
            if self._post_move(self.checked_entry(lone)):
                self.move_cursor_to(self.cursor)
        except IllegalMoveError as error:
            self._refuse(error)

    def action_enter_all(self) -> None:
        """Each digit is checked as if typed after those before it, and left out if refused."""
        position = trial = self._finish_number()
        entered, refusals = {}, []
        for cell, digit in moves.lone_digits(self.puzzle, position).items():
            try:
                trial = self._with_digit(trial, cell, digit)
                entered[cell] = digit
            except IllegalMoveError as error:
                refusals.append((cell, error))
        note = tr_count("Entered {count} digit.", "Entered {count} digits.", len(entered))
        note = note if entered else tr("Nothing entered.")
        if refusals:
            (cell, reason), *others = refusals
            if others:
                skipped = tr(
                    "Skipped {cell} and {count} more.", cell=cell_name(cell), count=len(others)
                )
            else:
                skipped = tr("Skipped {cell}.", cell=cell_name(cell))
            note += f" {skipped} {reason}."
        if entered:
            self.move_cursor_to(self.cursor)
            is_full = all(map(all, trial.digits))  # The screen has its own words for a full grid.
            self._post_move(moves.enter(self.puzzle, position, entered), "" if is_full else note)
        elif refusals:
            self._refuse(IllegalMoveError(note, [cell for cell, _ in refusals]))
        else:
            self.notify(tr("Nothing to enter: no empty cell has a lone mark or a cage to itself."))

    def action_fill_marks(self) -> None:
        position = self._finish_number()
        note = fill_in_keys(
            tr("Marks filled. Press {marks} again to keep only those that fit each cage.")
        )
        if not (
            self._post_move(moves.fill_marks(self.puzzle, position), note)
            or self._post_move(narrow_marks(self.puzzle, position, self.puzzle.cages))
        ):
            self.notify(tr("There are no marks to add or rub out."))

    def action_spotlight(self) -> None:
        if self.is_asking_for_spotlight:
            self.spotlight_digit, self.typed = 0, ""
        self._finish_number()
        self.is_asking_for_spotlight = not self.is_asking_for_spotlight

    @property
    def _is_marking(self) -> bool:
        return (self.is_pencil or bool(self.selection)) and not self.is_asking_why

    def _move_for_value(self, value: int, position: Position) -> Move | None:
        """None if the value is refused, or only chooses a digit to pick out or to ask about."""
        variant = self.puzzle.variant
        try:
            if self.is_asking_why:
                self.post_message(self.WhyAsked(self.cursor, variant.digit(value)))
                self.is_asking_why = False
                return None
            digit = variant.digit(value) if value or 0 in variant.values else 0
            if self.is_asking_for_spotlight:
                self.spotlight_digit = 0 if digit == self.spotlight_digit else digit
                self.is_asking_for_spotlight = False
                return None
            if self.is_in_sets:
                holding = [each for each in self.cage_sets or () if digit in each[1]]
                return moves.toggle_crossed(position, holding)
            self.is_selecting = False
            if not digit:
                return moves.clear(self.puzzle, position, *self.cells)
            if not self._is_marking:
                return self.checked_entry({self.cursor: digit})
            if move := moves.toggle_marks(position, self.cells, digit):
                return move
            cell = cell_name(self.cells[0])
            raise IllegalMoveError(tr("{cell} has a digit: clear it to pencil in marks", cell=cell))
        except IllegalMoveError as error:
            self._refuse(error)
            return None

    def _finish_number(self) -> Position:
        """Post the move of a waiting number. Returns the position once that is played."""
        move = self.take_typed_move()
        self._post_move(move)
        return rules.apply(self.puzzle, self.position, move) if move else self.position

    def _post_move(self, move: Move | None, note: str = "") -> bool:
        """A move that changes nothing is no undo step. Returns whether there was a move."""
        if move:
            self.post_message(self.MoveMade(move, note))
        return bool(move)

    def _refuse(self, error: IllegalMoveError) -> None:
        self.flag(error.cells, Highlight.ERROR)
        self.notify(math_signs(str(error)), severity="error")

    # Digit sets and guesses

    def action_open_sets(self, place: int = 0) -> None:
        self._finish_number()
        if sets := self.cage_sets:
            self.chosen_set = place % len(sets)
        else:
            self.notify(tr("This cage has no list of sets to cross out."))

    def action_choose_set(self, rows: int, columns: int) -> None:
        down = self.sets_across if len(self.cage_sets or ()) > self.sets_across else 1
        self.action_open_sets((self.chosen_set or 0) + rows * down + columns)

    def action_cross_chosen_set(self) -> None:
        if self.typed:
            self._finish_number()
        else:
            self.action_cross_set(self.chosen_set or 0)

    def action_cross_set(self, place: int) -> None:
        chosen = (self.cage_sets or [])[place : place + 1]
        self._post_move(moves.toggle_crossed(self.position, chosen))

    def action_trim_marks(self) -> None:
        position, self.chosen_set = self._finish_number(), None
        cells = {self.cursor, *(cell for cell, _ in position.crossed)}
        cages = dict.fromkeys(map(self.puzzle.cage_at, sorted(cells)))
        if not self._post_move(narrow_marks(self.puzzle, position, cages)):
            self.notify(tr("There is no mark that the sets rule out."))

    def action_guess(self) -> None:
        self._finish_number()
        self._post_move(moves.BEGIN_GUESS)

    def action_drop_guess(self) -> None:
        note = fill_in_keys(tr("Guess dropped. Press {undo} to bring it back."))
        self._post_move(moves.drop_guess(self._finish_number()), note)

    def action_keep_guess(self) -> None:
        self._finish_number()
        self._post_move(moves.KEEP_GUESS)


@lru_cache(2)
def _painter(
    puzzle: Puzzle,
    room: Size,
    palette: Palette,
    settings: Settings,
    places: tuple[Place, ...],
    language: str,
) -> Painter:
    """A painter keeps the words that it has drawn, so each language has its own."""
    return Painter(puzzle, sizing.fit(puzzle, room), palette, settings, places=places)


@lru_cache(1)
def _cage_sets(puzzle: Puzzle, digits: Grid[int], cage: Cage) -> list[CageSet] | None:
    position = Position(digits, rules.start(puzzle).marks)
    sets = digit_sets(puzzle, position, cage.cells[0])
    return None if sets is None else [(cage.cells[0], each) for each in sets]


_illegal_cells = lru_cache(1)(rules.illegal_cells)
_forbidden_marks = lru_cache(1)(rules.forbidden_marks)
