"""A race: two players, one deal, and the pattern to be built in the centre."""

from bisect import bisect_right
from dataclasses import dataclass

from kenken_tui.core.grid import Cell
from kenken_tui.core.level import Level
from kenken_tui.core.seeded_random import SeededRandom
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
_PAUSE_IN_SLIDES = 1.5
"""Before each tile the computer looks for it, for as long as this many slides take."""


@dataclass(frozen=True)
class ComputerMoves:
    """The computer's moves, and how many seconds into the round it makes each."""

    moves: tuple[Cell, ...]
    times: tuple[float, ...]

    def made_by(self, seconds: float) -> int:
        return bisect_right(self.times, seconds)


def plan_computer_moves(puzzle: Puzzle, strength: Level, seed: int) -> ComputerMoves:
    """The computer plays the taught method, at a pace that is uneven, as a person's is."""
    from kenken_tui.core.sliding.method import make_plan

    plan, rng = make_plan(puzzle, CENTRE), SeededRandom(seed)
    times, now = [], 0.0
    for subgoal in plan.subgoals:
        now += _PAUSE_IN_SLIDES * SECONDS_A_SLIDE[strength]
        for _ in subgoal.slides:
            now += (0.7 + 0.6 * rng.fraction()) * SECONDS_A_SLIDE[strength]
            times.append(now)
    return ComputerMoves(tuple(plan.moves), tuple(times))


@dataclass(frozen=True)
class Match:
    """A race against the computer. `rounds` says whether the player won each finished round.

    `moves` and `seconds` are the player's so far in the current round.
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
        """The computer's strength in the next match: a step up if the player won this one."""
        return harder(self.strength) if self.score[0] == ROUNDS_TO_WIN else self.strength

    def after(self, won: bool) -> "Match":
        return Match(self.strength, self.seed, (*self.rounds, won), id=self.id)
