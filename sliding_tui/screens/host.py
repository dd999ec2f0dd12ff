"""What the sliding screens ask of the launcher that made them."""

from typing import Protocol

from textual.geometry import Size

from kenken_tui.core.sliding.dealer import NamedPattern
from kenken_tui.shell.widgets.canvas import Block
from kenken_tui.storage.gallery import PatternGallery
from kenken_tui.storage.races import Races
from sliding_tui.screens.starting.wishes import Wish


class SlidingHost(Protocol):
    @property
    def gallery(self) -> PatternGallery: ...

    @property
    def races(self) -> Races: ...

    def rules(self, room: Size) -> list[Block]: ...

    async def ask_new(self) -> None: ...

    async def grant(self, wish: Wish, seed: int | None = None) -> None: ...

    async def edit(self, pattern: NamedPattern | None = None) -> None: ...
