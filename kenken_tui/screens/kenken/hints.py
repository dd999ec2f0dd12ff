"""A hint as it is shown, a step at a time: where to look, then each reason, then the move."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, NamedTuple

from textual.content import Content

from kenken_tui.core.grid import Cell
from kenken_tui.core.kenken.position import NO_MARKS, Marks, Position
from kenken_tui.core.kenken.puzzle import Puzzle
from kenken_tui.core.kenken.technique_labels import technique_label
from kenken_tui.core.language import tr
from kenken_tui.screens.kenken.painting.cells import GUESS_SIGN
from kenken_tui.screens.kenken.painting.marks import is_told_by_what_stays
from kenken_tui.screens.kenken.painting.overlay import Highlight, Overlay, Place
from kenken_tui.ui.canvas import TextOrStrips
from kenken_tui.ui.text import HEADING, MUTED, STRONG, KeyHint, key_hints, math_signs, styled
from kenken_tui.ui.theme import PLACE_COLORS

if TYPE_CHECKING:
    from kenken_tui.core.kenken.tutor import Hint, Mention, Step

_FEW_MARKS = 4
_LONGEST_UNBROKEN_NAME = 16
_TECHNIQUES_WITHOUT_MARKS = ("given", "last digit", "last cell", "reveal")
_KINDS_COLORED_APART = ("cell", "cage"), ("cage",), ("cell",), ()
"""The kinds in which each place gets its own colour. If colours run out, the next is tried."""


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
        """The lesson on its technique. Empty for a mistake, or a digit that is only revealed."""
        from kenken_tui.core.kenken.tutor.study import lesson_for

        return lesson_for(self.hint.technique)

    @property
    def legend(self) -> Content:
        """What the signs on the board mean."""
        step = self.step
        if step and (step.remove or step.place or any(it.lost for it in step.supposed)):
            return styled(tr("✗ ruled out  ◆ answer"), MUTED)
        return Content()

    @property
    def places(self) -> tuple[Place, ...]:
        """What the words that are shown name, each with its colour."""
        return _places(self._mentions)

    @property
    def sentence(self) -> Content:
        """The words that are shown, with each name in the colour of its cells."""
        text = self.step.text if self.step else self.hint.look
        shown = Content(_typeset(text, self._mentions))
        for mention, place in zip(self._mentions, self.places, strict=True):
            shown = shown.stylize(f"{STRONG} on $place-{place.color}", mention.start, mention.end)
        return shown

    @property
    def earlier_steps(self) -> list[Content]:
        """The steps already read. They have no colours, as the board no longer shows them."""
        steps = self.hint.steps[: max(0, self.steps_shown - 1)]
        return [styled(_typeset(step.text, step.mentions), MUTED) for step in steps]

    @property
    def cells(self) -> list[Cell]:
        """The cells to keep in view. Those that change matter most, so they come last."""
        if step := self.step:
            changed = (cell for cell, _ in (*step.remove, *step.place))
            named = _cells_with_sign(step.mentions, frozenset())
            supposed = (it.cell for it in step.supposed[-1:])
            return [*sorted(step.cells), *sorted(named), *supposed, *changed]
        return sorted(self.hint.area, reverse=True)

    def advanced(self, steps: int = 1) -> "ShownHint":
        return self._replace(steps_shown=self.steps_shown + steps)

    def sidebar_text(
        self, fits: Callable[[list[TextOrStrips]], bool] = lambda _: False
    ) -> list[TextOrStrips]:
        """The step shown, under as many earlier steps as there is room for."""
        count = len(self.hint.steps)
        head: list[TextOrStrips] = [
            styled(tr("Hint: {technique}", technique=technique_label(self.hint.technique)), HEADING)
        ]
        if self.steps_shown and self.hint.technique == "why not":  # The question stays in view.
            head = [styled(math_signs(self.hint.look), HEADING)]
        if self.steps_shown and count > 1:
            number = tr("Step {step} of {count}", step=self.steps_shown, count=count)
            head.append(styled(number, "$hint"))
        return self.text_between(head, [], fits)

    def text_between(
        self,
        head: list[TextOrStrips],
        foot: list[TextOrStrips],
        fits: Callable[[list[TextOrStrips]], bool],
    ) -> list[TextOrStrips]:
        """The step under a heading, with as many earlier steps as there is room for."""
        body: list[TextOrStrips] = [self.sentence, *foot]
        for step in reversed(self.earlier_steps):
            if not fits([*head, step, "", *body]):
                break
            body[:0] = step, ""
        return head + body

    def status(self, *, offers_lesson: bool) -> Content:
        """The legend, over the keys that go on from here."""
        left = len(self.hint.steps) - self.steps_shown
        if left:
            onward = tr("next") if self.steps_shown else tr("why")
        elif self.hint.technique == "mistake" and self.hint.move.digits:
            onward = tr("take the digit out")
        else:
            onward = tr("make the move") if self.hint.move.digits else tr("write it down")
        keys = [KeyHint("hint", onward, "screen.hint")] if left or self.hint.move else []
        if left > 1:
            keys.append(KeyHint("hint_result", tr("result"), "focused.hint_result"))
        if self.steps_shown:
            keys.append(KeyHint("step_back", tr("back"), "focused.hint_back"))
        if offers_lesson and self.lesson:
            keys.append(KeyHint("lesson", tr("lesson"), "screen.lesson"))
        keys.append(KeyHint("Esc", tr("close"), "screen.back"))
        return self.legend + "\n" + key_hints(*keys)

    def drawn_on(self, overlay: Overlay, puzzle: Puzzle, position: Position) -> Overlay:
        """The overlay with the hint in place of its own highlights."""
        overlay = overlay._replace(outlines_cage=False, clashing={})
        if self.steps_shown:
            return with_step(overlay, puzzle, position, self.hint, self.steps_shown - 1)
        cells = _cells_with_sign(self._mentions, self.hint.area)
        return overlay._replace(
            highlights=dict.fromkeys(cells, Highlight.HINT_REASON), emphasized={}
        )

    @property
    def _mentions(self) -> Sequence["Mention"]:
        return self.step.mentions if self.step else self.hint.look_mentions


def _typeset(text: str, mentions: Sequence["Mention"]) -> str:
    """The text as it is shown, and just as long. A short name is not split between lines."""
    for start, end, *_ in mentions:
        if end - start <= _LONGEST_UNBROKEN_NAME:
            text = text[:start] + text[start:end].replace(" ", "\N{NO-BREAK SPACE}") + text[end:]
    return math_signs(text)


def _places(mentions: Sequence["Mention"]) -> tuple[Place, ...]:
    """A place for each mention. All rows share a colour, and so do all columns and all boxes."""
    sources = [_color_source(it, mentions) for it in mentions]
    for kinds in _KINDS_COLORED_APART:
        keys = [it.cells if it.kind in kinds else it.kind for it in sources]
        if len(set(keys)) <= PLACE_COLORS:
            break
    order = list(dict.fromkeys(keys))
    return tuple(
        Place(mention.kind, mention.cells, order.index(key))
        for mention, key in zip(mentions, keys, strict=True)
    )


def _color_source(mention: "Mention", mentions: Sequence["Mention"]) -> "Mention":
    """The mention whose colour this one takes, which is usually itself.

    A cell takes the colour of a named place round it, if named cells would hide all of that place.
    """
    if mention.kind != "cell":
        return mention
    named = {cell for it in mentions if it.kind == "cell" for cell in it.cells}
    for place in mentions:
        if place.kind != "cell" and mention.cells <= place.cells:
            parts: dict[int, set[Cell]] = {}  # "Columns 1 and 4" is one place of two parts.
            for cell in place.cells:
                line = {"row": cell[0], "column": cell[1]}.get(place.kind, 0)
                parts.setdefault(line, set()).add(cell)
            if any(part <= named for part in parts.values()):
                return place
    return mention


def _cells_with_sign(mentions: Sequence["Mention"], otherwise: frozenset[Cell]) -> frozenset[Cell]:
    """The cells that get a sign on a screen without colour. A line has its number instead."""
    if not mentions:
        return otherwise
    return frozenset().union(*(it.cells for it in mentions if it.kind in ("cell", "cage")))


def with_step(
    overlay: Overlay, puzzle: Puzzle, position: Position, hint: "Hint", index: int
) -> Overlay:
    """The overlay with one step of the hint drawn on it."""
    step = hint.steps[index]
    supposed = {it.cell: it.digit for it in step.supposed if it.digit}
    supposed = {cell: digit for cell, digit in supposed.items() if not position.digit_at(cell)}
    ruled_out = _ruled_out(hint, index, supposed) | _rivals_of_last_cell(puzzle, hint, step)
    marks = {}
    if hint.technique not in _TECHNIQUES_WITHOUT_MARKS:
        marks = _marks_to_show(puzzle, position, step, ruled_out)
    ruled_out = {
        cell: lost for cell, lost in ruled_out.items() if cell not in marks or lost & marks[cell]
    }
    answers = {cell for cell, _ in step.place} - supposed.keys()
    wrong = step.cells if step.technique == "mistake" else ()
    highlights = (
        dict.fromkeys(_cells_with_sign(step.mentions, step.cells), Highlight.HINT_REASON)
        | dict.fromkeys(wrong, Highlight.ERROR)
        | dict.fromkeys(ruled_out, Highlight.HINT_RULED_OUT)
        | dict.fromkeys(answers, Highlight.HINT_ANSWER)
    )
    named = (cell for mention in step.mentions for cell in mention.cells)
    labels = {cell: f"{puzzle.variant.value(it)}{GUESS_SIGN}" for cell, it in supposed.items()}
    return overlay._replace(
        highlights=highlights,
        labels=labels | dict(overlay.labels),
        emphasized=dict.fromkeys([*highlights, *step.rectangle, *named], step.digits),
        ruled_out=ruled_out,
        marks=marks,
        rectangle=step.rectangle,
    )


def _ruled_out(hint: "Hint", index: int, supposed: dict[Cell, int]) -> dict[Cell, Marks]:
    """What the step's words rule out. A cell with a supposed digit can show only that digit."""
    step = hint.steps[index]
    earlier = hint.steps[index - 1].supposed if index else ()
    losses = [(it.cell, digit) for it in step.supposed if it not in earlier for digit in it.lost]
    losses += [it for it in step.remove if it not in step.implied]
    ruled_out: dict[Cell, Marks] = {}
    for cell, digit in losses:
        if supposed.get(cell, digit) == digit:
            ruled_out[cell] = ruled_out.get(cell, NO_MARKS) | {digit}
    return ruled_out


def _marks_to_show(
    puzzle: Puzzle, position: Position, step: "Step", ruled_out: dict[Cell, Marks]
) -> dict[Cell, Marks]:
    """The tutor's marks. A cell that the player has not marked gets only those that help."""
    named = {cell for it in step.mentions if it.kind == "cell" for cell in it.cells}
    few, marks = min(_FEW_MARKS, puzzle.size - 1), {}
    for cell, possible in step.marks:
        held = frozenset(digit for digit in possible if (cell, digit) not in step.implied)
        lost = ruled_out.get(cell, NO_MARKS)
        if position.marks_at(cell) or (len(held) <= few and (lost or cell in named)):
            marks[cell] = held
        elif lost and is_told_by_what_stays(held, lost):
            marks[cell] = held - lost
    # The player's own marks must not deny that a named line "already has" a supposed digit.
    for cell in {cell for it in step.mentions for cell in it.cells} - dict(step.marks).keys():
        taken = {it.digit for it in step.supposed if it.cell in puzzle.peers[cell]}
        if taken & position.marks_at(cell):
            marks[cell] = position.marks_at(cell) - taken
    return marks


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
