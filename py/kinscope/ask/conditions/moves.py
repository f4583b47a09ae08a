"""Those who moved to a place, or from one."""

from collections.abc import Collection, Mapping

from kinscope.ask.asking import Asking
from kinscope.ask.conditions.recorded import filters_of, first_rows, keep_with_rows, only_doubtfully_in
from kinscope.ask.doubts import Certainty, unplaced
from kinscope.ask.facts import MOVES, Wanted
from kinscope.ask.meaning import Condition
from kinscope.ask.selection import Selection
from kinscope.model.kinds import EventKind
from kinscope.model.tree import FactRow
from kinscope.pacing import Work, paced
from kinscope.query.events import vitals
from kinscope.query.listing.criteria import EventBounds, EventFilter
from kinscope.query.listing.events import events
from kinscope.wording.answers import labels
from kinscope.wording.answers.lives import fact_details
from kinscope.wording.catalogue import _


class _Place:
    """Who was there. The place of an emigration is meant to be the one left, but some type in the other."""

    def __init__(self, asking: Asking, place: str) -> None:
        self._view, self._place = asking.view, place
        self._is_sure = Certainty(asking.view, place, {})
        self.born, self.maybe_born = self.with_event("birth")
        self.born |= self._likely("birth")
        self.left = first_rows([asking.find_events({"type": "emigration", "place": place})])
        ended = self.with_event("death")[0] | self.with_event("burial")[0]
        self.stayed = (self.left.keys() & ended) - self.born - self.maybe_born
        """Their emigration names the place in which they died."""

    def with_event(self, kind: EventFilter) -> tuple[set[int], set[int]]:
        """Those who surely have one there, and those who may."""
        rows = events(self._view, kind).fitting(self._view, EventBounds(self._place, None, None))
        sure = {row.owner for row in paced(rows, Work.LISTING, 5000) if self._is_sure(row)}
        return sure, ({row.owner for row in paced(rows, Work.LISTING, 5000)} | self._likely(kind)) - sure

    def _likely(self, kind: EventFilter) -> set[int]:
        return {row.owner for row in unplaced(self._view, kind, self._place).likely}


def by_move(asking: Asking, some: Selection, condition: Condition, wanted: Wanted) -> None:
    place = _Place(asking, wanted.place or "")
    searches = [asking.find_events({"type": one, **wanted.period}) for one in MOVES]
    migrants = first_rows(searches)
    travellers = only_doubtfully_in(searches, Certainty(asking.view, None, wanted.period))
    if condition.direction == "from":
        left = first_rows([asking.find_events({"type": "emigration", **filters_of(wanted)})])
        born = place.born | place.maybe_born
        rows = left | {one: row for one, row in migrants.items() if one in born}
        keep_with_rows(some, {one: row for one, row in rows.items() if one not in place.stayed})
        some.doubtful |= (place.maybe_born - place.born - left.keys()) | travellers
        asking.note(_(labels.MOVED_FROM))
        return
    rows, doubtful = _arrivals(asking, place, migrants)
    doubtful |= travellers.intersection(rows)
    if condition.event == "relocation":
        settled, unsure = _settlers(asking, place, wanted)
        doubtful = (doubtful | unsure) - (rows.keys() - doubtful) - (settled.keys() - unsure)
        rows = {**settled, **rows}
    strays = doubtful & place.maybe_born  # all their life in Yorkshire, for York
    keep_with_rows(some, {one: row for one, row in rows.items() if one not in strays})
    some.doubtful |= doubtful
    some.detail = lambda one: fact_details("", rows[one].date, rows[one].place)
    asking.note(_(labels.SETTLED if condition.event == "relocation" else labels.MOVED_TO))


def _arrivals(
    asking: Asking, place: _Place, migrants: Mapping[int, FactRow]
) -> tuple[dict[int, FactRow], set[int]]:
    """The migrants who may have come there, and those of them for whom that is not sure."""
    there, maybe_there = place.with_event("any")
    settled = _placed_in_later_life(asking, migrants)
    sure = {one for one in migrants if one in there and (one not in place.left or one in place.stayed)}
    possible = {
        one
        for one, row in migrants.items()
        if one in maybe_there or (one not in settled and (one in place.left or not row.place))
    }
    kept = (sure | possible) - place.born
    rows = {one: row for one, row in migrants.items() if one in kept}
    return rows, rows.keys() - sure


def _placed_in_later_life(asking: Asking, people: Collection[int]) -> set[int]:
    before = (EventKind.BIRTH, EventKind.BAPTISM, EventKind.CHRISTENING, EventKind.EMIGRATION)
    return {
        one
        for one in paced(list(people), Work.LISTING)
        if any(row.place and row.kind not in before for row in asking.view.outline(one))
    }


def _settlers(asking: Asking, place: _Place, wanted: Wanted) -> tuple[dict[int, FactRow], set[int]]:
    """Those born elsewhere who lived or died there, and those of them for whom that is not sure."""
    born_at, is_sure = vitals.birth_places(asking.view), Certainty(asking.view, wanted.place, {})
    kinds = ("residence", "census", "death")[: 2 if wanted.period else 3]
    searches = [asking.find_events({"type": one, **filters_of(wanted)}) for one in kinds]
    found = [event for search in searches for event in search.each(Work.LISTING)]
    sure = {one for event in found if is_sure(event.row) for one in event.people}
    rows = {
        one: event.row._replace(date=None)
        for event in found
        for one in event.people
        if born_at[one] and one not in place.born
    }
    return rows, rows.keys() - sure
