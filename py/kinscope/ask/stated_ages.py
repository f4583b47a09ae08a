"""The age that a death states, as "101y" or "stillborn", where there are no dates to count it from."""

import re
from collections.abc import Mapping

from kinscope.model.dates import DAYS_PER_YEAR
from kinscope.model.kinds import DEATHS, Detail
from kinscope.pacing import Work, once, paced
from kinscope.privacy import View
from kinscope.query.events.ages import Age
from kinscope.query.events.vitals import Lifespan, life_of, lifespans
from kinscope.wording.lives import age_text, lifespan_text

_DAYS = {"y": DAYS_PER_YEAR, "m": DAYS_PER_YEAR / 12, "w": 7, "d": 1}
_PART = re.compile(r"(\d{1,4}) ?(?:([ymwd])[a-z]*)? ?")
_OLDEST = 125
_WORDS = {"stillborn": 0, "infant": 182}
"""In days. GEDCOM's infant is under a year old."""


def stated_age(view: View, person: int) -> Lifespan | None:
    if life_of(view, person).span:
        return None
    deaths = [fact for fact in view.person(person).facts if fact.kind in DEATHS and fact.happened]
    texts = [text for fact in deaths for detail, text in fact.details if detail is Detail.AGE]
    texts += (fact.date.text for fact in deaths if fact.date and fact.date.text.lower() in _WORDS)
    return next(filter(None, map(_lifespan, texts)), None)


def age_at_death(view: View, person: int) -> str:
    """In words, counted or stated."""
    if stated := stated_age(view, person):
        return age_text(Age(stated.years, stated.years, approximate=False))
    life = life_of(view, person)
    is_a_baby = life.span and not life.span.years and life.span_is_exact
    return age_text(Age(0, 0, approximate=False)) if is_a_baby else lifespan_text(life)


def _lifespan(text: str) -> Lifespan | None:
    written = text.strip().lower()
    if written in _WORDS:
        return Lifespan(0, _WORDS[written])
    if not written or _PART.sub("", written):
        return None
    days = sum(int(number) * _DAYS[unit or "y"] for number, unit in _PART.findall(written))
    years = int((days + 1) / DAYS_PER_YEAR)
    return Lifespan(years, int(days)) if years <= _OLDEST else None


@once
def stated_ages(view: View) -> Mapping[int, Lifespan]:
    spans = lifespans(view)
    rows = (row for row in paced(view.person_facts(DEATHS), Work.FACTS, 5000) if not spans[row.owner])
    people = {
        row.owner
        for row in rows
        if (row.date and row.date.text.lower() in _WORDS) or view.may_state_age_at_death(row.owner)
    }
    return {one: age for one in paced(sorted(people), Work.FACTS) if (age := stated_age(view, one))}
