from pathlib import Path

import pytest

from kenken_tui.core.level import Level
from kenken_tui.core.sliding import notation, routes
from kenken_tui.core.sliding.dealer import NamedPattern
from kenken_tui.storage.files.assets import find_pattern
from kenken_tui.ui import workers
from sliding_tui.cli import play
from tests.app_driver import playing, sliding
from tests.command_line import sliding as sliding_command
from tests.sliding_tui.games import EIGHT, FIVE, TWO_SLIDES, dealing, shape, start_next


def asking(app):
    return app.sliding.ask_new()


@pytest.fixture
def started_by(monkeypatch):
    """The first screen that a command line asks for."""

    def start(*arguments):
        begins = []
        monkeypatch.setattr(play, "play", lambda begin, piped: begins.append(begin) or 0)
        assert sliding_command(*arguments).status == 0
        return begins[0]

    return start


async def test_one_form_takes_the_name_and_enter_takes_the_defaults():
    async with playing() as player:
        await player.press("2")
        await player.type("Ann q2")
        await player.press("enter")
        assert (shape(player), player.app.settings.name) == (((5, 5), (3, 3), 6), "Ann q2")


async def test_the_preview_follows_the_form_and_the_choice_is_remembered():
    async with playing(asking) as player:
        await player.press("down down down 2")
        assert "2x2 on 2x2" in player.text
        await player.press("4 down 6 down 2")
        assert "2x2 on 4x6" in player.text
        await player.press("down down 3 enter")
        assert shape(player) == ((4, 6), (2, 2), 3)
    async with playing(asking) as player:
        await player.press("enter")
        assert shape(player) == ((4, 6), (2, 2), 3)


async def test_the_preview_of_a_large_board_is_never_cut_off_and_its_numbers_never_touch():
    async with playing(asking) as player:
        await player.press("tab right right down 5")
        assert "16 17 18 19 20" in " ".join(player.text.split())
        await player.press("0")
        assert "classic on 10x10" in player.text and "1112" not in player.text
        await player.resize(74, 24)
        assert not player.app.screen.query_one("#preview").max_scroll_x


async def test_sizes_that_cannot_be_dealt_get_the_reason():
    async with playing(asking) as player:
        await player.press("up up up 1 enter")
        assert "✗ A pattern needs two or more cells" in player.text


@pytest.mark.parametrize(
    ("keys", "title"),
    [
        ("right down right", "Sliding flower"),
        ("right right", "Sliding 4x4 classic"),
        ("left down right", "Race, normal"),
        ("down right", "easy"),
    ],
)
async def test_the_form_offers_every_kind_of_game(keys, title):
    async with playing(asking) as player:
        await player.press(f"down {keys} enter")
        await player.until(lambda: player.lines and title in player.lines[0])
        assert "0 slides" in player.lines[0]


@pytest.mark.parametrize(
    ("arguments", "title"),
    [
        ("--classic", "4x4 classic"),
        ("--pattern heart", "heart on"),
        ("--pattern PCP/CWC/PCP", "design on 5x5"),
        ("Bud=PCP/CWC/PCP", "Bud on 5x5"),
        ("--name Ann", "3x3 on 5x5"),
        ("--race --level expert", "Race, expert"),
    ],
)
async def test_any_option_deals_at_once(started_by, arguments, title):
    async with playing(started_by(*arguments.split())) as player:
        assert title in player.lines[0]


async def test_a_seed_names_the_deal_that_generate_prints(started_by):
    assert sliding_command("generate", "--seed", 1).out == f"{FIVE}\n"
    printed = sliding_command("generate", "--level", "easy", "--seed", 3).out
    async with playing(started_by("--level", "Easy", "--seed", 3)) as player:
        await player.wait_for("Par [4-7]")
        assert player.game.puzzle == notation.read(printed)


@pytest.mark.parametrize("arguments", ["--race --classic", "--level easy --board 4x4", "x --race"])
def test_options_that_contradict_each_other_are_refused(arguments):
    ran = sliding_command(*arguments.split())
    assert (ran.status, "cannot" in ran.err) == (2, True)


async def test_another_is_of_the_same_level():
    async with playing(lambda app: app.sliding.deal(Level.EASY, 1)) as player:
        await player.wait_for("Par")
        await start_next(player, "menu:give_up enter")
        assert (player.app.page.record.grade, player.app.page.record.dealt) == ("easy", True)


async def test_a_dealt_route_is_not_taken_for_another_puzzles():
    async with playing(lambda app: app.sliding.deal(Level.EASY, 1)) as player:
        await player.wait_for("Par")
        await player.paste(TWO_SLIDES)
        await player.wait_for("Par 2 ")


async def test_another_and_its_par_are_made_ahead(monkeypatch):
    monkeypatch.setattr(workers, "PREFETCH_DELAY_SECONDS", 0.01)
    async with playing(dealing((3, 3), (2, 2), 4)) as player:
        await player.pilot.pause(0.1)
        await player.finish_work()
        first = player.game.puzzle
        monkeypatch.setattr(routes.RouteCache, "_search", lambda *_: None)
        await player.press("menu:give_up enter")
        assert (player.game.puzzle != first, shape(player)) == (True, ((3, 3), (2, 2), 4))
        assert "best possible" in player.sidebar


async def test_the_gallery_deals_its_pictures_and_another_keeps_the_picture():
    async with playing(sliding(EIGHT)) as player:
        await player.press("o enter menu:give_up enter")
        assert "Sliding checkerboard" in player.lines[0]
        assert player.game.puzzle.pattern == find_pattern("checkerboard").tiles


async def test_the_open_dialog_deals_a_board_for_a_pattern_file():
    Path("mine.txt").write_text("RRR\nWWW\n")
    async with playing(sliding(EIGHT)) as player:
        await player.type("omine.txt")
        await start_next(player, "enter")
        assert player.game.puzzle.pattern == ((1, 1, 1), (6, 6, 6))


async def test_the_forms_choices_stay_put_as_its_rows_change():
    async with playing(lambda app: app.sliding.ask_new()) as player:
        columns = set()
        for keys in "down", "right", "right", "right":
            await player.press(keys)
            columns |= {line.index("pattern") for line in player.lines if "› Game" in line}
        assert len(columns) == 1


async def test_the_open_dialog_finds_a_players_own_pattern_by_name():
    async with playing(sliding(EIGHT)) as player:
        player.app.sliding.gallery.keep(NamedPattern("Bud", ((1, 2), (2, 1))))
        await player.type("obud")
        await start_next(player, "enter")
        assert "Bud on" in player.lines[0]


async def test_a_click_on_a_kind_of_game_changes_the_rows():
    async with playing(asking) as player:
        await player.click("numbers")
        assert ("classic on 4x4" in player.text, "Colours" in player.text) == (True, False)
