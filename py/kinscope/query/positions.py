"""An index of a column whose values repeat, so that a filter tests each value once and skips the rest."""

from array import array
from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from functools import partial
from itertools import chain
from typing import Generic, TypeVar

from kinscope.pacing import Work, paced

Value = TypeVar("Value")


class Positions(Generic[Value]):
    def __init__(self, column: Sequence[Value | None], among: Sequence[int]) -> None:
        found: defaultdict[Value | None, array[int]] = defaultdict(partial(array, "I"))
        for at in paced(among, Work.SEARCHING, 5000):
            found[column[at]].append(at)
        self._of = {value: some for value, some in found.items() if value}

    @property
    def values(self) -> Collection[Value]:
        """Without the blank ones."""
        return self._of.keys()

    def count(self, values: Iterable[Value]) -> int:
        return sum(len(self._of[value]) for value in values)

    def of(self, values: Iterable[Value]) -> list[int]:
        return sorted(chain.from_iterable(map(self._of.__getitem__, values)))
