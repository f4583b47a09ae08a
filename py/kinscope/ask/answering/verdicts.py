"""Yes or no, of one person."""

from collections.abc import Sequence
from dataclasses import replace

from kinscope.ask import conditions
from kinscope.ask.answering import lives, pairs
from kinscope.ask.answering.lists import listed
from kinscope.ask.asking import UnanswerableError
from kinscope.ask.choosing import Choosing
from kinscope.ask.facts import OF_COUPLES, Happening, Wanted, happenings, has_hidden_partner, label_of
from kinscope.ask.kin import kin_of, plain
from kinscope.ask.meaning import Condition, Kin, Named, People, Question
from kinscope.ask.selection import Selection
from kinscope.model.date_forms import Qualifier
from kinscope.privacy import View
from kinscope.query.events.vitals import life_of, may_be_living
from kinscope.wording.answers import groups, labels
from kinscope.wording.answers import lives as life_words
from kinscope.wording.answers.composing import joined, people_text, say
from kinscope.wording.catalogue import _
from kinscope.wording.sentences import Sentence


def whether(asking: Choosing, question: Question) -> Sentence:
    view, some = asking.view, asking.subjects(question.who)
    first = question.conditions[0]
    if _is_about_a_couple(view, some.people, question):
        other = People(name=Named(frozenset(some.people[1:])))
        some, question = (
            Selection(asking, some.people[:1]),
            replace(question, conditions=(replace(first, partner=other),)),
        )
    if len(some.people) > 1:
        if first.test == "among" or not (question.who.of or question.who.pair):
            raise UnanswerableError
        asked_about = len(some.people)
        for condition in question.conditions:
            conditions.narrow(asking, some, condition)
        do_all = len(some.sure_and_doubtful()[0]) == asked_about
        return joined([say(groups.YES) if do_all else [], listed(asking, some)])
    person = some.people[0]
    if len(question.conditions) == 1 and first.test == "among" and first.among and first.among.of:
        return pairs.is_among(asking, person, first.among)
    asking.show_person(person)
    if view.hidden(person):
        return say(life_words.HIDDEN)
    verdicts, sentences = zip(*(_judged(asking, person, one) for one in question.conditions), strict=True)
    asking.show_person(person)
    verdict = groups.NO if False in verdicts else groups.NOT_KNOWN if None in verdicts else groups.YES
    if verdict == groups.NOT_KNOWN and say(life_words.HIDDEN) in sentences:  # the file may well say
        return joined(sentences)
    if verdict == groups.NOT_KNOWN and _has_an_open_date(view, person, question):
        return joined(sentences)  # people differ on whether "before 1928" rules 1928 out
    return joined([say(verdict), *sentences])


def _has_an_open_date(view: View, person: int, question: Question) -> bool:
    asked = (one.event for one in question.conditions if one.test == "event" and one.when and not one.place)
    dates = (one.fact.date for event in asked for one in happenings(view, person, event))
    return any(date and date.form.qualifier in (Qualifier.BEFORE, Qualifier.AFTER) for date in dates)


def _is_about_a_couple(view: View, people: Sequence[int], question: Question) -> bool:
    """Whether they were divorced means from each other."""
    first, *more = question.conditions
    is_one_event = first.test == "event" and first.event in OF_COUPLES and not (more or first.partner)
    are_two = len(people) == 2 and not any(map(view.hidden, people))
    return is_one_event and are_two and any(one == people[1] for one, _ in view.links.spouses(people[0]))


def _judged(asking: Choosing, person: int, condition: Condition) -> tuple[bool | None, Sentence]:
    """With what the file does record of the matter."""
    view, test = asking.view, condition.test
    if test in ("living", "dead"):
        if view.has_died(person) or life_of(view, person).died:
            return test == "dead", lives.told(asking, person, Condition(event="death"))
        if may_be_living(view, person):
            return None, say(life_words.MAY_BE_LIVING, view.sex(person), name=person)
        return test == "dead", say(life_words.LONG_AGO, view.sex(person), name=person)
    if test == "event" and not (
        condition.age or condition.direction or condition.second_event or condition.second_place
    ):
        return _whether_it_happened(asking, person, condition)
    some = Selection(asking, [person])
    notes = list(asking.answer.notes)
    conditions.narrow(asking, some, condition)
    asking.answer.notes = notes
    asking.note(
        _(labels.MAY_BE_UNRECORDED) if some.people and condition.missing in conditions.KIN_LACKED else ""
    )
    fits = None if some.people and some.doubtful else bool(some.people)
    if test == "alive":
        sentence = joined(lives.told(asking, person, Condition(event=one)) for one in ("birth", "death"))
        return (fits if lives.has_dates(view, person) else None), sentence
    if test == "job":
        held = [one for event in ("occupation", "title") if happenings(view, person, one := event)]
        return (fits if held else None), joined(
            lives.told(asking, person, Condition(event=one)) for one in held or ["occupation"]
        )
    if test == "cause":
        return (fits if conditions.cause_of(view, person) else None), lives.cause_told(asking, person)
    if test in ("kin", "marriages", "twin"):
        kin = plain(condition.kin[0]) if condition.kin else Kin("twins" if test == "twin" else "spouses")
        people = kin_of(view, person, kin)[0]
        term = conditions.kin_noun(kin, len(people))
        return fits, groups.kin_count(len(people), person, term, people_text(people)) if people else say(
            groups.NO_KIN, term=term, name=person
        )
    if test == "event":
        sentence = lives.told(asking, person, Condition(event=condition.event))
        is_settled = fits or (condition.age and lives.has_lifespan(view, person))
        return (fits if is_settled else None), sentence
    if fits is None:
        return None, []
    return fits, say(groups.FITS if fits else groups.DOES_NOT_FIT, view.sex(person), name=person)


def _whether_it_happened(asking: Choosing, person: int, condition: Condition) -> tuple[bool | None, Sentence]:
    view, event = asking.view, condition.event
    asking.read(label_of(event))
    wanted = asking.wanted(condition)
    found = lives.with_stand_ins(view, person, event)
    own = happenings(view, person, event)
    verdicts = [
        wanted.judge(view, one) if one in own else _by_stand_in(view, one, own, wanted) for one in found
    ]
    if fitting := [one for one, verdict in zip(found, verdicts, strict=True) if verdict]:
        return True, lives.sentences(asking, person, fitting)
    if wanted.partners and any(
        view.hidden(one) for one, _ in view.links.spouses(person) if one in wanted.partners
    ):
        return None, say(life_words.HIDDEN)
    is_open = None in verdicts or (not found and event in ("birth", "death", "burial", "baptism"))
    is_open = is_open or (event in ("marriage", "divorce") and has_hidden_partner(view, person))
    return (None if is_open else False), lives.told(
        asking, person, Condition(event="residence" if event == "presence" else event)
    )


def _by_stand_in(view: View, one: Happening, own: Sequence[Happening], wanted: Wanted) -> bool | None:
    """A baptism or a burial gives a missing date. The place may well be another."""
    if wanted.place:
        return False if own and all(wanted.judge(view, other) is False for other in own) else None
    return False if any(other.fact.date for other in own) else wanted.judge(view, one)
