"""The calendar, from which any past daily of either game is played."""

from calendar import monthrange
from contextlib import suppress
from datetime import date, timedelta
from functools import cache
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import BindingType
from textual.content import Content
from textual.geometry import Size
from textual.reactive import var

from kenken_tui.core.daily import kenken_daily
from kenken_tui.core.record import Kind, Result
from kenken_tui.core.stats import best_by_day
from kenken_tui.core.stats_text import HELPED, LOST, WEEKDAYS, WON, daily_sign, weeks_of
from kenken_tui.core.text import clock_time, counted
from kenken_tui.ui.bindings import arrows, bind
from kenken_tui.ui.canvas import CENTRED, Block, Canvas
from kenken_tui.ui.page import Page
from kenken_tui.ui.text import ACCENT, CHOSEN, MUTED, STRONG, clickable, styled

_DAY_WIDTH, _WEEKS = 8, 6
_WIDTH = 7 * _DAY_WIDTH
_LINES_TO_SPREAD = 19
"""With this much room there is a blank line under each week."""
_SIGN_STYLES = {WON: "bold $success", HELPED: "$success", LOST: "$error"}
_LEGEND = "✓ won   + with help   ~ late   × not won   … begun"


class CalendarScreen(Page):
    """One month of one game's dailies, with a cursor on a day."""

    BINDINGS: ClassVar[list[BindingType]] = [
        *arrows("move", "Day", "Choose a day"),
        bind("enter,space", "play", "Play", "Play the chosen day's puzzle", show=True),
        bind("escape", "back", "Back", "Go back", show=True),
        bind("tab,shift+tab", "other_game", "Other game", "KenKen or sliding", show=True),
        bind(
            "left_square_bracket,pageup",
            "month(-1)",
            "Month",
            "The month before or after",
            show=True,
            key_display="[/]",
            in_palette=False,
        ),
        bind("right_square_bracket,pagedown", "month(1)"),
        bind("home,end", "today", "Today", "Back to today", key_display="Home"),
    ]

    kind = var(Kind.KENKEN)
    day = var(date.min)

    def __init__(self, kind: Kind, day: date) -> None:
        super().__init__()
        self.kind, self.day = kind, day
        self._dailies = cache(lambda *owner: best_by_day(self.app.games.dailies(*owner)))

    def compose_body(self) -> ComposeResult:
        yield Canvas(self._paint_month, CENTRED)

    def on_mount(self) -> None:
        self.redraw_on("kind", "day")

    def heading(self) -> tuple[Content, Content]:
        days = self.app.games.streak(self.app.settings.name, self.kind, date.today())
        return styled("Dailies", ACCENT), styled(f"streak {counted(days, 'day')}", MUTED)

    def status(self) -> Content:
        return styled(_LEGEND, MUTED)

    def help_text(self, room: Size) -> list[Block]:
        return [
            "Any past daily can be played. It is marked as late, and does not mend a streak.",
            "",
        ]

    def validate_day(self, day: date) -> date:
        return min(day, date.today())

    def action_move(self, weeks: int, days: int) -> None:
        with suppress(OverflowError):
            self.day += timedelta(days, weeks=weeks)

    def action_month(self, step: int) -> None:
        with suppress(OverflowError):
            month = self.day.replace(day=15) + timedelta(30 * step)
            _, length = monthrange(month.year, month.month)
            self.day = month.replace(day=min(self.day.day, length))

    def action_today(self) -> None:
        self.day = date.today()

    def action_other_game(self) -> None:
        self.kind = Kind.SLIDING if self.kind is Kind.KENKEN else Kind.KENKEN

    def action_play(self, day_of_month: int = 0) -> None:
        """A click says which day, and a key plays the one under the cursor."""
        with suppress(ValueError):  # A click can be for a month that has just been turned.
            self.day = self.day.replace(day=day_of_month or self.day.day)
        self.app.launcher(self.kind).play_daily(self.day)

    def _result(self, day: date) -> Result | None:
        return self._dailies(self.app.settings.name, self.kind).get(day)

    def _paint_month(self, room: Size) -> list[Block]:
        gap = [Content()] if room.height >= _LINES_TO_SPREAD else []
        weeks = [Content().join(map(self._day_cell, week)) for week in weeks_of(self.day)]
        weeks += [Content()] * (_WEEKS - len(weeks))  # so that nothing jumps between months
        earlier, later = (
            clickable(styled(sign, ACCENT), f"screen.month({step})")
            for sign, step in ((" ‹ ", -1), (" › ", 1))
        )
        return [
            _centred(Content("  ").join(map(self._tab, Kind))),
            "",
            _centred(earlier + styled(f"{self.day:%B %Y}".center(18), STRONG) + later),
            styled("".join(f"{name:^{_DAY_WIDTH}}" for name in WEEKDAYS), MUTED),
            *(line for week in weeks for line in (week, *gap)),
            *map(_centred, self._describe(self.day)),
        ]

    def _tab(self, kind: Kind) -> Content:
        if kind is self.kind:
            return styled(f"[{kind.label}]", ACCENT)
        return clickable(styled(f" {kind.label} ", MUTED), "screen.other_game")

    def _day_cell(self, day: date | None) -> Content:
        if day is None or day > date.today():
            return styled(f"{day.day if day else '':>2}".center(_DAY_WIDTH), "$faint")
        sign = daily_sign(self._result(day))
        cell = Content.assemble(f"  {day.day:2}", (sign, _SIGN_STYLES.get(sign, "$hint")), " ")
        if day == date.today():
            cell = cell.stylize("bold underline", 2, 4)
        if day == self.day:
            cell = styled(f"[ {day.day:2}{sign}]", CHOSEN)
        return Content.assemble(" ", clickable(cell, f"screen.play({day.day})"), " ")

    def _describe(self, day: date) -> tuple[Content, Content]:
        puzzle = f": {kenken_daily(day)[0]}" if self.kind is Kind.KENKEN else ""
        heading = styled(f"{day:%A} {day.day} {day:%B}{puzzle}", STRONG)
        return heading, styled(_describe_result(self._result(day), day < date.today()), MUTED)


def _centred(line: Content) -> Content:
    return line.pad_left((_WIDTH - line.cell_length) // 2)


def _describe_result(result: Result | None, is_past: bool) -> str:
    if result and result.won:
        helped = ", with help" if result.helped else ""
        late = ", late" if result.record.late else ""
        return f"Won in {clock_time(result.record.seconds)}{helped}{late}."
    state = "Not played."
    if result:
        state = "Not won." if result.record.outcome else f"{result.record.progress:.0%} done."
    return f"{state} A late win does not mend a streak." if is_past else state
