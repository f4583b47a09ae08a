"""From pressing Enter on a question to its answer being in the page."""

from statistics import median

from e2e.bench.bench import LARGE, ms, p95

QUESTIONS = (
    "When was my father born?",
    "Who are my second cousins?",
    "How am I related to my earliest ancestor?",
    "women born in England before 1850",
    "Who was alive in 1850?",
    "Who was a farmer?",
    "Who lived the longest?",
    "Who had the most children?",
    "What is the most common surname?",
    "Whose birthday is 12 May?",
    "What happened in 1850?",
    "Where did the family live?",
    "Who moved to England?",
    "What year had the most deaths?",
    "Who had a father who was a farmer?",
    "men who died in Scotland after 1900",
    "How many people were born in the 19th century?",
    "Who died young?",
    "Who never married?",
    "people with no birth date",
    "What was the average lifespan?",
    "Who is the oldest living person?",
    "Who was born in March?",
    "Who was the first person born in England?",
    "How many descendants does my earliest ancestor have?",
    "Which of my ancestors were born in England?",
    "Who was the youngest bride?",
    "Who had more than 5 children?",
    "Which notes mention parish?",
    "Are there any errors?",
)

_TIME = """async () => {
  const started = performance.now();
  const answered = new Promise((resolve) => {
    let hasGone = false;
    const watcher = new MutationObserver(() => {
      if (!document.querySelector("[data-answer]")) hasGone = true;
      else if (hasGone) resolve(watcher.disconnect());
    });
    watcher.observe(document.body, { attributes: true, childList: true, subtree: true });
  });
  document.getElementById("ask").dispatchEvent(new KeyboardEvent("keydown", { key: "Enter" }));
  await answered;
  return performance.now() - started;
}"""


def _ask(tab, question):
    tab.page.locator("#ask").fill(question)
    tab.page.locator("#ask-options").wait_for()
    tab.page.wait_for_selector("html:not([data-waiting])", state="attached")
    took = tab.page.evaluate(_TIME)
    tab.page.locator("[data-answer]:not([data-status=not_understood])").wait_for()  # dates may tie
    tab.page.wait_for_selector("html:not([data-waiting])", state="attached")
    return took


def questions(bench):
    with bench.tab() as tab:
        tab.open(bench.tree(LARGE))
        tab.idle()
        for question in QUESTIONS:  # builds the columns; only the last few lists are kept
            _ask(tab, question)
        times = {question: _ask(tab, question) for question in QUESTIONS}
        slowest = max(times, key=times.get)
        outcome = f"p95 {p95(list(times.values()))} (goal 100 ms); slowest: {slowest}"
        yield (
            "An answer, 100,000, once its columns are built",
            f"median {ms(median(times.values()))}",
            "",
            outcome,
        )


MEASURES = (questions,)
