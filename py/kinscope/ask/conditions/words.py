"""Conditions on people's names, jobs, causes of death, notes and sources."""

import re
from collections import defaultdict
from collections.abc import Callable, Collection, Sequence
from operator import attrgetter
from typing import TYPE_CHECKING

from kinscope.ask import vocabulary
from kinscope.ask.asking import Asking, UnanswerableError
from kinscope.ask.conditions.common import FEW, read_value
from kinscope.ask.conditions.events import by_event
from kinscope.ask.conditions.mentions import also_mentioned
from kinscope.ask.facts import happenings, label_of
from kinscope.ask.language import spoken
from kinscope.ask.meaning import Condition
from kinscope.ask.selection import Selection
from kinscope.model.kinds import Detail, EventKind
from kinscope.model.records import Sex
from kinscope.pacing import Work, once, paced
from kinscope.privacy import View
from kinscope.query.events.vitals import life_of
from kinscope.query.listing.criteria import LONGEST_TEXT
from kinscope.query.listing.groups import text_groups
from kinscope.query.listing.phrases import is_own_job, text_matched
from kinscope.query.matching import spaced
from kinscope.query.search import spellings
from kinscope.wording.answers import labels
from kinscope.wording.catalogue import _
from kinscope.wording.privacy import with_gaps

if TYPE_CHECKING:
    from kinscope.ask.choosing import Choosing

_SHORTEST_STEM = 5


def by_job(asking: Asking, some: Selection, condition: Condition) -> None:
    view, (asked, *phrases) = asking.view, condition.job
    phrases += condition.second_job[1:]
    if asked:
        read_value(asking, "job", " / ".join((asked, *condition.second_job[:1])))

    def held(person: int, sought: Sequence[str] = phrases) -> str:
        values = (row.value for row in view.outline(person, (EventKind.OCCUPATION, EventKind.TITLE)))
        return with_gaps(
            next((value for value in values if any(is_own_job(value, job) for job in sought)), "")
        )

    before = None if some.is_everyone else some.people
    if not phrases:
        some.become([])
        some.if_nobody = [_(labels.NO_SUCH_JOB)]
        asking.called("get_statistics", by="occupation")
    elif some.filters is None and len(some.people) <= FEW:
        some.keep(held)
    else:
        if len(", ".join(phrases)) > LONGEST_TEXT:
            raise UnanswerableError
        some.where(job=", ".join(phrases))
    asking.note(labels.job_words(", ".join(phrases)) if phrases else "")
    # Where nobody is a baker, the Bakers may be meant.
    also_mentioned(view, some, before, phrases or _singulars(asked), as_a_surname=not phrases)
    jobs = [job for job in (condition.job, condition.second_job) if job]
    for_anyone = [job for job in jobs if not _is_a_womans(job[0])]
    if len(for_anyone) < len(jobs):
        open_to_men = [phrase for job in for_anyone for phrase in job[1:]]
        men = {one for one in some.people if view.sex(one) is Sex.MALE and not held(one, open_to_men)}
        if men:
            some.keep(lambda person: person not in men)
    some.detail = held


def by_throne(asking: Asking, some: Selection, condition: Condition) -> None:
    """The Scottish kings are the kings of Scotland, wherever they were born."""
    titles, place = (condition.words, *spoken().jobs.get(condition.words, ())), condition.place
    asked = f"{condition.words} of {place}" if place else condition.words
    phrases = [f"{title} {link} {place}" for title in titles for link in ("of", "de")] if place else [asked]
    held = vocabulary.jobs(asking.view).holding([*phrases, *spoken().jobs.get(asked.lower(), ())])
    by_job(asking, some, Condition("job", job=(asked, *held)))


def _is_a_womans(job: str) -> bool:
    language = spoken()
    return any(language.job_for_anyone(token.word) for token in language.tokens(job)[:1])


def _singulars(phrase: str) -> list[str]:
    first, space, rest = phrase.lower().partition(" ")
    return [one + space + rest for one in (*spoken().singulars(first), first) if one]


def _in_groups(asking: Asking, some: Selection, criterion: str, found: Collection[str]) -> None:
    if len(found) == 1:
        key = {"given_name": "givenName", "cause_of_death": "causeOfDeath"}.get(criterion, criterion)
        some.where(**{key: next(iter(found))})
    else:
        by_person, wanted = text_groups(asking.view, criterion).by_person, set(found)
        some.keep(lambda one: not wanted.isdisjoint(by_person[one]))


def by_name_part(criterion: str) -> Callable[[Asking, Selection, Condition], None]:
    def test(asking: Asking, some: Selection, condition: Condition) -> None:
        others = spoken().surname_forms(condition.words) if criterion == "surname" else ()
        found, every = (
            [
                label
                for name in (condition.words, *others)
                for label in vocabulary.groups_called(asking.view, criterion, name, widely=widely)
            ]
            for widely in (asking.widely, True)
        )
        every += (
            label
            for one in sorted(_other_spellings(condition.words) if criterion == "surname" else ())
            for label in vocabulary.groups_named(asking.view, criterion, one)
        )
        if longer := [label for label in every if label not in found]:
            asking.could_widen = True
            asking.note(labels.left_out(", ".join(longer[:5])))
        also = _also_called(asking.view, criterion, condition.words, tuple(every))
        if also and (count := len(also.intersection(some.people))):
            asking.note(labels.under_other_names(count))
        if found:
            read_value(asking, criterion, ", ".join(found[:5]))
        shortened = _abbreviated(asking.view, condition.words) if criterion == "given_name" else ()
        shortened = shortened and some.so_far()(list(shortened))
        _in_groups(asking, some, criterion, found)
        some.add(shortened, surely=False)

    return test


def _other_spellings(name: str) -> set[str]:
    """Schaefer for Schäfer, and MacLeod for McLeod."""
    own = spaced(name).strip()
    others = {re.sub("^ma?c", prefix, own) for prefix in ("mc", "mac")}
    for vowel in re.finditer("([aou])(e?)(?=.)", own):
        others.add(own[: vowel.start()] + vowel[1] + ("" if vowel[2] else "e") + own[vowel.end() :])
    return others - {own}


@once
def _abbreviated(view: View, given: str) -> Collection[int]:
    """Those entered as "Wm." or "Thos."."""
    forms = (
        label
        for name in spellings.equivalents(given)
        for label in vocabulary.groups_named(view, "given_name", name)
    )
    short = {label for label in forms if label.endswith(".") or not re.search("(?i)[aeiouy]", label)}
    names = text_groups(view, "given_name").by_person if short else ()
    return [one for one, own in enumerate(paced(names, Work.NAMES, 5000)) if not short.isdisjoint(own)]


@once
def _also_called(view: View, criterion: str, name: str, groups: tuple[str, ...]) -> frozenset[int]:
    """Those who are in none of the groups, which go by each person's preferred name and first given name."""
    by_person, sought = text_groups(view, criterion).by_person, spaced(name)
    part = attrgetter("surname" if criterion == "surname" else "given")
    named = paced(list(view.people_named([word] for word in sought.split())), Work.NAMES)
    return frozenset(
        one
        for one in named
        if not any(label in groups for label in by_person[one])
        and any(sought in spaced(part(own)) for own in view.names(one))
    )


def by_name(asking: "Choosing", some: Selection, condition: Condition) -> None:
    name = condition.name
    if name is None or not name.people:  # the word may be no name at all, as in "were there any convicts"
        before = None if some.is_everyone else some.people
        some.become([])
        some.if_nobody = [_(labels.NO_SUCH_NAME)]
        return also_mentioned(asking.view, some, before, _singulars(" ".join(name.words if name else ())))
    if name.doubtful:
        raise UnanswerableError(_(labels.NO_SUCH_NAME))
    phrase = " ".join(name.words)
    kinds = [
        criterion
        for criterion in ("given_name", "surname")
        if vocabulary.groups_named(asking.view, criterion, phrase)
    ]
    if len(kinds) == 1 and not name.titled:
        return by_name_part(kinds[0])(asking, some, Condition(words=phrase))
    read_value(asking, "named", phrase.title())
    asking.note(_(labels.CLOSEST_NAME) if name.inexact else "")
    if len(name.words) == 1:  # such as Wm. for William
        view, among = asking.view, set(some.people) - name.people
        pets = [
            one for one in spellings.equivalents(phrase) if not among.isdisjoint(view.people_named([[one]]))
        ]
        asking.note(labels.left_out(", ".join(sorted(map(str.title, pets)))) if pets else "")
    return some.keep(name.people.__contains__, sorted(name.people) if some.is_everyone else None)


def by_cause(asking: "Choosing", some: Selection, condition: Condition) -> None:
    view = asking.view
    asking.read(
        _(labels.VALUES["cause"], value=condition.job[0]) if condition.job[0] else label_of("cause of death")
    )
    if condition.when or condition.place is not None:
        by_event(asking, some, Condition(event="death", when=condition.when, place=condition.place))
    found = vocabulary.causes(view).with_any(condition.job[1:])
    if not (found or condition.job[0]) and vocabulary.causes(view).with_any(condition.job[1].split()):
        raise UnanswerableError  # the file's "influenza" may or may not be the "severe influenza" asked for
    before, causes = some.people, text_groups(view, "cause_of_death")
    sought = [spaced(phrase).strip() for phrase in condition.job[1:] if len(phrase) >= _SHORTEST_STEM]
    longer = {one for one in causes.labels.values() if any(map(spaced(one).__contains__, sought))} - {*found}
    sure = {one for one in found if not _comes_after(one, condition.job[1:])}
    if longer or condition.place or len(sure) < len(found):  # "imprisoned" for prison, or any death there
        near = longer.union(found)
        some.keep(lambda one: not near.isdisjoint(own) if (own := causes.by_person[one]) else condition.place)
        some.doubtful.update(one for one in some.people if sure.isdisjoint(causes.by_person[one]))
    else:
        _in_groups(asking, some, "cause_of_death", found)
    for people, surely in zip(described_as(view, condition.job[1:]), (True, False), strict=True):
        some.add(people.intersection(before) if people else (), surely=surely)
    also_mentioned(view, some, before, condition.job[1:])

    def detail(person: int) -> str:
        described = (row.value for row in view.outline(person, (EventKind.DEATH,)))
        return ", ".join(causes.by_person[person]) or next(filter(None, described), "")

    some.detail = lambda one: with_gaps(detail(one) or life_of(view, one).death_place)
    asking.note(_(labels.ONLY_CAUSES))


def described_as(view: View, phrases: Sequence[str]) -> tuple[set[int], set[int]]:
    """Those whose death has one of the phrases as its description, and those who have it in its place."""
    values, places = (
        {one for text in texts.with_any(phrases) for one in people[text]}
        for texts, people in _death_texts(view)
    )
    return values, places


@once
def _death_texts(view: View) -> list[tuple[vocabulary.Texts, dict[str, list[int]]]]:
    values, places = defaultdict(list), defaultdict(list)
    for row in paced(view.person_facts((EventKind.DEATH,)), Work.FACTS, 5000):
        values[row.value].append(row.owner)
        places[row.place].append(row.owner)
    return [(vocabulary.Texts(people), people) for people in (values, places)]


def _comes_after(cause: str, phrases: Sequence[str]) -> bool:
    """As in "beheaded after the battle", for a battle."""
    before = spaced(cause).partition(" after ")[0]
    return not any(spaced(phrase) in f"{before} " for phrase in phrases)


def cause_of(view: View, person: int) -> list[str]:
    facts = view.person(person).facts
    causes = [
        text
        for fact in facts
        if fact.kind is EventKind.DEATH
        for detail, text in fact.details
        if detail is Detail.CAUSE
    ]
    return causes + [one.fact.value for one in happenings(view, person, "cause of death") if one.fact.value]


def by_text(asking: Asking, some: Selection, condition: Condition) -> None:
    some.where(text=condition.words)
    if some.people:
        read_value(asking, "text", condition.words)
    if len(some.people) <= 3:
        some.detail = lambda one: (
            with_gaps(held.text) if (held := text_matched(asking.view, one, condition.words)) else ""
        )


def by_source(asking: Asking, some: Selection, condition: Condition) -> None:
    some.where(source=condition.words)
    read_value(asking, "source", condition.words)
