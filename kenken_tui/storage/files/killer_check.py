"""Telling a killer sudoku from a KenKen, for a clue grid with no operators, which says neither.

It takes a search, so it is not part of `formats.read`, and a stored game is never read anew.
"""

from contextlib import suppress

from kenken_tui import time_limit
from kenken_tui.core.errors import PuzzleError, StoppedError
from kenken_tui.core.grid import filled_with
from kenken_tui.core.kenken.formats import ParsedPuzzle
from kenken_tui.core.kenken.formats.checks import as_sum_if_hidden
from kenken_tui.core.kenken.formats.clue_grid import KILLER_ADVICE
from kenken_tui.core.kenken.puzzle import Puzzle
from kenken_tui.core.kenken.variant import killer
from kenken_tui.core.language import tr
from kenken_tui.core.stopping import Stop, never

_SECONDS_TO_DECIDE = 5
_SECONDS_TO_ADVISE = 1


def decide(reading: ParsedPuzzle, stop: Stop = never) -> ParsedPuzzle:
    """The reading as a killer sudoku, with a notice, if it may be one and has a solution as one.

    With no `stop`, it raises `PuzzleError` rather than search for long.
    """
    puzzle = reading.puzzle
    total = sum(cage.target for cage in puzzle.cages)
    if not reading.may_be_killer or total != puzzle.size * sum(puzzle.variant.values):
        return reading
    from kenken_tui.core.kenken.solver import complete  # Line mode starts quicker without it.

    sums = tuple(map(as_sum_if_hidden, puzzle.cages))
    candidate = Puzzle(puzzle.size, sums, killer(puzzle.variant.values))
    limit = time_limit.after(_SECONDS_TO_DECIDE) if stop is never else stop
    try:
        solution = complete(candidate, filled_with(0, puzzle.size, puzzle.size), stop=limit)
    except StoppedError:
        if limit is stop:
            raise
        raise PuzzleError(
            tr(
                "{seconds} s was not enough to tell whether it is a killer sudoku: "
                "add --killer or --no-killer",
                seconds=_SECONDS_TO_DECIDE,
            )
        ) from None
    notice = tr("This is read as a killer sudoku. If it is a KenKen, add --no-killer")
    return ParsedPuzzle(candidate, notice=notice) if solution else reading


def advise(reading: ParsedPuzzle, stop: Stop = never) -> ParsedPuzzle:
    """After `decide`: a notice of `--killer`, unless a short search finds a single solution."""
    if not reading.may_be_killer:
        return reading
    from kenken_tui.core.kenken.solver import Status, solve

    is_late = time_limit.after(_SECONDS_TO_ADVISE)
    with suppress(StoppedError):
        if solve(reading.puzzle, stop=lambda: stop() or is_late()).status is Status.UNIQUE:
            return reading
    return reading._replace(notice=tr(KILLER_ADVICE))
