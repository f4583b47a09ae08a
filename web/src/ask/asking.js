// The question last asked, and its answer. What draws the answer is downloaded with the first question.
import { nothing } from "lit-html";
import { act } from "../core/requests.js";
import { screenScope, state, update } from "../core/store.js";
import { loadedLater } from "../shell/loaded-later.js";

/** @typedef {{question: string, chosen: string[], scope: string, answer?: QuestionAnswer, tab?: string}} Asked */

const QUICK_MS = 200;

/** @type {Asked | null} */
let asked = null;
/** What stays on show while a quick answer is awaited, so that the view below moves only once. @type {{shown: Asked | null} | null} */
let meanwhile = null;
let abort = new AbortController();

/**
 * Answers a question on the screen's own view, and shows the view that goes with it.
 * @param {string} question @param {string[]} [chosen] the ids of those picked for ambiguous names
 */
export async function askQuestion(question, chosen = []) {
  abort.abort();
  const { signal } = (abort = new AbortController());
  const pause = (meanwhile = { shown: asked?.answer ? asked : null });
  setTimeout(() => {
    if (meanwhile !== pause) return;
    meanwhile = null;
    update();
  }, QUICK_MS);
  const mine = (asked = /** @type {Asked} */ ({ question, chosen, scope: screenScope() }));
  update();
  const answer = await act("ask_question", { question, chosen }, { signal });
  if (asked !== mine) return;
  meanwhile = null;
  asked = answer ? { ...mine, answer, tab: state.screen?.tab } : null;
  update();
}

export function closeAnswer() {
  abort.abort();
  asked = null;
  update();
}

const drawn = loadedLater(async () => {
  const { answerBand } = await import("./answer.js");
  return () => {
    const shown = meanwhile ? meanwhile.shown : asked;
    return shown ? answerBand(shown, shown !== asked) : nothing;
  };
});

/** It goes when the user leaves its view, and never outlasts a change in who is hidden. @param {ScreenParts} screen */
export function answerOnShow(screen) {
  if (asked && (asked.scope !== screenScope() || (asked.answer && asked.tab !== screen.tab))) {
    abort.abort();
    asked = null;
  }
  return asked ? drawn(screen) : nothing;
}
