"""Answers about one life, or two."""

import re
from collections.abc import Sequence

from kinscope.model.date_forms import Qualifier
from kinscope.model.dates import Date
from kinscope.model.kinds import EventKind
from kinscope.model.records import Fact, Sex
from kinscope.privacy import View
from kinscope.wording.answers.composing import OPEN, say, series
from kinscope.wording.catalogue import _, deferred, ngettext
from kinscope.wording.dates import date_text, on_or_in, with_gregorian_day
from kinscope.wording.events import event_label
from kinscope.wording.privacy import with_gaps
from kinscope.wording.sentences import Field, Sentence, as_text, compose

HIDDEN = deferred("That is not shown, because it concerns someone who is hidden.")
NOT_RECORDED = deferred("The file records no {event} for {name}.")
NONE_LIKE_THAT = deferred("The file records no such {event} for {name}.")
NO_DATE = deferred("The file does not record when.")
NO_PLACE = deferred("The file does not record where.")
CAUSE = deferred("The cause of death of {name}: {cause}.")
NO_CAUSE = deferred("The file records no cause of death for {name}.")
NOTE = deferred("A note says: “{text}”")
NO_NOTES = deferred("The file has no notes on {name}.")
SOURCES = deferred("Sources for {name}: {items}.")
SOURCES_FOR_EVENT = deferred("Sources for the {event} of {name}: {items}.")
NO_SOURCES = deferred("The file cites no source for {name}.")
NO_SOURCES_FOR_EVENT = deferred("The file cites no source for the {event} of {name}.")
HELD = deferred("{label}: {value}.")
PARENTS = deferred("Parents: {people}.")
NO_WEDDING = deferred("A couple, with no wedding recorded: {people}.")
SPOUSES = deferred("Spouses or partners: {people}.")
CHILDREN = deferred("Children: {people}.")
UNDATED = deferred("The file has no date or place for the birth or death of {name}.")
SEXES = {
    Sex.MALE: deferred("{name} is recorded as male."),
    Sex.FEMALE: deferred("{name} is recorded as female."),
    Sex.OTHER: deferred("{name} is recorded as neither male nor female."),
    Sex.UNKNOWN: deferred("The file does not record the sex of {name}."),
}
NAMES = {
    "": deferred("The names of {name}: {items}."),
    "maiden": deferred("The surname at birth of {name}: {items}."),
    "married": deferred("The married name of {name}: {items}."),
    "nickname": deferred("The nickname of {name}: {items}."),
    "middle": deferred("The middle names of {name}: {items}."),
    "surname": deferred("The surname of {name}: {items}."),
    "given": deferred("The given names of {name}: {items}."),
}
NO_SUCH_NAME = deferred("The file records no such name for {name}.")
AGE_AT_DEATH = deferred("{name} died aged {age}.")
AGE_THEN = deferred("{name} was aged {age}.")
AGE_NOW = deferred("{name} is aged {age}, if still living.")
AGE_WOULD_BE = deferred("{name} would be aged {age}.")
NO_AGE = deferred("The file's dates do not give that age for {name}.")
NOT_YET_BORN = deferred("{name} was not yet born then.")
DEAD_BY_THEN = deferred("{name} had died by then.")
MAY_BE_LIVING = deferred("No death is recorded for {name}, who may be living.")
LONG_AGO = deferred("No death is recorded for {name}, who was born too long ago to be living.")
CANNOT_COMPARE = deferred("The file's dates do not settle that.")
FIRST = {
    "birth": deferred("{name} was born before {other}, by {years}."),
    "death": deferred("{name} died before {other}, by {years}."),
    "lifespan": deferred("{other} lived longer than {name}, by {years}."),
}
MARRIED_UNTIL = {
    "parting": deferred("{name} and {other} were married for {years}, until they parted."),
    "death": deferred("{name} and {other} were married for {years}, until one of them died."),
    "today": deferred("{name} and {other} married {years} ago, and the file records no end to it."),
}
NO_LENGTH = deferred("The file's dates do not give the length of the marriage of {name} and {other}.")
COMMON_ANCESTORS = deferred("The nearest common ancestors of {name} and {other}: {people}.")
NO_COMMON_ANCESTOR = deferred("The tree shows no common ancestor of {name} and {other}.")

_BIRTH_OR_BAPTISM = (
    deferred("{name} was baptised {when} in {place}."),
    deferred("{name} was baptised {when}."),
    deferred("{name} was baptised in {place}."),
)
_HAPPENED = {  # with a date and a place, with a date, with a place
    EventKind.BIRTH: (
        deferred("{name} was born {when} in {place}."),
        deferred("{name} was born {when}."),
        deferred("{name} was born in {place}."),
    ),
    EventKind.BAPTISM: _BIRTH_OR_BAPTISM,
    EventKind.CHRISTENING: _BIRTH_OR_BAPTISM,
    EventKind.DEATH: (
        deferred("{name} died {when} in {place}."),
        deferred("{name} died {when}."),
        deferred("{name} died in {place}."),
    ),
    EventKind.BURIAL: (
        deferred("{name} was buried {when} in {place}."),
        deferred("{name} was buried {when}."),
        deferred("{name} was buried in {place}."),
    ),
    EventKind.MARRIAGE: (
        deferred("{name} married {other} {when} in {place}."),
        deferred("{name} married {other} {when}."),
        deferred("{name} married {other} in {place}."),
    ),
}
_BARE = {
    EventKind.MARRIAGE: deferred("{name} married {other}."),
    EventKind.DEATH: deferred("{name} has died."),
}
_FACT = deferred("{event} of {name}: {details}.")
_BARE_FACT = deferred("{event} of {name} is recorded, with no details.")


def fact_sentence(person: int, sex: Sex, fact: Fact, partner: int | None) -> Sentence:
    when, place = with_gregorian_day(_when(fact.date), fact.date), with_gaps(fact.place).removesuffix(".")
    other: Field = _("an unknown partner") if partner is None else partner
    if (forms := _HAPPENED.get(fact.kind)) and (when or place) and not fact.value:
        return say(
            forms[0 if when and place else 1 if when else 2],
            sex,
            name=person,
            other=other,
            when=when,
            place=place,
        )
    if fact.kind in _BARE and not fact.value:
        return say(_BARE[fact.kind], sex, name=person, other=other)
    details = fact_details(fact.value, fact.date, fact.place).removesuffix(".")
    owners = series([[one] for one in (person, partner) if one is not None])
    label = event_label(fact.kind, fact.own_kind)
    return say(_FACT if details else _BARE_FACT, sex, event=label, name=owners, details=details)


def fact_details(value: str, date: Date | None, place: str) -> str:
    when = with_gregorian_day(with_gaps(date_text(date)), date)
    return "; ".join(filter(None, (with_gaps(value), when, with_gaps(place))))


def _when(date: Date | None) -> str:
    text = with_gaps(date_text(date))
    if date is None or not text or date.form.qualifier is not Qualifier.NONE or not date.points:
        return text
    return on_or_in(date.points[0], text)


def years_text(least: int, most: int) -> str:
    if least != most:
        return ngettext("{least} to {count} year", "{least} to {count} years", most, least=least)
    return ngettext("{count} year", "{count} years", most) if most else _("less than a year")


def marriages_text(count: int, name: int, people: Sentence) -> Sentence:
    message = ngettext(
        "{name} has {count} marriage in this tree, to {people}.",
        "{name} has {count} marriages in this tree, to {people}.",
        count,
        **OPEN,
    )
    return compose(message, name=name, people=people)


def steps_text(up: int, down: int) -> str:
    return _("Generations from each to the nearest common ancestor: {up} and {down}.", up=up, down=down)


def texts(items: Sequence[str]) -> Sentence:
    return series([[with_gaps(item)] for item in items])


def with_links(view: View, text: str, people: Sequence[int]) -> Sentence:
    """A sentence that was worded as plain text, with those people's names made into people again."""
    names = {as_text(view, [person], telling=True): person for person in people}
    if len(names) < len(set(people)):
        return [text]
    pattern = "|".join(map(re.escape, sorted(names, key=len, reverse=True)))
    pieces = re.split(rf"(?<!\w)({pattern})(?!\w)", text)
    return [names[piece] if at % 2 else piece for at, piece in enumerate(pieces) if piece]
