"""Every format, as people type it and as they mistype it."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kenken_tui.core.errors import PuzzleError
from kenken_tui.core.kenken import formats
from kenken_tui.core.kenken.operators import Operator
from kenken_tui.core.kenken.puzzle import Cage
from tests.written_puzzles import HABITS, KEEN_ID, KK4X4, LAYOUTS, SHARE_ID, TEXTS, sample

TEXT, GRID, MATHDOKU, NEKNEK = (TEXTS[name] for name in ("text", "grid", "mathdoku", "neknek"))
LINK = "https://example.org/puzzles/js/keen.html#"


@pytest.mark.parametrize("habit", HABITS)
@pytest.mark.parametrize("name", TEXTS)
def test_every_format_reads_the_same_however_it_was_saved(name, habit):
    assert formats.read(HABITS[habit](TEXTS[name])).puzzle == KK4X4


@pytest.mark.parametrize(
    "text",
    [
        *(TEXT.replace("*", sign) for sign in "xX×"),
        *(TEXT.replace("4\n", f"{size}\n", 1) for size in ("4x4", "4 × 4", "Size: 4", "2026\n4")),
        TEXT.replace("(", "( ").replace(",", " , ").replace(")", " )"),
        TEXT.replace(") (", "),(").replace(" (", "("),
        TEXT.replace("16*", "16 *").replace("7+", "+7").replace("8*", "x 8"),
        TEXT.replace("4+ (2,4)", "4 (2,4)"),
        GRID.upper(),
        GRID.replace("a a b b", "A A B B"),
        GRID.replace("=", " = ").replace("*", " ×").replace("7+", "+7"),
        GRID.replace("+ ", "+,\n").replace("=", ": "),
        "4x4\nb=7+ a=16x c=4+ d=4 e=12x f=8x g=3+\naabb\ncabd\nceff\neegg",
        "a,a,b,b\nc,a,b,d\nc,e,f,f\ne,e,g,g\n" + GRID.splitlines()[0],
        "4x4\n" + MATHDOKU.replace("x", " ×").replace(",", ", "),
        "4\n" + MATHDOKU.replace("16x", "x16").replace(",", " "),
        NEKNEK.lower().replace("\t", " "),
        NEKNEK.replace("\t", ";").replace("*;16", "16;x"),
        "# 2026\n" + NEKNEK.replace("#\t4", "#4x4"),
        KEEN_ID.replace("4:", "4dxm:"),
        KEEN_ID.replace("_4", "____").replace(",", ", ").upper(),
        LINK + KEEN_ID,
        f"<{LINK}{KEEN_ID.replace(':', '%3A').replace(',', '%2c')}>",
        f"`{SHARE_ID}`.",
    ],
)
def test_other_spellings_give_the_same_puzzle(text):
    assert formats.read(text).puzzle == KK4X4


@pytest.mark.parametrize(
    ("clue", "target", "operator"),
    [
        *((clue, 1, Operator.SUBTRACT) for clue in ("1-", "1−", "1–", "-1")),
        *((clue, 2, Operator.DIVIDE) for clue in ("2/", "2÷", "÷2", "2:", ":2")),
        *((clue, 3, Operator.HIDDEN) for clue in ("3?", "3", "? 3")),
    ],
)
def test_clues_are_spelt_alike_in_every_format(clue, target, operator):
    for text in (
        f"2\n{clue} (1,1) (1,2)\n3+ (2,1) (2,2)",
        f"a={clue} b=3+\na a\nb b",
        f"{clue} 1,2\n3+ 3,4",
        f"# 2\n{clue} A1 A2\n+ 3 B1 B2",
    ):
        assert formats.read(text).puzzle.cages[0] == Cage(target, operator, ((0, 0), (0, 1)))


def test_a_difference_may_have_three_cells_and_be_zero():
    assert formats.read("0- 1,2,3\n6x 4,5,6\n6+ 7,8,9").puzzle.cages[0].clue == "0-"


def test_case_tells_cages_apart_where_the_legend_has_both():
    puzzle = formats.read("A=2x a=3+\na a\nA A").puzzle
    assert [cage.clue for cage in puzzle.cages] == ["3+", "2x"]


def test_the_printout_of_a_game_reads_back_with_its_last_digits():
    printout = sample("transcripts/kk5x5-interactive.txt").partition(">1,3=2")[0]
    reading = formats.read(printout)
    assert reading.puzzle == formats.read(sample("kk5x5.txt")).puzzle
    assert [move.digits for move in reading.moves] == [(((0, 0), 3), ((0, 1), 4))]
    assert reading.played == 1


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("# only a note\n", None, "empty"),
        ("Dear diary\n", 1, "not know this layout"),
        (TEXT[2:], 1, "size is missing"),
        ("four" + TEXT[1:], 1, "size is missing"),
        *((size + TEXT[1:], 1, "sizes run from 1 to 20") for size in ("0", "-4", "21", "9" * 50)),
        ("4x5" + TEXT[1:], 1, "not square"),
        (TEXT.replace("7+", "7$"), 3, "unknown operator '$'"),
        (TEXT.replace("7+", "-7+"), 3, "negative, but no digit is"),
        (TEXT.replace("7+", "7.5+"), 3, "not a clue"),
        (TEXT.replace("7+", "7²+"), 3, "unknown operator"),
        (TEXT.replace("7+ ", ""), 3, "clue is missing"),
        (TEXT.replace("7+", "7" * 5000 + "+"), 3, "limit is 400 digits"),
        (TEXT.replace("(1,4)", "(1 4)"), 3, "expected a cell"),
        (TEXT.replace("(1,4)", "(1,5)"), 3, "(1,5) is off the grid"),
        (TEXT.replace("(1,4)", "(0,4)"), 3, "(0,4) is off the grid"),
        (TEXT.replace("(1,4)", "(1,2)"), 3, "two cages: this one and the cage 16* at (1,1)"),
        (TEXT.replace("(1,4)", "(1,3)"), 3, "listed twice"),
        (TEXT.replace("4+ (2,4)\n", ""), 1, "cell (2,4) is in no cage"),
        ("9\n1 (1,1)", 1, "and 76 more are in no cage"),
        ("2\n2+ (1,1) (2,2)\n4+ (1,2) (2,1)", 2, "not joined edge to edge"),
        (TEXT.replace("7+", "13+"), 3, "13+ at (1,3) cannot make its target"),
        (TEXT.replace("3+ (4,3)", "2+ (4,3)"), 8, "cannot make"),
        (TEXT.replace("4+ (2,4)", "5 (2,4)"), 5, "cannot make"),
        (TEXT + "Good luck\n", 9, "not a cage"),
        ("4\n" + "1+ (1,1)\n" * 20_000, 20_001, "limit is 20,000 lines"),
        (GRID.replace(" g=3+", ""), 5, "'g' has no clue"),
        (GRID.replace("g=3+", "g=3+ h=2"), 1, "h has a clue but no cell"),
        (GRID.replace("g=3+", "g=3+ a=2"), 1, "two clues"),
        (GRID.replace("c a b d", "c a b"), 3, "3 cells, and others have 4"),
        (GRID.replace("c a b d", "c a b 5d"), 3, "5 is out of range"),
        (GRID.replace("e e g g", ""), 4, "4 columns but 3 rows"),
        (GRID + "e e g g", 6, "too many rows"),
        ("a=1\n" + "a" * 21, 2, "sizes run from 1 to 20"),
        (sample("transcripts/out-kk5x5.txt"), 2, "--resume"),
        (MATHDOKU.replace("15,16", "15,61"), 7, "cell 61 is off the grid"),
        (MATHDOKU.replace("4 8\n", ""), 6, "cell 8 is in no cage"),
        (MATHDOKU.replace("16x", "1.6x"), 1, "not a Mathdoku cage"),
        (NEKNEK.replace("#\t4", ""), 2, "size is missing"),
        (NEKNEK.replace("#\t4", "# 21"), 1, "sizes run from 1 to 20"),
        (NEKNEK.replace("16", "n/a"), 2, "not a NekNek cage"),
        (NEKNEK.replace("D4", "E4"), 8, "cell E4 is off the grid"),
        (NEKNEK.replace("+\t3", "!\t3"), 8, "one cell"),
        ("9dh#12345", 1, "copy the game ID"),
        (LINK + "9dh%2312345", 1, "copy the game ID"),
        (KEEN_ID.replace("4:", "21:"), 1, "sizes run from 1 to 20"),
        (KEEN_ID.replace("_5", "_4"), 1, "too few walls"),
        (KEEN_ID.replace("_5", "_99999999999"), 1, "too many walls"),
        (KEEN_ID[:-2], 1, "6 clues, but needs 7"),
        (KEEN_ID[:-1], 1, "no target"),
        (KEEN_ID.replace("m16", "q16"), 1, "unknown operator 'q'"),
        (f"{KEEN_ID}\n{KEEN_ID}", 2, "already complete"),
        (SHARE_ID.replace("kk1", "kk3"), 1, "newer kenken-tui"),
    ],
    ids=lambda value: str(value)[:24],
)
def test_a_fault_is_named_with_its_line(text, line, cause):
    with pytest.raises(PuzzleError) as caught:
        formats.read(text)
    assert cause in caught.value.cause
    assert caught.value.line == line


@st.composite
def damaged_texts(draw):
    text = draw(st.sampled_from([*TEXTS.values(), *LAYOUTS.values()]))
    scraps = st.text("0123456789 \n#,:=()+-*/?!|_abmyzAB²٣\x1b", max_size=4) | st.text(max_size=3)
    for _ in range(draw(st.integers(1, 3))):
        start = draw(st.integers(0, len(text)))
        text = text[:start] + draw(scraps) + text[start + draw(st.integers(0, 6)) :]
    return text


@settings(max_examples=260)
@given(damaged_texts())
def test_a_damaged_text_gives_a_whole_puzzle_or_one_safe_line(text):
    try:
        puzzle = formats.read(text).puzzle
    except PuzzleError as error:
        assert len(str(error)) < 240
        assert not set(str(error)) & set("\n\r\x1b")
    else:
        assert formats.read(formats.write(puzzle, "text")).puzzle == puzzle
