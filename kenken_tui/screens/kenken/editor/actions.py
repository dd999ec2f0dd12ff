"""The editor's keys. Where a key has two actions, the first that applies is run."""

from kenken_tui.shell.actions import Action, Footer, arrows, shifted_arrows
from kenken_tui.shell.games.editor import EDITOR_ACTIONS

ACTIONS = (
    *arrows("move_cursor", "Move", "Move the cursor, or click a cell"),
    *shifted_arrows("grow", "Draw", "Add the next cell to this cage, or drag"),
    Action("space", "pen", "Pen", "Plain arrows draw, until the clue ends", Footer.IF_ROOM),
    Action("1", "digit(1)", "Target", "Type the clue", keys_shown="0 to 9", in_palette=False),
    *(Action(str(digit), f"digit({digit})") for digit in (0, *range(2, 10))),
    Action(
        "plus", "operator('+')", "Operator", "End the clue and go on; * is x, and ? hides it",
        keys_shown="+ - x /", in_palette=False,
    ),
    Action("minus", "operator('-')"),
    Action("asterisk,x,X,shift+x,multiplication_sign", "operator('*')"),
    Action("slash,colon,division_sign", "operator('/')"),
    Action("question_mark", "hide_operator"),
    Action("enter", "end_clue", "End clue", "End a clue that has no operator", Footer.IF_ROOM),
    Action("enter", "confirm", "It is right", "Confirm a doubtful clue", Footer.IF_ROOM),
    Action("enter", "play", "Play", "Play the puzzle", Footer.IF_ROOM),
    Action("enter", "go_on"),
    Action("F,shift+f,f", "repair", "Repair", "Accept the suggested clue", Footer.IF_ROOM),
    Action("tab", "next(1)", "Next", "Next cage to see to; with Shift, back", Footer.IF_ROOM),
    Action("shift+tab", "next(-1)"),
    Action(
        "backspace", "rub_out", "Rub out", "Rub out the clue; again, the cage",
        keys_shown="Backspace",
    ),
    Action("delete,c", "cut_out", "Cut out", "Take this cell out of its cage (also c)"),
    Action("d", "digits", "Digits", "Enter the digits that you have on paper", Footer.IF_ROOM),
    Action("H,shift+h", "hint", "Hint", "Play, and go straight to a hint", Footer.IF_ROOM),
    Action("s", "size", "Size", "Change the size", Footer.IF_ROOM),
    Action("ctrl+s", "save", "Save", "Save the puzzle to a file", Footer.IF_ROOM),
    Action("i", "share", "Share", "Show this puzzle as one line, to share"),
    Action("n", "new", "New", "Begin a blank grid; this one is kept in My games"),
    Action("o", "open", "Open", "Open a file, a picture or pasted text to edit"),
    *EDITOR_ACTIONS,
)  # fmt: skip
