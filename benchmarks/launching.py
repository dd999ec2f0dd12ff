"""Starting the full-screen game on a pseudo-terminal, and timing its first frame."""

import statistics
import time
from collections.abc import Mapping, Sequence
from pathlib import Path

from benchmarks.report import ROOT
from tests.terminal import Terminal, script

NINE = ROOT / "assets" / "puzzles" / "9x9-hard.txt"
KENKEN = script("kenken-tui")
_ROUNDS = 15

Launch = tuple[Sequence[object], Path, str]
"""A command, its data folder, and text that is in its first frame."""


def start(command: Sequence[object], home: Path) -> Terminal:
    # An installed program has its bytecode cached.
    variables = {"KENKEN_TUI_HOME": str(home), "PYTHONDONTWRITEBYTECODE": ""}
    return Terminal(*command, environment=variables)


def first_frames(launches: Mapping[str, Launch]) -> dict[str, float]:
    """The median seconds of each. They take turns, after a round that warms the caches."""
    rounds = [[_first_frame(*each) for each in launches.values()] for _ in range(_ROUNDS + 1)]
    times = zip(*rounds[1:], strict=True)
    return dict(zip(launches, map(statistics.median, times), strict=True))


def _first_frame(command: Sequence[object], home: Path, text: str) -> float:
    with start(command, home) as terminal:
        terminal.wait_for_output(text)
        return time.perf_counter() - terminal.started
