import re
from pathlib import Path

import pytest

from kenken_tui.core.kenken import formats
from kenken_tui.ui.bindings import named_bindings
from kenken_tui.ui.text import math_signs
from tests.app_driver import KK4, KK4_SOLUTION, kenken, keys_for, playing
from tests.paths import ROOT, SAMPLES
from tests.pseudo_language import use_brackets

NINE = ROOT / "assets" / "puzzles" / "9x9-hard.txt"


def rows_puzzle(size):
    """Each row is one cage, so any Latin square solves it."""
    cages = (
        f"{size * (size + 1) // 2}+ " + " ".join(f"({row},{c})" for c in range(1, size + 1))
        for row in range(1, size + 1)
    )
    Path("rows.txt").write_text("\n".join([str(size), *cages]))
    return kenken("rows.txt")


async def test_the_last_correct_digit_wins_and_enter_gives_another():
    async with playing(kenken()) as player:
        await player.press(keys_for(KK4_SOLUTION))
        assert "Solved Time 0:0" in player.sidebar
        assert "Another puzzle" in player.sidebar
        first = player.game.puzzle
        await player.press("enter")
        await player.wait_for("Cell")
        assert (player.game.puzzle.size, player.game.played) == (4, 0)
        assert player.game.puzzle != first


async def test_long_buttons_fit_the_narrowest_sidebar(monkeypatch):
    use_brackets(monkeypatch, {"Hint": "Pista", "Solve": "Resolver"})
    async with playing(kenken(str(NINE))) as player:
        assert any("H Pista S Resolver" in line for line in player.lines)


async def test_the_mouse_alone_can_win():
    async with playing(kenken()) as player:
        for row, digits in enumerate(KK4_SOLUTION):
            for column, digit in enumerate(digits):
                await player.click_cell((row, column))
                y = next(y for y, line in enumerate(player.lines) if "⌫" in line)
                await player.click_at(player.lines[y].rindex(str(digit)), y)
        assert "Solved" in player.sidebar


async def test_an_illegal_digit_is_refused_with_the_reason_and_the_clash_marked():
    async with playing(kenken()) as player:
        await player.press("4 right 4")
        assert "Row 1 already has a 4" in player.lines[-2]
        assert (player.digits[0], player.text.count("!")) == ((4, 0, 0, 0), 1)
        await player.press("3")
        assert "Cage a (16×) cannot make 16" in player.text
        assert "already has" not in player.text
        await player.press("5")
        assert "digits run from 1 to 4" in player.text


@pytest.mark.parametrize(("setting", "signs"), [("right", 2), ("left", 0)])
async def test_a_setting_allows_illegal_digits_marked_or_silently(setting, signs):
    async with playing(kenken()) as player:
        await player.change_setting("Illegal digits", setting)
        await player.press("2 right 2")
        assert (player.digits[0], player.text.count("!")) == ((2, 2, 0, 0), signs)


async def test_digits_are_replaced_cleared_undone_and_redone():
    async with playing(kenken()) as player:
        seen = []
        for key in ("2", "4", "backspace", "u", "ctrl+z", "r", "ctrl+y", "²", "2", "0"):
            await player.press(key)
            seen.append(player.digits[0][0])
        assert seen == [2, 4, 0, 4, 2, 4, 0, 0, 2, 0]


async def test_from_size_10_a_digit_that_could_begin_a_number_waits():
    async with playing(rows_puzzle(12)) as player:
        await player.press("1")
        assert ("1_" in player.text, player.game.played) == (True, 0)
        await player.press("0 right 1 enter right 1 2 right 2 right 1")
        assert "already" not in player.text
        await player.press("right")
        assert "Row 1 already has a 1" in player.text
        await player.press("1 3")
        assert "13 is out of range" in player.text
        assert player.digits[0][:6] == (10, 1, 12, 2, 0, 0)


async def test_marks_go_with_the_digit_that_rules_them_out_in_one_undo_step():
    async with playing(kenken()) as player:
        await player.press("m right p 3 p")
        assert "marks 1 2 4" in player.sidebar
        await player.press("left 2 right")
        assert "marks 1 4" in player.sidebar
        await player.press("u")
        assert "marks 1 2 4" in player.sidebar
        assert "It could be: 1×4×4 2×2×4" in player.sidebar
        await player.press("m right")
        assert "marks 1 2 3 4" in player.sidebar
        await player.press("down down")
        assert "marks 2 4 Cage f" in player.sidebar


async def test_a_typed_move_is_judged_like_any_other():
    async with playing(kenken()) as player:
        await player.type(":2,4=3")
        await player.press("enter")
        assert "must be 4" in player.text
        await player.press("backspace 4 enter")
        assert player.digits[1] == (0, 0, 0, 4)


async def test_a_9x9_fits_80x24_with_every_clue():
    async with playing(kenken(NINE)) as player:
        assert not (player.app.page.board.max_scroll_x or player.app.page.board.max_scroll_y)
        for cage in formats.read(NINE.read_text()).puzzle.cages:
            x, y = player.spot(cage.cells[0])
            assert math_signs(cage.clue) in player.lines[y - 1][x - 3 :]


@pytest.fixture
def no_grading(monkeypatch):
    """A grid of twenty huge cages would keep the tutor busy all through the test."""
    monkeypatch.setattr("kenken_tui.screens.kenken.game.KenKenScreen._grade", lambda _: None)


async def test_a_large_grid_scrolls_with_the_cursor_and_survives_resizing(no_grading):
    async with playing(rows_puzzle(20)) as player:
        await player.press("down right " * 19 + "7")
        assert any(line.startswith("20") and "[7]" in line for line in player.lines)
        assert "19    20" in player.lines[1]
        await player.resize(40, 10)
        assert "needs 60x20" in player.text
        await player.press("8")
        await player.resize(100, 30)
        await player.wait_for(r"\[7\]")
        await player.click_cell((18, 18))
        assert "Cell (19,19)" in player.sidebar


async def test_ctrl_s_writes_the_out_file_and_names_it():
    async with playing(kenken()) as player:
        await player.press("2 ctrl+s")
        assert "out-kk4x4.txt" in player.text
        assert "|  2a  |" in Path("out-kk4x4.txt").read_text()
    async with playing(kenken((SAMPLES / "kk4x4.keen").read_text().strip())) as player:
        await player.press("ctrl+s")
        assert "Wrote out-4x4-" in player.text


async def test_the_shared_id_opens_the_same_puzzle_when_pasted():
    async with playing(kenken(NINE)) as player:
        puzzle = player.game.puzzle
        await player.press("menu:share")
        start = next(y for y, line in enumerate(player.lines) if line.startswith("kk1-"))
        wrapped = "\n".join(player.lines[start : start + 2]).strip()
    async with playing() as player:
        await player.press("o")
        await player.paste(wrapped)
        await player.press("enter")
        await player.wait_for("KenKen 9x9")
        assert set(player.game.puzzle.cages) == set(puzzle.cages)


async def test_the_open_dialog_takes_bundled_puzzles_files_and_pasted_text():
    Path("mine.txt").write_text(KK4.read_text())
    async with playing() as player:
        await player.press("o down enter")
        assert "4x4-easy.txt" in player.lines[0]
        await player.press("o up enter down enter")
        await player.wait_for("4x4.*mine.txt")
        await player.type("o[/]nothing")
        await player.press("enter")
        await player.wait_for(r"✗ \[/\]nothing")
        await player.paste("2\n3+ (1,1) (1,2)\n")
        await player.press("enter")
        await player.wait_for("✗ pasted text")
        await player.paste((SAMPLES / "kk5x5.txt").read_text())
        await player.wait_for("KenKen 5x5")
        await player.press("o m i tab enter")
        await player.wait_for("4x4.*mine.txt")
        await player.paste(NINE.read_text())
        await player.wait_for("KenKen 9x9")


async def test_a_collection_lets_the_player_pick():
    puzzles = [formats.read(path.read_text()).puzzle for path in (KK4, NINE)]
    Path("both.txt").write_text("\n".join(formats.write(each, "id") for each in puzzles))
    async with playing(kenken("both.txt")) as player:
        await player.press("down enter")
        assert "KenKen 9x9" in player.lines[0]


async def test_the_new_puzzle_dialog_remembers_the_last_choice():
    async with playing() as player:
        await player.press("enter 5 down right down down right enter")
        await player.wait_for("KenKen 5x5 normal")
        assert all(cage.operator != "-" for cage in player.game.puzzle.cages)
    async with playing() as player:
        await player.press("n")
        assert all(words in player.text for words in ("[5]", "[normal]", "Subtract −  on [off]"))


async def test_a_puzzle_that_cannot_be_made_offers_the_nearest():
    async with playing() as player:
        await player.press("n 3 down left enter")
        await player.wait_for("3x3 fiendish.*nearest")
        await player.press("enter")
        await player.wait_for(r"Cell \(1,1\)")
        assert player.app.page.record.title != "KenKen 3x3 fiendish"


async def test_help_opens_on_ten_keys_and_the_rules_and_tab_shows_all_the_rest():
    async with playing(kenken(), size=(100, 50)) as player:
        await player.press("question_mark")
        keys = [
            "Arrows, hjkl",
            "0 to 9",
            "Backspace",
            "p",
            "u or Ctrl+Z",
            "H",
            "c",
            "S",
            "Esc",
            ". or Ctrl+P",
            "",
        ]
        assert [line[13:27].strip() for line in player.lines[2:13]] == keys
        assert "no digit repeats" in player.text
        await player.press("tab")
        page, seen = player.app.page, " ".join(player.text.split())
        bindings = [it for node in (page.board, page, player.app) for it in named_bindings(node)]
        lines = [it.description if "menu:" in it.key else it.tooltip for it in bindings]
        assert len(lines) > 40
        assert [line for line in lines if line[:30] not in seen] == []


async def test_a_scrolled_grid_shows_no_part_of_a_clue(no_grading):
    columns = (" ".join(f"({row},{column})" for row in range(1, 21)) for column in range(1, 21))
    Path("columns.txt").write_text("\n".join(["20", *(f"210+ {cells}" for cells in columns)]))
    async with playing(kenken("columns.txt"), size=(78, 24)) as player:
        for _ in range(19):
            await player.press("right")
            wall = player.lines[2][: player.app.page.board.size.width]
            assert set(re.findall(r"[\d+]+", wall)) == {"210+"}
            assert "[ ]" in player.text
