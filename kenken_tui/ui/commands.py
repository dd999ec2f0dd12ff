"""The command palette, which lists a page's key bindings by name."""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from typing import ClassVar

from textual.actions import SkipAction
from textual.binding import Binding, BindingType
from textual.command import CommandPalette, DiscoveryHit, Hit, Hits, Provider
from textual.content import Content
from textual.dom import DOMNode
from textual.worker import WorkerError

from kenken_tui.ui.bindings import bind

_MATCH_IN_HELP = 0.01
"""Less than any match of a name scores."""


class BindingCommands(Provider):
    """The bindings that apply now, found by name or else by their line of help."""

    async def discover(self) -> Hits:
        for command in self._commands():
            yield command

    async def search(self, query: str) -> Hits:
        matcher = self.matcher(query)
        for command in self._commands():
            name, help = command.text or "", command.help or ""
            if score := matcher.match(name):
                yield Hit(score, matcher.highlight(name), command.command, name, help)
            elif query.lower() in help.lower():
                yield Hit(_MATCH_IN_HELP, Content(name), command.command, name, help)

    def _commands(self) -> Iterator[DiscoveryHit]:
        by_action: dict[str, tuple[DOMNode, Binding]] = {}
        active = self.screen.active_bindings.values()
        for node, binding, _, _ in sorted(active, key=lambda it: it.node is not self.screen):
            if binding.description and binding.tooltip and not binding.system:
                by_action.setdefault(binding.action, (node, binding))
        for node, binding in by_action.values():
            key = self.app.get_key_display(binding)
            name = f"{binding.description}  ({key})" if key else binding.description
            run = partial(self.app.run_action, binding.action, node)
            yield DiscoveryHit(Content(name), run, name, binding.tooltip)


class Commands(CommandPalette):
    """Textual's command palette, where Enter waits for the current search to finish."""

    BINDINGS: ClassVar[list[BindingType]] = [bind("enter", "finish_search", priority=True)]

    def __init__(self) -> None:
        super().__init__([BindingCommands], placeholder="Type to find an action")

    async def action_finish_search(self) -> None:
        for worker in [each for each in self.workers if each.node is self]:
            with suppress(WorkerError):
                await worker.wait()
        raise SkipAction  # The key then goes on to the palette.
