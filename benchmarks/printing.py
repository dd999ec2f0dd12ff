"""A class's worth of worksheets, from the start of the command to the finished PDF."""

import statistics
import subprocess
import tempfile
from collections.abc import Iterable
from time import perf_counter

from benchmarks.launching import KENKEN
from benchmarks.report import Figure
from kenken_tui.core.level import Level

COUNT = 100
MOST_SECONDS = 10
_ROUNDS = 3


def run() -> Iterable[Figure]:
    for level in Level:
        seconds = statistics.median(_seconds(level, 1 + n * COUNT) for n in range(_ROUNDS))
        yield Figure(
            f"make and print {COUNT} {level} 6x6s, with answers",
            f"{seconds:.1f} s",
            f"at most {MOST_SECONDS} s",
            seconds <= MOST_SECONDS,
        )


def _seconds(level: Level, seed: int) -> float:
    options = f"--size 6 --level {level} --count {COUNT} --seed {seed} --out class.pdf"
    with tempfile.TemporaryDirectory() as folder:
        started = perf_counter()
        subprocess.run(
            [KENKEN, "print", *options.split()], cwd=folder, check=True, capture_output=True
        )
        return perf_counter() - started
