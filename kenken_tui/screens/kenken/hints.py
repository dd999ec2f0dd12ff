"""A hint as it is shown, a step at a time: where to look, then each reason, then the move."""

import re
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, NamedTuple

from textual.content import Content

from kenken_tui.core.grid import Cell
from kenken_tui.core.kenken.operators import Operator
from kenken_tui.core.kenken.position import NO_MARKS, Marks
from kenken_tui.core.kenken.puzzle import Puzzle, cage_letter
from kenken_tui.core.kenken.variant import Variant
from kenken_tui.screens.kenken.painting.marks import value_width
from kenken_tui.screens.kenken.painting.overlay import Highlight, Overlay
from kenken_tui.ui.canvas import Block
from kenken_tui.ui.text import HEADING, MUTED, KeyHint, key_hints, math_signs, styled

if TYPE_CHECKING:
    from kenken_tui.core.kenken.tutor import Hint, Step
    from kenken_tui.core.kenken.tutor.steps import Supposed

_LEGEND = "◇ reason  ✗ ruled out  ◆ answer"
_CHAIN_LEGEND = "#2=5: link 2 puts a 5 here   #3≠5: link 3 rules it out"
_SIGNS = "|".join(re.escape(operator.shown) for operator in Operator)
_CAGE_NAME = re.compile(rf"\b([a-z]{{1,2}}) (?=\(-?\d+(?:{_SIGNS})?\))")
_NARROWEST_CELL = 5
_TECHNIQUES_WITHOUT_MARKS = ("given", "last digit", "last cell", "reveal")


class ShownHint(NamedTuple):
    """A hint, and how far the player has read. With no steps shown, it says where to look."""

    hint: "Hint"
    steps_shown: int = 0

    @property
    def step(self) -> "Step | None":
        return self.hint.steps[self.steps_shown - 1] if self.steps_shown else None

    @property
    def is_at_end(self) -> bool:
        return self.steps_shown == len(self.hint.steps)

    @property
    def lesson(self) -> str:
        """Empty for a mistake, or for a digit that is only revealed."""
        from kenken_tui.core.kenken.tutor.study import TECHNIQUES

        return self.hint.technique if self.hint.technique in TECHNIQUES else ""

    @property
    def legend(self) -> Content:
        """What the signs on the board mean."""
        if not self.step:
            return Content()
        return styled(_CHAIN_LEGEND if self.step.supposed else _LEGEND, MUTED)

    @property
    def cells(self) -> list[Cell]:
        """Those to keep in view, the ones that change last."""
        if step := self.step:
            changed = (cell for cell, _ in (*step.remove, *step.place))
            return [*sorted(step.cells), *(it.cell for it in step.supposed[-1:]), *changed]
        return sorted(self.hint.area, reverse=True)

    def advanced(self, steps: int = 1) -> "ShownHint":
        return self._replace(steps_shown=self.steps_shown + steps)

    def sidebar_text(self, fits: Callable[[list[Block]], bool] = lambda _: False) -> list[Block]:
        """The step shown, under as many earlier steps as there is room for."""
        count = len(self.hint.steps)
        head: list[Block] = [styled(f"Hint: {self.hint.technique}", HEADING)]
        if self.steps_shown and count > 1:
            head.append(styled(f"Step {self.steps_shown} of {count}", "$hint"))
        body: list[Block] = [_shown(self._text)]
        for step in reversed(self.hint.steps[: max(0, self.steps_shown - 1)]):
            longer = [styled(_shown(step.text), MUTED), *body]
            if not fits(head + longer):
                break
            body = longer
        return head + body

    def status(self, *, offers_lesson: bool) -> Content:
        """The legend, over the keys that go on from here."""
        left = len(self.hint.steps) - self.steps_shown
        if left:
            onward = "next" if self.steps_shown else "why"
        else:
            onward = "make the move" if self.hint.move.digits else "write it down"
        keys = [KeyHint("hint", onward, "screen.hint")]
        if left > 1:
            keys.append(KeyHint("hint_result", "result", "focused.hint_result"))
        if self.steps_shown:
            keys.append(KeyHint("step_back", "back", "focused.hint_back"))
        if offers_lesson and self.lesson:
            keys.append(KeyHint("lesson", "lesson", "screen.lesson"))
        keys.append(KeyHint("Esc", "close", "screen.back"))
        return self.legend + "\n" + key_hints(*keys)

    def drawn_on(self, overlay: Overlay, puzzle: Puzzle) -> Overlay:
        letters = set(_CAGE_NAME.findall(self._text))
        named = frozenset(it for it in range(len(puzzle.cages)) if cage_letter(it) in letters)
        overlay = overlay._replace(outlines_cage=False, named_cages=named)
        if self.steps_shown:
            return with_step(overlay, puzzle, self.hint, self.steps_shown - 1)
        return overlay._replace(
            highlights=dict.fromkeys(self.hint.area, Highlight.HINT_REASON), emphasized={}
        )

    @property
    def _text(self) -> str:
        return self.step.text if self.step else self.hint.look


def _shown(text: str) -> str:
    """The text as it is shown. A cage's letter stays on the line of its clue."""
    return math_signs(_CAGE_NAME.sub("\\1\N{NO-BREAK SPACE}", text))


def with_step(overlay: Overlay, puzzle: Puzzle, hint: "Hint", index: int) -> Overlay:
    """The overlay with one step of the hint drawn on it."""
    step = hint.steps[index]
    earlier = hint.steps[index - 1].supposed if index else ()
    old_links = [link for link in step.supposed if link in earlier]
    new_links = [link for link in step.supposed if link not in earlier]
    ruled_out = {link.cell: link.lost for link in new_links if link.lost}
    for cell, digit in step.remove:
        ruled_out[cell] = ruled_out.get(cell, NO_MARKS) | {digit}
    ruled_out |= _rivals_of_last_cell(puzzle, hint, step)
    answers = {cell for cell, _ in step.place}
    reason = Highlight.ERROR if step.technique == "mistake" else Highlight.HINT_REASON
    highlights = (
        dict.fromkeys(step.cells, reason)
        | dict.fromkeys(ruled_out, Highlight.HINT_RULED_OUT)
        | dict.fromkeys(answers, Highlight.HINT_ANSWER)
    )
    marks, emphasized = {}, dict.fromkeys(highlights, step.digits)
    for cell, possible in step.marks:
        shown = possible
        if len(possible) > _NARROWEST_CELL and cell in emphasized:
            shown, ruled_out[cell], emphasized[cell] = _fitted_marks(
                possible, ruled_out.get(cell, NO_MARKS), emphasized[cell]
            )
        # Marks would only be in the way where they are many, or where the grid alone is the reason.
        loses_marks = highlights.get(cell) is Highlight.HINT_RULED_OUT
        are_useful = len(possible) <= _NARROWEST_CELL or loses_marks or step.supposed
        if are_useful and hint.technique not in _TECHNIQUES_WITHOUT_MARKS:
            marks[cell] = shown
        if shown != possible:  # A cross beside the digits that it keeps would say the opposite.
            highlights[cell] = Highlight.HINT_ANSWER if cell in answers else Highlight.HINT_REASON
    still_shown = [link for link in old_links if link.digit or link.cell not in step.cells]
    labels = _chain_labels([*still_shown, *new_links], puzzle.variant)
    labels = {cell: label for cell, label in labels.items() if cell not in dict(step.remove)}
    return overlay._replace(
        highlights=highlights,
        labels=labels | dict(overlay.labels),
        emphasized=emphasized,
        ruled_out=ruled_out,
        marks=marks,
    )


def _rivals_of_last_cell(puzzle: Puzzle, hint: "Hint", step: "Step") -> dict[Cell, Marks]:
    """In a "last cell" hint, the other cells of the house that seemed able to take the digit."""
    if hint.technique != "last cell":
        return {}
    return {
        cell: frozenset({digit})
        for answer, digit in hint.steps[-1].place
        for cell, possible in step.marks
        if digit in possible and cell in puzzle.peers[answer]
    }


def _fitted_marks(marks: Marks, ruled_out: Marks, emphasized: Marks) -> tuple[Marks, Marks, Marks]:
    """The same three, cut down for a narrow cell.

    Such a cell shows only the marks that are ruled out or emphasized. If those are too many, it
    shows the shorter of two lists: the marks that go, or the marks that stay.
    """
    if len((ruled_out | emphasized) & marks) < _NARROWEST_CELL:
        return marks, ruled_out, emphasized
    if len(ruled_out) < len(marks - ruled_out):
        return marks, ruled_out, NO_MARKS
    return marks - ruled_out, NO_MARKS, emphasized


def _chain_labels(effects: Sequence["Supposed"], variant: Variant) -> dict[Cell, str]:
    """A label for each digit that a chain places, and for one cell of each other link."""
    labels = {effect.cell: _chain_label(effect, variant) for effect in effects if effect.digit}
    labelled = {effect.link for effect in effects if effect.digit}
    for effect in reversed(effects):
        if effect.link not in labelled and effect.cell not in labels:
            labels[effect.cell] = _chain_label(effect, variant)
            labelled.add(effect.link)
    return labels


def _chain_label(effect: "Supposed", variant: Variant) -> str:
    """The fullest form that fits a narrow cell. A number is never cut."""
    link = f"#{effect.link}"
    if effect.digit:
        value = variant.value(effect.digit)
        forms = [f"{link}={value}", f"{effect.link}={value}", f"={value}"]
    else:
        space = " " if value_width(variant) > 1 else ""
        lost = space.join(map(str, variant.values_of(sorted(effect.lost))))
        forms = [f"{link}≠{lost}", link] if lost else [link]
    return next(form for form in forms if len(form) <= _NARROWEST_CELL)
