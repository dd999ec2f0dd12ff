"""Tables that are slow to build, kept in the user's cache folder. It is safe to delete them."""

import gzip
import zlib
from collections.abc import Callable
from pathlib import Path

from kenken_tui.core.errors import cause_of
from kenken_tui.core.language import tr
from kenken_tui.storage.files.file_io import is_special, write_atomically
from kenken_tui.storage.paths import cache_folder

_MAX_BYTES_IN_MEMORY = 1 << 27


class TableCache:
    """The sliding solver's tables, on disk. The latest also stay in memory, for the next puzzle."""

    def __init__(self, warn: Callable[[str], None]) -> None:
        self._warn = warn
        self._has_warned = False
        self._in_memory: dict[str, bytes] = {}

    def get_or_build(self, name: str, build: Callable[[], bytes]) -> bytes:
        """The named table. One that is missing or damaged is built, and saved if it can be."""
        table = self._in_memory.pop(name, None) or _read(name) or self._save(name, build())
        self._in_memory[name] = table
        while (
            len(self._in_memory) > 1
            and sum(map(len, self._in_memory.values())) > _MAX_BYTES_IN_MEMORY
        ):
            del self._in_memory[next(iter(self._in_memory))]
        return table

    def _save(self, name: str, table: bytes) -> bytes:
        try:
            cache_folder().mkdir(parents=True, exist_ok=True)
            write_atomically(_path(name), gzip.compress(table + name.encode(), compresslevel=1))
        except OSError as error:
            if not self._has_warned:
                self._warn(
                    tr(
                        "The tables cannot be kept in {folder}: {error}",
                        folder=cache_folder(),
                        error=cause_of(error),
                    )
                )
            self._has_warned = True
        return table


def _path(name: str) -> Path:
    return cache_folder() / f"{name}.gz"


def _read(name: str) -> bytes | None:
    """The table, or None if its file is missing or damaged.

    Gzip's checksum shows up damage, and the name at the end shows up another table's file.
    """
    try:
        content = b"" if is_special(_path(name)) else gzip.decompress(_path(name).read_bytes())
    except (OSError, EOFError, zlib.error):
        return None
    return content.removesuffix(name.encode()) if content.endswith(name.encode()) else None
