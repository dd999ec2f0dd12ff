"""Cut a solved grid into cages and give them clues, in the style of a newspaper."""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import NamedTuple, TypeVar

from kenken_tui.core.grid import Cell, neighbours
from kenken_tui.core.kenken.fillings.dense import count_fillings
from kenken_tui.core.kenken.generator.squares import latin_square
from kenken_tui.core.kenken.operators import USUAL_OPERATORS, Operator
from kenken_tui.core.kenken.puzzle import Cage
from kenken_tui.core.kenken.recipe import Recipe
from kenken_tui.core.kenken.variant import classic
from kenken_tui.core.level import Level
from kenken_tui.core.seeded_random import SeededRandom

T = TypeVar("T")

Usage = dict[Operator, int]
"""How many cages of two cells or more have each operator."""


class Style(NamedTuple):
    cage_sizes: dict[int, int]
    """How often to aim for a cage of each size."""
    most_fillings: int
    """A clue that can be met in more ways than this says too little to be any fun."""
    givens_per_ten_rows: int


STYLES = {
    Level.EASY: Style({2: 60, 3: 35, 4: 5}, 60, 6),
    Level.NORMAL: Style({2: 52, 3: 38, 4: 10}, 150, 3),
    Level.HARD: Style({2: 48, 3: 38, 4: 13, 5: 1}, 300, 2),
    Level.EXPERT: Style({2: 44, 3: 38, 4: 15, 5: 3}, 500, 0),
    Level.FIENDISH: Style({2: 42, 3: 38, 4: 16, 5: 4}, 700, 0),
}

_LARGEST_CAGES = {3: 3, 4: 4, 5: 4}
"""For the sizes that are too small for a cage of five."""
_LARGEST_TARGET = 3000
_PAIR_OPERATORS = (Operator.SUBTRACT, Operator.DIVIDE)


class Cutter:
    """Cuts one random solution. Its cages keep their true operators, even if those get hidden."""

    def __init__(self, recipe: Recipe, dice: SeededRandom) -> None:
        self.solution = latin_square(recipe.size, dice)
        self._size = recipe.size
        self._dice = dice
        self._style = STYLES[recipe.level]
        self._operators = [Operator(sign) for sign in recipe.operators]
        self.pairs_only = all(operator in _PAIR_OPERATORS for operator in self._operators)
        largest = 2 if self.pairs_only else _LARGEST_CAGES.get(self._size, 5)
        self._cage_sizes = _lots({n: w for n, w in self._style.cage_sizes.items() if n <= largest})
        self._clues: dict[tuple[Cell, ...], dict[Operator, int]] = {}

    def cut(self, cells: Iterable[Cell], used: Usage, givens: int = 0) -> list[Cage]:
        """Cages over these cells: `givens` of one cell, and more of those only if need be.

        `used` is that of the rest of the grid, and gains the new cages.
        """
        order = self._dice.shuffled(cells)
        regions = [[cell] for cell in self._spread(order, givens)]
        unused = set(order).difference(*regions)
        free = {cell: len(unused.intersection(_around(cell))) for cell in order if cell in unused}
        grown: list[list[Cell]] = []
        while free:
            grown.append(self._grow(free))
        for lone in [region for region in grown if len(region) == 1]:
            self._absorb(lone, grown)
        # Large cages choose first, as they can be only sums or products.
        regions += sorted(filter(None, grown), key=len, reverse=True)
        return [self._choose_clue(region, used) for region in regions]

    def _spread(self, cells: Sequence[Cell], count: int) -> list[Cell]:
        """Up to `count` cells, no two in a line."""
        chosen: list[Cell] = []
        for row, column in cells:
            if len(chosen) == count:
                break
            if all(row != r and column != c for r, c in chosen):
                chosen.append((row, column))
        return chosen

    def _grow(self, free: dict[Cell, int]) -> list[Cell]:
        """Take a region from the free cells, starting at the one most likely to be stranded.

        `free` has how many free neighbours each of them has.
        """
        region = [min(free, key=free.__getitem__)]
        for _ in range(self._dice.choice(self._cage_sizes) - 1):
            edge = [n for cell in region for n in _around(cell) if n in free]
            for cell in self._dice.shuffled(edge):
                if cell not in region and self.clues([*region, cell]):
                    region.append(cell)
                    break
        for cell in region:
            del free[cell]
            for neighbour in _around(cell):
                if neighbour in free:
                    free[neighbour] -= 1
        return region

    def _absorb(self, lone: list[Cell], regions: list[list[Cell]]) -> None:
        """Move a stranded cell into the smallest region beside it that can take it."""
        if len(lone) > 1:
            return
        around = set(_around(lone[0]))
        for region in sorted((r for r in regions if not around.isdisjoint(r)), key=len):
            if len(region) < self._cage_sizes[-1] and self.clues(region + lone):
                region.append(lone.pop())
                return

    def clues(self, region: Sequence[Cell]) -> dict[Operator, int]:
        """The operator and the target of each pleasing cage that these cells could be."""
        cells = tuple(sorted(region))
        if cells not in self._clues:
            digits = [self.solution[row][column] for row, column in cells]
            most = self._style.most_fillings
            is_small = self._size ** (len(cells) - 1) <= most
            self._clues[cells] = {
                operator: target
                for operator in self._operators
                if len(cells) == 2 or operator not in _PAIR_OPERATORS
                if 0 < (target := max(operator.results(digits), default=0)) <= _LARGEST_TARGET
                if is_small or count_fillings(target, operator, cells, classic(self._size)) <= most
            }
        return self._clues[cells]

    def _choose_clue(self, region: Sequence[Cell], used: Usage) -> Cage:
        """Favour the operators used least so far."""
        if len(region) == 1:
            row, column = region[0]
            return Cage(self.solution[row][column], Operator.ADD, tuple(region))
        clues = self.clues(region)
        most = max(map(used.__getitem__, clues))
        operator = self._dice.choice(_lots({it: (1 + most - used[it]) ** 2 for it in clues}))
        used[operator] += 1
        return Cage(clues[operator], operator, tuple(region))


def usage(cages: Iterable[Cage]) -> Usage:
    operators = [cage.operator for cage in cages if len(cage.cells) > 1]
    return {operator: operators.count(operator) for operator in USUAL_OPERATORS}


def _lots(weights: dict[T, int]) -> list[T]:
    """Each item as many times as its weight, to draw from."""
    lots: list[T] = []
    for item, weight in weights.items():
        lots += [item] * weight
    return lots


@cache
def _around(cell: Cell) -> tuple[Cell, ...]:
    return tuple(neighbours(cell))
