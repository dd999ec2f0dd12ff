"""A made-up language, to show which words go through the catalogue."""

import re
from gettext import NullTranslations

from kenken_tui.core import language

_DATE_PATTERN = "[EdMLy ]+"


class Bracketed(NullTranslations):
    """Gives each message in ⟦brackets⟧, unless it has been given other words for it."""

    def __init__(self, words, code):
        super().__init__()
        self._words = words
        self._info = {"language": code}

    def gettext(self, message):
        if re.fullmatch(_DATE_PATTERN, message):
            return message
        return self._words.get(message, f"⟦{message}⟧")

    def ngettext(self, one, many, count):
        return self.gettext(one if count == 1 else many)


def use_brackets(monkeypatch, words=None, code="en"):
    """Until the test ends, even in a command. `code` is the language of dates."""
    monkeypatch.setattr(language, "_catalogue", Bracketed(words or {}, code))
    monkeypatch.setattr("kenken_tui.cli.program.use_language", lambda _: None)


def untranslated_words(text):
    while (outer := re.sub("⟦[^⟦⟧]*⟧", "", text)) != text:
        text = outer
    return set(re.findall("[A-Za-z]{3,}", text))
