"""Statistics, which SQLite works out from one index."""

from statistics import fmean

from kenken_tui.core.record import Kind
from kenken_tui.core.stats import RECENT_GAMES, PlayerStats, StatsRow, best_by_day, row_order
from kenken_tui.core.text import printable
from kenken_tui.storage.players import known_players
from kenken_tui.storage.queries.remarks import remarks_on, trophies
from kenken_tui.storage.records import A_CENTURY
from kenken_tui.storage.shelf import LIKE_GAMES, RANKED, Shelf

_FINISHED = (
    f"outcome IS NOT NULL AND NOT damaged AND NOT deleted AND seconds BETWEEN 0 AND {A_CENTURY}"
)
_OVER_PAR = f"iif({RANKED} AND slides AND par, slides - par, NULL)"
_ROWS = f"""
    SELECT size, level, variant, grade, count(*), sum(outcome = 'won'), sum(help != ''),
        sum({RANKED}), min(iif({RANKED}, seconds, NULL)), min({_OVER_PAR}), avg({_OVER_PAR})
    FROM games WHERE player = ? AND kind = ? AND {_FINISHED} GROUP BY size, level, variant, grade
"""


def sheet_owners(shelf: Shelf) -> list[tuple[str, Kind]]:
    """Each player and game that has a result."""
    query = f"SELECT 1 FROM games WHERE player = ? AND kind = ? AND {_FINISHED} LIMIT 1"
    owners = ((player, kind) for player in known_players(shelf.database) for kind in Kind)
    return [
        (player, kind)
        for player, kind in owners
        if shelf.database.read(query, player, kind)
        or (kind is Kind.SLIDING and trophies(shelf, player))
    ]


def sheet_for(shelf: Shelf, player: str, kind: Kind) -> PlayerStats:
    rows = []
    for found in shelf.database.read(_ROWS, player, kind):
        size, level, variant, grade = (printable(str(word)) for word in found[:4])
        played, won, helped, ranked, best, best_over_par, mean_over_par = found[4:]
        median = _median(shelf, ranked, player, kind, *found[:4])
        figures = (played, won, helped, best, median, best_over_par, mean_over_par)
        rows.append(StatsRow(size, level, *figures, variant, grade))
    return PlayerStats(
        player,
        kind,
        sorted(rows, key=row_order),
        shelf.results(player, kind, RECENT_GAMES),
        best_by_day(shelf.dailies(player, kind)),
        [*remarks_on(shelf, player, kind, rows)],
    )


def _median(shelf: Shelf, count: int, *likeness: object) -> float | None:
    query = f"SELECT seconds FROM games WHERE {LIKE_GAMES} AND {_FINISHED} AND {RANKED}"
    middle = f"ORDER BY seconds LIMIT {2 - count % 2} OFFSET {(count - 1) // 2}"
    rows = shelf.database.read(f"{query} {middle}", *likeness) if count else []
    return fmean(seconds for (seconds,) in rows) if rows else None
