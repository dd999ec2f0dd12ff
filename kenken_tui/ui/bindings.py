"""Helpers for key bindings. Help and the command palette are made from the bindings.

A binding's `description` is its short name, and its `tooltip` the line that help shows for it.
One with no description is listed nowhere, and one marked `system` is left out of the palette.
Both stay English in the binding, and are translated where they are shown.
`bind` fixes its keys. `remappable` takes them from the keymap, where an action may have none.
"""

from collections.abc import Iterator
from dataclasses import replace
from itertools import chain
from typing import Any

from textual.actions import parse
from textual.binding import Binding, BindingType
from textual.dom import DOMNode
from textual.screen import Screen

from kenken_tui.ui.keymap import ARROWS_DISPLAY, DEFAULT_KEYS, SHIFTED_ARROWS_DISPLAY, binding_keys

_ARROWS = {"up": (-1, 0), "down": (1, 0), "left": (0, -1), "right": (0, 1)}


def bind(
    keys: str,
    action: str,
    description: str = "",
    tooltip: str = "",
    *,
    show: bool = False,
    key_display: str | None = None,
    in_palette: bool = True,
    priority: bool = False,
) -> Binding:
    """A `Binding` with fixed keys, which stays out of the footer unless it asks to be there."""
    return Binding(
        keys, action, description, show, key_display, priority, tooltip, system=not in_palette
    )


def remappable(
    id: str, action: str, description: str = "", tooltip: str = "", **options: Any
) -> Binding:
    """Like `bind`, but with the keys that `ui/keymap.py` has for this ID, which may be none."""
    keys = binding_keys(id, DEFAULT_KEYS[id])
    return replace(bind(keys, action, description, tooltip, **options), id=id)


def arrows(action: str, description: str = "", tooltip: str = "") -> list[Binding]:
    """The arrows and hjkl, which call `action(rows, columns)` and are listed as one."""
    bindings = [remappable(arrow, f"{action}{step}") for arrow, step in _ARROWS.items()]
    return listed_as_one(bindings, description, tooltip, ARROWS_DISPLAY)


def shifted_arrows(action: str, description: str, tooltip: str) -> list[Binding]:
    """Never the only way to an action, since some terminals drop the Shift."""
    bindings = [bind(f"shift+{arrow}", f"{action}{step}") for arrow, step in _ARROWS.items()]
    return listed_as_one(bindings, description, tooltip, SHIFTED_ARROWS_DISPLAY)


def digit_keys(digits: str, action: str, description: str = "", tooltip: str = "") -> list[Binding]:
    """Each of these digits calls `action(digit)`."""
    bindings = [bind(digit, f"{action}({digit})") for digit in digits]
    return listed_as_one(bindings, description, tooltip, f"{digits[0]} to {digits[-1]}")


def with_priority(*bindings: Binding) -> list[BindingType]:
    """For a board. Its keys then act at once, without first bubbling through every widget."""
    return [replace(binding, priority=True) for binding in bindings]


def named_bindings(node: DOMNode) -> Iterator[Binding]:
    """Those that help lists, whether or not they apply just now.

    A screen's include those of its base classes. A board lists all its own keys itself.
    """
    classes = type(node).__mro__
    lists = [vars(each)["BINDINGS"] for each in classes if _has_own_bindings(each)]
    seen = set()
    for binding in chain(*(lists if isinstance(node, Screen) else lists[:1])):
        if binding.description and binding.action not in seen:
            seen.add(binding.action)
            yield binding


def _has_own_bindings(kind: type) -> bool:
    return "BINDINGS" in vars(kind) and not kind.__module__.startswith("textual.")


def footer_actions(node: DOMNode) -> Iterator[str]:
    """The node's actions that the footer shows just now."""
    for binding in named_bindings(node):
        if binding.show and node.check_action(*parse(binding.action)[1:]):
            yield binding.action


def listed_as_one(
    bindings: list[Binding], description: str, tooltip: str, key_display: str
) -> list[Binding]:
    """Help shows one line for them all."""
    first = replace(bindings[0], description=description, tooltip=tooltip, key_display=key_display)
    return [replace(first, system=True), *bindings[1:]]
