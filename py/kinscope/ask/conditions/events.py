"""Conditions on what happened to people, where and when."""

from dataclasses import replace
from typing import TYPE_CHECKING

from kinscope.ask.asking import Asking, UnanswerableError
from kinscope.ask.conditions.common import MOST_COUNTED, by_living, kin_counts, read_value
from kinscope.ask.conditions.lifespans import by_age_at_death
from kinscope.ask.conditions.mentions import also_mentioned
from kinscope.ask.conditions.moves import by_move, surely_born_in
from kinscope.ask.conditions.recorded import by_record, filters_of, first_rows
from kinscope.ask.doubts import is_in_place
from kinscope.ask.facts import MOVES, OF_COUPLES, Happening, Wanted, happenings, label_of
from kinscope.ask.meaning import Amount, Condition, Kin, When
from kinscope.ask.periods import YEARS
from kinscope.ask.selection import Selection
from kinscope.model.dates import DAYS_PER_YEAR, Date
from kinscope.pacing import Work, once, paced
from kinscope.privacy import View
from kinscope.privacy.living import LONGEST_LIFE
from kinscope.query.events import vitals
from kinscope.query.events.ages import Age, age_on
from kinscope.query.events.alive import years_alive
from kinscope.query.events.anniversaries import next_anniversary
from kinscope.query.events.filters import EventCriteria
from kinscope.query.events.finding import search_events
from kinscope.query.kinship.couples import is_later
from kinscope.query.listing.criteria import year_bounds
from kinscope.wording.answers import groups, labels
from kinscope.wording.answers.lives import fact_details
from kinscope.wording.catalogue import _
from kinscope.wording.lives import age_text
from kinscope.wording.privacy import with_gaps

if TYPE_CHECKING:
    from kinscope.ask.choosing import Choosing

_LONGEST_WAIT = 366


def by_event(asking: "Choosing", some: Selection, condition: Condition) -> None:
    event = condition.event
    if condition.second_place is not None:
        return (_from_one_to_another if condition.direction else _in_either_place)(asking, some, condition)
    if condition.when and condition.when.relative == "next":
        condition = replace(condition, when=_as_far_as_the_next(asking.view, some, event, condition.when))
    asking.read(label_of(event))
    asking.owners = some.anchors
    wanted = asking.wanted(condition)
    if not condition.direction:
        asking.bounds[event] = filters_of(wanted)
    if condition.second_event:
        by_event(asking, some, replace(condition, event=condition.second_event, second_event=""))
    if event == "presence":
        asking.note(_(labels.ANY_EVENT_COUNTS))
    if condition.nth or (condition.age and event == "birth"):
        raise UnanswerableError
    if condition.direction:
        by_move(asking, some, condition, wanted)
    elif wanted.partners is not None:
        _with_partner(asking, some, event, wanted)
    elif condition.age and not (wanted.place or wanted.period) and event == "death":
        pass
    elif not (wanted.place or wanted.period) and event in ("death", "marriage") and not condition.age:
        _ever(asking, some, event)
    else:
        by_record(asking, some, event, wanted)
    if wanted.is_finer_than_its_period:
        _to_the_day(asking, some, event, wanted)
    if condition.age:
        _aged(asking, some, event, condition.age, wanted)
    if (
        asking.compared_with in some.people
        and condition.when
        and condition.when.event in ("birthday", "same")
    ):
        some.keep(lambda one: one != asking.compared_with)
    return None


def _as_far_as_the_next(view: View, some: Selection, event: str, when: When) -> When:
    """The coming days, or more where those have nobody's anniversary."""
    asked_about = None if some.is_everyone else set(some.people)
    for days in (when.next_days, _LONGEST_WAIT):
        found = search_events(view, EventCriteria.checked(view, {"type": event, "nextDays": days}))
        for one in found.each(Work.LISTING):
            is_theirs = asked_about is None or not asked_about.isdisjoint(one.people)
            if is_theirs and (coming := next_anniversary(one.row.date, view.today)):
                return When(next_days=max(when.next_days or 0, coming.day - view.today))
    return When(next_days=_LONGEST_WAIT)


def _in_either_place(asking: "Choosing", some: Selection, condition: Condition) -> None:
    sure, doubtful = set[int](), set[int]()
    for place in (condition.place, condition.second_place):
        half = Selection(asking, some.people, some.filters)
        by_event(asking, half, replace(condition, place=place, second_place=None))
        for kept, found in zip((sure, doubtful), half.sure_and_doubtful(), strict=True):
            kept.update(found)
    some.keep((sure | doubtful).__contains__)
    some.doubtful |= doubtful - sure


def _from_one_to_another(asking: "Choosing", some: Selection, condition: Condition) -> None:
    """`second_place` is the one left. Someone who was not born there may have gone the other way."""
    origin, notes = condition.second_place, list(asking.answer.notes)
    by_event(asking, some, Condition(event="relocation", place=origin, direction="from"))
    asking.answer.notes = notes
    by_event(asking, some, replace(condition, second_place=None))
    some.doubtful |= set(some.people) - surely_born_in(asking.view, origin or "")


def by_dwelling(asking: "Choosing", some: Selection, condition: Condition) -> None:
    """Of today: the living. It is sure only if the last place that they are known in is that one."""
    asking.read(_(labels.TESTS["living"]))
    by_event(asking, some, Condition(event="presence", place=condition.place))
    by_living(asking, some, Condition("living"))
    if len(some.people) > MOST_COUNTED:
        raise UnanswerableError(_(labels.TOO_MANY))
    view = asking.view

    def last_place(person: int) -> str:
        return next((one.fact.place for one in reversed(happenings(view, person, "")) if one.fact.place), "")

    people = paced(some.people, Work.LISTING, 20)
    some.doubtful.update(
        one for one in people if not is_in_place(view, last_place(one), condition.place or "")
    )
    some.detail = lambda one: with_gaps(last_place(one))


def _ever(asking: Asking, some: Selection, event: str) -> None:
    if event == "death":
        by_living(asking, some, Condition("dead"))
    else:
        some.keep(kin_counts(asking.view, some.people, Kin("spouses")).__getitem__)


def _to_the_day(asking: Asking, some: Selection, event: str, wanted: Wanted) -> None:
    """Only those whose event falls in a year at the edge need a closer look."""
    view, period = asking.view, wanted.period
    edges = (
        [period] if "nextDays" in period else [{"fromYear": one, "toYear": one} for one in period.values()]
    )
    types = MOVES if event in ("move", "relocation") else ["" if event == "presence" else event]
    close = first_rows([asking.find_events({"type": one, **edge}) for one in types for edge in edges])
    doubted = (one for one, row in close.items() if not wanted.passes_limit(row.date, view.today))
    late = {
        one for one in doubted if not any(wanted.judge(view, found) for found in happenings(view, one, event))
    }
    if not late.isdisjoint(some.people):
        some.keep(lambda one: one not in late)


def _with_partner(asking: Asking, some: Selection, event: str, wanted: Wanted) -> None:
    view = asking.view
    if event not in OF_COUPLES:
        raise UnanswerableError
    spouses = {
        one
        for partner in paced(list(wanted.partners or ()), Work.LISTING)
        for one, _ in view.links.spouses(partner)
    }
    if len(spouses) > MOST_COUNTED:
        raise UnanswerableError(_(labels.TOO_MANY))
    some.keep(
        lambda one: (
            one in spouses and any(wanted.judge(view, found) for found in happenings(view, one, event))
        ),
        sorted(spouses) if some.is_everyone else None,
    )


def _aged(asking: Asking, some: Selection, event: str, age: Amount, wanted: Wanted) -> None:
    view, (least, most) = asking.view, age.bounds
    read_value(asking, "age", labels.range_text(least, most))
    if most is not None and most < least:
        raise UnanswerableError
    if event == "death":
        by_age_at_death(view, some, age)
        return
    if len(some.people) > MOST_COUNTED:
        raise UnanswerableError(_(labels.TOO_MANY))

    def fits(person: int, one: Happening) -> bool:
        found = age_on(vitals.life_of(view, person), one.fact.date) if one.fact.date else None
        ends = (found.least, found.most) if found else (None,)
        return all(end is not None and age.holds(end) for end in ends) and bool(wanted.judge(view, one))

    def dates(person: int) -> list[Date | None]:
        return [one.fact.date for one in happenings(view, person, event) if fits(person, one)]

    some.keep(dates)
    some.detail = lambda person: "; ".join(fact_details("", date, "") for date in dates(person))
    asking.note(_(labels.ONLY_WHAT_IS_RECORDED))


def by_age_now(asking: Asking, some: Selection, condition: Condition) -> None:
    view, age = asking.view, condition.age or Amount()
    asking.read(_(labels.TESTS["living"]))
    read_value(asking, "age", labels.range_text(*age.bounds))
    by_living(asking, some, Condition("living"))

    ages = _ages_today(view)
    ends = {one: [end is not None and age.holds(end) for end in one[:2]] for one in set(ages.values())}
    some.keep(lambda one: one in ages and any(ends[ages[one]]))
    some.doubtful.update(one for one in paced(some.people, Work.LISTING, 5000) if not all(ends[ages[one]]))
    some.detail = lambda one: groups.aged(age_text(ages[one]))
    asking.note(_(labels.ONLY_WHAT_IS_RECORDED))


@once
def _ages_today(view: View) -> dict[int, Age]:
    """Of all who were born lately enough."""
    today, since = Date("", view.today, view.today), view.today - (LONGEST_LIFE + 1) * DAYS_PER_YEAR
    rows = (row for row in paced(vitals.births(view), Work.FACTS, 5000) if row and row.date)
    lately = (row for row in rows if row.date and (row.date.sort_day or 0) > since)
    return {row.owner: age for row in lately if (age := age_on(vitals.Life(row.date, None), today))}


def by_year(asking: "Choosing", some: Selection, condition: Condition) -> None:
    """Born or died then, as a year after a name means."""
    year = condition.when.year if condition.when else None
    some.keep(lambda one: (years := vitals.life_of(asking.view, one).years) and year in years.recorded)


def by_years_alive(asking: "Choosing", some: Selection, condition: Condition) -> None:
    period = asking.period(condition.when)
    if condition.when and condition.when.relative == "today":
        return by_living(asking, some, condition)
    if not period or period.keys() - YEARS:
        raise UnanswerableError
    first, last = year_bounds(period.get("fromYear"), period.get("toYear"))
    lives = years_alive(asking.view)
    if first == last:
        some.where(aliveIn=period["fromYear"])
    else:
        some.become(lives.possibly(some.people, first, last))
    moment = asking.moment[1] if asking.moment and not asking.moment[0] else None
    if moment:
        births, deaths = vitals.births(asking.view), vitals.deaths(asking.view)
        some.keep(
            lambda one: (
                not ((born := births[one]) and is_later(born.date, moment))
                and not ((died := deaths[one]) and is_later(moment, died.date))
            )
        )
    some.asks_who_was_alive = True
    some.doubtful |= set(some.people).difference(lives.surely(some.people, first, last))
    return None


def by_lack_of_source(asking: Asking, some: Selection, condition: Condition) -> None:
    asking.read(label_of(condition.event))
    asking.read(_(labels.MISSING["sources"]))
    some.with_event({"type": condition.event, "unsourced": True})


def by_note_on_event(asking: Asking, some: Selection, condition: Condition) -> None:
    asking.read(label_of(condition.event))
    read_value(asking, "text", condition.words)
    before = None if some.is_everyone else some.people
    some.with_event({"type": condition.event, "text": condition.words})
    also_mentioned(asking.view, some, before, [condition.words])
    if not some.people:
        asking.is_unsure = True
        asking.note(_(labels.NOTES_NOT_READ))
