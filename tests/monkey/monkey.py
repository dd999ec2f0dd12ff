"""Plays the real game on a pseudo-terminal, by bytes alone, and notices a crash or a freeze."""

import json
import os
import select
import signal
import sys
import time
from collections import Counter, deque

from tests.monkey import mischief
from tests.paths import ROOT
from tests.terminal import Terminal

F20 = b"\x1b[57383u"
FROZEN_SECONDS = 40


class Monkey:
    """It favours the keys that it has tried least on each screen, and so finds new screens."""

    def __init__(self, chance, folder, program=("-m", "tests.monkey.watched"), languages=("en",)):
        self.chance, self.folder = chance, folder
        self._program, self._languages = program, languages
        self.events = 0
        self.screens = Counter()
        self._tried = Counter()
        self._recent = deque(maxlen=30)
        os.mkfifo(folder / "answers")

    def play(self, command, events, patience=FROZEN_SECONDS):
        """Does nothing if the command ends by itself, as one that is not full-screen does."""
        variables = {"PYTHONPATH": str(ROOT), "HOME": str(self.folder), "BROWSER": "true"}
        variables |= {"XDG_CACHE_HOME": str(self.folder), "TMPDIR": str(self.folder)}
        variables |= self.chance.choice([{}, {}, {"NO_COLOR": "1"}, {"LC_ALL": "C"}])
        variables["LANGUAGE"] = self.chance.choice(self._languages)
        if self.chance.random() < 0.3:  # A new player meets screens that an old one never does.
            variables["KENKEN_TUI_HOME"] = str(self.folder / f"home-{self.events}")
        self._recent.append((command, variables["LANGUAGE"], {*variables} & {"NO_COLOR", "LC_ALL"}))
        self._size, self._patience, end = (80, 24), patience, self.events + events
        with (
            open(self.folder / "answers", "r+b", buffering=0) as self._answers,  # noqa: PTH123
            Terminal(sys.executable, *self._program, *command, environment=variables) as terminal,
        ):
            self._terminal = terminal
            while b"?2004h" not in terminal.output:
                if not terminal.read(0.02) and terminal.process.poll() is not None:
                    assert b"Traceback" not in terminal.output, terminal.text
                    return
            os.set_blocking(terminal.master, False)
            screen, keys = self._look()
            while self.events < end:
                self._act(screen, keys)
                screen, keys = self._look()
            terminal.process.terminate()
            assert terminal.wait_for_exit() == 128 + signal.SIGTERM, self._story("crashed")

    def _act(self, screen, keys):
        chance, is_cramped = self.chance, self._size[0] < 60 or self._size[1] < 20
        for _ in range(chance.choice([1] * 8 + [3, 3, 8, 30])):
            self.events += 1
            roll = chance.random()
            if roll < (0.4 if is_cramped else 0.02):
                self._size = mischief.window(chance)
                self._recent.append(self._size)
                self._terminal.resize(*self._size)
            elif roll < 0.55:
                name = min(chance.choices(keys, k=4), key=lambda each: self._tried[screen, each])
                self._tried[screen, name] += 1
                self._send(mischief.key(name))
            elif roll < 0.62:
                self._send(mischief.key("enter"))
            elif roll < 0.75:
                self._send(mischief.key(chance.choice(mischief.ANY_KEYS)))
            elif roll < 0.9:
                self._send(mischief.mouse(chance, self._size))
            elif roll < 0.93:
                self._send(mischief.paste(chance))
            elif roll < 0.998:
                self._send(mischief.noise(chance))
            else:
                self._recent.append("SIGSTOP, SIGCONT")
                self._terminal.process.send_signal(signal.SIGSTOP)
                self._terminal.process.send_signal(signal.SIGCONT)

    def _send(self, data):
        self._recent.append(data[:60])
        while data:
            assert select.select([], [self._terminal.master], [], self._patience)[1], "frozen"
            data = data[os.write(self._terminal.master, data) :]

    def _look(self):
        """The top screen and its keys. F20 is sent again, as a paste or a change can swallow it."""
        terminal, started, next_try = self._terminal, time.monotonic(), 0
        terminal.output = b""
        while True:
            waited = time.monotonic() - started
            assert terminal.process.poll() is None, self._story("crashed")
            assert waited < self._patience, self._story("froze")
            if waited >= next_try:
                self._send(F20)
                self._recent.pop()
                next_try = 2 * waited + 0.2
            ready = select.select([terminal.master, self._answers], [], [], 0.05)[0]
            terminal.read(0)
            if self._answers in ready:
                screen, keys = json.loads(self._answers.read(1 << 16).splitlines()[-1])
                assert screen != "Screen", self._story("went blank")
                self.screens[screen] += 1
                self._recent.append(screen)
                return screen, keys

    def _story(self, fault):
        logs = [path.read_text() for path in self.folder.rglob("errors.log")]
        for path in self.folder.rglob("errors.log"):
            path.unlink()
        heading = f"The game {fault} after {self.events} events, ending with:"
        return "\n".join([heading, *map(repr, self._recent), *logs])
