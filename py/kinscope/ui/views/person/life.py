"""The events on a person's page, each with who else was there and the numbers of its citations."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from kinscope.model.kinds import VITALS, EventKind
from kinscope.model.records import Associate, Fact
from kinscope.privacy import View
from kinscope.query.events.timeline import Entry
from kinscope.ui.panel.family import Relative, relative
from kinscope.ui.panel.timeline import ShownEntry, shown_entry
from kinscope.ui.views.person.references import References
from kinscope.wording.events import role_noun


@dataclass(frozen=True, slots=True)
class PageEntry:
    entry: ShownEntry
    """Without its citations."""
    references: list[int]
    present: list[Relative]


def has_a_place_in_time(entry: Entry) -> bool:
    """A birth or a wedding has one even with no date. An undated occupation does not."""
    fact, is_own = entry.fact, entry.partner is None and entry.relative is None
    return (
        not is_own or fact.date is not None or fact.kind in (*VITALS, EventKind.MARRIAGE, EventKind.DIVORCE)
    )


def was_at(one: Associate, entry: Entry) -> bool:
    return entry.relative is None and one.event is not None and _occasion(one.event) == _occasion(entry.fact)


def _occasion(fact: Fact) -> object:
    return fact.kind, fact.own_kind, fact.date, fact.place


def page_entry(
    view: View, person: int, entry: Entry, associates: Sequence[Associate], references: References
) -> PageEntry:
    bare = replace(entry, fact=replace(entry.fact, citations=()))
    present = [
        relative(view, one.person, role_noun(one, view.sex(one.person)), one.notes)
        for one in associates
        if was_at(one, entry)
    ]
    return PageEntry(
        shown_entry(view, bare, view.sex(person)), references.numbers(entry.fact.citations), present
    )
