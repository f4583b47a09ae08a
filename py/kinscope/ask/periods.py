"""The years and days that a question's time comes to."""

from collections.abc import Mapping
from datetime import date

from kinscope.ask.asking import UnanswerableError
from kinscope.ask.meaning import When
from kinscope.model.dates import Date, calendar_day, day_number
from kinscope.query.listing.criteria import astronomical

_AROUND = 5
"""Years either way."""
WARS = {
    (1861, 1865): ((1861, 4, 12), (1865, 5, 26)),
    (1914, 1918): ((1914, 7, 28), (1918, 11, 11)),
    (1939, 1945): ((1939, 9, 1), (1945, 9, 2)),
}
YEARS = {"fromYear", "toYear"}
"""The keys of a period that has no month or day."""
_THIRDS = {"early": 0, "mid": 1, "late": 2}
_DAYS_AWAY = {"today": 0, "tomorrow": 1, "yesterday": -1}


def period_of(when: When, today: int) -> dict[str, int]:
    """As the filters of `find_events`. Years before the common era are negative."""
    if when.relative in _DAYS_AWAY:
        _, month, day = calendar_day(today + _DAYS_AWAY[when.relative])
        return {"month": month, "day": day}
    year, month, _ = calendar_day(today)
    if when.relative == "next week":
        return {"nextDays": _next_monday(today) + 6 - today}
    if when.relative == "rest of month":
        return {"nextDays": max(_day_after(year, month) - today - 1, 1)}
    if when.relative in ("this month", "next month"):
        return {"month": month if when.relative == "this month" else month % 12 + 1}
    first, last = _years(when, year)
    if first is not None and last is not None:
        first, last = {
            "before": (None, first - 1),
            "until": (None, last),
            "after": (last + 1, None),
            "since": (first, None),
            "around": (first - _AROUND, last + _AROUND),
        }.get(when.bound, (first, last))
    if when.end:
        last = period_of(when.end, today).get("toYear")
    found = {
        "fromYear": first,
        "toYear": last,
        "month": when.month,
        "day": when.day,
        "nextDays": when.next_days,
    }
    return {key: value for key, value in found.items() if value is not None}


def finer_days(when: When, today: int) -> Date | None:
    """Where `period_of` takes in more than is meant."""
    if when.relative == "next week":
        return Date("", _next_monday(today), _next_monday(today) + 6)
    ends = None if when.bound or when.end else WARS.get((when.year or 0, when.last_year or 0))
    return Date("", day_number(*ends[0]), day_number(*ends[1])) if ends else None


def _next_monday(today: int) -> int:
    return today + 7 - date(*calendar_day(today)).weekday()


def days_of(period: Mapping[str, int]) -> Date:
    """Of a day, a month or some years."""
    if "fromYear" not in period or "toYear" not in period:
        raise UnanswerableError
    year, month = astronomical(period["fromYear"]), period.get("month")
    try:
        first = day_number(year, month or 1, period.get("day", 1))
    except ValueError:
        raise UnanswerableError from None
    return Date(
        "", first, first if "day" in period else _day_after(astronomical(period["toYear"]), month) - 1
    )


def _day_after(year: int, month: int | None) -> int:
    return day_number(year + 1) if month in (None, 12) else day_number(year, (month or 0) + 1)


def _years(when: When, this_year: int) -> tuple[int | None, int | None]:
    ago = {"this year": 0, "last year": 1}.get(when.relative, when.years_ago)
    if ago is not None:
        return this_year - ago, this_year - ago
    if when.year is not None:
        year = -when.year if when.bce else when.year
        return year, when.last_year or year
    if when.decade is not None:
        first, length = when.decade, 10
    elif when.hundreds is not None or when.century is not None:
        first, length = when.hundreds or ((when.century or 1) - 1) * 100, 100
    else:
        return None, None
    if when.part:
        third = _THIRDS[when.part]
        return first + length * third // 3, first + -(-length * (third + 1) // 3) - 1
    return first, first + length - 1
