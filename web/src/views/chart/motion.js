// One movement at a time. A new one takes over from wherever the last had got to.
import { stillMoving } from "../../core/store.js";

const MILLISECONDS = 240;
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

export function canAnimate() {
  return !reducedMotion.matches && !document.hidden;
}

export class Motion {
  #end = () => {};
  #finish = () => {};

  /** @param {(share: number) => void} step called with a share that grows to 1 @param {boolean} [isAnimated] */
  start(step, isAnimated = true) {
    this.stop();
    if (!isAnimated || !canAnimate()) return step(1);
    const began = performance.now();
    let frame = 0;
    const finish = () => {
      this.stop();
      step(1);
    };
    const advance = () => {
      const time = (performance.now() - began) / MILLISECONDS;
      if (time >= 1) return finish();
      step(1 - (1 - time) ** 3);
      frame = requestAnimationFrame(advance);
    };
    const timer = setTimeout(finish, MILLISECONDS + 30); // frames stop when the tab is hidden
    const { promise, resolve } = Promise.withResolvers();
    this.#finish = finish;
    this.#end = () => {
      this.#finish = () => {};
      cancelAnimationFrame(frame);
      clearTimeout(timer);
      resolve(undefined);
    };
    stillMoving(promise);
    advance();
  }

  /** Goes straight to its end, if one is under way. */
  finish() {
    this.#finish();
  }

  stop() {
    this.#end();
  }
}

/** @param {number} from @param {number} to @param {number} share */
export function between(from, to, share) {
  return from + (to - from) * share;
}
