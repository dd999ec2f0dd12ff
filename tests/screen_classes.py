"""Finds the screens and widgets that the game defines."""

import pkgutil
from importlib import import_module

from textual.screen import Screen


def our_classes(base):
    for package in ("kenken_tui.screens", "kenken_tui.ui", "sliding_tui.screens"):
        for module in pkgutil.walk_packages(import_module(package).__path__, f"{package}."):
            if not module.name.startswith("kenken_tui.ui.terminal."):  # Its driver needs POSIX.
                import_module(module.name)
    found, waiting = set(), [base]
    while waiting:
        found.add(kind := waiting.pop())
        waiting += kind.__subclasses__()
    return {kind for kind in found if is_ours(kind)}


def every_screen():
    """The names of those that are not only the base of others."""
    return {kind.__name__ for kind in our_classes(Screen) if not kind.__subclasses__()}


def is_ours(kind):
    return kind.__module__.startswith(("kenken_tui", "sliding_tui"))
