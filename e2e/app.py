"""The page, driven as a user and an assistant would."""

import pytest
from playwright.sync_api import expect

from sitebuild.project import NODE_MODULES

DESKTOP = {"width": 1440, "height": 900}
_GROUP_OF = {
    "People": "People",
    "Events": "People",
    "Relationship": "People",
    "Person": "People",
    "Overview": "Research",
    "Sources": "Research",
    "What next": "Research",
    "Statistics": "Research",
    "Checks": "Research",
}
_FAULTS = """async (part) => (await axe.run(part, { resultTypes: ["violations"] })).violations
  .map(({ id, impact, nodes }) => [impact, `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`])"""


class App:
    def __init__(self, page):
        self.page = page

    def open(self, *files):
        """Each file is a path, or a name and its bytes."""
        self.choose(*files)
        self.page.wait_for_selector("html[data-tree=open]", state="attached")
        return self

    def choose(self, *files):
        self.page.set_input_files(
            "#open-file",
            [
                {"name": file[0], "mimeType": "", "buffer": file[1]} if isinstance(file, tuple) else file
                for file in files
            ],
        )

    def idle(self):
        """Waits until every click has been answered. Two that overlap are one step in the history."""
        self.page.wait_for_selector("html:not([data-waiting])", state="attached")
        return self

    def share_living(self):
        self.page.check("#share-living")
        return self

    def show_everyone(self):
        """Undoes the hiding that an assistant's call brings."""
        undo = self.page.get_by_role("button", name="Show everyone")
        undo.click()
        expect(undo).to_have_count(0)

    def tool(self, name, /, **arguments):
        return self.page.webmcp.call_tool(name, arguments)

    def card(self, id):
        return self.page.locator(f'[data-person-id="{id}"]').first

    def show_tab(self, label):
        group = _GROUP_OF.get(label)
        self.page.get_by_role("navigation", name="Views").get_by_role("button", name=group or label).click()
        if group:
            self.idle()
            views = self.page.get_by_role("navigation", name=group)
            views.get_by_role("button", name=label, exact=True).click()
        self.idle()

    def hide_on_screen(self, on=True):
        self.page.get_by_role("button", name="Menu").click()
        self.page.locator("#menu").get_by_label("Hide living and private people on screen").set_checked(on)
        self.page.keyboard.press("Escape")
        expect(self.page.get_by_role("button", name="Hidden on screen")).to_have_count(int(on))

    def accessibility_faults(self, selector, impacts=("minor", "moderate", "serious", "critical")):
        """What axe-core finds in a part of the page."""
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate((NODE_MODULES / "axe-core/axe.min.js").read_text("utf-8"))
        return [fault for impact, fault in self.page.evaluate(_FAULTS, selector) if impact in impacts]

    @property
    def focused(self):
        return self.page.locator("[data-person-id][data-focused]")

    @property
    def panel(self):
        return self.page.get_by_role("complementary", name="Selected person")

    @property
    def alert(self):
        return self.page.get_by_role("alert")


@pytest.fixture
def visit(browser, warm_context, site):
    """Opens the site as a new visitor. The test fails if a script on the page throws."""
    contexts, errors = [], []

    def start(address=site, *, using=browser, prepare=None, **options):
        options = {"viewport": DESKTOP, **options}
        if using is browser and warm_context.is_free and warm_context.OPTIONS.issuperset(options):
            page = warm_context.new_page(**options)
        else:
            contexts.append(using.new_context(**{"service_workers": "block", **options}))
            page = contexts[-1].new_page()
        page.on("pageerror", lambda error: errors.append(error.stack or error.message))
        if prepare:
            prepare(page)
        page.goto(address)
        return App(page)

    yield start
    warm_context.reset()
    for context in contexts:
        context.close()
    assert not errors, errors


@pytest.fixture
def app(visit):
    return visit()
