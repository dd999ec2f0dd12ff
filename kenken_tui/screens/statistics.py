"""The statistics screen: a sheet for each player and game."""

from collections.abc import Callable, Iterator
from datetime import date, timedelta
from functools import cache, partial
from itertools import zip_longest
from typing import TYPE_CHECKING, Any

from textual.content import Content
from textual.geometry import Size
from textual.widget import Widget

from kenken_tui.core import stats_text
from kenken_tui.core.record import Kind
from kenken_tui.core.stats import PlayerStats
from kenken_tui.shell.actions import Action, Footer
from kenken_tui.shell.look.words import KEY, MUTED, STRONG, clickable, key_and_label, styled
from kenken_tui.shell.page import COMMON_ACTIONS, Page
from kenken_tui.shell.widgets.canvas import Alignment, Block, Canvas
from kenken_tui.storage.stats import player_stats, players_with_stats

if TYPE_CHECKING:
    from kenken_tui.shell.games.launcher import Launcher

_CHART_WIDTH, _CALENDAR_WIDTH = 42, 28


class StatisticsScreen(Page):
    DEFAULT_CSS = "StatisticsScreen #sheet { margin: 1 1 0 1; }"
    ACTIONS = (
        Action("tab,right,l", "turn(1)", "Next sheet", "The next game or player", Footer.IF_ROOM),
        Action("shift+tab,left,h", "turn(-1)"),
        Action(
            "left_square_bracket", "month(-1)", "Month", "The month before or after",
            Footer.IF_ROOM, "[/]", False,
        ),
        Action("right_square_bracket", "month(1)"),
        Action("c", "calendar", "Play a daily", "Play any past daily, from a calendar"),
        Action("down,j", "read_on(1)"),
        Action("up,k", "read_on(-1)"),
        Action("escape", "app.go_back", "Back", "Go back", Footer.IF_ROOM),
        *COMMON_ACTIONS,
    )  # fmt: skip

    def __init__(self, launcher: "Callable[[Kind], Launcher[Any, Any, Any]]") -> None:
        super().__init__()
        self._launcher = launcher
        self._sheets: list[Callable[[], PlayerStats]] = []
        """Each is worked out when it is first turned to."""
        self._current = 0
        self._month = date.today()
        self._canvas = Canvas(self._paint_sheet, Alignment(0.5, 0.3), id="sheet")

    def compose_body(self) -> Iterator[Widget]:
        shelf, playing = self.app.games, self.app.settings.name
        owners = sorted(players_with_stats(shelf), key=lambda owner: owner[0] != playing)
        self._sheets = [cache(partial(player_stats, shelf, *owner)) for owner in owners]
        yield self._canvas

    def headings(self) -> tuple[Content, Content]:
        place = f"sheet {self._current + 1} of {len(self._sheets)}" * self.allows("turn")
        return styled("Statistics", KEY), styled(place, MUTED)

    def rules(self, room: Size) -> list[Block]:
        return [
            "Best and median times, and slides against par, count only first plays of puzzles "
            "that the game dealt, won without a hint, a check or Solve. A daily counts for the "
            "streak unless it was late, or solved for you.",
            "",
        ]

    def allows(self, action: str) -> bool:
        return {"turn": len(self._sheets) > 1, "month": bool(self._sheets)}.get(action, True)

    def action_turn(self, step: int) -> None:
        self._current = (self._current + step) % len(self._sheets)
        self.redraw()

    def action_month(self, step: int) -> None:
        self._month = min(date.today(), self._month.replace(day=15) + timedelta(30 * step))
        self.redraw()

    async def action_calendar(self) -> None:
        from kenken_tui.screens.calendar import CalendarScreen

        kind = self._sheets[self._current]().kind if self._sheets else Kind.KENKEN
        await self.app.visit(CalendarScreen(self._launcher, kind, self._month))

    def action_read_on(self, lines: int) -> None:
        self._canvas.scroll_relative(y=lines, animate=False, immediate=True)

    def _paint_sheet(self, room: Size) -> list[Block]:
        if not self._sheets:
            return [styled("No games are finished yet. Win one, and it will show here.", MUTED)]
        sheet = self._sheets[self._current]()
        headings, *rows = stats_text.table(sheet)
        chart = _coloured(stats_text.chart(sheet), "$hint")
        month = _coloured(stats_text.calendar(sheet, self._month, date.today()), "$foreground")
        calendar = [clickable(line, "calendar") for line in month]
        calendar.append(key_and_label("c", "Play a daily", "calendar"))
        if room.width > _CHART_WIDTH + _CALENDAR_WIDTH:
            pairs = zip_longest(chart, calendar, fillvalue=Content())
            below = [left.truncate(_CHART_WIDTH, pad=True) + right for left, right in pairs]
        else:
            below = [*chart, Content(), *calendar]
        table: list[Block] = [
            styled(stats_text.heading(sheet), KEY),
            styled(headings, MUTED),
            *rows,
        ]
        return [*table, *(styled(line, "$hint") for line in sheet.remarks), "", *below]


def _coloured(lines: list[str], ink: str) -> list[Content]:
    heading, *body, legend = lines
    return [
        line.highlight_regex(stats_text.WON, style="bold $success").highlight_regex(
            stats_text.LOST, style="$error"
        )
        for line in (
            styled(heading, STRONG),
            *(styled(line, ink) for line in body),
            styled(legend, MUTED),
        )
    ]
