"""A made-up tree, opened and put away while the user looks for their file.

The first run of anything compiles patterns and schemas, and the browser optimises only code that it has seen
run. Without this, the first file takes three times as long as the second.
"""

import json
from functools import partial

from kinscope.gedcom.write.made_up import made_up_tree
from kinscope.hosts.app import App, Wait

_UNFINISHED = ('{"needs', '{"result": {"isError"')
DONE = json.dumps({"result": None})


def warm_up(app: App, wait: Wait | None = None, *, with_tools: bool) -> str:
    """Gives the first reply that failed or needs a download, if any did."""
    steps = [partial(app.open, made_up_tree(), json.dumps({"name": "", "position": {"person": "I5"}}))]
    if with_tools:
        steps += (
            partial(app.call_tool, "search_indi", json.dumps({"query": "Zoe"})),
            partial(app.call_tool, "inspect_indi", json.dumps({"id": "I5"})),
            partial(app.request, "show_tab", json.dumps({"tab": "people"})),  # loads every view's parts
        )
    replies = (step(wait) for step in steps)
    return next((reply for reply in replies if reply.startswith(_UNFINISHED)), DONE)
