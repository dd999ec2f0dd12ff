"""How one kind of game is written into the database."""

import json
from collections.abc import Callable, Sequence
from typing import Any, Generic, NamedTuple

from kenken_tui.core.errors import GameError
from kenken_tui.core.game import MoveT, PositionT, PuzzleT, Rules

BAD_DATA_ERRORS = (GameError, ValueError, TypeError, LookupError, AttributeError, RecursionError)
"""What reading a stored value can raise if it is damaged."""


class Codec(NamedTuple, Generic[PuzzleT, PositionT, MoveT]):
    """Converts one game's puzzles to and from text, and its moves to and from JSON values.

    The readers raise one of `BAD_DATA_ERRORS` on what they cannot read.
    """

    rules: Rules[PuzzleT, PositionT, MoveT]
    puzzle_id: Callable[[PuzzleT], str]
    """A one-line ID of the puzzle, the same whichever format it was read from."""
    progress: Callable[[PuzzleT, PositionT], float]
    """From 0 to 1. It is stored, so that games can be listed without being replayed."""
    write_puzzle: Callable[[PuzzleT], str]
    read_puzzle: Callable[[str], PuzzleT]
    write_move: Callable[[MoveT], object]
    read_move: Callable[[Any], MoveT]
    count_slides: Callable[[PuzzleT, Sequence[MoveT]], int] = lambda _, moves: len(moves)
    """The score of a sliding game that was won by these moves."""

    def move_text(self, move: MoveT) -> str:
        """The move as it is stored in `events.move`."""
        return json.dumps(self.write_move(move), separators=(",", ":"))
