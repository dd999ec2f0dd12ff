"""The puzzles and patterns that come with the game, and a player's own pattern files."""

import os
from pathlib import Path

from kenken_tui.core.errors import PuzzleError
from kenken_tui.core.kenken.formats import ParsedPuzzle
from kenken_tui.core.language import tr
from kenken_tui.core.level import Level, level_label
from kenken_tui.core.sliding.dealer import NamedPattern
from kenken_tui.core.sliding.notation import designs
from kenken_tui.core.text import join_words, printable
from kenken_tui.core.text_lines import quoted
from kenken_tui.storage.files.file_io import read_file
from kenken_tui.storage.files.sliding_files import read_pattern
from kenken_tui.storage.files.sources import PuzzleSource, kenken_sources
from kenken_tui.storage.paths import asset_folder


def bundled_puzzles() -> list[PuzzleSource[ParsedPuzzle]]:
    """The puzzles that come with the game, smallest and easiest first.

    They have names for people, like `4x4 easy`. None is read until it is loaded.
    """
    return [_bundled_puzzle(path) for path in sorted(_files("puzzles"), key=_size_and_level)]


def bundled_patterns() -> list[NamedPattern]:
    """The sliding patterns that come with the game, by name."""
    return [*map(_bundled_pattern, _files("patterns"))]


def find_pattern(name_or_path: str) -> NamedPattern:
    """The bundled pattern of this name or, failing that, the one in the file at this path."""
    named = {path.stem: path for path in _files("patterns")}
    if path := named.get(name_or_path.strip().lower().replace(" ", "-")):
        return _bundled_pattern(path)
    if os.path.lexists(name_or_path):
        return _read_pattern(Path(name_or_path))
    raise PuzzleError(
        tr(
            "No pattern or file is called {name}: choose {names}",
            name=quoted(name_or_path),
            names=join_words(named, "or"),
        )
    )


def pattern_from(text: str) -> NamedPattern:
    """The pattern that the text means: a bundled one's name, a file, or a line like `A=RG/GR`."""
    return designs.read_design(text) if is_design(text) else find_pattern(text)


def is_design(text: str) -> bool:
    """Whether the text is a pattern written on one line, rather than a file's name."""
    return designs.looks_like_design(text) and not os.path.lexists(text)


def _files(kind: str) -> list[Path]:
    return sorted(asset_folder(kind).glob("*.txt"))


def _bundled_puzzle(path: Path) -> PuzzleSource[ParsedPuzzle]:
    size, level = path.stem.split("-")
    return PuzzleSource(
        f"{size} {level_label(level)}", path, lambda: next(kenken_sources(path)).load()
    )


def _size_and_level(path: Path) -> tuple[int, int]:
    size, level = path.stem.split("-")[:2]
    return int(size.partition("x")[0]), Level(level).rank


def _bundled_pattern(path: Path) -> NamedPattern:
    return NamedPattern(path.stem, read_pattern(path.read_text(encoding="utf-8")))


def _read_pattern(path: Path) -> NamedPattern:
    try:
        return NamedPattern(printable(path.stem), read_pattern(read_file(path)))
    except PuzzleError as error:
        raise PuzzleError(error.cause, line=error.line, source=printable(str(path))) from None
