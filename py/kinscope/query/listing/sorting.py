"""The orders that a list can be put in."""

from array import array
from collections import defaultdict
from collections.abc import Callable, Sequence
from operator import attrgetter
from typing import NamedTuple, cast

from kinscope.model.alphabet import once_in_each_alphabet, sort_keys
from kinscope.model.links import Links
from kinscope.pacing import Work, checkpoint, once, paced
from kinscope.privacy import View
from kinscope.query.events import vitals
from kinscope.query.listing.criteria import Datum, Sort

_LAST = chr(0x10FFFF)


class Order(NamedTuple):
    keys: Callable[[View], Sequence[int | None]]
    """By person; None for the hidden, and for those who lack what it `needs`."""
    needs: Datum


@once_in_each_alphabet
def _name_ranks(view: View) -> Sequence[int | None]:
    """By surname and then given names. People with no surname follow the rest."""
    names = view.preferred_names()
    surnames, fulls = (
        _sort_keys([part(name) if name else "" for name in paced(names, Work.LISTING, 5000)])
        for part in (attrgetter("surname"), attrgetter("full"))
    )
    bearers = defaultdict[str, list[int]](list)
    for person, surname in enumerate(paced(surnames, Work.LISTING, 5000)):
        bearers[surname or _LAST].append(person)
    in_order = (one for surname in sorted(bearers) for one in _by_key(bearers[surname], fulls))
    ranks = array("I", [0]) * view.size
    for rank, person in enumerate(in_order):
        ranks[person] = rank
    return [rank if full else None for rank, full in zip(ranks, fulls, strict=True)]


def _by_key(people: list[int], keys: Sequence[str]) -> list[int]:
    checkpoint(Work.LISTING)
    return sorted(people, key=keys.__getitem__)


def _sort_keys(names: Sequence[str]) -> list[str]:
    """Names repeat."""
    distinct = list(dict.fromkeys(paced(names, Work.LISTING, 5000)))
    keys = dict(zip(paced(distinct, Work.LISTING, 5000), sort_keys(distinct, Work.LISTING), strict=True))
    return list(map(keys.__getitem__, paced(names, Work.LISTING, 5000)))


@once
def _days_lived(view: View) -> Sequence[int | None]:
    return [span.days if span else None for span in paced(vitals.lifespans(view), Work.LISTING, 5000)]


def child_count(links: Links, person: int) -> int:
    families = links.partner_in[person]
    if len(families) < 2:
        return len(links.children[families[0]]) if families else 0
    return len({child for family in families for child in links.children[family]})


@once
def _child_counts(view: View) -> Sequence[int | None]:
    links, hidden = view.links, view.hidden_people()
    return [
        None if one in hidden else child_count(links, one) for one in paced(range(view.size), Work.LISTING)
    ]


ORDERS: dict[Sort, Order] = {
    "name": Order(_name_ranks, "name"),
    "birth": Order(vitals.birth_days, "birth_date"),
    "death": Order(vitals.death_days, "death_date"),
    "lifespan": Order(_days_lived, "lifespan"),
    "children": Order(_child_counts, "children"),
}


def in_order(
    view: View, people: Sequence[int], sort: Sort, *, descending: bool
) -> tuple[list[int], list[int]]:
    """Those who can be sorted, and then the rest as they came."""
    keys = ORDERS[sort].keys(view)
    known = [person for person in paced(people, Work.LISTING, 5000) if keys[person] is not None]
    known.sort(key=cast("Sequence[int]", keys).__getitem__, reverse=descending)
    if len(known) == len(people):
        return known, []
    return known, [person for person in paced(people, Work.LISTING, 5000) if keys[person] is None]
