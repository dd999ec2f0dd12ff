"""Reading a hint on the screen."""

import re
import threading
from pathlib import Path

import pytest

from kenken_tui.api import convert
from kenken_tui.core.level import Level
from kenken_tui.screens.kenken import searches
from kenken_tui.screens.kenken.hints import with_step
from kenken_tui.screens.kenken.painting.overlay import Overlay
from tests.core.kenken.tutor.positions import hard_puzzles, hints_of, puzzle_at
from tests.players import kenken, playing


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


async def test_a_chain_is_drawn_with_its_numbers_and_j_skips_to_its_result():
    puzzle = hard_puzzles()[10]
    async with playing(opening(puzzle)) as player:
        hint = await ask_at(player, puzzle, lambda it: it.technique == "suppose")
        count, played = len(hint.steps), player.game.played
        await player.press("H")
        assert ("#1" in player.board, f"#{count}" in player.board) == (True, False)
        await player.press("J")
        assert f"Step {count} of {count}" in player.sidebar
        assert ("impossible" in player.sidebar, player.game.played) == (True, played)
        digits = [it for it in hint.steps[-1].supposed if it.digit]
        assert digits
        assert all(f"#{it.link}={it.digit}" in player.cell(it.cell) for it in digits[1:])
        await player.press("H")
        assert ("#" in player.board, player.game.played) == (False, played + 1)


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
        assert (player.cell((0, 2)), player.cell((0, 3))) == ("◆ ₈…", "✗ ₈…")


def test_a_crowded_cell_never_hides_the_digit_that_a_step_is_about():
    """Such a cell has room for four digits, and shows only those that are emphasized or struck."""
    crowded = 0
    puzzle = puzzle_at(Level.FIENDISH, 8, 2)
    for _, hint in hints_of(puzzle):
        for index, step in enumerate(hint.steps):
            overlay = with_step(Overlay(), puzzle, hint, index)
            named = {int(it) for it in re.findall(r"(?:still needs|puts) (\d)", step.text)}
            for cell, held in step.marks:
                marks, emphasized = overlay.marks.get(cell, held), overlay.emphasized.get(cell)
                if emphasized is None:  # The step does not name it.
                    continue
                picked = (emphasized | overlay.ruled_out.get(cell, frozenset())) & marks
                if len(marks) > 5 and picked:
                    crowded += 1
                    assert named & marks <= picked
                    assert len(picked) <= 4
    assert crowded
