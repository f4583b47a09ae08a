"""Where the file gives someone a second father or mother by birth, whom no line follows."""

from itertools import islice

from kinscope.ask.kin import LINEAL
from kinscope.ask.meaning import Kin
from kinscope.model.links import Link
from kinscope.pacing import Work, once, paced
from kinscope.privacy import View
from kinscope.query.kinship import walks


@once
def _passed_over(view: View) -> frozenset[tuple[int, int]]:
    """Each child and parent that `birth_parents` leaves out."""
    links = view.links
    several = (one for one, families in enumerate(paced(links.child_in, Work.LISTING, 5000)) if families[1:])
    return frozenset(
        (child, tie.person)
        for child in several
        for tie in links.parent_ties(child)
        if tie.link is Link.BIRTH and tie.person not in links.birth_parents(child)
    )


def with_rival_parents(view: View, person: int, kin: Kin) -> list[int]:
    """Those in a line of ancestors or descendants at whom it could have gone another way."""
    is_lineal = kin.line == "blood" and not (kin.up and kin.down) and kin.up + kin.down > 1
    if not (is_lineal or kin.line in LINEAL) or kin.in_law or not _passed_over(view):
        return []
    is_upward = kin.line == "ancestors" or bool(kin.up)
    lines = (walks.ancestors if is_upward else walks.descendants)(view.links, person)
    passed = {person}.union(*islice(lines, kin.up + kin.down - 1 if is_lineal else None))
    return sorted(
        {child for child, parent in _passed_over(view) if (child if is_upward else parent) in passed}
    )


def may_be_in_line(view: View, person: int, relative: int, kin: Kin) -> bool:
    """Whether they would be that ancestor or descendant, by way of any of the parents on offer."""
    if not with_rival_parents(view, person, kin):
        return False
    ties_of = view.links.parent_ties if kin.line == "ancestors" or kin.up else view.links.child_ties
    lines = walks.generations(
        person, lambda one: [tie.person for tie in ties_of(one) if tie.link is Link.BIRTH]
    )
    return any(relative in line for depth, line in enumerate(lines, 1) if kin.up + kin.down in (0, depth))
