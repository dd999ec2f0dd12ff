"""The base of the two games' screens: moves, undo, the clock, giving up and the result."""

import textwrap
import time
from collections import Counter
from collections.abc import Callable, Iterable
from datetime import date
from functools import partial
from math import inf
from typing import ClassVar, Generic

from textual import events, on
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.content import Content
from textual.geometry import Size

from kenken_tui.core.game import Help, MoveT, PositionT, PuzzleT
from kenken_tui.core.history import Act
from kenken_tui.core.language import tr, tr_count, translatable
from kenken_tui.core.record import CLASSIC, Outcome, streak_label, streak_line
from kenken_tui.core.sliding.averages import game_time
from kenken_tui.core.text import printable
from kenken_tui.storage.saved_game import SavedGame
from kenken_tui.ui.bindings import bind, remappable
from kenken_tui.ui.board import Board, BoardLayout
from kenken_tui.ui.canvas import TextOrStrips
from kenken_tui.ui.clock import GameClock
from kenken_tui.ui.dialogs import Confirm
from kenken_tui.ui.keymap import fill_in_keys
from kenken_tui.ui.launcher import Launcher
from kenken_tui.ui.page import SCROLL_SIDEBAR, Page
from kenken_tui.ui.session import Session
from kenken_tui.ui.text import ACCENT, GOOD, MUTED, STRONG, KeyHint, key_hint, shown_key, styled

IGNORE_ENTER_SECONDS = 0.5
"""An Enter that comes this soon after a win was pressed before the result was seen."""

_ASK_BEFORE_SOLVING_AFTER_SECONDS = 120
_KEY_WIDTH, _NARROWEST_LABEL = 5, 14


class GameScreen(Page, Generic[PuzzleT, PositionT, MoveT]):
    """A game's screen gives it a board, and writes the methods that raise `NotImplementedError`."""

    BINDINGS: ClassVar[list[BindingType]] = [
        bind("enter", "another", "Another", "After a game, another like it"),
        remappable("hint", "hint", "Hint", "Hint; press again for more"),
        remappable("solve", "solve", "Solve", "Have it solved; Esc stops"),
        remappable("solve_or_ask", "solve_or_ask"),
        remappable("undo", "undo", "Undo", "Undo the last change", show=True),
        remappable("redo", "redo", "Redo", "Redo what was undone"),
        remappable("lesson", "lesson", "Lesson", "The lesson for the hint that is shown"),
        remappable("review", "review", "Review", "After a game, replay it and see what mattered"),
        remappable("new", "new", "New", "New puzzle, with options"),
        remappable("open", "open", "Open", "Open a bundled puzzle, a file or pasted text"),
        bind("escape", "back", "Home", "Stop or close what is open, or go home", show=True),
        remappable("restart", "restart", "Restart", "Restart this puzzle"),
        remappable("give_up", "give_up", "Give up", "Give up; undo takes it back"),
        remappable("share", "share", "Share", "Share this puzzle, or your result"),
        *SCROLL_SIDEBAR,
    ]
    COMMAND: ClassVar[str]
    """The program that opens a shared puzzle."""
    another_key = "Enter"
    """The key that a result offers for another puzzle."""

    def __init__(
        self,
        launcher: Launcher[PuzzleT, PositionT, MoveT],
        saved: SavedGame[PuzzleT, PositionT, MoveT],
        board: Board,
    ) -> None:
        super().__init__()
        self.launcher, self.session = launcher, Session(saved)
        self.game, self.record, self.puzzle = saved.game, saved.record, saved.game.puzzle
        buttons = (
            KeyHint("hint", translatable("Hint"), "screen.hint"),
            KeyHint("solve", translatable("Solve"), "screen.solve"),
        )
        self.board_layout = BoardLayout(board, self._paint_sidebar, buttons)
        self.clock = GameClock(self, board, self.session)
        self._board = board
        self._has_never_won = not launcher.app.games.has_won(self.record.player, self.record.kind)
        self._won_at = -inf
        self._best_and_streak_text: list[TextOrStrips] | None = None
        self._used_solve = False

    def sidebar_text(self, room: Size) -> list[TextOrStrips]:
        raise NotImplementedError

    def badges(self) -> list[Content]:
        """What the header shows before the clock."""
        raise NotImplementedError

    def game_status(self) -> Content | None:
        """What the status bar says about the board or a hint, if anything."""
        raise NotImplementedError

    def tip(self) -> str:
        """Advice for a player who has yet to win."""
        raise NotImplementedError

    def solve(self) -> None:
        raise NotImplementedError

    def action_hint(self) -> None:
        raise NotImplementedError

    def position_changed(self, before: PositionT) -> None:
        """Give the board the new position, and close whatever was about the old one."""
        raise NotImplementedError

    def announce_win(self) -> None:
        raise NotImplementedError

    def web_link(self) -> str:
        """Empty if this game has no web page. A `GameError` says why this puzzle has no link."""
        return ""

    def format_time(self, seconds: float) -> str:
        """A finished game's time."""
        return game_time(self.record.level, seconds)

    # Drawing

    def compose_body(self) -> ComposeResult:
        yield self.board_layout

    def heading(self) -> tuple[Content, Content]:
        title, origin = printable(self.record.title), printable(self.record.origin)
        helped = [styled(tr("helped"), MUTED)] if self.game.help_used else []
        return (
            Content.assemble((title, ACCENT), (f"  {origin}", MUTED)),
            Content("   ").join([*helped, *self.badges(), *self.clock.badges(self.format_time)]),
        )

    def status(self) -> Content:
        if self._board.is_paused:
            return Content()
        if status := self.game_status():
            return status
        if self._has_never_won and self.app.settings.tips and not self.session.is_over:
            return Content.assemble((tr("Tip") + " ", ACCENT), (self.tip(), MUTED))
        return Content()

    def help_text(self, room: Size) -> list[TextOrStrips]:
        return self.launcher.rules_text(room)

    def _paint_sidebar(self, room: Size) -> list[TextOrStrips]:
        return [] if self._board.is_paused else self.sidebar_text(room)

    # Events

    def on_mount(self) -> None:
        self.clock.start()

    @on(events.ScreenResume)
    @on(events.ScreenSuspend)
    @on(events.Resize)
    def _update_clock(self) -> None:
        self.clock.update()

    def on_paste(self, event: events.Paste) -> None:
        if len(event.text) > 1 and not self._board.is_paused:
            self.launcher.open_text(event.text)

    @on(Board.MoveMade)
    def _play_board_move(self, message: Board.MoveMade) -> None:
        self.play(message.move)
        if message.note:
            self.notify(message.note)

    def close(self) -> None:
        self.stop_search()
        self.clock.close()

    # Changing the game

    def play(self, move: MoveT) -> None:
        """Raises `IllegalMoveError` if the rules refuse the move."""
        self._change(partial(self.session.play, move))

    def go_to(self, played: int) -> None:
        """Undo or redo until this many moves are played."""
        self._change(partial(self.session.go_to, played))

    def use_help(self, kind: Help, technique: str = "") -> None:
        """`technique` is the one that a hint teaches."""
        self.session.use(kind, technique)
        self._used_solve |= kind is Help.SOLVE
        self.redraw_soon()

    def _change(self, change: Callable[[], None]) -> None:
        before, was_won = self.game.position, self.game.is_won
        change()
        self.clear_toast()
        if self.stop_search():
            self.notify(tr("Stopped, as the board has changed."))
        self.position_changed(before)
        if self.game.is_won and not was_won and not self.session.has_given_up:
            self._won_at = time.monotonic()
            if self._best_and_streak_text is None and self.record.outcome is Outcome.WON:
                self._best_and_streak_text = self._best_time_and_streak()
            self.announce_win()
        self.redraw_soon()

    # Actions

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if self._board.is_paused:
            return action in ("pause", "back")
        match action:
            case "solve" | "solve_or_ask":
                return not self.game.is_won
            case "hint" | "give_up" | "pause":
                return not self.session.is_over
            case "another" | "review":
                return self.session.is_over
            case "redo":
                return not self.session.has_given_up
            case "lesson":
                return bool(self._board.hint_lesson)
        return True

    def action_back(self) -> None:
        if self._board.is_paused:
            self.action_pause()
        else:
            super().action_back()

    @on(Board.ClickedWhilePaused)
    def action_pause(self) -> None:
        self._board.is_paused = not self._board.is_paused
        self.stop_search()
        self.clear_toast()

    def action_undo(self) -> None:
        if self.session.has_given_up and not self.game.is_won:
            self._change(self.session.carry_on)
        elif self.game.can_undo:
            self.go_to(self.game.played - 1)
        else:
            self.notify(tr("Nothing to undo."))

    def action_redo(self) -> None:
        if self.game.can_redo:
            self.go_to(self.game.played + 1)
        else:
            self.notify(tr("Nothing to redo."))

    def action_restart(self) -> None:
        if self.record.outcome:
            self.launcher.play_again(self.game, self.record)
        elif self.game.can_undo:
            self.go_to(0)
            self.notify(
                fill_in_keys(tr("Back at the start. {redo} redoes your moves, one by one."))
            )
        else:
            self.notify(tr("You are at the start."))

    def action_give_up(self) -> None:
        if self.record.outcome:
            self.notify(
                fill_in_keys(tr("You have already won this one. {new} starts a new puzzle."))
            )
        else:
            self._change(self.session.give_up)

    def action_solve(self) -> None:
        if self._counts_for_streak:
            self._ask_to_solve(tr("A daily that is solved for you does not count for your streak."))
        else:
            self.solve()

    def action_solve_or_ask(self) -> None:
        """For the small s, which is easily pressed by accident."""
        is_young = self.session.seconds < _ASK_BEFORE_SOLVING_AFTER_SECONDS
        if is_young or self.record.outcome or self.is_solved_for_player or self._counts_for_streak:
            self.action_solve()
        else:
            self._ask_to_solve(tr("A puzzle that is solved for you does not count as a win."))

    def action_another(self) -> None:
        if time.monotonic() >= self._won_at + IGNORE_ENTER_SECONDS:
            self.launcher.start_another(self.puzzle, self.record)

    def action_new(self) -> None:
        self.launcher.ask_new()

    def action_open(self) -> None:
        self.launcher.ask_open()

    def action_lesson(self) -> None:
        self.app.open_lesson(self._board.hint_lesson)

    def action_review(self) -> None:
        self.session.note_review()
        self.app.open_review(self.record.kind, self.session.game_id)

    def action_share(self) -> None:
        from kenken_tui.ui.share_dialog import ShareDialog

        line = self.launcher.codec.puzzle_id(self.puzzle)
        result = self._result_to_share() if self.record.outcome is Outcome.WON else ""
        self.app.open_dialog(ShareDialog(line, self.COMMAND, self.web_link, result=result))

    @property
    def _counts_for_streak(self) -> bool:
        return bool(self.record.daily) and not (self.record.outcome or self.record.late)

    def _ask_to_solve(self, warning: str) -> None:
        question = Confirm(tr("Solve it?"), " ".join([warning, tr("Show the solution?")]))
        self.app.open_dialog(question, lambda _: self.solve())

    # The result

    @property
    def is_solved_for_player(self) -> bool:
        """Whether Solve was used, even after a win, when it is not recorded."""
        return self._used_solve or Help.SOLVE in self.game.help_used

    def result_text(
        self, praise: str, details: Iterable[TextOrStrips], next_step: KeyHint | None
    ) -> list[TextOrStrips]:
        """The sidebar of a game that is over. It offers another, the review and a next step."""
        clock = self.format_time(self.session.seconds)
        taken = tr("Time {time}", time=clock)
        text: list[TextOrStrips]
        if self.session.has_given_up:
            text = [styled(tr("You gave up"), STRONG)]
            if not self.game.is_won:
                next_step = KeyHint("undo", tr("Carry on"), "screen.undo")
        elif self.is_solved_for_player:
            text = [styled(tr("Solved for you"), STRONG), taken, *details]
        else:
            if self.game.help_used:
                taken = tr("Time {time}, with help", time=clock)
            text = [
                styled(f"★ {praise}", GOOD),
                taken,
                *details,
                *(self._best_and_streak_text or ()),
            ]
        offers = [
            KeyHint(self.another_key, tr("Another puzzle"), "screen.another"),
            KeyHint("review", tr("Review"), "screen.review"),
            next_step or KeyHint("new", tr("Other options"), "screen.new"),
        ]
        # A numbered board needs the room for its splits and averages.
        if self.record.outcome is Outcome.WON and self.record.level != CLASSIC:
            offers.append(KeyHint("menu", tr("Menu, to share"), "screen.share"))
        width = max(_KEY_WIDTH, *(len(shown_key(offer.key)) for offer in offers))
        return [*text, "", *(line for offer in offers for line in self._offer_lines(offer, width))]

    def _offer_lines(self, offer: KeyHint, key_width: int) -> list[Content]:
        """A label that is too long for the sidebar goes on under its own start."""
        room = self.board_layout.sidebar.scrollable_content_region.width - key_width - 1
        first, *rest = textwrap.wrap(offer.label, max(room, _NARROWEST_LABEL))
        lines = [(offer.key, first), *(("", line) for line in rest)]
        return [key_hint(key, words, offer.action, key_width) for key, words in lines]

    def _best_time_and_streak(self) -> list[TextOrStrips]:
        record, store = self.record, self.app.games
        text: list[TextOrStrips] = []
        times = store.best_times(record)
        if not self.game.help_used and len(times) > 1:
            best = tr("Your best: {time}", time=self.format_time(times[0]))
            text.append(
                styled(tr("★ A new best time!"), ACCENT) if record.seconds <= times[0] else best
            )
        elif record.dealt and record.repeated and not self.game.help_used:
            text.append(styled(tr("Replays set no record"), MUTED))
        if record.late:
            text.append(styled(tr("Late, so not for the streak"), MUTED))
        elif record.daily:
            days = store.streak(record.player, record.kind, date.today())
            text.append(streak_line(days))
        return text

    def _result_to_share(self) -> str:
        """Two lines that give nothing of the puzzle away."""
        record, title = self.record, printable(self.record.title)
        facts = [tr("Solved in {time}", time=self.format_time(record.seconds))]
        if record.slides:
            facts.append(tr_count("{count} slide", "{count} slides", record.slides))
        facts += self._help_labels()
        if record.repeated:
            facts.append(tr("played before"))
        if day := record.daily:
            title = tr("{title}, daily {date}", title=title, date=day.isoformat())
            days = self.app.games.streak_up_to(record.player, record.kind, day)
            facts.append(tr("late") if record.late else streak_label(days))
        return f"{title}\n{', '.join(facts)}"

    def _help_labels(self) -> list[str]:
        if not self.game.help_used:
            return [tr("no help")]
        acts = Counter(event.act for event in self.session.history().events)
        hints, checks = acts[Act.HINT], acts[Act.CHECK]
        if len(self.game.help_used) > bool(hints) + bool(checks):  # Not all of it was counted.
            return [tr("with help")]
        labels = [tr_count("{count} hint", "{count} hints", hints)] if hints else []
        return labels + ([tr_count("{count} check", "{count} checks", checks)] if checks else [])
