"""Records that may be the same person or couple.

Only people who share a name and one more clue are compared, and each only with its nearest few by date.
"""

from collections import Counter
from collections.abc import Hashable, Iterable, Iterator

from kinscope.model.kinds import EventKind
from kinscope.pacing import Work, paced
from kinscope.privacy import View
from kinscope.query.checks.events import OF_COUPLES
from kinscope.query.checks.likeness import Likeness
from kinscope.query.checks.rules import Finding, Kind, Rule

_NEIGHBOURS = 4


def _same_people(view: View) -> Iterator[Finding]:
    likeness = Likeness(view)
    pairs = paced(list(dict.fromkeys(_candidates(likeness))), Work.CHECKING, 100)
    matches = [(match, pair) for pair in pairs if (match := likeness.match(*pair))]
    matches.sort(key=lambda found: (-found[0].score, found[1]))
    return (Finding(pair, match.reasons) for match, pair in paced(matches, Work.CHECKING))


def _candidates(likeness: Likeness) -> Iterator[tuple[int, int]]:
    bearers = Counter(likeness.names)
    namesakes = [person for person, name in enumerate(likeness.names) if name and bearers[name] > 1]
    for block in paced(
        [one for clues in likeness.clues(namesakes) for one in _sharing(clues)], Work.CHECKING
    ):
        block.sort(key=likeness.order)
        for place, one in enumerate(paced(block, Work.CHECKING), 1):
            for other in block[place : place + _NEIGHBOURS]:
                if one != other:
                    yield min(one, other), max(one, other)


def _sharing(clues: Iterable[tuple[Hashable, int]]) -> Iterable[list[int]]:
    first: dict[Hashable, int] = {}
    blocks: dict[Hashable, list[int]] = {}
    for clue, person in clues:
        if (earlier := first.setdefault(clue, person)) != person:
            blocks.setdefault(clue, [earlier]).append(person)
    return blocks.values()


def _same_couples(view: View) -> Iterator[Finding]:
    divorced = {row.owner for row in view.family_facts(OF_COUPLES) if row.kind == EventKind.DIVORCE}
    couples = Counter(
        tuple(sorted(couple))
        for family, couple in enumerate(paced(view.links.partners, Work.CHECKING, 2000))
        if len(couple) == 2 and family not in divorced
    )
    return (Finding(couple, families) for couple, families in couples.items() if families > 1)


DUPLICATE_RULES = (
    Rule("duplicate_person", Kind.DUPLICATES, _same_people),
    Rule("duplicate_family", Kind.DUPLICATES, _same_couples),
)
