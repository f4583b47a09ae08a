"""Conditions on what the file lacks."""

from functools import partial
from itertools import chain
from typing import TYPE_CHECKING

from kinscope.ask import vocabulary
from kinscope.ask.conditions.common import (
    by_living,
    children_counts,
)
from kinscope.ask.conditions.recorded import first_rows
from kinscope.ask.facts import named_as
from kinscope.ask.kin import kin_of
from kinscope.ask.meaning import Condition, Kin
from kinscope.ask.selection import Selection
from kinscope.model.kinds import BIRTHS, DEATHS, SEPARATIONS, VITALS, EventKind
from kinscope.model.links import Link
from kinscope.model.records import Sex
from kinscope.pacing import Work, once, paced
from kinscope.privacy import View
from kinscope.query.events import vitals
from kinscope.query.listing.groups import text_groups
from kinscope.wording.answers import labels
from kinscope.wording.answers.lives import fact_details
from kinscope.wording.catalogue import _

if TYPE_CHECKING:
    from kinscope.ask.choosing import Choosing

_VITALS = {"birth": BIRTHS, "death": DEATHS}
KIN_LACKED = ("children", "spouses", "siblings")


def by_lack(asking: "Choosing", some: Selection, condition: Condition) -> None:
    view, missing = asking.view, condition.missing.replace(" ", "_")
    asking.read(_(labels.MISSING[missing]))
    if missing in ("parents", "birth", "death", "sources"):
        nearly = _with_blank_parents(view) if missing == "parents" else _with_a_stand_in(view, missing)
        passing = some.so_far()(nearly) if nearly else ()
        some.where(missing=missing)
        some.add(passing, surely=missing == "parents")
        if missing in _VITALS:
            some.detail = partial(_stand_in_text, view, missing)
        if missing in _VITALS:  # a date that cannot be read is still a date
            some.doubtful |= _with_any_date(view, missing).intersection(some.people)
        asking.note(_(labels.EMPTY_SOURCES) if missing == "sources" else "")
    elif missing in ("father", "mother"):
        parent = Kin(up=1, sex=Sex.MALE if missing == "father" else Sex.FEMALE, link=Link.BIRTH)
        some.keep(lambda one: not kin_of(view, one, parent)[0])
    elif missing == "children":
        some.keep(_childless(view).__contains__)
    elif missing == "siblings":
        some.keep(lambda one: view.links.child_in[one] and not view.links.siblings(one))
    elif missing == "spouses":
        some.keep(_never_married(view).__contains__)
    else:
        by_person = text_groups(view, missing).by_person
        some.keep(lambda one: not by_person[one])
        if missing == "occupation":  # one may be an event of a program's own kind
            employed = first_rows([asking.find_events({"type": one}) for one in ("occupation", "employment")])
            some.keep(lambda one: one not in employed)
    if missing in ("parents", "father", "mother"):  # they have adoptive ones, or the like
        others = paced(list(view.links.not_by_birth), Work.LISTING)
        kin = Kin(up=1, sex={"father": Sex.MALE, "mother": Sex.FEMALE}.get(missing))
        if adopted := {one for one in others if kin_of(view, one, kin)[0]}.intersection(some.people):
            some.doubtful |= adopted
            asking.note(_(labels.BY_BIRTH_ONLY))
    if condition.test == "died lacking":
        asking.read(_(labels.TESTS["dead"]))
        by_living(asking, some, Condition("dead"))
    if missing in KIN_LACKED:
        asking.note(_(labels.MAY_BE_UNRECORDED))


@once
def _with_a_stand_in(view: View, event: str) -> list[int]:
    """Those whose only date is a baptism's or a burial's."""
    if event not in _VITALS:
        return []
    rows = paced((vitals.births if event == "birth" else vitals.deaths)(view), Work.FACTS, 5000)
    return [row.owner for row in rows if row and row.kind not in (EventKind.BIRTH, EventKind.DEATH)]


@once
def _with_any_date(view: View, event: str) -> frozenset[int]:
    rows = paced(view.person_facts(VITALS), Work.FACTS, 5000)
    return frozenset(row.owner for row in rows if row.date and row.kind in _VITALS[event])


def _stand_in_text(view: View, event: str, person: int) -> str:
    life = vitals.life_of(view, person)
    date, kind = (life.born, life.born_from) if event == "birth" else (life.died, life.died_from)
    return named_as(kind, fact_details("", date, "")) if kind else ""


@once
def _with_blank_parents(view: View) -> list[int]:
    links, named = view.links, view.people_named([vocabulary.BLANKS])
    blanks = {one for one in paced(list(named), Work.LISTING) if vocabulary.is_a_blank(view, one)}
    children = {child for one in blanks for child in links.birth_children(one) if not view.hidden(child)}
    return sorted(one for one in children if blanks.issuperset(links.birth_parents(one)))


@once
def _never_married(view: View) -> frozenset[int]:
    """Single parents too, and couples of whom the file says so."""
    links = view.links
    wed, unwed = (
        {row.owner for row in paced(view.family_facts(kinds), Work.FACTS, 5000)}
        for kinds in ((EventKind.MARRIAGE, *SEPARATIONS), (EventKind.NOT_MARRIED,))
    )
    couples = (
        partners
        for family, partners in enumerate(paced(links.partners, Work.COUNTING, 5000))
        if family in wed or (len(partners) > 1 and family not in unwed)
    )
    own = (row.owner for row in view.person_facts((EventKind.MARRIAGE,)))
    return frozenset(range(view.size)).difference(chain.from_iterable(couples), own)


@once
def _childless(view: View) -> frozenset[int]:
    counts = paced(children_counts(view), Work.COUNTING, 5000)
    return frozenset(person for person, count in enumerate(counts) if count == 0)
