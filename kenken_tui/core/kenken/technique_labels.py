"""What people call the techniques. JSON and the database keep the names, which never change."""

from kenken_tui.core.language import tr, translatable

_LABELS = {
    "given": translatable("given"),
    "last digit": translatable("last digit"),
    "last cell": translatable("last cell"),
    "cage digits": translatable("cage digits"),
    "cage fit": translatable("cage fit"),
    "pointing": translatable("pointing"),
    "naked pair": translatable("naked pair"),
    "hidden pair": translatable("hidden pair"),
    "claiming": translatable("claiming"),
    "naked triple": translatable("naked triple"),
    "hidden triple": translatable("hidden triple"),
    "x-wing": translatable("x-wing"),
    "line sum": translatable("line sum"),
    "parity": translatable("parity"),
    "line product": translatable("line product"),
    "line fit": translatable("line fit"),
    "wide sum": translatable("wide sum"),
    "suppose": translatable("suppose"),
    "mistake": translatable("mistake"),
    "why not": translatable("why not"),
    "reveal": translatable("reveal"),
}


def technique_label(name: str) -> str:
    """In the player's language. A name that this version does not know is shown as it is."""
    return tr(_LABELS[name]) if name in _LABELS else name
