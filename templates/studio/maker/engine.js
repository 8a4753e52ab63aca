// The maker in the browser: a worker that takes one request at a time, and is replaced when it
// crashes or has to be stopped.

import { engineFiles } from "./engine-files.js";

/** How long a cancelled request may run on, in milliseconds. A new worker has to warm up again. */
const PATIENCE = 500;

/**
 * @param {Setup} setup
 * @param {(why: "download" | "crash") => Fault} failure
 * @returns {Maker}
 */
export function engineMaker(setup, failure) {
  /** Everyone who waits hears how a download is going. */
  const listeners = /** @type {Set<(progress: Progress) => void>} */ (new Set());
  const files = engineFiles(setup, (progress) => listeners.forEach((hear) => hear(progress)));

  /** @type {EngineParts | null} */
  let parts = null;
  /** @type {Worker | null} */
  let worker = null;
  /** @type {Promise<unknown>} */
  let queue = Promise.resolve();

  /**
   * @param {EngineCall} call
   * @param {AskOptions} options
   * @returns {Promise<Reply<any>>}
   */
  async function answer(call, options) {
    if (options.signal?.aborted) return { problems: [] };

    parts ??= await files.fetchParts().catch(warn);
    if (!parts) return { problems: [failure("download")] };
    if (options.signal?.aborted) return { problems: [] };

    options.onProgress?.({ stage: "dealing", done: 0, total: 1 });
    worker ??= startWorker(parts);
    const result = await send(worker, call, options);

    if ("reply" in result) return { value: JSON.parse(result.reply) };
    if ("refusal" in result) return result.refusal;
    if ("needsFont" in result) {
      const font = await files.fetchFont(result.needsFont).catch(warn);
      if (!font) return { problems: [failure("download")] };

      parts.fonts.push(font);
      post(worker, { font });
      return answer(call, options);
    }

    worker.terminate();
    worker = null;
    return { problems: [failure("crash")] };
  }

  return {
    async ask(route, body, options = {}) {
      const hear = (/** @type {Progress} */ progress) => {
        if (!options.signal?.aborted) options.onProgress?.(progress);
      };
      listeners.add(hear);

      const call = { route, lang: setup.lang, body: JSON.stringify(body) };
      const reply = queue.then(() => answer(call, options)).catch(warn);
      queue = reply;

      const value = await reply;
      listeners.delete(hear);
      return value ?? { problems: [failure("crash")] };
    },
  };
}

/** @param {unknown} error */
function warn(error) {
  console.warn(error);
  return null;
}

/**
 * @param {Worker} worker
 * @param {ToWorker} message
 */
function post(worker, message) {
  worker.postMessage(message);
}

/** @param {EngineParts} parts */
function startWorker(parts) {
  const worker = new Worker(new URL("worker.js", import.meta.url));
  post(worker, { parts });
  return worker;
}

/**
 * @param {Worker} worker
 * @param {EngineCall} call
 * @param {AskOptions} options
 * @returns {Promise<EngineResult>}
 */
function send(worker, call, { signal, onProgress }) {
  return new Promise((resolve) => {
    let timer = 0;

    function giveUpSoon() {
      timer = setTimeout(finish, PATIENCE, { stopped: true });
    }

    /** @param {EngineResult} result */
    function finish(result) {
      clearTimeout(timer);
      signal?.removeEventListener("abort", giveUpSoon);
      resolve(result);
    }

    signal?.addEventListener("abort", giveUpSoon);
    worker.onerror = () => finish({ stopped: true });
    worker.onmessage = (/** @type {MessageEvent<FromWorker>} */ { data }) => {
      if (!("progress" in data)) finish(data);
      else if (!signal?.aborted) onProgress?.(data.progress);
    };
    post(worker, { call });
  });
}
