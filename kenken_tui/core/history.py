"""All that was done in a game and when, including what was taken back. A review reads this."""

from collections.abc import Iterator
from enum import StrEnum
from typing import Generic, NamedTuple

from kenken_tui.core.game import Game, Help, MoveT, PositionT, PuzzleT, Rules


class Act(StrEnum):
    """What kind of thing an event is. The values are stored."""

    MOVE = "move"
    GO_TO = "go to"
    """Undo, redo or restart."""
    HINT = "hint"
    CHECK = "check"
    SOLVE = "solve"
    GIVE_UP = "give up"
    CARRY_ON = "carry on"


class Event(NamedTuple, Generic[MoveT]):
    """One thing that the player did: a move, an undo, asking for help, and so on."""

    seconds: float | None
    """The game's clock, or None if it was not noted."""
    act: Act
    played: int
    """How many moves are played after it."""
    move: MoveT | None = None
    technique: str = ""
    """What a hint taught, if it was a technique."""


class History(NamedTuple, Generic[PuzzleT, PositionT, MoveT]):
    """A puzzle and every event of one game of it, in order."""

    rules: Rules[PuzzleT, PositionT, MoveT]
    puzzle: PuzzleT
    events: tuple[Event[MoveT], ...]
    help_used: frozenset[Help] = frozenset()
    """Includes help that has no event, as when it was given in an earlier game of the puzzle."""

    def replay(self) -> Iterator[tuple[Event[MoveT], PositionT, PositionT]]:
        """Each event with the positions before and after it, up to the player's own win."""
        game, was_solved = Game(self.rules, self.puzzle), False
        for event in self.events:
            before = game.position
            apply_event(game, event)
            yield event, before, game.position
            was_solved |= event.act is Act.SOLVE
            if game.is_won and not was_solved:
                return


def opening_events(game: Game[PuzzleT, PositionT, MoveT]) -> list[Event[MoveT]]:
    """Untimed events for the moves that came with a puzzle, such as those of a saved file."""
    events = [Event(None, Act.MOVE, played, move) for played, move in enumerate(game.moves, 1)]
    if game.can_redo:
        events.append(Event(None, Act.GO_TO, game.played))
    return events


def apply_event(game: Game[PuzzleT, PositionT, MoveT], event: Event[MoveT]) -> None:
    """Raises `ValueError` if the event cannot follow from the game as it stands."""
    if event.move is None:
        game.go_to(event.played)
    elif event.played == game.played + 1:
        game.play(event.move)
    else:
        raise ValueError("an event is out of step")
