"""The day of the week of an event."""

from kinscope.ask.answering import lives
from kinscope.ask.asking import UnanswerableError
from kinscope.ask.choosing import Choosing
from kinscope.ask.facts import happenings, label_of
from kinscope.ask.meaning import Condition, Question
from kinscope.model.date_forms import Calendar
from kinscope.model.dates import Date, julian_lag
from kinscope.wording.answers import labels
from kinscope.wording.answers.composing import joined, say
from kinscope.wording.answers.lives import HELD
from kinscope.wording.catalogue import _
from kinscope.wording.dates import in_calendar, weekday_name
from kinscope.wording.sentences import Sentence

_BRITAIN_CHANGED, _ALL_HAD_CHANGED = 1752, 1923


def weekday(asking: Choosing, question: Question) -> Sentence:
    fact = question.fact or Condition()
    if fact.age or fact.second_event:
        raise UnanswerableError
    some = asking.subjects(asking.with_spouse(question.who, fact.partner))
    asking.read(label_of(fact.event))
    asking.read(_(labels.TOPICS["weekday"]))
    some, wanted = lives.once_for_a_couple(asking, question, some, fact)

    def tell(person: int) -> Sentence:
        own = happenings(asking.view, person, fact.event)  # a baptism was on another day
        found = [one for one in lives.fitting(asking, person, fact, wanted) if one in own]
        days = [_weekday_of(asking, one.fact.date) for one in found]
        if not any(days):
            asking.note(_(labels.NO_DATE_TO_GO_BY))
            return lives.told(asking, person, fact, wanted)
        told = (lives.sentences(asking, person, [one]) for one in found)
        return joined(part for pair in zip(told, days, strict=True) for part in pair)

    return lives.each(asking, some, tell)


def _weekday_of(asking: Choosing, date: Date | None) -> Sentence:
    """Files seldom mark a Julian date, so an early one may be either."""
    if date is None or date.approximate or date.only_day is None:
        return []
    day, year = date.only_day, date.year or 0
    names = [weekday_name(day)]
    if date.form.calendars[0] is Calendar.GREGORIAN and year <= _ALL_HAD_CHANGED:
        asking.note(_(labels.TODAYS_CALENDAR))
        if year <= _BRITAIN_CHANGED:
            names.append(in_calendar(weekday_name(day + julian_lag(day)), Calendar.JULIAN))
    return say(HELD, label=_(labels.TOPICS["weekday"]), value="; ".join(names))
