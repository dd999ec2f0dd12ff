"""Help: a page's main keys and its rules, and on a second tab all its keys."""

from collections.abc import Callable, Iterator, Sequence
from typing import ClassVar

from textual.actions import parse
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.geometry import Size

from kenken_tui.core.language import tr
from kenken_tui.core.text import join_words
from kenken_tui.ui.bindings import bind, remappable
from kenken_tui.ui.canvas import Canvas, TextOrStrips
from kenken_tui.ui.dialogs import CLOSE, QUIT, Dialog
from kenken_tui.ui.keymap import (
    ARROWS_DISPLAY,
    DIRECTIONS,
    KEYMAP,
    KEYMAP_FILE_NAME,
    display_of,
    key_for,
    key_words,
)
from kenken_tui.ui.text import ACCENT, STRONG, styled, wrapped

_MAIN_KEY_COUNT = 10
_KEY_WIDTH = 14
_MAIN_ACTIONS = (
    *("move_cursor", "move_in_menu", "move", "accept", "press_button", "slide", "switch_arrows"),
    *("toggle_pen", "numeral", "digit", "operator", "paint_with", "paint", "clear", "rub_out"),
    *("step", "next_moment", "play", "continue", "new_game", "learn", "my_games", "filter"),
    *("pencil", "undo", "hint", "check", "solve", "back", "command_palette", "new", "quit"),
)
"""What a newcomer needs, in the order to list it. A page with under ten of them adds others."""


class HelpDialog(Dialog[None]):
    """It lists these bindings, whether or not they apply just now."""

    BINDINGS: ClassVar[list[BindingType]] = [
        bind("tab", "show_all(True)", "All keys", show=True),
        bind("tab", "show_all(False)", "Main keys", show=True),
        bind("pagedown,space", "scroll_text(12)", "More", show=True, key_display="↑↓"),
        bind("pageup", "scroll_text(-12)"),
        bind("up,k", "scroll_text(-1)"),
        bind("down,j", "scroll_text(1)"),
        CLOSE,
        remappable("help", "cancel"),
        QUIT,
    ]

    def __init__(
        self, rules: Callable[[Size], list[TextOrStrips]], bindings: Sequence[Binding]
    ) -> None:
        super().__init__(tr("Help"))
        self._rules = rules
        self._with_keys = [each for each in bindings if _keys_of(each)]
        self._in_menu = [tr(each.description) for each in bindings if not _keys_of(each)]
        self._shows_all = False
        self._text = Canvas(self._paint_text)

    def compose_body(self) -> ComposeResult:
        yield self._text

    def on_mount(self) -> None:
        self.watch(self._text, "virtual_size", self.refresh_bindings, init=False)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "show_all":
            return parameters != (self._shows_all,)
        return action != "scroll_text" or self._text.max_scroll_y > 0

    def action_show_all(self, shows_all: bool) -> None:
        self._shows_all = shows_all
        self._text.scroll_home(animate=False, immediate=True)
        self._text.redraw()
        self.refresh_bindings()

    def action_scroll_text(self, lines: int) -> None:
        self._text.scroll_relative(y=lines, animate=False, immediate=True)

    def _paint_text(self, room: Size) -> list[TextOrStrips]:
        if self.app.is_too_small:  # and so covered by a notice
            return []
        room -= (1, 0)
        if self._shows_all:
            heading = styled(tr("In the menu only, which {key} opens", key=key_for("menu")), STRONG)
            remapping = tr(
                "To change keys, write {file} in the game's data folder.", file=KEYMAP_FILE_NAME
            )
            keys = _key_lines(self._with_keys, room.width)
            return [*keys, "", heading, ", ".join(self._in_menu), "", remapping]
        main = sorted(self._with_keys, key=_rank)[:_MAIN_KEY_COUNT]
        # Without the blank line that ends every `help_text`.
        return [*_key_lines(main, room.width), "", *self._rules(room)][:-1]


def _rank(binding: Binding) -> int:
    action = parse(binding.action)[1]
    return _MAIN_ACTIONS.index(action) if action in _MAIN_ACTIONS else len(_MAIN_ACTIONS)


def _key_lines(bindings: Sequence[Binding], width: int) -> Iterator[Content]:
    for binding in bindings:
        keys = _keys_of(binding)
        if len(keys) >= _KEY_WIDTH:
            yield styled(keys, ACCENT)
            keys = ""
        for line in wrapped(Content(tr(binding.tooltip)), width - _KEY_WIDTH):
            yield Content.assemble((f"{keys:{_KEY_WIDTH}}", ACCENT), line)
            keys = ""


def _keys_of(binding: Binding) -> str:
    """As they are now mapped. Empty for what is in the menu only."""
    if binding.key_display == ARROWS_DISPLAY:
        keys = [*map(key_for, DIRECTIONS)]
        return f"{tr(ARROWS_DISPLAY)}, {('' if max(map(len, keys)) == 1 else ' ').join(keys)}"
    if binding.key_display:
        return key_words(binding.key_display)
    if binding.id and binding.id not in DIRECTIONS:
        return (
            join_words(keys, "or") if (keys := [*map(display_of, KEYMAP.keys[binding.id])]) else ""
        )
    return display_of(binding.key.partition(",")[0])
