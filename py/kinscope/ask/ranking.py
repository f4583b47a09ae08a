"""The oldest, the first and those with the most."""

from collections.abc import Callable, Mapping, Sequence
from heapq import nlargest, nsmallest
from itertools import compress, repeat
from operator import is_not, not_
from typing import cast

from kinscope.ask.asking import Asking, NobodyError, UnanswerableError
from kinscope.ask.conditions import kin_counts, kin_noun, read_kin
from kinscope.ask.conditions.common import children_counts
from kinscope.ask.facts import label_of, named_as
from kinscope.ask.kin import birth_day, hides_such_kin, noun_says_all, plain
from kinscope.ask.lines import longest_lines
from kinscope.ask.meaning import Kin, People
from kinscope.ask.ranked_events import ranked_events, types_of
from kinscope.ask.rivals import furthest_forebears, is_unlikely, rivals
from kinscope.ask.selection import Selection
from kinscope.ask.stated_ages import age_at_death, stated_age, stated_ages
from kinscope.model.dates import Date
from kinscope.model.kinds import SEPARATIONS, EventKind
from kinscope.pacing import Work, paced
from kinscope.privacy import View
from kinscope.query.events import vitals
from kinscope.query.events.ages import age_on
from kinscope.query.kinship.couples import is_later, known_by
from kinscope.query.listing.sorting import ORDERS
from kinscope.wording.answers import groups, labels
from kinscope.wording.answers.composing import joined, people_text, say
from kinscope.wording.answers.lives import CANNOT_COMPARE, HIDDEN, SPOUSES, fact_details
from kinscope.wording.catalogue import _
from kinscope.wording.dates import life_years_text
from kinscope.wording.lives import age_text

Key = Callable[[int], int | None]
"""Least first. None for someone who cannot be compared."""

WHOLE_LISTS = ("all", "in order", "as they came")
"""Ranks that leave nobody out, as in "his six wives"."""
_FEW = 200
_RUNNERS_UP = 10
_UPWARDS = ("ancestors", "fathers", "mothers")
_GREATEST_FIRST = ("last", "longest", "most", "furthest", "oldest")


def rank(asking: Asking, some: Selection, who: People) -> None:
    if _goes_by_office(who):
        raise UnanswerableError
    are_spouses = some.kin and some.kin.line in ("spouses", "partners")
    if who.rank == "as they came" and are_spouses:
        return
    if who.rank in ("in order", "as they came"):
        _in_order_of_birth(asking, some)
    elif who.rank not in WHOLE_LISTS:
        kin, people, tie = None if some.is_narrowed else some.kin, some.people, some.detail
        is_whole = len(some.anchors) == 1 and not asking.is_unsure
        _keep_leaders(asking, some, who)
        if kin and kin.line == "blood":  # the oldest brother may be a half-brother
            ranked = some.detail
            some.detail = lambda one: "; ".join(filter(None, (tie(one), ranked(one))))
        if kin and noun_says_all(kin) and is_whole and 0 < len(people) < (who.nth or 0):
            noun = kin_noun(kin, len(people))
            some.if_nobody = groups.kin_count(len(people), some.anchors[0], noun, people_text(people, tie))


def _keep_leaders(asking: Asking, some: Selection, who: People) -> None:
    order, event = _meant(some, who)
    people, sort, by_marriage = some.people, "", False
    if (
        some.kin
        and some.kin.line in ("spouses", "partners")
        and who.rank in ("first", "last")
        and not who.ranked_event
    ):
        by_marriage = True
        _require_dated_marriages(asking.view, some, who.nth or 1)
        key: Key = {one: at for at, one in enumerate(people)}.get
    elif order in ("longest", "shortest"):
        key, sort = _by_lifespan(asking, some), "lifespan"
    elif order == "most":
        key, sort = (
            _by_kin(asking, some, plain(who.ranked_kin[0])),
            "children" * (who.ranked_kin[0] == Kin(down=1)),
        )
    elif order == "furthest":
        key = _by_generation(asking, some)
    else:
        key, sort = _by_event(asking, some, event, order), event
    asking.read(_(labels.RANKS[order]))
    if not by_marriage and _may_be_someone_hidden(asking, some, order):
        raise NobodyError(say(HIDDEN))
    if who.nth and who.nth > 1:
        asking.read(labels.place_in_order(who.nth))
    wanted = (who.top or who.nth or 1) + _RUNNERS_UP
    keys, unranked = _in_the_running(people, key, order, wanted)
    dead_first = 0
    if (order, sort) == ("first", "birth") and (
        earlier := _dead_before_any_birth(asking.view, unranked, keys)
    ):
        some.first_born, keys, sort = [min(keys, key=keys.__getitem__)], keys | earlier, ""
        dead_first = len(earlier)
    if not_compared := len(unranked) - dead_first:
        asking.note(labels.not_ranked(not_compared))
    filters = some.filters
    best = sorted(keys, key=keys.__getitem__)[:wanted]
    some.become(_leaders(keys, best, who.nth or 1, who.top))
    some.rivals = rivals(asking.view, {one: keys[one] for one in best}, some.people, sort)
    days = list(map(abs, set(map(keys.__getitem__, some.people))))
    asking.note(_(labels.UNLIKELY_DATES) if is_unlikely(order, event, days) else "")
    if (order, event, who.nth or 1, by_marriage) == ("first", "birth", 1, False) and len(some.people) == 1:
        some.undated_forebears = furthest_forebears(asking.view, some.people[0], people)
    some.rank = order if (who.nth or 1) == 1 else "nth"
    if by_marriage:
        some.rank = "nth"
    if sort in ("birth", "death") and some.rank in ("first", "last"):
        some.rank = f"{some.rank} {sort}"
    if filters is not None and sort in ORDERS:
        some.listed_by = {**filters, "sort": sort, "descending": order in _GREATEST_FIRST}


def _in_the_running(
    people: Sequence[int], key: Key, order: str, wanted: int
) -> tuple[dict[int, int], list[int]]:
    """The keys, least first, of so many leaders and of all who tie with them; and those who have no key."""
    values = list(map(key, paced(people, Work.LISTING, 5000)))
    if values == [None] and order in ("first", "last"):
        return {people[0]: 0}, []
    if order == "most":  # someone with no children was compared, and cannot lead
        known, ranked, unranked = list(filter(None, values)), list(compress(people, values)), []
    else:
        has_one = list(map(is_not, values, repeat(None)))
        known, ranked = cast("list[int]", list(compress(values, has_one))), list(compress(people, has_one))
        unranked = list(compress(people, map(not_, has_one)))
    if not known:
        return {}, unranked
    if order in _GREATEST_FIRST:
        least = nlargest(wanted, known)[-1]
        return {ranked[at]: -value for at, value in enumerate(known) if value >= least}, unranked
    most = nsmallest(wanted, known)[-1]
    return {ranked[at]: value for at, value in enumerate(known) if value <= most}, unranked


def _goes_by_office(who: People) -> bool:
    """The 16th president is not the 16th to be born, and files seldom date a title."""
    tests = {one.test for one in who.conditions}
    return (
        who.rank in ("first", "last", "youngest")
        and not who.ranked_event
        and "job" in tests
        and "event" not in tests
    )


def _require_dated_marriages(view: View, some: Selection, nth: int) -> None:
    """The order of the file is often only that in which they were typed in."""
    spouses = set(some.people)
    families = [
        family for one in some.anchors for other, family in view.links.spouses(one) if other in spouses
    ]
    if (
        len(spouses) >= max(nth, 2)
        and not any(map(view.hidden, spouses))
        and not (all(known_by(view, one) for one in families) and _are_all_weddings_or_none(view, families))
    ):
        named = say(SPOUSES, people=people_text(some.people, some.detail))
        raise NobodyError(joined([say(CANNOT_COMPARE), named]))


def _are_all_weddings_or_none(view: View, families: Sequence[int]) -> bool:
    """A union with no wedding, among others that have one, may have been no marriage."""
    married = (EventKind.MARRIAGE, *SEPARATIONS)
    return len({any(row.kind in married for row in view.family_outline(one)) for one in families}) == 1


def _dead_before_any_birth(
    view: View, undated: Sequence[int], birth_days: Mapping[int, int]
) -> dict[int, int]:
    """Those with no birth date who died before the earliest that there is, with the day of their death."""
    if not (birth_days and undated):
        return {}
    first = vitals.life_of(view, min(birth_days, key=birth_days.__getitem__)).born
    column = vitals.deaths(view) if len(undated) > _FEW else None

    def death(person: int) -> Date | None:
        if column is None:
            return vitals.life_of(view, person).died
        return row.date if (row := column[person]) else None

    deaths = ((one, death(one)) for one in paced(undated, Work.LISTING, 5000))
    return {one: date.sort_day for one, date in deaths if date and date.sort_day and is_later(first, date)}


def _in_order_of_birth(asking: Asking, some: Selection) -> None:
    day, was_narrowed, filters = (
        _by_event(asking, some, "birth", "first"),
        some.is_narrowed,
        some.filters,
    )
    asking.read(_(labels.IN_ORDER))
    some.become(sorted(some.people, key=lambda one: (day(one) is None, day(one) or 0)))
    some.is_narrowed, some.listed_by = was_narrowed, None if filters is None else {**filters, "sort": "birth"}


def _may_be_someone_hidden(asking: Asking, some: Selection, order: str) -> bool:
    """The youngest daughter on show need not be the youngest. But the earliest ancestor is not living."""
    view, kin = asking.view, some.kin
    if kin is None or (kin.line in _UPWARDS and order != "last") or not view.hides_anyone():
        return False
    if not view.hides_living:  # the few who are private are left out, with a note
        return False
    return any(hides_such_kin(view, anchor, kin) for anchor in some.anchors)


def _meant(some: Selection, who: People) -> tuple[str, str]:
    """The oldest of a family's children is the first born, and the oldest in a tree the longest lived."""
    events = [one.event for one in who.conditions if one.test == "event"]
    event = who.ranked_event or (events[-1] if events else "birth")
    if who.rank not in ("oldest", "youngest"):
        is_upward = some.kin is not None and some.kin.line in _UPWARDS
        return ("first" if who.rank == "furthest" and not is_upward else who.rank), event
    if event == "death" and (who.ranked_event or not some.anchors):
        return ("longest" if who.rank == "oldest" else "shortest"), event
    if event not in ("birth", "death", "burial", "presence", "") and (who.ranked_event or not some.anchors):
        return who.rank, event
    is_living = any(one.test in ("living", "alive", "dwelling") for one in who.conditions)
    if who.rank == "oldest" and not (some.anchors or is_living):
        some.may_mean_earliest = some.people
        return "longest", "death"
    return ("first" if who.rank == "oldest" else "last"), "birth"


def _leaders(keys: Mapping[int, int], best: list[int], nth: int, top: int | None) -> list[int]:
    """With all who tie."""
    if top or len(best) < nth:
        return best[:top] if top else []
    wanted = keys[best[nth - 1]]
    return [one for one in (keys if keys[best[-1]] == wanted else best) if keys[one] == wanted]


def _by_lifespan(asking: Asking, some: Selection) -> Key:
    view = asking.view

    def detail(person: int) -> str:
        life = vitals.life_of(view, person)
        years = life_years_text(life.born, life.died)
        return (
            groups.aged_between(age_at_death(view, person), years)
            if years
            else groups.aged(age_at_death(view, person))
        )

    some.detail = detail
    if len(some.people) <= _FEW:
        return lambda one: (
            span.days if (span := vitals.life_of(view, one).span or stated_age(view, one)) else None
        )
    days = {one: span.days for one, span in stated_ages(view).items()}
    counted = ORDERS["lifespan"].keys(view)
    return (lambda one: days.get(one, counted[one])) if days else counted.__getitem__


def _by_kin(asking: Asking, some: Selection, kin: Kin) -> Key:
    view = asking.view
    asking.read(kin_noun(kin, 2, as_label=True))
    read_kin(asking, kin)
    counts = children_counts(view) if kin == Kin(down=1) else kin_counts(view, some.people, kin)
    some.detail = lambda one: groups.kin_detail(counts[one] or 0, kin_noun(kin, counts[one] or 0))
    return counts.__getitem__


def _by_generation(asking: Asking, some: Selection) -> Key:
    if len(some.anchors) != 1:
        raise UnanswerableError
    generations = longest_lines(some.anchors[0], asking.view.links.birth_parents)
    some.detail = lambda one: groups.generations_detail(generations[one])
    return generations.get


def _by_event(asking: Asking, some: Selection, event: str, order: str) -> Key:
    view = asking.view
    asking.read(label_of(event))
    if event in ("birth", "death"):

        def detail(person: int) -> str:
            life = vitals.life_of(view, person)
            date, stand_in = (life.born, life.born_from) if event == "birth" else (life.died, life.died_from)
            return (
                named_as(stand_in, fact_details("", date, "")) if date else life_years_text(None, life.died)
            )

        some.detail = detail
        if event == "birth" and len(some.people) <= _FEW:
            return lambda one: birth_day(view, one)
        return (vitals.birth_days if event == "birth" else vitals.death_days)(view).__getitem__
    bounds = asking.bounds.get(event, {})
    asking.called("find_events", type=types_of(event)[-1], **bounds)
    ranked = ranked_events(view, event, tuple(bounds.items()), order in _GREATEST_FIRST)
    rows = ranked.rows
    if order not in ("oldest", "youngest"):
        some.detail = lambda one: fact_details("", row.date, row.place) if (row := rows.get(one)) else ""
        return ranked.days().get

    def age_then(person: int) -> str:
        row = rows[person]
        age = age_on(vitals.life_of(view, person), row.date) if row.date else None
        return named_as(row.kind, groups.aged(age_text(age)))

    some.detail = age_then
    return ranked.days_old().get
