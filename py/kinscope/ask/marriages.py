"""How long a marriage lasted, and whether it held at some time."""

from typing import NamedTuple

from kinscope.ask.facts import Happening, happenings, has_hidden_partner, is_assumed
from kinscope.model.dates import Date
from kinscope.privacy import View
from kinscope.query.events.vitals import life_of, may_be_living
from kinscope.query.kinship.couples import is_later


class Marriage(NamedTuple):
    wedding: Happening
    parting: Happening | None
    """Its divorce or annulment."""
    dead: list[int]
    """Those of the two who are no longer living."""
    ends: list[Date | None]
    """The date of the parting, or else those of the deaths."""

    @property
    def events(self) -> list[Happening]:
        return [self.wedding, self.parting] if self.parting else [self.wedding]


def marriage_of(view: View, person: int, wedding: Happening) -> Marriage:
    partings = (
        one
        for event in ("divorce", "annulment")
        for one in happenings(view, person, event)
        if one.partner == wedding.partner and not is_later(wedding.fact.date, one.fact.date)
    )
    parting = next(partings, None)
    dead = [one for one in (person, wedding.partner) if one is not None and not may_be_living(view, one)]
    ends = [parting.fact.date] if parting else [life_of(view, one).died for one in dead]
    return Marriage(wedding, parting, dead, ends)


def present_spouse(view: View, person: int) -> int | None:
    """Whom "his wife" means, of someone living who has been married before."""
    marriages = (marriage_of(view, person, one) for one in happenings(view, person, "marriage"))
    unended = {one.wedding.partner for one in marriages if not one.ends}
    return unended.pop() if len(unended) == 1 and not has_hidden_partner(view, person) else None


def held(view: View, person: int, wedding: Happening, time: Date, *, is_a_period: bool) -> bool | None:
    """It is enough that it held for a part of a period. None where the dates leave it open."""
    start, marriage = wedding.fact.date, marriage_of(view, person, wedding)
    couple = [one for one in (person, wedding.partner) if one is not None]
    lives = [life_of(view, one) for one in couple]
    is_now = time.earliest == view.today
    if any(is_later(one, time) for one in (start, *(life.born for life in lives))):
        return False
    if any(is_later(time, one) for one in (*marriage.ends, *(life.died for life in lives))):
        return False
    if is_now and marriage.ends:
        return False

    def is_within(date: Date | None) -> bool:
        ends = (date.earliest, date.latest) if date and is_a_period else (None,)
        return all(day and (time.earliest or 0) <= day <= (time.latest or 0) for day in ends)

    others = (other for one in couple for other in happenings(view, one, "marriage"))
    may_have_remarried = any(has_hidden_partner(view, one) for one in couple) or any(
        other.partner not in couple
        and not (is_later(other.fact.date, time) or is_later(start, other.fact.date))
        and not is_within(other.fact.date)
        for other in others
    )
    had_begun = (is_now and not is_assumed(wedding)) or is_later(time, start) or is_within(start)
    went_on = all(end == time or is_later(end, time) or is_within(end) for end in marriage.ends)
    return (had_begun and went_on and not may_have_remarried) or None
