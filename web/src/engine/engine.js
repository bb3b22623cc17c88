// Questions to the core. Each Engine is a worker, so the page never waits on one.

/** @type {Promise<WebAssembly.Module> | undefined} */
let compiled;

async function compile() {
  const response = await fetch(new URL("../edge20.wasm", import.meta.url));
  if (!response.ok) throw new Error(`edge20.wasm could not be fetched (${response.status})`);
  // Not streamed, because some hosts serve the file under the wrong type.
  return WebAssembly.compile(await response.arrayBuffer());
}

export class Engine {
  /** @type {Promise<Worker> | undefined} */
  #worker;
  /** @type {Map<number, {resolve(answer: any): void, reject(problem: Problem): void}>} */
  #waiting = new Map();
  #asked = 0;

  async #start() {
    const module = await (compiled ??= compile());
    const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    worker.postMessage({ module });
    worker.onmessage = ({ data }) => {
      const waiting = this.#waiting.get(data.id);
      this.#waiting.delete(data.id);
      if (data.error) waiting?.reject(data.error);
      else waiting?.resolve(data.answer);
    };
    worker.onerror = () => this.#end({ cause: "a worker could not start", fix: "reload the page" });
    return worker;
  }

  /** @param {Problem} problem */
  #end(problem) {
    this.#worker?.then((worker) => worker.terminate());
    this.#worker = undefined;
    this.#waiting.forEach(({ reject }) => reject(problem));
    this.#waiting.clear();
  }

  /**
   * Rejects with a Problem.
   * @template {Question} Name
   * @param {Name} question @param {Details<Name>} details @returns {Promise<Answer<Name>>}
   */
  ask(question, details) {
    const id = this.#asked++;
    return new Promise((resolve, reject) => {
      this.#waiting.set(id, { resolve, reject });
      (this.#worker ??= this.#start()).then(
        (worker) => worker.postMessage({ id, request: { [question]: details } }),
        (error) => reject({ cause: `the engine could not load: ${error.message}` }),
      );
    });
  }

  /** Drops whatever it is working on. */
  interrupt() {
    if (this.#waiting.size) this.#end({ cause: "stopped", cancelled: true });
  }
}

/** For the questions that take milliseconds. */
export const desk = new Engine();

/**
 * Runs `work` one call at a time. Calls made meanwhile become a single further one.
 * @param {() => Promise<void>} work
 */
export function coalesced(work) {
  let [busy, again] = [false, false];
  return async () => {
    again = true;
    if (busy) return;
    busy = true;
    try {
      while (again) {
        again = false;
        await work();
      }
    } finally {
      busy = false;
    }
  };
}
