"""What is loaded before the first frame. A feature's code waits until it is used."""

import subprocess
import sys
from pathlib import Path

import pytest

pytest.importorskip("termios", reason="needs a pseudo-terminal")

from tests.players import KK4
from tests.terminal import Terminal

UP_TO_FIRST_FRAME = """
import os, sys
from importlib import import_module

main = import_module(f"{sys.argv.pop(1)}.cli.main").main
from kenken_tui.cli import play

def watch(give_head_start=play.give_head_start):
    give_head_start()
    from textual.app import App

    def display(app, screen, frame):
        if frame is not None and not app._batch_count:
            with open("modules", "w") as file:
                print(*sys.modules, file=file)
            os._exit(0)

    App._display = display

play.give_head_start = watch
main()
"""
# Any module that has one of these in its dotted name.
NEVER = {
    *("numpy", "pysat", "reportlab", "cv2", "PIL", "pypdfium2", "multiprocessing", "pygments"),
    *(
        "markdown_it",
        "_directory_tree",
        "paper",
        "scan.document",
        "transfer",
        "generator",
        "course",
    ),
    *("learn", "review", "editor", "my_games", "screens.calendar", "typos", "hinting"),
    *("ascii_look", "crashes", "printing", "stats"),
}
NOT_FOR_KENKEN = {"solver", "techniques", "dialogs", "sliding", "sliding_tui"}
NOT_FOR_HOME = {"pad", "tutor", "formats"}


@pytest.mark.parametrize(
    ("command", "screen", "unwanted"),
    [
        (["kenken_tui"], "kenken_tui.screens.home", NOT_FOR_KENKEN | NOT_FOR_HOME),
        (["kenken_tui", KK4], "kenken_tui.screens.kenken.screen", NOT_FOR_KENKEN | {"home"}),
        (["sliding_tui"], "sliding_tui.screens.launcher", {"tutor", "heat", "pad"}),
    ],
    ids=["home", "a KenKen", "sliding"],
)
def test_a_launch_loads_only_what_its_first_screen_needs(command, screen, unwanted):
    with Terminal(sys.executable, "-c", UP_TO_FIRST_FRAME, *command) as terminal:
        assert terminal.wait_for_exit() == 0, terminal.text
    loaded = Path("modules").read_text().split()
    assert screen in loaded
    parts = [f".{part}." for part in NEVER | unwanted]
    assert [name for name in loaded if any(part in f".{name}." for part in parts)] == []


def test_the_head_start_leaves_textual_and_tls_whole():
    script = """
from kenken_tui.cli.head_start import give_head_start
give_head_start()
import asyncio.sslproto, ssl, textual.command, textual.types
assert asyncio.sslproto.ssl is ssl
assert textual.command.IgnoreReturnCallbackType is textual.types.IgnoreReturnCallbackType
assert textual.types.DirEntry
"""
    subprocess.run([sys.executable, "-c", script], check=True)
