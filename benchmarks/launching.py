"""Starting the full-screen game on a pseudo-terminal, and timing its first frame."""

import statistics
import subprocess
import sys
import time
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from benchmarks.report import ROOT, Figure, MissingError
from tests.terminal import Terminal, script

NINE = ROOT / "assets" / "puzzles" / "9x9-hard.txt"
KENKEN = script("kenken-tui")
RELEASE = "eb46c0e"
_ROUNDS = 15
# It has the game's own head start, which any Textual app could take.
_MINIMAL = """
from kenken_tui.cli.head_start import give_head_start
give_head_start()
from textual.app import App
from textual.widgets import Static

class Minimal(App):
    def __init__(self):
        super().__init__()
        self._disable_tooltips = self._disable_notifications = True

    def compose(self):
        yield Static("ready")

Minimal().run()
"""
_FROM_TREE = """
import sys
sys.path.insert(0, sys.argv.pop(1))
{}
from kenken_tui.cli.main import main
main()
"""

Launch = tuple[Sequence[object], Path, str]
"""A command, its data folder, and text that is in its first frame."""


def beside_peers(folder: Path) -> Iterator[Figure]:
    """The game beside the first release and a minimal app, all started in the same way."""
    trees = versions(folder)
    for name, arguments, text in [("a drawn 9x9", [NINE], "┘"), ("home", [], "Sliding")]:
        rivals = {"minimal": ([sys.executable, "-c", _MINIMAL], folder, "ready")}
        for version, tree in trees.items():
            command = [*game_in(tree), *arguments]
            rivals[version] = (command, folder / f"{version}, {name}", text)
        minimal, ours, released = first_frames(rivals).values()
        yield Figure(
            f"launch to {name}",
            f"{ours:.3f} s, {ours / released:.2f} times {RELEASE} ({released:.3f} s),"
            f" {ours / minimal:.2f} times a minimal Textual app ({minimal:.3f} s)",
            f"no slower than {RELEASE}",
            ours <= released,
        )


def versions(folder: Path) -> dict[str, Path]:
    """The source of the game as it is now, and as it was first released."""
    return {"now": ROOT, RELEASE: _checked_out(RELEASE, folder / "release")}


def game_in(tree: Path, preamble: str = "") -> list[object]:
    """The command that starts this source's game."""
    return [sys.executable, "-c", _FROM_TREE.format(preamble), tree]


def _checked_out(commit: str, folder: Path) -> Path:
    folder.mkdir()
    try:
        archive = subprocess.check_output(["git", "-C", ROOT, "archive", commit])
        subprocess.run(["tar", "-x", "-C", folder], input=archive, check=True)
    except (OSError, subprocess.CalledProcessError) as error:
        raise MissingError(f"it needs git, tar, and {commit} in the history") from error
    return folder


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
