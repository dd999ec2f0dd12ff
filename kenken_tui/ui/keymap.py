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
from kenken_tui.core.language import tr, translatable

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

ARROWS_DISPLAY, SHIFTED_ARROWS_DISPLAY = translatable("Arrows"), translatable("Shift+arrow")
_WORDS_FOR_KEYS = (
    ARROWS_DISPLAY,
    SHIFTED_ARROWS_DISPLAY,
    translatable("Space"),
    translatable("Backspace"),
)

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
                raise GameError(tr("it is not an ordinary file"))
            remapped = read_keymap(read_file(path))
        except GameError as error:
            raise GameError(
                tr("{file}: {cause}. The usual keys apply.", file=path.name, cause=error)
            ) from None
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
    return key_words(_DISPLAYS.get(key) or (shown.title() if len(shown) > 1 else shown))


def key_words(display: str) -> str:
    """`Space` or `1 to 9` in the player's language. What is printed on a key stays as it is."""
    if digits := re.fullmatch(r"(\d) to (\d)", display):
        return tr("{first} to {last}", first=digits[1], last=digits[2])
    return tr(display) if display in _WORDS_FOR_KEYS else display


def read_keymap(text: str) -> dict[str, list[str]]:
    """The keys for each action that a line names, as in `undo = z ctrl+z`."""
    remapped: dict[str, list[str]] = {}
    line_numbers: dict[str, int] = {}
    try:
        for number, line in enumerate(text.splitlines(), 1):
            if line.strip() and not line.lstrip().startswith("#"):
                name, keys = _read_line(line)
                if name in remapped:
                    raise GameError(
                        tr(
                            "{action} is on line {line} already",
                            action=name,
                            line=line_numbers[name],
                        )
                    )
                remapped[name], line_numbers[name] = keys, number
        for name in reversed(remapped):
            number = line_numbers[name]
            _check_keys_are_free(name, DEFAULT_KEYS | remapped)
    except GameError as error:
        raise GameError(tr("line {line}: {cause}", line=number, cause=error)) from None
    return remapped


def _read_line(line: str) -> tuple[str, list[str]]:
    name, _, words = (part.strip() for part in line.partition("="))
    if not (name and words):
        raise GameError(tr("write an action and its keys, such as undo = u ctrl+z"))
    if name not in DEFAULT_KEYS:
        from difflib import get_close_matches

        if close := get_close_matches(name, DEFAULT_KEYS, 1):
            raise GameError(
                tr(
                    "there is no action {action}, but there is {other}",
                    action=name[:30],
                    other=close[0],
                )
            )
        raise GameError(tr("there is no action {action}", action=name[:30]))
    keys = list(dict.fromkeys(word.lower() if len(word) > 1 else word for word in words.split()))
    for key in keys:
        if key not in DEFAULT_KEYS[name]:
            _check_key(name, key)
    return name, keys


def _check_key(name: str, key: str) -> None:
    if key in _FIXED_KEYS:
        raise GameError(tr("{key} has a use that cannot be changed", key=key))
    if key in _SENT_AS:
        raise GameError(tr("a terminal sends {key} as {other}", key=key, other=_SENT_AS[key]))
    if not _KEY.fullmatch(key):
        raise GameError(
            tr(
                "{key} is not a key: write a letter from a to z, a sign, ctrl+a or f1 to f12, "
                "with spaces between keys",
                key=key[:30],
            )
        )
    if name in EVERY_PAGE and key in _LETTERS_OF_MENUS:
        raise GameError(
            tr(
                "{action} works on every page, and home or a dialog uses {key}",
                action=name,
                key=key,
            )
        )


def _check_keys_are_free(name: str, keys: Mapping[str, list[str]]) -> None:
    """A key may have one meaning in KenKen and another in the sliding game."""
    other_game = SLIDING if name in KENKEN else KENKEN if name in SLIDING else {}
    for other, taken in keys.items():
        if other != name and other not in other_game:
            for key in keys[name]:
                if key in taken:
                    raise GameError(
                        tr(
                            "{key} is the key for {action}: remap {action} too",
                            key=key,
                            action=other,
                        )
                    )
