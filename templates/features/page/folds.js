// Hints come one at a time, and a link into a fold opens it.

import { findAll } from "../base/dom.js";

/**
 * A block's own folds of one kind.
 * @param {HTMLElement} block
 * @param {string} selector
 */
export function foldsOf(block, selector) {
  return /** @type {HTMLDetailsElement[]} */ (findAll(block, `:scope > details${selector}`));
}

/**
 * Closes an exercise's folds, and offers only its first hint.
 * @param {HTMLElement} exercise
 */
export function closeFolds(exercise) {
  for (const fold of foldsOf(exercise, ".fold")) fold.open = false;
  for (const hint of foldsOf(exercise, ".hint").slice(1)) hint.hidden = true;
}

/**
 * @param {HTMLElement} exercise
 * @param {number} taken How many hints were opened on earlier visits. They are opened again.
 * @param {(count: number) => void} took Hears the number of each hint that is opened.
 */
export function rationHints(exercise, taken, took) {
  const hints = foldsOf(exercise, ".hint");
  hints.forEach((hint, n) => {
    hint.open = n < taken;
    hint.hidden = n > taken;
    hint.addEventListener("toggle", () => {
      if (!hint.open) return;
      for (const offered of hints.slice(0, n + 2)) offered.hidden = false;
      took(n + 1);
    });
  });
}

/** @param {string} hash */
export function anchorTarget(hash) {
  try {
    return document.getElementById(decodeURIComponent(hash.slice(1)));
  } catch {
    // A stray % in the address names nothing.
    return null;
  }
}

/** @param {string} hash */
function revealAnchor(hash) {
  const target = anchorTarget(hash);
  if (!target?.closest("details")) return;
  for (let fold = target.closest("details"); fold; fold = fold.parentElement?.closest("details") ?? null) {
    fold.hidden = false;
    fold.open = true;
  }
  target.scrollIntoView();
}

export function watchAnchors() {
  revealAnchor(location.hash);
  addEventListener("hashchange", () => revealAnchor(location.hash));
  // Following the same link again changes no address, though its fold may have been closed since.
  document.addEventListener("click", (event) => {
    const link = event.target instanceof Element ? event.target.closest("a") : null;
    if (link?.href === location.href) revealAnchor(location.hash);
  });
}
