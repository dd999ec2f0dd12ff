"""The menu: Textual's command palette, which lists a page's key bindings by name."""

from contextlib import suppress
from functools import partial
from typing import Any, ClassVar
from unicodedata import normalize

from textual.actions import SkipAction
from textual.binding import Binding, BindingType
from textual.command import CommandPalette, DiscoveryHit, Hit, Hits, Provider
from textual.content import Content
from textual.css.query import NoMatches
from textual.dom import DOMNode
from textual.widgets import OptionList
from textual.worker import Worker, WorkerError

from kenken_tui.core.language import tr
from kenken_tui.ui.bindings import bind

_NAME_WIDTH, _MARGINS = 22, 6
_MATCH_IN_HELP = 0.01
"""Less than any match of a name scores."""


class BindingCommands(Provider):
    """The bindings that apply now, found by name or else by their line of help.

    Those with no key come first, since the menu is the only way to them.
    """

    async def discover(self) -> Hits:
        for node, binding in self._bindings():
            run = partial(self.app.run_action, binding.action, node)
            yield DiscoveryHit(self._line(Content(tr(binding.description)), binding), run)

    async def search(self, query: str) -> Hits:
        query = _without_accents(query)
        matcher = self.matcher(query)
        for node, binding in self._bindings():
            run = partial(self.app.run_action, binding.action, node)
            name = tr(binding.description)
            if score := matcher.match(_without_accents(name)):
                shown = Content(name, list(matcher.highlight(_without_accents(name)).spans))
                yield Hit(score, self._line(shown, binding), run, name)
            elif query.lower() in _without_accents(tr(binding.tooltip)).lower():
                yield Hit(_MATCH_IN_HELP, self._line(Content(name), binding), run, name)

    def _bindings(self) -> list[tuple[DOMNode, Binding]]:
        by_action: dict[str, tuple[DOMNode, Binding]] = {}
        active = self.screen.active_bindings.values()
        for node, binding, _, _ in sorted(active, key=lambda it: it.node is not self.screen):
            if binding.description and binding.tooltip and not binding.system:
                by_action.setdefault(binding.action, (node, binding))
        return sorted(by_action.values(), key=lambda it: bool(self.app.get_key_display(it[1])))

    def _line(self, name: Content, binding: Binding) -> Content:
        key = self.app.get_key_display(binding)
        head = name + (f"  ({key})" if key else "")
        gap = " " * max(2, _NAME_WIDTH - head.cell_length)
        line = Content.assemble(head, gap, (tr(binding.tooltip), "not bold"))
        return line.truncate(self.app.size.width - _MARGINS, ellipsis=True)


def _without_accents(text: str) -> str:
    """Each letter keeps its place."""
    return "".join(normalize("NFD", letter)[0] for letter in text)


class Commands(CommandPalette):
    """Textual's command palette, where Enter waits for the current search to finish."""

    BINDINGS: ClassVar[list[BindingType]] = [
        bind("enter", "finish_search", priority=True),
        bind("pagedown", "move(10)"),
        bind("pageup", "move(-10)"),
    ]

    def __init__(self) -> None:
        super().__init__([BindingCommands], placeholder=tr("Type to find an action"))

    def run_worker(self, work: Any, *args: Any, **options: Any) -> Worker[Any]:
        """Textual's search crashes if the menu closes before it is filled."""

        async def search() -> None:
            with suppress(NoMatches):
                await work()

        return super().run_worker(search, *args, **options)

    async def action_finish_search(self) -> None:
        for worker in [each for each in self.workers if each.node is self]:
            with suppress(WorkerError):
                await worker.wait()
        raise SkipAction  # The key then goes on to the palette.

    def action_move(self, steps: int) -> None:
        """Textual's own paging crashes if the list has not yet been laid out."""
        options = self.query_one(OptionList)
        if options.option_count:
            wanted = (options.highlighted or 0) + steps
            options.highlighted = min(max(wanted, 0), options.option_count - 1)
