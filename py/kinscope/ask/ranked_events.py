"""Each person's first or last event of a kind, to rank them by its day or by their age at it."""

from collections.abc import Mapping, Sequence

from kinscope.ask.facts import MOVES
from kinscope.model.tree import FactRow
from kinscope.pacing import Work, keeping_last, once, paced
from kinscope.privacy import View
from kinscope.query.events import vitals
from kinscope.query.events.filters import EventCriteria
from kinscope.query.events.finding import search_events

Bounds = tuple[tuple[str, str | int], ...]
"""The filters of `find_events` that the question has narrowed the event by."""

_KEPT = 3


def types_of(event: str) -> Sequence[str]:
    return MOVES if event in ("move", "relocation", *MOVES) else ("",) if event == "presence" else (event,)


class RankedEvents:
    def __init__(self, view: View, event: str, bounds: Bounds, latest: bool) -> None:
        self._view, types = view, types_of(event)
        asked = (EventCriteria.checked(view, {"type": one, **dict(bounds)}) for one in types)
        found = (one for criteria in asked for one in search_events(view, criteria).each(Work.LISTING))
        dated = [one for one in found if vitals.is_dated(one.row)]
        if len(types) > 1:
            dated.sort(key=lambda one: _day(one.row))
        in_turn = paced(dated if latest else dated[::-1], Work.LISTING, 5000)
        self.rows = {person: one.row for one in in_turn for person in one.people}

    @once
    def days(self) -> Mapping[int, int]:
        return {person: _day(self.rows[person]) for person in paced(sorted(self.rows), Work.LISTING, 5000)}

    @once
    def days_old(self) -> Mapping[int, int]:
        """Not where the event has an open date."""
        born, found = vitals.birth_days(self._view), {}
        for person, day in paced(list(self.days().items()), Work.LISTING, 5000):
            date, start = self.rows[person].date, born[person]
            if date and date.earliest and date.latest and start is not None and day >= start:
                found[person] = day - start
        return found


def _day(row: FactRow) -> int:
    return (row.date and row.date.sort_day) or 0


@keeping_last(_KEPT)
def ranked_events(view: View, event: str, bounds: Bounds, latest: bool) -> RankedEvents:
    return RankedEvents(view, event, bounds, latest)
