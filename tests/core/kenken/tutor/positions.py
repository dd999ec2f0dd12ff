"""Positions to ask the tutor about."""

from functools import cache
from itertools import chain

from kenken_tui.core.grid import all_cells
from kenken_tui.core.kenken import formats, rules
from kenken_tui.core.kenken.generator import generate
from kenken_tui.core.kenken.position import Move
from kenken_tui.core.kenken.recipe import Recipe
from kenken_tui.core.kenken.tutor import Tutor
from kenken_tui.core.kenken.tutor.board import Board
from kenken_tui.core.kenken.tutor.positions import set_in
from kenken_tui.core.kenken.tutor.techniques import DIRECT
from kenken_tui.core.level import Level
from kenken_tui.core.stopping import never

_HIDDEN = (
    "kk1-6-DTggEJ6kMNYylU42dQMpCO82TlNL9c4OShM",
    "kk1-6-PaGr2VeanjGdlHoSCaQkmUgb8Ccdum8k0uF",
    "kk1-6-wuiCPE26FyBfkUhkqOPPMlVfodClxZ2d6jl",
    "kk1-7-Qi4TIkxb0l8n03uN5gTPqeVRL0lrdfFriXJzLRWAu4MLNS",
    "kk1-7-I6MFv9OeNRjouUoRjXhSTYwiZJVYI7LsNCeYr2GAbY1Xs8oBUW",
)
_SUMS = ("kk1-6-g8bdT0a2ItwvvkftnWTTFNABZ3lapD", "kk1-6-CC81kwHPWTIl01kZ8oOaRGUAihjQ1iK")


@cache
def puzzle_at(level, size=6, seed=0):
    return generate(Recipe(size, level), seed)


def written(puzzle, digits=(), marks=()):
    """The position with these digits and marks, each given by cell."""
    marks = tuple((cell, frozenset(held)) for cell, held in dict(marks).items())
    return rules.apply(puzzle, rules.start(puzzle), Move(tuple(dict(digits).items()), marks))


def scribbled(puzzle, solution, dice):
    """Some right digits, and perhaps wrong ones and careless marks."""
    every_digit = range(1, puzzle.size + 1)
    digits, marks = {}, {}
    care = dice.choice([1, 1, 0.9, 0.5])
    for row, column in all_cells(puzzle.size, puzzle.size):
        digit = solution[row][column] if dice.fraction() < care else dice.choice(every_digit)
        if dice.below(4) == 0:
            digits[row, column] = digit
        elif dice.below(4) == 0:
            marks[row, column] = {digit, dice.choice(every_digit), dice.choice(every_digit)}
    return written(puzzle, digits, marks)


def hints_to_the_end(puzzle, position):
    """Each position and its hint, for a player who does just as they are told."""
    tutor = Tutor(puzzle)
    for _ in range(puzzle.size**3 + 3 * puzzle.size**2):
        if rules.is_solution(puzzle, position.digits):
            return
        given = tutor.hint(position)
        yield position, given
        position = rules.apply(puzzle, position, given.move)
    raise AssertionError("the hints go round in circles")


def keeps(solution, position):
    cells = all_cells(len(solution), len(solution))
    return all(position.digit_at((r, c)) in (0, solution[r][c]) for r, c in cells)


def holds(step, solution, puzzle=None):
    """With the puzzle, the sets that the step crosses out are judged too."""
    crossed = step.crossed if puzzle else ()
    return (
        all(solution[r][c] == digit for (r, c), digit in step.place)
        and all(solution[r][c] != digit for (r, c), digit in step.remove)
        and all(set_in(solution, puzzle, cell) != digits for cell, digits in crossed)
    )


def every_deduction(board):
    layout = board.layout
    return [
        deduction
        for technique in DIRECT
        for unit in technique.units(layout, layout.every_unit)
        for deduction in technique.find(board, unit)
    ]


def thinned_board(puzzle, solution, dice):
    """Some right digits, and marks thinned at random, so that even rare techniques find plenty."""
    board, thinning = Board.empty(puzzle, never), dice.fraction()
    for cell, digit in enumerate(chain(*solution)):
        if dice.below(5) == 0:
            board.place(cell, digit)
        for other in range(1, puzzle.size + 1):
            if other != digit and dice.fraction() < thinning:
                board.remove(cell, 1 << other)
    return board


@cache
def hints_of(puzzle):
    """Each position and its hint, from the empty grid."""
    return list(hints_to_the_end(puzzle, rules.start(puzzle)))


def hard_puzzles():
    """Between them, their hints use nearly every way of arguing."""
    generated = [puzzle_at(level, seed=seed) for level in list(Level)[3:] for seed in range(4)]
    return generated + [formats.read(each).puzzle for each in _HIDDEN + _SUMS]
