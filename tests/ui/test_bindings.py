"""The rules that the keys of all screens and boards keep."""

import sys
from collections import defaultdict

import pytest
from textual.actions import parse
from textual.dom import DOMNode
from textual.keys import key_to_character

from kenken_tui.app import GameApp
from kenken_tui.ui import keymap
from kenken_tui.ui.board import Board
from kenken_tui.ui.page import Page
from tests.app_driver import kenken, playing
from tests.screen_classes import is_ours, our_classes

TAKING_TURNS = {
    "another": "the game is over",
    "next_step": "the game is over",
    "next_board": "the game is over",
    "explain_space": "the cursor is on the gap, where nothing slides",
    "continue": "a lesson's board takes no moves",
    "step_back": "a lesson's board takes no moves",
    "repair": "there is no guess to keep",
    "play": "an editor's board has nothing left to end",
    **dict.fromkeys(
        ["hold", "rewind", "advance", "speed", "take_over", "switch_arrows"], "a solution plays"
    ),
    **dict.fromkeys(["step", "next_moment"], "a review's board takes no moves"),
}
"""A screen's actions that share a key with its board on purpose, and when the board lets it by."""


def bindings_of(*kinds):
    return [it for kind in kinds for _, it in kind._merged_bindings if it.action]


def boards_and_screens():
    """Each screen with the board that its module, or else its base's, names."""
    boards = our_classes(Board)
    for screen in our_classes(Page):
        names = vars(sys.modules[screen.__module__]).values()
        named = [it for it in names if isinstance(it, type) and it in boards]
        for board in named:
            is_base = any(other is not board and issubclass(other, board) for other in named)
            if not (is_base or screen.__module__.startswith("kenken_tui.ui")):
                yield board, screen


@pytest.mark.parametrize("package", ["kenken_tui", "sliding_tui"])
def test_a_letter_has_one_meaning_on_all_the_boards_of_a_game(package):
    kinds = {it for pair in boards_and_screens() for it in pair if package in pair[1].__module__}
    assert len(kinds) >= 7
    meanings = defaultdict(set)
    for binding in bindings_of(GameApp, *kinds):
        is_times_sign = binding.action == "operator('*')"  # as in 12x, where it is not a command
        if len(binding.key) == 1 and binding.key.isalpha() and not is_times_sign:
            meanings[binding.key].add(binding.id)
    assert {key: ids for key, ids in meanings.items() if len(ids) > 1 or None in ids} == {}
    assert {key for key in meanings if key.isupper()} <= set("HJLS")


def test_a_board_does_not_shadow_a_key_of_its_screen():
    shadowed = {
        (screen.__name__, binding.key, binding.action)
        for board, screen in boards_and_screens()
        for binding in bindings_of(screen, GameApp)
        if binding.key in {it.key for it in bindings_of(board)}
        and parse(binding.action)[1] not in TAKING_TURNS
    }
    assert shadowed == set()


def test_the_keymap_has_no_name_to_spare_and_lets_no_fixed_key_be_taken():
    kinds = [kind for kind in our_classes(DOMNode) if is_ours(kind.__base__) or kind is GameApp]
    bindings = bindings_of(*(kind for kind in kinds if issubclass(kind, Page | Board | GameApp)))
    assert {it.id for it in bindings} - {None} == set(keymap.DEFAULT_KEYS)
    for key in {it.key for it in bindings if not it.id}:
        written = (key_to_character(key) or "").strip() or key
        with pytest.raises(keymap.GameError):
            keymap.read_keymap(f"quit = {written}")


def test_nothing_needs_a_key_that_a_terminal_may_keep():
    short_cuts = {"select_more", "grow_cage", "slide_one", "take_over", "stroke", "step"}
    in_lists = {"move", "move_in_menu", "first", "last"}  # The arrows get there too.
    kept = ("shift+up", "shift+down", "ctrl+", "f1", "f3", "page", "home", "end")
    for kind in our_classes(Page) | our_classes(Board) | {GameApp}:
        bindings = bindings_of(kind)
        in_menu = {it.action for it in bindings if it.tooltip and not it.system}
        in_reach = in_menu | {it.action for it in bindings if not it.key.startswith(kept)}
        others = {parse(it.action)[1] for it in bindings if it.action not in in_reach}
        assert (kind, others - short_cuts - in_lists - {"repaint"}) == (kind, set())


async def test_the_menu_has_a_second_key_and_runs_what_has_no_key():
    async with playing(kenken()) as player:
        await player.press("2")
        await player.choose("restart")
        assert player.digits[0][0] == 0
