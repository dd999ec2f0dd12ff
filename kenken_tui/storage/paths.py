"""Where the player's data, the caches and the game's own assets live."""

import os
from contextlib import suppress
from datetime import datetime
from itertools import count
from pathlib import Path

DATABASE_NAME = "games.db"
ERROR_LOG_NAME = "errors.log"

_PACKAGE = Path(__file__).parents[1]


def data_folder() -> Path:
    """The folder of the database and the error log."""
    if home := os.environ.get("KENKEN_TUI_HOME"):
        return Path(os.path.expanduser(home)).absolute()  # noqa: PTH111 (Path's raises on ~typo)
    from platformdirs import user_data_path

    return user_data_path("kenken-tui", appauthor=False)


def cache_folder() -> Path:
    """The folder for what can be built again."""
    if os.environ.get("KENKEN_TUI_HOME"):
        return data_folder() / "cache"
    from platformdirs import user_cache_path

    return user_cache_path("kenken-tui", appauthor=False)


def typed_path(name: str) -> Path:
    """`~` is the home folder, and the quotes that Windows' "Copy as path" adds are dropped."""
    return Path(os.path.expanduser(name.strip().strip('"')))  # noqa: PTH111 (Path's raises on ~typo)


def asset_folder(kind: str) -> Path:
    """A wheel has the assets inside the package, and a checkout has them beside it."""
    installed = _PACKAGE / "assets"
    return (installed if installed.is_dir() else _PACKAGE.parent / "assets") / kind


def side_files(database: Path) -> list[Path]:
    """The log, index and journal files that SQLite may keep beside a database."""
    return [Path(f"{database}{suffix}") for suffix in ("-wal", "-shm", "-journal")]


def holds_saved_games(path: Path) -> bool:
    """Whether the path is the database or one of its side files, under any name.

    Only SQLite may open such a file: closing it drops all of this process's locks on it.
    """
    database = data_folder() / DATABASE_NAME
    for own in (database, *side_files(database)):
        with suppress(OSError, ValueError):
            if path.samefile(own):
                return True
    return False


def damaged_file_path(folder: Path, suffix: str) -> Path:
    """An unused path, `damaged-DATE-TIME`, to which something damaged can be moved."""
    stamp = f"{datetime.now():%Y%m%d-%H%M%S}"
    names = (f"damaged-{stamp}{f'-{number}' if number > 1 else ''}{suffix}" for number in count(1))
    return next(folder / name for name in names if not (folder / name).exists())
