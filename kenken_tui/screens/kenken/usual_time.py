"""The line of a result that compares its time with the player's usual one."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from kenken_tui import time_limit
from kenken_tui.core.kenken.position import Move, Position
from kenken_tui.core.kenken.puzzle import Puzzle
from kenken_tui.core.language import tr, translatable
from kenken_tui.core.stopping import Stop
from kenken_tui.core.text import clock_time
from kenken_tui.core.usual_times import MeasuredWin, usual_seconds
from kenken_tui.storage import efforts
from kenken_tui.ui.session import Session
from kenken_tui.ui.workers import Job

if TYPE_CHECKING:
    from kenken_tui.app import GameApp

_SECONDS_TO_MEASURE = 3
_ABOUT_THE_SAME_PERCENT = 10


def compare_with_usual(
    app: "GameApp", session: Session[Puzzle, Position, Move], show: Callable[[str], object]
) -> None:
    """Measure this win in a thread, with any older ones that lack an effort, and then compare.

    `show` is not called if too few wins are like this one.
    """
    record, game_id = session.record, session.game_id
    is_fair = not (session.game.help_used or record.repeated)
    puzzles = {game_id: app.kenken.codec.write_puzzle(session.game.puzzle)}
    puzzles |= efforts.unmeasured_puzzles(app.database, record.player)

    def work(stop: Stop) -> dict[str, int]:
        is_late = time_limit.after(_SECONDS_TO_MEASURE)
        return efforts.measure(puzzles, lambda: stop() or is_late())

    def done(measured: dict[str, int]) -> None:
        efforts.store_efforts(app.database, measured)
        if effort := measured.get(game_id):
            win = MeasuredWin(record.size, record.level, record.variant, effort, record.seconds)
            earlier = efforts.measured_wins(app.database, record.player, without=game_id)
            if usual := usual_seconds(win, earlier):
                show(_comparison(record.seconds, usual) if is_fair else _usual_time(usual))

    # The app owns the job, so that a player who goes straight on still has the game measured.
    Job(app, work, done)


def _comparison(seconds: float, usual: float) -> str:
    percent, time = round(100 * abs(seconds / usual - 1)), clock_time(usual)
    if percent < _ABOUT_THE_SAME_PERCENT or clock_time(seconds) == time:
        return tr("About your usual {time} for a puzzle this hard.", time=time)
    if seconds < usual:
        words = translatable("{percent}% faster than your usual {time} for a puzzle this hard.")
    else:
        words = translatable("{percent}% slower than your usual {time} for a puzzle this hard.")
    return tr(words, percent=percent, time=time)


def _usual_time(usual: float) -> str:
    return tr("You usually take {time} for a puzzle this hard.", time=clock_time(usual))
