import re
from datetime import date
from pathlib import Path

import pytest

import kenken_tui
from kenken_tui.core.daily import kenken_daily
from tests.command_line import ERASE_LINE, Terminal, kenken
from tests.paths import SAMPLES
from tests.written_puzzles import KEEN_ID, SHARE_ID, SOLUTION, TEXTS

NONE = SAMPLES / "no-solution.txt"
TWO = SAMPLES / "two-solutions.txt"
SMALL = ("--size", "4", "--level", "easy")


def test_solve_gives_a_line_for_each_puzzle_in_order():
    ran = kenken("solve", KEEN_ID, "gone.txt", "--json", TWO, NONE)
    unique, error, multiple, none = ran.records
    assert [each["status"] for each in ran.records] == ["unique", "error", "multiple", "none"]
    assert unique["source"] == KEEN_ID
    assert unique["grid"] == [list(row) for row in SOLUTION]
    assert error["error"] == "gone.txt: no such file" == ran.err.strip()
    assert multiple["differs"] == [1, 1]
    assert none["grid"] is None
    assert ran.status == 2


@pytest.mark.parametrize(
    ("argv", "status", "said"),
    [
        ([KEEN_ID], 0, "unique solution\n2 4 1 3\n"),
        ([TWO], 0, "multiple solutions: (1,1) is"),
        ([NONE, KEEN_ID], 1, "none"),
        ([KEEN_ID, "--timeout", "1e-12"], 1, "timeout"),
    ],
)
def test_solve_says_what_it_found(argv, status, said):
    ran = kenken("solve", *argv)
    assert (ran.status, ran.err) == (status, "")
    assert said in ran.out


def test_a_collection_has_a_bar_on_a_terminal_only():
    Path("all.txt").write_text(f"{KEEN_ID}\n" * 4)
    ran = kenken("solve", "all.txt", "--json", stderr=Terminal())
    assert [record["source"] for record in ran.records] == [f"all.txt:{n}" for n in range(1, 5)]
    assert re.search(r"%\S* 2 done", ran.err)
    assert ran.err.endswith(ERASE_LINE)
    assert kenken("solve", "all.txt").err == ""
    assert kenken("solve", KEEN_ID, stderr=Terminal()).err == ""


def test_a_quick_run_does_not_redraw_the_bar_for_each_puzzle(monkeypatch):
    monkeypatch.setattr("time.monotonic", lambda: 0)
    Path("all.txt").write_text(f"{KEEN_ID}\n" * 50)
    ran = kenken("solve", "all.txt", "--json", stderr=Terminal())
    assert (len(ran.records), " 9 done" in ran.err, " 40 done" in ran.err) == (50, True, False)


def test_explain_places_every_cell_counting_from_one():
    (record,) = kenken("explain", KEEN_ID, "--json").records
    placed = sorted(placing for step in record["steps"] for placing in step["place"])
    assert placed == [[r, c, d] for r, row in enumerate(SOLUTION, 1) for c, d in enumerate(row, 1)]
    text = kenken("explain", KEEN_ID).out
    assert text.startswith(f"{KEEN_ID}: {record['level']}")
    assert all(step["text"] in text for step in record["steps"])


def test_explain_says_which_sets_a_step_crosses_out():
    (record,) = kenken("explain", "kk1-6-CC81kwHPWTIl01kZ8oOaRGUAihjQ1iK", "--json").records
    crossed = [it for step in record["steps"] for it in step["cross"]]
    assert {"cell": [3, 4], "digits": [1, 4, 4, 6]} in crossed


def test_explain_goes_on_past_a_puzzle_with_no_solution():
    ran = kenken("explain", NONE, KEEN_ID, "--json")
    assert ran.status == 1
    assert [bool(record["error"]) for record in ran.records] == [True, False]


@pytest.mark.parametrize("to", ["text", "grid", "keen", "id"])
def test_convert_writes_each_format(to):
    assert kenken("convert", "-", "--to", to, stdin=TEXTS["neknek"]) == (0, TEXTS[to], "")


def test_convert_goes_on_past_what_keen_cannot_read():
    ran = kenken("convert", TWO, SHARE_ID, "--to", "keen")
    assert (ran.status, ran.out) == (2, KEEN_ID + "\n")
    assert "sizes 3 to 9" in ran.err


def test_each_generated_puzzle_comes_again_from_its_own_seed():
    for record in kenken("generate", *SMALL, "--count", 2, "--json").records:
        assert kenken("generate", *SMALL, "--seed", record["seed"]) == (0, record["puzzle"], "")
        assert record["level"] == "easy"


def test_a_drawn_seed_is_told():
    ran = kenken("generate", *SMALL)
    assert kenken("generate", *SMALL, "--seed", ran.err.split()[-1]).out == ran.out


@pytest.mark.parametrize("to", ["text", "keen", "id"])
def test_generated_puzzles_can_be_piped_to_solve(to):
    made = kenken("generate", *SMALL, "--seed", 0, "--count", 3, "--to", to, stderr=Terminal())
    solved = kenken("solve", "-", "--json", stdin=made.out)
    assert [record["status"] for record in solved.records] == ["unique"] * 3
    assert "puzzle 3 of 3" in made.err


def test_operators_may_begin_with_a_minus():
    text = kenken("generate", "--size", "4x4", "--ops", "-+", "--seed", 1).out
    assert text == kenken_tui.convert(kenken_tui.generate(4, operators="+-", seed=1)) + "\n"


def test_generate_out_never_replaces_a_file():
    options = ("generate", *SMALL, "--seed", 7, "--out", "new/set")
    first = kenken(*options, "--count", 2)
    (record,) = kenken(*options, "--to", "id", "--json").records
    names = [Path(path).name for path in [*first.out.split(), record["file"]]]
    assert names == ["4x4-easy-7.txt", "4x4-easy-8.txt", "4x4-easy-7-2.txt"]
    assert Path("new/set", names[0]).read_text() == record["puzzle"]
    assert Path(record["file"]).read_text() == record["id"] + "\n"


def test_generate_out_reports_a_file_in_the_way():
    Path("taken").touch()
    ran = kenken("generate", *SMALL, "--seed", 1, "--out", "taken")
    assert ran == (2, "", "Cannot write into taken: it is a file, not a folder\n")


def test_the_daily_puzzle_is_the_one_for_the_date(monkeypatch):
    monday = kenken_daily(date(2026, 12, 21))
    monkeypatch.setattr("kenken_tui.cli.commands.generate.kenken_daily", lambda *_, size: monday)
    assert kenken("generate", "--daily") == kenken("generate", *SMALL, "--seed", monday[1])
