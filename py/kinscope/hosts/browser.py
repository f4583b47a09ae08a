"""The only module that needs Pyodide: it turns the worker's promises into pauses."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import BinaryIO

from pyodide.ffi import run_sync  # type: ignore[import-not-found]

from kinscope.hosts.app import App
from kinscope.hosts.language import language_from
from kinscope.hosts.memory import Memory
from kinscope.hosts.warm_up import DONE, warm_up
from kinscope.query.places import use_site
from kinscope.session.errors import Code, failure
from kinscope.ui.registry import Index, use_index
from kinscope.wording.catalogue import KNOWN, deferred

_OTHER_TREE = json.dumps(
    {"result": failure(Code.TREE_CHANGED, deferred("The tree was opened afresh meanwhile. Try again."))}
)


class Bridge:
    """A tree goes by the number of the call that opened it, so a click on one never reaches the next."""

    def __init__(self, result_limit: int, site: str, regions_table: str, index_json: str) -> None:
        use_site(Path(site), regions_table)
        use_index(Index(*json.loads(index_json)))
        self._app = App(result_limit)
        self._memory = Memory()
        self._tree = 0

    def learn(self, catalogue_json: str, is_for_the_page: bool) -> None:
        language = language_from(catalogue_json)
        KNOWN[language.code] = language
        if is_for_the_page:
            self._app.language = language

    def call(
        self, number: int, tree: int, method: str, subject: str, details: str, give_way: Callable[..., object]
    ) -> str:
        """Call a method of `App`. Its subject is the name of a request or tool, or a file to read."""

        def wait(label: str, done: float) -> bool:
            still_wanted = give_way(label, done)
            # A browser that cannot suspend WebAssembly answers at once, and runs one request at a time.
            return still_wanted if isinstance(still_wanted, bool) else bool(run_sync(still_wanted))

        if method == "open":
            with self._memory.opening_a_tree(), _take_file(subject) as file:
                reply = self._app.open(file, details, wait)
            if "screen" in json.loads(reply):
                self._tree = number
            return reply
        if method == "free_memory":
            self._memory.free_closed_trees()
            return DONE
        if method == "warm_up":
            return warm_up(App(language=self._app.language), wait, with_tools=subject == "tools")
        if method == "add_zip":
            with _take_file(subject) as file:
                return self._app.add_zip(file, details, wait) if tree == self._tree else _OTHER_TREE
        if tree != self._tree:
            return _OTHER_TREE
        if method == "request" and subject.startswith("prepare_"):
            with self._memory.building_for_good():
                return self._app.request(subject, details, wait)
        return (self._app.request if method == "request" else self._app.call_tool)(subject, details, wait)


def _take_file(name: str) -> BinaryIO:
    """Pyodide's file system keeps it outside Python's memory, and frees it once it is closed."""
    path = Path(name)
    file = path.open("rb")
    path.unlink()
    return file
