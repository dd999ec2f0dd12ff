"""Copying, through the real pyperclip, to a stand-in for xclip that keeps the text in a file."""

import platform
import sys
from pathlib import Path

import pytest

from kenken_tui.ui import clipboard
from tests.app_driver import kenken, playing

pytestmark = pytest.mark.skipif(
    sys.platform != "linux" or "microsoft" in platform.release().lower(),
    reason="elsewhere pyperclip would use the real clipboard",
)

WORKING = 'if [ "$3" = -o ]; then /bin/cat held; else /bin/cat > held; fi'
BROKEN = "echo cannot open display; echo cannot open display >&2; exit 1"
ID = "kk1-4-"
NOT_KNOWN = "Asked the terminal to copy"


@pytest.fixture
def xclip(monkeypatch, tmp_path):
    """Makes this a desktop whose only program is an xclip with the given script."""
    for name in ("SSH_CONNECTION", "SSH_CLIENT", "SSH_TTY", "WAYLAND_DISPLAY"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("DISPLAY", "none")
    monkeypatch.setenv("PATH", str(tmp_path))

    def install(script):
        (tmp_path / "xclip").write_text(f"#!/bin/sh\n{script}\n")
        (tmp_path / "xclip").chmod(0o755)

    install(WORKING)
    return install


async def test_copied_is_said_once_the_systems_clipboard_holds_the_text(xclip):
    async with playing(kenken()) as player:
        await player.press("menu:share l c")
        await player.wait_for("Copied")
        assert Path("held").read_text().startswith(ID)


def test_lines_that_come_back_with_windows_line_ends_were_copied(xclip):
    xclip(r"""if [ "$3" = -o ]; then printf 'a\r\nb'; else /bin/cat > held; fi""")
    assert clipboard.start_copying("a\nb").result()


async def test_closing_the_dialog_at_once_still_copies(xclip):
    async with playing(kenken()) as player:
        await player.press("menu:share c escape")
        await player.until(lambda: Path("held").exists() and Path("held").read_text())


@pytest.mark.parametrize("lack", ["no display", "broken", "SSH_CONNECTION", "SSH_TTY"])
async def test_otherwise_the_terminal_is_asked_and_no_more_is_claimed(
    xclip, monkeypatch, capfd, lack
):
    if lack == "no display":
        monkeypatch.delenv("DISPLAY")
    elif lack == "broken":
        xclip(BROKEN)
    else:
        monkeypatch.setenv(lack, "yes")
    async with playing(kenken(), size=(60, 20)) as player:
        await player.press("menu:share c")
        await player.wait_for("with Shift")
        assert NOT_KNOWN in player.text and "Copied" not in player.text
        assert player.app.clipboard.startswith(ID)
    assert not Path("held").exists()
    assert "display" not in "".join(capfd.readouterr())


async def test_a_clipboard_that_hangs_is_given_up_on_and_never_holds_the_screen(xclip, monkeypatch):
    xclip("exec /bin/sleep 3")
    monkeypatch.setattr(clipboard, "PATIENCE_SECONDS", 0.5)
    async with playing(kenken()) as player:
        await player.press("menu:share c")
        assert "Copying" in player.text
        await player.wait_for(NOT_KNOWN)
