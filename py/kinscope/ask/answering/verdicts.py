"""Yes or no, of one person."""

from collections.abc import Sequence
from dataclasses import replace

from kinscope.ask import conditions
from kinscope.ask.answering import lives, pairs
from kinscope.ask.answering.judging import judged
from kinscope.ask.answering.lists import listed
from kinscope.ask.asking import UnanswerableError
from kinscope.ask.choosing import Choosing
from kinscope.ask.facts import OF_COUPLES, happenings
from kinscope.ask.meaning import Condition, Named, People, Question
from kinscope.ask.selection import Selection
from kinscope.model.date_forms import Qualifier
from kinscope.privacy import View
from kinscope.wording.answers import groups
from kinscope.wording.answers import lives as life_words
from kinscope.wording.answers.composing import joined, say, without_repeats
from kinscope.wording.sentences import Sentence


def whether(asking: Choosing, question: Question) -> Sentence:
    view, first = asking.view, question.conditions[0]
    some = asking.subjects(asking.with_spouse(question.who, first.partner))
    if _is_about_a_couple(view, some.people, question):
        other = People(name=Named(frozenset(some.people[1:])))
        some, question = (
            Selection(asking, some.people[:1]),
            replace(question, conditions=(replace(first, partner=other),)),
        )
    if len(some.people) > 1:
        if first.test == "among" or not (question.who.of or question.who.pair):
            raise UnanswerableError
        if question.who.pair and first == Condition(event=first.event) and first.event in OF_COUPLES:
            return lives.each(asking, some, lambda one: lives.told(asking, one, first))  # but not each other
        asked_about = len(some.people)
        asking.passed_over_hidden |= any(map(view.hidden, some.people))
        if asking.passed_over_hidden and asked_about == 2 and first.event in OF_COUPLES:
            return say(life_words.HIDDEN)
        for condition in question.conditions:
            conditions.narrow(asking, some, condition)
        do_all = len(some.sure_and_doubtful()[0]) == asked_about and not asking.passed_over_hidden
        return joined([say(groups.YES) if do_all else [], listed(asking, some)])
    person = some.people[0]
    if len(question.conditions) == 1 and first.test == "among" and first.among and first.among.of:
        return pairs.is_among(asking, person, first.among)
    asking.show_person(person)
    if view.hidden(person):
        return say(life_words.HIDDEN)
    verdicts, sentences = zip(*(judged(asking, person, one) for one in question.conditions), strict=True)
    asking.show_person(person)
    sentences = tuple(without_repeats(sentences))
    verdict = groups.NO if False in verdicts else groups.NOT_KNOWN if None in verdicts else groups.YES
    if verdict == groups.NOT_KNOWN and say(life_words.HIDDEN) in sentences:  # the file may well say
        return joined(sentences)
    if asking.has_two_senses or (verdict == groups.NOT_KNOWN and _has_an_open_date(view, person, question)):
        return joined(sentences)  # people differ on whether "before 1928" rules 1928 out
    return joined([say(verdict), *sentences])


def _has_an_open_date(view: View, person: int, question: Question) -> bool:
    asked = [one.event for one in question.conditions if one.test == "event" and one.when and not one.place]
    asked += ("birth", "death") if any(one.test == "alive" for one in question.conditions) else ()
    dates = (one.fact.date for event in asked for one in happenings(view, person, event))
    return any(date and date.form.qualifier in (Qualifier.BEFORE, Qualifier.AFTER) for date in dates)


def _is_about_a_couple(view: View, people: Sequence[int], question: Question) -> bool:
    """Whether they were divorced means from each other."""
    first, *more = question.conditions
    is_one_event = (first.test == "wedded" or first.event in OF_COUPLES) and not (more or first.partner)
    are_two = len(people) == 2 and not any(map(view.hidden, people))
    return is_one_event and are_two and any(one == people[1] for one, _ in view.links.spouses(people[0]))
