"""How a language writes dates, numbers and lists. The build takes all but the English from CLDR."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

_MONTHS = "January February March April May June July August September October November December".split()
_WEEKDAYS = "Monday Tuesday Wednesday Thursday Friday Saturday Sunday".split()
_SHORT_MONTHS = [month[:3] for month in _MONTHS]


class Conventions(NamedTuple):
    months: Sequence[str] = _MONTHS
    """As they stand after a day, which in Slavic languages is the genitive."""
    months_alone: Sequence[str] = _MONTHS
    short_months: Sequence[str] = _SHORT_MONTHS
    weekdays: Sequence[str] = _WEEKDAYS
    day_month_year: str = "{day} {month} {year}"
    """In these, the month may also be `{alone}`, `{short}` or its `{number}`."""
    month_year: str = "{month} {year}"
    day_month: str = "{day} {month}"
    short_day_month_year: str = "{day} {short} {year}"
    short_month_year: str = "{short} {year}"
    thousands: str = ","
    decimal_point: str = "."
    list_end: str = "{some} and {last}"
    countries: Mapping[str, str] = {}
    """By ISO code."""
    alphabet: Mapping[str, str] = {}
    """What to sort a letter as, where the language has a place of its own for it."""
