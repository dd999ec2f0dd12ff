"""Solutions to one puzzle, shared between par, hints and playback."""

from dataclasses import dataclass, replace
from functools import partial, reduce
from threading import Lock

from kenken_tui.core.grid import Cell, Grid
from kenken_tui.core.sliding import rules
from kenken_tui.core.sliding.puzzle import Puzzle
from kenken_tui.core.sliding.rules import Position
from kenken_tui.core.stopping import Stop, check

_POLL_SECONDS = 0.02


@dataclass(frozen=True)
class Route:
    """Moves that win from some position, and whether they are proved the fewest."""

    moves: tuple[Cell, ...]
    optimal: bool

    def place(self, puzzle: Puzzle, position: Position) -> Cell:
        """Where the pattern stands after these moves from that position."""
        found = reduce(partial(rules.apply, puzzle), self.moves, position).found_at
        assert found
        return found


class RouteCache:
    """Remembers the shortest way found from every position along every route.

    So the count falls with each hint followed, and hints cannot go round in circles.
    """

    def __init__(self, puzzle: Puzzle, place: Cell | None = None) -> None:
        """Give a `place` for routes that build only there."""
        self._puzzle, self._place = puzzle, place
        self._known: dict[Grid[int], tuple[Route, int]] = {}
        self._search_lock = Lock()

    def known(self, position: Position) -> Route | None:
        if position.tiles not in self._known:
            return None
        route, played = self._known[position.tiles]
        return replace(route, moves=route.moves[played:])

    def find(self, position: Position, stop: Stop) -> Route:
        """The route from here, searched for if need be, so use a worker.

        It first waits for any search under way, which may well give the answer.
        """
        while not (route := self.known(position)):
            check(stop)
            if self._search_lock.acquire(timeout=_POLL_SECONDS):
                try:
                    if not self.known(position):
                        self._search(position, stop)
                finally:
                    self._search_lock.release()
        return route

    def learn(self, position: Position, route: Route) -> None:
        self._known[position.tiles] = route, 0
        for played, move in enumerate(route.moves, 1):
            position = rules.apply(self._puzzle, position, move)
            other, other_played = self._known.get(position.tiles, (route, 0))
            if len(route.moves) - played < len(other.moves) - other_played:
                self._known[position.tiles] = route, played

    def _search(self, position: Position, stop: Stop) -> None:
        from kenken_tui.core.sliding.solver import solve

        solution = solve(replace(self._puzzle, board=position.tiles), place=self._place, stop=stop)
        self.learn(position, Route(solution.moves, solution.optimal))
