"""For each event, the first and last day on which it can have happened, as columns by person or family."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import inf

from kinscope.model.kinds import VITALS, EventKind, Kinds
from kinscope.model.tree import FactRow
from kinscope.pacing import Work, once, paced
from kinscope.privacy import View

OF_COUPLES = (EventKind.MARRIAGE, EventKind.DIVORCE)
_ACTIVITIES = (
    EventKind.RESIDENCE,
    EventKind.CENSUS,
    EventKind.EMIGRATION,
    EventKind.IMMIGRATION,
    EventKind.NATURALISATION,
    EventKind.CONFIRMATION,
    EventKind.GRADUATION,
    EventKind.RETIREMENT,
)


@dataclass(frozen=True, slots=True)
class Event:
    kinds: Kinds
    no_later_than: "Event | None" = None
    """What gives its last day when it has none of its own. That never gives its first day."""
    repeats: bool = False
    """Each of its dates is claimed. Otherwise they are alternatives, and any one may be right."""

    @property
    def of_family(self) -> bool:
        return self.kinds[0] in OF_COUPLES


BAPTISM = Event((EventKind.CHRISTENING, EventKind.BAPTISM))
BIRTH = Event((EventKind.BIRTH,), no_later_than=BAPTISM)
BURIAL = Event((EventKind.BURIAL, EventKind.CREMATION))
DEATH = Event((EventKind.DEATH,), no_later_than=BURIAL)
ACTIVITY = Event(_ACTIVITIES, repeats=True)
MARRIAGE = Event((EventKind.MARRIAGE,))
DIVORCE = Event((EventKind.DIVORCE,))


class Bounds:
    """Days are infinite where nothing limits them. Each finite one has the fact that gives it."""

    def __init__(self, size: int) -> None:
        self.earliest, self.latest = [-inf] * size, [inf] * size
        self.earliest_from: list[FactRow | None] = [None] * size
        self.latest_from: list[FactRow | None] = [None] * size
        self.dated: list[int] = []
        """Those with a date for the event itself."""


@once
def bounds(view: View, event: Event) -> Bounds:
    found = Bounds(view.family_count if event.of_family else view.size)
    earliest, latest, repeats, previous = found.earliest, found.latest, event.repeats, None
    for row in paced(_rows(view, event), Work.CHECKING, 2000):
        first, last = row.date.outer_bounds if row.date else (None, None)
        if first is None and last is None:
            continue
        owner, start, end = row.owner, -inf if first is None else first, inf if last is None else last
        if is_new := owner != previous:
            found.dated.append(previous := owner)
        if is_new or (start > earliest[owner] if repeats else start < earliest[owner]):
            earliest[owner], found.earliest_from[owner] = start, row
        if is_new or (end < latest[owner] if repeats else end > latest[owner]):
            latest[owner], found.latest_from[owner] = end, row
    if event.no_later_than:
        limit = bounds(view, event.no_later_than)
        for owner in paced(limit.dated, Work.CHECKING, 5000):
            if latest[owner] == inf:
                latest[owner], found.latest_from[owner] = limit.latest[owner], limit.latest_from[owner]
    return found


def _rows(view: View, event: Event) -> Sequence[FactRow]:
    if event.of_family:
        rows = view.family_facts(OF_COUPLES)
    else:  # births and deaths share the scan that other features make
        rows = view.person_facts(VITALS if event.kinds[0] in VITALS else event.kinds)
    kinds = event.kinds
    return [row for row in paced(rows, Work.CHECKING, 10_000) if row.kind in kinds]
