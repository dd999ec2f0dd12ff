"""The system's clipboard, through pyperclip.

pyperclip runs in a process of its own. It starts programs such as xclip, which can hang or
complain on the terminal, and it does not say when they fail.
"""

import os
import subprocess
import sys
from concurrent.futures import Future, ThreadPoolExecutor

PATIENCE_SECONDS = 3.0

_SSH_VARIABLES = ("SSH_CONNECTION", "SSH_CLIENT", "SSH_TTY")
# With one thread, the text that was asked for last is the one that stays.
_COPIER = ThreadPoolExecutor(max_workers=1)


def start_copying(text: str) -> Future[bool]:
    """The result is whether the clipboard was then seen to hold the text."""
    return _COPIER.submit(_copy, text)


def _copy(text: str) -> bool:
    if any(map(os.environ.get, _SSH_VARIABLES)):  # The player's clipboard is on another machine.
        return False
    data = text.encode()
    try:
        _run_pyperclip("--copy", data, subprocess.DEVNULL)  # xclip would keep a pipe open
        held = _run_pyperclip("--paste", b"", subprocess.PIPE) or b""
        return held.replace(b"\r\n", b"\n") == data  # as Python prints line ends on Windows
    except (OSError, subprocess.SubprocessError):
        return False


def _run_pyperclip(option: str, data: bytes, output: int) -> bytes | None:
    return subprocess.run(
        [sys.executable, "-P", "-m", "pyperclip", option],  # -P: not from the current folder
        input=data,
        stdout=output,
        stderr=subprocess.DEVNULL,
        env={**os.environ, "PYTHONIOENCODING": "utf-8"},
        start_new_session=True,  # so that what is copied outlives the terminal
        timeout=PATIENCE_SECONDS,
        check=True,
    ).stdout
