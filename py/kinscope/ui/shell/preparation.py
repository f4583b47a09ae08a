"""What is built in spare time after a tree opens, so that the first search or list need not wait."""

from kinscope.model.tree import MOST_PEOPLE_IN_COLUMNS
from kinscope.pacing import in_spare_time
from kinscope.query.events import vitals
from kinscope.query.search.names import search
from kinscope.session.open_tree import OpenTree
from kinscope.ui.registry import request


@request
def prepare_search(opened: OpenTree) -> None:
    search(opened.screen_view, "Kinscope")  # any name builds every index that a search uses


@request
def prepare_lists(opened: OpenTree) -> None:
    in_spare_time()
    view = opened.screen_view
    if view.size <= MOST_PEOPLE_IN_COLUMNS:
        view.preferred_names()
        vitals.birth_days(view)
        vitals.death_days(view)
        list(view.shared_events(opened.screen.focused))  # for any timeline
