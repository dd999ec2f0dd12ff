"""Random cages and puzzles for property tests, and slow, obvious ways to solve them."""

from dataclasses import replace
from itertools import combinations, islice, permutations, product

from hypothesis import strategies as st

from kenken_tui.core.grid import all_cells, neighbours
from kenken_tui.core.kenken.puzzle import (
    ARITHMETIC,
    Cage,
    Operator,
    Puzzle,
    makes_target,
    result_of,
)
from kenken_tui.core.seeded_random import SeededRandom

dice = st.integers(0, 10**9).map(SeededRandom)


def latin_square(size, dice):
    """Row by row, each a random matching of columns to the digits that they lack."""
    rows = []
    for _ in range(size):
        lacking = [
            dice.shuffled(d for d in range(1, size + 1) if all(row[column] != d for row in rows))
            for column in range(size)
        ]
        column_of = {}
        for column in dice.shuffled(range(size)):
            _match(column, lacking, column_of, set())
        rows.append(tuple(sorted(column_of, key=column_of.get)))
    return tuple(rows)


def _match(column, lacking, column_of, tried):
    for digit in lacking[column]:
        if digit not in tried:
            tried.add(digit)
            if digit not in column_of or _match(column_of[digit], lacking, column_of, tried):
                column_of[digit] = column
                return True
    return False


def grow_cage(start, free, cell_count, dice):
    """Up to this many joined cells, which are taken out of `free`."""
    cells = [start]
    free.remove(start)
    while len(cells) < cell_count:
        edge = [other for cell in cells for other in neighbours(cell) if other in free]
        if not edge:
            break
        cells.append(dice.choice(edge))
        free.remove(cells[-1])
    return tuple(sorted(cells))


def cage_on(grid, cells, dice, operators=ARITHMETIC):
    """A cage whose clue is true of the grid. It is a sum if none of the operators suits."""
    digits = [grid[row][column] for row, column in cells]
    clues = [(result_of(operator, digits), operator) for operator in operators]
    clues = [(target, operator) for target, operator in clues if target is not None and target >= 0]
    return Cage(*dice.choice(clues or [(sum(digits), Operator.ADD)]), cells)


def random_puzzle(size, dice, *, cage_sizes=(1, 2, 2, 3, 4), operators=ARITHMETIC, hidden=False):
    """A puzzle and one of its solutions."""
    grid = latin_square(size, dice)
    free = set(all_cells(size, size))
    cages = [
        cage_on(grid, grow_cage(start, free, dice.choice(cage_sizes), dice), dice, operators)
        for start in dice.shuffled(all_cells(size, size))
        if start in free
    ]
    if hidden:
        cages = [replace(cage, operator=Operator.HIDDEN) for cage in cages]
    return Puzzle(size, tuple(sorted(cages, key=lambda cage: cage.cells))), grid


def with_false_clue(puzzle, dice):
    """One cage gets its clue from another grid, which usually leaves no solution."""
    cages = list(puzzle.cages)
    index = dice.below(len(cages))
    cages[index] = cage_on(latin_square(puzzle.size, dice), cages[index].cells, dice)
    return Puzzle(puzzle.size, tuple(cages))


@st.composite
def solved_puzzles(draw, min_size=1, max_size=5, largest_cage=5):
    """A puzzle, at times with hidden operators, and one of its solutions."""
    return random_puzzle(
        draw(st.sampled_from(range(max_size, min_size - 1, -1))),
        draw(dice),
        cage_sizes=range(1, draw(st.integers(2, largest_cage)) + 1),
        hidden=draw(st.booleans()),
    )


@st.composite
def puzzles(draw, min_size=1, max_size=5, largest_cage=5):
    """A puzzle with any number of solutions, though each cage alone can make its target."""
    puzzle, _ = draw(solved_puzzles(min_size, max_size, largest_cage))
    return with_false_clue(puzzle, draw(dice)) if draw(st.booleans()) else puzzle


@st.composite
def cages(draw, max_size=6, largest_cage=5):
    """A cage and its grid's size. The target is one that can be made, or is near one."""
    size = draw(st.integers(2, max_size))
    chance = draw(dice)
    free = set(all_cells(size, size))
    cells = grow_cage(chance.choice(sorted(free)), free, 1 + chance.below(largest_cage), chance)
    cage = cage_on(latin_square(size, chance), cells, chance)
    target = max(0, cage.target + chance.choice([0, 0, 0, 0, -2, -1, 1, 3, cage.target]))
    operator = chance.choice([cage.operator] * 3 + [Operator.HIDDEN])
    return Cage(target, operator, cells), size


def brute_force_fillings(cage, size, digits=None):
    """Every filling that keeps the digits other than 0, in ascending order."""
    choices = [[d] if d else range(1, size + 1) for d in digits or [0] * len(cage.cells)]
    in_line = [
        (i, j)
        for (i, first), (j, second) in combinations(enumerate(cage.cells), 2)
        if first[0] == second[0] or first[1] == second[1]
    ]
    return [
        filling
        for filling in product(*choices)
        if all(filling[i] != filling[j] for i, j in in_line) and makes_target(cage, filling)
    ]


def brute_force(puzzle, limit=None):
    """The puzzle's solutions, or the first `limit` of them. Practical up to size 5."""
    every_row = list(permutations(range(1, puzzle.size + 1)))

    def extend(rows, choices):
        if len(rows) == puzzle.size:
            yield rows
            return
        ending = [cage for cage in puzzle.cages if cage.cells[-1][0] == len(rows)]
        for row in choices:
            grid = (*rows, row)
            if all(makes_target(cage, [grid[r][c] for r, c in cage.cells]) for cage in ending):
                rest = [other for other in choices if all(map(int.__ne__, row, other))]
                yield from extend(grid, rest)

    return list(islice(extend((), every_row), limit))
