"""The screens in each language. Greek letters tell translated words from English ones."""

import re
from pathlib import Path

import pytest

from kenken_tui.core.language import current_language
from kenken_tui.core.level import Level
from kenken_tui.storage.languages import languages, load_choice, use_language
from tests import command_line
from tests.app_driver import kenken, playing
from tests.screen_classes import every_screen
from tests.screens.tour import fits, tour

pytestmark = pytest.mark.usefixtures("compiled_once")

NAMES = re.compile(r"kenken-tui|kk1-\S+|\S*[/\\]\S+|\S+\.(txt|pdf|jsonl)")
"""Of the program, puzzles and files."""
LATIN_IN_GREEK = {
    *("KenKen", "killer", "sudoku", "Fibonacci", "PDF", "Letter", "ASCII", "English", "espa"),
    *("Enter", "Esc", "Space", "Tab", "Backspace", "Del", "Ctrl", "Shift", "hjkl"),
    "nter",  # A dialog covers its first letter.
}


async def test_a_change_in_the_settings_is_kept_and_leaves_no_english_on_the_screen():
    async with playing() as player:
        await player.press("comma up right right enter")
        assert load_choice() == "el"
        assert set(re.findall("[A-Za-z]{3,}", player.text)) == {"kenken", "tui", "KenKen", "Enter"}
        await player.press("2")
        assert all(level.label in player.text for level in Level), "their row must fit"


async def test_the_same_hint_is_given_again_in_a_new_language():
    async with playing(kenken()) as player:
        for keys, words in (("H", "Look at"), ("comma up left enter enter H", "Mira la jaula")):
            await player.press(keys)
            await player.wait_for(words)


async def test_a_terminal_without_utf_8_stays_in_english_but_the_choice_is_kept():
    async with playing() as player:
        player.app.has_unicode = False
        await player.press("comma up right right enter")
        assert (load_choice(), current_language()) == ("el", "en")
        assert "shows only English" in player.text


@pytest.mark.parametrize("code", languages()[1:])
async def test_every_screen_is_translated_and_fits_80x24(code, drill_seeds_in_turn):
    use_language(code)
    seen, latin_words, too_small = set(), set(), set()
    async with playing(asks_name=True) as player:
        async for screen in tour(player):
            seen.add(type(screen).__name__)
            latin_words |= set(re.findall("[A-Za-z]{3,}", NAMES.sub("", player.text)))
            if not await fits(player):
                too_small.add(type(screen).__name__)
    assert every_screen() - seen == {"Waiting"}
    assert too_small <= {"HelpDialog"}
    if code == "el":
        assert latin_words <= LATIN_IN_GREEK


async def test_no_translated_word_is_stored():
    use_language("el")
    async with playing(kenken()) as player:
        await player.press("H")
        await player.finish_work()
        await player.press("menu:give_up")
    command_line.kenken("export", "games.jsonl", "--lang", "el")
    export = Path("games.jsonl").read_text(encoding="utf-8")
    assert all(f'"{word}"' in export for word in ("easy", "given", "gave up"))
    assert export.isascii() and "\\u03" not in export
