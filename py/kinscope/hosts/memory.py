"""When the garbage collector runs. A tree is millions of lasting objects that it need not keep visiting."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

_ALLOCATIONS_BETWEEN_COLLECTIONS = 100_000


@contextmanager
def without_collecting() -> Iterator[None]:
    """For work that makes next to no cycles."""
    gc.disable()
    try:
        yield
    finally:
        gc.enable()


class Memory:
    def __init__(self) -> None:
        gc.set_threshold(_ALLOCATIONS_BETWEEN_COLLECTIONS)
        self._trees_held = 0

    @contextmanager
    def opening_a_tree(self) -> Iterator[None]:
        self.free_closed_trees()
        with self.building_for_good():
            try:
                yield
            finally:
                self._trees_held += 1

    @contextmanager
    def building_for_good(self) -> Iterator[None]:
        with without_collecting():
            try:
                yield
            finally:
                gc.freeze()

    def free_closed_trees(self) -> None:
        if self._trees_held > 1:
            self._trees_held = 1
            gc.unfreeze()
            gc.collect()
            gc.freeze()
