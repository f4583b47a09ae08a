"""How far a line of ancestors or descendants goes."""

from collections import Counter
from collections.abc import Callable, Iterable

from kinscope.pacing import Work, paced
from kinscope.query.kinship import walks


def longest_lines(start: int, next_of: Callable[[int], Iterable[int]]) -> dict[int, int]:
    """How many generations away each person is by the longest way. Beyond a loop it is the shortest."""
    found = {one: at for at, some in enumerate(walks.generations(start, next_of), 1) for one in some}
    ways = Counter(other for one in paced([start, *found], Work.LISTING) for other in next_of(one))
    current, generation = [start], 0
    while current:
        reached = [other for person in paced(current, Work.LISTING) for other in next_of(person)]
        ways.subtract(reached)
        current, generation = (
            [one for one in dict.fromkeys(reached) if not ways[one] and one != start],
            generation + 1,
        )
        found.update(dict.fromkeys(current, generation))
    return found
