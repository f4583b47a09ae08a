"""Counts by group, places and events: answers about many people at once."""

from collections import Counter
from collections.abc import Sequence
from itertools import filterfalse
from typing import cast

from kinscope.ask import conditions
from kinscope.ask.answering.events import told_events
from kinscope.ask.answering.lists import listed
from kinscope.ask.asking import UnanswerableError, call
from kinscope.ask.choosing import Choosing
from kinscope.ask.lines import longest_lines
from kinscope.ask.meaning import Condition, Question
from kinscope.ask.periods import YEARS
from kinscope.ask.selection import Selection
from kinscope.model.dates import Date
from kinscope.model.kinds import BIRTHS, DEATHS, EventKind
from kinscope.model.records import Sex
from kinscope.pacing import Work, once, paced
from kinscope.privacy import View
from kinscope.query.events import vitals
from kinscope.query.kinship.couples import is_later
from kinscope.query.listing.criteria import astronomical
from kinscope.query.listing.groups import ages_at_death
from kinscope.query.listing.statistics import By, average_lifespan, count_values, extreme, tally
from kinscope.query.matching import list_reader
from kinscope.query.places.atlas import Atlas, Locality, atlas_of
from kinscope.query.places.choosing import named, towns_in
from kinscope.query.places.visits import Visits, visits_of
from kinscope.wording.answers import groups, labels
from kinscope.wording.answers.composing import MOST_LISTED, joined, people_text, say, series, with_detail
from kinscope.wording.answers.lives import HELD
from kinscope.wording.catalogue import _, digits
from kinscope.wording.countries import locality_name
from kinscope.wording.dates import year_text
from kinscope.wording.sentences import Sentence
from kinscope.wording.statistics import group_label, nothing_recorded, tally_title, without_data_text

_MOST_COUNTRIES = 4
_MOST_GROUPS = 1000
_MOST_PLACES = 10
_TALLIES: dict[tuple[str, bool], By] = {
    ("birth", True): "birth place",
    ("birth", False): "decade",
    ("death", True): "death place",
    ("occupation", False): "occupation",
}
"""By the event, and whether its place is asked for."""


def facts_of_many(asking: Choosing, some: Selection, fact: Condition, detail: str) -> Sentence:
    is_plain = fact == Condition(event=fact.event)
    if is_plain and (by := _TALLIES.get((fact.event, detail == "place"))):
        return tallied(asking, some, by)
    if fact.event == "residence" and not fact.place:
        return _places(asking, some, Question("places", when=fact.when))
    if fact.direction or fact.partner or fact.event in ("move", "relocation"):
        conditions.narrow(asking, some, fact)
        return listed(asking, some)
    return told_events(asking, some, fact, "")


def groups_of(asking: Choosing, question: Question) -> Sentence:
    some = asking.subjects(question.who)
    by, commonest = cast("By", question.by), question.ask == "commonest"
    sentence = tallied(asking, some, by, question.top, commonest=commonest, towns=question.detail == "towns")
    if commonest and by == "birth place" and not question.detail:  # a country's towns are each counted apart
        countries = tally(
            asking.view, _visible(some, asking.view), "country", slice(0, _MOST_COUNTRIES)
        ).groups
        counted = [with_detail(group_label(one), digits(one.count)) for one in countries]
        return joined(
            [sentence, say(HELD, label=tally_title("country"), value=series(counted)) if counted else []]
        )
    return sentence


def _visible(some: Selection, view: View) -> Sequence[int]:
    return (
        some.people if some.is_everyone else list(filterfalse(view.hidden_people().__contains__, some.people))
    )


def _statistics(asking: Choosing, some: Selection, by: By) -> None:
    asking.read(tally_title(by))
    if (relatives := some.relatives) is not None:
        asking.called("get_statistics", by=by, **relatives)
    asking.answer.show = call("show_view", view="statistics") if some.is_everyone else some.call


def tallied(
    asking: Choosing,
    some: Selection,
    by: By,
    top: int | None = None,
    *,
    commonest: bool = False,
    towns: bool = False,
) -> Sentence:
    view = asking.view
    most = _MOST_GROUPS if by == "decade" or commonest else MOST_LISTED
    counted = tally(view, _visible(some, view), by, slice(0, (top or 0) + most))
    _statistics(asking, some, by)
    asking.note(_(labels.PLACES_APART) if by in ("birth place", "death place") and counted.groups else "")
    if by in ("birth place", "country") and not _placed_by_baptism(view).isdisjoint(some.people):
        asking.note(_(labels.BAPTISMS_COUNTED))
    if counted.without_data:
        asking.note(labels.left_out(without_data_text(by, counted.without_data)))
    items = [(group_label(group), group.count) for group in counted.groups]
    items = [one for one in items if not towns or list_reader(view).readings(one[0])[0].rest]
    if not items:
        return [nothing_recorded(by)]
    if not commonest:
        return groups.different(counted.total, items)
    return groups.most_counted(sorted(items, key=lambda item: -item[1]), top)


@once
def _placed_by_baptism(view: View) -> frozenset[int]:
    rows = paced(vitals.birth_places(view), Work.COUNTING, 5000)
    return frozenset(row.owner for row in rows if row and row.kind is not EventKind.BIRTH)


def average(asking: Choosing, question: Question) -> Sentence:
    view, some = asking.view, asking.subjects(question.who)
    years = average_lifespan(view, some.people)
    _statistics(asking, some, "lifespan")
    if years is None:
        return [nothing_recorded("lifespan")]
    return [
        groups.average_text(years, len(some.people) - count_values(ages_at_death(view), some.people)[None])
    ]


def sexes(asking: Choosing, question: Question) -> Sentence:
    view = asking.view
    asking.read(_(labels.TOPICS["sex"]))
    counts = count_values(view.sexes(), view.visible_people())
    asking.called("find_people", sex="female")
    asking.answer.show = call("show_view", view="statistics")
    male, female = counts[Sex.MALE], counts[Sex.FEMALE]
    return [groups.sexes_text(male, female, counts.total() - male - female)]


def generations(asking: Choosing, question: Question) -> Sentence:
    view = asking.view
    asking.read(_(labels.TOPICS["generations"]))
    if not question.detail:
        return joined([[groups.longest_line(_longest_line(view))], span(asking, question)])
    person, upwards = asking.one(question.who), question.detail == "up"
    found = longest_lines(person, view.links.birth_parents if upwards else view.links.birth_children)
    most = max(found.values(), default=0)
    ends = [one for one, generation in found.items() if generation == most]
    asking.answer.show = asking.called(
        "find_people", relation="ancestors" if upwards else "descendants", of=view.id(person)
    )
    furthest = say(groups.RANKED["furthest"], people=people_text(ends)) if ends and upwards else []
    return joined([groups.generations_text(most, person, upwards), furthest])


@once
def _longest_line(view: View) -> int:
    """A generation is those whose parents are all in earlier ones, so a loop is never entered."""
    links = view.links
    waiting = Counter({one: len(links.birth_parents(one)) for one in paced(range(view.size), Work.COUNTING)})
    current, count = [one for one, parents in waiting.items() if not parents], 0
    while current:
        children = [child for one in paced(current, Work.COUNTING) for child in links.birth_children(one)]
        waiting.subtract(children)
        current, count = [child for child in dict.fromkeys(children) if not waiting[child]], count + 1
    return count


def span(asking: Choosing, question: Question) -> Sentence:
    view = asking.view
    asking.read(_(labels.TOPICS["overview"]))
    asking.called("get_tree_overview")
    asking.answer.show = call("show_view", view="overview")
    first, last, earliest = _first_and_last(view)
    if earliest is None:
        return [nothing_recorded("decade")]
    birth = vitals.life_of(view, earliest).born
    if is_later(birth, first):  # someone with no birth date had died by then
        return [groups.span_text(year_text(first), year_text(last))]
    return joined(
        [
            [groups.span_text(year_text(first), year_text(last))],
            say(groups.EARLIEST_DATED, people=with_detail(earliest, year_text(birth))),
        ]
    )


@once
def _first_and_last(view: View) -> tuple[Date | None, Date | None, int | None]:
    dates = [
        row.date
        for row in paced(view.person_facts((*BIRTHS, *DEATHS)), Work.FACTS)
        if row.date and vitals.is_dated(row)
    ]
    first, last = (end(dates, key=lambda date: date.sort_day or 0, default=None) for end in (min, max))
    return first, last, extreme(view, view.visible_people(), "birth", greatest=False)


def overview(asking: Choosing, question: Question) -> Sentence:
    return joined([[groups.tree_size(asking.view.size, asking.view.family_count)], span(asking, question)])


def places(asking: Choosing, question: Question) -> Sentence:
    return _places(asking, asking.subjects(question.who), question)


def _places(asking: Choosing, some: Selection, question: Question) -> Sentence:
    view = asking.view
    asking.read(_(labels.TOPICS["places"]))
    period = asking.wanted(Condition(place=question.place, when=question.when)).period
    if period.keys() - YEARS:
        raise UnanswerableError
    atlas = atlas_of(view, asking.screen.placing)
    first, last = (astronomical(period[key]) if key in period else None for key in ("fromYear", "toYear"))
    visits = visits_of(view, None if some.is_everyone else some.people, first, last)
    outer = named(atlas, question.place, atlas.world) if question.place else [atlas.world]
    towns = question.detail == "towns" or bool(question.place)
    if question.by and question.place:  # the countries of Europe
        countries = [
            one for one in _busiest(atlas, visits, atlas.world, False) if one[0] in map(locality_name, outer)
        ]
        if not countries:
            raise UnanswerableError
    else:
        countries = [] if towns else _busiest(atlas, visits, atlas.world, False)
    in_towns = [] if question.by else [town for one in outer for town in _busiest(atlas, visits, one, True)]
    in_towns.sort(key=lambda town: -town[1])
    relatives = some.relatives
    asking.called("get_places", within=question.place, towns=towns or None, **period, **relatives or {})
    asking.answer.show = call("get_places", **relatives) if relatives is not None else some.call
    asking.note(_(labels.ANY_EVENT_COUNTS))
    said = [
        words(len(found), found[:most])
        for words, found, most in (
            (groups.countries_text, countries, MOST_LISTED),
            (groups.places_text, in_towns, _MOST_PLACES),
        )
        if found
    ]
    return joined(said) or say(groups.NO_PLACES)


def _busiest(atlas: Atlas, visits: Visits, outer: Locality, towns: bool) -> list[tuple[str, int]]:
    """Its towns, or its countries, each with its number of events."""
    by_text, counts = _place_of_each_text(atlas, outer, towns), Counter[Locality]()
    for text in paced(list(visits), Work.PLACES, 2000):
        if place := by_text.get(text):
            counts[place] += len(visits[text])
    return [(locality_name(place), count) for place, count in counts.most_common() if count]


@once
def _place_of_each_text(atlas: Atlas, outer: Locality, towns: bool) -> dict[str, Locality]:
    places = towns_in(atlas, outer) or [outer] if towns else [one for one in outer.children if one.area]
    return {text: place for place in paced(places, Work.PLACES, 100) for text in place.all_texts()}
