"""What saving adds to a key, and what a long history adds to start-up and to the lists."""

import statistics
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing
from datetime import date, timedelta
from pathlib import Path

from benchmarks import many_games
from benchmarks.launching import KENKEN, NINE, first_frames
from benchmarks.report import Figure
from kenken_tui.core.game import Game
from kenken_tui.core.kenken import moves
from kenken_tui.core.kenken.position import Move, Position
from kenken_tui.core.kenken.puzzle import Puzzle
from kenken_tui.core.record import Kind, Outcome, Record
from kenken_tui.core.seeded_random import SeededRandom
from kenken_tui.storage.kenken_codec import CODEC
from kenken_tui.storage.saved_game import SavedGame
from kenken_tui.storage.sqlite.database import Database
from kenken_tui.ui.session import Session

_PUZZLE = CODEC.read_puzzle(NINE.read_text())
_DAYS_OF_DAILIES = 365


def run() -> Iterator[Figure]:
    with tempfile.TemporaryDirectory() as folder:
        homes = {count: Path(folder, str(count)) for count in (1_000, 10_000)}
        for count, home in homes.items():
            _finish_games(home, count)
        for name, arguments, text in [("home", [], "streak"), ("a 9x9", [NINE], "┛")]:
            launches = {str(n): ([KENKEN, *arguments], home, text) for n, home in homes.items()}
            few, many = first_frames(launches).values()
            yield Figure(
                f"launch to {name} with 10,000 finished games against 1,000",
                f"{many / few:.2f} times ({many:.3f} s against {few:.3f} s)",
                "at most 1.2 times",
                many <= 1.2 * few,
            )
        yield _cost_of_a_key(homes[10_000])
        yield from many_games.figures(Path(folder))


def _marking(game: Game[Puzzle, Position, Move], rng: SeededRandom) -> Move:
    return moves.toggle_marks(game.position, [(rng.below(9), rng.below(9))], 1 + rng.below(9))


def _finish_games(home: Path, count: int) -> None:
    """Games of forty moves each, the last year's dailies among them."""
    game, rng = Game(CODEC.rules, _PUZZLE), SeededRandom(1)
    for _ in range(40):
        game.play(_marking(game, rng))
    with closing(Database(home, print)) as database:
        for number in range(count):
            day = date.today() - timedelta(number)
            daily = day if number < _DAYS_OF_DAILIES else None
            record = Record(Kind.KENKEN, "9x9", "hard", daily, outcome=Outcome.WON, ended=day)
            SavedGame(database, CODEC, game, record).save()


def _cost_of_a_key(home: Path) -> Figure:
    """A move made through a saving session, less the same move made on a bare game."""
    rng, bare, extra = SeededRandom(2), Game(CODEC.rules, _PUZZLE), []
    with closing(Database(home, print)) as database:
        saved = SavedGame(database, CODEC, Game(CODEC.rules, _PUZZLE), Record(Kind.KENKEN, "9x9"))
        session = Session(saved)
        for _ in range(2_000):
            move, began = _marking(bare, rng), time.perf_counter()
            bare.play(move)
            between = time.perf_counter()
            session.play(move)
            extra.append(1000 * (time.perf_counter() - between - (between - began)))
    mean, high = statistics.fmean(extra), statistics.quantiles(extra, n=100)[-1]
    measured = f"mean {mean:.2f} ms, 99% within {high:.2f} ms, worst {max(extra):.1f} ms"
    return Figure("saving adds to a key", measured, "at most 2 ms", max(mean, high) <= 2)
