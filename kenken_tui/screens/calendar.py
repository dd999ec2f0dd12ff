"""The calendar, from which any past daily of either game is played."""

from calendar import monthrange
from collections.abc import Callable, Iterator
from contextlib import suppress
from datetime import date, timedelta
from functools import cache
from typing import TYPE_CHECKING, Any

from textual.content import Content
from textual.geometry import Size
from textual.widget import Widget

from kenken_tui.core import stats_text
from kenken_tui.core.daily import kenken_daily
from kenken_tui.core.record import Kind, Outcome, Result
from kenken_tui.core.stats import best_by_day
from kenken_tui.core.text import clock_time, counted
from kenken_tui.shell.actions import Action, Footer, arrows
from kenken_tui.shell.look.words import CHOSEN, KEY, MUTED, STRONG, clickable, styled
from kenken_tui.shell.page import COMMON_ACTIONS, Page
from kenken_tui.shell.widgets.canvas import CENTRED, Block, Canvas

if TYPE_CHECKING:
    from kenken_tui.shell.games.launcher import Launcher

_CELL, _WEEKS = 8, 6
_WIDTH = 7 * _CELL
_ROWS_TO_SPREAD = 19
_INKS = {stats_text.WON: "bold $success", stats_text.HELPED: "$success", stats_text.LOST: "$error"}
_LEGEND = "✓ won   + with help   ~ late   × not won   … begun"


class CalendarScreen(Page):
    ACTIONS = (
        *arrows("step", "Day", "Choose a day"),
        Action("enter,space", "play", "Play", "Play the chosen day's puzzle", Footer.IF_ROOM),
        Action("escape", "app.go_back", "Back", "Go back", Footer.IF_ROOM),
        Action("tab,shift+tab", "turn", "Other game", "KenKen or sliding", Footer.IF_ROOM),
        Action(
            "left_square_bracket,pageup", "month(-1)", "Month", "The month before or after",
            Footer.IF_ROOM, "[/]", False,
        ),
        Action("right_square_bracket,pagedown", "month(1)"),
        Action("home,end", "today", "Today", "Back to today", keys_shown="Home"),
        *COMMON_ACTIONS,
    )  # fmt: skip

    def __init__(
        self, launcher: "Callable[[Kind], Launcher[Any, Any, Any]]", kind: Kind, day: date
    ) -> None:
        super().__init__()
        self._launcher, self._kind, self._day = launcher, kind, day
        self._dailies = cache(lambda *owner: best_by_day(self.app.games.dailies(*owner)))

    def compose_body(self) -> Iterator[Widget]:
        yield Canvas(self._paint_month, CENTRED)

    def headings(self) -> tuple[Content, Content]:
        days = self.app.games.streak(self.app.settings.name, self._kind, date.today())
        return styled("Dailies", KEY), styled(f"streak {counted(days, 'day')}", MUTED)

    def status(self) -> Content:
        return styled(_LEGEND, MUTED)

    def rules(self, room: Size) -> list[Block]:
        return [
            "Any past daily can be played. It is marked as late, and does not mend a streak.",
            "",
        ]

    def action_step(self, weeks: int, days: int) -> None:
        with suppress(OverflowError):
            self._choose(self._day + timedelta(days, weeks=weeks))

    def action_month(self, step: int) -> None:
        with suppress(OverflowError):
            month = self._day.replace(day=15) + timedelta(30 * step)
            _, length = monthrange(month.year, month.month)
            self._choose(month.replace(day=min(self._day.day, length)))

    def action_today(self) -> None:
        self._choose(date.today())

    def action_turn(self) -> None:
        self._kind = Kind.SLIDING if self._kind is Kind.KENKEN else Kind.KENKEN
        self.redraw()

    async def action_play(self, day_of_month: int = 0) -> None:
        self._choose(self._day.replace(day=day_of_month or self._day.day))
        await self._launcher(self._kind).daily(self._day)

    def _choose(self, day: date) -> None:
        self._day = min(day, date.today())
        self.redraw()

    def _result(self, day: date) -> Result | None:
        return self._dailies(self.app.settings.name, self._kind).get(day)

    def _paint_month(self, room: Size) -> list[Block]:
        gap = [Content()] * (room.height >= _ROWS_TO_SPREAD)
        weeks = [Content().join(map(self._cell, week)) for week in stats_text.weeks_of(self._day)]
        weeks += [Content()] * (_WEEKS - len(weeks))  # so that nothing jumps between months
        earlier, later = (
            clickable(styled(sign, KEY), f"month({step})")
            for sign, step in ((" ‹ ", -1), (" › ", 1))
        )
        return [
            _centred(Content("  ").join(map(self._tab, Kind))),
            "",
            _centred(earlier + styled(f"{self._day:%B %Y}".center(18), STRONG) + later),
            styled("".join(f"{name:^{_CELL}}" for name in stats_text.WEEKDAYS), MUTED),
            *(line for week in weeks for line in (week, *gap)),
            *map(_centred, self._about(self._day)),
        ]

    def _tab(self, kind: Kind) -> Content:
        if kind is self._kind:
            return styled(f"[{kind.label}]", KEY)
        return clickable(styled(f" {kind.label} ", MUTED), "turn")

    def _cell(self, day: date | None) -> Content:
        if day is None or day > date.today():
            return styled(f"{day.day if day else '':>2}".center(_CELL), "$faint")
        sign = stats_text.daily_sign(self._result(day))
        face = Content.assemble(f"  {day.day:2}", (sign, _INKS.get(sign, "$hint")), " ")
        if day == date.today():
            face = face.stylize("bold underline", 2, 4)
        if day == self._day:
            face = styled(f"[ {day.day:2}{sign}]", CHOSEN)
        return Content.assemble(" ", clickable(face, f"play({day.day})"), " ")

    def _about(self, day: date) -> tuple[Content, Content]:
        puzzle = f": {kenken_daily(day)[0]}" if self._kind is Kind.KENKEN else ""
        heading = styled(f"{day:%A} {day.day} {day:%B}{puzzle}", STRONG)
        return heading, styled(_standing(self._result(day), day < date.today()), MUTED)


def _centred(line: Content) -> Content:
    return line.pad_left((_WIDTH - line.cell_length) // 2)


def _standing(result: Result | None, is_past: bool) -> str:
    if result and result.record.outcome is Outcome.WON:
        taken = clock_time(result.record.seconds)
        return f"Won in {taken}{', with help' * result.helped}{', late' * result.record.late}."
    state = "Not played."
    if result:
        state = "Not won." if result.record.outcome else f"{result.record.progress:.0%} done."
    return state + " A late win does not mend a streak." * is_past
