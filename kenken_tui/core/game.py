"""One game in progress, for either puzzle: its moves, undo, redo and the help used."""

from collections.abc import Callable, Iterable
from enum import StrEnum
from typing import Generic, NamedTuple, TypeVar

PuzzleT = TypeVar("PuzzleT")
PositionT = TypeVar("PositionT")
MoveT = TypeVar("MoveT")


class Help(StrEnum):
    """The kinds of help that a game can have had."""

    HINT = "hint"
    CHECK = "check"
    SOLVE = "solve"
    HEAD_START = "head-start"
    """Moves were made off the clock: they came with the puzzle, or were typed as one line."""


class Rules(NamedTuple, Generic[PuzzleT, PositionT, MoveT]):
    """All that `Game` knows of a puzzle. `apply` raises `IllegalMoveError` to refuse a move."""

    start: Callable[[PuzzleT], PositionT]
    apply: Callable[[PuzzleT, PositionT, MoveT], PositionT]
    is_won: Callable[[PuzzleT, PositionT], bool]


class Game(Generic[PuzzleT, PositionT, MoveT]):
    """A puzzle, a list of moves, and how many of them are played; the rest can be redone."""

    def __init__(
        self,
        rules: Rules[PuzzleT, PositionT, MoveT],
        puzzle: PuzzleT,
        moves: Iterable[MoveT] = (),
        played: int | None = None,
        help_used: Iterable[Help] = (),
    ) -> None:
        self.rules = rules
        self.puzzle = puzzle
        self.help_used = set(help_used)
        """Undo does not take any of it back."""
        self.moves: list[MoveT] = []
        self.played = 0
        self._positions = [rules.start(puzzle)]
        for move in moves:
            self.play(move)
        if played is not None:
            self.go_to(played)

    @property
    def position(self) -> PositionT:
        return self._positions[self.played]

    @property
    def is_won(self) -> bool:
        return self.rules.is_won(self.puzzle, self.position)

    @property
    def can_undo(self) -> bool:
        return self.played > 0

    @property
    def can_redo(self) -> bool:
        """Whether there are undone moves."""
        return self.played < len(self.moves)

    def play(self, move: MoveT) -> None:
        """Make a move in place of any that were undone. A refused move changes nothing."""
        position = self.rules.apply(self.puzzle, self.position, move)
        self.moves[self.played :] = [move]
        self.played += 1
        self._positions[self.played :] = [position]

    def go_to(self, played: int) -> None:
        """Undo or redo until this many moves are played."""
        if not 0 <= played <= len(self.moves):
            raise ValueError(f"the game has {len(self.moves)} moves, not {played}")
        self.played = played
