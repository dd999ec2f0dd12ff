"""The Python API. `kenken_tui` exports these names; the modules below them may change."""

import os
import warnings
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace

from kenken_tui import time_limit
from kenken_tui.core.errors import CannotMakeError, GameError, PuzzleError, StoppedError
from kenken_tui.core.grid import Cell
from kenken_tui.core.kenken import generator, solver, tutor
from kenken_tui.core.kenken.formats.rule_lines import RuleOptions, checked_digits
from kenken_tui.core.kenken.puzzle import Cage, Puzzle
from kenken_tui.core.kenken.recipe import Recipe, default_size
from kenken_tui.core.kenken.solver import Answer, Status
from kenken_tui.core.kenken.tutor import Explanation, Step
from kenken_tui.core.kenken.variant import Variant
from kenken_tui.core.level import Level
from kenken_tui.core.seeded_random import fresh_seed
from kenken_tui.core.stopping import Stop
from kenken_tui.paper import writers
from kenken_tui.storage.files.sources import kenken_sources, only_source

__all__ = [
    "Answer",
    "Cage",
    "CannotMakeError",
    "Explanation",
    "GameError",
    "Level",
    "Puzzle",
    "PuzzleError",
    "Status",
    "Step",
    "Variant",
    "convert",
    "explain",
    "generate",
    "load",
    "solve",
]


def load(
    source: str | os.PathLike[str],
    *,
    killer: bool | None = None,
    digits: str | Iterable[int] | None = None,
) -> Puzzle:
    """Read one puzzle, in any format, from a file or from the text itself.

    `killer` and `digits` say what the file leaves out. Raises `PuzzleError`, which names the
    source, the line and the cause. Each doubt about what was read from a picture is a
    `UserWarning`, and so is each page or grid of it that was not read, and a clue grid that is or
    may be a killer sudoku.
    """
    options = RuleOptions(
        None if killer is None else bool(killer),
        None if digits is None else checked_digits(_digits_text(digits)),
    )
    puzzle_source = only_source(kenken_sources(source, options))
    for warning in puzzle_source.warnings:
        warnings.warn(warning, stacklevel=2)
    reading = puzzle_source.load()
    if reading.notice:
        notice = reading.notice.replace("--no-killer", "killer=False")
        warnings.warn(notice.replace("--killer", "killer=True"), stacklevel=2)
    return reading.puzzle


def solve(puzzle: Puzzle, *, timeout: float | None = None) -> Answer:
    """Find a solution, and whether it is the only one.

    Raises `TimeoutError` after `timeout` seconds.
    """
    _require_type("puzzle", puzzle, Puzzle)
    with _timing_out_after(timeout) as stop:
        answer = solver.solve(puzzle, stop=stop)
    grids = filter(None, [answer.grid, answer.other])
    return Answer(answer.status, *map(puzzle.variant.grid_of_values, grids))


def explain(puzzle: Puzzle, *, timeout: float | None = None) -> Explanation:
    """The puzzle's level, and the steps by which a person could fill every cell.

    Raises `GameError` if there is no solution, and `TimeoutError` after `timeout` seconds.
    """
    _require_type("puzzle", puzzle, Puzzle)
    with _timing_out_after(timeout) as stop:
        explanation = tutor.explain(puzzle, stop=stop)

    def as_values(digits: Iterable[tuple[Cell, int]]) -> tuple[tuple[Cell, int], ...]:
        return tuple((cell, puzzle.variant.value(digit)) for cell, digit in digits)

    steps = (
        # The other fields are for the game's screens.
        Step(it.technique, it.level, it.text, as_values(it.place), as_values(it.remove))
        for it in explanation.steps
    )
    return replace(explanation, steps=tuple(steps))


def generate(
    size: int | None = None,
    level: Level | str = "normal",
    *,
    operators: str = "+-*/",
    hide_operators: bool = False,
    no_singles: bool = False,
    killer: bool = False,
    digits: str | Iterable[int] | None = None,
    seed: int | None = None,
) -> Puzzle:
    """A new puzzle with exactly one solution. The same arguments and seed give the same puzzle.

    The size is 6 by default, 9 for a `killer`, or the length of a list of `digits`.
    With `no_singles`, it has no one-cell cages.
    Raises `CannotMakeError` with the reason if there can be no such puzzle.
    """
    _require_type("operators", operators, str)
    text = "" if digits is None else _digits_text(digits)
    size = default_size(text, killer) if size is None else size
    recipe = Recipe(size, level, operators, hide_operators, no_singles, text, killer)  # type: ignore[arg-type]
    return generator.generate(recipe, fresh_seed() if seed is None else seed)


def convert(puzzle: Puzzle, to: str = "text") -> str:
    """The puzzle as `text`, `grid`, `keen`, `id`, `link` or `svg`, which `load` reads back.

    Raises `GameError` if that format cannot hold it.
    """
    _require_type("puzzle", puzzle, Puzzle)
    _require_type("to", to, str)
    return writers.write(puzzle, to)


def _digits_text(digits: str | Iterable[int]) -> str:
    if not isinstance(digits, Iterable):
        raise TypeError(f"digits must be a str or a list of ints, not {type(digits).__name__}")
    return digits if isinstance(digits, str) else ",".join(map(str, digits))


def _require_type(name: str, value: object, kind: type) -> None:
    if not isinstance(value, kind):
        advice = "; load() reads one" if kind is Puzzle else ""
        raise TypeError(f"{name} must be a {kind.__name__}, not {type(value).__name__}{advice}")


@contextmanager
def _timing_out_after(seconds: float | None) -> Iterator[Stop]:
    try:
        yield time_limit.after(seconds)
    except StoppedError:
        raise TimeoutError(f"no answer within {seconds} s") from None
