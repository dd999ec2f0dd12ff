"""What only a real process shows: imports, signals, pipes and encodings."""

import os
import signal
import subprocess
import sys
from pathlib import Path
from subprocess import PIPE

import pytest

from tests.paths import ROOT, SAMPLES
from tests.written_puzzles import KEEN_ID, TEXTS

PUZZLE = str(SAMPLES / "kk5x5.txt")

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals")


def start(*argv, package="kenken_tui", flags=(), **environment):
    script = (
        "import signal, sys; signal.signal(signal.SIGINT, signal.default_int_handler);"
        f"from {package}.cli.main import main; sys.exit(main())"
    )
    return subprocess.Popen(
        [sys.executable, *flags, "-c", script, *argv],
        stdin=PIPE,
        stdout=PIPE,
        stderr=PIPE,
        text=True,
        env={**os.environ, "PYTHONPATH": str(ROOT), **environment},
    )


@pytest.mark.parametrize(
    ("package", "argv"),
    [
        ("kenken_tui", ["-s", PUZZLE]),
        ("kenken_tui", ["-i", PUZZLE]),
        ("kenken_tui", ["solve", PUZZLE]),
        ("kenken_tui", ["explain", PUZZLE]),
        ("kenken_tui", ["generate", "--size", "4", "--seed", "1"]),
        ("sliding_tui", ["generate", "--pattern", "heart"]),
    ],
)
def test_script_commands_load_nothing_heavy_and_keep_no_data(package, argv, home):
    process = start(*argv, package=package, flags=["-X", "importtime"])
    log = process.communicate("")[1]
    imported = {line.rpartition("|")[2].strip() for line in log.splitlines()}
    assert process.returncode == 0
    assert "argparse" in imported
    assert not imported & {"textual", "rich", "numpy", "pysat", "sqlite3"}
    assert not home.exists()


@pytest.mark.parametrize(
    ("ending", "status"), [("pipe", 141), pytest.param("Ctrl+C", 130, marks=posix_only)]
)
def test_a_long_run_ends_quietly(ending, status):
    Path("all.txt").write_text(f"{KEEN_ID}\n" * 100_000)
    with start("solve", "all.txt") as process:
        process.stdout.readline()
        if ending == "pipe":
            process.stdout.close()
        else:
            process.send_signal(signal.SIGINT)
            process.stdout.read()
        assert process.stderr.read() in ("", "Stopped.\n")
    assert process.returncode == status


@posix_only
@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGHUP"])
def test_line_mode_saves_when_it_is_told_to_end(name):
    with start("-i", PUZZLE) as process:
        print("1,1=3", file=process.stdin, flush=True)
        next(line for line in process.stdout if "3a" in line)
        process.send_signal(getattr(signal, name))
        assert process.wait() == 0
    assert "3a" in Path("out-kk5x5.txt").read_text()


def test_a_name_that_the_output_cannot_encode_is_escaped():
    Path("café.txt").write_text(TEXTS["text"])
    process = start("solve", "café.txt", PYTHONIOENCODING="ascii")
    assert process.communicate()[0].startswith("caf\\xe9.txt: unique")
