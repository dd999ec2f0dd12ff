import re

import pytest

from kenken_tui.core.sliding import notation
from kenken_tui.core.sliding.dealer import NamedPattern
from kenken_tui.core.sliding.notation.designs import read_design
from tests.app_driver import playing, sliding
from tests.command_line import sliding as sliding_command
from tests.sliding_tui.games import EIGHT, TWO_SLIDES, dealing, win


def editing(line=None):
    return lambda app: app.sliding.edit(line and read_design(line))


def drawn(player):
    return notation.write_pattern(player.app.page.drawing.tiles)


async def save_as(player, name):
    await player.press("ctrl+s")
    await player.type(name)
    await player.press("enter")


async def test_painting_by_keys():
    async with playing(editing("WWW/WWW/WWW")) as player:
        for keys, rows in [
            ("m 1 m down 3 shift+right shift+right", "RWR/BBB/WWW"),
            ("down 2 u f", "RWR/BBB/GGG"),
            ("0 left 0 up space", "RWR/BGB/G.W"),
            ("menu:size left down right enter right right right down down 4", "RWRW/BGBY"),
            ("n u", "RWRW/BGBY"),
        ]:
            await player.press(keys)
            assert drawn(player) == rows
        await player.check_frame("sliding-editor")


async def test_a_drag_paints_in_the_clicked_colour_and_is_one_undo():
    async with playing(editing("WWW/WWW")) as player:
        await player.click_cell((1, 2))
        await player.click("purple")
        await player.drag((0, 0), (0, 1), (1, 1))
        assert drawn(player) == "PPW/WPR"
        await player.press("u")
        assert drawn(player) == "WWW/WWR"


async def test_a_saved_design_is_in_the_gallery_next_time_and_on_the_command_line():
    async with playing(editing("PCP/CWC")) as player:
        await save_as(player, "[b]Bud")
        await player.press("menu:share")
        assert "%5Bb%5DBud=PCP/CWC" in player.text
    async with playing(sliding(EIGHT)) as player:
        await player.press("o enter menu:give_up enter")
        assert "Sliding [b]Bud" in player.lines[0]
        assert notation.write_pattern(player.game.puzzle.pattern) == "PCP/CWC"
    assert sliding_command("generate", "--pattern", "[b]bud").out.endswith(":PCP/CWC\n")


@pytest.mark.parametrize(("line", "name"), [("PCP/CWC", "Bud"), ("Bud=PCP/CWC", "")])
async def test_saving_puts_it_in_the_gallery_and_names_it_in_my_games(line, name):
    async with playing(editing(line)) as player:
        assert "not in the gallery" in player.lines[0]
        await save_as(player, name)
        assert "  in the gallery" in player.lines[0]
        assert [each.record.name for each in player.app.games.browse()] == ["Bud"]


async def test_a_name_that_is_taken_is_refused_and_a_design_can_be_replaced_or_removed():
    async with playing(editing("RG")) as player:
        gallery = player.app.sliding.gallery
        await save_as(player, "one")
        await player.press("n 3")
        for name, reason in ("Heart", "already has"), ("One", "already have"), ("", "1 to 24"):
            await save_as(player, name)
            assert reason in player.text
            await player.press("escape")
        await player.press("u u 4")
        await save_as(player, "")
        assert gallery.own() == [read_design("one=YG")]
        await player.press("menu:remove_pattern enter")
        assert gallery.own() == []


async def test_the_menu_edits_the_pattern_in_play_and_enter_plays_it():
    async with playing(sliding(TWO_SLIDES)) as player:
        await player.press("menu:edit 1 enter")
        assert notation.write_pattern(player.game.puzzle.pattern) == "RB/OY"
    async with playing(editing()) as player:
        assert drawn(player) == "RB/OY"


async def test_a_changed_picture_does_not_play_under_the_gallerys_name():
    async with playing(editing("heart=RW/WR")) as player:
        await player.press("enter")
        assert "Sliding design" in player.lines[0]


async def test_a_drawing_outlives_the_program_whatever_its_file_was_called():
    async with playing(lambda app: app.sliding.edit(NamedPattern("easy", ((1, 2),)))) as player:
        await player.press("3")
    async with playing(editing()) as player:
        assert drawn(player) == "BG"


async def test_without_colour_a_finished_picture_keeps_its_letters(monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    async with playing(dealing((2, 3), read_design("dot=RG"))) as player:
        player.app.change_settings(animation=False)
        await win(player)
        assert re.findall("[A-Z]", player.board) == ["R", "G"]


async def test_a_shared_design_can_be_pasted():
    async with playing(sliding(EIGHT)) as player:
        await player.paste("Little flower=PCP/CWC/PCP\n")
        assert "Sliding Little flower on 5x5" in player.lines[0]


@pytest.mark.parametrize("is_solved", [False, True])
async def test_a_finished_picture_is_shown_clean_and_collected_unless_it_was_solved(is_solved):
    async with playing(dealing((3, 3), read_design("dot=RG/BY"))) as player:
        player.app.change_settings(animation=False)
        player.app.sliding.gallery.keep(read_design("dot=RG/BY"))
        if is_solved:
            await player.finish_work()
            await player.press("s plus plus plus plus")
            await player.wait_for("Solved for you")
        else:
            await win(player)
        assert not any(map(str.isalpha, player.board))
        assert ("Collected" in player.sidebar) != is_solved
        await player.press("o")
        assert bool(re.search("dot +★★★", player.text)) != is_solved
