"""The public surface. Scripts rely on it, so these tests may be added to but never changed."""

import inspect
import subprocess
import sys

import pytest

import kenken_tui
from tests.command_line import kenken, sliding
from tests.paths import ROOT, SAMPLES
from tests.written_puzzles import KEEN_ID, KK4X4, SHARE_ID, SOLUTION, TEXTS

FUNCTIONS = {
    "load": "(source, *, killer=None, digits=None)",
    "solve": "(puzzle, *, timeout=None)",
    "explain": "(puzzle, *, timeout=None)",
    "generate": "(size=None, level='normal', *, operators='+-*/', hide_operators=False, "
    "no_singles=False, killer=False, digits=None, seed=None)",
    "convert": "(puzzle, to='text')",
}
TYPES = {
    "Puzzle": {"size", "cages", "variant"},
    "Variant": {"values", "box", "repeats"},
    "Cage": {"target", "operator", "cells"},
    "Answer": {"status", "grid", "other"},
    "Explanation": {"level", "steps"},
    "Step": {"technique", "level", "text", "place", "remove"},
}
ENUMS = {
    "Level": ["easy", "normal", "hard", "expert", "fiendish"],
    "Status": ["unique", "multiple", "none"],
}
ERRORS = ["GameError", "PuzzleError", "CannotMakeError"]


def test_the_names_are_these_and_no_others():
    assert set(kenken_tui.__all__) == {*FUNCTIONS, *TYPES, *ENUMS, *ERRORS}
    assert not hasattr(kenken_tui, "Recipe")


@pytest.mark.parametrize("name", FUNCTIONS)
def test_the_signatures_stay(name):
    parameters = inspect.signature(getattr(kenken_tui, name)).parameters.values()
    bare = [each.replace(annotation=inspect.Parameter.empty) for each in parameters]
    assert str(inspect.Signature(bare)) == FUNCTIONS[name]


def test_the_types_keep_their_fields():
    for name, fields in TYPES.items():
        assert fields <= set(getattr(kenken_tui, name).__annotations__)
    for name, values in ENUMS.items():
        assert list(getattr(kenken_tui, name)) == values
    for name in ERRORS:
        assert issubclass(getattr(kenken_tui, name), kenken_tui.GameError)


@pytest.mark.parametrize(
    ("program", "argv", "fields"),
    [
        (kenken, ["solve", KEEN_ID, "gone"], "source status grid differs seconds error"),
        (kenken, ["explain", KEEN_ID, "gone"], "source level steps seconds error"),
        (kenken, ["generate", "--size", "4", "--seed", "1"], "puzzle level seed seconds"),
        (
            sliding,
            ["solve", "1 2/0 3", "2 1/3 0", "gone"],
            "source status moves notation slides tiles at optimal seconds error",
        ),
    ],
)
def test_every_json_line_has_every_field(program, argv, fields):
    assert {tuple(record) for record in program(*argv, "--json").records} == {tuple(fields.split())}


def test_a_step_in_json_has_its_fields():
    (record,) = kenken("explain", KEEN_ID, "--json").records
    assert list(record["steps"][0]) == ["technique", "text", "place", "remove", "cross", "hint"]


@pytest.mark.parametrize(
    "source", [SAMPLES / "kk4x4.txt", str(SAMPLES / "kk4x4.keen"), TEXTS["grid"], SHARE_ID]
)
def test_load_takes_a_path_or_the_text(source):
    assert kenken_tui.load(source) == KK4X4


def test_a_puzzle_is_solved_and_explained():
    answer = kenken_tui.solve(KK4X4)
    assert (answer.status, answer.grid, answer.other) == ("unique", SOLUTION, None)
    assert sum(len(step.place) for step in kenken_tui.explain(KK4X4).steps) == 16


def test_each_failure_has_its_error():
    with pytest.raises(kenken_tui.PuzzleError, match="collection"):
        kenken_tui.load(f"{KEEN_ID}\n{KEEN_ID}")
    with pytest.raises(kenken_tui.CannotMakeError):
        kenken_tui.generate(level="tough")
    with pytest.raises(kenken_tui.GameError, match="text"):
        kenken_tui.convert(KK4X4, "pdf")
    for search in (kenken_tui.solve, kenken_tui.explain):
        with pytest.raises(TimeoutError):
            search(KK4X4, timeout=0)


def test_importing_the_package_imports_nothing_else():
    script = "import sys; old = {*sys.modules}; import kenken_tui; print({*sys.modules} - old)"
    printed = subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, text=True)
    assert printed.strip() == "{'kenken_tui'}"


@pytest.mark.parametrize(
    ("name", "arguments"),
    [
        ("solve", {"puzzle": KEEN_ID}),
        ("explain", {"puzzle": None}),
        ("convert", {"puzzle": KEEN_ID}),
        ("convert", {"puzzle": KK4X4, "to": None}),
        ("generate", {"operators": None}),
        ("generate", {"operators": ["+"]}),
    ],
)
def test_an_argument_of_the_wrong_type_is_named(name, arguments):
    with pytest.raises(TypeError, match=f"{[*arguments][-1]} must be a"):
        getattr(kenken_tui, name)(**arguments)


@pytest.mark.parametrize(
    ("seed", "puzzle"),
    [(4, "R5lLfh3aC2h6IJBk"), ("abc", "Em6hD9FFSKf8nlq2"), (1.5, "apBseGsTYNjE1oKo3")],
)
def test_a_seed_of_any_type_keeps_its_puzzle(seed, puzzle):
    assert kenken_tui.convert(kenken_tui.generate(4, seed=seed), "id") == f"kk1-4-{puzzle}"
