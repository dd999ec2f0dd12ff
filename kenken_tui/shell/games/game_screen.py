"""The wiring that the two games' screens share."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import ClassVar, Generic

from textual.content import Content
from textual.geometry import Size
from textual.widget import Widget

from kenken_tui.core.game import Help, MoveT, PositionT, PuzzleT
from kenken_tui.core.text import clock_time, printable
from kenken_tui.shell.actions import Part
from kenken_tui.shell.games.clock import Clock
from kenken_tui.shell.games.desk import Desk
from kenken_tui.shell.games.ending import Ending
from kenken_tui.shell.games.launcher import Launcher
from kenken_tui.shell.games.search import Search
from kenken_tui.shell.games.session import Session
from kenken_tui.shell.games.slate import Pad, Slate
from kenken_tui.shell.games.turns import Turns
from kenken_tui.shell.look.words import KEY, MUTED, styled
from kenken_tui.shell.page import Page
from kenken_tui.shell.widgets.board_view import Gesture, Picture, Touch
from kenken_tui.shell.widgets.canvas import Block
from kenken_tui.shell.widgets.effect import Effect
from kenken_tui.storage.saved_game import SavedGame

_FANFARE_SECONDS = 1
_ASK_AFTER_SECONDS = 120


class GameScreen(Page, Generic[PuzzleT, PositionT, MoveT]):
    """Its parts are made once and never replaced. A game's screen adds its own."""

    COMMAND: ClassVar[str]
    """The command that opens a shared puzzle."""

    def __init__(
        self,
        launcher: Launcher[PuzzleT, PositionT, MoveT],
        saved: SavedGame[PuzzleT, PositionT, MoveT],
    ) -> None:
        super().__init__()
        app, game, record = launcher.app, saved.game, saved.record
        self.launcher, self.game, self.record, self.puzzle = launcher, game, record, game.puzzle
        self.session = session = Session(saved)
        self.clock = Clock(self, session)
        self.search = Search(self)
        another = partial(launcher.another, game.puzzle, record)
        self.ending = Ending(session, app.games, another, self.show_time)
        again = partial(launcher.again, game, record)
        self.turns = Turns(self, session, changed=self._changed, won=self._won, again=again)
        self.slate = Slate(
            self, game.puzzle, lambda: game.position, self.turns.play, lambda: not session.is_over
        )
        self.desk = Desk(
            self,
            draw=lambda room: self.clock.curtain() if self.clock.is_paused else self.draw(room),
            describe=lambda room: [] if self.clock.is_paused else self.describe(room),
            least_widths=lambda: self.pad.least_widths(),
            point=self._point,
            buttons=[("H", "Hint", "hint"), ("S", "Solve", "solve")],
        )
        self.fanfare = Effect(self, _FANFARE_SECONDS)
        self._is_new_to_game = not app.games.has_won(app.settings.name, record.kind)

    @property
    def pad(self) -> Pad:
        raise NotImplementedError

    def own_parts(self) -> Sequence[Part]:
        raise NotImplementedError

    def draw(self, room: Size) -> Picture:
        raise NotImplementedError

    def describe(self, room: Size) -> list[Block]:
        """The side panel."""
        raise NotImplementedError

    def badges(self) -> list[Content]:
        """What the header shows before the clock."""
        raise NotImplementedError

    def tip(self) -> str:
        """Advice for a player who has yet to win."""
        raise NotImplementedError

    async def solve(self) -> None:
        raise NotImplementedError

    def position_changed(self, before: PositionT) -> None:
        """Drop whatever was about the position before."""
        raise NotImplementedError

    def announce_win(self) -> None:
        raise NotImplementedError

    def web_link(self) -> str:
        """Empty if this game has no web page. A `GameError` says why this puzzle has no link."""
        return ""

    def show_time(self, seconds: float) -> str:
        """A finished game's time."""
        return clock_time(seconds)

    def parts(self) -> Sequence[Part]:
        return self.clock, self.search, *self.own_parts(), self.turns, self.ending, self.desk

    def compose_body(self) -> Iterator[Widget]:
        yield self.desk

    def headings(self) -> tuple[Content, Content]:
        record = self.record
        origin = record.origin
        title = Content.assemble((printable(record.title), KEY), (f"  {printable(origin)}", MUTED))
        helped = [styled("helped", MUTED)] if self.game.help_used else []
        return title, Content("   ").join([*helped, *self.badges(), *self.clock.badges()])

    def status(self) -> Content:
        if self.clock.is_paused:
            return Content()
        status = super().status()
        if status or self.session.is_over or not (self._is_new_to_game and self.app.settings.tips):
            return status
        return Content.assemble(("Tip ", KEY), (self.tip(), MUTED))

    def rules(self, room: Size) -> list[Block]:
        return self.launcher.rules(room)

    def allows(self, action: str) -> bool:
        return super().allows("solve" if action == "solve_or_ask" else action)

    def take_text(self, text: str) -> bool:
        is_pasted = len(text) > 1 and not self.clock.is_paused
        if is_pasted:
            self.app.in_turn(self, partial(self.launcher.open_text, text))
        return is_pasted

    def leave(self) -> None:
        self.search.stop()
        self.clock.leave()

    def on_mount(self) -> None:
        self.clock.start()

    def action_pause(self) -> None:
        self.clock.set_paused(not self.clock.is_paused)
        self.search.stop()
        self.toasts.clear()
        self.redraw()

    async def action_solve(self) -> None:
        if self._is_for_streak:
            await self._ask_to_solve(
                "A daily that is solved for you does not count for your streak."
            )
        else:
            await self.solve()

    async def action_solve_or_ask(self) -> None:
        """For the small s, which is easily pressed by accident."""
        is_given_away = self.record.outcome or Help.SOLVE in self.game.help_used
        if is_given_away or self._is_for_streak or self.session.seconds < _ASK_AFTER_SECONDS:
            await self.action_solve()
        else:
            await self._ask_to_solve("A puzzle that is solved for you does not count as a win.")

    async def action_new(self) -> None:
        await self.launcher.ask_new()

    async def action_open(self) -> None:
        await self.launcher.ask_open()

    async def action_share(self) -> None:
        from kenken_tui.shell.dialogs.share import ShareDialog

        line = self.launcher.codec.key(self.puzzle)
        await self.app.open(ShareDialog(line, self.COMMAND, self.web_link))

    @property
    def _is_for_streak(self) -> bool:
        return bool(self.record.daily) and not (self.record.outcome or self.record.late)

    async def _ask_to_solve(self, warning: str) -> None:
        from kenken_tui.shell.dialogs.dialog import Confirm

        await self.app.open(Confirm("Solve it?", f"{warning} Show the solution?", self.solve))

    def _point(self, how: Touch) -> None:
        if not self.clock.is_paused:
            self.pad.point(how)
        elif how.gesture is Gesture.CLICK:
            self.action_pause()

    def _changed(self, before: PositionT) -> None:
        if self.search.stop():
            self.toast("Stopped, as the board has changed.")
        self.position_changed(before)

    def _won(self) -> None:
        self.ending.note_win()
        if not self.ending.is_by_solve:
            self.animate_with(self.fanfare)
        self.announce_win()
