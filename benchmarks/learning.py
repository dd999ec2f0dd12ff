"""How soon the next drill is made, and how soon a 9x9 is reviewed. Times are of the processor."""

from collections.abc import Iterable, Iterator, Sequence
from statistics import median
from time import process_time

from benchmarks.report import Figure, shared
from kenken_tui.core.game import Game
from kenken_tui.core.history import Act, Event, History
from kenken_tui.core.kenken import formats, moves, rules
from kenken_tui.core.kenken.drills import CellDigit, make_drill, placed_by, removed_by
from kenken_tui.core.kenken.position import Move, Position
from kenken_tui.core.kenken.puzzle import Puzzle
from kenken_tui.core.kenken.review import review
from kenken_tui.core.kenken.solver import solve
from kenken_tui.core.kenken.tutor import study
from kenken_tui.core.sliding.method.drills import DRILLED, deal_drill
from kenken_tui.core.timeline import Timeline
from kenken_tui.storage.files.lessons import drill_source_for

SEEDS = range(30)
KEEN_LEVELS = ("9de", "9dn", "9dh", "9dx", "9du")
PUZZLES_A_LEVEL = 6


def run() -> Iterable[Figure]:
    yield from kenken_drills()
    seconds = [timed(deal_drill, skill, seed)[0] for skill in DRILLED for seed in SEEDS]
    yield within_a_second(f"{len(seconds)} sliding drills", seconds)
    yield reviews()


def timed(work, *arguments):
    began = process_time()
    result = work(*arguments)
    return process_time() - began, result


def within_a_second(work: str, seconds: Sequence[float], note: str = "") -> Figure:
    measured = f"median {median(seconds):.2f} s, the slowest {max(seconds):.2f} s{note}"
    return Figure(work, measured, "1 s", max(seconds) <= 1)


def kenken_drills() -> Iterator[Figure]:
    made = faulty = 0
    for technique in study.TECHNIQUES:
        stock = drill_source_for(technique)
        seconds, drills = zip(*(timed(make_drill, stock, seed) for seed in SEEDS), strict=True)
        note = f", {len({drill.puzzle for drill in drills})} different puzzles"
        size = f"{stock.size}x{stock.size}"
        yield within_a_second(f"{len(drills)} drills of {technique}, {size}", seconds, note)
        for drill in drills:
            grid = solve(drill.puzzle).grid
            is_sound = all(
                all(grid[r][c] == digit for (r, c), digit in placed_by(answer))
                and all(grid[r][c] != digit for (r, c), digit in removed_by(answer))
                for answer in drill.answers
            )
            is_needed = study.easiest(study.known_board(drill.puzzle, drill.position)) == technique
            made, faulty = made + 1, faulty + (not (is_sound and is_needed))
    yield Figure(f"{made} drills", f"{faulty} unsound or with an easier way", "none", not faulty)


def reviews() -> Figure:
    seconds = []
    for level in KEEN_LEVELS:
        for line in shared(f"keen/{level}.txt").read_text().split()[:PUZZLES_A_LEVEL]:
            history = worst_game(formats.read(line).puzzle)
            seconds.append(timed(lambda it: review(Timeline(it)), history)[0])
    return within_a_second(f"{len(seconds)} reviews of 9x9s", seconds)


def worst_game(puzzle: Puzzle) -> History[Puzzle, Position, Move]:
    """In reading order, so far ahead of logic, with a wrong digit and three stalls at the start."""
    grid = solve(puzzle).grid
    placings: list[CellDigit] = [((0, 0), grid[0][1])]
    placings += [((r, c), digit) for r, row in enumerate(grid) for c, digit in enumerate(row)]
    game, events, clock = Game(rules.RULES, puzzle), [], 0
    for index, (cell, digit) in enumerate(placings):
        clock += 120 if index < 4 else 5
        game.play(move := moves.enter(game.puzzle, game.position, {cell: digit}))
        events.append(Event(clock, Act.MOVE, game.played, move))
    return History(rules.RULES, puzzle, tuple(events))
