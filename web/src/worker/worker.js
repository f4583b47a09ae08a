// Runs Python off the main thread. Only names, JSON text and files cross.
import { expose } from "comlink";
import { CANCELLED, failure, isFailure } from "../core/failure.js";
import { canPause, inspector } from "../core/tickets.js";
import { deferred, speak } from "../core/words.js";
import { startPython } from "./boot.js";
import { installer } from "./later.js";
import { fetchSiteFiles, SITE } from "./site-files.js";
import { giveWayToAll, inTheBackground, inTheForeground, nextTurn, takeTurns } from "./turns.js";
import { addPackageFiles } from "./unpack.js";

/** @typedef {(call: number, label: string, done: number) => void} OnProgress */
/**
 * @typedef {object} Call
 * @property {number} number
 * @property {number} tree The number of the call that opened the tree on show; 0 for none.
 * @property {"open" | "add_zip" | "request" | "call_tool" | "free_memory" | "warm_up"} method
 * @property {string | Blob} subject
 * @property {string} details
 * @property {boolean} inBackground It runs only while nothing else has work to do.
 * @property {boolean} onlyReads So other calls may overtake it.
 * @property {string} ticket
 */

const PROGRESS_EVERY_MS = 100;
const STARTING = 0; // the call number under which the start reports its progress
const CATCH_UP = /** @type {const} */ ({ method: "request", subject: "catch_up", details: "{}" });
const WENT_WRONG = failure(
  "internal",
  deferred("Something went wrong inside Kinscope. Try something else, or reload the page."),
  false,
);

/** @type {Set<number>} */
const wanted = new Set();
/** @type {Awaited<ReturnType<typeof begin>>} */
let python;
/** While a click waits for a library, later ones wait too, or they would be carried out first. @type {Promise<unknown>} */
let awaitedLibrary = Promise.resolve();

/** @param {Catalogue | null} catalogue @param {OnProgress} onProgress */
async function begin(catalogue, onProgress) {
  speak(catalogue);
  const pyodide = await startPython((label, done) => onProgress(STARTING, label, done));
  const { call, learn } = pyodide
    .pyimport("kinscope.hosts.browser")
    .Bridge(RESULT_LIMIT, SITE, REGIONS_URL, JSON.stringify(PYTHON_RUNTIME.index));
  return {
    call: canPause ? call.callPromising.bind(call) : call,
    /** @param {Catalogue | null} language @param {boolean} forThePage */
    learn(language, forThePage) {
      addPackageFiles(pyodide, Object.entries(language?.python ?? {}), "kinscope/languages/");
      learn(JSON.stringify(language && { ...language, python: null }), forThePage);
    },
    PythonError: pyodide.ffi.PythonError,
    files: pyodide.FS,
    installer: installer(pyodide),
    onProgress,
  };
}

/** @param {Call} call */
function givingWay({ number, inBackground, ticket }) {
  let reportedAt = performance.now();
  const holds = inspector(ticket);
  return (/** @type {string} */ label, /** @type {number} */ done) => {
    if (label && performance.now() - reportedAt > PROGRESS_EVERY_MS) {
      reportedAt = performance.now();
      python.onProgress(number, label, done);
    }
    if (!canPause) return holds();
    const turn = inBackground ? giveWayToAll() : takeTurns(number, { isWaiting: !label });
    return turn.then(() => wanted.has(number));
  };
}

/** A file that cannot be read or fetched: the message is for the user, and Python is unharmed. */
class Unavailable extends Error {}

/** @param {Error} error @returns {never} */
function unavailable(error) {
  throw error instanceof python.PythonError ? error : new Unavailable(error.message);
}

/** Python deletes the file once it has read it. @param {Blob} file @param {string} path */
async function handOver(file, path) {
  python.files.writeFile(path, new Uint8Array(await file.arrayBuffer().catch(unavailable)), { canOwn: true });
  return path;
}

/** @param {Call} call @returns {Promise<string>} */
function attempt(call) {
  const { number, tree, method, subject, details } = call;
  const work = async () => {
    const name = subject instanceof Blob ? await handOver(subject, `/tmp/${number}`) : subject;
    await python.installer.finished();
    return python.call(number, tree, method, name, details, givingWay(call));
  };
  return call.inBackground ? inTheBackground(work) : inTheForeground(number, work);
}

/** Fetches each library and file that Python asks for, and calls again. @param {Call} call */
async function answer(call) {
  const keepsOrder = !call.onlyReads && call.method !== "open";
  const tried = new Set();
  /** Of a call that was carried out, though its screen could not yet be described. @type {{result: unknown} | undefined} */
  let done;
  if (keepsOrder) await awaitedLibrary;
  while (wanted.has(call.number)) {
    const reply = await attempt(done ? { ...call, ...CATCH_UP } : call);
    if (!reply.startsWith('{"needs'))
      return done ? JSON.stringify(withResult(JSON.parse(reply), done)) : reply;
    const { needs, needsFiles, ...rest } = JSON.parse(reply);
    if ("result" in rest) done ??= rest;
    if (needsFiles) {
      await fetchSiteFiles(python.files, needsFiles).catch(unavailable);
      continue;
    }
    const install = python.installer.of(needs);
    if (tried.has(install)) {
      console.error(`Python could not import ${needs}`);
      return failed(WENT_WRONG);
    }
    tried.add(install);
    const installed = install().catch(unavailable);
    if (keepsOrder) awaitedLibrary = installed.catch(() => {}).then(nextTurn);
    await installed;
  }
  return failed(CANCELLED);
}

/** @param {{result: unknown}} caughtUp @param {{result: unknown}} done */
const withResult = (caughtUp, done) => (isFailure(caughtUp.result) ? caughtUp : { ...caughtUp, ...done });

/** @param {Failure} result */
function failed(result) {
  return JSON.stringify({ result });
}

const service = {
  /** @param {string} lock held for as long as this worker lives @param {Catalogue | null} catalogue @param {OnProgress} onProgress */
  async start(lock, catalogue, onProgress) {
    python = await begin(catalogue, onProgress);
    python.learn(catalogue, true);
    // Pyodide can also fail for good between calls, which leaves paused ones waiting for ever.
    addEventListener(
      "unhandledrejection",
      ({ reason }) => reason?.pyodide_fatal_error && reportError(reason),
    );
    if (!isSecureContext) return; // there are no locks on a plain http site
    await new Promise((held) => navigator.locks.request(lock, () => new Promise(() => held(null))));
  },

  /** Rejects only when Python is beyond use. @param {Call} call @returns {Promise<string>} */
  async run(call) {
    wanted.add(call.number);
    try {
      return await answer(call);
    } catch (error) {
      if (error instanceof Unavailable) return failed(failure("internal", error.message));
      if (!(error instanceof python.PythonError)) throw error;
      console.error(error);
      return failed(WENT_WRONG);
    } finally {
      wanted.delete(call.number);
    }
  },

  /** @param {Catalogue | null} catalogue @param {boolean} forThePage otherwise it is for a book or a site */
  learn(catalogue, forThePage) {
    if (forThePage) speak(catalogue);
    python.learn(catalogue, forThePage);
  },

  /** @param {number} call */
  cancel(call) {
    wanted.delete(call);
  },
};

/** @typedef {typeof service} Service */

expose(service);
