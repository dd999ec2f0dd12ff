"""The editor's words: what is missing, what the solver found, and what to press next."""

from collections.abc import Iterator, Sequence

from textual.content import Content

from kenken_tui.core.grid import cell_name
from kenken_tui.core.kenken.sketch import SketchCage
from kenken_tui.core.kenken.solver import Status
from kenken_tui.core.kenken.typos import Suspect
from kenken_tui.core.text import counted
from kenken_tui.screens.kenken.editor.flaws import Flaws
from kenken_tui.screens.kenken.editor.painting import clue_of
from kenken_tui.screens.kenken.examiner import Examiner
from kenken_tui.shell.look.words import KEY, MUTED, STRONG, key_and_label, styled
from kenken_tui.shell.widgets.canvas import Block

_GOOD, _BAD = "bold $success", "bold $error"
_LISTED = 3

HOW_TO_DRAW = (
    "Draw a cage with Shift and the arrows, or by dragging. Or press Space, and plain arrows draw.",
    "Type its clue, such as 12x. The cursor then goes to the next free cell.",
    "For a one-cell cage, or to hide the operator, type the number and Enter.",
)
HOW_TO_ENTER_DIGITS = (
    "Type the digits that you have so far. 0 clears one, and d goes back to cages."
)

HINT = ("H", "Play, with a hint", "hint")
OPEN = ("o", "Open a photo", "open")
OFFERS = (
    ("Enter", "Play", "play"),
    ("d", "Add your digits", "digits"),
    HINT,
    ("^s", "Save to a file", "save"),
    ("i", "Share", "share"),
)


def missing(flaws: Flaws) -> Iterator[Block]:
    if flaws.loose:
        yield styled(f"{counted(len(flaws.loose), 'cell')} in no cage", STRONG)
    for patch in flaws.unfinished[:_LISTED]:
        if patch.target is None:
            yield f"No clue at {cell_name(patch.cells[0])}"
        else:
            yield f"{_name(patch)} needs more cells"
    if more := len(flaws.unfinished[_LISTED:]):
        yield f"and {more} more"
    for patch in flaws.impossible[:_LISTED]:
        yield styled(f"! {_name(patch)} cannot be made", _BAD)


def doubts(flaws: Flaws, here: SketchCage) -> Iterator[Block]:
    if not flaws.doubtful:
        return
    yield styled(f"◇ {counted(len(flaws.doubtful), 'clue')} to compare with the picture", KEY)
    if here.doubt:
        yield f"{here.doubt[0].upper()}{here.doubt[1:]}."
        keep = ", or press Enter if it is right" if here.cage else ""
        yield styled(f"Type the clue{keep}.", MUTED)
    else:
        yield key_and_label("Tab", "goes to the next", "next(1)")
    yield ""


def verdict(examiner: Examiner, offered: Suspect | None) -> Iterator[Block]:
    diagnosis = examiner.diagnosis
    if diagnosis is None:
        yield styled("Checking…", MUTED)
    elif diagnosis.status is Status.UNIQUE:
        yield styled("✓ One solution", _GOOD)
        yield f"Level: {examiner.level or '…'}"
    elif diagnosis.status is Status.MULTIPLE:
        yield styled("Several solutions", KEY)
        yield f"Two differ in the {counted(len(diagnosis.differing), 'cell')} marked *."
        yield styled("Look at the clues and walls round them.", MUTED)
    else:
        yield styled("✗ No solution", _BAD)
        yield from _suspects(diagnosis.suspects, offered)


def _suspects(suspects: Sequence[Suspect], offered: Suspect | None) -> Iterator[Block]:
    if not suspects:
        yield styled("Looking for a typo…", MUTED)
    elif not offered:
        yield "No small change mends it. Look at the cages marked !:"
    for suspect in suspects:
        yield styled(str(suspect), STRONG) if suspect == offered else Content(str(suspect))
        if suspect == offered:
            yield key_and_label("F", "accepts that", "repair")


def _name(patch: SketchCage) -> str:
    return f"{clue_of(patch)} at {cell_name(patch.cells[0])}"
