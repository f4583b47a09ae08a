"""Finds people by the place and years of an event."""

from array import array
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from typing import TypeVar

from kinscope.model.dates import Date
from kinscope.model.kinds import BIRTHS, DEATHS, VITALS, EventKind
from kinscope.model.tree import FactRow
from kinscope.pacing import Work, batches, once, paced
from kinscope.privacy import View
from kinscope.query.events import vitals
from kinscope.query.listing.criteria import EventBounds, EventFilter, year_bounds
from kinscope.query.matching import places_meant
from kinscope.query.positions import Positions

_KINDS = {
    "burial": (EventKind.BURIAL, EventKind.CREMATION),
    "residence": (EventKind.RESIDENCE, EventKind.CENSUS),
    "birth": BIRTHS,
    "death": DEATHS,
}
_STEP = 5000

Value = TypeVar("Value", bound=Hashable)


class Events:
    """Everyone's events of one kind. A couple's event is there once for each partner."""

    def __init__(self, rows: list[FactRow]) -> None:
        self.rows = rows
        self._owners = array("I", [row.owner for row in paced(rows, Work.FACTS, _STEP)])
        self._places = Positions([row.place for row in paced(rows, Work.FACTS, _STEP)], range(len(rows)))
        self._years = by_date(rows, year_span)

    def matching(self, view: View, asked: EventBounds) -> dict[int, FactRow]:
        """The first event of each person that fits the place and the years."""
        return self.first_of_each(self.positions(view, asked))

    def fitting(self, view: View, asked: EventBounds) -> list[FactRow]:
        return list(map(self.rows.__getitem__, self.positions(view, asked)))

    def positions(self, view: View, asked: EventBounds) -> Sequence[int]:
        """In `rows`, of those that fit."""
        if asked.place is not None:
            return self.in_years(self.at(self.places(view, asked.place)), asked)
        if not asks_years(asked):
            return range(len(self.rows))
        spans, (first, last) = self._spans(), year_bounds(asked.from_year, asked.to_year)
        return spans.of(span for span in spans.values if span[0] <= last and span[1] >= first)

    @once
    def _spans(self) -> Positions[tuple[int, int]]:
        return Positions(self._years, range(len(self.rows)))

    def places(self, view: View, place: str) -> set[str]:
        """The texts that mean it."""
        return places_meant(view, self._places.values, place)

    def at(self, places: Iterable[str]) -> list[int]:
        return self._places.of(places)

    def in_years(self, positions: Sequence[int], asked: EventBounds) -> Sequence[int]:
        if not asks_years(asked):
            return positions
        years, (first, last) = self._years, year_bounds(asked.from_year, asked.to_year)
        return [
            at
            for at in paced(positions, Work.FACTS, _STEP)
            if (span := years[at]) and span[0] <= last and span[1] >= first
        ]

    def owners(self, positions: Iterable[int]) -> Iterator[int]:
        return map(self._owners.__getitem__, positions)

    def first_of_each(self, positions: Sequence[int]) -> dict[int, FactRow]:
        found: dict[int, FactRow] = {}
        for some in batches(positions[::-1], Work.FACTS, _STEP):
            found.update(zip(self.owners(some), map(self.rows.__getitem__, some), strict=True))
        return found

    def known(self, size: int, place: bool, date: bool) -> bytearray:
        """For each person, whether they have an event with what is asked about."""
        found = bytearray(size)
        for row, years in zip(paced(self.rows, Work.FACTS), self._years, strict=True):
            if (years or not date) and (not place or vitals.is_placed(row)):
                found[row.owner] = 1
        return found


def asks_years(asked: EventBounds) -> bool:
    return asked.from_year is not None or asked.to_year is not None


@once
def events(view: View, kind: EventFilter) -> Events:
    if kind == "any":
        return Events([*view.person_facts(), *_for_each_partner(view, view.family_facts())])
    if kind == "marriage":
        return Events(_for_each_partner(view, view.family_facts((EventKind.MARRIAGE,))))
    if kind == "birth":
        return _one_each(view, kind, vitals.births(view), vitals.birth_places(view))
    if kind == "death":
        return _one_each(view, kind, vitals.deaths(view), vitals.death_places(view))
    return Events(list(view.person_facts(_KINDS[kind])))


def _one_each(
    view: View, kind: EventFilter, dated: Sequence[FactRow | None], placed: Sequence[FactRow | None]
) -> Events:
    """The date and the place that the list shows, which may come from a birth and a baptism."""
    facts = paced(view.person_facts(VITALS), Work.FACTS)
    recorded = {row.owner: row for row in facts if row.kind in _KINDS[kind]}
    rows = []
    for any_row in paced(list(recorded.values()), Work.FACTS):
        when, where = dated[any_row.owner], placed[any_row.owner]
        row = where or (when or any_row)._replace(place="")
        rows.append(row._replace(date=when.date) if when and when is not row else row)
    return Events(rows)


def _for_each_partner(view: View, rows: Sequence[FactRow]) -> list[FactRow]:
    partners = view.links.partners
    return [row._replace(owner=partner) for row in paced(rows, Work.FACTS) for partner in partners[row.owner]]


def by_date(rows: Sequence[FactRow], read: Callable[[Date], Value | None]) -> list[Value | None]:
    """Each date is read once. Equal values are one object, since scattered ones are slow to go through."""
    dates = {row.date.text: row.date for row in paced(rows, Work.FACTS, _STEP) if row.date}
    shared: dict[Value | None, Value | None] = {}
    values = {
        date.text: shared.setdefault(value := read(date), value)
        for date in paced(list(dates.values()), Work.FACTS)
    }
    return [values[row.date.text] if row.date else None for row in paced(rows, Work.FACTS, _STEP)]


def year_span(date: Date) -> tuple[int, int] | None:
    """An open-ended date counts as close to its one bound, or "before 1850" would match every century."""
    first, last = date.years()
    if first is not None and last is not None:
        return first, last
    if (near := date.sort_year) is None:
        return None
    return near if first is None else first, near if last is None else last
