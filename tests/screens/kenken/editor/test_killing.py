"""The editor as a real process, killed in the middle of a drawing."""

import pytest

pytest.importorskip("termios", reason="needs a pseudo-terminal")

from tests.terminal import DOWN, RIGHT, Terminal, script


def test_after_kill_9_the_drawing_is_there_down_to_a_half_typed_clue():
    with Terminal(script("kenken"), "edit") as terminal:
        terminal.wait_for("How many cells")
        terminal.send(f"4\r {RIGHT}{DOWN}16x {RIGHT}27")
        terminal.wait_for("27_")
        terminal.process.kill()
    with Terminal(script("kenken"), "edit") as terminal:
        terminal.wait_for("your drawing. n begins a new one")
        terminal.wait_for(r"(?s)KenKen 4x4.*11 cells in no cage.*16×.*27")
