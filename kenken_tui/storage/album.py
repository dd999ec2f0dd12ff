"""A player's gallery: the pictures that come with the game, their own, and those collected."""

import os
import re
import zlib
from collections.abc import Iterable
from contextlib import closing, suppress
from itertools import chain, count

from kenken_tui.core.errors import PuzzleError
from kenken_tui.core.grid import Grid
from kenken_tui.core.sliding import notation
from kenken_tui.core.sliding.dealer import NamedPattern
from kenken_tui.core.sliding.levels import MOST_STARS
from kenken_tui.core.sliding.notation import designs
from kenken_tui.storage.codec import NONSENSE
from kenken_tui.storage.files.assets import gallery, pattern_from
from kenken_tui.storage.notebook import Notebook, Topic
from kenken_tui.storage.places import DATABASE, data_folder
from kenken_tui.storage.settings import load_settings
from kenken_tui.storage.sqlite.database import Database


class Album:
    def __init__(self, database: Database, player: str) -> None:
        self._patterns = Notebook(database, player, Topic.PATTERNS)
        self._removed = Notebook(database, player, Topic.REMOVED_PATTERNS)
        self._collected = Notebook(database, player, Topic.STARS)

    def own(self) -> list[NamedPattern]:
        found = []
        for name, text in self._patterns.all().items():
            with suppress(*NONSENSE):
                found.append(NamedPattern(designs.design_name(name), notation.read_pattern(text)))
        return sorted(found, key=lambda pattern: pattern.name.casefold())

    def pictures(self) -> list[NamedPattern]:
        return [*self.own(), *gallery()]

    def named(self, name: str) -> NamedPattern | None:
        """One of the player's own."""
        return next((each for each in self.own() if _same(each.name, name)), None)

    def find(self, text: str) -> NamedPattern:
        """A pattern by its name, its file or its one line."""
        return self.named(text) or pattern_from(text)

    def keep(self, design: NamedPattern) -> None:
        """It replaces the player's own of that name."""
        if any(_same(each.name, design.name) for each in gallery()):
            raise PuzzleError(f"The gallery already has {design.name}: choose another name")
        self.remove(design.name)
        self._patterns.put(design.name, notation.write_pattern(design.tiles))

    def remove(self, name: str) -> None:
        if old := self.named(name):
            self._removed.put(_fingerprint(old), True)
            self._patterns.remove(old.name)

    def stars(self, picture: Grid[int]) -> int:
        """The most that it has earned: 0 until it is collected."""
        noted = self._collected.get(notation.write_pattern(picture))
        return noted if type(noted) is int and 0 < noted <= MOST_STARS else 0

    def uncollected(self) -> list[NamedPattern]:
        """Of those that come with the game."""
        return [each for each in gallery() if not self.stars(each.tiles)]

    def collect(self, picture: Grid[int], stars: int) -> None:
        self._collected.put(notation.write_pattern(picture), stars)

    def add_imported(self, imported: Iterable[NamedPattern]) -> dict[str, str]:
        """Keep those that the player neither has nor has removed, numbered if a name is taken.

        Returns the name that each was given, by the name that it came with.
        """
        known = {*map(_fingerprint, self.own()), *self._removed.all()}
        names = {}
        for design in imported:
            if _fingerprint(design) not in known:
                numbered = (f"{_stem(design.name)} {number}" for number in count(2))
                name = next(each for each in chain([design.name], numbered) if not self.named(each))
                self._patterns.put(name, notation.write_pattern(design.tiles))
                names[design.name] = name
        return names


def own_pattern(name: str) -> NamedPattern | None:
    """For the command line, which has no database open: one of the current player's own."""
    if not os.path.lexists(data_folder() / DATABASE):
        return None
    with closing(Database(data_folder(), warn=lambda _: None)) as database:
        return Album(database, load_settings(database).name).named(name)


def _stem(name: str) -> str:
    """The name without any number at its end, and short enough to take one."""
    return re.sub(r" \d+$", "", name)[: designs.LONGEST_NAME - len(" 999")].rstrip()


def _fingerprint(design: NamedPattern) -> str:
    """The same for a pattern and its numbered copy. It does not give the pattern away."""
    text = f"{_stem(design.name).casefold()}={notation.write_pattern(design.tiles)}"
    return f"{zlib.crc32(text.encode()):08x}"


def _same(first: str, second: str) -> bool:
    return first.casefold().replace("-", " ").split() == second.casefold().replace("-", " ").split()
