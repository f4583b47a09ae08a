"""Those who may have lived in a place in some years, though no event of those years says so."""

from kinscope.ask.facts import Wanted
from kinscope.model.kinds import EventKind
from kinscope.model.tree import FactRow
from kinscope.pacing import Work, paced
from kinscope.privacy import View
from kinscope.query.events import vitals
from kinscope.query.events.table import event_table
from kinscope.query.listing.criteria import EventBounds, year_bounds
from kinscope.query.listing.events import events


def last_seen_there(view: View, wanted: Wanted) -> list[FactRow]:
    """Each one's last event before those years, if it was there and they were alive."""
    first, last = year_bounds(wanted.period.get("fromYear"), wanted.period.get("toYear"))
    lives, table = vitals.life_years(view), event_table(view)
    there = [
        row
        for row in events(view, "any").fitting(
            view, EventBounds(wanted.place, None, wanted.period.get("fromYear"))
        )
        if (life := lives[row.owner]) and life.surely_by <= last and life.surely_until >= first
    ]
    places, latest = {row.place for row in there}, {row.owner: row for row in sorted(there, key=_year)}

    def has_left(seen: FactRow) -> bool:
        elsewhere = (row for row in table.own_rows(seen.owner) if row.place and row.place not in places)
        return seen.kind is EventKind.EMIGRATION or any(
            _year(seen) < _year(row) <= first for row in elsewhere
        )

    return [row for row in paced(list(latest.values()), Work.LISTING) if not has_left(row)]


def _year(row: FactRow) -> float:
    year = row.date.sort_year if row.date else None
    return float("inf") if year is None else year
