"""The one way in which tests start the app, press its keys and read its screen."""

import asyncio
import os
import re
import time
from contextlib import asynccontextmanager
from functools import lru_cache
from unittest.mock import patch

from textual import _callback, events
from textual._compositor import Compositor
from textual.css.stylesheet import Stylesheet
from textual.geometry import Offset

from kenken_tui.app import GameApp
from kenken_tui.screens.settings import GROUPS
from kenken_tui.storage.files.sources import kenken_sources, sliding_sources
from kenken_tui.ui import game_screen
from kenken_tui.ui.board import Board
from tests.paths import SAMPLES

KK4 = SAMPLES / "kk4x4.txt"
KK4_SOLUTION = ((2, 4, 1, 3), (1, 2, 3, 4), (3, 1, 4, 2), (4, 3, 2, 1))
ODD_DIGITS = """4
digits -2 0 1 13
boxes 2x2
no repeats
0/ (1,1) (2,1)
11+ (1,2) (1,3)
1+ (1,4)
-16- (2,2) (3,1) (3,2)
0/ (2,3) (2,4)
14+ (3,3) (3,4) (4,4)
1+ (4,1)
0* (4,2) (4,3)
"""
FRAMES = SAMPLES.parent / "frames"
_TIME = re.compile(r"\d:\d\d")
_CHARACTERS = {"space": " ", "colon": ":", "comma": ",", "plus": "+", "minus": "-", "slash": "/"}


def kenken(puzzle=KK4):
    return lambda app: app.kenken.open_sources(list(kenken_sources(str(puzzle))))


def sliding(puzzle):
    return lambda app: app.sliding.open_sources(list(sliding_sources(puzzle)))


def keys_for(grid):
    """The keys that fill a grid from the top left."""
    rows = (" right ".join(map(str, row)) for row in grid)
    return " down right ".join(rows)


def _parse_once(stylesheet, *source, **options):
    """Or each test's app would parse the same CSS again."""
    key = (*source, *options.items(), *stylesheet._variables.items())
    if key not in _PARSED:
        _PARSED[key] = _parse_rules(stylesheet, *source, **options)
    return _PARSED[key]


_PARSED = {}
_parse_rules, Stylesheet._parse_rules = Stylesheet._parse_rules, _parse_once
# A pause gives every widget the same callback, and Textual would inspect it anew for each.
_callback._count_parameters = lru_cache(1)(_callback._count_parameters)
# Textual would draw several frames of each new screen, for nobody. `settle` draws the last one.
_draw_frame, Compositor.render_update = Compositor.render_update, lambda *_, **__: None


@asynccontextmanager
async def playing(begin=None, size=(80, 24), ignore_enter_seconds=0, asks_name=False):
    """Start the app. Just after a win, it ignores Enter for `ignore_enter_seconds`."""
    app = GameApp(begin)
    if not asks_name:  # or a dialog would cover each test's first sliding win
        app.set_reactive(GameApp.settings, app.settings._replace(was_asked_name=True))
    # As in real play, where from Python 3.12 Textual starts each task at once.
    asyncio.get_running_loop().set_task_factory(getattr(asyncio, "eager_task_factory", None))
    try:
        with patch.object(game_screen, "IGNORE_ENTER_SECONDS", ignore_enter_seconds):
            async with app.run_test(size=size, notifications=True) as pilot:
                player = Player(app, pilot)
                await player.settle()
                yield player
                app.save_open_games()
    finally:
        app.database.close()


class Player:
    def __init__(self, app, pilot):
        self.app, self.pilot = app, pilot

    @property
    def lines(self):
        return [strip.text for strip in self.app.screen._compositor.render_strips()]

    @property
    def text(self):
        return "\n".join(self.lines)

    @property
    def sidebar(self):
        """The sidebar's words, unwrapped."""
        region = self.app.page.query_one("#sidebar").region
        return " ".join(
            " ".join(line[region.x :] for line in self.lines[region.y : region.bottom]).split()
        )

    @property
    def board(self):
        """The lines of the board, without the sidebar."""
        region = self.app.page.query_one(Board).region
        return "\n".join(
            line[: region.right].rstrip() for line in self.lines[region.y : region.bottom]
        )

    async def footer(self):
        """The screen's last line. Textual rebuilds a footer only after the next frame."""
        await self.settle()
        for footer in self.app.screen.query("Footer"):
            await footer.wait_for_refresh()
        await self.settle()
        return self.lines[-1]

    def cell(self, cell, screen=None):
        """What a cell shows below its clue and letter, with a space between its lines.

        To read many cells, give the screen's `lines`, so that it is drawn only once.
        """
        board = self.app.page.query_one(Board)
        x, y = board.region.offset + board.origin - board.scroll_offset
        xs, ys, (row, column) = board.image.xs, board.image.ys, cell
        lines = (screen or self.lines)[y + ys[row] + 1 : y + ys[row + 1]]
        lines = lines[1:] or lines
        return " ".join(
            " ".join(line[x + xs[column] + 1 : x + xs[column + 1]] for line in lines).split()
        )

    def style_at(self, x, y):
        return self.app.screen.get_style_at(x, y)

    @property
    def game(self):
        return self.app.page.game

    @property
    def digits(self):
        return self.game.position.digits

    async def settle(self):
        """Wait until all that has been sent is handled and drawn."""
        for _ in range(2):
            handled = asyncio.Event()
            if self.app.call_later(handled.set):
                await asyncio.wait_for(handled.wait(), 20)
                await self._until_input_is_handled()
            await self.pilot.pause(0)
            _draw_frame(self.app.screen._compositor)
            nodes = [self.app, *self.app.screen.walk_children(with_self=True)]
            if not any(node.message_queue_size for node in nodes):
                return

    async def _until_input_is_handled(self):
        """Or until the app quits."""
        joining = asyncio.ensure_future(self.app.input_queue.join())
        while not joining.done() and self.app.return_code is None:
            await asyncio.wait([joining], timeout=0.05)
        joining.cancel()

    async def press(self, keys):
        """Send the keys all at once, as a fast typist would.

        An action with no key is bound to a made-up one, such as `menu:restart`, which works here.
        """
        for key in keys.split():
            character = key if len(key) == 1 else _CHARACTERS.get(key)
            self.app.post_message(events.Key(key, character))
        await self.settle()

    async def change_setting(self, label, keys="right"):
        """Open the settings, press these keys on one row, and close them."""
        for turns, fields in enumerate(GROUPS.values()):
            if label in (labels := [field.label for field in fields]):
                to_row = "right " * turns + "down " * (1 + labels.index(label))
                return await self.press(f"comma down {to_row} {keys} enter")
        raise LookupError(label)

    async def choose(self, name):
        """Run an action from the menu."""
        await self.press("full_stop")
        await self.type(name)
        await self.press("enter")
        await self.settle()

    async def type(self, text):
        names = {character: key for key, character in _CHARACTERS.items()}
        await self.press(" ".join(names.get(each, each) for each in text))

    async def paste(self, text):
        self.app.post_message(events.Paste(text))
        await self.settle()

    async def wait_for(self, pattern):
        await self.until(lambda: re.search(pattern, self.text), f"{pattern} is not on the screen")

    async def until(self, is_so, complaint="It never happened"):
        start = time.monotonic()
        while not is_so():
            waited = time.monotonic() - start
            assert waited < 30, f"{complaint}:\n{self.text}"
            # Each look takes time from the work that is waited for.
            await self.pilot.pause(min(0.01 + waited / 4, 0.1))

    async def finish_work(self):
        while jobs := [each for each in self.app.workers if each.name == "job"]:
            await asyncio.gather(*(each.wait() for each in jobs), return_exceptions=True)
            await self.settle()
        await self.settle()

    async def check_frame(self, name):
        """Compare the screen, but for its clock, with a kept one. NEW_FRAMES=1 keeps this one."""
        await self.footer()
        path = FRAMES / f"{name}.txt"
        frame = "".join(_TIME.sub("0:00", line).rstrip() + "\n" for line in self.lines)
        if os.environ.get("NEW_FRAMES"):
            path.write_text(frame, encoding="utf-8")
        assert frame == path.read_text(encoding="utf-8")

    async def click(self, words):
        y = max(y for y, line in enumerate(self.lines) if words in line)
        await self.click_at(self.lines[y].index(words), y)

    async def click_at(self, x, y, times=1, ctrl=False):
        await self._mouse([(events.MouseDown, x, y), (events.MouseUp, x, y)] * times, ctrl)

    async def drag(self, *cells):
        spots = [self.spot(cell) for cell in cells]
        moves = [(events.MouseMove, *spot) for spot in spots[1:]]
        await self._mouse([(events.MouseDown, *spots[0]), *moves, (events.MouseUp, *spots[-1])])

    async def hover(self, *cells):
        await self._mouse([(events.MouseMove, *self.spot(cell)) for cell in cells], button=0)

    async def _mouse(self, steps, ctrl=False, button=1):
        for kind, x, y in steps:
            self.app.post_message(kind(None, x, y, 0, 0, button, False, False, ctrl, x, y))
        await self.settle()
        await self.settle()

    def spot(self, cell):
        """Where the middle of a cell is on the screen."""
        board = self.app.page.query_one(Board)
        xs, ys = board.image.xs, board.image.ys
        corner = board.region.offset + board.origin - board.scroll_offset
        row, column = cell
        return corner + Offset(sum(xs[column : column + 2]) // 2, sum(ys[row : row + 2]) // 2)

    async def click_cell(self, cell, **how):
        await self.click_at(*self.spot(cell), **how)

    async def resize(self, width, height):
        """Textual tells the screen from a timer, which the pilot does not wait for."""
        await self.pilot.resize_terminal(width, height)
        await self.until(lambda: self.app.screen.outer_size == (width, height))
        await self.settle()
