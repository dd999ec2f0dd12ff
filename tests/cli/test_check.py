"""`kenken check`."""

from tests.command_line import kenken
from tests.written_puzzles import TEXTS, sample

TEXT = TEXTS["text"]
STARTED = "a=16* b=7+ c=4+ d=4+ e=12* f=8* g=3+\n2a  a 2b  b\n c  a  b  d\n c  e  f  f\n e  e  g 3g"


def test_each_puzzle_gets_its_status_and_its_suspects():
    twice = "2\n1 (1,1)\n1 (1,2)\n2 (2,1)\n2 (2,2)"
    typos = TEXT.replace("12*", "18*"), TEXT.replace("7+", "77+")
    ran = kenken("check", TEXT, sample("two-solutions.txt"), *typos, twice, "--json")
    assert " ".join(ran.records[0]) == "source status suspects digits wrong seconds error"
    assert [(each["status"], each["suspects"][:1]) for each in ran.records[:4]] == [
        ("unique", []),
        ("multiple", []),
        ("none", [{"cell": [3, 2], "clue": "12*"}]),
        ("none", [{"cell": [1, 3], "clue": "7+"}]),
    ]
    assert [each["clue"] for each in ran.records[4]["suspects"]] == [None, None]
    assert ran.status == 1


def test_the_digits_of_a_file_are_given_with_the_wrong_ones():
    typo = STARTED.replace("12*", "18*")
    started, no_solution, empty = kenken("check", STARTED, typo, TEXT, "--json").records
    assert started["digits"] == no_solution["digits"] == [[1, 1, 2], [1, 3, 2], [4, 4, 3]]
    assert (started["wrong"], no_solution["wrong"]) == ([[1, 3], [4, 4]], [])
    assert (empty["digits"], empty["wrong"]) == ([], [])
    assert "3 digits are filled in.\n  The 2 in (1,3) is wrong.\n" in kenken("check", STARTED).out


def test_digits_are_given_by_their_values():
    (record,) = kenken("check", "digits 0 5\na=5+ b=0 c=5\n0a a\n0b c", "--json").records
    assert (record["digits"], record["wrong"]) == ([[1, 1, 0], [2, 1, 0]], [[1, 1]])


def test_convert_keeps_the_digits_in_a_letter_grid():
    assert kenken("convert", STARTED, "--to", "grid").out == STARTED + "\n"


def test_explain_starts_from_the_digits_and_takes_out_the_wrong_ones_first():
    started, empty = kenken("explain", STARTED, TEXT, "--json").records
    placed = {(row, column) for step in started["steps"] for row, column, _ in step["place"]}
    assert (len(placed), (1, 1) in placed) == (15, False)
    assert (started["steps"][0]["technique"], started["level"]) == ("mistake", empty["level"])


def test_the_exit_status_is_that_of_solve():
    assert kenken("check", sample("two-solutions.txt")).status == 0
    late = kenken("check", TEXT, "--timeout", "1e-9", "--json")
    assert (late.status, late.records[0]["status"]) == (1, "timeout")
    bad = kenken("check", "nothing.txt", "--json")
    assert (bad.status, bad.records[0]["status"], bad.records[0]["suspects"]) == (2, "error", [])
