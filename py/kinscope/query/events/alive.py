"""Who was alive in some years."""

from collections.abc import Iterable, Sequence
from math import inf
from operator import attrgetter

from kinscope.pacing import Work, once, paced
from kinscope.privacy import View
from kinscope.query.events.vitals import life_years

_STEP = 10_000


class YearsAlive:
    """Columns of `LifeYears`. Equal years are one object, since scattered ones are slow to read."""

    def __init__(self, view: View) -> None:
        lives, shared = life_years(view), dict[float, float]()

        def column(field: str, if_undated: float) -> list[float]:
            read = attrgetter(field)
            years = (read(life) if life else if_undated for life in paced(lives, Work.FACTS, _STEP))
            return [shared.setdefault(year, year) for year in years]

        self.dated = bytes(map(bool, lives))
        self._possible = column("first_possible", inf), column("last_possible", -inf)
        self._sure = column("surely_by", inf), column("surely_until", -inf)

    def possibly(self, people: Sequence[int], first: float, last: float) -> list[int]:
        return self._overlapping(paced(people, Work.LISTING, _STEP), *self._possible, first, last)

    def surely(self, people: Sequence[int], first: float, last: float) -> list[int]:
        return self._overlapping(paced(people, Work.LISTING, _STEP), *self._sure, first, last)

    def _overlapping(
        self, people: Iterable[int], starts: list[float], ends: list[float], first: float, last: float
    ) -> list[int]:
        dated = self.dated
        return [one for one in people if starts[one] <= last and ends[one] >= first and dated[one]]


@once
def years_alive(view: View) -> YearsAlive:
    return YearsAlive(view)
