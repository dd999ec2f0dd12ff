"""A real process on a pseudo-terminal, for tests, benchmarks and pictures. Not for Windows."""

import fcntl
import os
import re
import select
import struct
import subprocess
import sys
import termios
import time
from contextlib import suppress
from pathlib import Path

import pyte

UP, DOWN, RIGHT, LEFT = (f"\x1b[{letter}" for letter in "ABCD")
_KEYBOARD_MODES = re.compile(rb"\x1b\[(?:[<>]\d*u|\?\d+\$p)")  # which pyte would print


def script(name):
    """One of the project's installed commands."""
    return str(Path(sys.executable).with_name(name))


class Terminal:
    def __init__(self, *command, size=(80, 24), environment=(), prepare=None, controlling=True):
        self.screen = pyte.Screen(*size)
        self._stream = pyte.ByteStream(self.screen)
        self.output = b""
        self._drawn = 0
        self.master, self.slave = os.openpty()
        self.resize(*size)
        self.modes = termios.tcgetattr(self.slave)
        variables = {**os.environ, "TERM": "xterm-256color", "COLORTERM": "truecolor"}
        variables["LC_ALL"] = "C.UTF-8"
        for name in ("COLUMNS", "LINES", "NO_COLOR"):
            variables.pop(name, None)

        def in_child():
            if controlling:
                fcntl.ioctl(0, termios.TIOCSCTTY, 0)
            if prepare:
                prepare()

        self.started = time.perf_counter()
        self.process = subprocess.Popen(
            [*map(str, command)],
            **dict.fromkeys(("stdin", "stdout", "stderr"), self.slave),
            env=variables | dict(environment),
            start_new_session=True,
            preexec_fn=in_child,
        )

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()
        self.hang_up()
        os.close(self.slave)

    @property
    def text(self):
        self._stream.feed(_KEYBOARD_MODES.sub(b"", self.output[self._drawn :]))
        self._drawn = len(self.output)
        return "\n".join(self.screen.display)

    @property
    def is_restored(self):
        """Whether line editing, the screen, cursor and keyboard are back, and the mouse is off."""
        switches = [(b"?1049h", b"?1049l"), (b"?25l", b"?25h"), (b"?1000h", b"?1000l")]
        return (
            termios.tcgetattr(self.slave) == self.modes
            and all(self.output.rfind(on) < self.output.rfind(off) for on, off in switches)
            and len(re.findall(rb"\x1b\[>\d+u", self.output)) == self.output.count(b"\x1b[<u")
        )

    def send(self, keys):
        os.write(self.master, keys.encode() if isinstance(keys, str) else keys)

    def resize(self, columns, rows):
        self.screen.resize(rows, columns)
        fcntl.ioctl(self.slave, termios.TIOCSWINSZ, struct.pack("4H", rows, columns, 0, 0))

    def read(self, seconds):
        """What arrives first within this time."""
        if not select.select([self.master], [], [], max(0, seconds))[0]:
            return b""
        data = os.read(self.master, 1 << 16)
        self.output += data
        return data

    def idle(self, seconds):
        end = time.perf_counter() + seconds
        while time.perf_counter() < end:
            self.read(end - time.perf_counter())

    def wait_for(self, pattern, seconds=30):
        end = time.perf_counter() + seconds
        while not re.search(pattern, self.text):
            assert time.perf_counter() < end, f"{pattern!r} is not on the screen:\n{self.text}"
            self.read(0.1)

    def wait_for_output(self, text):
        """Quicker than `wait_for`, as it draws no screen."""
        end = time.perf_counter() + 30
        while text.encode() not in self.output:
            assert time.perf_counter() < end, f"{text!r} was never written:\n{self.text}"
            self.read(0.1)

    def wait_for_exit(self, seconds=30):
        end = time.perf_counter() + seconds
        while self.read(0.02) or self.process.poll() is None:
            assert time.perf_counter() < end, "the process did not end"
        return self.process.returncode

    def hang_up(self):
        """Close the terminal's window."""
        with suppress(TypeError):
            os.close(self.master)
        self.master = None
