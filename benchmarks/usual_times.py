"""Whether usual times and the trend are honest, for simulated players of real puzzles.

No player's time follows the effort exactly. Each has a power of the effort and a factor for each
size of their own, and their times vary by about 30% from game to game.
"""

from collections.abc import Callable, Iterable, Mapping
from itertools import product
from random import Random
from statistics import median
from time import process_time

from benchmarks.report import Figure
from kenken_tui.core.kenken.generator import generate
from kenken_tui.core.kenken.recipe import Recipe
from kenken_tui.core.kenken.tutor.effort import effort
from kenken_tui.core.level import Level
from kenken_tui.core.usual_times import MeasuredWin, speed_trend, usual_seconds

SIZES, LEVELS = (4, 5, 6, 9), (Level.EASY, Level.NORMAL, Level.HARD)
PUZZLES_A_RECIPE, PLAYERS, WINS, NOISE = 15, 200, 60, 0.3

Habit = Callable[[int], Recipe]
"""What a player plays as their nth game."""

HABITS: dict[str, Habit] = {
    "one size and level": lambda _: Recipe(6),
    "one size, all levels in turn": lambda game: Recipe(6, LEVELS[game % 3]),
    "all sizes and levels in turn": lambda game: Recipe(SIZES[game % 4], LEVELS[game % 3]),
    "ever smaller puzzles": lambda game: Recipe(SIZES[-1 - 4 * game // WINS]),
    "ever harder puzzles": lambda game: Recipe(6, LEVELS[3 * game // WINS]),
}


def run() -> Iterable[Figure]:
    efforts: dict[Recipe, list[int]] = {}
    slowest = 0.0
    for recipe in (Recipe(*it) for it in product(SIZES, LEVELS)):
        for puzzle in (generate(recipe, seed) for seed in range(PUZZLES_A_RECIPE)):
            started = process_time()
            efforts.setdefault(recipe, []).append(effort(puzzle))
            slowest = max(slowest, process_time() - started)
    yield Figure("measuring a puzzle up to 9x9 hard", f"at most {1000 * slowest:.0f} ms")
    dice = Random(1)
    for name, habit in HABITS.items():
        steady = [career(habit, efforts, dice, 1) for _ in range(PLAYERS)]
        improving = [career(habit, efforts, dice, 0.5) for _ in range(PLAYERS)]
        praised = share_told_faster(steady)
        yield Figure(f"{name}: steady, but told faster", f"{praised:.1%}", "2%", praised <= 0.02)
        yield Figure(f"{name}: time halved, and told so", f"{share_told_faster(improving):.0%}")
        ratios = [
            wins[game].seconds / usual
            for wins, game in product(steady, range(0, WINS, 3))
            if (usual := usual_seconds(wins[game], wins[:game]))
        ]
        middle = median(ratios)
        is_fair = abs(middle - 1) <= 0.05
        yield Figure(f"{name}: steady time / usual time", f"{middle:.2f}", "0.95 to 1.05", is_fair)


def career(
    habit: Habit, efforts: Mapping[Recipe, list[int]], dice: Random, last_share: float
) -> list[MeasuredWin]:
    """The player's times fall steadily to `last_share` of what they were."""
    power = dice.uniform(0.7, 1.5)
    factors = {size: dice.lognormvariate(0, 0.2) for size in SIZES}
    wins = []
    for game in range(WINS):
        recipe = habit(game)
        work = dice.choice(efforts[recipe])
        seconds = work**power * factors[recipe.size] * last_share ** (game / WINS)
        seconds *= dice.lognormvariate(0, NOISE)
        wins.append(MeasuredWin(str(recipe.size), recipe.level, "", work, seconds))
    return wins


def share_told_faster(careers: list[list[MeasuredWin]]) -> float:
    trends = map(speed_trend, careers)
    return sum(bool(it and it.change and it.change < 0) for it in trends) / len(careers)
