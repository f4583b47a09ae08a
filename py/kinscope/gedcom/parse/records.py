"""People and families from their parsed records."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache

from kinscope.gedcom.event_tags import (
    DETAIL_OF_TAG,
    DETAIL_TAGS,
    KIND_OF_TAG,
    TYPED_FACTS,
    unknown_tag_in_words,
)
from kinscope.gedcom.parse.coordinates import CoordinateReader
from kinscope.gedcom.parse.evidence import EvidenceReader
from kinscope.gedcom.parse.names import names_in
from kinscope.gedcom.parse.nodes import Node, parse, pointer_in
from kinscope.gedcom.repair.marked_facts import accepted, rejected
from kinscope.gedcom.repair.unions import accepted_family
from kinscope.gedcom.scan.index import VOID, Index
from kinscope.gedcom.tags import (
    ADDRESS_PARTS,
    ASSOCIATION_TAGS,
    NOTE_TAGS,
    TASK_TAGS,
    TASK_TYPE,
    did_not_happen,
    is_assertion,
    is_event_mark,
    is_fact,
)
from kinscope.model.kinds import Detail, EventKind, Role
from kinscope.model.records import Associate, Citation, Fact, Family, Note, ParentLink, Person, Record, Sex

_SEXES = {"M": Sex.MALE, "F": Sex.FEMALE, "X": Sex.OTHER}
_SEX_LINE = re.compile(r"\n1 SEX[ \t]+(\w)")
_TASK_TYPE = re.compile(TASK_TYPE)
_ID = re.compile(r"(?: REFN)? +@\w+@$")  # GensDataPro ends a witness's name with one
_ROLES = {
    **{role.replace("_", " ").upper(): role for role in Role if role is not Role.OTHER},
    "GODP": Role.GODPARENT,
    "WITN": Role.WITNESS,
    "NGHBR": Role.NEIGHBOUR,
    "FATH": Role.FATHER,
    "MOTH": Role.MOTHER,
    "CHIL": Role.CHILD,
    "HUSB": Role.HUSBAND,
    "SPOU": Role.SPOUSE,
}
_ROLES_BY_TAG = {"ALIA": Role.ALSO_RECORDED_AS, "_SHAR": Role.WITNESS, "_WITN": Role.WITNESS}
_NAMED_PARTICIPANTS = (*DETAIL_TAGS[Detail.WITNESS], *DETAIL_TAGS[Detail.GODPARENT])
_PARTS_OF_A_FACT = ("PLAC", "DATE", "ADDR")
_USUAL_EVENTS = frozenset("BIRT CHR BAPM DEAT BURI MARR RESI CENS".split())
_ASSOCIATION = re.compile(rf"\n\d+ (?:{'|'.join(ASSOCIATION_TAGS)})")
_UNREAD = re.compile(
    r"\n1 (?:(?:FAM[CS]|SEX|NAME|CHAN|_UID|RIN)\b.*+(?:\n2 (?:GIVN|SURN|DATE) .*+)*+)(?=\n1 |\Z)"
)
"""Half of a person's lines, with no note or source below them. Names, sex and links are read apart."""
_CACHED_PLACES = 1 << 14
_AGES = {"HUSB": Detail.AGE_OF_FIRST_PARTNER, "WIFE": Detail.AGE_OF_SECOND_PARTNER}


def sex_in(record: str) -> Sex:
    found = _SEX_LINE.search(record)
    return _SEXES.get(found[1].upper(), Sex.UNKNOWN) if found else Sex.UNKNOWN


def one_line(text: str) -> str:
    return " ".join(text.split())


class RecordReader:
    def __init__(self, index: Index) -> None:
        self._people, self._families = index.people, index.families
        self.evidence = EvidenceReader(index)
        self._text = self.evidence.text
        self.place = lru_cache(_CACHED_PLACES)(self._read_place)
        self.coordinates = CoordinateReader(index, self.place)

    def person(self, record: str, id: str) -> Person:
        node, has_notes = parse(_UNREAD.sub("", accepted(record))), "NOTE" in record
        return Person(
            facts=self._facts(node) + self._rejected_facts(record),
            notes=self._notes(node, "NAME", "SEX") if has_notes else (),
            citations=self._citations(node, "NAME", "SEX", *NOTE_TAGS) if "SOUR" in record else (),
            media=self.evidence.media(node) if "OBJE" in record else (),
            associates=tuple(self._associates(node)) if _ASSOCIATION.search(record) else (),
            id=id,
            names=names_in(record),
            sex=sex_in(record),
            parent_links=tuple(self._parent_links(node)) if has_notes else (),
        )

    def family(self, record: str) -> Family:
        node = parse(accepted_family(record))
        return Family(
            facts=self._facts(node) + self._rejected_facts(record),
            notes=self._notes(node),
            citations=self._citations(node, *NOTE_TAGS),
            media=self.evidence.media(node),
            associates=tuple(self._associates(node)) if _ASSOCIATION.search(record) else (),
            unnamed_partners=self._unnamed(node, "HUSB", "WIFE") if VOID in record else (),
            unnamed_children=self._unnamed(node, "CHIL") if VOID in record else (),
        )

    def facts_and_notes(self, record: str) -> Record:
        node = parse(record)
        return Record(self._facts(node), self._notes(node, "NAME", "SEX"))

    def value(self, raw: str) -> str:
        """A fact's own text. An id means nothing to a reader, and may be that of someone hidden."""
        return "" if pointer_in(raw) else self._text(raw)

    def _read_place(self, raw: str) -> str:
        """Without the jurisdictions that are left empty, as in "Boston, , MA"."""
        return ", ".join(filter(None, map(one_line, self._text(raw).split(","))))

    def _notes(self, holder: Node, *parts: str) -> tuple[Note, ...]:
        """The holder's own, and those of these parts of it."""
        found = list(self.evidence.notes(holder))
        for part in holder.children:
            if part.children and part.tag in parts and (notes := self.evidence.notes(part)):
                found += (replace(note, private=note.private or part.private) for note in notes)
        return tuple(found)

    def _citations(self, holder: Node, *parts: str) -> tuple[Citation, ...]:
        return tuple(dict.fromkeys((*self.evidence.citations(holder), *self._cited_below(holder, parts))))

    def fact_citations(self, fact: Node) -> tuple[Citation, ...]:
        own, below = self.evidence.citations(fact), self._cited_below(fact, (*NOTE_TAGS, *_PARTS_OF_A_FACT))
        return (*own, *(one for one in dict.fromkeys(below) if one not in own))

    def _cited_below(self, holder: Node, parts: tuple[str, ...]) -> Iterator[Citation]:
        for part in holder.children:
            for one in self.evidence.citations(part) if part.children and part.tag in parts else ():
                yield replace(one, private=one.private or self.evidence.is_private(part))

    def _unnamed(self, family: Node, *tags: str) -> tuple[str, ...]:
        return tuple(
            self._text(node.value_of("PHRASE")) for node in family.all(*tags) if node.pointer == VOID
        )

    def _facts(self, record: Node) -> tuple[Fact, ...]:
        return tuple([self.fact(node) for node in _fact_nodes(record) if not _is_mark(node)])

    def _rejected_facts(self, record: str) -> tuple[Fact, ...]:
        if not (lines := rejected(record)):
            return ()
        facts = self._facts(parse(f"INDI{lines}"))
        return tuple(replace(fact, happened=False, rejected=True) for fact in facts if fact.happened)

    def fact(self, node: Node) -> Fact:
        if node.tag in _USUAL_EVENTS and not node.value and (usual := self._usual_event(node)):
            return usual
        value = self._address(node) if node.tag == "ADDR" else self.value(node.value)
        happened, asserted = not did_not_happen(node.tag, value), is_assertion(value)
        place = self.place(node.value_of("PLAC"))
        return Fact(
            *self._kind(node),
            value=value if happened and not asserted else "",
            date=self.evidence.dates.of(node.value_of("DATE")),
            place=place,
            details=tuple(detail for detail in self._details(node) if detail[1]),
            happened=happened,
            notes=(*self._notes(node, *_PARTS_OF_A_FACT), *self._notes_on_participants(node)),
            citations=self.fact_citations(node),
            media=self.evidence.media(node),
            private=node.private,
            asserted=asserted,
            coordinates=self.coordinates.of_fact(node, place),
        )

    def _usual_event(self, node: Node) -> Fact | None:
        """Most have only a date, a place and citations, and are read in a third of the time."""
        written: dict[str, str] = {}
        for child in reversed(node.children):
            if child.tag != "SOUR" and (child.children or child.tag not in ("DATE", "PLAC")):
                return None
            written[child.tag] = child.value
        place = self.place(written.get("PLAC", ""))
        return Fact(
            KIND_OF_TAG[node.tag],
            date=self.evidence.dates.of(written.get("DATE", "")),
            place=place,
            citations=self.evidence.citations(node) if "SOUR" in written else (),
            coordinates=self.coordinates.of_place(place),
        )

    def _kind(self, fact: Node) -> tuple[EventKind, str]:
        tag = one_line(fact.value).upper() if fact.tag == "NO" else fact.tag
        own = (
            one_line(self._text(fact.value_of("TYPE")))
            if fact.tag in TYPED_FACTS
            else unknown_tag_in_words(tag)
        )
        return KIND_OF_TAG.get(tag, EventKind.OTHER), own

    def _details(self, fact: Node) -> Iterator[tuple[Detail, str]]:
        for child in fact.children:
            if child.tag == "DATE":
                yield Detail.DATE_AS_WRITTEN, self._text(child.value_of("PHRASE"))
            elif child.tag in _AGES:
                yield _AGES[child.tag], self._text(child.value_of("AGE"))
            elif child.private or (child.tag == "TYPE" and fact.tag in TYPED_FACTS):
                continue
            elif child.tag == "ADDR":
                yield DETAIL_OF_TAG[child.tag], self._address(child)
            elif child.tag in DETAIL_OF_TAG and not child.pointer:
                yield DETAIL_OF_TAG[child.tag], _ID.sub("", self._text(child.value))

    def _address(self, node: Node) -> str:
        """Programs write it as lines of text, as parts, or as both."""
        text = self.value(node.value)
        parts = (self._text(node.value_of(tag)) for tag in ADDRESS_PARTS)
        return ", ".join(filter(None, [text, *(part for part in parts if part not in text)]))

    def _associates(self, record: Node) -> Iterator[Associate]:
        for holder in (record, *_fact_nodes(record)):
            for node in holder.all(*ASSOCIATION_TAGS):
                if node.pointer and (person := self._people.find(node.pointer)) is not None:
                    event = None if holder is record else self._shared_part(holder)
                    role, own_role = self._role(node)
                    private = node.private or holder.private
                    yield Associate(person, role, event, private, own_role, self.evidence.notes(node))

    def _shared_part(self, fact: Node) -> Fact:
        """What, when and where. The rest is about its owner."""
        return Fact(
            *self._kind(fact),
            date=self.evidence.dates.of(fact.value_of("DATE")),
            place=self.place(fact.value_of("PLAC")),
            happened=not did_not_happen(fact.tag, self.value(fact.value)),
        )

    def _role(self, association: Node) -> tuple[Role, str]:
        role = association.first("RELA", "ROLE")
        # Ancestris adds the event after an @.
        written = self._text(role.value_of("PHRASE") or role.value).partition("@")[0] if role else ""
        known = _ROLES.get(written.upper()) if written else _ROLES_BY_TAG.get(association.tag)
        return (known, "") if known else (Role.OTHER, written.capitalize())

    def _notes_on_participants(self, fact: Node) -> Iterator[Note]:
        """Witnesses and godparents who have only a name."""
        for node in fact.all(*_NAMED_PARTICIPANTS):
            if not node.pointer and (name := _ID.sub("", self._text(node.value))):
                for note in self.evidence.notes(node):
                    yield Note(f"{name}: {note.text}", note.private or node.private, note.sharing, name)

    def _parent_links(self, person: Node) -> Iterator[ParentLink]:
        for node in person.all("FAMC"):
            notes = self.evidence.notes(node)
            if notes and node.pointer and (family := self._families.find(node.pointer)) is not None:
                yield ParentLink(
                    family, tuple(replace(note, private=note.private or node.private) for note in notes)
                )


def is_task(node: Node) -> bool:
    is_typed = node.tag in TYPED_FACTS and _TASK_TYPE.match(f"TYPE {node.value_of('TYPE')}")
    return bool(is_typed) or node.tag in TASK_TAGS


def _fact_nodes(record: Node) -> list[Node]:
    return [
        node
        for node in record.children
        if node.tag in _USUAL_EVENTS or (is_fact(node.tag, node.value) and not is_task(node))
    ]


def _is_mark(node: Node) -> bool:
    is_bare = len(node.children) == 1 and not node.children[0].children and not node.value.strip()
    return is_bare and is_event_mark(node.tag, node.value_of("TYPE"))
