// Python, in three workers, so that none waits for another. One that dies is started again.

import { book } from "./book.js";
import { notice } from "./dom.js";

// Milliseconds for which a worker may leave a call unanswered, with no news, before it is taken for dead.
const PATIENCE = 120_000;
// The same, for a job that is no longer wanted. Graphviz cannot be asked to stop.
const GRACE = 8000;
const RETRY = 5000;
const STOPPED = "The studio's engine stopped, and has been started again. Your book is as you left it.";
const NOT_LOADED =
  "A part of the studio did not arrive, so it cannot check or play yet. Check your connection, or reload the page. You can go on writing.";

const runtime = new URL(document.body.dataset.runtime, location.href).href;
const addresses = {
  runtime,
  // A worker does not see the import map.
  ...Object.fromEntries(["pyodide.mjs", "pyodide.asm.mjs"].map((name) => [name, import.meta.resolve(runtime + name)])),
  graphviz: import.meta.resolve("@viz-js/viz"),
};

// Python would not do it, and its message says why.
export class Refused extends Error {}
export class Died extends Error {}
export class Abandoned extends Error {}

class Python {
  onNews = () => {};
  // After a death.
  onRestart = () => {};
  #calls = [];
  #whenIdle = [];
  // Since its last answer. Each makes the wait for a restart longer, in case the book itself is the cause.
  #deaths = 0;

  // The name of a module in `lonehand.studio`, whose class of the same name has the methods.
  constructor(role) {
    this.role = role;
  }

  start() {
    if (this.worker) return;
    const worker = (this.worker = new Worker(new URL("worker.js", import.meta.url), {
      type: "module",
      name: this.role,
    }));
    this.sent = new Map();
    this.ready = false;
    // With few cores, the worker that the author is waiting for starts alone.
    const turn = this === desk || navigator.hardwareConcurrency >= 4 ? Promise.resolve() : desk.idle();
    turn.then(() => worker.postMessage({ role: this.role, addresses }));
    worker.onerror = () => this.#died(worker);
    worker.onmessage = ({ data }) => this.#hear(worker, data);
  }

  // Settles once it has no call to answer, or has died.
  idle() {
    this.start();
    return new Promise((resolve) => (this.ready && !this.#calls.length ? resolve() : this.#whenIdle.push(resolve)));
  }

  // Calls are answered in order, each on the book as it was when it was made.
  call = (method, ...given) => this.job(method, given).result;

  // The job is given an address to look at now and then, which `abandon` revokes. A busy worker hears no
  // message, and shared memory needs headers that most hosts cannot send.
  job(method, given, abandonable = false) {
    this.start();
    const ticket = abandonable ? URL.createObjectURL(new Blob(["."])) : undefined;
    const files = new Map([...book.files].map(([path, file]) => [`${book.root}/${path}`, file]));
    const changed = [...files].filter(([path, { revision }]) => this.sent.get(path)?.revision !== revision);
    const removed = [...this.sent.keys()].filter((path) => !files.has(path));
    this.sent = files;
    this.worker.postMessage({ method, given: JSON.stringify(given), changed, removed, ticket });
    const result = new Promise((resolve, reject) => this.#calls.push({ resolve, reject, ticket }));
    if (this.#calls.length === 1) this.#watch(PATIENCE);
    const abandon = () => {
      URL.revokeObjectURL(ticket);
      if (this.#calls[0]?.ticket === ticket) this.#watch(GRACE);
    };
    return { result, abandon };
  }

  #watch(milliseconds) {
    clearTimeout(this.timer);
    const { worker } = this;
    if (this.ready && this.#calls.length) this.timer = setTimeout(() => this.#died(worker), milliseconds);
  }

  #hear(worker, { started, alive, news, reply, fault, fatal }) {
    if (fatal) return this.#died(worker);
    if (started) {
      this.ready = true;
      notice("engine");
      // It holds this lock for as long as it lives.
      if (alive) navigator.locks.request(alive, () => this.#died(worker));
    } else if (news) {
      this.onNews(news);
    } else {
      const { resolve, reject, ticket } = this.#calls.shift();
      const { value, refused, abandoned } = JSON.parse(reply ?? "{}");
      URL.revokeObjectURL(ticket);
      this.#deaths = 0;
      if (fault) reject(new Error(`This is a fault in Lonehand. Your book is as you left it. (${fault})`));
      else if (refused) reject(new Refused(refused));
      else if (abandoned) reject(new Abandoned());
      else resolve(value);
    }
    this.#watch(PATIENCE);
    if (!this.#calls.length) for (const resolve of this.#whenIdle.splice(0)) resolve();
  }

  #died(worker) {
    if (worker !== this.worker) return;
    worker.terminate();
    clearTimeout(this.timer);
    this.worker = null;
    const [calls, started] = [this.#calls.splice(0), this.ready];
    if (!started) notice("engine", NOT_LOADED, { bad: true });
    for (const { reject } of calls) reject(new Died(started ? STOPPED : NOT_LOADED));
    for (const resolve of this.#whenIdle.splice(0)) resolve();
    setTimeout(() => this.onRestart(), Math.min(this.#deaths++, 12) * RETRY);
  }
}

export const [language, desk, examiner] = ["language", "desk", "examiner"].map((role) => new Python(role));
