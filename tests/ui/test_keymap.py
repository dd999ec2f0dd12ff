"""The file in which a player remaps keys."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kenken_tui.core.errors import GameError
from kenken_tui.ui import keymap
from kenken_tui.ui.keymap import DEFAULT_KEYS, read_keymap
from tests.app_driver import kenken, playing
from tests.paths import ROOT

MANUAL = (ROOT / "docs" / "keys.md").read_text(encoding="utf-8")


@pytest.fixture
def keys_file(home):
    home.mkdir()
    yield home / "keys.txt"
    keymap.KEYMAP.keys = DEFAULT_KEYS


async def test_remapped_keys_work_and_are_shown_wherever_a_key_is_named(keys_file):
    keys_file.write_text(
        "undo = r\nredo = u\nhint = i\nwhy_not = f3\nrestart = F5\n"
        "right = ;\nmenu = ,\nsettings = ."
    )
    async with playing(kenken(), size=(100, 40)) as player:
        await player.press("l semicolon 4 right 1 r")
        assert player.digits[0] == (0, 4, 0, 0)
        await player.wait_for("r Undo.*, Menu")
        assert "i Hint" in player.text
        await player.press("f5")
        assert "u redoes your moves" in player.text
        await player.press("question_mark")
        assert re.search("Arrows, hjk;.* r +Undo.* i +Hint", player.text, re.DOTALL)
        await player.press("escape comma")
        await player.type("rest")
        await player.wait_for(r"Restart  \(F5\)")
        player.app.go_home()
        await player.wait_for(r"\.  Settings")


async def test_a_bad_file_gets_a_message_and_the_usual_keys(keys_file):
    keys_file.write_text("undo = i\n\nredoo = g")
    async with playing(kenken()) as player:
        await player.wait_for("keys.txt: line 3: there is no action redoo, but there is redo")
        await player.press("2 u")
        assert player.digits[0][0] == 0


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("undo", "write an action and its keys"),
        ("undo = r", "r is the key for redo"),
        ("mirror = i", "i is the key for hint"),
        ("hint = f2", "hint is on line 2 already"),
        ('undo = "z"', '"z" is not a key'),
        ("undo = 1", "1 has a use that cannot be changed"),
        ("undo = Ctrl+I", "a terminal sends ctrl+i as Tab"),
        ("quit = e", "quit works on every page"),
    ],
)
def test_a_bad_line_is_named_with_its_cause(line, cause):
    with pytest.raises(GameError, match=re.escape(f"line 3: {cause}")):
        read_keymap(f"# mine\nhint = i\n{line}\nfill = a")


@given(st.dictionaries(st.sampled_from([*DEFAULT_KEYS]), st.sampled_from("afimuz;"), max_size=3))
def test_a_file_is_taken_just_if_no_key_has_two_meanings_in_a_game(lines):
    keys = DEFAULT_KEYS | {name: [key] for name, key in lines.items()}
    games = [keymap.EVERY_PAGE | keymap.BOTH_GAMES | it for it in (keymap.KENKEN, keymap.SLIDING)]
    used = [[key for name in game for key in keys[name]] for game in games]
    try:
        is_taken = read_keymap("\n".join(map(" = ".join, lines.items()))) is not None
    except GameError:
        is_taken = False
    assert is_taken == all(len(each) == len(set(each)) for each in used)


def test_the_manual_lists_every_name_with_its_keys_and_its_example_is_good():
    listed = re.findall(r"(?m)^\| `(\w+)` \|(?: `(.*?)`)? \|", MANUAL)
    assert {name: keys.split() for name, keys in listed} == DEFAULT_KEYS
    assert read_keymap(re.search(r"(?s)```ini\n(.*?)```", MANUAL)[1])
