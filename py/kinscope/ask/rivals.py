"""Why a record holder may not really hold it."""

from collections.abc import Mapping, Sequence

from kinscope.ask.doubts import comes_first
from kinscope.model.dates import DAYS_PER_YEAR
from kinscope.privacy import View
from kinscope.privacy.living import LONGEST_LIFE
from kinscope.query.events import vitals
from kinscope.query.kinship import walks

_NEAR_DAYS = 2 * 366
_YOUNGEST_LIKELY_BRIDE = 12


def rivals(view: View, keys: Mapping[int, int], leaders: Sequence[int], sort: str) -> list[int]:
    """Those so near a leader that the width of their dates, such as a bare year's, covers the gap."""
    if sort not in ("lifespan", "birth", "death") or len(leaders) != 1:
        return []

    def slack(person: int) -> int:
        life = vitals.life_of(view, person)
        dates = (date for date in (life.born, life.died) if date)
        return sum(date.latest - date.earliest for date in dates if date.earliest and date.latest) // 2

    def may_overtake(person: int) -> bool:
        if sort == "lifespan":
            return abs(keys[person] - own) <= slack(person) + slack(leaders[0])
        lives = (vitals.life_of(view, one) for one in (person, leaders[0]))
        one, other = (life.born if sort == "birth" else life.died for life in lives)
        return not (comes_first(one, other) or comes_first(other, one))

    own = keys[leaders[0]]
    near = [one for one, key in keys.items() if own - _NEAR_DAYS < key < own + _NEAR_DAYS and key != own]
    if sort != "lifespan" and _is_open(view, leaders[0], sort):  # "after 1558" may be any time later
        others = [one for one in keys if one != leaders[0]]
        closed = next((at for at, one in enumerate(others) if not _is_open(view, one, sort)), len(others))
        near = others[: closed + 1]
    return list(filter(may_overtake, near))


def _is_open(view: View, person: int, sort: str) -> bool:
    life = vitals.life_of(view, person)
    date = life.born if sort == "birth" else life.died
    return bool(date and (date.earliest is None or date.latest is None))


def furthest_forebears(view: View, person: int, among: Sequence[int]) -> list[int]:
    """They have no date, but were born before their descendant."""
    lines = list(walks.ancestors(view.links, person))
    allowed = set(among) if lines else set()
    return next(filter(None, ([one for one in line if one in allowed] for line in reversed(lines))), [])


def is_unlikely(order: str, event: str, days: Sequence[int]) -> bool:
    """A record holder is often only a slip in a date."""
    years = [one / DAYS_PER_YEAR for one in days]
    if order == "longest":
        return any(one > LONGEST_LIFE for one in years)
    return (order, event) == ("youngest", "marriage") and any(one < _YOUNGEST_LIKELY_BRIDE for one in years)
