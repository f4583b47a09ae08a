"""Some people, narrowed step by step, with the one tool call that lists them if there is one."""

from collections.abc import Callable, Collection, Mapping, Sequence
from itertools import filterfalse

from kinscope.ask.asking import Asking, Call, call
from kinscope.ask.meaning import Kin
from kinscope.model.tree import FactRow
from kinscope.pacing import Work, paced
from kinscope.query.events.finding import FoundEvents
from kinscope.query.kinship import terms
from kinscope.query.listing.declaring import Written
from kinscope.query.listing.filters import Criteria
from kinscope.query.listing.narrowing import NARROWINGS, Shortlist
from kinscope.wording.answers import labels
from kinscope.wording.event_lists import event_notes
from kinscope.wording.lists import list_notes
from kinscope.wording.sentences import Sentence
from kinscope.wording.unknown_data import NOT_CHECKED

_ONE_EVENT = frozenset(("event", "place", "fromYear", "toYear"))
"""A call has room for only one event."""


class Selection:
    def __init__(
        self, asking: Asking, people: Sequence[int] | None = None, filters: Written | None = None
    ) -> None:
        """Everyone, unless there are people, or filters that find them."""
        self._asking, self._people = asking, people
        self.filters: Written | None = filters if people is not None else filters or {}
        """Of the `find_people` call that lists exactly these people."""
        self._events: Written | None = None
        self.detail: Callable[[int], str] = lambda person: ""
        """What to say beside a name."""
        self.label: Sentence = []
        self.anchors: Sequence[int] = ()
        """Whose kin they are."""
        self.halves: Sequence[Sequence[int]] = ()
        """Of "these and those"."""
        self.kin: Kin | None = None
        self.chain: tuple[int, tuple[terms.Kin | terms.Partner, ...]] | None = None
        """Someone, and the steps from them to these people, as in "her father's sisters"."""
        self.is_narrowed = False
        self.rank = ""
        self.noted: tuple[str, Sequence[int]] = ("", ())
        """A word that was sought in one kind of fact, and the others whose records have it elsewhere."""
        self.if_nobody: Sentence = []
        """What to say, where the file may only put it in other words."""
        self.rivals: Sequence[int] = ()
        """Those whom vague dates could put in the leaders' place."""
        self.undated_forebears: Sequence[int] = ()
        """Of the first born. They were born earlier still."""
        self.first_born: Sequence[int] = ()
        """By date of birth, where someone with none had died before."""
        self.listed_by: Written | None = None
        """The filters of the list that these people head, or that has most of them."""
        self.may_mean_earliest: Sequence[int] = ()
        """Those among whom "the oldest" was taken for the longest lived."""
        self.doubtful: set[int] = set()
        """Those for whom the file leaves it open. They are in the list, and an answer sets them apart."""
        self.asks_who_was_alive = False

    @property
    def is_everyone(self) -> bool:
        return self.filters == {}

    @property
    def people(self) -> Sequence[int]:
        if self._people is None:
            if self.is_everyone:
                return self._asking.view.visible_people()
            found = self._asking.find_people(self.filters or {})
            self._people = found.people
            self._asking.note(*list_notes(found))
        return self._people

    @property
    def call(self) -> Call | None:
        if (filters := self.listed_by or self.filters) is not None:
            return call("find_people", **filters)
        return None if self._events is None else call("find_events", **self._events)

    @property
    def relatives(self) -> Written | None:
        """The filters, if they are only those that every tool takes."""
        return (
            self.filters if self.filters is not None and self.filters.keys() <= {"relation", "of"} else None
        )

    def where(self, **more: str | int) -> None:
        """Filters of `find_people`."""
        filters, self.is_narrowed = self.filters, True
        if filters is not None and not _clash(filters, more):
            self.filters, self._people = filters | more, None
            return
        view = self._asking.view
        if "relation" in more:
            self.keep(set(self._asking.find_people(more).people).__contains__, self.people)
            return
        self.keep(lambda person: True)
        shortlist = Shortlist(view, self.people)
        Criteria.checked(view, more).asked.narrow(shortlist, NARROWINGS)
        self._asking.called("find_people", **more)
        self._asking.note(*(NOT_CHECKED[what](people) for people, what in shortlist.unjudged))
        self.become(shortlist.people)

    def so_far(self) -> Callable[[Sequence[int]], Collection[int]]:
        """Which of a few visible people pass what has been asked until now, without listing all who do."""
        view, filters = self._asking.view, self.filters
        if filters is None or "relation" in filters:
            return set(self.people).intersection

        def passing(people: Sequence[int]) -> Collection[int]:
            shortlist = Shortlist(view, people)
            Criteria.checked(view, filters).asked.narrow(shortlist, NARROWINGS)
            return set(shortlist.people)

        return passing

    def event_rows(self, find: Callable[[], Mapping[int, FactRow]]) -> Mapping[int, FactRow]:
        """Each one's first event that fits. The list has found them already, if it is one call."""
        return find() if self.filters is None else self._asking.find_people(self.filters).events

    def with_event(self, filters: Mapping[str, str | int]) -> FoundEvents:
        """Filters of `find_events`. The people come in the order of their events."""
        relatives = self.relatives
        allowed = None if relatives is not None and not relatives else set(self.people)
        asked = {**(relatives or {}), **filters}
        found = self._asking.find_events(asked)
        owners = (
            one for number in paced(found.numbers, Work.LISTING, 5000) for one in found.table.people(number)
        )
        self.become([one for one in dict.fromkeys(owners) if allowed is None or one in allowed])
        self._events = None if relatives is None else asked
        self._asking.note(*event_notes(found) if relatives is not None else ())
        return found

    def keep(self, test: Callable[[int], object], among: Sequence[int] | None = None) -> None:
        """Hidden people go, whatever their details."""
        view, all_visible = self._asking.view, among is None and self.is_everyone
        kept = list(filter(test, paced(self.people if among is None else among, Work.LISTING, 2000)))
        if not all_visible and view.all_hidden != frozenset():
            kept = list(filterfalse(view.hidden, paced(kept, Work.LISTING, 2000)))
        self.become(kept)

    def add(self, people: Collection[int], *, surely: bool = True) -> None:
        """Those whom the filters do not find. The list on show stays that of the filters."""
        if people and (added := set(people).difference(self.people)):
            call = self.listed_by or self.filters, self._events
            self.become([*self.people, *sorted(added)])
            self.listed_by, self._events = call
            self.doubtful = self.doubtful - added if surely else self.doubtful | added

    def sure_and_doubtful(self) -> tuple[Sequence[int], Sequence[int]]:
        if not self.doubtful:
            return self.people, ()
        is_doubtful = self.doubtful.__contains__
        return list(filterfalse(is_doubtful, self.people)), list(filter(is_doubtful, self.people))

    def keep_the_sure(self) -> None:
        """Before anything is worked out from them."""
        sure, doubtful = self.sure_and_doubtful()
        if doubtful:
            self._asking.note(labels.only_possible(len(doubtful)))
            self._asking.is_unsure = True
            self.become(sure)

    def become(self, people: Sequence[int]) -> None:
        self._people, self.is_narrowed = people, True
        self.filters = self.listed_by = self._events = None


def _clash(filters: Written, more: Mapping[str, object]) -> bool:
    both_have_events = not (_ONE_EVENT.isdisjoint(filters) or _ONE_EVENT.isdisjoint(more))
    lifespans = any("Lifespan" in key for key in filters) and any("Lifespan" in key for key in more)
    return both_have_events or lifespans or not filters.keys().isdisjoint(more)
