"""Starting the full-screen game on a pseudo-terminal, and timing its first frame."""

import statistics
import sys
import time
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from benchmarks.report import ROOT, Figure
from tests.terminal import Terminal, script

NINE = ROOT / "assets" / "puzzles" / "9x9-hard.txt"
KENKEN = script("kenken-tui")
_ROUNDS = 15
_MOST_TIMES_MINIMAL = 1.75
# It starts as the game does. Each key changes one line of text.
_MINIMAL = """
import gc, os
gc.disable()
os.environ["TEXTUAL_FPS"] = "500"
from textual.app import App
from textual.widgets import Static

class Minimal(App):
    keys = 0

    def compose(self):
        yield Static("ready")

    def on_key(self):
        self.keys += 1
        self.query_one(Static).update(f"┃ {self.keys}", layout=False)

Minimal().run()
"""
MINIMAL_APP = [sys.executable, "-c", _MINIMAL]

Launch = tuple[Sequence[object], Path, str]
"""A command, its data folder, and text that is in its first frame."""


def beside_peers(folder: Path) -> Iterator[Figure]:
    """The game beside a minimal Textual app."""
    launches = {
        "a drawn 9x9": ([NINE], "┛"),
        "home": ([], "Sliding"),
        "home in Spanish": (["--lang", "es"], "deslizante"),
        "home in Greek": (["--lang", "el"], "Συρόμενα"),
    }
    rivals = {
        name: ([KENKEN, *arguments], folder / name, text)
        for name, (arguments, text) in launches.items()
    }
    times = first_frames({"minimal": (MINIMAL_APP, folder, "ready"), **rivals})
    minimal = times.pop("minimal")
    for name, ours in times.items():
        yield Figure(
            f"launch to {name}",
            f"{ours:.3f} s, {ours / minimal:.2f} times a minimal Textual app ({minimal:.3f} s)",
            f"at most {_MOST_TIMES_MINIMAL} times",
            ours <= _MOST_TIMES_MINIMAL * minimal,
        )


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
