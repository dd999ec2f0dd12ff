"""Text from a file or a stream in any usual encoding, and text to a file in one step."""

import os
import re
import sys
from collections.abc import Callable
from pathlib import Path
from typing import BinaryIO, TypeVar

from kenken_tui.core.errors import PuzzleError
from kenken_tui.core.text_lines import tidy

T = TypeVar("T")

MAX_BYTES = 10_000_000

_DOS_END = b"\x1a"
_SAMPLE = 4096


def read_file(path: Path) -> str:
    """The file's tidy text, or a `PuzzleError` with the cause."""
    return from_file(path, read_text)


def from_file(path: Path, read: Callable[[BinaryIO], T]) -> T:
    try:
        if path.is_dir():
            raise PuzzleError("it is a folder, not a file")
        with path.open("rb") as stream:
            return read(stream)
    except FileNotFoundError:
        raise PuzzleError("no such file") from None
    except (OSError, ValueError) as error:
        raise PuzzleError(f"it cannot be read: {cause_of(error)}") from None


def from_standard_input(read: Callable[[BinaryIO], T]) -> T:
    if sys.stdin is None:
        raise PuzzleError("it is closed")
    try:
        return read(sys.stdin.buffer)
    except OSError as error:
        raise PuzzleError(f"it cannot be read: {cause_of(error)}") from None


def is_special(path: Path) -> bool:
    """Whether this is a pipe, a terminal or some other device."""
    try:
        return path.exists() and not (path.is_file() or path.is_dir())
    except OSError:
        return False


def check_length(length: int) -> None:
    if length > MAX_BYTES:
        raise PuzzleError(f"it is too large: the limit is {MAX_BYTES // 10**6} MB")


def decode(data: bytes) -> str:
    """Tidy text from UTF-8, Windows-1252, or UTF-16 with a byte-order mark."""
    from ftfy import guess_bytes  # It is slow to import, and most launches read no file.

    try:
        text, _ = guess_bytes(data.removesuffix(_DOS_END))
    except UnicodeDecodeError:
        raise PuzzleError("its UTF-16 text is damaged or cut short: save it as UTF-8") from None
    if re.search(r"[\x00-\x08\x0e-\x19]", sample := text[:_SAMPLE]):
        if re.search(r"(?:[ -~]\x00{1,3}){4}", sample):
            raise PuzzleError("it is UTF-32, or UTF-16 with no byte-order mark: save it as UTF-8")
        raise PuzzleError("it is a binary file, not text")
    return tidy(text)


def write_atomically(path: Path, content: str | bytes) -> None:
    """After a crash or a full disk the file has all of its old content or all of the new."""
    # Not a hidden name: if the program is killed outright, the player can see what to delete.
    draft = path.with_name(f"kenken-{os.urandom(6).hex()}.part")
    try:
        is_text = isinstance(content, str)
        with draft.open("x" if is_text else "xb", encoding="utf-8" if is_text else None) as stream:
            stream.write(content)
            stream.flush()
            os.fsync(stream.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def cause_of(error: Exception) -> str:
    """`permission denied`, without Python's number and file name."""
    cause = getattr(error, "strerror", None) or str(error)
    return cause[:1].lower() + cause[1:]


def read_text(stream: BinaryIO, head: bytes = b"") -> str:
    """`head` has already been taken from the stream."""
    data = head + stream.read(MAX_BYTES + 1)
    check_length(len(data))
    return decode(data)
