"""The two people whom the view is about."""

from kinscope.chart.changes import change
from kinscope.chart.settings import RELATIONSHIP
from kinscope.session.open_tree import OpenTree
from kinscope.session.screen import Tab
from kinscope.ui.panel.family import Relative, relative
from kinscope.ui.registry import part, request


@part(lambda opened: (opened.screen.related_from, opened.screen.related_to, opened.screen.links_shown))
def pair(opened: OpenTree) -> list[Relative | None]:
    people = (opened.screen.related_from, opened.screen.related_to)
    return [None if one is None else relative(opened.screen_view, one) for one in people]


@request
def relate(opened: OpenTree, source: str | None, target: str | None) -> None:
    """Shows what the target is to the source."""
    opened.screen.relate(*(None if id is None else opened.screen_view.require(id) for id in (source, target)))
    opened.screen.show(Tab.RELATIONSHIP)


@request
def chart_relationship(opened: OpenTree, source: str, target: str, link: int | None = None) -> None:
    """The pair stays, since it is the chart that moves the selection and not the user."""
    view, screen = opened.screen_view, opened.screen
    change(view, screen, RELATIONSHIP, source, target, link=link)
    screen.relate(view.require(source), view.require(target))
