"""A browser context that one test after another uses, so that Python's WebAssembly is compiled only once.

Chromium shares compiled code within a process, for as long as something there holds the module.
Two contexts never share a process.
"""

from urllib.parse import urlsplit

from sitebuild.project import DIST

ONE_PROCESS = "--process-per-site"
_HOLD = "async (address) => void (window.held = await WebAssembly.compileStreaming(fetch(address)))"


class WarmContext:
    OPTIONS = frozenset(("viewport", "color_scheme", "reduced_motion"))
    """Those of a context that can also be set on a page."""

    def __init__(self, browser, site):
        self._context = browser.new_context(service_workers="block")
        self._holder = self._context.new_page()
        self._holder.goto(f"{site}icon.svg")
        interpreter = next(DIST.glob("assets/*/pyodide.asm.wasm")).relative_to(DIST)
        self._holder.evaluate(_HOLD, site + interpreter.as_posix())
        self._devtools = self._context.new_cdp_session(self._holder)
        self._origins = set()
        self._context.on("request", lambda request: self._origins.add(urlsplit(request.url)[:2]))

    @property
    def is_free(self):
        return self._context.pages == [self._holder]

    def new_page(self, viewport, **media):
        page = self._context.new_page()
        page.set_viewport_size(viewport)
        page.emulate_media(**media)
        return page

    def reset(self):
        """To what a first visit finds: nothing stored, cached or intercepted."""
        for page in self._context.pages:
            if page is not self._holder:
                page.close()
        self._context.unroute_all(behavior="ignoreErrors")
        for scheme, host in self._origins:
            if host:
                stored = {"origin": f"{scheme}://{host}", "storageTypes": "all"}
                self._devtools.send("Storage.clearDataForOrigin", stored)
        self._origins.clear()
        self._devtools.send("Network.clearBrowserCache")
