"""What is built in spare time once a list or an assistant is in use, so that no filter need wait."""

from kinscope.model.tree import MOST_PEOPLE_IN_COLUMNS
from kinscope.pacing import in_spare_time
from kinscope.privacy import View
from kinscope.query.events import vitals
from kinscope.query.listing.filters import Criteria, Filters
from kinscope.query.listing.finding import find
from kinscope.query.overview import branches, contents, descent
from kinscope.session.open_tree import OpenTree
from kinscope.ui.registry import request

_TRIALS = (
    Filters(alive_in=1),
    Filters(event="birth", place="Kinscope"),
    Filters(text="Kinscope"),
    Filters(place="Kinscope"),
)
"""Any value builds the columns that a filter uses."""


@request
def prepare_filters(opened: OpenTree, for_assistant: bool) -> None:
    in_spare_time()
    view = opened.assistant_view if for_assistant else opened.screen_view
    if view.size <= MOST_PEOPLE_IN_COLUMNS:
        if for_assistant:
            _prepare_overview(view)
        vitals.lifespans(view)
        for filters in _TRIALS:
            find(view, Criteria(filters))


def _prepare_overview(view: View) -> None:
    """It is an assistant's first call."""
    contents.span(view)
    contents.commonest(view, "surname", contents.NAMED)
    contents.birthplaces_as_written(view, contents.NAMED)
    descent.longest_line(view, descent.Through.ANYONE)
    descent.richest(view)
    branches.branches(view)
