"""Input is dealt with in the order that it came, whichever widgets and screens it passes."""

from textual import events
from textual.app import App

from kenken_tui.app import GameApp
from kenken_tui.core.grid import all_cells
from tests.app_driver import kenken, playing


async def test_500_keys_sent_at_once_each_act_on_what_the_last_one_did():
    cells = [*all_cells(4, 4)]
    async with playing(kenken()) as player:
        keys, marks, expected = ["p"], dict.fromkeys(cells, frozenset()), []
        for step in range(250):
            cell, digit = (0, (step + 1) % 4), 1 + step % 3
            marks[cell] ^= {digit}
            keys += ["right", str(digit)]
            expected.append(((cell, marks[cell]),))
        await player.press(" ".join(keys))
        assert [move.marks for move in player.game.moves] == expected


async def test_keys_do_not_overtake_the_clicks_that_came_with_them():
    async with playing(kenken()) as player:
        for cell, key in (((1, 3), "4"), ((3, 0), "4"), ((0, 0), "2")):
            x, y = player.spot(cell)
            for kind in (events.MouseDown, events.MouseUp):
                player.app.post_message(kind(None, x, y, 0, 0, 1, False, False, False, x, y))
            player.app.post_message(events.Key(key, key))
        await player.settle()
        assert player.digits == ((2, 0, 0, 0), (0, 0, 0, 4), (0, 0, 0, 0), (4, 0, 0, 0))


async def test_one_burst_goes_into_a_dialog_and_out_again():
    async with playing(kenken()) as player:
        await player.press("colon 1 comma 2 = 3 backspace 4 enter right 1 u r")
        assert player.digits[0] == (0, 4, 1, 0)


async def test_the_board_keeps_its_keys_on_a_screen_that_opened_while_the_terminal_had_no_focus():
    async with playing() as player:
        player.app.post_message(events.AppBlur())
        await player.settle()
        kenken()(player.app)
        await player.press("2")
        assert player.digits[0][0] == 2


async def test_a_terminal_that_is_too_small_takes_no_key_but_quit():
    async with playing(kenken()) as player:
        await player.resize(40, 10)
        await player.press("2")
        assert ("too small" in player.text, player.game.played) == (True, 0)
        await player.press("q")
        assert player.app.return_code == 0


async def test_without_the_queue_a_key_overtakes_the_move_before_it(monkeypatch):
    async with playing(kenken()) as player:
        monkeypatch.setattr(GameApp, "on_event", App.on_event)
        await player.press("p 1 2 3")
        assert player.game.position.marks_at((0, 0)) != {1, 2, 3}
