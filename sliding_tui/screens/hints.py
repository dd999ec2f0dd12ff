"""A hint as it is shown: a slide of the method with its reasons, or one of the shortest way."""

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from textual.content import Content

from kenken_tui.core.grid import Cell
from kenken_tui.core.sliding.counting import slide_direction
from kenken_tui.core.sliding.puzzle import Puzzle
from kenken_tui.core.sliding.routes import Route
from kenken_tui.core.sliding.rules import Position, apply, cell_after_move, moving_cells
from kenken_tui.core.text import counted
from kenken_tui.ui.canvas import Block
from kenken_tui.ui.text import GOOD, HEADING, MUTED, STRONG, styled

if TYPE_CHECKING:
    from kenken_tui.core.sliding.method import Advice, TileTarget

TILE_SIGN, DESTINATION_SIGN = "◆", "◇"

_ARROWS = {(-1, 0): "↑", (1, 0): "↓", (0, -1): "←", (0, 1): "→"}


class ShownHint(NamedTuple):
    """It has either the method's `advice` or the shortest `route`.

    Advice stays open after its slide, so that players can bring the tiles home their own way.
    """

    move: Cell | None
    """The slide that is shown, until the player makes any slide."""
    advice: "Advice | None" = None
    targets: "tuple[TileTarget, ...]" = ()
    """Where the advice's tiles are now and where they must go. Empty once they are there."""
    route: Route | None = None

    @classmethod
    def of_advice(cls, advice: "Advice") -> "ShownHint":
        return cls(advice.slide.move, advice, advice.slide.targets)

    @classmethod
    def of_route(cls, route: Route) -> "ShownHint":
        return cls(route.moves[0], route=route)

    @property
    def lesson(self) -> str:
        """Empty if no lesson teaches this."""
        if not self.advice:
            return ""
        from kenken_tui.core.sliding.method.drills import DRILLED

        skill = self.advice.subgoal.skill
        return skill.value if skill in DRILLED else ""

    def after_change(self, puzzle: Puzzle, before: Position, now: Position) -> "ShownHint | None":
        """Advice follows its tiles through one slide. Any other change closes the hint."""
        if not self.targets or now.found or not _is_one_slide(puzzle, before, now):
            return None
        targets = tuple(
            target._replace(start=cell_after_move(target.start, before.gap, now.gap))
            for target in self.targets
        )
        are_home = all(start == end for start, end in targets)
        return self._replace(move=None, targets=() if are_home else targets)

    def sidebar_text(self, position: Position, fits: Callable[[list[Block]], bool]) -> list[Block]:
        """The reasons are left out, the most general first, until the rest `fits`."""
        if not self.advice:
            moves = self.route.moves if self.route else ()
            to_go = f"{counted(len(moves), 'slide')} to go"
            return [styled("The shortest way", HEADING), _slide_text(position, moves[0]), to_go]
        plan, subgoal, slide = self.advice
        if not self.targets:
            return [styled(f"✓ {subgoal.title}", GOOD)]
        legend = "  " + _unbroken(f"{TILE_SIGN} goes to {DESTINATION_SIGN}")
        title = styled(subgoal.title, HEADING) + styled(legend, MUTED)
        if not self.move:
            return [title, subgoal.reason]
        step = Content(f"{slide.purpose} ") + _slide_text(position, self.move)
        texts: list[list[Block]] = [[title, subgoal.reason, step], [title, step]]
        if plan.reason and subgoal is plan.subgoals[0]:
            texts.insert(0, [styled(plan.reason, MUTED), *texts[0]])
        return next(filter(fits, texts), [step])


def arrow(position: Position, cell: Cell) -> str:
    """The way that choosing this cell slides the tiles."""
    return _ARROWS[slide_direction(cell, position.gap)]


def describe_slide(position: Position, move: Cell) -> str:
    """Such as `3 tiles →`."""
    return f"{counted(len(moving_cells(position, move)), 'tile')} {arrow(position, move)}"


def _slide_text(position: Position, move: Cell) -> Content:
    return styled(_unbroken(f"Slide {describe_slide(position, move)}"), STRONG)


def _unbroken(words: str) -> str:
    return words.replace(" ", "\N{NO-BREAK SPACE}")


def _is_one_slide(puzzle: Puzzle, before: Position, now: Position) -> bool:
    return bool(moving_cells(before, now.gap)) and apply(puzzle, before, now.gap).tiles == now.tiles
