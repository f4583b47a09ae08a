"""Events that are filed under a kind, and need not be what its name says."""

from collections.abc import Sequence

from kinscope.model.dates import DAYS_PER_YEAR
from kinscope.model.kinds import EventKind
from kinscope.model.records import Fact
from kinscope.model.tree import FactRow
from kinscope.privacy import View
from kinscope.query.events.kinds import kind_meant
from kinscope.query.events.vitals import life_of
from kinscope.query.matching import country_of, spaced

_MOVES = (EventKind.EMIGRATION, EventKind.IMMIGRATION)
_TRAVEL = (" arrival ", " departure ")
_NO_SERVICE = (" draft ", " registration ", " registered ", " exempt")
_NOT_THE_ARMY = (
    " navy ",
    " naval ",
    " usn ",
    " usmc ",
    " usaf ",
    " raaf ",
    " rcaf ",
    " air force ",
    " raf ",
    " marine",
    " coast guard ",
)


def is_short_of_service(fact: Fact | FactRow, branch: str = "") -> bool:
    """Millions had a draft card and never served, and a sailor was not in the army."""
    if kind_meant(fact.kind, fact.own_kind) is not EventKind.MILITARY:
        return False
    text = spaced(f"{fact.own_kind} {fact.value}")
    return any(word in text for word in _NO_SERVICE + _NOT_THE_ARMY * (branch == "army"))


def is_only_a_voyage(view: View, person: int, fact: Fact | FactRow) -> bool:
    """Ancestry has an arrival and a departure for each passenger list, a holiday's too."""
    if spaced(fact.own_kind) not in _TRAVEL:
        return False
    moves = [row for row in view.outline(person) if kind_meant(row.kind, row.own_kind) in _MOVES]
    proper = [row for row in moves if spaced(row.own_kind) not in _TRAVEL]
    day, first = _day([fact]), _day(proper or moves)
    if day is not None and first is not None and abs(day - first) > DAYS_PER_YEAR:
        return True
    life = life_of(view, person)
    arrivals = (row.place for row in moves if kind_meant(row.kind, row.own_kind) is EventKind.IMMIGRATION)
    ends = {country_of(view, place) for place in (life.death_place, *arrivals) if place} - {""}
    return not proper and bool(life.birth_place) and ends == {country_of(view, life.birth_place)}


def _day(facts: Sequence[Fact | FactRow]) -> int | None:
    return min((one.date.sort_day for one in facts if one.date and one.date.sort_day), default=None)
