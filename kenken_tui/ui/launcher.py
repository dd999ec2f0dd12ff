"""How games of one kind are started, resumed and previewed. Each game supplies a subclass."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from datetime import date
from functools import partial
from itertools import zip_longest
from typing import TYPE_CHECKING, Any, ClassVar, Generic, NamedTuple

from textual.content import Content
from textual.geometry import Size
from textual.strip import Strip

from kenken_tui.core.errors import GameError
from kenken_tui.core.game import Game, Help, MoveT, PositionT, PuzzleT
from kenken_tui.core.language import tr, tr_number
from kenken_tui.core.record import GameSummary, Kind, Record
from kenken_tui.storage.codec import Codec
from kenken_tui.storage.saved_game import SavedGame
from kenken_tui.ui.canvas import TextOrStrips
from kenken_tui.ui.glyphs import glyphs, text_style, to_strip
from kenken_tui.ui.page import Page
from kenken_tui.ui.text import wrapped

if TYPE_CHECKING:
    from kenken_tui.app import GameApp
    from kenken_tui.storage.files.sources import PuzzleSource
    from kenken_tui.ui.draft import DraftCodec

_BESIDE_RULES = Size(25, 9)


class NewGame(NamedTuple, Generic[PuzzleT, MoveT]):
    """A puzzle about to be played, with any moves that came with it."""

    puzzle: PuzzleT
    record: Record
    moves: Sequence[MoveT] = ()
    played: int = 0


class Launcher(ABC, Generic[PuzzleT, PositionT, MoveT]):
    """The app has one for each game, and every way into that game goes through it."""

    kind: ClassVar[Kind]
    RULES: ClassVar[tuple[str, ...]]

    def __init__(self, app: "GameApp") -> None:
        self.app = app

    @property
    @abstractmethod
    def codec(self) -> Codec[PuzzleT, PositionT, MoveT]: ...

    @property
    @abstractmethod
    def draft_codec(self) -> "DraftCodec[Any]": ...

    @abstractmethod
    def drawing_thumbnail(self, drawing: Any, room: Size) -> list[TextOrStrips]: ...

    @abstractmethod
    def game_screen(self, saved: SavedGame[PuzzleT, PositionT, MoveT]) -> Page: ...

    @abstractmethod
    def review_screen(self, saved: SavedGame[PuzzleT, PositionT, MoveT]) -> Page: ...

    @abstractmethod
    def thumbnail(self, puzzle: PuzzleT, position: PositionT, room: Size) -> list[TextOrStrips]: ...

    @abstractmethod
    def sample(self, room: Size) -> list[Strip]:
        """A picture that shows what the game is like."""

    @abstractmethod
    def load(self, source: "PuzzleSource[Any]") -> NewGame[PuzzleT, MoveT]: ...

    @abstractmethod
    def ask_new(self) -> None: ...

    @abstractmethod
    def ask_open(self) -> None: ...

    @abstractmethod
    def edit(self) -> None:
        """Open the game's editor."""

    @abstractmethod
    def start_another(self, puzzle: PuzzleT, record: Record) -> None:
        """Start a new puzzle like this one."""

    @abstractmethod
    def play_daily(self, day: date | None = None) -> None:
        """Play the daily of this day, or else today's. It tries `reopen_daily` first."""

    def rules_text(self, room: Size) -> list[TextOrStrips]:
        """The rules, beside the sample."""
        palette, picture = self.app.palette, self.sample(_BESIDE_RULES)
        indent, plain = picture[0].cell_length, text_style(palette.text, palette.surface)
        words = [
            to_strip(glyphs(f"  {line.plain.rstrip()}", plain))
            for line in wrapped(Content("\n".join(map(tr, self.RULES))), room.width - indent - 2)
        ]
        pairs = zip_longest(picture, words)
        blank = Strip.blank(indent, plain)
        return [[Strip.join([left or blank, right]) for left, right in pairs], ""]

    def reopen_daily(self, day: date, size: str | None = None) -> bool:
        """Resume or replay a daily that the player has met. Returns False if there is none.

        It keeps its stored puzzle, which another version may have made.
        """
        store, player = self.app.games, self.app.settings.name
        if self._resume_first(store.unfinished_dailies(player, self.kind, day, size)):
            return True
        for game_id in store.finished_dailies(player, self.kind, day, size):
            if saved := store.load(self.codec, game_id):
                self.start(NewGame(saved.game.puzzle, replace(_unplayed(saved.record), name="")))
                return True
        return False

    def start(self, new: NewGame[PuzzleT, MoveT]) -> None:
        """Resume the player's game of this puzzle, unless it lacks moves that came with it."""
        brought = list(new.moves[: new.played])
        key, player = self.codec.puzzle_id(new.puzzle), self.app.settings.name
        for game_id in self.app.games.unfinished_with_key(key, player):
            saved = self.app.games.load(self.codec, game_id)
            if saved and saved.game.moves[: len(brought)] == brought:
                saved.record.source = new.record.source
                saved.record.daily = new.record.daily or saved.record.daily
                self._show(saved)
                return
        help_used = [Help.HEAD_START] if new.moves else []
        if self.app.games.was_solved(key, player):
            help_used.append(Help.SOLVE)
        game = Game(self.codec.rules, new.puzzle, new.moves, new.played, help_used)
        record = replace(new.record, player=player, repeated=self.app.games.has_seen(key, player))
        self._show(SavedGame(self.app.database, self.codec, game, record))

    def play_again(self, game: Game[PuzzleT, PositionT, MoveT], record: Record) -> None:
        """Play a puzzle afresh. Help once seen cannot be unseen, so it still counts."""
        fresh = Game(self.codec.rules, game.puzzle, help_used=game.help_used)
        record = replace(_unplayed(record), player=self.app.settings.name, repeated=True)
        self._show(SavedGame(self.app.database, self.codec, fresh, record))

    def resume(self, game_id: str) -> bool:
        return self._resume_first([game_id])

    def resume_listed(self, listed: GameSummary) -> bool:
        """Go on with a game or a drawing. Returns False if it turns out to be damaged."""
        if not listed.record.drawing:
            return self.resume(listed.id)
        if loaded := self.app.games.load_drawing(self.draft_codec.read, listed.id):
            loaded[0].open()
            self.edit()
        return bool(loaded)

    def open_text(self, text: str) -> None:
        self.app.open_text(text, self.kind)

    def open_sources(self, sources: "Sequence[PuzzleSource[Any]]") -> None:
        """Open the one puzzle, or let the player pick from a collection."""
        if len(sources) == 1:
            self.open_source(sources[0])
            return
        from kenken_tui.storage.files.sources import MOST_TO_PICK_FROM
        from kenken_tui.ui.menus import Chooser, MenuItem

        items = [
            MenuItem(
                tr("Puzzle {number}", number=number), source, partial(self.source_thumbnail, source)
            )
            for number, source in enumerate(sources, 1)
        ]
        title = tr("Pick one of {count} puzzles", count=len(items))
        if len(items) == MOST_TO_PICK_FROM:
            title = tr("Pick one of the first {count} puzzles", count=tr_number(len(items)))
        chooser = Chooser(title, items)
        self.app.open_dialog(chooser, self.open_source)

    def open_source(self, source: "PuzzleSource[Any]") -> None:
        try:
            new = self.load(source)
        except GameError as error:
            self.app.show_error(error)
        else:
            self.start(new)

    def source_thumbnail(self, source: "PuzzleSource[Any]", room: Size) -> list[TextOrStrips]:
        puzzle = self.load(source).puzzle
        return self.thumbnail(puzzle, self.codec.rules.start(puzzle), room)

    def previewer(self, listed: GameSummary) -> Callable[[Size], list[TextOrStrips]]:
        """Draws a saved game or drawing. It draws nothing of one that turns out to be damaged."""
        store = self.app.games
        if not listed.record.drawing:
            if saved := store.load(self.codec, listed.id):
                return partial(self.thumbnail, saved.game.puzzle, saved.game.position)
        elif loaded := store.load_drawing(self.draft_codec.read, listed.id):
            return partial(self.drawing_thumbnail, loaded[1])
        return lambda _: []

    def _resume_first(self, game_ids: Iterable[str]) -> bool:
        for game_id in game_ids:
            if saved := self.app.games.load(self.codec, game_id):
                self._show(saved)
                return True
        return False

    def _show(self, saved: SavedGame[PuzzleT, PositionT, MoveT]) -> None:
        self.app.switch_page(self.game_screen(saved))
        if saved.is_stored and not saved.record.outcome:
            self.app.notify(tr("Resumed where you left off. Restart is in the menu."))


def _unplayed(record: Record) -> Record:
    return replace(record, seconds=0, progress=0, outcome=None, ended=None, slides=None)
