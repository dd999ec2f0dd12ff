import re
import time
from pathlib import Path

from kenken_tui.core.kenken.formats import keen_id, share_id
from kenken_tui.core.stopping import check
from tests.app_driver import kenken, playing
from tests.paper.pdf_contents import page_sizes, page_texts
from tests.written_puzzles import KK4X4, SHARE_ID, any_puzzle

NAME = "kenken-4x4-easy.pdf"


async def begin_printing(player):
    await player.wait_for("easy")
    await player.press("menu:print")
    await player.wait_for("Print to a PDF")


async def save(player, keys):
    await player.press(keys)
    await player.finish_work()
    await player.wait_for("Saved")


async def test_a_game_prints_blank_or_as_it_stands_and_the_paper_is_remembered():
    async with playing(kenken()) as player:
        await player.press("2 right 4")
        await begin_printing(player)
        await save(player, "down down right enter")
        await begin_printing(player)
        await player.press("ctrl+u")
        await player.type('"my quiz"')  # as Windows copies a path
        await player.click("as it stands")
        await save(player, "enter")
    [blank], [begun] = page_texts(NAME), page_texts("my quiz.pdf")
    assert blank.startswith("1 4×4 · easy")
    assert begun.replace(" ", "") == blank.replace(" ", "").replace("Thedigits", "24Thedigits", 1)
    assert page_sizes(NAME) == page_sizes("my quiz.pdf") == [(612, 792)]


async def test_a_file_is_replaced_only_after_a_yes():
    Path(NAME).write_text("mine")
    async with playing(kenken()) as player:
        await begin_printing(player)
        await player.press("enter")
        assert f"{NAME} already exists" in player.text
        await player.press("n")
        assert Path(NAME).read_text() == "mine"
        await save(player, "enter y")
    assert SHARE_ID in page_texts(NAME)[0]


async def test_a_bad_name_is_explained_and_can_be_mended():
    async with playing(kenken()) as player:
        await begin_printing(player)
        await player.press("home")
        await player.type("no/")
        await player.press("enter")
        await player.wait_for(r"Cannot write no[/\\]")
        await save(player, "backspace enter")
    assert Path("no" + NAME).exists()


async def test_home_prints_a_pack_that_gets_harder():
    async with playing() as player:
        await player.press("menu:print 3 enter")
        await player.wait_for("Last size")
        assert re.search(r"(?s)Last size[^\n]*\[6\].*Last level[^\n]*\[normal\]", player.text)
        await player.press("down left left left left down left left down")
        await save(player, "down down down right down right enter")
    rules, sheet, _ = page_texts("kenken-pack.pdf")
    assert (rules.startswith("How to play"), "its QR code" in rules) == (True, True)
    assert re.findall(r"\d×\d · \w+", sheet) == ["3×3 · easy", "4×4 · normal"]


async def test_esc_stops_a_pack_and_leaves_no_file(monkeypatch):
    def endless(recipe, seed, stop, progress):
        while True:
            check(stop)
            time.sleep(0.01)

    monkeypatch.setattr("kenken_tui.core.kenken.pack.generate", endless)
    async with playing(kenken()) as player:
        await player.press("menu:pack enter enter")
        await player.wait_for("Making the PDF")
        await player.press("escape")
        await player.finish_work()
        assert "Last size" in player.text
    assert not list(Path().glob("*.pdf"))


async def test_sharing_offers_a_link_or_says_why_there_is_none():
    async with playing(kenken()) as player:
        await player.press("menu:share l")
        assert keen_id.write_link(KK4X4) in "".join(player.text.split())
        assert player.app.clipboard == keen_id.write_link(KK4X4)
    async with playing(kenken(share_id.write(any_puzzle(10, 1)))) as player:
        await player.press("menu:share l")
        assert "There is no web link. Keen could not" in player.text
        assert "Copy link" not in player.text
        assert not player.app.clipboard


async def test_the_choice_of_no_one_cell_cages_is_used_and_remembered():
    async with playing(lambda app: app.kenken.ask_new()) as player:
        await player.press("up up up up right enter")
        await player.finish_work()
        assert min(len(cage.cells) for cage in player.game.puzzle.cages) > 1
    async with playing(lambda app: app.kenken.ask_new()) as player:
        await player.wait_for(r"Singles +on +\[off\]")
