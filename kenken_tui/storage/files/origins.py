"""Where a puzzle is to be had: in a file, in the argument itself or on standard input."""

import os
import re
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import BinaryIO, NamedTuple, NoReturn
from urllib.parse import unquote

from kenken_tui.core.errors import PuzzleError
from kenken_tui.core.text import printable
from kenken_tui.core.text_lines import shortened, tidy
from kenken_tui.scan import MOST_BYTES, SIGNATURE_BYTES, is_picture
from kenken_tui.storage.files.text_files import (
    check_length,
    decode,
    from_file,
    from_standard_input,
    is_special,
    read_text,
)
from kenken_tui.storage.places import DATABASE, holds_saved_games

STANDARD_INPUT = "-"

_LONGEST_PATH = 4096
_RICH_TEXT = rb"{\rtf"  # which TextEdit and WordPad save unless told otherwise


class Origin(NamedTuple):
    """`label` is what messages call it.

    `fetch` gives tidy text or the bytes of a picture, or raises `PuzzleError`.
    """

    name: str
    label: str
    path: Path | None
    fetch: Callable[[], str | bytes]


def of_argument(argument: str | os.PathLike[str], is_puzzle: Callable[[str], bool]) -> Origin:
    """A file wins over a puzzle that is spelt like its name."""
    if argument == STANDARD_INPUT:
        return Origin(STANDARD_INPUT, "standard input", None, partial(from_standard_input, _read))
    if not isinstance(argument, str) or os.path.lexists(argument):
        return _of_file(os.fspath(argument))
    if _is_text(tidy(argument).strip(), is_puzzle):
        return _of_text(argument, printable(argument.strip()))
    return _of_missing_file(argument)


def of_pasted(text: str, is_puzzle: Callable[[str], bool]) -> Origin:
    """The text itself, or the file that it names in quotes, with escapes or as a link."""
    words = tidy(text).strip()
    if _is_text(words, is_puzzle):
        return _of_text(text, "pasted text")
    bare = words.strip("\"'")
    for spelling in (words, bare, bare.replace("\\", ""), unquote(bare.removeprefix("file://"))):
        # Unlike Path's, this takes an unknown ~name without raising.
        name = os.path.expanduser(printable(spelling))  # noqa: PTH111
        if is_special(Path(name)):  # A pipe or a terminal could keep the game waiting for ever.
            return _of_file(name)._replace(fetch=partial(fail, "it is not an ordinary file"))
        if os.path.lexists(name):
            return _of_file(name)
    return _of_missing_file(bare)


def fail(cause: str, source: str | None = None) -> NoReturn:
    raise PuzzleError(cause, source=source)


def _is_text(words: str, is_puzzle: Callable[[str], bool]) -> bool:
    return not words or len(words) > _LONGEST_PATH or is_puzzle(words)


def _of_file(name: str) -> Origin:
    path = Path(name)
    shown = printable(name)
    # A pipe's name, such as /dev/fd/63, says nothing of the puzzle.
    return Origin(shown, shown, None if is_special(path) else path, partial(_fetch, path))


def _fetch(path: Path) -> str | bytes:
    # The name is looked at first, since finding the data folder would slow every script.
    if (DATABASE in path.name or os.path.islink(path)) and holds_saved_games(path):  # noqa: PTH114
        fail("it holds your saved games, and is not a puzzle")
    return from_file(path, _read)


def _read(stream: BinaryIO) -> str | bytes:
    head = stream.read(SIGNATURE_BYTES)
    if len(head) < SIGNATURE_BYTES:  # A terminal would wait for a second end of input.
        return decode(head)
    if head.startswith(_RICH_TEXT):
        fail("it is rich text (RTF): save it as plain text, or paste the puzzle")
    if not is_picture(head):
        return read_text(stream, head)
    data = head + stream.read(MOST_BYTES)
    if len(data) > MOST_BYTES:
        fail(f"it is too large: the limit for a picture is {MOST_BYTES // 10**6} MB")
    return data


def _of_missing_file(name: str) -> Origin:
    if re.fullmatch(r"(?:.:)?[^:]*\.\w+", name):
        return _of_file(name)
    cause = "no such file, and not a puzzle in any known format"
    return _of_file(name)._replace(fetch=partial(fail, cause))


def _of_text(text: str, name: str) -> Origin:
    def fetch() -> str:
        check_length(len(text))
        return tidy(text)

    return Origin(name, shortened(name) or "''", None, fetch)
