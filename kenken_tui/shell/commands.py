"""Textual's command palette, dressed as one of our dialogs."""

from textual.command import CommandPalette


class Commands(CommandPalette):
    DEFAULT_CSS = """
    Commands { background: $background 85%; }
    Commands > Vertical { width: 66; max-width: 100%; margin-top: 1; background: $surface; }
    Commands SearchIcon { display: none; }
    Commands #--input, Commands CommandList { border-top: none; border-bottom: none; }
    Commands CommandList { background: $surface; scrollbar-size-vertical: 1; }
    """
