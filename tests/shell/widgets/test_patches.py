"""Lines that go straight to the terminal leave it as Textual's own way would."""

import pytest

pytest.importorskip("termios", reason="needs a pseudo-terminal")

from tests.players import KK4
from tests.terminal import DOWN, LEFT, RIGHT, UP, Terminal, script

REPAINT = "\x0c"
KENKEN = (script("kenken"), KK4)
SLIDING = (script("sliding-tui"), "GBRO/YRBW/OWY.:RW/YB")


def cells(terminal):
    """Each with its colours, once all is drawn. The clock is left out."""
    while terminal.read(0.3):
        pass
    header, screen = terminal.text.splitlines()[0], terminal.screen
    rows = [[screen.buffer[y][x] for x in range(screen.columns)] for y in range(screen.lines)]
    return [rows[0][: header.rindex(":") - 1], *rows[1:]]


@pytest.mark.parametrize(
    ("command", "keys", "last_drawn", "variables"),
    [
        (KENKEN, ["m", "2", RIGHT, DOWN, "u", "H", "H", LEFT, RIGHT, RIGHT, "3"], r"\[3\]", {}),
        (KENKEN, ["2", RIGHT, "4", DOWN, "p", "1", "2"], "₁₂|¹²|1 2", {"NO_COLOR": "1"}),
        (SLIDING, [UP, "\r", LEFT, "\r"], "(?s)2 slides.*Par 7", {}),
    ],
    ids=["KenKen", "no colour", "sliding"],
)
def test_a_full_repaint_after_some_keys_changes_nothing(command, keys, last_drawn, variables):
    with Terminal(*command, environment=variables) as terminal:
        terminal.wait_for("Solve")
        for key in keys:
            terminal.send(key)
            terminal.idle(0.1)
        terminal.wait_for(last_drawn)
        patched = cells(terminal)
        terminal.screen.erase_in_display(2)
        terminal.send(REPAINT)
        terminal.wait_for("Quit")
        assert cells(terminal) == patched
