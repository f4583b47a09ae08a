"""A tree's span of years, and its main surnames and places."""

from collections.abc import Sequence
from typing import NamedTuple

from kinscope.model.kinds import BIRTHS, VITALS, EventKind
from kinscope.pacing import Work, once, paced
from kinscope.privacy import View
from kinscope.query.events import vitals
from kinscope.query.listing.groups import text_groups, tidy
from kinscope.query.listing.statistics import By, Tally, tally

NAMED = 5
"""So many of each are given to an assistant."""


class End(NamedTuple):
    year: int
    """Astronomical."""
    person: int
    kind: EventKind


def span(view: View) -> Sequence[End]:
    """The first and the last birth or death. Empty if none has a date."""
    return [
        End(year, row.owner, row.kind)
        for row in view.outermost_facts(VITALS)
        if row.date and (year := row.date.sort_year) is not None
    ]


@once
def commonest(view: View, by: By, count: int) -> Tally:
    return tally(view, view.visible_people(), by, slice(count))


def birthplaces_as_written(view: View, count: int) -> list[str]:
    """Unlike `commonest`, it needs no place data and reads no other place, so it joins no spellings."""
    return list(filter(None, dict.fromkeys(map(tidy, view.commonest_places(BIRTHS, VITALS, count)))))


def birth_years(view: View, by: By, labels: Sequence[str]) -> dict[str, tuple[int, int]]:
    """The first and the last of each of these groups that has any."""
    days, born = vitals.birth_days(view), vitals.births(view)
    dated = {label: list[int]() for label in labels}
    for person, own in enumerate(
        paced(text_groups(view, by.replace(" ", "_")).by_person, Work.COUNTING, 5000)
    ):
        if own and own[0] in dated and days[person] is not None:
            dated[own[0]].append(person)

    def year(person: int) -> int:
        row = born[person]
        return (row.date.sort_year or 0) if row and row.date else 0

    def day(person: int) -> int:
        return days[person] or 0

    return {
        label: (year(min(some, key=day)), year(max(some, key=day))) for label, some in dated.items() if some
    }
