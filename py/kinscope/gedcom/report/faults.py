"""Faults that only a look at the whole file shows. None of this is needed to open it."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence

from kinscope.gedcom.dates.calendars import GREGORIAN
from kinscope.gedcom.parse.nodes import plain
from kinscope.gedcom.parse.records import one_line
from kinscope.gedcom.report.remarks import Remark
from kinscope.gedcom.scan.day_order import DateReader, DayOrder
from kinscope.gedcom.scan.index import VOID, Index, folded
from kinscope.gedcom.scan.linking import LinkFault
from kinscope.gedcom.scan.outlines import Interned
from kinscope.gedcom.tags import ASSOCIATION_TAGS, NOTE_TAGS, TASK_TAGS
from kinscope.model.loops import ancestry_loops
from kinscope.model.tree import Tree
from kinscope.pacing import Work, batches, paced

_EVIDENCE_KINDS = (*NOTE_TAGS, "SOUR", "OBJE", "REPO")
_USUAL_KINDS = ("HEAD", "TRLR", "INDI", "FAM", "SUBM", "SUBN", *_EVIDENCE_KINDS, *TASK_TAGS)
_TARGETS = {
    **dict.fromkeys(NOTE_TAGS, ("dangling_note", NOTE_TAGS)),
    **dict.fromkeys(ASSOCIATION_TAGS, ("dangling_link", ("INDI", "FAM"))),
    "SOUR": ("dangling_source", ("SOUR",)),
    "REPO": ("dangling_source", ("REPO",)),
    "OBJE": ("dangling_picture", ("OBJE",)),
}
_SURE_DATE = rf"(?:(?:[1-9]|1\d|2[0-8]) (?:{'|'.join(GREGORIAN.months)}) |ABT |)1\d\d\d\n"
"""Most are, and need not be read."""
_SUSPECT_LINE = re.compile(
    rf"\n(2 DATE (?!{_SURE_DATE}).*|\d (?:{'|'.join(_TARGETS)}) +@[^@#\n][^@\n]*+@(?= *(?:\n|$))"
    r"|1 (?:FAM[CS]|HUSB|WIFE|CHIL)\b(?! +@[^@\n]++@))"
)
_DAMAGED = re.compile("\ufffd.*")
_FAMILY_LINK = re.compile(r"\n\d (?:FAM[CS]|HUSB|WIFE|CHIL) +@([^@\n]+)@")
_MOST_NAMED_IN_A_LOOP = 20


def is_cut_short(index: Index) -> bool:
    headers, trailers = index.kinds["HEAD"].positions, index.kinds["TRLR"].positions
    return not trailers or (trailers[-1] != len(index.written) - 1 and len(headers) > len(trailers))


def file_faults(index: Index) -> Iterator[Remark]:
    headers, trailers = index.kinds["HEAD"].positions, index.kinds["TRLR"].positions
    lines, last = index.first_lines(), len(index.written) - 1
    if not headers:
        yield Remark("no_header")
    yield from (Remark("several_headers", lines[position]) for position in headers[1:])
    yield from (Remark("early_trailer", lines[position]) for position in trailers if position != last)
    if is_cut_short(index):
        yield Remark("cut_short")
    for kind, records in list(index.kinds.items()):
        if kind not in _USUAL_KINDS and records.texts:
            yield Remark("unknown_record", index.line_of(records, 0), f"{kind} ({len(records.texts):,})")


def repeated_ids(index: Index) -> Iterator[Remark]:
    people, families = index.people, index.families
    for person in people.repeats():
        yield Remark(
            "duplicate_id", index.line_of(people, person), people=(people.by_xref()[people.xrefs[person]],)
        )
    shared = (families.by_xref()[xref] for xref in families.by_xref().keys() & people.by_xref().keys())
    for family in sorted({*families.repeats(), *shared}):
        yield Remark("duplicate_id", index.line_of(families, family), guarded=True)
    for records in (index.kinds[kind] for kind in _EVIDENCE_KINDS):
        yield from (Remark("duplicate_evidence_id", index.line_of(records, at)) for at in records.repeats())


def link_faults(index: Index, tree: Tree, faults: Sequence[LinkFault]) -> Iterator[Remark]:
    lines_by_record: defaultdict[int, dict[str, int]] = defaultdict(dict)
    for code, records, record, xref, target in paced(faults, Work.CHECKING):
        position = records.positions[record]
        lines = lines_by_record[position]
        if not lines:
            for line, found in _numbered(index, position, _FAMILY_LINK):
                lines.setdefault(folded(found[1]), line)
        line = lines.get(folded(xref), index.first_lines()[position])
        if target is None:
            yield Remark(code, line)
            continue
        person, family = (record, target) if records is index.people else (target, record)
        private = family in tree.private_families() or (person, family) in tree.private_memberships()
        yield Remark(code, line, people=(person, *tree.links.partners[family][:2]), guarded=private)


def line_faults(index: Index, dates: DateReader) -> Iterator[Remark]:
    fault_of = Interned(_fault_finder(index, dates))
    for kind in ("INDI", "FAM", *_EVIDENCE_KINDS):
        for batch in batches(index.kinds[kind].positions, Work.CHECKING, 200):
            together = "\n".join(map(index.written.__getitem__, batch))
            if any(map(fault_of.__getitem__, _SUSPECT_LINE.findall(together))):
                for position in batch:
                    for line, found in _numbered(index, position, _SUSPECT_LINE):
                        if (code := fault_of[found[1]]) and not isinstance(code, DayOrder):
                            yield Remark(code, line)
            if "\ufffd" in together:
                for position in batch:
                    yield from (
                        Remark("damaged_character", line) for line, _ in _numbered(index, position, _DAMAGED)
                    )
    yield from (Remark(order.value) for order in DayOrder if order in fault_of.values())


def _fault_finder(index: Index, dates: DateReader) -> Callable[[str], str | None]:
    def fault_of(line: str) -> str | None:
        tag, _, value = line[2:].partition(" ")
        if tag == "DATE":
            return dates.finding(one_line(plain(value)))
        if tag in _TARGETS:
            code, kinds = _TARGETS[tag]
            xref = value.strip()[1:-1]
            return None if xref == VOID or any(index.kinds[kind].text_of(xref) for kind in kinds) else code
        return "empty_link"

    return fault_of


def _numbered(index: Index, position: int, pattern: re.Pattern[str]) -> Iterator[tuple[int, re.Match[str]]]:
    """Each match in a record, with the line on which it ends."""
    text, line, counted = index.written[position], index.first_lines()[position], 0
    for found in pattern.finditer(text):
        line += text.count("\n", counted, found.end())
        counted = found.end()
        yield line, found


def loops(index: Index, tree: Tree) -> Iterator[Remark]:
    for whole in ancestry_loops(tree.links):
        loop = tuple(whole[:_MOST_NAMED_IN_A_LOOP])
        families = [(person, family) for person in loop for family in tree.links.child_in[person]]
        private = any(
            link in tree.private_memberships() or link[1] in tree.private_families() for link in families
        )
        yield Remark(
            "loop",
            index.line_of(index.people, loop[0]),
            people=loop,
            guarded=private or len(loop) < len(whole),
        )
