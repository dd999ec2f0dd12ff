"""Run either program as a shell would, without the cost of a process."""

import io
import json
from contextlib import redirect_stderr, redirect_stdout
from typing import NamedTuple
from unittest import mock

from kenken_tui.cli.main import main as kenken_main
from sliding_tui.cli.main import main as sliding_main

ERASE_LINE = "\x1b[2K"


class Ran(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def records(self):
        return [json.loads(line) for line in self.out.splitlines()]


class Terminal(io.StringIO):
    def isatty(self):
        return True


def kenken(*argv, **streams):
    return _run(kenken_main, argv, **streams)


def sliding(*argv, **streams):
    return _run(sliding_main, argv, **streams)


def _run(main, argv, stdin="", stderr=None):
    if isinstance(stdin, str):
        stdin = stdin.encode()
    if isinstance(stdin, bytes):
        stdin = io.TextIOWrapper(io.BytesIO(stdin), encoding="utf-8")
    out, err = io.StringIO(), stderr or io.StringIO()
    # Rich draws no progress bar if TERM is `dumb`, as it is on many build machines.
    term = mock.patch.dict("os.environ", TERM="xterm")
    with term, mock.patch("sys.stdin", stdin), redirect_stdout(out), redirect_stderr(err):
        try:
            status = main([str(word) for word in argv])
        except SystemExit as ending:
            status = ending.code
    return Ran(status, out.getvalue(), err.getvalue())
