"""The places, jobs and other words that a view of a tree has. Nothing hidden is among them."""

from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from itertools import chain, dropwhile

from kinscope.model.kinds import EventKind
from kinscope.model.records import Source
from kinscope.model.words import words
from kinscope.pacing import Work, once, paced
from kinscope.places import is_continent
from kinscope.places.spelling import MODIFIERS
from kinscope.privacy import View
from kinscope.query.listing.groups import text_groups
from kinscope.query.listing.phrases import people_with_passage
from kinscope.query.matching import list_reader, spaced, spaced_each

_FEW = 5
BLANKS = frozenset("unknown unk nn fnu lnu no none spouse father mother".split())
_PARTICLES = frozenset(("de", "d", "du", "of", "von", "zu"))
"""Those that come and go within one family."""


class Texts:
    """Distinct texts, to be found by whole words."""

    def __init__(self, texts: Iterable[str]) -> None:
        self._texts = list(dict.fromkeys(texts))
        self._spaced = spaced_each(self._texts)
        self._all = "".join(f"\n{one}" for one in self._spaced)
        self._by_words = dict(zip(reversed(self._spaced), reversed(self._texts), strict=True))
        self._in_order = sorted(self._by_words)
        self._words = frozenset(self._all.split())

    def has(self, phrase: str) -> bool:
        sought = spaced(phrase)
        return not sought.isspace() and self._words.issuperset(sought.split()) and sought in self._all

    def holding(self, phrases: Iterable[str]) -> list[str]:
        return list(filter(self.has, phrases))

    def as_written(self, phrase: str) -> str:
        """The text that is just those words, if there is one."""
        return self._by_words.get(spaced(phrase), "")

    def starting_with(self, typed: str) -> list[str]:
        """The first few, by their words."""
        start, keys = spaced(typed).rstrip(), self._in_order
        at = bisect_left(keys, start)
        return [
            self._by_words[key] for key in keys[at : at + _FEW] if len(start) > 3 and key.startswith(start)
        ]

    def with_any(self, phrases: Iterable[str]) -> list[str]:
        sought = list(map(spaced, self.holding(phrases)))
        pairs = zip(paced(self._texts if sought else [], Work.SEARCHING, 5000), self._spaced, strict=False)
        return [text for text, one in pairs if any(map(one.__contains__, sought))]


@once
def place_texts(view: View) -> list[str]:
    rows = (*view.person_facts(), *view.family_facts())
    return list({row.place: None for row in paced(rows, Work.PLACES, 5000)})


@once
def places(view: View) -> Texts:
    return Texts(part.strip() for place in paced(place_texts(view), Work.PLACES) for part in place.split(","))


def is_area(view: View, text: str) -> bool:
    """A continent, a country, a region or a well-known town, whether or not the tree has it."""
    reader = list_reader(view)
    if is_continent(reader, text):
        return True
    parts = reader.parts(text)
    if len(parts) != 1 or len(parts[0]) != len(spaced(text).split()):
        return False
    whole = any(area and (not rest or rest == parts) for area, rest in reader.readings(text))
    return whole or reader.known_town(parts[0], None) is not None


def place_called(view: View, typed: str) -> str:
    """As the file writes it, if it does. Empty if it is no place."""
    known = places(view)
    if written := known.as_written(typed):
        return written
    if MODIFIERS.issuperset(words(typed)):  # "the South" is not South Bethlehem
        return ""
    if not (known.has(typed) or is_area(view, typed)):
        return ""
    return typed if not typed.islower() else typed.upper() if len(typed) <= len("USA") else typed.title()


@once
def job_holders(view: View) -> dict[str, list[int]]:
    holders = defaultdict(list)
    for row in paced(view.person_facts((EventKind.OCCUPATION, EventKind.TITLE)), Work.FACTS, 5000):
        holders[row.value].append(row.owner)
    return holders


@once
def jobs(view: View) -> Texts:
    return Texts(job_holders(view))


@once
def schools(view: View) -> Texts:
    return Texts(row.value for row in paced(view.person_facts((EventKind.EDUCATION,)), Work.FACTS, 5000))


@once
def labels(view: View, criterion: str) -> Texts:
    return Texts(text_groups(view, criterion).labels.values())


def causes(view: View) -> Texts:
    return labels(view, "cause_of_death")


def groups_named(view: View, criterion: str, phrase: str) -> list[str]:
    """With or without a particle: Bourbon and de Bourbon are one family."""
    core = _without_particles(phrase)
    return [label for label in labels(view, criterion).with_any([core]) if _without_particles(label) == core]


def groups_called(view: View, criterion: str, phrase: str, *, widely: bool = False) -> list[str]:
    """Failing the very name, those that have it, such as "Bourbon-Parme"."""
    named = groups_named(view, criterion, phrase)
    if named and not widely:
        return named
    return list(dict.fromkeys([*named, *labels(view, criterion).with_any([phrase])]))


def bearers(view: View, criterion: str, name: str) -> int:
    return sum(_sizes(view, criterion)[label] for label in groups_named(view, criterion, name))


@once
def _sizes(view: View, criterion: str) -> Counter[str]:
    return Counter(chain.from_iterable(paced(text_groups(view, criterion).by_person, Work.COUNTING, 5000)))


def _without_particles(name: str) -> str:
    own = spaced(name).split()
    return " ".join(list(dropwhile(_PARTICLES.__contains__, own)) or own)


def is_a_blank(view: View, person: int) -> bool:
    """Such as "Unknown" or "No Spouse": a record that only fills a place in a family."""
    written = (word for name in view.names(person) for word in words(name.full))
    return not view.hidden(person) and BLANKS.issuperset(written) and not view.outline(person)


def is_in_a_note(view: View, phrase: str) -> bool:
    return bool(people_with_passage(view, phrase))


@once
def _source_titles(view: View) -> Texts:
    return Texts(source.title for source in view.sources())


def sources_called(view: View, phrase: str) -> Sequence[Source]:
    titles = set(_source_titles(view).with_any([phrase]))
    return [source for source in view.sources() if source.title in titles] if titles else ()
