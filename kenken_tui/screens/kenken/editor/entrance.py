"""The ways into the editor, and the way from it into a game."""

from collections.abc import Sequence
from functools import partial

from textual.geometry import Size

from kenken_tui.core.errors import GameError
from kenken_tui.core.grid import Grid
from kenken_tui.core.kenken import moves, rules
from kenken_tui.core.kenken.formats import ParsedPuzzle
from kenken_tui.core.kenken.position import Move, Position
from kenken_tui.core.kenken.puzzle import Puzzle
from kenken_tui.core.kenken.sketch import Sketch
from kenken_tui.core.record import Kind
from kenken_tui.core.stopping import Stop
from kenken_tui.screens.kenken.editor.medium import sketch_of
from kenken_tui.screens.kenken.editor.painting import preview
from kenken_tui.screens.kenken.editor.screen import KenKenEditor
from kenken_tui.shell.dialogs.opener import Chooser
from kenken_tui.shell.dialogs.waiting import wait_for
from kenken_tui.shell.games.launcher import Launcher
from kenken_tui.shell.widgets.canvas import Block
from kenken_tui.shell.widgets.menu import Item
from kenken_tui.shell.widgets.toast import Tone
from kenken_tui.storage.files.opening import PuzzlesToOpen, puzzles_in_pasted_text
from kenken_tui.storage.files.sources import PuzzleSource, ScanHooks, allow_impossible_clues


class Entrance:
    def __init__(self, launcher: Launcher[Puzzle, Position, Move]) -> None:
        self._launcher, self.app = launcher, launcher.app

    async def edit(self, sketch: Sketch | None = None) -> None:
        """With no sketch, the unfinished one, or else a blank one of a size that is asked for."""
        editor = KenKenEditor(self, sketch)
        await self._visit(editor)
        if editor.drawing.is_blank:
            await editor.action_size()

    async def edit_text(self, text: str) -> None:
        await wait_for(
            self.app,
            "Reading",
            lambda _: puzzles_in_pasted_text(text, Kind.KENKEN),
            self.edit_found,
        )

    async def edit_found(self, found: PuzzlesToOpen) -> None:
        if found.kind is not Kind.KENKEN:
            self.app.complain(GameError("That is a sliding puzzle, and this editor draws KenKens."))
            return
        if not (read := found.read_picture):
            await self._choose(found.sources)
            return
        if self.app.page is None:  # so that a failure has somewhere to be told
            await self.app.action_home()
        reached = [0.0]

        def work(stop: Stop) -> Sequence[PuzzleSource[ParsedPuzzle]]:
            return read(ScanHooks(stop, reached.append))

        await wait_for(
            self.app, "Reading the picture", work, self._choose, None, lambda: reached[-1]
        )

    async def edit_source(self, source: PuzzleSource[ParsedPuzzle]) -> None:
        try:
            sketch = _sketch_in(source)
        except GameError as error:
            self.app.complain(error)
            return
        editor = KenKenEditor(self, sketch, source.path)
        await self._visit(editor)
        if source.scan and source.scan.fault:
            editor.toast(f"Compare this with the picture: {source.scan.fault}.", Tone.ERROR)
        elif source.scan and source.scan.warnings:
            editor.toast("Compare this with the picture, first where marked ◇.")
        elif source.scan:
            editor.toast("Compare this with the picture. Then Enter plays it.")
        for warning in source.picture_warnings:
            editor.toast(warning, Tone.WARNING)

    async def play_from(self, puzzle: Puzzle, digits: Grid[int]) -> None:
        """A game that already stands at these digits goes on, with its marks and its clock."""
        launcher, shelf = self._launcher, self.app.games
        for game_id in shelf.unfinished_with_key(
            launcher.codec.key(puzzle), self.app.settings.name
        ):
            saved = shelf.load(launcher.codec, game_id)
            if saved and saved.game.position.digits == digits and await launcher.resume(game_id):
                return
        move = moves.enter_grid(rules.start(puzzle), digits)
        reading = ParsedPuzzle(puzzle, (move,), played=1) if move else ParsedPuzzle(puzzle)
        await launcher.open_source(PuzzleSource("", None, lambda: reading))

    async def _choose(self, sources: Sequence[PuzzleSource[ParsedPuzzle]]) -> None:
        if len(sources) == 1:
            await self.edit_source(sources[0])
            return
        items = [self._item(number, source) for number, source in enumerate(sources, 1)]
        chooser = Chooser(f"Pick one of {len(items):,} puzzles", items)
        await self.app.open(chooser)
        chooser.toast("; ".join(sources[0].picture_warnings), Tone.WARNING)

    def _item(self, number: int, source: PuzzleSource[ParsedPuzzle]) -> Item:
        def draw(room: Size) -> list[Block]:
            return preview(_sketch_in(source), room, self.app.palette)

        scan = source.scan
        page = f", page {scan.page}" if scan and scan.page > 1 else ""
        unread = ": unread" if scan and scan.is_unread else ""
        return Item(f"Puzzle {number}{page}{unread}", partial(self.edit_source, source), draw)

    async def _visit(self, editor: KenKenEditor) -> None:
        """Two editors would write over each other's draft."""
        if isinstance(self.app.page, KenKenEditor):
            await self.app.action_go_back()
        await self.app.visit(editor)


def _sketch_in(source: PuzzleSource[ParsedPuzzle]) -> Sketch:
    if source.scan and not source.scan.is_unread:
        return sketch_of(source.scan)
    reading = allow_impossible_clues(source).load()
    game = rules.KenKenGame(rules.RULES, reading.puzzle, reading.moves, reading.played)
    return Sketch.of(reading.puzzle, game.position.digits)
