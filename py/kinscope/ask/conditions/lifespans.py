"""Those who died at some age."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import cache
from math import inf

from kinscope.ask.meaning import Amount
from kinscope.ask.selection import Selection
from kinscope.ask.stated_ages import age_at_death, stated_ages
from kinscope.model.dates import Date
from kinscope.pacing import Work, once, paced
from kinscope.privacy import View
from kinscope.query.events.ages import Age, age_on
from kinscope.query.events.vitals import Life, births, deaths, life_of, lifespans
from kinscope.query.listing.groups import ages_at_death
from kinscope.wording.answers import groups
from kinscope.wording.lives import age_text


def by_age_at_death(view: View, some: Selection, age: Amount) -> None:
    least, most = age.bounds
    limits = {"minLifespan": age.over or least or None, "maxLifespan": most}
    sure, possible = _by_loose_dates(view, least, inf if most is None else most)
    sure += (one for one, span in stated_ages(view).items() if age.holds(span.years))
    passing = some.so_far()(sure + possible) if sure or possible else ()
    some.where(**{key: value for key, value in limits.items() if value is not None})
    some.add([one for one in sure + possible if one in passing])
    doubtful = {one for one in possible if one in passing}
    some.doubtful |= doubtful
    if age.over:  # someone who died aged 90 may or may not be thought to have lived past 90
        ages = ages_at_death(view)
        some.doubtful.update(one for one in paced(some.people, Work.LISTING, 5000) if ages[one] == age.over)

    def detail(person: int) -> str:
        life, counted = life_of(view, person), age_at_death(view, person)
        is_loose = person in doubtful or not counted
        return groups.aged(age_text(age_on(life, life.died)) if is_loose and life.died else counted)

    some.detail = detail


def _by_loose_dates(view: View, least: int, most: float) -> tuple[list[int], list[int]]:
    """Those whom a list lacks though they fit, and those whom their dates put on either side of a limit."""
    sure, possible = list[int](), list[int]()
    for (age, is_counted), people in _loose_ages(view).items():
        youngest, oldest = age.least or 0, inf if age.most is None else age.most
        if least <= youngest and oldest <= most:
            sure += () if is_counted else people
        elif is_counted and least <= oldest and youngest <= most:
            possible += people
    return sure, possible


@once
def _loose_ages(view: View) -> Mapping[tuple[Age, bool], Sequence[int]]:
    """Born in 1848 and dead in 1849 is 0 or 1. With whether the lists count an age for them."""

    @cache
    def between(born: Date, died: Date) -> Age | None:
        return age_on(Life(born, died), died)

    found, spans, stated = defaultdict(list), lifespans(view), stated_ages(view)
    for born, died in zip(paced(births(view), Work.FACTS), deaths(view), strict=True):
        age = between(born.date, died.date) if born and died and born.date and died.date else None
        if born and age and age.least != age.most and born.owner not in stated:
            found[age, spans[born.owner] is not None].append(born.owner)
    return found
