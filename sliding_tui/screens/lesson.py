"""The lesson of one skill of the sliding method."""

from typing import ClassVar

from textual import on
from textual.binding import BindingType
from textual.content import Content
from textual.geometry import Size

from kenken_tui.core.course import Lesson
from kenken_tui.core.game import Game
from kenken_tui.core.grid import Cell
from kenken_tui.core.language import tr, tr_count
from kenken_tui.core.sliding.counting import count_slides
from kenken_tui.core.sliding.method import MethodGuide, Skill, make_plan
from kenken_tui.core.sliding.method.drills import deal_drill
from kenken_tui.core.sliding.puzzle import Puzzle, find_gap
from kenken_tui.core.sliding.rules import RULES
from kenken_tui.core.stopping import Stop
from kenken_tui.ui.bindings import remappable
from kenken_tui.ui.board import Board
from kenken_tui.ui.canvas import Canvas, TextOrStrips
from kenken_tui.ui.keymap import fill_in_keys
from kenken_tui.ui.lesson_screen import NOT_COUNTED, LessonPhase, LessonScreen
from kenken_tui.ui.text import GOOD, HEADING, MUTED, STRONG, KeyHint, key_hints, styled
from sliding_tui.screens.board import SlidingBoard
from sliding_tui.screens.hints import ShownHint
from sliding_tui.screens.score import SlidingGame, slides_in
from sliding_tui.screens.tiles import MIN_DISC_HEIGHT

_EXAMPLE_SEED = 0
_SPARE_SLIDES = 3
"""A drill still counts that takes this many more than the method."""
_LINES_FOR_TEXT = 16


def under_pattern(
    text: list[TextOrStrips], board: SlidingBoard, sidebar: Canvas, room: Size
) -> list[TextOrStrips]:
    """The text under a picture of the pattern, or alone if there is no room for both."""
    rows = len(board.puzzle.pattern)
    lines = max(MIN_DISC_HEIGHT, rows, min(MIN_DISC_HEIGHT * rows, room.height - _LINES_FOR_TEXT))
    picture = board.pattern_thumbnail(Size(room.width, lines))
    whole: list[TextOrStrips] = [styled(tr("Pattern"), STRONG), picture, "", *text]
    return whole if sidebar.fits(whole, room) else text


class SlidingLesson(LessonScreen[Puzzle]):
    """Its example plays the method's slides. A drill counts if it is won in about as few."""

    BINDINGS: ClassVar[list[BindingType]] = [
        remappable("undo", "undo", "Undo", "Undo the last slide", show=True),
    ]

    def __init__(self, lesson: Lesson) -> None:
        self._skill = Skill(lesson.name)
        puzzle = deal_drill(self._skill, _EXAMPLE_SEED)
        plan = make_plan(puzzle)
        example = Game(RULES, puzzle, plan.moves, played=0)
        board = SlidingBoard(puzzle, example.position, plan.place)
        # There is a step before each slide, and a last one for the finished board.
        super().__init__(lesson, board, example_steps=len(example.moves) + 1)
        self.board, self._example = board, example
        self._use_game(example)

    def sidebar_text(self, room: Size) -> list[TextOrStrips]:
        text = super().sidebar_text(room)
        return under_pattern(text, self.board, self.board_layout.sidebar, room)

    def _use_game(self, game: SlidingGame) -> None:
        """Its frame never moves, since the skill is practised at the method's place."""
        puzzle, plan = game.puzzle, make_plan(game.puzzle)
        self.game, self._guide = game, MethodGuide(puzzle, plan.place)
        self._method_slides = count_slides(find_gap(puzzle.board), plan.moves)
        self._was_hinted = False
        self.board.set_puzzle(puzzle, game.position, plan.place)

    def _show_advice(self) -> None:
        self.board.hint = ShownHint.of_advice(self._guide.find(self.game.position))

    # The example

    def show_example(self, step: int) -> None:
        example = self._example
        example.go_to(max(0, step - 1))
        if self.game is not example:
            self._use_game(example)
        self.board.is_editable, self.board.hint, self.board.position = False, None, example.position
        if step and not example.is_won:
            self._show_advice()

    def example_text(self, room: Size) -> list[TextOrStrips]:
        slides = len(self._example.moves)
        if self._example.is_won:
            return [_done_in(slides)]
        count = tr("Example, {step} of {steps}", step=self.example_step, steps=slides)
        return [styled(count, MUTED), *self.board.hint_text()]

    # Drills

    def make_drill(self, seed: int, stop: Stop) -> Puzzle:
        return deal_drill(self._skill, seed)

    def show_drill(self, drill: Puzzle) -> None:
        self._use_game(Game(RULES, drill))
        self.board.is_editable = True

    def drill_text(self, room: Size) -> list[TextOrStrips]:
        slides, most = slides_in(self.game), self._method_slides + _SPARE_SLIDES
        if not self.game.is_won:
            so_far = tr_count(
                "{count} slide so far. Aim for {most} or fewer.",
                "{count} slides so far. Aim for {most} or fewer.",
                slides,
                most=most,
            )
            count = styled(so_far, MUTED)
            task: list[TextOrStrips] = [
                styled(tr("Your turn"), HEADING),
                tr(self.lesson.task),
                "",
                count,
            ]
            return self.board.hint_text() or task
        text: list[TextOrStrips] = [
            _done_in(slides),
            tr("The method takes {slides}.", slides=self._method_slides),
        ]
        if self._was_hinted:
            text += ["", styled(tr(NOT_COUNTED), MUTED)]
        elif slides > most:
            text += ["", styled(tr("To count, it must take {most} or fewer.", most=most), MUTED)]
        return text

    def drill_status(self) -> Content:
        if self.board.hinted_move:
            slide = KeyHint("Enter", tr("make the slide"), "focused.slide")
            return key_hints(slide, KeyHint("Esc", tr("close"), "screen.back"))
        if self.app.settings.arrows_move_tiles:
            return styled(
                fill_in_keys(tr("An arrow slides a tile into the gap. {hint} helps.")), MUTED
            )
        return styled(
            fill_in_keys(tr("Move to a tile in line with the gap, and press Enter. {hint} helps.")),
            MUTED,
        )

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "undo":
            return self.phase is LessonPhase.DRILL
        return super().check_action(action, parameters)

    @on(SlidingBoard.HintWanted)
    def action_hint(self) -> None:
        if move := self.board.hinted_move:
            self._play(move)
        if not self.game.is_won:
            self._was_hinted = True
            self.record_miss()
            self._show_advice()
            self.show_new_text()

    def action_undo(self) -> None:
        self.game.go_to(max(0, self.game.played - 1))
        self.board.position = self.game.position
        self.show_new_text()

    @on(Board.MoveMade)
    def _play_board_move(self, message: Board.MoveMade) -> None:
        self._play(message.move)

    def _play(self, cell: Cell) -> None:
        self.game.play(cell)
        self.board.position = self.game.position
        if self.game.is_won:
            if slides_in(self.game) > self._method_slides + _SPARE_SLIDES:
                self.record_miss()
            self.finish_drill()
        self.show_new_text()


def _done_in(slides: int) -> Content:
    return styled(
        "✓ " + tr_count("Done, in {count} slide", "Done, in {count} slides", slides), GOOD
    )
