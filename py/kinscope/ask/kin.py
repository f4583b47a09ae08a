"""The relatives whom a kin term means."""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import chain
from typing import cast

from kinscope.ask.meaning import Kin
from kinscope.ask.vocabulary import is_a_blank
from kinscope.model.kinds import Role
from kinscope.model.links import Link, Links, Tie
from kinscope.model.records import Sex
from kinscope.pacing import Work, paced
from kinscope.privacy import View
from kinscope.query.events.vitals import life_of
from kinscope.query.kinship import affinity, couples, terms, walks
from kinscope.query.kinship.paths import Step, hops_from
from kinscope.query.listing.criteria import Relation
from kinscope.query.listing.declaring import Written
from kinscope.query.listing.relatives import relatives

_COUSINS = {1: "cousins", 2: "secondCousins", 3: "thirdCousins"}
_CLOSE = {(1, 0): "parents", (0, 1): "children", (1, 1): "siblings"}
_STEPS = {(1, 0): Step.PARENT, (0, 1): Step.CHILD, (1, 1): Step.SIBLING}
_MONTH_DAYS = 31
LINEAL = ("ancestors", "descendants")
LINES = ("ancestors", "descendants", "yDna", "mtDna", "xAncestors")
"""Those that are a relation of the tools under the same name."""


def plain(kin: Kin) -> Kin:
    """With its "greats" counted in, and a cousin as generations up and down."""
    if kin.line == "cousins":
        up = (kin.degree or 1) + 1
        return replace(kin, line="blood", up=up, down=up, degree=None)
    more = sum(kin.greats)
    if kin.up > kin.down:
        return replace(kin, up=kin.up + more, greats=())
    return replace(kin, down=kin.down + more, greats=())


def relation_of(kin: Kin) -> Written | None:
    """The filters of the tools that come nearest to it."""
    if kin.line in LINES or kin.line in ("spouses", "partners"):
        return {"relation": "spouses" if kin.line == "partners" else kin.line}
    shape = kin.up, kin.down
    if kin.line != "blood" or kin.in_law or kin.removed:
        return None
    if relation := _CLOSE.get(shape) or (kin.up == kin.down and _COUSINS.get(kin.up - 1)):
        return {"relation": relation}
    if 0 in shape:
        return {"relation": "ancestors" if kin.up else "descendants", "generation": max(shape)}
    relation = {(2, 1): "auntsAndUncles", (1, 2): "niecesAndNephews"}.get(shape)
    return {"relation": relation} if relation else None


def term_of(kin: Kin) -> terms.Term | None:
    sex = kin.sex or Sex.UNKNOWN
    if kin.line in ("spouses", "partners"):
        return terms.Partner(sex, kin.line == "spouses", kin.former)
    if kin.line != "blood":
        return None
    blood = terms.Kin(kin.up, kin.down + kin.removed, sex, bool(kin.half), kin.link or Link.BIRTH)
    if kin.side and kin.up > 1:  # Swedish has one word for a father's father
        blood = replace(blood, via=(kin.side, *blood.way_up[1:], *blood.way_down))
    return terms.ByMarriage(blood, True, False, ()) if kin.in_law else blood


def noun_says_all(kin: Kin) -> bool:
    """Someone with no older brothers, or no full ones, may still have brothers."""
    is_narrower = kin.side or kin.older is not None or kin.half is False or kin.link is Link.BIRTH
    return not (is_narrower or (kin.sex and not term_of(kin)))


def is_usually_one(kin: Kin) -> bool:
    return kin.line in ("spouses", "partners") or bool(
        kin.sex and (kin.line, kin.up, kin.down) == ("blood", 1, 0)
    )


def special_tie(view: View, person: int, relative: int, kin: Kin) -> terms.Term | None:
    """Such as an adopted son or a former wife, where a son or a wife was asked for."""
    step = Step.SPOUSE if kin.line in ("spouses", "partners") else _STEPS.get((kin.up, kin.down))
    if past := _past_step_term(view, person, relative, kin):
        return past
    if kin.in_law:
        return _former_in_law(view, person, relative)
    if not step and relative in _by_adoption(view, person, kin):
        return terms.Kin(kin.up, kin.down, view.sex(relative), False, Link.ADOPTIVE)
    if not step and kin.line == "blood" and kin.up and kin.down and not kin.removed:
        is_half = _shares_one_ancestor(view.links, person, relative, kin)
        return terms.Kin(kin.up, kin.down, view.sex(relative), half=True) if is_half else None
    hops = hops_from(view.links, person, step) if step else ()
    hop = next((hop for hop in hops if hop.person == relative), None)
    term = affinity.hop_term(view, person, hop) if hop else None
    if isinstance(term, terms.Kin):
        return term if term.half or term.doubted or term.link is not Link.BIRTH else None
    return term if term and (term.parted or not term.married) else None


def _shares_one_ancestor(links: Links, person: int, relative: int, kin: Kin) -> bool:
    theirs = _onwards([relative], links.birth_parents, kin.down - 1)
    own = _onwards([person], links.birth_parents, kin.up - 1)
    halves = [links.are_half(one, other) for one in own for other in links.siblings(one) if other in theirs]
    return bool(halves) and all(halves)


def is_only_in_a_sense(view: View, person: int, relative: int, kin: Kin) -> bool:
    """Of a stepdaughter or a former wife, "is she his daughter" or "his wife" has no plain yes."""
    tie = special_tie(view, person, relative, kin)
    if isinstance(tie, terms.Kin):
        return tie.doubted or tie.link not in (Link.BIRTH, Link.ADOPTIVE, kin.link)
    return isinstance(tie, terms.Partner | terms.ByMarriage) and tie.parted and not kin.former


def _former_in_law(view: View, person: int, relative: int) -> terms.Term | None:
    named = [
        one.term for one in affinity.named_links(view, person, relative) if one.kind is affinity.Kind.IN_LAW
    ]
    return (
        named[0] if named and all(isinstance(one, terms.ByMarriage) and one.parted for one in named) else None
    )


def _past_step_term(view: View, person: int, relative: int, kin: Kin) -> terms.Term | None:
    step = _STEPS.get((kin.up, kin.down)) if kin.link is Link.STEP else None
    return affinity.past_step_term(view, person, relative, step) if step else None


def kin_of(view: View, person: int, kin: Kin) -> tuple[list[int], list[int]]:
    """Those relatives, and the others who may be, whose sex or age is unknown or hidden."""
    related = chain(WALKS[kin.line](view, person, kin), _by_adoption(view, person, kin))
    found = [one for one in dict.fromkeys(related) if one != person]
    unsure: list[int] = []
    if kin.sex:
        is_upward = kin.line == "ancestors" or (kin.line == "blood" and not kin.down)
        by_slot = is_upward or kin.line in ("spouses", "partners")
        sexes = [sex_in_family(view, one) if by_slot else view.sex(one) for one in paced(found, Work.LISTING)]
        found, unsure = (
            [one for one, sex in zip(found, sexes, strict=True) if sex is wanted]
            for wanted in (kin.sex, Sex.UNKNOWN)
        )
        unsure = [
            one for one in unsure if view.hidden(one) or sex_in_family(view, one) in (kin.sex, Sex.UNKNOWN)
        ]
    if kin.older is not None:
        own, days = birth_day(view, person), {one: birth_day(view, one) for one in found}
        known = {one: day for one, day in days.items() if day is not None} if own is not None else {}
        unsure += (one for one in found if one not in known)
        found = [
            one for one, day in known.items() if own is not None and day != own and (day < own) == kin.older
        ]
    return found, unsure


def leaves_out_other_ties(view: View, people: Collection[int], kin: Kin) -> bool:
    """Whether a line of these ancestors or descendants would go further through an adoption."""
    links, within = view.links, set(people) if view.links.not_by_birth else set[int]()
    adoptions = (
        (child, parent)
        for child, ties in paced(list(links.not_by_birth.items()), Work.LISTING)
        for (_, parent), link in ties.items()
        if link is Link.ADOPTIVE
    )
    upwards = kin.line == "ancestors"
    return any((child in within, parent in within) == (upwards, not upwards) for child, parent in adoptions)


def hides_such_kin(view: View, person: int, kin: Kin) -> bool:
    """Whether one of them may be hidden. The sex and the age of someone hidden are not known."""
    broad = Kin(up=1, down=1) if kin.line == "twins" else replace(kin, sex=None, older=None)
    return view.hides_anyone() and any(map(view.hidden, kin_of(view, person, broad)[0]))


def birth_day(view: View, person: int) -> int | None:
    born = life_of(view, person).born
    return born.sort_day if born else None


def sex_in_family(view: View, person: int) -> Sex:
    families = view.links.partner_in[person]
    return view.parent_sex(person, families[0]) if families else view.sex(person)


def _parents(view: View, person: int, side: Sex | None) -> list[int]:
    return [one for one in view.links.birth_parents(person) if side in (None, sex_in_family(view, one))]


def _onwards(people: Iterable[int], step: Callable[[int], Iterable[int]], times: int) -> list[int]:
    found = list(people)
    for _ in range(times):
        found = list(dict.fromkeys(other for one in paced(found, Work.LISTING) for other in step(one)))
    return found


def _blood(view: View, person: int, kin: Kin) -> Iterable[int]:
    links = view.links
    if kin.in_law or kin.link is Link.STEP:
        return _by_marriage(view, person, kin)
    if (step := _STEPS.get((kin.up, kin.down))) and not kin.side:
        hops = [hop for hop in hops_from(links, person, step) if kin.link in (None, hop.link)]
        return [
            hop.person
            for hop in hops
            if kin.half is None or (hop.link is Link.BIRTH and links.are_half(person, hop.person) == kin.half)
        ]
    nearest = relation_of(kin) or {}
    if kin.up and kin.down and nearest and not kin.side:
        return _related(view, person, replace(kin, line=str(nearest["relation"])))
    if not kin.up:
        return _onwards([person], links.birth_children, kin.down)
    if kin.up == kin.down == 1:
        return [
            child
            for parent in _parents(view, person, kin.side)
            for child in links.birth_children(parent)
            if _is_half(links, person, child)
        ]
    shapes = {(kin.up + kin.removed, kin.down), (kin.up, kin.down + kin.removed)}
    return [one for up, down in sorted(shapes) for one in _collaterals(view, person, up, down, kin.side)]


def _by_adoption(view: View, person: int, kin: Kin) -> list[int]:
    """Such as grandchildren and cousins. The closest kin are found with their kind of link."""
    links = view.links
    is_plain = kin.line == "blood" and not (kin.link or kin.in_law or kin.removed or kin.half is not None)
    if not (links.not_by_birth and is_plain) or (kin.up, kin.down) in _STEPS:
        return []

    def by(ties_of: Callable[[int], list[Tie]], kinds: Collection[Link]) -> Callable[[int], list[int]]:
        return lambda one: [tie.person for tie in ties_of(one) if tie.link in kinds]

    def reached(*kinds: Link) -> list[int]:
        parents, children = by(links.parent_ties, kinds), by(links.child_ties, kinds)
        if not kin.up:
            return _onwards([person], children, kin.down)
        first = [one for one in parents(person) if kin.side in (None, sex_in_family(view, one))]
        line = _onwards(first, parents, kin.up - 2) if kin.up > 1 else [person]
        nearer = set(_onwards(line, children, kin.down - 1)) if kin.down else ()
        return [one for one in _onwards(_onwards(line, parents, 1), children, kin.down) if one not in nearer]

    by_birth = set(reached(Link.BIRTH))
    return [one for one in reached(Link.BIRTH, Link.ADOPTIVE) if one not in by_birth]


def _is_half(links: Links, one: int, other: int) -> bool:
    return one != other and links.are_half(one, other)


def _collaterals(view: View, person: int, up: int, down: int, side: Sex | None) -> list[int]:
    """Without those who are related more closely along the same line."""
    links = view.links

    def forebears(generations: int) -> list[int]:
        first = _parents(view, person, side)
        return _onwards(first, links.birth_parents, generations - 1) if generations else [person]

    if not down:
        return forebears(up)
    line = forebears(up - 1)
    siblings = (
        other for one in line for other in links.siblings(one) if links.sibling_link(one, other) is Link.BIRTH
    )
    closer = set(_onwards(line, links.birth_children, down - 1))
    return [one for one in _onwards(siblings, links.birth_children, down - 1) if one not in closer]


def _by_marriage(view: View, person: int, kin: Kin) -> Iterator[int]:
    """Whoever the relationship view would call that, and step-relatives whom a divorce has since parted."""
    near = [person]
    for _ in range(3 if kin.up == kin.down and not kin.in_law else 2):
        near = list(
            {hop.person: None for one in near for step in Step for hop in hops_from(view.links, one, step)}
            | dict.fromkeys(near)
        )
    for other in paced(near, Work.RELATING, 20):
        if other != person and _past_step_term(view, person, other, kin):
            yield other
        for link in affinity.named_links(view, person, other) if other != person else ():
            term = link.term
            like = term.like if isinstance(term, terms.ByMarriage) else term
            wanted = affinity.Kind.IN_LAW if kin.in_law else affinity.Kind.STEP
            if (
                link.kind is wanted
                and isinstance(like, terms.Kin)
                and (like.up, like.down) == (kin.up, kin.down)
            ):
                yield other


def step_kin_if_dated(view: View, person: int, kin: Kin) -> list[int]:
    """A spouse's children or a parent's spouses, where no date shows that the marriage came after."""
    links, shape = view.links, (kin.up, kin.down)
    if kin.link is not Link.STEP or shape not in ((1, 0), (0, 1)):
        return []
    ties = links.parent_ties if kin.up else links.child_ties
    own = [tie.person for tie in ties(person)]
    spouses = [
        spouse
        for one in (own if kin.up else [person])
        for spouse, family in links.spouses(one)
        if not (view.hidden(one) or view.hidden(spouse) or couples.beginning(view, family))
    ]
    found = spouses if kin.up else [child for one in spouses for child in links.birth_children(one)]
    return [
        one for one in found if one not in own and not view.hidden(one) and kin.sex in (None, view.sex(one))
    ]


def _partners(view: View, person: int, kin: Kin) -> Iterator[int]:
    for partner, family in couples.spouses(view, person):
        if kin.line == "partners" and not kin.former:
            yield partner
            continue
        standing = couples.standing(view, family)
        if standing.parted if kin.former else standing.married or not standing.known:
            yield from [partner] if view.family_outline(family) or not is_a_blank(view, partner) else ()


def blank_spouses(view: View, person: int, kin: Kin) -> list[int]:
    """Those called "Unknown" or the like, who do not count as spouses."""
    partners = kin_of(view, person, replace(kin, line="partners"))[0] if kin.line == "spouses" else []
    return [one for one in partners if is_a_blank(view, one)]


def _co_parents(view: View, person: int, kin: Kin) -> Iterator[int]:
    return (partner for partner, family in couples.spouses(view, person) if view.links.children[family])


def _ancestors(view: View, person: int, kin: Kin) -> list[int]:
    parents = _parents(view, person, kin.side)
    above = (one for parent in parents for some in walks.ancestors(view.links, parent) for one in some)
    return [*parents, *above] if kin.side else _related(view, person, kin)


def _related(view: View, person: int, kin: Kin) -> list[int]:
    return list(relatives(view, cast("Relation", kin.line), person))


def _single_line(view: View, person: int, kin: Kin) -> Iterator[int]:
    sex = Sex.MALE if kin.line == "fathers" else Sex.FEMALE
    return (one for some in walks.generations(person, lambda one: _parents(view, one, sex)) for one in some)


def _line_downwards(view: View, person: int, kin: Kin) -> Iterator[int]:
    sex = Sex.MALE if kin.line == "sons" else Sex.FEMALE

    def heirs(parent: int) -> list[int]:
        return [child for child in view.links.birth_children(parent) if sex_in_family(view, child) is sex]

    return (one for some in walks.generations(person, heirs) for one in some)


def _family(view: View, person: int, kin: Kin) -> Iterator[int]:
    return (
        hop.person
        for step in (Step.PARENT, Step.SIBLING, Step.SPOUSE, Step.CHILD)
        for hop in hops_from(view.links, person, step)
    )


def _blood_relatives(view: View, person: int, kin: Kin) -> Sequence[int]:
    found = dict.fromkeys([person, *(one for some in walks.ancestors(view.links, person) for one in some)])
    newest = list(found)
    while newest := [one for one in _onwards(newest, view.links.birth_children, 1) if one not in found]:
        found |= dict.fromkeys(newest)
    return list(found)


def _godparents(view: View, person: int, kin: Kin) -> list[int]:
    return [one.person for one in view.person(person).associates if one.role is Role.GODPARENT]


def _twins(view: View, person: int, kin: Kin) -> list[int]:
    siblings = view.links.siblings(person)
    born = _day_or_month_of_birth(view, person) if siblings else None
    others = {one: _day_or_month_of_birth(view, one) for one in siblings} if born else {}
    alike = (  # midnight may fall between them
        one
        for one, day in others.items()
        if born and day and max(abs(day[0] - born[0]), abs(day[1] - born[1])) <= 1
    )
    return [one for one in alike if not view.links.are_half(person, one)]


def _day_or_month_of_birth(view: View, person: int) -> tuple[int, int] | None:
    """Siblings are often baptised together, so a baptism does not count."""
    life = life_of(view, person)
    born = None if life.born_from else life.born
    if born is None or born.approximate or born.earliest is None or born.latest is None:
        return None
    return (born.earliest, born.latest) if born.latest - born.earliest < _MONTH_DAYS else None


WALKS: dict[str, Callable[[View, int, Kin], Iterable[int]]] = {
    **dict.fromkeys(LINES, _related),
    "blood": _blood,
    "ancestors": _ancestors,
    "spouses": _partners,
    "partners": _partners,
    "fathers": _single_line,
    "mothers": _single_line,
    "co parents": _co_parents,
    "sons": _line_downwards,
    "daughters": _line_downwards,
    "family": _family,
    "relatives": _blood_relatives,
    "godparents": _godparents,
    "twins": _twins,
}
