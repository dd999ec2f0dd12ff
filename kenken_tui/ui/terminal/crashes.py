"""What is said and written down after an unexpected error."""

import traceback
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from tempfile import NamedTemporaryFile

from kenken_tui import __version__
from kenken_tui.core.language import tr
from kenken_tui.storage.paths import ERROR_LOG_NAME
from kenken_tui.storage.sqlite.database import Database


def report(crash: BaseException, database: Database) -> str:
    summary = tr("kenken-tui stopped on an unexpected error ({error}).", error=type(crash).__name__)
    saved = "" if database.has_failed else " " + tr("Your game is saved.")
    log = _write_log(database.folder, crash)
    return f"{summary}{saved} " + (tr("Details are in {path}", path=log) if log else str(crash))


def _write_log(folder: Path, crash: BaseException) -> Path | None:
    heading = f"{datetime.now():%Y-%m-%d %H:%M:%S} kenken-tui {__version__}\n"
    entry = "".join([heading, *traceback.format_exception(crash), "\n"])
    with suppress(OSError):
        with (folder / ERROR_LOG_NAME).open("a", encoding="utf-8", errors="replace") as log:
            log.write(entry)
        return folder / ERROR_LOG_NAME
    with suppress(OSError):
        with NamedTemporaryFile(prefix="kenken-tui-", suffix=".log", delete=False) as spare:
            spare.write(entry.encode(errors="replace"))
        return Path(spare.name)
    return None
