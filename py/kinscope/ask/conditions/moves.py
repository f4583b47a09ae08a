"""Those who moved to a place, or from one. Where they were born and died also tells."""

from collections.abc import Callable, Collection, Mapping
from functools import cache, partial
from itertools import filterfalse
from typing import NamedTuple

from kinscope.ask.asking import Asking
from kinscope.ask.conditions.recorded import first_rows, keep_with_rows, only_doubtfully_in
from kinscope.ask.doubts import Certainty, is_in_years, unplaced, unsure_positions
from kinscope.ask.facts import MOVES, Wanted, named_as
from kinscope.ask.meaning import Condition
from kinscope.ask.periods import YEARS
from kinscope.ask.selection import Selection
from kinscope.model.kinds import BIRTHS, DEATHS, EventKind
from kinscope.model.tree import FactRow
from kinscope.pacing import Work, once, paced
from kinscope.privacy import View
from kinscope.query.events import vitals
from kinscope.query.events.kinds import kind_meant
from kinscope.query.listing.criteria import EventBounds, EventFilter
from kinscope.query.listing.events import events
from kinscope.query.matching import country_of, list_reader
from kinscope.wording.answers import labels
from kinscope.wording.answers.lives import fact_details
from kinscope.wording.catalogue import _

Rows = Mapping[int, FactRow]

_BEFORE_A_MOVE = (*BIRTHS, EventKind.EMIGRATION)


class _There(NamedTuple):
    """Each one's first event of a kind in a place."""

    sure: Rows
    maybe: Rows


class _Moved(NamedTuple):
    rows: Rows
    sure: Collection[int]


def _there(view: View, place: str, kind: EventFilter) -> _There:
    recorded, unsure = events(view, kind), unsure_positions(view, kind, place, {})
    there = recorded.positions(view, EventBounds(place, None, None))
    likely = {row.owner: row for row in unplaced(view, kind, place).likely}
    sure = recorded.first_of_each(list(filterfalse(unsure.__contains__, there)) if unsure else there)
    return _There(sure, likely | recorded.first_of_each(sorted(unsure)))


def surely_born_in(view: View, place: str) -> set[int]:
    return set(_there(view, place, "birth").sure)


class _Place:
    def __init__(self, asking: Asking, place: str, period: Mapping[str, int]) -> None:
        self.view, self.place, self.period = asking.view, place, period
        area, rest = list_reader(self.view).readings(place)[0]
        self.is_a_country = bool(area and not area.parent and not rest)
        self.born, self.died, self.lived = (
            _there(self.view, place, kind) for kind in ("birth", "death", "residence")
        )
        searches = [asking.find_events({"type": one, **period}) for one in MOVES]
        self.migrants = first_rows(searches)
        self.travellers = only_doubtfully_in(searches, Certainty(self.view, None, period))
        self.left, self.arrived = (
            first_rows([asking.find_events({"type": one, "place": place})]) for one in MOVES
        )
        """The place of an emigration is meant to be the one left, but some type in the other."""
        self.stayed = {one for one in self.left if one in self.died.sure and not self.may_be_native(one)}

    def dates_a_move(self, before: FactRow, after: FactRow) -> bool:
        """Whether a move between these two events must have been in the period."""
        bounds = (("fromYear", before.date), ("toYear", after.date))
        return self.period.keys() <= YEARS and all(
            date and is_in_years(date, {bound: self.period[bound]})
            for bound, date in bounds
            if bound in self.period
        )

    def may_be_native(self, person: int) -> bool:
        return person in self.born.sure or person in self.born.maybe


def by_move(asking: Asking, some: Selection, condition: Condition, wanted: Wanted) -> None:
    place, is_a_migration = _Place(asking, wanted.place or "", wanted.period), condition.event != "relocation"
    comes = condition.direction == "to"
    recorded = _arrivals(place) if comes else _departures(place)
    told = (_settlers if comes else _leavers)(place, is_a_migration=is_a_migration)
    rows = {**told.rows, **recorded.rows}
    keep_with_rows(some, rows)
    some.doubtful |= rows.keys() - recorded.sure - set(() if is_a_migration else told.sure)
    some.detail = lambda one: named_as(
        None if one in recorded.rows else rows[one].kind, fact_details("", rows[one].date, rows[one].place)
    )
    if not (is_a_migration and told.rows.keys() - recorded.rows.keys()):
        asking.note(_(labels.MOVES[condition.direction, is_a_migration]))


def _departures(place: _Place) -> _Moved:
    """Someone born elsewhere may have only sailed from there."""
    born_at = vitals.birth_places(place.view)
    rows = {
        one: row
        for one, row in place.migrants.items()
        if (place.may_be_native(one) or one in place.left) and one not in place.stayed
    }
    sure = {one for one in rows if one in place.born.sure or (one in place.left and not born_at[one])}
    return _Moved(rows, sure - place.travellers)


def _arrivals(place: _Place) -> _Moved:
    if not place.migrants:
        return _Moved({}, ())
    buried, ever = _there(place.view, place.place, "burial").sure, _there(place.view, place.place, "any")
    homes = (place.arrived, place.lived.sure, place.died.sure, buried)
    rows, sure = {}, set[int]()
    for one, row in paced(list(place.migrants.items()), Work.LISTING):
        is_sure = any(one in some for some in homes) and (one not in place.left or one in place.stayed)
        is_placed = any(own.place and own.kind not in _BEFORE_A_MOVE for own in place.view.outline(one))
        was_there = (one in ever.sure or one in ever.maybe) and one not in place.left
        may_be = was_there if is_placed else one in place.left or not row.place
        if one not in place.born.sure and (is_sure or (may_be and not place.may_be_native(one))):
            rows[one] = row if place.period else place.arrived.get(one, row)
            landed_elsewhere = row.kind is EventKind.IMMIGRATION and row.place and one not in place.arrived
            is_sure = is_sure and (one in place.lived.sure or not landed_elsewhere or place.is_a_country)
            sure.update([one] if is_sure and one not in place.travellers else ())
    return _Moved(rows, sure)


def _settlers(place: _Place, *, is_a_migration: bool) -> _Moved:
    """Those born elsewhere who lived or died there. A soldier who died abroad had not moved."""
    view = place.view
    born_at, served, are_abroad = vitals.birth_places(view), _servicemen(view), _abroad_test(view)
    lived = place.lived.sure if not place.period else _in_period(place, place.lived)
    deaths = {**place.died.maybe, **place.died.sure}
    natives = place.born.sure.keys() | place.born.maybe.keys()
    rows = {
        one: some[one]
        for some in (deaths, lived)
        for one in paced(list(filterfalse(natives.__contains__, some)), Work.LISTING, 5000)
        if (born := born_at[one])
        and (not place.period or one in lived or place.dates_a_move(born, some[one]))
        and (not is_a_migration or are_abroad(born.place, some[one].place))
    }
    return _Moved(rows, (rows.keys() & lived.keys()) | ((rows.keys() & place.died.sure.keys()) - served))


def _leavers(place: _Place, *, is_a_migration: bool) -> _Moved:
    """Those who were born or lived there, and died elsewhere."""
    view = place.view
    died_at, served, are_abroad = vitals.death_places(view), _servicemen(view), _abroad_test(view)
    before = {**place.lived.sure, **place.born.sure}
    if "fromYear" in place.period:
        still_there = events(view, "any").matching(
            view, EventBounds(place.place, place.period["fromYear"], None)
        )
        before |= {one: row for one, row in still_there.items() if one in before and row.kind not in DEATHS}
    rows = {
        one: died
        for one, row in paced(list(before.items()), Work.LISTING, 5000)
        if (died := died_at[one])
        and not (one in place.died.sure or one in place.died.maybe)
        and (not place.period or place.dates_a_move(row, died))
        and (not is_a_migration or are_abroad(row.place, died.place))
    }
    return _Moved(rows, rows.keys() - served)


def _in_period(place: _Place, there: _There) -> Rows:
    return {one: row for one, row in there.sure.items() if row.date and is_in_years(row.date, place.period)}


@once
def _abroad_test(view: View) -> Callable[[str, str], bool]:
    country = cache(partial(country_of, view))
    return lambda one, other: "" != country(one) != country(other) != ""


@once
def _servicemen(view: View) -> frozenset[int]:
    rows = paced(view.person_facts((EventKind.MILITARY, EventKind.EVENT, EventKind.FACT)), Work.FACTS, 5000)
    return frozenset(row.owner for row in rows if kind_meant(row.kind, row.own_kind) is EventKind.MILITARY)
