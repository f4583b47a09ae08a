"""Whether a person's birth, marriage and death are sourced, unsourced or missing."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from kinscope.model.kinds import BIRTHS, DEATHS, VITALS, EventKind, Kinds
from kinscope.model.tree import FactRow
from kinscope.privacy import View, withholds
from kinscope.query.events.vitals import dated, is_dated, may_be_living
from kinscope.query.kinship.couples import is_later

WEDDINGS: Kinds = (
    EventKind.MARRIAGE,
    EventKind.MARRIAGE_BANNS,
    EventKind.MARRIAGE_LICENCE,
    EventKind.MARRIAGE_CONTRACT,
)
"""The wedding, then the events that stand in for it."""


class Backing(StrEnum):
    """From the best to the worst."""

    SOURCED = "sourced"
    UNSOURCED = "unsourced"
    MISSING = "missing"


class Mark(NamedTuple):
    backing: Backing
    dated: FactRow | None
    """The event, or its stand-in, that has a year."""


class Marks(NamedTuple):
    """None where nothing is to be expected, or nothing may be said."""

    birth: Mark | None = None
    marriage: Mark | None = None
    death: Mark | None = None


def marks_of(view: View, person: int, family: int | None = None) -> Marks:
    """The marriage is that of this family, or else the worst of the person's."""
    if withholds(view, person):
        return Marks()
    rows = view.outline(person, VITALS)
    death = _mark(rows, DEATHS)
    families = view.links.partner_in[person] if family is None else (family,)
    weddings = filter(None, (wedding_mark(view, one) for one in families))
    return Marks(
        _mark(rows, BIRTHS),
        max(weddings, key=lambda mark: list(Backing).index(mark.backing), default=None),
        None if death.backing is not Backing.SOURCED and may_be_living(view, person) else death,
    )


def wedding_mark(view: View, family: int) -> Mark | None:
    if any(withholds(view, partner) for partner in view.links.partners[family]):
        return None
    rows = view.family_outline(family)
    mark = _mark(rows, WEDDINGS)
    never_married = any(row.kind is EventKind.NOT_MARRIED for row in rows)
    return None if never_married and mark.backing is Backing.MISSING else mark


def _mark(rows: Sequence[FactRow], kinds: Kinds) -> Mark:
    """A sourced baptism backs a birth. A source for a rival date does not back the one that is shown."""
    found = [row for row in rows if row.kind in kinds and (row.date or row.place or row.sourced)]
    shown = [next(filter(is_dated, some), some[0]) for kind in kinds if (some := _of(found, kind))]
    agreeing = (row for row in found if any(_agree(row, one) for one in shown))
    if any(row.sourced for row in agreeing):
        return Mark(Backing.SOURCED, dated(found, kinds))
    return Mark(Backing.UNSOURCED if found else Backing.MISSING, dated(found, kinds))


def _of(rows: Sequence[FactRow], kind: EventKind) -> list[FactRow]:
    return [row for row in rows if row.kind is kind]


def _agree(row: FactRow, shown: FactRow) -> bool:
    if row.kind is not shown.kind or not (row.date and shown.date):
        return row.kind is shown.kind
    return not (is_later(row.date, shown.date) or is_later(shown.date, row.date))
