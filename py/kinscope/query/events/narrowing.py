"""Ways to narrow a list of events. Each keeps some, and counts those it could not judge."""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from functools import partial
from operator import attrgetter
from typing import Literal, TypeVar

from kinscope.model.kinds import SEPARATIONS, EventKind
from kinscope.pacing import Work, once, paced
from kinscope.query.events.anniversaries import DayOfYear, next_day
from kinscope.query.events.kinds import ANNIVERSARY, censuses, is_of_type, kind_named
from kinscope.query.events.table import STEP, EventTable
from kinscope.query.kinship.couples import standing
from kinscope.query.listing.criteria import year_bounds
from kinscope.query.listing.phrases import has_phrase, people_with_passage
from kinscope.query.matching import people_citing, places_meant, sources_meant, with_phrase
from kinscope.query.positions import Positions

Value = TypeVar("Value")
Column = Callable[[EventTable], Sequence[Value | None]]
Lacking = Literal["date", "day", "place"]

_TEXTS = attrgetter("value", "place", "own_kind")


class Shortlist:
    """Holds the events that have passed every filter so far."""

    def __init__(self, table: EventTable, events: Sequence[int]) -> None:
        self.table, self.events = table, events
        self.unjudged: dict[Lacking, int] = {}
        self.other_citers = 0
        self.kind: EventKind | None = None

    def each(self) -> Iterator[int]:
        return paced(self.events, Work.SEARCHING, STEP)

    def keep(self, wanted: Collection[int]) -> None:
        self.events = [at for at in self.each() if at in wanted]

    def keep_where(
        self,
        column: Column[Value],
        choose: Callable[[Collection[Value]], Iterable[Value]],
        what: Lacking,
        tells: Callable[[Value], object] = bool,
    ) -> None:
        """Chooses among the values that tell what is asked."""
        table = self.table
        is_whole = self.events is _all_of_kind(table, self.kind)
        positions = (
            _positions(table, self.kind, column) if is_whole else Positions(column(table), self.events)
        )
        known = list(filter(tells, positions.values))
        if lacking := len(self.events) - positions.count(known):
            self.unjudged[what] = self.unjudged.get(what, 0) + lacking
        self.events = positions.of(choose(known))


def by_type(shortlist: Shortlist, type: str) -> None:  # noqa: A002 - the filter's name
    table, kind = shortlist.table, kind_named(type)
    if kind and shortlist.events is table.listed:
        shortlist.kind, shortlist.events = kind, _all_of_kind(table, kind)
    else:
        shortlist.events = _of_type(table, shortlist.events, type)
    if type == ANNIVERSARY:
        _keep_those_marked(shortlist)


@once
def _all_of_kind(table: EventTable, kind: EventKind | None) -> Sequence[int]:
    return _of_type(table, table.listed, kind) if kind else table.listed


@once
def _positions(table: EventTable, kind: EventKind | None, column: Column[Value]) -> Positions[Value]:
    return Positions(column(table), _all_of_kind(table, kind))


def _of_type(table: EventTable, events: Sequence[int], asked: str) -> list[int]:
    rows, wanted = table.rows, {kind for kind in table.kinds() if is_of_type(*kind, asked)}
    kinds = {kind for kind, _ in wanted}
    counted = _homes_in_a_census(table) if kind_named(asked) is EventKind.CENSUS else ()
    return [
        at
        for at in paced(events, Work.SEARCHING, STEP)
        if ((row := rows[at]).kind in kinds and (row.kind, row.own_kind) in wanted) or at in counted
    ]


@once
def _homes_in_a_census(table: EventTable) -> Collection[int]:
    citing = table.citing(censuses(table.view).keys())
    return {
        at for at in paced(list(citing), Work.SOURCES, STEP) if table.rows[at].kind is EventKind.RESIDENCE
    }


def _keep_those_marked(shortlist: Shortlist) -> None:
    """One dated birth, wedding and death each, and no wedding of a couple who have parted."""
    table, rows, view = shortlist.table, shortlist.table.rows, shortlist.table.view
    marked: dict[tuple[bool, int, EventKind], int] = {}
    for at in shortlist.each():
        if rows[at].date:
            marked.setdefault((table.of_family(at), rows[at].owner, rows[at].kind), at)
    for row in paced(view.family_facts(), Work.SEARCHING):
        if row.kind in SEPARATIONS and standing(view, row.owner).parted:
            marked.pop((True, row.owner, EventKind.MARRIAGE), None)
    shortlist.events = list(marked.values())


def by_lack_of_source(shortlist: Shortlist, unsourced: bool) -> None:
    rows = shortlist.table.rows
    if unsourced:
        shortlist.events = [at for at in shortlist.each() if not rows[at].sourced]


def by_source(shortlist: Shortlist, source: str) -> None:
    table, sources = shortlist.table, sources_meant(shortlist.table.view, source)
    events = table.citing(sources)
    shortlist.keep(events)
    on_events = (person for at in paced(list(events), Work.SOURCES, STEP) for person in table.people(at))
    shortlist.other_citers = len(people_citing(table.view, sources).difference(on_events))


def by_text(shortlist: Shortlist, text: str) -> None:
    """Only the records of people with such a note or detail are parsed."""
    table, rows = shortlist.table, shortlist.table.rows
    matching = with_phrase({one for at in shortlist.each() for one in _TEXTS(rows[at])}, text)
    annotated = people_with_passage(table.view, text)

    def has_it_below(at: int) -> bool:
        fact = None if annotated.isdisjoint(table.people(at)) else table.fact(at)
        return fact is not None and has_phrase(fact, text)

    events = paced(shortlist.events, Work.SEARCHING)
    shortlist.events = [at for at in events if not matching.isdisjoint(_TEXTS(rows[at])) or has_it_below(at)]


def by_years(shortlist: Shortlist, from_year: int | None = None, to_year: int | None = None) -> None:
    first, last = year_bounds(from_year, to_year)
    shortlist.keep_where(
        EventTable.years, lambda spans: (one for one in spans if one[0] <= last and one[1] >= first), "date"
    )


def by_day(
    shortlist: Shortlist, month: int | None = None, day: int | None = None, next_days: int | None = None
) -> None:
    today, needs_day = shortlist.table.view.today, day is not None or next_days is not None

    def fits(one: DayOfYear) -> bool:
        is_soon = next_days is None or next_day(one, today) - today <= next_days
        return month in (None, one.month) and day in (None, one.day) and is_soon

    shortlist.keep_where(
        EventTable.days_of_year, partial(filter, fits), "day", tells=lambda one: one.day or not needs_day
    )


def by_place(shortlist: Shortlist, place: str) -> None:
    view = shortlist.table.view
    shortlist.keep_where(EventTable.places, lambda texts: places_meant(view, texts, place), "place")


IN_TURN = (by_type, by_lack_of_source, by_source, by_text, by_years, by_day, by_place)
"""Those that judge every event come first, so a count of missing data covers only events that could match."""
