"""The KenKen screen: a pad, with the tutor and the solver round it."""

import time
from collections.abc import Sequence
from functools import cached_property

from textual.content import Content
from textual.geometry import Size

from kenken_tui.core.grid import Cell, all_cells
from kenken_tui.core.kenken.position import Move, Position
from kenken_tui.core.kenken.puzzle import Puzzle
from kenken_tui.core.text import clock_time
from kenken_tui.screens.kenken import actions, searches
from kenken_tui.screens.kenken.answers import Answers
from kenken_tui.screens.kenken.hints import Hints
from kenken_tui.screens.kenken.learning.debrief import Debrief
from kenken_tui.screens.kenken.mending import Mending
from kenken_tui.screens.kenken.pad.pad import KenKenPad
from kenken_tui.screens.kenken.typed_moves import TypedMoves
from kenken_tui.shell.actions import Part
from kenken_tui.shell.frame.jobs import Job
from kenken_tui.shell.games.game_screen import GameScreen
from kenken_tui.shell.widgets.board_view import Picture
from kenken_tui.shell.widgets.canvas import Block
from kenken_tui.shell.widgets.toast import Tone

_GRADING_SECONDS = 3
_SWEEP_WIDTH = 2
_OFFERS = (("n", "Other options", "new"), ("o", "Open a puzzle", "open"))


class KenKenScreen(GameScreen[Puzzle, Position, Move]):
    ACTIONS = actions.ACTIONS
    COMMAND = "kenken-tui"

    @cached_property
    def pad(self) -> KenKenPad:
        pad = KenKenPad(self.slate)
        for move in self.game.moves[: self.game.played][-1:]:  # where the player left off
            pad.cursor.move_to(next((cell for cell, _ in (*move.digits, *move.marks)), (0, 0)))
        return pad

    @cached_property
    def hints(self) -> Hints:
        return Hints(self, self.pad)

    @cached_property
    def answers(self) -> Answers:
        return Answers(self, self.pad)

    @cached_property
    def typed_moves(self) -> TypedMoves:
        return TypedMoves(self.slate, self.pad, self.record.source)

    @cached_property
    def mending(self) -> Mending:
        return Mending(self)

    @cached_property
    def debrief(self) -> Debrief:
        return Debrief(self, lambda: self.hints.reader.hint)

    def own_parts(self) -> Sequence[Part]:
        own = self.hints.reader, self.hints, self.answers, self.typed_moves
        return *self.pad.parts(*own, *self.debrief.parts()), self.mending

    def draw(self, room: Size) -> Picture:
        overlay = self.pad.overlay()
        if overlay.is_won:
            overlay = overlay._replace(glowing=self._sweep())
        elif not self.pad.is_busy:
            overlay = self.hints.reader.draw_on(overlay)
        return self.pad.draw(room, overlay)

    def describe(self, room: Size) -> list[Block]:
        if self.session.is_over:
            offers = [*self.debrief.offers(), *_OFFERS]
            return self.ending.words("Solved", self.debrief.details(), offers)
        if self.hints.reader.hint and not self.pad.is_busy:
            return self.hints.describe(room)
        return self.pad.describe(room, self.desk.count_lines)

    def badges(self) -> list[Content]:
        return self.pad.badges()

    def tip(self) -> str:
        return self.pad.tip()

    async def solve(self) -> None:
        await self.answers.solve()

    def position_changed(self, before: Position) -> None:
        self.pad.changed()
        self.hints.reader.close()
        self.debrief.changed()

    def announce_win(self) -> None:
        self.pad.put_down()
        self.pad.focus.close()
        self.toast(f"Solved in {clock_time(self.session.seconds)}. Enter for another.", Tone.GOOD)

    def web_link(self) -> str:
        from kenken_tui.core.kenken.formats import keen_id

        return keen_id.write_link(self.puzzle)

    async def action_print(self) -> None:
        from kenken_tui.screens.kenken.printing import ask_to_print

        self.pad.numbers.commit()
        await ask_to_print(self.app, self.puzzle, self.game.position, self.record.level)

    def on_mount(self) -> None:
        self.launcher.make_ahead(self.puzzle, self.record)
        if not self.record.level:
            self.call_after_refresh(self._grade)
            self.call_after_refresh(self.mending.examine)

    def _sweep(self) -> frozenset[Cell]:
        """The cells under the band of light that crosses a solved grid."""
        if (done := self.fanfare.progress) is None:
            return frozenset()
        size = self.puzzle.size
        front = done * (2 * size + _SWEEP_WIDTH)
        return frozenset(it for it in all_cells(size, size) if 0 <= front - sum(it) < _SWEEP_WIDTH)

    def _grade(self) -> None:
        """The level only labels the game, so a puzzle that is slow to grade goes without."""
        deadline = time.monotonic() + _GRADING_SECONDS

        def label(level: str) -> None:
            self.record.level = level
            self.session.save_details()
            self.header.redraw()
            self.launcher.make_ahead(self.puzzle, self.record)

        Job(
            self,
            lambda stop: searches.grade(self.puzzle, lambda: stop() or time.monotonic() > deadline),
            label,
            failed=lambda _: None,
            is_awaited=False,
        )
