"""The command that adds an extra to this copy of the game, however it was installed.

The game is on no package index, so the command names the folder, file or repository that it came
from. Installers record that in `direct_url.json`.
"""

import json
import sys
from importlib import metadata
from importlib.util import find_spec
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit
from urllib.request import url2pathname

from kenken_tui.core.language import tr
from kenken_tui.core.shell import shell_command

_PROJECT = "kenken-tui"


def install_advice(extras: str) -> str:
    """Advice that ends in a command to paste, such as "run pipx install --force '/game[scan]'"."""
    target = _target(_install_record(), extras)
    command = shell_command([*_installer(), *(target or [f".[{extras}]"])])
    if target:
        return tr("run {command}", command=command)
    return tr("in a clone of the game, run {command}", command=command)


def _installer() -> list[str]:
    """pipx and uv each leave a file of their own in the environments that they manage."""
    environment = Path(sys.prefix)
    if (environment / "pipx_metadata.json").exists():
        return ["pipx", "install", "--force"]
    if (environment / "uv-receipt.toml").exists():
        return ["uv", "tool", "install", "--force"]
    if not find_spec("pip"):  # as `uv venv` makes them
        return ["uv", "pip", "install", "--python", sys.executable]
    return [sys.executable, "-m", "pip", "install"]


def _install_record() -> dict[str, Any]:
    try:
        return dict(json.loads(metadata.distribution(_PROJECT).read_text("direct_url.json") or ""))
    except (metadata.PackageNotFoundError, ValueError):
        return {}


def _target(record: dict[str, Any], extras: str) -> list[str]:
    """What to install, as arguments. Empty if the origin is unknown or has gone."""
    url = record.get("url")
    if not url:
        return []
    if repository := record.get("vcs_info"):
        revision = repository.get("requested_revision")
        url = f"{repository['vcs']}+{url}" + (f"@{revision}" if revision else "")
    if not url.startswith("file:"):
        return [f"{_PROJECT}[{extras}] @ {url}"]
    path = Path(url2pathname(urlsplit(url).path))
    editable = ["--editable"] if record.get("dir_info", {}).get("editable") else []
    return [*editable, f"{path}[{extras}]"] if path.exists() else []
