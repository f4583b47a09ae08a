"""Those who may have lived in a place in some years, though no event of those years says so."""

from itertools import compress

from kinscope.ask.facts import Wanted
from kinscope.model.kinds import EventKind
from kinscope.model.tree import FactRow
from kinscope.pacing import Work, paced
from kinscope.privacy import View
from kinscope.query.events.alive import years_alive
from kinscope.query.events.table import event_table
from kinscope.query.listing.criteria import EventBounds, year_bounds
from kinscope.query.listing.events import events


def last_seen_there(view: View, wanted: Wanted) -> list[FactRow]:
    """Each one's last event before those years, if it was there and they were alive."""
    first, last = year_bounds(wanted.period.get("fromYear"), wanted.period.get("toYear"))
    recorded, table = events(view, "any"), event_table(view)
    earlier = recorded.positions(view, EventBounds(wanted.place, None, wanted.period.get("fromYear")))
    owners = list(recorded.owners(earlier))
    alive = set(years_alive(view).surely(owners, first, last))
    there = [recorded.rows[at] for at in compress(earlier, map(alive.__contains__, owners))]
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
