"""The errors that a player can act on. Their text is shown as it is."""

from collections.abc import Iterable

from kenken_tui.core.grid import Cell
from kenken_tui.core.language import tr, translatable

_SYSTEM_CAUSES = (  # The system and SQLite speak English. This gets them into the catalogues.
    translatable("permission denied"),
    translatable("access is denied"),
    translatable("no such file or directory"),
    translatable("not a directory"),
    translatable("file name too long"),
    translatable("no space left on device"),
    translatable("read-only file system"),
    translatable("database is locked"),
    translatable("database or disk is full"),
    translatable("unable to open database file"),
    translatable("attempt to write a readonly database"),
)


class GameError(Exception):
    """Something that the player asked for cannot be done; the text says why."""


class PuzzleError(GameError):
    """A puzzle cannot be read. The text names the source, the line and the cause."""

    def __init__(self, cause: str, *, line: int | None = None, source: str | None = None) -> None:
        place = ", ".join(filter(None, [source, tr("line {line}", line=line) if line else None]))
        super().__init__(f"{place}: {cause}" if place else cause)
        self.cause = cause
        self.line = line
        self.source = source


class UnknownFormatError(PuzzleError):
    """The text is in none of the formats, so no particular fault in it can be named."""


class IllegalMoveError(GameError):
    """A move breaks a rule. `cells` are those that it clashes with."""

    def __init__(self, reason: str, cells: Iterable[Cell] = ()) -> None:
        super().__init__(reason)
        self.cells = frozenset(cells)


class CannotMakeError(GameError):
    """No puzzle can be made with these options."""


class StoppedError(Exception):
    """A search gave up because its stop callback said so."""


def cause_of(error: Exception) -> str:
    """An error's cause, such as `permission denied`, without Python's number and file name."""
    cause = getattr(error, "strerror", None) or str(error)
    return tr(cause[:1].lower() + cause[1:])
