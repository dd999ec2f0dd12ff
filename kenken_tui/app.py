"""Puts the screens together. Each is imported when it is first wanted, to keep start-up short."""

from collections.abc import Awaitable, Callable
from functools import cached_property
from typing import TYPE_CHECKING, Any

from kenken_tui.core.record import Kind
from kenken_tui.shell.terminal.running import GuardedApp
from kenken_tui.storage.paths import data_folder

if TYPE_CHECKING:
    from kenken_tui.screens.kenken.launcher import KenKenLauncher
    from kenken_tui.shell.games.launcher import Launcher
    from kenken_tui.storage.files.opening import PuzzlesToOpen
    from sliding_tui.screens.launcher import SlidingLauncher


class GameApp(GuardedApp):
    def __init__(self, begin: Callable[["GameApp"], Awaitable[object]] | None = None) -> None:
        """`begin` shows the first screen, which is otherwise home."""
        super().__init__(data_folder())
        self._first_screen = begin or GameApp.action_home

    @cached_property
    def kenken(self) -> "KenKenLauncher":
        from kenken_tui.screens.kenken.launcher import KenKenLauncher

        return KenKenLauncher(self)

    @cached_property
    def sliding(self) -> "SlidingLauncher":
        from sliding_tui.screens.launcher import SlidingLauncher

        return SlidingLauncher(self)

    def launcher(self, kind: Kind) -> "Launcher[Any, Any, Any]":
        return self.kenken if kind is Kind.KENKEN else self.sliding

    async def on_mount(self) -> None:
        await self._first_screen(self)

    async def open_text(self, text: str, likelier: Kind) -> None:
        from kenken_tui.shell.dialogs.waiting import wait_for
        from kenken_tui.storage.files.opening import puzzles_in_pasted_text

        await wait_for(
            self, "Reading", lambda _: puzzles_in_pasted_text(text, likelier), self.open_found
        )

    async def open_found(self, found: "PuzzlesToOpen") -> None:
        """What is read from a picture goes to the editor first, to be confirmed."""
        if found.read_picture:
            await self.kenken.edit(found)
        elif found.pattern:
            await self.sliding.deal_for(found.pattern)
        else:
            await self.launcher(found.kind).open_sources(found.sources)

    async def action_home(self) -> None:
        from kenken_tui.screens.home import HomeScreen

        await self.show(HomeScreen(self.launcher))

    async def action_learn(self, lesson: str = "") -> None:
        from kenken_tui.school import School

        await School(self).open(lesson)

    async def action_review(self, kind: str, game_id: str) -> None:
        if saved := self.games.load(self.launcher(Kind(kind)).codec, game_id):
            from kenken_tui.school import review_page

            await self.visit(review_page(saved.history(), saved.record))

    async def action_new_kenken(self, size: int, level: str) -> None:
        from kenken_tui.core.kenken.recipe import Recipe
        from kenken_tui.core.level import Level

        await self.kenken.make(Recipe(size, Level(level)))

    async def action_race(self) -> None:
        await self.sliding.race()

    async def action_settings(self) -> None:
        from kenken_tui.screens.settings import SettingsScreen

        await self.open(SettingsScreen(self.settings))

    async def action_statistics(self) -> None:
        from kenken_tui.screens.statistics import StatisticsScreen

        if not isinstance(self.page, StatisticsScreen):
            await self.visit(StatisticsScreen(self.launcher))
