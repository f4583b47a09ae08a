"""How alike two namesakes are."""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from enum import Enum, auto
from functools import cache
from typing import NamedTuple

from kinscope.model.records import Sex
from kinscope.model.sounds import sounds
from kinscope.model.tree import FactRow
from kinscope.model.words import words
from kinscope.pacing import Work, paced
from kinscope.privacy import View
from kinscope.query.checks.events import BIRTH, DEATH, bounds
from kinscope.query.events.vitals import births, deaths


class Clue(Enum):
    BIRTH_DATE = auto()
    DEATH_DATE = auto()
    BIRTH_YEAR = auto()
    DEATH_YEAR = auto()
    BIRTHPLACE = auto()
    PLACE_OF_DEATH = auto()
    PARENTS = auto()
    PARTNER = auto()


POINTS = {
    Clue.BIRTH_DATE: 3,
    Clue.DEATH_DATE: 3,
    Clue.BIRTH_YEAR: 1,
    Clue.DEATH_YEAR: 1,
    Clue.BIRTHPLACE: 2,
    Clue.PLACE_OF_DEATH: 1,
    Clue.PARENTS: 2,
    Clue.PARTNER: 3,
}
ENOUGH_POINTS = 3
_DATE_TOLERANCE = 31  # days; a baptism is often entered as the birth

NOT_NAMES = frozenset(
    "unknown unk unnamed nn n fnu lnu living private stillborn infant baby child son daughter dau "
    "twin boy girl mr mrs miss wife husband male female no of".split()
)


class Match(NamedTuple):
    score: int
    reasons: tuple[Clue, ...]
    """Besides the name."""


class Likeness:
    def __init__(self, view: View) -> None:
        self._view, self._links, self._sexes = view, view.links, view.sexes()
        self._births, self._deaths = births(view), deaths(view)
        self._born, self._died = bounds(view, BIRTH), bounds(view, DEATH)
        self._full_names = view.preferred_names()
        given, surname = cache(_first_name), cache(_surname)
        self.names = [
            first + surname(name.surname) if name and (first := given(name.given)) else ""
            for name in paced(self._full_names, Work.CHECKING, 2000)
        ]
        """First name and surname, reduced for comparing. Empty for the hidden, "Unknown" and the like."""

    def clues(self, people: Sequence[int]) -> Iterator[Iterable[tuple[Hashable, int]]]:
        """Duplicates share at least one of these, since they cannot reach enough points otherwise."""
        names, partner_in = self.names, self._links.partner_in
        married = (one for one in paced(people, Work.CHECKING) if partner_in[one])
        yield (((names[one], partner), one) for one in married for partner in sorted(self._partners(one)))
        for column in (self._births, self._deaths):
            yield (
                ((names[one], row.date.year), one)
                for one in paced(people, Work.CHECKING)
                if (row := column[one]) and row.date
            )

    def order(self, person: int) -> tuple[float, float, str]:
        born = self._births[person]
        return self._born.latest[person], self._died.latest[person], born.place if born else ""

    def match(self, one: int, other: int) -> Match | None:
        if self._differ_in_dates(one, other) or self._differ_otherwise(one, other):
            return None
        shared = [
            *_shared(
                self._births[one], self._births[other], Clue.BIRTH_DATE, Clue.BIRTH_YEAR, Clue.BIRTHPLACE
            ),
            *_shared(
                self._deaths[one], self._deaths[other], Clue.DEATH_DATE, Clue.DEATH_YEAR, Clue.PLACE_OF_DEATH
            ),
        ]
        if not self._parents(one).isdisjoint(self._parents(other)):
            shared.append(Clue.PARENTS)
        if not self._partners(one).isdisjoint(self._partners(other)):
            shared.append(Clue.PARTNER)
        score = sum(POINTS[clue] for clue in shared)
        if score < ENOUGH_POINTS + self._is_weak_name(one, other):
            return None
        return Match(score, tuple(shared))

    def _differ_in_dates(self, one: int, other: int) -> bool:
        """A child was often given the name of one who had died, so lives that do not overlap are two."""
        born, died = self._born, self._died
        return any(
            born.earliest[a] > born.latest[b] + _DATE_TOLERANCE
            or died.earliest[a] > died.latest[b] + _DATE_TOLERANCE
            or born.earliest[a] > died.latest[b]
            for a, b in ((one, other), (other, one))
        )

    def _differ_otherwise(self, one: int, other: int) -> bool:
        sexes = {self._sexes[one], self._sexes[other]} - {Sex.UNKNOWN}
        ours, theirs = self._links.birth_parents(one), self._links.birth_parents(other)
        return (
            len(sexes) > 1
            or one in theirs
            or other in ours
            or not _nested(self._given_names(one), self._given_names(other))
            or not _nested(self._parents(one), self._parents(other))
        )

    def _given_names(self, person: int) -> set[str]:
        name = self._full_names[person]
        return set(sounds(words(name.full))) if name else set()

    def _is_weak_name(self, one: int, other: int) -> bool:
        """A first name alone says little, except within one family."""
        child_in = self._links.child_in
        return self.names[one].endswith("/") and set(child_in[one]).isdisjoint(child_in[other])

    def _parents(self, person: int) -> set[str]:
        """By first name alone, as a mother may be entered under either surname."""
        return {self.names[parent].partition("/")[0] for parent in self._links.birth_parents(person)} - {""}

    def _partners(self, person: int) -> set[str]:
        partners, names = self._links.partners, self.names
        return {
            names[other]
            for family in self._links.partner_in[person]
            for other in partners[family]
            if other != person and names[other]
        }


def _first_name(given: str) -> str:
    first = next(iter(words(given)), "")
    return "" if not first or first in NOT_NAMES else f"{sounds([first])[0]}/"


def _surname(surname: str) -> str:
    return sounds(["".join(word for word in words(surname) if word not in NOT_NAMES)])[0]


def _nested(one: set[str], other: set[str]) -> bool:
    return one <= other or other <= one


def _shared(one: FactRow | None, other: FactRow | None, day: Clue, year: Clue, place: Clue) -> Iterator[Clue]:
    if not (one and other and one.date and other.date):
        return
    if one.date.earliest == one.date.latest == other.date.earliest == other.date.latest:
        yield day
    elif one.date.year == other.date.year:
        yield year
    ours, theirs = _parts(one), _parts(other)
    if ours and theirs and (_begins_with(ours, theirs[0]) or _begins_with(theirs, ours[0])):
        yield place


def _parts(row: FactRow) -> list[list[str]]:
    return list(filter(None, map(words, row.place.split(","))))


def _begins_with(parts: Sequence[list[str]], town: list[str]) -> bool:
    """A church or a farm may stand before the town. The last part is more likely a country."""
    return town == parts[0] or town in parts[1:-1][:1]
