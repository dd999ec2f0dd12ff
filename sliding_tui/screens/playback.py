"""Where the playing of a solution has got to."""

from dataclasses import dataclass

from kenken_tui.core.grid import Cell

SPEEDS = (1, 2, 4, 8, 16, 32, 64)
"""Slides a second."""
_USUAL_SPEED = 4
_LONGEST_SECONDS = 15


@dataclass
class Playback:
    moves: tuple[Cell, ...]
    first: int
    """How many moves of the game were played before it began."""
    is_held: bool = False
    speed: int = _USUAL_SPEED

    def __post_init__(self) -> None:
        while len(self.moves) / self.speed > _LONGEST_SECONDS and self.speed < SPEEDS[-1]:
            self.change_speed(1)

    def change_speed(self, steps: int) -> None:
        self.speed = SPEEDS[min(max(SPEEDS.index(self.speed) + steps, 0), len(SPEEDS) - 1)]
