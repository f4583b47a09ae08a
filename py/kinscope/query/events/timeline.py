"""A person's facts in order, among the births, marriages and deaths of their close family."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from enum import IntEnum
from math import inf
from typing import NamedTuple

from kinscope.model.dates import DAYS_PER_YEAR, Date
from kinscope.model.kinds import BIRTHS, DEATHS, VITALS, EventKind
from kinscope.model.records import Associate, Fact, Record
from kinscope.model.tree import FactRow
from kinscope.model.values import value
from kinscope.pacing import Work, paced
from kinscope.privacy import View
from kinscope.query.events.ages import Age, age_on
from kinscope.query.events.vitals import Life, dated, life_of
from kinscope.query.kinship.affinity import hop_term
from kinscope.query.kinship.couples import marriages
from kinscope.query.kinship.paths import Step, hops_from
from kinscope.query.kinship.terms import Term

_END_OF_TIME = 1e9
_MOMENT = 0.001
_LONGEST_LIFE_DAYS = 100 * DAYS_PER_YEAR

_EMPTY_DEATH = Fact(EventKind.DEATH)
"""Some programs write one for everyone, so it counts only where it is asserted."""
_FUNERAL = (EventKind.FUNERAL, EventKind.CREMATION, EventKind.BURIAL)
_AFTER_DEATH = (*_FUNERAL, EventKind.PROBATE)
_UP_TO_WEDDING = (
    EventKind.NOT_MARRIED,
    EventKind.ENGAGEMENT,
    EventKind.MARRIAGE_BANNS,
    EventKind.MARRIAGE_LICENCE,
    EventKind.MARRIAGE_CONTRACT,
    EventKind.MARRIAGE_SETTLEMENT,
    EventKind.MARRIAGE,
)
_USUAL_ORDER = (
    *BIRTHS,
    *_UP_TO_WEDDING,
    EventKind.OTHER,
    EventKind.SEPARATION,
    EventKind.DIVORCE_FILED,
    EventKind.DIVORCE,
    EventKind.ANNULMENT,
    EventKind.DEATH,
    *_AFTER_DEATH,
)
"""Among facts of the same day or of none. OTHER stands for any other."""
_MARRIAGES = (EventKind.MARRIAGE,)
_EVENTS_OF_RELATIVES = {
    Step.SPOUSE: (DEATHS,),
    Step.PARENT: (_MARRIAGES, DEATHS),
    Step.SIBLING: (BIRTHS, _MARRIAGES, DEATHS),
    Step.CHILD: (BIRTHS, _MARRIAGES, DEATHS),
}


@value
class Entry:
    fact: Fact
    partner: int | None = None
    """With whom the person shares a couple's fact."""
    relative: int | None = None
    """Whose event it is, when not the person's own."""
    step: Step | None = None
    role: Term | None = None
    """What that relative is to the person."""
    age: Age | None = None
    part: Associate | None = None
    """What the person was in an event that its owner, the `relative`, shares with them."""


class _Phase(IntEnum):
    BEFORE_BIRTH = 0
    BIRTH = 1
    LIFE = 2
    DEATH = 3
    AFTER_DEATH = 4


class _Placed(NamedTuple):
    entry: Entry
    day: float
    """Its date, or where an undated fact most likely belongs."""


def timeline(view: View, index: int, *, relatives: bool = True) -> list[Entry]:
    person = view.person(index)
    if person.hidden:
        return []
    life = life_of(view, index)
    placed = [
        _Placed(Entry(fact), _day(fact, -inf if fact.kind in _FUNERAL else inf))
        for fact in _worth_showing(person)
        if fact != _EMPTY_DEATH
    ]
    placed += _couples_facts(view, index)
    if relatives:
        placed += _within_life(
            life, placed, list(_relatives_events(view, index)), has_died=view.has_died(index)
        )
    placed += _shared_events(view, index)
    keyed = [((_phase(life, entry), day, _rank(entry)), entry) for entry, day in paced(placed, Work.FACTS)]
    keyed.sort(key=lambda pair: pair[0])
    return [replace(entry, age=_age(life, entry, phase)) for (phase, _, _), entry in paced(keyed, Work.FACTS)]


def general_evidence(view: View, index: int) -> Record:
    """The notes and sources of a person, then of their families, that belong to no one fact."""
    records = [view.person(index), *map(view.family, paced(marriages(view, index), Work.FACTS))]
    return Record(
        notes=tuple(dict.fromkeys(note for record in records for note in record.notes)),
        citations=tuple(dict.fromkeys(citation for record in records for citation in record.citations)),
    )


def _worth_showing(record: Record) -> list[Fact]:
    """A divorce that did not happen is no event. It stays only for its notes and sources."""
    return [fact for fact in record.facts if fact.happened or fact.notes or fact.citations]


def _day(fact: Fact, otherwise: float) -> float:
    return otherwise if fact.date is None or fact.date.sort_day is None else fact.date.sort_day


def _days(dates: Iterable[Date | None]) -> list[int]:
    return [date.sort_day for date in dates if date and date.sort_day is not None]


def _couples_facts(view: View, index: int) -> Iterator[_Placed]:
    """An undated wedding goes before the couple's first date or child, and an undated divorce after their
    last: just before the next marriage, if any. A couple with no dates keep their place in the file."""
    links, next_begins = view.links, _END_OF_TIME
    for number in paced(marriages(view, index)[::-1], Work.FACTS):
        facts = _worth_showing(view.family(number))
        partner = next((one for one in links.partners[number] if one != index), None)
        births = (life_of(view, child).born for child in paced(links.children[number], Work.FACTS))
        days = _days([*(fact.date for fact in facts), *births])
        widowed = _days([] if partner is None else [life_of(view, partner).died])
        ends = max([min([next_begins, *widowed]) - _MOMENT, *days])
        begins = next_begins = min([ends, *days])
        for fact in facts:
            yield _Placed(Entry(fact, partner), _day(fact, begins if fact.kind in _UP_TO_WEDDING else ends))


def _shared_events(view: View, index: int) -> Iterator[_Placed]:
    for owner, part in view.shared_events(index):
        if part.event and part.event.happened:
            fact = replace(part.event, notes=part.notes, private=part.private)
            yield _Placed(Entry(fact, relative=owner, part=part), _day(fact, inf))


def _relatives_events(view: View, index: int) -> Iterator[_Placed]:
    """Each dated event once. Nobody dies in "1503" before their birth in "FEB 1503"."""
    families_seen, people_seen = set(view.links.partner_in[index]), {index}
    for step, kinds in _EVENTS_OF_RELATIVES.items():
        for hop in paced(list(hops_from(view.links, index, step)), Work.FACTS):
            if hop.person in people_seen or view.hidden(hop.person):
                continue
            people_seen.add(hop.person)
            vitals = view.outline(hop.person, VITALS)
            rows = [dated(vitals, kinds) for kinds in kinds if kinds is not _MARRIAGES]
            if _MARRIAGES in kinds:
                families = [one for one in marriages(view, hop.person) if one not in families_seen]
                families_seen.update(families)
                rows += [dated(view.family_outline(family), _MARRIAGES) for family in families]
            born, role = _days([life_of(view, hop.person).born]), hop_term(view, index, hop)
            for fact in map(_when_and_where, filter(None, rows)):
                entry = Entry(fact, relative=hop.person, step=step, role=role)
                yield _Placed(entry, max([_day(fact, inf), *born]))


def _when_and_where(row: FactRow) -> Fact:
    """The rest belongs on the relative's own timeline."""
    return Fact(row.kind, row.own_kind, date=row.date, place=row.place, private=row.private)


def _within_life(life: Life, own: list[_Placed], events: list[_Placed], *, has_died: bool) -> list[_Placed]:
    """A child's birth always counts. Where an end of the life is unknown, its other dates stand in."""
    known = _days(entry.fact.date for entry, _ in [*own, *filter(_is_childs_birth, events)])
    born, died = life.born, life.died
    start = born.sort_day if born and born.sort_day is not None else min(known, default=inf)
    if died and died.latest is not None:
        end: float = died.latest
    elif born and not (died or has_died):
        end = start + _LONGEST_LIFE_DAYS
    else:
        end = max(known, default=-inf)
    return [one for one in events if _is_childs_birth(one) or _may_fall_between(one.entry.fact, start, end)]


def _is_childs_birth(placed: _Placed) -> bool:
    return placed.entry.step is Step.CHILD and placed.entry.fact.kind in BIRTHS


def _may_fall_between(fact: Fact, start: float, end: float) -> bool:
    day = _day(fact, inf)
    latest = day if fact.date is None or fact.date.latest is None else fact.date.latest
    return latest >= start and day <= end


def _phase(life: Life, entry: Entry) -> _Phase:
    """A fact falls outside the life only if its date leaves no doubt."""
    fact = entry.fact
    if entry.relative is None and not fact.rejected:
        if fact.kind == EventKind.BIRTH or (fact.kind in BIRTHS and _day(fact, inf) == inf):
            return _Phase.BIRTH
        if fact.kind == EventKind.DEATH:
            return _Phase.DEATH
        if fact.kind in _AFTER_DEATH:
            return _Phase.AFTER_DEATH
    if _certainly_before(fact.date, None if life.born_from else life.born):
        return _Phase.BEFORE_BIRTH
    return _Phase.AFTER_DEATH if _certainly_before(life.died, fact.date) else _Phase.LIFE


def _certainly_before(one: Date | None, other: Date | None) -> bool:
    if one is None or other is None:
        return False
    latest, earliest = one.outer_bounds[1], other.outer_bounds[0]
    return latest is not None and earliest is not None and latest < earliest


def _rank(entry: Entry) -> int:
    own_kind = entry.fact.kind if entry.relative is None else EventKind.OTHER
    return _USUAL_ORDER.index(own_kind if own_kind in _USUAL_ORDER else EventKind.OTHER)


def _age(life: Life, entry: Entry, phase: _Phase) -> Age | None:
    """None at birth or after death, except at a burial that stands in for an undated death."""
    fact, is_own = entry.fact, entry.relative is None
    if fact.date is None or not fact.happened:
        return None
    if is_own and fact.kind in BIRTHS and fact.date == life.born:
        return None
    stands_for_death = is_own and fact.kind in DEATHS and life.died_from is not None
    return age_on(life, fact.date) if stands_for_death or phase in (_Phase.LIFE, _Phase.DEATH) else None
