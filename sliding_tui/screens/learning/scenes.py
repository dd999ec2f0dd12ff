"""A sliding skill's worked example, and one of its drills."""

from collections.abc import Sequence

from textual.content import Content
from textual.geometry import Size

from kenken_tui.core.game import Game
from kenken_tui.core.grid import Cell
from kenken_tui.core.sliding.counting import count_slides
from kenken_tui.core.sliding.method import MethodGuide, make_plan
from kenken_tui.core.sliding.puzzle import Puzzle
from kenken_tui.core.sliding.rules import RULES
from kenken_tui.core.text import counted
from kenken_tui.shell.actions import Part
from kenken_tui.shell.games.learning.lesson_page import LessonPage
from kenken_tui.shell.games.learning.scene import HEADING, NOT_COUNTED, PRAISE, Scene
from kenken_tui.shell.games.learning.stepper import Stepper
from kenken_tui.shell.look.words import MUTED, offers, styled
from kenken_tui.shell.widgets.board_view import Picture, Touch
from kenken_tui.shell.widgets.canvas import Block
from sliding_tui.screens.learning.tray import Tray
from sliding_tui.screens.pad.counts import slides_in

_SPARE_SLIDES = 3
"""A drill still counts that takes this many more than the method."""


class SlidingExample(Scene):
    """Its stages are the idea, each slide before it is made, and the finished board."""

    def __init__(self, page: LessonPage[Puzzle], puzzle: Puzzle) -> None:
        self._page, self._guide = page, MethodGuide(puzzle)
        self._game = Game(RULES, puzzle, make_plan(puzzle).moves, played=0)
        self._tray = Tray(page, puzzle, self._game.position)
        self._stepper = Stepper(len(self._game.moves) + 1, self._turned, page.action_drill)

    def parts(self) -> Sequence[Part]:
        return self._stepper, self._tray.pad

    def least_widths(self) -> tuple[int, int]:
        return self._tray.pad.least_widths()

    def draw(self, room: Size) -> Picture:
        return self._tray.pad.draw(room)

    def words(self, room: Size) -> list[Block]:
        stage, slides = self._stepper.stage, len(self._game.moves)
        words: list[Block]
        if not stage:
            words = [styled("The idea", HEADING), self._page.lesson.idea]
        elif self._game.is_won:
            words = [styled(f"✓ Done, in {counted(slides, 'slide')}", PRAISE)]
        else:
            words = [styled(f"Example, {stage} of {slides}", MUTED), *self._tray.reader.words()]
        return self._tray.under_pattern(words, self._page.desk, room)

    def _turned(self) -> None:
        self._game.go_to(max(0, self._stepper.stage - 1))
        self._tray.reader.close()
        self._tray.show(self._game.position)
        if self._stepper.stage and not self._game.is_won:
            self._tray.reader.show(self._guide.find(self._game.position))
        self._page.turned()


class SlidingDrill(Scene):
    """Any way to win is taken. It counts if it is about as short as the method's."""

    def __init__(self, page: LessonPage[Puzzle], puzzle: Puzzle) -> None:
        self._page, self._guide = page, MethodGuide(puzzle)
        self.drill, self.game = puzzle, Game(RULES, puzzle)
        self._usual = count_slides(self.game.position.gap, make_plan(puzzle).moves)
        self._tray = Tray(page, puzzle, self.game.position, self._play)
        self._was_helped = False

    def parts(self) -> Sequence[Part]:
        return self._tray.reader, self._tray.pad, self

    def least_widths(self) -> tuple[int, int]:
        return self._tray.pad.least_widths()

    def point(self, how: Touch) -> None:
        self._tray.pad.point(how)

    def draw(self, room: Size) -> Picture:
        return self._tray.pad.draw(room)

    def words(self, room: Size) -> list[Block]:
        slides, most = slides_in(self.game), self._usual + _SPARE_SLIDES
        words: list[Block]
        if self.game.is_won:
            words = [styled(f"✓ Done, in {counted(slides, 'slide')}", PRAISE)]
            words.append(f"The method takes {self._usual}.")
            if self._was_helped:
                words += ["", styled(NOT_COUNTED, MUTED)]
            elif slides > most:
                words += ["", styled(f"It counts in {most} or fewer. e shows the example.", MUTED)]
        else:
            count = styled(f"{counted(slides, 'slide')} so far. Aim for {most} or fewer.", MUTED)
            task: list[Block] = [styled("Your turn", HEADING), self._page.lesson.task, "", count]
            words = self._tray.reader.words() or task
        return self._tray.under_pattern(words, self._page.desk, room)

    def status(self) -> Content:
        if self._tray.reader.move:
            return offers(("Enter", "make the slide", "slide"), ("Esc", "close", "back"))
        if self._page.app.settings.arrows_move_tiles:
            return styled("An arrow slides a tile into the gap. H helps.", MUTED)
        return styled("Move to a tile in line with the gap, and press Enter. H helps.", MUTED)

    def action_hint(self) -> None:
        if move := self._tray.reader.move:
            self._play(move)
        if not self.game.is_won:
            self._was_helped = True
            self._page.note(is_clean=False)
            self._tray.reader.show(self._guide.find(self.game.position))
            self._page.turned()

    def action_undo(self) -> None:
        self.game.go_to(max(0, self.game.played - 1))
        self._tray.show(self.game.position)
        self._page.turned()

    def _play(self, cell: Cell) -> None:
        self.game.play(cell)
        self._tray.show(self.game.position)
        if self.game.is_won:
            self._page.note(is_clean=slides_in(self.game) <= self._usual + _SPARE_SLIDES)
            self._page.conclude()
        else:
            self._page.turned()
