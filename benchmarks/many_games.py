"""Home, My games and the statistics with 100,000 games, against the same with 100."""

import statistics
import time
from collections.abc import Iterator
from contextlib import closing
from datetime import date
from pathlib import Path

from benchmarks.launching import KENKEN, NINE, start
from benchmarks.report import Figure
from kenken_tui.core.game import Game
from kenken_tui.core.record import Kind, Record
from kenken_tui.storage.kenken_codec import CODEC
from kenken_tui.storage.saved_game import SavedGame
from kenken_tui.storage.sqlite import schema
from kenken_tui.storage.sqlite.database import Database

_FEW, _MANY = 100, 100_000
_ROUNDS = 7
_GOAL = 0.5
_LAUNCH = "launch to home"
_STEPS = (
    # What is timed, the keys, and text that shows that it is done.
    ("My games", "g", "Rename"),
    ("a filter that reads every game", "/zz", "matches"),
    ("", "\x1b[27u", "Rename"),
    ("home from My games", "\x1b[27u", "Settings"),
    ("the calendar", "c", "begun"),
    ("", "\x1b[27u", "Settings"),
    ("statistics", "t", "Median"),
)


def figures(folder: Path) -> Iterator[Figure]:
    homes = [fill(folder / f"mixed-{count}", count) for count in (_FEW, _MANY)]
    rounds = [[_visit(home) for home in homes] for _ in range(_ROUNDS + 1)][1:]
    for name in filter(None, rounds[0][0]):
        few, many = (statistics.median(each[side][name] for each in rounds) for side in (0, 1))
        yield Figure(
            f"{name} with {_MANY:,} games, half unfinished, against {_FEW}",
            f"{many / few:.2f} times ({many:.3f} s against {few:.3f} s)",
            "at most 1.2 times" if name == _LAUNCH else f"within {_GOAL} s",
            many <= (1.2 * few if name == _LAUNCH else _GOAL),
        )


def fill(home: Path, count: int) -> Path:
    """Copies of one 9x9, listed under 20 sizes and levels, 50 a day, with a year of dailies."""
    today = date.today()
    varied = {
        "id": "lower(hex(randomblob(8)))",
        "puzzle_key": "puzzle_key || n",
        "updated": "updated - n",
        "size": "printf('%dx%d', 4 + n % 5, 4 + n % 5)",
        "level": "trim(substr('easy  normalhard  expert', 1 + n / 10 % 4 * 6, 6))",
        "seconds": "60 + n * 7919 % 900",
        "outcome": "iif(n % 2, 'won', NULL)",
        "ended": f"iif(n % 2, date('{today}', -(n / 50) || ' days'), NULL)",
        "day": f"date('{today}', -(n / 50) || ' days')",
        "daily": f"iif(n % 2 AND n < 730, date('{today}', -(n / 2) || ' days'), NULL)",
    }
    with closing(Database(home, print)) as database:
        game = Game(CODEC.rules, CODEC.read_puzzle(NINE.read_text()))
        SavedGame(database, CODEC, game, Record(Kind.KENKEN, "9x9", "hard", dealt=True)).save()
        columns = (database.write(schema.tables_of) or {})["games"]
        database.execute(
            "WITH numbers (n) AS (SELECT ? UNION ALL SELECT n - 1 FROM numbers WHERE n > 1) "
            f"INSERT INTO games SELECT {', '.join(varied.get(name, name) for name in columns)} "
            "FROM games, numbers",
            count - 1,
        )
    return home


def _visit(home: Path) -> dict[str, float]:
    """The seconds from the launch, and from each key, to the frame that it asks for."""
    with start([KENKEN], home) as terminal:
        terminal.wait_for_output("streak")
        seconds = {_LAUNCH: time.perf_counter() - terminal.started}
        for name, keys, text in _STEPS:
            terminal.idle(0.3)
            terminal.output, began = b"", time.perf_counter()
            terminal.send(keys)
            terminal.wait_for_output(text)
            seconds[name] = time.perf_counter() - began
    return seconds
