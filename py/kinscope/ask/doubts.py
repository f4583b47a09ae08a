"""Whether a date or a place settles what was asked, or only leaves room for it."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from functools import cache, partial
from itertools import filterfalse
from typing import NamedTuple

from kinscope.ask.whereabouts import (
    in_a_wider_land,
    is_open,
    is_too_vague,
    likely_in,
    may_be_elsewhere,
    may_lie_in,
    naming,
)
from kinscope.model.date_forms import Qualifier
from kinscope.model.dates import DAYS_PER_YEAR, Date
from kinscope.model.tree import FactRow
from kinscope.pacing import Work, keeping_last, once, paced
from kinscope.places import is_area_query, sure_place_test
from kinscope.privacy import View
from kinscope.query.events.vitals import births, deaths
from kinscope.query.listing.criteria import EventBounds, EventFilter, year_bounds
from kinscope.query.listing.events import asks_years, events, year_span
from kinscope.query.matching import KEPT_TESTS, list_reader, places_meant

_LASTING = (Qualifier.FROM, Qualifier.UNTIL, Qualifier.FROM_UNTIL)
"""These hold all through their years, where BETWEEN means one day among them."""
_ABOUT_YEARS = 2
_OPEN_YEARS = 60


def is_in_years(date: Date, period: Mapping[str, int]) -> bool | None:
    """None where the date allows both, as BEF 1928 does for 1928."""
    if (span := year_span(date)) is None:
        return None
    first, last = year_bounds(period.get("fromYear"), period.get("toYear"))
    (start, end), slack = date.years(), _ABOUT_YEARS * date.approximate
    if (start is not None and start - slack > last) or (end is not None and end + slack < first):
        return False
    if span[0] > last or span[1] < first:
        return None
    if date.form.qualifier in _LASTING:
        return True
    near = date.sort_year or 0
    is_late_enough = "fromYear" not in period or (
        start is not None and (near if end is None else start) >= first
    )
    is_early_enough = "toYear" not in period or (end is not None and (near if start is None else end) <= last)
    return (is_late_enough and is_early_enough) or None


def is_in_place(view: View, text: str, place: str) -> bool | None:
    reader = list_reader(view)
    if text and places_meant(view, [text], place):
        return _sure_test(view, place)(text) or None
    if text and (is_too_vague(reader, text, place) or text in naming(view, place)):
        return None
    if text in in_a_wider_land(view, place).likely:
        return None
    if text and not (is_area_query(reader, place) and is_open(reader, text)):
        return False
    return None if not text or likely_in(view, [text], place) or may_lie_in(view, text, place) else False


@keeping_last(KEPT_TESTS)
def _sure_test(view: View, place: str) -> Callable[[str], bool]:
    reader = list_reader(view)
    is_sure, is_an_area = sure_place_test(reader, place), is_area_query(reader, place)
    return cache(lambda text: is_sure(text) and not (is_an_area and may_be_elsewhere(view, text, place)))


def _spans_years(date: Date) -> bool:
    return date.earliest is None or date.latest is None or date.latest - date.earliest > DAYS_PER_YEAR


def comes_first(one: Date | None, other: Date | None) -> bool:
    """Whether it surely does, taking "before 1945" at its word."""
    if one is None or other is None:
        return False
    end = one.sort_day if one.form.qualifier is Qualifier.BEFORE else one.latest
    start = other.sort_day if other.form.qualifier is Qualifier.AFTER else other.earliest
    return end is not None and start is not None and end < start


class Certainty:
    """Of events that a filter has found. A filter is generous, so that a list misses nobody."""

    def __init__(self, view: View, place: str | None, period: Mapping[str, int]) -> None:
        has_years = "fromYear" in period or "toYear" in period
        self._in_years = cache(partial(is_in_years, period=period)) if has_years else None
        self._in_place = _sure_test(view, place) if place else None

    def __call__(self, row: FactRow) -> bool:
        date = row.date
        if self._in_years and date and _spans_years(date) and not self._in_years(date):
            return False
        return not self._in_place or self._in_place(row.place)


def unsure_positions(view: View, kind: EventFilter, place: str | None, period: Mapping[str, int]) -> set[int]:
    """As `Certainty` judges them, of the events that fit. Only vague dates and places are looked at."""
    recorded, found = events(view, kind), set[int]()
    asked = EventBounds(place, period.get("fromYear"), period.get("toYear"))
    places = recorded.places(view, place) if place else None
    if place and places:
        vague = filterfalse(_sure_test(view, place), paced(list(places), Work.PLACES))
        found.update(recorded.in_years(recorded.at(vague), asked))
    if asks_years(asked):
        rows, in_years = recorded.rows, Certainty(view, None, period)
        wide = paced(recorded.in_years(_with_wide_dates(view, kind), asked), Work.LISTING, 2000)
        found.update(
            at for at in wide if (places is None or rows[at].place in places) and not in_years(rows[at])
        )
    return found


@once
def _with_wide_dates(view: View, kind: EventFilter) -> list[int]:
    rows = paced(events(view, kind).rows, Work.FACTS, 5000)
    return [at for at, row in enumerate(rows) if row.date and _spans_years(row.date)]


def with_open_dates(view: View, event: EventFilter, period: Mapping[str, int]) -> Sequence[FactRow]:
    """Events such as one "after 1910", which a list for 1918 lacks. None lies a lifetime from its bound."""
    first, last = year_bounds(period.get("fromYear"), period.get("toYear"))
    return [
        row
        for date, rows in paced(list(_by_open_date(view, event).items()), Work.FACTS)
        if first - _OPEN_YEARS <= (date.year or 0) <= last + _OPEN_YEARS and is_in_years(date, period) is None
        for row in rows
    ]


@once
def _by_open_date(view: View, event: EventFilter) -> dict[Date, list[FactRow]]:
    found = defaultdict(list)
    for row in paced(events(view, event).rows, Work.FACTS, 5000):
        if row.date and row.date.form.qualifier in (Qualifier.BEFORE, Qualifier.AFTER):
            found[row.date].append(row)
    return found


def dead_with_no_birth_by(view: View, period: Mapping[str, int]) -> Sequence[FactRow]:
    return [
        row
        for row in paced(_dead_with_no_birth(view), Work.FACTS)
        if row.date and is_in_years(row.date, period)
    ]


@once
def _dead_with_no_birth(view: View) -> Sequence[FactRow]:
    lives = zip(paced(births(view), Work.FACTS, 5000), deaths(view), strict=True)
    return [died for born, died in lives if died and not born]


class Unplaced(NamedTuple):
    """The events that a search for a country or a region misses, since their place does not name it."""

    likely: Sequence[FactRow] = ()
    """Such as one at "Burnley", where the file also has "Burnley, Lancashire"."""
    unclear: Sequence[FactRow] = ()
    """Such as one at "Stirling Castle"."""
    too_wide: Sequence[FactRow] = ()
    """Such as one in "Wales", for Glamorgan."""


def unplaced(view: View, event: EventFilter, place: str | None) -> Unplaced:
    if not place or not is_area_query(list_reader(view), place):
        return Unplaced()
    by_place, texts = _by_place(view, event)
    wider = in_a_wider_land(view, place)
    likely = likely_in(view, texts, place) | (by_place.keys() & (naming(view, place) | wider.likely))
    is_a_city = bool(list_reader(view).readings(place)[0].rest)
    rest = (text for text in paced([] if is_a_city else texts, Work.PLACES) if text not in likely)
    return Unplaced(
        [row for text in sorted(likely) for row in by_place[text]],
        [row for text in rest if may_lie_in(view, text, place) for row in by_place[text]],
        [row for text in (by_place.keys() & wider.unclear) - likely for row in by_place[text]],
    )


@once
def _by_place(view: View, event: EventFilter) -> tuple[Mapping[str, list[FactRow]], list[str]]:
    """With those of the places that are open."""
    found, reader = defaultdict(list), list_reader(view)
    for row in paced(events(view, event).rows, Work.PLACES, 5000):
        found[row.place].append(row)
    return found, [text for text in paced(list(found), Work.PLACES) if text and is_open(reader, text)]
