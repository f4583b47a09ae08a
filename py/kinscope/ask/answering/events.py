"""Events, whosever they are."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import filterfalse

from kinscope.ask.asking import UnanswerableError, call
from kinscope.ask.choosing import Choosing
from kinscope.ask.doubts import Certainty
from kinscope.ask.facts import MOVES, label_of
from kinscope.ask.meaning import Condition, People, Question
from kinscope.ask.selection import Selection
from kinscope.pacing import Work, once, paced
from kinscope.privacy import View
from kinscope.query.events import vitals
from kinscope.query.events.anniversaries import day_of_year
from kinscope.query.events.filters import EventCriteria
from kinscope.query.events.finding import Event, search_events
from kinscope.query.events.kinds import ANNIVERSARIES
from kinscope.query.events.table import EventTable
from kinscope.query.kinship.couples import standing
from kinscope.query.listing.criteria import historical
from kinscope.wording.answers import groups, labels
from kinscope.wording.answers.composing import people_text, say, series, with_detail
from kinscope.wording.answers.lives import fact_details
from kinscope.wording.catalogue import _
from kinscope.wording.dates import month_name
from kinscope.wording.event_lists import event_notes
from kinscope.wording.events import event_label
from kinscope.wording.sentences import Sentence

_MOST_EVENTS = 12
_YEARS_IN = {"year": 1, "decade": 10, "century": 100}


def events(asking: Choosing, question: Question) -> Sentence:
    some = Selection(asking) if question.who == People() else asking.subjects(question.who)
    return told_events(asking, some, question.fact or Condition(), question.detail)


def told_events(asking: Choosing, some: Selection, fact: Condition, detail: str) -> Sentence:
    view = asking.view
    if fact.partner or fact.age or fact.nth or fact.direction or fact.event in ("move", "relocation"):
        raise UnanswerableError(_(labels.TOO_MANY))
    asking.read(label_of(fact.event))
    wanted = asking.wanted(fact)
    filters = {
        "type": "" if fact.event == "presence" else fact.event,
        "place": wanted.place,
        "unsourced": fact.unsourced,
        "descending": detail == "last",
    }
    if fact.unsourced:
        asking.read(_(labels.MISSING["sources"]))
    whose = (
        {"id": view.id(some.people[0])} if not some.is_everyone and len(some.people) == 1 else some.relatives
    )
    found = asking.find_events(
        {key: value for key, value in filters.items() if value} | dict(wanted.period) | (whose or {})
    )
    numbers, rows = found.numbers, found.table.rows
    if wanted.is_finer_than_its_period:
        numbers = [
            one
            for one in paced(numbers, Work.LISTING, 5000)
            if wanted.passes_limit(rows[one].date, view.today)
        ]
    if whose is None:
        allowed = set(some.people)
        numbers = [
            one
            for one in paced(numbers, Work.LISTING, 5000)
            if not allowed.isdisjoint(found.table.people(one))
        ]
    else:
        asking.note(*event_notes(found))
    if fact.event in ("birth", "death", "marriage"):
        numbers = _each_once(found.table, numbers)
    asking.answer.show = (asking.answer.call if whose is not None else some.call) if numbers else None
    is_sure = Certainty(view, wanted.place, wanted.period)
    doubtful = [one for one in paced(numbers, Work.LISTING, 5000) if not is_sure(rows[one])]
    numbers = list(filterfalse(set(doubtful).__contains__, numbers)) if doubtful else numbers

    def told(events: Sequence[int], *, with_place: bool) -> list[Sentence]:
        shown = (Event(rows[one], found.table.people(one)) for one in events[: 1 if detail else _MOST_EVENTS])
        return [
            _event_text(one, with_place=with_place) for one in shown if not detail or vitals.is_dated(one.row)
        ]

    items = told(numbers, with_place=not wanted.place)
    if doubtful and not detail:
        certain = groups.events_text(len(numbers), items) if items else []
        return groups.with_possible(
            certain, len(doubtful), series(told(doubtful, with_place=True), len(doubtful))
        )
    if not items:
        asking.note(_(labels.NOTES_NOT_READ) if fact.event in (*MOVES, "military") else "")
        return say(groups.NO_EVENTS)
    return say(groups.RANKED[detail], people=items[0]) if detail else groups.events_text(len(numbers), items)


def _each_once(table: EventTable, numbers: Sequence[int]) -> Sequence[int]:
    """Two dates for a birth or a wedding are one event."""
    keys, first = _repeated(table), dict[object, int]()
    repeats = filter(keys.__contains__, paced(numbers, Work.LISTING, 20_000))
    later = {one for one in repeats if first.setdefault(keys[one], one) != one}
    return list(filterfalse(later.__contains__, numbers)) if later else numbers


@once
def _repeated(table: EventTable) -> dict[int, object]:
    """The births, deaths and weddings that are recorded more than once, each with what its repeats share."""
    found = defaultdict(list)
    for one, row in enumerate(paced(table.rows, Work.FACTS, 5000)):
        if row.kind in ANNIVERSARIES:
            of_family, people = table.of_family(one), table.people(one)
            whose = tuple(people) if of_family and len(people) == 2 else (row.owner, of_family, None)
            found[row.kind, whose].append(one)  # a couple may have two records
    return {
        one: key
        for key, numbers in found.items()
        for one in (numbers if numbers[1:] else ())
        if not (table.of_family(one) and standing(table.view, table.rows[one].owner).remarried)
    }


def busiest(asking: Choosing, question: Question) -> Sentence:
    event = (question.fact or Condition()).event
    asking.read(label_of(event))
    asking.read(_(labels.RANKS["most"]))
    asking.called("find_events", type=event)
    length = _YEARS_IN.get(question.by)
    counts = _counted_by(asking.view, event, length)
    asking.note(_(labels.ONLY_WHAT_IS_RECORDED) if None in counts else "")
    known = [(key, count) for key, count in counts.most_common() if key is not None]
    if not known:
        return say(groups.NO_EVENTS)

    def period(key: int) -> dict[str, int]:
        if length is None:
            return {"month": key}
        return {"fromYear": historical(key), "toYear": historical(key + length - 1)}

    def name(key: int) -> str:
        return labels.years_label(*period(key).values()) if length else month_name(key)

    asking.answer.show = call("find_events", type=event, **period(known[0][0]))
    return groups.most_counted([(name(key), count) for key, count in known], None)


@once
def _counted_by(view: View, event: str, years: int | None) -> Counter[int | None]:
    """By runs of so many years, or else by month. A vague date is in no year or month."""
    found = search_events(view, EventCriteria.checked(view, {"type": event}))
    rows, counts = found.table.rows, Counter[int | None]()
    for one in paced(_each_once(found.table, found.numbers), Work.COUNTING):
        date = rows[one].date
        if years is None:
            counts[day.month if (day := day_of_year(date)) else None] += 1
        else:
            ends = date.years() if date and (years > 1 or not date.approximate) else (None,)
            starts = {None if year is None else year - year % years for year in ends}
            counts[starts.pop() if len(starts) == 1 else None] += 1
    return counts


def _event_text(event: Event, *, with_place: bool) -> Sentence:
    row = event.row
    what = say(
        groups.EVENT_OF,
        event=event_label(row.kind, row.own_kind),
        people=people_text(event.people) or [_("A couple")],
    )
    return with_detail(
        what, fact_details(row.value, row.date, row.place.partition(",")[0] if with_place else "")
    )
