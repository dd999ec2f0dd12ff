"""The `console` and `pycon` examples of the README and the manual give what they show.

A page's examples run in order, in one folder that starts with the sample puzzles and the assets.
`...` stands for any text, and `$ cat FILE` makes the file if there is none.
"""

import doctest
import os
import re
import shutil
import subprocess
import sysconfig
from pathlib import Path

import pytest

from tests.paths import ROOT, SAMPLES

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
FLAGS = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE


def examples(page):
    return re.findall(r"(?ms)^```(console|pycon)\n(.*?)^```", page.read_text(encoding="utf-8"))


def without_times(text):
    return re.sub(r'"seconds": [\d.e-]+', '"seconds": 0', text)


def check_console(block):
    for command, shown in re.findall(r"(?ms)^\$ (.*?)\n(.*?)(?=^\$ |\Z)", block):
        if (file := re.fullmatch(r"cat (\S+)", command)) and not Path(file[1]).exists():
            Path(file[1]).write_text(shown, encoding="utf-8")
        ran = subprocess.run(
            command,
            shell=True,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
        )
        same = doctest.OutputChecker().check_output(*map(without_times, (shown, ran.stdout)), FLAGS)
        assert same, f"$ {command}\n{ran.stdout}"


def check_python(block, names):
    test = doctest.DocTestParser().get_doctest(block, names, "example", None, 0)
    report = []
    failed, _ = doctest.DocTestRunner(optionflags=FLAGS).run(
        test, out=report.append, clear_globs=False
    )
    assert not failed, "".join(report)
    names.update(test.globs)


@pytest.mark.skipif(os.name != "posix", reason="the examples are written for a POSIX shell")
@pytest.mark.parametrize("page", list(filter(examples, PAGES)), ids=lambda page: page.name)
def test_the_examples_give_what_they_show(page, monkeypatch):
    monkeypatch.setenv("PATH", sysconfig.get_path("scripts"), prepend=os.pathsep)
    shutil.copytree(SAMPLES, ".", dirs_exist_ok=True)
    shutil.copytree(ROOT / "assets", "assets")
    names = {}
    for kind, block in examples(page):
        if kind == "console":
            check_console(block)
        else:
            check_python(block, names)
