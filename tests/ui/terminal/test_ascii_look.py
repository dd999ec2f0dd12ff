"""The ASCII look, for terminals that lack the other characters or draw them wide."""

import ast
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st
from rich.cells import cell_len
from rich.segment import Segment
from rich.style import Style
from textual.color import Color

from kenken_tui.core.stats_text import BEGUN, HELPED, LATE, LOST, WON
from kenken_tui.ui.terminal.ascii_look import AsciiLook
from kenken_tui.ui.terminal.stand_ins import UNKNOWN, in_ascii
from tests.app_driver import kenken, playing, sliding
from tests.paths import ROOT

# What these hold is read from files, or drawn on paper.
NOT_ON_SCREEN = {"formats", "scan", "paper"}


def strings_in(path):
    tree = ast.parse(path.read_text(encoding="utf-8"))
    docstrings = {node.value for node in ast.walk(tree) if isinstance(node, ast.Expr)}
    for node in ast.walk(tree):
        if isinstance(node, ast.Constant) and type(node.value) is str and node not in docstrings:
            yield node.value


def test_every_sign_in_the_source_has_a_stand_in():
    """Give a new one its stand-in in shell/terminal/stand_ins.py."""
    drawn = {
        (character, path.name)
        for package in ("kenken_tui", "sliding_tui")
        for path in (ROOT / package).rglob("*.py")
        if not NOT_ON_SCREEN & {*path.relative_to(ROOT).parts}
        for character in "".join(strings_in(path))
        if character.isprintable() and not (character.isalpha() or character in "?\ufffd")
    }
    assert "┃" in dict(drawn)
    assert sorted(each for each in drawn if in_ascii(each[0]) == UNKNOWN) == []


@given(st.characters().filter(str.isprintable))
def test_a_stand_in_is_ascii_and_just_as_wide(character):
    plain = in_ascii(character)
    assert (plain.isascii(), plain.isprintable(), len(plain)) == (True, True, cell_len(character))


def test_a_sign_that_is_not_listed_goes_by_its_name():
    assert "".join(map(in_ascii, "⇐▷▲⇩✔✘○⬥✶■—①Ж")) == "<>^v+xo@*#-1?"


@pytest.mark.parametrize(
    "signs",
    ["┊┃║", "┈─━═", "!*•›◇✗◆≠", "≠=…₋", "✓✗", "★☆", "◖●◗", "←↑→↓", "▁▂▃▄▅▆▇█", "◐◓◑◒"],
)
def test_signs_that_must_be_told_apart_still_can_be(signs):
    assert len({*map(in_ascii, signs)}) == len(signs)


@pytest.mark.parametrize("begin", [None, kenken(), sliding("RGB/GBR/BY.:BR/YG")])
async def test_the_setting_changes_the_whole_screen_at_once_and_back(begin):
    async with playing(begin, (120, 36)) as player:
        assert not player.text.isascii()
        player.app.change_settings(ascii_look=True)
        await player.settle()
        assert player.text.isascii()
        await player.press("question_mark")
        assert player.text.isascii()
        player.app.change_settings(ascii_look=False)
        await player.settle()
        assert not player.text.isascii()


async def test_letters_stay_as_they_are_in_a_terminal_that_has_them():
    async with playing() as player:
        player.app.change_settings(name="Zoë 李", ascii_look=True)
        await player.settle()
        assert "Zoë 李" in player.text


def test_a_tiles_edge_becomes_whole_cells_but_a_chart_and_a_large_digit_keep_their_shapes():
    def seen(text, style):
        look = AsciiLook(keeps_letters=False)
        segments = look.apply([Segment(text, Style.parse(style))], Color(0, 0, 0))
        return [(each.text, each.style.bgcolor.name) for each in segments]

    assert seen("▂▆▍", "red on #0000ff") == [("  ", "red"), (" ", "#0000ff")]
    assert seen("▂▆", "red on #000000") == [(".*", "#000000")]
    assert seen("█▄▄", "bold red on #0000ff") == [("#__", "#0000ff")]


def test_the_signs_for_how_a_game_ended_stay_distinct():
    signs = (WON, HELPED, LOST, LATE, BEGUN)
    assert len({*map(in_ascii, signs)}) == len(signs)


def test_high_marks_are_underlined_to_part_them_from_low_ones():
    look = AsciiLook(keeps_letters=False)
    segments = look.apply([Segment("₉¹⁰₁₂", Style())], Color(0, 0, 0))
    assert [(it.text, it.style.underline) for it in segments] == [
        ("9", None),
        ("10", True),
        ("12", None),
    ]


async def test_a_minus_sign_stands_apart_from_its_wall():
    async with playing(kenken(ROOT / "assets/puzzles/9x9-hard.txt")) as player:
        player.app.change_settings(ascii_look=True)
        await player.settle()
        assert re.search(r"\+42x =\+1- ==\+", player.text)
