"""One person's facts of the kind that a question asks about."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import NamedTuple

from kinscope.ask.doubts import is_in_place, is_in_years
from kinscope.ask.periods import YEARS
from kinscope.ask.vocabulary import is_a_blank
from kinscope.model.date_forms import Qualifier
from kinscope.model.dates import Date
from kinscope.model.kinds import EventKind
from kinscope.model.records import Fact
from kinscope.places.spelling import is_building, name_words
from kinscope.privacy import View
from kinscope.query.events.anniversaries import day_of_year, next_day
from kinscope.query.events.kinds import is_a_census, is_of_type, kind_named
from kinscope.query.events.timeline import timeline
from kinscope.query.events.vitals import life_of
from kinscope.query.kinship import couples
from kinscope.query.kinship.couples import is_later
from kinscope.query.listing.phrases import has_phrase
from kinscope.wording.answers import labels
from kinscope.wording.catalogue import _
from kinscope.wording.events import event_label, event_noun
from kinscope.wording.lists import labelled

MOVES = ("emigration", "immigration")
OF_COUPLES = ("marriage", "divorce", "engagement", "annulment")
STAND_INS = {"birth": "baptism", "death": "burial"}
_TYPES = {
    "move": MOVES,
    "relocation": (*MOVES, "residence"),
    "residence": ("residence", "census"),
    "burial": ("burial", "cremation"),
    "occupation": ("occupation", "employment"),
    "education": ("education", "graduation", "degree"),
}
_ASSUMED_WEDDING = Fact(EventKind.MARRIAGE)
_ANY = ("", "presence")
_LABELS = {
    "move": labels.MOVE,
    "relocation": labels.RELOCATION,
    "anniversary": labels.ANNIVERSARIES,
} | dict.fromkeys(_ANY, labels.ANY_EVENT)


class Happening(NamedTuple):
    fact: Fact
    partner: int | None = None


def label_of(event: str) -> str:
    return _(_LABELS[event]) if event in _LABELS else event_label(_kind(event))


def noun_of(event: str) -> str:
    return event_noun(_kind({"move": "emigration", "relocation": "residence"}.get(event, event)))


def named_as(stand_in: EventKind | None, details: str) -> str:
    """So that a baptism's details are not taken for a birth's, nor a burial's for a death's."""
    if stand_in is None:
        return details
    return labelled(event_label(stand_in), details) if details else event_label(stand_in)


def _kind(event: str) -> EventKind:
    return kind_named(event) or EventKind.EVENT


def happenings(view: View, person: int, event: str) -> list[Happening]:
    """In the order of their life. A married couple count as having had a wedding."""
    if event == "marriage":
        return list(_weddings(view, person))
    found = [
        Happening(entry.fact, entry.partner)
        for entry in timeline(view, person, relatives=False)
        if entry.relative is None and entry.fact.happened and _is_of(event, entry.fact)
    ]
    if event in STAND_INS and found[1:]:  # the one that ages and lists go by comes first
        life = life_of(view, person)
        found.sort(key=lambda one: one.fact.date != (life.born if event == "birth" else life.died))
    return found


def _is_of(event: str, fact: Fact) -> bool:
    if event == "census" and fact.kind is EventKind.RESIDENCE:
        return any(is_a_census(citation.source.title) for citation in fact.citations)
    types = _TYPES.get(event, (event,))
    return event in _ANY or any(is_of_type(fact.kind, fact.own_kind, one) for one in types)


def _weddings(view: View, person: int) -> Iterator[Happening]:
    """Some programs put a wedding in the person's own record."""
    families = couples.marriages(view, person)
    own = view.outline(person, (EventKind.MARRIAGE,)) and _marriage_facts(view.person(person).facts)
    for family in families:
        partner = next((one for one in view.links.partners[family] if one != person), None)
        facts = _marriage_facts(view.family(family).facts)
        if own and len(families) == 1:
            facts, own = [*facts, *own], []
        if not facts and partner is not None and couples.standing(view, family).married:
            facts = [] if is_a_blank(view, partner) else [_ASSUMED_WEDDING]
        yield from (Happening(fact, partner) for fact in facts)
    yield from map(Happening, own or ())


def is_assumed(wedding: Happening) -> bool:
    """Many files record no wedding for a married couple, but nor do they for an unmarried one."""
    return wedding.fact is _ASSUMED_WEDDING


def _marriage_facts(facts: Sequence[Fact]) -> list[Fact]:
    return [fact for fact in facts if fact.kind is EventKind.MARRIAGE and fact.happened]


def each_once(view: View, person: int, weddings: Sequence[Happening]) -> list[Happening]:
    """Two dates for one couple are one wedding, unless they parted in between."""
    again = {one for one, family in view.links.spouses(person) if couples.standing(view, family).remarried}
    found: dict[object, Happening] = {}
    for one in weddings:
        is_apart = one.partner is None or one.partner in again
        found.setdefault((one.partner, is_apart and one.fact.date and one.fact.date.year), one)
    return list(found.values())


def has_hidden_partner(view: View, person: int) -> bool:
    return any(view.hidden(partner) for partner, _ in view.links.spouses(person))


class Wanted(NamedTuple):
    """What else a fact must be."""

    place: str | None = None
    period: Mapping[str, int] = {}
    partners: Collection[int] | None = None
    limit: tuple[str, Date] | None = None
    """Before or after a date. The period then takes in that date's whole year."""
    branch: str = ""
    """Of the forces."""
    days: Date | None = None
    """Those of a war, or of next week, within the period."""

    @property
    def is_finer_than_its_period(self) -> bool:
        return bool(self.limit or self.days)

    def passes_limit(self, date: Date | None, today: int) -> bool | None:
        if self.days and "nextDays" in self.period:
            yearly = day_of_year(date)
            return next_day(yearly, today) >= (self.days.earliest or 0) if yearly and yearly.day else None
        if self.days:
            return not (is_later(date, self.days) or is_later(self.days, date))
        if self.limit is None:
            return True
        if date and date.form.qualifier is Qualifier.FROM_UNTIL:  # it is enough that a part of it was
            day = date.earliest if self.limit[0] == "before" else date.latest
            date = Date(date.text, day, day)
        earlier, later = (date, self.limit[1]) if self.limit[0] == "before" else (self.limit[1], date)
        return True if is_later(later, earlier) else False if is_later(earlier, later) else None

    def judge(self, view: View, one: Happening) -> bool | None:
        """None where the fact does not settle it."""
        if self.partners is not None and one.partner not in self.partners:
            return False
        verdicts = [
            not self.place or _is_at(view, one.fact, self.place),
            not self.period or is_within(one.fact.date, self.period, view.today),
            self.passes_limit(one.fact.date, view.today),
        ]
        return False if False in verdicts else None if None in verdicts else True


def _is_at(view: View, fact: Fact, place: str) -> bool | None:
    """A cemetery or a church is often in the address, the description or a note."""
    verdict = is_in_place(view, fact.place, place)
    if verdict or not names_a_building(place):
        return verdict
    return has_phrase(fact, place) or (False if names_a_building(fact.place) else None)


def names_a_building(place: str) -> bool:
    return is_building(name_words(place))


def is_within(date: Date | None, period: Mapping[str, int], today: int) -> bool | None:
    if date is None:
        return None
    if ("fromYear" in period or "toYear" in period) and not (verdict := is_in_years(date, period)):
        return verdict
    if period.keys() <= YEARS:
        return True
    day = day_of_year(date)
    if day is None or (not day.day and period.keys() & {"day", "nextDays"}):
        return None
    if "nextDays" in period:
        return next_day(day, today) - today <= period["nextDays"]
    return period.get("month", day.month) == day.month and period.get("day", day.day) == day.day
