"""Whatever a share dialog offers opens as it is: unquoted in a shell, after o, or pasted."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kenken_tui.cli import main as kenken_main
from kenken_tui.cli import play as kenken_play
from kenken_tui.core.errors import PuzzleError
from kenken_tui.core.record import Kind
from kenken_tui.core.sliding.dealer import NamedPattern
from kenken_tui.core.sliding.notation import designs, read_pattern
from kenken_tui.storage.files.opening import (
    needs_more_lines,
    puzzles_in_argument,
    puzzles_in_pasted_text,
)
from sliding_tui.cli import main as sliding_main
from sliding_tui.cli import play as sliding_play
from tests.app_driver import kenken, playing, sliding

FLOWER = read_pattern("PCP/CWC/PCP")
PROGRAMS = kenken_main.main, sliding_main.main
SHELLS = [*filter(None, map(shutil.which, ("bash", "zsh")))] if os.name == "posix" else []
NAMES = ["Little flower", "Ann's (2) [$HOME!] *", "-v", "~ #1 `a` {b,c}; a&b", "花 Ωμέγα", "100%"]


def editing(name, tiles=FLOWER):
    return lambda app: app.sliding.edit(NamedPattern(name, tiles))


def words_in(shell, line):
    """The arguments that a command gets when the line is pasted after it."""
    command = [shell, "-f" if shell.endswith("zsh") else "--norc", "-c", f"printf '%s\\n' {line}"]
    return tuple(subprocess.check_output(command, encoding="utf-8").splitlines())


@pytest.fixture
def first_screen(monkeypatch):
    begins = []
    for module in (kenken_play, sliding_play):
        monkeypatch.setattr(module, "play", lambda begin, piped: begins.append(begin) or 0)

    def start(main, words):
        assert main(words) == 0
        return begins.pop()

    return start


@pytest.fixture
def check_opens(first_screen):
    async def check(line, is_right):
        Path("a file for a wildcard to match").touch()
        [words] = {words_in(shell, line) for shell in SHELLS} or [line.split()]
        for main in PROGRAMS:
            async with playing(first_screen(main, words)) as player:
                assert is_right(player)
        for keys, ending in (("o", "enter"), ("", "")):
            async with playing() as player:
                await player.press(keys)
                await player.paste(line)
                await player.press(ending)
                await player.until(lambda: hasattr(player.app.screen, "game"))
                assert is_right(player)

    return check


@pytest.mark.parametrize(
    ("begin", "key"),
    [
        (kenken(), "c"),
        (kenken(), "l"),
        (sliding(".R/GB:RB"), "c"),
        (sliding("1 2 0/3 4 5:gap-first"), "c"),
    ],
    ids=["ID", "link", "coloured, with the gap first", "numbered"],
)
async def test_a_shared_puzzle_opens_everywhere(check_opens, begin, key):
    async with playing(begin) as player:
        await player.press(f"menu:share {key}")
        line, key_of = player.app.clipboard, player.app.page.launcher.codec.puzzle_id
        shared = key_of(player.game.puzzle)
    await check_opens(line, lambda player: key_of(player.game.puzzle) == shared)


@pytest.mark.parametrize("name", ["-Ann's [$HOME!] * 花 100%"])
async def test_a_shared_pattern_opens_everywhere_under_its_name(check_opens, name):
    async with playing(editing(name)) as player:
        await player.press("menu:share c")
        line = player.app.clipboard
    await check_opens(
        line, lambda player: player.game.puzzle.pattern == FLOWER and name in player.lines[0]
    )


@given(st.text(min_size=1, max_size=24) | st.text("-~% 20a", min_size=1))
def test_any_name_is_shared_in_signs_that_no_shell_acts_on(text):
    try:
        design = NamedPattern(designs.design_name(text), FLOWER)
    except PuzzleError:
        return
    line = designs.write_design(design)
    assert line.isascii()
    assert all(each.isalnum() or each in "%_.-=/" for each in line)
    assert not line.startswith("-")
    assert designs.read_design(line) == design


@pytest.mark.parametrize("name", [*NAMES, "50%50", "my_cat", "9%ad", "T"])
def test_a_name_written_out_plainly_reads_as_it_is(name):
    line = f"{name}=PCP/CWC/PCP"
    assert not needs_more_lines([line])
    for find in (puzzles_in_argument, puzzles_in_pasted_text):
        assert find(line, Kind.KENKEN).pattern == NamedPattern(name, FLOWER)


@pytest.mark.parametrize("main", PROGRAMS)
@pytest.mark.parametrize(
    ("words", "complaint"),
    [
        (["Bud=PCP/CQC"], "'Q' in row 2 of the pattern is not a colour"),
        (["Big=" + "/".join(["R" * 10] * 10)], "no room for the gap"),
        (["size=big.pdf"], "size=big.pdf: "),
        (["1", "2/3", "3"], "1 2/3 3"),
    ],
)
def test_a_bad_line_is_explained_before_the_screen_opens(main, words, complaint, capsys):
    assert main(words) == 2
    assert complaint in capsys.readouterr().err


async def test_a_file_wins_over_a_pattern_spelt_like_its_name(first_screen):
    Path("a=RG").write_text("1 2 3/4 5 6/7 0 8")
    async with playing(first_screen(kenken_main.main, ["a=RG"])) as player:
        assert player.game.puzzle.numbered


async def test_a_pattern_that_no_board_can_hold_is_not_offered():
    async with playing(editing("Big", ((1,) * 10,) * 10)) as player:
        await player.press("menu:share")
        assert "no room for the gap" in player.text
        assert "Anyone can" not in player.text


@pytest.mark.parametrize(("limit", "fits"), [(5, True), (4, False)])
async def test_a_solution_is_said_to_play_again_only_if_a_prompt_takes_it(monkeypatch, limit, fits):
    monkeypatch.setattr("sliding_tui.screens.game.LONGEST_INPUT", limit)
    deal = sliding("1 2 3/0 5 6/4 7 8")
    async with playing(deal) as player:
        await player.press("colon D U U L L enter menu:your_solution c")
        solution = player.app.clipboard
        assert solution == "DU2L2"
        assert ("replays" in player.text) == fits
    async with playing(deal) as player:
        await player.press("colon")
        await player.paste(solution)
        await player.press("enter")
        assert player.game.is_won
