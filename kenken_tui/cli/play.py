"""Full-screen play: from the options to the first screen."""

import argparse
import gc
import os
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING

from kenken_tui.cli.console import is_terminal
from kenken_tui.cli.kenken_options import recipe_from, rules_from
from kenken_tui.core import shell
from kenken_tui.core.errors import GameError
from kenken_tui.core.language import ENGLISH, tr
from kenken_tui.core.record import Kind
from kenken_tui.storage.languages import use_language
from kenken_tui.storage.player_data import player_named
from kenken_tui.storage.settings import clean_name
from kenken_tui.ui.terminal.encoding import UTF_8, terminal_encoding

if TYPE_CHECKING:
    from kenken_tui.app import GameApp


def run(args: argparse.Namespace) -> int:
    first_screen = _first_screen(args)

    def begin(app: "GameApp") -> None:
        choose_player(app, args.name)
        first_screen(app)

    return play(begin, piped=args.puzzle == "-")


def choose_player(app: "GameApp", typed_name: str | None) -> None:
    """For `--name`. Without one, whoever played last goes on."""
    if clean_name(typed_name or ""):
        app.change_settings(name=player_named(app.database, typed_name or ""))


def _first_screen(args: argparse.Namespace) -> "Callable[[GameApp], object]":
    if args.puzzle is not None:
        from kenken_tui.storage.files.opening import puzzles_in_argument

        found = puzzles_in_argument(args.puzzle, Kind.KENKEN, rules_from(args))
        return lambda app: app.open_found(found)
    if args.daily:
        return lambda app: app.kenken.play_daily(args.date, args.size)
    values = {args.size, args.level, args.ops, args.seed, args.digits}
    if args.hide_ops or args.no_singles or args.killer or values != {None}:
        return lambda app: app.kenken.make(recipe_from(args), args.seed)
    return lambda app: app.go_home()


def play(begin: "Callable[[GameApp], object]", *, piped: bool = False) -> int:
    """`piped` means that the puzzle came on standard input, so the keys cannot."""
    if piped and is_terminal(sys.stdout):
        _read_keys_from_terminal()
    # Textual draws to standard error, and spins if standard input is not a terminal.
    if not (os.isatty(0) and is_terminal(sys.stdout) and is_terminal(sys.stderr)):
        raise GameError(
            tr("The full-screen game needs a terminal. See --help for the commands that do not.")
        )
    if os.environ.get("TERM") in ("dumb", "unknown"):
        raise GameError(
            tr("This terminal cannot show the full-screen game. Try line mode: kenken -i FILE")
        )
    if terminal_encoding() != UTF_8:  # Other alphabets would show as question marks.
        use_language(ENGLISH)
    # Starting makes many objects and little garbage. The app turns this on again once it is up.
    gc.disable()
    # With the usual limit of 60 frames a second, a key can wait 30 ms to be drawn.
    os.environ.setdefault("TEXTUAL_FPS", "500")
    from kenken_tui.app import GameApp

    return GameApp(begin).play()


def _read_keys_from_terminal() -> None:
    with suppress(OSError):
        os.dup2(os.open("CONIN$" if shell.IS_WINDOWS else "/dev/tty", os.O_RDWR), 0)
