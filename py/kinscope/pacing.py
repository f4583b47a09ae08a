"""Long work in slices, so that a click or a quick tool call never waits behind it.

Work calls `checkpoint` (or loops over `paced`). In the browser the pause suspends the whole call stack
while other requests run; it may raise to end the work. Elsewhere a checkpoint does nothing.
"""

from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import contextmanager
from enum import Enum, auto
from functools import lru_cache, partial, wraps
from itertools import chain
from time import monotonic
from typing import Any, TypeVar, cast

SLICE_SECONDS = 0.012
SPARE_TIME_SLICE_SECONDS = 0.003
BATCH_SIZE = 500


class Work(Enum):
    READING = auto()
    UNPACKING = auto()
    LINKING = auto()
    PRIVACY = auto()
    NAMES = auto()
    FACTS = auto()
    NOTES = auto()
    SOURCES = auto()
    PICTURES = auto()
    PLACES = auto()
    SEARCHING = auto()
    LISTING = auto()
    COUNTING = auto()
    RELATING = auto()
    CHECKING = auto()
    DRAWING = auto()
    COPYING = auto()
    SPREADSHEET = auto()
    BOOK = auto()


Pause = Callable[[Work | None, float], None]
"""Told what is being done (None while it only waits), and the share of it that is finished."""

Item = TypeVar("Item")
Function = TypeVar("Function", bound=Callable[..., Any])


class _Running:
    pause: Pause | None = None
    slice_seconds = SLICE_SECONDS
    slice_ends = 0.0


_UNFINISHED = object()


@contextmanager
def pausing_with(pause: Pause | None) -> Iterator[None]:
    _start_slice(pause)
    try:
        yield
    finally:
        _start_slice(None)


@contextmanager
def reported_as(work: Work, done: Callable[[], float]) -> Iterator[None]:
    """For a long job made of many small ones, whose own progress would make the bar jump about."""
    pause = _Running.pause
    if pause:
        _Running.pause = lambda own, _done: pause(own and work, done())  # a wait stays a wait
    try:
        yield
    finally:
        _Running.pause = pause


def in_spare_time() -> None:
    """Nobody waits for the rest of this call, so it pauses more often for those that someone does."""
    _start_slice(_Running.pause, SPARE_TIME_SLICE_SECONDS)


def _start_slice(pause: Pause | None, seconds: float | None = None) -> None:
    _Running.pause, _Running.slice_seconds = pause, SLICE_SECONDS if seconds is None else seconds
    _Running.slice_ends = monotonic() + _Running.slice_seconds


def _pause_now(work: Work | None, done: float) -> None:
    if pause := _Running.pause:
        seconds = _Running.slice_seconds
        try:
            pause(work, done)
        finally:
            _start_slice(pause, seconds)  # other requests have run meanwhile, with pauses of their own


def checkpoint(work: Work, done: float = 0.0) -> None:
    if _Running.pause and monotonic() > _Running.slice_ends:
        _pause_now(work, done)


def batches(items: Sequence[Item], work: Work, size: int = BATCH_SIZE) -> Iterator[Sequence[Item]]:
    for start in range(0, len(items), size):
        checkpoint(work, start / len(items))
        yield items[start : start + size]


def paced(items: Sequence[Item], work: Work, size: int = BATCH_SIZE) -> Iterator[Item]:
    """The items, with a checkpoint before every `size` of them."""
    return chain.from_iterable(batches(items, work, size))


def once(build: Function) -> Function:
    """Keep a function's result on its first argument, so that it is freed with it.

    A request that needs what a paused request is building waits for it, and takes over if that one ends.
    """

    defaults = build.__defaults__ or ()
    required = build.__code__.co_argcount - 1 - len(defaults)

    @wraps(build)
    def built(owner: object, *arguments: Hashable) -> object:
        if defaults:  # so that `f()` and `f(default)` are one result
            arguments += defaults[len(arguments) - required :]
        results, key = vars(owner).setdefault("_built_once", {}), (build, arguments)
        if (result := results.get(key, _UNFINISHED)) is not _UNFINISHED:
            return result
        while results.get(key) is _UNFINISHED and _Running.pause:
            _pause_now(None, 0.0)
        if results.get(key, _UNFINISHED) is _UNFINISHED:
            results[key] = _UNFINISHED
            try:
                results[key] = build(owner, *arguments)
            except BaseException:
                results.pop(key, None)
                raise
        return results[key]

    return cast("Function", built)


def keeping_last(count: int) -> Callable[[Function], Function]:
    """Like `once`, for arguments of which there is no end, such as a place that was typed."""

    def decorate(build: Function) -> Function:
        @once
        def kept_by(owner: object) -> Callable[..., object]:
            return lru_cache(count)(partial(build, owner))

        return cast("Function", wraps(build)(lambda owner, *arguments: kept_by(owner)(*arguments)))

    return decorate
