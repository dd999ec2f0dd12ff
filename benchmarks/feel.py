"""How the game feels in a real pseudo-terminal, beside a minimal Textual app. Reads /proc."""

import os
import statistics
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing
from itertools import cycle, islice
from pathlib import Path

from benchmarks.launching import KENKEN, NINE, first_frames, start
from benchmarks.report import ROOT, Figure, MissingError
from kenken_tui.core.dice import Dice
from kenken_tui.storage.database import Database
from kenken_tui.storage.kenken_codec import CODEC
from kenken_tui.storage.shelf import Shelf
from tests.terminal import DOWN, LEFT, RIGHT, UP, Terminal

MINIMAL = """
from textual.app import App
from textual.widgets import Static

class Minimal(App):
    def compose(self):
        yield Static("ready")

Minimal().run()
"""
# No 9x9 keeps the solver busy for long, so here S solves a hard one over and over.
ALWAYS_SEARCHING = f"""
import sys
sys.path.append({str(ROOT)!r})
from kenken_tui.cli.main import main
from kenken_tui.core.dice import Dice
from kenken_tui.core.kenken.cage import Operator
from kenken_tui.core.kenken.solver import solve
from kenken_tui.screens.kenken import searches
from tests.core.kenken.random_puzzles import random_puzzle

def search(puzzle, position, stop):
    dice = Dice(1)
    while True:
        solve(random_puzzle(9, dice, cage_sizes=(3, 4), operators=[Operator.ADD])[0], stop=stop)

searches.solution = search
main()
"""
_TOUR = [RIGHT] * 8 + [DOWN] * 8 + [LEFT] * 8 + [UP] * 8
_QUIET = 0.05


def run() -> Iterator[Figure]:
    if not Path("/proc/self/stat").exists():
        raise MissingError("it needs Linux's /proc")
    for measure in (_launch, _keys, _keys_in_search, _burst, _idle, _memory):
        with tempfile.TemporaryDirectory() as home:
            yield from measure(Path(home))


def _launch(home: Path) -> Iterator[Figure]:
    seconds = first_frames(
        {
            "minimal": ([sys.executable, "-c", MINIMAL], home, "ready"),
            "a drawn 9x9": ([KENKEN, NINE], home, "┘"),
            "the home screen": ([KENKEN], home, "Sliding patterns"),
        }
    )
    minimal = seconds.pop("minimal")
    for name, ours in seconds.items():
        measured = f"{ours / minimal:.2f} times ({ours:.3f} s against {minimal:.3f} s)"
        yield Figure(f"launch to {name}", measured, "at most 1.4 times", ours <= 1.4 * minimal)


def _opened(home: Path, *command: object) -> Terminal:
    terminal = start([*(command or [KENKEN]), NINE], home)
    terminal.wait_for("9x9 hard")
    terminal.idle(0.3)
    return terminal


def _key_to_paint(terminal: Terminal, keys: list[str]) -> float:
    """The 95th percentile, in ms, up to the last byte of the frame that redraws the grid."""
    times = []
    for key in keys:
        terminal.output, sent = b"", time.perf_counter()
        terminal.send(key)
        while "┃".encode() not in terminal.output:  # the wall of the cursor's cage
            terminal.read(5)
        painted = time.perf_counter()
        while terminal.read(0.001):
            painted = time.perf_counter()
        times.append(1000 * (painted - sent))
        terminal.idle(_QUIET)
    return statistics.quantiles(times, n=20)[-1]


def _keys(home: Path) -> Iterator[Figure]:
    """Arrows, digits both legal and refused, and undo."""
    with _opened(home) as terminal:
        dice = Dice(1)
        terminal.send("m")
        terminal.idle(0.3)
        keys = [key for step in _TOUR * 2 for key in (step, str(1 + dice.below(9)), "0", "u")]
        keys = [key for number, key in enumerate(keys) if number % 4 < 2 + 2 * (number % 3 == 0)]
        milliseconds = _key_to_paint(terminal, keys)
    yield Figure("key to paint, 95%", f"{milliseconds:.1f} ms", "16 ms", milliseconds <= 16)


def _keys_in_search(home: Path) -> Iterator[Figure]:
    with _opened(home, sys.executable, "-c", ALWAYS_SEARCHING) as terminal:
        terminal.send("s")
        terminal.wait_for("Solving")
        milliseconds = _key_to_paint(terminal, _TOUR * 5)
    work = "key to paint while a search runs, 95%"
    yield Figure(work, f"{milliseconds:.1f} ms", "50 ms", milliseconds <= 50)


def _burst(home: Path) -> Iterator[Figure]:
    """Each mark is a move of its own, so the saved game shows every key and their order."""
    steps = {RIGHT: (0, 1), DOWN: (1, 0), LEFT: (0, -1), UP: (-1, 0)}
    keys, expected, cell, marks = "", [], (0, 0), dict[tuple[int, int], frozenset[int]]()
    for step, digit in islice(zip(cycle(_TOUR), cycle(range(1, 10))), 250):
        cell = cell[0] + steps[step][0], cell[1] + steps[step][1]
        marks[cell] = marks.get(cell, frozenset()) ^ {digit}
        keys += f"{step}{digit}"
        expected.append(((cell, marks[cell]),))
    with _opened(home) as terminal:
        sent = time.perf_counter()
        terminal.send(f"p{keys}q")
        terminal.wait_for_exit()
        seconds = time.perf_counter() - sent
    with closing(Database(home, print)) as database:
        shelf = Shelf(database)
        saved = shelf.load(CODEC, *shelf.unfinished())
    is_whole = saved is not None and [move.marks for move in saved.game.moves] == expected
    measured = f"{'all in order' if is_whole else 'some lost or reordered'}, in {seconds:.1f} s"
    yield Figure("500 keys sent at once", measured, "none lost or reordered", is_whole)


def _idle(home: Path) -> Iterator[Figure]:
    def cpu_seconds() -> float:
        fields = Path(f"/proc/{terminal.process.pid}/stat").read_text().rpartition(")")[2].split()
        return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")

    with _opened(home) as terminal:
        terminal.send("m")
        terminal.idle(1)
        before = cpu_seconds()
        terminal.idle(15)
        share = (cpu_seconds() - before) / 15
    yield Figure("left idle, clock running", f"{share:.1%} of a core", "under 2%", share < 0.02)


def _memory(home: Path) -> Iterator[Figure]:
    """Each game is a new 9x9 that gets its marks filled, a hint, and S."""
    megabytes = []
    with _opened(home) as terminal:
        for _ in range(200):
            for key, answer in [("mH", "Hint"), ("s", "Another"), ("\r", "Cell")]:
                terminal.output = b""
                terminal.send(key)
                while answer.encode() not in terminal.output:
                    terminal.read(20)
            pages = Path(f"/proc/{terminal.process.pid}/statm").read_text().split()[1]
            megabytes.append(int(pages) * os.sysconf("SC_PAGE_SIZE") / 1e6)
    half, end = max(megabytes[50:125]), max(megabytes[125:])
    measured = f"{end:.0f} MB, from {half:.0f} MB 75 games earlier"
    goal = "under 100 MB, and no longer growing"
    yield Figure("memory after 200 games", measured, goal, end < 100 and end < 1.03 * half)
