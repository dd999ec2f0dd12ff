"""Keys from a Windows console."""

import subprocess
import sys
from pathlib import Path

import pytest
from textual._xterm_parser import XTermParser

from kenken_tui.ui.terminal.windows_input import ConsoleParser
from tests.paths import ROOT

ESC_THEN_S, KEYPAD_PLUS = "\x1bs", "\x1b[57413u"

# Types its argument into its own console, and writes down the keys that an app then gets.
TYPIST = """
import ctypes, sys
from pathlib import Path
from textual.drivers import win32
from kenken_tui.ui.terminal.app import TerminalApp

class Listener(TerminalApp):
    heard = []

    def on_mount(self):
        records = (win32.INPUT_RECORD * len(sys.argv[1]))()
        for record, character in zip(records, sys.argv[1]):
            record.EventType, key = 1, record.Event.KeyEvent
            key.bKeyDown, key.wRepeatCount, key.uChar.UnicodeChar = True, 1, character
        console = ctypes.c_void_p(win32.GetStdHandle(win32.STD_INPUT_HANDLE))
        written = ctypes.byref(ctypes.c_ulong())
        win32.KERNEL32.WriteConsoleInputW(console, records, len(records), written)

    def on_key(self, event):
        self.heard.append(event.key)
        if event.key == "q":
            self.exit()

Listener().run()
Path(sys.argv[2]).write_text(" ".join(Listener.heard), encoding="utf-8")
"""


def keys(events):
    return [event.key for event in events]


def test_esc_with_a_quick_key_and_the_keypad_are_read_as_textual_does_not():
    typed = f"{ESC_THEN_S}{KEYPAD_PLUS}é"
    assert keys(ConsoleParser().feed(typed)) == ["escape", "s", "plus", "é"]
    assert not {"escape", "plus"} & {*keys(XTermParser().feed(typed))}


def test_esc_alone_is_a_key_only_after_a_quiet_moment(monkeypatch):
    now = 0.0
    monkeypatch.setattr("time.monotonic", lambda: now)
    parser = ConsoleParser()
    now = 5.0
    assert keys([*parser.feed("\x1b"), *parser.tick(), *parser.feed("[A\x1b")]) == ["up"]
    now = 5.2
    assert keys([*parser.tick(), *parser.tick()]) == ["escape"]


@pytest.mark.skipif(sys.platform != "win32", reason="needs a Windows console")
def test_an_app_in_a_real_console_gets_those_keys():
    heard = Path("heard.txt").absolute()
    command = [sys.executable, "-c", TYPIST, f"{ESC_THEN_S}{KEYPAD_PLUS}q", heard]
    subprocess.run(command, cwd=ROOT, creationflags=subprocess.CREATE_NO_WINDOW, timeout=60)
    assert heard.read_text(encoding="utf-8") == "escape s plus q"
