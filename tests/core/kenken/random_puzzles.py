"""Random cages and puzzles for property tests, and slow, obvious ways to solve them."""

from dataclasses import replace
from functools import cache
from itertools import combinations, islice, permutations, product

from hypothesis import strategies as st

from kenken_tui.core.grid import all_cells, neighbours
from kenken_tui.core.kenken.operators import USUAL_OPERATORS, Operator
from kenken_tui.core.kenken.puzzle import Cage, Puzzle, makes_target
from kenken_tui.core.kenken.rules import is_solution
from kenken_tui.core.kenken.variant import KILLER_BOXES, Variant, classic, read_values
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


def random_solution(variant, dice):
    """A Latin square that also keeps to the variant's boxes."""
    if not variant.box:
        return latin_square(variant.size, dice)
    height, width = variant.box
    size = variant.size

    def shuffled_in_bands(band):
        bands = dice.shuffled(range(0, size, band))
        return [start + step for start in bands for step in dice.shuffled(range(band))]

    digits = dice.shuffled(range(1, size + 1))
    columns = shuffled_in_bands(width)
    return tuple(
        tuple(digits[(row % height * width + row // height + column) % size] for column in columns)
        for row in shuffled_in_bands(height)
    )


def grow_cage(start, free, cell_count, dice, may_join=lambda cells, cell: True):
    """Up to this many joined cells, which are taken out of `free`."""
    cells = [start]
    free.remove(start)
    while len(cells) < cell_count:
        edge = [
            it for cell in cells for it in neighbours(cell) if it in free and may_join(cells, it)
        ]
        if not edge:
            break
        cells.append(dice.choice(edge))
        free.remove(cells[-1])
    return tuple(sorted(cells))


def cage_on(grid, cells, dice, operators=USUAL_OPERATORS, variant=None):
    """A cage whose clue is true of the grid. It is a sum if none of the operators suits."""
    variant = variant or classic(len(grid))
    values = variant.values_of(grid[row][column] for row, column in cells)
    clues = [
        (target, operator)
        for operator in operators
        for target in sorted(operator.results(values))
        if (operator.rule.allows_negative if variant.values[0] < 0 else target >= 0)
    ]
    return Cage(*dice.choice(clues or [(sum(values), Operator.ADD)]), cells)


def random_puzzle(
    size, dice, *, cage_sizes=(1, 2, 2, 3, 4), operators=USUAL_OPERATORS, hidden=False, variant=None
):
    """A puzzle and one of its solutions."""
    variant = variant or classic(size)
    grid = random_solution(variant, dice)
    free = set(all_cells(size, size))

    def may_join(cells, cell):
        return variant.repeats or all(grid[r][c] != grid[cell[0]][cell[1]] for r, c in cells)

    cages = []
    for start in dice.shuffled(all_cells(size, size)):
        if start in free:
            cells = grow_cage(start, free, dice.choice(cage_sizes), dice, may_join)
            cages.append(cage_on(grid, cells, dice, operators, variant))
    if hidden:
        cages = [
            replace(it, operator=Operator.HIDDEN) if it.operator in USUAL_OPERATORS else it
            for it in cages
        ]
    return Puzzle(size, tuple(sorted(cages, key=lambda cage: cage.cells)), variant), grid


def with_false_clue(puzzle, dice):
    """One cage gets its clue from another grid, which usually leaves no solution."""
    cages = list(puzzle.cages)
    index = dice.below(len(cages))
    cages[index] = cage_on(
        random_solution(puzzle.variant, dice), cages[index].cells, dice, variant=puzzle.variant
    )
    return replace(puzzle, cages=tuple(cages))


@st.composite
def variants(draw, min_size=2, max_size=6):
    """Any digits, at times with boxes, and at times with no repeats in a cage."""
    size = draw(st.integers(min_size, max_size))
    named = st.sampled_from(["", "from-zero", "primes", "fibonacci"])
    listed = st.sets(st.integers(-size, 2 * size), min_size=size, max_size=size)
    values = draw(named.map(lambda name: read_values(name, size)) | listed.map(tuple))
    box = draw(st.sampled_from([None, KILLER_BOXES.get(size)]))
    return Variant(values, box, repeats=draw(st.booleans()))


@st.composite
def solved_variant_puzzles(draw, min_size=2, max_size=5, largest_cage=4):
    """A puzzle of any variant, with every operator in the table, and one of its solutions."""
    variant = draw(variants(min_size, max_size))
    return random_puzzle(
        variant.size,
        draw(dice),
        cage_sizes=range(1, draw(st.integers(2, largest_cage)) + 1),
        operators=[it for it in Operator if it is not Operator.HIDDEN],
        hidden=draw(st.booleans()),
        variant=variant,
    )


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


@st.composite
def variant_cages(draw, operator, max_size=6, largest_cage=5):
    """A cage with this operator, and a variant. Some digits make the target, or one near it."""
    variant, rng = draw(variants(2, max_size)), draw(dice)
    free = set(all_cells(variant.size, variant.size))
    cell_count = min(2 + rng.below(largest_cage - 1), operator.rule.most_cells or largest_cage)
    cells = grow_cage(rng.choice(sorted(free)), free, cell_count + (not rng.below(9)), rng)
    cells = cells[:largest_cage]
    grid = random_solution(variant, rng)
    values = variant.values_of(grid[row][column] for row, column in cells)
    target = rng.choice(sorted(rng.choice(operator.meanings).results(values)) or [1])
    target = rng.choice([target] * 5 + [0, -target, target + 1])
    return Cage(target, operator, cells), variant


def brute_force_fillings(cage, variant, digits=None):
    """Every filling that keeps the digits other than 0, in ascending order."""
    choices = [[d] if d else range(1, variant.size + 1) for d in digits or [0] * len(cage.cells)]
    apart = [
        (i, j)
        for (i, first), (j, second) in combinations(enumerate(cage.cells), 2)
        if variant.must_differ(first, second)
    ]
    return [
        filling
        for filling in product(*choices)
        if all(filling[i] != filling[j] for i, j in apart) and makes_target(cage, variant, filling)
    ]


def brute_force(puzzle, limit=None):
    """The puzzle's solutions, or the first `limit` of them. Practical up to size 5."""
    every_row = list(permutations(range(1, puzzle.size + 1)))

    def extend(rows, choices):
        if len(rows) == puzzle.size:
            yield from [rows] * is_solution(puzzle, rows)
            return
        ending = [cage for cage in puzzle.cages if cage.cells[-1][0] == len(rows)]
        for row in choices:
            grid = (*rows, row)
            if all(holds(cage, tuple(grid[r][c] for r, c in cage.cells)) for cage in ending):
                rest = [other for other in choices if all(map(int.__ne__, row, other))]
                yield from extend(grid, rest)

    holds = cache(lambda cage, digits: makes_target(cage, puzzle.variant, digits))
    return list(islice(extend((), every_row), limit))
