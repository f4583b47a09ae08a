"""Finds people by a phrase in their facts and notes, or in those of their marriages."""

import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate, chain
from typing import NamedTuple

from kinscope.model.kinds import Detail, EventKind
from kinscope.model.records import Fact, Record
from kinscope.model.tree import FactRow
from kinscope.model.withheld import Withheld
from kinscope.pacing import Work, once, paced
from kinscope.privacy import View
from kinscope.query.matching import spaced, spaced_each, with_phrase

_WORDS_BEFORE, _WORDS_SHOWN = 4, 16
_KIN = "(?:wife|widow|son|daughter)"
_A_RELATIVES_JOB = re.compile(rf"(?i)\b{_KIN} of [^,;()]*|\b\w+['’]?(?<!s)s['’]? {_KIN}\b")


class HeldText(NamedTuple):
    holder: EventKind | Detail | None
    """None for a note."""
    text: str
    own_kind: str = ""


def people_with_text(view: View, phrase: str) -> set[int]:
    return _people_in(_outlined(view), phrase) | people_with_passage(view, phrase)


def people_with_passage(view: View, phrase: str) -> set[int]:
    """In a note, or in a detail of a fact."""
    return _people_in(_passages(view), phrase)


def people_with_job(view: View, jobs: str) -> dict[int, FactRow]:
    """With their first occupation or title that has one of the phrases, which commas part."""
    rows = view.person_facts((EventKind.OCCUPATION, EventKind.TITLE))
    values = {row.value for row in paced(rows, Work.SEARCHING, 5000)}
    wanted = {
        value for job in jobs.split(",") for value in with_phrase(values, job) if is_own_job(value, job)
    }
    return {row.owner: row for row in paced(rows[::-1], Work.SEARCHING, 5000) if row.value in wanted}


def is_own_job(value: str, job: str) -> bool:
    """A miner's wife is no miner, though she is found by those two words."""
    return spaced(job) in spaced(
        value if re.search(rf"(?i)\b{_KIN}\b", job) else _A_RELATIVES_JOB.sub(",", value)
    )


def has_phrase(fact: Fact, phrase: str) -> bool:
    return _holding(Record(facts=(fact,)), spaced(phrase)) is not None


def passages_not_searched(view: View) -> int:
    """All that are withheld, whatever is sought: a count of those that match would tell what they hold."""
    return _outlined(view).withheld + _passages(view).withheld


def text_matched(view: View, person: int, phrase: str) -> HeldText | None:
    """Of a long text, the words around the phrase."""
    sought = spaced(phrase)
    for record in chain([view.person(person)], map(view.family, view.links.partner_in[person])):
        if held := _holding(record, sought):
            return held._replace(text=_excerpt(held.text, sought))
    return None


class _Searchable(NamedTuple):
    people_by_text: list[tuple[str, list[int]]]
    withheld: int


def _people_in(searchable: _Searchable, phrase: str) -> set[int]:
    sought = spaced(phrase)
    texts = paced([] if sought.isspace() else searchable.people_by_text, Work.SEARCHING, 5000)
    return set(chain.from_iterable([people for text, people in texts if sought in text]))


@once
def _outlined(view: View) -> _Searchable:
    return _searchable(_outlined_texts(view))


@once
def _passages(view: View) -> _Searchable:
    return _searchable(paced(view.passages(), Work.SEARCHING))


def _searchable(owned: Iterable[tuple[Sequence[int], str]]) -> _Searchable:
    people, withheld = defaultdict[str, list[int]](list), 0
    for owners, text in owned:
        if isinstance(text, Withheld):
            withheld += max(text.pieces.count(None), 1)
        people[text] += owners
    texts = [text for text in people if text]
    return _Searchable(list(zip(spaced_each(texts), map(people.__getitem__, texts), strict=True)), withheld)


def _outlined_texts(view: View) -> Iterator[tuple[Sequence[int], str]]:
    partners = view.links.partners
    for rows, of_family in ((view.person_facts(), False), (view.family_facts(), True)):
        for row in paced(rows, Work.SEARCHING):
            owners = partners[row.owner] if of_family else (row.owner,)
            for text in (row.value, row.place, row.own_kind):
                if text or type(text) is Withheld:
                    yield owners, text


def _holding(record: Record, sought: str) -> HeldText | None:
    return next((held for held in _held_texts(record) if held.text and sought in spaced(held.text)), None)


def _held_texts(record: Record) -> Iterator[HeldText]:
    for fact in record.facts:
        yield from (HeldText(fact.kind, text, fact.own_kind) for text in (fact.value, fact.place))
        yield from (HeldText(detail, text) for detail, text in fact.details)
        yield from (HeldText(None, note.text) for note in fact.notes)
        yield HeldText(EventKind.EVENT, fact.own_kind)
    yield from (HeldText(None, note.text) for note in record.notes)


def _excerpt(text: str, sought: str) -> str:
    written = text.split()
    if len(written) <= _WORDS_SHOWN:
        return " ".join(written)
    pieces = [one.rstrip() for one in spaced_each(written)]
    at = bisect_right(list(accumulate(map(len, pieces))), f"{''.join(pieces)} ".find(sought))
    start = max(at - _WORDS_BEFORE, 0)
    end = start + _WORDS_SHOWN
    return ("… " if start else "") + " ".join(written[start:end]) + (" …" if end < len(written) else "")
