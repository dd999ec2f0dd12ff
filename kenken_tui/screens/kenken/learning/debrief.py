"""What a finished KenKen game's result says of the play, and the step that it offers next."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from kenken_tui.core.kenken.position import Move, Position
from kenken_tui.core.kenken.puzzle import Puzzle
from kenken_tui.core.record import Outcome
from kenken_tui.core.stopping import Stop
from kenken_tui.shell.actions import Action, Part
from kenken_tui.shell.frame.jobs import Job
from kenken_tui.shell.games.game_screen import GameScreen
from kenken_tui.shell.games.learning.links import REVIEW_OFFER, LessonLink, ReviewLink
from kenken_tui.shell.look.words import MUTED, styled
from kenken_tui.shell.widgets.canvas import Block

if TYPE_CHECKING:
    from kenken_tui.core.kenken.review import NextStep, Review
    from kenken_tui.core.kenken.tutor import Hint

NEXT_STEP = Action("N,shift+n", "next_step", "Next step", "After a win, do what is suggested")


def lesson_of(hint: "Hint | None") -> str:
    """A mistake has none, nor has a digit that is only revealed."""
    if hint is None:
        return ""
    from kenken_tui.core.kenken.tutor.study import TECHNIQUES

    return hint.technique if hint.technique in TECHNIQUES else ""


class Debrief(Part):
    """Every game has one, so the review's code is imported only once a game has ended."""

    def __init__(
        self, screen: GameScreen[Puzzle, Position, Move], hint: "Callable[[], Hint | None]"
    ) -> None:
        """`hint` gives the one that is being read."""
        self._screen, self._session = screen, screen.session
        self._lesson_link = LessonLink(screen, lambda: lesson_of(hint()))
        self._review_link = ReviewLink(screen, screen.session)
        self._summary: list[str] = []
        self._next_step: NextStep | None = None
        self._has_looked = False

    def parts(self) -> tuple[Part, ...]:
        return self, self._lesson_link, self._review_link

    def changed(self) -> None:
        self._review_link.changed()
        if self._session.record.outcome is Outcome.WON and not self._has_looked:
            self._has_looked = True
            self._look_over()

    def details(self) -> list[Block]:
        return [styled(line, MUTED) for line in self._summary]

    def offers(self) -> list[tuple[str, str, str]]:
        step = [("N", self._next_step.words, "next_step")] if self._next_step else []
        return [*step, REVIEW_OFFER]

    def allows(self, action: str) -> bool:
        return action != "next_step" or (self._session.is_over and self._next_step is not None)

    async def action_next_step(self) -> None:
        screen, step = self._screen, self._next_step
        if step and step.lesson:
            await screen.app.run_action(f"learn({step.lesson!r})")
        elif step and step.recipe:
            size, level = step.recipe.size, step.recipe.level.value
            await screen.app.run_action(f"new_kenken({size}, {level!r})")
        else:
            await screen.launcher.another(screen.puzzle, screen.record)

    def _look_over(self) -> None:
        from kenken_tui.core.kenken.course import course_puzzle
        from kenken_tui.storage.learning_log import LearningLog

        screen, session = self._screen, self._session
        history, record = session.history(), session.record
        log = LearningLog(screen.app.database, record.player)
        standings = log.standings()

        def work(stop: Stop) -> "tuple[Review, NextStep]":
            from kenken_tui.core.kenken.review import next_step, review
            from kenken_tui.core.timeline import Timeline

            found = review(Timeline(history), stop)
            return found, next_step(found, history.puzzle.size, record.level, standings)

        def done(result: "tuple[Review, NextStep]") -> None:
            found, self._next_step = result
            if not record.repeated:
                log.record_review(session.game_id, found.tallies)
            self._summary = [*found.highlights.summary]
            if screen.is_running:
                screen.redraw()

        if record.level:
            log.note_win(course_puzzle(record.level))
        # The app owns the job, so that a player who goes straight on still has the game counted.
        Job(screen.app, work, done, failed=lambda _: None)
