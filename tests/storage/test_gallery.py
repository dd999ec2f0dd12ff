import shutil

import pytest

from kenken_tui.core.sliding.dealer import NamedPattern
from kenken_tui.core.sliding.notation import read_pattern
from kenken_tui.core.sliding.notation.designs import UNTITLED
from kenken_tui.core.sliding.pattern_labels import PATTERN_LABELS
from kenken_tui.storage.files.assets import bundled_patterns
from kenken_tui.storage.gallery import PatternGallery, own_pattern
from tests.paths import SAMPLES
from tests.storage.stores import store_in, tamper

WON = read_pattern("RG/GG")
"""Ann built it in par, with a hint."""


@pytest.mark.parametrize(
    ("change", "stars"),
    [
        ("level = 'flag'", 2),
        ("level = 'flag', help = ''", 3),
        ("level = 'flag', par = NULL", 1),
        ("level = 'flag', help = '', par = 1, slides = 7", 2),
        ("level = 'flag', help = '', par = 1, slides = 8", 1),
        ("level = 'flag', outcome = 'solved'", 0),
        ("level = 'flag', player = 'Bob'", 0),
        ("level = '2x2'", 0),
    ],
)
def test_a_picture_won_in_version_1_is_collected(home, change, stars):
    home.mkdir()
    shutil.copy(SAMPLES / "games-v1-played.db", home / "games.db")
    tamper(home, f"UPDATE games SET {change} WHERE puzzle LIKE '%:RG/GG'")
    with store_in(home) as store:
        gallery = PatternGallery(store.database, "Ann")
        gallery.collect(WON, min(stars, 1))
        assert gallery.stars(WON) == stars


def test_the_command_line_finds_a_players_own_pattern_and_makes_no_database(home):
    assert (own_pattern("kite"), home.exists()) == (None, False)
    with store_in(home) as store:
        PatternGallery(store.database, "").keep(NamedPattern("kite", WON))
    assert own_pattern("Kite") == NamedPattern("kite", WON)


def test_every_bundled_pattern_has_a_label():
    assert {UNTITLED, *(pattern.name for pattern in bundled_patterns())} == set(PATTERN_LABELS)
