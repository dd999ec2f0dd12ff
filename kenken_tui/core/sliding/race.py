"""A race: two players, one deal, and the pattern to be built in the centre."""

from bisect import bisect_right
from dataclasses import dataclass

from kenken_tui.core.dice import Dice
from kenken_tui.core.grid import Cell
from kenken_tui.core.kenken.level import Level
from kenken_tui.core.sliding.dealer import Recipe, deal
from kenken_tui.core.sliding.levels import harder
from kenken_tui.core.sliding.puzzle import Puzzle
from kenken_tui.core.sliding.rules import rules_at

RACE_RECIPE = Recipe((5, 5), (3, 3), colors=6)
CENTRE = (1, 1)
RACE_RULES = rules_at(CENTRE)
ROUNDS_TO_WIN = 3
"""The best of five."""

SECONDS_A_SLIDE = {
    Level.EASY: 3.2,
    Level.NORMAL: 2.0,
    Level.HARD: 1.25,
    Level.EXPERT: 0.8,
    Level.FIENDISH: 0.45,
}
_LOOKING = 1.5
"""Before each tile the computer looks for it, for as long as this many slides take."""


@dataclass(frozen=True)
class Timetable:
    """The computer's moves, and how many seconds into the round it makes each."""

    moves: tuple[Cell, ...]
    times: tuple[float, ...]

    def made_by(self, seconds: float) -> int:
        return bisect_right(self.times, seconds)


def timetable_for(puzzle: Puzzle, strength: Level, seed: int) -> Timetable:
    """The taught method, at a pace that is uneven, as a person's is."""
    from kenken_tui.core.sliding.method import make_plan

    plan, dice = make_plan(puzzle, CENTRE), Dice(seed)
    times, now = [], 0.0
    for errand in plan.errands:
        now += _LOOKING * SECONDS_A_SLIDE[strength]
        for _ in errand.legs:
            now += (0.7 + 0.6 * dice.fraction()) * SECONDS_A_SLIDE[strength]
            times.append(now)
    return Timetable(tuple(plan.moves), tuple(times))


@dataclass(frozen=True)
class Match:
    """`rounds` says, for each that is over, whether the player won it.

    `moves` and `seconds` are the player's so far in the round in hand.
    """

    strength: Level
    seed: int
    rounds: tuple[bool, ...] = ()
    moves: tuple[Cell, ...] = ()
    seconds: float = 0
    id: str = ""
    """The same in every window and on every computer, so that the match counts once."""

    @property
    def score(self) -> tuple[int, int]:
        """The player's rounds, and the computer's."""
        return self.rounds.count(True), self.rounds.count(False)

    @property
    def is_over(self) -> bool:
        return ROUNDS_TO_WIN in self.score

    @property
    def round_seed(self) -> int:
        return self.seed + len(self.rounds)

    @property
    def puzzle(self) -> Puzzle:
        return deal(RACE_RECIPE, self.round_seed)

    @property
    def next_strength(self) -> Level:
        """For the match after this one: a step up, if the player won."""
        return harder(self.strength) if self.score[0] == ROUNDS_TO_WIN else self.strength

    def after(self, won: bool) -> "Match":
        return Match(self.strength, self.seed, (*self.rounds, won), id=self.id)
