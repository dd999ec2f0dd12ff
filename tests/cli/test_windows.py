"""What a command must do for itself on Windows. These run on any system."""

import errno
import io
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path

import pytest

from kenken_tui.cli.console import run_guarded
from kenken_tui.cli.main import main
from kenken_tui.core import shell
from tests.command_line import kenken, sliding
from tests.written_puzzles import KEEN_ID, TEXTS


@pytest.fixture(autouse=True)
def on_windows(monkeypatch):
    monkeypatch.setattr(shell, "IS_WINDOWS", True)
    monkeypatch.delenv("PYTHONIOENCODING", raising=False)


def test_wildcards_are_expanded_in_order_and_brackets_are_not_wildcards():
    for name in ("B[1].txt", "a[1].txt", "a1.txt"):
        Path(name).write_text(KEEN_ID, encoding="utf-8")
    ran = kenken("solve", "--json", "*.txt", "?[1].txt")
    names = " ".join(record["source"] for record in ran.records)
    assert names == "a1.txt a[1].txt B[1].txt a[1].txt B[1].txt"
    Path("one.board").write_text("1 2 3/4 5 6/7 0 8", encoding="utf-8")
    assert sliding("solve", "--json", "*.board").records[0]["source"] == "one.board"


def test_a_word_that_matches_no_file_is_left_as_it_is():
    assert kenken("solve", "*.pdf").err.startswith("*.pdf: no such file")
    assert "*" in TEXTS["text"]
    assert kenken("solve", TEXTS["text"]).status == 0


def test_a_pipe_gets_utf_8_and_not_the_code_page():
    Path("Задача.txt").write_text(KEEN_ID, encoding="utf-8")
    out, err = (io.TextIOWrapper(io.BytesIO(), encoding="cp1252") for _ in range(2))
    with redirect_stdout(out), redirect_stderr(err):
        main(["solve", "Задача.txt", "Γρίφος.txt"])
    assert out.buffer.getvalue().decode().startswith("Задача.txt: unique")
    assert err.buffer.getvalue().decode().startswith("Γρίφος.txt: no such file")


@pytest.mark.parametrize(("file", "status"), [(None, 141), ("a?.txt", 2)])
def test_an_invalid_argument_that_names_no_file_is_a_closed_pipe(file, status):
    def fail():
        raise OSError(errno.EINVAL, "Invalid argument", file)

    with redirect_stdout(io.StringIO()):
        assert run_guarded(fail) == status
