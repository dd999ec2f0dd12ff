"""The method that a person can learn and reuse. It wins every puzzle that can be won.

The solver finds short solutions that nobody could explain; this finds longer ones with reasons.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from kenken_tui.core.grid import Cell, Grid
from kenken_tui.core.sliding import rules
from kenken_tui.core.sliding.method.builder import PlanBuilder, TrappedError
from kenken_tui.core.sliding.method.order import choose_order, choose_place
from kenken_tui.core.sliding.method.plan import (
    Aim,
    Plan,
    PlannedSlide,
    Push,
    Skill,
    Subgoal,
    TileTarget,
)
from kenken_tui.core.sliding.method.region import UnsolvedRegion
from kenken_tui.core.sliding.puzzle import GAP, Puzzle, by_cell, find_gap, tiles_of
from kenken_tui.core.sliding.rules import Position
from kenken_tui.core.sliding.solvability import ImpossibleError, why_impossible
from kenken_tui.core.stopping import Stop, check, never

__all__ = [
    "Advice",
    "Aim",
    "MethodGuide",
    "Plan",
    "PlannedSlide",
    "Push",
    "Skill",
    "Subgoal",
    "TileTarget",
    "make_plan",
]


def make_plan(puzzle: Puzzle, place: Cell | None = None, *, stop: Stop = never) -> Plan:
    """A plan from the puzzle's board. Raises `ImpossibleError` if it cannot be won.

    It ends as the pattern first appears: anywhere, or at `place` if an open one is given.
    """
    if reason := why_impossible(puzzle):
        raise ImpossibleError(reason)
    game_rules = rules.RULES if place is None else rules.rules_at(place)
    place = place or choose_place(puzzle)
    try:
        subgoals = _build(puzzle, place, stop, with_spares=GAP in tiles_of(puzzle.pattern))
    except TrappedError:
        subgoals = _build(puzzle, place, stop, with_spares=True)
    return Plan(place, tuple(_until_won(game_rules, puzzle, subgoals)))


def _build(puzzle: Puzzle, place: Cell, stop: Stop, *, with_spares: bool) -> list[Subgoal]:
    """The subgoals that build the pattern at this place.

    `with_spares` also fills the cells round the pattern, which takes longer but never traps a tile.
    """
    goal, order = puzzle.goal_at(place), choose_order(puzzle, place)
    region = UnsolvedRegion(by_cell(puzzle.board), find_gap(puzzle.board), goal, order.last)
    builder = PlanBuilder(region, order.by_columns)
    for group in order.groups():
        check(stop)
        if cells := tuple(cell for cell in group.cells if with_spares or cell in goal):
            builder.fill(group._replace(cells=cells))
    return builder.subgoals


def _until_won(
    game_rules: rules.SlidingRules, puzzle: Puzzle, subgoals: list[Subgoal]
) -> Iterator[Subgoal]:
    position = game_rules.start(puzzle)
    for subgoal in subgoals:
        slides = []
        for slide in subgoal.slides:
            if not position.found_at:
                position = game_rules.apply(puzzle, position, slide.move)
                slides.append(slide)
        if slides:
            yield replace(subgoal, slides=tuple(slides))


class Advice(NamedTuple):
    """The next slide, with the subgoal and the plan that it belongs to."""

    plan: Plan
    subgoal: Subgoal
    slide: PlannedSlide
    push: Push | None
    """The next move of one of the subgoal's tiles, in this slide or a later one. None if none."""


class MethodGuide:
    """Gives the method's advice for each position of one game, to build at one place.

    It keeps to one plan while the player does, so that advice cannot go round in circles.
    """

    def __init__(self, puzzle: Puzzle, place: Cell) -> None:
        self._puzzle, self._place = puzzle, place
        self._known: dict[Grid[int], Advice] = {}

    def known(self, position: Position) -> Advice | None:
        return self._known.get(position.tiles)

    def find(self, position: Position, stop: Stop = never) -> Advice:
        """The advice for a position that is not won. On a large board, use a worker."""
        if position.tiles not in self._known:
            self._known = self._follow(position, stop)
        return self._known[position.tiles]

    def _follow(self, position: Position, stop: Stop) -> dict[Grid[int], Advice]:
        plan = make_plan(replace(self._puzzle, board=position.tiles), self._place, stop=stop)
        known = {}
        for subgoal in plan.subgoals:
            for index, slide in enumerate(subgoal.slides):
                move, targets = slide
                # A tile at a time, as the arrows move them. Should the plan pass a position twice,
                # the later advice stands, and cuts out the loop.
                for cell in rules.moving_cells(position, move):
                    rest = PlannedSlide(move, targets)
                    push = _next_push(position.gap, [rest, *subgoal.slides[index + 1 :]])
                    known[position.tiles] = Advice(plan, subgoal, rest, push)
                    targets = tuple(
                        TileTarget(rules.cell_after_move(at, position.gap, cell), end)
                        for at, end in targets
                    )
                    position = rules.apply(self._puzzle, position, cell)
        return known


def _next_push(gap: Cell, slides: Sequence[PlannedSlide]) -> Push | None:
    for move, targets in slides:
        for tile, _ in targets:
            if tile in rules.cells_between(gap, move):
                return Push(tile, gap)
        gap = move
    return None
