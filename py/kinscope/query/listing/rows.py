"""What a list says about one person, in the page, in a spreadsheet and to the assistant."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Literal

from kinscope.model.kinds import EventKind
from kinscope.model.links import Link
from kinscope.model.records import Hidden, Sex
from kinscope.model.tree import FactRow
from kinscope.model.values import value
from kinscope.pacing import Work, paced
from kinscope.privacy import View
from kinscope.query.events.vitals import Life, life_of, lives, may_be_living
from kinscope.query.kinship import dna, terms
from kinscope.query.kinship.lines import sibling_of
from kinscope.query.listing.finding import Found
from kinscope.query.listing.phrases import HeldText, text_matched
from kinscope.query.listing.relatives import LINEAL, SHARED_LINES
from kinscope.query.listing.sorting import child_count

_TITLE = (EventKind.TITLE,)
_LONG_LIST_SHARE = 4
_NO_LIFE = Life(None, None)


@value
class Row:
    id: str
    person: int
    hidden: Hidden | None
    generation: int | None
    sex: Sex = Sex.UNKNOWN
    title: str = ""
    life: Life = _NO_LIFE
    children: int | None = None
    alive: Literal["certain", "possible"] | None = None
    may_be_living: bool = False
    """Said only in a DNA line, where they could be tested."""
    tie: terms.Kin | None = None
    """This, the event and the text are what they are listed for."""
    event: FactRow | None = None
    text: HeldText | None = None


def row_of(view: View, found: Found, person: int) -> Row:
    return _row(view, found, person, partial(life_of, view), lambda one: view.outline(one, _TITLE))


def rows_of(view: View, found: Found, people: Sequence[int]) -> Iterator[Row]:
    """A long list is quicker to read from everyone's columns."""
    each = paced(people, Work.SPREADSHEET, 50)
    if len(people) < view.size // _LONG_LIST_SHARE:
        return (row_of(view, found, one) for one in each)
    life, titles = lives(view), defaultdict[int, list[FactRow]](list)
    for row in paced(view.person_facts(_TITLE), Work.FACTS):
        titles[row.owner].append(row)
    return (_row(view, found, one, life, lambda owner: titles.get(owner, ())) for one in each)


def _row(
    view: View,
    found: Found,
    person: int,
    life: Callable[[int], Life],
    titles: Callable[[int], Sequence[FactRow]],
) -> Row:
    asked = found.criteria.asked
    generation = found.generations[person] if asked.relation in LINEAL else None
    if hidden := view.hidden(person):
        return Row(view.id(person), person, hidden, generation)
    sure = found.surely_alive
    return Row(
        id=view.id(person),
        person=person,
        hidden=None,
        generation=generation,
        sex=view.sex(person),
        title=next((row.value for row in titles(person) if row.value), ""),
        life=life(person),
        children=child_count(view.links, person),
        alive=None if sure is None else "certain" if person in sure else "possible",
        may_be_living=asked.relation in SHARED_LINES and may_be_living(view, person),
        tie=_tie(view, found, person),
        event=found.events.get(person),
        text=_text(view, found, person),
    )


def _text(view: View, found: Found, person: int) -> HeldText | None:
    if job := found.jobs.get(person):
        return HeldText(job.kind, job.value)
    phrase = found.criteria.asked.text
    return text_matched(view, person, phrase) if phrase else None


def _tie(view: View, found: Found, person: int) -> terms.Kin | None:
    """Close relatives who are not plainly so, such as an adopted son, and those in a DNA line."""
    links, of, relation = view.links, found.criteria.of, found.criteria.asked.relation
    if of is not None and relation in SHARED_LINES:
        return dna.kinship(view, SHARED_LINES[relation], of, person)
    if of is None or relation not in ("parents", "children", "siblings"):
        return None
    if relation == "siblings":
        term = sibling_of(view, of, person, links.sibling_link(of, person))
        return term if term.half or term.link is not Link.BIRTH else None
    child, parent = (of, person) if relation == "parents" else (person, of)
    link = next(tie.link for tie in links.parent_ties(child) if tie.person == parent)
    name = terms.parent_term if relation == "parents" else terms.child_term
    return None if link is Link.BIRTH else name(view.sex(person), link)
