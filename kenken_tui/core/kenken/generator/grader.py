"""How a draft's difficulty compares with a level. A grid that logic fills has one solution.

Candidates are ints, as in `propagation`, which has the techniques up to hard. The tutor's
`Reasoner` adds those of expert. A fiendish draft is finished by a few short chains of supposing.
"""

from enum import Enum, auto
from typing import NamedTuple

from kenken_tui.core.grid import Grid
from kenken_tui.core.kenken.budget import Budget
from kenken_tui.core.kenken.generator.cutter import LARGE_SIZE
from kenken_tui.core.kenken.generator.propagation import CageFilter, Propagator
from kenken_tui.core.kenken.operators import Operator
from kenken_tui.core.kenken.puzzle import Cage, Puzzle
from kenken_tui.core.kenken.recipe import Recipe
from kenken_tui.core.kenken.tutor.board import Board
from kenken_tui.core.kenken.tutor.grading import TIERS_UP_TO
from kenken_tui.core.kenken.tutor.reasoner import Reasoner
from kenken_tui.core.level import Level
from kenken_tui.core.stopping import Stop

_MOST_CHAINS = 12
_CHAIN_ROUNDS = 6
"""A fiendish puzzle may need this many suppositions, each of which fails within so many rounds."""


class Fit(Enum):
    TOO_EASY = auto()
    RIGHT = auto()
    TOO_HARD = auto()


class Draft(NamedTuple):
    cages: list[Cage]
    """With their true operators, even if the puzzle hides them."""
    fit: Fit
    candidates: int
    """What the level's techniques leave."""
    difficulty: int = 0
    """If it is too easy: the cells that lower levels leave empty, the harder counting more."""


class DraftGrader:
    """Grades the drafts of one solution."""

    def __init__(self, recipe: Recipe, solution: Grid[int], budget: Budget, stop: Stop) -> None:
        self._recipe, self._budget, self._stop = recipe, budget, stop
        self._propagator = Propagator(recipe.variant)
        self._grid = grid = self._propagator.grid
        self._solution = sum([1 << it + solution[r][c] for (r, c), it in grid.offset.items()])

    def graded(self, cages: list[Cage]) -> Draft:
        """A level counts only if a third of the grid needs it: a last corner is not enough."""
        level, area, shown = self._recipe.level, self._recipe.size**2, self._shown(cages)
        self._budget.spend(area)
        known: dict[Level, int] = {}
        candidates = self._left_by(level, shown, known)
        if candidates != self._solution:
            return Draft(cages, Fit.TOO_HARD, candidates)

        def empty_after(lower: Level) -> int:
            return self._grid.empty_count(self._left_by(lower, shown, known))

        easier = list(Level)[: level.rank]
        if not easier or empty_after(easier[-1]) * 3 >= area:
            return Draft(cages, Fit.RIGHT, candidates)
        difficulty = sum(empty_after(lower) << lower.rank for lower in easier[-3:])
        return Draft(cages, Fit.TOO_EASY, candidates, difficulty)

    def strength(self, cages: list[Cage], candidates: int) -> int:
        """How many candidates of their own cells these cages rule out, each on its own."""
        count = 0
        for cage in self._propagator.filters(self._shown(cages), Level.NORMAL):
            own = candidates & cage.mask
            count += (own & ~cage[own]).bit_count()
        return count

    def puzzle(self, draft: Draft) -> Puzzle | None:
        """None unless the draft is sure to be at the level.

        A cage with too many fillings to list is passed over here, but may help the tutor.
        """
        cages = sorted(self._shown(draft.cages), key=lambda cage: cage.cells)
        is_all_listed = len(self._propagator.filters(cages, Level.NORMAL)) == len(cages)
        if is_all_listed and draft.fit is Fit.RIGHT:
            return Puzzle(self._recipe.size, tuple(cages), self._recipe.variant)
        return None

    def _shown(self, cages: list[Cage]) -> list[Cage]:
        if self._recipe.hide_operators:
            return [Cage(cage.target, Operator.HIDDEN, cage.cells) for cage in cages]
        return cages

    def _left_by(self, level: Level, cages: list[Cage], known: dict[Level, int]) -> int:
        """The candidates that a level's techniques leave. `known` holds the answers so far."""
        if level in known:
            return known[level]
        if level.rank <= Level.HARD.rank:
            left = self._propagator.propagate(cages, self._grid.everything, level)
        elif level is Level.EXPERT:
            left = self._after_tutor(level, cages, self._left_by(Level.HARD, cages, known))
        elif self._recipe.killer and self._recipe.size >= LARGE_SIZE:
            # A large killer yields to sums far more readily than to supposing.
            left = self._after_tutor(level, cages, self._left_by(Level.EXPERT, cages, known))
            left = self._after_chains(cages, left)
        else:
            left = self._after_chains(cages, self._left_by(Level.HARD, cages, known))
        known[level] = left
        return left

    def _after_tutor(self, level: Level, cages: list[Cage], candidates: int) -> int:
        """The reasoner takes a round whenever the fast loop is stuck."""
        if candidates == self._solution:
            return candidates
        puzzle = Puzzle(self._recipe.size, tuple(cages), self._recipe.variant)
        reasoner = Reasoner(Board.empty(puzzle, self._stop), self._stop)
        # The easier tiers come last: they add only what follows from sets that are crossed out.
        easier = TIERS_UP_TO[Level.HARD]
        tiers = sorted(TIERS_UP_TO[level], key=easier.__contains__)
        while candidates != self._solution:
            board = self._narrowed(reasoner.board, candidates)
            reasoner.skip_to(board, stuck=() if reasoner.rounds else easier)
            if not reasoner.advance(tiers):
                break
            options = zip(reasoner.board.options(), self._grid.offset.values(), strict=True)
            left = sum([digits << offset for digits, offset in options])
            if left != candidates:
                candidates = self._propagator.propagate(cages, left, Level.HARD)
        self._budget.spend(reasoner.work)
        return candidates

    def _narrowed(self, board: Board, candidates: int) -> Board:
        """A copy of the tutor's board with only these candidates."""
        board = board.copy()
        for cell, offset in enumerate(self._grid.offset.values()):
            if not board.digits[cell]:
                digits = candidates >> offset & self._grid.every_digit
                if digits.bit_count() == 1:
                    board.place(cell, digits.bit_length() - 1)
                else:
                    board.remove(cell, ~digits)
        return board

    def _after_chains(self, cages: list[Cage], candidates: int) -> int:
        """Suppose wrong digits, each once at most, and rule out those that soon fail."""
        grid, filters = self._grid, self._propagator.filters(cages, Level.HARD)
        chains = tried = 0
        while chains < _MOST_CHAINS and (choices := self._choices(candidates, tried)):
            supposed = choices & -choices
            if trial := self._followed(filters, grid.place(supposed, candidates)):
                tried |= trial & ~grid.empty(trial)  # What follows from it is no likelier to fail.
            else:
                candidates = self._propagator.propagate(cages, candidates ^ supposed, Level.HARD)
                chains += 1
        return candidates

    def _choices(self, candidates: int, tried: int) -> int:
        """The untried wrong digits of cells with two candidates, or else of those with three."""
        wrong = candidates & ~self._solution
        for count in (1, 2):
            if choices := wrong & self._grid.cells_with(count, wrong) & ~tried:
                return choices
        return 0

    def _followed(self, filters: list[CageFilter], candidates: int) -> int:
        for _ in range(_CHAIN_ROUNDS):
            self._budget.spend(self._recipe.size // 3)
            before, candidates = candidates, self._propagator.one_round(filters, candidates)
            if candidates in (0, before):
                break
        return candidates
