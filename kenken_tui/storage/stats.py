"""A player's statistics: the table, which SQLite works out from one index, and the remarks."""

from collections.abc import Iterator, Sequence
from statistics import fmean

from kenken_tui.core.language import tr
from kenken_tui.core.level import Level, level_label
from kenken_tui.core.record import CLASSIC, Kind, Record, level_or_pattern_label, variant_label
from kenken_tui.core.sliding.averages import AVERAGED, UNFINISHED, average_of, fine_time, time_of
from kenken_tui.core.stats import RECENT_GAMES, PlayerStats, StatsRow, best_by_day, row_order
from kenken_tui.core.stats_text import speed_remark
from kenken_tui.core.text import printable
from kenken_tui.core.trends import trend
from kenken_tui.core.usual_times import SpeedTrend, speed_trend
from kenken_tui.storage.efforts import measured_wins
from kenken_tui.storage.files.assets import bundled_patterns
from kenken_tui.storage.gallery import PatternGallery
from kenken_tui.storage.game_rows import MAX_CLOCK
from kenken_tui.storage.game_store import COMPARABLE, RANKED, GameStore
from kenken_tui.storage.learning_log import LearningLog
from kenken_tui.storage.player_data import known_players
from kenken_tui.storage.races import Races

_SOUND = f"NOT damaged AND NOT deleted AND seconds BETWEEN 0 AND {MAX_CLOCK}"
_FINISHED = f"outcome IS NOT NULL AND {_SOUND}"
_OVER_PAR = f"iif({RANKED} AND slides AND par, slides - par, NULL)"
_ROWS_QUERY = f"""
    SELECT size, level, variant, grade, count(*), sum(outcome = 'won'), sum(help != ''),
        sum({RANKED}), min(iif({RANKED}, seconds, NULL)), min({_OVER_PAR}), avg({_OVER_PAR})
    FROM games WHERE player = ? AND kind = ? AND {_FINISHED} GROUP BY size, level, variant, grade
"""

_MAX_ROWS_WITH_REMARKS = 4
"""Only the most played rows of the table get trends and averages."""
_GAMES_IN_TREND = 40


def players_with_stats(store: GameStore) -> list[tuple[str, Kind]]:
    """Each pair of a player and a game for which there is something to show."""
    query = f"SELECT 1 FROM games WHERE player = ? AND kind = ? AND {_FINISHED} LIMIT 1"
    owners = ((player, kind) for player in known_players(store.database) for kind in Kind)
    return [
        (player, kind)
        for player, kind in owners
        if store.database.read(query, player, kind)
        or (kind is Kind.SLIDING and _race_and_picture_lines(store, player))
    ]


def player_stats(store: GameStore, player: str, kind: Kind) -> PlayerStats:
    """All the statistics of one player in one game."""
    rows = []
    for found in store.database.read(_ROWS_QUERY, player, kind):
        size, level, variant, grade = (printable(str(word)) for word in found[:4])
        played, won, helped, ranked, best, best_over_par, mean_over_par = found[4:]
        median = _median(store, ranked, player, kind, *found[:4])
        figures = (played, won, helped, best, median, best_over_par, mean_over_par)
        rows.append(StatsRow(size, level, *figures, variant, grade))
    speed = speed_trend(measured_wins(store.database, player)) if kind is Kind.KENKEN else None
    return PlayerStats(
        player,
        kind,
        sorted(rows, key=row_order),
        store.results(player, kind, RECENT_GAMES),
        best_by_day(store.dailies(player, kind)),
        [*_kenken_remarks(store, player, speed)]
        if kind is Kind.KENKEN
        else [*_sliding_remarks(store, player, rows)],
        _seconds_played(store, player, kind),
        speed,
    )


def _seconds_played(store: GameStore, player: str, kind: Kind) -> float:
    """Finished games and the others are added up apart, as each have an index of their own."""
    query = f"SELECT total(seconds) FROM games WHERE player = ? AND kind = ? AND {_SOUND} AND "
    return sum(
        seconds
        for state in ("outcome IS NOT NULL", "outcome IS NULL")
        for (seconds,) in store.database.read(query + state, player, kind)
    )


def _median(store: GameStore, count: int, *comparison_key: object) -> float | None:
    """The median time of the `count` ranked games that have this comparison key."""
    query = f"SELECT seconds FROM games WHERE {COMPARABLE} AND {_FINISHED} AND {RANKED}"
    middle = f"ORDER BY seconds LIMIT {2 - count % 2} OFFSET {(count - 1) // 2}"
    rows = store.database.read(f"{query} {middle}", *comparison_key) if count else []
    return fmean(seconds for (seconds,) in rows) if rows else None


def _kenken_remarks(store: GameStore, player: str, speed: SpeedTrend | None) -> Iterator[str]:
    yield speed_remark(speed)
    yield from LearningLog(store.database, player).technique_lines()


def _sliding_remarks(store: GameStore, player: str, rows: Sequence[StatsRow]) -> Iterator[str]:
    """Averages, trends, races and pictures."""
    trends = []
    for row in sorted(rows, key=lambda row: -row.played)[:_MAX_ROWS_WITH_REMARKS]:
        example = Record(
            Kind.SLIDING, row.size, row.level, player=player, variant=row.variant, grade=row.grade
        )
        times = [*map(time_of, store.latest_comparable(example, max(AVERAGED)))]
        pattern, grade = level_or_pattern_label(Kind.SLIDING, row.level), level_label(row.grade)
        name = " ".join(filter(None, (row.size, pattern, grade, variant_label(row.variant))))
        if words := trend([time for time in times[-_GAMES_IN_TREND:] if time != UNFINISHED]):
            trends.append(f"{name}: {words}")
        if row.level == CLASSIC and (averages := _averages(times)):
            yield f"{name}: {averages}"
    if trends:
        yield tr("Lately, {trends}", trends="; ".join(trends))
    yield from _race_and_picture_lines(store, player)


def _race_and_picture_lines(store: GameStore, player: str) -> list[str]:
    """Lines on the races that the player has won and the pictures collected, if any."""
    races, gallery = Races(store.database, player), PatternGallery(store.database, player)
    tallies = {strength: races.tally(strength) for strength in Level}
    scores = [
        tr("{level} {won} of {races}", level=level.label, won=won, races=won + lost)
        for level, (won, lost) in tallies.items()
        if won + lost
    ]
    lines = [tr("Races won: {scores}", scores=", ".join(scores))] if scores else []
    if collected := len(bundled_patterns()) - len(gallery.uncollected()):
        count = len(bundled_patterns())
        lines.append(tr("Pictures collected: {found} of {count}", found=collected, count=count))
    return lines


def _averages(times: Sequence[float]) -> str:
    counts = [count for count in AVERAGED if count <= len(times)]
    return ", ".join(
        tr("last {count} averaged {time}", count=n, time=fine_time(average_of(n, times)))
        for n in counts
    )
