// Whose turn it is. Calls that someone waits for take turns; the others run one by one in the gaps.

const LOOK_AGAIN_MS = 4;
/** An answer has yet to be painted, and is often followed by another call. A device may have few cores. */
const TIME_TO_PAINT_MS = 120;

/** Foreground calls with work of their own to do. @type {Set<number>} */
const working = new Set();
/** Those that wait, perhaps for what the background builds. @type {Set<number>} */
const waiting = new Set();
let lastAnsweredAt = -Infinity;
/** @type {Promise<unknown>} */
let lastInBackground = Promise.resolve();

/** @param {number} milliseconds */
const sleep = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/** Resolves after the messages that are already waiting, with none of a timer's delay. */
export function nextTurn() {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });
}

/** @template T @param {number} call @param {() => Promise<T>} work */
export function inTheForeground(call, work) {
  working.add(call);
  return work().finally(() => {
    working.delete(call);
    waiting.delete(call);
    lastAnsweredAt = performance.now();
  });
}

/** @template T @param {() => Promise<T>} work */
export function inTheBackground(work) {
  const result = lastInBackground.then(giveWayToAll).then(work);
  lastInBackground = result.catch(() => {}); // its own caller hears of it
  return result;
}

/** @param {number} call @param {{isWaiting: boolean}} how one that waits may need what the background builds */
export function takeTurns(call, { isWaiting }) {
  (isWaiting ? working : waiting).delete(call);
  (isWaiting ? waiting : working).add(call);
  return nextTurn();
}

export async function giveWayToAll() {
  await nextTurn();
  const isPainting = () => !waiting.size && performance.now() < lastAnsweredAt + TIME_TO_PAINT_MS;
  while (working.size || isPainting()) await sleep(LOOK_AGAIN_MS);
}
