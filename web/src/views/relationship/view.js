// "How are they related?" for any two people.
import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { ArrowLeftRight, Network } from "lucide";
import { act, ask, askForView } from "../../core/requests.js";
import { state } from "../../core/store.js";
import { deferred, t, tn } from "../../core/words.js";
import { iconButton, whenAnswered } from "../../ui/controls.js";
import { icon } from "../../ui/icon.js";
import { personSearch } from "../../ui/person-search.js";
import { personRow } from "../../ui/person.js";
import { bloodLink, coefficient, otherLink } from "./links.js";
import "./relationship.css";

const BOXES = [deferred("Choose the first person"), deferred("Choose the second person")].map((label, side) =>
  personSearch({
    id: `relationship-${side ? "second" : "first"}`,
    label,
    onPick: (person) => state.screen && relate(peopleOf(state.screen.pair).with(side, person)),
  }),
);

/** @param {ScreenParts["pair"]} pair */
function peopleOf(pair) {
  return pair.map((one) => one?.person);
}

/** @param {(Summary | undefined)[]} people */
function relate([source, target]) {
  return act("relate", { source: source?.id ?? null, target: target?.id ?? null });
}

/** @param {ShownRelationship} found @param {number} [link] */
function showOnChart({ source, target }, link) {
  return act("chart_relationship", { source: source.id, target: target.id, link });
}

/** @param {ScreenParts["pair"]} pair @param {number} side */
function picker(pair, side) {
  const one = pair[side];
  return html`<div
    class="card picker"
    role="group"
    aria-label=${side ? t("Second person") : t("First person")}
  >
    ${one ? personRow(one.person, "", one.portraits) : html`<p class="soft nobody">${t("Nobody chosen yet")}</p>`}
    ${BOXES[side]()}
  </div>`;
}

/** @param {ShownRelationship} found */
function headline(found) {
  const [first = t("not connected"), second] = found.terms;
  const isPair = found.terms.length > 0 && found.source.id !== found.target.id;
  return html`<div class="card verdict">
    <div role="status">
      <h3>
        ${first}${second ? html`<span class="also"> ${t("and {term}", { term: second })}</span>` : nothing}
      </h3>
      <p>${found.summary}</p>
      ${found.privacy ? html`<p class="soft">${found.privacy}</p>` : nothing}
    </div>
    ${
      isPair
        ? html`<button type="button" class="button primary" @click=${() => showOnChart(found)}>
            ${icon(Network)}${t("Show on the chart")}
          </button>`
        : nothing
    }
  </div>`;
}

/** @param {ShownRelationship} found */
function bloodLinks(found) {
  const { blood, bloodTotal } = found;
  const showMore = () => act("show_more_links", {});
  return html`<section>
    <h3 class="eyebrow">${bloodTotal > 1 ? t("By blood, closest first") : t("By blood")}</h3>
    <ol class="links">
      ${blood.map((link, index) => bloodLink(link, index === 0, (number) => showOnChart(found, number)))}
    </ol>
    ${
      blood.length < bloodTotal
        ? html`<button type="button" class="button" @click=${showMore}>
            ${tn("Show more ({count} left)", "Show more ({count} left)", bloodTotal - blood.length)}
          </button>`
        : nothing
    }
  </section>`;
}

/** @param {ShownRelationship} found */
function otherLinks(found) {
  return html`<section>
    <h3 class="eyebrow">${t("Through marriage and other ties")}</h3>
    <ul class="links">
      ${found.other.map((link) => otherLink(found.source, link, (number) => showOnChart(found, number)))}
    </ul>
  </section>`;
}

/** The words do not wait for it. @param {ScreenParts["pair"]} pair */
function laterCoefficient(pair) {
  const { value } = ask("coefficient", {}, pair);
  return value ? coefficient(value) : nothing;
}

/** @param {ShownRelationship | null} found @param {ScreenParts["pair"]} pair */
function answer(found, pair) {
  if (!found) return nothing;
  const details = html`${found.other.length ? otherLinks(found) : nothing}
  ${found.hasCoefficient ? [bloodLinks(found), laterCoefficient(pair)] : nothing}`;
  return html`${headline(found)}${keyed(`${found.source.id} ${found.target.id}`, details)}`;
}

/** @param {ScreenParts} screen */
export function relationshipView({ pair }) {
  return html`<div class="view relationship">
    <h2>${t("How are they related?")}</h2>
    <div class="pickers">
      ${picker(pair, 0)}
      ${iconButton(ArrowLeftRight, t("Swap the two people"), () => relate(peopleOf(pair).toReversed()))}
      ${picker(pair, 1)}
    </div>
    ${
      pair.every(Boolean)
        ? whenAnswered(askForView("relationship", {}, pair), (found) => answer(found, pair))
        : html`<p class="empty">
            ${t("Type a name above to see every way in which two people are related.")}
          </p>`
    }
  </div>`;
}
