"""Lists and times in words, and the cleaning of text that came from outside."""

import re
from collections.abc import Iterable

from kenken_tui.core.language import current_language, tr

_CONTROLS = dict.fromkeys(
    [
        *range(0x20),
        *range(0x7F, 0xA0),
        *range(0x2028, 0x202F),  # line separators and direction overrides
        *range(0x2066, 0x206A),  # direction isolates
    ]
)
_BLANKS = dict.fromkeys(map(ord, "\t\n\r"), " ")
_SURROGATES = dict.fromkeys(range(0xD800, 0xE000), "\ufffd")  # bytes of a name that is not UTF-8
_PRINTABLE = {**_CONTROLS, **_BLANKS, **_SURROGATES}
_SPANISH_O_BEFORE_O = re.compile(r" o (?=8|11(?!\d))")
"""Spanish writes `u` for `o` before the sound of an o, as in ocho and once."""


def printable(text: str) -> str:
    """The text on one line, without anything that a terminal would act on."""
    return text.translate(_PRINTABLE)


def join_words(items: Iterable[object], conjunction: str = "and") -> str:
    """`1, 2 and 3`. The conjunction may also be `or` or `nor`."""
    *others, last = map(str, items)
    if not others:
        return last
    if conjunction == "nor":
        return tr("{others} nor {last}", others=", ".join(others), last=last)
    if conjunction == "or":
        text = tr("{others} or {last}", others=", ".join(others), last=last)
        return _SPANISH_O_BEFORE_O.sub(" u ", text) if current_language() == "es" else text
    return tr("{others} and {last}", others=", ".join(others), last=last)


def clock_time(seconds: float) -> str:
    """`4:07`, `1:04:07`."""
    minutes, second = divmod(int(seconds), 60)
    hours, minute = divmod(minutes, 60)
    return f"{hours}:{minute:02}:{second:02}" if hours else f"{minute}:{second:02}"
