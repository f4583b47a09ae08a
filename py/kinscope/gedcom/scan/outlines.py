"""The outlines of facts, found by pattern with no record parsed. Tests hold them to the parser's results."""

import re
from collections.abc import Callable, Iterable
from functools import cache, lru_cache
from typing import Generic, TypeVar

from kinscope.gedcom.event_tags import EVENT_TAGS, KIND_OF_TAG, TYPED_FACTS, unknown_tag_in_words
from kinscope.gedcom.parse.nodes import Node, continued, parse, plain
from kinscope.gedcom.parse.records import RecordReader, one_line
from kinscope.gedcom.tags import (
    LIVING_EVENT,
    NOT_A_FACT,
    NOT_LIVING_EVENT,
    PRIVATE_MARK,
    TASK_TYPE,
    did_not_happen,
    event_mark,
    is_assertion,
)
from kinscope.model.kinds import EventKind, Kinds
from kinscope.model.records import Record
from kinscope.model.tree import FactRow

Value = TypeVar("Value")

_TYPED = frozenset(TYPED_FACTS)
_KIND = re.compile(r"\n2 TYPE\b(.*+(?:\n++3 CONT.*+)*+)")
_USUAL_CITATION = re.compile(r"\n1 (?:(?:BIRT|DEAT|NAME)\b.*+(?:\n2 (?!SOUR).*+)*+\n2 )?(SOUR\b.*)")
_CITATION_AND_NEXT_LEVEL = re.compile(r"\n(\d++) (SOUR\b.*+)(?=\n*+(\d*+))")


class Interned(dict[str, Value], Generic[Value]):
    """Dates and places repeat, so each distinct text is read once and its result shared."""

    def __init__(self, read: Callable[[str], Value]) -> None:
        super().__init__()
        self._read = read

    def __missing__(self, text: str) -> Value:
        value = self[text] = self._read(text)
        return value


@cache
def _tags_of(kinds: Kinds) -> tuple[str, ...]:
    return tuple(tag for kind in kinds for tag in EVENT_TAGS[kind])


@cache
def _fact_pattern(tags: tuple[str, ...]) -> re.Pattern[str]:
    tag = "|".join(tags) if tags else rf"(?!{NOT_A_FACT})\w+"
    no_mark = f"(?!{event_mark(LIVING_EVENT, NOT_LIVING_EVENT)})" if not tags or "EVEN" in tags else ""
    typed = "|".join(tag for tag in TYPED_FACTS if tag in tags or not tags)
    no_task = rf"(?!(?:{typed})\b.*+(?:\n(?!1 |2 TYPE\b).*+)*+\n2 {TASK_TYPE})" if typed else ""
    own, below = (rf".*+(?:\n++{level} CONT.*+)*+" for level in (2, 3))
    return re.compile(
        rf"\n1 {no_mark}{no_task}({tag})\b({own})(?:\n(?:"
        rf"2 (?:DATE\b(?(3).*|({below}))|PLAC\b(?(4).*|({below})))|([23] SOUR\b.*)|"
        rf"2 ({PRIVATE_MARK}).*|(?!1 ).*))*"
    )


def _value(lines: str) -> str:
    return continued(plain(lines).removeprefix(" "))


def fact_node(lines: str) -> Node:
    return parse(f"INDI{lines}").children[0]


class OutlineReader:
    def __init__(self, reader: RecordReader) -> None:
        self._reader = reader
        self._dates = Interned(lambda lines: reader.evidence.dates.of(_value(lines)))
        self._values = Interned(lambda lines: one_line(reader.value(_value(lines))))
        self._said = Interned(lambda lines: "" if is_assertion(self._values[lines]) else self._values[lines])
        self._places = Interned(lambda lines: reader.place(_value(lines)))
        self._sources = Interned(
            lambda line: line[0] != "3" and reader.evidence.names_a_source(_value(line.partition("SOUR")[2]))
        )
        self._own_kinds = Interned(unknown_tag_in_words)
        self._kinds = lru_cache(1)(self._find_kinds)
        self.lines = lru_cache(1)(self._find_lines)
        self._parsed_citations = lru_cache(1)(self._parse_citations)

    def rows(self, records: Iterable[tuple[int, str]], kinds: Kinds) -> list[FactRow]:
        tags, kind_of, other = _tags_of(kinds), KIND_OF_TAG.get, EventKind.OTHER
        find, make = _fact_pattern(tags).findall, tuple.__new__  # a third quicker than FactRow's own
        dates, values, places, sources = self._dates, self._values, self._places, self._sources
        own_kinds, said = self._own_kinds, self._said
        return [
            make(
                FactRow,
                (
                    owner,
                    kind_of(tag, other),
                    value and said[value],
                    dates[date],
                    places[place],
                    source != "" and (sources[source] or self._parsed_citations(record, tags)[number]),
                    private != "",
                    self._kinds(record, tags)[number] if tag in _TYPED else own_kinds[tag],
                    value != "" and said[value] != values[value],
                ),
            )
            for owner, record in records
            for number, (tag, value, date, place, source, private) in enumerate(find(record))
            if not ((value or tag == "NO") and did_not_happen(tag, values[value]))
        ]

    def _find_lines(self, record: str) -> list[str]:
        """Those of each fact in the record's whole outline."""
        facts = _fact_pattern(()).finditer(record)
        return [found[0] for found in facts if not did_not_happen(found[1], self._values[found[2]])]

    def has_citation(self, record: str, parsed: Callable[[], Record]) -> bool:
        if any(map(self._sources.__getitem__, _USUAL_CITATION.findall(record))):
            return True
        if self._cites_only_blanks(record):
            return False
        if any(row.sourced for row in self.rows([(0, record)], ())):
            return True
        return parsed().has_citation

    def _cites_only_blanks(self, lines: str) -> bool:
        """Some files cite an empty source for nearly everyone, and they need not all be parsed."""
        return not any(
            int(following or 0) > int(level) or self._sources[line]
            for level, line, following in _CITATION_AND_NEXT_LEVEL.findall(lines)
        )

    def _find_kinds(self, record: str, tags: tuple[str, ...]) -> list[str]:
        kinds = (_KIND.search(found[0]) for found in _fact_pattern(tags).finditer(record))
        return [self._values[kind[1]] if kind else "" for kind in kinds]

    def _parse_citations(self, record: str, tags: tuple[str, ...]) -> list[bool]:
        """For each fact, where its last SOUR line names nothing, or is under one of its parts."""
        facts = (found[0] for found in _fact_pattern(tags).finditer(record))
        return [
            not self._cites_only_blanks(lines)
            and any(one.is_evidence for one in self._reader.fact_citations(fact_node(lines)))
            for lines in facts
        ]
