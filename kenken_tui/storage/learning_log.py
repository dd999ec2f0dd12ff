"""One player's progress in the course, and what the reviews of their games found."""

from collections.abc import Mapping

from kenken_tui.core.course import CourseProgress, DrillAttempt
from kenken_tui.core.trends import TechniqueTally, technique_lines
from kenken_tui.storage.notebook import Notebook, Topic
from kenken_tui.storage.saved_game import new_id
from kenken_tui.storage.sqlite.database import Database

_RECENT_GAMES = 30


class LearningLog:
    """Each drill and each game is a note of its own, so that two computers' notes add up.

    A note may come from an import, so one of the wrong shape is passed over.
    """

    def __init__(self, database: Database, player: str) -> None:
        self._won, self._drills, self._reviews = (
            Notebook(database, player, topic)
            for topic in (Topic.LESSONS, Topic.DRILLS, Topic.REVIEWS)
        )

    def standings(self) -> CourseProgress:
        attempts = []
        for note in self._drills.all().values():
            match note:
                case [str(lesson), bool(is_clean), str(sitting)]:
                    attempts.append(DrillAttempt(lesson, is_clean, sitting))
        return CourseProgress(attempts, self._won.all())

    def note_attempt(self, attempt: DrillAttempt) -> None:
        self._drills.put(new_id(), attempt)

    def note_win(self, lesson: str) -> None:
        self._won.put(lesson, True)

    def note_review(self, game_id: str, tallies: Mapping[str, TechniqueTally]) -> None:
        self._reviews.put(game_id, tallies)

    def technique_lines(self) -> list[str]:
        from kenken_tui.core.kenken.tutor.study import TECHNIQUES

        notes = self._reviews.latest(_RECENT_GAMES).values()
        games = [_tallies(note) for note in notes if isinstance(note, dict)]
        return technique_lines(games, list(TECHNIQUES))


def _tallies(note: dict[str, object]) -> dict[str, TechniqueTally]:
    tallies = {}
    for name, counts in note.items():
        match counts:
            case [int(found), int(missed)] if found >= 0 and missed >= 0:
                tallies[name] = TechniqueTally(found, missed)
    return tallies
