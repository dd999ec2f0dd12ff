"""Random keys, clicks, pastes and resizes. MONKEY_STEPS and MONKEY_SEEDS make a longer run."""

import os
import random

import pytest

from kenken_tui.core.game import Game
from kenken_tui.core.kenken.rules import illegal_cells
from kenken_tui.core.record import Kind
from kenken_tui.core.sliding.puzzle import tiles_of
from kenken_tui.ui.game_screen import GameScreen
from tests.app_driver import KK4, ODD_DIGITS, kenken, playing, sliding

STEPS = int(os.environ.get("MONKEY_STEPS", 120))
SEEDS = range(int(os.environ.get("MONKEY_SEEDS", 1)))
STARTS = (None, kenken(), sliding("RGB/GBR/BY.:BR/YG"))
KEYS = [
    *"1234567890" * 2,
    *"hjklHHHHsSuurpmcnoRgwztdxyг²李[/",
    *["menu:restart", "menu:give_up", "menu:pause_kenken", "menu:share", "menu:edit"],
    *["up", "down", "left", "right", "enter", "escape"] * 4,
    *["space", "tab", "shift+tab", "backspace", "delete", "pageup", "pagedown", "plus", "minus"],
    *["shift+up", "shift+down", "shift+left", "shift+right", "question_mark", "colon", "comma"],
    *["ctrl+s", "ctrl+z", "ctrl+y", "ctrl+p", "left_square_bracket", "right_square_bracket"],
]
PASTES = (
    *(
        "",
        "[/]",
        "[@click=app.quit]x[/]",
        "\x1b[31m\x00",
        "1,1=2",
        "1,2=",
        ODD_DIGITS,
        "3x3",
        "heart",
        "9" * 5000,
    ),
    *("1 2/0 3", "RG/B.:GR", "4\n16* (1,1)\n", "\n\n", KK4.read_text(), str(KK4), "-", "."),
)
SIZES = ((80, 24), (80, 24), (120, 36), (60, 20), (200, 55), (30, 8), (1, 1), (61, 47))


async def act(player, chance):
    width, height = player.app.size
    roll = chance.random()
    if roll < 0.7:
        await player.press(" ".join(chance.choices(KEYS, k=chance.choice([1, 1, 1, 6]))))
    elif roll < 0.9:
        await player.click_at(chance.randrange(width), chance.randrange(height))
    elif roll < 0.95 and width >= 60:
        await player.paste(chance.choice(PASTES))
    else:
        await player.resize(*chance.choice(SIZES))


def check_rules(page, were_allowed):
    game = page.game
    assert Game(game.rules, game.puzzle, game.moves, game.played).position == game.position
    if page.record.kind is Kind.SLIDING:
        assert sorted(tiles_of(game.position.tiles)) == sorted(tiles_of(game.puzzle.board))
    elif not were_allowed:
        assert not illegal_cells(game.puzzle, game.position)


@pytest.mark.parametrize("seed", SEEDS)
async def test_nothing_crashes_the_app_or_breaks_the_rules(seed):
    await play_at_random(STARTS[seed % len(STARTS)], seed, STEPS)


@pytest.mark.parametrize("seed", SEEDS)
async def test_nor_in_a_variant(seed):
    await play_at_random(lambda app: app.kenken.open_text(ODD_DIGITS), seed + 1, STEPS // 6)


async def play_at_random(begin, seed, steps):
    chance, were_allowed = random.Random(seed), False
    async with playing(begin) as player:
        app = player.app
        app.exit = lambda *_, **__: None  # a click on Quit must not end the run
        for _ in range(steps):
            await act(player, chance)
            were_allowed |= app.settings.illegal_digits != "refused"
            if isinstance(app.page, GameScreen):
                check_rules(app.page, were_allowed)
        assert (app.crash, app.warnings) == (None, [])
