"""What a reader gives to everything above it."""

from collections.abc import Callable, Collection, Container, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple, Protocol

from kinscope.model.dates import Date
from kinscope.model.kinds import EventKind, Kinds
from kinscope.model.links import Links
from kinscope.model.name_index import NameIndex
from kinscope.model.places import Coordinates, Place
from kinscope.model.reading import Refusal
from kinscope.model.records import Fact, Family, Holders, Media, Name, Person, Record, Repository, Sex, Source
from kinscope.model.tasks import Task

MOST_PEOPLE_IN_COLUMNS = 250_000
"""Beyond this, columns take so much memory that they are built only when asked for."""


class UnreadableFileError(Exception):
    def __init__(self, cause: Refusal, **fields: str | int) -> None:
        """`fields` are those that the cause's message names."""
        super().__init__(cause)
        self.cause, self.fields = cause, fields


class Treatment(StrEnum):
    REPAIRED = "repaired"
    SKIPPED = "skipped"
    DOUBTFUL = "doubtful"


@dataclass(frozen=True, slots=True)
class ImportFinding:
    code: str
    treatment: Treatment
    line: int | None = None
    excerpt: str = ""
    """Text from the file, which may be about anyone."""
    people: tuple[int, ...] = ()
    shareable: bool = False
    """It is about the file as a whole, or only about `people` and nothing marked private."""
    read_as: str = ""
    """The character set used, where the excerpt names another."""


class FactRow(NamedTuple):
    """The outline of a fact that happened, for work on many people at once."""

    owner: int
    kind: EventKind
    value: str
    date: Date | None
    place: str
    sourced: bool
    """It has a citation that is evidence."""
    private: bool
    own_kind: str = ""
    asserted: bool = False


class EventKey(NamedTuple):
    """Which event is meant, in every view of a tree. Like a person's number, it is never given out."""

    of_family: bool
    owner: int
    number: int
    """Its place in the owner's whole outline."""


def places_of(
    events: Iterable[tuple[EventKey, FactRow]], locate: Callable[[EventKey, str], Coordinates | None]
) -> list[Place]:
    """In the order in which they are first met."""
    found: dict[str, Coordinates | None] = {}
    for key, row in events:
        if row.place and not found.get(row.place):
            found[row.place] = locate(key, row.place)
    return [Place(str(name), coordinates) for name, coordinates in found.items()]


class Passage(NamedTuple):
    """A note, or a detail of a fact."""

    owners: Sequence[int]
    text: str


class Citers(NamedTuple):
    by_source: Mapping[str, Holders]
    """By the source's id. A record is there once if it cites it as a whole, and once for each such fact."""
    in_general_facts: Holders
    """Those with a citation on a fact of their own kind."""


class Flags(NamedTuple):
    """What the file says outright about a person."""

    private: bool
    living: bool
    not_living: bool


class Tree(Protocol):
    """Records are parsed when asked for. Columns cover everyone, and are built on first use."""

    @property
    def links(self) -> Links: ...

    @property
    def encoding(self) -> str: ...

    @property
    def home(self) -> int:
        """The person whom the file starts from."""

    def person(self, index: int) -> Person: ...

    def family(self, index: int) -> Family: ...

    def person_id(self, index: int) -> str: ...

    def person_with_id(self, id: str) -> int | None: ...

    def people_with_id_in_any_case(self, id: str) -> Sequence[int]: ...

    def names(self, index: int) -> tuple[Name, ...]:
        """The same as `person(index).names`, at a fraction of the cost."""

    def pictures(self, index: int) -> tuple[Media, ...]:
        """The same as `person(index).media`, at a fraction of the cost."""

    def illustrated(self) -> Holders:
        """Those who may have a picture: their own, a fact's or a citation's."""

    def picture_record(self, index: int, *, of_family: bool) -> Record:
        """Only those pictures, with the facts and citations that hold them."""

    def has_scans(self) -> bool:
        """Whether any source may have a picture."""

    def loose_pictures(self, attached: Container[str]) -> Iterator[Media]:
        """Those with a record whose id is not among these."""

    def submitters(self) -> Sequence[Name]:
        """The names of those who made the file."""

    def preferred_names(self) -> Sequence[Name | None]:
        """Everyone's first name."""

    def annotated_people(self) -> Sequence[int]:
        """Those who have a note, or a fact with details."""

    def annotated_families(self) -> Sequence[int]: ...

    def person_texts(self, index: int) -> Record:
        """Only those notes and facts, without their sources and pictures."""

    def family_texts(self, index: int) -> Record: ...

    def with_citations(self, of_family: bool) -> frozenset[int]:
        """Those whose record `has_citation`, at a fraction of the cost."""

    def may_cite_privately(self, index: int, *, of_family: bool) -> bool:
        """False only if none of the record's citations is private, or on or of anything private."""

    def citing_privately(self, of_family: bool) -> frozenset[int]:
        """All for whom `may_cite_privately` holds."""

    def name_index(self) -> NameIndex: ...

    def sex(self, index: int) -> Sex: ...

    def sexes(self) -> Sequence[Sex]: ...

    def flags(self, index: int) -> Flags: ...

    def flagged(self) -> frozenset[int]:
        """All who have any of the `flags`."""

    def ages_and_causes_of_death(self, index: int) -> Sequence[str]:
        """As written under a death or a burial. An `outline` lacks them."""

    def has_only_a_name(self, index: int) -> bool:
        """Whether this is a copy that kept back all else about them."""

    def placeholders(self) -> frozenset[int]:
        """Those who stand in for people that were left out of a copy."""

    def outline(self, index: int, kinds: Kinds = ()) -> list[FactRow]:
        """One person's facts with these kinds; with no kinds, all of them."""

    def family_outline(self, index: int) -> list[FactRow]: ...

    def rejected_outline(self, index: int, kinds: Kinds, *, of_family: bool = False) -> list[FactRow]:
        """The facts that the file rejects, which no other outline has."""

    def sharing_events_with(self, index: int) -> Holders:
        """The people and families who may have this person as an associate in an event."""

    def person_facts(self, kinds: Kinds = ()) -> Sequence[FactRow]:
        """Everyone's `outline`, in order of owner."""

    def family_facts(self, kinds: Kinds = ()) -> Sequence[FactRow]: ...

    def events(self) -> Iterator[tuple[EventKey, FactRow]]:
        """All of `person_facts`, then all of `family_facts`."""

    def event(self, key: EventKey) -> Fact: ...

    def coordinates(self, key: EventKey, place: str) -> Coordinates | None:
        """The same as `event(key).coordinates`, given its place, at a fraction of the cost."""

    def places(self) -> Sequence[Place]: ...

    def sources(self) -> Sequence[Source]:
        """Those with a record, cited or not, then those that are written out where they are cited."""

    def source(self, id: str) -> Source | None: ...

    def citers(self) -> Citers: ...

    def cited_in_outline(self, index: int, *, of_family: bool) -> list[Collection[str]]:
        """For each row of a whole outline, the ids of the sources that it cites."""

    def repositories(self) -> Sequence[Repository]: ...

    def media(self) -> Sequence[Media]: ...

    def users_of(self, item: Media) -> Holders:
        """The people and families whose records may hold one of those."""

    def tasks(self) -> Sequence[Task]: ...

    def private_families(self) -> frozenset[int]: ...

    def private_memberships(self) -> frozenset[tuple[int, int]]:
        """The (child, family) links that are marked private, or that a private adoption made."""

    def findings(self) -> Sequence[ImportFinding]: ...
