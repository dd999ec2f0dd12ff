"""What is known of a game besides its moves: who played what, for how long, and how it ended."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date, timedelta
from enum import StrEnum
from typing import NamedTuple

from kenken_tui.core.language import tr, tr_count, tr_date, translatable
from kenken_tui.core.level import level_label
from kenken_tui.core.sliding.pattern_labels import pattern_label

CLASSIC = translatable("classic")
"""The level of a sliding game with numbered tiles."""
DAILY_SIZES = (4, 6, 9)
"""Each day has a KenKen of each of these sizes, besides the one that rises through the week."""
KILLER = "killer-sudoku"
"""The tag in the `Record.variant` of a killer sudoku."""
UNNAMED = translatable("Player")
"""Stands for a player who has given no name."""


class Kind(StrEnum):
    """Which of the two games it is."""

    KENKEN = "kenken"
    SLIDING = "sliding"

    @property
    def label(self) -> str:
        return "KenKen" if self is Kind.KENKEN else tr("Sliding")


class Outcome(StrEnum):
    """How a game ended."""

    WON = "won"
    SOLVED_FOR_PLAYER = "solved"
    """Completed after the player was shown the solution. It is not a win."""
    GAVE_UP = "gave up"

    @property
    def label(self) -> str:
        if self is Outcome.WON:
            return tr("Won")
        return tr("Gave up") if self is Outcome.GAVE_UP else tr("Solved for you")


class DrawingState(StrEnum):
    """How far a drawing from the editor has got."""

    OPEN = "open"
    """The editor starts with this one."""
    UNFINISHED = "unfinished"
    FINISHED = "finished"
    """It has been played or saved."""


@dataclass
class Record:
    """The facts about one game that lists and statistics need."""

    kind: Kind
    size: str
    level: str = ""
    """KenKen's level, empty until it is graded.

    For sliding it is not a level, but what is built: the pattern's size or name, or `CLASSIC`.
    """
    daily: date | None = None
    source: str | None = None
    """The name of the file that the puzzle came from, without its folder."""
    player: str = ""
    seconds: float = 0
    progress: float = 0
    """How much of the puzzle is done, from 0 to 1."""
    par: int | None = None
    outcome: Outcome | None = None
    ended: date | None = None
    slides: int | None = None
    """How many a sliding game was won in."""
    name: str = ""
    """What the player has chosen to call the game."""
    variant: str = ""
    """What else sets it apart from games of its size and level. See `variant_label`."""
    grade: str = ""
    """The level of a sliding game, such as `hard`. Empty for a custom deal, and for KenKen."""
    dealt: bool = False
    """Whether the game made the puzzle, rather than the player bringing it."""
    repeated: bool = False
    """Whether the player had met the puzzle in an earlier game."""
    late: bool = False
    """Whether it is a daily that was played after its day."""
    drawing: DrawingState | None = None
    """Set if this is a drawing from the editor, which is stored and listed like a game."""

    @property
    def counts_for_records(self) -> bool:
        """Whether a win without help can set a record."""
        return self.dealt and not self.repeated

    @property
    def origin(self) -> str:
        """The game's name, or else its daily's date or its file's name."""
        if self.daily and not self.name:
            day = tr_date("EEE d MMM", self.daily)
            if self.late:
                return tr("daily, {date}, late", date=day)
            return tr("daily, {date}", date=day)
        return self.name or self.source or ""

    @property
    def daily_title(self) -> str:
        """For a short line: `Daily 6x6 7 Mar`. Empty if it is not a daily."""
        if not self.daily:
            return ""
        day = tr_date("d MMM", self.daily)
        if self.kind is Kind.SLIDING:
            return tr("Daily sliding {date}", date=day)
        return tr("Daily {size} {date}", size=self.size, date=day)

    @property
    def title(self) -> str:
        """`KenKen 6x6 hard`, `Killer sudoku 9x9 hard`, `Sliding heart on 6x6`."""
        game = tr("Killer sudoku") if KILLER in self.variant.split() else self.kind.label
        if self.drawing:
            return tr("{game} {size} drawing", game=game, size=self.size)
        level = level_or_pattern_label(self.kind, self.level)
        if self.kind is Kind.SLIDING and self.level != CLASSIC:
            return tr("Sliding {pattern} on {size}", pattern=level, size=self.size)
        return f"{game} {self.size} {self.goal_words or level}".strip()

    @property
    def goal_words(self) -> str:
        """A numbered board's goal, unless that is the usual one."""
        return variant_label(self.variant) if self.level == CLASSIC else ""

    @property
    def variant_words(self) -> str:
        """What the variant adds to the title."""
        return "" if self.goal_words else variant_label(self.variant.replace(KILLER, ""))


class Result(NamedTuple):
    """A game's record, and whether the player had help."""

    record: Record
    helped: bool

    @property
    def won(self) -> bool:
        return self.record.outcome is Outcome.WON


class GameSummary(NamedTuple):
    """A stored game, as far as it is known without replaying it."""

    id: str
    record: Record
    helped: bool
    day: date
    """When it ended, or was last played."""
    deleted: bool
    revision: int
    """Goes up with each change that the player makes."""


def level_or_pattern_label(kind: Kind, level: str) -> str:
    """The words for a `Record.level`."""
    if kind is Kind.KENKEN:
        return level_label(level)
    return tr(CLASSIC) if level == CLASSIC else pattern_label(level)


def sliding_variant(colors: int) -> str:
    return f"colours:{colors}"


def variant_label(variant: str) -> str:
    """The words for a variant's tags: `only + *, no singles`, `6 colours`."""
    return ", ".join(map(_tag_label, variant.split()))


def _tag_label(tag: str) -> str:
    match tag.split(":"):
        case ["only", operators]:
            return tr("only {signs}", signs=" ".join(operators))
        case ["also", operators]:
            return tr("{signs} as well", signs=" ".join(operators))
        case ["digits", "from-zero"]:
            return tr("digits from 0")
        case ["digits", "primes"]:
            return tr("prime digits")
        case ["digits", "fibonacci"]:
            return tr("Fibonacci digits")
        case ["digits", values]:
            return tr("digits {digits}", digits=values.replace(",", " "))
        case ["boxes", shape]:
            return tr("{shape} boxes", shape=shape)
        case ["no-repeats"]:
            return tr("no repeats in a cage")
        case [name] if name == KILLER:
            return tr("killer sudoku rules")
        case ["colours", count] if count.isdecimal():
            return tr_count("{count} colour", "{count} colours", int(count))
        case ["goal", "spiral"]:
            return tr("spiral goal")
        case ["goal", "gap-first"]:
            return tr("gap first")
        case ["hidden-operators"]:
            return tr("hidden operators")
        case ["no-singles"]:
            return tr("no singles")
    return tag


def streak(has_won: Callable[[date], bool], today: date) -> int:
    """Dailies won in a row. Today's does not break it while it can still be played."""
    last = today
    while has_won(last + timedelta(1)):  # The date goes back for a player who flies west.
        last += timedelta(1)
    if not has_won(last):
        last -= timedelta(1)
    days = 0
    while has_won(last - timedelta(days)):
        days += 1
    return days


def streak_line(days: int) -> str:
    return tr_count("Streak: {count} day", "Streak: {count} days", days)


def streak_label(days: int) -> str:
    """For a place among other words."""
    return tr_count("streak {count} day", "streak {count} days", days)
