"""The digit sets that the cursor's cage allows, and crossing them out."""

from functools import lru_cache
from typing import NamedTuple

from textual.content import Content

from kenken_tui.core.grid import Grid
from kenken_tui.core.kenken import moves
from kenken_tui.core.kenken.narrow_marks import narrow_marks
from kenken_tui.core.kenken.position import CageSet
from kenken_tui.core.kenken.puzzle import Cage, arithmetic
from kenken_tui.core.kenken.tutor.digit_sets import digit_sets
from kenken_tui.screens.kenken.pad.cursor import Cursor
from kenken_tui.screens.kenken.pad.slate import KenKenSlate, play_if_any
from kenken_tui.shell.actions import Part
from kenken_tui.shell.look.words import CHOSEN, MUTED, clickable, offers, styled
from kenken_tui.shell.widgets.canvas import Block

_WHILE_OPEN = {"step_set", "cross_set"}
_NEEDS_PLAY = {"open_sets", "cross", "prune"}


class SetList(Part):
    def __init__(self, slate: KenKenSlate, cursor: Cursor) -> None:
        self._slate, self._cursor = slate, cursor
        self._chosen: int | None = None
        """Which set the keys are on, while they are in the list."""
        self._across = 1
        self._listed: tuple[Grid[int], Cage | None, list[CageSet] | None] = (), None, None

    @property
    def is_open(self) -> bool:
        return self._chosen is not None and bool(self._sets)

    @property
    def _cage(self) -> Cage:
        return self._slate.puzzle.cage_at(self._cursor.cell)

    @property
    def _sets(self) -> list[CageSet] | None:
        position, cage = self._slate.position, self._cage
        if self._listed[:2] != (position.digits, cage):
            sets = digit_sets(self._slate.puzzle, position, cage.cells[0])
            listed = None if sets is None else [(cage.cells[0], digits) for digits in sets]
            self._listed = position.digits, cage, listed
        return self._listed[2]

    def words(self, width: int, rows: int) -> list[Block]:
        """A heading, and the sets in at most `rows` lines."""
        if not (self._slate.view.app.settings.show_sets or self.is_open):
            return []
        if not (sets := self._sets):
            return ["Too many digit sets to list." if sets is None else "No digits fit it now."]
        pitch = max(len(arithmetic(self._cage, digits)) for _, digits in sets) + 2
        self._across = across = max(1, (width + 1) // pitch)
        rows = max(2, rows)
        page = across * (rows if len(sets) <= across * rows else rows - 1)
        first = self._place // page * page
        crossed, chosen = self._slate.position.crossed, self._place if self.is_open else None
        faces = [
            _Face(arithmetic(self._cage, each[1]), place, each in crossed, place == chosen)
            for place, each in enumerate(sets[first : first + page], first)
        ]
        lines: list[Block] = [
            _line(tuple(faces[start : start + across]), pitch)
            for start in range(0, len(faces), across)
        ]
        if hidden := len(sets) - len(faces):
            lines.append(clickable(Content(f"and {hidden} more"), f"open_sets({first + page})"))
        return [styled("It could be:", MUTED), *lines]

    def cross_holding(self, digit: int) -> None:
        holding = [each for each in self._sets or () if digit in each[1]]
        play_if_any(self._slate, moves.toggle_crossed(self._slate.position, holding))

    def allows(self, action: str) -> bool:
        if action in _WHILE_OPEN:
            return self.is_open and self._slate.is_open()
        return action not in _NEEDS_PLAY or self._slate.is_open()

    def close(self) -> bool:
        was_open, self._chosen = self.is_open, None
        return was_open

    def status(self) -> Content | None:
        prune = ("X", "rub out the marks that no set allows", "prune")
        if self.is_open:
            how = styled("Arrows choose a set. A digit crosses out all that hold it.\n", MUTED)
            return how + offers(
                ("x", "cross out", "cross_set"),
                ("X", "trim the marks", "prune"),
                ("Esc", "done", "back"),
            )
        position, cage = self._slate.position, self._cage
        has_crossed = self._slate.is_open() and any(
            it == cage.cells[0] for it, _ in position.crossed
        )
        if has_crossed and narrow_marks(self._slate.puzzle, position, [cage]):
            return offers(prune)
        return None

    def action_open_sets(self, place: int = 0) -> None:
        if self._sets:
            self._chosen = place
            self._slate.view.redraw()
        else:
            self._slate.view.toast("This cage has no list of sets to cross out.")

    def action_step_set(self, rows: int, columns: int) -> None:
        down = self._across if len(self._sets or ()) > self._across else 1
        self.action_open_sets(self._place + rows * down + columns)

    def action_cross_set(self) -> None:
        self.action_cross(self._place)

    def action_cross(self, place: int) -> None:
        chosen = (self._sets or [])[place : place + 1]
        play_if_any(self._slate, moves.toggle_crossed(self._slate.position, chosen))

    def action_prune(self) -> None:
        slate = self._slate
        self.close()
        firsts = {self._cursor.cell, *(cell for cell, _ in slate.position.crossed)}
        cages = dict.fromkeys(map(slate.puzzle.cage_at, sorted(firsts)))
        if not play_if_any(slate, narrow_marks(slate.puzzle, slate.position, cages)):
            slate.view.toast("There is no mark that the sets rule out.")

    @property
    def _place(self) -> int:
        return (self._chosen or 0) % len(self._sets or [0])


class _Face(NamedTuple):
    text: str
    place: int
    is_crossed: bool
    is_chosen: bool

    def drawn(self) -> Content:
        """A crossed set has a sign too, as not every terminal can strike text out."""
        face = Content(self.text)
        if self.is_crossed:
            face = styled(self.text, "strike $faint") + styled("✗", "$error")
        if self.is_chosen:
            face = styled(face.plain, f"{CHOSEN} underline{' strike' * self.is_crossed}")
        return clickable(face, f"cross({self.place})")


@lru_cache(256)
def _line(faces: tuple[_Face, ...], pitch: int) -> Content:
    return Content().join(face.drawn().truncate(pitch, pad=True) for face in faces).rstrip()
