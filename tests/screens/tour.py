"""Visits every screen, by keys that are the same in all languages."""

from kenken_tui.core.record import Kind
from kenken_tui.storage.files.opening import puzzles_in_pasted_text
from kenken_tui.ui.canvas import Canvas
from tests.app_driver import KK4, KK4_SOLUTION, keys_for
from tests.paths import SAMPLES

_FROM_HOME = (
    *("", "p", "escape comma", "down right", "right", "escape c", "escape o", "escape 1"),
    *("escape menu:print", "enter", "escape escape 2", "escape r", "escape l", "enter"),
    *("escape down enter", "n", "escape right enter", "escape escape e", "enter", "menu:size"),
)
_IN_KENKEN = (
    *(
        "",
        "question_mark",
        "escape full_stop",
        "escape menu:share",
        "escape 2 escape d",
        "escape enter i 1",
    ),
    *(
        "escape H",
        "H",
        f"escape {keys_for(KK4_SOLUTION)}",
        "v",
        "home",
        "escape t",
        "escape menu:export",
    ),
    *("enter", "escape menu:import", "escape escape g"),
)
_IN_SLIDING = ("", "H", "escape right enter", "escape", "menu:times", "escape v")


async def tour(player):
    """Yields each screen as it shows. The player must be one who is asked for a name."""
    app = player.app
    two_puzzles = puzzles_in_pasted_text(
        str(SAMPLES / "layouts" / "two-letter-grids.txt"), Kind.KENKEN
    )
    for start, steps in (
        (app.go_home, _FROM_HOME),
        (lambda: app.kenken.open_text(str(KK4)), _IN_KENKEN),
        (lambda: app.sliding.open_text("1 2/0 3"), _IN_SLIDING),
        (app.sliding.edit, ["", "menu:size"]),
        (lambda: app.kenken.edit_found(two_puzzles), [""]),
    ):
        app.call_later(start)
        await player.settle()
        await player.finish_work()
        for keys in steps:
            await player.press(keys)
            await player.finish_work()
            yield app.screen


async def fits(player):
    """No text has to be scrolled, and the footer has room for all its keys."""
    await player.footer()
    screen = player.app.screen
    scrolled = [
        it for it in screen.query(Canvas) if it.size and (it.max_scroll_x or it.max_scroll_y)
    ]
    return not scrolled and all(key.display for key in screen.query("FooterKey"))
