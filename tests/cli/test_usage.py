"""Arguments, help and the hand-over to the full-screen game, for both programs."""

import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from kenken_tui import __version__
from tests.command_line import kenken, sliding


@pytest.mark.parametrize(
    ("program", "line", "said"),
    [
        (kenken, "p.txt --seed 0", "--seed cannot be used with PUZZLE"),
        (kenken, "--daily --size 5", "with --daily, --size is 4, 6 or 9"),
        (kenken, "-i a -s b", "-s cannot be used with -i"),
        (kenken, "-s a b", "PUZZLE cannot be used with -s"),
        (kenken, "-i a --hide-ops", "--hide-ops cannot be used with -i"),
        (kenken, "-s a --resume", "--resume needs -i"),
        (kenken, "-i -", "needs a file"),
        (kenken, "slove p.txt", "no command is called 'slove': choose solve"),
        (kenken, "--size 0", "sizes 3 to 12"),
        (kenken, "--size 4x5", "not a whole number"),
        (kenken, "--size x", "'x' is not a whole number"),
        (kenken, "--level tough", "choose easy"),
        (kenken, "--ops $", "not an operator"),
        (kenken, "--lev easy", "unrecognized"),
        (kenken, "solve", "required: PUZZLE"),
        (kenken, "solve p --timeout nan", "seconds above 0"),
        (kenken, "solve p --\x1b[2J", "unrecognized"),
        (kenken, "convert p", "required: --to"),
        (kenken, "convert p --to pdf", "invalid choice"),
        (kenken, "generate --count 0", "count runs from 1"),
        (kenken, "generate --daily --count 2", "a day has one puzzle"),
        (kenken, "generate --to keen --hide-ops", "no hidden operators"),
        (kenken, "generate --to keen --size 10 --seed 1", "sizes 3 to 9"),
        (sliding, "RG/B.:RG --board 3x3", "--board cannot be used with PUZZLE"),
        (sliding, "--classic --colors 3", "--colors cannot be used with --classic"),
        (sliding, "--daily --classic", "--classic cannot be used with --daily"),
        (sliding, "--board five", "not a size"),
        (sliding, "--board 11x3", "2 to 10"),
        (sliding, "--pattern hart", "heart"),
        (sliding, "generate --board 3x3 --pattern 4x4", "3x3"),
        (sliding, "generate --colors 9", "2 to 8"),
        (sliding, "solve p --metric steps", "invalid choice"),
    ],
)
def test_a_usage_error_says_what_is_wrong(program, line, said):
    ran = program(*line.split())
    assert (ran.status, ran.out) == (2, "")
    assert said in ran.err
    assert "\x1b" not in ran.err


@pytest.mark.parametrize(
    ("program", "command"),
    [
        *((kenken, command) for command in ("", "solve", "explain", "generate", "convert")),
        *((sliding, command) for command in ("", "solve", "generate")),
    ],
)
def test_help_has_an_example_and_fits_the_screen(program, command):
    ran = program(*command.split(), "--help")
    assert ran.status == 0
    assert "example" in ran.out
    assert max(map(len, ran.out.splitlines())) <= 80


def test_both_programs_give_the_version():
    assert kenken("--version") == (0, f"kenken-tui {__version__}\n", "")
    assert sliding("--version") == (0, f"sliding-tui {__version__}\n", "")


@pytest.mark.parametrize(
    ("program", "line", "module", "expected"),
    [
        (kenken, "", "kenken_tui.cli.play", {"puzzle": None, "size": None, "daily": False}),
        (kenken, "-- solve", "kenken_tui.cli.play", {"puzzle": "solve"}),
        (kenken, "--level HARD --seed -1", "kenken_tui.cli.play", {"level": "hard", "seed": -1}),
        (sliding, "edit", "sliding_tui.cli.edit", {"pattern": None}),
        (sliding, "--name Ann --board 4x6", "sliding_tui.cli.play", {"board": (4, 6)}),
    ],
)
def test_the_game_gets_only_what_was_given(program, line, module, expected, monkeypatch):
    calls = []
    monkeypatch.setitem(sys.modules, module, SimpleNamespace(run=calls.append))
    program(*line.split())
    assert expected.items() <= vars(calls[0]).items()


def test_a_file_with_a_plain_name_is_not_taken_for_a_mistyped_command():
    Path("puzzle").touch()
    assert "unrecognized arguments: --bogus" in kenken("puzzle", "--bogus").err
