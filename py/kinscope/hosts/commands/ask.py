"""`kinscope ask`."""

import argparse
import json
from datetime import date
from pathlib import Path
from typing import Any

from kinscope.hosts.console import add_encoding, say
from kinscope.hosts.language_option import add_language, language_in
from kinscope.hosts.site import SiteError
from kinscope.hosts.tree_file import add_file, read_file
from kinscope.session.open_tree import OpenTree
from kinscope.wording.catalogue import ENGLISH, _, speaking
from kinscope.wording.lists import labelled

ABOUT = "Answer a question about your tree, asked in plain words. Living and private people are hidden."

_RESULT_LIMIT = 6000
_MOST_CHOICES = 20


def declare(command: argparse.ArgumentParser) -> None:
    add_file(command)
    command.add_argument(
        "question", metavar="QUESTION", nargs="+", help='such as "When was Mary Smith born?"'
    )
    command.add_argument(
        "--json", action="store_true", help="print the answer and the tool call behind it as JSON"
    )
    command.add_argument(
        "--include-living", action="store_true", help="show living people; private ones stay hidden"
    )
    command.add_argument("--home", metavar="ID", help='the id of the person whom "I" and "my" mean')
    add_language(command, "question and its answer")
    add_encoding(command)


def run(options: argparse.Namespace, site: Path) -> None:
    file = read_file(options.file, options.encoding)
    opened = OpenTree(file, options.file.name, date.today())
    opened.share_living = options.include_living
    if options.home:
        if (home := opened.assistant_view.find(options.home)) is None:
            raise SiteError(
                f"Nobody on show has the id {options.home}. For someone living, add --include-living."
            )
        opened.screen.home = opened.screen.focused = opened.screen.selected = home
    with speaking(language_in(site, options.lang)):
        found = reply(opened, " ".join(options.question))
        say(json.dumps(found, indent=2) if options.json else _as_lines(found))


def reply(opened: OpenTree, question: str) -> dict[str, Any]:
    from kinscope.ask.answering import answer
    from kinscope.ask.asking import Status
    from kinscope.ask.suggesting import nearest_questions
    from kinscope.tools import call_tool
    from kinscope.ui.summary import with_occupation
    from kinscope.wording.namesakes import telling_name
    from kinscope.wording.sentences import as_text

    view = opened.assistant_view
    found = answer(view, opened.screen, question)
    call = found.call
    choices = (
        [with_occupation(view, one) for one in found.people[:_MOST_CHOICES]]
        if found.status is Status.CHOOSE
        else []
    )
    named = "; ".join(
        f"{one.name} ({', '.join(filter(None, (one.years, one.detail, one.id)))})" for one in choices
    )
    with speaking(ENGLISH):
        result = call and call_tool(opened, call.tool, json.dumps(call.input), _RESULT_LIMIT)
    is_understood = found.status is not Status.NOT_UNDERSTOOD
    return {
        "status": found.status,
        "answer": f"{as_text(view, found.sentence, telling=True)} {named}".strip(),
        "tool": call and call.tool,
        "input": call and call.input,
        "result": result,
        "readAs": [as_text(view, label) for label in found.reading],
        "notes": found.notes,
        "sources": found.sources,
        "people": len(found.people),
        "namesakes": [telling_name(view, one) for one in found.namesakes],
        "suggestions": [] if is_understood else nearest_questions(view, opened.screen, question),
    }


def _as_lines(found: dict[str, Any]) -> str:
    lines = [found["answer"], *found["notes"]]
    if found["status"] == "choose":
        lines.append(_("Ask again with a year after the name, or with the id in its place."))
    lines += [labelled(_("Or did you mean"), "; ".join(found["namesakes"]))] if found["namesakes"] else []
    lines += [labelled(_("Source"), source) for source in found["sources"]]
    lines += [labelled(_("Read as"), " · ".join(found["readAs"]))] if found["readAs"] else []
    return "\n".join([*lines, *(labelled(_("Try"), question) for question in found["suggestions"])])
