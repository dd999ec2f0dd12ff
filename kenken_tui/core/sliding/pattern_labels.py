"""What people call the bundled patterns. Options and the database keep the names of their files."""

from kenken_tui.core.language import tr, translatable

PATTERN_LABELS = {
    "checkerboard": translatable("checkerboard"),
    "design": translatable("design"),  # a drawing that has no name yet
    "flower": translatable("flower"),
    "france": translatable("france"),
    "heart": translatable("heart"),
    "ireland": translatable("ireland"),
    "italy": translatable("italy"),
    "letter-h": translatable("letter-h"),
    "letter-k": translatable("letter-k"),
    "letter-t": translatable("letter-t"),
    "rainbow": translatable("rainbow"),
    "smiley": translatable("smiley"),
    "sunset": translatable("sunset"),
    "sweden": translatable("sweden"),
    "switzerland": translatable("switzerland"),
    "target": translatable("target"),
    "tree": translatable("tree"),
    "ukraine": translatable("ukraine"),
}


def pattern_label(name: str) -> str:
    """In the player's language. The name of a player's own pattern is shown as it is."""
    return tr(PATTERN_LABELS[name]) if name in PATTERN_LABELS else name
