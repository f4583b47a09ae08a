"""Safe copies of records. Each is built up from nothing, so a new field stays out until listed here."""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from functools import lru_cache, partial
from typing import NamedTuple

from kinscope.model.dates import Date
from kinscope.model.kinds import GENERAL, Detail, EventKind
from kinscope.model.records import (
    Associate,
    Citation,
    Fact,
    Family,
    Holding,
    Media,
    Name,
    Note,
    ParentLink,
    Person,
    Repository,
    Sharing,
    Source,
)
from kinscope.model.tree import FactRow
from kinscope.model.withheld import Withheld, tells_of_someone
from kinscope.privacy.aliases import Aliases
from kinscope.privacy.text import Guard, Reason
from kinscope.privacy.text.guard import People
from kinscope.privacy.text.sentences import sentences

_CONTACTS = (EventKind.TELEPHONE, EventKind.FAX, EventKind.EMAIL)
_CONTACT_DETAILS = (Detail.TELEPHONE, Detail.FAX, Detail.EMAIL)
_PLACE_DETAILS = (Detail.ADDRESS, Detail.OTHER_PLACE)
_PERSONAL = (
    EventKind.ADDRESS,
    EventKind.SOCIAL_SECURITY_NUMBER,
    EventKind.IDENTITY_NUMBER,
    EventKind.MILITARY_NUMBER,
)
_IN_PUBLIC_PLACES = (
    EventKind.BURIAL,
    EventKind.CREMATION,
    EventKind.CHRISTENING,
    EventKind.BAPTISM,
    EventKind.MARRIAGE,
)
"""The address of any other event may be a home."""
_NEVER_PLAIN = frozenset((*GENERAL, *_CONTACTS, *_PERSONAL))
_ANYONE: People = frozenset()
_CACHED_SOURCES = 4096
_MOST_IN_A_CERTIFICATE = 12
"""A source that more people cite is not one person's record."""


class Users(NamedTuple):
    """Of a note, picture or source."""

    people: People
    any_hidden: bool


def _label(item: Media) -> str:
    """A local folder is never passed on, and often names the author."""
    is_remote = "://" in item.path and not item.path.startswith("file:")
    name = item.path if is_remote else re.split(r"[/\\]", item.path)[-1]
    return f"{item.title} [{name}]".strip()


def _texts_of(source: Source) -> tuple[str, ...]:
    held = (text for one in source.holdings for text in (one.repository.name, *one.call_numbers))
    return source.title, source.author, source.publication, source.text, *held


def _has_no_room_for_a_name(date: Date) -> bool:
    """Every word of it was understood."""
    return date.sort_day is not None and "(" not in date.text


class Redactor:
    """Each method takes the people who hold what it is given."""

    def __init__(
        self,
        guard: Guard,
        is_hidden: Callable[[int], object],
        users: Callable[[Sharing], Users],
        births_backed: Callable[[Source, People], Iterable[int]],
        aliases: Aliases,
    ) -> None:
        self._guard, self._is_hidden, self._users = guard, is_hidden, users
        self._births_backed = births_backed
        self._id = aliases.of_thing
        self._is_plain_place = guard.is_common_place
        self._is_plain_source = lru_cache(_CACHED_SOURCES)(self._has_only_common_texts)
        self._source = lru_cache(_CACHED_SOURCES)(self._redact_source)
        # What many people share is judged among them all, which is slow, and the same for each of them.
        self._shared_text = lru_cache(_CACHED_SOURCES)(guard.text)
        self._shared_whole = lru_cache(_CACHED_SOURCES)(guard.whole)
        self._shared_place = lru_cache(_CACHED_SOURCES)(guard.place)

    def person(
        self, person: Person, holders: People, id: str, names: tuple[Name, ...], parents: Mapping[int, People]
    ) -> Person:
        """`parents` are those of each family whose link to this person may be spoken of."""
        links = [
            ParentLink(link.family, notes)
            for link in person.parent_links
            if link.family in parents and (notes := self.notes(link.notes, holders | parents[link.family]))
        ]
        return Person(
            id=id,
            names=names,
            sex=person.sex,
            facts=self.facts(person.facts, holders),
            notes=person.notes and self.notes(person.notes, holders),
            citations=person.citations and self._citations(person.citations, holders),
            media=person.media and self.media(person.media, holders),
            associates=person.associates and self._associates(person.associates, holders),
            parent_links=tuple(links),
        )

    def family(self, family: Family, holders: People) -> Family:
        return Family(
            facts=self.facts(family.facts, holders),
            notes=family.notes and self.notes(family.notes, holders),
            citations=family.citations and self._citations(family.citations, holders),
            media=family.media and self.media(family.media, holders),
            associates=family.associates and self._associates(family.associates, holders),
            # Nothing shows that someone without a record has died, so only their number is kept.
            unnamed_partners=("",) * len(family.unnamed_partners),
            unnamed_children=("",) * len(family.unnamed_children),
        )

    def is_plain(self, row: FactRow | Fact) -> bool:
        """Whether its outline is shown whole, whoever holds it."""
        date = row.date
        return (
            row.kind not in _NEVER_PLAIN
            and not row.own_kind
            and self._is_plain_place(row.place)
            and (not row.value or self._guard.is_common(row.value))
            and (date is None or _has_no_room_for_a_name(date))
        )

    def row(self, row: FactRow, holders: People) -> FactRow:
        """The same row, if nothing goes."""
        return row if self.is_plain(row) else self._judged(row, holders)

    def _judged(self, row: FactRow, holders: People) -> FactRow:
        """An event that is about someone hidden loses its date and place."""
        guard = self._guard
        value = self._value(row, holders) if row.value else ""
        kind = guard.whole(row.own_kind, holders)
        if row.kind in GENERAL and (tells_of_someone(kind, value) or self._dates_someone(row, holders)):
            return row._replace(own_kind=kind, value=Withheld(), date=None, place="")
        place, date = guard.place(row.place, holders), self._date(row.date, holders)
        if value is row.value and kind is row.own_kind and place is row.place and date is row.date:
            return row
        return row._replace(own_kind=kind, value=value, date=date, place=place)

    def facts(self, facts: Iterable[Fact], holders: People) -> tuple[Fact, ...]:
        return tuple([self.fact(fact, holders) for fact in facts if not fact.private])

    def fact(self, fact: Fact, holders: People) -> Fact:
        row: FactRow | Fact = fact
        if not self.is_plain(fact):
            outline = FactRow(0, fact.kind, fact.value, fact.date, fact.place, False, False, fact.own_kind)
            row = self._judged(outline, holders)
        if fact.kind in GENERAL and tells_of_someone(row.value):
            return Fact(fact.kind, row.own_kind, row.value, happened=fact.happened, rejected=fact.rejected)
        details = fact.details and tuple(
            (detail, self._detail(fact, detail, text, holders)) for detail, text in fact.details
        )
        return Fact(
            kind=fact.kind,
            own_kind=row.own_kind,
            value=row.value,
            date=row.date,
            place=row.place,
            details=details,
            happened=fact.happened,
            notes=fact.notes and self.notes(fact.notes, holders),
            citations=fact.citations and self._citations(fact.citations, holders),
            media=fact.media and self.media(fact.media, holders),
            asserted=fact.asserted,
            rejected=fact.rejected,
            coordinates=fact.coordinates
            if fact.coordinates and self._may_locate(row, details, holders)
            else None,
        )

    def _may_locate(
        self, row: FactRow | Fact, details: Iterable[tuple[Detail, str]], holders: People
    ) -> bool:
        """Coordinates can mark a house, even where the text names only the town."""
        where = (row.place, row.value, *(text for detail, text in details if detail in _PLACE_DETAILS))
        if any(isinstance(text, Withheld) for text in where):
            return False
        return row.kind in _IN_PUBLIC_PLACES or not self._guard.hides_home_of(holders)

    def _value(self, row: FactRow, holders: People) -> str:
        guard = self._guard
        is_personal = row.kind in _PERSONAL or guard.is_number_of_kind(row.own_kind, row.value)
        if row.kind in _CONTACTS or (is_personal and guard.hides_home_of(holders)):
            return guard.leave_out(row.value, holders, Reason.CONTACT)
        return row.value if guard.is_common(row.value) else guard.text(row.value, holders)

    def _detail(self, fact: Fact, detail: Detail, text: str, holders: People) -> str:
        may_be_home = detail == Detail.ADDRESS and fact.kind not in _IN_PUBLIC_PLACES
        if detail in _CONTACT_DETAILS or (may_be_home and self._guard.hides_home_of(holders)):
            return self._guard.leave_out(text, holders, Reason.CONTACT)
        return (self._guard.place if detail == Detail.ADDRESS else self._guard.text)(text, holders)

    def _date(self, date: Date | None, holders: People) -> Date | None:
        if date is None or _has_no_room_for_a_name(date):
            return date
        text = self._guard.whole(date.text, holders)
        return date if text is date.text else Date(text)

    def _dates_someone(self, row: FactRow, holders: People) -> bool:
        """Such as "Birth of a daughter", on the day that she was born."""
        if row.date is None or row.date.earliest != row.date.latest:
            return False
        said = f"{row.own_kind} {row.value}".strip()
        return self._guard.speaks_of_kin(said) and tells_of_someone(
            self._guard.whole(f"{said}: {row.date.text}", holders)
        )

    def _associates(self, associates: Iterable[Associate], holders: People) -> tuple[Associate, ...]:
        """Unlike a relative, a hidden godparent or witness is not needed to keep the tree whole."""
        return tuple(
            Associate(
                one.person,
                one.role,
                one.event and self.fact(one.event, holders | {one.person}),
                own_role=self._guard.whole(one.own_role, holders),
                notes=self.notes(one.notes, holders | {one.person}),
            )
            for one in associates
            if not one.private and not self._is_hidden(one.person)
        )

    def notes(self, notes: Iterable[Note], holders: People) -> tuple[Note, ...]:
        return tuple(Note(self._note(note, holders)) for note in notes if not note.private)

    def _note(self, note: Note, holders: People) -> str:
        """One that is also attached to someone hidden is about them too."""
        users = self._users(note.sharing)
        if users.any_hidden:
            return self._guard.leave_out(note.text, holders, Reason.SHARED)
        if note.about and tells_of_someone(self._guard.whole(note.about, holders)):
            return self._guard.leave_out(note.text, holders, Reason.SOMEONE_HIDDEN)
        holders = max(users.people, holders)
        return (self._shared_text if len(holders) > 1 else self._guard.text)(note.text, holders)

    def media(self, media: Iterable[Media], holders: People) -> tuple[Media, ...]:
        shown = (self._picture(item, holders) for item in media if not item.private)
        return tuple(filter(None, shown))

    def _picture(self, item: Media, holders: People) -> Media | None:
        """A description that tells of someone hidden may be saying that they are in it."""
        if isinstance(self._caption(item, holders), Withheld):
            return None
        holders = max(self._users(item.sharing).people, holders)
        notes = self.notes(item.notes, holders)
        if tells_of_someone(*(note.text for note in notes)):
            return None
        return Media(
            item.path,
            item.title,
            item.primary,
            cropped=item.cropped,
            id=self._id("media", item.id),
            crop=item.crop,
            # The day on which it was taken can be the day of someone's birth.
            date=item.date if item.date and self._shared_whole(item.date.text, holders) else None,
            place=self._shared_place(item.place, holders),
            notes=notes,
        )

    def _caption(self, item: Media, holders: People) -> str:
        caption, users = _label(item), self._users(item.sharing)
        if users.any_hidden:
            return self._guard.leave_out(caption, holders, Reason.SHARED)
        return self._shared_whole(caption, max(users.people, holders))

    def _citations(self, citations: Iterable[Citation], holders: People) -> tuple[Citation, ...]:
        shown = (one for one in citations if not one.private and not one.source.private)
        return tuple(self._citation(one, holders) for one in shown)

    def _citation(self, citation: Citation, holders: People) -> Citation:
        """What goes takes along whatever only makes sense with it, down to the scan of a withheld text."""
        is_plain = self._is_plain_source(citation.source)
        source = self._source(
            citation.source, _ANYONE if is_plain else self._holders_of(citation.source, holders)
        )
        if tells_of_someone(source.title):
            return Citation(source)
        page = self._guard.whole(citation.page, holders)
        if tells_of_someone(page):
            return Citation(source, page)
        if not (citation.text or citation.notes or citation.media or citation.date):
            return Citation(source, page, quality=citation.quality)
        text, notes = self._guard.text(citation.text, holders), self.notes(citation.notes, holders)
        is_telling = tells_of_someone(text, source.text, *(note.text for note in notes))
        if is_telling:
            return Citation(source, page, text, notes, quality=citation.quality)
        # The day of an entry in a register can be the day of someone's birth.
        date = citation.date if citation.date and self._guard.whole(citation.date.text, holders) else None
        media = self.media(citation.media, holders)
        return Citation(source, page, text, notes, media, date=date, quality=citation.quality)

    def _has_only_common_texts(self, source: Source) -> bool:
        """Then one safe copy serves all who cite it."""
        has_more = source.text or source.notes or source.media
        texts = (*_texts_of(source), *sentences(source.publication))
        return not has_more and all(map(self._guard.is_common, texts))

    def _holders_of(self, source: Source, holders: People) -> People:
        """Finding everyone who cites it takes a look at them all, which most sources give no cause for."""
        texts = _texts_of(source)
        if source.sharing and (source.notes or source.media or any(map(self._guard.may_tell, texts))):
            return everyone if holders <= (everyone := self._users(source.sharing).people) else holders
        return holders

    def _redact_source(self, source: Source, holders: People) -> Source:
        guard = self._guard
        if tells_of_someone(title := guard.whole(source.title, holders)):
            return Source(title)
        if (source.text or source.notes) and self._records_a_hidden_birth(source):
            whole = partial(guard.leave_out, holders=holders, reason=Reason.SHARED)
            notes = tuple(replace(note, text=whole(note.text)) for note in source.notes if not note.private)
            source = replace(source, text=whole(source.text), notes=notes)
        text, notes = guard.text(source.text, holders), self.notes(source.notes, holders)
        is_telling = tells_of_someone(text, *(note.text for note in notes))
        shown = Source(
            title=title,
            author=guard.whole(source.author, holders),
            publication=guard.text(source.publication, holders),
            holdings=tuple(
                self._holding(one, holders) for one in source.holdings if not one.repository.private
            ),
            text=text,
            notes=notes,
            media=() if is_telling else self._scans(source, holders),
            id=self._id("source", source.id),
        )
        lost_its_scans = shown.is_empty and any(not item.private for item in source.media)
        return replace(shown, text=Withheld(tells_of_someone=False)) if lost_its_scans else shown

    def _records_a_hidden_birth(self, source: Source) -> bool:
        """And no other. Its text is then about them, though it may never name them."""
        people, any_hidden = self._users(source.sharing)
        if not any_hidden or len(people) > _MOST_IN_A_CERTIFICATE:
            return False
        born = list(self._births_backed(source, people))
        return bool(born) and all(map(self._is_hidden, born))

    def _scans(self, source: Source, holders: People) -> tuple[Media, ...]:
        """No guard can read them, and one that is cited for someone hidden may be their birth certificate."""
        scans = [item for item in source.media if not item.private]
        if scans and self._users(source.sharing).any_hidden:
            scans = [item for item in scans if self._guard.leave_out(_label(item), holders, Reason.SHARED)]
        return self.media(scans, holders)

    def _holding(self, holding: Holding, holders: People) -> Holding:
        name = self._guard.whole(holding.repository.name, holders)
        if isinstance(name, Withheld):
            return Holding(Repository(name))
        numbers = tuple(self._guard.whole(number, holders) for number in holding.call_numbers)
        return Holding(Repository(name, id=self._id("repository", holding.repository.id)), numbers)
