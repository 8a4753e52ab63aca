// How much of the engine has arrived, and how far a long job has got.

import { box, button, element, helpText } from "./dom.js";
import { say, setup } from "../state/setup.js";
import { keepPainted, state } from "../state/state.js";

/** @param {number} bytes */
function megabytes(bytes) {
  const digits = { minimumFractionDigits: 1, maximumFractionDigits: 1 };
  return (bytes / 2 ** 20).toLocaleString(setup.lang, digits);
}

/**
 * @param {string} words
 * @param {AbortController} stopper
 * @param {HTMLElement} home Takes the focus from Cancel, which goes away with the job.
 */
export function progressLine(words, stopper, home) {
  const bar = element("progress", { "aria-label": words });
  const stop = button(say("cancel"), () => {
    stopper.abort();
    home.focus();
  });

  /** @param {Progress} progress */
  function onProgress({ done, total }) {
    bar.max = total;
    bar.value = done;
  }

  return { root: box("studio-line", words, bar, stop), onProgress };
}

export function loadingBar() {
  const bar = element("progress", { "aria-label": say("loading") });
  const amount = helpText();
  const title = element("p", {}, say("loading"));
  const root = box("studio-loading", title, bar, amount, helpText(say("loading-help")));

  keepPainted(["loading"], () => {
    root.hidden = !state.loading;
    if (!state.loading) return;

    const { done, total } = state.loading;
    bar.max = total;
    bar.value = done;
    amount.textContent = say("loading-amount", { done: megabytes(done), total: megabytes(total) });
  });

  return root;
}
