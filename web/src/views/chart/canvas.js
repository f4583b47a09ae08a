// The cards on the screen: drawn in slices, in detail where they can be read, and moved between scenes.
import { render, svg } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { keyed } from "lit-html/directives/keyed.js";
import { repeat } from "lit-html/directives/repeat.js";
import { stillMoving } from "../../core/store.js";
import { backdrop, definitions } from "./drawing.js";
import { boxOf } from "./framing.js";
import { LIVE_LOOK, liveCard } from "./live-card.js";
import { between, Motion } from "./motion.js";

/** @typedef {{x: number, y: number}} Place */

const BLOCKS_PER_SLICE = 250;
const DETAILS_PER_SLICE = 60;
/** A scene with more cards is detailed only near the part in view, and changes without animation. */
const CROWD = 140;
const TOO_SMALL_TO_READ = 0.25;
/** Below each of these scales, lines are drawn thicker. */
const DISTANCES = [TOO_SMALL_TO_READ, 0.1, 0.04];
/** How far beyond the view cards are detailed, as a share of its size. */
const LOOK_AHEAD = 0.4;

export class Canvas {
  /** @type {Scene | undefined} */
  scene;
  /** @type {Map<string, Card>} */
  cards = new Map();
  /** The selected person's id, the key of the card under the pointer, and that of the chart's one tab stop. */
  marks = { selected: "", hovered: "", current: "" };
  #picture;
  #motion = new Motion();
  /** Cards on their way, by key. @type {Map<string, Place>} */
  #places = new Map();
  /** The part of the scene to draw in detail; null from too far away. @type {Box | null} */
  #area = null;
  /** Nearest first. The first `#drawnCount` are on the page. @type {Card[]} */
  #order = [];
  #drawnCount = 0;
  /** @type {Set<Card>} */
  #detailed = new Set();
  /** @type {Set<Card>} */
  #entering = new Set();
  #isSlicing = false;

  /** @param {SVGElement} picture */
  constructor(picture) {
    this.#picture = picture;
  }

  /** Where a card is at this moment. @param {string} key @returns {Place | undefined} */
  placeOf(key) {
    return this.#places.get(key) ?? this.cards.get(key);
  }

  /** Says what the camera is about to show. @param {Box} view @param {number} scale */
  aim(view, scale) {
    const isDistant = scale < TOO_SMALL_TO_READ;
    const area = this.#area;
    const isCovered =
      area && contains(area, widened(view, 0.05)) && contains(widened(view, 3 * LOOK_AHEAD), area);
    this.#picture.dataset.distance = String(DISTANCES.filter((least) => scale < least).length);
    if (isDistant ? !area : isCovered) return;
    this.#area = isDistant ? null : widened(view, LOOK_AHEAD);
    if (this.cards.size > CROWD) this.#keepSlicing();
  }

  /** @param {Scene} scene @param {Place | null} shift how far the scene's origin has moved, if any card stays */
  show(scene, shift) {
    const isCrowded = scene.cards.length > CROWD;
    const journeys = (isCrowded ? [] : scene.cards).flatMap((card) => {
      const from = this.placeOf(card.key);
      return from && shift ? [{ card, x: from.x + shift.x, y: from.y + shift.y }] : [];
    });
    const moving = journeys.filter(({ card, x, y }) => Math.hypot(card.x - x, card.y - y) > 1);
    this.#entering = new Set(isCrowded ? [] : scene.cards.filter((card) => !this.cards.has(card.key)));
    this.scene = scene;
    this.cards = new Map(scene.cards.map((card) => [card.key, card]));
    if (!this.cards.has(this.marks.current)) this.marks.current = scene.cards[0].key;
    this.#order = [...new Set([scene.cards[0], ...this.#deservingDetail(), ...scene.cards])];
    this.#drawnCount = 0;
    this.#picture.classList.toggle("crowded", isCrowded);
    if (this.#addSlice()) this.#keepSlicing();
    this.#motion.start((share) => {
      this.#places.clear();
      for (const { card, x, y } of share < 1 ? moving : [])
        this.#places.set(card.key, { x: between(x, card.x, share), y: between(y, card.y, share) });
      this.draw();
    }, moving.length > 0);
  }

  finishMoving() {
    this.#motion.finish();
  }

  #deservingDetail() {
    const [cards, area] = [this.scene?.cards ?? [], this.#area];
    if (cards.length <= CROWD || cards[0].outline) return cards;
    if (!area) return [];
    const [x, y] = [(area[0] + area[2]) / 2, (area[1] + area[3]) / 2];
    const distance = (/** @type {Card} */ card) => Math.hypot(card.x - x, card.y - y);
    return cards.filter((card) => contains(area, boxOf(card))).sort((a, b) => distance(a) - distance(b));
  }

  /** @returns {boolean} whether more is left to do */
  #addSlice() {
    // A hidden tab has no frames to keep up with, and its timers are slow.
    const [blocks, details] = document.hidden ? [Infinity, Infinity] : [BLOCKS_PER_SLICE, DETAILS_PER_SLICE];
    const deserving = this.#deservingDetail();
    const lacking = deserving.filter((card) => !this.#detailed.has(card));
    const added = lacking.splice(0, details);
    this.#detailed = new Set([...deserving.filter((card) => this.#detailed.has(card)), ...added]);
    this.#drawnCount += lacking.length ? details : blocks;
    return lacking.length > 0 || this.#drawnCount < this.#order.length;
  }

  #keepSlicing() {
    if (this.#isSlicing) return;
    this.#isSlicing = true;
    const slices = async () => {
      while (this.#isSlicing) {
        await new Promise((resolve) => setTimeout(resolve));
        this.#isSlicing = this.#addSlice();
        this.draw();
      }
    };
    stillMoving(slices());
  }

  /** @param {Partial<Canvas["marks"]>} marks */
  mark(marks) {
    const before = JSON.stringify(this.marks);
    if (JSON.stringify(Object.assign(this.marks, marks)) !== before) this.draw();
  }

  /** Gives a card the keyboard's focus. @param {string} key */
  enter(key) {
    this.mark({ current: key });
    /** @type {SVGElement | null} */ (this.#picture.querySelector('[tabindex="0"]'))?.focus({
      preventScroll: true,
    });
  }

  draw() {
    const { scene } = this;
    if (!scene) return;
    const lines = () =>
      keyed(scene, svg`<g class="backdrop" aria-hidden="true">${backdrop(scene, LIVE_LOOK)}</g>`);
    const cards = repeat(
      this.#order.filter((card, index) => index < this.#drawnCount || card.key === this.marks.current),
      (card) => card.key,
      (card) => this.#card(card, card === scene.cards[0]),
    );
    render(svg`${definitions()}${guard([scene], lines)}${cards}`, this.#picture);
  }

  /** @param {Card} card @param {boolean} isFocused */
  #card(card, isFocused) {
    const { selected, hovered, current } = this.marks;
    const [isSelected, isCurrent] = [Boolean(card.id) && card.id === selected, card.key === current];
    const isDetailed = isFocused || isSelected || isCurrent || this.#detailed.has(card);
    const state = {
      place: this.#places.get(card.key) ?? card,
      isFocused,
      isSelected,
      isCurrent,
      isEntering: this.#entering.has(card),
      isHovered: card.key === hovered,
      isDetailed,
      picture: isDetailed ? LIVE_LOOK.portrait(card) : null,
    };
    return guard(Object.values(state), () => liveCard(card, state));
  }
}

/** @param {Box} outer @param {Box} inner */
function contains(outer, inner) {
  return outer[0] <= inner[0] && outer[1] <= inner[1] && outer[2] >= inner[2] && outer[3] >= inner[3];
}

/** @param {Box} box @param {number} share @returns {Box} */
function widened([left, top, right, bottom], share) {
  const [across, down] = [(right - left) * share, (bottom - top) * share];
  return [left - across, top - down, right + across, bottom + down];
}
