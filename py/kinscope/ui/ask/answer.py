"""A question's answer, and the view that shows it."""

import json
from dataclasses import dataclass
from typing import Literal

from kinscope.query.checks import Kind
from kinscope.query.listing.declaring import Written
from kinscope.query.places.journeys import Mapped
from kinscope.session.errors import Code, RefusalError
from kinscope.session.open_tree import OpenTree
from kinscope.session.screen import Tab
from kinscope.ui.mention import Mention, mention
from kinscope.ui.registry import request
from kinscope.ui.summary import Summary, with_occupation
from kinscope.ui.views.events.listing import list_events
from kinscope.ui.views.people.listing import list_people
from kinscope.wording.answers.composing import MOST_LISTED
from kinscope.wording.catalogue import deferred
from kinscope.wording.sentences import as_text, settled

_MOST_CHOICES = 30
_MOST_ROWS = 200
_RESULT_LIMIT = 6000

AnswerStatus = Literal["answered", "choose", "not_understood"]


@dataclass(frozen=True, slots=True)
class QuestionAnswer:
    outcome: AnswerStatus
    sentence: list[str | Mention]
    reading: list[str]
    notes: list[str]
    sources: list[str]
    people: list[Summary]
    """To choose from; or those of a long list that no view shows."""
    people_total: int
    namesakes: list[Mention]
    suggestions: list[str]


@request
def ask_question(opened: OpenTree, question: str, chosen: list[str]) -> QuestionAnswer:
    """`chosen` are the ids of those whom the user has picked for ambiguous names."""
    from kinscope.ask.answering import answer
    from kinscope.ask.suggesting import nearest_questions

    view = opened.screen_view
    found = answer(view, opened.screen, question, list(map(view.require, chosen)))
    is_listed = len(found.people) <= MOST_LISTED or (found.show and found.show.tool.startswith("find_"))
    rows = _MOST_CHOICES if found.status == "choose" else 0 if is_listed else _MOST_ROWS
    reply = QuestionAnswer(
        outcome=found.status.value,
        sentence=[
            piece if isinstance(piece, str) else mention(view, piece)
            for piece in settled(view, found.sentence)
        ],
        reading=[as_text(view, label) for label in found.reading],
        notes=found.notes,
        sources=found.sources,
        people=[with_occupation(view, person) for person in found.people[:rows]],
        people_total=len(found.people),
        namesakes=[mention(view, person) for person in found.namesakes],
        suggestions=nearest_questions(view, opened.screen, question)
        if found.status == "not_understood"
        else [],
    )
    if opened.screen_view is not view:
        raise RefusalError(
            Code.TREE_CHANGED, deferred("The tree or its privacy setting changed meanwhile. Call again.")
        )
    if found.show:
        _show(opened, *found.show)
    return reply


def _show(opened: OpenTree, tool: str, given: Written) -> None:
    """As the user's own doing: a list is not marked as an assistant's, so none may read what was typed."""
    from kinscope.tools import all_tools

    view, screen = opened.screen_view, opened.screen
    if tool == "find_people":
        list_people(opened, given)
    elif tool == "find_events":
        list_events(opened, given)
    elif tool == "get_places":
        line = given.get("relation")
        mapped = Mapped(str(line)) if line in ("ancestors", "descendants") else Mapped.EVERYONE
        screen.show_map(mapped, view.require(str(given["of"])) if line else None)
    elif tool == "check_tree":
        screen.check_only(view.require(str(given["id"])) if "id" in given else None)
        screen.check_kind = Kind(str(given["kind"]))
        screen.show(Tab.CHECKS)
    else:
        declared = all_tools()[tool]
        declared.run(declared.check(json.dumps(given)), view, screen, _RESULT_LIMIT)
