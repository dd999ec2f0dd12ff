"""The picture reader installs without compiling, and the advice fits how the game was installed."""

import json
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement

from kenken_tui.core.shell import shell_command
from kenken_tui.scan.install_advice import install_advice

PROJECT = Path(__file__).parents[2]
PIP = [sys.executable, "-m", "pip", "install"]


@pytest.fixture
def installed(tmp_path, monkeypatch):
    """Makes an environment as an installer leaves it, with its record of the game's origin."""

    def make(origin, installers_file="pyvenv.cfg", has_pip=True):
        record = tmp_path / "kenken_tui-1.dist-info"
        record.mkdir()
        (record / "METADATA").write_text("Name: kenken-tui\nVersion: 1\n")
        if origin:
            (record / "direct_url.json").write_text(json.dumps(origin))
        (tmp_path / installers_file).touch()
        monkeypatch.syspath_prepend(tmp_path)
        monkeypatch.setattr(sys, "prefix", str(tmp_path))
        monkeypatch.setattr("kenken_tui.scan.install_advice.find_spec", lambda _: has_pip)

    return make


@pytest.fixture
def clone(tmp_path):
    (tmp_path / "my games").mkdir()
    return tmp_path / "my games"


def run(*words):
    return f"run {shell_command(words)}"


@pytest.mark.parametrize(
    ("installers_file", "has_pip", "command"),
    [
        ("pipx_metadata.json", True, ["pipx", "install", "--force"]),
        ("uv-receipt.toml", False, ["uv", "tool", "install", "--force"]),
        ("pyvenv.cfg", False, ["uv", "pip", "install", "--python", sys.executable]),
        ("pyvenv.cfg", True, PIP),
    ],
)
def test_the_advice_names_the_installer_and_the_clone(
    installed, clone, installers_file, has_pip, command
):
    installed({"url": clone.as_uri(), "dir_info": {}}, installers_file, has_pip)
    assert install_advice("scan") == run(*command, f"{clone}[scan]")


def test_an_editable_install_stays_editable(installed, clone):
    installed({"url": clone.as_uri(), "dir_info": {"editable": True}})
    assert install_advice("scan") == run(*PIP, "--editable", f"{clone}[scan]")


def test_an_install_from_a_repository_keeps_its_revision(installed):
    repository = {"vcs": "git", "requested_revision": "v2"}
    installed({"url": "https://example.org/game.git", "vcs_info": repository})
    target = "kenken-tui[scan] @ git+https://example.org/game.git@v2"
    assert install_advice("scan") == run(*PIP, target)


@pytest.mark.parametrize("origin", [None, {"url": "file:///no/such/clone", "dir_info": {}}])
def test_with_no_origin_the_advice_asks_for_a_clone_and_names_no_package(installed, origin):
    installed(origin)
    assert install_advice("scan") == f"in a clone of the game, {run(*PIP, '.[scan]')}"


@pytest.mark.skipif(not shutil.which("make"), reason="needs make")
def test_make_play_installs_the_picture_reader():
    make = ["make", "--dry-run", "--always-make", "play"]
    commands = subprocess.run(make, cwd=PROJECT, capture_output=True, text=True, check=True).stdout
    assert "--only-binary opencv-python-headless --editable '.[scan]'" in commands


def allows(package, version, **system):
    """Whether the scan extra may install that release on that system."""
    project = tomllib.loads((PROJECT / "pyproject.toml").read_text())["project"]
    limits = [
        each.specifier
        for each in map(Requirement, project["optional-dependencies"]["scan"])
        if each.name == package and (not each.marker or each.marker.evaluate(system))
    ]
    return bool(limits) and all(version in limit for limit in limits)


def test_macos_12_is_kept_to_releases_that_have_wheels_for_it():
    mac = {"sys_platform": "darwin", "platform_version": "Darwin Kernel Version 21.6.0: Mon"}
    assert allows("opencv-python-headless", "4.10.0.84", **mac)
    assert not allows("opencv-python-headless", "4.11.0.86", **mac)
    assert allows("pypdfium2", "5.11.0", **mac)
    assert not allows("pypdfium2", "5.12.0", **mac)


def test_a_python_with_no_wheel_of_the_heic_reader_goes_without_it():
    assert allows("pillow-heif", "1.9.0", python_version="3.15")
    assert not allows("pillow-heif", "1.9.0", python_version="3.16")
