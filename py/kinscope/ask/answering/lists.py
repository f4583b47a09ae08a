"""Who, and how many."""

from collections.abc import Sequence
from dataclasses import replace

from kinscope.ask import conditions, ranking
from kinscope.ask.asking import call
from kinscope.ask.choosing import Choosing, as_group
from kinscope.ask.facts import each_once, happenings, has_hidden_partner, is_assumed
from kinscope.ask.kin import is_only_in_a_sense, noun_says_all, special_tie, term_of
from kinscope.ask.meaning import Condition, Kin, People, Question
from kinscope.ask.selection import Selection
from kinscope.query.kinship import terms
from kinscope.wording.answers import groups, labels
from kinscope.wording.answers import lives as life_words
from kinscope.wording.answers.composing import joined, people_text, say, series
from kinscope.wording.catalogue import _
from kinscope.wording.kin import term_text
from kinscope.wording.sentences import Sentence

_FEW_MENTIONED = 5


def counting(asking: Choosing, question: Question) -> Sentence:
    who = question.who
    if who.name and not who.of:  # as in "how many John Smiths"
        who = as_group(who)
    some = asking.select(who)
    if some.is_everyone:
        asking.read(_(labels.EVERYONE))
        asking.called("get_tree_overview")
        asking.answer.show = call("show_view", view="overview")
        return [groups.tree_size(asking.view.size, asking.view.family_count)]
    return listed(asking, some, counting=True)


def any_at_all(asking: Choosing, question: Question) -> Sentence:
    who = question.who
    some = asking.select(as_group(who) if who.name and not who.of else who)
    sentence, (certain, doubtful) = listed(asking, some), some.sure_and_doubtful()
    if some.if_nobody:
        return sentence
    others = _only_by_marriage_or_care(asking, some)
    sure, possible = len(certain) - len(others), len(doubtful) + len(others)
    is_open = possible or some.noted[1] or asking.is_unsure
    if asking.passed_over_hidden and (who.top is not None or not sure):
        return joined([sentence if some.people else [], say(life_words.HIDDEN)])
    if who.rank == "all" and who.top is not None:  # as in "did he have ten children"
        fits, is_open = sure == who.top, sure < who.top and (asking.is_unsure or who.top <= sure + possible)
    else:
        fits = bool(sure)
    return joined([say(groups.YES if fits else groups.NOT_KNOWN if is_open else groups.NO), sentence])


def mentions(asking: Choosing, question: Question) -> Sentence:
    return listed(asking, asking.select(People(conditions=(Condition("text", words=question.words),))))


def ancestors(asking: Choosing, question: Question) -> Sentence:
    return listed(asking, asking.select(People(of=question.who, kin=(Kin("ancestors"),))))


def marriages(asking: Choosing, question: Question) -> Sentence:
    some = asking.select(question.who)
    sentence = listed(asking, some, counting=True)
    if len(some.anchors) != 1 or some.is_narrowed or not some.people or (some.kin and some.kin.former):
        return sentence
    weddings = [
        one for one in happenings(asking.view, some.anchors[0], "marriage") if one.partner is not None
    ]
    if has_hidden_partner(asking.view, some.anchors[0]):
        return sentence
    unrecorded = [one.partner for one in weddings if is_assumed(one) and one.partner is not None]
    if len(unrecorded) == len(weddings):
        return sentence
    count = len(each_once(asking.view, some.anchors[0], weddings)) - len(unrecorded)
    wed = people_text([one for one in some.people if one not in unrecorded], some.detail)
    rest = (say(life_words.NO_WEDDING, people=people_text([some.anchors[0], one])) for one in unrecorded)
    return joined([life_words.marriages_text(count, some.anchors[0], wed), *rest])


def listed(asking: Choosing, some: Selection, *, counting: bool = False) -> Sentence:
    sentence, (word, noted) = _listed(asking, some, counting), some.noted
    if not noted or (some.rank and some.people):
        return sentence
    if not some.people:
        return say(groups.ONLY_MENTIONED, word=word, people=people_text(noted))
    return joined(
        [
            sentence,
            say(
                groups.ALSO_MENTIONED,
                word=word,
                people=series([[one] for one in noted[:_FEW_MENTIONED]], len(noted)),
            ),
        ]
    )


def _listed(asking: Choosing, some: Selection, counting: bool) -> Sentence:
    view, answer, people = asking.view, asking.answer, some.people
    if some.label or some.is_everyone:
        answer.reading.insert(0, some.label or [_(labels.EVERYONE)])
    answer.people = people
    answer.call = some.call or answer.call
    if people and some.call:
        answer.show = some.call
    elif len(people) == 1 or len(some.anchors) == 1:
        id = view.id(people[0] if len(people) == 1 else some.anchors[0])
        answer.show = call("focus_indi", id=id)
        answer.call = call("inspect_indi", id=id) if len(people) == 1 or not answer.call else answer.call
    answer.call = answer.call or call("find_people")
    if not people:
        return asking.nobody(some)
    if some.rank:
        return _ranked(asking, some)
    sure, doubtful = some.sure_and_doubtful()
    if doubtful or some.asks_who_was_alive:
        say_sure = groups.alive if some.asks_who_was_alive else groups.matching
        certain = say_sure(len(sure), people_text(sure, some.detail)) if sure else []
        possible = people_text(doubtful, some.detail)
        return groups.with_possible(certain, len(doubtful), possible) if doubtful else certain
    others = _only_by_marriage_or_care(asking, some)
    if not others:
        return _all_of_them(asking, some, people, counting)
    certain = _all_of_them(asking, some, [one for one in people if one not in others], counting)
    return groups.with_possible(certain, len(others), people_text(others, some.detail))


def _only_by_marriage_or_care(asking: Choosing, some: Selection) -> list[int]:
    """A stepfather is set apart from a father, if there is one."""
    kin, people = some.kin, some.people
    if not kin or kin.line != "blood" or kin.in_law or kin.up + kin.down > 2 or len(some.anchors) != 1:
        return []
    others = [one for one in people if is_only_in_a_sense(asking.view, some.anchors[0], one, kin)]
    return others if len(others) < len(people) else []


def _all_of_them(asking: Choosing, some: Selection, people: Sequence[int], counting: bool) -> Sentence:
    view, kin, named = asking.view, some.kin, people_text(people, some.detail)
    if some.chain and some.chain[1][1:] and len(people) == 1 and not some.is_narrowed:
        first, steps = some.chain
        tie = special_tie(view, some.anchors[0], people[0], kin) if kin and len(some.anchors) == 1 else None
        steps = (*steps[:-1], tie) if isinstance(tie, terms.Kin | terms.Partner) else steps
        return say(
            groups.IS_KIN,
            view.sex(people[0]),
            other=people[0],
            name=first,
            term=term_text(terms.Chain(steps)),
        )
    if kin and not some.is_narrowed and len(some.anchors) == 1:
        if len(people) == 1 and not counting:
            tie = special_tie(view, some.anchors[0], people[0], kin) or term_of(
                replace(kin, sex=kin.sex or view.sex(people[0]))
            )
            term = term_text(tie) if tie and not kin.removed else conditions.kin_noun(kin, 1)
            asking.answer.show = call("focus_indi", id=view.id(people[0]))
            return say(groups.IS_KIN, view.sex(people[0]), other=people[0], name=some.anchors[0], term=term)
        if noun_says_all(kin) and not asking.is_unsure:
            return groups.kin_count(
                len(people), some.anchors[0], conditions.kin_noun(kin, len(people)), named
            )
    return groups.matching(len(people), named)


def _ranked(asking: Choosing, some: Selection) -> Sentence:
    message = (
        groups.EARLIEST_DATED if some.undated_forebears or some.first_born else groups.RANKED.get(some.rank)
    )
    sentence = say(message or groups.IN_THAT_PLACE, people=people_text(some.people, some.detail))
    if some.undated_forebears:
        forebears = say(groups.UNDATED_FOREBEARS, people=people_text(some.undated_forebears))
        sentence = joined([sentence, forebears])
    if some.first_born:
        sentence = joined(
            [sentence, say(groups.EARLIEST_BIRTH, people=people_text(some.first_born, some.detail))]
        )
    if some.rivals:
        sentence = groups.with_possible(sentence, len(some.rivals), people_text(some.rivals, some.detail))
    if not some.may_mean_earliest:
        return sentence
    earliest = Selection(asking, some.may_mean_earliest)
    ranking.rank(Choosing(asking.view, asking.screen, ()), earliest, People(rank="first"))
    return joined(
        [sentence, say(groups.EARLIEST_DATED, people=people_text(earliest.people, earliest.detail))]
    )
