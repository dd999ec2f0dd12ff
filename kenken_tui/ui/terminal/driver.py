"""Textual's driver for Unix terminals, made to outlast any input and any suspension."""

import asyncio
import os
import select
import signal
import sys
import termios
import threading
from contextlib import suppress
from typing import Any

from textual.app import App
from textual.drivers.linux_driver import LinuxDriver

from kenken_tui.ui.terminal.encoding import terminal_encoding
from kenken_tui.ui.terminal.events import InputParser

assert sys.platform != "win32"  # which tells mypy to read no further there

_POLL_SECONDS = 0.1
_SGR_MOUSE = "\x1b[?1006h"
# Replaces Textual's kitty keyboard flags: send text unescaped, and report each key's Latin letter.
_KEYBOARD = "\x1b[<u\x1b[>5u"
# Alternate screen, no cursor or wrapping, and reports of the mouse, the focus and pastes.
_MODES = f"\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?1000h\x1b[?1003h{_SGR_MOUSE}\x1b[?1004h\x1b[?2004h"


class UnixDriver(LinuxDriver):
    def __init__(self, app: App[Any], **options: Any) -> None:
        super().__init__(app, **options)
        self._textual_app = app
        self._is_suspended = False
        self._line_settings: list[Any] = []
        # Textual's own handlers can break in anywhere, even while it holds its writer's lock.
        loop = asyncio.get_running_loop()
        loop.add_signal_handler(signal.SIGTSTP, self._suspend)
        # Resume one loop iteration later: `kill` sends SIGCONT with SIGTERM, which must come first.
        loop.add_signal_handler(signal.SIGCONT, loop.call_soon, self._resume)

    def start_application_mode(self) -> None:
        self._is_suspended = False
        super().start_application_mode()  # type: ignore[no-untyped-call]
        self.write(_KEYBOARD)
        with suppress(termios.error):
            self._line_settings = termios.tcgetattr(self.fileno)

    def disable_input(self) -> None:
        if not self._is_suspended:
            super().disable_input()

    def stop_application_mode(self) -> None:
        if not self._is_suspended:
            super().stop_application_mode()

    def write(self, data: str) -> None:
        if not self._is_suspended:
            super().write(data)

    def run_input_thread(self) -> None:
        try:
            self._read_input()
        except Exception as error:  # which Textual would print, and then exit with status 0
            failure = (type(error), error, error.__traceback__, threading.current_thread())
            threading.excepthook(threading.ExceptHookArgs(failure))

    def _read_input(self) -> None:
        parser = InputParser(terminal_encoding(), self._ask_for_sgr_mouse)
        while not self.exit_event.is_set():
            has_input = select.select([self.fileno], [], [], _POLL_SECONDS)[0]
            for event in parser.feed(self._read()) if has_input else parser.tick():
                self.process_message(event)

    def _ask_for_sgr_mouse(self) -> None:
        """Again, as the terminal has forgotten. tmux can."""
        if not self.exit_event.is_set():
            self.write(_SGR_MOUSE)

    def _read(self) -> bytes:
        with suppress(OSError):
            if data := os.read(self.fileno, 4096):
                return data
        self.exit_event.wait(_POLL_SECONDS)  # the terminal has gone, as the app will soon see
        return b""

    def _suspend(self) -> None:
        if not self._is_suspended:
            self.suspend_application_mode()
            self._is_suspended = True
        os.kill(os.getpid(), signal.SIGSTOP)

    def _resume(self) -> None:
        if self._textual_app.return_code is not None:
            return
        if self._is_in_background():
            os.kill(os.getpid(), signal.SIGSTOP)
            return
        if self._is_suspended:
            self.resume_application_mode()
        else:
            # SIGSTOP gives no warning, and meanwhile a shell may have reset the terminal.
            with suppress(termios.error):
                termios.tcsetattr(self.fileno, termios.TCSANOW, self._line_settings)
            self.write(_MODES + _KEYBOARD)
            signal.raise_signal(signal.SIGWINCH)
        self._textual_app.refresh(layout=True)

    def _is_in_background(self) -> bool:
        try:
            return os.tcgetpgrp(self.fileno) != os.getpgrp()
        except OSError:  # there is no job control here
            return False
