"""All that was done in a game and when, including what was taken back. A review reads this."""

from collections.abc import Iterable, Iterator
from enum import StrEnum
from itertools import takewhile
from typing import Generic, NamedTuple

from kenken_tui.core.game import Game, Help, MoveT, PositionT, PuzzleT, Rules


class Act(StrEnum):
    MOVE = "move"
    GO_TO = "go to"
    """Undo, redo or restart."""
    HINT = "hint"
    CHECK = "check"
    SOLVE = "solve"
    GIVE_UP = "give up"
    CARRY_ON = "carry on"


class Event(NamedTuple, Generic[MoveT]):
    seconds: float | None
    """The game's clock, or None if it was not noted."""
    act: Act
    played: int
    """How many moves are played after it."""
    move: MoveT | None = None
    technique: str = ""
    """What a hint taught, if it was a technique."""


class History(NamedTuple, Generic[PuzzleT, PositionT, MoveT]):
    rules: Rules[PuzzleT, PositionT, MoveT]
    puzzle: PuzzleT
    events: tuple[Event[MoveT], ...]
    help_used: frozenset[Help] = frozenset()
    """Also the help that has no event, as in a game from before there were any."""

    @property
    def is_timed(self) -> bool:
        return any(event.seconds is not None for event in self.events)

    def replay(self) -> Iterator[tuple[Event[MoveT], PositionT, PositionT]]:
        """Each event with the positions before and after it, up to the player's own win."""
        game, was_solved = Game(self.rules, self.puzzle), False
        for event in self.events:
            before = game.position
            if event.move is None:
                game.go_to(event.played)
            else:
                game.play(event.move)
            yield event, before, game.position
            was_solved |= event.act is Act.SOLVE
            if game.is_won and not was_solved:
                return


def missing_events(
    events: Iterable[Event[MoveT]], game: Game[PuzzleT, PositionT, MoveT]
) -> list[Event[MoveT]]:
    """The untimed events that lead from these to the game as it stands.

    Moves lack events if they came with the puzzle, or were made by a version that kept none.
    Raises `ValueError` if the events do not follow from one another.
    """
    moves: list[MoveT] = []
    played = 0
    for event in events:
        if event.move is not None:
            moves[played:] = [event.move]
        if not 0 <= event.played <= len(moves) or (
            event.move is not None and event.played != len(moves)
        ):
            raise ValueError("an event is out of step")
        played = event.played
    pairs = zip(moves, game.moves, strict=False)
    shared = len([*takewhile(lambda pair: pair[0] == pair[1], pairs)])
    if shared == len(game.moves) < len(moves):
        shared = max(0, shared - 1)  # only a move can have done away with those after it
    missing: list[Event[MoveT]] = []
    if shared < len(game.moves):
        if played != shared:
            missing.append(Event(None, Act.GO_TO, shared))
        for played, move in enumerate(game.moves[shared:], shared + 1):
            missing.append(Event(None, Act.MOVE, played, move))
    if played != game.played:
        missing.append(Event(None, Act.GO_TO, game.played))
    return missing
