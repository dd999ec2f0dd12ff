"""Which characters the terminal understands."""

import codecs
import locale
import os
import sys
from contextlib import suppress

UTF_8 = "utf-8"


def terminal_encoding() -> str:
    """In its UTF-8 mode Python writes UTF-8 whatever the locale, so the locale is asked too."""
    names = [sys.__stderr__.encoding if sys.__stderr__ else UTF_8]
    setting = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_CTYPE", "LANG"))), "")
    # Over ssh, the terminal's locale is often one that this machine lacks.
    if os.name == "posix" and "utf" not in setting.lower():
        names.append(locale.getencoding())
    for name in names:
        with suppress(LookupError):
            if (encoding := codecs.lookup(name).name) != UTF_8:
                return encoding
    return UTF_8
