"""The words beside a KenKen grid: the cursor's cell and cage, keys for the mouse, and tips."""

from collections.abc import Sequence
from functools import cache, lru_cache

from textual.content import Content

from kenken_tui.core.grid import Cell, cell_name
from kenken_tui.core.kenken.position import NO_MARKS, Marks, Position
from kenken_tui.core.kenken.puzzle import Cage, Operator, Puzzle, cage_letter
from kenken_tui.shell.look.words import BUTTON, KEY, MUTED, STRONG, clickable, offers, styled
from kenken_tui.shell.widgets.canvas import Block

_MEANINGS = {
    Operator.ADD: "Digits add up to {}.",
    Operator.SUBTRACT: "The largest minus the rest is {}.",
    Operator.MULTIPLY: "Digits multiply to {}.",
    Operator.DIVIDE: "The largest divided by the rest is {}.",
    Operator.HIDDEN: "Its digits make {} by one of + - x /.",
}
_MEANINGS_FOR_TWO = {
    Operator.SUBTRACT: "Its two digits differ by {}.",
    Operator.DIVIDE: "One digit is {} times the other.",
}


def cell_and_marks(position: Position, cell: Cell, forbidden: Marks = NO_MARKS) -> list[Block]:
    marks = Content(" ").join(
        styled(str(digit), "strike $error" if digit in forbidden else "")
        for digit in sorted(position.marks_at(cell))
    )
    title = Content.assemble((f"Cell {cell_name(cell)}", STRONG), (" marks" * bool(marks), MUTED))
    barred = " ".join(map(str, sorted(forbidden)))
    warning = styled(
        f"! {barred} is in its lines" if len(forbidden) == 1 else f"! {barred} are in its lines",
        "$error",
    )
    return [title, *([marks] if marks else []), warning if forbidden else ""]


def cage_and_meaning(puzzle: Puzzle, cell: Cell) -> list[Block]:
    cage, letter = puzzle.cage_at(cell), cage_letter(puzzle.cage_index(cell))
    title = Content.assemble((f"Cage {letter}  ", STRONG), (cage.clue, KEY))
    return [clickable(title, "select_cage"), styled(_meaning(cage), MUTED)]


@lru_cache(2)
def digit_pad(size: int, width: int) -> Sequence[Block]:
    """Keys for the mouse."""
    keys = {str(digit): f"number({digit})" for digit in range(1, size + 1)} | {"⌫": "clear"}
    pitch = 3 if size > 9 or 3 * len(keys) < width else 2
    faces = [clickable(Content(f"{key:>{pitch}}"), run) for key, run in keys.items()]
    across = max(1, width // pitch)
    rows = (Content().join(faces[start : start + across]) for start in range(0, len(keys), across))
    return [*((row + " " * (row.cell_length < width)).stylize_before(BUTTON) for row in rows), ""]


@cache
def tools() -> Content:
    """For a player who keeps marks."""
    keys = [("f", "Focus", "focus_digit"), ("w", "Guess", "guess")]
    return offers(*keys).stylize_before(MUTED)


def tip(puzzle: Puzzle, position: Position, is_pencil: bool) -> str:
    if is_pencil:
        return "In pencil mode a digit adds or removes a small mark. p goes back to digits."
    marks = [len(held) for row in position.marks for held in row if held]
    if 1 in marks:
        return "Enter takes a cell's lone mark. Tab goes to the next unfinished cage."
    if max(marks, default=0) > 5:
        return "A crowded cell may show the marks that it lacks: ≠²⁷ is all but 2 and 7."
    if marks:
        return "a selects a cage, for digits to mark. x crosses out its digit sets."
    filled = sum(map(bool, (digit for row in position.digits for digit in row)))
    if not filled:
        return (
            f"Put 1 to {puzzle.size} once in every row and column, so that each outlined cage "
            "makes its clue. Arrows move, digits type, H gives a hint."
        )
    if filled < 3:
        return "Tab goes to the next unfinished cage. Backspace clears, u undoes."
    return "Unsure? a, then digits, marks a cage. m fills in all marks, c checks."


def _meaning(cage: Cage) -> str:
    if len(cage.cells) == 1:
        return f"Its one digit is {cage.target}."
    meanings = _MEANINGS | _MEANINGS_FOR_TWO if len(cage.cells) == 2 else _MEANINGS
    return meanings[cage.operator].format(cage.target)
