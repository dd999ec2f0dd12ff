"""Reading text in any usual encoding, and writing files atomically, with errors for a player."""

import errno
import os
import re
import sys
from collections.abc import Callable
from pathlib import Path
from typing import BinaryIO, NamedTuple, TypeVar

from kenken_tui.core.errors import GameError, PuzzleError, cause_of
from kenken_tui.core.language import tr
from kenken_tui.core.text_lines import tidy
from kenken_tui.storage.paths import holds_saved_games

T = TypeVar("T")

MAX_BYTES = 10_000_000

_DOS_END = b"\x1a"
_SAMPLE = 4096


def read_file(path: Path) -> str:
    """The file's tidy text, or a `PuzzleError` with the cause."""
    return read_from_file(path, read_text)


def read_from_file(path: Path, read: Callable[[BinaryIO], T]) -> T:
    """What `read` makes of the open file. Raises `PuzzleError` if it cannot be read."""
    try:
        if path.is_dir():
            raise PuzzleError(tr("it is a folder, not a file"))
        with path.open("rb") as stream:
            return read(stream)
    except (OSError, ValueError) as error:
        if _is_missing(error):
            raise PuzzleError(tr("no such file")) from None
        raise PuzzleError(tr("it cannot be read: {error}", error=cause_of(error))) from None


def _is_missing(error: Exception) -> bool:
    """Windows calls a name that no file can have, such as `*.txt`, an invalid argument."""
    is_bad_name = isinstance(error, OSError) and error.errno == errno.EINVAL and error.filename
    return isinstance(error, FileNotFoundError) or bool(is_bad_name)


def read_from_stdin(read: Callable[[BinaryIO], T]) -> T:
    """What `read` makes of standard input. Raises `PuzzleError` if it cannot be read."""
    if sys.stdin is None:
        raise PuzzleError(tr("it is closed"))
    try:
        return read(sys.stdin.buffer)
    except OSError as error:
        raise PuzzleError(tr("it cannot be read: {error}", error=cause_of(error))) from None


def is_special(path: Path) -> bool:
    """Whether this is a pipe, a terminal or some other device."""
    try:
        return path.exists() and not (path.is_file() or path.is_dir())
    except OSError:
        return False


def check_length(length: int) -> None:
    """Raise `PuzzleError` if a text of this length is too large to be read."""
    if length > MAX_BYTES:
        raise PuzzleError(tr("it is too large: the limit is {most} MB", most=MAX_BYTES // 10**6))


def decode(data: bytes) -> str:
    """Tidy text from UTF-8, Windows-1252, or UTF-16 with a byte-order mark."""
    from ftfy import guess_bytes  # It is slow to import, and most launches read no file.

    try:
        text, _ = guess_bytes(data.removesuffix(_DOS_END))
    except UnicodeDecodeError:
        raise PuzzleError(tr("its UTF-16 text is damaged or cut short: save it as UTF-8")) from None
    if re.search(r"[\x00-\x08\x0e-\x19]", sample := text[:_SAMPLE]):
        if re.search(r"(?:[ -~]\x00{1,3}){4}", sample):
            raise PuzzleError(
                tr("it is UTF-32, or UTF-16 with no byte-order mark: save it as UTF-8")
            )
        raise PuzzleError(tr("it is a binary file, not text"))
    return tidy(text)


def write_atomically(path: Path, content: str | bytes) -> None:
    """After a crash or a full disk the file has all of its old content or all of the new."""
    # Not a hidden name: if the program is killed outright, the player can see what to delete.
    partial_file = path.with_name(f"kenken-{os.urandom(6).hex()}.part")
    try:
        is_text = isinstance(content, str)
        with partial_file.open(
            "x" if is_text else "xb", encoding="utf-8" if is_text else None
        ) as stream:
            stream.write(content)
            stream.flush()
            os.fsync(stream.fileno())
        partial_file.replace(path)
    finally:
        partial_file.unlink(missing_ok=True)


def read_text(stream: BinaryIO, head: bytes = b"") -> str:
    """The stream's tidy text. `head` is the bytes that have already been taken from it."""
    data = head + stream.read(MAX_BYTES + 1)
    check_length(len(data))
    return decode(data)


class NameTakenError(GameError):
    """There is a file of that name already."""


class SaveTarget(NamedTuple):
    """A file that the player named to save to. An existing one is kept unless `replace`."""

    path: Path
    replace: bool = False

    def check(self) -> None:
        """Raise `GameError` if saving is bound to fail, so that no long run is wasted."""
        if os.path.isdir(self.path):  # noqa: PTH112  (pathlib's raises for an overlong name)
            raise self._refusal(tr("it is a folder"))
        if is_special(self.path):
            raise self._refusal(tr("it is not an ordinary file"))
        if holds_saved_games(self.path):
            raise self._refusal(tr("it holds the saved games"))
        if not os.path.isdir(self.path.parent):  # noqa: PTH112
            raise self._refusal(tr("there is no folder {folder}", folder=self.path.parent))
        if os.path.lexists(self.path) and not self.replace:
            raise NameTakenError(tr("{file} already exists", file=self.path))

    def save(self, content: str | bytes) -> None:
        self.check()
        try:
            write_atomically(self.path, content)
        except (OSError, ValueError) as error:
            raise self._refusal(cause_of(error)) from None

    def _refusal(self, cause: str) -> GameError:
        return cannot_write(str(self.path), cause)


def cannot_write(file: str, cause: str) -> GameError:
    refusal = tr("Cannot write {file}", file=file)
    return GameError(f"{refusal}: {cause}")
