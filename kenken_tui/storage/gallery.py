"""A player's sliding patterns: the bundled ones, their own, and the stars won for each."""

import os
import re
import zlib
from collections.abc import Iterable
from contextlib import closing, suppress
from itertools import chain, count

from kenken_tui.core.errors import PuzzleError
from kenken_tui.core.grid import Grid
from kenken_tui.core.language import tr
from kenken_tui.core.sliding import notation
from kenken_tui.core.sliding.dealer import NamedPattern
from kenken_tui.core.sliding.levels import MOST_STARS
from kenken_tui.core.sliding.notation import designs
from kenken_tui.storage.codec import BAD_DATA_ERRORS
from kenken_tui.storage.files.assets import bundled_patterns, pattern_from
from kenken_tui.storage.paths import DATABASE_NAME, data_folder
from kenken_tui.storage.player_data import PlayerData, Topic
from kenken_tui.storage.settings import load_settings
from kenken_tui.storage.sqlite.database import Database


class PatternGallery:
    """One player's own patterns, and their stars for the pictures that they have built."""

    def __init__(self, database: Database, player: str) -> None:
        self._patterns = PlayerData(database, player, Topic.PATTERNS)
        self._removed = PlayerData(database, player, Topic.REMOVED_PATTERNS)
        self._collected = PlayerData(database, player, Topic.STARS)

    def own(self) -> list[NamedPattern]:
        """The patterns that the player made, by name."""
        found = []
        for name, text in self._patterns.all().items():
            with suppress(*BAD_DATA_ERRORS):
                found.append(NamedPattern(designs.design_name(name), notation.read_pattern(text)))
        return sorted(found, key=lambda pattern: pattern.name.casefold())

    def pictures(self) -> list[NamedPattern]:
        """The player's own patterns, then the bundled ones."""
        return [*self.own(), *bundled_patterns()]

    def named(self, name: str) -> NamedPattern | None:
        """The player's own pattern of this name, if there is one."""
        return next((each for each in self.own() if _same_name(each.name, name)), None)

    def find(self, text: str) -> NamedPattern:
        """A pattern by its name, its file or its one line."""
        return self.named(text) or pattern_from(text)

    def keep(self, design: NamedPattern) -> None:
        """Store a pattern as the player's own, replacing any of theirs with the same name."""
        if any(_same_name(each.name, design.name) for each in bundled_patterns()):
            raise PuzzleError(
                tr("The gallery already has {name}: choose another name", name=design.name)
            )
        self.remove(design.name)
        self._patterns.put(design.name, notation.write_pattern(design.tiles))

    def remove(self, name: str) -> None:
        """Delete the player's pattern, and remember that, so that no import brings it back."""
        if old := self.named(name):
            self._removed.put(_fingerprint(old), True)
            self._patterns.remove(old.name)

    def stars(self, picture: Grid[int]) -> int:
        """The most stars that the player has won for the picture, or 0."""
        stored = self._collected.get(notation.write_pattern(picture))
        return stored if type(stored) is int and 0 < stored <= MOST_STARS else 0

    def uncollected(self) -> list[NamedPattern]:
        """The bundled patterns for which the player has no star yet."""
        return [each for each in bundled_patterns() if not self.stars(each.tiles)]

    def collect(self, picture: Grid[int], stars: int) -> None:
        """Record the stars of a win, unless an earlier win earned more."""
        self._collected.put(notation.write_pattern(picture), stars)

    def add_imported(self, imported: Iterable[NamedPattern]) -> dict[str, str]:
        """Keep those that the player neither has nor has removed, numbered if a name is taken.

        Returns the name that each was given, by the name that it came with.
        """
        known = {*map(_fingerprint, self.own()), *self._removed.all()}
        names = {}
        for design in imported:
            if _fingerprint(design) not in known:
                numbered = (f"{_without_number(design.name)} {number}" for number in count(2))
                name = next(each for each in chain([design.name], numbered) if not self.named(each))
                self._patterns.put(name, notation.write_pattern(design.tiles))
                names[design.name] = name
        return names


def own_pattern(name: str) -> NamedPattern | None:
    """The current player's own pattern of this name, for a caller with no database open."""
    if not os.path.lexists(data_folder() / DATABASE_NAME):
        return None
    with closing(Database(data_folder(), warn=lambda _: None)) as database:
        return PatternGallery(database, load_settings(database).name).named(name)


def _without_number(name: str) -> str:
    """The name without any number at its end, and short enough to take one."""
    return re.sub(r" \d+$", "", name)[: designs.LONGEST_NAME - len(" 999")].rstrip()


def _fingerprint(design: NamedPattern) -> str:
    """A checksum that identifies a pattern, even after an import has numbered its name.

    It is all that is stored of a removed pattern, so that the pattern itself is really gone.
    """
    text = f"{_without_number(design.name).casefold()}={notation.write_pattern(design.tiles)}"
    return f"{zlib.crc32(text.encode()):08x}"


def _same_name(first: str, second: str) -> bool:
    return first.casefold().replace("-", " ").split() == second.casefold().replace("-", " ").split()
