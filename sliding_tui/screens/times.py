"""A speed solver's times, averages and splits, as lines of a sidebar and as a dialog."""

from collections.abc import Sequence
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import BindingType
from textual.content import Content
from textual.geometry import Size

from kenken_tui.core.language import tr, tr_count
from kenken_tui.core.sliding.averages import AVERAGED, average_of, best_average_of, fine_time
from kenken_tui.core.sliding.splits import Split
from kenken_tui.ui.bindings import bind
from kenken_tui.ui.canvas import Canvas, TextOrStrips
from kenken_tui.ui.dialogs import CLOSE, QUIT, Dialog
from kenken_tui.ui.text import MUTED, STRONG, clickable, styled


class TimesDialog(Dialog[None]):
    """The averages, and under them the last `in_session` of the times, the latest first."""

    BINDINGS: ClassVar[list[BindingType]] = [
        bind("down,j", "scroll_text(1)", "More", show=True, key_display="↑↓"),
        bind("up,k", "scroll_text(-1)"),
        bind("pagedown,space", "scroll_text(12)"),
        bind("pageup", "scroll_text(-12)"),
        CLOSE,
        QUIT,
    ]

    def __init__(self, size: str, times: Sequence[float], in_session: int) -> None:
        super().__init__(tr("Your times on {size}", size=size))
        lines = [*averages_text(times, AVERAGED), "", *_session_table(times, in_session)]

        def paint(room: Size) -> list[TextOrStrips]:
            return lines

        self._text = Canvas(paint)

    def compose_body(self) -> ComposeResult:
        yield self._text

    def action_scroll_text(self, lines: int) -> None:
        self._text.scroll_relative(y=lines, animate=False, immediate=True)


def averages_text(times: Sequence[float], counts: Sequence[int]) -> list[TextOrStrips]:
    lines: list[TextOrStrips] = []
    for count in counts:
        label = tr("Average of {count}", count=count) + " "
        latest, best = average_of(count, times), best_average_of(count, times)
        if latest is None:
            left = tr_count(
                "needs {count} more game", "needs {count} more games", count - len(times)
            )
            lines.append(Content.assemble(label, (left, MUTED)))
        else:
            note = "  " + tr("best {time}", time=fine_time(best)) if best != latest else ""
            lines.append(Content.assemble(label, (fine_time(latest), STRONG), (note, MUTED)))
    return lines


def latest_times_line(times: Sequence[float], width: int) -> Content:
    """As many as fit on a line, the latest first. A click on it opens the whole list."""
    line = styled(tr("Times"), MUTED)
    for time in map(fine_time, reversed(times)):
        if line.cell_length + len(f"  {time} …") > width:
            line += " …"
            break
        line += f"  {time}"
    return clickable(line, "screen.show_times")


def splits_text(splits: Sequence[Split]) -> list[TextOrStrips]:
    """A line for each: its name, its time, and how far that is from the usual one."""
    name_width = max((Content(split.name).cell_length for split in splits), default=0)
    time_width = max((len(fine_time(split.seconds)) for split in splits), default=0)
    has_usual = any(split.usual is not None for split in splits)
    lines: list[TextOrStrips] = [styled(tr("Against your usual times"), MUTED)] if has_usual else []
    for split in splits:
        line = Content(split.name).truncate(name_width, pad=True)
        line += f" {fine_time(split.seconds):>{time_width}}"
        if split.usual is not None:
            time = fine_time(abs(split.over_usual))
            if split.over_usual < 0:
                line += styled("  " + tr("{time} faster", time=time), "$success")
            elif split.over_usual > 0:
                line += styled("  " + tr("{time} slower", time=time), MUTED)
            else:
                line += styled("  " + tr("as usual"), MUTED)
        lines.append(line)
    return lines


def _session_table(times: Sequence[float], in_session: int) -> list[TextOrStrips]:
    if not in_session:
        return [tr("You have no times yet today.")]
    counts = AVERAGED[:2]
    rows = [["", tr("Time"), *(tr("Average of {count}", count=count) for count in counts)]]
    for number in range(in_session, 0, -1):
        so_far = times[: len(times) - in_session + number]
        figures = [so_far[-1], *(average_of(count, so_far) for count in counts)]
        rows.append([f"{number}.", *map(fine_time, figures)])
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    heading, *lines = ("   ".join(map(str.rjust, row, widths)) for row in rows)
    return [styled(heading, MUTED), *lines]
