"""Whether each person is private, probably living, or neither, and why. No evidence counts as living."""

from collections.abc import Iterable, Sequence
from datetime import date
from enum import Enum, auto
from functools import partial
from math import inf

from kinscope.model.dates import day_number
from kinscope.model.kinds import BIRTHS, DEATHS, VITALS
from kinscope.model.records import Hidden
from kinscope.model.tree import MOST_PEOPLE_IN_COLUMNS, FactRow, Tree
from kinscope.pacing import Work, paced
from kinscope.privacy.deaths import AFTER_DEATH, BLANK_DAY, Death, death_in
from kinscope.privacy.estimate import Estimate, OwnDates
from kinscope.privacy.recent_dates import RecentDates

LONGEST_LIFE = 110


class Verdict(Enum):
    MARKED_PRIVATE = Hidden.PRIVATE, auto()
    MARKED_LIVING = Hidden.LIVING, auto()
    BORN_RECENTLY = Hidden.LIVING, auto()
    NO_EVIDENCE = Hidden.LIVING, auto()
    DATES_DISAGREE = Hidden.LIVING, auto()
    MARKED_NOT_LIVING = None, auto()
    DIED = None, auto()
    BORN_LONG_AGO = None, auto()

    def __init__(self, hidden: Hidden | None, _number: int) -> None:
        self.hidden = hidden


class Verdicts:
    """People are judged when first asked about, so that a first answer need not wait for the whole tree."""

    def __init__(self, tree: Tree, today: date) -> None:
        self._tree = tree
        self.today = today.toordinal()
        self._long_ago = day_number(today.year - LONGEST_LIFE, today.month) + today.day - 1
        self._recent = RecentDates(tree, self._long_ago, self.today)
        self._known: list[Verdict | None] = [None] * len(tree.links.child_in)
        self._estimated: dict[int, float] = {}

    def of(self, person: int) -> Verdict:
        verdict = self._known[person]
        if verdict is None:
            verdict = self._known[person] = self._judge(person)
        return verdict

    def undecided(self) -> Iterable[int]:
        """All but those whose death is plain to see, which is much quicker to find for everyone at once."""
        known, tree = self._known, self._tree
        if len(known) <= MOST_PEOPLE_IN_COLUMNS:
            flagged, today = tree.flagged(), self.today
            for row in paced(tree.person_facts(VITALS), Work.PRIVACY, 2000):
                if (
                    row.kind in DEATHS
                    and row.owner not in flagged
                    and death_in(row, today, tuple) is Death.SHOWN
                ):
                    known[row.owner] = Verdict.DIED
        died = Verdict.DIED
        return (person for person in paced(range(len(known)), Work.PRIVACY) if known[person] is not died)

    def _judge(self, person: int) -> Verdict:
        flags = self._tree.flags(person)
        if flags.private:
            return Verdict.MARKED_PRIVATE
        if flags.living:
            return Verdict.MARKED_LIVING
        if flags.not_living:
            return Verdict.MARKED_NOT_LIVING
        if self._death_is_shown(person, self._tree.outline(person, AFTER_DEATH)):
            return Verdict.DIED
        if person not in self._estimated:
            births = self._recent.outline(person, BIRTHS)
            birth = self._by_birth_date(births)
            if birth is Verdict.BORN_LONG_AGO and _soonest(births, self._recent.born_after(person)) == inf:
                return Verdict.DATES_DISAGREE
            if birth:
                return birth
            self._estimated |= Estimate(
                self._tree.links, person, self._own_dates, self._began_by
            ).latest_births()
        return Verdict.BORN_LONG_AGO if self._estimated[person] < self._long_ago else Verdict.NO_EVIDENCE

    def has_died(self, person: int, *, by_private_facts: bool) -> bool:
        """Whether the file shows it, by a mark or an event. A birth long ago is not enough."""
        flags = self._tree.flags(person)
        if flags.living or flags.not_living:
            return not flags.living
        rows = self._tree.outline(person, AFTER_DEATH)
        return self._death_is_shown(person, [row for row in rows if by_private_facts or not row.private])

    def _death_is_shown(self, person: int, rows: Sequence[FactRow]) -> bool:
        """A mere hint counts only where no recent date, the person's own or a relative's, speaks of life."""
        death, details = Death.NOT_SHOWN, partial(self._tree.ages_and_causes_of_death, person)
        for row in rows:
            death = max(death, death_in(row, self.today, details))
            if death is Death.SHOWN:
                return True
        if death is Death.NOT_SHOWN:
            return False
        births = (row.date.outer_bounds for row in self._recent.outline(person, BIRTHS) if row.date)
        may_be_young = any(day and day >= self._long_ago for bounds in births for day in bounds)
        return not may_be_young and self._recent.born_after(person) == -inf

    def _by_birth_date(self, births: Sequence[FactRow]) -> Verdict | None:
        """Where two dates disagree, the recent one wins. A baptism may come long after a birth."""
        closed = [(row, row.date.earliest) for row in births if row.date and row.date.earliest is not None]
        born = [day for row, day in closed if row.kind == BIRTHS[0]] or [day for _, day in closed]
        if max(born, default=-inf) >= self._long_ago:
            return Verdict.BORN_RECENTLY
        return Verdict.BORN_LONG_AGO if any(_latest(row) < self._long_ago for row, _ in closed) else None

    def _own_dates(self, person: int) -> OwnDates:
        rows = self._tree.outline(person)
        births = self._recent.outline(person, BIRTHS)
        verdict = self._by_birth_date(births)
        if verdict is Verdict.BORN_RECENTLY:
            return OwnDates(max(_latest(row) for row in births if row.date), inf, -inf, settled=True)
        after = self._recent.born_after(person)
        born_by = _soonest(births if verdict else rows, after)
        died_by = _soonest([row for row in rows if row.kind in DEATHS], after)
        return OwnDates(born_by, died_by, after, bool(verdict))

    def _began_by(self, family: int) -> float:
        return min(map(_latest, self._tree.family_outline(family)), default=inf)


def _soonest(rows: Sequence[FactRow], not_before: float) -> float:
    return min((day for day in map(_latest, rows) if day >= not_before), default=inf)


def _latest(row: FactRow) -> float:
    latest = row.date.outer_bounds[1] if row.date else None
    return inf if latest is None or latest == BLANK_DAY else latest
