import pytest

from kenken_tui.core.errors import GameError
from kenken_tui.core.kenken import formats
from kenken_tui.core.kenken.generator import generate
from kenken_tui.core.kenken.recipe import Recipe
from kenken_tui.core.kenken.tutor.effort import effort
from kenken_tui.core.level import Level
from tests.paths import SAMPLES


def test_effort_rises_with_the_level_and_tells_puzzles_of_one_level_apart():
    levels = Level.EASY, Level.NORMAL, Level.HARD, Level.EXPERT
    by_level = [[effort(generate(Recipe(5, it), seed)) for seed in range(3)] for it in levels]
    totals = [*map(sum, by_level)]
    assert totals == sorted(set(totals))
    assert all(len(set(efforts)) > 1 for efforts in by_level)


def test_a_puzzle_that_logic_cannot_finish_has_an_effort_if_it_has_a_solution():
    two, none = (
        formats.read((SAMPLES / name).read_text(encoding="utf-8")).puzzle
        for name in ("two-solutions.txt", "no-solution.txt")
    )
    assert effort(two) > 100
    with pytest.raises(GameError):
        effort(none)
