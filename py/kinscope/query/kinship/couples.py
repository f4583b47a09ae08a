"""The order of a person's marriages, and how a couple stands."""

from collections.abc import Sequence
from functools import reduce
from typing import NamedTuple

from kinscope.model.dates import Date
from kinscope.model.kinds import SEPARATIONS, UNIONS, EventKind
from kinscope.model.links import Link
from kinscope.model.records import Fact
from kinscope.pacing import Work, paced
from kinscope.privacy import View, withholds
from kinscope.query.events.vitals import dated, life_of

_WEDDING = EventKind.MARRIAGE


class Standing(NamedTuple):
    married: bool
    """Many files record no wedding for a married couple, so this is false only where the file says so,
    or has nothing but their engagement and no child."""
    parted: bool
    """By a divorce or an annulment, with no later wedding."""
    remarried: bool
    """To each other, after they had parted."""
    known: bool = True
    """False when a partner is hidden, and with them all that the couple did."""


def marriages(view: View, person: int) -> Sequence[int]:
    """The person's families. They are in order of `known_by`, and one with none keeps its place."""
    families = view.links.partner_in[person]
    return families if len(families) < 2 else _in_order(view, families)


def spouses(view: View, person: int) -> list[tuple[int, int]]:
    """Like `Links.spouses`, in the order of `marriages`."""
    partners = view.links.partners
    return [(one, family) for family in marriages(view, person) for one in partners[family] if one != person]


def beginning(view: View, family: int) -> Date | None:
    """That of the wedding or partnership. Failing that, the birth of the first child born to the couple."""
    if wedding := dated(view.family_outline(family), UNIONS):
        return wedding.date
    links = view.links
    births = (
        life_of(view, child).born
        for child in paced(links.children[family], Work.FACTS)
        if all(links.link(child, family, parent) is Link.BIRTH for parent in links.partners[family])
    )
    return min(filter(None, births), key=lambda born: born.sort_day or 0, default=None)


def known_by(view: View, family: int) -> Date | None:
    """Its `beginning`. Failing that its divorce, which also puts it in order among the others."""
    parting = dated(view.family_outline(family), SEPARATIONS)
    return beginning(view, family) or (parting.date if parting else None)


def _in_order(view: View, families: Sequence[int]) -> list[int]:
    dates = {family: known_by(view, family) for family in paced(families, Work.FACTS)}
    days = {family: date.sort_day or 0 for family, date in dates.items() if date}
    by_date = iter(sorted(days, key=days.__getitem__))
    return [next(by_date) if family in days else family for family in families]


def standing(view: View, family: int) -> Standing:
    """Of the family's partners. A second marriage may be in the same record or in another."""
    if any(withholds(view, one) for one in view.links.partners[family]):
        return Standing(married=False, parted=False, remarried=False, known=False)
    events: list[Fact] = []
    for one in families_of_couple(view, family):
        record = view.family(one)
        kinds = {fact.kind for fact in record.facts}
        only_engaged = kinds == {EventKind.ENGAGEMENT} and not view.links.children[one]
        if not (record.fact(EventKind.NOT_MARRIED) or _WEDDING in kinds or only_engaged):
            events.append(Fact(_WEDDING))
        events += (fact for fact in record.facts if fact.happened and fact.kind in (_WEDDING, *SEPARATIONS))
    weddings = [at for at, fact in enumerate(events) if fact.kind == _WEDDING]
    partings = [at for at, fact in enumerate(events) if fact.kind != _WEDDING]

    def follows(one: int, other: int) -> bool:
        dates = events[one].date, events[other].date
        return is_later(*dates) or (one > other and not is_later(*reversed(dates)))

    last_parting = (
        reduce(lambda one, other: other if follows(other, one) else one, partings) if partings else None
    )
    remarried = (
        last_parting is not None
        and any(follows(wedding, last_parting) for wedding in weddings)
        and any(follows(last_parting, wedding) for wedding in weddings)
    )
    return Standing(bool(weddings), bool(partings) and not remarried, remarried)


def families_of_couple(view: View, family: int) -> Sequence[int]:
    links = view.links
    couple = set(links.partners[family])
    if len(couple) != 2:
        return (family,)
    fewest = min((links.partner_in[one] for one in links.partners[family]), key=len)
    shared = [one for one in fewest if set(links.partners[one]) == couple]
    return shared if len(shared) < 2 else _in_order(view, shared)


def is_later(one: Date | None, other: Date | None) -> bool:
    """False where the dates leave it open."""
    if one is None or other is None or one.earliest is None or other.latest is None:
        return False
    return one.earliest > other.latest
