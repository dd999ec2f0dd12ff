"""Starting sliding games."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from datetime import date
from functools import partial
from pathlib import Path

from textual.geometry import Size
from textual.strip import Strip

from kenken_tui.core.daily import sliding_daily
from kenken_tui.core.errors import GameError
from kenken_tui.core.grid import Cell
from kenken_tui.core.level import Level
from kenken_tui.core.record import Kind, Record
from kenken_tui.core.seeded_random import fresh_seed
from kenken_tui.core.sliding import notation
from kenken_tui.core.sliding.dealer import NamedPattern, Recipe, make_recipe
from kenken_tui.core.sliding.levels import DealtPuzzle, deal_with_par, make_deal
from kenken_tui.core.sliding.notation.designs import UNTITLED
from kenken_tui.core.sliding.puzzle import Puzzle
from kenken_tui.core.sliding.race import Match
from kenken_tui.core.sliding.rules import Position
from kenken_tui.core.stopping import Stop, never
from kenken_tui.core.text import printable
from kenken_tui.shell.frame.base_app import BaseApp
from kenken_tui.shell.games.ahead import Ahead
from kenken_tui.shell.games.draft import Medium
from kenken_tui.shell.games.launcher import Launcher, Opening
from kenken_tui.shell.page import Page
from kenken_tui.shell.widgets.canvas import Block
from kenken_tui.storage.files.file_io import is_special
from kenken_tui.storage.files.sources import PuzzleSource
from kenken_tui.storage.gallery import PatternGallery
from kenken_tui.storage.game_rows import new_id
from kenken_tui.storage.races import Races
from kenken_tui.storage.saved_game import SavedGame
from kenken_tui.storage.sliding_codec import CODEC
from sliding_tui.screens.board.painter import small_picture
from sliding_tui.screens.board.sprites import TileSet, tile_set_for
from sliding_tui.screens.starting.records import deal_like, record_for
from sliding_tui.screens.starting.wishes import Race, Wish, as_settings, last_wish, pattern_text

_EXAMPLE = "GBRO/YRBW/OWY.:RB/WY"


class SlidingLauncher(Launcher[Puzzle, Position, Cell]):
    kind = Kind.SLIDING
    codec = CODEC
    RULES = (
        "Slide the tiles until the pattern appears anywhere on the board. With numbered tiles, "
        "put them in order, gap last.",
        "Choose any tile in the row or column of the black gap: it slides, with every tile "
        "between, as one slide.",
        "Par is the solver's count of slides. A win earns up to three stars.",
    )

    def __init__(self, app: BaseApp) -> None:
        super().__init__(app)
        self._ahead = Ahead[DealtPuzzle](app)
        self._dealt: DealtPuzzle | None = None

    @property
    def gallery(self) -> PatternGallery:
        return PatternGallery(self.app.database, self.app.settings.name)

    @property
    def races(self) -> Races:
        return Races(self.app.database, self.app.settings.name)

    @property
    def medium(self) -> Medium[NamedPattern]:
        from sliding_tui.screens.editor.screen import MEDIUM

        return MEDIUM

    def page_for(self, saved: SavedGame[Puzzle, Position, Cell]) -> Page:
        from sliding_tui.screens.game.screen import SlidingScreen

        with suppress(GameError):
            self._deal_ahead(deal_like(saved.game.puzzle, saved.record))
        dealt = self._dealt
        route = dealt.route if dealt and dealt.puzzle == saved.game.puzzle else None
        return SlidingScreen(self, saved, self, route)

    def thumbnail(self, puzzle: Puzzle, position: Position, room: Size) -> list[Block]:
        return [small_picture(position.tiles, tile_set_for(puzzle, self.app.palette), room)]

    def drawing_thumbnail(self, drawing: NamedPattern, room: Size) -> list[Block]:
        return [small_picture(drawing.tiles, TileSet(self.app.palette), room)]

    def sample(self, room: Size) -> list[Strip]:
        puzzle = notation.read(_EXAMPLE)
        return small_picture(puzzle.board, tile_set_for(puzzle, self.app.palette), room)

    def load(self, source: PuzzleSource[Puzzle]) -> Opening[Puzzle, Cell]:
        puzzle = source.load()
        return Opening(puzzle, record_for(puzzle))

    def last_wish(self) -> Wish:
        return last_wish(self.app.settings, self.gallery.pictures)

    async def ask_new(self) -> None:
        from kenken_tui.shell.dialogs.players import play_as
        from sliding_tui.screens.starting.new_deal import NewDealDialog

        async def accept(name: str, wish: Wish) -> None:
            await play_as(self.app, name, partial(self.grant, wish))

        name, pictures = self.app.settings.name, self.gallery.pictures()
        if not isinstance(last := self.last_wish(), Race):
            self._deal_ahead(last)
        await self.app.open(NewDealDialog(name, last, pictures, self.races, accept))

    async def ask_open(self) -> None:
        from kenken_tui.shell.dialogs.opener import Opener
        from sliding_tui.screens.starting.gallery import gallery_items

        items = gallery_items(self.gallery, self.app.palette, self.deal_for, self.edit)
        await self.app.open(Opener("Open a sliding puzzle", items, self.open_text))

    async def open_text(self, text: str) -> None:
        """A pattern's name, file or one line gets a board dealt for it."""
        if pattern := self._pattern_in(printable(text).strip()):
            await self.deal_for(pattern)
        else:
            await super().open_text(text)

    async def another(self, puzzle: Puzzle, record: Record) -> None:
        try:
            await self.deal(deal_like(puzzle, record))
        except GameError as error:
            self.app.complain(error)

    async def make_daily(self, day: date) -> None:
        await self.deal(*sliding_daily(day), daily=day)

    async def grant(self, wish: Wish, seed: int | None = None) -> None:
        """Play it, and remember it for the next form."""
        self.app.change_settings(**as_settings(wish))
        if isinstance(wish, Race):
            from sliding_tui.screens.race.screen import RaceScreen

            new = Match(wish.strength, fresh_seed() if seed is None else seed, id=new_id())
            await self.app.show(RaceScreen(self, self.races.unfinished(wish.strength, seed) or new))
        else:
            await self.deal(wish, seed)

    async def race(self, seed: int | None = None) -> None:
        """The unfinished match, or one against a computer a step above any that was beaten."""
        left = self.races.unfinished(seed=seed)
        await self.grant(Race(left.strength if left else self.races.next_strength()), seed)

    async def deal_for(self, pattern: NamedPattern) -> None:
        try:
            await self.deal(make_recipe(pattern=pattern))
        except GameError as error:
            self.app.complain(error)

    async def deal(
        self, wanted: Recipe | Level, seed: int | None = None, daily: date | None = None
    ) -> None:
        async def begin(dealt: DealtPuzzle) -> None:
            self._dealt = dealt
            record = replace(record_for(dealt.puzzle), dealt=True, daily=daily)
            if isinstance(wanted, Level):
                record.grade = wanted.value
            else:
                record.level = pattern_text(wanted)
            await self.open(Opening(dealt.puzzle, record))

        work: Callable[[Stop], DealtPuzzle]
        if seed is None:
            work = self._ahead.or_else(wanted, partial(make_deal, wanted, fresh_seed()))
        else:
            work = partial(make_deal, wanted, seed)
        if isinstance(wanted, Level):
            from kenken_tui.shell.dialogs.waiting import wait_for

            await wait_for(self.app, "Dealing", work, begin)
        else:
            await begin(work(never))

    async def edit(self, pattern: NamedPattern | None = None) -> None:
        from sliding_tui.screens.editor.screen import PatternEditor

        await self.app.visit(PatternEditor(self.app, self.gallery, pattern, self.deal_for))

    def _deal_ahead(self, wanted: Recipe | Level) -> None:
        self._ahead.prepare(wanted, partial(deal_with_par, wanted, fresh_seed()))

    def _pattern_in(self, text: str) -> NamedPattern | None:
        try:
            # Reading a pipe could hang the screen.
            pattern = None if is_special(Path(text)) else self.gallery.find(text)
        except GameError:
            return None
        # Bare rows with a gap are more likely a board that has lost its pattern.
        is_board = pattern and pattern.name == UNTITLED and "." in text and "=" not in text
        return None if is_board else pattern
