"""The player's settings and last choices."""

import json
from contextlib import suppress
from enum import StrEnum
from typing import NamedTuple

from kenken_tui.core.text import printable
from kenken_tui.storage.sqlite.database import Database

MAX_NAME = 40


class IllegalDigits(StrEnum):
    """What happens when the player enters a digit that breaks a rule."""

    REFUSED = "refused"
    MARKED = "allowed and marked"
    SILENT = "allowed silently"


class Letters(StrEnum):
    """Where cage letters are shown."""

    EVERY_CELL = "every cell"
    ONCE = "once a cage"
    IN_HINTS = "in hints"


class Settings(NamedTuple):
    """The settings, which all players share, and the last choices in the new-game forms."""

    name: str = ""
    theme: str = "dark"
    illegal_digits: IllegalDigits = IllegalDigits.REFUSED
    large_digits: bool = True
    animation: bool = True
    tips: bool = True
    letters: Letters = Letters.ONCE
    cage_tints: bool = False
    show_clock: bool = True
    show_sets: bool = True
    own_background: bool = False
    ascii_look: bool = False
    invert_arrows: bool = False
    show_progress: bool = True
    kenken_size: int = 4
    kenken_level: str = "easy"
    kenken_operators: str = "+-*/"
    kenken_hide_operators: bool = False
    kenken_no_singles: bool = False
    kenken_killer: bool = False
    kenken_digits: str = ""
    paper: str = "a4"
    sliding_board: str = ""
    sliding_pattern: str = ""
    sliding_colors: str = ""
    arrows_move_tiles: bool = False
    fringe_colors: bool = False
    hover_slides: bool = False
    was_asked_name: bool = False


def clean_name(name: str) -> str:
    """A typed name with control characters and extra spaces removed, cut to `MAX_NAME`."""
    return " ".join(printable(name).split())[:MAX_NAME].rstrip()


def load_settings(database: Database) -> Settings:
    """The stored settings, with the default for any that is missing or invalid."""
    values = Settings()._asdict()
    for name, text in database.read("SELECT name, value FROM settings"):
        with suppress(KeyError, TypeError, ValueError, RecursionError):
            value, default = json.loads(text), values[name]
            if isinstance(default, type(value)):
                values[name] = type(default)(value)
    return Settings(**values)._replace(name=clean_name(values["name"]))


def save_settings(database: Database, old: Settings, new: Settings) -> None:
    """Store only what changed, so that two windows keep each other's changes."""
    for name, value in new._asdict().items():
        if value != getattr(old, name):
            database.execute("REPLACE INTO settings VALUES (?, ?)", name, json.dumps(value))
