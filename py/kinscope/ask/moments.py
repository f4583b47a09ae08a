"""The period that a question asks about, which may go by someone's event."""

from dataclasses import replace
from typing import TYPE_CHECKING

from kinscope.ask import conditions
from kinscope.ask.asking import NobodyError, UnanswerableError
from kinscope.ask.facts import OF_COUPLES, happenings, has_hidden_partner
from kinscope.ask.meaning import Condition, People, When
from kinscope.ask.periods import period_of
from kinscope.ask.pronouns import besides
from kinscope.model.dates import Date
from kinscope.query.events.anniversaries import day_of_year
from kinscope.query.events.vitals import life_of
from kinscope.query.listing.criteria import historical
from kinscope.wording.answers import labels
from kinscope.wording.answers.composing import say
from kinscope.wording.answers.lives import HIDDEN
from kinscope.wording.catalogue import _
from kinscope.wording.dates import date_text

if TYPE_CHECKING:
    from kinscope.ask.choosing import Choosing


def period_meant(asking: "Choosing", when: When | None, event: str = "") -> dict[str, int]:
    asking.moment = None
    if when is None:
        return {}
    if when.whose:
        when = _moment(asking, when, when.whose, event if when.event == "same" else when.event)
    found = period_of(when, asking.view.today)
    if found.get("fromYear", -9999) > found.get("toYear", 9999):
        raise UnanswerableError
    if asking.moment and asking.moment[0]:
        asking.read(_(labels.BOUNDS[asking.moment[0]], date=date_text(asking.moment[1])))
        return found
    for label in (
        labels.day_label(found.get("month"), found.get("day"), found.get("nextDays")),
        labels.years_label(found.get("fromYear"), found.get("toYear")),
    ):
        if label:
            asking.read(label)
    return found


def _moment(asking: "Choosing", when: When, whose: People, event: str) -> When:
    if (conditions.leans_on_subject(whose) and asking.subject is None) or when.bound in ("since", "until"):
        raise UnanswerableError
    if when.event in ("same", "birthday"):
        whose = besides(whose, asking.subject)
    date = _date_of_fact(asking, whose, when.fact) if when.fact else _vital_date(asking, whose, event)
    day = day_of_year(date)
    if date is None or date.year is None or (event == "birthday" and not (day and day.day)):
        raise NobodyError(say(labels.NO_DATE_TO_GO_BY))
    if event == "birthday" and day:
        return When(month=day.month, day=day.day)
    asking.moment = when.bound, date
    bound = {"before": "until", "after": "since"}.get(when.bound, when.bound)
    return replace(when, whose=None, year=historical(date.year), bound=bound)


def _vital_date(asking: "Choosing", whose: People, event: str) -> Date | None:
    people = asking.present(whose).people
    if (len(people) > 1 and whose.of) or event not in ("birth", "birthday", "death"):
        raise UnanswerableError
    asking.compared_with = person = asking.picked(people)
    if asking.view.hidden(person):
        raise NobodyError(say(HIDDEN))
    life = life_of(asking.view, person)
    return life.died if event == "death" else life.born


def _date_of_fact(asking: "Choosing", whose: People, fact: Condition) -> Date | None:
    """They must have just one, as two parents have one wedding."""
    people = asking.present(whose).people
    if fact != Condition(event=fact.event) or len(people) > 2:
        raise UnanswerableError
    may_be_hidden = (
        fact.event in OF_COUPLES and len(people) == 1 and has_hidden_partner(asking.view, people[0])
    )
    if may_be_hidden or any(map(asking.view.hidden, people)):
        raise NobodyError(say(HIDDEN))
    found = (happening for one in people for happening in happenings(asking.view, one, fact.event))
    dates = {one.fact.date for one in found if len(people) == 1 or one.partner in people}
    if len(dates) > 1:
        raise UnanswerableError
    return next(iter(dates), None)
