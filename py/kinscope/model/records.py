"""What a tree says about one person or family. Links between them are in `links`."""

import re
from collections.abc import Callable, Collection, Sequence
from dataclasses import field, replace
from enum import StrEnum, auto
from typing import NamedTuple

from kinscope.model.crops import Crop
from kinscope.model.dates import Date
from kinscope.model.kinds import Detail, EventKind, Role
from kinscope.model.places import Coordinates
from kinscope.model.values import value
from kinscope.model.withheld import Withheld

_ONLY_FILLS_A_FIELD = re.compile(
    r"[\W_]*+(?:(?:unknown|untitled|unspecified|no|new)(?: source)?|source(?: unknown)?|none|n/a|unsourced"
    r"|unbekannt|(?:source )?inconnue?|sans titre|onbekend|okänd|desconocid[oa])?[\W_]*+",
    re.IGNORECASE,
)


def says_something(text: str) -> bool:
    """A text that is withheld does, though this reader is not told what."""
    return isinstance(text, Withheld) or not _ONLY_FILLS_A_FIELD.fullmatch(text)


class Sex(StrEnum):
    MALE = "male"
    FEMALE = "female"
    OTHER = "other"
    UNKNOWN = "unknown"


class Hidden(StrEnum):
    LIVING = "living"
    PRIVATE = "private"


class Holders(NamedTuple):
    people: Collection[int]
    families: Collection[int]


Sharing = Callable[[], Holders] | None
"""Everyone to whom a note, picture or source is attached. It takes a look at them all."""


@value
class Note:
    text: str
    private: bool = False
    sharing: Sharing = field(default=None, compare=False, repr=False)
    about: str = field(default="", compare=False, repr=False)
    """The name of a witness who has no record, when the note is on them."""


@value
class Media:
    path: str = ""
    """As the file writes it: a path on its author's computer, or a web address."""
    title: str = ""
    primary: bool = False
    private: bool = False
    sharing: Sharing = field(default=None, compare=False, repr=False)
    cropped: bool = field(default=False, repr=False)
    """The tree means only a part of it."""
    id: str = ""
    """The same wherever it is attached, whatever its title there."""
    crop: Crop | None = field(default=None, repr=False)
    """Which part, if the tree says."""
    date: Date | None = field(default=None, repr=False)
    place: str = field(default="", repr=False)
    notes: tuple[Note, ...] = field(default=(), repr=False)

    @property
    def part_path(self) -> str:
        """The path, with a fragment if there is a crop. The page draws such a path as that part alone."""
        return self.path + self.crop.fragment if self.path and self.crop else self.path


@value
class Repository:
    name: str = ""
    private: bool = False
    id: str = ""


@value
class Holding:
    """Where a source is kept. A file may give call numbers and no repository."""

    repository: Repository
    call_numbers: tuple[str, ...] = ()


@value
class Source:
    title: str = ""
    author: str = ""
    publication: str = ""
    holdings: tuple[Holding, ...] = ()
    text: str = ""
    notes: tuple[Note, ...] = ()
    media: tuple[Media, ...] = ()
    private: bool = False
    sharing: Sharing = field(default=None, compare=False, repr=False)
    id: str = ""
    """Empty where a citation names no source, or one that is withheld."""

    def __hash__(self) -> int:
        """Not of its notes and scans, which would be gone through for each of its citations."""
        return hash((self.id, self.title))

    @property
    def is_empty(self) -> bool:
        """Nothing in it says what it is."""
        texts = (self.title, self.author, self.publication, self.text)
        return not (self.holdings or self.notes or self.media or any(map(says_something, texts)))

    @property
    def repository_name(self) -> str:
        """The first, where there is room for only one."""
        return self.holdings[0].repository.name if self.holdings else ""


class Quality(StrEnum):
    """How good a citation's evidence is, from the worst to the best."""

    UNRELIABLE = auto()
    QUESTIONABLE = auto()
    SECONDARY = auto()
    PRIMARY = auto()


@value
class Citation:
    source: Source
    page: str = ""
    text: str = ""
    notes: tuple[Note, ...] = ()
    media: tuple[Media, ...] = ()
    private: bool = False
    date: Date | None = None
    """When the entry was made in the source."""
    quality: Quality | None = None

    @property
    def is_evidence(self) -> bool:
        """The rule for "has a source". An empty one counts only if the citation itself says where to look."""
        own = self.notes or self.media or says_something(self.page) or says_something(self.text)
        return bool(own) or not self.source.is_empty

    @property
    def is_restricted(self) -> bool:
        return self.private or self.source.private


@value
class Name:
    full: str
    """In the order written, without slashes."""
    given: str = ""
    surname: str = ""
    nickname: str = ""
    kind: str = ""
    """Such as birth, married or aka."""
    private: bool = False


@value
class Fact:
    """An event or an attribute."""

    kind: EventKind
    own_kind: str = ""
    """What a general event or fact says that it is."""
    value: str = ""
    date: Date | None = None
    place: str = ""
    details: tuple[tuple[Detail, str], ...] = ()
    """Further texts, such as the cause or the address."""
    happened: bool = True
    """False when the file says that it did not."""
    notes: tuple[Note, ...] = ()
    citations: tuple[Citation, ...] = ()
    media: tuple[Media, ...] = ()
    private: bool = False
    asserted: bool = False
    """The file says outright that it happened, where some programs write an empty one for everyone."""
    coordinates: Coordinates | None = None
    rejected: bool = False
    """A claim that the file's author found to be wrong, and so counts as not having happened."""

    @property
    def sourced(self) -> bool:
        return any(citation.is_evidence for citation in self.citations)


@value
class Associate:
    """Someone in the tree who is tied to a record in another way than by family, such as a godparent."""

    person: int
    role: Role = Role.OTHER
    event: Fact | None = None
    """In which they had that role. It has only its kind, date and place."""
    private: bool = False
    own_role: str = ""
    """The file's words for any other role."""
    notes: tuple[Note, ...] = ()


@value
class ParentLink:
    """What is noted about someone's being a child of a family."""

    family: int
    notes: tuple[Note, ...]


@value
class Record:
    facts: tuple[Fact, ...] = ()
    notes: tuple[Note, ...] = ()
    citations: tuple[Citation, ...] = ()
    media: tuple[Media, ...] = ()
    associates: tuple[Associate, ...] = field(default=(), kw_only=True)

    @property
    def has_citation(self) -> bool:
        """One that is evidence."""
        return any(one.is_evidence for one in self.citations) or any(fact.sourced for fact in self.facts)

    def citations_of(self, source_id: str) -> list[tuple[Fact | None, list[Citation]]]:
        """By what they support: first the record as a whole, which is None, and then each fact."""
        held: list[tuple[Fact | None, tuple[Citation, ...]]] = [(None, self.citations)]
        held += ((fact, fact.citations) for fact in self.facts)
        found = ((fact, [one for one in all_ if one.source.id == source_id]) for fact, all_ in held)
        return [pair for pair in found if pair[1]]

    def fact(self, *kinds: EventKind) -> Fact | None:
        """The first fact that happened, trying the kinds in order."""
        return next(
            (fact for kind in kinds for fact in self.facts if fact.kind == kind and fact.happened), None
        )


@value
class Family(Record):
    unnamed_partners: tuple[str, ...] = ()
    """Descriptions of partners who have no record, such as "A travelling printer"."""
    unnamed_children: tuple[str, ...] = ()


@value
class Person(Record):
    id: str = ""
    names: tuple[Name, ...] = ()
    """The preferred one first."""
    sex: Sex = Sex.UNKNOWN
    hidden: Hidden | None = None
    """Set only on a placeholder, which has nothing else but its id."""
    parent_links: tuple[ParentLink, ...] = ()
    """Only those that have notes."""

    @property
    def titles(self) -> list[str]:
        return [
            fact.value for fact in self.facts if fact.kind == EventKind.TITLE and fact.value and fact.happened
        ]

    @property
    def portraits(self) -> list[Media]:
        return portraits_among(self.media)


def portraits_among(media: Sequence[Media]) -> list[Media]:
    """Preferred ones first. The portrait is the first that can be shown, which only the page can tell."""
    parts = (replace(item, path=item.part_path, crop=None) if item.crop else item for item in media)
    return sorted((item for item in parts if item.path), key=lambda item: not item.primary)
