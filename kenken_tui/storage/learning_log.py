"""One player's progress in the course, and what the reviews of their games found."""

from collections import Counter
from collections.abc import Mapping

from kenken_tui.core.course import CourseProgress, DrillAttempt
from kenken_tui.core.trends import TechniqueTally, strong_techniques, technique_lines
from kenken_tui.storage.game_rows import new_id
from kenken_tui.storage.player_data import PlayerData, Topic
from kenken_tui.storage.sqlite.database import Database

_RECENT_GAMES, _RECENT_DRILLS = 30, 200
_LATELY = 5
"""A miss counts as recent for this many wins."""


class LearningLog:
    """Stores a player's drills, won lessons and reviews.

    Each is a note of its own, so that an import adds two computers' progress together. A note of
    the wrong shape, which an import may bring, is ignored.
    """

    def __init__(self, database: Database, player: str) -> None:
        self._wins, self._drills, self._reviews = (
            PlayerData(database, player, topic)
            for topic in (Topic.LESSONS, Topic.DRILLS, Topic.REVIEWS)
        )

    def standings(self) -> CourseProgress:
        attempts = []
        for note in self._drills.all().values():
            match note:
                case [str(lesson), bool(is_clean), str(sitting)]:
                    attempts.append(DrillAttempt(lesson, is_clean, sitting))
        return CourseProgress(attempts, self._wins.all())

    def record_attempt(self, attempt: DrillAttempt) -> None:
        self._drills.put(new_id(), attempt)

    def note_win(self, lesson: str) -> None:
        self._wins.put(lesson, True)

    def record_review(self, game_id: str, tallies: Mapping[str, TechniqueTally]) -> None:
        self._reviews.put(game_id, tallies)

    def missed_lately(self) -> str:
        """The technique missed most in the last few wins, unless a drill of it went well since."""
        from kenken_tui.core.kenken.tutor.study import TECHNIQUES
        from kenken_tui.core.kenken.tutor.techniques.singles import Given

        drilled_at, reviewed_at = self._drills.times(_RECENT_DRILLS), self._reviews.times(_LATELY)
        passed_at = {}
        for key, note in self._drills.latest(_RECENT_DRILLS).items():
            match note:
                case [str(lesson), True, _]:
                    passed_at[lesson] = drilled_at.get(key, 0)
        missed = Counter[str]()
        for key, note in reversed(self._reviews.latest(_LATELY).items()):
            for name, tally in _tallies(note).items() if isinstance(note, dict) else ():
                if tally.missed and reviewed_at.get(key, 0) > passed_at.get(name, 0):
                    missed[name] += tally.missed
        names = (name for name, _ in missed.most_common())
        return next((name for name in names if name in TECHNIQUES and name != Given.name), "")

    def technique_lines(self) -> list[str]:
        """Lines on the techniques that the player finds and misses, from recent reviews."""
        from kenken_tui.core.kenken.tutor.study import TECHNIQUES

        return technique_lines(self._recent_tallies(), list(TECHNIQUES))

    def strong_techniques(self) -> set[str]:
        return strong_techniques(self._recent_tallies())

    def _recent_tallies(self) -> list[dict[str, TechniqueTally]]:
        notes = self._reviews.latest(_RECENT_GAMES).values()
        return [_tallies(note) for note in notes if isinstance(note, dict)]


def _tallies(note: dict[str, object]) -> dict[str, TechniqueTally]:
    tallies = {}
    for name, counts in note.items():
        match counts:
            case [int(found), int(missed)] if found >= 0 and missed >= 0:
                tallies[name] = TechniqueTally(found, missed)
    return tallies
