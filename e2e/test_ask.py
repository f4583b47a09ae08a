"""The one box. What a question means is tested in Python, in tests/ask."""

from playwright.sync_api import expect

from support import SAMPLE

ON_ASKING = """async () => {
  await new Promise((changed) => {
    const band = document.querySelector(".answer");
    new MutationObserver(changed).observe(band, { attributes: true, subtree: true });
    document.getElementById("ask").dispatchEvent(new KeyboardEvent("keydown", { key: "Enter" }));
  });
  return [".answer-whole", "[data-answer]"].map((one) => document.querySelectorAll(one).length);
}"""


def test_the_box_finds_things_and_answers_questions(app):
    page = app.open(SAMPLE).page
    box, answer = page.locator("input#ask"), page.locator("[data-answer]")

    def ask(question):
        box.fill(question)
        box.press("Enter")
        expect(page.locator(".answer-question")).to_have_text(question)
        expect(answer).to_be_visible()

    ask("when was my father born")
    expect(answer).to_contain_text("was born on 2 February 1870")
    expect(answer).to_contain_text("The Penhallow family Bible")
    expect(answer.get_by_role("button", name="Thomas Penhallow")).to_be_visible()
    expect(page.locator("main")).to_have_attribute("data-tab", "person")
    assert not app.accessibility_faults(".answer")

    box.fill("when was my mother born")
    page.get_by_role("option").first.wait_for()
    assert page.evaluate(ON_ASKING) == [1, 0]  # the last answer holds its place, but is no longer the answer
    expect(answer).to_contain_text("Signe")

    ask("When did Digory Penhallow die?")
    expect(answer).to_have_attribute("data-status", "choose")
    answer.get_by_role("button", name="1931").click()
    expect(answer).to_contain_text("30 January 1931")

    ask("Who was not born in Sweden?")
    expect(answer).to_have_attribute("data-status", "not_understood")
    answer.get_by_role("button", name="Who was born in Sweden?").click()
    expect(answer).to_contain_text("23 people fit")
    expect(page.locator("main")).to_contain_text("23 of 168 people")

    box.fill("Falu")
    page.get_by_role("option", name="Falun Place").click()
    expect(page.locator("main")).to_have_attribute("data-tab", "events")
    expect(answer).to_have_count(0)

    ask("how old is Erin Lindahl")  # no assistant has called, so the living are on show
    expect(answer).to_contain_text("Erin Lindahl was born")
    expect(page.locator(".hiding-notice")).to_have_count(0)
    app.hide_on_screen()
    expect(page.locator(".answer")).to_have_count(0)
    ask("how old is Erin Lindahl")
    expect(answer).to_contain_text("Nobody by that name")
