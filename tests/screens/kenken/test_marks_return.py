"""A slip that is put right leaves the marks as they were."""

import pytest

from tests.app_driver import kenken, playing

MARK_THEN_SLIP = "p 1 2 p down down 1"
"""Marks 1 and 2 in the corner, and a wrong 1 two cells below."""


def corner_marks(player):
    return player.game.position.marks_at((0, 0))


@pytest.mark.parametrize("keys", ["backspace", "3", "colon 3 comma 1 = 0 enter"])
async def test_taking_a_digit_away_brings_back_the_marks_that_it_rubbed_out(keys):
    async with playing(kenken()) as player:
        await player.press(MARK_THEN_SLIP)
        assert corner_marks(player) == {2}
        await player.press(keys)
        assert corner_marks(player) == {1, 2}
        await player.press("u")
        assert corner_marks(player) == {2}
        await player.press("r")
        assert corner_marks(player) == {1, 2}


async def test_marks_come_back_in_a_resumed_game():
    async with playing(kenken()) as player:
        await player.press(MARK_THEN_SLIP + " m")
    async with playing(kenken()) as player:
        await player.click_cell((2, 0))
        await player.press("0")
        assert corner_marks(player) == {1, 2}
        assert player.game.position.marks_at((1, 0)) == {1, 2, 3, 4}
