"""The screens in Greek, whose letters tell its words from English ones."""

import re
from pathlib import Path

import pytest

from kenken_tui.core.level import Level
from kenken_tui.storage.languages import load_choice, use_language
from tests import command_line
from tests.app_driver import kenken, playing

pytestmark = pytest.mark.usefixtures("compiled_once")


async def test_a_change_in_the_settings_is_kept_and_leaves_no_english_on_the_screen():
    async with playing() as player:
        await player.press("comma up right right enter")
        assert load_choice() == "el"
        assert set(re.findall("[A-Za-z]{3,}", player.text)) == {"kenken", "tui", "KenKen", "Enter"}
        await player.press("2")
        assert all(level.label in player.text for level in Level), "their row must fit"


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
