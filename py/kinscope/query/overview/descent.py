"""The longest lines by birth, and the people from whom the most can be reached. They need only the links."""

from collections.abc import Collection, Sequence
from enum import StrEnum, auto
from typing import NamedTuple

from kinscope.model.records import Sex
from kinscope.pacing import Work, checkpoint, once, paced
from kinscope.privacy import View

_SLICE = 2000


class Through(StrEnum):
    ANYONE = auto()
    FATHERS = auto()
    MOTHERS = auto()


_SEXES = {Through.FATHERS: Sex.MALE, Through.MOTHERS: Sex.FEMALE}


class Start(StrEnum):
    """Why someone is a good person to start from."""

    HOME = auto()
    ANCESTORS = auto()
    DESCENDANTS = auto()


class _Descent(NamedTuple):
    parents: Sequence[Sequence[int]]
    order: Sequence[int]
    """Parents come before their children, but for the one link that closes each loop."""


@once
def _descent(view: View) -> _Descent:
    parents = list(map(view.links.birth_parents, paced(range(view.size), Work.RELATING, _SLICE)))
    seen, order = bytearray(view.size), list[int]()
    for start in paced(range(view.size), Work.RELATING, _SLICE):
        if seen[start]:
            continue
        seen[start], path = True, [start]
        while path:
            for parent in parents[path[-1]]:
                if not seen[parent]:
                    seen[parent] = True
                    path.append(parent)
                    if parent % _SLICE == 0:
                        checkpoint(Work.RELATING, len(order) / view.size)
                    break
            else:
                order.append(path.pop())
    return _Descent(parents, order)


@once
def longest_line(view: View, through: Through) -> Sequence[int]:
    """From its eldest down to someone on show. Empty if there is not even a parent and a child."""
    parents, order = _descent(view)
    carriers = _parents_by_sex(view)[_SEXES[through]] if through in _SEXES else None
    depth, passed_on = [0] * view.size, [0] * view.size
    for person in paced(order, Work.RELATING, _SLICE):
        above = 0
        for parent in parents[person]:
            if passed_on[parent] > above:
                above = passed_on[parent]
        depth[person] = above + 1
        if carriers is None or person in carriers:
            passed_on[person] = above + 1
    last = max(view.visible_people(), key=depth.__getitem__, default=None)
    if last is None or depth[last] < 2:
        return []
    line = [last]
    for above in range(depth[last] - 1, 0, -1):
        line.append(next(parent for parent in parents[line[-1]] if passed_on[parent] == above))
    return line[::-1]


@once
def _parents_by_sex(view: View) -> dict[Sex, set[int]]:
    found = {sex: set[int]() for sex in Sex}
    for family, partners in enumerate(paced(view.links.partners, Work.RELATING)):
        for parent in partners:
            found[view.parent_sex(parent, family)].add(parent)
    return found


@once
def _ancestry(view: View) -> Sequence[float]:
    """An ancestor counts once for each line to them: to count each once, for everyone, would be quadratic."""
    parents, order = _descent(view)
    weights = [0.0] * view.size
    for person in paced(order, Work.RELATING, _SLICE):
        for parent in parents[person]:
            weights[person] += weights[parent] + 1
    return weights


@once
def _progeny(view: View) -> Sequence[float]:
    parents, order = _descent(view)
    weights = [0.0] * view.size
    for person in paced(order[::-1], Work.RELATING, _SLICE):
        for parent in parents[person]:
            weights[parent] += weights[person] + 1
    return weights


def founder_among(view: View, people: Collection[int]) -> int:
    """Whoever has the most lines of descendants; someone on show, if any is."""
    hidden = view.hidden_people()
    return max([one for one in people if one not in hidden] or people, key=_progeny(view).__getitem__)


@once
def richest(view: View) -> dict[Start, int]:
    """Of those on show, who has the most lines of ancestors, and who of descendants."""
    found = {}
    for start, weights in ((Start.ANCESTORS, _ancestry(view)), (Start.DESCENDANTS, _progeny(view))):
        best = max(view.visible_people(), key=weights.__getitem__, default=None)
        if best is not None and weights[best]:
            found[start] = best
    return found
