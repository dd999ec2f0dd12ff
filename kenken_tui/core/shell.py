"""Commands for a player to paste into a shell."""

import re
import shlex
import sys
from collections.abc import Iterable

IS_WINDOWS = sys.platform == "win32"


def shell_command(words: Iterable[str]) -> str:
    """The words as one line, each in quotes if this system's shells need them."""
    return " ".join(map(_quoted_for_windows if IS_WINDOWS else shlex.quote, words))


def _quoted_for_windows(word: str) -> str:
    """cmd.exe passes single quotes on. PowerShell takes double ones too, round an argument."""
    return word if re.fullmatch(r"[\w.:/\\-]+", word) else f'"{word}"'
