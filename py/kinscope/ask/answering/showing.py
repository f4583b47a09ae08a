"""Requests to show a chart, the map or another view."""

from kinscope.ask.answering.figures import tallied
from kinscope.ask.asking import UnanswerableError, call
from kinscope.ask.choosing import Choosing
from kinscope.ask.conditions import kin_noun
from kinscope.ask.meaning import Condition, Kin, People, Question
from kinscope.chart.settings import MOST_GENERATIONS
from kinscope.places import is_continent
from kinscope.query.matching import list_reader
from kinscope.query.places.atlas import atlas_of
from kinscope.query.places.choosing import named
from kinscope.wording.answers import groups, labels
from kinscope.wording.answers.composing import say
from kinscope.wording.catalogue import _
from kinscope.wording.charts import chart_label
from kinscope.wording.sentences import Sentence

_CHARTS_OF = {
    "ancestors": ("ancestors", "fan", "hourglass"),
    "descendants": ("descendants", "hourglass"),
    "relatives": ("relatives", "hourglass"),
}
"""The charts that can show each, the usual one first."""


def _line(question: Question) -> tuple[People, str]:
    """Whose ancestors or descendants, if those are what is to be shown."""
    who = question.who
    for line in ("ancestors", "descendants"):
        if who.of and who == People(of=who.of, kin=(Kin(line),)):
            return who.of, line
    return who, question.detail


def chart(asking: Choosing, question: Question) -> Sentence:
    who, line = _line(question)
    person = asking.screen.focused if who == People() else asking.one(who)
    kind = question.chart
    if line and kind and kind not in _CHARTS_OF[line]:
        raise UnanswerableError
    if line and kind in ("", "hourglass"):
        kind = line
    if not 0 < (question.generations or 1) <= MOST_GENERATIONS or question.generations == 0:
        raise UnanswerableError
    asking.read([person])
    if kind:
        asking.read(chart_label(kind))
    id = asking.view.id(person)
    if kind or question.generations:
        asking.answer.show = asking.called(
            "show_chart", chart=kind or None, id=id, generations=question.generations
        )
    else:
        asking.answer.show = asking.called("focus_indi", id=id)
    return say(groups.CHART_SHOWN, name=person)


def view(asking: Choosing, question: Question) -> Sentence:
    tree, (who, line) = asking.view, _line(question)
    if question.place is not None:
        return _place(asking, asking.wanted(Condition(place=question.place)).place or "")
    is_everyone = who == People() or (question.view == "map" and line == "relatives")
    if is_everyone and who not in (People(), People(role="home")):  # only "my family" is the whole tree
        raise UnanswerableError
    person = None if is_everyone else asking.one(who)
    id = None if person is None else tree.id(person)
    asking.answer.show = asking.called("show_view", view=question.view, id=id)
    asking.read(_(labels.VIEWS[question.view]))
    if person is not None:
        asking.read([person])
    if question.view == "map" and person is not None and line:
        asking.called("get_places", relation=line, of=id)
        asking.answer.show = call("get_places", relation=line, of=id)
        asking.read(kin_noun(Kin(line), 2, as_label=True))
    if question.view == "pictures" and person is not None and not tree.hidden(person):
        return say(groups.PICTURES_SHOWN, name=person)
    return say(groups.SHOWN)


def birthplace_map(asking: Choosing, question: Question) -> Sentence:
    """The map has every kind of event, so the sentence gives the births."""
    some = asking.subjects(question.who)
    sentence = tallied(asking, some, "birth place", commonest=True)
    if some.relatives is None:
        raise UnanswerableError
    asking.read(_(labels.VIEWS["map"]))
    asking.answer.show = call("get_places", **some.relatives)
    return sentence


def _place(asking: Choosing, text: str) -> Sentence:
    atlas = atlas_of(asking.view, asking.screen.placing)
    found = named(atlas, text, atlas.world)
    if not found:
        raise UnanswerableError(_(labels.NO_SUCH_PLACE))
    if is_continent(list_reader(asking.view), text):  # the map has no page for one
        raise UnanswerableError
    place = max(found, key=lambda one: len(one.all_texts()))
    asking.answer.show = asking.called("show_view", view="map", id=place.id)
    return say(groups.PLACE_SHOWN, place=place.full_name)
