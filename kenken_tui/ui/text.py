"""Styled text for sidebars, bars and dialogs. Nothing here reads markup."""

import re
from functools import lru_cache
from typing import NamedTuple

from textual.content import Content
from textual.style import Style

from kenken_tui.core.language import tr
from kenken_tui.ui.keymap import DEFAULT_KEYS, key_for, key_words

STRONG = "bold $foreground"
MUTED = "$muted"
ACCENT = "bold $accent"
HEADING = "bold $hint"
GOOD = "bold $success"
BAD = "bold $error"
BUTTON = "bold $foreground on $foreground 12%"
CHOSEN = "bold $background on $accent"

_LETTER = r"[^\W\d_]"  # of any alphabet
_TIMES = re.compile(rf"(?<=[\d)?])x(?!{_LETTER})")
_MINUS = re.compile(rf"(?<!{_LETTER})-(?!{_LETTER})")


class KeyHint(NamedTuple):
    """A key and what it does. A click on it runs the action, such as `screen.undo`."""

    key: str
    """A name in the keymap, such as `undo`, or else a fixed key, such as `Esc`."""
    label: str
    action: str


def styled(text: str, style: str) -> Content:
    return Content.styled(text, style)


def math_signs(text: str) -> str:
    """Clues and arithmetic as the screen shows them: `2x6` is `2×6`, and `3-` is `3−`."""
    return _MINUS.sub("−", _TIMES.sub("×", text))


def clickable(content: Content, action: str) -> Content:
    """Text that runs an action when clicked: its widget's own, or `screen.…` or `focused.…`."""
    return content.stylize(Style.from_meta({"@click": action}))


def key_hint(key: str, label: str, action: str, key_width: int = 0) -> Content:
    return _key_hint(shown_key(key).ljust(key_width), label, action)


def key_label(hint: KeyHint) -> Content:
    """For a button, which runs the action itself."""
    return _key_label(shown_key(hint.key), tr(hint.label))


def shown_key(key: str) -> str:
    return key_for(key) if key in DEFAULT_KEYS else key_words(key)


@lru_cache(256)
def _key_hint(key: str, label: str, action: str) -> Content:
    return clickable(_key_label(key, label), action)


def _key_label(key: str, label: str) -> Content:
    return Content.assemble((key, ACCENT), " " if key else "", label)


def key_hints(*hints: KeyHint) -> Content:
    """Several on one line."""
    return Content("   ").join(key_hint(*hint) for hint in hints)


def wrapped(text: Content, width: int) -> list[Content]:
    """Use this in place of `Content.wrap`, which crashes if a tiny window leaves it no width."""
    return [line.rstrip() for line in text.wrap(max(1, width))]


def spread(left: Content, right: Content, width: int) -> Content:
    """One line with text at both ends. The left is cut short if there is too little room."""
    room = max(0, width - right.cell_length - 1)
    return left.truncate(room, ellipsis=True, pad=True) + " " + right


def progress_line(fraction: float, width: int) -> Content:
    """A progress bar that can stand in a line of text."""
    done = round(fraction * width)
    return Content.assemble(("━" * done, "$accent"), ("─" * (width - done), "$faint"))
