"""The words that a player types to find a game, as a condition on `games`."""

from kenken_tui.core.record import Kind, Outcome

DELETED = "deleted"
"""The one word that shows other games rather than fewer."""

_MOST_WORDS = 8
_DAY = "coalesce(ended, day)"
_TEXTS = ("nullif(name, '')", "source", "level", "nullif(variant, '')", "nullif(grade, '')")
_MONTHS = (
    *("january", "february", "march", "april", "may", "june", "july"),
    *("august", "september", "october", "november", "december"),
)
_KEYWORDS = {
    **{kind: f"+kind = '{kind}'" for kind in Kind},
    **{word: f"+outcome = '{outcome}'" for outcome in Outcome for word in outcome.split()},
    **{month: f"substr({_DAY}, 6, 2) = '{n:02}'" for n, month in enumerate(_MONTHS, 1)},
    "finished": "+outcome IS NOT NULL OR +drawing = 'finished'",
    "unfinished": "+outcome IS NULL AND +drawing IS NOT 'finished'",
    "drawings": "+drawing IS NOT NULL",
    "daily": "+daily IS NOT NULL",
    "late": "late",
}


def matching(typed: str) -> tuple[str, list[str]]:
    """The condition and its values. Each word must begin a keyword, or be part of some text."""
    words = typed.split()[:_MOST_WORDS]
    sought = [word for word in words if word.casefold() != DELETED]
    conditions, values = ["deleted" if sought != words else "NOT deleted"], []
    for word in sought:
        # A search may read every game, so it tests only what could hold the word.
        texts = [
            *_TEXTS,
            *["size"] * _is_made_of(word, "x"),
            *[_DAY, "daily"] * _is_made_of(word, "-"),
        ]
        keywords = [test for key, test in _KEYWORDS.items() if key.startswith(word.casefold())]
        conditions.append(f"({' OR '.join([*keywords, *(f'{text} GLOB ?' for text in texts)])})")
        values += [f"*{''.join(map(_in_any_case, word))}*"] * len(texts)
    return " AND ".join(conditions), values


def _is_made_of(word: str, sign: str) -> bool:
    """Whether it has only digits and this sign."""
    return not word.lower().strip(f"0123456789{sign}")


def _in_any_case(character: str) -> str:
    """LIKE would know the two cases of ASCII alone."""
    cases = {character, character.lower(), character.upper(), character.casefold()}
    if len(cases) == 1 and character not in "*?[":
        return character
    return f"[{''.join(case for case in sorted(cases) if len(case) == 1)}]"
