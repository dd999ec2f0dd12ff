"""Drills: positions from real puzzles in which one technique is the easiest next step.

A common technique turns up within a few puzzles cut at random. A rare one takes thousands, so its
drill is made from a *parent*, a puzzle known to need it. The parent is rotated or mirrored and then
recut, a few cages at a time, keeping each recut that leaves a drill.

The killer sudoku lesson has drills of its own: an empty grid in which the 45 rule gives a digit.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from kenken_tui.core.grid import Cell, all_cells, neighbours
from kenken_tui.core.kenken import moves, rules
from kenken_tui.core.kenken.formats import read
from kenken_tui.core.kenken.generator import generate
from kenken_tui.core.kenken.generator.cutter import Cutter, usage
from kenken_tui.core.kenken.position import NO_MARKS, Position
from kenken_tui.core.kenken.puzzle import Cage, Puzzle
from kenken_tui.core.kenken.recipe import Recipe
from kenken_tui.core.kenken.solver import Status, solve
from kenken_tui.core.kenken.tutor import study
from kenken_tui.core.kenken.tutor.bits import members
from kenken_tui.core.kenken.tutor.board import Board
from kenken_tui.core.kenken.tutor.grading import TIERS
from kenken_tui.core.kenken.tutor.hints import hint_of
from kenken_tui.core.kenken.tutor.planning import whole_argument
from kenken_tui.core.kenken.tutor.reasoner import Reasoner, finding_of
from kenken_tui.core.kenken.tutor.solutions import some_solution
from kenken_tui.core.kenken.tutor.steps import Hint
from kenken_tui.core.kenken.tutor.techniques import DIRECT, PLACING
from kenken_tui.core.kenken.tutor.techniques.sums import LineSum
from kenken_tui.core.level import Level
from kenken_tui.core.seeded_random import SeededRandom
from kenken_tui.core.stopping import Stop, never

CellDigit = tuple[Cell, int]

KILLER_SUDOKU = "killer sudoku"
"""The one lesson with drills that is not named after a technique."""

_MOST_STEPS = 4
"""A deduction that takes more steps to explain is too long to learn from."""

_RECUTS_BY_CELLS = 1200
"""Recuts tried, times the cells of the grid: about the same time at each size."""
_RECUTS_KEPT = 12
"""Recuts kept, after which little of the parent is left."""


@dataclass(frozen=True)
class Drill:
    """A position in which the player is asked to use the named technique."""

    technique: str
    puzzle: Puzzle
    position: Position

    @cached_property
    def answers(self) -> list[Hint]:
        """Each use of the technique on this position, the one with least to read first."""
        board = study.known_board(self.puzzle, self.position)
        found = study.deductions(board, self.technique)
        hints = (study.hint_for(board, deduction, self.position) for deduction in found)
        return sorted(hints, key=_length)

    @property
    def wants_digit(self) -> bool:
        """Whether the technique places a digit. The others rub out marks."""
        return places_digits(self.technique)


class KillerDrill(Drill):
    """An empty killer sudoku. Any digit that a line sum gives at once is an answer."""

    @cached_property
    def answers(self) -> list[Hint]:
        """Those that the lesson asks for come first."""
        board, hints = study.known_board(self.puzzle, self.position), []
        for deduction in study.deductions(board, self.technique):
            whole = whole_argument(board, finding_of(board, deduction))
            argument = whole._replace(claim=deduction.trimmed(board, whole.claim))
            hint = hint_of(board.copy(), argument, self.position)
            if digits := dict(hint.move.digits):
                hints.append(replace(hint, move=moves.enter(self.puzzle, self.position, digits)))
        return sorted(hints, key=lambda hint: (not self.is_plain(hint), _length(hint)))

    @property
    def wants_digit(self) -> bool:
        return True

    def is_plain(self, answer: Hint) -> bool:
        """Whether it adds up one house, which whole cages fill but for one cell."""
        left = [it for it in answer.area if not answer.area >= {*self.puzzle.cage_at(it).cells}]
        return (len(answer.area), len(left)) == (self.puzzle.size, 1)


def _length(hint: Hint) -> int:
    return sum(len(step.text) for step in hint.steps)


def places_digits(technique: str) -> bool:
    return any(each.name == technique for each in PLACING)


def placed_by(hint: Hint) -> set[CellDigit]:
    return {placing for step in hint.steps for placing in step.place}


def removed_by(hint: Hint) -> set[CellDigit]:
    return {removal for step in hint.steps for removal in step.remove}


def positions_needing(technique: str, puzzle: Puzzle, stop: Stop) -> Iterator[Position]:
    """The positions, on the way through the puzzle, where it applies and no simpler one does."""
    names = list(study.TECHNIQUES)
    simpler = [TIERS[each] for each in DIRECT if each.name in names[: names.index(technique)]]
    # A drill without marks must not lean on anything that was ruled out before it.
    onward = [TIERS[each] for each in (PLACING if places_digits(technique) else DIRECT)]
    reasoner = Reasoner(Board.empty(puzzle, stop), stop)
    while True:
        reasoner.run(simpler)
        if study.deductions(reasoner.board, technique, stop):
            yield _position_of(reasoner.board, with_marks=not places_digits(technique))
        if not reasoner.advance(onward):
            return


def is_teachable(drill: Drill, stop: Stop) -> bool:
    """Whether no easier technique applies, and some answer is short enough to learn from."""
    board = study.known_board(drill.puzzle, drill.position, stop)
    if study.easiest(board, stop) != drill.technique:
        return False
    found = study.deductions(board, drill.technique, stop)
    return any(
        len(study.hint_for(board, it, drill.position, stop).steps) <= _MOST_STEPS for it in found
    )


def _position_of(board: Board, with_marks: bool) -> Position:
    rows = board.layout.houses[: board.layout.size]
    marks = [frozenset(members(bits)) if with_marks else NO_MARKS for bits in board.candidates]
    return Position(board.grid, tuple(tuple(marks[cell] for cell in row) for row in rows))


class DrillSource(NamedTuple):
    """What a technique's drills are made from. Puzzles are given by their IDs."""

    technique: str
    size: int
    example: str = ""
    parents: tuple[str, ...] = ()
    """Puzzles that need the technique, if it is too rare to wait for."""


def worked_example(source: DrillSource, stop: Stop = never) -> Drill:
    """The drill that a lesson explains: from the source's example, or else that of seed 0."""
    if source.example and (
        drill := _drill_in(read(source.example).puzzle, source.technique, SeededRandom(0), stop)
    ):
        return drill
    return make_drill(source, 0, stop)


def make_drill(source: DrillSource, seed: int, stop: Stop = never) -> Drill:
    """A new drill. The same source and seed give the same one."""
    rng = SeededRandom(f"{source.technique} {seed}")
    if source.technique == KILLER_SUDOKU:
        return _killer_drill(source, rng, stop)
    return (_drill_from_parent if source.parents else _drill_from_random_puzzle)(source, rng, stop)


def _killer_drill(source: DrillSource, rng: SeededRandom, stop: Stop) -> Drill:
    recipe = Recipe(source.size, Level.NORMAL, no_singles=True, killer=True)
    while True:
        puzzle = generate(recipe, rng.below(2**32), stop=stop)
        if drill := _drill_in(puzzle, KILLER_SUDOKU, rng, stop):
            return drill


def _drill_from_random_puzzle(source: DrillSource, rng: SeededRandom, stop: Stop) -> Drill:
    size = source.size
    while True:
        givens = rng.below(3) if study.TECHNIQUES[source.technique] is Level.EASY else 0
        cages = _cutter(size, rng).cut(all_cells(size, size), usage([]), givens)
        if drill := _drill_in(_puzzle(size, cages), source.technique, rng, stop):
            return drill


def _drill_from_parent(source: DrillSource, rng: SeededRandom, stop: Stop) -> Drill:
    drills: list[Drill] = []
    while not drills:
        puzzle = _random_symmetry(read(rng.choice(source.parents)).puzzle, rng)
        cutter = _cutter(source.size, rng)
        cutter.solution = some_solution(puzzle, stop)
        for _ in range(_RECUTS_BY_CELLS // source.size**2):
            child = _recut(puzzle, cutter, rng)
            if child != puzzle and (found := _drill_in(child, source.technique, rng, stop)):
                puzzle = child
                drills.append(found)
                if len(drills) == _RECUTS_KEPT:
                    break
    return drills[-1]


def _drill_in(puzzle: Puzzle, technique: str, rng: SeededRandom, stop: Stop) -> Drill | None:
    if technique == KILLER_SUDOKU:
        killer = KillerDrill(LineSum.name, puzzle, rules.start(puzzle))
        return killer if any(map(killer.is_plain, killer.answers)) else None
    positions = list(positions_needing(technique, puzzle, stop))
    if not positions or solve(puzzle, stop=stop).status is not Status.UNIQUE:
        return None
    drills = (Drill(technique, puzzle, position) for position in rng.shuffled(positions))
    return next((drill for drill in drills if is_teachable(drill, stop)), None)


def _cutter(size: int, rng: SeededRandom) -> Cutter:
    """A cutter of small cages, whose digit sets a learner can hold in mind."""
    return Cutter(Recipe(size, Level.EASY), rng)


def _random_symmetry(puzzle: Puzzle, rng: SeededRandom) -> Puzzle:
    """The puzzle, rotated and mirrored in one of the eight ways."""
    sides = (range(puzzle.size), range(puzzle.size)[::-1])
    rows, columns, is_transposed = rng.choice(sides), rng.choice(sides), rng.below(2)

    def moved(cell: Cell) -> Cell:
        row, column = rows[cell[0]], columns[cell[1]]
        return (column, row) if is_transposed else (row, column)

    cages = [replace(cage, cells=tuple(map(moved, cage.cells))) for cage in puzzle.cages]
    return _puzzle(puzzle.size, cages)


def _recut(puzzle: Puzzle, cutter: Cutter, rng: SeededRandom) -> Puzzle:
    """New cages in place of one, and often of one beside it too."""
    cell = rng.choice(all_cells(puzzle.size, puzzle.size))
    around = {cell, rng.choice([*neighbours(cell)])}
    kept = [cage for cage in puzzle.cages if around.isdisjoint(cage.cells)]
    freed = [each for cage in puzzle.cages if cage not in kept for each in cage.cells]
    return _puzzle(puzzle.size, kept + cutter.cut(freed, usage(kept)))


def _puzzle(size: int, cages: list[Cage]) -> Puzzle:
    return Puzzle(size, tuple(sorted(cages, key=lambda cage: cage.cells)))
