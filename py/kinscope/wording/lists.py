"""What is said above a list of people, and why each is in it."""

from collections.abc import Callable

from kinscope.model.dates import Date
from kinscope.model.kinds import Detail
from kinscope.model.tree import FactRow
from kinscope.privacy import View
from kinscope.query.kinship.dna import DnaLine
from kinscope.query.listing import Found, Row
from kinscope.query.listing.phrases import HeldText
from kinscope.wording.catalogue import _, about, deferred, digits, ngettext
from kinscope.wording.dates import date_text, quoted_date
from kinscope.wording.dna import hidden_sons_note, line_explanation
from kinscope.wording.events import detail_label, event_label
from kinscope.wording.kin import term_text
from kinscope.wording.people import people_count
from kinscope.wording.privacy import with_gaps
from kinscope.wording.unknown_data import LISTED_LAST, NOT_CHECKED

LIST_CLOSED = deferred("The list has been closed.")

_MOST_GENERATIONS_SHOWN = 12


def list_count(found: Found) -> str:
    total = len(found.people)
    if total < found.out_of:
        return ngettext("{some:,} of {count} person", "{some:,} of {count} people", found.out_of, some=total)
    if found.hidden:
        return ngettext(
            "{shown} and {count} hidden",
            "{shown} and {count} hidden",
            found.hidden,
            shown=people_count(total - found.hidden),
        )
    return people_count(total)


def list_remarks(view: View, found: Found) -> str:
    return " ".join(
        filter(None, [*line_notes(view, found), _generations(found), _alive(found), *list_notes(found)])
    )


def list_notes(found: Found) -> list[str]:
    """Who lacked the data asked about."""
    said = [NOT_CHECKED[what](people) for people, what in found.left_out]
    if last := found.listed_last:
        said.append(LISTED_LAST[last.what](last.people))
    return [*said, not_searched(found.passages_not_searched)] if found.passages_not_searched else said


def line_notes(view: View, found: Found) -> list[str]:
    """What a list of a DNA line holds."""
    relation, of = found.criteria.asked.relation, found.criteria.of
    if of is None or relation not in tuple(DnaLine):
        return []
    line = DnaLine(relation)
    return list(filter(None, (line_explanation(view, line, of), hidden_sons_note(view, line))))


def left_out_text(listed: int, saved: int) -> str:
    """Of an export with the living hidden."""
    if saved >= listed:
        return ""
    return ngettext(
        "That saves {saved:,} of {listed:,}, and leaves out {count} that is hidden.",
        "That saves {saved:,} of {listed:,}, and leaves out {count} that are hidden.",
        listed - saved,
        saved=saved,
        listed=listed,
    )


def not_searched(passages: int) -> str:
    return ngettext(
        "Not searched: {count} passage withheld for the privacy of people who are hidden.",
        "Not searched: {count} passages withheld for the privacy of people who are hidden.",
        passages,
    )


def _generations(found: Found) -> str:
    is_whole = len(found.people) == found.out_of and not found.criteria.asked.generation
    counts = found.by_generation() if is_whole else None
    if not counts or len(counts) < 2:
        return ""
    shown = " · ".join(digits(count) for count in counts[:_MOST_GENERATIONS_SHOWN])
    if len(counts) <= _MOST_GENERATIONS_SHOWN:
        return _("By generation, nearest first: {counts}.", counts=shown)
    return ngettext(
        "By generation, nearest first: {counts} … ({count} generation).",
        "By generation, nearest first: {counts} … ({count} generations).",
        len(counts),
        counts=shown,
    )


def _alive(found: Found) -> str:
    if found.surely_alive is None or not found.people:
        return ""
    sure = len(found.surely_alive)
    return _(
        "Alive in {year}: {sure:,} for certain and {others:,} possibly.",
        year=found.criteria.asked.alive_in,
        sure=sure,
        others=len(found.people) - sure,
    )


def row_detail(row: Row) -> str:
    """Why they are listed, or else their title."""
    reasons = (
        _("Generation {number}", number=row.generation) if row.generation else "",
        about(row.sex, deferred("Possibly alive then")) if row.alive == "possible" else "",
        with_gaps(matched_text(row, date_text) or row.title),
        about(row.sex, deferred("May be living")) if row.may_be_living else "",
    )
    return " · ".join(filter(None, reasons))


def matched_text(row: Row, date_as: Callable[[Date | None], str] = quoted_date) -> str:
    """The family tie, event or text for which they are listed."""
    reasons = (
        term_text(row.tie, as_label=True) if row.tie else "",
        _event(row.event, date_as(row.event.date)) if row.event else "",
        labelled(_holder(row.text), row.text.text) if row.text else "",
    )
    return "; ".join(filter(None, reasons))


def labelled(label: str, value: object) -> str:
    return _("{label}: {value}", label=label, value=value)


def _event(row: FactRow, date: str) -> str:
    when_and_where = ", ".join(filter(None, (date, row.place)))
    return labelled(event_label(row.kind), when_and_where) if when_and_where else event_label(row.kind)


def _holder(held: HeldText) -> str:
    if held.holder is None:
        return _("Note")
    return (
        detail_label(held.holder)
        if isinstance(held.holder, Detail)
        else event_label(held.holder, held.own_kind)
    )
