"""The time from one event to another, held to a limit however their dates are read."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from kinscope.model.records import Sex
from kinscope.model.tree import FactRow
from kinscope.pacing import Work, once, paced
from kinscope.privacy import View
from kinscope.query.checks.events import BAPTISM, BIRTH, BURIAL, DEATH, MARRIAGE, Event, bounds
from kinscope.query.checks.pairs import Pairing
from kinscope.query.checks.rules import Finding, Kind, Length, Rule


class Dated(NamedTuple):
    people: tuple[int, ...]
    fact: FactRow
    sex: Sex = Sex.UNKNOWN


@dataclass(frozen=True, slots=True)
class Span:
    """Finds the pairs for whom `b` certainly comes more than `over`, and less than `under`, after `a`."""

    pairing: Pairing
    a: Event
    b: Event
    over: Length | None = None
    under: Length | None = None
    unless: "Span | None" = None
    """A worse finding about the same pair, which makes this one needless."""
    only: Callable[[float, float], bool] | None = None
    """A further test of the least and most days between them."""

    def find(self, view: View) -> Iterator[Finding]:
        a, b = bounds(view, self.a), bounds(view, self.b)
        a_facts, b_facts = (a.latest_from, b.earliest_from) if self.over else (a.earliest_from, b.latest_from)
        explained = set(_matches(view, self.unless)) if self.unless else set()
        for one, other in paced(_matches(view, self), Work.CHECKING):
            if (one, other) not in explained:
                first, second = _dated(view, self.a, a_facts[one]), _dated(view, self.b, b_facts[other])
                yield Finding(tuple(dict.fromkeys(first.people + second.people)), (first, second))


def span_rule(code: str, kind: Kind, span: Span, limit: int | None = None) -> Rule:
    return Rule(code, kind, span.find, span.over, span.under, limit)


@once
def _matches(view: View, span: Span) -> list[tuple[int, int]]:
    """Those furthest beyond the limit come first."""
    a, b = bounds(view, span.a), bounds(view, span.b)
    ones, others = span.pairing(view)
    if not (a.dated or span.a.no_later_than) or not (b.dated or span.b.no_later_than):
        return []
    pairs: Iterable[tuple[int, int]] = zip(paced(ones, Work.CHECKING, 10_000), others, strict=True)
    if span.under:
        start, end, limit = a.earliest, b.latest, span.under.days
        pairs = [(one, other) for one, other in pairs if end[other] - start[one] < limit]
    if span.over:
        start, end, limit = a.latest, b.earliest, span.over.days
        pairs = [(one, other) for one, other in pairs if end[other] - start[one] > limit]
    if span.only:
        pairs = [
            (x, y) for x, y in pairs if span.only(b.earliest[y] - a.latest[x], b.latest[y] - a.earliest[x])
        ]
    direction = 1 if span.under else -1
    return sorted(pairs, key=lambda pair: direction * (end[pair[1]] - start[pair[0]]))


def _dated(view: View, event: Event, fact: FactRow | None) -> Dated:
    assert fact is not None  # a finite bound always has its fact
    if event.of_family:
        return Dated(tuple(view.links.partners[fact.owner]), fact)
    return Dated((fact.owner,), fact, view.sexes()[fact.owner])


def future_dates(view: View) -> Iterator[Finding]:
    for event in (BIRTH, BAPTISM, MARRIAGE, DEATH, BURIAL):
        days = bounds(view, event)
        for owner in paced(days.dated, Work.CHECKING, 10_000):
            if days.earliest[owner] > view.today:
                people, fact, _ = _dated(view, event, days.earliest_from[owner])
                yield Finding(people, fact)
