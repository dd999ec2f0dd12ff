"""Running the app so that, however it ends, the game is saved and the terminal restored."""

import asyncio
import gc
import os
import signal
import sys
import threading
from collections.abc import Sequence
from contextlib import suppress
from functools import cached_property
from typing import Any

from textual.driver import Driver
from textual.filter import LineFilter

from kenken_tui.core.text import printable
from kenken_tui.shell.frame.base_app import BaseApp
from kenken_tui.shell.frame.clock import CLOCK
from kenken_tui.shell.terminal.encoding import UTF_8, terminal_encoding

_ENDING_SIGNALS = ("SIGTERM", "SIGHUP", "SIGINT", "SIGQUIT", "SIGUSR1", "SIGUSR2", "SIGXCPU")
_CRASHED = 1
_GRACE_SECONDS = 2
_START_UP_SECONDS = 0.5
# A search in another thread gives way this often. The default, 5 ms, shows as lag.
_SWITCH_SECONDS = 0.0005


class GuardedApp(BaseApp):
    crash: BaseException | None = None
    _has_terminal = False
    _has_unicode = True
    _last_resort: threading.Timer | None = None

    def play(self) -> int:
        """Run until the player quits, and return the exit status."""
        sys.setswitchinterval(_SWITCH_SECONDS)
        self._has_terminal = True
        self._has_unicode = terminal_encoding() == UTF_8
        try:
            self.run()
        except Exception as error:
            self.crash = self.crash or error
        finally:
            if self._last_resort:
                self._last_resort.cancel()
            self.leave_pages()
            self.database.close(_say)
        # Said again where it can be read at leisure, and a path copied.
        for message in (*self.warnings, *self._log_crash()):
            _say(message)
        return _CRASHED if self.crash else self.return_code or 0

    def get_driver_class(self) -> type[Driver]:
        if sys.platform == "win32":
            return super().get_driver_class()
        from kenken_tui.shell.terminal.driver import SturdyDriver

        return SturdyDriver

    def get_line_filters(self) -> Sequence[LineFilter]:
        filters = super().get_line_filters()
        is_ascii = self.settings.ascii_look or not self._has_unicode
        return [self._ascii_look, *filters] if is_ascii else filters

    def change_settings(self, **changes: Any) -> None:
        was_ascii = self.settings.ascii_look
        super().change_settings(**changes)
        if self.settings.ascii_look != was_ascii:
            self.refresh_css(animate=False)  # which has every widget drawn afresh

    def on_load(self) -> None:
        if not self._has_terminal:
            return
        loop = asyncio.get_running_loop()
        for name in _ENDING_SIGNALS:
            with suppress(AttributeError, NotImplementedError):  # Windows has no such handlers
                number = getattr(signal, name)
                loop.add_signal_handler(number, self._end_now, 128 + number)

        def on_thread_error(failure: threading.ExceptHookArgs) -> None:
            with suppress(RuntimeError):  # the loop has closed
                loop.call_soon_threadsafe(self._end_on, failure.exc_value)

        threading.excepthook = on_thread_error
        loop.set_exception_handler(lambda _, context: self._end_on(context.get("exception")))
        loop.call_later(_START_UP_SECONDS, _resume_collecting)
        CLOCK.beat()
        self.set_interval(1, self._end_if_terminal_is_gone)

    @cached_property
    def _ascii_look(self) -> LineFilter:
        from kenken_tui.shell.terminal.ascii_look import AsciiLook

        return AsciiLook(keeps_wide_letters=self._has_unicode)

    def _end_if_terminal_is_gone(self) -> None:
        """A terminal can close without a signal, as under nohup."""
        if not os.isatty(0):
            self._end_now(1)

    def _end_on(self, error: BaseException | None) -> None:
        """An error that Textual does not see: in a thread, or in a callback or task of the loop."""
        if error is None or self.return_code is not None:
            return
        if os.isatty(2):  # or else it is only that the terminal has gone
            self.crash = self.crash or error
        self._end_now(_CRASHED)

    def _end_now(self, status: int) -> None:
        self.leave_pages()
        if not os.isatty(2):
            nowhere = os.open(os.devnull, os.O_WRONLY)
            os.dup2(nowhere, 1)
            os.dup2(nowhere, 2)
        # Textual's writer can block for ever on a terminal that has gone.
        if not self._last_resort:
            self._last_resort = threading.Timer(_GRACE_SECONDS, self._abandon, [status])
            self._last_resort.daemon = True
            self._last_resort.start()
        self.exit(return_code=status)

    def _abandon(self, status: int) -> None:
        self._log_crash()
        os._exit(status)

    def _log_crash(self) -> list[str]:
        """Returns what the player is to be told, if anything."""
        if self.crash is None:
            return []
        from kenken_tui.shell.terminal.crashes import report

        return [report(self.crash, self.database)]

    def _handle_exception(self, error: Exception) -> None:
        """Textual has no public hook for a crash, and would print pages of traceback."""
        self.crash = self.crash or error
        super()._handle_exception(error)
        self._exit_renderables.clear()


def _say(message: str) -> None:
    with suppress(OSError):
        print(printable(message), file=sys.stderr)


def _resume_collecting() -> None:
    gc.freeze()  # so that no collection walks all that start-up made, between two keys
    gc.enable()
