import pytest

from kenken_tui.core import shell

WORDS = ["kenken", r"C:\Задача.txt", "Ann's 1.txt", "a&b"]


@pytest.mark.parametrize(
    ("is_windows", "line"),
    [
        (True, r'''kenken C:\Задача.txt "Ann's 1.txt" "a&b"'''),
        (False, r"""kenken 'C:\Задача.txt' 'Ann'"'"'s 1.txt' 'a&b'"""),
    ],
)
def test_a_command_has_the_quotes_of_the_systems_shell(monkeypatch, is_windows, line):
    monkeypatch.setattr(shell, "IS_WINDOWS", is_windows)
    assert shell.shell_command(WORDS) == line
