"""Finding hints: first the method's, and one press further the shortest way's."""

from collections.abc import Callable
from functools import cached_property, partial
from typing import TYPE_CHECKING, TypeVar

from textual.content import Content

from kenken_tui.core.game import Help
from kenken_tui.core.grid import Cell
from kenken_tui.core.sliding.puzzle import Puzzle
from kenken_tui.core.sliding.routes import Route, RouteCache
from kenken_tui.core.sliding.rules import Position
from kenken_tui.core.stopping import Stop
from kenken_tui.shell.actions import Part
from kenken_tui.shell.games.game_screen import GameScreen
from kenken_tui.shell.look.words import offers
from sliding_tui.screens.pad.hint_reader import HintReader

if TYPE_CHECKING:
    from kenken_tui.core.sliding.method import Advice, MethodGuide

T = TypeVar("T")


class Hints(Part):
    def __init__(
        self, screen: GameScreen[Puzzle, Position, Cell], reader: HintReader, routes: RouteCache
    ) -> None:
        self._screen, self._game = screen, screen.game
        self._reader, self._routes = reader, routes

    def allows(self, action: str) -> bool:
        return action != "next_hint" or self._reader.is_waiting

    async def action_next_hint(self) -> None:
        await self.action_hint()

    async def action_hint(self) -> None:
        reader = self._reader
        if not reader.move:
            position, guide = self._game.position, self._guide
            await self._with("Thinking", guide.known(position), guide.find, self._show)
            return
        if reader.route:
            self._screen.turns.play(reader.move)
        if not self._game.is_won:
            await self.with_route("Thinking", self._show_shortest)

    async def with_route(self, label: str, use: Callable[[Route], None]) -> None:
        await self._with(label, self._routes.known(self._game.position), self._routes.find, use)

    def status(self) -> Content | None:
        reader, close = self._reader, ("Esc", "close", "back")
        if reader.route:
            return offers(("H", "make the slide", "hint"), close)
        lesson = [("L", "lesson", "lesson")] * self._screen.allows("lesson")
        if reader.move:
            make = "Enter", "make the slide", "slide"
            keys = make, ("H", "the shortest way", "hint"), *lesson
            is_roomy = offers(*keys, close).cell_length + 2 <= self._screen.size.width
            return offers(*keys, *[close] * is_roomy)
        onward = "Enter" if reader.is_waiting else "H", "the next slide", "hint"
        return offers(onward, *lesson, close) if reader.advice else None

    @cached_property
    def _guide(self) -> "MethodGuide":
        from kenken_tui.core.sliding.method import MethodGuide

        return MethodGuide(self._game.puzzle)

    async def _with(
        self,
        label: str,
        known: T | None,
        find: Callable[[Position, Stop], T],
        use: Callable[[T], None],
    ) -> None:
        """What is already known is used at once, before the next key."""
        screen = self._screen
        if known is None:
            await screen.search.start(label, partial(find, self._game.position), use)
            return
        screen.search.stop()
        screen.toasts.clear()
        use(known)
        screen.redraw()

    def _show(self, advice: "Advice") -> None:
        self._screen.session.use(Help.HINT, advice.subgoal.skill)
        self._reader.show(advice)

    def _show_shortest(self, route: Route) -> None:
        self._screen.session.use(Help.HINT)
        self._reader.show_shortest(route)
