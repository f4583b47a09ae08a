"""A person's marriages and other partnerships, each couple once, with their children."""

from dataclasses import dataclass
from typing import NamedTuple

from kinscope.model.dates import Date
from kinscope.model.kinds import SEPARATIONS, EventKind
from kinscope.model.links import Link
from kinscope.model.records import Citation, Fact, Hidden, Note
from kinscope.query.kinship.couples import beginning, families_of_couple, marriages, standing
from kinscope.query.kinship.terms import Kin, Partner, spouse_term
from kinscope.query.story.lives import Lives
from kinscope.query.story.near_kin import cousinship
from kinscope.query.story.origins import gives_every_child

_BEFORE_WEDDING = (
    EventKind.ENGAGEMENT,
    EventKind.MARRIAGE_BANNS,
    EventKind.MARRIAGE_LICENCE,
    EventKind.MARRIAGE_CONTRACT,
    EventKind.MARRIAGE_SETTLEMENT,
)
_ENDINGS = (EventKind.SEPARATION, EventKind.DIVORCE_FILED, *SEPARATIONS)
_STAGES = dict.fromkeys(_BEFORE_WEDDING, 0) | {EventKind.MARRIAGE: 1} | dict.fromkeys(_ENDINGS, 3)
_MARRIED_LIFE = 2


class Child(NamedTuple):
    person: int
    term: Kin | None
    """What they were to the person whose union it is, unless they were born to the couple."""
    is_shared: bool
    """They were the same to the partner."""


@dataclass(frozen=True, slots=True)
class Union:
    families: tuple[int, ...]
    """More than one where a couple married twice."""
    partners: list[int]
    """Those who are not hidden."""
    has_living_partner: bool
    role: Partner | None
    """What the first of `partners` was to the person."""
    kin: Kin | None
    """What they were by blood."""
    begins: Date | None
    facts: list[Fact]
    children: list[Child]
    """Eldest first. Hidden ones too, through whom a line may go on."""
    count: int | None
    """Of those born to the couple, where that can be said."""
    notes: list[Note]
    citations: list[Citation]

    @property
    def wedding(self) -> Fact | None:
        return next((fact for fact in self.facts if fact.kind == EventKind.MARRIAGE), None)


def unions_of(lives: Lives, person: int) -> list[Union]:
    return [_union(lives, person, *couple) for couple in children_by_couple(lives, person).items()]


def children_by_couple(lives: Lives, person: int) -> dict[tuple[int, ...], list[Child]]:
    """By the couple's families, in the order of the marriages."""
    view = lives.view
    couples = list(dict.fromkeys(tuple(families_of_couple(view, one)) for one in marriages(view, person)))
    homes = _home_of_each_child(lives, couples)
    found = {}
    for families in couples:
        listed = [child for one in families for child in view.links.children[one] if homes[child] == one]
        found[families] = [_child(lives, person, child, homes[child]) for child in lives.eldest_first(listed)]
    return found


def _home_of_each_child(lives: Lives, couples: list[tuple[int, ...]]) -> dict[int, int]:
    """A child who was born to one couple and brought up by the next is told of with the first."""
    links, homes = lives.view.links, dict[int, int]()
    for family in (family for families in couples for family in families):
        for child in links.children[family]:
            if child not in homes or _is_born_to(lives, child, family):
                homes[child] = family
    return homes


def _is_born_to(lives: Lives, child: int, family: int) -> bool:
    links = lives.view.links
    return set(links.partners[family]) <= set(links.birth_parents(child))


def _union(lives: Lives, person: int, families: tuple[int, ...], children: list[Child]) -> Union:
    view, first = lives.view, families[0]
    others = [one for one in view.links.partners[first] if one != person]
    partners, records = lives.shown(others), list(map(lives.family, families))
    listed = (child.person for child in children)
    count = sum(child.term is None for child in children)
    is_whole = not lives.any_private(listed) and all(gives_every_child(lives, one, count) for one in families)
    facts = [fact for record in records for fact in _in_order([one for one in record.facts if one.happened])]
    couple = standing(view, first)
    return Union(
        families=families,
        partners=partners,
        has_living_partner=any(view.hidden(one) is Hidden.LIVING for one in others),
        role=spouse_term(view.sex(partners[0]), couple) if partners else None,
        kin=cousinship(view, person, partners[0]) if partners else None,
        begins=beginning(view, first),
        facts=facts,
        children=children,
        count=count if is_whole else None,
        notes=[note for record in records for note in record.notes],
        citations=[citation for record in records for citation in record.citations],
    )


def _child(lives: Lives, person: int, child: int, family: int) -> Child:
    links = lives.view.links
    if _is_born_to(lives, child, family):
        return Child(child, None, is_shared=True)
    is_own = person in links.birth_parents(child)
    link = Link.BIRTH if is_own else links.link(child, family, person)
    term = Kin(0, 1, lives.view.sex(child), link=link, doubted=link is Link.BIRTH and not is_own)
    return Child(child, term, all(links.link(child, family, one) is link for one in links.partners[family]))


def _in_order(facts: list[Fact]) -> list[Fact]:
    """By date if all have one. Otherwise as things usually go, unless the couple married twice."""
    if len(facts) < 2:
        return facts
    days = [day for fact in facts if fact.date and (day := fact.date.sort_day) is not None]
    stages = [_STAGES.get(fact.kind, _MARRIED_LIFE) for fact in facts]
    if len(days) == len(facts):
        return [facts[at] for at in sorted(range(len(facts)), key=lambda at: (days[at], stages[at]))]
    if sum(fact.kind == EventKind.MARRIAGE for fact in facts) > 1:
        return facts
    return [facts[at] for at in sorted(range(len(facts)), key=stages.__getitem__)]
