import os
import re
from pathlib import Path

import pytest

from kenken_tui.core.kenken import formats
from tests.command_line import Terminal, kenken
from tests.paper.pdf_contents import page_sizes, page_texts
from tests.paths import SAMPLES
from tests.written_puzzles import KEEN_ID, KK4X4, SHARE_ID, SOLUTION

NEW = ("--size", 4, "--level", "easy", "--seed", 1)
OUT = ("--out", "a.pdf")
LINK = f"https://www.chiark.greenend.org.uk/~sgtatham/puzzles/js/keen.html#{KEEN_ID}"


def ids_on(page):
    return re.findall(r"kk1-\S+", page)


def test_worksheets_hold_the_puzzles_that_generate_makes_and_the_key_follows():
    ran = kenken("print", *NEW, "--count", 5, "--per-page", 4, "--title", "Τάξη Б", *OUT)
    assert ran == (0, "a.pdf: 5 puzzles\n", "")
    first, second, key = page_texts("a.pdf")
    ids = kenken("generate", *NEW, "--count", 5, "--to", "id").out.split()
    assert [ids_on(first), ids_on(second), ids_on(key)] == [ids[:4], ids[4:], []]
    assert second.startswith("Τάξη Б Name 5 4×4 · easy")
    assert key.startswith("Τάξη Б · Answers")


def test_a_pack_of_killers_keeps_to_their_sizes_and_says_once_that_they_have_no_codes():
    pack = ("--killer", "--size", "3-7", "--level", "easy-normal", "--count", 3, "--seed", 1)
    ran = kenken("print", *pack, "--rules", "--qr", *OUT)
    assert (ran.status, ran.err.count("\n"), "3 puzzles have no QR code" in ran.err) == (0, 1, True)
    rules, sheet, _ = page_texts("a.pdf")
    assert ("add up to the clue" in rules, "multiply" in rules) == (True, False)
    captions = re.findall(r"(\d)×\d killer sudoku · (\w+)", sheet)
    assert captions == [("4", "easy"), ("6", "easy"), ("6", "normal")]


@pytest.mark.parametrize(("per_page", "counts"), [(3, [3, 3, 1]), (5, [5, 2])])
def test_a_page_holds_an_odd_number_too(per_page, counts):
    kenken("print", *NEW, "--count", 7, "--per-page", per_page, "--no-answers", *OUT)
    assert [len(ids_on(page)) for page in page_texts("a.pdf")] == counts


def test_a_long_run_that_is_shared_among_cores_keeps_its_order_and_its_errors(monkeypatch):
    monkeypatch.setattr("os.cpu_count", lambda: 2)
    kenken("print", *NEW, "--count", 30, *OUT)
    ids = kenken("generate", *NEW, "--count", 30, "--to", "id").out.split()
    assert ids_on(" ".join(page_texts("a.pdf"))) == ids
    ran = kenken("print", "--ops", "/", "--count", 30, "--out", "b.pdf")
    assert (ran.status, "the nearest that works" in ran.err) == (2, True)


def test_a_given_puzzle_is_graded_and_its_answer_is_the_solution():
    kenken("print", SHARE_ID, *OUT)
    sheet, key = page_texts("a.pdf")
    assert f"4×4 · {kenken('explain', SHARE_ID, '--json').records[0]['level']}" in sheet
    assert "".join(str(digit) for row in SOLUTION for digit in row) in key.replace(" ", "")


def test_the_key_and_the_name_line_can_be_left_out_and_the_paper_chosen():
    kenken("print", SHARE_ID, "--no-answers", "--no-name-line", "--paper", "Letter", *OUT)
    assert page_sizes("a.pdf") == [(612, 792)]
    assert "Name" not in page_texts("a.pdf")[0]
    kenken("print", SHARE_ID, "--out", "b")
    assert kenken("print", SHARE_ID).out.startswith("kenken.pdf")
    assert page_sizes("b.pdf") == [(595, 842)] * 2


@pytest.mark.parametrize(("size", "first_page"), [(4, 6), (5, 4), (7, 2)])
def test_larger_puzzles_come_fewer_to_a_page(size, first_page):
    kenken("print", "--size", size, "--level", "easy", "--seed", 1, "--count", 6, *OUT)
    assert len(ids_on(page_texts("a.pdf")[0])) == first_page


def test_a_file_is_replaced_only_with_force():
    Path("a.pdf").write_text("mine")
    ran = kenken("print", *NEW, *OUT)
    assert (ran.status, Path("a.pdf").read_text()) == (2, "mine")
    assert "a.pdf already exists" in ran.err
    assert "--force" in ran.err
    assert kenken("print", *NEW, *OUT, "--force").status == 0
    assert len(page_texts("a.pdf")) == 2


def test_a_faulty_puzzle_is_left_out_and_a_doubtful_one_is_flagged():
    files = [SAMPLES / "no-solution.txt", SAMPLES / "two-solutions.txt"]
    ran = kenken("print", *files, SHARE_ID, *OUT)
    assert (ran.status, ran.out) == (1, "a.pdf: 2 puzzles\n")
    assert re.search(r"no-solution.txt: No solution.*\n.*two-solutions.txt: .*than one", ran.err)
    assert page_texts("a.pdf")[-1].count("one of several") == 1


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (("missing.txt", *OUT), "nothing to print"),
        (("--title", "数", *OUT), "U+6570"),
        (("--title", "x" * 201, *OUT), "too long"),
        (("--out", "nowhere/a.pdf"), "there is no folder nowhere"),
        (("--out", "x" * 300), "Cannot write" if os.name == "nt" else "name too long"),
        (("--out", "."), "needs a file name"),
        (("--out", "-"), "standard output"),
        ((SHARE_ID, "--no-singles", *OUT), "cannot be used with PUZZLE"),
        ((SHARE_ID, "--count", 2, *OUT), "cannot be used with PUZZLE"),
        (("--size", "6-4", *OUT), "a range must rise: write 4-6"),
        (("--level", "easy-hard", *OUT), "needs --count 2 or more"),
        (("--size", "4-6", "--daily", *OUT), "one size"),
        (("--size", "4-13", "--count", 2, *OUT), "sizes 3 to 12, not 13"),
        (("--per-page", 7, *OUT), "choose from"),
    ],
)
def test_what_cannot_be_printed_is_refused_and_leaves_no_file(words, cause):
    ran = kenken("print", *words)
    assert (ran.status, ran.out, list(Path().iterdir())) == (2, "", [])
    assert cause in ran.err


def test_crowding_a_large_grid_gets_a_warning():
    ran = kenken("print", "--size", 11, "--level", "easy", "--seed", 1, "--per-page", 6, *OUT)
    assert (ran.status, "very small" in ran.err) == (0, True)


def test_a_run_shows_its_progress():
    ran = kenken("print", *NEW, "--count", 3, *OUT, stderr=Terminal())
    assert "puzzle 3 of 3" in ran.err
    assert "drawing the pages" in ran.err


def test_a_link_opens_keens_page_and_reads_back():
    assert kenken("convert", SHARE_ID, "--to", "link").out == LINK + "\n"
    assert formats.read(LINK).puzzle == KK4X4


def test_a_puzzle_that_keen_would_refuse_gets_no_link():
    hidden = kenken("generate", *NEW, "--hide-ops").out
    for ran, cause in [
        (kenken("convert", "-", "--to", "link", stdin=hidden), "no hidden operators"),
        (kenken("generate", "--hide-ops", "--to", "link"), "no hidden operators"),
        (kenken("generate", "--size", 10, "--to", "link"), "sizes 3 to 9"),
    ]:
        assert (ran.status, ran.out) == (2, "")
        assert cause in ran.err


def test_drawings_are_saved_as_svg_files():
    name = kenken("generate", *NEW, "--to", "svg", "--out", "slides").out.strip()
    assert Path(name) == Path("slides/4x4-easy-1.svg")
    assert Path(name).read_text().startswith("<svg ")


def test_no_singles_reaches_the_generator():
    def smallest(*options):
        puzzle = formats.read(kenken("generate", *NEW, *options).out).puzzle
        return min(len(cage.cells) for cage in puzzle.cages)

    assert (smallest(), smallest("--no-singles")) == (1, 2)
