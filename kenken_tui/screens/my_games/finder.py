"""The games that match what is typed, and which of them is chosen."""

from kenken_tui.core.record import Listing
from kenken_tui.storage.game_store import SHOW_DELETED, GameStore

_BATCH = 200


class Finder:
    """It reads only as far as the player has scrolled, and not until it is asked."""

    def __init__(self, shelf: GameStore, player: str) -> None:
        self._shelf, self._player = shelf, player
        self.words = ""
        self.place = 0
        self._limit = _BATCH
        self._found: list[Listing] | None = None

    @property
    def found(self) -> list[Listing]:
        if self._found is None:
            self._found = self._shelf.browse(self._player, words=self.words, limit=self._limit)
            self.place = max(0, min(self.place, len(self._found) - 1))
        return self._found

    @property
    def has_more(self) -> bool:
        return len(self.found) >= self._limit

    @property
    def chosen(self) -> Listing | None:
        return self.found[self.place] if self.found else None

    def seek(self, words: str) -> None:
        is_narrower = words.startswith(self.words) and SHOW_DELETED not in words.casefold()
        if not (is_narrower and self._found == []):  # a search that fails reads every game
            self.forget()
        self.words, self.place, self._limit = words, 0, _BATCH

    def move_to(self, place: int) -> None:
        if self.has_more and place + _BATCH // 2 > self._limit:
            self._limit *= 2
            self.forget()
        self.place = max(0, min(place, len(self.found) - 1))

    def choose(self, game_id: str) -> None:
        places = (place for place, each in enumerate(self.found) if each.id == game_id)
        self.place = next(places, self.place)

    def forget(self) -> None:
        """For when the stored games have changed."""
        self._found = None

    def refresh(self) -> None:
        """Read the games again, and stay on the chosen one."""
        if chosen := self._found and self.chosen:
            self.forget()
            self.choose(chosen.id)
