"""A GEDCOM file as a `Tree`."""

import re
from collections import defaultdict
from collections.abc import Callable, Collection, Container, Iterator, Sequence
from functools import lru_cache, partial
from itertools import compress, count, repeat
from operator import contains
from typing import TYPE_CHECKING

from kinscope.gedcom.event_tags import EVENT_TAGS
from kinscope.gedcom.parse.coordinates import may_have_own_coordinates
from kinscope.gedcom.parse.names import names_in, preferred_name_in, searchable_texts
from kinscope.gedcom.parse.nodes import Node
from kinscope.gedcom.parse.records import RecordReader, sex_in
from kinscope.gedcom.repair.marked_facts import accepted, rejected
from kinscope.gedcom.repair.unions import accepted_family
from kinscope.gedcom.report.findings import findings_of
from kinscope.gedcom.scan.illustrated import only_pictures, with_pictures
from kinscope.gedcom.scan.index import Index, folded
from kinscope.gedcom.scan.inventory import Inventory
from kinscope.gedcom.scan.linking import Linker
from kinscope.gedcom.scan.outlines import OutlineReader, fact_node
from kinscope.gedcom.scan.passages import only_text, with_text
from kinscope.gedcom.scan.sharers import owners_by_sharer
from kinscope.gedcom.tags import (
    ANYTHING_PRIVATE,
    COPY_MARK,
    HOME_TAGS,
    LIVING_EVENT,
    LIVING_MARK,
    NAME_ONLY_MARK,
    NOT_LIVING_EVENT,
    NOT_LIVING_MARK,
    NOTE_TAGS,
    PLACEHOLDER_MARK,
    PRIVATE_MARK,
    event_mark,
)
from kinscope.model.kinds import DEATHS, EventKind, Kinds
from kinscope.model.name_index import NameIndex
from kinscope.model.places import Coordinates, Place
from kinscope.model.records import Fact, Family, Holders, Media, Name, Person, Record, Repository, Sex, Source
from kinscope.model.tasks import Task
from kinscope.model.tree import Citers, EventKey, FactRow, Flags, ImportFinding, places_of
from kinscope.pacing import BATCH_SIZE, Work, batches, once, paced

if TYPE_CHECKING:
    from kinscope.gedcom.scan.citations import CitationScan

_CACHED_RECORDS = 4096
_PRIVATE_RECORD = re.compile(rf"\n1 {PRIVATE_MARK}")
_LIVING_RECORD = re.compile(rf"\n1 (?:{LIVING_MARK}|{event_mark(LIVING_EVENT)})")
_NOT_LIVING_RECORD = re.compile(rf"\n1 (?:{NOT_LIVING_MARK}|{event_mark(NOT_LIVING_EVENT)})")
_BELOW_DEATH = re.compile(
    rf"\n1 (?:{'|'.join(tag for kind in DEATHS for tag in EVENT_TAGS[kind])})\b.*+((?:\n(?!1 ).*+)*+)"
)
_AGE_OR_CAUSE = re.compile(r"\n2 (?:AGE|CAUS) (.*)")
_HOME = re.compile(rf"\n\d (?:{'|'.join(HOME_TAGS)}) +@([^@\n]+)@")
_EVIDENCE_LINK = re.compile(r"\n\d++ (?:SOUR|S?NOTE) ++@([^@\n]++)@")
_NO_FLAGS = Flags(private=False, living=False, not_living=False)


class GedcomTree:
    def __init__(self, index: Index, encoding: str) -> None:
        self._index, self._people, self._families = index, index.people.texts, index.families.texts
        linker = Linker(index)
        self.links, self._private_memberships = linker.links, linker.private_memberships
        self.encoding, self._by_xref = encoding, index.people.by_xref()
        self._link_faults, self._private_partnerships = linker.faults, linker.private_partnerships
        home = _HOME.search(index.header)
        self.home = (index.people.find(home[1]) if home else None) or 0
        self._reader = RecordReader(index)
        self._outlines = OutlineReader(self._reader)
        self._inventory = Inventory(index, self._reader.evidence)
        self._person = lru_cache(_CACHED_RECORDS)(self._read_person)
        self._family = lru_cache(_CACHED_RECORDS)(self._reader.family)
        # These are asked for each of a record's facts in turn, and one record may have thousands.
        self._cites_privately = lru_cache(2)(self._find_private_citation)
        self._accepted = lru_cache(1)(self._find_accepted)
        self._may_have_coordinates = lru_cache(1)(may_have_own_coordinates)

    def person(self, index: int) -> Person:
        return self._person(index)

    def _read_person(self, index: int) -> Person:
        return self._reader.person(self._people[index], self.person_id(index))

    def family(self, index: int) -> Family:
        return self._family(self._families[index])

    def person_id(self, index: int) -> str:
        """Someone whose id is absent or taken gets one made from their place in the file."""
        xref = self._index.people.xrefs[index]
        return xref if self._by_xref.get(xref) == index else f"{xref}~{index + 1}"

    def person_with_id(self, id: str) -> int | None:
        return self._by_xref.get(id)

    def people_with_id_in_any_case(self, id: str) -> Sequence[int]:
        usual = self.person_with_id(id.upper())
        return sorted({*self._with_other_ids().get(id.casefold(), ()), *([] if usual is None else [usual])})

    @once
    def _with_other_ids(self) -> dict[str, list[int]]:
        """By their folded form: those that are not in capitals, and those that had to be made up."""
        people, found = self._index.people, defaultdict(list)
        xrefs = enumerate(paced(people.xrefs, Work.SEARCHING, 5000))
        others = (index for index, xref in xrefs if not (xref.isascii() and xref.isupper()))
        for index in paced(sorted({*others, *people.repeats()}), Work.SEARCHING):
            found[self.person_id(index).casefold()].append(index)
        return found

    def names(self, index: int) -> tuple[Name, ...]:
        return names_in(self._people[index])

    def pictures(self, index: int) -> tuple[Media, ...]:
        return self._inventory.pictures_in(self._people[index])

    @once
    def illustrated(self) -> Holders:
        return Holders(with_pictures(self._people), with_pictures(self._families))

    def picture_record(self, index: int, *, of_family: bool) -> Record:
        if of_family:
            return self._reader.family(only_pictures(self._families[index]))
        record = only_pictures(self._people[index])
        if record.count("\n1 ") == record.count("\n1 OBJE"):  # most have portraits alone
            return Record(media=self._inventory.pictures_in(record))
        return self._reader.person(record, "")

    def has_scans(self) -> bool:
        return bool(with_pictures(self._index.kinds["SOUR"].texts))

    def loose_pictures(self, attached: Container[str]) -> Iterator[Media]:
        for xref in paced(self._index.kinds["OBJE"].xrefs, Work.PICTURES):
            if xref and xref not in attached:
                yield from self._reader.evidence.media(Node("", "", [Node("OBJE", f"@{xref}@", [])]))

    def submitters(self) -> Sequence[Name]:
        return [name for record in self._index.kinds["SUBM"].texts for name in names_in(record)]

    @once
    def preferred_names(self) -> Sequence[Name | None]:
        return [preferred_name_in(record) for record in paced(self._people, Work.NAMES)]

    @once
    def annotated_people(self) -> Sequence[int]:
        return with_text(self._people)

    @once
    def annotated_families(self) -> Sequence[int]:
        return with_text(self._families)

    def person_texts(self, index: int) -> Record:
        return self._reader.facts_and_notes(only_text(self._people[index]))

    def family_texts(self, index: int) -> Record:
        return self._reader.facts_and_notes(only_text(self._families[index]))

    @once
    def with_citations(self, of_family: bool) -> frozenset[int]:
        records, parsed = (self._families, self.family) if of_family else (self._people, self.person)
        suspects = compress(count(), map(contains, paced(records, Work.SOURCES), repeat(" SOUR")))
        has_citation = self._outlines.has_citation
        return frozenset(one for one in suspects if has_citation(records[one], partial(parsed, one)))

    def may_cite_privately(self, index: int, *, of_family: bool) -> bool:
        return self._cites_privately(index, of_family)

    def _find_private_citation(self, index: int, of_family: bool) -> bool:
        record = (self._families if of_family else self._people)[index]
        if _holds_private(record):
            return True
        private = self._private_evidence()
        return bool(private) and not private.isdisjoint(map(folded, _EVIDENCE_LINK.findall(record)))

    @once
    def citing_privately(self, of_family: bool) -> frozenset[int]:
        if self._private_evidence():
            everyone = paced(range(len(self._families if of_family else self._people)), Work.SOURCES)
            return frozenset(one for one in everyone if self._find_private_citation(one, of_family))
        return self._holding_private(of_family)

    @once
    def _holding_private(self, of_family: bool) -> frozenset[int]:
        records = self._families if of_family else self._people
        return frozenset(one for one in _passing(records, _may_be_private) if _holds_private(records[one]))

    @once
    def flagged(self) -> frozenset[int]:
        return frozenset(one for one in _passing(self._people, _may_be_marked) if any(self.flags(one)))

    @once
    def _private_evidence(self) -> frozenset[str]:
        """The folded ids of the sources and notes that hold something private."""
        return frozenset(
            folded(xref)
            for records in (self._index.kinds[kind] for kind in ("SOUR", *NOTE_TAGS))
            for xref, text in zip(records.xrefs, paced(records.texts, Work.SOURCES), strict=True)
            if _holds_private(text)
        )

    @once
    def name_index(self) -> NameIndex:
        texts = (searchable_texts(batch, self._titles) for batch in batches(self._people, Work.NAMES))
        return NameIndex(texts, self._holding_private(False))

    def _titles(self, record: str) -> list[str]:
        return [row.value for row in self._outlines.rows([(0, accepted(record))], (EventKind.TITLE,))]

    def has_only_a_name(self, index: int) -> bool:
        return NAME_ONLY_MARK in self._people[index]

    def sex(self, index: int) -> Sex:
        return sex_in(self._people[index])

    @once
    def sexes(self) -> Sequence[Sex]:
        return list(map(sex_in, paced(self._people, Work.FACTS)))

    def flags(self, index: int) -> Flags:
        record = self._people[index]
        if not _may_be_marked(record):
            return _NO_FLAGS
        return Flags(
            private=bool(_PRIVATE_RECORD.search(record)),
            living=bool(_LIVING_RECORD.search(record)),
            not_living=bool(_NOT_LIVING_RECORD.search(record)),
        )

    def ages_and_causes_of_death(self, index: int) -> Sequence[str]:
        return _AGE_OR_CAUSE.findall("".join(_BELOW_DEATH.findall(accepted(self._people[index]))))

    @once
    def placeholders(self) -> frozenset[int]:
        if COPY_MARK not in self._index.header:
            return frozenset()
        marked = (index for index, record in enumerate(self._people) if PLACEHOLDER_MARK in record)
        return frozenset(index for index in marked if self.flags(index).private or self.flags(index).living)

    def outline(self, index: int, kinds: Kinds = ()) -> list[FactRow]:
        return self._outlines.rows([(index, accepted(self._people[index]))], kinds)

    def family_outline(self, index: int) -> list[FactRow]:
        return self._outlines.rows([(index, accepted_family(self._families[index]))], ())

    def rejected_outline(self, index: int, kinds: Kinds, *, of_family: bool = False) -> list[FactRow]:
        lines = rejected((self._families if of_family else self._people)[index])
        return self._outlines.rows([(index, lines)], kinds) if lines else []

    def sharing_events_with(self, index: int) -> Holders:
        return Holders(*(owners.get(index, ()) for owners in self._owners_by_sharer()))

    @once
    def _owners_by_sharer(self) -> list[dict[int, list[int]]]:
        people = self._index.people
        return [owners_by_sharer(records, people) for records in (people, self._index.families)]

    @once
    def person_facts(self, kinds: Kinds = ()) -> Sequence[FactRow]:
        return self._outlines.rows(enumerate(map(accepted, paced(self._people, Work.FACTS))), kinds)

    @once
    def family_facts(self, kinds: Kinds = ()) -> Sequence[FactRow]:
        return self._outlines.rows(enumerate(map(accepted_family, paced(self._families, Work.FACTS))), kinds)

    def events(self) -> Iterator[tuple[EventKey, FactRow]]:
        for of_family, rows in ((False, self.person_facts()), (True, self.family_facts())):
            owner, number = None, 0
            for row in paced(rows, Work.FACTS):
                owner, number = row.owner, number + 1 if row.owner == owner else 0
                yield EventKey(of_family, row.owner, number), row

    def _record_of(self, key: EventKey) -> str:
        return self._accepted(key.owner, key.of_family)

    def _find_accepted(self, index: int, of_family: bool) -> str:
        return accepted_family(self._families[index]) if of_family else accepted(self._people[index])

    def event(self, key: EventKey) -> Fact:
        return self._reader.fact(fact_node(self._outlines.lines(self._record_of(key))[key.number]))

    def coordinates(self, key: EventKey, place: str) -> Coordinates | None:
        reader = self._reader.coordinates
        if not self._may_have_coordinates((self._families if key.of_family else self._people)[key.owner]):
            return reader.of_place(place)
        lines = self._outlines.lines(self._record_of(key))[key.number]
        return (
            reader.of_fact(fact_node(lines), place)
            if may_have_own_coordinates(lines)
            else reader.of_place(place)
        )

    @once
    def places(self) -> Sequence[Place]:
        return places_of(self.events(), self.coordinates)

    def sources(self) -> Sequence[Source]:
        return self._inventory.sources()

    def source(self, id: str) -> Source | None:
        return self._inventory.source(id)

    def citers(self) -> Citers:
        return self._citations().citers()

    def cited_in_outline(self, index: int, *, of_family: bool) -> list[Collection[str]]:
        facts = self._outlines.lines(self._record_of(EventKey(of_family, index, 0)))
        return list(map(self._citations().in_fact, facts))

    @once
    def _citations(self) -> "CitationScan":
        from kinscope.gedcom.scan.citations import CitationScan  # the first chart does not need it

        return CitationScan(self._index, self._reader)

    def repositories(self) -> Sequence[Repository]:
        return self._inventory.repositories()

    def media(self) -> Sequence[Media]:
        return self._inventory.media()

    def users_of(self, item: Media) -> Holders:
        return self._inventory.users_of(item)

    @once
    def tasks(self) -> Sequence[Task]:
        from kinscope.gedcom.parse.tasks import TaskReader  # the first chart does not need it

        return TaskReader(self._index, self.links, self._reader.evidence).tasks()

    @once
    def private_families(self) -> frozenset[int]:
        marks = map(_PRIVATE_RECORD.search, paced(self._families, Work.PRIVACY))
        return frozenset(index for index, mark in enumerate(marks) if mark) | self._private_partnerships

    def private_memberships(self) -> frozenset[tuple[int, int]]:
        return self._private_memberships

    @once
    def findings(self) -> Sequence[ImportFinding]:
        return findings_of(self._index, self, self._link_faults, self._reader.evidence.dates)


def _passing(records: Sequence[str], test: Callable[[str], bool]) -> Iterator[int]:
    """For a search that most records fail, which is quicker to make on many at once."""
    for start, batch in zip(count(0, BATCH_SIZE), batches(records, Work.PRIVACY)):
        if test("".join(batch)):
            yield from compress(count(start), map(test, batch))


def _holds_private(record: str) -> bool:
    return _may_be_private(record) and ANYTHING_PRIVATE.search(record) is not None


def _may_be_private(record: str) -> bool:
    """A much quicker test than the patterns, which most records fail."""
    return "_" in record or "RESN" in record


def _may_be_marked(record: str) -> bool:
    return _may_be_private(record) or "1 LV" in record or "1 EVEN" in record
