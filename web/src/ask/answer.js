// The answer to a question, in a band above the view that shows it.
import { html, nothing } from "lit-html";
import { X } from "lucide";
import { t, tn } from "../core/words.js";
import { iconButton } from "../ui/controls.js";
import { adoptStyles } from "../ui/later-styles.js";
import { personLines, personLink, personRow } from "../ui/person.js";
import styles from "./answer.later.css";
import { askQuestion, closeAnswer } from "./asking.js";

adoptStyles(styles);

/** @typedef {import("./asking.js").Asked} Asked */

function close() {
  closeAnswer();
  document.getElementById("ask")?.focus();
}

/** The button that was pressed goes, so the answer keeps the focus. @param {string} question @param {string[]} [chosen] */
function askInstead(question, chosen) {
  /** @type {HTMLElement | null} */ (document.querySelector(".answer"))?.focus();
  askQuestion(question, chosen);
}

/** @param {Asked} asked @param {QuestionAnswer} answer */
function people({ question, chosen }, { outcome, people, peopleTotal }) {
  if (!people.length) return nothing;
  const row = (/** @type {Summary} */ person) =>
    outcome === "choose"
      ? html`<button
          type="button"
          class="person-row"
          @click=${() => askInstead(question, [...chosen, person.id])}
        >
          ${personLines(person)}
        </button>`
      : personRow(person);
  const more = peopleTotal - people.length;
  const rest =
    outcome === "choose"
      ? tn(
          "{count} more: add a year or a place to the name.",
          "{count} more: add a year or a place to the name.",
          more,
        )
      : tn("{count} more is not listed.", "{count} more are not listed.", more);
  return html`<ul class="answer-people">
      ${people.map((person) => html`<li>${row(person)}</li>`)}
    </ul>
    ${more ? html`<p class="soft">${rest}</p>` : nothing}`;
}

/** @param {string} label @param {unknown[]} items */
function line(label, items) {
  return items.length
    ? html`<div class="answer-line">
        <span class="soft">${label}</span>
        <ul>
          ${items.map((item) => html`<li>${item}</li>`)}
        </ul>
      </div>`
    : nothing;
}

/** @param {Asked} asked @param {QuestionAnswer} answer @param {boolean} isPast */
function whole(asked, answer, isPast) {
  const offer = (/** @type {unknown} */ label, /** @type {() => void} */ ask) =>
    html`<button type="button" class="link" @click=${ask}>${label}</button>`;
  const namesake = (/** @type {Mention} */ { id, name, years }) =>
    offer(html`<bdi>${name}</bdi> ${years}`, () => askInstead(asked.question, [...asked.chosen, id]));
  const pieces = answer.sentence.map((piece) => (typeof piece === "string" ? piece : personLink(piece)));
  return html`<div class="answer-whole" ?data-answer=${!isPast} data-status=${answer.outcome}>
    <p class="answer-sentence">${pieces}</p>
    ${people(asked, answer)}
    ${answer.notes.length ? html`<p class="soft">${answer.notes.join(" ")}</p>` : nothing}
    ${line(
      t("Source"),
      answer.sources.map((source) => html`<bdi>${source}</bdi>`),
    )}
    ${line(
      t("Read as"),
      answer.reading.map((label) => html`<bdi class="answer-reading">${label}</bdi>`),
    )}
    ${line(t("Or did you mean"), answer.namesakes.map(namesake))}
    ${line(
      t("Try"),
      answer.suggestions.map((question) => offer(question, () => askInstead(question))),
    )}
  </div>`;
}

/** @param {Asked} asked @param {boolean} isPast another question has been asked since */
export function answerBand(asked, isPast) {
  return html`<section
    class="answer"
    tabindex="0"
    aria-label=${t("Answer")}
    @keydown=${(/** @type {KeyboardEvent} */ event) => {
      if (event.key !== "Escape") return;
      event.preventDefault();
      close();
    }}
  >
    <div class="answer-text" aria-live="polite" aria-busy=${isPast || !asked.answer}>
      <p class="answer-question soft"><bdi>${asked.question}</bdi></p>
      ${asked.answer ? whole(asked, asked.answer, isPast) : html`<p class="answer-sentence soft">${t("Working it out…")}</p>`}
    </div>
    ${iconButton(X, t("Close the answer"), close)}
  </section>`;
}
