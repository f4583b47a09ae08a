// The live chart: keeps the canvas and the camera in step with what Python sends.
import { html, render } from "lit-html";
import { act } from "../../core/requests.js";
import { Camera } from "./camera.js";
import { Canvas } from "./canvas.js";
import { boxOf, fitted, opening, showing } from "./framing.js";
import { listen } from "./input.js";
import { makeRoomForPortraits } from "./options.js";

const ZOOM_STEP = 1.4;

/** @param {ScreenParts} screen */
const subjectOf = ({ focused, chart }) => JSON.stringify([focused.id, chart.kind, chart.target]);

/** One for each open tree. It outlives a visit to another tab, so the user comes back to the same place. */
export class Stage {
  element = document.createElement("div");
  canvas;
  camera;
  #picture;
  /** @type {ScreenParts | undefined} */
  #shown;
  /** @type {ScreenParts | undefined} */
  #latest;
  /** The card that stays where it is when the next scene comes. */
  #pinned = "";
  #resizes = new ResizeObserver(() => this.#resized());

  constructor() {
    this.element.className = "chart-viewport";
    render(
      html`<div class="chart-layer"><svg role="application" aria-describedby="chart-keys"></svg></div>`,
      this.element,
    );
    this.#picture = /** @type {SVGElement} */ (this.element.querySelector("svg"));
    this.canvas = new Canvas(this.#picture);
    this.camera = new Camera(
      this.element,
      /** @type {HTMLElement} */ (this.#picture.parentElement),
      this.#picture,
      () => this.#aim(),
    );
    this.#resizes.observe(this.element);
    listen(this);
  }

  /** Catches up once the page around it has been drawn, since that decides its size. @param {ScreenParts} screen */
  follow(screen) {
    this.#latest = screen;
    queueMicrotask(() => this.#catchUp());
  }

  #catchUp() {
    const [before, now] = [this.#shown, this.#latest];
    if (!now || !this.element.isConnected) return;
    makeRoomForPortraits(now.chart);
    if (now === before) return this.canvas.draw(); // a picture may have arrived
    this.#shown = now;
    const { scene } = now.chart;
    const selected = now.panel?.person.id ?? "";
    const isRefocused =
      before?.camera.timesFocused !== now.camera.timesFocused || subjectOf(before) !== subjectOf(now);
    const isNewScene = scene !== before?.chart.scene;
    const isNewSelection = selected !== this.canvas.marks.selected;
    const hadKeyboard = this.element.contains(document.activeElement);
    if (isRefocused || isNewScene) this.#measure();

    this.canvas.marks.selected = selected;
    if (isRefocused) this.canvas.marks.current = scene.cards[0].key;
    if (isNewScene) this.#showScene(scene, isRefocused);
    else if (isRefocused) this.recentre();
    if (!isNewScene) this.canvas.draw();
    if (!isRefocused && isNewSelection) this.#revealSelected();
    if (hadKeyboard && isNewScene) this.canvas.enter(this.canvas.marks.current);
    if (now.camera.timesZoomed !== (before?.camera.timesZoomed ?? 0)) this.zoom(now.camera.zoom);
  }

  /** @param {Scene} scene @param {boolean} isRefocused */
  #showScene(scene, isRefocused) {
    const { canvas, camera } = this;
    const pinned = isRefocused ? undefined : scene.cards.find((card) => card.key === this.#pinned);
    const kept = pinned ?? scene.cards.find((card) => canvas.cards.has(card.key));
    const was = kept && canvas.placeOf(kept.key);
    const shift = kept && was ? { x: kept.x - was.x, y: kept.y - was.y } : null;
    const held = (/** @type {import("./framing.js").Pose} */ { x, y, k }) =>
      shift ? { x: x - k * shift.x, y: y - k * shift.y, k } : { x, y, k };
    camera.isUntouched = isRefocused || (camera.isUntouched && !pinned);
    const to = camera.isUntouched ? opening(scene, camera.size) : held(camera.destination);
    camera.allow(scene.bounds);
    camera.moveTo(shift ? held(camera.pose) : to, false);
    camera.moveTo(to);
    canvas.show(scene, shift);
    if (pinned) this.#revealBranch(pinned);
    this.#picture.setAttribute("aria-label", scene.title);
    this.#pinned = "";
  }

  /** Brings the relatives next to a card into view, as far as they fit. @param {Card} card */
  #revealBranch(card) {
    for (const key of card.neighbours) {
      const near = this.canvas.cards.get(key);
      if (near && Math.hypot(near.x - card.x, near.y - card.y) < card.width * 3) this.reveal(near);
    }
    this.reveal(card);
  }

  #aim() {
    this.canvas.aim(this.camera.view, this.camera.destination.k);
  }

  #measure() {
    const { clientWidth: width, clientHeight: height } = this.element;
    const foot = parseFloat(getComputedStyle(this.element).scrollPaddingBottom) || 0;
    this.camera.size = { width, height, foot };
  }

  #resized() {
    const { width, height } = this.camera.size;
    if (!this.element.clientHeight) {
      // Another view is on show, and a tool that opened it need not wait for this one.
      this.canvas.finishMoving();
      return this.camera.finishMoving();
    }
    this.#measure();
    if (width === this.camera.size.width && height === this.camera.size.height) return;
    this.#aim();
    if (this.camera.isUntouched) this.recentre();
    else this.#revealSelected();
  }

  #revealSelected() {
    const { cards, marks } = this.canvas;
    const isSelected = (/** @type {Card | undefined} */ card) => card?.id && card.id === marks.selected;
    const current = cards.get(marks.current);
    const card = isSelected(current)
      ? current
      : [...cards.values()].find((one) => isSelected(one) && !one.repeats);
    if (!card) return;
    this.canvas.mark({ current: card.key });
    this.reveal(card);
  }

  /** @param {Card} card */
  reveal(card) {
    const { camera } = this;
    const [from, to] = [camera.destination, showing(boxOf(card), camera.destination, camera.size)];
    if (from.x === to.x && from.y === to.y) return;
    camera.isUntouched = false;
    camera.moveTo(to);
  }

  recentre() {
    if (!this.canvas.scene) return;
    this.camera.isUntouched = true;
    this.camera.moveTo(opening(this.canvas.scene, this.camera.size));
  }

  /** @param {string} how "in", "out" or "fit" */
  zoom(how) {
    const { camera, canvas } = this;
    camera.isUntouched = false;
    if (how !== "fit") camera.zoomBy(how === "in" ? ZOOM_STEP : 1 / ZOOM_STEP);
    else if (canvas.scene) camera.moveTo(fitted(canvas.scene.bounds, camera.size));
  }

  /** Folds a branch or unfolds it. A full chart has no room for more, so it moves there. @param {Card} card @param {Side} side */
  toggle(card, side) {
    const handle = card[side];
    if (!handle) return;
    const unfolded = handle[2] > 0;
    this.#pinned = card.key;
    if (unfolded && this.canvas.scene?.cut && card !== this.canvas.scene.cards[0])
      act("focus", { id: card.id });
    else act("fold", { id: card.id, side, unfolded });
  }

  close() {
    this.#resizes.disconnect();
  }
}
