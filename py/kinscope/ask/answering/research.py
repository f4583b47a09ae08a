"""Sources, errors and gaps."""

from collections.abc import Sequence
from itertools import islice

from kinscope.ask import vocabulary
from kinscope.ask.answering import lives
from kinscope.ask.asking import UnanswerableError, call
from kinscope.ask.choosing import Choosing
from kinscope.ask.facts import happenings, label_of, noun_of
from kinscope.ask.meaning import People, Question
from kinscope.query.checks import Group, Kind, check
from kinscope.query.checks.date_rules import DATE_RULES
from kinscope.query.events.timeline import general_evidence
from kinscope.query.research.plan import plan_for, tally_of
from kinscope.query.sources.finding import find_sources
from kinscope.query.sources.support import supported
from kinscope.wording.answers import groups, labels
from kinscope.wording.answers import lives as words
from kinscope.wording.answers.composing import MOST_LISTED, citation_text, joined, people_text, say
from kinscope.wording.catalogue import _
from kinscope.wording.checks import finding_sentence, group_title
from kinscope.wording.events import fact_label
from kinscope.wording.privacy import about_hidden, with_gaps
from kinscope.wording.reading import source_title
from kinscope.wording.research import gap_sentence, soundness_text
from kinscope.wording.sentences import Sentence
from kinscope.wording.sources import NOT_LISTED

_EXAMPLES = 3
_ABOUT_DATES = {"doubtful_date", *(rule.code for rule in DATE_RULES)}


def sources(asking: Choosing, question: Question) -> Sentence:
    view, some, fact = asking.view, asking.subjects(question.who), question.fact
    asking.read(_(labels.TOPICS["sources"]))
    if fact:
        asking.read(label_of(fact.event))

    def tell(person: int) -> Sentence:
        found = (
            lives.fitting(asking, person, fact, asking.wanted(fact)) if fact else happenings(view, person, "")
        )
        general = [one for one in general_evidence(view, person).citations if one.is_evidence]
        own = [*([] if fact else general), *(citation for one in found for citation in one.fact.citations)]
        cited, sex = list(filter(None, dict.fromkeys(map(citation_text, own)))), view.sex(person)
        items = joined(([text] for text in cited), "; ")
        if not fact:
            return say(words.SOURCES if cited else words.NO_SOURCES, sex, name=person, items=items)
        if general and not cited:
            asking.cite(general)
            asking.note(_(labels.GENERAL_SOURCES))
        message = words.SOURCES_FOR_EVENT if cited else words.NO_SOURCES_FOR_EVENT
        return say(message, sex, name=person, event=noun_of(fact.event), items=items)

    return lives.each(asking, some, tell)


def source_list(asking: Choosing, question: Question) -> Sentence:
    found = find_sources(asking.view)
    asking.read(_(labels.TOPICS["sources"]))
    asking.called("get_sources")
    asking.answer.show = call("show_view", view="sources")
    items = [(with_gaps(source_title(one.source)), one.citations) for one in found[:MOST_LISTED]]
    in_file = asking.view.source_count
    if len(found) < in_file:
        asking.note(about_hidden(asking.view.policy, NOT_LISTED))
    if items and question.detail == "most":
        first = sum(count == items[0][1] for _, count in items)
        return groups.commonest(items[:first], items[first:_EXAMPLES])
    if len(found) < in_file:
        return groups.sources_on_show(in_file, len(found), items)
    return groups.sources_text(len(found), items) if found else say(groups.NO_SOURCES)


def source(asking: Choosing, question: Question) -> Sentence:
    view = asking.view
    ids = {one.id for one in vocabulary.sources_called(view, question.words)}
    found = [one for one in find_sources(view) if one.source.id in ids]
    if not found:
        raise UnanswerableError
    asking.read(_(labels.TOPICS["sources"]))
    if len(found) > 1:
        asking.note(about_hidden(view.policy, NOT_LISTED))
        asking.called("get_sources", query=question.words)
        asking.answer.show = call("show_view", view="sources")
        return groups.sources_fitting(
            len(found), [(with_gaps(source_title(one.source)), one.citations) for one in found[:MOST_LISTED]]
        )
    counted = found[0]
    kept = (", ".join((one.repository.name, *one.call_numbers)) for one in counted.source.holdings)
    asking.note(*(labels.about_a_source(with_gaps(counted.source.author), with_gaps("; ".join(kept)))))
    asking.called("get_sources", id=counted.source.id)
    asking.answer.show = call("show_view", view="sources", id=counted.source.id)
    shown = list(islice(supported(view, counted), MOST_LISTED // 2))
    items = [
        say(groups.EVENT_OF, event=fact_label(one.fact), people=people_text(one.people))
        if one.fact
        else people_text(one.people)
        for one in shown
    ]
    return groups.supports_text(counted.citations, with_gaps(source_title(counted.source)), items)


def _examples(asking: Choosing, found: Sequence[Group]) -> list[Sentence]:
    pairs = ((rule, finding) for rule, findings in found for finding in findings)
    return [finding_sentence(asking.view, *pair) for pair in islice(pairs, _EXAMPLES)]


def _total(found: Sequence[Group], kind: Kind) -> int:
    return sum(len(group.findings) for group in found if group.rule.kind is kind)


def faults(asking: Choosing, question: Question) -> Sentence:
    view = asking.view
    some = asking.subjects(question.who)
    asking.read(_(labels.TOPICS["check"]))
    kinds = [Kind(question.detail)] if question.detail else [Kind.ERRORS, Kind.WARNINGS]
    among = None if some.is_everyone else dict.fromkeys(some.people, 1)
    is_about_dates = question.by == "dates" and not question.detail
    codes = {question.words.replace(" ", "_")} if question.words else _ABOUT_DATES if is_about_dates else ()
    for rule in DATE_RULES:
        if codes == {rule.code}:
            asking.read(group_title(rule))
    found = [
        group
        for group in check(view, None, among)
        if (group.rule.code in codes if codes else group.rule.kind in kinds)
    ]
    id = view.id(some.people[0]) if among and len(among) == 1 else None
    asking.called("check_tree", kind=question.detail or None, id=id, **(not id and some.relatives) or {})
    if id or not among:
        asking.answer.show = call("check_tree", id=id, kind=(found[0].rule.kind if found else kinds[0]).value)
    total = sum(len(group.findings) for group in found)
    if question.detail or codes:
        if not found:
            return say(groups.NO_FAULTS)
        count = groups.findings_text(total)
    else:
        count = groups.faults_text(*(_total(found, kind) for kind in kinds))
    unsaid = total - _EXAMPLES
    return joined([[count], *_examples(asking, found), [labels.more_events(unsaid)] if unsaid > 0 else []])


def gaps(asking: Choosing, question: Question) -> Sentence:
    view, who = asking.view, question.who
    if who.of and [kin.line for kin in who.kin] == ["ancestors"] and not (who.conditions or who.kin[0].side):
        who = who.of
    person = asking.screen.home if who == People() else asking.one(who)
    asking.read([person])
    asking.read(_(labels.TOPICS["research"]))
    plan, id = plan_for(view, person), view.id(person)
    asking.called("plan_research", id=id)
    asking.answer.show = call("show_view", view="research", id=id)
    soundness: Sentence = [soundness_text(tally_of(plan.grid))]
    if not plan.gaps:
        return joined([say(groups.NO_GAPS), soundness])
    nearest = (gap_sentence(view, gap) for gap in plan.gaps[:_EXAMPLES])
    return joined([soundness, say(groups.NEAREST_GAPS, name=person), *([*one, "."] for one in nearest)])
