"""Those who moved to a place, or from one."""

from kinscope.ask.asking import Asking
from kinscope.ask.conditions.recorded import filters_of, first_rows, keep_with_rows
from kinscope.ask.facts import MOVES, Wanted
from kinscope.ask.meaning import Condition
from kinscope.ask.selection import Selection
from kinscope.query.events import vitals
from kinscope.query.listing.criteria import EventBounds
from kinscope.query.listing.events import events
from kinscope.wording.answers import labels
from kinscope.wording.catalogue import _


def by_move(asking: Asking, some: Selection, condition: Condition, wanted: Wanted) -> None:
    """A file gives an emigration the place that was left, and seldom where it led."""
    view, place = asking.view, EventBounds(wanted.place, None, None)
    born_there = events(view, "birth").matching(view, place)
    migrants = first_rows([asking.find_events({"type": one, **wanted.period}) for one in MOVES])
    if condition.direction == "from":
        left = first_rows([asking.find_events({"type": "emigration", **filters_of(wanted)})])
        keep_with_rows(some, left | {one: row for one, row in migrants.items() if one in born_there})
        asking.note(_(labels.MOVED_FROM))
        return
    left = first_rows([asking.find_events({"type": "emigration", "place": wanted.place or ""})])
    there = events(view, "any").matching(view, place)
    rows = {
        one: row
        for one, row in migrants.items()
        if one in there and one not in born_there and one not in left
    }
    if condition.event == "relocation":
        born_at = vitals.birth_places(view)
        settled = first_rows(
            [
                asking.find_events({"type": one, **filters_of(wanted)})
                for one in ("residence", "death")[: 1 if wanted.period else 2]
            ]
        )
        rows = {
            one: row._replace(date=None)
            for one, row in settled.items()
            if born_at[one] and one not in born_there
        } | rows
    keep_with_rows(some, rows)
    asking.note(_(labels.SETTLED if condition.event == "relocation" else labels.MOVED_TO))
