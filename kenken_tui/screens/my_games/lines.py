"""How a stored game reads: as a line of the list, and under its preview."""

from datetime import date

from textual.content import Content

from kenken_tui.core.record import DrawingState, Listing, Outcome, variant_label
from kenken_tui.core.stats_text import HELPED, LOST, WON
from kenken_tui.core.text import clock_time, counted
from kenken_tui.shell.look.words import MUTED, STRONG, spread, styled

_DATE_WIDTH, _TITLE_WIDTH = 7, 20
_ROOM_FOR_BOTH = 50
"""The least width at which a line holds the kind of puzzle as well as the game's name."""
_ENDINGS = {Outcome.WON: "Won", Outcome.SOLVED: "Solved for you", Outcome.GAVE_UP: "Gave up"}


def line_of(game: Listing, width: int, today: date) -> Content:
    record, day = game.record, game.day
    when = f"{day.day:2} {day:%b}" if day.year == today.year else f"{day:%b}'{day:%y}"
    what = Content(record.origin or record.title)
    if record.daily and not record.name:
        what = Content(f"{record.kind.label} {_short_origin(game)}")
    if width >= _ROOM_FOR_BOTH and record.origin:
        title = Content(record.title).truncate(_TITLE_WIDTH - 1, ellipsis=True, pad=True)
        what = Content.assemble(title, " ", (_short_origin(game), MUTED))
    left = Content.assemble(" ", (f"{when:{_DATE_WIDTH}}", MUTED), what)
    state = Content() if record.drawing else _state(game) + f"{clock_time(record.seconds):>6} "
    return spread(left, state, width)


def details_of(game: Listing) -> list[Content]:
    record = game.record
    ending = _ENDINGS[record.outcome] if record.outcome else f"{record.progress:.0%} done"
    if record.drawing:
        ending = "Played or saved" if record.drawing is DrawingState.FINISHED else "Unfinished"
    facts = [
        ending + " with help" * (game.helped and record.outcome is not Outcome.SOLVED),
        counted(record.slides, "slide") if record.slides else "",
        record.grade,
        variant_label(record.variant),
        "played before" * record.repeated,
        f"from {record.daily.year}" if record.daily and record.daily.year != game.day.year else "",
    ]
    return [
        *([styled(record.origin, STRONG)] if record.origin else []),
        Content(record.title),
        styled(", ".join(filter(None, facts)), MUTED),
        styled(f"{game.day:%a} {game.day.day} {game.day:%b %Y}", MUTED),
    ]


def _short_origin(game: Listing) -> str:
    record = game.record
    if record.daily and not record.name:
        return f"{'late' if record.late else 'daily'} {record.daily.day} {record.daily:%b}"
    return record.origin


def _state(game: Listing) -> Content:
    match game.record.outcome:
        case None:
            return Content(f"{game.record.progress:.0%}")
        case Outcome.WON:
            return styled(HELPED if game.helped else WON, "$success")
    return styled(LOST, "$error")
