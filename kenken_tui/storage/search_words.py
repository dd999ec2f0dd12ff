"""The words that describe a saved game on the screen, so that a search can find it by them."""

import re
import unicodedata
from collections.abc import Iterator
from datetime import date

from kenken_tui.core.language import tr, tr_date
from kenken_tui.core.level import Level
from kenken_tui.core.record import CLASSIC, KILLER, Kind, Outcome, variant_label
from kenken_tui.core.sliding.pattern_labels import PATTERN_LABELS, pattern_label

DAY = "coalesce(ended, day)"
"""The SQL for the date under which a game is listed."""

_VARIANT_TAGS = (
    *("only:", "also:", "boxes:", "no-repeats", "hidden-operators", "no-singles", KILLER),
    *("digits:", "digits:from-zero", "digits:primes", "digits:fibonacci"),
    *("goal:spiral", "goal:gap-first"),
)


def conditions_for(word: str) -> list[str]:
    """The SQL condition of each label that has a word which begins with this one."""
    begins_word = re.compile(rf"(?<!\w){re.escape(folded(word))}")
    return [*dict.fromkeys(test for label, test in _labels() if begins_word.search(folded(label)))]


def folded(text: str) -> str:
    """Without capitals or accents, which people leave out of a search."""
    letters = unicodedata.normalize("NFD", text.casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def _labels() -> Iterator[tuple[str, str]]:
    """Each label in the player's language, with the SQL condition for the games that have it.

    A `+` before a column stops SQLite from using that column's index.
    """
    for kind in Kind:
        yield kind.label, f"+kind = '{kind}'"
    for outcome in Outcome:
        yield outcome.label, f"+outcome = '{outcome}'"
    for level in Level:
        yield level.label, f"'{level}' IN (level, grade)"
    for name in PATTERN_LABELS:
        yield pattern_label(name), f"+level = '{name}'"
    yield tr(CLASSIC), f"+level = '{CLASSIC}'"
    yield tr("Killer sudoku"), f"instr(variant, '{KILLER}')"
    for tag in _VARIANT_TAGS:
        yield _without_numbers(variant_label(tag)), f"instr(variant, '{tag}')"
    yield _without_numbers(variant_label("colours:2")), "instr(variant, 'colours:')"
    for month in range(1, 13):
        day = date(2000, month, 1)
        names = [tr_date("LLLL y", day), tr_date("d MMM", day)]
        yield _without_numbers(" ".join(names)), f"substr({DAY}, 6, 2) = '{month:02}'"
    yield tr("finished"), "+outcome IS NOT NULL OR +drawing = 'finished'"
    yield tr("unfinished"), "+outcome IS NULL AND +drawing IS NOT 'finished'"
    yield tr("{game} {size} drawing", game="", size=""), "+drawing IS NOT NULL"
    yield tr("drawings"), "+drawing IS NOT NULL"
    yield tr("daily, {date}", date=""), "+daily IS NOT NULL"
    yield tr("daily, {date}, late", date=""), "late"
    yield tr("with help"), "help != ''"
    yield tr("played before"), "repeated"


def _without_numbers(label: str) -> str:
    return re.sub(r"\d", "", label)
