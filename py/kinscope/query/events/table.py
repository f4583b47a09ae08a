"""Every fact that a view shows, by number, with columns that are built when first needed."""

from bisect import bisect_left
from collections.abc import Collection, Iterator, Sequence
from operator import attrgetter

from kinscope.model.kinds import VITALS, EventKind
from kinscope.model.records import Fact
from kinscope.model.tree import FactRow
from kinscope.pacing import Work, once, paced
from kinscope.privacy import View
from kinscope.privacy.view import is_untold
from kinscope.query.events.anniversaries import DayOfYear, day_of_year
from kinscope.query.listing.events import by_date, year_span

STEP = 5000
_OWNER = attrgetter("owner")


class EventTable:
    """Numbered as `View.events` gives them."""

    def __init__(self, view: View) -> None:
        self.view = view
        self.rows = [*view.person_facts(), *view.family_facts()]
        self._first_of_family = len(view.person_facts())
        self.listed = [at for at, row in enumerate(self._each_row()) if not _is_blank(row)]

    def _each_row(self) -> Iterator[FactRow]:
        return paced(self.rows, Work.FACTS, STEP)

    def of_family(self, event: int) -> bool:
        return event >= self._first_of_family

    def people(self, event: int) -> Sequence[int]:
        owner = self.rows[event].owner
        return self.view.links.partners[owner] if event >= self._first_of_family else (owner,)

    def fact(self, event: int) -> Fact | None:
        """With its notes and sources, which takes parsing."""
        of_family, owner = self.of_family(event), self.rows[event].owner
        return self.view.event_in_outline(
            owner, event - self._first_of(owner, of_family), of_family=of_family
        )

    def own_rows(self, person: int) -> Sequence[FactRow]:
        """As their outline, which takes parsing."""
        return self.rows[
            self._first_of(person, of_family=False) : self._first_of(person + 1, of_family=False)
        ]

    def _first_of(self, owner: int, of_family: bool) -> int:
        span = (self._first_of_family, len(self.rows)) if of_family else (0, self._first_of_family)
        return bisect_left(self.rows, owner, *span, key=_OWNER)

    @once
    def kinds(self) -> Collection[tuple[EventKind, str]]:
        rows = self.rows
        return dict.fromkeys(
            (rows[at].kind, rows[at].own_kind) for at in paced(self.listed, Work.FACTS, STEP)
        )

    @once
    def sort_days(self) -> Sequence[int | None]:
        return by_date(self.rows, lambda date: date.sort_day)

    @once
    def years(self) -> Sequence[tuple[int, int] | None]:
        return by_date(self.rows, year_span)

    @once
    def days_of_year(self) -> Sequence[DayOfYear | None]:
        return by_date(self.rows, day_of_year)

    @once
    def places(self) -> Sequence[str]:
        return [row.place for row in self._each_row()]

    def citing(self, sources: Collection[str]) -> set[int]:
        """The events that cite any of these. Only the records that cite one are read."""
        citing, rows, found = self.view.citing(), self.rows, set()
        for of_family, owners in zip((False, True), citing.citers_of(sources), strict=True):
            for owner in paced(list(owners), Work.SOURCES):
                first = self._first_of(owner, of_family)
                for at, cited in enumerate(citing.in_outline(owner, of_family=of_family), first):
                    if any(one in sources for one in cited) and not is_untold(rows[at]):
                        found.add(at)
        return found


def _is_blank(row: FactRow) -> bool:
    """Some programs write an empty death for everyone."""
    return not (row.date or row.place or row.value or row.asserted or row.sourced) and row.kind in VITALS


@once
def event_table(view: View) -> EventTable:
    return EventTable(view)
