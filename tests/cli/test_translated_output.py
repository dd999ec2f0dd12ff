"""Words for people go through the catalogue, and what programs read does not."""

from datetime import date
from pathlib import Path

import pytest

from kenken_tui.core.record import Outcome
from tests.command_line import kenken, sliding
from tests.pseudo_language import untranslated_words, use_brackets
from tests.storage.stores import new_game, store_in

ONE_SOLUTION = "2\n1 (1,1)\n5+ (1,2) (2,1) (2,2)"
TWO_SOLUTIONS = "2\n3+ (1,1) (1,2)\n3+ (2,1) (2,2)"
MISTYPED = "2\n3+ (1,1) (1,2)\n1 (2,1)\n1 (2,2)"


@pytest.fixture(autouse=True)
def _in_brackets(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    use_brackets(monkeypatch)


@pytest.mark.parametrize(
    ("program", "command", "puzzle"),
    [
        (kenken, "solve", TWO_SOLUTIONS),
        (kenken, "check", TWO_SOLUTIONS),
        (kenken, "check", MISTYPED),
        (kenken, "explain", ONE_SOLUTION),
        (sliding, "solve", "1 2/0 3"),
    ],
)
def test_a_result_is_translated(program, command, puzzle):
    Path("p").write_text(puzzle, encoding="utf-8")
    ran = program(command, "p")
    assert "⟦" in ran.out
    assert not untranslated_words(ran.out + ran.err)


def test_line_mode_is_translated_but_its_commands_and_out_file_are_not():
    Path("p").write_text(ONE_SOLUTION, encoding="utf-8")
    ran = kenken("-i", "p", stdin="x\n9,9=1\n1,1=2\n1,1=1\n1,1=2\n1,2=1\n1,2=0\n0,0=0\n")
    assert untranslated_words(ran.out + ran.err) == {"val"}
    saved = Path("out-p").read_text(encoding="utf-8")
    assert "1" in saved
    assert "⟦" not in saved


def test_the_names_in_statistics_for_programs_are_not_translated(home):
    with store_in(home) as store:
        details = {"level": "hard", "variant": "no-singles", "ended": date(2021, 3, 9)}
        new_game(store, name="a", outcome=Outcome.WON, **details).save()
    [stats] = kenken("stats", "--json").records
    assert [(row["level"], row["variant"]) for row in stats["rows"]] == [("hard", "no singles")]
    assert "⟦no singles⟧" in kenken("stats").out
