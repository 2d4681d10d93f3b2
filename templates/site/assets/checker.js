// The page's end of the worker.

import { address } from "./common.js";

/** What the command would print for bad input. */
export class InputError extends Error {}

export class Cancelled extends Error {}

export class Checker {
  #worker = null;
  #waiting = new Map();
  #calls = 0;

  /** `onProgress` gets what the worker is doing, and how far it is if that is known. */
  constructor({ runtime, archives, bytes }, onProgress) {
    this.start = { runtime: address(runtime), archives: archives.split(" ").map(address), bytes: Number(bytes) };
    this.onProgress = onProgress;
  }

  /** Starts the worker if need be. It answers in the order that it was asked. */
  ask(call, parameters = {}, files = null) {
    const start = this.#worker ? null : this.start;
    this.#worker ??= this.#started();
    const id = ++this.#calls;
    this.#worker.postMessage({ id, start, files, call, parameters });
    return new Promise((resolve, reject) => this.#waiting.set(id, { resolve, reject }));
  }

  get isRunning() {
    return this.#worker !== null;
  }

  /** Python cannot be interrupted, so its worker is ended. */
  stop(why = new Cancelled()) {
    this.#worker?.terminate();
    this.#worker = null;
    for (const { reject } of this.#waiting.values()) reject(why);
    this.#waiting.clear();
  }

  #started() {
    const worker = new Worker(address("assets/opmatrix/check-worker.js"), { type: "module" });
    worker.onerror = () => this.stop(new Error("the checker did not start"));
    worker.onmessage = ({ data: { id, stage, share, value, error, hint, fault } }) => {
      if (stage) return this.onProgress(stage, share);
      if (fault) return this.stop(new Error(fault));
      const { resolve, reject } = this.#waiting.get(id);
      this.#waiting.delete(id);
      if (error) reject(Object.assign(new InputError(error), { hint }));
      else resolve(value);
    };
    return worker;
  }
}
