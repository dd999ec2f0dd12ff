"""What becomes of a finished sketch: a game, a file or a line to share."""

import os
from collections.abc import Awaitable, Callable
from functools import partial
from pathlib import Path

from kenken_tui.core.errors import GameError
from kenken_tui.core.grid import Grid
from kenken_tui.core.kenken import formats
from kenken_tui.core.kenken.formats import keen_id
from kenken_tui.core.kenken.puzzle import Puzzle
from kenken_tui.core.kenken.sketch import Sketch
from kenken_tui.screens.kenken.editor.flaws import Flaws
from kenken_tui.shell.actions import Part
from kenken_tui.shell.dialogs.dialog import Confirm
from kenken_tui.shell.dialogs.entry import Prompt
from kenken_tui.shell.games.editor import Editor
from kenken_tui.shell.widgets.toast import Tone
from kenken_tui.storage.files.file_io import NameTakenError, SaveTarget

Play = Callable[[Puzzle, Grid[int]], Awaitable[None]]


class Outlets(Part):
    def __init__(self, editor: Editor[Sketch], play: Play, path: Path | None) -> None:
        """`path` is the file that the sketch came from."""
        self._editor, self._play = editor, play
        self._file_name = str(path or "puzzle.txt")

    def allows(self, action: str) -> bool:
        return action not in ("play", "hint") or self._editor.drawing.puzzle is not None

    async def action_play(self) -> None:
        await self._with_puzzle(self._begin)

    async def action_hint(self) -> None:
        async def begin_with_hint(puzzle: Puzzle) -> None:
            await self._begin(puzzle)
            app = self._editor.app
            await app.run_action("perform('hint')", app.screen)

        await self._with_puzzle(begin_with_hint)

    async def action_save(self) -> None:
        async def ask(puzzle: Puzzle) -> None:
            save = partial(self._save_as, formats.write(puzzle, "text") + "\n")
            prompt = Prompt("Save", "File name:", save, self._file_name, is_suggestion=True)
            await self._editor.app.open(prompt)

        await self._with_puzzle(ask)

    async def action_share(self) -> None:
        from kenken_tui.shell.dialogs.share import ShareDialog

        async def share(puzzle: Puzzle) -> None:
            line, link = formats.write(puzzle, "id"), partial(keen_id.write_link, puzzle)
            await self._editor.app.open(ShareDialog(line, "kenken-tui", link))

        await self._with_puzzle(share)

    async def _with_puzzle(self, use: Callable[[Puzzle], Awaitable[None]]) -> None:
        """Only a puzzle that could be read back is let out, and none in doubt without asking."""
        editor = self._editor
        puzzle, flaws = editor.drawing.puzzle, Flaws.of(editor.drawing)
        if puzzle is None:
            editor.toast("Every cell needs a cage with a clue first. Tab finds the next.")
        elif flaws.impossible:
            editor.toast("A cage marked ! cannot make its target. Tab finds it.", Tone.ERROR)
        elif flaws.doubtful:
            question = "The clues marked ◇ may have been misread. Go on with them as they are?"
            await editor.app.open(Confirm("Not confirmed", question, partial(use, puzzle)))
        else:
            await use(puzzle)

    async def _begin(self, puzzle: Puzzle) -> None:
        await self._play(puzzle, self._editor.drawing.digits)
        self._editor.draft.finish()

    def _save_as(self, text: str, name: str) -> None:
        if not name.strip():
            raise GameError("The file needs a name, such as monday.txt")
        self._file_name = name.strip()
        target = SaveTarget(Path(os.path.expanduser(self._file_name)))  # noqa: PTH111 (Path's raises on ~typo)
        try:
            self._write(target, text)
        except NameTakenError as error:
            replace = partial(self._replace, target._replace(replace=True), text)
            question = Confirm("Replace the file?", f"{error}. Replace it?", replace)
            self._editor.app.in_turn(self._editor, partial(self._editor.app.open, question))

    async def _replace(self, target: SaveTarget, text: str) -> None:
        try:
            self._write(target, text)
        except GameError as error:
            self._editor.complain(error)

    def _write(self, target: SaveTarget, text: str) -> None:
        target.save(text)
        if not any(map(any, self._editor.drawing.digits)):  # The file does not hold those.
            self._editor.draft.finish()
        self._editor.toast(f"Saved to {target.path}", Tone.GOOD)
