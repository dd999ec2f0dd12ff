"""The state of a solution that is being played on the board, a slide at a time."""

from typing import NamedTuple

from textual.content import Content

from kenken_tui.core.grid import Cell
from kenken_tui.core.language import tr, translatable
from kenken_tui.ui.canvas import TextOrStrips
from kenken_tui.ui.text import HEADING, MUTED, KeyHint, key_hints, progress_line, styled
from sliding_tui.screens.score import SlidingGame

_SPEEDS = (1, 2, 4, 8, 16, 32, 64)
_USUAL_SPEED = 4
_LONGEST_SECONDS = 15


class Playback(NamedTuple):
    """The game screen holds one while Solve runs, and has the timer that plays its moves."""

    moves: tuple[Cell, ...]
    first: int
    """How many moves of the game were played before it began."""
    speed: int
    """Slides a second."""
    is_held: bool = False

    @classmethod
    def begin(cls, moves: tuple[Cell, ...], game: SlidingGame) -> "Playback":
        """A long solution starts faster."""
        least = max(_USUAL_SPEED, len(moves) / _LONGEST_SECONDS)
        return cls(moves, game.played, next((it for it in _SPEEDS if it >= least), _SPEEDS[-1]))

    def faster(self, steps: int) -> "Playback":
        place = min(max(_SPEEDS.index(self.speed) + steps, 0), len(_SPEEDS) - 1)
        return self._replace(speed=_SPEEDS[place])

    def next_move(self, game: SlidingGame) -> Cell:
        return self.moves[game.played - self.first]

    def can_go_on(self, game: SlidingGame) -> bool:
        """Not once the game is won, or has left the solution."""
        played = tuple(game.moves[self.first : game.played])
        return game.played >= self.first and played == self.moves[: len(played)] and not game.is_won

    def sidebar_text(self, game: SlidingGame, width: int) -> list[TextOrStrips]:
        done, total = game.played - self.first, len(self.moves)
        pace = (
            translatable("{speed} a second, held")
            if self.is_held
            else translatable("{speed} a second")
        )
        title = styled(tr("Slide {done} of {all}", done=done, all=total), HEADING)
        return [
            title,
            progress_line(done / total, width),
            styled(tr(pace, speed=self.speed), MUTED),
        ]

    def status(self) -> Content:
        controls = key_hints(
            KeyHint("Space", tr("go on") if self.is_held else tr("hold"), "screen.hold"),
            KeyHint("←", tr("back"), "screen.rewind"),
            KeyHint("→", tr("forward"), "screen.advance"),
            KeyHint("+", tr("faster"), "screen.speed(1)"),
            KeyHint("-", tr("slower"), "screen.speed(-1)"),
        )
        stop = KeyHint("Esc", tr("stop, and play on from here"), "screen.back")
        return controls + "\n" + key_hints(stop)
