"""Ways to narrow a list. Each keeps some people, and counts those it could not judge."""

from collections import Counter
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from itertools import compress, filterfalse, repeat
from operator import is_
from sys import maxsize
from typing import NamedTuple, TypeVar, cast

from kinscope.model.dates import DAYS_PER_YEAR
from kinscope.model.kinds import DEATHS, VITALS
from kinscope.model.records import Sex
from kinscope.model.tree import FactRow
from kinscope.pacing import Work, once, paced
from kinscope.privacy import View
from kinscope.privacy.living import LONGEST_LIFE
from kinscope.query.events import vitals
from kinscope.query.events.alive import years_alive
from kinscope.query.listing.criteria import Datum, EventBounds, EventData, EventFilter, Missing, astronomical
from kinscope.query.listing.declaring import Narrowing
from kinscope.query.listing.events import asks_years, events
from kinscope.query.listing.groups import ages_at_death, birth_decades, text_groups
from kinscope.query.listing.phrases import people_with_job, people_with_text
from kinscope.query.matching import people_citing, sources_meant
from kinscope.query.search.names import search

Value = TypeVar("Value")

_FEW_OF_EVERYONE = 3
"""It is quicker to sort those who pass than to test everyone, if they are less than a third."""


class Unjudged(NamedTuple):
    """For so many people, `what` is unknown."""

    people: int
    what: Datum | EventData


class Shortlist:
    """Holds those who have passed every filter so far. They must all be visible."""

    def __init__(self, view: View, people: Sequence[int]) -> None:
        self.view, self.people = view, people
        self.unjudged: list[Unjudged] = []
        self.events: Mapping[int, FactRow] = {}
        self.jobs: Mapping[int, FactRow] = {}

    def each(self) -> Iterator[int]:
        return paced(self.people, Work.LISTING, 5000)

    @property
    def is_everyone(self) -> bool:
        """Then what is known of the whole view holds, and nobody need be looked at."""
        return self.people is self.view.visible_people()

    def keep(self, wanted: Collection[int]) -> None:
        if self.is_everyone and len(wanted) * _FEW_OF_EVERYONE < len(self.people):
            self.people = sorted(filterfalse(self.view.hidden_people().__contains__, wanted))
        else:
            self.people = list(filter(wanted.__contains__, self.each()))

    def count_unknown(self, known: bytes, what: Datum | EventData) -> None:
        """`known` has a 1 for each person who can be judged."""
        if self.is_everyone:
            judged = known.count(1) - sum(map(known.__getitem__, self.view.hidden_people()))
        else:
            judged = sum(map(known.__getitem__, self.each()))
        self.could_not_judge(len(self.people) - judged, what)

    def could_not_judge(self, people: int, what: Datum | EventData) -> None:
        if people:
            self.unjudged.append(Unjudged(people, what))

    def keep_where(
        self, column: Sequence[Value | None], test: Callable[[Value], bool], what: Datum | EventData
    ) -> None:
        """The column has few distinct values, and each is tested once."""
        values = list(map(column.__getitem__, self.each()))
        counts = Counter(values)
        self.could_not_judge(counts[None], what)
        passing: set[Value | None] = {value for value in counts if value is not None and test(value)}
        self.people = list(compress(self.each(), map(passing.__contains__, values)))

    def keep_known(self, known: list[int], what: Datum | EventData) -> None:
        self.could_not_judge(len(self.people) - len(known), what)
        self.people = known


NARROWINGS: list[Narrowing] = []
"""Those that judge everyone come first, so a count of missing data covers only people who could match."""


def _in_turn(narrow: Narrowing) -> Narrowing:
    NARROWINGS.append(narrow)
    return narrow


@_in_turn
def by_name(shortlist: Shortlist, name: str) -> None:
    found = search(shortlist.view, name)
    allowed = set(shortlist.people)
    shortlist.people = [person for person in found if person in allowed]


_RECORDED: dict[Missing, Callable[[View], Callable[[int], object]]] = {
    "parents": lambda view: view.links.birth_parents,
    "birth": lambda view: vitals.births(view).__getitem__,
    "death": lambda view: vitals.deaths(view).__getitem__,
    "sources": lambda view: view.cited_people().__contains__,
}


@_in_turn
def by_missing(shortlist: Shortlist, missing: Missing) -> None:
    if shortlist.is_everyone:
        shortlist.people = _all_lacking(shortlist.view, missing)
    else:
        shortlist.people = _lacking(shortlist.view, shortlist.people, missing)


def _lacking(view: View, people: Sequence[int], missing: Missing) -> Sequence[int]:
    return list(filterfalse(_RECORDED[missing](view), paced(people, Work.LISTING, 5000)))


@once
def _all_lacking(view: View, missing: Missing) -> Sequence[int]:
    return _lacking(view, view.visible_people(), missing)


@_in_turn
def by_text(shortlist: Shortlist, text: str) -> None:
    shortlist.keep(people_with_text(shortlist.view, text))


@_in_turn
def by_job(shortlist: Shortlist, job: str) -> None:
    shortlist.jobs = people_with_job(shortlist.view, job)
    shortlist.keep(shortlist.jobs)


@_in_turn
def by_source(shortlist: Shortlist, source: str) -> None:
    shortlist.keep(people_citing(shortlist.view, sources_meant(shortlist.view, source)))


@_in_turn
def by_sex(shortlist: Shortlist, sex: Sex) -> None:
    view = shortlist.view
    people, unknown = (
        _all_of_sex(view, sex) if shortlist.is_everyone else _of_sex(view, shortlist.people, sex)
    )
    if sex is not Sex.UNKNOWN:
        shortlist.could_not_judge(unknown, "sex")
    shortlist.people = people


def _of_sex(view: View, people: Sequence[int], sex: Sex) -> tuple[Sequence[int], int]:
    """With the number whose sex is unknown."""
    own = list(map(view.sexes().__getitem__, paced(people, Work.LISTING, 5000)))
    return list(compress(people, map(is_, own, repeat(sex)))), own.count(Sex.UNKNOWN)


@once
def _all_of_sex(view: View, sex: Sex) -> tuple[Sequence[int], int]:
    return _of_sex(view, view.visible_people(), sex)


@_in_turn
def by_group(shortlist: Shortlist, **texts: str) -> None:
    for criterion, text in texts.items():
        groups = text_groups(shortlist.view, criterion)
        label, labels = groups.label(text), groups.by_person
        shortlist.keep_known([one for one in shortlist.each() if labels[one]], cast("Datum", criterion))
        shortlist.people = [person for person in shortlist.each() if label in labels[person]]


@_in_turn
def by_decade(shortlist: Shortlist, decade: int) -> None:
    shortlist.keep_where(birth_decades(shortlist.view), decade.__eq__, "birth_date")


@_in_turn
def by_lifespan(shortlist: Shortlist, min_lifespan: int = 0, max_lifespan: int | None = None) -> None:
    ages = range(min_lifespan, maxsize if max_lifespan is None else max_lifespan + 1)
    shortlist.keep_where(ages_at_death(shortlist.view), ages.__contains__, "lifespan")


@_in_turn
def by_event(
    shortlist: Shortlist,
    event: EventFilter = "any",
    place: str | None = None,
    from_year: int | None = None,
    to_year: int | None = None,
) -> None:
    bounds = EventBounds(place, from_year, to_year)
    has_place, has_date = place is not None, asks_years(bounds)
    if event == "any" and not (has_place or has_date):
        return
    recorded = events(shortlist.view, event)
    if has_place or has_date:
        known = _judged_by(shortlist.view, event, has_place, has_date)
        shortlist.count_unknown(known, EventData(event, has_place, has_date))
    shortlist.events = recorded.matching(shortlist.view, bounds)
    shortlist.keep(shortlist.events)


@once
def _judged_by(view: View, event: EventFilter, place: bool, date: bool) -> bytes:
    """Those with such an event, and for a death also those who may well be alive."""
    known = events(view, event).known(view.size, place, date)
    if event not in ("death", "burial"):
        return bytes(known)
    dead = {row.owner for row in paced(view.person_facts(VITALS), Work.FACTS, 5000) if row.kind in DEATHS}
    since = view.today - LONGEST_LIFE * DAYS_PER_YEAR
    for person, day in enumerate(paced(vitals.birth_days(view), Work.FACTS, 5000)):
        if day is not None and day > since and person not in dead:
            known[person] = 1
    return bytes(known)


@_in_turn
def by_year_alive(shortlist: Shortlist, alive_in: int) -> None:
    year, lives = astronomical(alive_in), years_alive(shortlist.view)
    shortlist.count_unknown(lives.dated, "dates")
    shortlist.people = lives.possibly(shortlist.people, year, year)
