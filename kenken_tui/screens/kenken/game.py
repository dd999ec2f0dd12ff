"""The KenKen screen: the board, with the tutor and the solver round it."""

from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, ClassVar

from rich.text import Text
from textual import on
from textual.binding import BindingType
from textual.content import Content
from textual.geometry import Size
from textual.reactive import var

from kenken_tui import time_limit
from kenken_tui.core.errors import GameError
from kenken_tui.core.game import Help
from kenken_tui.core.grid import Cell, Grid
from kenken_tui.core.kenken import moves, rules
from kenken_tui.core.kenken.position import Move, Position
from kenken_tui.core.kenken.puzzle import Cage, Puzzle
from kenken_tui.core.kenken.record_tags import recipe_like
from kenken_tui.core.language import tr, tr_count, translatable
from kenken_tui.core.record import Outcome
from kenken_tui.core.stopping import Stop
from kenken_tui.core.text import clock_time, printable
from kenken_tui.screens.kenken import searches, sidebar
from kenken_tui.screens.kenken.board import WHY_NOT_KEY, KenKenBoard
from kenken_tui.screens.kenken.hints import ShownHint
from kenken_tui.screens.kenken.painting.overlay import Highlight
from kenken_tui.screens.kenken.searches import PuzzleChecker
from kenken_tui.storage.saved_game import SavedGame
from kenken_tui.ui.bars import ToastKind
from kenken_tui.ui.bindings import remappable
from kenken_tui.ui.canvas import TextOrStrips
from kenken_tui.ui.dialogs import Prompt
from kenken_tui.ui.game_screen import GameScreen
from kenken_tui.ui.keymap import fill_in_keys, key_for
from kenken_tui.ui.launcher import NewGame
from kenken_tui.ui.text import ACCENT, MUTED, STRONG, KeyHint, key_hints, math_signs, styled
from kenken_tui.ui.workers import Job

if TYPE_CHECKING:
    from kenken_tui.core.kenken.review import NextStep, Review
    from kenken_tui.core.kenken.tutor import Hint
    from kenken_tui.screens.kenken.launcher import KenKenLauncher

_SECONDS_TO_GRADE = 3
_SECONDS_TO_CHECK = 20
_THINKING = translatable("Thinking")
_VARIANT_RULES = translatable(
    "Each row and column holds every digit once, and the digits in each outlined cage make its "
    "clue. The sidebar says what the clue at the cursor means."
)


class KenKenScreen(GameScreen[Puzzle, Position, Move]):
    """Plays a KenKen. A puzzle that the player brought is graded and checked meanwhile."""

    BINDINGS: ClassVar[list[BindingType]] = [
        remappable("check", "check", "Check", "Is it correct so far?"),
        WHY_NOT_KEY,
        remappable("go_on", "next_step", "Next step", "After a win, do what is suggested"),
        remappable(
            "type_move",
            "type_move",
            "Type a move",
            "Type a move as i,j=val; 0,0=0 writes out and ends",
        ),
        remappable("save", "write_out_file", "Write out-file", "Write the grid to its out-file"),
        remappable("print", "print", "Print", "Print to a PDF, blank or as it stands"),
        remappable("pack", "pack", "Print a pack", "Print new puzzles that get harder, to a PDF"),
        remappable("pause_kenken", "pause", "Pause", "Pause and hide the board, or go on"),
        remappable("edit", "edit", "Edit", "Edit this puzzle"),
        remappable("accept", "repair", "Repair", "Accept the clue suggested for a mistyped puzzle"),
    ]
    COMMAND = "kenken-tui"

    review_summary: var[tuple[str, ...]] = var(())
    usual_time = var("")
    """How the time of a won game compares with the player's usual one."""
    next_step: "var[NextStep | None]" = var(None)
    """What the review of a won game suggests doing next."""
    is_typo_notice_closed = var(False)

    def __init__(
        self, launcher: "KenKenLauncher", saved: SavedGame[Puzzle, Position, Move]
    ) -> None:
        board = KenKenBoard(saved.game.puzzle, saved.game.position)
        super().__init__(launcher, saved, board)
        self.board = board
        self._checker = PuzzleChecker(self, grades=False, seconds=_SECONDS_TO_CHECK)
        self._early_hint_presses = 0
        """The presses of H that came while the tutor was thinking."""
        self._has_analysed_win = False
        board.is_editable = not self.session.is_over
        for move in self.game.moves[: self.game.played][-1:]:  # where the player left off
            board.cursor = next((cell for cell, _ in (*move.digits, *move.marks)), (0, 0))

    def on_mount(self) -> None:
        self.redraw_on("usual_time", "review_summary", "next_step", "is_typo_notice_closed")
        self.watch(self.board, "hint", self._hint_changed, init=False)
        self.app.kenken.prefetch_another(self.puzzle, self.record)
        if self.record.outcome is Outcome.WON:
            self._has_analysed_win = True
            self.call_after_refresh(self._review_win, is_new=False)
        if not self.record.level:
            self.call_after_refresh(self._grade)
            self.call_after_refresh(self._checker.check, self.puzzle)

    # Drawing

    def sidebar_text(self, room: Size) -> list[TextOrStrips]:
        board, canvas = self.board, self.board_layout.sidebar
        if self.session.is_over:
            step, offer = self.next_step, None
            if step and (step.lesson or step.recipe):  # The same level again is Enter's offer.
                offer = KeyHint("go_on", step.words, "screen.next_step")
            summary = [styled(line, MUTED) for line in self.review_summary]
            usual = [self.usual_time] if self.usual_time else []
            return self.result_text(tr("Solved"), [*usual, *summary], offer)
        if board.visible_hint:
            return board.visible_hint.sidebar_text(partial(canvas.fits, room=room))
        return sidebar.play_text(board, canvas, room)

    def game_status(self) -> Content | None:
        board = self.board
        return (
            sidebar.board_status(board)
            or (board.hint and board.hint.status(offers_lesson=True))
            or sidebar.guess_status(board)
            or self._typo_notice()
        )

    def badges(self) -> list[Content]:
        return sidebar.badges(self.board)

    def tip(self) -> str:
        return sidebar.tip(self.board)

    def help_text(self, room: Size) -> list[TextOrStrips]:
        """The usual rules and their example would be false of a variant."""
        puzzle, variant = self.puzzle, self.puzzle.variant
        general: list[TextOrStrips]
        general = super().help_text(room) if variant.is_classic else [tr(_VARIANT_RULES), ""]
        own = puzzle.unusual_rules + sidebar.order_rule(puzzle) + sidebar.typing_advice(variant)
        own += [tr("Boxes are edged by double lines, dotted inside a cage.")] if variant.box else []
        return [*general, styled(tr("This puzzle"), STRONG), *own, ""] if own else general

    # Playing

    def position_changed(self, before: Position) -> None:
        board, position = self.board, self.game.position
        board.position, board.hint, board.is_editable = position, None, not self.session.is_over
        if self.session.is_over:
            board.typed = ""
        is_filled_now = all(map(all, position.digits)) and position.digits != before.digits
        if is_filled_now and not self.game.is_won:
            self.notify(
                fill_in_keys(
                    tr("The grid is full, but not right. Press {check} to see the wrong digits.")
                )
            )
        if self.record.outcome is Outcome.WON and not self._has_analysed_win:
            self._has_analysed_win = True
            self._compare_with_usual()
            self._review_win(is_new=True)

    def announce_win(self) -> None:
        self.board.clear_selection()
        self.board.spotlight_digit = 0
        if not self.is_solved_for_player:
            self.board.win_animation.start()
            self.show_toast(
                tr("Solved in {time}.", time=clock_time(self.session.seconds)), ToastKind.SUCCESS
            )

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if not super().check_action(action, parameters):
            return False
        match action:
            case "check" | "why_not" | "type_move":
                return not self.session.is_over
            case "next_step":
                return self.session.is_over and self.next_step is not None
            case "repair":
                return self._suggested_cage() is not None
        return True

    def handle_escape(self) -> bool:
        if super().handle_escape():
            return True
        has_notice = self._typo_notice() is not None
        self.is_typo_notice_closed |= has_notice
        return has_notice

    def action_undo(self) -> None:
        if self.board.typed:
            self.board.typed = ""
        else:
            super().action_undo()

    def go_to(self, played: int) -> None:
        self.board.typed = ""
        super().go_to(played)

    def _play_typed_number(self) -> None:
        """Play a number that is still waiting for another numeral."""
        if move := self.board.take_typed_move():
            self.play(move)

    # Hints

    def action_hint(self, *, names_mistake: bool = False) -> None:
        """With `names_mistake`, a wrong digit is shown at once, with the start of its reason."""
        self._play_typed_number()
        shown = self.board.hint
        if shown and shown.is_at_end and not shown.hint.move:
            self.board.hint = None
        elif shown and shown.is_at_end:
            self._play_hint(shown.hint.move)
        elif shown:
            self.board.hint = shown.advanced()
        elif self.search_label == tr(_THINKING):
            self._early_hint_presses += 1
        elif not self.game.is_won:
            self._early_hint_presses = 0
            work = partial(searches.hint, self.puzzle, self.game.position)
            self.start_search(tr(_THINKING), work, partial(self._show_hint, names_mistake))

    def _show_hint(self, names_mistake: bool, hint: "Hint") -> None:
        from kenken_tui.core.kenken.tutor.steps import MISTAKE

        self.use_help(Help.HINT, hint.technique)
        is_named = names_mistake and hint.technique == MISTAKE
        self.board.hint = ShownHint(hint, len(hint.steps[:2]) if is_named else 0)
        for _ in range(self._early_hint_presses):
            self.action_hint()

    def action_why_not(self) -> None:
        if not self.board.is_asking_why:
            self._play_typed_number()
        if not self.session.is_over:
            self.board.ask_why()

    @on(KenKenBoard.WhyAsked)
    def _find_why_not(self, asked: KenKenBoard.WhyAsked) -> None:
        self.stop_search()  # It may be for another digit.
        work = partial(searches.why_not, self.puzzle, self.game.position, asked.cell, asked.digit)
        self.start_search(tr("Looking for a reason"), work, self._show_why_not)

    def _show_why_not(self, answer: "Hint") -> None:
        self.use_help(Help.HINT, answer.technique)
        self.board.hint = ShownHint(answer, min(1, len(answer.steps)))

    def _hint_changed(self, shown: ShownHint | None) -> None:
        if shown:
            self.clear_toast()
            self.board_layout.sidebar.scroll_home(animate=False)

    def _play_hint(self, move: Move) -> None:
        """The cursor goes to the digit, or else to where the sidebar shows the sets crossed out."""
        cells = [cell for cell, _ in move.digits] + [cell for (cell, _), _ in move.crossed]
        self.board.move_cursor_to((cells or [cell for cell, _ in move.marks])[0])
        self.play(move)

    # Check and Solve

    def action_check(self) -> None:
        self._play_typed_number()
        if any(map(any, self.game.position.digits)):
            work = partial(searches.wrong_cells, self.puzzle, self.game.position)
            self.start_search(tr("Checking"), work, self._show_check)
        else:
            self.notify(tr("There are no digits to check yet."))

    def _show_check(self, wrong: frozenset[Cell]) -> None:
        self.use_help(Help.CHECK)
        self.board.flag(wrong, Highlight.ERROR)
        if wrong:
            words = tr_count(
                "Not correct: {count} wrong digit, marked !",
                "Not correct: {count} wrong digits, marked !",
                len(wrong),
            )
            self.notify(words, severity="error")
        else:
            self.show_toast(tr("Correct so far."), ToastKind.SUCCESS)

    def solve(self) -> None:
        self._play_typed_number()
        if not self.game.is_won:
            work = partial(searches.solution, self.puzzle, self.game.position)
            self.start_search(tr("Solving"), work, self._show_solution)

    def _show_solution(self, solution: Grid[int]) -> None:
        before = self.game.position
        move = moves.enter_grid(self.puzzle, before, solution)
        changed = [cell for cell, _ in move.digits if before.digit_at(cell)]
        self.use_help(Help.SOLVE)
        self.play(move)
        self.board.flag(changed, Highlight.CHANGED)
        sentences = [tr("This is the solution.")]
        if changed:
            sentences.append(tr("It changes {count} of your digits, marked *.", count=len(changed)))
        self.notify(" ".join([*sentences, tr("Press {key} to undo it.", key=key_for("undo"))]))

    # Typed moves, the out-file, printing and sharing

    def action_type_move(self) -> None:
        self._play_typed_number()
        example = self.puzzle.variant.value(min(4, self.puzzle.size))
        question = tr(
            "Row, column and digit, as in 2,3={digit}. 2,3= clears the cell, "
            "and 0,0=0 writes the out-file and ends.",
            digit=example,
        )
        self.app.open_dialog(Prompt(tr("Type a move"), question, self._read_move), self._play_typed)

    def _read_move(self, text: str) -> tuple[Cell, Move]:
        cell, digit = typed = moves.read_typed_move(text, self.puzzle.variant)
        if typed == moves.SAVE_AND_QUIT:
            self._write_out_file_and_quit()
            return self.board.cursor, Move()
        rules.check_range(self.puzzle, cell)
        if digit:
            return cell, self.board.checked_entry({cell: digit})
        return cell, moves.clear(self.game.puzzle, self.game.position, cell)

    def _play_typed(self, typed: tuple[Cell, Move]) -> None:
        cell, move = typed
        self.board.move_cursor_to(cell)
        if move:
            self.play(move)

    def action_write_out_file(self) -> None:
        try:
            self.show_toast(self._write_out_file(), ToastKind.SUCCESS)
        except GameError as error:
            self.app.show_error(error)

    def _write_out_file_and_quit(self) -> None:
        from kenken_tui.storage.files.out_files import EmptyGridError

        try:
            farewell = self._write_out_file()
        except EmptyGridError as error:
            farewell = str(error)
        self.app.exit(message=Text(printable(farewell)))

    def _write_out_file(self) -> str:
        """Returns what to tell the player."""
        from kenken_tui.storage.files.out_files import write_out_file

        self._play_typed_number()
        source = Path(self.record.source) if self.record.source else None
        written = write_out_file(self.puzzle, self.game.position.digits, source)
        if backup := written.backup:
            return tr(
                "Wrote {path}, and kept the earlier one as {backup}",
                path=written.path,
                backup=backup,
            )
        return tr("Wrote {path}", path=written.path)

    def action_print(self) -> None:
        from kenken_tui.screens.kenken.print_dialog import ask_to_print

        self._play_typed_number()
        ask_to_print(self.app, self.puzzle, self.game.position, self.record.level)

    def action_pack(self) -> None:
        self.app.kenken.ask_to_print_pack()

    def web_link(self) -> str:
        from kenken_tui.core.kenken.formats import keen_id

        return keen_id.write_link(self.puzzle)

    # A puzzle that the player brought

    def _grade(self) -> None:
        """The level only labels the game, so a puzzle that is slow to grade goes without."""
        is_late = time_limit.after(_SECONDS_TO_GRADE)

        def work(stop: Stop) -> str:
            return searches.grade(self.puzzle, lambda: stop() or is_late())

        def done(level: str) -> None:
            self.record.level = level
            self.session.save_details()
            self.redraw_soon()
            self.app.kenken.prefetch_another(self.puzzle, self.record)

        Job(self, work, done, on_error=lambda _: None)

    @on(PuzzleChecker.Checked)
    def _show_typo_notice(self) -> None:
        self.redraw_soon()

    def _typo_notice(self) -> Content | None:
        """It stays in the status bar until Esc, and play goes on meanwhile."""
        diagnosis = self._checker.diagnosis
        if (
            not diagnosis
            or diagnosis.is_proper
            or self.is_typo_notice_closed
            or self.session.is_over
        ):
            return None
        keys = [KeyHint("menu", tr("menu, to edit it"), "app.command_palette")]
        if self._suggested_cage():
            keys.insert(0, KeyHint("accept", tr("repair"), "screen.repair"))
        notice = math_signs(tr("This puzzle has {solutions}.", solutions=str(diagnosis)))
        return styled(notice, ACCENT) + "   " + key_hints(*keys)

    def _suggested_cage(self) -> Cage | None:
        return next((suspect.repair for suspect in self._checker.suspects), None)

    def action_edit(self) -> None:
        digits = None if self.game.is_won else self.game.position.digits
        self.app.kenken.edit_puzzle(self.puzzle, digits)

    def action_repair(self) -> None:
        """The mended puzzle takes the place of this game, with its moves and its time."""
        from kenken_tui.core.kenken.typos import repaired

        if not (repair := self._suggested_cage()):
            return
        app, game, typed = self.app, self.game, self.puzzle.cage_at(repair.cells[0])
        record = replace(self.record, seconds=self.session.seconds, outcome=None, ended=None)
        self.launcher.start(NewGame(repaired(self.puzzle, repair), record, game.moves, game.played))
        app.games.delete(self.session.game_id)
        if app.page:
            app.page.show_toast(
                math_signs(tr("{old} is now {new}.", old=typed.clue, new=repair.clue)),
                ToastKind.SUCCESS,
            )

    # After a win

    def _compare_with_usual(self) -> None:
        from kenken_tui.screens.kenken.usual_time import compare_with_usual

        def show(words: str) -> None:
            if self.is_running:
                self.usual_time = words

        compare_with_usual(self.app, self.session, show)

    def _review_win(self, *, is_new: bool) -> None:
        """Sum the game up and suggest what next. A new win also goes into the learning log."""
        from kenken_tui.core.kenken.course import course_puzzle
        from kenken_tui.storage.learning_log import LearningLog

        history, record, game_id = self.session.history(), self.record, self.session.game_id
        log = LearningLog(self.app.database, record.player)
        standings, missed_lately = log.standings(), log.missed_lately()
        strong = log.strong_techniques()

        def work(stop: Stop) -> "tuple[Review, NextStep]":
            from kenken_tui.core.kenken.review import next_step, review
            from kenken_tui.core.timeline import Timeline

            found = review(Timeline(history), stop)
            to_drill = [it for it in (*found.missed, missed_lately) if it not in strong]
            found = found._replace(missed=to_drill)
            played = recipe_like(history.puzzle, record) if record.level else None
            return found, next_step(found, played, standings)

        def done(result: "tuple[Review, NextStep]") -> None:
            found, step = result
            if is_new and not record.repeated:
                log.record_review(game_id, found.tallies)
            if self.is_running:
                self.review_summary, self.next_step = tuple(found.highlights.summary), step

        if is_new and record.level:
            log.note_win(course_puzzle(record.level))
        # The app owns the job, so that a player who goes straight on still has the game counted.
        Job(self.app, work, done, on_error=lambda _: None)

    def action_next_step(self) -> None:
        step = self.next_step
        if step and step.lesson:
            self.app.open_lesson(step.lesson, is_one_drill=step.is_one_drill)
        elif step and step.recipe:
            self.app.kenken.make(step.recipe)
        else:
            self.launcher.start_another(self.puzzle, self.record)
