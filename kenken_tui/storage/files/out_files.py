"""Out-files: a game's grid, left in the current folder. No unfinished one is ever lost."""

import os
from itertools import chain, count
from pathlib import Path
from typing import NamedTuple

from kenken_tui.core.errors import GameError, PuzzleError, cause_of
from kenken_tui.core.grid import Grid, filled_with
from kenken_tui.core.kenken import formats
from kenken_tui.core.kenken.formats import drawing
from kenken_tui.core.kenken.puzzle import Puzzle
from kenken_tui.core.language import tr
from kenken_tui.core.text import printable
from kenken_tui.storage.files.file_io import (
    cannot_write,
    is_special,
    read_file,
    write_atomically,
)

_NAME_CHARACTERS = 8
_LONGEST_NAME = 240  # File systems take 255 bytes, and a backup's name needs the rest.


class EmptyGridError(GameError):
    """An empty grid does not replace an out-file that holds anything."""


class WrittenOutFile(NamedTuple):
    """The out-file's path, and that of the backup of the earlier one, if one was made."""

    path: Path
    backup: Path | None


def out_path(puzzle: Puzzle, source: Path | None) -> Path:
    """`out-` and the name of the puzzle's file, or else a name made from the puzzle's ID."""
    if source and len(os.fsencode(source.name)) <= _LONGEST_NAME:
        return Path(f"out-{source.name}")
    # Lower case, so that the name is the same one where file names ignore case.
    ending = formats.write(puzzle, "id").replace("-", "")[-_NAME_CHARACTERS:].lower()
    return Path(f"out-{puzzle.size}x{puzzle.size}-{ending}.txt")


def read_out_file(puzzle: Puzzle, path: Path) -> Grid[int]:
    """The digits in an out-file. Raises `PuzzleError` if it is not a grid of this puzzle."""
    try:
        if is_special(path):
            raise PuzzleError(tr("it is not an ordinary file"))
        return drawing.read_digits(puzzle, read_file(path))
    except PuzzleError as error:
        raise PuzzleError(error.cause, line=error.line, source=printable(str(path))) from None


def write_out_file(
    puzzle: Puzzle, digits: Grid[int], source: Path | None, *, began_as: Grid[int] | None = None
) -> WrittenOutFile:
    """Write the grid, first backing up an unfinished out-file that this game does not continue.

    A game continues the grid that it `began_as`. Where that is not known, it continues any grid
    whose digits it still has.
    """
    path = out_path(puzzle, source)
    name = printable(str(path))
    try:
        if path.exists() and not path.is_file():
            raise cannot_write(name, tr("it is not an ordinary file"))
        old = _old_digits(puzzle, path)
        if not any(chain(*digits)) and (old is None or any(chain(*old))):
            raise EmptyGridError(tr("The grid is empty, so {file} is left as it was", file=name))
        keep = old is None or not (
            _continues_from(old, digits, began_as) or _is_finished(puzzle, old)
        )
        backup = _back_up(path) if keep else None
        write_atomically(path, drawing.write_digits(puzzle, digits) + "\n")
    except OSError as error:
        raise cannot_write(name, cause_of(error)) from None
    return WrittenOutFile(path, backup)


def _old_digits(puzzle: Puzzle, path: Path) -> Grid[int] | None:
    """The digits in the existing out-file, or None if it is not a grid of this puzzle."""
    if not path.exists():
        return filled_with(0, puzzle.size, puzzle.size)
    try:
        return read_out_file(puzzle, path)
    except PuzzleError:
        return None


def _continues_from(old: Grid[int], digits: Grid[int], began_as: Grid[int] | None) -> bool:
    if began_as and any(chain(*old)):
        return old in (began_as, digits)
    return all(was in (0, now) for was, now in zip(chain(*old), chain(*digits), strict=True))


def _is_finished(puzzle: Puzzle, digits: Grid[int]) -> bool:
    from kenken_tui.core.kenken.rules import is_solution  # Seldom needed; `-s` must start quickly.

    return is_solution(puzzle, digits)


def _back_up(path: Path) -> Path:
    """Copy the file to the first free name of NAME.bak, NAME.2.bak and so on."""
    import shutil

    names = chain([f"{path}.bak"], (f"{path}.{number}.bak" for number in count(2)))
    backup = Path(next(name for name in names if not os.path.lexists(name)))
    copy = backup.open("xb")
    try:
        with copy, path.open("rb") as old:
            shutil.copyfileobj(old, copy)
            copy.flush()
            os.fsync(copy.fileno())
    except OSError:
        backup.unlink()  # Only now, as Windows deletes no file that is open.
        raise
    return backup
