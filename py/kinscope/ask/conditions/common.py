"""What the conditions share."""

from collections.abc import Mapping, Sequence

from kinscope.ask.asking import Asking, UnanswerableError
from kinscope.ask.kin import is_only_in_a_sense, kin_of, term_of
from kinscope.ask.meaning import Condition, Kin, People
from kinscope.ask.selection import Selection
from kinscope.model.links import Link
from kinscope.pacing import Work, once, paced
from kinscope.privacy import View
from kinscope.query.events.vitals import life_of, may_be_living
from kinscope.query.listing.sorting import ORDERS
from kinscope.wording.answers import labels
from kinscope.wording.catalogue import _
from kinscope.wording.kin import term_text

FEW = 200
"""So many people are judged one by one, without building a column for everyone."""
MOST_COUNTED = 5000


def leans_on_subject(who: People | None) -> bool:
    """In "who married his cousin", "his" is not the selected person."""
    return bool(who and who.of and (who.of.role == "selected" or leans_on_subject(who.of)))


def kin_noun(kin: Kin, count: int, *, as_label: bool = False) -> str:
    if term := term_of(kin):
        return term_text(term, as_label=as_label, count=count)
    noun = labels.line_noun(kin.line, count)
    return noun[:1].upper() + noun[1:] if as_label else noun


def read_kin(asking: Asking, kin: Kin) -> None:
    """What its noun does not say."""
    if kin.side:
        asking.read(_(labels.SIDES[kin.side]))
    if kin.sex and not term_of(kin):
        asking.read(_(labels.SEXES[kin.sex]))
    if kin.link is Link.BIRTH:
        asking.note(_(labels.BY_BIRTH_ONLY))
    if kin.half is False:
        asking.read(_(labels.FULL_SIBLINGS))
    if kin.older is not None:
        asking.read(_(labels.AGES[kin.older]))
    if kin.line == "blood" and min(kin.up, kin.down) == 1 and kin.up != kin.down and not kin.in_law:
        asking.note(_(labels.WITHOUT_SPOUSES))


def read_value(asking: Asking, kind: str, value: str) -> None:
    asking.read(_(labels.VALUES[kind], value=value))


def by_living(asking: Asking, some: Selection, condition: Condition) -> None:
    view, is_wanted = asking.view, condition.test != "dead"
    if len(some.people) <= FEW:
        surely, maybe = _living_among(view, [one for one in some.people if not view.hidden(one)])
    else:
        surely, maybe = _all_living(view)
    living = surely | maybe
    some.doubtful |= maybe
    some.keep((living if is_wanted else set(some.people) - living).__contains__)


def is_taken_as_living(view: View, person: int) -> bool:
    """Privacy hides someone who died "after 2000", to be safe. An answer goes by the file's word."""
    return may_be_living(view, person) and not life_of(view, person).died


def _living_among(view: View, people: Sequence[int]) -> tuple[set[int], set[int]]:
    """Those who were born lately, and those who have no date at all."""
    living = [one for one in paced(people, Work.PRIVACY) if is_taken_as_living(view, one)]
    surely = {one for one in paced(living, Work.FACTS) if life_of(view, one).born}
    return surely, set(living) - surely


@once
def _all_living(view: View) -> tuple[set[int], set[int]]:
    return _living_among(view, view.visible_people())


def kin_counts(view: View, people: Sequence[int], kin: Kin) -> Mapping[int, int] | Sequence[int]:
    if len(people) > MOST_COUNTED or (len(people) == view.size and is_near(kin)):
        if not is_near(kin):
            raise UnanswerableError(_(labels.TOO_MANY))
        return everyones_count(view, kin)
    return {one: _count(view, one, kin) for one in paced(people, Work.COUNTING, 20)}


def _count(view: View, person: int, kin: Kin) -> int:
    """A stepson is not counted as a son."""
    people, tied = kin_of(view, person, kin)[0], view.links.not_by_birth
    if not tied or kin.line != "blood" or kin.in_law:
        return len(people)
    return sum(
        not ((person in tied or one in tied) and is_only_in_a_sense(view, person, one, kin)) for one in people
    )


@once
def children_counts(view: View) -> Sequence[int | None]:
    """The column that lists are sorted by, less stepchildren and foster children."""
    counts = list(ORDERS["children"].keys(view))
    parents = {
        parent for ties in paced(list(view.links.not_by_birth.values()), Work.COUNTING) for _, parent in ties
    }
    for parent in paced(list(parents), Work.COUNTING):
        counts[parent] = counts[parent] and _count(view, parent, Kin(down=1))
    return counts


def is_near(kin: Kin) -> bool:
    is_plain = kin.link is not Link.STEP and not kin.in_law
    return kin.line in ("spouses", "partners", "twins") or (
        kin.line == "blood" and kin.up + kin.down <= 2 and is_plain
    )


@once
def everyones_count(view: View, kin: Kin) -> Sequence[int]:
    return [_count(view, one, kin) for one in paced(range(view.size), Work.COUNTING)]
