"""Finds people by the place and years of an event."""

from collections.abc import Collection, Sequence

from kinscope.model.dates import Date
from kinscope.model.kinds import BIRTHS, DEATHS, VITALS, EventKind
from kinscope.model.tree import FactRow
from kinscope.pacing import Work, once, paced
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


class Events:
    """Everyone's events of one kind. A couple's event is there once for each partner."""

    def __init__(self, rows: list[FactRow]) -> None:
        self.rows = rows
        self._places = Positions([row.place for row in paced(rows, Work.FACTS, _STEP)], range(len(rows)))
        dates = {row.date.text: row.date for row in paced(rows, Work.FACTS, _STEP) if row.date}
        years = {date.text: year_span(date) for date in paced(list(dates.values()), Work.FACTS)}
        self._years = [years[row.date.text] if row.date else None for row in paced(rows, Work.FACTS, _STEP)]

    def matching(self, view: View, asked: EventBounds) -> dict[int, FactRow]:
        """The first event of each person that fits the place and the years."""
        return {row.owner: row for row in paced(self.fitting(view, asked)[::-1], Work.FACTS, _STEP)}

    def fitting(self, view: View, asked: EventBounds) -> list[FactRow]:
        found: Sequence[int] = range(len(self.rows))
        rows, years = self.rows, self._years
        if asked.place is not None:
            found = self._places.of(places_meant(view, self._places.values, asked.place))
        if asks_years(asked):
            first, last = year_bounds(asked.from_year, asked.to_year)
            found = [
                at
                for at in paced(found, Work.FACTS, _STEP)
                if (span := years[at]) and span[0] <= last and span[1] >= first
            ]
        return list(map(rows.__getitem__, found))

    @once
    def people_with(self, place: bool, date: bool) -> Collection[int]:
        """Those with an event that has what is asked about."""
        return {
            row.owner
            for row, years in zip(paced(self.rows, Work.FACTS), self._years, strict=True)
            if (years or not date) and (not place or vitals.is_placed(row))
        }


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


def year_span(date: Date) -> tuple[int, int] | None:
    """An open-ended date counts as close to its one bound, or "before 1850" would match every century."""
    first, last = date.years()
    if first is not None and last is not None:
        return first, last
    if (near := date.sort_year) is None:
        return None
    return near if first is None else first, near if last is None else last
