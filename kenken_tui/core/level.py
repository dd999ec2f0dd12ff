"""The five levels of difficulty, which both games use."""

from enum import StrEnum


class Level(StrEnum):
    """In KenKen, the level of the hardest technique needed. In sliding, a range of pars."""

    EASY = "easy"
    NORMAL = "normal"
    HARD = "hard"
    EXPERT = "expert"
    FIENDISH = "fiendish"

    @property
    def rank(self) -> int:
        """0 for easy, up to 4. Compare levels by this, since as strings they sort by spelling."""
        return _RANKS[self]


_RANKS = {level: rank for rank, level in enumerate(Level)}
