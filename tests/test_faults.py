"""Real processes, on real terminals, meeting the faults that lose other games their progress."""

import signal
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

pytest.importorskip("termios", reason="needs a pseudo-terminal")

import resource

from tests.app_driver import KK4
from tests.storage.stores import store_in, top_rows, unfinished
from tests.terminal import LEFT, RIGHT, Terminal, script

CRASHING = """
import asyncio, sys, threading
from kenken_tui.app import GameApp
from kenken_tui.cli.main import main
from kenken_tui.ui.terminal import events
from kenken_tui.screens.kenken import searches

def fail(*_):
    raise ZeroDivisionError("planted")

GameApp.action_help = searches.solution = fail
GameApp.action_statistics = lambda _: threading.Thread(target=fail).start()
GameApp.action_settings = lambda _: asyncio.get_running_loop().call_soon(fail)
events._from_kitty = fail
sys.exit(main())
"""


def game(*command, **options):
    """kk4x4, with a 2 entered and drawn at the top left."""
    terminal = Terminal(*(command or [script("kenken-tui")]), KK4, **options)
    terminal.wait_for("16[×x]")
    terminal.send("2")
    terminal.wait_for(r"\[2\]")
    return terminal


def saved(home):
    with store_in(home) as shelf:
        return top_rows(shelf)


def test_after_kill_9_every_drawn_move_is_there_on_the_next_start(home):
    with game() as terminal:
        terminal.send(RIGHT + "4")
        terminal.wait_for(r"\[4\]")
        terminal.send((RIGHT + "1" + LEFT + "u") * 100)
        terminal.read(1)
        terminal.process.kill()
    with Terminal(script("kenken")) as terminal:
        terminal.wait_for("Continue")
        terminal.send("\r")
        terminal.wait_for(r" 2 +┊ +\[?4\]? ")


@pytest.mark.parametrize(
    ("end", "status"),
    [(signal.SIGTERM, 143), (signal.SIGHUP, 129), (signal.SIGQUIT, 131), ("q", 0), ("\x03", 0)],
)
def test_signals_and_quitting_save_and_restore_the_terminal(home, end, status):
    with game() as terminal:
        (terminal.send if isinstance(end, str) else terminal.process.send_signal)(end)
        assert (terminal.wait_for_exit(), terminal.is_restored) == (status, True)
    with store_in(home) as shelf:
        [found] = unfinished(shelf)
        assert (found.game.position.digits[0][0], found.record.seconds > 0) == (2, True)


@pytest.mark.parametrize("controlling", [True, False], ids=["with SIGHUP", "with no signal"])
def test_a_closed_terminal_ends_the_game_with_it_saved(home, controlling):
    with game(controlling=controlling) as terminal:
        terminal.hang_up()
        assert terminal.process.wait(20) != 0
    assert saved(home) == [(2, 0, 0, 0)]


def test_two_copies_on_one_puzzle_keep_each_others_moves(home):
    with game() as one, Terminal(script("kenken-tui"), KK4) as other:
        other.wait_for("Resumed")
        for terminal, keys, digit in [(one, RIGHT, 4), (other, RIGHT * 2, 1), (one, RIGHT * 2, 3)]:
            terminal.send(f"{keys}{digit}")
            terminal.wait_for(rf"\[{digit}\]")
    assert saved(home) == [(2, 0, 1, 0), (2, 4, 0, 3)]


def test_a_damaged_database_is_set_aside_and_named(home):
    home.mkdir()
    (home / "games.db").write_bytes(b"junk" * 999)
    with game() as terminal:
        terminal.wait_for("set aside")
        terminal.send("q")
        assert terminal.wait_for_exit() == 0
        [aside] = home.glob("damaged-*.db")
        assert bytes(aside) in terminal.output
    assert (aside.read_bytes(), saved(home)) == (b"junk" * 999, [(2, 0, 0, 0)])


def test_a_newer_database_is_left_untouched(home):
    home.mkdir()
    with closing(sqlite3.connect(home / "games.db")) as connection:
        connection.execute("PRAGMA user_version = 99")
    before = (home / "games.db").read_bytes()
    with game() as terminal:
        terminal.wait_for(r"newer\s+version")
    assert [path.read_bytes() for path in home.iterdir()] == [before]


@pytest.mark.parametrize("limit", [0, 150_000], ids=["from the start", "in mid-game"])
def test_a_full_disk_gives_one_warning_and_play_goes_on(limit):
    with game(
        prepare=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (limit, limit))
    ) as terminal:
        terminal.send(RIGHT + "40" * 40 + RIGHT + "1")
        terminal.wait_for(r"\[1\](?s:.*)not being saved")
        terminal.send("q")
        assert terminal.wait_for_exit() == 0
        assert terminal.output.rpartition(b"?1049l")[2].count(b"not being saved") == 1


@pytest.mark.parametrize(
    "key",
    ["?", "s", "t", ",", "\x1b[9u"],
    ids=["in a handler", "in a worker", "in a thread", "in a callback", "in reading input"],
)
def test_a_crash_saves_restores_the_terminal_and_points_to_a_log(home, key):
    with game(sys.executable, "-c", CRASHING) as terminal:
        terminal.send(key)
        assert (terminal.wait_for_exit(), terminal.is_restored) == (1, True)
        assert bytes(home / "errors.log") in terminal.output
        assert b"Traceback" not in terminal.output
    assert "ZeroDivisionError: planted" in (home / "errors.log").read_text()
    assert saved(home) == [(2, 0, 0, 0)]


@pytest.mark.parametrize("command", [["kenken-tui"], ["kenken", str(KK4)], ["sliding-tui"]])
def test_without_a_terminal_the_full_screen_commands_say_so(home, command):
    arguments = [script(command[0]), *command[1:]]
    result = subprocess.run(arguments, input="", capture_output=True, text=True, timeout=30)
    assert (result.returncode, "needs a terminal" in result.stderr) == (2, True)
    assert not home.exists()


def test_a_puzzle_from_standard_input_is_played_with_the_terminals_keys():
    with Terminal("sh", "-c", f'cat "{KK4}" | "{script("kenken")}" -') as terminal:
        terminal.wait_for("16[×x]")
        terminal.send("s")
        terminal.wait_for("Solved")


def test_sliding_tui_asks_nothing_that_it_was_given():
    options = [
        "--name",
        "Ann",
        "--board",
        "2x3",
        "--pattern",
        "1x2",
        "--colors",
        "3",
        "--seed",
        "1",
    ]
    with Terminal(script("sliding-tui"), *options, environment={"NO_COLOR": "1"}) as terminal:
        terminal.wait_for("Pattern")
        terminal.send("S")
        terminal.wait_for("Solved")


def test_a_dumb_terminal_is_pointed_to_line_mode():
    with Terminal(script("kenken"), environment={"TERM": "dumb"}) as terminal:
        assert terminal.wait_for_exit() == 2
        [line] = terminal.output.splitlines()
        assert b"kenken -i FILE" in line


def test_a_closed_standard_output_is_an_error():
    command = ["sh", "-c", '"$0" solve "$1" >&-', script("kenken"), KK4]
    result = subprocess.run(command, capture_output=True, text=True, timeout=30)
    assert (result.returncode, "standard output is closed" in result.stderr) == (2, True)
