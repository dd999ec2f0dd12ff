"""Speed solving on numbered boards: pace, averages, and colours by fringe."""

from textual.content import Content

from kenken_tui.core.grid import Cell
from kenken_tui.core.sliding.averages import (
    AVERAGED,
    average_of,
    best_average_of,
    fine_time,
    time_of,
)
from kenken_tui.core.sliding.puzzle import Puzzle
from kenken_tui.core.sliding.rules import Position
from kenken_tui.shell.actions import Part
from kenken_tui.shell.games.session import Session
from kenken_tui.shell.look.words import MUTED, STRONG
from kenken_tui.shell.page import Page
from kenken_tui.shell.widgets.canvas import Block
from sliding_tui.screens.pad.counts import tile_moves_in

_REMEMBERED = 200
"""The best average is that of so many of the latest games."""
_LEAST_TIMED = 0.005
"""Anything quicker shows as no time at all."""


class Speed(Part):
    def __init__(self, page: Page, session: Session[Puzzle, Position, Cell]) -> None:
        self._page, self._session = page, session
        self._is_numbered = session.game.puzzle.numbered
        self._averages: dict[object, list[Block]] = {}
        """By the game's outcome, as nothing else changes them."""

    def allows(self, action: str) -> bool:
        return action != "switch_colors" or self._is_numbered

    def action_switch_colors(self) -> None:
        app = self._page.app
        app.change_settings(fringe_colors=not app.settings.fringe_colors)
        by = "fringe: a row and its column" if app.settings.fringe_colors else "row"
        self._page.toast(f"Tiles are coloured by {by}.")

    def pace(self) -> list[Block]:
        game, record = self._session.game, self._session.record
        if not self._is_numbered or game.help_used or record.seconds < _LEAST_TIMED:
            return []
        return [f"{tile_moves_in(game) / record.seconds:.2f} moves a second"]

    def averages(self) -> list[Block]:
        record = self._session.record
        if self._is_numbered and record.outcome not in self._averages:
            results = self._page.app.games.latest_comparable(record, _REMEMBERED)
            times = [*map(time_of, results)]
            self._averages = {record.outcome: [_average(n, times) for n in AVERAGED if times]}
        return self._averages.get(record.outcome, [])


def _average(count: int, times: list[float]) -> Content:
    latest, best = average_of(count, times), best_average_of(count, times)
    if latest is None:
        return Content.assemble(f"Average of {count} ", (f"after {count - len(times)} more", MUTED))
    note = f"  best {fine_time(best)}" if best != latest else ""
    return Content.assemble(f"Average of {count} ", (fine_time(latest), STRONG), (note, MUTED))
