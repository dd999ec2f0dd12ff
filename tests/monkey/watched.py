"""Runs either program for the monkey: `python -m tests.monkey.watched PACKAGE ARGUMENT...`.

The game is as it always is, but that it cannot be quit or write outside the current folder, and
that it answers F20, once it has drawn all that came before, with the top screen and its keys.
"""

import json
import os
import sys
from importlib import import_module
from pathlib import Path

from textual import events

from kenken_tui.app import GameApp
from kenken_tui.core.language import tr

WRITING = os.O_WRONLY | os.O_RDWR
FOLDER = Path.cwd().parent
handle = GameApp._handle_input


async def handle_input(app, event):
    if isinstance(event, events.Key) and event.key == "f20":
        app.screen.call_after_refresh(answer, app.screen)
    else:
        await handle(app, event)


def answer(screen):
    keys = [key_name(each.binding) for each in screen.active_bindings.values() if each.enabled]
    line = json.dumps([type(screen).__name__, keys])
    os.write(ANSWERS, f"{line}\n".encode())


def key_name(binding):
    return f"menu:{tr(binding.description)}" if binding.key.startswith("menu:") else binding.key


def keep_to_folder(event, arguments):
    """The monkey types file names too."""
    if event in ("os.mkdir", "os.remove") or (event == "open" and arguments[2] & WRITING):
        path = None if isinstance(arguments[0], int) else Path(os.fsdecode(arguments[0])).resolve()
        if path and not (path.is_relative_to(FOLDER) or path == Path(os.devnull)):
            raise PermissionError(13, "Permission denied", str(path))


if __name__ == "__main__":
    ANSWERS = os.open(FOLDER / "answers", os.O_WRONLY)
    GameApp._handle_input = handle_input
    GameApp.action_quit = lambda _: None
    sys.addaudithook(keep_to_folder)
    sys.exit(import_module(f"{sys.argv[1]}.cli.main").main(sys.argv[2:]))
