"""The Python API. `kenken_tui` exports these names; the modules below them may change."""

import os
import warnings
from collections.abc import Iterator
from contextlib import contextmanager

from kenken_tui import time_limit
from kenken_tui.core.errors import CannotMakeError, GameError, PuzzleError, StoppedError
from kenken_tui.core.kenken import generator, solver, tutor
from kenken_tui.core.kenken.puzzle import Cage, Puzzle
from kenken_tui.core.kenken.recipe import Recipe
from kenken_tui.core.kenken.solver import Answer, Status
from kenken_tui.core.kenken.tutor import Explanation, Step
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
    "convert",
    "explain",
    "generate",
    "load",
    "solve",
]


def load(source: str | os.PathLike[str]) -> Puzzle:
    """Read one puzzle, in any format, from a file or from the text itself.

    Raises `PuzzleError`, which names the source, the line and the cause. Each doubt about what was
    read from a picture is a `UserWarning`, and so is each page or grid of it that was not read.
    """
    puzzle_source = only_source(kenken_sources(source))
    for warning in puzzle_source.warnings:
        warnings.warn(warning, stacklevel=2)
    return puzzle_source.load().puzzle


def solve(puzzle: Puzzle, *, timeout: float | None = None) -> Answer:
    """Find a solution, and whether it is the only one.

    Raises `TimeoutError` after `timeout` seconds.
    """
    _require_type("puzzle", puzzle, Puzzle)
    with _timing_out_after(timeout) as stop:
        return solver.solve(puzzle, stop=stop)


def explain(puzzle: Puzzle, *, timeout: float | None = None) -> Explanation:
    """The puzzle's level, and the steps by which a person could fill every cell.

    Raises `GameError` if there is no solution, and `TimeoutError` after `timeout` seconds.
    """
    _require_type("puzzle", puzzle, Puzzle)
    with _timing_out_after(timeout) as stop:
        return tutor.explain(puzzle, stop=stop)


def generate(
    size: int = 6,
    level: Level | str = "normal",
    *,
    operators: str = "+-*/",
    hide_operators: bool = False,
    no_singles: bool = False,
    seed: int | None = None,
) -> Puzzle:
    """A new puzzle with exactly one solution. The same arguments and seed give the same puzzle.

    With `no_singles`, it has no one-cell cages.
    Raises `CannotMakeError` with the reason if there can be no such puzzle.
    """
    _require_type("operators", operators, str)
    recipe = Recipe(size, level, operators, hide_operators, no_singles)  # type: ignore[arg-type]
    return generator.generate(recipe, fresh_seed() if seed is None else seed)


def convert(puzzle: Puzzle, to: str = "text") -> str:
    """The puzzle as `text`, `grid`, `keen`, `id`, `link` or `svg`, which `load` reads back.

    Raises `GameError` if that format cannot hold it.
    """
    _require_type("puzzle", puzzle, Puzzle)
    _require_type("to", to, str)
    return writers.write(puzzle, to)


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
