"""What the file records of a person."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from kinscope.ask.answering import figures
from kinscope.ask.answering.lists import listed
from kinscope.ask.asking import UnanswerableError
from kinscope.ask.choosing import Choosing
from kinscope.ask.conditions import cause_of
from kinscope.ask.facts import (
    MOVES,
    OF_COUPLES,
    STAND_INS,
    Happening,
    Wanted,
    each_once,
    happenings,
    has_hidden_partner,
    is_assumed,
    label_of,
    noun_of,
)
from kinscope.ask.language import understood
from kinscope.ask.loose_events import is_only_a_voyage
from kinscope.ask.meaning import Condition, Kin, Question
from kinscope.ask.selection import Selection
from kinscope.model.kinds import BIRTHS, Detail, EventKind
from kinscope.model.records import Fact
from kinscope.model.words import words
from kinscope.privacy import View
from kinscope.query.events.timeline import general_evidence
from kinscope.query.kinship import couples
from kinscope.wording.answers import labels, lives
from kinscope.wording.answers.composing import joined, people_text, say, without_repeats
from kinscope.wording.catalogue import _
from kinscope.wording.events import event_label
from kinscope.wording.privacy import with_gaps
from kinscope.wording.sentences import Sentence

MOST_TOLD = 12
"""Of more people than this, an answer counts and does not tell of each."""
_UNDATED = ("occupation", "title", "religion", "nationality", "height", "description", "education")
_OFTEN_MIXED_UP = {"occupation": "title", "title": "occupation", "funeral": "burial"}
_OF_DEATH = frozenset(("died", "death", "killed", "drowned", "murdered"))
_SHORT_NOTE, _LONGEST_NOTE = 150, 400


def each(asking: Choosing, some: Selection, tell: Callable[[int], Sentence]) -> Sentence:
    view, people = asking.view, some.people
    if len(people) > MOST_TOLD:
        raise UnanswerableError(_(labels.TOO_MANY))
    told = [say(lives.HIDDEN) if view.hidden(person) else tell(person) for person in people]
    asking.show_person(people[0], "get_timeline")
    if len(people) > 1:
        asking.answer.show = some.call or asking.answer.show
    return joined(without_repeats(told))


def facts(asking: Choosing, question: Question) -> Sentence:
    fact = question.fact or Condition()
    who = asking.with_spouse(question.who, fact.partner)
    if (
        who.rank == "first"
        and who.kin == (Kin("ancestors"),)
        and fact.event in (*MOVES, "move", "relocation")
    ):
        who = replace(who, conditions=(*who.conditions, fact))  # the first of them to do so
    some = asking.subjects(who)
    if fact.age or fact.second_event:
        raise UnanswerableError
    if question.place is not None:  # as in "where in Sweden was she born"
        fact = replace(fact, place=question.place)
    if len(some.people) > MOST_TOLD or some.is_everyone:
        return figures.facts_of_many(asking, some, fact, question.detail)
    asking.read(label_of(fact.event))
    some, wanted = once_for_a_couple(asking, question, some, fact)
    return each(asking, some, lambda person: told(asking, person, fact, wanted, question.detail))


def once_for_a_couple(
    asking: Choosing, question: Question, some: Selection, fact: Condition
) -> tuple[Selection, Wanted]:
    """The wedding of "my parents" is the one that they share."""
    view, wanted, people = asking.view, asking.wanted(fact), some.people
    if fact.event in OF_COUPLES and wanted.partners is None and len(people) == 2:
        is_couple = any(spouse == people[1] for spouse, _ in view.links.spouses(people[0]))
        if is_couple and not view.hidden(people[0]):
            return Selection(asking, people[:1]), wanted._replace(partners=people[1:])
        if question.who.pair:
            return some, wanted._replace(partners=people)
    return some, wanted


def with_stand_ins(view: View, person: int, event: str) -> list[Happening]:
    """A baptism stands in for a birth that has no date or no place, and a burial for an undated death."""
    found = happenings(view, person, event)
    lacks = not any(one.fact.date for one in found) or (
        event == "birth" and not any(one.fact.place for one in found)
    )
    return [*found, *happenings(view, person, STAND_INS[event])] if lacks and event in STAND_INS else found


def fitting(asking: Choosing, person: int, fact: Condition, wanted: Wanted) -> list[Happening]:
    found = with_stand_ins(asking.view, person, fact.event)
    if fact.direction:
        kinds = (
            (EventKind.EMIGRATION,)
            if fact.direction == "from"
            else (EventKind.IMMIGRATION, EventKind.RESIDENCE)
        )
        found = [
            one for one in found if (one.fact.kind is EventKind.EMIGRATION) == (EventKind.EMIGRATION in kinds)
        ]
    found = [one for one in found if wanted.judge(asking.view, one)]
    if fact.event == "relocation" and wanted.place:  # later homes there are no move
        found = [one for one in found if one.fact.kind is not EventKind.RESIDENCE] or found
    if fact.direction == "to" and wanted.place and not found:  # the move itself may name a port, or nothing
        found = _moves_towards(asking.view, person, wanted)
    if fact.event in (*MOVES, "move", "relocation"):
        found = _real_moves(
            asking.view, person, found, is_narrowed=wanted != Wanted() or bool(fact.direction)
        )
    if fact.nth and fact.event == "marriage":
        found = each_once(asking.view, person, found)
    if fact.nth and len(found) > 1 and not all(one.fact.date for one in found):
        asking.note(_(lives.CANNOT_COMPARE))
    elif fact.nth:
        asking.read(labels.place_in_order(fact.nth))
        return found[fact.nth - 1 : fact.nth] if fact.nth > 0 else found[-1:]
    return found


def _moves_towards(view: View, person: int, wanted: Wanted) -> list[Happening]:
    there = [one.fact for one in happenings(view, person, "") if Wanted(wanted.place).judge(view, one)]
    moves = happenings(view, person, "move") if there and all(one.kind not in BIRTHS for one in there) else []
    return [one for one in moves if wanted._replace(place=None).judge(view, one)]


def _real_moves(view: View, person: int, found: list[Happening], *, is_narrowed: bool) -> list[Happening]:
    """Without later voyages. A file may give only the other end of the move."""
    for some in (found, [] if is_narrowed else happenings(view, person, "move")):
        if real := [one for one in some if not is_only_a_voyage(view, person, one.fact)]:
            return real
    return found


def told(
    asking: Choosing, person: int, fact: Condition, wanted: Wanted | None = None, detail: str = ""
) -> Sentence:
    view, wanted = asking.view, wanted or Wanted()
    sex, noun = view.sex(person), noun_of(fact.event)
    found = fitting(asking, person, fact, wanted)
    hidden = say(lives.HIDDEN) if fact.event in OF_COUPLES and has_hidden_partner(view, person) else []
    if not found and fact.event == "title" and (titled := names_with_a_title(view, person)):
        return say(lives.NAMES[""], sex, name=person, items=lives.texts(titled))
    if not found:
        others = happenings(
            view, person, "move" if fact.event in ("emigration", "immigration") else fact.event
        )
        if (fact.event == "residence" and not others) or fact.direction == "to":
            others = [one for one in happenings(view, person, "") if one.fact.place]
        elif fact.event in _OFTEN_MIXED_UP and not others:
            others = happenings(view, person, _OFTEN_MIXED_UP[fact.event])
        is_narrowed = wanted != Wanted() or fact.nth or fact.direction
        lack = say(lives.NONE_LIKE_THAT if is_narrowed else lives.NOT_RECORDED, sex, event=noun, name=person)
        return hidden or joined([lack, sentences(asking, person, others)])
    if detail == "description" and not any(one.fact.value or one.fact.notes for one in found):
        raise UnanswerableError  # such as a ship, which another note may name
    own = [one.fact for one in found if not (fact.event == "death" and one.fact.kind is not EventKind.DEATH)]
    lack = []
    if detail == "place" and not any(_with_address(one).place or one.value for one in own):
        lack = say(lives.NO_PLACE)
    elif detail != "place" and fact.event not in _UNDATED and not any(one.fact.date for one in found):
        lack = say(lives.NO_DATE)
    noted = (
        _note(note.text) for one in found[:2] for note in one.fact.notes[:1] if len(note.text) < _SHORT_NOTE
    )
    return joined([sentences(asking, person, found), lack, *noted, [] if wanted.partners else hidden])


def names_with_a_title(view: View, person: int) -> list[str]:
    """Some programs keep a title in the name, as in "Henry VIII Tudor King of England"."""
    titles = {title for language in understood() for title in language.titles}
    return [name.full for name in view.names(person) if not titles.isdisjoint(words(name.full))]


def sentences(asking: Choosing, person: int, found: Sequence[Happening]) -> Sentence:
    shown, sex = found[: MOST_TOLD * 2], asking.view.sex(person)
    asking.cite(citation for one in shown for citation in one.fact.citations)
    said = [
        say(lives.NO_WEDDING, people=people_text([person, one.partner]))
        if is_assumed(one) and one.partner is not None
        else lives.fact_sentence(person, sex, _with_address(one.fact), one.partner)
        for one in shown
    ]
    more = [labels.more_events(len(found) - len(shown))] if len(found) > len(shown) else []
    return joined([*without_repeats(said), list(more)])


def _with_address(fact: Fact) -> Fact:
    """Some programs give a home or a cemetery only as an address."""
    address = next(
        (with_gaps(text) for detail, text in fact.details if detail is Detail.ADDRESS and text), ""
    )
    address, place = ", ".join(address.splitlines()), with_gaps(fact.place)
    if address in place:
        return fact
    return replace(fact, place=address if place.partition(",")[0] in address else f"{address}, {place}")


def who_is(asking: Choosing, question: Question) -> Sentence:
    who = question.who
    if (who.name or who.role or who.pair) and not (who.rank or (who.of and not who.name)):
        return about(asking, question)
    return listed(asking, asking.select(who))


def about(asking: Choosing, question: Question) -> Sentence:
    view, some = asking.view, asking.subjects(question.who)
    if some.is_everyone:
        return figures.overview(asking, question)
    if len(some.people) > MOST_TOLD:
        return listed(asking, some)

    def tell(person: int) -> Sentence:
        vitals = [one for event in ("birth", "death") for one in with_stand_ins(view, person, event)]
        life = sentences(asking, person, vitals) or say(lives.UNDATED, view.sex(person), name=person)
        if len(some.people) > 1:
            return life
        held = [
            say(lives.HELD, label=event_label(found[0].fact.kind), value="; ".join(values))
            for event in ("title", "occupation")
            if (found := happenings(view, person, event))
            and (values := dict.fromkeys(with_gaps(one.fact.value) for one in found if one.fact.value))
        ]
        family = (
            (lives.PARENTS, [tie.person for tie in view.links.parent_ties(person)]),
            (lives.SPOUSES, list(dict.fromkeys(one for one, _ in couples.spouses(view, person)))),
            (lives.CHILDREN, [tie.person for tie in view.links.child_ties(person)]),
        )
        return joined(
            [
                life,
                *held,
                *(say(message, people=people_text(people)) for message, people in family if people),
            ]
        )

    sentence = each(asking, some, tell)
    asking.called("inspect_indi", id=view.id(some.people[0]))
    return sentence


def life_story(asking: Choosing, question: Question) -> Sentence:
    person = asking.one(question.who)
    asking.read([person])
    asking.read(_(labels.TOPICS["timeline"]))
    undated = say(lives.UNDATED, asking.view.sex(person), name=person)
    return each(
        asking,
        Selection(asking, [person]),
        lambda one: sentences(asking, one, happenings(asking.view, one, "")) or undated,
    )


def cause(asking: Choosing, question: Question) -> Sentence:
    some = asking.subjects(question.who)
    if len(some.people) > MOST_TOLD or some.is_everyone:
        return figures.tallied(asking, some, "cause of death")
    asking.read(event_label(EventKind.CAUSE_OF_DEATH))
    return each(asking, some, lambda person: cause_told(asking, person))


def cause_told(asking: Choosing, person: int) -> Sentence:
    view = asking.view
    deaths = happenings(view, person, "death")
    health = [one for one in happenings(view, person, "health") if _tells_of_death(one.fact.value)]
    if causes := cause_of(view, person):
        first = say(lives.CAUSE, view.sex(person), name=person, cause=lives.texts(causes))
    elif health or any(one.fact.value or _tells_of_death(one.fact.place) for one in deaths):
        first = []  # any of these may be the cause
    else:
        first = say(lives.NO_CAUSE, view.sex(person), name=person)
        asking.note(_(labels.NOTES_NOT_READ) if view.person(person).notes else "")
    notes = (_note(note.text) for one in deaths for note in one.fact.notes)
    return joined([first, sentences(asking, person, [*deaths, *health]), *notes])


def _tells_of_death(text: str) -> bool:
    return not _OF_DEATH.isdisjoint(words(text))


def _note(text: str) -> Sentence:
    whole = " ".join(with_gaps(text).split())
    return say(lives.NOTE, text=whole if len(whole) <= _LONGEST_NOTE else f"{whole[:_LONGEST_NOTE]}…")


def notes(asking: Choosing, question: Question) -> Sentence:
    view, some = asking.view, asking.subjects(question.who)
    asking.read(_(labels.TOPICS["notes"]))

    def tell(person: int) -> Sentence:
        found = [
            *general_evidence(view, person).notes,
            *(note for one in happenings(view, person, "") for note in one.fact.notes),
        ]
        if len(found) > MOST_TOLD // 2:
            asking.note(labels.more_notes(len(found) - MOST_TOLD // 2))
        return joined(_note(note.text) for note in found[: MOST_TOLD // 2]) or say(
            lives.NO_NOTES, view.sex(person), name=person
        )

    return each(asking, Selection(asking, [asking.picked(some.people)]), tell)


def sex(asking: Choosing, question: Question) -> Sentence:
    some = asking.subjects(question.who)
    asking.read(_(labels.TOPICS["sex"]))
    return each(asking, some, lambda person: say(lives.SEXES[asking.view.sex(person)], name=person))
