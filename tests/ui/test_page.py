"""What every page gets: a board that needs no saved game, toasts, and the command palette."""

import re

import pytest
from textual import events, on
from textual.actions import parse
from textual.app import App
from textual.binding import Binding
from textual.command import Command
from textual.content import Content
from textual.dom import DOMNode
from textual.geometry import Size
from textual.screen import Screen
from textual.style import Style
from textual.widgets import Footer, Input, OptionList, Static

from kenken_tui.app import GameApp
from kenken_tui.core.game import Game
from kenken_tui.core.kenken import formats, rules
from kenken_tui.core.language import tr
from kenken_tui.screens.kenken import sidebar
from kenken_tui.screens.kenken.board import KenKenBoard
from kenken_tui.ui.bars import PageFooter
from kenken_tui.ui.bindings import bind, remappable
from kenken_tui.ui.board import Board, BoardLayout
from kenken_tui.ui.canvas import Canvas
from kenken_tui.ui.dialogs import Confirm
from kenken_tui.ui.menus import Menu
from kenken_tui.ui.page import Page
from tests.app_driver import KK4, kenken, playing
from tests.paths import ROOT
from tests.screen_classes import is_ours, our_classes


class ScratchScreen(Page):
    """The example in docs/architecture.md."""

    BINDINGS = [  # noqa: RUF012
        remappable("new", "start_over", "Start over", "Clear the grid", show=True),
        bind("escape", "back"),
    ]

    def __init__(self, puzzle):
        super().__init__()
        self.game = Game(rules.RULES, puzzle)
        self.board = KenKenBoard(puzzle, self.game.position)

    def compose_body(self):
        yield BoardLayout(self.board, lambda size: sidebar.cell_text(self.board))

    def heading(self):
        return Content(tr("Scratch")), Content(tr("Moves: {count}", count=self.game.played))

    def status(self):
        return sidebar.board_status(self.board) or Content()

    @on(KenKenBoard.MoveMade)
    def play(self, message):
        self.game.play(message.move)
        self.board.position = self.game.position

    def action_start_over(self):
        self.game.go_to(0)
        self.board.position = self.game.position


async def test_a_board_takes_keys_and_clicks_on_a_small_page_and_stores_nothing():
    puzzle = formats.read(KK4.read_text()).puzzle
    async with playing(lambda app: app.switch_page(ScratchScreen(puzzle))) as player:
        await player.press("2 right 2")
        assert "Row 1 already has a 2" in player.text
        await player.click_cell((3, 3))
        await player.press("a 1 2")
        assert (player.digits[0], "marks 1 2" in player.sidebar) == ((2, 0, 0, 0), True)
        await player.click("Start over")
        assert ("Moves: 0" in player.lines[0], player.cell((0, 0))) == (True, "")
        assert list(player.app.database.read("SELECT id FROM games")) == []


def test_every_binding_names_a_method():
    missing = []
    for kind in our_classes(DOMNode):
        if not kind.__subclasses__():  # A base class may leave an action to its subclasses.
            bindings = [
                it
                for base in kind.__mro__
                if is_ours(base)
                for it in vars(base).get("BINDINGS", ())
            ]
            for binding in Binding.make_bindings(bindings):
                owner, name, _ = parse(binding.action)
                if not hasattr(GameApp if owner == "app" else kind, f"action_{name}"):
                    missing.append((kind.__name__, binding.action))
    assert missing == []


def test_at_most_two_of_our_classes_stand_between_a_screen_and_textuals():
    depths = {kind.__name__: sum(map(is_ours, kind.__mro__[1:])) for kind in our_classes(Screen)}
    assert len(depths) > 20
    assert [name for name, depth in depths.items() if depth > 2] == []


async def test_our_toasts_leave_the_board_in_view_where_textuals_would_cover_it():
    class Stock(App):
        def compose(self):
            yield Static(("#" * 80 + "\n") * 20)

    async with Stock().run_test(notifications=True) as pilot:
        pilot.app.notify("Row 1 already has a 2")
        await pilot.pause(0.1)
        assert pilot.app.query_one("Toast").region.overlaps(pilot.app.query(Static).last().region)
    async with playing(kenken()) as player:
        board = player.board
        player.app.notify("Row 1 [/] already has a 2", severity="error")
        await player.settle()
        assert ("✗ Row 1 [/] already" in player.text, player.board) == (True, board)


async def test_a_click_on_an_option_that_has_gone_does_nothing():
    async with playing() as player:
        menu, home = player.app.screen.query_one(Menu), player.app.screen
        stale = Style.from_meta({"option": menu.option_count}).rich_style
        menu.post_message(events.Click(menu, 1, 1, 0, 0, 1, False, False, False, style=stale))
        await player.settle()
        assert (player.app.screen, player.app.return_code) == (home, None)


async def test_the_palette_takes_a_name_and_its_enter_in_one_burst():
    async with playing(kenken()) as player:
        await player.press("ctrl+p f i l l enter")
        await player.wait_for("Marks filled")


async def test_a_no_break_space_holds_its_words_on_one_line():
    async with playing(kenken()) as player:
        lines = player.app.page.header.lay_out(["in cage\N{NO-BREAK SPACE}a"], 7)
        assert [line.text.strip() for line in lines] == ["in", "cage a"]


def test_every_clickable_text_names_a_method():
    owners = {"screen": list(our_classes(Screen)), "focused": list(our_classes(Board))}
    source = "".join(path.read_text(encoding="utf-8") for path in ROOT.glob("*_tui/**/*.py"))
    actions = set(re.findall(r'"(screen|focused)\.(\w+)', source))
    assert len(actions) > 20
    assert [
        name
        for owner, name in actions
        if not any(hasattr(kind, f"action_{name}") for kind in owners[owner])
    ] == []


@pytest.mark.parametrize(("footer", "has_menu"), [(PageFooter, True), (Footer, False)])
async def test_a_narrow_footer_keeps_the_menu_where_textuals_loses_it(
    monkeypatch, footer, has_menu
):
    monkeypatch.setattr("kenken_tui.ui.page.PageFooter", footer)
    async with playing(lambda app: app.sliding.edit(), (60, 20)) as player:
        await player.wait_for("Mirror")
        assert (". Menu" in await player.footer()) == has_menu


async def test_the_footer_is_not_rebuilt_while_its_keys_stay_the_same():
    async with playing(kenken()) as player:
        await player.wait_for("Menu")
        keys = list(player.app.page.query_one(Footer).children)
        await player.press("2 right 2 space escape u question_mark escape")
        assert list(player.app.page.query_one(Footer).children) == keys


async def test_typing_replaces_the_selection_in_a_full_input(monkeypatch):
    monkeypatch.setattr("kenken_tui.ui.dialogs.LONGEST_INPUT", 3)
    async with playing(kenken()) as player:
        await player.press("colon 1 2 3 4 shift+left 9")
        assert player.app.screen.query_one(Input).value == "129"


async def test_the_menu_pages_even_before_its_list_is_laid_out():
    async with playing(kenken()) as player:
        await player.press("full_stop")
        await player.wait_for("Restart")
        options = player.app.screen.query_one(OptionList)
        options.display = False
        await player.settle()
        options.set_options([Command(Content(str(n)), None) for n in range(30)])
        options.highlighted = 0
        await player.press("pagedown pagedown pageup")
        assert options.highlighted == 10


@pytest.mark.parametrize("key", ["colon", "full_stop"])
async def test_a_dialog_that_is_dismissed_twice_leaves_the_page_open(key):
    async with playing(kenken()) as player:
        await player.press(key)
        dialog = player.app.screen
        dialog.dismiss()
        dialog.dismiss()
        await player.settle()
        assert "KenKen 4x4" in player.lines[0]


async def test_a_dialog_that_is_dismissed_under_another_closes_both():
    async with playing(kenken()) as player:
        await player.press("colon")
        prompt = player.app.screen
        player.app.open_dialog(Confirm("Sure?", "Really?"))
        await player.settle()
        prompt.dismiss()
        await player.settle()
        assert player.app.screen is player.app.page


async def test_the_menu_may_be_closed_before_it_is_filled():
    async with playing(kenken()) as player:
        player.app.action_command_palette()
        player.app.pop_screen()
        await player.press("2")
        assert player.digits[0][0] == 2


async def test_a_click_beyond_the_edge_of_the_window_leaves_the_keys_working():
    async with playing(kenken()) as player:
        await player.click_at(90, 30)
        await player.press("2")
        assert player.digits[0][0] == 2


async def test_the_menu_outlasts_a_window_with_no_room_for_a_letter():
    async with playing(kenken()) as player:
        await player.press("full_stop")
        await player.wait_for("Restart")
        for width in (1, 3, 4, 5, 6, 80):
            await player.resize(width, 24)
        assert "Restart" in player.text


async def test_help_can_be_laid_out_in_any_width_as_its_size_may_lag_the_windows():
    async with playing(kenken()) as player:
        await player.press("question_mark")
        text = player.app.screen.query_one(Canvas)
        assert all(text.lay_out(text._paint(Size(width, 9)), width) for width in range(30))
