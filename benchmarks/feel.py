"""How the game feels in a real pseudo-terminal. Reads /proc."""

import os
import statistics
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing
from itertools import cycle, islice
from pathlib import Path

from benchmarks.launching import KENKEN, MINIMAL_APP, NINE, start
from benchmarks.report import Figure, MissingError
from kenken_tui.core.errors import IllegalMoveError
from kenken_tui.core.grid import Cell
from kenken_tui.core.kenken import rules
from kenken_tui.core.kenken.solver import solve
from kenken_tui.storage.game_store import GameStore
from kenken_tui.storage.kenken_codec import CODEC
from kenken_tui.storage.sqlite.database import Database
from kenken_tui.ui.game_screen import IGNORE_ENTER_SECONDS
from tests.terminal import DOWN, LEFT, RIGHT, UP, Terminal

# No 9x9 keeps the solver busy for long, so here S solves hard ones over and over.
_ALWAYS_SEARCHING = """
import os
os.environ["TEXTUAL_FPS"] = "500"  # The game sets this before it imports Textual.

from kenken_tui.core.seeded_random import SeededRandom
from kenken_tui.core.kenken.operators import Operator
from kenken_tui.core.kenken.solver import solve
from kenken_tui.screens.kenken import searches
from tests.core.kenken.random_puzzles import random_puzzle

def search(puzzle, position, stop):
    dice = SeededRandom(1)
    while True:
        solve(random_puzzle(9, dice, cage_sizes=(3, 4), operators=[Operator.ADD])[0], stop=stop)

searches.solution = search

from kenken_tui.cli.main import main
main()
"""
_ROUNDS = 3
_GOAL_MS = 16
_STEPS = {RIGHT: (0, 1), DOWN: (1, 0), LEFT: (0, -1), UP: (-1, 0)}
_QUIET = 0.05


def run() -> Iterator[Figure]:
    if not Path("/proc/self/stat").exists():
        raise MissingError("it needs Linux's /proc")
    for measure in (_keys, _keys_in_search, _burst, _idle, _memory):
        with tempfile.TemporaryDirectory() as home:
            yield from measure(Path(home))


def _tour() -> Iterator[tuple[str, Cell]]:
    """Arrows that go once round the edge of a 9x9, and where each leads."""
    row = column = 0
    for arrow, (rows, columns) in _STEPS.items():
        for _ in range(8):
            row, column = row + rows, column + columns
            yield arrow, (row, column)


def _opened(home: Path, *command: object) -> Terminal:
    terminal = start([*(command or [KENKEN]), NINE], home)
    terminal.wait_for("9x9 hard")
    terminal.idle(0.3)
    return terminal


def _key_to_paint(terminal: Terminal, key: str) -> float:
    """In ms, up to the last byte of the frame that redraws the grid."""
    terminal.output, sent = b"", time.perf_counter()
    terminal.send(key)
    terminal.wait_for_output("┃")  # the wall of the cursor's cage
    painted = time.perf_counter()
    while terminal.read(0.001):
        painted = time.perf_counter()
    terminal.idle(_QUIET)
    return 1000 * (painted - sent)


def _beside_minimal_app(
    work: str, folder: Path, command: list[object], first: str, keys: list[str]
) -> Figure:
    """The 95th percentile of each. They take turns, each in a new process."""
    ours: list[float] = []
    minimal: list[float] = []
    for turn in range(_ROUNDS):
        with _opened(folder / str(turn), *command) as terminal:
            terminal.send(first)
            terminal.idle(0.5)
            ours += [_key_to_paint(terminal, key) for key in keys]
        with start(MINIMAL_APP, folder) as terminal:
            terminal.wait_for("ready")
            minimal += [_key_to_paint(terminal, key) for key in keys]
    high, peer = (statistics.quantiles(each, n=20)[-1] for each in (ours, minimal))
    measured = f"{high:.1f} ms, {high / peer:.2f} times a minimal Textual app ({peer:.1f} ms)"
    return Figure(work, measured, f"{_GOAL_MS} ms", high <= _GOAL_MS)


def _keys(folder: Path) -> Iterator[Figure]:
    """With all marks filled in: an arrow, the right digit, undo, and a digit that is refused."""
    puzzle, keys = CODEC.read_puzzle(NINE.read_text()), []
    solution, empty = solve(puzzle).grid, rules.start(puzzle)
    for step, (row, column) in _tour():
        keys += [step, str(solution[row][column]), "u"]
        for digit in range(1, 10):
            try:
                rules.check_digit(puzzle, empty, (row, column), digit)
            except IllegalMoveError:
                keys.append(str(digit))
                break
    yield _beside_minimal_app("key to paint, 95%", folder, [KENKEN], "m", keys)


def _keys_in_search(folder: Path) -> Iterator[Figure]:
    command: list[object] = [sys.executable, "-c", _ALWAYS_SEARCHING]
    keys = [step for step, _ in _tour()] * 3
    yield _beside_minimal_app("key to paint while a search runs, 95%", folder, command, "s", keys)


def _burst(home: Path) -> Iterator[Figure]:
    """Each mark is a move of its own, so the saved game shows every key and their order."""
    keys, expected, marks = "", [], dict[Cell, frozenset[int]]()
    for (step, cell), digit in islice(zip(cycle(_tour()), cycle(range(1, 10))), 250):
        marks[cell] = marks.get(cell, frozenset()) ^ {digit}
        keys += f"{step}{digit}"
        expected.append(((cell, marks[cell]),))
    with _opened(home) as terminal:
        sent = time.perf_counter()
        terminal.send(f"p{keys}q")
        terminal.wait_for_exit()
        seconds = time.perf_counter() - sent
    with closing(Database(home, print)) as database:
        store = GameStore(database)
        saved = store.load(CODEC, *store.unfinished())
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
            for key, answer in [("mH", " close"), ("s", "Another"), ("\r", "Cell")]:
                terminal.idle(IGNORE_ENTER_SECONDS * (key == "\r"))
                terminal.output = b""
                terminal.send(key)
                terminal.wait_for_output(answer)
            pages = Path(f"/proc/{terminal.process.pid}/statm").read_text().split()[1]
            megabytes.append(int(pages) * os.sysconf("SC_PAGE_SIZE") / 1e6)
    half, end = max(megabytes[50:125]), max(megabytes[125:])
    measured = f"{end:.0f} MB, from {half:.0f} MB 75 games earlier"
    goal = "under 100 MB, and no longer growing"
    yield Figure("memory after 200 games", measured, goal, end < 100 and end < 1.03 * half)
