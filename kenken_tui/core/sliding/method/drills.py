"""Small puzzles that each call for one of the method's skills."""

from dataclasses import replace
from functools import partial
from itertools import accumulate, pairwise, takewhile

from kenken_tui.core.game import Game
from kenken_tui.core.seeded_random import SeededRandom
from kenken_tui.core.sliding.dealer import Recipe, deal
from kenken_tui.core.sliding.method import Aim, Plan, Skill, make_plan
from kenken_tui.core.sliding.puzzle import Puzzle, by_cell
from kenken_tui.core.sliding.rules import RULES

_ROW = Recipe((3, 3), (1, 3), colors=8)
# What is dealt for each skill, the others that may follow it, and the fewest slides worth a drill.
_DRILLS = {
    Skill.FETCH: (Recipe((4, 4), (1, 2), colors=8), (), 6),
    Skill.ROW_END: (_ROW, (), 7),
    Skill.UNTANGLE: (_ROW, (Skill.ROW_END,), 6),
    Skill.LAST_ROWS: (Recipe((2, 3), classic=True), (Skill.LAST_SQUARE,), 8),
    Skill.LAST_SQUARE: (Recipe((3, 3), classic=True), (), 3),
}
_FIRST_AIMS = Aim.FETCH, Aim.PARK, Aim.UNPARK, Aim.ROTATE
"""A drill begins with one of these, so that it has every step of its skill."""
DRILLED = tuple(_DRILLS)
"""In the order in which to teach them."""


def lesson_for(skill: Skill) -> str:
    """The name of the lesson that teaches it. Empty if there is none."""
    return skill.value if skill in DRILLED else ""


def deal_drill(skill: Skill, seed: int) -> Puzzle:
    """A puzzle whose plan begins with this skill, and needs little else."""
    recipe, others, fewest = _DRILLS[skill]
    rng = SeededRandom(f"{skill} {seed}")
    while True:
        puzzle = _played_up_to(skill, deal(recipe, rng.below(10**9)))
        plan = make_plan(puzzle)
        if _is_good_drill(plan, skill, others, fewest) and not (
            skill is Skill.FETCH and _moves_a_right_tile(puzzle, plan)
        ):
            return puzzle


def _played_up_to(skill: Skill, puzzle: Puzzle) -> Puzzle:
    before = takewhile(lambda subgoal: subgoal.skill is not skill, make_plan(puzzle).subgoals)
    game = Game(RULES, puzzle, [slide.move for subgoal in before for slide in subgoal.slides])
    return replace(puzzle, board=game.position.tiles)


def _is_good_drill(plan: Plan, skill: Skill, others: tuple[Skill, ...], fewest: int) -> bool:
    skills = [subgoal.skill for subgoal in plan.subgoals]
    return (
        len(plan.moves) >= fewest
        and skills[0] is skill
        and plan.subgoals[0].aim in _FIRST_AIMS
        and set(skills) <= {skill, *others}
    )


def _moves_a_right_tile(puzzle: Puzzle, plan: Plan) -> bool:
    """A tile that is right by chance has a tick, and the first lesson says to leave those alone."""
    goal = puzzle.goal_at(plan.place).items()
    positions = accumulate(plan.moves, partial(RULES.apply, puzzle), initial=RULES.start(puzzle))
    right = (goal & by_cell(position.tiles).items() for position in positions)
    return any(before - after for before, after in pairwise(right))
