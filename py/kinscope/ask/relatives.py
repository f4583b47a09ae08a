"""The kin of some people, as a selection that says whose they are."""

from collections.abc import Collection, Mapping, Sequence
from functools import partial
from typing import TYPE_CHECKING

from kinscope.ask import conditions
from kinscope.ask.asking import UnanswerableError
from kinscope.ask.facts import happenings
from kinscope.ask.kin import (
    LINEAL,
    kin_of,
    leaves_out_other_ties,
    relation_of,
    special_tie,
    step_kin_if_dated,
    term_of,
)
from kinscope.ask.meaning import Kin, People
from kinscope.ask.rival_parents import with_rival_parents
from kinscope.ask.selection import Selection
from kinscope.model.kinds import EventKind
from kinscope.model.links import Link
from kinscope.model.records import Sex
from kinscope.pacing import Work, paced
from kinscope.privacy import View
from kinscope.query.kinship import terms
from kinscope.wording.answers import labels
from kinscope.wording.answers.composing import people_text, say, series
from kinscope.wording.answers.lives import fact_details
from kinscope.wording.catalogue import _
from kinscope.wording.kin import term_text
from kinscope.wording.sentences import as_text

if TYPE_CHECKING:
    from kinscope.ask.choosing import Choosing

MOST_ANCHORS = 2000
_MOST_ANCHORS_OF_WHOLE_LINES = 20


def relatives_of(asking: "Choosing", of: People, kins: Sequence[Kin]) -> Selection:
    view, owners, kin = asking.view, asking.present(of), kins[0]
    anchors = owners.people
    asking.named += anchors if len(anchors) == 1 and of.of else ()
    is_wide = kin.line not in ("blood", "spouses", "partners") or kin.up + kin.down > 3
    if len(anchors) > (_MOST_ANCHORS_OF_WHOLE_LINES if is_wide else MOST_ANCHORS):
        raise UnanswerableError(_(labels.TOO_MANY))
    nearest = relation_of(kin) if len(kins) == len(anchors) == 1 else None
    filters = nearest and {
        **nearest,
        "of": view.id(anchors[0]),
        **({"sex": kin.sex.value} if kin.sex else {}),
    }
    if filters and kin in (Kin("ancestors"), Kin("descendants")):
        some = Selection(asking, None, filters)
    else:
        people, possible = _of_each(asking, owners, kins)
        exact = filters and set(asking.find_people(filters).people) == set(people)
        some = Selection(asking, people, filters if exact else None)
        undated = [one for anchor in anchors for one in step_kin_if_dated(view, anchor, kin)]
        some.add(undated, surely=False)
        some.doubtful |= possible | _perhaps_adoptive(asking, anchors, kin, people)
    if len(anchors) == 1 and (disputed := with_rival_parents(view, anchors[0], kin)):
        asking.is_unsure = True
        asking.note(as_text(view, say(labels.RIVAL_PARENTS, people=people_text(disputed))))
    some.anchors, some.kin = anchors, kin if len(kins) == 1 else None
    count = len(some.people)
    distinct = {conditions.kin_noun(one, count): one for one in kins}.values()
    nouns = series([[conditions.kin_noun(one, count, as_label=not at)] for at, one in enumerate(distinct)])
    some.label = say(
        labels.KIN_OF,
        term=nouns,
        name=people_text(anchors),
    )
    before = owners.chain if owners.chain and not owners.is_narrowed else (anchors[0], ())
    term = term_of(kin) if len(kins) == 1 and not kin.removed else None
    if isinstance(term, terms.Kin | terms.Partner) and (before[1] or len(anchors) == 1):
        some.chain = before[0], (*before[1], term)
        if before[1]:
            whole = term_text(terms.Chain(some.chain[1]), as_label=True, count=len(some.people))
            some.label = say(labels.KIN_OF, term=whole, name=before[0])
    for one in kins:
        conditions.read_kin(asking, one)
    if kin.line in LINEAL and leaves_out_other_ties(view, [*anchors, *some.people], kin):
        asking.note(_(labels.BY_BIRTH_ONLY))
    if len(anchors) == 1 and len(kins) == 1:
        some.detail = lambda relative: _tie_text(asking, anchors[0], relative, kin)
    elif len(anchors) == 2 and some.doubtful and len(kins) == 1:
        some.detail = partial(
            _whose_text, view, kin, {one: set(kin_of(view, one, kin)[0]) for one in anchors}
        )
    return some


def _of_each(asking: "Choosing", owners: Selection, kins: Sequence[Kin]) -> tuple[list[int], set[int]]:
    """A couple's children are those that they share. Those of just one of "my parents" may be meant."""
    anchors, kin, links = owners.people, kins[0], asking.view.links
    halves = owners.halves or [anchors[:1], anchors[1:]] * (len(anchors) == 2)
    is_downward = kin.line == "descendants" or (kin.line == "blood" and kin.down > kin.up == 0)
    spouses = {other for one in halves[0] for other, _ in links.spouses(one)} if halves else set()
    if not is_downward or not halves:
        return _walk(asking, anchors, kins)
    if spouses.isdisjoint(halves[1]):
        people, possible = _walk(asking, anchors, kins)
        return people, set(people) if owners.halves and _could_be_a_couple(asking.view, anchors) else possible
    (first, some), (second, others) = (_walk(asking, half, kins) for half in halves)
    shared, possible = set(first).intersection(second), some | others
    if owners.halves or kin.link or kin.in_law:
        return [one for one in first if one in shared], possible & shared
    people = list(dict.fromkeys((*first, *second)))
    return people, possible | (set(people) - shared if kin.down == 1 else set())


def _could_be_a_couple(view: View, people: Sequence[int]) -> bool:
    """Then the asker may take them for one, and not mean the children of each."""
    sexes = sorted(view.sex(one).value for one in people[:3])
    is_a_pair = sexes == sorted((Sex.MALE.value, Sex.FEMALE.value))
    return is_a_pair and people[1] not in view.links.siblings(people[0])


def _perhaps_adoptive(
    asking: "Choosing", anchors: Sequence[int], kin: Kin, parents: Sequence[int]
) -> set[int]:
    """Where a file has an adoption, and does not say by which parents."""
    view = asking.view
    is_open = (kin.up, kin.down, kin.link) == (1, 0, Link.BIRTH) and any(
        view.outline(one, (EventKind.ADOPTION,)) and one not in view.links.not_by_birth for one in anchors
    )
    return set(parents) if is_open else set()


def _walk(asking: "Choosing", anchors: Sequence[int], kins: Sequence[Kin]) -> tuple[list[int], set[int]]:
    """With those of them whose sex or age is not recorded, where it matters."""
    sure, unsure = dict[int, None](), dict[int, None]()
    for anchor in paced(anchors, Work.LISTING, 50):
        for kin in kins:
            people, others = kin_of(asking.view, anchor, kin)
            sure |= dict.fromkeys(people)
            unsure |= dict.fromkeys(others)
    possible = [one for one in unsure if one not in sure and not asking.view.hidden(one)]
    if hidden := len(unsure.keys() - sure) - len(possible):
        asking.is_unsure = True
        asking.note(labels.not_judged(hidden))
    return [*sure, *possible], set(possible)


def _tie_text(asking: "Choosing", anchor: int, relative: int, kin: Kin) -> str:
    tie = special_tie(asking.view, anchor, relative, kin)
    weddings = happenings(asking.view, anchor, "marriage") if kin.line in ("spouses", "partners") else ()
    dates = (fact_details("", one.fact.date, "") for one in weddings if one.partner == relative)
    return "; ".join(filter(None, (term_text(tie) if tie else "", *map(labels.married, filter(None, dates)))))


def _whose_text(view: View, kin: Kin, theirs: Mapping[int, Collection[int]], relative: int) -> str:
    """Of a relative whom two people do not share."""
    owners = [one for one, relatives in theirs.items() if relative in relatives]
    if len(owners) != 1:
        return ""
    return as_text(view, say(labels.KIN_OF, term=conditions.kin_noun(kin, 1), name=owners[0]))
