"""Translation. A message is a whole sentence or label, so that a gettext catalogue can replace it.

The English text is the key. Values go in by name, as a translation may want them in another order.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from gettext import NullTranslations
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from datetime import date

ENGLISH = "en"

_catalogue = NullTranslations()


def use_catalogue(catalogue: NullTranslations) -> None:
    """Translate with this one from now on, in every thread."""
    global _catalogue
    _catalogue = catalogue


@contextmanager
def in_english() -> Iterator[None]:
    """Stop translating, for output that programs read. Commands only: it affects all threads."""
    before = _catalogue
    use_catalogue(NullTranslations())
    try:
        yield
    finally:
        use_catalogue(before)


def current_language() -> str:
    """Its code, such as `es`."""
    return _catalogue.info().get("language", ENGLISH)


def tr(message: str, /, **values: object) -> str:
    """`tr("Row {row} is full.", row=2)`, in the player's language."""
    translated = _catalogue.gettext(message) if message else ""  # "" is gettext's own header.
    return translated.format(**values) if values else translated


def tr_count(one: str, many: str, count: int, /, **values: object) -> str:
    """`tr_count("{count} slide", "{count} slides", 3)`, in the form that suits the count."""
    return _catalogue.ngettext(one, many, count).format(count=count, **values)


def translatable(message: str) -> str:
    """Marks a constant for the catalogue. It stays English until it is given to `tr`."""
    return message


def tr_number(number: float, pattern: str = "#,##0") -> str:
    """`tr_number(1500)` is `1,500`, or `1.500` in Spanish. The pattern is Unicode's."""
    from babel.numbers import format_decimal  # Slow to import, as `babel.dates` is.

    return format_decimal(number, pattern, current_language())


def tr_date(pattern: str, day: "date") -> str:
    """`tr_date("EEE d MMM", day)` is `Mon 5 Oct`. The pattern is Unicode's, and is translated."""
    from babel.dates import format_date  # It is slow to import, and most launches show no date.

    return format_date(day, tr(pattern), current_language())
