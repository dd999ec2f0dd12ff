"""PyPI's slidingpuzzle, in an environment of its own because it pins an old numpy."""

import json
import subprocess
import sys
from collections.abc import Sequence

from benchmarks.report import ROOT, MissingError
from kenken_tui.core.grid import Cell
from kenken_tui.core.sliding.puzzle import Puzzle

ENVIRONMENT = ROOT / ".venv-slidingpuzzle"
PYTHON = str(ENVIRONMENT / "bin" / "python")

SCRIPT = """
import json, sys, time
import slidingpuzzle

for rows in json.load(sys.stdin):
    start = time.perf_counter()
    moves = slidingpuzzle.search(slidingpuzzle.from_rows(*rows), "greedy").solution
    print(json.dumps([[list(map(int, move)) for move in moves], time.perf_counter() - start]))
"""


def solve_with_peer(puzzles: Sequence[Puzzle]) -> list[tuple[list[Cell], float]]:
    """Its moves and seconds for each numbered board. Raises `MissingError` if it cannot run."""
    _run("be given an environment", [sys.executable, "-m", "venv", str(ENVIRONMENT)])
    _run("be installed", [PYTHON, "-m", "pip", "install", "--quiet", "slidingpuzzle==0.1.5"])
    output = _run("run", [PYTHON, "-c", SCRIPT], json.dumps([each.board for each in puzzles]))
    answers = map(json.loads, output.splitlines())
    return [([(row, column) for row, column in moves], seconds) for moves, seconds in answers]


def _run(purpose: str, command: list[str], text: str = "") -> str:
    try:
        done = subprocess.run(command, input=text, capture_output=True, text=True, timeout=300)
    except (OSError, subprocess.TimeoutExpired) as error:
        raise MissingError(f"it could not {purpose} ({type(error).__name__})") from error
    if done.returncode:
        last_line = done.stderr.strip().rpartition("\n")[2]
        raise MissingError(f"it could not {purpose}: {last_line}")
    return done.stdout
