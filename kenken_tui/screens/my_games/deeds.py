"""What can be done with the chosen game, as a row of buttons of which Enter presses one."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from textual.content import Content

from kenken_tui.core.record import Kind, Listing
from kenken_tui.screens.my_games.finder import Finder
from kenken_tui.shell.actions import Part
from kenken_tui.shell.look.words import CHOSEN, MUTED, clickable, styled
from kenken_tui.shell.page import Page
from kenken_tui.storage.game_store import SHOW_DELETED
from kenken_tui.storage.settings import clean_name

if TYPE_CHECKING:
    from kenken_tui.shell.games.launcher import Launcher

_ON_A_GAME = {"resume", "replay", "review", "rename", "delete", "restore", "delete_for_good"}


class Deeds(Part):
    def __init__(
        self, page: Page, finder: Finder, launcher: "Callable[[Kind], Launcher[Any, Any, Any]]"
    ) -> None:
        self._page, self._finder, self._launcher = page, finder, launcher
        self._button = 0
        self._deleted: list[str] = []

    def buttons(self) -> Content:
        faces = (
            clickable(
                styled(f"[{word}]", CHOSEN)
                if place == self._button
                else styled(f" {word} ", MUTED),
                action,
            )
            for place, (action, word) in enumerate(self._offered().items())
        )
        return Content("  ").join(faces)

    def rest(self) -> None:
        """Enter goes back to opening a game, so that it never deletes one by surprise."""
        self._button = 0

    def allows(self, action: str) -> bool:
        if action == "undelete":
            return bool(self._deleted)
        if action in ("accept", "step", "browse"):
            return bool(self._offered())
        return action not in _ON_A_GAME or action in self._offered()

    def action_step(self, step: int) -> None:
        self._button = (self._button + step) % len(self._offered())
        self._page.redraw()

    async def action_accept(self) -> None:
        await self._page.action_perform([*self._offered()][self._button])

    async def action_resume(self) -> None:
        if not await self._launcher(self._game.record.kind).resume_listed(self._game):
            self._changed()

    async def action_replay(self) -> None:
        launcher = self._launcher(self._game.record.kind)
        if saved := self._page.app.games.load(launcher.codec, self._game.id):
            await launcher.again(saved.game, saved.record)
        else:
            self._changed()

    async def action_review(self) -> None:
        game = self._game
        await self._page.app.run_action(f"review({game.record.kind.value!r}, {game.id!r})")

    async def action_rename(self) -> None:
        from kenken_tui.shell.dialogs.entry import Prompt

        def rename(name: str) -> None:
            self._page.app.games.rename(game.id, clean_name(name))
            self._changed()

        game = self._game
        question = f"A name for this {game.record.title}:"
        await self._page.app.open(Prompt("Rename", question, rename, game.record.name))

    def action_delete(self) -> None:
        self._deleted.append(self._game.id)
        self._page.app.games.delete(self._game.id)
        self._changed()
        self._page.toast(
            f'Deleted. Ctrl+Z brings it back. To delete it for good, type "{SHOW_DELETED}".'
        )

    async def action_delete_for_good(self) -> None:
        from kenken_tui.shell.dialogs.dialog import Confirm

        async def delete() -> None:
            self._deleted = [each for each in self._deleted if each != game.id]
            self._page.app.games.delete_for_good(game.id)
            self._changed()
            self._page.toast("Deleted for good.")

        game = self._game
        question = f"{game.record.name or game.record.title} cannot be brought back after this."
        await self._page.app.open(Confirm("Delete it for good?", question, delete))

    def action_restore(self) -> None:
        self._restore(self._game.id)

    def action_undelete(self) -> None:
        self._restore(self._deleted[-1])

    @property
    def _game(self) -> Listing:
        return self._finder.found[self._finder.place]

    def _offered(self) -> dict[str, str]:
        """Each action, and the word on its button."""
        if not (game := self._finder.chosen):
            return {}
        if game.deleted:
            return {"restore": "Restore", "delete_for_good": "Delete for good"}
        if game.record.drawing:
            return {"resume": "Edit", "rename": "Rename", "delete": "Delete"}
        return {
            "resume": "Open" if game.record.outcome else "Resume",
            "replay": "Play again",
            "review": "Review",
            "rename": "Rename",
            "delete": "Delete",
        }

    def _restore(self, game_id: str) -> None:
        self._deleted = [each for each in self._deleted if each != game_id]
        self._page.app.games.restore(game_id)
        self._changed(game_id)
        self._page.toast("It is back in your list.")

    def _changed(self, chosen: str = "") -> None:
        self.rest()
        self._finder.forget()
        self._finder.choose(chosen)
        self._page.redraw()
