"""The built site and the browsers that every browser test shares."""

import pytest
from playwright.sync_api import expect, sync_playwright

from e2e.app import app, visit  # noqa: F401 - fixtures
from e2e.hosting import hosted, launch
from e2e.warm_context import ONE_PROCESS, WarmContext
from sitebuild.project import DIST
from sitebuild.toolchain import set_up_chromium

# A test's tab lives for seconds, so preparing its address bar only costs time.
# This list replaces Playwright's own, so it ends with the part of that which keeps navigation steady.
_UNUSED_FEATURES = (
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,InitialWebUI,WebUIReloadButton,"
    "PreloadTopChromeWebUI,SpareRendererForSitePerProcess,AimEnabled,LensOverlay,"
    "AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,HttpsUpgrades,MediaRouter,"
    "NetworkTimeServiceQuerying,OptimizationHints,PaintHolding,PreconnectToSearch"
)
_LEAN = f"--disable-features={_UNUSED_FEATURES}"
_SHORT_LIVED = (_LEAN, "--js-flags=--liftoff-only")  # optimised WebAssembly would never repay its cost

expect.set_options(timeout=20_000)  # any step may be the one that waits for Python, on a busy machine


@pytest.fixture(scope="session")
def site():
    """The address of dist/, under a sub-path. It ends with a slash."""
    if not (DIST / "index.html").exists():
        pytest.fail("There is no built site. Run: python3 build.py")
    with hosted(DIST) as address:
        yield address


@pytest.fixture(scope="session")
def chromium():
    """The browser's executable."""
    return set_up_chromium()


@pytest.fixture(scope="session")
def playwright(chromium):  # finding a browser may itself start Playwright, so that comes first
    with sync_playwright() as started:
        yield started


@pytest.fixture(scope="session")
def browser(playwright, chromium):
    with launch(playwright, chromium, webmcp=True, flags=_SHORT_LIVED) as started:
        yield started


@pytest.fixture(scope="session")
def warm_context(playwright, chromium, site):
    with launch(playwright, chromium, webmcp=True, flags=(_LEAN, ONE_PROCESS)) as started:
        yield WarmContext(started, site)


@pytest.fixture(scope="session")
def plain_browser(playwright, chromium):
    """A browser without WebMCP."""
    with launch(playwright, chromium, webmcp=False, flags=_SHORT_LIVED) as started:
        yield started
