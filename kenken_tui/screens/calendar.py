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

from kenken_tui.core.daily import kenken_daily, kenken_daily_sizes
from kenken_tui.core.language import tr, tr_date
from kenken_tui.core.record import DAILY_SIZES, Kind, Result, streak_label
from kenken_tui.core.stats import best_by_day
from kenken_tui.core.stats_text import (
    HELPED,
    LOST,
    WON,
    daily_sign,
    weekday_headings,
    weeks_of,
)
from kenken_tui.core.text import clock_time
from kenken_tui.storage.player_data import daily_size
from kenken_tui.ui.bindings import arrows, bind, digit_keys
from kenken_tui.ui.canvas import CENTRED, Canvas, TextOrStrips
from kenken_tui.ui.page import Page
from kenken_tui.ui.text import ACCENT, CHOSEN, MUTED, STRONG, clickable, key_hint, styled

_DAY_WIDTH, _WEEKS = 8, 6
_WIDTH = 7 * _DAY_WIDTH
_MOST_DAILIES = len(DAILY_SIZES) + 1
_LINES_TO_SPREAD = 21
"""With this much room there is a blank line under each week."""
_SIGN_STYLES = {WON: "bold $success", HELPED: "$success", LOST: "$error"}


class CalendarScreen(Page):
    """One month of one game's dailies, with a cursor on a day."""

    BINDINGS: ClassVar[list[BindingType]] = [
        *arrows("move", "Day", "Choose a day"),
        bind("enter,space", "play", "Play", "Play the chosen day's puzzle", show=True),
        *digit_keys("456789", "play_size", "Size", "Play the chosen day's KenKen of that size"),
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
        self._dailies = cache(self._read_dailies)

    def compose_body(self) -> ComposeResult:
        yield Canvas(self._paint_month, CENTRED)

    def on_mount(self) -> None:
        self.redraw_on("kind", "day")

    def heading(self) -> tuple[Content, Content]:
        days = self.app.games.streak(self.app.settings.name, self.kind, date.today())
        return styled(tr("Dailies"), ACCENT), styled(streak_label(days), MUTED)

    def status(self) -> Content:
        return styled(tr("✓ won   + with help   ~ late   × not won   … begun"), MUTED)

    def help_text(self, room: Size) -> list[TextOrStrips]:
        return [
            tr("Any past daily can be played. It is marked as late, and does not mend a streak."),
            "",
        ]

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "play_size" or self.kind is Kind.KENKEN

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
        if self.kind is Kind.KENKEN:
            self.action_play_size(self._chosen_size())
        else:
            self.app.sliding.play_daily(self.day)

    def action_play_size(self, size: int) -> None:
        if size in kenken_daily_sizes(self.day):
            self.app.kenken.play_daily(self.day, size)
        else:
            self.notify(tr("That day has no {size}x{size}.", size=size))

    def _chosen_size(self) -> int:
        """The size, on the day under the cursor, of the daily that the player chose at home."""
        return kenken_daily(self.day, daily_size(self.app.database, self.app.settings.name))[0].size

    def _read_dailies(self, player: str, kind: Kind) -> dict[date | None, list[Result]]:
        by_day: dict[date | None, list[Result]] = {}
        for result in self.app.games.dailies(player, kind):
            by_day.setdefault(result.record.daily, []).append(result)
        return by_day

    def _result(self, day: date, size: str | None = None) -> Result | None:
        """The day's best result, at one size or at any."""
        results = self._dailies(self.app.settings.name, self.kind).get(day, [])
        return best_by_day(it for it in results if size in (None, it.record.size)).get(day)

    def _paint_month(self, room: Size) -> list[TextOrStrips]:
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
            _centred(earlier + styled(tr_date("LLLL y", self.day).center(18), STRONG) + later),
            styled("".join(f"{name:^{_DAY_WIDTH}}" for name in weekday_headings()), MUTED),
            *(line for week in weeks for line in (week, *gap)),
            *self._describe_day(),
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

    def _describe_day(self) -> list[Content]:
        """The date, and a line for each of its puzzles."""
        if self.kind is Kind.KENKEN:
            chosen = self._chosen_size()
            lines = [self._kenken_line(it, it == chosen) for it in kenken_daily_sizes(self.day)]
        else:
            lines = [_centred(styled(_describe_result(self._result(self.day)), MUTED))]
        lines += [Content()] * (_MOST_DAILIES - len(lines))
        return [_centred(styled(tr_date("EEEE d MMMM", self.day), STRONG)), *lines]

    def _kenken_line(self, size: int, is_chosen: bool) -> Content:
        name, action = str(kenken_daily(self.day, size)[0]), f"screen.play_size({size})"
        puzzle = key_hint("Enter" if is_chosen else str(size), name, action, key_width=5)
        result = styled(_describe_result(self._result(self.day, f"{size}x{size}")), MUTED)
        return puzzle.pad_left(_DAY_WIDTH).truncate(_WIDTH // 2 + 1, pad=True) + result


def _centred(line: Content) -> Content:
    return line.pad_left((_WIDTH - line.cell_length) // 2)


def _describe_result(result: Result | None) -> str:
    if not result:
        return tr("Not played")
    if result.won:
        facts = [tr("Won in {time}", time=clock_time(result.record.seconds))]
        facts += [tr("helped")] if result.helped else []
        facts += [tr("late")] if result.record.late else []
        return ", ".join(facts)
    if result.record.outcome:
        return tr("Not won")
    return tr("{percent}% done", percent=round(100 * result.record.progress))
