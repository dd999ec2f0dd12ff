"""The game goes on, on a real terminal, whatever that sends and however it is interrupted."""

import os
import re
import signal
import sys
import time

import pytest

termios = pytest.importorskip("termios", reason="needs a pseudo-terminal")

from tests.terminal import DOWN, RIGHT, Terminal, script  # noqa: E402
from tests.test_faults import game  # noqa: E402


def click(x, y):
    return f"\x1b[<0;{x};{y}M\x1b[<0;{x};{y}m"


def test_the_game_outlasts_bad_bytes_and_asks_again_for_modern_mouse_reports(home):
    with game() as terminal:
        asked = terminal.output.count(b"?1006h")
        terminal.send(b"\xe9\xff\x1b[99999999u\x1b[MC\x85*\x1b[200~\xe9\x1b[201~\x1b[C4")
        terminal.wait_for(r"\[4\]")
        assert terminal.output.count(b"?1006h") == asked + 1
        terminal.send("\x1b[1089;5u")
        assert (terminal.wait_for_exit(), terminal.is_restored) == (0, True)


def test_a_paste_with_no_end_is_taken_as_it_stands():
    with Terminal(script("kenken")) as terminal:
        terminal.wait_for("Sliding")
        terminal.send("o")
        terminal.wait_for("Cancel")
        terminal.send("\x1b[200~unended")
        terminal.wait_for("unended")


def test_clicks_together_outside_the_menu_close_only_the_menu():
    with game() as terminal:
        terminal.send("\x10")
        terminal.wait_for("find an action")
        terminal.send(click(1, 23) * 3)
        terminal.wait_for(r"\A(?!(?s:.*)find an action)")
        terminal.send(RIGHT + "4")
        terminal.wait_for(r"\[4\]")


def test_the_menu_outlasts_paging_in_a_window_with_no_room_for_its_list():
    with game() as terminal:
        terminal.send("\x10")
        terminal.wait_for("Hint(?s:.*)find an action|find an action(?s:.*)Hint")
        terminal.resize(2, 2)
        terminal.idle(0.3)
        terminal.send("s")
        for _ in range(5):
            terminal.idle(0.1)
            terminal.send(DOWN + "\x1b[5~")
        terminal.resize(80, 24)
        terminal.wait_for("Solve")
        assert terminal.process.poll() is None


def test_a_flurry_of_clicks_on_a_command_runs_it_and_the_game_goes_on():
    with game() as terminal:
        terminal.send("\x10")
        terminal.wait_for("find an action")
        terminal.send("settings")
        terminal.wait_for(r"\A(.*\n){,7}.*Settings  \(")
        row = next(y for y, line in enumerate(terminal.text.splitlines()) if "Settings  (" in line)
        terminal.send(click(20, row + 1) * 12)
        terminal.wait_for("Theme", seconds=15)
        terminal.send("\x03")
        assert terminal.wait_for_exit() == 0


def test_a_key_that_comes_with_a_click_goes_to_the_screen_that_the_click_opens():
    with game() as terminal:
        terminal.send(click(terminal.text.splitlines()[-1].index("Menu") + 1, 24) + "zzz")
        terminal.wait_for("No match")
        terminal.send("\x03")
        assert terminal.wait_for_exit() == 0


def test_help_outlasts_a_narrow_window():
    with game() as terminal:
        terminal.send("?")
        terminal.wait_for("Close")
        for width in range(23, 18, -1):
            terminal.resize(width, 24)
            terminal.wait_for(f"{width}x24")
        terminal.resize(80, 24)
        terminal.wait_for("Close")


@pytest.mark.parametrize("stop", [signal.SIGTSTP, signal.SIGSTOP], ids=lambda each: each.name)
def test_a_suspended_game_comes_back_whole_and_then_restores_the_terminal(stop):
    with game() as terminal:
        terminal.process.send_signal(stop)
        while not os.waitpid(terminal.process.pid, os.WUNTRACED | os.WNOHANG)[0]:
            terminal.read(0.02)
        while terminal.read(0.1):
            pass
        assert terminal.is_restored == (stop == signal.SIGTSTP)
        # As a shell would, on taking the terminal back.
        termios.tcsetattr(terminal.slave, termios.TCSANOW, terminal.modes)
        assert "16×" in terminal.text
        terminal.screen.reset()
        terminal.process.send_signal(signal.SIGCONT)
        terminal.wait_for(r"16×(?s:.*)Quit")
        terminal.send("q")
        assert (terminal.wait_for_exit(), terminal.is_restored) == (0, True)


def test_time_spent_suspended_is_not_on_the_clock():
    with game() as terminal:
        began = time.monotonic()
        terminal.process.send_signal(signal.SIGSTOP)
        time.sleep(3)
        terminal.process.send_signal(signal.SIGCONT)
        before = int(re.search(r"0:(\d\d)", terminal.text)[1])
        terminal.send(RIGHT + "4")
        terminal.wait_for(r"\[4\]")
        terminal.idle(0.5)
        awake = time.monotonic() - began - 3
        assert int(re.search(r"0:(\d\d)", terminal.text)[1]) <= before + awake + 1.5


def test_ctrl_l_draws_over_what_another_program_wrote():
    with game() as terminal:
        terminal.wait_for("easy")  # the last thing to be drawn unasked, but for the clock
        while terminal.read(0.2):
            pass
        os.write(terminal.slave, b"\x1b[2J\x1b[10;1HMessage from root")
        terminal.wait_for("Message from root")
        terminal.send("\x0c")
        terminal.wait_for(r"(?s)\A(?!.*root).*16×.*\[2\].*Quit")


@pytest.mark.parametrize("variables", [{"LC_ALL": "C"}, {"PYTHONIOENCODING": "latin-1"}], ids=str)
def test_a_terminal_without_utf_8_gets_the_ascii_look(variables):
    with game(environment=variables) as terminal:
        terminal.wait_for(r"\|16x +a")
        assert terminal.output.isascii() and b"\\u" not in terminal.output


def test_a_byte_that_is_not_utf_8_ends_a_plain_textual_app_but_not_the_game():
    plain = "from textual.app import App; App().run()"
    with Terminal(sys.executable, "-c", plain) as terminal:
        terminal.wait_for_output("\x1b[?2004h")  # the last mode that it sets
        terminal.send(b"\xff")
        terminal.wait_for_output("UnicodeDecodeError")
    with game() as terminal:
        terminal.send(b"\xff?")
        terminal.wait_for("All keys")
