"""A hint being read, one stage at each press: where to look, then each reason, then the move."""

import re
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from textual.content import Content

from kenken_tui.core.grid import Cell
from kenken_tui.core.kenken.puzzle import Puzzle, cage_letter
from kenken_tui.screens.kenken.board.looks import State
from kenken_tui.screens.kenken.board.overlay import Overlay
from kenken_tui.screens.kenken.board.step_overlay import with_step
from kenken_tui.shell.actions import Action, Part
from kenken_tui.shell.look.words import MUTED, offers, styled
from kenken_tui.shell.widgets.canvas import Block

if TYPE_CHECKING:
    from kenken_tui.core.kenken.tutor import Hint, Step

HINT_ACTIONS = (
    Action("b", "hint_back", "Hint back", "Go back a step in a hint"),
    Action("J,shift+j", "hint_result", "Hint result", "Skip to a hint's result"),
)
_LEGEND = "◇ reason  × ruled out  ◆ answer"
_CHAIN_LEGEND = "A label like #2=5 means: link 2 puts a 5 there. ≠ bars one"
_CAGE_NAME = re.compile(r"\b([a-z]{1,2}) (?=\(\d+[-+x/?]?\))")


class HintReader(Part):
    """It knows nothing of how hints are found. Its page's `hint` action calls `advance`."""

    def __init__(
        self,
        puzzle: Puzzle,
        *,
        turned: Callable[[], None],
        finished: "Callable[[Hint], None]",
        has_lesson: Callable[[], bool] = lambda: False,
    ) -> None:
        """`turned` is called when another step is shown, and `finished` after the last."""
        self._puzzle, self._turned, self._finished = puzzle, turned, finished
        self._has_lesson = has_lesson
        self.hint: Hint | None = None
        self._shown = 0
        """How many of the hint's steps have been shown."""
        self._cursor: Cell | None = None
        """Where the cursor was when this step came. Once it moves, the view follows it."""

    @property
    def step(self) -> "Step | None":
        return self.hint.steps[self._shown - 1] if self.hint and self._shown else None

    def begin(self, hint: "Hint") -> None:
        self.hint = hint
        self._turn_to(0)

    def advance(self) -> None:
        if self.hint and self._shown == len(self.hint.steps):
            hint, self.hint = self.hint, None
            self._finished(hint)
        elif self.hint:
            self._turn_to(self._shown + 1)

    def words(
        self, fits: Callable[[list[Block]], bool] = lambda _: False, above: Sequence[Block] = ()
    ) -> list[Block]:
        """The step shown and then, while there is room, what goes `above` and earlier steps."""
        if self.hint is None:
            return []
        count = len(self.hint.steps)
        head: list[Block] = [styled(f"Hint: {self.hint.technique}", "bold $hint")]
        if self._shown and count > 1:
            head.append(styled(f"Step {self._shown} of {count}", "$hint"))
        body: list[Block] = [_unbroken(self._text)]
        earlier = self.hint.steps[: max(0, self._shown - 1)]
        for step in reversed(earlier):
            longer = [styled(_unbroken(step.text), MUTED), *body]
            if not fits(head + longer):
                break
            body = longer
        return [*above, *head, *body] if fits([*above, *head, *body]) else head + body

    def draw_on(self, overlay: Overlay) -> Overlay:
        if self.hint is None:
            return overlay
        self._cursor = self._cursor or overlay.cursor
        watched = self._cells(self.hint) if overlay.cursor == self._cursor else overlay.watched
        overlay = overlay._replace(picks_cage=False, named=self._named(), watched=watched)
        if self._shown:
            return with_step(overlay, self.hint, self._shown - 1)
        return overlay._replace(states=dict.fromkeys(self.hint.area, State.HINTED), lit={})

    def allows(self, action: str) -> bool:
        if action == "hint_result":
            return self.hint is not None
        return action != "hint_back" or self.step is not None

    def close(self) -> bool:
        hint, self.hint = self.hint, None
        return hint is not None

    def status(self) -> Content | None:
        if self.hint is None:
            return None
        left = len(self.hint.steps) - self._shown
        ending = "make the move" if self.hint.move.digits else "write it down"
        keys = [("H", ("next" if self._shown else "why") if left else ending, "hint")]
        keys += [("J", "result", "hint_result")] * (left > 1)
        keys += [("b", "back", "hint_back")] * bool(self._shown)
        keys += [("L", "lesson", "lesson")] * self._has_lesson()
        legend = "" if not self.step else _CHAIN_LEGEND if self.step.supposed else _LEGEND
        return styled(legend, MUTED) + "\n" + offers(*keys, ("Esc", "close the hint", "back"))

    def action_hint_back(self) -> None:
        self._turn_to(self._shown - 1)

    def action_hint_result(self) -> None:
        if self.hint:
            self._turn_to(len(self.hint.steps))

    @property
    def _text(self) -> str:
        return self.step.text if self.step else self.hint.look if self.hint else ""

    def _turn_to(self, shown: int) -> None:
        self._shown, self._cursor = shown, None
        self._turned()

    def _named(self) -> frozenset[int]:
        letters = set(_CAGE_NAME.findall(self._text))
        return frozenset(it for it in range(len(self._puzzle.cages)) if cage_letter(it) in letters)

    def _cells(self, hint: "Hint") -> list[Cell]:
        """Those to keep in view, the ones that change last."""
        if step := self.step:
            changed = (cell for cell, _ in (*step.remove, *step.place))
            return [*sorted(step.cells), *(it.cell for it in step.supposed[-1:]), *changed]
        return sorted(hint.area, reverse=True)


def _unbroken(text: str) -> str:
    """A cage's letter stays on the line of its clue."""
    return _CAGE_NAME.sub("\\1\N{NO-BREAK SPACE}", text)
