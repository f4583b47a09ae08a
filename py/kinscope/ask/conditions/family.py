"""Conditions on people's relatives, and on what the file lacks."""

from dataclasses import replace
from functools import partial
from itertools import chain, combinations
from typing import TYPE_CHECKING

from kinscope.ask import vocabulary
from kinscope.ask.asking import Asking, UnanswerableError
from kinscope.ask.conditions.common import (
    FEW,
    MOST_COUNTED,
    by_living,
    children_counts,
    everyones_count,
    is_near,
    kin_counts,
    kin_noun,
    leans_on_subject,
    read_kin,
)
from kinscope.ask.conditions.events import by_event
from kinscope.ask.conditions.mentions import also_mentioned
from kinscope.ask.conditions.recorded import first_rows
from kinscope.ask.facts import OF_COUPLES, happenings, named_as
from kinscope.ask.kin import kin_of, plain, sex_in_family
from kinscope.ask.meaning import Amount, Condition, Kin, People
from kinscope.ask.selection import Selection
from kinscope.model.date_forms import Qualifier
from kinscope.model.kinds import BIRTHS, DEATHS, SEPARATIONS, VITALS, EventKind
from kinscope.model.links import Link
from kinscope.model.records import Sex
from kinscope.pacing import Work, once, paced
from kinscope.privacy import View
from kinscope.query.events import vitals
from kinscope.query.events.vitals import may_be_living
from kinscope.query.kinship.couples import is_later
from kinscope.query.listing.groups import text_groups
from kinscope.wording.answers import groups, labels
from kinscope.wording.answers.composing import people_text
from kinscope.wording.answers.lives import fact_details
from kinscope.wording.catalogue import _
from kinscope.wording.lists import labelled
from kinscope.wording.sentences import as_text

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
            rows = paced(view.person_facts(VITALS), Work.FACTS, 5000)
            written = {row.owner for row in rows if row.date and row.kind in _VITALS[missing]}
            some.doubtful |= written.intersection(some.people)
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


def by_number_of_kin(asking: Asking, some: Selection, condition: Condition) -> None:
    kin = (
        plain(condition.kin[0]) if condition.kin else Kin("twins" if condition.test == "twin" else "spouses")
    )
    amount = condition.amount or Amount(least=1)
    if condition.test != "twin":
        asking.read(labelled(kin_noun(kin, 2, as_label=True), labels.range_text(*amount.bounds)))
        read_kin(asking, kin)
    counts, before = kin_counts(asking.view, some.people, kin), None if some.is_everyone else some.people
    least, most = amount.bounds
    most = asking.view.size if most is None else most
    some.keep(lambda one: least <= counts[one] <= most)
    if condition.test == "marriages" and least > 1:
        people = paced(some.people, Work.LISTING)
        some.doubtful.update(one for one in people if _weddings_recorded(asking.view, one) < least)
    if kin.line == "twins":
        alike = _born_in_a_siblings_year(asking.view)
        some.add(alike if before is None else alike.intersection(before), surely=False)
        also_mentioned(asking.view, some, before, ["twin"])
    if condition.test != "twin":
        some.detail = lambda one: groups.kin_detail(counts[one], kin_noun(kin, counts[one]))


def _weddings_recorded(view: View, person: int) -> int:
    outlines = map(view.family_outline, view.links.partner_in[person])
    return sum(any(row.kind in (EventKind.MARRIAGE, *SEPARATIONS) for row in rows) for rows in outlines)


@once
def _born_in_a_siblings_year(view: View) -> frozenset[int]:
    """Where one of the two has a bare year, and neither date is a guess."""
    births, found = vitals.births(view), set[int]()
    for children in paced(view.links.children, Work.COUNTING):
        rows = (row for one in children if (row := births[one]) and row.kind is EventKind.BIRTH)
        dated = [
            (row.owner, row.date) for row in rows if row.date and row.date.form.qualifier is Qualifier.NONE
        ]
        for (one, date), (other, again) in combinations(dated, 2):
            if date.year == again.year and not (is_later(date, again) or is_later(again, date)):
                found.update((one, other))
    return frozenset(found)


def by_outliving(asking: "Choosing", some: Selection, condition: Condition) -> None:
    living = Selection(asking, some.people)
    by_event(asking, some, Condition(event="death", when=condition.when))
    by_living(asking, living, Condition("living"))
    sure, doubtful = living.sure_and_doubtful()
    some.add(sure)
    some.add(doubtful, surely=False)


def by_twin_children(asking: Asking, some: Selection, condition: Condition) -> None:
    view = asking.view
    twins = everyones_count(view, Kin("twins"))
    some.keep(lambda one: any(twins[child] for child in view.links.birth_children(one)))


def by_widowhood(asking: Asking, some: Selection, condition: Condition) -> None:
    view = asking.view
    is_few = len(some.people) <= FEW
    some.keep(partial(_was_widowed, view) if is_few else _all_widowed(view).__contains__)
    births, deaths = vitals.births(view), vitals.deaths(view)
    some.doubtful.update(
        one for one in paced(some.people, Work.LISTING, 5000) if not (deaths[one] or births[one])
    )
    asking.note(_(labels.ONLY_WHAT_IS_RECORDED))


@once
def _all_widowed(view: View) -> frozenset[int]:
    return frozenset(filter(partial(_was_widowed, view), paced(view.visible_people(), Work.COUNTING)))


def _was_widowed(view: View, person: int) -> bool:
    deaths = vitals.deaths(view)

    def outlived(spouse: int, family: int) -> bool:
        own, theirs = deaths[person], deaths[spouse]
        if not theirs or not (is_later(own.date, theirs.date) if own else may_be_living(view, person)):
            return False
        return not any(
            row.kind in (*SEPARATIONS, EventKind.NOT_MARRIED) for row in view.family_outline(family)
        )

    return any(outlived(*spouse) for spouse in view.links.spouses(person))


def by_adoption(asking: Asking, some: Selection, condition: Condition) -> None:
    view = asking.view
    adopted = {
        child
        for child, links in view.links.not_by_birth.items()
        if Link.ADOPTIVE in (tie.link for tie in view.links.parent_ties(child)) and links
    }
    adopted.update(row.owner for row in view.person_facts((EventKind.ADOPTION,)))
    before = None if some.is_everyone else some.people
    some.keep(adopted.__contains__)
    also_mentioned(view, some, before, ["adopted"])


def by_group(asking: "Choosing", some: Selection, condition: Condition) -> None:
    if asking.subject is None and some.kin and some.kin.down and len(some.anchors) == 1:
        asking.subject = some.anchors  # as in "Bob's children by his first wife"
    if condition.among is None or (asking.subject is None and leans_on_subject(condition.among)):
        raise UnanswerableError
    among = condition.among
    if among.of and among.kin == (Kin(down=1),):  # "his sons with Martha"
        if not (some.kin and some.kin.line == "blood" and some.kin.down and not some.kin.up):
            raise UnanswerableError
        among = replace(among, of=asking.as_spouse(among.of, some.anchors))
    group = asking.select(among)
    asking.read(group.label)
    some.doubtful |= group.doubtful
    if group.filters:
        some.where(**group.filters)
    else:
        some.keep(set(group.people).__contains__)


def by_relative(asking: "Choosing", some: Selection, condition: Condition) -> None:
    """As in "whose father was a miner"."""
    view, kin = asking.view, plain(condition.kin[0])
    is_few = len(some.people) <= FEW
    if not (is_few or is_near(kin)) or (condition.amount and condition.amount.holds(0)):
        raise UnanswerableError
    amount = condition.amount or Amount(least=1)
    asking.read(labelled(_(labels.OF_A_RELATIVE), kin_noun(kin, 1)))
    if condition.amount:
        asking.read(labelled(kin_noun(kin, 2, as_label=True), labels.range_text(*amount.bounds)))
    read_kin(asking, kin)
    relatives = asking.select(condition.among or People())
    group = {one for one in relatives.people if kin.sex in (None, sex_in_family(view, one))}
    if len(group) > MOST_COUNTED:
        raise UnanswerableError(_(labels.TOO_MANY))
    said = condition.among.conditions if condition.among else ()
    shared = next((one.event for one in said if one.event in OF_COUPLES and not one.partner), "")
    backwards = Kin(kin.line, kin.down, kin.up)
    relatives_near = (kin_of(view, one, backwards)[0] for one in paced(list(group), Work.LISTING, 100))
    near = set(some.people if is_few else chain.from_iterable(relatives_near))

    def fitting(person: int) -> list[int]:
        found = [one for one in kin_of(view, person, kin)[0] if one in group]
        if kin == Kin(up=1) and shared:  # whose parents divorced each other
            return [
                one for one in found if any(event.partner in found for event in happenings(view, one, shared))
            ]
        return found

    is_mutual = not (is_few or shared or condition.amount) and replace(kin, sex=None) == Kin(
        kin.line, kin.up, kin.down
    )
    some.keep(
        lambda one: one in near and (is_mutual or ((found := fitting(one)) and amount.holds(len(found))))
    )
    if unsure := relatives.doubtful & group:
        some.doubtful.update(one for one in some.people if not amount.holds(len(set(fitting(one)) - unsure)))
    some.detail = lambda one: as_text(view, people_text(fitting(one)))
