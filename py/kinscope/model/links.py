"""Who belongs to which family. People and families are numbered from 0 in file order."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import NamedTuple

NOBODY = -1


class Link(StrEnum):
    BIRTH = "birth"
    ADOPTIVE = "adoptive"
    FOSTER = "foster"
    STEP = "step"
    OTHER = "other"
    """Guardian, sealing, or any other tie that is not by birth."""


class Tie(NamedTuple):
    """A parent or a child, with the kind of link and the family that records it."""

    person: int
    link: Link
    family: int


@dataclass(frozen=True, slots=True)
class Links:
    """Every link is recorded on both sides, once. The data may hold loops."""

    child_in: list[Sequence[int]]
    partner_in: list[Sequence[int]]
    partners: list[Sequence[int]]
    children: list[Sequence[int]]
    husband: list[int]
    """Who fills the file's first HUSB slot, whatever their sex, or NOBODY."""
    wife: list[int]
    not_by_birth: dict[int, dict[tuple[int, int], Link]] = field(default_factory=dict)
    """By child, then by family and parent."""

    def link(self, child: int, family: int, parent: int) -> Link:
        kinds = self.not_by_birth.get(child)
        return kinds.get((family, parent), Link.BIRTH) if kinds else Link.BIRTH

    def parent_ties(self, child: int) -> list[Tie]:
        return _each_person_once(
            Tie(parent, self.link(child, family, parent), family)
            for family in self.child_in[child]
            for parent in self.partners[family]
        )

    def child_ties(self, parent: int) -> list[Tie]:
        return _each_person_once(
            Tie(child, self.link(child, family, parent), family)
            for family in self.partner_in[parent]
            for child in self.children[family]
        )

    def birth_parents(self, child: int) -> Sequence[int]:
        """At most two. Where the file offers more, the first father and the first mother."""
        families = self.child_in[child]
        if not families:
            return ()
        if len(families) == 1 and child not in self.not_by_birth and len(self.partners[families[0]]) <= 2:
            return self.partners[families[0]]
        ties = [tie for tie in self.parent_ties(child) if tie.link is Link.BIRTH]
        for tie in ties[1:]:
            if tie.family == ties[0].family or self._is_wife(tie) != self._is_wife(ties[0]):
                return (ties[0].person, tie.person)
        return [tie.person for tie in ties[:1]]

    def birth_children(self, parent: int) -> list[int]:
        found: dict[int, None] = {}
        child_in, tied = self.child_in, self.not_by_birth
        for family in self.partner_in[parent]:
            is_a_couple = len(self.partners[family]) <= 2
            for child in self.children[family]:
                # The usual case spares a call of `birth_parents`, which is most of a walk's time.
                is_usual = is_a_couple and len(child_in[child]) == 1 and child not in tied
                if is_usual or parent in self.birth_parents(child):
                    found[child] = None
        return list(found)

    def spouses(self, person: int) -> Iterator[tuple[int, int]]:
        """Each partner with the family that they share; twice if the couple has two."""
        for family in self.partner_in[person]:
            yield from ((other, family) for other in self.partners[family] if other != person)

    def siblings(self, person: int) -> list[int]:
        """The other children of the person's families, and half-siblings by birth."""
        found = [child for family in self.child_in[person] for child in self.children[family]]
        found += [child for parent in self.birth_parents(person) for child in self.birth_children(parent)]
        return [sibling for sibling in dict.fromkeys(found) if sibling != person]

    def sibling_link(self, one: int, other: int) -> Link:
        """By birth if they share a birth parent; otherwise the kind of link that joins them."""
        if not set(self.birth_parents(one)).isdisjoint(self.birth_parents(other)):
            return Link.BIRTH
        kinds = (
            self.link(child, family, parent)
            for family in self.child_in[one]
            if family in self.child_in[other]
            for parent in self.partners[family]
            for child in (one, other)
        )
        return next((kind for kind in kinds if kind is not Link.BIRTH), Link.BIRTH)

    def are_half(self, one: int, other: int) -> bool:
        """Whether they share just one birth parent. A lone parent's one family counts as full siblings."""
        shared = set(self.birth_parents(one)).intersection(self.birth_parents(other))
        if len(shared) != 1:
            return False
        lone_parent = len(self.birth_parents(one)) == len(self.birth_parents(other)) == 1
        return not lone_parent or set(self.child_in[one]).isdisjoint(self.child_in[other])

    def without(self, families: Iterable[int], memberships: Iterable[tuple[int, int]]) -> "Links":
        """A copy that lacks those families, and those (child, family) links."""
        child_in, partner_in = list(self.child_in), list(self.partner_in)
        partners, children = list(self.partners), list(self.children)
        husband, wife = list(self.husband), list(self.wife)
        for child, family in memberships:
            child_in[child] = [other for other in child_in[child] if other != family]
            children[family] = [other for other in children[family] if other != child]
        for family in families:
            for members, lists in ((children[family], child_in), (partners[family], partner_in)):
                for member in members:
                    lists[member] = [other for other in lists[member] if other != family]
            partners[family] = children[family] = ()
            husband[family] = wife[family] = NOBODY
        return replace(
            self,
            child_in=child_in,
            partner_in=partner_in,
            partners=partners,
            children=children,
            husband=husband,
            wife=wife,
        )

    def _is_wife(self, tie: Tie) -> bool:
        return self.wife[tie.family] == tie.person


def _each_person_once(ties: Iterable[Tie]) -> list[Tie]:
    """Someone linked by birth and in another way counts as linked by birth."""
    found: dict[int, Tie] = {}
    for tie in ties:
        known = found.get(tie.person)
        if known is None or (tie.link is Link.BIRTH and known.link is not Link.BIRTH):
            found[tie.person] = tie
    return list(found.values())
