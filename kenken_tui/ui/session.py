"""A game being played: its clock and its outcome, with every change stored before it is drawn."""

from datetime import date, timedelta
from typing import Generic

from kenken_tui.core.game import Help, MoveT, PositionT, PuzzleT
from kenken_tui.core.history import Act, Event, History
from kenken_tui.core.record import Kind, Outcome
from kenken_tui.storage.saved_game import SavedGame
from kenken_tui.ui.clock import CLOCK


class Session(Generic[PuzzleT, PositionT, MoveT]):
    """A win of the player's own is final. Solving and giving up can both be taken back."""

    def __init__(self, saved: SavedGame[PuzzleT, PositionT, MoveT]) -> None:
        self.game, self.record = saved.game, saved.record
        self._saved = saved
        self._opened_on = date.today()
        if not self.record.outcome:
            self._note_lateness()
        self._is_visible = False
        self._running_since: float | None = None

    @property
    def seconds(self) -> float:
        since = self._running_since
        return self.record.seconds + (0 if since is None else CLOCK.now() - since)

    @property
    def has_given_up(self) -> bool:
        return self.record.outcome is Outcome.GAVE_UP

    @property
    def is_over(self) -> bool:
        return self.has_given_up or self.game.is_won

    @property
    def game_id(self) -> str:
        return self._saved.id

    def history(self) -> History[PuzzleT, PositionT, MoveT]:
        return self._saved.history()

    def set_visible(self, is_visible: bool) -> None:
        """Say whether the player can see the board. The clock runs only then."""
        self._is_visible = is_visible
        self.save_details()

    def save_details(self) -> None:
        self._set_clock()
        self._saved.save_details()

    def play(self, move: MoveT) -> None:
        self.game.play(move)
        self._save(Act.MOVE, move)

    def go_to(self, played: int) -> None:
        self.game.go_to(played)
        self._save(Act.GO_TO)

    def use(self, kind: Help, technique: str = "") -> None:
        """Note a hint, a check or Solve. `technique` is the one that a hint teaches."""
        if self.record.outcome is not Outcome.WON:
            self.game.help_used.add(kind)
            self._save(Act(kind), technique=technique)

    def note_review(self) -> None:
        """A game that was given up can be carried on, and then its review has been help."""
        if self.has_given_up and Help.CHECK not in self.game.help_used:
            self.game.help_used.add(Help.CHECK)
            self._saved.save()

    def give_up(self) -> None:
        if self.record.outcome is None:
            self._end(Outcome.GAVE_UP)
            self._save(Act.GIVE_UP)

    def carry_on(self) -> None:
        self._end(None)
        self._save(Act.CARRY_ON)

    def _save(self, act: Act, move: MoveT | None = None, technique: str = "") -> None:
        game, record = self.game, self.record
        if record.outcome is None and game.is_won:
            self._end(Outcome.SOLVED_FOR_PLAYER if Help.SOLVE in game.help_used else Outcome.WON)
        elif record.outcome is Outcome.SOLVED_FOR_PLAYER and not game.is_won:
            self._end(None)
        record.progress = self._saved.codec.progress(game.puzzle, game.position)
        self._set_clock()
        self._saved.events.append(Event(record.seconds, act, game.played, move, technique))
        self._saved.save()

    def _end(self, outcome: Outcome | None) -> None:
        game, record = self.game, self.record
        record.outcome, record.ended = outcome, date.today() if outcome else None
        self._note_lateness()
        record.slides = None
        if record.kind is Kind.SLIDING and game.is_won:
            record.slides = self._saved.codec.count_slides(game.puzzle, game.moves[: game.played])

    def _note_lateness(self) -> None:
        """A sitting that runs past one midnight is still on time."""
        played_on = max(self._opened_on, date.today() - timedelta(1))
        self.record.late = bool(self.record.daily and self.record.daily < played_on)

    def _set_clock(self) -> None:
        self.record.seconds = self.seconds
        # KenKen can be solved in the head, so the time spent looking at it counts.
        has_begun = self.game.moves or self.record.kind is Kind.KENKEN
        runs = self._is_visible and has_begun and not self.record.outcome
        self._running_since = CLOCK.now() if runs and not self.game.is_won else None
