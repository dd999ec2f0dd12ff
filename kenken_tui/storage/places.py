"""Where the player's data lives."""

import os
from datetime import datetime
from itertools import count
from pathlib import Path

DATABASE = "games.db"
LOG = "errors.log"


def data_folder() -> Path:
    if home := os.environ.get("KENKEN_TUI_HOME"):
        return Path(home).expanduser().absolute()
    from platformdirs import user_data_path

    return user_data_path("kenken-tui", appauthor=False)


def place_aside(folder: Path, suffix: str) -> Path:
    """An unused name for something damaged."""
    stamp = f"{datetime.now():%Y%m%d-%H%M%S}"
    names = (f"damaged-{stamp}{f'-{copy}' if copy > 1 else ''}{suffix}" for copy in count(1))
    return next(folder / name for name in names if not (folder / name).exists())


def list_folder(folder: Path) -> tuple[list[Path], list[Path]]:
    """The folders and the files in a folder, by name, less the hidden ones."""
    with os.scandir(folder) as listing:
        entries = sorted(listing, key=lambda entry: entry.name.casefold())
    shown = [entry for entry in entries if not entry.name.startswith(".")]
    return (
        [Path(entry) for entry in shown if entry.is_dir()],
        [Path(entry) for entry in shown if entry.is_file()],
    )
