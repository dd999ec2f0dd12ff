"""Pick out the few moments of a KenKen game that matter."""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from kenken_tui.core.game import Help
from kenken_tui.core.grid import cell_name
from kenken_tui.core.kenken import tutor
from kenken_tui.core.kenken.review.entries import (
    EnteredDigit,
    KenKenTimeline,
    entries_of,
    removal_of,
)
from kenken_tui.core.kenken.review.shadow import LEAP
from kenken_tui.core.kenken.tutor.grading.meter import SpentError, metered
from kenken_tui.core.kenken.tutor.study import TECHNIQUES
from kenken_tui.core.kenken.tutor.techniques.singles import Given
from kenken_tui.core.learning.timeline import (
    MOST_OF_A_KIND,
    Highlights,
    Matter,
    Moment,
    by_frame,
)
from kenken_tui.core.learning.trends import Tally
from kenken_tui.core.stopping import Stop, never
from kenken_tui.core.text import clock_time, counted

_EFFORT = 60_000
"""For each moment's deduction, in rounds of reasoning times the number of cells."""
_MOST_LEAPS = 2


class Review(NamedTuple):
    highlights: Highlights
    to_drill: str
    """The technique that cost most, if any did."""
    is_clean: bool
    """Whether the game had no help, no wrong digit and no leap."""
    tallies: dict[str, Tally]


def review(timeline: KenKenTimeline, stop: Stop = never) -> Review:
    """Raises `GameError` if the puzzle has no solution."""
    entries = entries_of(timeline, stop)
    wrong = [entry for entry in entries if not entry.is_right]
    leaps = [entry for entry in entries if entry.needed == LEAP]
    stalls = list(islice(_stalls(timeline, entries, stop), MOST_OF_A_KIND))
    hints = timeline.hints(TECHNIQUES)
    mistakes = [_mistake(timeline, wrong, stop)] if wrong else []
    guesses = [_leap(timeline, entry, stop) for entry in leaps[:_MOST_LEAPS]]
    missed = Counter(moment.lesson for moment in (*stalls, *hints) if moment.lesson)
    found = Counter(entry.needed for entry in entries if entry.needed in TECHNIQUES)
    # A digit that came at last, after a stall, was not found with ease.
    found -= Counter(moment.lesson for moment in stalls)
    helped = timeline.history.help_used - {Help.HEAD_START}
    is_clean = bool(entries) and not (wrong or leaps or helped)
    summary = _summary(stalls, len(wrong), len(leaps), len(hints), is_clean)
    if helped and not hints:
        summary.append("You had help with this puzzle.")
    return Review(
        Highlights(
            by_frame([*stalls, *hints, *mistakes, *guesses]),
            summary,
        ),
        next((name for name, _ in missed.most_common() if name != Given.name), ""),
        is_clean,
        {name: Tally(found[name], missed[name]) for name in found | missed},
    )


def _summary(stalls: list[Moment], wrong: int, leaps: int, hints: int, is_clean: bool) -> list[str]:
    counts = {"wrong digit": wrong, "lucky digit": leaps, "hint": hints}
    parts = [counted(count, noun) for noun, count in counts.items() if count]
    lines = [f"{', '.join(parts)}."] if parts else ["No slips, and no help."] * is_clean
    for stall in stalls[:1]:
        lines.append(f"{stall.title}. {_way_on(stall.lesson)}".strip())
    return lines


def _way_on(technique: str) -> str:
    return f"The technique to use was “{technique}”." if technique else ""


def _stalls(timeline: KenKenTimeline, entries: list[EnteredDigit], stop: Stop) -> Iterator[Moment]:
    frames = timeline.own_frames()
    advances = [*(entry.frame for entry in entries if entry.is_right), len(frames) - 1]
    moves = {index: it.event.move for index, it in enumerate(frames) if it.event and it.event.move}
    marking = [index for index, move in moves.items() if not move.digits]
    for seconds, frame in timeline.stalls(advances, marking):
        title, text = f"Stuck for {clock_time(seconds)}", "Nothing came of that time."
        stall = _with_way_on(timeline, Moment(frame, Matter.STALL, title, text), frame, stop)
        # Nobody is stuck on a cage of one cell at the start: they are reading the grid.
        if stall.lesson != Given.name or frame >= advances[0]:
            yield stall


def _mistake(timeline: KenKenTimeline, wrong: list[EnteredDigit], stop: Stop) -> Moment:
    entry, frames = wrong[0], timeline.own_frames()
    gone = removal_of(timeline, entry)
    last = len(frames) - 1 if gone is None else gone
    lasted = counted(last - entry.frame, "move")
    if seconds := frames[last].seconds - frames[entry.frame].seconds:
        lasted = f"{clock_time(seconds)}, for {lasted}"
    stood = "It was never put right." if gone is None else f"It stood {lasted}."
    text = f"The {entry.digit} in {cell_name(entry.cell)} was wrong. {stood}"
    title = "First wrong digit" if wrong[1:] else "A wrong digit"
    moment = Moment(entry.frame, Matter.MISTAKE, title, text, cells=frozenset({entry.cell}))
    return _with_way_on(timeline, moment, entry.frame - 1, stop)


def _leap(timeline: KenKenTimeline, entry: EnteredDigit, stop: Stop) -> Moment:
    text = (
        f"The {entry.digit} in {cell_name(entry.cell)} was right, but logic was still far from it."
    )
    moment = Moment(entry.frame, Matter.LEAP, "A lucky digit", text, cells=frozenset({entry.cell}))
    return _with_way_on(timeline, moment, entry.frame - 1, stop)


def _with_way_on(timeline: KenKenTimeline, moment: Moment, frame: int, stop: Stop) -> Moment:
    """Add the simplest deduction that there was at that frame, unless it is slow to find."""
    if all(map(all, timeline.frames[frame].position.digits)):
        return moment
    puzzle = timeline.puzzle
    position = timeline.frames[frame].position
    with suppress(SpentError):
        hint = tutor.hint(puzzle, position, stop=metered(stop, _EFFORT // puzzle.size**2))
        lesson = hint.technique if hint.technique in TECHNIQUES else ""
        way = _way_on(lesson)
        if moment.matter is Matter.STALL:
            text = f"{way} {hint.look}".strip()
            return moment._replace(text=text, lesson=lesson, cells=hint.area)
        return moment._replace(text=f"{moment.text} {way}".strip(), lesson=lesson)
    return moment
