// Pan and zoom, by hand or on request.
import { select } from "d3-selection";
import { zoom, zoomIdentity, zoomTransform } from "d3-zoom";
import { fitted } from "./framing.js";
import { between, Motion } from "./motion.js";

/** @typedef {import("./framing.js").Pose} Pose */

const CLOSEST = 3;
const CLICK_SLACK = 5;

export class Camera {
  size = { width: 0, height: 0, foot: 0 };
  /** Whether it is still where the chart put it. */
  isUntouched = true;
  #motion = new Motion();
  #zoom = /** @type {import("d3-zoom").ZoomBehavior<HTMLElement, unknown>} */ (zoom());
  #viewport;
  #onAim;
  #isPlacing = false;
  /** @type {Pose | null} */
  #destination = null;

  /**
   * Panning moves a layer that the browser has already painted; only zooming paints the picture again.
   * @param {HTMLElement} viewport @param {HTMLElement} layer @param {SVGElement} picture
   * @param {() => void} onAim called when the destination has changed
   */
  constructor(viewport, layer, picture, onAim) {
    this.#onAim = onAim;
    this.#viewport = select(viewport);
    this.#zoom
      .extent(() => [
        [0, 0],
        [this.size.width, this.size.height],
      ])
      .clickDistance(CLICK_SLACK)
      .on("zoom", ({ transform: { x, y, k }, sourceEvent }) => {
        if (sourceEvent && !this.#isPlacing) this.#takeOver();
        layer.style.transform = `translate(${Math.round(x)}px, ${Math.round(y)}px)`;
        picture.style.transform = `scale(${k})`;
      });
    this.#viewport.call(this.#zoom).on("dblclick.zoom", null);
  }

  /** @returns {Pose} */
  get pose() {
    return zoomTransform(/** @type {HTMLElement} */ (this.#viewport.node()));
  }

  /** Where it will come to rest. */
  get destination() {
    return this.#destination ?? this.pose;
  }

  /** The part of the scene that it will show there. @returns {Box} */
  get view() {
    const { x, y, k } = this.destination;
    return [-x / k, -y / k, (this.size.width - x) / k, (this.size.height - y) / k];
  }

  /** Lets the user zoom out until all of this is in view. @param {Box} bounds */
  allow(bounds) {
    this.#zoom.scaleExtent([Math.min(0.25, fitted(bounds, this.size).k * 0.8), CLOSEST]);
  }

  /** @param {Pose} to @param {boolean} [isAnimated] */
  moveTo(to, isAnimated = true) {
    const from = this.pose;
    this.#destination = to;
    this.#onAim();
    const step = (/** @type {number} */ share) => {
      const [x, y, k] = /** @type {const} */ (["x", "y", "k"]).map((one) =>
        between(from[one], to[one], share),
      );
      this.#isPlacing = true;
      this.#zoom.transform(this.#viewport, zoomIdentity.translate(x, y).scale(k));
      this.#isPlacing = false;
    };
    this.#motion.start(step, isAnimated && (from.x !== to.x || from.y !== to.y || from.k !== to.k));
  }

  finishMoving() {
    this.#motion.finish();
  }

  /** Around the middle of the stage. @param {number} factor */
  zoomBy(factor) {
    const { x, y, k } = this.destination;
    const [least, most] = this.#zoom.scaleExtent();
    const grown = Math.min(most, Math.max(least, k * factor)) / k;
    const { width, height } = this.size;
    this.moveTo({ x: between(width / 2, x, grown), y: between(height / 2, y, grown), k: k * grown });
  }

  #takeOver() {
    this.#motion.stop();
    this.#destination = null;
    this.isUntouched = false;
    this.#onAim();
  }
}
