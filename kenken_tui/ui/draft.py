"""What is being drawn in an editor: its undo steps, and the copy that outlives the program."""

from collections.abc import Callable
from typing import Any, Generic, NamedTuple, TypeVar

from kenken_tui.core.record import Kind
from kenken_tui.storage.drawings import SavedDrawing
from kenken_tui.storage.game_store import GameStore

T = TypeVar("T")


class DraftCodec(NamedTuple, Generic[T]):
    """How one game's drawings, which are immutable, begin and are stored."""

    kind: Kind
    blank: T
    is_blank: Callable[[T], bool]
    size: Callable[[T], str]
    """Such as `6x6`."""
    write: Callable[[T], object]
    """As JSON."""
    read: Callable[[Any], T]
    """Raises a `GameError`, `LookupError`, `TypeError` or `ValueError` for anything else."""
    tags: Callable[[T], str] = lambda _: ""
    """Its `Record.variant`, by which My games names it."""


class Draft(Generic[T]):
    """The drawing in an editor, with its undo steps. Each change is stored at once.

    Beginning another drawing leaves the last one stored, and undo goes back to it.
    """

    def __init__(
        self, store: GameStore, player: str, codec: DraftCodec[T], initial: T | None = None
    ) -> None:
        """With no `initial` drawing, it is the player's unfinished one, or else a blank one."""
        self._games, self._player, self._codec = store, player, codec
        open_id = store.open_drawing_id(player, codec.kind)
        resumed = store.load_drawing(codec.read, open_id) if open_id else None
        self._steps = [resumed] if resumed else []
        """Each undo step is a state of a drawing, with the row that stores that drawing."""
        if not resumed or initial not in (None, resumed[1]):
            self._steps.append(
                (self._unsaved_drawing(), codec.blank if initial is None else initial)
            )
        self.is_resumed = bool(resumed) and initial is None
        self.has_previous_drawing = len(self._steps) > 1
        self._place = len(self._steps) - 1
        self._can_amend = False

    @property
    def drawing(self) -> T:
        return self._steps[self._place][1]

    @property
    def is_blank(self) -> bool:
        return self._codec.is_blank(self.drawing)

    def change(self, drawing: T, *, amends: bool = False) -> None:
        """With `amends`, it is part of the last step, as the second digit of a number is."""
        self._can_amend &= amends
        if drawing != self.drawing:
            self._add_step(self._saved, drawing)
            self._can_amend = True

    def begin(self, drawing: T) -> None:
        """Go on to another drawing."""
        self._store_if_new()
        self._can_amend = False
        self._add_step(self._unsaved_drawing(), drawing)

    def step(self, steps: int) -> bool:
        """Undo with -1, or redo with 1. Returns whether there was a step to take."""
        if is_possible := 0 <= self._place + steps < len(self._steps):
            self._place += steps
            self._can_amend = False
            self._store()
        return is_possible

    def rename(self, name: str) -> None:
        """Set the name under which My games lists the drawing."""
        self._store_if_new()
        self._games.rename(self._saved.id, name)

    def finish(self) -> None:
        """The drawing has been put to use, so the editor need not open with it again."""
        self._saved.finish()

    @property
    def _saved(self) -> SavedDrawing:
        return self._steps[self._place][0]

    def _unsaved_drawing(self) -> SavedDrawing:
        return SavedDrawing(self._games.database, self._player, self._codec.kind)

    def _add_step(self, saved: SavedDrawing, drawing: T) -> None:
        self._place += not self._can_amend
        self._steps[self._place :] = [(saved, drawing)]
        self._store()

    def _store_if_new(self) -> None:
        """A drawing that came from a file has no row until it is changed."""
        if self._saved.stored_text is None:
            self._store()

    def _store(self) -> None:
        if self.is_blank:
            self._saved.discard()
        else:
            codec, drawing = self._codec, self.drawing
            self._saved.save(codec.write(drawing), codec.size(drawing), codec.tags(drawing))
