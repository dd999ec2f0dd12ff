"""What a sheet says under its table: where the player is heading."""

from collections.abc import Iterator, Sequence

from kenken_tui.core.level import Level
from kenken_tui.core.record import CLASSIC, Kind, Record, variant_label
from kenken_tui.core.sliding.averages import AVERAGED, UNFINISHED, average_of, fine_time, time_of
from kenken_tui.core.stats import StatsRow
from kenken_tui.core.trends import trend
from kenken_tui.storage.album import Album
from kenken_tui.storage.files.assets import gallery
from kenken_tui.storage.learning_log import LearningLog
from kenken_tui.storage.races import Races
from kenken_tui.storage.shelf import Shelf

_MOST_ROWS = 4
"""Only the most played kinds of puzzle are remarked on."""
_RECENT_GAMES = 40


def remarks_on(shelf: Shelf, player: str, kind: Kind, rows: Sequence[StatsRow]) -> Iterator[str]:
    trends = []
    for row in sorted(rows, key=lambda row: -row.played)[:_MOST_ROWS]:
        like = Record(
            kind, row.size, row.level, player=player, variant=row.variant, grade=row.grade
        )
        times = [*map(time_of, shelf.latest_like(like, _RECENT_GAMES))]
        name = " ".join(filter(None, (row.size, row.level, row.grade, variant_label(row.variant))))
        if words := trend([time for time in times if time != UNFINISHED]):
            trends.append(f"{name}: {words}")
        if row.level == CLASSIC and (averages := _averages(times)):
            yield f"{name}: {averages}"
    if trends:
        yield f"Lately, {'; '.join(trends)}"
    if kind is Kind.KENKEN:
        yield from LearningLog(shelf.database, player).technique_lines()
    else:
        yield from trophies(shelf, player)


def trophies(shelf: Shelf, player: str) -> list[str]:
    """What a player has won at sliding besides games."""
    races, album = Races(shelf.database, player), Album(shelf.database, player)
    tallies = {strength: races.tally(strength) for strength in Level}
    scores = [
        f"{name} {won} of {won + lost}" for name, (won, lost) in tallies.items() if won + lost
    ]
    lines = [f"Races won: {', '.join(scores)}"] * bool(scores)
    if collected := len(gallery()) - len(album.uncollected()):
        lines.append(f"Pictures collected: {collected} of {len(gallery())}")
    return lines


def _averages(times: Sequence[float]) -> str:
    counts = [count for count in AVERAGED if count <= len(times)]
    return ", ".join(f"last {n} averaged {fine_time(average_of(n, times))}" for n in counts)
