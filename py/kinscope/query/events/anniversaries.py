"""The day of the year on which an event is remembered."""

from calendar import isleap
from typing import NamedTuple

from kinscope.model.date_forms import Calendar, Qualifier
from kinscope.model.dates import Date, calendar_day, day_number, year_of

LEAP_DAY = (2, 29)

_EXACT = (Qualifier.NONE, Qualifier.INTERPRETED, Qualifier.CALCULATED)
_NEAR = (Qualifier.ABOUT, Qualifier.ESTIMATED)
_LONGEST_MONTHS = (31, 29, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31)


class DayOfYear(NamedTuple):
    month: int
    day: int
    """0 where only the month is known."""


class Anniversary(NamedTuple):
    day: int
    """As a day number."""
    years: int | None
    """Since the event, if its year is known."""


def day_of_year(date: Date | None) -> DayOfYear | None:
    """A Julian date keeps its written day, as it does its year. A Hebrew or French one is converted."""
    if date is None or date.form.qualifier not in (*_EXACT, *_NEAR) or len(points := date.points) != 1:
        return None
    month, day = points[0].month, points[0].day or 0
    if points[0].calendar in (Calendar.HEBREW, Calendar.FRENCH):
        if date.only_day is None:
            return None
        _, month, day = calendar_day(date.only_day)
    if not month:
        return None
    return DayOfYear(month, day if date.form.qualifier in _EXACT and day <= _LONGEST_MONTHS[month - 1] else 0)


def next_day(of_year: DayOfYear, today: int) -> int:
    """Today or later. In a year with no 29 February, that is kept on the 28th."""
    year = year_of(today)
    days = (
        day_number(one, *((2, 28) if of_year == LEAP_DAY and not isleap(one) else of_year))
        for one in (year, year + 1)
    )
    return next(day for day in days if day >= today)


def next_anniversary(date: Date | None, today: int) -> Anniversary | None:
    of_year = day_of_year(date)
    if date is None or of_year is None or not of_year.day:
        return None
    day = next_day(of_year, today)
    years = None if date.year is None else year_of(day) - date.year
    return Anniversary(day, years if years and years > 0 else None)
