"""How two people are related."""

from collections.abc import Sequence
from dataclasses import replace

from kinscope.ask.asking import UnanswerableError, call
from kinscope.ask.choosing import Choosing
from kinscope.ask.kin import is_only_in_a_sense, kin_of
from kinscope.ask.meaning import Kin, Named, People, Question
from kinscope.ask.pronouns import besides
from kinscope.ask.rival_parents import may_be_in_line
from kinscope.privacy import View
from kinscope.query.kinship.connection import Relationship, describe
from kinscope.wording.answers import groups, labels, lives
from kinscope.wording.answers.composing import joined, people_text, say
from kinscope.wording.catalogue import _
from kinscope.wording.privacy import privacy_caveat
from kinscope.wording.relationships import relationship_text
from kinscope.wording.sentences import Sentence


def _described(asking: Choosing, source: int, target: int) -> Relationship:
    view = asking.view
    ids = {"source": view.id(source), "target": view.id(target)}
    asking.called("describe_relationship", **ids)
    asking.answer.show = call("show_view", view="relationship", id=ids["source"], target=ids["target"])
    asking.note(privacy_caveat(view))
    return describe(view, source, target)


def _between(asking: Choosing, question: Question, topic: str) -> Relationship:
    source, target = asking.two(question)
    if question.other == People(role="home") and question.detail != "as asked":
        source, target = target, source  # "how am I related to Mary" wants what she is to me
    asking.read(_(labels.TOPICS[topic]))
    asking.read(people_text([target, source]))
    return _described(asking, source, target)


def _linked(asking: Choosing, found: Relationship) -> Sentence:
    return lives.with_links(asking.view, relationship_text(asking.view, found), (found.source, found.target))


def relationship(asking: Choosing, question: Question) -> Sentence:
    found = _between(asking, question, "relationship")
    sentence = _linked(asking, found)
    if question.detail == "generations" and found.blood:
        link = found.blood[0].link
        return joined([sentence, [lives.steps_text(link.up, link.down)]])
    if not question.expects:
        return sentence
    by_blood = bool(found.blood or found.through_unknown_ancestors)
    if by_blood or question.detail == "blood" or not found.terms:
        return joined([say(groups.YES if by_blood else groups.NO), sentence])
    return joined([say(groups.NOT_BY_BLOOD), sentence])


def common_ancestors(asking: Choosing, question: Question) -> Sentence:
    found = _between(asking, question, "common_ancestors")
    two = {"name": found.source, "other": found.target}
    if not found.blood:
        return say(lives.NO_COMMON_ANCESTOR, **two)
    steps = found.blood[0].link.up + found.blood[0].link.down
    nearest = [one for _, link in found.blood if link.up + link.down == steps for one in link.ancestors]
    people = people_text(list(dict.fromkeys(nearest)))
    return joined([say(lives.COMMON_ANCESTORS, people=people, **two), _linked(asking, found)])


def is_among(asking: Choosing, person: int, who: People) -> Sentence:
    """Whether they are, say, one of someone's grandchildren. Either way it says what they are."""
    asking.subject = None
    who = replace(who, of=besides(who.of, [person])) if who.of else who
    if who.of and who == People(of=who.of, kin=(Kin("cousins"),)):  # any cousins are "cousins"
        found = _described(asking, asking.one(who.of), person)
        asking.read([found.source])
        is_cousin = any(min(link.up, link.down) > 1 for _, link in found.blood[:1])
        if is_cousin or person not in asking.select(who).people:
            return joined([say(groups.YES if is_cousin else groups.NO), _linked(asking, found)])
    group = asking.select(who)
    asking.read(group.label)
    fits = person in group.people
    is_open = not fits and (asking.view.hidden(person) or not group.people) and asking.is_unsure
    if not fits and (kin := group.kin) and len(group.anchors) == 1:
        is_open = is_open or may_be_in_line(asking.view, group.anchors[0], person, kin)
    verdict = say(groups.YES if fits else groups.NOT_KNOWN if is_open else groups.NO)
    if len(group.anchors) > 2:
        return verdict
    if not fits and group.kin and _married_such_kin(asking.view, person, group.anchors, group.kin):
        verdict = []
    if (
        fits
        and group.kin
        and any(is_only_in_a_sense(asking.view, one, person, group.kin) for one in group.anchors)
    ):
        verdict = []
    return joined(
        [verdict, *(_linked(asking, _described(asking, anchor, person)) for anchor in group.anchors)]
    )


def _married_such_kin(view: View, person: int, anchors: Sequence[int], kin: Kin) -> bool:
    """An aunt's husband is called an uncle too."""
    if not (kin.line == "blood" and kin.up > kin.down == 1 and kin.sex in (None, view.sex(person))):
        return False
    by_blood = {one for anchor in anchors for one in kin_of(view, anchor, replace(kin, sex=None))[0]}
    return any(spouse in by_blood for spouse, _ in view.links.spouses(person))


def whether_kin(asking: Choosing, question: Question) -> Sentence:
    pair = question.who.pair or [
        People(name=Named(frozenset([one]))) for one in asking.present(question.who).people[:3]
    ]
    if len(pair) != 2 or question.fact is None:
        raise UnanswerableError
    first, second = pair
    person = asking.one(first)
    asking.read([person])
    return is_among(asking, person, People(of=second, kin=question.fact.kin[:1]))
