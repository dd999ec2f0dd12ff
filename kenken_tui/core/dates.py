"""Dates in words, in the player's language. `strftime` would follow the system's language."""

from datetime import date

from kenken_tui.core.language import tr


def weekday_headings() -> list[str]:
    """Two letters for each column of a calendar, from Monday."""
    return tr("Mo Tu We Th Fr Sa Su").split()


def day_and_month(day: date) -> str:
    """`7 Mar`."""
    month = tr("Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec").split()[day.month - 1]
    return tr("{day} {month}", day=day.day, month=month)


def short_date(day: date) -> str:
    """`Sat 7 Mar`."""
    weekday = tr("Mon Tue Wed Thu Fri Sat Sun").split()[day.weekday()]
    return tr("{weekday} {date}", weekday=weekday, date=day_and_month(day))


def month_and_year(day: date) -> str:
    """`March 2026`."""
    months = tr(
        "January February March April May June July August September October November December"
    )
    return tr("{month} {year}", month=months.split()[day.month - 1], year=day.year)
