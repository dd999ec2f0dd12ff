"""How a game measures up: its counts, its stars against par, and a numbered board's speed."""

from textual.content import Content

from kenken_tui.core.game import Game
from kenken_tui.core.grid import Cell
from kenken_tui.core.language import tr, tr_count, translatable
from kenken_tui.core.record import Record
from kenken_tui.core.sliding.counting import count_slides, count_tile_moves
from kenken_tui.core.sliding.levels import MOST_STARS, most_slides_for, star_line, stars_for
from kenken_tui.core.sliding.puzzle import Puzzle, find_gap
from kenken_tui.core.sliding.rules import Position
from kenken_tui.ui.canvas import TextOrStrips
from kenken_tui.ui.text import ACCENT, MUTED, STRONG, styled
from sliding_tui.screens.choices import is_picture

SlidingGame = Game[Puzzle, Position, Cell]

_LEAST_TIMED_SECONDS = 0.005
"""Anything quicker shows as no time at all."""


def slides_in(game: SlidingGame) -> int:
    return count_slides(find_gap(game.puzzle.board), game.moves[: game.played])


def tile_moves_in(game: SlidingGame) -> int:
    return count_tile_moves(find_gap(game.puzzle.board), game.moves[: game.played])


def slides_text(game: SlidingGame) -> str:
    return tr_count("{count} slide", "{count} slides", slides_in(game))


def count_badges(game: SlidingGame) -> list[Content]:
    """For the header. Only speed solvers count single tiles."""
    tiles = styled(tr_count("{count} tile", "{count} tiles", tile_moves_in(game)), MUTED)
    return [styled(slides_text(game), STRONG), *([tiles] if game.puzzle.numbered else [])]


def stars_now(game: SlidingGame, par: int | None) -> int:
    """What a win would earn with no more slides. It is one until par is known."""
    return 1 if par is None else stars_for(slides_in(game), par, game.help_used)


def stars_in_reach_text(game: SlidingGame, par: int | None) -> list[TextOrStrips]:
    if par is None or (stars := stars_now(game, par)) == 1:
        return []
    within = tr_count("within {count} slide", "within {count} slides", most_slides_for(stars, par))
    return [styled(star_line(stars), ACCENT) + styled(f" {within}", MUTED)]


def stars_won_text(game: SlidingGame, record: Record, par: int) -> list[TextOrStrips]:
    slides, stars = slides_in(game), stars_now(game, par)
    text: list[TextOrStrips] = [
        Content.assemble((star_line(stars), ACCENT), " ", slides_text(game))
    ]
    if slides < par:
        text.append(styled(tr("You beat par by {slides}!", slides=par - slides), ACCENT))
    elif slides == par:
        text.append(styled(tr("On par!"), ACCENT))
    elif stars < MOST_STARS:
        aim = (
            translatable("{stars} is {most} or fewer, with no hint")
            if game.help_used
            else translatable("{stars} is {most} or fewer")
        )
        most = most_slides_for(MOST_STARS, par)
        text.append(styled(tr(aim, stars=star_line(MOST_STARS), most=most), MUTED))
    if record.slides is not None and record.slides != slides:
        first = tr_count(
            "Only your first result counts: {count} slide.",
            "Only your first result counts: {count} slides.",
            record.slides,
        )
        text.append(styled(first, MUTED))
    if is_picture(game.puzzle, record):
        text.append(styled("✓ " + tr("Collected in the gallery"), "$success"))
    return text


def pace_text(game: SlidingGame, seconds: float) -> list[TextOrStrips]:
    if not game.puzzle.numbered or game.help_used or seconds < _LEAST_TIMED_SECONDS:
        return []
    pace = f"{tile_moves_in(game) / seconds:.2f}"  # with a point, like the time above it
    return [tr("{pace} tiles a second", pace=pace)]
