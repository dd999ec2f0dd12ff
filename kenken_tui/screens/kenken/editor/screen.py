"""The KenKen editor: a pen on a sketch, with the solver looking on."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Protocol

from textual.content import Content
from textual.geometry import Size

from kenken_tui.core.errors import GameError
from kenken_tui.core.grid import Cell, Grid
from kenken_tui.core.kenken.puzzle import MAX_SIZE, Puzzle
from kenken_tui.core.kenken.sketch import Sketch, SketchCage
from kenken_tui.core.kenken.typos import Suspect
from kenken_tui.screens.kenken.board.looks import State
from kenken_tui.screens.kenken.board.overlay import Overlay
from kenken_tui.screens.kenken.editor import actions, painting, panel
from kenken_tui.screens.kenken.editor.digit_entry import DigitEntry
from kenken_tui.screens.kenken.editor.flaws import Flaws
from kenken_tui.screens.kenken.editor.medium import MEDIUM
from kenken_tui.screens.kenken.editor.outlets import Outlets
from kenken_tui.screens.kenken.editor.pen import Pen
from kenken_tui.screens.kenken.examiner import Examiner
from kenken_tui.shell.actions import Part
from kenken_tui.shell.dialogs.entry import Prompt
from kenken_tui.shell.frame.base_app import BaseApp
from kenken_tui.shell.games.desk import NARROWEST_PANEL
from kenken_tui.shell.games.editor import Editor
from kenken_tui.shell.look.words import CHOSEN, KEY, MUTED, key_and_label, styled
from kenken_tui.shell.widgets.board_view import Picture, Touch
from kenken_tui.shell.widgets.canvas import Block
from kenken_tui.shell.widgets.toast import Tone


class Gateway(Protocol):
    """What the editor asks of the launcher that opened it."""

    app: BaseApp

    async def play_from(self, puzzle: Puzzle, digits: Grid[int]) -> None: ...

    async def edit_text(self, text: str) -> None: ...


class KenKenEditor(Editor[Sketch]):
    ACTIONS = actions.ACTIONS

    def __init__(
        self, gateway: Gateway, brought: Sketch | None = None, path: Path | None = None
    ) -> None:
        super().__init__(gateway.app, MEDIUM, brought)
        self._gateway = gateway
        self._examiner = Examiner(self, grades=True)
        self.pen = Pen(self, self._wanting)
        self._digits = DigitEntry(self, self.pen)
        self._outlets = Outlets(self, gateway.play_from, path)
        self.pen.cell = next((each.cells[0] for each in self._wanting()), (0, 0))

    def own_parts(self) -> Sequence[Part]:
        return self._digits, self.pen, self._outlets

    def headings(self) -> tuple[Content, Content]:
        size = self.drawing.size
        modes = {" pen down ": self.pen.is_down, " digits ": self._digits.is_on}
        badges = (styled(word, CHOSEN) for word in filter(modes.get, modes))
        return styled(f"Editor: KenKen {size}x{size}", KEY), Content(" ").join(badges)

    def rules(self, room: Size) -> list[Block]:
        return [*panel.HOW_TO_DRAW, ""]

    def least_widths(self) -> tuple[int, int]:
        return painting.least_width(self.drawing), NARROWEST_PANEL

    def draw(self, room: Size) -> Picture:
        cell, here = self.pen.cell, self.pen.patch
        overlay = Overlay(cell, self._states(), watched=[cell], picks_cage=not here.is_loose)
        typing = here if self.pen.is_typing else None
        return painting.paint(self.drawing, overlay, room, self.app.palette, typing)

    def describe(self, room: Size) -> list[Block]:
        flaws = self._flaws()
        blocks = [*panel.doubts(flaws, self.pen.patch), *panel.missing(flaws)]
        if self.drawing.puzzle:
            blocks += panel.verdict(self._examiner, self._offered())
        if self._digits.is_on:
            blocks += ["", styled(panel.HOW_TO_ENTER_DIGITS, MUTED)]
            if self.drawing.puzzle:
                blocks += ["", key_and_label(*panel.HINT)]
        elif self._examiner.level and not flaws.doubtful:
            blocks += ["", *(key_and_label(*offer) for offer in panel.OFFERS)]
        elif flaws.loose and not flaws.doubtful:
            if self.drawing.is_blank:
                blocks.append(key_and_label(*panel.OPEN))
            blocks += (block for words in panel.HOW_TO_DRAW for block in ("", styled(words, MUTED)))
        return blocks

    def point(self, how: Touch) -> None:
        self.pen.point(how)

    def drawing_changed(self) -> None:
        self.pen.keep_on_grid()
        self._examiner.examine(self.drawing.puzzle)

    def take_text(self, text: str) -> bool:
        if is_pasted := len(text) > 1:
            self.app.in_turn(self, partial(self._gateway.edit_text, text))
        return is_pasted

    def allows(self, action: str) -> bool:
        here = self.pen.patch
        can_confirm = bool(here.doubt and here.cage)
        if action == "confirm":
            return can_confirm
        if action == "play" and (can_confirm or self.pen.is_typing):
            return False
        return self._offered() is not None if action == "repair" else super().allows(action)

    def on_mount(self) -> None:
        self.drawing_changed()

    def action_confirm(self) -> None:
        self.change(self.drawing.with_cage(replace(self.pen.patch, doubt="")))
        if self._wanting():
            self.pen.action_next(1)

    def action_repair(self) -> None:
        if (suspect := self._offered()) and suspect.repair:
            self.pen.move_to(suspect.cage.cells[0])
            self.change(self.drawing.with_cage(SketchCage.of(suspect.repair)))
            self.toast(
                f"{suspect.cage.clue} is now {suspect.repair.clue}. u takes it back.", Tone.GOOD
            )

    async def action_size(self) -> None:
        await self._ask_size(self.drawing, self.change)

    async def action_new(self) -> None:
        await self._ask_size(Sketch.covering(self.drawing.size), self.begin)

    async def action_open(self) -> None:
        from kenken_tui.shell.dialogs.opener import Opener

        opener = Opener("Open in the editor", [], self._gateway.edit_text, takes_pictures=True)
        await self.app.open(opener)

    async def _ask_size(self, sketch: Sketch, use: Callable[[Sketch], None]) -> None:
        def accept(text: str) -> None:
            rows = text.lower().partition("x")[0].strip() or str(sketch.size)
            if rows not in map(str, range(1, MAX_SIZE + 1)):
                raise GameError(f"Type a number from 1 to {MAX_SIZE}")
            self.pen.move_to((0, 0))
            use(sketch.resized(int(rows)))

        question = f"How many cells are in a row? Enter alone takes {sketch.size}."
        await self.app.open(Prompt("Size", question, accept))

    def _flaws(self) -> Flaws:
        pen = self.pen
        is_in_hand = (
            pen.is_typing or pen.is_down or (len(pen.patch.cells) == 1 and pen.patch.operator)
        )
        return Flaws.of(self.drawing, pen.patch if is_in_hand else None)

    def _wanting(self) -> list[SketchCage]:
        sketch, flaws = self.drawing, Flaws.of(self.drawing)
        suspects = (sketch.cage_at(each.cage.cells[0]) for each in self._examiner.suspects)
        wanting = [*flaws.doubtful, *flaws.loose, *flaws.unfinished, *flaws.impossible, *suspects]
        return list(dict.fromkeys(wanting))

    def _offered(self) -> Suspect | None:
        """The repair of the cursor's cage, or else the likeliest."""
        repairs = [each for each in self._examiner.suspects if each.repair]
        here = [each for each in repairs if self.pen.cell in each.cage.cells]
        return next(iter(here or repairs), None)

    def _states(self) -> dict[Cell, State]:
        flaws, diagnosis = self._flaws(), self._examiner.diagnosis
        states = dict.fromkeys(diagnosis.differing if diagnosis else (), State.CHANGED)
        states |= {each.cells[0]: State.HINTED for each in flaws.doubtful}
        states |= {each.cells[0]: State.ERROR for each in flaws.impossible}
        return states | {each.cage.cells[0]: State.ERROR for each in self._examiner.suspects}
