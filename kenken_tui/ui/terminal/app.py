"""An app that, however it ends, saves the game and restores the terminal."""

import asyncio
import gc
import os
import signal
import sys
import threading
from contextlib import suppress
from functools import cached_property

from textual._styles_cache import StylesCache
from textual.app import App
from textual.driver import Driver
from textual.filter import LineFilter
from textual.worker import WorkerFailed

from kenken_tui.core.text import printable
from kenken_tui.ui.clock import CLOCK
from kenken_tui.ui.terminal.encoding import UTF_8, terminal_encoding

_ENDING_SIGNALS = ("SIGTERM", "SIGHUP", "SIGINT", "SIGQUIT", "SIGUSR1", "SIGUSR2", "SIGXCPU")
_CRASHED = 1
_GRACE_SECONDS = 2
_START_UP_SECONDS = 0.5
# A search in another thread gives way this often. The default, 5 ms, shows as lag.
_SWITCH_SECONDS = 0.0005


class TerminalApp(App[None]):
    """Handles signals, crashes and a terminal that goes away. A subclass says what to save."""

    crash: BaseException | None = None
    has_unicode = True
    _has_terminal = False
    _force_exit_timer: threading.Timer | None = None

    def save_open_games(self) -> None:
        raise NotImplementedError

    def close_storage(self) -> None:
        raise NotImplementedError

    def report_crash(self, crash: BaseException) -> None:
        raise NotImplementedError

    def play(self) -> int:
        """Run until the player quits, and return the exit status."""
        sys.setswitchinterval(_SWITCH_SECONDS)
        self._has_terminal = True
        self.has_unicode = terminal_encoding() == UTF_8
        try:
            self.run()
        except Exception as error:
            self.crash = self.crash or error
        finally:
            if self._force_exit_timer:
                self._force_exit_timer.cancel()
            self.save_open_games()
            self.close_storage()
        if self.crash:
            self.report_crash(self.crash)
        return _CRASHED if self.crash else self.return_code or 0

    def free_removed_widgets(self) -> None:
        """Clear Textual's style cache, which would keep a thousand removed widgets alive."""
        StylesCache.get_inner_outer.cache_clear()

    def get_driver_class(self) -> type[Driver]:
        if sys.platform != "win32":
            from kenken_tui.ui.terminal.driver import UnixDriver

            return UnixDriver
        from kenken_tui.ui.terminal.windows_input import replace_textuals_parser

        replace_textuals_parser()
        return super().get_driver_class()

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
                loop.call_soon_threadsafe(self._end_on_error, failure.exc_value)

        threading.excepthook = on_thread_error
        loop.set_exception_handler(lambda _, context: self._end_on_error(context.get("exception")))
        loop.call_later(_START_UP_SECONDS, _enable_gc)
        CLOCK.beat()
        self.set_interval(1, self._end_if_terminal_is_gone)

    @cached_property
    def ascii_filter(self) -> LineFilter:
        from kenken_tui.ui.terminal.ascii_look import AsciiLook

        return AsciiLook(keeps_letters=self.has_unicode)

    def _end_if_terminal_is_gone(self) -> None:
        """A terminal can close without a signal, as under nohup."""
        if not os.isatty(0):
            self._end_now(1)

    def _end_on_error(self, error: BaseException | None) -> None:
        """An error that Textual does not see: in a thread, or in a callback or task of the loop."""
        if error is None or self.return_code is not None:
            return
        if os.isatty(2):  # or else it is only that the terminal has gone
            self.crash = self.crash or error
        self._end_now(_CRASHED)

    def _end_now(self, status: int) -> None:
        self.save_open_games()
        if not os.isatty(2):
            nowhere = os.open(os.devnull, os.O_WRONLY)
            os.dup2(nowhere, 1)
            os.dup2(nowhere, 2)
        # Textual's writer can block for ever on a terminal that has gone.
        if not self._force_exit_timer:
            self._force_exit_timer = threading.Timer(_GRACE_SECONDS, self._force_exit, [status])
            self._force_exit_timer.daemon = True
            self._force_exit_timer.start()
        self.exit(return_code=status)

    def _force_exit(self, status: int) -> None:
        if self.crash:
            self.report_crash(self.crash)
        os._exit(status)

    def _handle_exception(self, error: Exception) -> None:
        """Textual has no public hook for a crash, and would print pages of traceback."""
        self.crash = self.crash or (error.error if isinstance(error, WorkerFailed) else error)
        super()._handle_exception(error)
        self._exit_renderables.clear()


def print_message(message: str) -> None:
    """For after the screen has gone."""
    with suppress(OSError):
        print(printable(message), file=sys.stderr)


def _enable_gc() -> None:
    gc.freeze()  # so that no collection walks all that start-up made, between two keys
    gc.enable()
