"""The five levels of difficulty, which both games use."""

from enum import StrEnum

from kenken_tui.core.language import tr, translatable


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

    @property
    def label(self) -> str:
        """What people call it. Options, JSON and the database keep the value."""
        return tr(_LABELS[self])


def level_label(name: str) -> str:
    """The label of a stored level. Any other text is shown as it is."""
    return Level(name).label if name in _LABELS else name


_RANKS = {level: rank for rank, level in enumerate(Level)}
_LABELS = {
    Level.EASY: translatable("easy"),
    Level.NORMAL: translatable("normal"),
    Level.HARD: translatable("hard"),
    Level.EXPERT: translatable("expert"),
    Level.FIENDISH: translatable("fiendish"),
}
