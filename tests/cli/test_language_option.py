"""`--lang` chooses the language of one run. Without it, only the full-screen game is translated."""

import os
from contextlib import suppress
from pathlib import Path

import pytest

from kenken_tui.cli.main import main
from kenken_tui.core.errors import cause_of
from kenken_tui.core.language import current_language
from kenken_tui.storage.languages import languages, save_choice, use_language
from tests.app_driver import KK4
from tests.command_line import kenken, sliding
from tests.paths import SAMPLES

pytestmark = pytest.mark.usefixtures("compiled_once")


@pytest.mark.parametrize("run", [kenken, sliding])
def test_in_the_game_the_setting_beats_the_system_and_the_option_beats_both(monkeypatch, run):
    def language_of_game(*options):
        assert run(*options).status == 2  # It gets as far as asking for a terminal.
        return current_language()

    monkeypatch.setenv("LANGUAGE", "es")
    assert language_of_game() == "es"
    save_choice("el")
    assert (language_of_game(), language_of_game("--lang", "en")) == ("el", "en")


@pytest.mark.parametrize("argv", [("check", KK4), ("-i", KK4), ("solve", "missing.txt", "--json")])
def test_scripts_and_line_mode_stay_in_english_unless_asked(monkeypatch, argv):
    english = kenken(*argv, stdin="9,9=1\n").out
    monkeypatch.setenv("LANGUAGE", "es")
    save_choice("el")
    assert kenken(*argv, stdin="9,9=1\n").out == english
    assert kenken(*argv, "--lang", "es", stdin="9,9=1\n").out != english


@pytest.mark.parametrize("variable", ["LANGUAGE", "LC_ALL"])
def test_it_translates_argparse_and_leaves_the_systems_language_alone(
    monkeypatch, capsys, variable
):
    monkeypatch.delenv("LANGUAGE")
    monkeypatch.setenv(variable, "en")
    before = os.environ.get("LANGUAGE")
    with suppress(SystemExit):  # The tests' own `kenken` would put the environment back.
        main(["solve", "--lang", "es"])
    error = capsys.readouterr().err
    assert (error[:5], "PUZZLE" in error, "required" in error) == ("uso: ", True, False)
    assert os.environ.get("LANGUAGE") == before


def test_numbers_and_the_systems_own_errors_are_translated_too():
    assert "1.000.000.000" in kenken("generate", "--count", "0", "--lang", "es").err
    assert "1,000,000,000" in kenken("generate", "--count", "0").err
    use_language("es")
    assert cause_of(PermissionError(13, "Permission denied")) == "permiso denegado"


def without_sentences(value):
    if isinstance(value, dict):
        return {
            key: None if key in ("text", "error", "seconds") else without_sentences(each)
            for key, each in value.items()
        }
    return [*map(without_sentences, value)] if isinstance(value, list) else value


@pytest.mark.parametrize(
    ("run", "argv"),
    [
        (kenken, ("explain", KK4)),
        (kenken, ("check", SAMPLES / "no-solution.txt", "missing.txt")),
        (kenken, ("solve", KK4, SAMPLES / "two-solutions.txt")),
        (sliding, ("solve", "1 2/0 3", "2 1/0 3")),
    ],
)
def test_json_differs_only_in_its_sentences(run, argv):
    english, *others = (
        without_sentences(run(*argv, "--json", "--lang", code).records) for code in languages()
    )
    assert english
    assert others == [english] * len(others)


def test_an_export_is_the_same_in_every_language():
    kenken("import", SAMPLES / "export-v2.jsonl", "--lang", "es")
    for code in languages():
        kenken("export", code, "--lang", code)
    [export] = {Path(code).read_text(encoding="utf-8") for code in languages()}
    assert '"outcome":"won"' in export
