"""An ASCII stand-in for every character, just as wide."""

import re
import unicodedata
from functools import lru_cache

from rich.cells import cell_len

LOW_DIGITS, HIGH_DIGITS = "₀₁₂₃₄₅₆₇₈₉₋", "⁰¹²³⁴⁵⁶⁷⁸⁹⁻"
UNKNOWN = "?"

_LOOK_ALIKES = {
    "x": "×✕",
    "/": "÷⁄∕╱◓",
    "\\": "╲◒",
    "-": "−₋⁻◐",
    "|": "▏▎▍▕◑",
    "~": "≠±≈",
    "+": "•",
    "*": "▆✓║═╟╢╫╤╧╪╬",
    "(": "◖",
    ")": "◗",
    "o": "◇◦°",
    ".": "☆▂▖▗┈┄╌",
    ":": "┊┆╎∶",
    "'": "‘’′▘▝",
    "<": "⌫≤",
    ">": "≥",
    "_": "▁",
    " ": "¿¡",
    '"': "“”″▀▔«»",
    ",": "▃",
    "m": "▄",
    "=": "▅≡",
    "%": "▇",
}
_CHOSEN = {character: plain for plain, group in _LOOK_ALIKES.items() for character in group}
# For every other sign: the first of these patterns that is found in its Unicode name.
_BY_NAME = {
    "BLOCK": "#",
    "SHADE": "%",
    "LEFT(WARDS|-POINTING)": "<",
    "RIGHT(WARDS|-POINTING)": ">",
    "UP(WARDS|-POINTING)": "^",
    "DOWN(WARDS|-POINTING)": "v",
    "CHECK MARK|PLUS|GREEK CROSS": "+",
    "X|CROSS": "x",
    "WHITE": "o",
    "DIAMOND": "@",
    "STAR|ASTERISK|BULLET|CIRCLE|BULLSEYE|FISHEYE": "*",
    "SQUARE|RECTANGLE": "#",
    "DASH|HYPHEN|MINUS": "-",
    "DOT|ELLIPSIS": ".",
}


@lru_cache(1024)
def in_ascii(character: str, keeps_letters: bool = False) -> str:
    if character.isascii():
        return character
    if keeps_letters and character.isalpha():
        return character
    width = cell_len(character)
    plain = _CHOSEN.get(character) or _line(character) or _sign(character) or _bare(character)
    return (plain or UNKNOWN).ljust(width)[:width]


def _line(character: str) -> str:
    """A box-drawing character, by its name. A heavy level line stays heavier than the rest."""
    words = set(unicodedata.name(character, "").split())
    if not {"BOX", "DRAWINGS"} <= words:
        return ""
    is_level = bool(words & {"HORIZONTAL", "LEFT", "RIGHT"})
    is_upright = bool(words & {"VERTICAL", "UP", "DOWN"})
    if words & {"HEAVY", "DOUBLE"} and not is_upright:
        return "="
    return "+" if is_level == is_upright else "-" if is_level else "|"


def _sign(character: str) -> str:
    name = "" if character.isalnum() else unicodedata.name(character, "")
    found = (plain for words, plain in _BY_NAME.items() if re.search(rf"\b({words})\b", name))
    return next(found, "")


def _bare(character: str) -> str:
    """The letter or digit without its accent, ring or small size."""
    return next(filter(str.isascii, unicodedata.normalize("NFKD", character)), "")
