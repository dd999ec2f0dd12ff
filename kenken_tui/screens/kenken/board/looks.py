"""All that decides how one cell of a KenKen grid is drawn."""

from enum import StrEnum
from typing import NamedTuple

from kenken_tui.core.kenken.position import NO_MARKS, Marks
from kenken_tui.screens.kenken.board.sizing import LARGE_FROM_HEIGHT
from kenken_tui.shell.look.palette import Palette


class State(StrEnum):
    """Each has a sign, so that it can be told without colour."""

    PLAIN = ""
    ERROR = "!"
    CHANGED = "*"
    SELECTED = "•"
    FOCUSED = "›"
    """It holds the digit in focus, or a mark of it."""
    HINTED = "◇"
    """A hint rests on the cell."""
    STRUCK = "×"
    """A hint rules digits out of it."""
    TARGET = "◆"
    """A hint gives its digit."""


IN_HINT = (State.HINTED, State.STRUCK, State.TARGET)
TENTATIVE = "?"


class Look(NamedTuple):
    """All that a cell's drawing depends on, apart from its size."""

    tint: str
    letter: str = ""
    digit: int = 0
    marks: Marks = NO_MARKS
    state: State = State.PLAIN
    is_cursor: bool = False
    note: str = ""
    """Shown in place of the digit or the marks."""
    lit: Marks = NO_MARKS
    """Digits to pick out, be they the cell's digit or its marks."""
    struck: Marks = NO_MARKS
    forbidden: Marks = NO_MARKS
    is_tentative: bool = False
    is_glowing: bool = False


class Face(NamedTuple):
    """What the cells of one column have in common."""

    width: int
    height: int
    size: int
    large_digits: bool
    palette: Palette

    @property
    def is_large(self) -> bool:
        return self.large_digits and self.height >= LARGE_FROM_HEIGHT


class Colors(NamedTuple):
    paper: str
    digit: str
    mark: str
    letter: str
    lit: str
    struck: str


def colors_of(look: Look, palette: Palette) -> Colors:
    solid = {State.ERROR: palette.error, State.TARGET: palette.hint}.get(look.state)
    if look.is_cursor and look.state is not State.ERROR:
        solid = palette.accent
    if look.is_glowing:
        solid = palette.win
    if solid:
        return Colors(solid, *[palette.background] * 5)
    text = palette.text
    if look.state is State.SELECTED:
        return Colors(palette.selection, text, text, palette.muted, text, text)
    if look.state in (State.HINTED, State.STRUCK, State.FOCUSED):
        return Colors(palette.wash, text, text, palette.muted, palette.accent, palette.error)
    if look.is_tentative or look.state is State.CHANGED:
        digit = mark = palette.hint
    else:
        digit, mark = text, palette.muted
    return Colors(look.tint, digit, mark, palette.faint, palette.accent, palette.error)
