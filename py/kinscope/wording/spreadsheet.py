"""A list as CSV that a spreadsheet opens with its accents intact and nothing run as a formula."""

import csv
import io
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import TypeVar

from kinscope.model.dates import Date
from kinscope.model.records import Sex
from kinscope.pacing import Work
from kinscope.privacy import View
from kinscope.query.events.finding import Event, FoundEvents
from kinscope.query.listing.criteria import historical
from kinscope.query.listing.finding import Found
from kinscope.query.listing.rows import Row, rows_of
from kinscope.wording.catalogue import _, deferred, deferred_in
from kinscope.wording.event_lists import people_text
from kinscope.wording.events import event_label
from kinscope.wording.lists import matched_text
from kinscope.wording.people import name_of
from kinscope.wording.privacy import with_gaps

_BYTE_ORDER_MARK = "\ufeff"  # without it Excel reads UTF-8 as the local code page
_FORMULA_SIGN = re.compile("[-=+@＝＋－＠]")
# Where lists are separated by semicolons, a spreadsheet starts a new cell at each one, quoted or not.
_FORMULA_START = re.compile(rf"""(?:^|(?<=[;\t\r\n]))(?=[\s"]*{_FORMULA_SIGN.pattern})""")

_SEXES = {
    Sex.MALE: deferred("male"),
    Sex.FEMALE: deferred("female"),
    Sex.OTHER: deferred("other"),
    Sex.UNKNOWN: deferred("unknown"),
}
_ALIVE = {"certain": deferred("certain"), "possible": deferred("possible")}

Item = TypeVar("Item")
_Cell = str | int | None


def _name(view: View, row: Row) -> str:
    name = view.preferred_names()[row.person]
    return name.full if name else name_of(view, row.person)


_COLUMNS: dict[str, Callable[[View, Row], _Cell]] = {
    deferred("Id"): lambda view, row: row.id,
    deferred("Name"): _name,
    deferred_in("of nobility, rank or office", "Title"): lambda view, row: row.title,
    deferred("Sex"): lambda view, row: _(_SEXES[row.sex]),
    deferred("Birth date"): lambda view, row: row.life.born.text if row.life.born else None,
    deferred("Birth place"): lambda view, row: row.life.birth_place,
    deferred("Death date"): lambda view, row: row.life.died.text if row.life.died else None,
    deferred("Death place"): lambda view, row: row.life.death_place,
    deferred("Age at death"): lambda view, row: span.years if (span := row.life.span) else None,
    deferred("Children"): lambda view, row: row.children,
    deferred("Generation"): lambda view, row: row.generation,
    deferred("Alive in that year"): lambda view, row: row.alive and _(_ALIVE[row.alive]),
    deferred("Matched"): lambda view, row: matched_text(row),
}


_EVENT_COLUMNS: dict[str, Callable[[View, Event], _Cell]] = {
    deferred("Event"): lambda view, event: event_label(event.row.kind, event.row.own_kind),
    deferred("Date"): lambda view, event: with_gaps(event.row.date.text) if event.row.date else None,
    deferred("Year"): lambda view, event: _year(event.row.date),
    deferred("Place"): lambda view, event: with_gaps(event.row.place),
    deferred("People"): people_text,
    deferred("Ids"): lambda view, event: " ".join(map(view.id, event.people)),
    deferred("Details"): lambda view, event: with_gaps(event.row.value),
    deferred("Has a source"): lambda view, event: _("yes") if event.row.sourced else _("no"),
}


def _year(date: Date | None) -> int | None:
    """Something to sort by: a spreadsheet makes nothing of "ABT 1850"."""
    return None if date is None or date.year is None else historical(date.year)


def people_as_csv(view: View, found: Found, people: Sequence[int]) -> str:
    return _as_csv(view, _COLUMNS, rows_of(view, found, people))


def events_as_csv(view: View, found: FoundEvents) -> str:
    return _as_csv(view, _EVENT_COLUMNS, found.each(Work.SPREADSHEET))


def _as_text(cell: str) -> str:
    return _FORMULA_START.sub("'", cell) if _FORMULA_SIGN.search(cell) else cell


def _as_csv(view: View, columns: Mapping[str, Callable[[View, Item], _Cell]], items: Iterable[Item]) -> str:
    text = io.StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(map(_, columns))
    for item in items:
        cells = (read(view, item) for read in columns.values())
        writer.writerow([_as_text(cell) if cell and isinstance(cell, str) else cell for cell in cells])
    return _BYTE_ORDER_MARK + text.getvalue()
