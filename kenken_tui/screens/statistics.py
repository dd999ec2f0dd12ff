"""The statistics screen, with a tab for each player and game."""

from collections.abc import Sequence
from datetime import date, timedelta
from functools import cache, partial
from itertools import groupby, zip_longest
from typing import ClassVar

from rich.cells import cell_len
from rich.text import Text
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import VerticalGroup, VerticalScroll
from textual.content import Content
from textual.geometry import Size
from textual.reactive import reactive, var
from textual.widgets import DataTable, Static

from kenken_tui.core.language import tr
from kenken_tui.core.record import Kind, variant_label
from kenken_tui.core.stats import PlayerStats
from kenken_tui.core.stats_text import (
    LOST,
    WON,
    calendar,
    chart,
    heading,
    table_cells,
    table_headings,
    time_played,
)
from kenken_tui.storage import efforts
from kenken_tui.storage.stats import player_stats, players_with_stats
from kenken_tui.ui.bindings import bind
from kenken_tui.ui.canvas import TextOrStrips
from kenken_tui.ui.page import Page
from kenken_tui.ui.text import ACCENT, MUTED, STRONG, clickable, key_hint, styled
from kenken_tui.ui.workers import Job

_CHART_WIDTH, _CALENDAR_WIDTH = 42, 28
_MARGINS = 3
"""One column at each side, and the scroll bar."""
_COLUMNS_OF_WORDS = 2
"""These come first, and are aligned to the left. The rest hold numbers."""


class ResultsTable(DataTable[Text], can_focus=False):
    """A row for each size and level. Tables that are given the same widths line up."""

    def __init__(
        self,
        headings: Sequence[str],
        widths: Sequence[int],
        rows: Sequence[Sequence[str]],
        *,
        show_header: bool,
    ) -> None:
        super().__init__(
            show_header=show_header,
            header_height=max(len(each.splitlines()) for each in headings),
            show_cursor=False,
            cell_padding=0,
        )
        for label, width in zip(_aligned(headings), widths, strict=True):
            self.add_column(label, width=width)
        self.add_rows(map(_aligned, rows))
        # With `height: auto` the rows are counted too late for the parent, which stays too low.
        self.styles.height = len(rows) + (self.header_height if show_header else 0)


class StatsView(VerticalGroup):
    """One player's tables and remarks for one game, a chart of times, and a month of dailies."""

    stats: reactive[PlayerStats | None] = reactive(None, recompose=True)
    month = reactive[date](lambda: date.today(), recompose=True)
    room = reactive(0, recompose=True)
    """The most columns that it may take."""

    def compose(self) -> ComposeResult:
        if not (stats := self.stats):
            notice = tr("No games are finished yet. Win one, and it will show here.")
            self.styles.width = min(self.room, cell_len(notice))
            yield Static(styled(notice, MUTED))
            return
        headings, widths = _fit_columns(stats, self.room)
        widest = max(sum(widths), _CHART_WIDTH + _CALENDAR_WIDTH, *map(cell_len, stats.remarks))
        self.styles.width = min(self.room, widest)
        yield Static(styled(heading(stats), ACCENT) + styled(f"   {time_played(stats)}", MUTED))
        remarks = [styled(line, "$hint") for line in stats.remarks]
        charts = self._chart_and_calendar(stats)
        # By the time that there is a trend, the table is long enough to push it off the screen.
        if stats.speed:
            yield _text([*remarks, Content(), *charts, Content()])
        yield ResultsTable(headings, widths, [], show_header=True)
        for variant, rows in groupby(stats.rows, lambda row: row.variant):
            if variant:
                yield Static(Content(tr("With {variant}:", variant=variant_label(variant))))
            cells = [table_cells(stats, row) for row in rows]
            yield ResultsTable(headings, widths, cells, show_header=False)
        if not stats.speed:
            yield _text([*remarks, Content(), *charts])

    def _chart_and_calendar(self, stats: PlayerStats) -> list[Content]:
        """Side by side, if there is room."""
        times = _coloured(chart(stats), "$hint")
        month = _coloured(calendar(stats, self.month, date.today()), "$foreground")
        dailies = [clickable(line, "screen.calendar") for line in month]
        dailies.append(key_hint("c", tr("Play a daily"), "screen.calendar"))
        if self.room < _CHART_WIDTH + _CALENDAR_WIDTH:
            return [*times, Content(), *dailies]
        pairs = zip_longest(times, dailies, fillvalue=Content())
        return [left.truncate(_CHART_WIDTH, pad=True) + right for left, right in pairs]


class StatisticsScreen(Page):
    """Shows one player and game at a time, beginning with whoever is playing."""

    BINDINGS: ClassVar[list[BindingType]] = [
        bind("tab,right,l", "next_tab(1)", "Next", "The next game or player", show=True),
        bind("shift+tab,left,h", "next_tab(-1)"),
        bind(
            "left_square_bracket",
            "month(-1)",
            "Month",
            "The month before or after",
            show=True,
            key_display="[/]",
            in_palette=False,
        ),
        bind("right_square_bracket", "month(1)"),
        bind("c", "calendar", "Play a daily", "Play any past daily, from a calendar"),
        bind("down,j", "scroll_lines(1)"),
        bind("up,k", "scroll_lines(-1)"),
        bind("escape", "back", "Back", "Go back", show=True),
    ]

    tab_index = var(0)

    def __init__(self) -> None:
        super().__init__()
        store, playing = self.app.games, self.app.settings.name
        owners = sorted(players_with_stats(store), key=lambda owner: owner[0] != playing)
        self._tabs = [cache(partial(player_stats, store, *owner)) for owner in owners]
        """Each is worked out when it is first shown."""
        self._view = StatsView()
        self._view.set_reactive(StatsView.room, self.app.size.width - _MARGINS)
        self._view.set_reactive(StatsView.stats, self._tabs[0]() if self._tabs else None)
        self._scroller = VerticalScroll(self._view, id="scroller", can_focus=False)

    def compose_body(self) -> ComposeResult:
        yield self._scroller

    def on_mount(self) -> None:
        self.redraw_on("tab_index")
        self._measure_older_wins()

    def on_resize(self) -> None:
        self._view.room = max(1, self.app.size.width - _MARGINS)

    def heading(self) -> tuple[Content, Content]:
        count = len(self._tabs)
        place = (
            tr("{number} of {count}", number=self.tab_index + 1, count=count) if count > 1 else ""
        )
        return styled(tr("Statistics"), ACCENT), styled(place, MUTED)

    def help_text(self, room: Size) -> list[TextOrStrips]:
        return [
            tr(
                "Best, median and usual times, and slides against par, count only first plays of "
                "puzzles that the game dealt, won without a hint, a check or Solve. A daily counts "
                "for the streak unless it was late, or solved for you."
            ),
            "",
        ]

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "next_tab":
            return len(self._tabs) > 1
        return action != "month" or bool(self._tabs)

    def action_next_tab(self, step: int) -> None:
        self.tab_index = (self.tab_index + step) % len(self._tabs)
        self._view.stats = self._tabs[self.tab_index]()
        self._measure_older_wins()

    def action_month(self, step: int) -> None:
        month = self._view.month.replace(day=15) + timedelta(30 * step)
        self._view.month = min(month, date.today())

    def action_calendar(self) -> None:
        from kenken_tui.screens.calendar import CalendarScreen

        kind = self._view.stats.kind if self._view.stats else Kind.KENKEN
        self.app.push_page(CalendarScreen(kind, self._view.month))

    def action_scroll_lines(self, lines: int) -> None:
        self._scroller.scroll_relative(y=lines, animate=False, immediate=True)

    def _measure_older_wins(self) -> None:
        """Those with no effort yet are measured in a thread, and then join the trend."""
        stats, database = self._view.stats, self.app.database
        if not stats or stats.kind is not Kind.KENKEN:
            return
        tab = self._tabs[self.tab_index]

        def done(measured: dict[str, int]) -> None:
            efforts.store_efforts(database, measured)
            tab.cache_clear()
            self._view.stats = self._tabs[self.tab_index]()

        if puzzles := efforts.unmeasured_puzzles(database, stats.player):
            Job(self, partial(efforts.measure, puzzles), done)


def _text(lines: Sequence[Content]) -> Static:
    text = Static(Content("\n").join(lines))
    text.auto_links = False
    return text


def _fit_columns(stats: PlayerStats, room: int) -> tuple[Sequence[str], list[int]]:
    """The headings and the widths. With little room, the gaps narrow and the headings wrap."""

    def widths(headings: Sequence[str], gap: int) -> list[int]:
        columns = zip(headings, *(table_cells(stats, row) for row in stats.rows), strict=True)
        widest = [max(map(cell_len, "\n".join(column).splitlines())) for column in columns]
        # Words have their gap after them and numbers before, so the last of the words needs none.
        return [
            width if index == _COLUMNS_OF_WORDS - 1 else width + gap
            for index, width in enumerate(widest)
        ]

    headings = table_headings(stats)
    if sum(roomy := widths(headings, gap=2)) <= room:
        return headings, roomy
    wrapped = [each.replace(" ", "\n") for each in headings]
    narrow, names = widths(wrapped, gap=1), _COLUMNS_OF_WORDS - 1
    narrow[names] = max(1, narrow[names] - max(0, sum(narrow) - room))  # A long name is cut short.
    return wrapped, narrow


def _aligned(cells: Sequence[str]) -> list[Text]:
    return [
        Text(cell, justify="left" if index < _COLUMNS_OF_WORDS else "right", overflow="ellipsis")
        for index, cell in enumerate(cells)
    ]


def _coloured(lines: list[str], style: str) -> list[Content]:
    """The first line is a heading, and the last a legend."""
    first, *body, last = lines
    return [
        line.highlight_regex(WON, style="bold $success").highlight_regex(LOST, style="$error")
        for line in (
            styled(first, STRONG),
            *(styled(each, style) for each in body),
            styled(last, MUTED),
        )
    ]
