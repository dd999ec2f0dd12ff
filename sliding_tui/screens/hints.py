"""A hint as it is shown: a slide of the method with its reasons, or one of the shortest way."""

from typing import NamedTuple

from textual.content import Content

from kenken_tui.core.grid import Cell
from kenken_tui.core.language import tr, tr_count
from kenken_tui.core.sliding.method import Advice, TileTarget, wording
from kenken_tui.core.sliding.method.plan import Skill
from kenken_tui.core.sliding.method.wording import Role, Sentence, Words
from kenken_tui.core.sliding.puzzle import Puzzle
from kenken_tui.core.sliding.routes import Route
from kenken_tui.core.sliding.rules import Position, apply, cell_after_move, moving_cells
from kenken_tui.ui.canvas import TextOrStrips
from kenken_tui.ui.text import GOOD, HEADING, MUTED, styled
from kenken_tui.ui.theme import Palette, blend, readable_on


class ShownHint(NamedTuple):
    """A hint on the screen: either the method's `advice` or the shortest `route`.

    Advice stays open after its slide, so that players can bring the tiles home their own way.
    """

    move: Cell | None
    """The slide that is shown, until the player makes any slide."""
    advice: Advice | None = None
    targets: tuple[TileTarget, ...] = ()
    """Where the advice's tiles are now and where they must go."""
    route: Route | None = None
    says_where_to_build: bool = False

    @classmethod
    def of_advice(cls, advice: Advice, *, says_where_to_build: bool = False) -> "ShownHint":
        return cls(advice.slide.move, advice, advice.slide.targets, None, says_where_to_build)

    @classmethod
    def of_route(cls, route: Route) -> "ShownHint":
        return cls(route.moves[0], route=route)

    @property
    def lesson(self) -> str:
        """Empty if no lesson teaches this."""
        if not self.advice:
            return ""
        from kenken_tui.core.sliding.method.drills import lesson_for

        return lesson_for(self.advice.subgoal.skill)

    @property
    def is_done(self) -> bool:
        return not self.move and all(start == end for start, end in self.targets)

    @property
    def finished(self) -> frozenset[Cell] | None:
        """The cells that the method will leave alone. None for the shortest way."""
        if not self.advice:
            return None
        subgoal = self.advice.subgoal
        just_placed = self.targets if self.is_done and subgoal.aim.is_final else ()
        return subgoal.finished | {target.end for target in just_placed}

    def after_change(self, puzzle: Puzzle, before: Position, now: Position) -> "ShownHint | None":
        """Advice follows its tiles through one slide. Any other change closes the hint."""
        if self.route or self.is_done or now.found_at or not _is_one_slide(puzzle, before, now):
            return None
        targets = tuple(
            target._replace(start=cell_after_move(target.start, before.gap, now.gap))
            for target in self.targets
        )
        return ShownHint(None, self.advice, targets)

    def sentences(self, puzzle: Puzzle, position: Position) -> list[Sentence]:
        """The aim, the next push and the slide. The board marks just what these name."""
        sentences = []
        if self.advice and not self.is_done:
            aim = wording.aim_sentence(puzzle, position, self.advice.subgoal, self.targets)
            sentences.append(aim)
            if self.move and (push := self.advice.push):
                is_untangling = self.advice.subgoal.skill is Skill.UNTANGLE
                if is_untangling and push.tile != self.targets[0].start:
                    sentences.append(wording.in_the_way_sentence(puzzle, position, push.tile))
                sentences.append(wording.push_sentence(puzzle, position, push, aim))
        if self.move:
            sentences.append(wording.slide_sentence(position, self.move))
        return sentences

    def sidebar_text(
        self, puzzle: Puzzle, position: Position, palette: Palette
    ) -> list[TextOrStrips]:
        if self.is_done:
            return [styled(f"✓ {tr('That step is done.')}", GOOD)]
        text = [
            Content().join(_colored(words, puzzle, position, palette) for words in sentence)
            for sentence in self.sentences(puzzle, position)
        ]
        if self.advice:
            subgoal = self.advice.subgoal
            title = styled(wording.title(subgoal.skill, subgoal.by_columns), HEADING)
            where = [styled(tr("Build inside the frame."), MUTED)] * self.says_where_to_build
            return [*where, title, *text]
        count = len(self.route.moves) if self.route else 0
        to_go = tr_count("{count} slide to go", "{count} slides to go", count)
        return [styled(tr("The shortest way"), HEADING), *text, to_go]


def color_of(role: Role, palette: Palette) -> str:
    """The colour behind named cells. For tiles it is grey, as they have colours of their own."""
    return {
        Role.TILE: palette.muted,
        Role.OTHER_TILE: palette.muted,
        Role.DESTINATION: blend(palette.sliding_board, palette.hint),
        Role.GAP_DESTINATION: palette.win,
        Role.SLIDE: palette.sliding_path,
    }[role]


def _colored(words: Words, puzzle: Puzzle, position: Position, palette: Palette) -> Content:
    """A name on the colour that is behind its cells, but "the green tile" on green."""
    if not words.role:
        return Content(words.text)
    sign, color = words.role.sign, color_of(words.role, palette)
    if words.role in (Role.TILE, Role.OTHER_TILE) and not (puzzle.numbered or words.cells[1:]):
        ((row, column),) = words.cells
        color = palette.tiles[position.tiles[row][column] - 1]
    text = f" {sign} " if words.text == sign else sign + words.text
    return styled(text.replace(" ", "\N{NO-BREAK SPACE}"), f"bold {readable_on(color)} on {color}")


def _is_one_slide(puzzle: Puzzle, before: Position, now: Position) -> bool:
    return bool(moving_cells(before, now.gap)) and apply(puzzle, before, now.gap).tiles == now.tiles
