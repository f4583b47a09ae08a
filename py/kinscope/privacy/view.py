"""A tree as one audience may see it. Queries, charts and tools get this and never the tree."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import lru_cache, partial
from itertools import chain, compress, filterfalse, islice, repeat
from operator import eq
from typing import TYPE_CHECKING

from kinscope.model.kinds import BIRTHS, GENERAL, Kinds
from kinscope.model.links import Links
from kinscope.model.places import Coordinates, Place
from kinscope.model.records import (
    Associate,
    Fact,
    Family,
    Hidden,
    Holders,
    Media,
    Name,
    Person,
    Record,
    Repository,
    Sex,
    Sharing,
    Source,
    portraits_among,
)
from kinscope.model.tasks import Task
from kinscope.model.tree import EventKey, FactRow, ImportFinding, Passage, Tree, places_of
from kinscope.model.withheld import Withheld, tells_of_someone
from kinscope.model.words import words
from kinscope.pacing import Work, checkpoint, once, paced
from kinscope.privacy.aliases import Aliases
from kinscope.privacy.in_use import in_use
from kinscope.privacy.living import Verdicts
from kinscope.privacy.policy import Policy
from kinscope.privacy.redaction import Redactor, Users
from kinscope.privacy.text import Guard, Omission
from kinscope.privacy.text.borrowed_names import HINTS

if TYPE_CHECKING:
    from kinscope.privacy.citing import Citing

_CACHED_PEOPLE = 2048
_UNSHARED = Users(frozenset(), any_hidden=False)


class UnknownPersonError(LookupError):
    """No person that this view may name has the id."""

    def __init__(self, id: str) -> None:
        super().__init__()
        self.id = id


def is_untold(row: FactRow) -> bool:
    """A fact about someone hidden, which has lost its date, place and citations."""
    return tells_of_someone(row.value) and row.kind in GENERAL


class View:
    """A hidden person keeps their place in `links`, and is otherwise an empty placeholder."""

    def __init__(
        self,
        tree: Tree,
        policy: Policy,
        verdicts: Verdicts,
        aliases: Aliases,
        let_through: Collection[str] | None = None,
    ) -> None:
        self._tree, self._verdicts, self._aliases = tree, verdicts, aliases
        self.policy = policy
        self._open = policy is Policy.EVERYTHING
        self._placeholders = tree.placeholders()  # hidden in every view: there is nothing to show
        self.all_hidden = self._placeholders if self._open else None  # known once everyone is judged
        self._guard = Guard(tree, self, let_through)
        users = lru_cache(_CACHED_PEOPLE)(self._users)
        self._redactor = Redactor(self._guard, self.hidden, users, self._births_backed, aliases)
        self._safe_person = lru_cache(_CACHED_PEOPLE)(self._redact_person)
        self._openly_sourced = lru_cache(1)(self._find_openly_sourced)
        self._shown_numbers = lru_cache(1)(self._find_shown_numbers)
        self.is_copy = bool(self._placeholders)
        self.hides_living = policy is Policy.PUBLIC
        self.public = self
        """The same tree under the default policy, for deciding what the site's host may learn."""
        self.size = len(tree.links.child_in)
        self.family_count = len(tree.links.children)
        self.encoding = tree.encoding
        self.today = verdicts.today
        """As a day number."""

    @property
    def links(self) -> Links:
        """Without private families: that two people formed one may be the secret."""
        return self._tree.links if self._open else self._public_links()

    @once
    def _public_links(self) -> Links:
        families, memberships = self._tree.private_families(), self._tree.private_memberships()
        return (
            self._tree.links.without(families, memberships) if families or memberships else self._tree.links
        )

    # Who is hidden

    def hidden(self, person: int) -> Hidden | None:
        if self.all_hidden is not None and person not in self.all_hidden:
            return None
        if self.hides_living or person in self._placeholders:
            return self._verdicts.of(person).hidden
        return Hidden.PRIVATE if not self._open and self._tree.flags(person).private else None

    @once
    def hidden_people(self) -> frozenset[int]:
        if self.all_hidden is None:
            suspects = self._verdicts.undecided() if self.hides_living else self._tree.flagged()
            self.all_hidden = frozenset(filter(self.hidden, suspects))
        return self.all_hidden

    @once
    def visible_people(self) -> Sequence[int]:
        hidden = self.hidden_people()
        return [person for person in range(self.size) if person not in hidden] if hidden else range(self.size)

    @once
    def hides_anyone(self) -> bool:
        # From both ends, as the living tend to be first or last in a file.
        order = (
            end
            for step in paced(range(self.size // 2 + 1), Work.PRIVACY)
            for end in (step, self.size - 1 - step)
        )
        return not self._open and any(self.hidden(person % self.size) for person in order)

    def hides_anything(self) -> bool:
        """A person, or a private family or link."""
        return self.links is not self._tree.links or self.hides_anyone()

    def has_only_a_name(self, person: int) -> bool:
        """Whether they are shown, with all else about them and their marriages kept back."""
        return self._tree.has_only_a_name(person) and not self.hidden(person)

    # One person or family

    def id(self, person: int) -> str:
        if self._has_own_id(person):
            return self._tree.person_id(person)
        return self._aliases.of(person, is_hidden=bool(self.hidden(person)))

    def _has_own_id(self, person: int) -> bool:
        return not self.hidden(person) and (
            self._open or self._guard.allows_id(self._tree.person_id(person), person)
        )

    def require(self, id: str) -> int:
        person = self.find(id)
        if person is None:
            raise UnknownPersonError(id)
        return person

    def find(self, id: str) -> int | None:
        """The person with this id, written with or without its @ signs."""
        id = id.strip().strip("@")
        if (aliased := self._aliases.person(id)) is not None:
            return aliased
        exact = self._tree.person_with_id(id)
        if exact is not None and self._has_own_id(exact):
            return exact
        found = list(filter(self._has_own_id, self._tree.people_with_id_in_any_case(id)))
        return found[0] if len(found) == 1 else None

    def person(self, person: int) -> Person:
        if self._open and person not in self._placeholders:
            return self._tree.person(person)
        return self._safe_person(person)

    def _redact_person(self, person: int) -> Person:
        if hidden := self.hidden(person):
            return Person(id=self.id(person), hidden=hidden)
        parents = {one: self._members(one) for one in self.links.child_in[person] if self._shows_family(one)}
        return self._redactor.person(
            self._tree.person(person), frozenset((person,)), self.id(person), self.names(person), parents
        )

    def family(self, family: int) -> Family:
        """Empty when it is private or a partner is hidden."""
        if self._open:
            return self._tree.family(family)
        if not self._shows_family(family):
            return Family()
        return self._redactor.family(self._tree.family(family), self._members(family))

    def _members(self, family: int) -> frozenset[int]:
        """With no partners, a family's facts can only be about its children."""
        return frozenset(self.links.partners[family] or self.links.children[family])

    def _shows_family(self, family: int) -> bool:
        members = self._members(family)
        return bool(members) and not any(map(self.hidden, members))

    def _users(self, sharing: Sharing) -> Users:
        if sharing is None:
            return _UNSHARED
        people, families = sharing()
        members = list(map(self._members, paced(list(families), Work.PRIVACY)))
        everyone = frozenset(people).union(*members)
        return Users(everyone, not all(members) or any(map(self.hidden, paced(list(everyone), Work.PRIVACY))))

    def _births_backed(self, source: Source, people: Iterable[int]) -> Iterator[int]:
        """Those among them whose birth or baptism cites it."""
        for person in people:
            rows, cited = self._tree.outline(person), self._tree.cited_in_outline(person, of_family=False)
            if any(row.kind in BIRTHS and source.id in keys for row, keys in zip(rows, cited, strict=True)):
                yield person

    @property
    def omissions(self) -> list[Omission]:
        """The passages withheld so far, by a view that was made with some to let through."""
        return list(self._guard.omissions.values())

    def file_name(self, name: str) -> str:
        """Trees are often named after their living author."""
        is_safe = self._open or self._guard.allows_loose(name, despite_namesakes=True)
        return name if is_safe else Withheld()

    def typed_words(self, text: str) -> str:
        """Words that belong to no record, such as a filter's: empty if they tell of someone hidden."""
        return text if self._open or self._guard.allows_loose(text) else ""

    def names(self, person: int) -> tuple[Name, ...]:
        """Much cheaper than `person`."""
        if self._open and person not in self._placeholders:
            return self._tree.names(person)
        names = () if self.hidden(person) else self._tree.names(person)
        return tuple(self._guard.name(name, person) for name in names if not name.private)

    def sex(self, person: int) -> Sex:
        return Sex.UNKNOWN if self.hidden(person) else self._tree.sex(person)

    def portraits(self, person: int) -> list[Media]:
        """Much cheaper than `person`."""
        media = () if self.hidden(person) else self._tree.pictures(person)
        return portraits_among(media if self._open else self._redactor.media(media, frozenset((person,))))

    def has_died(self, person: int) -> bool:
        """Whether the file shows it. Nothing is said of someone hidden."""
        return not self.hidden(person) and self._verdicts.has_died(person, by_private_facts=self._open)

    def may_state_age_at_death(self, person: int) -> bool:
        """Much quicker than reading their record, which alone says whether one is shown."""
        return not self.hidden(person) and bool(self._tree.ages_and_causes_of_death(person))

    def parent_sex(self, parent: int, family: int) -> Sex:
        """Father or mother: by sex, or else by the family's slot, which is all a hidden person has."""
        sex = self.sex(parent)
        if sex is not Sex.UNKNOWN:
            return sex
        return {self.links.husband[family]: Sex.MALE, self.links.wife[family]: Sex.FEMALE}.get(parent, sex)

    # Many people at once

    def outline(self, person: int, kinds: Kinds = ()) -> list[FactRow]:
        """One person's facts with these kinds (or all), much cheaper than `person`."""
        if self._open:
            return self._tree.outline(person, kinds)
        if self.hidden(person):
            return []
        rows = self._tree.outline(person, kinds)
        return [self._row(row, frozenset((person,)), of_family=False) for row in rows if not row.private]

    def family_outline(self, family: int) -> list[FactRow]:
        if self._open:
            return self._tree.family_outline(family)
        rows = self._tree.family_outline(family) if self._shows_family(family) else ()
        return [self._row(row, self._members(family), of_family=True) for row in rows if not row.private]

    def _row(self, row: FactRow, holders: frozenset[int], *, of_family: bool) -> FactRow:
        """A citation counts only if it can be shown."""
        shown = self._redactor.row(row, holders)
        if not row.sourced:
            return shown
        openly = self._openly_sourced(row.owner, of_family)
        if is_untold(shown) or (openly is not None and (row.kind, row.date, row.place) not in openly):
            return shown._replace(sourced=False)
        return shown

    def _find_openly_sourced(self, owner: int, of_family: bool) -> Collection[object] | None:
        """The kind, date and place of each such fact. None if the record cites nothing privately."""
        if not self._tree.may_cite_privately(owner, of_family=of_family):
            return None
        record = self._tree.family(owner) if of_family else self._tree.person(owner)
        return {
            (fact.kind, fact.date, fact.place)
            for fact in record.facts
            if fact.happened and not fact.private
            if any(citation.is_evidence and not citation.is_restricted for citation in fact.citations)
        }

    @once
    def person_facts(self, kinds: Kinds = ()) -> Sequence[FactRow]:
        """Everyone's `outline`, in order of owner."""
        rows = self._unguarded_facts(kinds)
        return rows if self._open else self._all_guarded(rows, of_family=False)

    def _all_guarded(self, rows: Sequence[FactRow], *, of_family: bool) -> list[FactRow]:
        """Most hold nothing that could tell of anyone, and need no look at their owners."""
        is_plain, citing = self._redactor.is_plain, self._tree.citing_privately(of_family)
        return [
            row
            if is_plain(row) and row.owner not in citing
            else self._row(
                row, self._members(row.owner) if of_family else frozenset((row.owner,)), of_family=of_family
            )
            for row in paced(rows, Work.PRIVACY)
        ]

    def _unguarded_facts(self, kinds: Kinds) -> Sequence[FactRow]:
        rows = self._tree.person_facts(kinds)
        if self._open:
            return rows
        hidden = self.hidden_people()
        return [row for row in paced(rows, Work.PRIVACY, 5000) if not row.private and row.owner not in hidden]

    def _guarded(self, row: FactRow) -> FactRow:
        return row if self._open else self._row(row, frozenset((row.owner,)), of_family=False)

    @once
    def outermost_facts(self, kinds: Kinds) -> Sequence[FactRow]:
        """The earliest and the latest of `person_facts`, if any has a date, without guarding the rest."""
        rows = self._unguarded_facts(kinds)
        days = [row.date.sort_day if row.date else None for row in paced(rows, Work.FACTS, 5000)]
        in_order = sorted(day for day in set(days) if day is not None)

        def shown(days_to_try: Iterable[int]) -> Iterator[FactRow]:
            for day in days_to_try:
                checkpoint(Work.PRIVACY)
                safe = map(self._guarded, compress(rows, map(eq, days, repeat(day))))
                yield from (row for row in safe if row.date and row.date.sort_day is not None)

        return [*islice(shown(in_order), 1), *islice(shown(reversed(in_order)), 1)]

    @once
    def commonest_places(self, kinds: Kinds, among: Kinds, count: int) -> Sequence[str]:
        """As written in those of `person_facts(among)` that have these kinds. Only these are guarded."""
        rows = [row for row in paced(self._unguarded_facts(among), Work.PLACES, 5000) if row.kind in kinds]
        commonest = Counter(row.place for row in paced(rows, Work.PLACES, 5000) if row.place)
        places = dict(commonest.most_common(count))
        for row in paced(rows, Work.PRIVACY, 5000):
            if row.place in places and self._guarded(row).place != row.place:
                del places[row.place]
        return list(places)

    @once
    def family_facts(self, kinds: Kinds = ()) -> Sequence[FactRow]:
        rows = self._tree.family_facts(kinds)
        if self._open:
            return rows
        unshown = self._unshown_families()
        shown = [
            row for row in paced(rows, Work.PRIVACY, 5000) if not row.private and row.owner not in unshown
        ]
        return self._all_guarded(shown, of_family=True)

    @once
    def _unshown_families(self) -> frozenset[int]:
        links = self.links
        hidden = paced(list(self.hidden_people()), Work.PRIVACY)
        near = {family for one in hidden for family in (*links.partner_in[one], *links.child_in[one])}
        near.update(family for family, partners in enumerate(links.partners) if not partners)
        return frozenset(filterfalse(self._shows_family, paced(list(near), Work.PRIVACY)))

    @once
    def preferred_names(self) -> Sequence[Name | None]:
        """By person; None for the hidden and the unnamed."""
        names = list(self._tree.preferred_names())
        for person in () if self._open else paced(list(self._restricted()), Work.PRIVACY):
            names[person] = next(iter(self.names(person)), None)
        for person in self.hidden_people():
            names[person] = None
        return names

    @once
    def sexes(self) -> Sequence[Sex]:
        sexes = list(self._tree.sexes())
        for person in self.hidden_people():
            sexes[person] = Sex.UNKNOWN
        return sexes

    @once
    def cited_people(self) -> frozenset[int]:
        """Those with a source, which this view shows, for themselves, a name, a marriage or a fact."""
        people = self._still_citing(self._tree.with_citations(False) - self.hidden_people(), of_family=False)
        families = self._tree.with_citations(True) - (frozenset() if self._open else self._unshown_families())
        couples = map(self.links.partners.__getitem__, self._still_citing(families, of_family=True))
        return people.union(*couples) - self.hidden_people()

    def _still_citing(self, owners: frozenset[int], *, of_family: bool) -> frozenset[int]:
        """Without those whose citations are all private."""
        record = self.family if of_family else self.person
        doubtful = () if self._open else owners & self._tree.citing_privately(of_family)
        return owners - {one for one in paced(list(doubtful), Work.SOURCES) if not record(one).has_citation}

    @once
    def passages(self) -> Sequence[Passage]:
        """Every note, and every detail of a fact, that can be shown."""
        partners, hidden = self.links.partners, self.hidden_people()
        people = [one for one in self._tree.annotated_people() if one not in hidden]
        families = [one for one in self._tree.annotated_families() if self._open or self._shows_family(one)]
        found: list[Passage] = []
        for person in paced(people, Work.NOTES, 50):
            found += (
                Passage((person,), text) for text in self._texts(self._tree.person_texts(person), (person,))
            )
        for family in paced(families, Work.NOTES, 50):
            texts = self._texts(self._tree.family_texts(family), self._members(family))
            found += (Passage(partners[family], text) for text in texts)
        return found

    def _texts(self, record: Record, holders: Iterable[int]) -> list[str]:
        facts, notes = record.facts, record.notes
        if not self._open:
            facts = self._redactor.facts(facts, frozenset(holders))
            notes = self._redactor.notes(notes, frozenset(holders))
        return [
            *(note.text for note in notes),
            *(note.text for fact in facts for note in fact.notes),
            *(text for fact in facts for _, text in fact.details),
        ]

    def tasks(self) -> Sequence[Task]:
        """Only the owner gets them: they are notes to oneself, and may be about anyone."""
        return self._tree.tasks() if self._open else ()

    def findings(self) -> Sequence[ImportFinding]:
        """A guarded view gets no excerpts, which could be about anyone."""
        if self._open:
            return self._tree.findings()
        return [
            ImportFinding(found.code, found.treatment, people=found.people, shareable=True)
            for found in paced(self._tree.findings(), Work.PRIVACY)
            if found.shareable and not any(map(self.hidden, found.people))
        ]

    # Events, places, sources and pictures

    def events(self) -> Iterator[tuple[EventKey, FactRow]]:
        """All of `person_facts`, then all of `family_facts`."""
        if self._open:
            return self._tree.events()
        keys = (key for key, row in self._tree.events() if not row.private and self._holders(key))
        return zip(keys, chain(self.person_facts(), self.family_facts()), strict=True)

    def shared_events(self, person: int) -> Iterator[tuple[int, Associate]]:
        """The person's parts in others' events, each with an owner, from whose safe record it comes."""
        people, families = self._tree.sharing_events_with(person)
        records = chain(
            (((owner,), self.person(owner)) for owner in paced(list(people), Work.FACTS)),
            ((self.links.partners[one], self.family(one)) for one in paced(list(families), Work.FACTS)),
        )
        for owners, record in records:
            if owners and person not in owners:
                yield from (
                    (owners[0], one) for one in record.associates if one.person == person and one.event
                )

    def _holders(self, key: EventKey) -> frozenset[int]:
        """Nobody, if its owner is not shown."""
        if key.of_family:
            return self._members(key.owner) if self._shows_family(key.owner) else frozenset()
        return frozenset(() if self.hidden(key.owner) else (key.owner,))

    def event(self, key: EventKey) -> Fact | None:
        """With its notes, sources and coordinates. None if it is not shown."""
        fact = self._tree.event(key)
        if self._open:
            return fact
        holders = self._holders(key)
        return self._redactor.fact(fact, holders) if holders and not fact.private else None

    def event_in_outline(self, owner: int, place: int, *, of_family: bool) -> Fact | None:
        """The same, by its place in the owner's whole outline as this view gives it."""
        number = place if self._open else self._shown_numbers(owner, of_family)[place]
        return self.event(EventKey(of_family, owner, number))

    def _find_shown_numbers(self, owner: int, of_family: bool) -> list[int]:
        rows = self._tree.family_outline(owner) if of_family else self._tree.outline(owner)
        return [number for number, row in enumerate(rows) if not row.private]

    @once
    def places(self) -> Sequence[Place]:
        """Of the events, so that a house that was withheld leaves only its town."""
        return self._tree.places() if self._open else places_of(self.events(), self._coordinates)

    def _coordinates(self, key: EventKey, place: str) -> Coordinates | None:
        fact = self.event(key) if self._tree.coordinates(key, place) else None
        return fact.coordinates if fact else None

    @once
    def citing(self) -> "Citing":
        """Which sources are shown, and what cites each."""
        from kinscope.privacy.citing import Citing, GuardedCiting  # the first chart does not need them

        if self._open:
            return Citing(self._tree, self._aliases)
        return GuardedCiting(self._tree, self._aliases, self, self._holders, self._guard, self._redactor)

    def sources(self) -> Sequence[Source]:
        """The owner gets them all, and anyone else those that a visible record shows."""
        return list(self.citing().sources().values())

    @property
    def source_count(self) -> int:
        """Shown or not."""
        return len(self._tree.sources())

    @once
    def repositories(self) -> Sequence[Repository]:
        if self._open:
            return self._tree.repositories()
        held = (holding.repository for source in self.sources() for holding in source.holdings)
        return list({one.id: one for one in held if one.id}.values())

    @once
    def media(self) -> Sequence[Media]:
        media = self._tree.media()
        if self._open:
            return media
        attached = in_use(media, self._records_using, partial(self._aliases.given_to, "media"))
        scans = (item for source in self.sources() for item in source.media)
        return list({item.id: item for item in chain(attached, scans)}.values())

    @once
    def illustrated(self) -> Holders:
        """The people and families that are shown and may have a picture."""
        people, families = (paced(list(some), Work.PRIVACY) for some in self._tree.illustrated())
        return Holders(
            [one for one in people if not self.hidden(one)],
            [one for one in families if self._open or self._shows_family(one)],
        )

    def picture_record(self, owner: int, *, of_family: bool) -> Record:
        """Its pictures, and only the facts and citations that hold one."""
        whole = self._tree.picture_record(owner, of_family=of_family)
        if self._open:
            return whole
        holders = self._holders(EventKey(of_family, owner, 0))
        part = Family(whole.facts, (), whole.citations, whole.media)
        return self._redactor.family(part, holders) if holders else Record()

    def sources_with_scans(self) -> list[Source]:
        return [source for source in self.sources() if source.media] if self._tree.has_scans() else []

    def loose_pictures(self, attached: Collection[str]) -> Iterable[Media]:
        """Those whose id is not among these. They may show anyone, so only the owner gets them."""
        return self._tree.loose_pictures(attached) if self._open else ()

    def _records_using(self, item: Media) -> Iterator[Record]:
        people, families = self._tree.users_of(item)
        yield from (self.person(one) for one in sorted(people) if not self.hidden(one))
        yield from map(self.family, sorted(families))

    # Names

    @property
    def vocabulary(self) -> Sequence[str]:
        """Every folded word of every name and title, sorted. For widening a query only: never give it out."""
        return self._tree.name_index().vocabulary

    def people_named(self, choices: Iterable[Collection[str]]) -> set[int]:
        """The visible people whose names and titles hold at least one word of each choice."""
        choices = list(choices)
        found = self._tree.name_index().bearing_one_of_each(choices)
        hidden = self.all_hidden  # the first search must not wait for everyone to be judged
        found = found - (
            set(filter(self.hidden, paced(list(found), Work.PRIVACY))) if hidden is None else hidden
        )
        for person in () if self._open else found & self._restricted():
            own = self._own_words(person)
            if any(own.isdisjoint(choice) for choice in choices):
                found.remove(person)
        return found

    def name_length(self, person: int) -> int:
        """How many different words a person's names and titles have."""
        if person in self._restricted():
            return len(self._own_words(person))
        return self._tree.name_index().word_counts[person]

    @once
    def _restricted(self) -> frozenset[int]:
        """Those for whom the index may hold words that are not to be given out."""
        index = self._tree.name_index()
        return index.restricted if self._open else index.restricted | index.bearing_any(HINTS)

    def _own_words(self, person: int) -> set[str]:
        shown = self.person(person)
        return set(
            words(" ".join([*shown.titles, *(f"{name.full} {name.nickname}" for name in shown.names)]))
        )
