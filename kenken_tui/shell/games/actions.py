"""The keys that both games share."""

from kenken_tui.shell.actions import Action, Footer, arrows

CURSOR = arrows("move_cursor", "Move", "Move the cursor, or click a cell")
ANOTHER = Action("enter", "another", "Another", "After a game, another like it", Footer.IF_ROOM)
PLAY = (
    Action("H,shift+h", "hint", "Hint", "Hint; press again for more", Footer.IF_ROOM),
    Action("S,shift+s", "solve", "Solve", "Have it solved; Esc stops", Footer.IF_ROOM),
    Action("s", "solve_or_ask"),
    Action("u,ctrl+z", "undo", "Undo", "Undo (also Ctrl+Z)", Footer.IF_ROOM),
)
SCROLL_PANEL = (
    Action("pagedown", "read_on(1)", "More", "Scroll a long side panel", keys_shown="PgDn, PgUp"),
    Action("pageup", "read_on(-1)"),
)
REST = (
    Action("n", "new", "New", "New puzzle, with options", Footer.IF_ROOM),
    Action("o", "open", "Open", "Open a bundled puzzle, a file or pasted text", Footer.IF_ROOM),
    Action("r,ctrl+y", "redo", "Redo", "Redo (also Ctrl+Y)", Footer.IF_ROOM),
    Action("escape", "back", "Home", "Stop or close what is open, or go home", Footer.IF_ROOM),
    Action("P,shift+p", "pause", "Pause", "Pause and hide the board, or go on", Footer.IF_ROOM),
    Action("R,shift+r", "restart", "Restart", "Restart this puzzle", Footer.IF_ROOM),
    Action("G,shift+g", "give_up", "Give up", "Give up; u takes it back"),
    Action("i", "share", "Share", "Show this puzzle as one line, to share"),
    *SCROLL_PANEL,
)
