"""What every benchmark returns, and where it finds other people's puzzles."""

import os
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
SHARED = Path(os.environ.get("KENKEN_TUI_PUZZLES", ROOT.parent / "shared" / "puzzles"))


class MissingError(Exception):
    """A benchmark cannot run here; the text says what it needs."""


@dataclass(frozen=True)
class Figure:
    """One measurement. `met` is None where it has no goal, as with a peer's own result."""

    work: str
    measured: str
    goal: str = ""
    met: bool | None = None


def shared(name: str) -> Path:
    """A file or folder of other people's puzzles."""
    path = SHARED / name
    if not path.exists():
        raise MissingError(f"{path} is absent; set KENKEN_TUI_PUZZLES to the puzzle folder")
    return path
