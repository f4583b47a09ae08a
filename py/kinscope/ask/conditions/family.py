"""Conditions on people's relatives."""

from dataclasses import replace
from functools import partial
from itertools import chain, pairwise
from typing import TYPE_CHECKING

from kinscope.ask.asking import Asking, UnanswerableError
from kinscope.ask.conditions.common import (
    FEW,
    MOST_COUNTED,
    by_living,
    everyones_count,
    is_near,
    kin_counts,
    kin_noun,
    leans_on_subject,
    read_kin,
)
from kinscope.ask.conditions.events import by_event
from kinscope.ask.conditions.mentions import also_mentioned
from kinscope.ask.facts import OF_COUPLES, happenings
from kinscope.ask.kin import hides_such_kin, kin_of, plain, sex_in_family
from kinscope.ask.meaning import Amount, Condition, Kin, People
from kinscope.ask.selection import Selection
from kinscope.model.date_forms import Qualifier
from kinscope.model.kinds import SEPARATIONS, EventKind
from kinscope.model.links import Link
from kinscope.pacing import Work, once, paced
from kinscope.privacy import View
from kinscope.query.events import vitals
from kinscope.query.events.vitals import may_be_living
from kinscope.query.kinship.couples import is_later, standing
from kinscope.query.overview.branches import branches
from kinscope.wording.answers import groups, labels
from kinscope.wording.answers.composing import people_text
from kinscope.wording.catalogue import _
from kinscope.wording.lists import labelled
from kinscope.wording.sentences import as_text

if TYPE_CHECKING:
    from kinscope.ask.choosing import Choosing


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
    if kin.sex and kin.down and asking.view.hides_anyone():  # a hidden child may be a son
        asking.passed_over_hidden = True
        some.doubtful.update(
            one
            for one in paced(some.people, Work.LISTING)
            if amount.bounds[1] is not None and hides_such_kin(asking.view, one, kin)
        )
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
        dated.sort(key=lambda one: one[1].sort_day or 0)
        for (one, date), (other, again) in pairwise(dated):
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
    births, death = vitals.births(asking.view), asking.moment[1] if asking.moment else None
    some.keep(lambda one: not ((born := births[one]) and is_later(born.date, death)))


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

    def survived(spouse: int, family: int) -> bool:
        own, theirs = deaths[person], deaths[spouse]
        if not theirs or not (is_later(own.date, theirs.date) if own else may_be_living(view, person)):
            return False
        if not any(row.kind in (*SEPARATIONS, EventKind.NOT_MARRIED) for row in view.family_outline(family)):
            return True
        return (couple := standing(view, family)).married and not couple.parted

    return any(survived(*spouse) for spouse in view.links.spouses(person))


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


def by_separation(asking: Asking, some: Selection, condition: Condition) -> None:
    parts, alone = branches(asking.view)
    apart = set(alone).union(*parts[1:] if condition.test == "apart" else ())
    some.keep(apart.__contains__)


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
    some.keep(near.__contains__, sorted(near) if some.is_everyone else None)
    if not is_mutual:
        some.keep(lambda one: (found := fitting(one)) and amount.holds(len(found)))
    if unsure := relatives.doubtful & group:
        some.doubtful.update(one for one in some.people if not amount.holds(len(set(fitting(one)) - unsure)))
    some.detail = lambda one: as_text(view, people_text(fitting(one)))
