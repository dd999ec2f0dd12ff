"""Which language the player wants, and the cache of compiled catalogues."""

import pytest

from kenken_tui.core.language import tr
from kenken_tui.storage import languages
from tests.command_line import kenken

VARIABLES = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")


@pytest.fixture
def spanish(monkeypatch, tmp_path):
    """A catalogue of one message, which is quick to compile."""
    monkeypatch.setattr(languages, "asset_folder", lambda _: tmp_path)
    (path := tmp_path / "es.po").write_text('msgid "Row"\nmsgstr "Fila"\n', encoding="utf-8")
    return path


@pytest.mark.parametrize("first", range(len(VARIABLES)), ids=VARIABLES)
def test_the_first_variable_that_is_set_gives_the_systems_language(monkeypatch, first):
    values = [""] * first + ["el_GR.UTF-8"] + ["es"] * len(VARIABLES)
    for variable, value in zip(VARIABLES, values, strict=False):
        monkeypatch.setenv(variable, value)
    assert languages.system_language() == "el"


def test_it_is_the_first_in_a_list_that_the_game_has_or_else_english(monkeypatch):
    for names, code in {"fr:es_ES@euro:el": "es", "en_GB:es": "en", "fr": "en", "C": "en"}.items():
        monkeypatch.setenv("LANGUAGE", names)
        assert languages.system_language() == code


@pytest.mark.parametrize("content", [b"", b"fr", b"\xff\xfe"])
def test_a_setting_that_names_none_of_the_languages_leaves_the_systems(monkeypatch, home, content):
    monkeypatch.setenv("LANGUAGE", "es")
    languages.save_choice("el")
    assert languages.players_language() == "el"
    (home / "language.txt").write_bytes(content)
    assert languages.players_language() == "es"


@pytest.mark.parametrize(
    "damage",
    [
        lambda _: b"",
        lambda whole: whole[:-20],
        lambda whole: whole[::-1],
        lambda whole: whole.replace(b"utf-8", b"utf-0"),
    ],
    ids=["empty", "cut", "no catalogue", "no such encoding"],
)
def test_a_damaged_cache_is_compiled_again(spanish, home, damage):
    languages.use_language("es")
    [compiled] = home.rglob("*.mo")
    compiled.write_bytes(damage(whole := compiled.read_bytes()))
    languages.use_language("es")
    assert (tr("Row"), len(compiled.read_bytes())) == ("Fila", len(whole))


def test_a_changed_catalogue_is_compiled_again(spanish):
    languages.use_language("es")
    spanish.write_text('msgid "Row"\nmsgstr "Hilera"\n', encoding="utf-8")
    languages.use_language("es")
    assert tr("Row") == "Hilera"


def test_a_language_works_with_a_cache_that_cannot_be_written(spanish, home):
    home.mkdir()
    (home / "cache").touch()  # A file, where the folder should be.
    assert (kenken("solve", "--help", "--lang", "es").status, tr("Row")) == (0, "Fila")
