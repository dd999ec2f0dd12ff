"""The puzzles that these tests draw, and what a reading is compared by."""

from functools import cache

from kenken_tui.core.kenken.generator import generate
from kenken_tui.core.kenken.recipe import Recipe
from kenken_tui.scan import read_picture


@cache
def generated(size=4, seed=1, **options):
    return generate(Recipe(size, "normal", **options), seed)


def cages_of(*puzzles):
    return [set(puzzle.cages) for puzzle in puzzles]


def cages_in(scans):
    return [{each.cage for each in scan.cages} for scan in scans]


def cages_read(data):
    return cages_in(read_picture(data))
