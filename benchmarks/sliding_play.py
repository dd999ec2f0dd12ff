"""How the sliding game's levels, stars and races compare with the method that its hints teach."""

import time
from collections.abc import Iterable
from statistics import median

from benchmarks.report import Figure
from kenken_tui.core.level import Level
from kenken_tui.core.sliding.counting import count_slides
from kenken_tui.core.sliding.dealer import deal, make_recipe
from kenken_tui.core.sliding.levels import deal_recipe_or_level, stars_for
from kenken_tui.core.sliding.method import make_plan
from kenken_tui.core.sliding.puzzle import find_gap, size_name
from kenken_tui.core.sliding.race import RACE_RECIPE, plan_computer_moves

SEEDS = range(20)


def run() -> Iterable[Figure]:
    yield from map(_method_against_par, Level)
    for strength in Level:
        tables = (plan_computer_moves(deal(RACE_RECIPE, seed), strength, seed) for seed in SEEDS)
        seconds = median(table.times[-1] for table in tables)
        yield Figure(f"the {strength} computer's round", f"median {seconds:.0f} s")
    for recipe in RACE_RECIPE, make_recipe((10, 10), classic=True):
        puzzle, began = deal(recipe, 1), time.process_time()
        make_plan(puzzle)
        seconds = time.process_time() - began
        yield Figure(f"the first hint on a {size_name(recipe.board)}", f"{seconds:.2f} s")


def _method_against_par(level: Level) -> Figure:
    ratios, stars = [], []
    for puzzle, route in (deal_recipe_or_level(level, seed) for seed in SEEDS):
        assert route
        slides, par = (
            count_slides(find_gap(puzzle.board), make_plan(puzzle).moves),
            len(route.moves),
        )
        ratios.append(slides / par)
        stars.append(stars_for(slides, par))
    earned = ", ".join(str(stars.count(count)) for count in (1, 2, 3))
    return Figure(
        f"the method on {len(SEEDS)} {level} deals",
        f"median {median(ratios):.1f} times par; games with one, two and three stars: {earned}",
    )
