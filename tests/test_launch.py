"""What is loaded before the first frame. A slow library waits until it is used."""

import sys
from pathlib import Path

import pytest

pytest.importorskip("termios", reason="needs a pseudo-terminal")

from tests.app_driver import KK4
from tests.terminal import Terminal

UP_TO_FIRST_PAGE = """
import os, sys
from importlib import import_module

from kenken_tui.ui.page import Page

def list_modules(page):
    with open("modules", "w") as file:
        print(*sys.modules, file=file)
    os._exit(0)

Page.on_screen_resume = list_modules
import_module(f"{sys.argv.pop(1)}.cli.main").main()
"""
# Any module that has one of these in its dotted name.
NEVER = {
    *("numpy", "pysat", "reportlab", "cv2", "PIL", "pypdfium2", "multiprocessing", "pyperclip"),
    *("paper", "transfer", "generator", "tutor", "editor", "my_games"),
}


@pytest.mark.parametrize(
    ("command", "unwanted"),
    [
        (["kenken_tui"], {"solver", "formats", "sliding_tui", "ftfy"}),
        (["kenken_tui", KK4], {"solver", "sliding_tui", "home"}),
        (["sliding_tui"], {"ftfy"}),
    ],
    ids=["home", "a KenKen", "sliding"],
)
def test_a_launch_loads_only_what_its_first_screen_needs(command, unwanted):
    with Terminal(sys.executable, "-c", UP_TO_FIRST_PAGE, *command) as terminal:
        assert terminal.wait_for_exit() == 0, terminal.text
    loaded = Path("modules").read_text().split()
    parts = [f".{part}." for part in NEVER | unwanted]
    assert [name for name in loaded if any(part in f".{name}." for part in parts)] == []
