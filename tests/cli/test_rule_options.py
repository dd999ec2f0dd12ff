"""Killer sudoku and other digits, on the command line and through the API."""

from pathlib import Path

import pytest

import kenken_tui
from kenken_tui.core.errors import StoppedError
from kenken_tui.core.kenken import formats
from kenken_tui.storage.files import killer_check
from tests.command_line import kenken
from tests.paths import SAMPLES, SHARED, needs_shared
from tests.written_puzzles import KEEN_ID

KILLER, CLUE_GRID, ZERO, NEGATIVE = (
    SAMPLES / "family" / f"{name}.txt"
    for name in ("killer", "killer-clue-grid", "from-zero", "negative")
)
ADVICE = "add --killer"
SOLVED = [
    [-1, 1, -2, 0, 2],
    [-2, 0, -1, 2, 1],
    [1, -2, 2, -1, 0],
    [2, -1, 0, 1, -2],
    [0, 2, 1, -2, -1],
]


@needs_shared
def test_the_family_gets_its_known_answers():
    folder = SHARED / "family"
    known = [row.split("\t") for row in (folder / "answers.tsv").read_text().splitlines()[1:]]
    records = kenken("solve", "--json", *(folder / name for name, *_ in known)).records
    for (name, status, *solution), record in zip(known, records, strict=True):
        grid = "/".join(" ".join(map(str, row)) for row in record["grid"] or [])
        assert record["status"] == status, name
        assert status != "unique" or [grid] == solution, name


def test_results_hold_values_in_columns_that_align():
    assert kenken("solve", NEGATIVE, "--json").records[0]["grid"] == SOLVED
    assert "\n-2  0 -1  2  1\n 1 -2  2 -1  0\n" in kenken("solve", NEGATIVE).out
    steps = kenken("explain", NEGATIVE, "--json").records[0]["steps"]
    placed = sorted(each for step in steps for each in step["place"])
    assert [value for *_, value in placed] == [value for row in SOLVED for value in row]
    assert "The digits run from -2 to 2." in kenken("explain", NEGATIVE).out
    assert "is 0 in this one and 7 in" in kenken("solve", "a=14+\naa\naa", "--digits", "0,7").out


def test_the_api_gives_values():
    puzzle = kenken_tui.load(NEGATIVE)
    assert puzzle.variant == kenken_tui.Variant((-2, -1, 0, 1, 2))
    assert list(map(list, kenken_tui.solve(puzzle).grid)) == SOLVED
    steps = kenken_tui.explain(puzzle).steps
    assert all(SOLVED[r][c] == value for step in steps for (r, c), value in step.place)
    assert {digit for step in steps for digit in step.digits} <= {-2, -1, 0, 1, 2}
    bare = ZERO.read_text().replace("digits", "#")
    assert kenken_tui.load(bare, digits=range(4)) == kenken_tui.load(ZERO)
    with pytest.raises(kenken_tui.PuzzleError, match="'some' is not a digit"):
        kenken_tui.load(bare, digits="some")


@pytest.mark.parametrize(
    "command",
    ["solve", "explain", "check", "convert --to id", "print --force --out a.pdf", "-s", "-i"],
)
def test_every_command_reads_a_clue_grid_as_a_killer_unless_told(command):
    def run(*options):
        return kenken(*command.split(), CLUE_GRID, *options)

    found, told, denied = run(), run("--killer"), run("--no-killer")
    assert "read as a killer sudoku" in found.err
    assert "killer sudoku" not in told.err + denied.err
    assert found.out == told.out
    assert (found.out, found.err) != (denied.out, denied.err)
    assert "needs 4 digits" in run("--digits", "-1,0,1").err


def test_the_api_warns_of_a_killer_in_its_own_words():
    with pytest.warns(UserWarning, match="add killer=False"):
        assert kenken_tui.load(CLUE_GRID) == kenken_tui.load(KILLER)
    assert kenken_tui.load(CLUE_GRID, killer=False).variant.box is None


def test_a_stored_game_keeps_its_old_reading():
    old = kenken_tui.load(CLUE_GRID, killer=False)
    assert kenken_tui.load(formats.write(old, "text")) == old


@pytest.mark.parametrize("command", ["solve", "check", "convert --to id"])
def test_a_clue_grid_that_is_neither_mentions_killer(command):
    def messages(text):
        return kenken(*command.split(), text).err

    text = CLUE_GRID.read_text()
    assert ADVICE in messages(text.replace("7 -", "8 -"))  # another total
    assert ADVICE in messages(text.replace("7 -", "77 -"))  # an impossible clue
    assert ADVICE in messages(text.replace("7 - 3", "6 - 4"))  # the right total, but no solution
    assert "killer" not in messages(text.replace("7 -", "8* -"))
    # A sound KenKen with the total of a killer, but a repeat in each box.
    givens = "1 2 7 -\n2 3 4 1\n3 4 1 2\n4 1 2 3"
    numbers = "1 2 3 3\n5 6 7 8\n9 10 11 12\n13 14 15 16"
    assert messages(f"4 4\n{givens}\n{numbers}") == ""


def test_the_check_for_a_killer_ends_in_time(monkeypatch):
    def search_until_stopped(*_, stop):
        while not stop():
            pass
        raise StoppedError

    monkeypatch.setattr("kenken_tui.core.kenken.solver.complete", search_until_stopped)
    monkeypatch.setattr(killer_check, "_SECONDS_TO_DECIDE", 0)
    late = kenken("solve", CLUE_GRID, "--json", "--timeout", "0.001")
    assert (late.status, late.records[0]["status"]) == (1, "timeout")
    for command in (["solve"], ["convert", "--to", "id"]):
        unsure = kenken(*command, CLUE_GRID)
        assert (unsure.status, unsure.out) == (2, "")
        assert "killer-clue-grid.txt: 0 s was not enough" in unsure.err


@pytest.mark.parametrize("to", ["text", "grid", "id"])
def test_each_puzzle_of_a_collection_has_its_own_rules(to):
    files = [ZERO, SAMPLES / "kk4x4.txt", KILLER, NEGATIVE, SAMPLES / "kk5x5.txt"]
    collection = kenken("convert", *files, "--to", to).out
    for text in (collection, collection.replace("digits ", "digits,").replace("boxes ", "boxes,")):
        assert kenken("convert", "-", "--to", to, stdin=text).out == collection


def test_both_of_two_drawings_read_back():
    drawings = kenken("convert", KILLER, ZERO, "--to", "svg").out
    read_back = kenken("convert", "-", "--to", "id", stdin=drawings).out
    assert read_back == kenken("convert", KILLER, ZERO, "--to", "id").out


def test_a_rule_line_goes_with_the_one_line_puzzle_below_it():
    text = f"Week 1\nno repeats\n\n{KEEN_ID}\n{KEEN_ID}\nboxes 2x3\n{KEEN_ID}\nno repeats\n"
    records = kenken("solve", "-", "--json", stdin=text).records
    assert [each["error"] and each["error"][16:45] for each in records] == [
        "line 4: the cage 16* at (1,1)",
        None,
        "line 6: boxes of 2x3 do not f",
        "line 8: the rule 'no repeats'",
    ]


def test_line_mode_enters_0_and_goes_on_from_its_out_file():
    ran = kenken("-i", ZERO, stdin="1,4=0\n1,4=1\n1,1=1\n1,1=\n2,2=4\n0,0=0\n2,2=1\n")
    assert "Notice: The digits run from 0 to 3." in ran.out
    assert "(1,4) already has 0: clear it first with 1,4=\n" in ran.out
    assert "4 is out of range: digits run from 0 to 3" in ran.out
    first_rows = "|  .a  |  .a  |  .b  |  0b  |\n" + "+------" * 4 + "+\n|  .c  |  .d  |"
    assert Path("out-from-zero.txt").read_text().startswith("digits 0 1 2 3\n+---")
    assert first_rows in kenken("-i", ZERO, "--resume").out


@pytest.mark.parametrize(
    ("options", "arguments", "start"),
    [
        ("--killer", {"killer": True}, "9\nboxes 3x3\nno repeats\n"),
        ("--digits -1,0,2", {"digits": [2, 0, -1]}, "3\ndigits -1 0 2\n"),
        (
            "--digits primes --size 4 --ops +%",
            {"digits": "primes", "size": 4, "operators": "+%"},
            "4\ndigits 1 2 3 5\n",
        ),
    ],
)
def test_a_new_puzzle_has_the_rules_and_the_size_asked_for(options, arguments, start):
    text = kenken("generate", "--level", "easy", "--seed", 1, *options.split()).out
    assert text.startswith(start)
    assert kenken_tui.load(text) == kenken_tui.generate(level="easy", seed=1, **arguments)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--daily --killer", "--killer cannot be used with --daily"),
        ("--date 2026-01-01 --digits primes", "--digits cannot be used with --daily"),
        ("--killer --no-killer", "not allowed with"),
        ("--digits 0,1,2 --size 5", "needs 5 digits, not 3"),
        ("--digits ,", "empty"),
        ("--killer --size 5", "sizes 4, 6, 8, 9 and 12"),
        ("--digits -1,0,1 --ops +%", "not negative"),
        ("--killer --to keen", "no boxes"),
        ("--ops +| --to link", "no | operator"),
    ],
)
def test_options_that_make_no_sense_together_are_refused(options, cause):
    ran = kenken("generate", *options.split())
    assert (ran.status, ran.out) == (2, "")
    assert cause in ran.err
