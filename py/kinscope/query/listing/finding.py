"""Runs criteria against a view.

Hidden people appear only in a plain list of relatives, where their place in the family is all that shows.
Any filter drops them, whatever their details, and any sort puts them last.
"""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache, partial

from kinscope.model.alphabet import once_in_each_alphabet
from kinscope.model.tree import FactRow
from kinscope.pacing import Work, paced
from kinscope.privacy import View
from kinscope.query.events.alive import years_alive
from kinscope.query.listing.criteria import astronomical
from kinscope.query.listing.filters import Criteria, Filters
from kinscope.query.listing.narrowing import NARROWINGS, Shortlist, Unjudged
from kinscope.query.listing.phrases import passages_not_searched
from kinscope.query.listing.relatives import SHARED_LINES, relatives
from kinscope.query.listing.sorting import ORDERS, in_order

_KEPT_LISTS = 3


@dataclass(frozen=True, slots=True)
class Found:
    criteria: Criteria
    people: Sequence[int]
    out_of: int
    """How many were considered: the relatives, or else everyone visible."""
    left_out: Sequence[Unjudged]
    listed_last: Unjudged | None
    generations: Mapping[int, int]
    events: Mapping[int, FactRow]
    jobs: Mapping[int, FactRow]
    surely_alive: frozenset[int] | None
    passages_not_searched: int
    hidden: int
    """How many of `people` only keep their place."""

    @property
    def without_data(self) -> int:
        return sum(some.people for some in (*self.left_out, self.listed_last) if some)

    def by_generation(self) -> list[int] | None:
        """None for everyone, and for a line that spreads both up and down."""
        if self.criteria.asked.relation in (None, *SHARED_LINES):
            return None
        counts = Counter(map(self.generations.__getitem__, self.people))
        return [counts[number] for number in range(1, max(counts, default=0) + 1)]


def find(view: View, criteria: Criteria) -> Found:
    """The last few results are kept, since a list is read a slice at a time."""
    return _finder(view)(criteria)


@once_in_each_alphabet
def _finder(view: View) -> Callable[[Criteria], Found]:
    return lru_cache(_KEPT_LISTS)(partial(_find, view))


def scope(view: View, criteria: Criteria) -> tuple[Sequence[int], dict[int, int]]:
    """The visible people to consider; and with a relation, every relative's generation."""
    if criteria.asked.relation is None or criteria.of is None:
        return view.visible_people(), {}
    generations = relatives(view, criteria.asked.relation, criteria.of)
    if wanted := criteria.asked.generation:
        generations = {person: number for person, number in generations.items() if number == wanted}
    return [
        person for person in paced(list(generations), Work.LISTING) if not view.hidden(person)
    ], generations


def _find(view: View, criteria: Criteria) -> Found:
    asked = criteria.asked
    visible, generations = scope(view, criteria)
    shortlist = Shortlist(view, visible)
    asked.narrow(shortlist, NARROWINGS)
    people, listed_last = shortlist.people, None
    sure = _surely_alive(view, people, asked)

    if sort := asked.order:
        known, rest = in_order(view, people, sort, descending=bool(asked.descending))
        people = known + rest
        listed_last = Unjudged(len(rest), ORDERS[sort].needs) if rest and asked.sort else None
    if sure and not asked.sort:
        people = sorted(people, key=sure.__contains__, reverse=True)
    hidden: set[int] = set()
    if generations and shortlist.people is visible:  # no filter applied
        hidden = generations.keys() - visible
        people = (
            list(generations) if people is visible else [*people, *filter(hidden.__contains__, generations)]
        )
    out_of = len(generations or visible)
    unread = 0 if asked.text is None else passages_not_searched(view)
    return Found(
        criteria,
        people,
        out_of,
        shortlist.unjudged,
        listed_last,
        generations,
        shortlist.events,
        shortlist.jobs,
        sure,
        unread,
        len(hidden),
    )


def _surely_alive(view: View, people: Sequence[int], asked: Filters) -> frozenset[int] | None:
    if asked.alive_in is None:
        return None
    year = astronomical(asked.alive_in)
    return frozenset(years_alive(view).surely(people, year, year))
