"""Hard puzzles with hidden operators, made from seeds: what hints find longest to explain."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import count

from kenken_tui.core.grid import Grid, neighbours
from kenken_tui.core.kenken.generator import generate
from kenken_tui.core.kenken.operators import Operator
from kenken_tui.core.kenken.puzzle import Cage, Puzzle
from kenken_tui.core.kenken.recipe import Recipe
from kenken_tui.core.kenken.solver import Status, solve
from kenken_tui.core.level import Level
from kenken_tui.core.seeded_random import SeededRandom

_LARGEST_CAGE = 6
_MERGES_TRIED = 6


def hidden_puzzles(size: int) -> Iterator[Puzzle]:
    """Expert puzzles with their operators hidden. Every other one has some cages joined too.

    Each change is kept only if it leaves one solution, however hard that is to reach.
    """
    for seed in count():
        plain = generate(Recipe(size, Level.EXPERT), seed)
        puzzle = Puzzle(size, tuple(replace(it, operator=Operator.HIDDEN) for it in plain.cages))
        answer = solve(puzzle)
        if answer.status is Status.UNIQUE and answer.grid:
            dice = SeededRandom(f"hidden {size} {seed}")
            for _ in range(_MERGES_TRIED * (seed % 2)):
                merged = _merged(puzzle, answer.grid, dice)
                if merged != puzzle and solve(merged).status is Status.UNIQUE:
                    puzzle = merged
            yield puzzle


def _merged(puzzle: Puzzle, solution: Grid[int], dice: SeededRandom) -> Puzzle:
    first = dice.choice(puzzle.cages)
    around = {other for cell in first.cells for other in neighbours(cell)}
    second = dice.choice([it for it in puzzle.cages if it != first and around & set(it.cells)])
    cells = first.cells + second.cells
    digits = [solution[row][column] for row, column in cells]
    (target,) = dice.choice([Operator.ADD, Operator.MULTIPLY]).results(digits)
    if len(cells) > _LARGEST_CAGE or not target:
        return puzzle
    cages = [it for it in puzzle.cages if it not in (first, second)]
    cages.append(Cage(target, Operator.HIDDEN, cells))
    return Puzzle(puzzle.size, tuple(sorted(cages, key=lambda it: it.cells)))
