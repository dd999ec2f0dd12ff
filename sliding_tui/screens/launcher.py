"""Starting sliding games and races."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from datetime import date
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from textual.geometry import Size
from textual.strip import Strip

from kenken_tui.core.course import Lesson
from kenken_tui.core.daily import sliding_daily
from kenken_tui.core.errors import GameError
from kenken_tui.core.grid import Cell
from kenken_tui.core.language import tr, translatable
from kenken_tui.core.level import Level
from kenken_tui.core.record import Kind, Record
from kenken_tui.core.seeded_random import fresh_seed
from kenken_tui.core.sliding import notation
from kenken_tui.core.sliding.dealer import NamedPattern, Recipe, make_recipe
from kenken_tui.core.sliding.levels import DealtPuzzle, deal_recipe_or_level, deal_with_par
from kenken_tui.core.sliding.notation.designs import UNTITLED
from kenken_tui.core.sliding.puzzle import Puzzle
from kenken_tui.core.sliding.race import Match
from kenken_tui.core.sliding.rules import Position
from kenken_tui.core.stopping import Stop, never
from kenken_tui.core.text import printable
from kenken_tui.storage.codec import Codec
from kenken_tui.storage.files.assets import pattern_from
from kenken_tui.storage.files.file_io import is_special
from kenken_tui.storage.files.opening import PuzzlesToOpen
from kenken_tui.storage.files.sources import PuzzleSource
from kenken_tui.storage.gallery import PatternGallery
from kenken_tui.storage.game_rows import new_id
from kenken_tui.storage.races import Races
from kenken_tui.storage.saved_game import SavedGame
from kenken_tui.storage.sliding_codec import CODEC
from kenken_tui.ui.canvas import TextOrStrips
from kenken_tui.ui.dialogs import wait_for
from kenken_tui.ui.launcher import Launcher, NewGame
from kenken_tui.ui.page import Page
from kenken_tui.ui.workers import Prefetcher
from sliding_tui.screens import choices
from sliding_tui.screens.choices import GameChoice, Race
from sliding_tui.screens.painter import paint_thumbnail
from sliding_tui.screens.speed import SpeedSolvingTimes
from sliding_tui.screens.tiles import TileSet, tile_set_for

if TYPE_CHECKING:
    from kenken_tui.app import GameApp
    from kenken_tui.ui.draft import DraftCodec

_EXAMPLE = "GBRO/YRBW/OWY.:RB/WY"


class SlidingLauncher(Launcher[Puzzle, Position, Cell]):
    """Deals, opens and previews sliding puzzles, and opens races and the pattern editor."""

    kind = Kind.SLIDING
    RULES = (
        translatable(
            "Slide the tiles until the pattern appears anywhere on the board. With numbered tiles, "
            "put them in order."
        ),
        translatable(
            "Choose any tile in the row or column of the gap: it slides, with every tile "
            "between, as one slide."
        ),
        translatable("Par is the solver's count of slides. A win earns up to three stars."),
    )

    def __init__(self, app: "GameApp") -> None:
        super().__init__(app)
        self._prefetcher = Prefetcher[DealtPuzzle](app)
        self._last_deal: DealtPuzzle | None = None
        self.speed = SpeedSolvingTimes(app)

    @property
    def codec(self) -> Codec[Puzzle, Position, Cell]:
        return CODEC

    @property
    def gallery(self) -> PatternGallery:
        return PatternGallery(self.app.database, self.app.settings.name)

    @property
    def races(self) -> Races:
        return Races(self.app.database, self.app.settings.name)

    @property
    def draft_codec(self) -> "DraftCodec[NamedPattern]":
        from sliding_tui.screens.editor import DRAFT_CODEC

        return DRAFT_CODEC

    def game_screen(self, saved: SavedGame[Puzzle, Position, Cell]) -> Page:
        from sliding_tui.screens.game import SlidingScreen

        with suppress(GameError):
            self._prefetch(choices.deal_like(saved.game.puzzle, saved.record))
        self.speed.note_played(saved.game.puzzle, saved.record)
        dealt = self._last_deal
        route = dealt.route if dealt and dealt.puzzle == saved.game.puzzle else None
        return SlidingScreen(self, saved, route)

    def lesson_screen(self, lesson: Lesson) -> Page:
        from sliding_tui.screens.lesson import SlidingLesson

        return SlidingLesson(lesson)

    def review_screen(self, saved: SavedGame[Puzzle, Position, Cell]) -> Page:
        from sliding_tui.screens.review import SlidingReview

        history = saved.history()
        return SlidingReview(
            history, saved.record, self.speed.splits(history, saved.record, saved.id)
        )

    def thumbnail(self, puzzle: Puzzle, position: Position, room: Size) -> list[TextOrStrips]:
        return [paint_thumbnail(position.tiles, tile_set_for(puzzle, self.app.palette), room)]

    def drawing_thumbnail(self, drawing: NamedPattern, room: Size) -> list[TextOrStrips]:
        return [paint_thumbnail(drawing.tiles, TileSet(self.app.palette), room)]

    def sample(self, room: Size) -> list[Strip]:
        puzzle = notation.read(_EXAMPLE)
        return paint_thumbnail(puzzle.board, tile_set_for(puzzle, self.app.palette), room)

    def load(self, source: PuzzleSource[Puzzle]) -> NewGame[Puzzle, Cell]:
        puzzle = source.load()
        return NewGame(puzzle, choices.record_for(puzzle))

    def last_choice(self) -> GameChoice:
        return choices.last_choice(self.app.settings, self.gallery.pictures)

    def ask_new(self) -> None:
        from kenken_tui.ui.players import play_as
        from sliding_tui.screens.new_game_dialog import NewGameDialog

        def accept(result: tuple[str, GameChoice]) -> None:
            name, choice = result
            play_as(self.app, name, partial(self.play, choice))

        if not isinstance(last := self.last_choice(), Race):
            self._prefetch(last)
        dialog = NewGameDialog(self.app.settings.name, last, self.gallery.pictures(), self.races)
        self.app.open_dialog(dialog, accept)

    def ask_open(self) -> None:
        from kenken_tui.ui.open_dialog import OpenDialog
        from sliding_tui.screens.gallery import DesignYourOwn, gallery_items

        def accept(chosen: PuzzlesToOpen | DesignYourOwn) -> None:
            if isinstance(chosen, PuzzlesToOpen):
                self.app.open_found(chosen)
            else:
                self.edit()

        items = gallery_items(self.gallery, self.app.palette)
        dialog = OpenDialog[PuzzlesToOpen | DesignYourOwn](
            tr("Open a sliding puzzle"), items, self._read
        )
        self.app.open_dialog(dialog, accept)

    def open_text(self, text: str) -> None:
        wait_for(self.app, tr("Reading"), lambda _: self._read(text), self.app.open_found)

    def start_another(self, puzzle: Puzzle, record: Record) -> None:
        try:
            self.deal(choices.deal_like(puzzle, record))
        except GameError as error:
            self.app.show_error(error)

    def play_daily(self, day: date | None = None) -> None:
        day = day or date.today()
        if not self.reopen_daily(day):
            self.deal(*sliding_daily(day), daily=day)

    def play(self, choice: GameChoice, seed: int | None = None) -> None:
        """Start it, and remember it for the next form."""
        self.app.change_settings(**choices.as_settings(choice))
        if isinstance(choice, Race):
            from sliding_tui.screens.race import RaceScreen

            new = Match(choice.strength, fresh_seed() if seed is None else seed, id=new_id())
            match = self.races.unfinished(choice.strength, seed) or new
            self.app.switch_page(RaceScreen(self, match))
        else:
            self.deal(choice, seed)

    def race(self, seed: int | None = None) -> None:
        """The unfinished match, or one against a computer a step above any that was beaten."""
        left = self.races.unfinished(seed=seed)
        self.play(Race(left.strength if left else self.races.next_strength()), seed)

    def deal_for(self, pattern: NamedPattern) -> None:
        try:
            self.deal(make_recipe(pattern=pattern))
        except GameError as error:
            self.app.show_error(error)

    def deal(
        self, wanted: Recipe | Level, seed: int | None = None, daily: date | None = None
    ) -> None:
        """A level takes a search, and so is dealt in a thread."""

        def begin(dealt: DealtPuzzle) -> None:
            self._last_deal = dealt
            record = replace(choices.record_for(dealt.puzzle), dealt=True, daily=daily)
            if isinstance(wanted, Level):
                record.grade = wanted.value
            else:
                record.level = choices.pattern_text(wanted)
            left = self.speed.last_played(record.size) if dealt.puzzle.numbered else None
            self.start(NewGame(dealt.puzzle, record))  # It closes the last game, with its clock.
            if left and left != dealt.puzzle and self.speed.give_up_if_begun(left):
                self.app.notify(tr("The board that you left counts as a DNF: did not finish."))

        work: Callable[[Stop], DealtPuzzle]
        if seed is None:
            work = self._prefetcher.prefetched_or(
                wanted, partial(deal_recipe_or_level, wanted, fresh_seed())
            )
        else:
            work = partial(deal_recipe_or_level, wanted, seed)
        if isinstance(wanted, Level):
            wait_for(self.app, tr("Dealing"), work, begin)
        else:
            begin(work(never))

    def edit(self, pattern: NamedPattern | None = None) -> None:
        from sliding_tui.screens.editor import PatternEditor

        self.app.push_page(PatternEditor(self.app, self.gallery, pattern))

    def _prefetch(self, wanted: Recipe | Level) -> None:
        self._prefetcher.prepare(wanted, partial(deal_with_par, wanted, fresh_seed()))

    def _read(self, text: str) -> PuzzlesToOpen:
        """For a worker. Besides puzzles, it takes a pattern's name, file or one line."""
        from kenken_tui.ui.open_dialog import read_to_open

        if pattern := self._pattern_in(printable(text).strip()):
            return PuzzlesToOpen(self.kind, pattern=pattern)
        return read_to_open(text, self.kind)

    def _pattern_in(self, text: str) -> NamedPattern | None:
        # Only the app's thread may use the database.
        if own := self.app.call_from_thread(lambda: self.gallery.named(text)):
            return own
        if is_special(Path(text)):  # Reading a pipe could hang.
            return None
        try:
            pattern = pattern_from(text)
        except GameError:
            return None
        # Bare rows with a gap are more likely a board that has lost its pattern.
        is_board = pattern.name == UNTITLED and "." in text and "=" not in text
        return None if is_board else pattern
