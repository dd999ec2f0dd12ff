"""What people call the techniques. JSON and the database keep the names, which never change."""

from kenken_tui.core.language import tr, tr_later

_LABELS = {
    "given": tr_later("given"),
    "last digit": tr_later("last digit"),
    "last cell": tr_later("last cell"),
    "cage digits": tr_later("cage digits"),
    "cage fit": tr_later("cage fit"),
    "pointing": tr_later("pointing"),
    "naked pair": tr_later("naked pair"),
    "hidden pair": tr_later("hidden pair"),
    "claiming": tr_later("claiming"),
    "naked triple": tr_later("naked triple"),
    "hidden triple": tr_later("hidden triple"),
    "x-wing": tr_later("x-wing"),
    "line sum": tr_later("line sum"),
    "parity": tr_later("parity"),
    "line product": tr_later("line product"),
    "line fit": tr_later("line fit"),
    "wide sum": tr_later("wide sum"),
    "suppose": tr_later("suppose"),
    "mistake": tr_later("mistake"),
    "why not": tr_later("why not"),
    "reveal": tr_later("reveal"),
}


def technique_label(name: str) -> str:
    """In the player's language. A name that this version does not know is shown as it is."""
    return tr(_LABELS[name]) if name in _LABELS else name
