"""The errors that a player can act on. Their text is shown as it is."""

from collections.abc import Iterable

from kenken_tui.core.grid import Cell
from kenken_tui.core.language import tr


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
