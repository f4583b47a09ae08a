"""The groups that each person belongs to. Statistics and lists both read them, and so agree."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable, Sequence
from functools import cache, partial
from operator import itemgetter
from typing import NamedTuple

from kinscope.model.kinds import DEATHS, VITALS, Detail, EventKind
from kinscope.model.words import HONORIFICS
from kinscope.pacing import Work, once, paced
from kinscope.privacy import View
from kinscope.query.events import vitals
from kinscope.query.events.kinds import kind_meant
from kinscope.query.listing.criteria import LONGEST_TEXT, historical
from kinscope.query.matching import country_of, list_reader

_MAY_BE_A_CAUSE = (EventKind.CAUSE_OF_DEATH, EventKind.EVENT, EventKind.FACT)
_IN_PLACE_OF_A_NAME = frozenset(
    "male female son daughter dau child infant baby stillborn unnamed wife husband living private".split()
)
_MOST_NAMESAKES = 50
_NOT_KNOWN = re.compile(r"[\W_]*(?:unknown|unk|n\.? ?n|[lf]nu)?[\W_]*", re.IGNORECASE)


Owned = Iterable[tuple[int, str]]


class TextGroups(NamedTuple):
    """Spellings of one thing are one group, labelled with the commonest."""

    by_person: Sequence[tuple[str, ...]]
    labels: dict[str, str]
    key: Callable[[str], str]

    def label(self, text: str) -> str | None:
        return self.labels.get(self.key(tidy(text)))


def _surnames(view: View) -> Owned:
    names = enumerate(paced(view.preferred_names(), Work.COUNTING))
    return ((person, name.surname) for person, name in names if name)


def _given_names(view: View) -> Owned:
    names = enumerate(paced(view.preferred_names(), Work.COUNTING))
    first_of = cache(_first_of)
    return ((person, first_of(name.given)) for person, name in names if name)


def _first_of(given: str) -> str:
    """Not a title typed before it. French programs put commas between given names."""
    written = (word.strip('()"*') for word in given.replace(",", " ").split())
    first = next((word for word in written if word.rstrip(".").lower() not in HONORIFICS), "")
    return "" if first.strip("[]<>").lower() in _IN_PLACE_OF_A_NAME else first


def _birth_places(view: View) -> Owned:
    return ((row.owner, row.place) for row in paced(vitals.birth_places(view), Work.COUNTING) if row)


def _death_places(view: View) -> Owned:
    return ((row.owner, row.place) for row in paced(vitals.death_places(view), Work.COUNTING) if row)


def _countries(view: View) -> Owned:
    country = cache(partial(country_of, view))
    return ((person, country(place)) for person, place in _birth_places(view))


def _causes(view: View) -> Owned:
    """A death's cause is one of the passages, so nobody else's record is parsed."""
    for row in paced(view.person_facts(_MAY_BE_A_CAUSE), Work.COUNTING):
        if kind_meant(row.kind, row.own_kind) is EventKind.CAUSE_OF_DEATH:
            yield row.owner, row.value
    annotated = {person for owners, _ in paced(view.passages(), Work.COUNTING) for person in owners}
    dead = {row.owner for row in paced(view.person_facts(VITALS), Work.COUNTING) if row.kind in DEATHS}
    for person in paced(sorted(annotated & dead), Work.COUNTING, 50):
        details = (
            detail for fact in view.person(person).facts if fact.kind in DEATHS for detail in fact.details
        )
        yield from ((person, text) for detail, text in details if detail is Detail.CAUSE)


def _occupations(view: View) -> Owned:
    return (
        (row.owner, row.value) for row in paced(view.person_facts((EventKind.OCCUPATION,)), Work.COUNTING)
    )


def _place_key(view: View, place: str) -> str:
    return list_reader(view).key(place) or place.casefold()


def _fuller_keys(keys: Collection[str]) -> dict[str, str]:
    """For a town that is written without its county, the one fuller spelling that the tree has of it."""
    by_town = defaultdict(list)
    for key in paced(list(keys), Work.PLACES):
        area, *inner = key.split("/")
        if inner:
            by_town[inner[-1]].append((key, f"{area}." if area else "", set(inner)))
    found = {}
    for spellings in paced(
        [some for some in by_town.values() if 1 < len(some) < _MOST_NAMESAKES], Work.PLACES
    ):
        fuller = {
            key: [
                other
                for other, outer, more in spellings
                if other != key and outer.startswith(area) and inner <= more
            ]
            for key, area, inner in spellings
        }
        for key, others in fuller.items():
            if len(fullest := [one for one in others if not fuller[one]]) == 1:
                found[key] = fullest[0]
    return found


class _Grouping(NamedTuple):
    texts: Callable[[View], Owned]
    key: Callable[[View, str], str] = lambda view, text: text.casefold()


_GROUPINGS = {
    "surname": _Grouping(_surnames),
    "given_name": _Grouping(_given_names),
    "birth_place": _Grouping(_birth_places, _place_key),
    "death_place": _Grouping(_death_places, _place_key),
    "country": _Grouping(_countries, lambda view, text: (country_of(view, text) or text).casefold()),
    "cause_of_death": _Grouping(_causes),
    "occupation": _Grouping(_occupations),
}
"""By the criterion that asks for one group."""


@once
def text_groups(view: View, criterion: str) -> TextGroups:
    grouping = _GROUPINGS[criterion]
    owned, key = list(grouping.texts(view)), partial(grouping.key, view)
    labels: dict[str, str] = {}
    label_of: dict[str, tuple[str]] = {}
    counts = Counter(map(itemgetter(1), paced(owned, Work.COUNTING, 5000)))
    tidied = ((text, tidy(text)) for text, _ in paced(counts.most_common(), Work.COUNTING))
    known = [(text, label, key(label)) for text, label in tidied if not _NOT_KNOWN.fullmatch(label)]
    fuller = _fuller_keys({one for _, _, one in known}) if grouping.key is _place_key else {}
    for text, spelling, own in paced(known, Work.COUNTING):
        label_of[text] = (labels.setdefault(fuller.get(own, own), spelling),)
    labels |= {short: labels[full] for short, full in fuller.items()}
    by_person: list[tuple[str, ...]] = [()] * view.size
    for person, text in paced(owned, Work.COUNTING, 5000):
        if label := label_of.get(text):
            if not by_person[person]:
                by_person[person] = label
            elif label[0] not in by_person[person]:
                by_person[person] += label
    return TextGroups(by_person, labels, key)


@once
def birth_decades(view: View) -> Sequence[int | None]:
    years = (
        row.date.sort_year if row and row.date else None for row in paced(vitals.births(view), Work.COUNTING)
    )
    return [None if year is None else historical(year) // 10 * 10 for year in years]


@once
def ages_at_death(view: View) -> Sequence[int | None]:
    return [span.years if span else None for span in paced(vitals.lifespans(view), Work.COUNTING, 5000)]


def tidy(text: str) -> str:
    """With one space after each comma, and short enough to be given back as a criterion."""
    parts = (" ".join(part.split()) for part in text.split(","))
    return ", ".join(filter(None, parts))[:LONGEST_TEXT].rstrip(", ")
