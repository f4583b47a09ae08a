"""The one definition of when and where people were born and died: for one person, or as columns by person."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from kinscope.model.dates import DAYS_PER_YEAR, Date, calendar_day, years_between
from kinscope.model.kinds import BIRTHS, DEATHS, VITALS, EventKind, Kinds
from kinscope.model.records import Hidden
from kinscope.model.tree import FactRow
from kinscope.pacing import Work, once, paced
from kinscope.privacy import View
from kinscope.privacy.living import LONGEST_LIFE

_PLACES_OF_DEATH = (EventKind.DEATH,)  # a grave may be far from where someone died
_VAGUEST_DAYS = 11 * DAYS_PER_YEAR


class Lifespan(NamedTuple):
    years: int
    days: int


class LifeYears(NamedTuple):
    """Astronomical years. A possible year is a sure one if it lies from `surely_by` to `surely_until`."""

    recorded: tuple[int, ...]
    first_possible: int
    last_possible: int
    surely_by: float
    surely_until: float


class Life(NamedTuple):
    born: Date | None
    died: Date | None
    birth_place: str = ""
    death_place: str = ""
    born_from: EventKind | None = None
    """The christening or baptism whose date stands in for the birth's."""
    died_from: EventKind | None = None
    birth_place_from: EventKind | None = None

    @property
    def span(self) -> Lifespan | None:
        """Between the middles of the two dates. None if either is too vague, or they are out of order."""
        if not (self.born and self.died):
            return None
        start, end = _middle(self.born), _middle(self.died)
        if start is None or end is None or (self.died.latest or 0) < (self.born.earliest or 0):
            return None
        first, last = calendar_day(start), calendar_day(end)
        return Lifespan(max(last[0] - first[0] - (last[1:] < first[1:]), 0), max(end - start, 0))

    @property
    def span_is_exact(self) -> bool:
        if not (self.born and self.died):
            return False
        gap = years_between(self.born, self.died, outer=True)
        return gap.most is not None and gap.most == max(gap.least or 0, 0)

    @property
    def years(self) -> LifeYears | None:
        recorded = tuple(year for date in (self.born, self.died) if date and (year := date.year) is not None)
        if not recorded:
            return None
        (born_from, born_by), (died_from, died_by) = _outer_years(self.born), _outer_years(self.died)
        lower = [year for year in (born_from, died_from) if year is not None]
        upper = [year for year in (born_by, died_by) if year is not None]
        return LifeYears(
            recorded,
            max(lower or recorded) - LONGEST_LIFE if born_from is None else born_from,
            min(upper or recorded) + LONGEST_LIFE if died_by is None else died_by,
            min(upper, default=float("inf")),
            max(lower, default=float("-inf")),
        )


def life_of(view: View, person: int) -> Life:
    rows = view.outline(person, VITALS)
    born, died = dated(rows, BIRTHS), dated(rows, DEATHS)
    born_at, died_at = (_best(rows, kinds, is_placed).get(person) for kinds in (BIRTHS, _PLACES_OF_DEATH))
    return _life(born, died, born_at, died_at)


def lives(view: View) -> Callable[[int], Life]:
    """The same as `life_of`, for a great many people."""
    born, died, born_at, died_at = births(view), deaths(view), birth_places(view), death_places(view)
    return lambda one: _life(born[one], died[one], born_at[one], died_at[one])


def _life(
    born: FactRow | None, died: FactRow | None, born_at: FactRow | None, died_at: FactRow | None
) -> Life:
    return Life(
        born.date if born else None,
        died.date if died else None,
        born_at.place if born_at else "",
        died_at.place if died_at else "",
        *map(_stand_in, (born, died, born_at)),
    )


def may_be_living(view: View, person: int) -> bool:
    """For someone whom the view shows. It is the judgement by which the living are hidden."""
    hidden = view.public.hidden(person)
    if hidden is not Hidden.PRIVATE:
        return hidden is Hidden.LIVING
    born = dated(view.outline(person, BIRTHS), BIRTHS)
    day = born.date.sort_day if born and born.date else None
    return not view.has_died(person) and (day is None or day > view.today - LONGEST_LIFE * DAYS_PER_YEAR)


def _stand_in(row: FactRow | None) -> EventKind | None:
    return row.kind if row and row.kind not in (EventKind.BIRTH, EventKind.DEATH) else None


def dated(rows: Iterable[FactRow], kinds: Kinds) -> FactRow | None:
    """Of one owner's rows, the first whose date has a year, trying the kinds in order."""
    return next(iter(_best(rows, kinds, is_dated).values()), None)


def is_dated(row: FactRow) -> bool:
    return row.date is not None and row.date.sort_day is not None


def is_placed(row: FactRow) -> bool:
    return row.place != ""


@once
def births(view: View) -> Sequence[FactRow | None]:
    """The birth, or else the baptism, whose date has a year. None for anyone with no such date."""
    return _column(view, BIRTHS, is_dated)


@once
def deaths(view: View) -> Sequence[FactRow | None]:
    """The death, or else the burial or cremation, whose date has a year."""
    return _column(view, DEATHS, is_dated)


@once
def birth_places(view: View) -> Sequence[FactRow | None]:
    """The birth, or else the baptism, that has a place."""
    return _column(view, BIRTHS, is_placed)


@once
def death_places(view: View) -> Sequence[FactRow | None]:
    return _column(view, _PLACES_OF_DEATH, is_placed)


@once
def birth_days(view: View) -> Sequence[int | None]:
    return [row.date.sort_day if row and row.date else None for row in paced(births(view), Work.FACTS)]


@once
def death_days(view: View) -> Sequence[int | None]:
    return [row.date.sort_day if row and row.date else None for row in paced(deaths(view), Work.FACTS)]


@once
def lifespans(view: View) -> Sequence[Lifespan | None]:
    return [life.span for life in _dated_lives(view)]


def life_years(view: View) -> Sequence[LifeYears | None]:
    """Not kept, since `years_alive` keeps them more compactly."""
    return [life.years for life in _dated_lives(view)]


def _dated_lives(view: View) -> Iterable[Life]:
    for born, died in zip(paced(births(view), Work.FACTS), deaths(view), strict=True):
        yield Life(born.date if born else None, died.date if died else None)


def _column(view: View, kinds: Kinds, usable: Callable[[FactRow], bool]) -> list[FactRow | None]:
    best = _best(paced(view.person_facts(VITALS), Work.FACTS, 2000), kinds, usable)
    return list(map(best.get, range(view.size)))


def _best(rows: Iterable[FactRow], kinds: Kinds, usable: Callable[[FactRow], bool]) -> dict[int, FactRow]:
    """Each owner's first usable row, trying the kinds in order."""
    best: dict[int, FactRow] = {}
    for row in rows:
        if row.kind in kinds and usable(row):
            known = best.get(row.owner)
            if known is None or kinds.index(row.kind) < kinds.index(known.kind):
                best[row.owner] = row
    return best


def _middle(date: Date) -> int | None:
    if date.earliest is None or date.latest is None or date.latest - date.earliest > _VAGUEST_DAYS:
        return None
    return (date.earliest + date.latest + 1) // 2


def _outer_years(date: Date | None) -> tuple[int | None, int | None]:
    return date.years(outer=True) if date else (None, None)
