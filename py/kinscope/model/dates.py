"""A date is the file's own text, how it is put, and the interval of days that it can mean."""

from dataclasses import field
from datetime import date
from typing import NamedTuple

from kinscope.model.date_forms import Calendar, Form, Point
from kinscope.model.values import value

APPROXIMATE_SLACK_YEARS = 10
"""How far an approximate date may be out. Estimates made from a relative's dates often miss by years."""

DAYS_PER_YEAR = 365.2425
_CYCLE_YEARS, _CYCLE_DAYS = 400, 146_097  # the Gregorian calendar repeats exactly
_LAST_ORDINAL = date.max.toordinal()
_SLACK_DAYS = round(APPROXIMATE_SLACK_YEARS * DAYS_PER_YEAR)


def day_number(year: int, month: int = 1, day: int = 1) -> int:
    """Like `date.toordinal`, for any astronomical year (0 is 1 BCE)."""
    cycles, year_in_cycle = divmod(year - 1, _CYCLE_YEARS)
    return cycles * _CYCLE_DAYS + date(year_in_cycle + 1, month, day).toordinal()


def calendar_day(number: int) -> tuple[int, int, int]:
    """The astronomical year, month and day of a day number."""
    if 0 < number <= _LAST_ORDINAL:
        found = date.fromordinal(number)
        return found.year, found.month, found.day
    cycles, day_in_cycle = divmod(number - 1, _CYCLE_DAYS)
    found = date.fromordinal(day_in_cycle + 1)
    return cycles * _CYCLE_YEARS + found.year, found.month, found.day


def year_of(number: int) -> int:
    if 0 < number <= _LAST_ORDINAL:
        return date.fromordinal(number).year
    cycles, day_in_cycle = divmod(number - 1, _CYCLE_DAYS)
    return cycles * _CYCLE_YEARS + date.fromordinal(day_in_cycle + 1).year


def _year_in(calendar: Calendar, day: int) -> int:
    """A Julian date keeps its written year, though its days may spill into another Gregorian one."""
    if calendar is Calendar.JULIAN:
        day -= julian_lag(day)
    return year_of(day)


def julian_lag(day: int) -> int:
    """How many days the Julian calendar was behind."""
    century = year_of(day - 60) // 100  # the calendars drift apart at the end of February
    return century - century // 4 - 2


def iso_day(number: int) -> str:
    year, month, day = calendar_day(number)
    return f"{'-' if year < 0 else ''}{abs(year):04}-{month:02}-{day:02}"


@value
class Date:
    """Bounds are inclusive day numbers. `BEF 1850` has no `earliest`; a phrase has neither.

    As in GEDCOM 7, `BEF 1850` is no later than 1850 and `AFT 1850` no earlier: both allow 1850 itself.
    """

    text: str
    earliest: int | None = None
    latest: int | None = None
    form: Form = field(default=Form(), compare=False)
    sorts_at: int | None = None
    """Puts `BEF 1850` ahead of every day in 1850, and `AFT 1850` behind them."""

    @property
    def sort_day(self) -> int | None:
        if self.sorts_at is not None:
            return self.sorts_at
        return self.latest if self.earliest is None else self.earliest

    @property
    def approximate(self) -> bool:
        """About, estimated or calculated: the true day may lie outside the bounds."""
        return self.form.approximate

    @property
    def only_day(self) -> int | None:
        """None if it can mean several. It may still be approximate."""
        return self.earliest if self.earliest == self.latest else None

    @property
    def points(self) -> tuple[Point, ...]:
        if self.form.points or self.only_day is None:
            return self.form.points
        year, month, day = calendar_day(self.only_day)
        return (Point(str(year), month, day),)

    @property
    def year(self) -> int | None:
        """Astronomical. Of a range, its first; a French or Hebrew date has its Gregorian one."""
        if self.earliest is not None and self.form.calendars[0] is not Calendar.JULIAN:
            return year_of(self.earliest)
        return self._year_at(self._bound)

    @property
    def sort_year(self) -> int | None:
        """In which it is counted: `BEF 1850` belongs to the 1840s."""
        return self._year_at(self.sort_day)

    def _year_at(self, day: int | None) -> int | None:
        return None if day is None else _year_in(self.form.calendars[self.earliest is None], day)

    def years(self, *, outer: bool = False) -> tuple[int | None, int | None]:
        """Those of the bounds, or of the `outer_bounds`."""
        first, last = self.outer_bounds if outer else (self.earliest, self.latest)
        if first is not None and first == last:
            year = _year_in(self.form.calendars[0], first)
            return year, year
        return (
            None if first is None else _year_in(self.form.calendars[0], first),
            None if last is None else _year_in(self.form.calendars[1], last),
        )

    @property
    def _bound(self) -> int | None:
        return self.latest if self.earliest is None else self.earliest

    @property
    def outer_bounds(self) -> tuple[int | None, int | None]:
        """The earliest and latest day, widened by `APPROXIMATE_SLACK_YEARS` when approximate."""
        if not self.form.approximate:
            return self.earliest, self.latest
        return (
            None if self.earliest is None else self.earliest - _SLACK_DAYS,
            None if self.latest is None else self.latest + _SLACK_DAYS,
        )


class YearGap(NamedTuple):
    """Whole years, negative when the order is reversed. None where the dates set no limit."""

    least: int | None
    most: int | None


def years_between(earlier: Date, later: Date, *, outer: bool = False) -> YearGap:
    """Counted like an age. With `outer`, approximate dates are given their slack."""
    first_start, last_start = earlier.outer_bounds if outer else (earlier.earliest, earlier.latest)
    first_end, last_end = later.outer_bounds if outer else (later.earliest, later.latest)
    return YearGap(_whole_years(last_start, first_end), _whole_years(first_start, last_end))


def _whole_years(start: int | None, end: int | None) -> int | None:
    if start is None or end is None:
        return None
    start_day, end_day = calendar_day(start), calendar_day(end)
    return end_day[0] - start_day[0] - (end_day[1:] < start_day[1:])
