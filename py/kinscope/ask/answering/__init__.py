"""Works out the answer to each kind of question."""

from collections.abc import Callable, Sequence

from kinscope.ask.answering import (
    ages,
    events,
    figures,
    lists,
    lives,
    names,
    pairs,
    research,
    showing,
    verdicts,
    weekdays,
)
from kinscope.ask.asking import AmbiguousError, Answer, NobodyError, Status, UnanswerableError, call
from kinscope.ask.choosing import Choosing
from kinscope.ask.meaning import Question
from kinscope.ask.reading import is_negative, read
from kinscope.privacy import View
from kinscope.session.screen import Screen
from kinscope.wording.answers import labels
from kinscope.wording.answers.composing import without_repeats
from kinscope.wording.catalogue import _
from kinscope.wording.sentences import Sentence

ANSWERS: dict[str, Callable[[Choosing, Question], Sentence]] = {
    "list": lives.who_is,
    "count": lists.counting,
    "any": lists.any_at_all,
    "whether": verdicts.whether,
    "mentions": lists.mentions,
    "ancestors": lists.ancestors,
    "marriages": lists.marriages,
    "fact": lives.facts,
    "weekday": weekdays.weekday,
    "about": lives.about,
    "timeline": lives.life_story,
    "cause": lives.cause,
    "name": names.names,
    "sex": lives.sex,
    "notes": lives.notes,
    "age": ages.age,
    "compare": ages.compare,
    "marriage length": ages.marriage_length,
    "couples": ages.leading_couples,
    "relationship": pairs.relationship,
    "common ancestors": pairs.common_ancestors,
    "whether kin": pairs.whether_kin,
    "commonest": figures.groups_of,
    "groups": figures.groups_of,
    "busiest": events.busiest,
    "average": figures.average,
    "sexes": figures.sexes,
    "generations": figures.generations,
    "overview": figures.overview,
    "span": figures.span,
    "places": figures.places,
    "events": events.events,
    "sources": research.sources,
    "source list": research.source_list,
    "source": research.source,
    "check": research.faults,
    "research": research.gaps,
    "chart": showing.chart,
    "birthplace map": showing.birthplace_map,
    "show": showing.view,
}
_ABOUT_MANY = ("find_people", "find_events", "get_statistics", "get_places", "check_tree")


def answer(view: View, screen: Screen, text: str, chosen: Sequence[int] = ()) -> Answer:
    """It changes nothing. `chosen` are those whom the user has picked for ambiguous names."""
    question = read(view, text)
    if question is None:
        return _not_understood(_(labels.NEGATIVE) if is_negative(text) else "")
    asking = Choosing(view, screen, chosen)
    found = _worked_out(asking, question)
    if asking.could_widen and asking.found_nobody:
        return _worked_out(Choosing(view, screen, chosen, widely=True), question)
    return found


def _worked_out(asking: Choosing, question: Question) -> Answer:
    view, found = asking.view, asking.answer
    try:
        found.sentence = ANSWERS[question.ask](asking, question)
    except NobodyError as nobody:
        found.sentence, found.show = nobody.sentence, None
    except AmbiguousError as several:
        people = several.people
        return Answer(Status.CHOOSE, [labels.choose_text(len(people))], people=people, call=several.call)
    except UnanswerableError as error:
        refusal = _not_understood(str(error))
        refusal.notes = _about_hidden(view) if error.args else []
        return refusal
    found.namesakes = [one for one in found.namesakes if one not in found.people]
    found.reading = without_repeats(found.reading)
    found.call = found.call or call("get_tree_overview")
    if found.call.tool in _ABOUT_MANY or asking.passed_over_hidden:
        asking.note(*_about_hidden(view))
    return found


def _about_hidden(view: View) -> list[str]:
    """It depends on the tree alone, so it does not tell whether someone hidden would have fitted."""
    message = labels.HIDDEN_NOT_COUNTED if view.hides_living else labels.PRIVATE_NOT_COUNTED
    return [_(message)] if view.hides_anything() else []


def _not_understood(reason: str) -> Answer:
    return Answer(Status.NOT_UNDERSTOOD, [reason or _(labels.NOT_UNDERSTOOD)])
