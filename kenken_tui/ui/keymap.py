"""Which keys run each action that can be remapped, and the file in which a player remaps them.

The names here are the IDs of bindings. A letter has one name in a game, and so one meaning on all
of that game's boards. An action with no key is in the menu only.
"""

import os
import re
from collections.abc import Mapping
from pathlib import Path
from string import punctuation

from textual.binding import Binding
from textual.keys import format_key

from kenken_tui.core.errors import GameError
from kenken_tui.core.kenken.operators import Operator

KEYMAP_FILE_NAME = "keys.txt"
DIRECTIONS = "left", "down", "up", "right"
"""These actions always keep their arrow keys too."""

EVERY_PAGE = {
    "help": "? f1",
    "menu": ". ctrl+p",
    "quit": "q",
    "settings": ",",
    "statistics": "t",
    "export": "",
    "import": "",
}
BOTH_GAMES = {
    "left": "h",
    "down": "j",
    "up": "k",
    "right": "l",
    "hint": "H",
    "lesson": "L",
    "solve": "S",
    "solve_or_ask": "s",
    "undo": "u ctrl+z",
    "redo": "r ctrl+y",
    "step_back": "b",
    "go_on": "g",
    "new": "n",
    "open": "o",
    "review": "v",
    "type_move": ":",
    "save": "ctrl+s",
    "restart": "",
    "give_up": "",
    "share": "",
    "edit": "",
    "size": "",
    "example": "",
    "rename": "",
    "print": "",
    "pack": "",
}
KENKEN = {
    "select_cage": "a",
    "check": "c",
    "paper_digits": "d",
    "enter_all": "e",
    "spotlight": "f",
    "why_not": "i",
    "hint_result": "J",
    "marks": "m",
    "pencil": "p",
    "guess": "w",
    "cross_out": "x",
    "accept": "y",
    "drop_guess": "z",
    "pause_kenken": "",
}
SLIDING = {
    "fill": "f",
    "mirror": "m",
    "pause": "p",
    "your_solution": "",
    "times": "",
    "fringe_colours": "",
    "remove_pattern": "",
}

_FIXED_KEYS = (
    *("enter", "space", "tab", "escape", "backspace", "delete", "ctrl+c", "ctrl+l"),
    *(*DIRECTIONS, "home", "end", "pageup", "pagedown"),
    *(*"0123456789x:", *Operator),  # digits, and the signs of clues
    *"=[]",  # the keys for speed and for months
)
_LETTERS_OF_MENUS = frozenset("cdeghjklnopry")
"""The letters of home, lists and dialogs, which an action of `EVERY_PAGE` may not take."""
_SENT_AS = {"ctrl+h": "Backspace", "ctrl+i": "Tab", "ctrl+j": "Enter", "ctrl+m": "Enter"}
_KEY = re.compile(rf"[a-zA-Z{re.escape(punctuation)}]|ctrl\+[a-z]|f[1-9]|f1[0-2]")
_DISPLAYS = {"escape": "Esc", "delete": "Del", "pageup": "PgUp", "pagedown": "PgDn"} | {
    key: key.title() for key in ("enter", "space", "backspace")
}
_NO_KEY = "menu:"
"""A binding must have a key. One that is in the menu only gets this and its name."""

DEFAULT_KEYS = {
    name: keys.split() for name, keys in (EVERY_PAGE | BOTH_GAMES | KENKEN | SLIDING).items()
}


class Keymap:
    """The keys in use. `keys` has them as the file writes them, such as `?` and `ctrl+z`."""

    def __init__(self) -> None:
        self.keys = DEFAULT_KEYS

    def load(self, path: Path) -> dict[str, str]:
        """Take up the file's keys, if there is one, and return them as a keymap for Textual.

        A bad file raises `GameError`, and leaves the default keys.
        """
        self.keys = DEFAULT_KEYS
        if not os.path.lexists(path):
            return {}
        from kenken_tui.storage.files.file_io import is_special, read_file

        try:
            if is_special(path):
                raise GameError("it is not an ordinary file")
            remapped = read_keymap(read_file(path))
        except GameError as error:
            raise GameError(f"{path.name}: {error}. The usual keys apply.") from None
        self.keys = DEFAULT_KEYS | remapped
        return {name: binding_keys(name, keys) for name, keys in remapped.items()}


KEYMAP = Keymap()


def key_for(name: str) -> str:
    """The key that a sentence should give for this action. Empty if it is in the menu only."""
    return next(map(display_of, KEYMAP.keys[name]), "")


def fill_in_keys(text: str) -> str:
    """The text with a key in place of each action's name in braces, such as `{undo}`."""
    return re.sub(r"\{(\w+)\}", lambda name: key_for(name[1]), text)


def binding_keys(name: str, keys: list[str]) -> str:
    """An action's keys in the form that a `Binding` takes."""
    keys = [name, *keys] if name in DIRECTIONS else keys or [_NO_KEY + name]
    listed = ",".join("comma" if key == "," else key for key in keys)
    return ",".join(each.key for each in Binding.make_bindings([(listed, "")]))


def display_of(key: str) -> str:
    """Such as `u`, `?`, `Esc` or `Ctrl+S`."""
    shown = format_key(key)
    return _DISPLAYS.get(key) or (shown.title() if len(shown) > 1 else shown)


def read_keymap(text: str) -> dict[str, list[str]]:
    """The keys for each action that a line names, as in `undo = z ctrl+z`."""
    remapped: dict[str, list[str]] = {}
    line_numbers: dict[str, int] = {}
    try:
        for number, line in enumerate(text.splitlines(), 1):
            if line.strip() and not line.lstrip().startswith("#"):
                name, keys = _read_line(line)
                if name in remapped:
                    raise GameError(f"{name} is on line {line_numbers[name]} already")
                remapped[name], line_numbers[name] = keys, number
        for name in reversed(remapped):
            number = line_numbers[name]
            _check_keys_are_free(name, DEFAULT_KEYS | remapped)
    except GameError as error:
        raise GameError(f"line {number}: {error}") from None
    return remapped


def _read_line(line: str) -> tuple[str, list[str]]:
    name, _, words = (part.strip() for part in line.partition("="))
    if not (name and words):
        raise GameError("write an action and its keys, such as undo = u ctrl+z")
    if name not in DEFAULT_KEYS:
        from difflib import get_close_matches

        guess = "".join(f", but there is {it}" for it in get_close_matches(name, DEFAULT_KEYS, 1))
        raise GameError(f"there is no action {name[:30]}{guess}")
    keys = list(dict.fromkeys(word.lower() if len(word) > 1 else word for word in words.split()))
    for key in keys:
        if key not in DEFAULT_KEYS[name]:
            _check_key(name, key)
    return name, keys


def _check_key(name: str, key: str) -> None:
    if key in _FIXED_KEYS:
        raise GameError(f"{key} has a use that cannot be changed")
    if key in _SENT_AS:
        raise GameError(f"a terminal sends {key} as {_SENT_AS[key]}")
    if not _KEY.fullmatch(key):
        raise GameError(
            f"{key[:30]} is not a key: write a letter from a to z, a sign, ctrl+a or f1 to f12, "
            "with spaces between keys"
        )
    if name in EVERY_PAGE and key in _LETTERS_OF_MENUS:
        raise GameError(f"{name} works on every page, and home or a dialog uses {key}")


def _check_keys_are_free(name: str, keys: Mapping[str, list[str]]) -> None:
    """A key may have one meaning in KenKen and another in the sliding game."""
    other_game = SLIDING if name in KENKEN else KENKEN if name in SLIDING else {}
    for other, taken in keys.items():
        if other != name and other not in other_game:
            for key in keys[name]:
                if key in taken:
                    raise GameError(f"{key} is the key for {other}: remap {other} too")
