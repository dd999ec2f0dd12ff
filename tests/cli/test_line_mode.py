import io
import re
from pathlib import Path

import pytest

from tests.command_line import Terminal, kenken
from tests.paths import SAMPLES
from tests.written_puzzles import KEEN_ID, keen_save, sample

PUZZLE = SAMPLES / "kk5x5.txt"
OUT = Path("out-kk5x5.txt")
MOVES = sample("transcripts/kk5x5.moves")
GAME = sample("transcripts/kk5x5-interactive.txt")
SOLVED = sample("transcripts/out-kk5x5.txt")


def without_reasons(text):
    return re.sub(r"(?m)^Reason: .*\n", "", text)


def first_row():
    return re.findall(r"\d", OUT.read_text())[:5]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_piped_game_reads_as_the_transcript(encoding):
    ran = kenken("-i", PUZZLE, stdin=MOVES.encode(encoding))
    assert without_reasons(ran.out) == GAME
    assert len(re.findall(r"(?m)^Error: .*\nReason: ", ran.out)) == 4
    assert (ran.status, ran.err) == (0, "Saved to out-kk5x5.txt\n")
    assert OUT.read_text() == SOLVED


def test_a_terminal_does_its_own_echoing():
    ran = kenken("-i", PUZZLE, stdin=Terminal(MOVES))
    assert without_reasons(ran.out) == re.sub(r"(?m)^>[1-5],\d=\d\n", ">", GAME)


def test_solving_reads_as_the_transcript():
    ran = kenken("-s", PUZZLE)
    assert ran == (0, sample("transcripts/kk5x5-solve.txt"), "Saved to out-kk5x5.txt\n")
    assert OUT.read_text() == SOLVED


@pytest.mark.parametrize(
    ("line", "error", "reason"),
    [
        ("1 2 4", "Wrong format", "'1 2 4' is not i,j=val"),
        ("1,2=²", "Wrong format", "is not i,j=val"),
        ("1,2=" + "9" * 5000, "Wrong format", "is not i,j=val"),
        ("\x1b[2J", "Wrong format", "'[2J'"),
        ("1,2=6", "out of range", "digits run from 1 to 5"),
        ("1,2=-1", "out of range", "digits run from 1 to 5"),
        ("6,1=0", "out of range", "(6,1) is off the 5x5 grid"),
        ("0,0=1", "out of range", "(0,0) is off"),
        ("1,1=2", "already filled", "clear it first with 1,1=0"),
        ("1,4=3", "Illegal value", "Row 1 already has a 3"),
        ("1,2=5", "Illegal value", "Cage b (4) has one cell"),
    ],
    ids=lambda value: ascii(value[:12]),
)
def test_each_fault_has_its_error_and_its_reason_and_play_goes_on(line, error, reason):
    ran = kenken("-i", PUZZLE, stdin=f"1,1=3\r\n{line}\r\n\r\n (1, 3) = 2\r\n0,0=0\r\n1,5=1\r\n")
    ((said, why),) = re.findall(r"(?m)^Error: (.*)\nReason: (.*)", ran.out)
    assert error in said
    assert reason in why
    assert "\x1b" not in ran.out
    assert first_row() == list("30200")


def test_ctrl_c_saves():
    class Interrupted(io.StringIO):
        def readline(self, limit):
            if line := super().readline(limit):
                return line
            raise KeyboardInterrupt

    assert kenken("-i", PUZZLE, stdin=Interrupted("1,1=3\n")).status == 0
    assert first_row() == list("30000")


def test_resume_goes_on_from_the_out_file():
    assert "fresh game" in kenken("-i", PUZZLE, "--resume", stdin="1,1=3\n1,2=4\n").err
    kenken("-i", PUZZLE, "--resume", stdin="1,2=0\n1,3=2\n")
    assert first_row() == list("30200")
    assert list(Path().iterdir()) == [OUT]


def test_resuming_a_solved_game_asks_nothing():
    OUT.write_text(SOLVED)
    assert kenken("-i", PUZZLE, "--resume").out.endswith("\n\n***Game solved***\n" + SOLVED)


def test_another_puzzles_out_file_is_not_resumed():
    OUT.write_text(SOLVED.replace("1a", "1g"))
    ran = kenken("-i", PUZZLE, "--resume")
    assert ran == (2, "", "out-kk5x5.txt: its cages are those of another puzzle\n")


@pytest.mark.parametrize(("flag", "typed"), [("-s", ""), ("-i", "1,2=4\n"), ("-i", MOVES)])
def test_an_unfinished_game_survives_a_fresh_one_and_a_solve(flag, typed):
    kenken("-i", PUZZLE, stdin="1,1=3\n")
    unfinished = OUT.read_text()
    ran = kenken(flag, PUZZLE, stdin=typed)
    assert "kept as out-kk5x5.txt.bak" in ran.err
    assert Path("out-kk5x5.txt.bak").read_text() == unfinished


def test_a_fresh_game_with_no_move_mentions_the_out_file_and_leaves_it():
    kenken("-i", PUZZLE, stdin="1,1=3\n")
    ran = kenken("-i", PUZZLE, stdin="0,0=0\n")
    assert ran.status == 0
    assert "--resume" in ran.err
    assert first_row() == list("30000")


@pytest.mark.parametrize("junk", ["y\n" * 2000, "\0" * 2_000_000], ids=["lines", "no line end"])
def test_an_endless_pipe_ends_the_game_and_saves_it(junk):
    assert kenken("-i", PUZZLE, stdin="1,1=3\n" + junk).status == 2
    assert first_row() == list("30000")


def test_a_puzzle_with_no_solution_leaves_no_file():
    ran = kenken("-s", SAMPLES / "no-solution.txt")
    assert (ran.status, list(Path().iterdir())) == (1, [])
    assert "no solution" in ran.err


def test_a_saves_digits_are_shown_and_mended_if_they_are_wrong():
    ran = kenken("-s", "-", stdin=keen_save("R0,0,4"))
    assert re.findall(r"(?m)^\|  (\d)a", ran.out) == ["4", "2"]
    assert "some are changed" in ran.err


def test_line_mode_takes_no_collection():
    ran = kenken("-s", "-", stdin=f"{KEEN_ID}\n{KEEN_ID}\n")
    assert ran.status == 2
    assert "collection" in ran.err
