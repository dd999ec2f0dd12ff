"""Run the benchmarks named on the command line, or all of them. Exits 1 if a goal is missed."""

import subprocess
import sys
from importlib import import_module

from benchmarks.report import MissingError

NAMES = (
    "solver",
    "startup",
    "tutor",
    "generator",
    "learning",
    "usual_times",
    "typos",
    "scan",
    "scan_digits",
    "printing",
    "sliding",
    "sliding_optimal",
    "sliding_play",
    "saving",
    "feel",
)
VERDICTS = {True: "met", False: "MISSED", None: ""}


def run_one(name: str) -> int:
    print(f"\n{name}", flush=True)
    missed = False
    try:
        for figure in import_module(f"benchmarks.{name}").run():
            goal = f"  [{figure.goal}]" if figure.goal else ""
            print(f"  {VERDICTS[figure.met]:6} {figure.work}: {figure.measured}{goal}", flush=True)
            missed |= figure.met is False
    except MissingError as error:
        print(f"  skipped: {error}")
    return int(missed)


def main(names: list[str]) -> int:
    if unknown := set(names) - set(NAMES):
        sys.exit(f"No benchmark is called {min(unknown)}. Choose from: {', '.join(NAMES)}")
    if len(names) == 1:
        return run_one(names[0])
    # A process each, so that none inherits another's caches or memory.
    command = [sys.executable, "-m", "benchmarks"]
    return max([subprocess.call([*command, name]) for name in names or NAMES])


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
