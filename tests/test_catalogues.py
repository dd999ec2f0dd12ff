"""Each catalogue is whole. `python -m tools.catalogues` brings them up to date."""

import re
from functools import cache

import pytest

from kenken_tui.storage.languages import languages
from tools import catalogues

pytestmark = pytest.mark.parametrize("code", languages()[1:])

template, read = cache(catalogues.template), cache(catalogues.read)
PLACEHOLDER = re.compile(r"\{[^{}]*\}|%\(\w+\)[sr]|%[sr]\b|(?<![\w-])--[a-z][a-z-]+")
"""Options count too, as they are typed the same in every language."""
OTHER_FORM = re.compile(r"(?<=\{)(in_(?=cells)|nor_(?=digits|any_cage)|the_(?=all_digits|held))")
"""The tutor fills `{in_cells}` as well as `{cells}`, for languages whose grammar needs it."""


def test_a_catalogue_has_just_the_messages_that_the_game_uses(code):
    assert {each.id for each in read(code)} == {each.id for each in template()}


def test_every_message_is_translated(code):
    assert [each.id for each in read(code) if each.id and not catalogues.is_translated(each)] == []


def test_a_translation_has_the_placeholders_of_its_message(code):
    differing = []
    for message in list(read(code))[1:]:  # after the header
        english = message.id[-1] if message.pluralizable else message.id
        wanted = set(PLACEHOLDER.findall(english))
        forms = message.string if message.pluralizable else [message.string]
        # A form for one thing may spell out its number, or give it where English does not.
        optional = {"{count}"} if message.pluralizable else set()
        found = [set(PLACEHOLDER.findall(OTHER_FORM.sub("", form))) for form in forms]
        if any(each - optional != wanted - optional for each in found) or found[-1] != wanted:
            differing.append(english)
    assert differing == []
