"""Starting KenKen games."""

from collections.abc import Callable
from dataclasses import replace
from datetime import date
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING

from textual.geometry import Size
from textual.strip import Strip

from kenken_tui.core.errors import GameError
from kenken_tui.core.grid import Grid, filled_with
from kenken_tui.core.kenken.operators import Operator
from kenken_tui.core.kenken.position import NO_MARKS, Move, Position
from kenken_tui.core.kenken.puzzle import Cage, Puzzle
from kenken_tui.core.kenken.recipe import Recipe
from kenken_tui.core.kenken.record_tags import puzzle_tags, recipe_like, recipe_tags
from kenken_tui.core.language import tr, translatable
from kenken_tui.core.record import Kind, Record
from kenken_tui.core.seeded_random import fresh_seed
from kenken_tui.core.stopping import Stop
from kenken_tui.storage.codec import Codec
from kenken_tui.storage.saved_game import SavedGame
from kenken_tui.ui.canvas import TextOrStrips
from kenken_tui.ui.dialogs import Confirm, wait_for
from kenken_tui.ui.launcher import Launcher, NewGame
from kenken_tui.ui.page import Page
from kenken_tui.ui.workers import Prefetcher

if TYPE_CHECKING:
    from kenken_tui.core.kenken.formats import ParsedPuzzle
    from kenken_tui.core.kenken.sketch import Sketch
    from kenken_tui.storage.files.opening import PuzzlesToOpen
    from kenken_tui.storage.files.sources import PuzzleSource
    from kenken_tui.ui.draft import DraftCodec

_SAMPLE = Puzzle(
    3,
    (
        Cage(5, Operator.ADD, ((0, 0), (0, 1))),
        Cage(3, Operator.DIVIDE, ((0, 2), (1, 2))),
        Cage(2, Operator.SUBTRACT, ((1, 0), (2, 0))),
        Cage(4, Operator.MULTIPLY, ((1, 1), (2, 1), (2, 2))),
    ),
)
_SAMPLE_SOLUTION = Position(((2, 3, 1), (1, 2, 3), (3, 1, 2)), filled_with(NO_MARKS, 3, 3))


class KenKenLauncher(Launcher[Puzzle, Position, Move]):
    """Makes, opens and previews KenKens, and opens their editor."""

    kind = Kind.KENKEN
    RULES = (
        translatable(
            "Fill the grid so that no digit repeats in a row or column: 1 to 3 here, "
            "1 to 9 in a 9x9."
        ),
        translatable(
            "The digits in each outlined cage must make its clue. 5+ adds up to 5, and 4× "
            "multiplies to 4. In 2−, the bigger digit minus the smaller is 2. In 3/, the bigger "
            "divided by the smaller is 3. ? hides the sign."
        ),
        translatable("A digit may repeat in a cage, but not in a line."),
    )

    @property
    def codec(self) -> Codec[Puzzle, Position, Move]:
        from kenken_tui.storage.kenken_codec import CODEC

        return CODEC

    @property
    def draft_codec(self) -> "DraftCodec[Sketch]":
        from kenken_tui.screens.kenken.editor.drafts import DRAFT_CODEC

        return DRAFT_CODEC

    @cached_property
    def _prefetcher(self) -> Prefetcher[Puzzle]:
        return Prefetcher(self.app)

    def game_screen(self, saved: SavedGame[Puzzle, Position, Move]) -> Page:
        from kenken_tui.screens.kenken.game import KenKenScreen

        return KenKenScreen(self, saved)

    def review_screen(self, saved: SavedGame[Puzzle, Position, Move]) -> Page:
        from kenken_tui.screens.kenken.review import KenKenReview

        return KenKenReview(saved.history(), saved.record)

    def thumbnail(self, puzzle: Puzzle, position: Position, room: Size) -> list[TextOrStrips]:
        from kenken_tui.screens.kenken.painting.painter import thumbnail

        return [thumbnail(puzzle, position, room, self.app.palette)]

    def drawing_thumbnail(self, drawing: "Sketch", room: Size) -> list[TextOrStrips]:
        from kenken_tui.screens.kenken.editor.painting import thumbnail_of

        return thumbnail_of(drawing, room, self.app.palette)

    def sample(self, room: Size) -> list[Strip]:
        from kenken_tui.screens.kenken.painting.painter import thumbnail

        return thumbnail(_SAMPLE, _SAMPLE_SOLUTION, room, self.app.palette)

    def load(self, source: "PuzzleSource[ParsedPuzzle]") -> NewGame[Puzzle, Move]:
        return _new_game(source.load(), source.path)

    def open_source(self, source: "PuzzleSource[ParsedPuzzle]") -> None:
        """A puzzle with a clue that its cage cannot make goes to the editor, to be mended."""
        from kenken_tui.core.kenken.formats import ImpossibleClueError

        try:
            reading = source.load()
        except ImpossibleClueError:
            from kenken_tui.screens.kenken.editor.launch import edit_source

            edit_source(self.app, source)
        except GameError as error:
            self.app.show_error(error)
        else:
            self.start(_new_game(reading, source.path))
            if reading.puzzle.is_killer_sudoku and reading.notice:
                self.app.notify(reading.notice)  # A warning would long hide the keys of a hint.
            elif reading.notice:
                self.app.warn(reading.notice)

    def edit(self) -> None:
        from kenken_tui.screens.kenken.editor.launch import edit_sketch

        edit_sketch(self.app)

    def edit_puzzle(self, puzzle: Puzzle, digits: Grid[int] | None) -> None:
        from kenken_tui.core.kenken.sketch import Sketch
        from kenken_tui.screens.kenken.editor.launch import edit_sketch

        edit_sketch(self.app, Sketch.of(puzzle, digits))

    def edit_found(self, found: "PuzzlesToOpen") -> None:
        from kenken_tui.screens.kenken.editor.launch import edit_found

        edit_found(self.app, found)

    def ask_new(self) -> None:
        from kenken_tui.screens.kenken.new_puzzle_dialog import NewPuzzleDialog

        self.app.open_dialog(NewPuzzleDialog(self.app.settings), self.make)

    def ask_to_print_pack(self) -> None:
        from kenken_tui.screens.kenken.print_dialog import ask_to_print_pack

        ask_to_print_pack(self.app)

    def ask_open(self) -> None:
        from kenken_tui.storage.files.assets import bundled_puzzles
        from kenken_tui.storage.files.opening import PuzzlesToOpen
        from kenken_tui.ui.menus import MenuItem
        from kenken_tui.ui.open_dialog import OpenDialog, read_to_open

        items = [MenuItem[PuzzlesToOpen](tr("Bundled"))]
        for source in bundled_puzzles():
            preview = partial(self.source_thumbnail, source)
            items.append(MenuItem(source.name, PuzzlesToOpen(self.kind, [source]), preview))
        read = partial(read_to_open, preferred_kind=self.kind)
        dialog = OpenDialog(tr("Open a KenKen"), items, read, takes_pictures=True)
        self.app.open_dialog(dialog, self.app.open_found)

    def start_another(self, puzzle: Puzzle, record: Record) -> None:
        self.make(recipe_like(puzzle, record))

    def prefetch_another(self, puzzle: Puzzle, record: Record) -> None:
        """Begin making what `start_another` would start."""
        recipe = recipe_like(puzzle, record)
        self._prefetcher.prepare(recipe, partial(_generate, recipe, fresh_seed(), lambda _: None))

    def play_daily(self, day: date | None = None, size: int | None = None) -> None:
        """With no size, it is the daily that rises through the week."""
        from kenken_tui.core.daily import kenken_daily

        day = day or date.today()
        recipe, seed = kenken_daily(day, size)
        if not self.reopen_daily(day, f"{recipe.size}x{recipe.size}"):
            self.make(recipe, seed, daily=day)

    def make(self, recipe: Recipe, seed: int | None = None, daily: date | None = None) -> None:
        reached = [0.0]
        actual_seed = fresh_seed() if seed is None else seed
        work: Callable[[Stop], Puzzle] = partial(_generate, recipe, actual_seed, reached.append)
        if seed is None:
            work = self._prefetcher.prefetched_or(recipe, work)

        def done(puzzle: Puzzle) -> None:
            record = replace(_record(puzzle), level=recipe.level.value, daily=daily)
            record.dealt, record.variant = True, recipe_tags(recipe)
            self.start(NewGame(puzzle, record))

        failed = partial(self._offer_nearest, actual_seed)
        wait_for(
            self.app, tr("Making {puzzle}", puzzle=recipe), work, done, failed, lambda: reached[-1]
        )

    def _offer_nearest(self, seed: int, error: GameError) -> None:
        """The nearest level is sure to be within reach only for the same seed."""
        from kenken_tui.core.kenken.generator import OutOfReachError

        if not isinstance(error, OutOfReachError):
            self.app.show_error(error)
            return
        question = Confirm(tr("Cannot make that"), f"{error}. {tr('Play that?')}")
        self.app.open_dialog(question, lambda _: self.make(error.nearest, seed))


def _generate(recipe: Recipe, seed: int, progress: Callable[[float], None], stop: Stop) -> Puzzle:
    from kenken_tui.core.kenken.generator import generate

    return generate(recipe, seed, stop=stop, progress=progress)


def _new_game(reading: "ParsedPuzzle", path: Path | None) -> NewGame[Puzzle, Move]:
    record = replace(_record(reading.puzzle), source=path.name if path else None)
    return NewGame(reading.puzzle, record, reading.moves, reading.played)


def _record(puzzle: Puzzle) -> Record:
    return Record(Kind.KENKEN, f"{puzzle.size}x{puzzle.size}", variant=puzzle_tags(puzzle))
