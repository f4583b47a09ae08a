"""One question being answered: the tools' queries that it makes, and all that it has to say."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from kinscope.model.dates import Date
from kinscope.model.records import Citation
from kinscope.privacy import View
from kinscope.query.events.filters import EventCriteria
from kinscope.query.events.finding import FoundEvents, search_events
from kinscope.query.listing import Found, find
from kinscope.query.listing.declaring import Written
from kinscope.query.listing.filters import Criteria
from kinscope.session.screen import Screen
from kinscope.wording.answers.composing import citation_text
from kinscope.wording.sentences import Sentence


class Call(NamedTuple):
    tool: str
    input: Written


class Status(StrEnum):
    ANSWERED = "answered"
    CHOOSE = "choose"
    NOT_UNDERSTOOD = "not_understood"


@dataclass
class Answer:
    status: Status = Status.ANSWERED
    sentence: Sentence = field(default_factory=list)
    reading: list[Sentence] = field(default_factory=list)
    """How the question was read, as labels."""
    notes: list[str] = field(default_factory=list)
    sources: list[str] = field(default_factory=list)
    people: Sequence[int] = ()
    """Those whom it lists, or those to choose from."""
    namesakes: Sequence[int] = ()
    """Others whom a name could have meant."""
    call: Call | None = None
    """The last tool call behind it."""
    show: Call | None = None
    """The call whose view shows it."""


class UnanswerableError(Exception):
    """The message, if there is one, is worded for the user."""


class NobodyError(Exception):
    """The question is about someone whom the tree lacks, such as a father who is not known."""

    def __init__(self, sentence: Sentence) -> None:
        super().__init__()
        self.sentence = sentence


class AmbiguousError(Exception):
    def __init__(self, people: Sequence[int], call: Call | None) -> None:
        super().__init__()
        self.people, self.call = people, call


class Asking:
    def __init__(self, view: View, screen: Screen, chosen: Iterable[int], *, widely: bool = False) -> None:
        self.view, self.screen, self.answer = view, screen, Answer()
        self.chosen = list(chosen)
        """Whom the user has picked for ambiguous names, in turn."""
        self.subject: Sequence[int] | None = None
        """Whom a later "he" or "their" means."""
        self.subject_is_me = False
        self.named: list[int] = []
        """Those whom the question has named so far."""
        self.moment: tuple[str, Date] | None = None
        """Before or after someone's event, or at it, where whole years are too coarse."""
        self.owners: Sequence[int] = ()
        """Whose spouses are being narrowed by their weddings."""
        self.compared_with: int | None = None
        """Whose date a time was taken from."""
        self.bounds: dict[str, dict[str, str | int]] = {}
        """For each kind of event, where and when it had to be."""
        self.widely, self.could_widen = widely, False
        """Whether a surname takes in the longer ones that have it, and whether there are any."""
        self.found_nobody = False
        self.passed_over_hidden = False
        """A relative who is hidden could not be judged."""
        self.has_two_senses = False
        """Yes would suit one and no the other, so only the facts are given."""
        self.is_unsure = False
        """Some people could not be judged, so there may be more."""

    def read(self, label: Sentence | str) -> None:
        pieces: Sentence = [label] if isinstance(label, str) else label
        if pieces not in self.answer.reading:
            self.answer.reading.append(pieces)

    def note(self, *texts: str) -> None:
        self.answer.notes += (text for text in texts if text and text not in self.answer.notes)

    def cite(self, citations: Iterable[Citation]) -> None:
        self.answer.sources = list(
            filter(None, dict.fromkeys([*self.answer.sources, *map(citation_text, citations)]))
        )

    def called(self, tool: str, /, **given: str | int | None) -> Call:
        self.answer.call = call(tool, **given)
        return self.answer.call

    def find_people(self, filters: Mapping[str, str | int]) -> Found:
        self.called("find_people", **filters)
        return find(self.view, Criteria.checked(self.view, filters))

    def find_events(self, filters: Mapping[str, str | int]) -> FoundEvents:
        self.called("find_events", **filters)
        return search_events(self.view, EventCriteria.checked(self.view, filters))

    def show_person(self, person: int, tool: str = "inspect_indi") -> None:
        id = self.view.id(person)
        self.called(tool, id=id)
        self.answer.show = call("show_view", view="person", id=id)


def call(tool: str, /, **given: str | int | None) -> Call:
    return Call(tool, {key: value for key, value in given.items() if value is not None})
