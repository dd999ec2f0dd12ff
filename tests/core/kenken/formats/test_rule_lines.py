"""Rule lines, negative targets, the unusual operators, and the ID that holds them."""

from dataclasses import replace

import pytest
from hypothesis import given, settings

from kenken_tui.core.errors import GameError, PuzzleError
from kenken_tui.core.grid import with_changes
from kenken_tui.core.kenken import formats
from kenken_tui.core.kenken.formats import RuleOptions, drawing, letter_grid, share_id
from kenken_tui.core.kenken.operators import Operator
from kenken_tui.core.kenken.variant import Variant, killer
from tests.core.kenken.random_puzzles import solved_variant_puzzles
from tests.written_puzzles import HABITS, KK4X4, TEXTS, sample

KILLER, ZERO, NEGATIVE, POWER, CLUE_GRID = (
    sample(f"family/{name}.txt")
    for name in ("killer", "from-zero", "negative", "power-mod", "killer-clue-grid")
)
DIGITS = "digits 0 1 2 3"
SAID_REPEATS = "No digit repeats in a cage."


def read(text, **options):
    return formats.read(text, RuleOptions(**options)).puzzle


@settings(max_examples=40)
@given(solved_variant_puzzles(max_size=6))
def test_any_variant_reads_back_from_every_format_that_holds_it(solved):
    puzzle, solution = solved
    for to in ("text", "grid", "id"):
        assert read(formats.write(puzzle, to)) == puzzle
    digits = with_changes(solution, {(0, 0): 0, (1, 1): 0})
    assert drawing.read_digits(puzzle, drawing.write_digits(puzzle, digits)) == digits
    printout = formats.read(f"{letter_grid.write_legend(puzzle)}\n{drawing.draw(puzzle, digits)}")
    assert printout.puzzle == puzzle
    assert with_changes(digits, dict(printout.moves[0].digits)) == digits
    assert len(printout.moves[0].digits) == puzzle.size**2 - 2


@pytest.mark.parametrize(
    ("text", "pinned"),
    [
        (ZERO, "kk2-4-2LGReOUR4zyDKomgKIjHLFnQ3rRVq"),
        (KILLER, "kk2-4-T8EuOArZfwcCd178l3k"),
        (NEGATIVE, "kk2-5-yDYYloGju0Qw4IXuK22H9MPlGREVVwT07c3lBGkknr"),
        (POWER, "kk2-3-PkRzeus2SEAsiGJDv8mI"),
        (
            sample("family/bitwise-or.txt"),
            "kk2-6-ID0X1m725ObkKoat7XYm10MpQN4ssVpAI0Fety2PjFnSnaJp01m9St",
        ),
    ],
    ids=range(5),
)
def test_a_variants_text_and_id_never_change(text, pinned):
    assert formats.write(read(text), "id") == pinned
    assert formats.write(read(pinned), "text") + "\n" == text


def test_an_id_with_an_unknown_operator_asks_for_a_newer_program(monkeypatch):
    fields = share_id._sign_fields
    monkeypatch.setattr(share_id, "_sign_fields", lambda signs: fields(["gcd", *signs[1:]]))
    with pytest.raises(PuzzleError, match="line 1: the ID has an operator that needs a newer"):
        read(formats.write(read(POWER), "id"))


@pytest.mark.parametrize("name", TEXTS)
def test_rule_lines_go_with_any_format_however_it_was_saved(name):
    expected = replace(KK4X4, variant=Variant((1, 2, 3, 4), (2, 2)))
    for habit in HABITS.values():
        with pytest.raises(formats.ImpossibleClueError, match="16") as caught:  # 2x2x4 in a box
            read(habit("boxes 2x2\n" + TEXTS[name]))
        assert caught.value.puzzle == expected


@pytest.mark.parametrize(
    ("text", "same"),
    [
        *(
            (ZERO.replace(DIGITS, line), ZERO)
            for line in ("Digits: 3, 2, 1, 0", "digits,0,1,2,3,,", '"digits 0-3"', "DIGITS 0 to 3")
        ),
        (ZERO.replace(DIGITS, "digits from-zero # as in Gauguin"), ZERO),
        (f"Monday\n{DIGITS}\nDigits may repeat in a cage\n" + ZERO.replace(DIGITS, ""), ZERO),
        (
            KILLER.replace("boxes 2x2", "Box: 2 × 2").replace("repeats", "repeats in a cage."),
            KILLER,
        ),
        *(
            (KILLER.replace("no repeats", line), KILLER)
            for line in ("no repeats in each cage", "No repeats allowed in cages", SAID_REPEATS)
        ),
        (KILLER.replace("boxes 2x2", "2x2 boxes"), KILLER),
        (KILLER.replace("boxes 2x2", "Each 2x2 box holds every digit."), KILLER),
        (f"{SAID_REPEATS}\n{KILLER}", KILLER),
        (f"No repeats in any row or column\n{ZERO}", ZERO),
        (ZERO.replace(DIGITS, "The digits run from 0 to 3."), ZERO),
        (ZERO.replace(DIGITS, "The digits are 0, 1, 2 and 3."), ZERO),
        (KILLER.replace("+", ""), KILLER),
        ("no-repeats\nboxes 2x2\n" + CLUE_GRID, KILLER),
        (NEGATIVE.replace("-", "−"), NEGATIVE),
        *((POWER.replace("1%", clue), POWER) for clue in ("1mod", "1 MOD", "mod 1")),
        ("8^ 1,2\n1 mod 3,6\n2- 4,7\n4x 5,8,9", POWER),
        ("# 3\n^ 8 A1 A2\nmod 1 A3 B3\n- 2 B1 C1\n* 4 B2 C2 C3", POWER),
        ("aab\ncdb\ncdd\n8^\n1 mod\n2-\n4x", POWER),
        ("aab\ncdb\ncdd\na 8^\nb 1mod\nc 2-\nd 4x", POWER),
        ("a0\na1\ndigits 0 1\na=1+", "digits 0 1\na=1+ b=0 c=1\na b\na c"),
        (
            "digits -2 0 13\na=11+\na a a\n13 0 -2\n-2 13 0",
            "digits -2 0 13\n11+ 1,2,3\n13 4\n0 5\n-2+ 6\n-2+ 7\n13 8\n0 9",
        ),
        ("digits 0 1\n2 2\n1 0\n. 1\n1 2\n1 3", "digits 0 1\na=1 b=0 c=1\na b\na c"),
    ],
    ids=lambda text: repr(text[:30]),
)
def test_other_spellings_give_the_same_variant(text, same):
    assert read(text) == read(same)


def test_options_say_what_a_file_leaves_out():
    assert read(ZERO.replace(DIGITS, ""), digits="from-zero") == read(ZERO, digits="3,2,1,0")
    assert read(CLUE_GRID, killer=True) == read(KILLER, killer=True) == read(KILLER)
    assert read(formats.write(read(CLUE_GRID), "id"), killer=True) == read(KILLER)


def test_a_killer_may_still_hide_an_operator():
    puzzle = read(KILLER.replace("7+", "7?"))
    assert (puzzle.variant, puzzle.cages[0].operator) == (killer((1, 2, 3, 4)), Operator.HIDDEN)


@pytest.mark.parametrize(
    ("text", "options", "line", "cause"),
    [
        (ZERO.replace(" 3\n", "\n", 1), {}, 2, "needs 4 digits, but this line has 3"),
        (ZERO.replace("2 3\n", "2 2\n", 1), {}, 2, "the digit 2 is listed twice"),
        (ZERO.replace(" 3\n", " 1000\n", 1), {}, 2, "between -99 and 999"),
        (ZERO.replace(DIGITS, "digits primse"), {}, 2, "'primse' is not a digit"),
        (ZERO.replace(DIGITS, "digits"), {}, 2, "write it like 'digits 0 1 2 3'"),
        (f"{DIGITS}\n{ZERO}", {}, 3, "'digits' is given twice"),
        (ZERO, {"digits": "primes"}, 2, "not those of --digits 'primes'"),
        (POWER, {"digits": "0,1"}, 1, "needs 3 digits, but --digits has 2"),
        (KILLER.replace("2x2", "2x3"), {}, 2, "boxes of 2x3 do not fit"),
        (KILLER.replace("2x2", "4"), {}, 2, "write it like 'boxes 2x3'"),
        (KILLER.replace("repeats", "repeats 2"), {}, 3, "write it like 'no repeats'"),
        (KILLER, {"killer": False}, 2, "against --no-killer"),
        ("kk2-4-T8EuOArZfwcCd178l3k", {"killer": False}, 1, "against --no-killer"),
        (POWER, {"killer": True}, 1, "sizes 4, 6, 8, 9 and 12, not 3"),
        (POWER + "\nno repeats", {}, 7, "belongs above"),
        (NEGATIVE.replace("-2+", "-2"), {}, 7, "ambiguous"),
        (NEGATIVE.replace("0*", "0%", 1), {}, 5, "needs digits that are not negative"),
        (POWER.replace("4*", "4%"), {}, 5, "has 3 cells, but % takes 2"),
        ("no repeats\na=4+ b=2\na a\na b", {}, 2, "no repeats, but there are only 2 digits"),
        (ZERO.replace("2+", "6+", 1), {}, 5, "cannot make its target with 2 digits from 0 1 2 3"),
        ("digits 0 2\na=4+\n.a 1a\n.a .a", {}, 3, "1 is out of range: digits are 0 and 2"),
    ],
    ids=lambda value: str(value)[:24],
)
def test_a_senseless_rule_is_named_with_its_line(text, options, line, cause):
    with pytest.raises(PuzzleError) as caught:
        read(text, **options)
    assert cause in caught.value.cause
    assert caught.value.line == line


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        (ZERO, "digits run from 1 to 4"),
        (KILLER, "no boxes"),
        (KILLER.replace("boxes 2x2", ""), "repeat in a cage"),
        (POWER, r"no \^ operator"),
    ],
    ids=range(4),
)
def test_keen_refuses_a_variant_and_names_a_format_that_holds_it(text, reason):
    with pytest.raises(GameError, match=f"{reason}.* id and text"):
        formats.write(read(text), "keen")


def test_boxes_are_drawn_with_double_lines_and_an_empty_cell_is_never_the_digit_0():
    puzzle = read("digits -10 0 1 100\nboxes 2x2\na=364+\n" + "aaaa\n" * 4)
    lines = drawing.write_digits(puzzle, ((1, 2, 0, 4),) * 4).splitlines()
    assert lines[2:4] + lines[6:7] == [
        "+------+------++------+------+",
        "|-10a  |  0a  ||  .a  |100a  |",
        "+======+======++======+======+",
    ]


def test_an_out_file_must_have_the_puzzles_digits_but_not_its_boxes():
    digits = ((3, 0, 0, 0),) * 4
    old_reading = drawing.write_digits(read(CLUE_GRID), digits)
    assert drawing.read_digits(read(KILLER), old_reading) == digits
    with pytest.raises(PuzzleError, match="its digits are those of another puzzle"):
        drawing.read_digits(replace(read(KILLER), variant=killer((0, 1, 2, 3))), old_reading)
