"""Sample puzzles as text, and random ones of any size for the formats to carry."""

from dataclasses import replace

from hypothesis import strategies as st

from kenken_tui.core.kenken import formats
from kenken_tui.core.kenken.operators import Operator
from kenken_tui.core.kenken.puzzle import Puzzle
from kenken_tui.core.seeded_random import SeededRandom
from tests.core.kenken.random_puzzles import random_puzzle
from tests.paths import SAMPLES


def sample(name):
    return (SAMPLES / name).read_text(encoding="utf-8")


KK4X4 = formats.read(sample("kk4x4.txt")).puzzle
KEEN_ID = sample("kk4x4.keen").strip()
SHARE_ID = "kk1-4-YiSiGbr1C3SW8N4oL"
SOLUTION = ((2, 4, 1, 3), (1, 2, 3, 4), (3, 1, 4, 2), (4, 3, 2, 1))


def keen_save(*states, played=None, game="Keen"):
    """A save of the 4x4 sample. A state is a move, or a key and a value."""
    records = [
        ("SAVEFILE", "Simon Tatham's Portable Puzzle Collection"),
        ("VERSION", "1"),
        ("GAME", game),
        ("PARAMS", "6dh"),
        ("CPARAMS", "4de"),
        ("DESC", KEEN_ID.partition(":")[2]),
        ("NSTATES", str(len(states) + 1)),
        ("STATEPOS", str((len(states) if played is None else played) + 1)),
        *(("MOVE", state) if isinstance(state, str) else state for state in states),
    ]
    return "".join(f"{key:8}:{len(value)}:{value}\n" for key, value in records)


TEXTS = {
    "text": sample("kk4x4.txt"),
    "grid": sample("kk4x4-grid.txt"),
    "mathdoku": sample("kk4x4-mathdoku.txt"),
    "neknek": sample("kk4x4-neknek.txt"),
    "keen": KEEN_ID + "\n",
    "id": SHARE_ID + "\n",
    "save": keen_save("R0,0,2"),
}
"""The 4x4 sample in every format."""


def any_puzzle(size, seed, *, largest=6):
    """Its cages come in no order, and a quarter of them hide their operators."""
    dice = SeededRandom(seed)
    puzzle, _ = random_puzzle(size, dice, cage_sizes=range(1, largest + 1))
    cages = (
        cage if dice.below(4) else replace(cage, operator=Operator.HIDDEN)
        for cage in dice.shuffled(puzzle.cages)
    )
    return Puzzle(size, tuple(cages))


def keen_puzzle(size, seed):
    """One that Keen can hold: no - or / in a cage of more than two cells."""
    options = (
        {"cage_sizes": (1, 2)} if seed % 2 else {"operators": (Operator.ADD, Operator.MULTIPLY)}
    )
    return random_puzzle(size, SeededRandom(seed), **options)[0]


puzzles = st.builds(any_puzzle, st.integers(1, 20), st.integers(0, 10**6))
keen_puzzles = st.builds(keen_puzzle, st.integers(3, 9), st.integers(0, 10**6))

HABITS = {
    "as it is": lambda text: text,
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "CR": lambda text: text.replace("\n", "\r"),
    "blank lines": lambda text: "\n" + text.replace("\n", "\n \n"),
    "indented": lambda text: "  " + text.replace("\n", "\t\n  "),
    "tabs": lambda text: text.replace(" ", "\t"),
    "no-break spaces": lambda text: text.replace(" ", "\xa0"),
    "comments": lambda text: "# (1,1) a=3 4:aa,\n" + text.replace("\n", " # note\n# more\n"),
    "title": lambda text: "Daily KenKen (25,12), no. 7\n2026-12-25\n=====\n" + text,
    "no final newline": str.rstrip,
    "byte-order mark": lambda text: "\ufeff" + text,
    "DOS end of file": lambda text: text + "\x1a",
    "fenced": lambda text: f"```text\n{text}```\n",
}
"""Ways in which a text is saved or pasted that change nothing."""

LAYOUTS = {path.name: path.read_text() for path in sorted((SAMPLES / "layouts").glob("*.*"))}
del LAYOUTS["two-letter-grids.txt"]
"""Another 4x4, in the layouts that people post."""
