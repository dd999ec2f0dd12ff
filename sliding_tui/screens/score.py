"""How a game measures up: its counts, its stars against par, and a numbered board's speed."""

from collections.abc import Sequence

from textual.content import Content

from kenken_tui.core.game import Game
from kenken_tui.core.grid import Cell
from kenken_tui.core.record import Record
from kenken_tui.core.sliding.averages import (
    AVERAGED,
    average_of,
    best_average_of,
    fine_time,
    time_of,
)
from kenken_tui.core.sliding.counting import count_slides, count_tile_moves
from kenken_tui.core.sliding.levels import MOST_STARS, most_slides_for, star_line, stars_for
from kenken_tui.core.sliding.puzzle import Puzzle, find_gap
from kenken_tui.core.sliding.rules import Position
from kenken_tui.core.text import counted
from kenken_tui.storage.game_store import GameStore
from kenken_tui.ui.canvas import Block
from kenken_tui.ui.text import ACCENT, MUTED, STRONG, styled
from sliding_tui.screens.choices import is_picture

SlidingGame = Game[Puzzle, Position, Cell]

_GAMES_FOR_BEST_AVERAGE = 200
_LEAST_TIMED_SECONDS = 0.005
"""Anything quicker shows as no time at all."""


def slides_in(game: SlidingGame) -> int:
    return count_slides(find_gap(game.puzzle.board), game.moves[: game.played])


def tile_moves_in(game: SlidingGame) -> int:
    return count_tile_moves(find_gap(game.puzzle.board), game.moves[: game.played])


def count_badges(game: SlidingGame) -> list[Content]:
    """For the header. Only speed solvers count single tiles."""
    tiles = [styled(counted(tile_moves_in(game), "tile"), MUTED)] if game.puzzle.numbered else []
    return [styled(counted(slides_in(game), "slide"), STRONG), *tiles]


def stars_now(game: SlidingGame, par: int | None) -> int:
    """What a win would earn with no more slides. It is one until par is known."""
    return 1 if par is None else stars_for(slides_in(game), par, game.help_used)


def stars_in_reach_text(game: SlidingGame, par: int | None) -> list[Block]:
    if par is None or (stars := stars_now(game, par)) == 1:
        return []
    within = f" within {most_slides_for(stars, par)} slides"
    return [styled(star_line(stars), ACCENT) + styled(within, MUTED)]


def stars_won_text(game: SlidingGame, record: Record, par: int) -> list[Block]:
    slides, stars = slides_in(game), stars_now(game, par)
    text: list[Block] = [
        Content.assemble((star_line(stars), ACCENT), f" {counted(slides, 'slide')}")
    ]
    if slides <= par:
        text.append(
            styled(f"You beat par by {par - slides}!" if slides < par else "On par!", ACCENT)
        )
    elif stars < MOST_STARS:
        aim = f"{star_line(MOST_STARS)} is {most_slides_for(MOST_STARS, par)} or fewer"
        text.append(styled(f"{aim}, with no hint" if game.help_used else aim, MUTED))
    if record.slides not in (None, slides):
        text.append(styled(f"Your first, {record.slides}, counts.", MUTED))
    if is_picture(game.puzzle, record):
        text.append(styled("✓ Collected in the gallery", "$success"))
    return text


def pace_text(game: SlidingGame, seconds: float) -> list[Block]:
    if not game.puzzle.numbered or game.help_used or seconds < _LEAST_TIMED_SECONDS:
        return []
    return [f"{tile_moves_in(game) / seconds:.2f} moves a second"]


def averages_text(store: GameStore, record: Record) -> list[Block]:
    """The player's average times over the latest games like this one."""
    times = [*map(time_of, store.latest_comparable(record, _GAMES_FOR_BEST_AVERAGE))]
    return [_average_text(count, times) for count in AVERAGED[:2]] if times else []


def _average_text(count: int, times: Sequence[float]) -> Content:
    latest, best = average_of(count, times), best_average_of(count, times)
    if latest is None:
        return Content.assemble(f"Average of {count} ", (f"after {count - len(times)} more", MUTED))
    note = f"  best {fine_time(best)}" if best != latest else ""
    return Content.assemble(f"Average of {count} ", (fine_time(latest), STRONG), (note, MUTED))
