"""Text, notes, citations and media, with their pointers followed."""

import re
from collections.abc import Sequence
from functools import lru_cache

from kinscope.gedcom.parse.html_text import readable_text
from kinscope.gedcom.parse.nodes import Node, parse, plain, pointer_in
from kinscope.gedcom.pictures import DATE_TAGS, PLACE_TAGS, crop_of, descriptions, is_cropped
from kinscope.gedcom.scan.attachments import Attachment
from kinscope.gedcom.scan.day_order import DateReader
from kinscope.gedcom.scan.index import Index
from kinscope.gedcom.tags import NOTE_TAGS, QUALITIES
from kinscope.model.ids import id_from_text
from kinscope.model.records import Citation, Holding, Media, Note, Repository, Sharing, Source, says_something

_VERSION_7 = re.compile(r"\n1 GEDC.*+(?:\n(?!1 ).*+)*?\n2 VERS +7")
_LEADING_AT_SIGNS = re.compile("^@@", re.MULTILINE)
_TITLE_LINE = re.compile(r"\n1 TITL (.*)")
_TITLE_TAGS = ("TITL", "ABBR", "NAME", "_SUBQ", "_BIBL", "PERI")
"""The standard's; EasyTree's; RootsMagic's short footnote and bibliography; PAF's periodical."""
_LINK_TAGS = ("WWW", "URL", "_URL", "_LINK")
_AT_MOST_A_PAGE: tuple[list[tuple[str, list[Node]]], ...] = ([], [("PAGE", [])])
_CACHED_RECORDS = 512
_CACHED_SOURCES = 4096


class EvidenceReader:
    def __init__(self, index: Index) -> None:
        self._index = index
        self.dates = DateReader(index)
        self._version_7 = _VERSION_7.search(index.header) is not None
        self._shared_source = lru_cache(_CACHED_SOURCES)(self._read_shared_source)
        self._parse = lru_cache(_CACHED_RECORDS)(parse)

    def text(self, raw: str) -> str:
        """GEDCOM 7 doubles an @ only at the start of a line; earlier versions double every one."""
        if not raw:
            return raw
        if "@@" in raw:
            raw = _LEADING_AT_SIGNS.sub("@", raw) if self._version_7 else raw.replace("@@", "@")
        return readable_text(raw).strip()

    def names_a_source(self, value: str) -> bool:
        """Whether a SOUR line is evidence whatever stands below it. Most are known by a title alone."""
        xref = pointer_in(value)
        title = _TITLE_LINE.search(self._index.kinds["SOUR"].text_of(xref) or "") if xref else None
        return bool(title and says_something(self.text(plain(title[1])))) or not self.source(value).is_empty

    def source_id(self, value: str) -> str:
        """The same as `source(value).id`, with no record parsed."""
        link = Node("SOUR", value, [])
        return self._record_id(link, "SOUR") if link.pointer else self.source(value).id

    def _first_text(self, nodes: Sequence[Node], tags: Sequence[str]) -> str:
        for tag in tags:
            for node in nodes:
                if (raw := node.value_of(tag)) and (text := self.text(raw)):
                    return text
        return ""

    def _follow(self, node: Node, *kinds: str) -> Node | None:
        """The record that a node points to, or the node itself when it holds its own content."""
        xref = node.pointer
        if xref is None:
            return node
        records = (self._index.kinds[kind].text_of(xref) for kind in kinds)
        return next((self._parse(record) for record in records if record), None)

    def is_private(self, part: Node) -> bool:
        """A note may be marked where it is attached, or in its own record."""
        target = self._follow(part, *NOTE_TAGS) if part.tag in NOTE_TAGS else None
        return part.private or (target is not None and target.private)

    def _sharing(self, *keys: str | None) -> Sharing:
        return Attachment(self._index, tuple(filter(None, keys))) if any(keys) else None

    def notes(self, holder: Node) -> tuple[Note, ...]:
        if not holder.first(*NOTE_TAGS):
            return ()
        notes: list[Note] = []
        for node in holder.all(*NOTE_TAGS):
            if target := self._follow(node, *NOTE_TAGS):
                private = node.private or target.private
                parts = (target, *(part for part in target.all("NOTE") if not part.pointer))
                sharing = self._sharing(node.pointer)
                notes += (Note(self.text(part.value), private or part.private, sharing) for part in parts)
        return tuple(note for note in notes if note.text)

    def media(self, holder: Node) -> tuple[Media, ...]:
        if not holder.first("OBJE"):
            return ()
        found: list[Media] = []
        chosen = pointer_in(holder.value_of("_PHOTO"))
        for node in holder.all("OBJE"):
            if target := self._follow(node, "OBJE"):
                primary = "Y" in (node.value_of("_PRIM") or target.value_of("_PRIM")).upper()
                primary = primary or (chosen is not None and chosen == node.pointer)
                cropped = is_cropped(node, target)
                crop = crop_of(node, target) if cropped else None
                date = self.dates.of(target.value_of(*DATE_TAGS))
                place = target.value_of(*PLACE_TAGS)
                place = "" if pointer_in(place) else self.text(place)
                notes = self.notes(descriptions(node, target))
                own_id = self._record_id(node, "OBJE")
                for number, file in enumerate(target.all("FILE", "_FILE", "_URL") or [Node("FILE", "", [])]):
                    title = self.text(
                        node.value_of("TITL") or file.value_of("TITL") or target.value_of("TITL")
                    )
                    private = node.private or target.private or file.private
                    path = file.value.strip().replace("@@", "@")
                    id = f"{own_id}~{number + 1}" if own_id and number else own_id
                    sharing = self._sharing(node.pointer, path)
                    id = id or id_from_text("media", path or title)
                    found.append(
                        Media(path, title, primary, private, sharing, cropped, id, crop, date, place, notes)
                    )
        return tuple(item for item in found if item.path or item.title)

    def _record_id(self, link: Node, kind: str) -> str:
        """As the record writes it, which a pointer may not."""
        records = self._index.kinds[kind]
        index = records.find(link.pointer) if link.pointer else None
        return "" if index is None else records.xrefs[index]

    def citations(self, holder: Node) -> tuple[Citation, ...]:
        found: list[Citation] = []
        for node in holder.all("SOUR"):
            source, parts = self.source(node.value), (node, *node.all("DATA"))
            if source.id and [(one.tag, one.children) for one in node.children] in _AT_MOST_A_PAGE:
                found.append(Citation(source, self.text(node.value_of("PAGE"))))
                continue
            quotes = (quote.value for part in parts for quote in part.all("TEXT"))
            page = self._first_text(parts, ("PAGE", "_FOOT", *_LINK_TAGS)) if node.children else ""
            text = self.text("\n".join(quotes))
            notes, media = self.notes(node), self.media(node)
            if source.id or page or text or notes or media:
                date = self.dates.of(parts[-1].value_of("DATE") or node.value_of("DATE"))
                quality = QUALITIES.get(node.value_of("QUAY").strip())
                found.append(Citation(source, page, text, notes, media, node.private, date, quality))
        return tuple(found)

    def source(self, value: str) -> Source:
        """From the value of a citation's line, which points to a source or describes one."""
        if xref := pointer_in(value):
            return self._shared_source(xref)
        title = self.text(value)
        return Source(title, id=title and id_from_text("source", title))

    def _read_shared_source(self, xref: str) -> Source:
        records = self._index.kinds["SOUR"]
        index = records.find(xref)
        if index is None:
            return Source()
        node = parse(records.texts[index])
        holdings = map(self._holding, node.all("REPO"))
        return Source(
            title=self._first_text((node,), _TITLE_TAGS) or self.text(node.value),
            author=self.text(node.value_of("AUTH")),
            publication=self._first_text((node,), ("PUBL", *_LINK_TAGS)),
            holdings=tuple(one for one in holdings if one.repository.name or one.call_numbers),
            text=self._first_text((node, *node.all("DATA")), ("TEXT",)),
            notes=self.notes(node),
            media=self.media(node),
            private=node.private,
            sharing=self._sharing(xref),
            id=records.xrefs[index],
        )

    def _holding(self, link: Node) -> Holding:
        numbers = (self.text(node.value) for node in link.all("CALN") if not node.private)
        return Holding(self.repository(link), tuple(filter(None, numbers)))

    def repository(self, link: Node) -> Repository:
        target = self._follow(link, "REPO") or link
        name = self.text(target.value_of("NAME"))
        id = self._record_id(link, "REPO") or (name and id_from_text("repository", name))
        return Repository(name, link.private or target.private, id)
