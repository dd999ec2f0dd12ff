"""Make a random solution, cut it into cages and give them clues, in the style of a newspaper."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple, TypeVar

from kenken_tui.core.grid import Cell, Grid, all_cells, neighbours
from kenken_tui.core.kenken.fillings.dense import has_at_most
from kenken_tui.core.kenken.operators import Operator
from kenken_tui.core.kenken.puzzle import Cage
from kenken_tui.core.kenken.recipe import Recipe
from kenken_tui.core.kenken.variant import Variant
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
    singles_per_ten_rows: int
    """How many one-cell cages to begin with."""
    recuts_compared: int = 5
    """How many recuts to choose the best from."""
    splits_swaps: bool = False
    """Whether to put a cage's wall through each of the solution's `_swaps`."""


_STYLES = {
    Level.EASY: Style({2: 60, 3: 35, 4: 5}, 60, 6),
    Level.NORMAL: Style({2: 52, 3: 38, 4: 10}, 150, 3),
    Level.HARD: Style({2: 48, 3: 38, 4: 13, 5: 1}, 300, 2),
    Level.EXPERT: Style({2: 44, 3: 38, 4: 15, 5: 3}, 500, 0),
    Level.FIENDISH: Style({2: 42, 3: 38, 4: 16, 5: 4}, 700, 0),
}

LARGE_SIZE = 8
"""From this size a grid has cages to spare, and being choosy in the first cut saves most recuts."""
_LARGE_HARD = Style({2: 60, 3: 33, 4: 7}, 81, 4, 3, splits_swaps=True)
_LARGE_FIENDISH = Style({2: 42, 3: 38, 4: 20}, 750, 0, 3, splits_swaps=True)
_LARGE_FIENDISH_KILLER = Style({2: 30, 3: 35, 4: 25, 5: 10}, 1500, 0, 3, splits_swaps=True)
_FAR_APART = Style({2: 20, 3: 15, 4: 30, 5: 35}, 750, 0, 3, splits_swaps=True)
"""Where the digits lie far apart, the clue of a small cage gives them away."""

_LARGEST_CAGES = {3: 3, 4: 4, 5: 4}
"""For the sizes that are too small for a cage of five."""
_LONGEST_SWAP = 4
_LARGEST_TARGET = 99_999
_LARGEST_PRODUCT = 3000
"""Raised where the digits are large, so that any two of them can be a product."""


def style_of(recipe: Recipe) -> Style:
    size, level, values = recipe.size, recipe.level, recipe.variant.values
    if level is not Level.EASY and size > 5 and values[-1] - values[0] > 2.7 * size:
        return _FAR_APART
    if size >= LARGE_SIZE and level is Level.FIENDISH:
        return _LARGE_FIENDISH_KILLER if recipe.killer else _LARGE_FIENDISH
    if size >= LARGE_SIZE and recipe == Recipe(size, Level.HARD):
        return _LARGE_HARD
    return _STYLES[level]


def long_operators(recipe: Recipe) -> list[Operator]:
    """Those for cages of over two cells. As in newspapers, the order must not matter to them."""
    operators = map(Operator, recipe.operators)
    return [it for it in operators if not (it.rule.is_ordered or it.rule.most_cells)]


class Cutter:
    """Cuts one random solution. Its cages keep their true operators, even if those get hidden."""

    def __init__(self, recipe: Recipe, rng: SeededRandom) -> None:
        self._variant = variant = recipe.variant
        self.solution = random_solution(variant, rng)
        self._rng = rng
        self.style = style_of(recipe)
        self._pair_operators = [Operator(sign) for sign in recipe.operators]
        self._long_operators = long_operators(recipe)
        self.pairs_only = not self._long_operators
        self._largest_product = max(_LARGEST_PRODUCT, 10 * max(map(abs, variant.values)) ** 2)
        largest = 2 if self.pairs_only else _LARGEST_CAGES.get(recipe.size, 5)
        self._cage_sizes = _repeated_by_weight(
            {n: w for n, w in self.style.cage_sizes.items() if n <= largest}
        )
        self._joinable = {it: [*neighbours(it)] for it in all_cells(recipe.size, recipe.size)}
        """For each cell, the neighbours into which its cage may grow."""
        if self.style.splits_swaps:
            self._split_swaps()
        self._known_clues: dict[tuple[Cell, ...], dict[Operator, int]] = {}

    def cut(self, cells: Iterable[Cell], used: Usage, singles: int = 0) -> list[Cage]:
        """Cages over these cells: `singles` of one cell, and more of those only if need be.

        `used` is that of the rest of the grid, and gains the new cages.
        """
        order = self._rng.shuffled(cells)
        regions = [[cell] for cell in _spread(order, singles)]
        unused = set(order).difference(*regions)
        free = {
            cell: len(unused.intersection(self._joinable[cell])) for cell in order if cell in unused
        }
        grown: list[list[Cell]] = []
        while free:
            grown.append(self._grow(free))
        for lone in [region for region in grown if len(region) == 1]:
            self._absorb(lone, grown)
        # Large cages choose first, as fewer operators suit them.
        regions += sorted(filter(None, grown), key=len, reverse=True)
        return [self._choose_clue(region, used) for region in regions]

    def _split_swaps(self) -> None:
        columns = tuple(zip(*self.solution, strict=True))
        pairs = [((row, column), (row + 1, column)) for row, column in _swaps(self.solution)]
        pairs += [((row, column), (row, column + 1)) for column, row in _swaps(columns)]
        for first, second in pairs:
            self._joinable[first].remove(second)
            self._joinable[second].remove(first)

    def _grow(self, free: dict[Cell, int]) -> list[Cell]:
        """Take a region from the free cells, starting at the one most likely to be left alone.

        `free` has how many free neighbours each of them has.
        """
        region = [min(free, key=free.__getitem__)]
        for _ in range(self._rng.choice(self._cage_sizes) - 1):
            edge = [n for cell in region for n in self._joinable[cell] if n in free]
            for cell in self._rng.shuffled(edge):
                if cell not in region and self._clues([*region, cell]):
                    region.append(cell)
                    break
        for cell in region:
            del free[cell]
            for neighbour in self._joinable[cell]:
                if neighbour in free:
                    free[neighbour] -= 1
        return region

    def _absorb(self, lone: list[Cell], regions: list[list[Cell]]) -> None:
        """Move a cell that was left alone into the smallest region beside it that can take it."""
        if len(lone) > 1:
            return
        around = set(self._joinable[lone[0]])
        for region in sorted((r for r in regions if not around.isdisjoint(r)), key=len):
            if len(region) < self._cage_sizes[-1] and self._clues(region + lone):
                region.append(lone.pop())
                return

    def _clues(self, region: Sequence[Cell]) -> dict[Operator, int]:
        """The operator and the target of each good cage that these cells could be."""
        cells = tuple(sorted(region))
        if (clues := self._known_clues.get(cells)) is None:
            clues = self._known_clues[cells] = {}
            values = sorted(self._values(cells), reverse=True)
            if self._variant.repeats or len(set(values)) == len(values):
                for operator in self._pair_operators if len(cells) == 2 else self._long_operators:
                    # The larger value goes first if it can, as in 7%3 and 7^3.
                    for target, _ in operator.results_with_order(values):
                        if self._is_good(target, operator, cells):
                            clues[operator] = target
                            break
        return clues

    def _is_good(self, target: int, operator: Operator, cells: tuple[Cell, ...]) -> bool:
        largest = self._largest_product if operator is Operator.MULTIPLY else _LARGEST_TARGET
        smallest = -largest if self._variant.values[0] < 0 else 0
        return smallest <= target <= largest and (
            len(cells) == 2
            or has_at_most(self.style.most_fillings, target, operator, cells, self._variant)
        )

    def _choose_clue(self, region: Sequence[Cell], used: Usage) -> Cage:
        """Favour the operators used least so far."""
        if len(region) == 1:
            return Cage(self._values(region)[0], Operator.ADD, tuple(region))
        clues = self._clues(region)
        most = max(map(used.__getitem__, clues))
        operator = self._rng.choice(
            _repeated_by_weight({it: (1 + most - used[it]) ** 2 for it in clues})
        )
        used[operator] += 1
        return Cage(clues[operator], operator, tuple(region))

    def _values(self, cells: Iterable[Cell]) -> list[int]:
        return [self._variant.value(self.solution[row][column]) for row, column in cells]


def usage(cages: Iterable[Cage]) -> Usage:
    operators = [cage.operator for cage in cages if len(cage.cells) > 1]
    return {operator: operators.count(operator) for operator in Operator}


def random_solution(variant: Variant, rng: SeededRandom) -> Grid[int]:
    """Any solution can come up, as each row is a fresh matching of digits to columns.

    Without boxes there is always a next row. With them, a row of boxes may have to be begun again.
    """
    size = variant.size
    height, width = variant.box or (1, 1)
    rows: list[tuple[int, ...]] = []
    while len(rows) < size:
        top = len(rows) - len(rows) % height
        choices = []
        for column in range(size):
            left = column - column % width
            taken = {row[column] for row in rows}.union(
                *(it[left : left + width] for it in rows[top:])
            )
            choices.append(rng.shuffled(it for it in range(1, size + 1) if it not in taken))
        row = _matching(choices, rng)
        rows = [*rows, row] if len(row) == size else rows[:top]
    return tuple(rows if variant.box else rng.shuffled(rows))


def _matching(choices: list[list[int]], rng: SeededRandom) -> tuple[int, ...]:
    """A different digit for each column from its choices, or fewer digits if that cannot be."""
    column_of: dict[int, int] = {}

    def assign(column: int, tried: set[int]) -> bool:
        for digit in choices[column]:
            if digit not in tried:
                tried.add(digit)
                if digit not in column_of or assign(column_of[digit], tried):
                    column_of[digit] = column
                    return True
        return False

    for column in rng.shuffled(range(len(choices))):
        assign(column, set())
    return tuple(sorted(column_of, key=column_of.__getitem__))


def _spread(cells: Sequence[Cell], count: int) -> list[Cell]:
    """Up to `count` cells, no two in a row or a column."""
    chosen: list[Cell] = []
    for row, column in cells:
        if len(chosen) == count:
            break
        if all(row != r and column != c for r, c in chosen):
            chosen.append((row, column))
    return chosen


def _repeated_by_weight(weights: dict[T, int]) -> list[T]:
    """Each item as many times as its weight, to draw from."""
    lots: list[T] = []
    for item, weight in weights.items():
        lots += [item] * weight
    return lots


def _swaps(solution: Grid[int]) -> Iterator[tuple[int, int]]:
    """Where two adjacent rows hold the same digits in a few columns: the first cell of those.

    The rows could swap those digits. If each of the columns' pairs lay in a cage, no clue would
    tell, and that is the commonest cause of a second solution.
    """
    for row, (upper, lower) in enumerate(pairwise(solution)):
        below = dict(zip(upper, lower, strict=True))
        for column, digit in enumerate(upper):
            length = 0
            while digit in below:
                digit, length = below.pop(digit), length + 1
            if 0 < length <= _LONGEST_SWAP:
                yield row, column
