"""The languages that the game has, the one that the player wants, and their catalogues.

A language is one file, `assets/locales/CODE.po`. It is compiled on first use, into the cache
folder. The player's choice has a file of its own, as it is needed before the database is opened.
"""

import gettext
import io
import locale
import os
import re
import struct
import sys
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from kenken_tui.core.language import ENGLISH, use_catalogue
from kenken_tui.storage.paths import asset_folder, cache_folder, data_folder

SYSTEM = ""
"""The choice of whichever language the system uses."""

_CHOICE_FILE_NAME = "language.txt"
_DOMAIN = "kenken-tui"


def languages() -> list[str]:
    """Their codes, English first."""
    return [ENGLISH, *sorted(path.stem for path in asset_folder("locales").glob("*.po"))]


def language_name(code: str) -> str:
    """As its own speakers write it."""
    from babel import Locale

    return Locale.parse(code).display_name or code


def use_language(code: str) -> None:
    """Translate all messages into this language from now on."""
    use_catalogue(gettext.NullTranslations() if code == ENGLISH else _catalogue(code))


@contextmanager
def argparse_in(code: str) -> Iterator[None]:
    """argparse looks up its own words in gettext's global catalogue, so make ours that one.

    gettext finds it by $LANGUAGE, which is put back afterwards since `system_language` reads it.
    """
    if code == ENGLISH:
        yield
        return
    gettext.bindtextdomain(_DOMAIN, _compiled_path(code).parents[2])
    gettext.textdomain(_DOMAIN)
    before = os.environ.get("LANGUAGE")
    os.environ["LANGUAGE"] = code
    try:
        yield
    finally:
        if before is None:
            del os.environ["LANGUAGE"]
        else:
            os.environ["LANGUAGE"] = before


def players_language() -> str:
    """The one in the settings, or else the system's."""
    return load_choice() or system_language()


def load_choice() -> str:
    """A language's code, or `SYSTEM`."""
    with suppress(OSError, ValueError):
        code = (data_folder() / _CHOICE_FILE_NAME).read_text(encoding="utf-8-sig").strip()
        if code in languages():
            return code
    return SYSTEM


def save_choice(code: str) -> None:
    """Raises `OSError` if it cannot be kept."""
    _write(data_folder() / _CHOICE_FILE_NAME, code.encode())


def system_language() -> str:
    """The first of the system's languages that the game has, or else English."""
    available = languages()
    for name in _system_locales():  # such as es_MX.UTF-8
        with_country = re.split("[.@]", name)[0]
        for code in (with_country, with_country.partition("_")[0]):
            if code in available:
                return code
    return ENGLISH


def _system_locales() -> list[str]:
    for variable in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):  # in gettext's order
        if names := os.environ.get(variable):
            return names.split(":")
    if sys.platform == "win32":
        from ctypes import windll

        return [locale.windows_locale.get(windll.kernel32.GetUserDefaultUILanguage(), "")]
    return []


def _source_path(code: str) -> Path:
    return asset_folder("locales") / f"{code}.po"


def _compiled_path(code: str) -> Path:
    """The path holds a checksum of the .po file, so a stale catalogue is never read."""
    version = f"{zlib.crc32(_source_path(code).read_bytes()):08x}"
    return cache_folder() / "locales" / version / code / "LC_MESSAGES" / f"{_DOMAIN}.mo"


def _catalogue(code: str) -> gettext.GNUTranslations:
    path = _compiled_path(code)
    with suppress(OSError, ValueError, LookupError, struct.error), path.open("rb") as file:
        return gettext.GNUTranslations(file)  # If it is missing or damaged, it is compiled again.
    from babel.messages.mofile import write_mo
    from babel.messages.pofile import read_po

    compiled = io.BytesIO()
    with _source_path(code).open("rb") as source:
        write_mo(compiled, read_po(source, locale=code))
    with suppress(OSError):  # Then starting is slower, and argparse stays in English.
        _write(path, compiled.getvalue())
    return gettext.GNUTranslations(io.BytesIO(compiled.getvalue()))


def _write(path: Path, content: bytes) -> None:
    from kenken_tui.storage.files.file_io import write_atomically

    path.parent.mkdir(parents=True, exist_ok=True)
    write_atomically(path, content)
