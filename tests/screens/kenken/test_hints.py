"""Reading a hint on the screen."""

import re
import textwrap
import threading
from pathlib import Path

import pytest

from kenken_tui.api import convert
from kenken_tui.core.grid import all_cells
from kenken_tui.core.kenken.position import Move
from kenken_tui.core.kenken.tutor import Hint, Mention, Step
from kenken_tui.core.kenken.variant import Variant
from kenken_tui.core.level import Level
from kenken_tui.core.seeded_random import SeededRandom
from kenken_tui.screens.kenken import searches
from kenken_tui.screens.kenken.hints import ShownHint, with_step
from kenken_tui.screens.kenken.painting.overlay import Overlay
from tests.app_driver import kenken, playing
from tests.core.kenken.random_puzzles import random_puzzle
from tests.core.kenken.tutor.positions import hard_puzzles, hints_of, puzzle_at
from tests.lessons import learning


def opening(puzzle):
    Path("puzzle.txt").write_text(convert(puzzle))
    return kenken("puzzle.txt")


async def ask_at(player, puzzle, is_wanted):
    """Follow the hints up to the first that is wanted, and open that one."""
    searches._tutor.cache_clear()
    while not is_wanted(hint := searches.hint(puzzle, player.game.position, lambda: False)):
        player.app.page.play(hint.move)
    await player.press("H")
    await player.wait_for(f"Hint: {hint.technique}")
    return hint


async def test_a_chain_shows_its_digits_as_supposed_and_j_skips_to_its_result():
    puzzle = hard_puzzles()[10]
    async with playing(opening(puzzle)) as player:
        hint = await ask_at(player, puzzle, lambda it: it.technique == "suppose")
        count, played, in_clues = len(hint.steps), player.game.played, player.board.count("?")
        await player.press("J")
        assert f"Step {count} of {count}" in player.sidebar
        assert ("finished" in player.sidebar, player.game.played) == (True, played)
        digits = [it for it in hint.steps[-1].supposed if it.digit]
        assert digits
        assert all(f"{it.digit}?" in player.cell(it.cell) for it in digits)
        await player.press("H")
        assert (player.board.count("?"), player.game.played) == (in_clues, played + 1)


@pytest.mark.parametrize(("size", "is_in_view"), [((120, 36), True), ((60, 20), False)])
async def test_earlier_steps_stay_in_view_or_are_one_key_away(size, is_in_view):
    puzzle = hard_puzzles()[10]
    async with playing(opening(puzzle), size) as player:
        hint = await ask_at(
            player,
            puzzle,
            lambda it: it.steps[1:] and len(it.steps[0].text + it.steps[1].text) > 270,
        )
        first, second = (" ".join(step.text.split()[:5]) for step in hint.steps[:2])
        await player.press("H H")
        assert (first in player.sidebar, second in player.sidebar) == (is_in_view, True)
        await player.press("b")
        assert first in player.sidebar


async def test_a_hint_with_no_digit_writes_marks_for_a_player_who_keeps_none():
    puzzle = puzzle_at(Level.HARD)
    async with playing(opening(puzzle)) as player:
        hint = await ask_at(player, puzzle, lambda it: not it.move.digits)
        cell, digit = hint.steps[-1].remove[0]
        assert not player.game.position.marks_at(cell)
        await player.press("J")
        assert "write it down" in player.text
        await player.press("H")
        marks = player.game.position.marks_at(cell)
        assert (bool(marks), digit in marks) == (True, False)


async def test_a_hint_keeps_its_keys_beside_crossed_sets_toasts_and_warnings():
    async with playing(kenken(), (60, 20)) as player:
        await player.press("m x x escape")
        assert "that no set allows" in player.lines[-2]
        await player.press("H")
        await player.wait_for("Hint: ")
        keys = player.lines[-2]
        assert ("Esc close" in keys, "Cell (" in player.sidebar) == (True, False)
        await player.press("9")
        assert ("✗" in player.lines[-3], player.lines[-2]) == (True, keys)
        player.app.notify("A long warning. " * 40, severity="warning")
        await player.wait_for("(.*A long warning.*\n){3}")
        assert player.lines[-2] == keys


async def test_presses_of_h_while_the_tutor_thinks_are_not_lost(monkeypatch):
    ready, quick = threading.Event(), searches.hint
    monkeypatch.setattr(searches, "hint", lambda *asked: ready.wait(20) and quick(*asked))
    async with playing(kenken()) as player:
        await player.press("H H H H H")
        await player.wait_for(r"Thinking… \d")
        ready.set()
        await player.wait_for("make the move")
        assert player.game.played == 1


async def test_a_last_cell_strikes_its_digit_in_the_cells_that_cannot_take_it():
    puzzle = puzzle_at(Level.EXPERT, 9, 7)
    async with playing(opening(puzzle)) as player:
        await player.press("m")
        await ask_at(player, puzzle, lambda it: "Row 1 still needs 8" in it.steps[0].text)
        await player.press("J")
        assert (player.cell((0, 2)), player.cell((0, 3))) == ("◆ ₈…", "✗ ₈")


async def shown_in(player, puzzle, words, cells):
    """What the cells show at the end of the first hint with these words: unmarked, then marked."""
    hint = await ask_at(player, puzzle, lambda it: words in it.steps[-1].text)
    shown = []
    for keys in ("escape", "escape m"):
        await player.press(keys)
        player.app.page.board.hint = ShownHint(hint, len(hint.steps))
        await player.settle()
        shown.append([re.sub("[^✗◆…₁-₉]", "", player.cell(cell)) for cell in cells])
    return shown


async def test_a_crowded_cell_shows_what_the_sentence_says_of_it():
    puzzle = puzzle_at(Level.HARD, 8, 6)
    async with playing(opening(puzzle)) as player:
        bare, marked = await shown_in(player, puzzle, "(5,6) can only be 3 or 6", [(4, 5), (7, 5)])
        assert bare == marked == ["₃₆", "✗₄₅₇"]


def test_pointing_strikes_only_what_it_names_and_adds_no_marks():
    position, hint = next(iter(hints_of(puzzle := puzzle_at(Level.FIENDISH, 6, 4))))
    overlay = with_step(Overlay(), puzzle, position, hint, len(hint.steps) - 1)
    assert (overlay.ruled_out, overlay.marks) == ({(4, 0): {1, 2, 4}, (4, 1): {1, 2, 4}}, {})


async def test_a_box_that_a_hint_names_has_its_name_on_it():
    puzzle, _ = random_puzzle(6, SeededRandom(1), variant=Variant(tuple(range(1, 7)), (2, 3)))
    box = [(row, column) for row in (4, 5) for column in (3, 4, 5)]
    async with playing(opening(puzzle)) as player:
        player.app.page.board.hint = hint_naming("There.", {"There": ("box", box)})
        await player.settle()
        y = next(y for y, line in enumerate(player.lines) if "box 6" in line)
        assert player.spot((4, 3)).y < y < player.spot((5, 3)).y
        assert player.lines[y].index("box 6") > player.spot((4, 2)).x


def test_named_cells_never_paint_over_the_whole_of_a_named_column():
    places = {"columns": ("column", [(row, column) for row in (0, 1) for column in (0, 3)])}
    places |= {
        "(1,4)": ("cell", [(0, 3)]),
        "(2,4)": ("cell", [(1, 3)]),
        "(1,2)": ("cell", [(0, 1)]),
    }
    assert [it.color for it in hint_naming(" ".join(places), places).places] == [0, 0, 0, 1]


def test_every_step_fits_beside_a_9x9_on_a_screen_of_80x24():
    """The sidebar then has 20 columns, and 17 lines under a hint's headings."""
    for _, hint in hints_of(puzzle_at(Level.EXPERT, 9, 7)):
        for shown in range(len(hint.steps) + 1):
            assert len(textwrap.wrap(ShownHint(hint, shown).sentence.plain, 20)) <= 17


def hint_naming(text, places):
    """A hint at its one step. `places` gives the kind and the cells of each name in the text."""
    mentions = tuple(
        Mention(text.index(name), text.index(name) + len(name), kind, frozenset(cells))
        for name, (kind, cells) in places.items()
    )
    step = Step("pointing", Level.HARD, text, cells=frozenset({(3, 0)}), mentions=mentions)
    return ShownHint(Hint("", frozenset(), (step,), Move(), "pointing"), 1)


def cells_by_background(player):
    found = {}
    for cell in all_cells(4, 4):
        found.setdefault(player.style_at(*player.spot(cell)).bgcolor, set()).add(cell)
    return found


def background_of(player, words):
    y = next(y for y, line in enumerate(player.lines) if words in line)
    return player.style_at(player.lines[y].index(words), y).bgcolor


@pytest.mark.parametrize("no_color", [False, True])
async def test_each_name_has_the_colour_of_its_cells_and_no_other_cell_has_any(
    no_color, monkeypatch
):
    if no_color:
        monkeypatch.setenv("NO_COLOR", "1")
    row, cage, cell = {(1, column) for column in range(4)}, {(0, 1), (0, 2)}, {(1, 3)}
    places = {"Row 2": ("row", row), "cage b": ("cage", cage), "(2,4)": ("cell", cell)}
    async with playing(kenken()) as player:
        player.app.page.board.hint = hint_naming("Row 2, cage b, (2,4). Plain.", places)
        await player.settle()
        assert cells_by_background(player) == {
            background_of(player, "Row 2"): row - cell,
            background_of(player, "cage b"): cage,
            background_of(player, "(2,4)"): cell,
            background_of(player, "Plain"): set(all_cells(4, 4)) - row - cage,
        }
        assert background_of(player, "2 ┃") == background_of(player, "Row 2")
        assert (player.board.count("◇"), "]" in player.cell((0, 0))) == (3 * no_color, True)
        await player.press("up")
        assert {(3, 0)} in cells_by_background(player).values()


def test_cells_share_a_colour_only_when_there_are_too_few_colours():
    def colors(count):
        cells = {f"(1,{it})": ("cell", [(0, it - 1)]) for it in range(1, count + 1)}
        places = {"row 1": ("row", [(0, it) for it in range(9)])} | cells
        return [place.color for place in hint_naming(" ".join(places), places).places]

    assert (colors(4), colors(5)) == ([0, 1, 2, 3, 4], [0, 1, 1, 1, 1, 1])


async def test_an_x_wings_rectangle_joins_its_corners_and_covers_no_digit_or_mark():
    def digits():
        return re.findall("[1-4₁-₄]", player.board)

    async with playing(learning("x-wing")) as player:
        before = digits()
        await player.press("enter enter")
        corners = [player.cell(cell) for cell in ((0, 0), (0, 3), (3, 0), (3, 3))]
        assert all(sign in cell for sign, cell in zip("╭╮╰╯", corners, strict=True))
        assert ("─" in player.cell((0, 1)), "│" in player.cell((1, 0))) == (True, True)
        assert digits() == before
