"""The tool that describes the open tree as a whole."""

from kinscope.privacy import View
from kinscope.query.listing.criteria import historical
from kinscope.query.overview.branches import branches
from kinscope.query.overview.contents import NAMED, birthplaces_as_written, commonest, span
from kinscope.query.overview.descent import Start, Through, longest_line, richest
from kinscope.session.screen import Screen
from kinscope.tools.people import IndiReference, reference
from kinscope.tools.registry import tool
from kinscope.tools.results import Result
from kinscope.wording.privacy import with_gaps


class Surname(Result):
    name: str
    people: int


class Line(Result):
    generations: int
    first: IndiReference
    last: IndiReference


class Overview(Result):
    file: str
    people: int
    families: int
    hidden_people: int
    encoding: str
    findings: int
    earliest_year: int | None
    latest_year: int | None
    home: IndiReference
    focused: IndiReference
    surnames: list[Surname]
    birthplaces: list[str]
    longest_line: Line | None
    branches: int
    largest_branches: list[int]
    unconnected_people: int
    rich_in_ancestors: IndiReference | None
    rich_in_descendants: IndiReference | None


@tool("Describe the open tree", read_only=True)
def get_tree_overview(view: View, screen: Screen) -> Overview:
    """Describe the open family tree: its file, people, families, hidden people and import findings, the years
    of its first and last births or deaths (negative for BCE), main surnames and places, longest line,
    separate branches, and whom to start from. A good first call."""
    earliest, latest = [historical(end.year) for end in span(view)] or (None, None)
    line, parts = longest_line(view, Through.ANYONE), branches(view)
    starts = {start: reference(view, person) for start, person in richest(view).items()}
    return Overview(
        file=with_gaps(view.file_name(screen.file_name)),
        people=view.size,
        families=view.family_count,
        hidden_people=len(view.hidden_people()),
        encoding=view.encoding,
        findings=len(view.findings()),
        earliest_year=earliest,
        latest_year=latest,
        home=reference(view, screen.home),
        focused=reference(view, screen.focused),
        surnames=[
            Surname(name=str(group.value), people=group.count)
            for group in commonest(view, "surname", NAMED).groups
        ],
        birthplaces=birthplaces_as_written(view, NAMED),
        longest_line=Line(
            generations=len(line), first=reference(view, line[0]), last=reference(view, line[-1])
        )
        if line
        else None,
        branches=len(parts.groups),
        largest_branches=[len(group) for group in parts.groups[:NAMED]],
        unconnected_people=len(parts.unconnected),
        rich_in_ancestors=starts.get(Start.ANCESTORS),
        rich_in_descendants=starts.get(Start.DESCENDANTS),
    )
