import unicodedata

from hypothesis import given
from hypothesis import strategies as st

from kenken_tui.core.seeded_random import SeededRandom
from kenken_tui.core.text import clock_time, join_words, printable
from tests.pseudo_language import use_brackets


@given(st.text(st.characters()))
def test_printable_text_has_no_control_character_and_can_be_encoded(text):
    assert not {unicodedata.category(each) for each in printable(text)} & {"Cc", "Cs", "Zl", "Zp"}


def test_names_in_any_script_are_left_alone():
    assert printable("Δέσποινα 李 می‌خواهم [/]") == "Δέσποινα 李 می‌خواهم [/]"


def test_the_spanish_or_changes_before_eight_and_eleven(monkeypatch):
    use_brackets(monkeypatch, {"{others} or {last}": "{others} o {last}"}, "es")
    lists = [join_words((7, last), "or") for last in (8, 9, 11, 110, "8-1")]
    assert lists == ["7 u 8", "7 o 9", "7 u 11", "7 o 110", "7 u 8-1"]


def test_hours_show_only_when_there_are_some():
    assert [*map(clock_time, (0, 59.9, 247, 3847))] == ["0:00", "0:59", "4:07", "1:04:07"]


@given(st.integers(), st.lists(st.integers()))
def test_dice_repeat_for_a_seed_and_lose_nothing(seed, items):
    assert SeededRandom(seed).shuffled(items) == SeededRandom(seed).shuffled(items)
    assert sorted(SeededRandom(seed).shuffled(items)) == sorted(items)
