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
from kenken_tui.core.record import Kind, Listing, Record
from kenken_tui.shell.frame.base_app import BaseApp
from kenken_tui.shell.look.glyphs import glyphs, pen, to_strip
from kenken_tui.shell.page import Page
from kenken_tui.shell.widgets.canvas import Block
from kenken_tui.storage.codec import Codec
from kenken_tui.storage.saved_game import SavedGame

if TYPE_CHECKING:
    from kenken_tui.shell.games.draft import Medium
    from kenken_tui.shell.widgets.menu import Item
    from kenken_tui.storage.files.sources import PuzzleSource

_BESIDE_RULES = Size(25, 9)


class Opening(NamedTuple, Generic[PuzzleT, MoveT]):
    """A puzzle about to be played, with any moves that came with it."""

    puzzle: PuzzleT
    record: Record
    moves: Sequence[MoveT] = ()
    played: int = 0


class Launcher(ABC, Generic[PuzzleT, PositionT, MoveT]):
    kind: ClassVar[Kind]
    RULES: ClassVar[tuple[str, ...]]

    def __init__(self, app: BaseApp) -> None:
        self.app = app

    @property
    @abstractmethod
    def codec(self) -> Codec[PuzzleT, PositionT, MoveT]: ...

    @property
    @abstractmethod
    def medium(self) -> "Medium[Any]": ...

    @abstractmethod
    def drawing_thumbnail(self, drawing: Any, room: Size) -> list[Block]: ...

    @abstractmethod
    def page_for(self, saved: SavedGame[PuzzleT, PositionT, MoveT]) -> Page: ...

    @abstractmethod
    def thumbnail(self, puzzle: PuzzleT, position: PositionT, room: Size) -> list[Block]: ...

    @abstractmethod
    def sample(self, room: Size) -> list[Strip]:
        """A picture that shows what the game is like."""

    @abstractmethod
    def load(self, source: "PuzzleSource[Any]") -> Opening[PuzzleT, MoveT]: ...

    @abstractmethod
    async def ask_new(self) -> None: ...

    @abstractmethod
    async def ask_open(self) -> None: ...

    @abstractmethod
    async def edit(self) -> None:
        """Open the game's editor."""

    @abstractmethod
    async def another(self, puzzle: PuzzleT, record: Record) -> None:
        """Start a new puzzle like this one."""

    def make_ahead(self, puzzle: PuzzleT, record: Record) -> None:
        """Begin on what `another` would start."""

    @abstractmethod
    async def make_daily(self, day: date) -> None: ...

    def rules(self, room: Size) -> list[Block]:
        """The rules, beside the sample."""
        palette, picture = self.app.palette, self.sample(_BESIDE_RULES)
        indent, plain = picture[0].cell_length, pen(palette.text, palette.surface)
        words = [
            to_strip(glyphs(f"  {line.plain.rstrip()}", plain))
            for line in Content("\n".join(self.RULES)).wrap(room.width - indent - 2)
        ]
        pairs = zip_longest(picture, words)
        blank = Strip.blank(indent, plain)
        return [[Strip.join([left or blank, right]) for left, right in pairs], ""]

    async def daily(self, day: date | None = None) -> None:
        day = day or date.today()
        begun = self.app.games.unfinished_dailies(self.app.settings.name, self.kind, day)
        if not await self._resume_first(begun):
            await self.make_daily(day)

    async def open(self, opening: Opening[PuzzleT, MoveT]) -> None:
        """Resume the player's game of this puzzle, unless it lacks moves that came with it."""
        brought = list(opening.moves[: opening.played])
        key, player = self.codec.key(opening.puzzle), self.app.settings.name
        for game_id in self.app.games.unfinished_with_key(key, player):
            saved = self.app.games.load(self.codec, game_id)
            if saved and saved.game.moves[: len(brought)] == brought:
                saved.record.source = opening.record.source
                saved.record.daily = opening.record.daily or saved.record.daily
                await self._show(saved)
                return
        help_used = [Help.HEAD_START] if opening.moves else []
        if self.app.games.was_solved(key, player):
            help_used.append(Help.SOLVE)
        game = Game(self.codec.rules, opening.puzzle, opening.moves, opening.played, help_used)
        record = replace(
            opening.record, player=player, repeated=self.app.games.has_seen(key, player)
        )
        await self._show(SavedGame(self.app.database, self.codec, game, record))

    async def again(self, game: Game[PuzzleT, PositionT, MoveT], record: Record) -> None:
        """Play a puzzle afresh. Help once seen cannot be unseen, so it still counts."""
        fresh = Game(self.codec.rules, game.puzzle, help_used=game.help_used)
        record = replace(record, seconds=0, progress=0, outcome=None, ended=None, slides=None)
        record = replace(record, player=self.app.settings.name, repeated=True)
        await self._show(SavedGame(self.app.database, self.codec, fresh, record))

    async def resume(self, game_id: str) -> bool:
        return await self._resume_first([game_id])

    async def resume_listed(self, listed: Listing) -> bool:
        """Go on with a game or a drawing. Returns False if it turns out to be damaged."""
        if not listed.record.drawing:
            return await self.resume(listed.id)
        if loaded := self.app.games.load_drawing(self.medium.read, listed.id):
            loaded[0].open()
            await self.edit()
        return bool(loaded)

    async def open_text(self, text: str) -> None:
        await self.app.open_text(text, self.kind)

    async def open_sources(self, sources: "Sequence[PuzzleSource[Any]]") -> None:
        """Open the one puzzle, or let the player pick from a collection."""
        if len(sources) == 1:
            await self.open_source(sources[0])
            return
        from kenken_tui.shell.dialogs.opener import Chooser
        from kenken_tui.storage.files.sources import MOST_TO_PICK_FROM

        items = [self.item(f"Puzzle {number}", source) for number, source in enumerate(sources, 1)]
        which = "of the first " if len(items) == MOST_TO_PICK_FROM else "of "
        await self.app.open(Chooser(f"Pick one {which}{len(items):,} puzzles", items))

    async def open_source(self, source: "PuzzleSource[Any]") -> None:
        try:
            opening = self.load(source)
        except GameError as error:
            self.app.complain(error)
        else:
            await self.open(opening)

    def item(self, label: str, source: "PuzzleSource[Any]") -> "Item":
        from kenken_tui.shell.widgets.menu import Item

        def preview(room: Size) -> list[Block]:
            puzzle = self.load(source).puzzle
            return self.thumbnail(puzzle, self.codec.rules.start(puzzle), room)

        return Item(label, partial(self.open_source, source), preview)

    def previewer(self, listed: Listing) -> Callable[[Size], list[Block]]:
        """Draws a saved game or drawing. It draws nothing of one that turns out to be damaged."""
        shelf = self.app.games
        if not listed.record.drawing:
            if saved := shelf.load(self.codec, listed.id):
                return partial(self.thumbnail, saved.game.puzzle, saved.game.position)
        elif loaded := shelf.load_drawing(self.medium.read, listed.id):
            return partial(self.drawing_thumbnail, loaded[1])
        return lambda _: []

    async def _resume_first(self, game_ids: Iterable[str]) -> bool:
        for game_id in game_ids:
            if saved := self.app.games.load(self.codec, game_id):
                await self._show(saved)
                return True
        return False

    async def _show(self, saved: SavedGame[PuzzleT, PositionT, MoveT]) -> None:
        page = self.page_for(saved)
        await self.app.show(page)
        if saved.is_stored and not saved.record.outcome:
            page.toast("Resumed where you left off. R restarts the puzzle.")
