"""Works out where on the board a player is building the pattern.

The place with the most right tiles is a poor guess, since tiles are often right by chance, and the
gap passes through those that the player has placed. So the place changes only when a patch of tiles
has stayed right somewhere else, and outweighs all that has lately been right at the present place.
"""

from collections.abc import Iterable
from typing import NamedTuple

from kenken_tui.core.game import Game
from kenken_tui.core.grid import Cell, neighbours
from kenken_tui.core.history import Act, Event, apply_event
from kenken_tui.core.sliding.counting import slide_direction
from kenken_tui.core.sliding.method.order import choose_place
from kenken_tui.core.sliding.puzzle import GAP, Puzzle, by_cell
from kenken_tui.core.sliding.rules import RULES, Position
from kenken_tui.core.sliding.solvability import open_places, why_impossible

_SLIDES_TO_STAY = 4
"""A tile that has stayed right for this many slides was probably meant to."""


class _State(NamedTuple):
    place: Cell
    recent: tuple[Position, ...]
    """The positions after the latest slides, the present one last."""


class PlaceTracker:
    """Follows the events of one game.

    The same events give the same place, so a resumed game and its review agree with the game as it
    was played. Undo takes back a change of place along with the slide that caused it.
    """

    def __init__(self, puzzle: Puzzle) -> None:
        self._puzzle, self._game = puzzle, Game(RULES, puzzle)
        places = [] if why_impossible(puzzle) else open_places(puzzle)
        self._goals = {place: _tiles_wanted(puzzle, place) for place in places}
        self._dealt = set(by_cell(puzzle.board).items())
        first = choose_place(puzzle) if places else (0, 0)
        self._states = [_State(first, (self._game.position,))]
        """One for each number of moves played."""
        self.events_followed = 0

    @property
    def place(self) -> Cell:
        """The pattern's top-left corner. It begins where the method would build."""
        return self._states[self._game.played].place

    def follow(self, events: Iterable[Event[Cell]]) -> Cell:
        """Take the game's next events, and give the place after them."""
        for event in events:
            apply_event(self._game, event)
            self.events_followed += 1
            played, position = self._game.played, self._game.position
            if event.act is Act.MOVE:
                self._states[played:] = [self._after(self._states[played - 1], position)]
            elif event.act is Act.HINT:  # It builds at this place, so its slides must not move it.
                self._states[played] = _State(self.place, (position,))
        return self.place

    def _after(self, state: _State, position: Position) -> _State:
        place, recent = state
        if len(recent) > 1 and _is_same_slide(recent[-2].gap, recent[-1].gap, position.gap):
            recent = recent[:-1]
        recent = (*recent[-_SLIDES_TO_STAY:], position)
        if len(recent) > _SLIDES_TO_STAY and len(self._goals) > 1:
            place = self._likeliest_place(place, recent)
        return _State(place, recent)

    def _likeliest_place(self, present: Cell, recent: tuple[Position, ...]) -> Cell:
        """A place scores its largest patch of right tiles, less half for each dealt right."""
        boards = [set(by_cell(position.tiles).items()) for position in recent]
        stayed = set.intersection(*boards)
        needed = 1 + max(len(self._goals[present] & board) for board in boards)
        scores = {
            place: _largest_patch([cell for cell, _ in right]) - len(right & self._dealt) / 2
            for place, goal in self._goals.items()
            if len(right := goal & stayed) >= needed
        }
        rivals = [place for place, score in scores.items() if score >= needed]
        return max(rivals, key=scores.__getitem__, default=present)


def _tiles_wanted(puzzle: Puzzle, place: Cell) -> set[tuple[Cell, int]]:
    return {(cell, tile) for cell, tile in puzzle.goal_at(place).items() if tile != GAP}


def _is_same_slide(first: Cell, second: Cell, third: Cell) -> bool:
    """Whether the gap went on the same way through these cells."""
    return slide_direction(first, second) == slide_direction(second, third)


def _largest_patch(cells: Iterable[Cell]) -> int:
    """The most of these cells that are joined edge to edge."""
    left, largest = set(cells), 0
    while left:
        patch = [left.pop()]
        for cell in patch:
            joined = left.intersection(neighbours(cell))
            left -= joined
            patch += joined
        largest = max(largest, len(patch))
    return largest
