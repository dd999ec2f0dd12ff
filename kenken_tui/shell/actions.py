"""What a player can do. Keys, footer, help and command palette all come from lists of these."""

from enum import Enum, auto
from typing import NamedTuple

from textual.binding import Binding
from textual.content import Content


class Footer(Enum):
    NEVER = auto()
    IF_ROOM = auto()
    ALWAYS = auto()


_KEY_NAMES = {
    "question_mark": "?",
    "colon": ":",
    "comma": ",",
    "escape": "Esc",
    "enter": "Enter",
    "space": "Space",
    "tab": "Tab",
    "delete": "Del",
}


class Action(NamedTuple):
    """One without a label has keys alone, and is listed nowhere."""

    keys: str
    run: str
    label: str = ""
    help: str = ""
    footer: Footer = Footer.NEVER
    keys_shown: str = ""
    in_palette: bool = True
    heading: str = ""
    """In help, it begins a new group of keys."""

    @property
    def key_name(self) -> str:
        first = self.keys.split(",")[0]
        return self.keys_shown or _KEY_NAMES.get(first, first.replace("ctrl+", "^"))

    @property
    def binding(self) -> Binding:
        # Priority bindings run one by one in the app's own queue, so no key overtakes another.
        return Binding(self.keys, f"perform({self.run!r})", show=False, priority=True)


class Part:
    """Something that a view owns, whose `action_` methods serve as the view's own."""

    def allows(self, action: str) -> bool:
        """False if the action, whoever's it is, cannot be done in this part's present state."""
        return True

    def close(self) -> bool:
        """For Esc: close whatever is open. Returns whether anything was."""
        return False

    def mind(self) -> None:
        """For whenever the view may have come into sight or gone out of it."""

    def status(self) -> Content | None:
        """What the strip above the footer should say, if anything."""
        return None


DIRECTIONS = {"up": (-1, 0), "down": (1, 0), "left": (0, -1), "right": (0, 1)}
_VI_KEYS = {"up": "k", "down": "j", "left": "h", "right": "l"}


def headed(heading: str, first: Action, *others: Action) -> tuple[Action, ...]:
    return first._replace(heading=heading), *others


def shifted_arrows(action: str, label: str, help: str) -> tuple[Action, ...]:
    return tuple(
        each._replace(keys=f"shift+{name}", keys_shown="Shift+arrow")
        for name, each in zip(DIRECTIONS, arrows(action, label, help), strict=True)
    )


def arrows(action: str, label: str = "", help: str = "") -> tuple[Action, ...]:
    """The arrows and hjkl, calling `action(rows, columns)` and listed as one."""
    return tuple(
        Action(
            f"{name},{_VI_KEYS[name]}",
            f"{action}{step}",
            label if name == "up" else "",
            help,
            keys_shown="Arrows, hjkl",
            in_palette=False,
        )
        for name, step in DIRECTIONS.items()
    )
