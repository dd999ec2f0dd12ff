"""What people call the bundled patterns. Options and the database keep the names of their files."""

from kenken_tui.core.language import tr, tr_later

PATTERN_LABELS = {
    "checkerboard": tr_later("checkerboard"),
    "flower": tr_later("flower"),
    "france": tr_later("france"),
    "heart": tr_later("heart"),
    "ireland": tr_later("ireland"),
    "italy": tr_later("italy"),
    "letter-h": tr_later("letter-h"),
    "letter-k": tr_later("letter-k"),
    "letter-t": tr_later("letter-t"),
    "rainbow": tr_later("rainbow"),
    "smiley": tr_later("smiley"),
    "sunset": tr_later("sunset"),
    "sweden": tr_later("sweden"),
    "switzerland": tr_later("switzerland"),
    "target": tr_later("target"),
    "tree": tr_later("tree"),
    "ukraine": tr_later("ukraine"),
}


def pattern_label(name: str) -> str:
    """In the player's language. The name of a player's own pattern is shown as it is."""
    return tr(PATTERN_LABELS[name]) if name in PATTERN_LABELS else name
