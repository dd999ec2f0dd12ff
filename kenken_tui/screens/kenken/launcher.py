"""Starting KenKen games."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from datetime import date
from functools import cached_property, partial
from typing import TYPE_CHECKING

from textual.geometry import Size
from textual.strip import Strip

from kenken_tui.core.errors import CannotMakeError, GameError
from kenken_tui.core.kenken.position import Move, Position
from kenken_tui.core.kenken.puzzle import Operator, Puzzle
from kenken_tui.core.kenken.recipe import MAX_SIZE, MIN_SIZE, Recipe
from kenken_tui.core.level import Level
from kenken_tui.core.record import Kind, Record, kenken_variant
from kenken_tui.core.seeded_random import fresh_seed
from kenken_tui.core.stopping import Stop
from kenken_tui.shell.games.ahead import Ahead
from kenken_tui.shell.games.launcher import Launcher, Opening
from kenken_tui.shell.page import Page
from kenken_tui.shell.widgets.canvas import Block
from kenken_tui.storage.codec import Codec
from kenken_tui.storage.saved_game import SavedGame

if TYPE_CHECKING:
    from kenken_tui.core.kenken.formats import ParsedPuzzle
    from kenken_tui.core.kenken.sketch import Sketch
    from kenken_tui.screens.kenken.editor.entrance import Entrance
    from kenken_tui.shell.games.draft import Medium
    from kenken_tui.storage.files.opening import PuzzlesToOpen
    from kenken_tui.storage.files.sources import PuzzleSource


class KenKenLauncher(Launcher[Puzzle, Position, Move]):
    kind = Kind.KENKEN
    RULES = (
        "Fill the grid so that no digit repeats in a row or column: 1 to 3 here, 1 to 9 in a 9x9.",
        "The digits in each outlined cage must make its clue. 5+ adds up to 5, and 4x multiplies "
        "to 4. With - and /, the largest digit is reduced by the others. ? hides the operator.",
        "A digit may repeat in a cage, but not in a line.",
    )

    @property
    def codec(self) -> Codec[Puzzle, Position, Move]:
        from kenken_tui.storage.kenken_codec import CODEC

        return CODEC

    @property
    def medium(self) -> "Medium[Sketch]":
        from kenken_tui.screens.kenken.editor.medium import MEDIUM

        return MEDIUM

    @cached_property
    def _ahead(self) -> Ahead[Puzzle]:
        return Ahead(self.app)

    def page_for(self, saved: SavedGame[Puzzle, Position, Move]) -> Page:
        from kenken_tui.screens.kenken.screen import KenKenScreen

        return KenKenScreen(self, saved)

    def thumbnail(self, puzzle: Puzzle, position: Position, room: Size) -> list[Block]:
        from kenken_tui.screens.kenken.board.thumbnail import thumbnail

        return [thumbnail(puzzle, position, room, self.app.palette)]

    def drawing_thumbnail(self, drawing: "Sketch", room: Size) -> list[Block]:
        from kenken_tui.screens.kenken.editor.painting import thumbnail_of

        return thumbnail_of(drawing, room, self.app.palette)

    def sample(self, room: Size) -> list[Strip]:
        from kenken_tui.screens.kenken.board.thumbnail import example

        return example(room, self.app.palette)

    def load(self, source: "PuzzleSource[ParsedPuzzle]") -> Opening[Puzzle, Move]:
        reading = source.load()
        record = replace(_record(reading.puzzle), source=source.path.name if source.path else None)
        return Opening(reading.puzzle, record, reading.moves, reading.played)

    async def open_source(self, source: "PuzzleSource[ParsedPuzzle]") -> None:
        """A puzzle with a clue that its cage cannot make goes to the editor, to be mended."""
        from kenken_tui.core.kenken.formats import ImpossibleClueError

        try:
            opening = self.load(source)
        except ImpossibleClueError:
            await self._entrance().edit_source(source)
        except GameError as error:
            self.app.complain(error)
        else:
            await self.open(opening)

    async def edit(self, found: "PuzzlesToOpen | None" = None) -> None:
        await (self._entrance().edit_found(found) if found else self._entrance().edit())

    async def ask_new(self) -> None:
        from kenken_tui.screens.kenken.new_puzzle import NewPuzzleDialog

        await self.app.open(NewPuzzleDialog(self._last_choice(), self._choose))

    async def ask_open(self) -> None:
        from kenken_tui.shell.dialogs.opener import Opener
        from kenken_tui.shell.widgets.menu import Item
        from kenken_tui.storage.files.assets import bundled_puzzles

        items = [Item("Bundled"), *(self.item(each.name, each) for each in bundled_puzzles())]
        await self.app.open(Opener("Open a KenKen", items, self.open_text, takes_pictures=True))

    async def another(self, puzzle: Puzzle, record: Record) -> None:
        await self.make(self._recipe_like(puzzle, record))

    def make_ahead(self, puzzle: Puzzle, record: Record) -> None:
        recipe = self._recipe_like(puzzle, record)
        self._ahead.prepare(recipe, partial(_generate, recipe, fresh_seed(), lambda _: None))

    async def make_daily(self, day: date) -> None:
        from kenken_tui.core.daily import kenken_daily

        await self.make(*kenken_daily(day), daily=day)

    async def make(
        self, recipe: Recipe, seed: int | None = None, daily: date | None = None
    ) -> None:
        from kenken_tui.shell.dialogs.waiting import wait_for

        reached = [0.0]
        chance = fresh_seed() if seed is None else seed
        work: Callable[[Stop], Puzzle] = partial(_generate, recipe, chance, reached.append)
        if seed is None:
            work = self._ahead.or_else(recipe, work)

        async def done(puzzle: Puzzle) -> None:
            record = replace(_record(puzzle), level=recipe.level.value, daily=daily)
            record.dealt, record.variant = True, kenken_variant(recipe)
            await self.open(Opening(puzzle, record))

        failed = partial(self._offer_nearest, chance)
        await wait_for(self.app, f"Making {recipe}", work, done, failed, lambda: reached[-1])

    async def _offer_nearest(self, seed: int, error: GameError) -> None:
        """The nearest level is sure to be within reach only for the same seed."""
        from kenken_tui.core.kenken.generator import OutOfReachError
        from kenken_tui.shell.dialogs.dialog import Confirm

        if not isinstance(error, OutOfReachError):
            self.app.complain(error)
            return
        accept = partial(self.make, error.nearest, seed)
        await self.app.open(Confirm("Cannot make that", f"{error}. Play that?", accept))

    async def _choose(self, recipe: Recipe) -> None:
        self.app.change_settings(
            kenken_size=recipe.size,
            kenken_level=recipe.level.value,
            kenken_operators=recipe.operators,
            kenken_hide_operators=recipe.hide_operators,
            kenken_no_singles=recipe.no_singles,
        )
        await self.make(recipe)

    def _entrance(self) -> "Entrance":
        from kenken_tui.screens.kenken.editor.entrance import Entrance

        return Entrance(self)

    def _recipe_like(self, puzzle: Puzzle, record: Record) -> Recipe:
        size = min(max(puzzle.size, MIN_SIZE), MAX_SIZE)
        level = Level(record.level) if record.level in list(Level) else Level.NORMAL
        last = self._last_choice()
        if (last.size, last.level) == (size, level) and not (record.daily or record.source):
            return last
        is_hidden = any(cage.operator is Operator.HIDDEN for cage in puzzle.cages)
        return Recipe(size, level, hide_operators=is_hidden)

    def _last_choice(self) -> Recipe:
        last = self.app.settings
        with suppress(CannotMakeError, ValueError):
            level = Level(last.kenken_level)
            return Recipe(
                last.kenken_size,
                level,
                last.kenken_operators,
                last.kenken_hide_operators,
                last.kenken_no_singles,
            )
        return Recipe()


def _generate(recipe: Recipe, seed: int, progress: Callable[[float], None], stop: Stop) -> Puzzle:
    from kenken_tui.core.kenken.generator import generate

    return generate(recipe, seed, stop=stop, progress=progress)


def _record(puzzle: Puzzle) -> Record:
    return Record(Kind.KENKEN, f"{puzzle.size}x{puzzle.size}")
