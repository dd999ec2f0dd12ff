"""Showing a hint: in words for the panel, and on the pad's board."""

from typing import TYPE_CHECKING

from textual.content import Content

from kenken_tui.core.grid import Cell
from kenken_tui.core.sliding import rules
from kenken_tui.core.sliding.routes import Route
from kenken_tui.core.sliding.rules import Position
from kenken_tui.core.text import counted
from kenken_tui.shell.actions import Part
from kenken_tui.shell.look.words import MUTED, STRONG, styled
from kenken_tui.shell.widgets.canvas import Block
from sliding_tui.screens.pad.marks import CARRIED, DESTINATION, Pointer, arrow
from sliding_tui.screens.pad.pad import SlidingPad, SlidingSlate

if TYPE_CHECKING:
    from kenken_tui.core.sliding.method import Advice

_TITLE = "bold $hint"


class HintReader(Part):
    """The method's aim outlasts its slide, so that players can finish the errand their own way."""

    def __init__(self, slate: SlidingSlate, pad: SlidingPad) -> None:
        self._slate, self._pad = slate, pad
        self.advice: Advice | None = None
        self.route: Route | None = None
        """The shortest way, while its first slide is shown in place of any advice."""
        self._aim = Pointer()

    @property
    def move(self) -> Cell | None:
        """The slide that is shown."""
        return self._pad.pointer.move if self.advice or self.route else None

    @property
    def is_waiting(self) -> bool:
        """Whether the advice is open, with no slide shown and none that the cursor would make."""
        return bool(self.advice) and not self.move and self._pad.cursor == self._slate.position.gap

    def show(self, advice: "Advice") -> None:
        self.advice, self.route = advice, None
        self._aim = Pointer(None, advice.slide.targets, advice.plan.place)
        self._pad.point_out(self._aim._replace(move=advice.slide.move))

    def show_shortest(self, route: Route) -> None:
        self.advice, self.route = None, route
        self._pad.point_out(Pointer(route.moves[0]))

    def changed(self, before: Position) -> None:
        position = self._slate.position
        if not (self.advice and self._aim.trips and self._is_one_slide(before)) or position.found:
            self.close()
            return
        trips = tuple(
            trip._replace(start=rules.cell_after_move(trip.start, before.gap, position.gap))
            for trip in self._aim.trips
        )
        is_reached = all(start == end for start, end in trips)
        self._aim = self._aim._replace(trips=() if is_reached else trips)
        self._pad.point_out(self._aim)

    def close(self) -> bool:
        was_open = bool(self.advice or self.route)
        self.advice = self.route = None
        if was_open:
            self._pad.point_out(None)
        return was_open

    def words(self) -> list[Block]:
        if self.route:
            to_go = f"{counted(len(self.route.moves), 'slide')} to go"
            return [styled("The shortest way", _TITLE), self._slide(self.route.moves[0]), to_go]
        if not self.advice:
            return []
        plan, errand, leg = self.advice
        if not self._aim.trips:
            return [styled(f"✓ {errand.title}", "bold $success"), "That is done."]
        legend = styled(f"  {CARRIED} goes to {DESTINATION}", MUTED)
        words: list[Block] = [styled(errand.title, _TITLE) + legend, errand.reason]
        if not self.move:
            return words
        opening: list[Block] = [styled(plan.reason, MUTED)] if errand is plan.subgoals[0] else []
        return [*opening, *words, Content(f"{leg.purpose} ") + self._slide(self.move)]

    def _slide(self, move: Cell) -> Content:
        position = self._slate.position
        tiles = counted(len(rules.moving_cells(position, move)), "tile")
        words = f"Slide {tiles} {arrow(position, move)}"
        return styled(words.replace(" ", "\N{NO-BREAK SPACE}"), STRONG)

    def _is_one_slide(self, before: Position) -> bool:
        position = self._slate.position
        if not rules.moving_cells(before, position.gap):
            return False
        return rules.apply(self._slate.puzzle, before, position.gap).tiles == position.tiles
