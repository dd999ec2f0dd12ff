"""A game's par, which is worked out while the player looks at the board."""

from collections.abc import Callable
from functools import partial

from textual.content import Content

from kenken_tui.core.errors import GameError
from kenken_tui.core.grid import Cell
from kenken_tui.core.sliding import rules
from kenken_tui.core.sliding.puzzle import Puzzle
from kenken_tui.core.sliding.routes import Route, RouteCache
from kenken_tui.core.sliding.rules import Position
from kenken_tui.shell.frame.jobs import Job
from kenken_tui.shell.games.session import Session
from kenken_tui.shell.look.words import MUTED, STRONG
from kenken_tui.shell.page import Page


class Par:
    def __init__(
        self, page: Page, session: Session[Puzzle, Position, Cell], route: Route | None
    ) -> None:
        """`route` is the one that sets par, if it was found in dealing."""
        self._page, self._session = page, session
        self._start = rules.start(session.game.puzzle)
        self._note = "working it out…"
        self.routes = RouteCache(session.game.puzzle)
        if route:
            self.routes.learn(self._start, route)
            self._set(route)

    def find(self, then: Callable[[], None]) -> None:
        def found(route: Route) -> None:
            self._set(route)
            self._session.save_details()
            then()
            self._page.redraw()

        def fail(error: GameError) -> None:
            self._note = "none: it cannot be solved"
            self._page.complain(error)
            self._page.redraw()

        Job(self._page, partial(self.routes.find, self._start), found, fail)

    def words(self) -> Content:
        par = self._session.record.par
        number = "" if par is None else f"{par} "
        return Content.assemble((f"Par {number}", STRONG), (self._note, MUTED))

    def _set(self, route: Route) -> None:
        self._session.record.par = len(route.moves)
        self._note = "(best possible)" if route.optimal else ""
