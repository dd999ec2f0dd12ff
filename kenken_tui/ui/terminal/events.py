"""Turns keys, sequences and pastes into events. Each is parsed alone, so none spoils the next."""

import re
import sys
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from copy import copy
from functools import lru_cache

from textual import events, messages
from textual._xterm_parser import XTermParser
from textual.message import Message

from kenken_tui.ui.keyboard import LATIN, CapsLock
from kenken_tui.ui.terminal.sequences import ESCAPE, Pasted, Splitter

# Anything else is the answer to a question that the game did not ask. Above all it wants no sizes
# in pixels, after which Textual would take the cell of each click for a pixel.
_WANTED = (
    events.InputEvent,
    events.AppFocus,
    events.AppBlur,
    messages.TerminalSupportsSynchronizedOutput,
)
_LONGEST = 32  # Textual types out a longer sequence as text
_OLD_MOUSE = re.compile(r"\x1b\[(?:M(.)(.)(.)|(\d{1,4});(\d{1,4});(\d{1,4})M)", re.DOTALL)
_SGR_MOUSE = re.compile(r"\x1b\[<\d{1,3};\d{1,4};\d{1,4}[Mm]")

# https://sw.kovidgoyal.net/kitty/keyboard-protocol/
_KITTY_KEY = re.compile(
    r"""\x1b\[ (?P<code>\d{1,7}) (?::(?P<shifted>\d{0,7}) (?::(?P<base>\d{1,7}))? )?
        (?:;(?P<modifiers>\d{0,3}) (?::(?P<event>\d))? (?:;(?P<text>\d{1,7}(?::\d{1,7})*))? )? u""",
    re.VERBOSE,
)
_MODIFIERS = re.compile(r"\x1b\[[\d:]*(?:;(\d{1,3})[\d:;]*)?[u~A-DFH]")
_SHIFT, _HELD, _CAPS_LOCK = 0b1, 0b111110, 0b1000000
_RELEASE = "3"
_KEYPAD = dict(enumerate("0123456789./*-+\r=,", 57399))


class InputParser:
    """Turns a terminal's bytes into Textual's events."""

    def __init__(
        self, encoding: str, on_old_mouse_report: Callable[[], object] = lambda: None
    ) -> None:
        self._splitter, self._interpreter = Splitter(encoding), Interpreter()
        self._on_old_mouse_report = on_old_mouse_report
        self._last_input_time = time.monotonic()

    def feed(self, data: bytes) -> list[Message]:
        found = [*self._events(self._splitter.feed(data))]
        self._last_input_time = time.monotonic()
        return found

    def tick(self) -> list[Message]:
        """Call this often while no input comes. An Esc that nothing has followed is then a key."""
        is_quiet = time.monotonic() - self._last_input_time >= self._splitter.flush_timeout
        return [*self._events(self._splitter.flush())] if is_quiet else []

    def _events(self, pieces: Iterable[str | Pasted]) -> Iterator[Message]:
        for piece in pieces:
            if isinstance(piece, str) and _OLD_MOUSE.fullmatch(piece):
                self._on_old_mouse_report()
            yield from self._interpreter.events_for(piece)


class Interpreter:
    def __init__(self) -> None:
        self._mouse = XTermParser()  # which remembers where the pointer was
        self._was_caps_locked = False

    def events_for(self, piece: str | Pasted) -> Iterator[Message]:
        if isinstance(piece, Pasted):
            yield events.Paste(piece.text)
            return
        if found := _MODIFIERS.fullmatch(piece):
            is_caps_locked = bool(_modifiers(found[1]) & _CAPS_LOCK)
            if is_caps_locked or self._was_caps_locked:
                yield CapsLock(is_caps_locked)
            self._was_caps_locked = is_caps_locked
        if found := _KITTY_KEY.fullmatch(piece):
            for plainer in _from_kitty(found):
                yield from _on_base_key(plainer, _character(found["base"])) or _parse(plainer)
        elif found := _OLD_MOUSE.fullmatch(piece):
            yield from self.events_for(_as_sgr(found))
        elif _SGR_MOUSE.fullmatch(piece):
            yield from self._mouse.feed(piece)
        elif not piece.startswith("\x1b[<"):
            yield from _parse(piece)


def _parse(piece: str) -> list[Message]:
    """New events each time, as an event records when it came and whether it was handled."""
    return [
        events.Key(each.key, each.character) if isinstance(each, events.Key) else copy(each)
        for each in _meaning(piece)
    ]


@lru_cache(maxsize=256)  # or Textual's own cache would keep a parser for each of 1,024 presses
def _meaning(piece: str) -> list[Message]:
    if piece == ESCAPE:
        return [events.Key("escape", ESCAPE)]
    if len(piece) <= _LONGEST:
        with suppress(ValueError, OverflowError):  # a number that is no character
            return [each for each in XTermParser().feed(piece) if isinstance(each, _WANTED)]
    return []


def _from_kitty(key: re.Match[str]) -> list[str]:
    """The characters that the key types, or else its sequence in the form that Textual knows."""
    code, modifiers = int(key["code"]), _modifiers(key["modifiers"])
    character = _KEYPAD.get(code) or _character(key["code"])
    if key["event"] == _RELEASE:
        return []
    if key["text"]:
        return [*filter(None, map(_character, key["text"].split(":")))]
    if character and not modifiers & _HELD:
        is_capital = bool(modifiers & _SHIFT) != bool(modifiers & _CAPS_LOCK)
        shifted = _character(key["shifted"]) if modifiers & _SHIFT else ""
        if character.isalpha():
            return [*(character.upper() if is_capital else character)]
        return [shifted or character]
    if not character.isascii():
        code = ord(_character(key["base"]) or LATIN.get(character, character))
    return [f"\x1b[{code};{1 + (modifiers & (_SHIFT | _HELD))}u"]


def _on_base_key(typed: str, base: str) -> list[Message]:
    """A letter of another alphabet, as the Latin letter's key with its own character."""
    if typed.isalpha() and not typed.isascii() and "a" <= base <= "z":
        return [events.Key(base.upper() if typed.isupper() else base, typed)]
    return []


def _modifiers(number: str | None) -> int:
    return max(0, int(number or 1) - 1)


def _character(number: str | None) -> str:
    """Empty, unless the number is that of a printable character."""
    code = int(number or 0)
    return chr(code) if code <= sys.maxunicode and chr(code).isprintable() else ""


def _as_sgr(report: re.Match[str]) -> str:
    """Both old styles add 32 to the button, and do not say which one was released."""
    if report[1]:
        button, x, y = (ord(each) - 32 for each in report.group(1, 2, 3))
    else:
        button, x, y = int(report[4]) - 32, int(report[5]), int(report[6])
    is_release = button & 0b1100011 == 0b11
    return f"\x1b[<{button - 3};{x};{y}m" if is_release else f"\x1b[<{button};{x};{y}M"
