"""Pictures, pasted text and the other game's puzzles, on the screen and in scripts."""

import sys
import threading
import time
from dataclasses import replace
from pathlib import Path

import pytest
from pypdfium2 import PdfDocument

from kenken_tui import load
from kenken_tui.core.errors import PuzzleError
from kenken_tui.core.record import Kind
from kenken_tui.core.stopping import check
from kenken_tui.scan.result import Scan, ScannedCage, ScannedDigit
from kenken_tui.storage.files.opening import puzzles_in_argument
from tests import command_line
from tests.app_driver import kenken, playing, sliding
from tests.paths import SAMPLES
from tests.scan.drawings import picture_of
from tests.written_puzzles import KK4X4, LAYOUTS, SHARE_ID, TEXTS

SLIDING = "RGB/GBR/BY.:BR/BY"
FIRST, SECOND, *REST = (ScannedCage(cage.cells, cage) for cage in KK4X4.cages)
PLAIN = Scan(4, (FIRST, SECOND, *REST))
REPAIRED = Scan(4, (FIRST, replace(SECOND, doubtful=True, repaired_from="1+"), *REST))
PARTIAL = Scan(4, (replace(FIRST, cage=None), *REPAIRED.cages[1:]))
UNREAD = Scan(4, (), 2, "the grid on page 2 could not be read")
# The solution's first row is 2 4 1 3, so the second 2 is wrong, and clashes.
DIGITS = ScannedDigit((0, 0), 2), ScannedDigit((0, 2), 2)
DOUBTS = (
    ScannedDigit((1, 0), 4, True),
    ScannedDigit((2, 0), 3, True),
    ScannedDigit((3, 1), None, True),
)
STARTED = replace(PLAIN, digits=DIGITS, has_marks=True)


def after_a_cover(*scans):
    def read(data, options, *, warn, **_):
        warn("no grid was found on page 1")
        return list(scans)

    return read


def opened(argument, preferred_kind=Kind.KENKEN):
    return lambda app: app.open_found(puzzles_in_argument(argument, preferred_kind))


@pytest.fixture
def photo(monkeypatch):
    """Makes a picture that is read as the given scans, or by the given function."""

    def make(*scans, read=None):
        Path("my photo.png").write_bytes(b"\x89PNG\r\n" + bytes(40))
        monkeypatch.setattr("kenken_tui.scan.read_picture", read or (lambda *_, **__: list(scans)))
        return "my photo.png"

    return make


def test_a_real_picture_is_read_from_standard_input():
    ran = command_line.kenken("convert", "-", "--to", "id", stdin=picture_of(KK4X4))
    assert (ran.status, ran.out) == (0, f"{SHARE_ID}\n")


def test_scripts_name_what_was_repaired_and_refuse_a_partial_reading(photo):
    ran = command_line.kenken("solve", photo(PLAIN, REPAIRED, PARTIAL), "--json")
    assert [each["status"] for each in ran.records] == ["unique", "unique", "error"]
    assert ran.err.splitlines()[:2] == [
        "my photo.png:2: the clue at (1,3) looks like 1+, and was repaired to 7+",
        "my photo.png:3: the clue at (1,1) could not be read",
    ]
    assert ran.err.replace('"', "'").endswith("kenken edit 'my photo.png'\n")
    assert ran.status == 2
    assert "repaired to 7+" in command_line.kenken("-s", photo(REPAIRED)).err


@pytest.mark.parametrize(
    "command", [["solve"], ["check"], ["explain"], ["convert", "--to", "id"], ["print"]]
)
def test_scripts_name_what_was_not_read_and_go_on(command, photo):
    options = ["--out", "sheet.pdf"] if command == ["print"] else []
    ran = command_line.kenken(*command, photo(read=after_a_cover(PLAIN, UNREAD, PLAIN)), *options)
    assert ran.err.splitlines() == [
        "my photo.png: no grid was found on page 1",
        "my photo.png:2: the grid on page 2 could not be read",
    ]
    assert ran.status == 2
    assert ran.out


@pytest.mark.parametrize("command", ["solve", "check", "explain"])
def test_an_unread_grid_has_a_line_of_json_and_later_puzzles_keep_their_numbers(command, photo):
    ran = command_line.kenken(command, photo(PLAIN, UNREAD, PLAIN), "--json")
    assert [(each["source"], each["error"]) for each in ran.records] == [
        ("my photo.png:1", None),
        ("my photo.png:2", "my photo.png:2: the grid on page 2 could not be read"),
        ("my photo.png:3", None),
    ]


def test_printed_puzzles_keep_their_numbers_after_an_unread_grid(photo):
    command_line.kenken("print", photo(*[UNREAD] * 6, PLAIN), "--out", "sheet.pdf")
    answers = PdfDocument("sheet.pdf")[1].get_textpage().get_text_bounded()
    assert "7" in answers


def test_load_takes_the_one_readable_puzzle_and_warns_of_the_rest(photo):
    with pytest.warns(UserWarning) as caught:
        assert load(photo(read=after_a_cover(UNREAD, PLAIN))) == KK4X4
    assert [str(each.message) for each in caught] == [
        "my photo.png: no grid was found on page 1",
        "my photo.png: the grid on page 2 could not be read",
    ]
    with pytest.raises(PuzzleError, match=r"^my photo.png: it is a collection.*page 2"):
        load(photo(PLAIN, UNREAD, PLAIN))


async def test_the_chooser_lists_an_unread_grid_under_its_number(photo):
    scans = PLAIN, UNREAD, replace(PLAIN, page=3)
    async with playing(opened(photo(read=after_a_cover(*scans)))) as player:
        await player.wait_for("no grid was found on page 1")
        assert "Puzzle 2, page 2: unread" in player.text
        assert "Puzzle 3, page 3" in player.text
        await player.press("down enter")
        assert "✗ my photo.png:2: the grid on page 2 could not be read" in player.text
        await player.press("down enter")
        await player.wait_for("Then Enter plays it")


async def test_the_editor_names_a_page_with_no_grid_beside_the_only_puzzle(photo):
    async with playing(opened(photo(read=after_a_cover(PLAIN)))) as player:
        await player.wait_for("no grid was found on page 1")
        assert "Then Enter plays it" in player.text


@pytest.mark.parametrize("command", [["solve"], ["edit"], []])
def test_without_the_extra_one_line_says_how_to_install_it(command, monkeypatch):
    Path("photo.png").write_bytes(b"\x89PNG\r\n" + bytes(40))
    monkeypatch.setitem(sys.modules, "cv2", None)
    ran = command_line.kenken(*command, "photo.png")
    assert (ran.status, ran.err.count("\n")) == (2, 1)
    assert ran.err.startswith("photo.png: ")
    assert "pip install" in ran.err


async def test_a_partial_reading_is_finished_and_confirmed_in_the_editor(photo):
    async with playing(opened(photo(PLAIN, PARTIAL))) as player:
        await player.wait_for("one of 2 puzzles")
        await player.press("down enter")
        assert "2 clues to compare with the picture The clue at (1,1) could not" in player.sidebar
        assert "Enter plays" not in player.text
        await player.press("1 6 x")
        assert "looks like 1+, and was repaired to 7+" in player.sidebar
        assert "◇" in player.cell((0, 2))
        await player.press("H")
        assert "may have been misread" in player.text
        await player.press("n enter")
        assert "◇" not in player.text
        await player.press("enter")
        assert player.game.puzzle == KK4X4


def test_scripts_that_use_a_pictures_digits_tell_their_doubts(photo):
    picture = photo(replace(STARTED, digits=(*DIGITS, *DOUBTS[1:])))
    ran = command_line.kenken("check", picture, "--json")
    assert ran.records[0]["digits"] == [[1, 1, 2], [1, 3, 2], [3, 1, 3]]
    assert ran.records[0]["wrong"] == [[1, 3]]
    assert ran.err.splitlines() == [
        "my photo.png: the 3 in (3,1) may be another digit",
        "my photo.png: the writing in (4,2) could not be read, and was left out",
        "my photo.png: its pencil marks were left out",
    ]
    assert command_line.kenken("solve", picture).err == ""


async def test_one_key_goes_from_a_picture_to_its_wrong_digit_and_the_reason(photo):
    async with playing(opened(photo(STARTED))) as player:
        await player.wait_for("2 digits were read.")
        assert "The pencil marks were left out." in player.sidebar
        await player.press("down 1 H")
        await player.wait_for("Hint: mistake")
        assert "The 2 in (1,3) is wrong. Row 1 has 2 in (1,1)" in player.sidebar
        assert player.game.position.filled == {(0, 0): 2, (0, 2): 2, (1, 0): 1}


async def test_doubtful_digits_are_stored_and_are_seen_to_after_doubtful_clues(photo):
    async with playing(opened(photo(replace(REPAIRED, digits=DOUBTS)))) as player:
        await player.wait_for("1 clue to compare")
        await player.press("enter")
        assert "3 digits to compare with the picture Does (2,1) hold 4?" in player.sidebar
        assert {"◇", "?"} <= set(player.cell((3, 1)))
        await player.press("H")
        assert "may have been misread" in player.text
        await player.press("n 1 escape escape e enter")
        assert "The writing in (4,2) could not be read" in player.sidebar
        await player.press("backspace enter")
        assert player.game.puzzle == KK4X4
        assert player.game.position.filled == {(1, 0): 1, (2, 0): 3}


async def test_a_dropped_picture_shows_its_progress_and_escape_stops_it(photo):
    ended = threading.Event()

    def read(data, options, *, stop, progress, warn):
        progress(0.5)
        while not stop():
            time.sleep(0.01)
        ended.set()
        check(stop)

    async with playing(kenken()) as player:
        await player.paste(f"'{Path(photo(read=read)).absolute()}' ")
        await player.wait_for("(?s)Reading the picture.* ━{26}╺━{25} ")
        await player.press("escape")
        await player.until(ended.is_set)
        assert "16×" in player.board


async def test_a_picture_with_no_puzzle_is_told_on_home(photo):
    def read(*_, **__):
        raise PuzzleError("no grid was found")

    async with playing(opened(photo(read=read))) as player:
        await player.wait_for("my photo.png: no grid was found")


async def test_either_games_puzzle_opens_from_either_game():
    async with playing(opened(SLIDING)) as player:
        assert player.app.page.record.kind is Kind.SLIDING
    async with playing(sliding(SLIDING)) as player:
        await player.paste(LAYOUTS["a1.txt"])
        await player.wait_for("KenKen 4x4")
        await player.paste("1 2 3\n4 5 6\n7 0 8\n")
        await player.wait_for("Sliding 3x3")
    assert puzzles_in_argument(SHARE_ID, Kind.SLIDING).kind is Kind.KENKEN


@pytest.mark.parametrize("to_edit", [False, True])
async def test_a_clue_grid_that_is_a_killer_opens_as_one_and_says_so(to_edit):
    path = str(SAMPLES / "family" / "killer-clue-grid.txt")
    found = puzzles_in_argument(path, Kind.KENKEN, to_edit=to_edit)
    async with playing(
        lambda app: (app.kenken.edit_found if to_edit else app.open_found)(found)
    ) as player:
        await player.wait_for("read as a killer sudoku")
        assert to_edit or player.app.page.puzzle.variant.is_killer


def test_a_script_command_says_whose_puzzle_it_was_given():
    assert "give it to sliding-tui" in command_line.kenken("solve", "3x3:1,2,3,4,5,6,7,0,8").err
    assert "give it to kenken-tui" in command_line.sliding("solve", SHARE_ID).err


async def test_a_pasted_clue_that_cannot_be_made_goes_to_the_editor():
    async with playing() as player:
        await player.paste(TEXTS["text"].replace("16*", "17*"))
        await player.wait_for("accepts that")
        assert "17× at (1,1) may be 16×" in player.sidebar


async def test_the_open_dialog_takes_a_puzzle_line_by_line():
    async with playing() as player:
        await player.press("o")
        await player.type("a=3+ b=3+")
        await player.press("enter a x enter backspace backspace a enter")
        assert "a=3+ b=3+" in player.text
        await player.press("b b enter")
        await player.wait_for("KenKen 2x2")


async def test_a_blank_editor_offers_to_read_a_picture(photo):
    async with playing() as player:
        await player.press("e enter")
        assert "o Open a photo" in player.sidebar
        await player.press("o")
        assert "photo" in player.text.partition("Open in the editor")[2]
        await player.paste(photo(PLAIN))
        await player.press("enter")
        await player.wait_for("Then Enter plays it")
        assert "Open a photo" not in player.sidebar


async def test_a_click_on_an_unread_grid_leaves_the_chooser_open(photo):
    async with playing(opened(photo(PLAIN, UNREAD))) as player:
        await player.wait_for("one of 2 puzzles")
        await player.click("Puzzle 2")
        assert "✗ my photo.png:2" in player.text
        await player.click("Puzzle 1")
        await player.wait_for("Then Enter plays it")


async def test_the_editor_refuses_a_sliding_puzzle_and_takes_a_pasted_kenken():
    async with playing(lambda app: app.kenken.edit()) as player:
        await player.press("enter o")
        await player.type(SLIDING)
        await player.press("enter")
        await player.wait_for("(?s)Open in the editor.*this editor draws KenKens")
        await player.press("escape")
        await player.paste(SHARE_ID)
        await player.wait_for("(?s)Editor: KenKen 4x4.*16×")
