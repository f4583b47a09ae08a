"""Those who have an event of some kind, place and time."""

import re
from collections import Counter
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from itertools import chain, filterfalse

from kinscope.ask.asking import Asking
from kinscope.ask.conditions.staying import last_seen_there
from kinscope.ask.doubts import (
    Certainty,
    dead_with_no_birth_by,
    is_in_years,
    unplaced,
    unsure_positions,
    with_open_dates,
)
from kinscope.ask.facts import MOVES, STAND_INS, Happening, Wanted, happenings, named_as, names_a_building
from kinscope.ask.loose_events import is_only_a_voyage, is_short_of_service
from kinscope.ask.periods import YEARS
from kinscope.ask.selection import Selection
from kinscope.ask.vocabulary import place_texts
from kinscope.model.kinds import EventKind
from kinscope.model.tree import FactRow
from kinscope.model.words import words
from kinscope.pacing import Work, once, paced
from kinscope.places import is_continent
from kinscope.places.spelling import BUILDINGS
from kinscope.privacy import View
from kinscope.query.events.finding import FoundEvents
from kinscope.query.events.kinds import censuses
from kinscope.query.events.vitals import life_of
from kinscope.query.kinship.couples import is_later
from kinscope.query.listing.criteria import EventBounds, EventFilter, year_bounds
from kinscope.query.listing.events import Events, events
from kinscope.query.listing.phrases import people_with_job
from kinscope.query.matching import list_reader, people_citing, places_meant
from kinscope.wording.answers import labels
from kinscope.wording.answers.lives import fact_details
from kinscope.wording.catalogue import _
from kinscope.wording.dates import life_years_text
from kinscope.wording.lists import labelled
from kinscope.wording.privacy import with_gaps

_LISTED_EVENTS: dict[str, EventFilter] = {
    "birth": "birth",
    "death": "death",
    "burial": "burial",
    "marriage": "marriage",
    "presence": "any",
    "": "any",
}
"""Those that `find_people` takes."""
_OF_ONE_PERSON = {"birth": EventKind.BIRTH, "death": EventKind.DEATH, "marriage": EventKind.MARRIAGE}
_EXAMPLES = 3
_MILITARY_JOBS = """soldier, soldat, army, navy, naval, air force, raf, regiment, infantry, cavalry,
    artillery, gunner, sapper, corporal, sergeant, lieutenant, colonel, admiral"""


def filters_of(wanted: Wanted) -> dict[str, str | int]:
    return {**({"place": wanted.place} if wanted.place else {}), **wanted.period}


def by_record(asking: Asking, some: Selection, event: str, wanted: Wanted) -> None:
    view, bounds = asking.view, filters_of(wanted)
    if event in _LISTED_EVENTS and wanted.period.keys() <= YEARS:
        return _listed_by(asking, some, event, wanted)
    passing, is_sure = some.so_far(), Certainty(view, wanted.place, wanted.period)
    if event in ("move", "relocation"):
        searches = [asking.find_events({"type": one, **bounds}) for one in MOVES]
        keep_with_rows(some, first_rows(searches))
    else:
        searches = [some.with_event({**({} if event in ("", "presence") else {"type": event}), **bounds})]
        some.detail = lambda one: _first_details(view, one, event, wanted)
        if not searches[0] and event not in _LISTED_EVENTS:
            asking.note(_(labels.NOTES_NOT_READ))
    some.doubtful |= only_doubtfully_in(searches, is_sure, wanted.branch)
    if event == "census" and not wanted.place:
        some.add(passing(citing_a_census(view, wanted.period)), surely=False)
    if event == "military" and not bounds:
        _add_soldiers(some, view, passing)
    if event in MOVES and not wanted.place:  # a file gives one end of a move, or the other
        other = [asking.find_events({"type": MOVES[event == MOVES[0]], **bounds})]
        added, detail = set(passing(list(first_rows(other)))).difference(some.people), some.detail
        some.add(added - only_doubtfully_in(other, is_sure))
        some.add(added, surely=False)
        some.detail = lambda one: _first_details(view, one, "move", wanted) if one in added else detail(one)
    return None


def citing_a_census(view: View, period: Mapping[str, int]) -> list[int]:
    """For any fact: Ancestry also cites a census for a name or a birth."""
    first, last = year_bounds(period.get("fromYear"), period.get("toYear"))
    keys = [
        key
        for key, source in censuses(view).items()
        if not period or any(first <= int(year) <= last for year in re.findall(r"\b\d{4}\b", source.title))
    ]
    return sorted(people_citing(view, keys)) if keys else []


def military_jobs(view: View) -> Mapping[int, FactRow]:
    return people_with_job(view, _MILITARY_JOBS)


def _add_soldiers(some: Selection, view: View, passing: Callable[[Sequence[int]], Collection[int]]) -> None:
    """A sergeant may be in the police."""
    jobs, detail = military_jobs(view), some.detail
    added = set(passing(list(jobs))).difference(some.people)
    some.add(added.intersection(people_with_job(view, "soldier")))
    some.add(added, surely=False)
    some.detail = lambda one: with_gaps(jobs[one].value) if one in added else detail(one)


def _listed_by(asking: Asking, some: Selection, event: str, wanted: Wanted) -> None:
    view, kind = asking.view, _LISTED_EVENTS[event]
    likely, unclear, too_wide = unplaced(view, kind, wanted.place)
    undated = with_open_dates(view, kind, wanted.period) if wanted.period and kind in STAND_INS else ()
    is_born_by = kind == "birth" and wanted.period.keys() == {"toYear"} and not wanted.place
    passing = some.so_far()
    some.where(event=kind, **filters_of(wanted))
    some.detail = lambda one: _first_details(view, one, event, wanted)
    if not (wanted.place or wanted.period):
        return
    asked, recorded = _event_bounds(wanted), events(view, kind)
    rows = some.event_rows(lambda: recorded.matching(view, asked))
    unsure = unsure_positions(view, kind, wanted.place, wanted.period)
    doubtful = set(recorded.owners(unsure))
    if doubtful and kind not in STAND_INS:  # another of their events may settle it
        doubtful -= set(recorded.owners(filterfalse(unsure.__contains__, recorded.positions(view, asked))))
    if kind == "birth" and wanted.place:  # a child may be baptised far from home
        doubtful |= rows.keys() & _placed_by_baptism(view)
    some.doubtful |= doubtful

    def unlisted(some_rows: Sequence[FactRow]) -> list[FactRow]:
        others = [row for row in paced(some_rows, Work.LISTING, 2000) if row.owner not in rows]
        allowed = passing([row.owner for row in others]) if others else ()
        return [row for row in others if row.owner in allowed]

    _note_unplaced(asking, _in_period(unlisted(unclear), wanted))
    _note_open(asking, unlisted([*_there(view, undated, wanted), *_in_period(too_wide, wanted)]))
    if is_born_by and (dead := unlisted(dead_with_no_birth_by(view, wanted.period))):
        asking.is_unsure = True
        asking.note(labels.dead_by_then(len(dead)))
    if wanted.place and names_a_building(wanted.place):
        named = asking.find_events(
            {"type": "" if kind == "any" else kind, "text": wanted.place, **wanted.period}
        )
        some.add(passing(list(first_rows([named]))))
        asking.answer.call = some.call
    others = _other_claims(view, kind).fitting(view, asked)
    some.add([row.owner for row in unlisted([*_in_period(likely, wanted), *others])], surely=False)
    if event == "presence" and wanted.place and "fromYear" in wanted.period:
        _add_last_seen(some, unlisted(last_seen_there(view, wanted)))


@once
def _placed_by_baptism(view: View) -> frozenset[int]:
    rows = paced(events(view, "birth").rows, Work.FACTS, 5000)
    return frozenset(row.owner for row in rows if row.kind is not EventKind.BIRTH)


def _add_last_seen(some: Selection, rows: Sequence[FactRow]) -> None:
    seen, detail = {row.owner: row for row in rows}, some.detail
    some.add(seen, surely=False)
    some.detail = lambda one: (
        named_as(row.kind, fact_details("", row.date, "")) if (row := seen.get(one)) else detail(one)
    )


@once
def _other_claims(view: View, kind: EventFilter) -> Events:
    """A second birth or death, where sources disagree, and a wedding in one person's own record."""
    if kind not in _OF_ONE_PERSON:
        return Events([])
    rows = view.person_facts((_OF_ONE_PERSON[kind],))
    counts = Counter(row.owner for row in paced(rows, Work.FACTS, 5000))
    least = 1 if kind == "marriage" else 2
    return Events([row for row in paced(rows, Work.FACTS, 5000) if counts[row.owner] >= least])


def _in_period(rows: Sequence[FactRow], wanted: Wanted) -> list[FactRow]:
    return [row for row in rows if not wanted.period or (row.date and is_in_years(row.date, wanted.period))]


def _note_unplaced(asking: Asking, rows: Sequence[FactRow]) -> None:
    if places := {row.owner: row.place for row in rows}:
        asking.is_unsure = True
        commonest = [with_gaps(place) for place, _ in Counter(places.values()).most_common(_EXAMPLES)]
        asking.note(labels.in_no_country(len(places), "; ".join(commonest)))


def _there(view: View, rows: Sequence[FactRow], wanted: Wanted) -> Sequence[FactRow]:
    if not wanted.place:
        return rows
    places = places_meant(view, {row.place for row in rows}, wanted.place)
    return [row for row in rows if row.place in places]


def _note_open(asking: Asking, rows: Sequence[FactRow]) -> None:
    if people := {row.owner for row in rows}:
        asking.is_unsure = True
        asking.note(labels.only_possible(len(people)))


def _event_bounds(wanted: Wanted) -> EventBounds:
    return EventBounds(wanted.place, wanted.period.get("fromYear"), wanted.period.get("toYear"))


def only_doubtfully_in(searches: Sequence[FoundEvents], is_sure: Certainty, branch: str = "") -> set[int]:
    sure, doubtful = set[int](), set[int]()
    for search in searches:
        view, rows, people = search.table.view, search.table.rows, search.table.people
        for number in paced(search.numbers, Work.LISTING, 2000):
            row = rows[number]
            is_loose = is_short_of_service(row, branch) or (
                row.own_kind and is_only_a_voyage(view, row.owner, row)
            )
            (sure if is_sure(row) and not is_loose else doubtful).update(people(number))
    return doubtful - sure


def _first_details(view: View, person: int, event: str, wanted: Wanted) -> str:
    """A baptism or a burial that stands in for the event is named as what it is."""

    def may_fit(kind: str) -> Iterator[tuple[str, Happening, bool | None]]:
        """The sure ones first."""
        judged = [(one, wanted.judge(view, one)) for one in happenings(view, person, kind)]
        yield from ((kind, one, True) for one, verdict in judged if verdict)
        for one, verdict in judged:
            if (
                verdict is None
                and (one.fact.place or not wanted.place)
                and (one.fact.date or not wanted.period)
            ):
                yield kind, one, None

    kinds = [event, *filter(None, [STAND_INS.get(event)])]
    kind, one, is_sure = next(chain.from_iterable(map(may_fit, kinds)), ("", None, None))
    if one is None or (is_sure and event in ("", "presence")):
        return ""
    fact, place = one.fact, "" if wanted.period and not wanted.place else one.fact.place
    if wanted.place and is_sure and not _has_namesakes(view, wanted.place):
        parts = (part.strip() for part in with_gaps(place).split(","))
        town = next((part for part in parts if not BUILDINGS.issuperset(words(part))), "")  # not "Château"
        place = "" if set(words(town)) <= set(words(wanted.place)) else town
    details = fact_details(fact.value, fact.date, place)
    is_a_birthday = kind == "birth" and wanted.period and YEARS.isdisjoint(wanted.period)
    if is_a_birthday and (died := life_of(view, person).died):
        return f"{details}; {life_years_text(None, died)}"
    if fact.own_kind and (is_short_of_service(fact) or is_only_a_voyage(view, person, fact)):
        return labelled(with_gaps(fact.own_kind), details)
    return named_as(None if kind == event != "move" else fact.kind, details)


@once
def _has_namesakes(view: View, place: str) -> bool:
    """Such as London, in a tree that has the one in Ontario too."""
    reader = list_reader(view)
    own = reader.readings(place)[0].area
    if is_continent(reader, place) or (own and not own.parent):
        return False
    texts = paced(list(places_meant(view, place_texts(view), place)), Work.PLACES)
    areas = {area.line[:2] for text in texts if (area := reader.readings(text)[0].area)}
    return len({line[0] for line in areas}) > 1 or len({line for line in areas if line[1:]}) > 1


def first_rows(searches: Sequence[FoundEvents]) -> dict[int, FactRow]:
    """Each person's first."""
    found: dict[int, FactRow] = {}
    for search in searches:
        for event in search.each(Work.LISTING):
            for person in event.people:
                if (first := found.setdefault(person, event.row)) is not event.row and is_later(
                    first.date, event.row.date
                ):
                    found[person] = event.row
    return found


def keep_with_rows(some: Selection, rows: Mapping[int, FactRow]) -> None:
    some.keep(rows.__contains__, list(rows) if some.is_everyone else None)
    some.detail = lambda one: fact_details("", rows[one].date, "")
