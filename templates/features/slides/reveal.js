// The two buttons that show a slide's hints and its solution. Nothing else does.

import { findAll, make, makeButton, say } from "../base/dom.js";

/**
 * @param {HTMLElement} view
 * @param {() => void} changed
 */
export function makeRevealers(view, changed) {
  const hint = makeButton("reveal-hint", nextHint);
  const solution = makeButton("reveal-solution", toggleSolution);

  /** @param {string} selector */
  function folds(selector) {
    const all = /** @type {HTMLDetailsElement[]} */ (findAll(view, `details${selector}`));
    return all.filter((fold) => !fold.parentElement?.closest("details"));
  }

  /**
   * One at a time, which leaves room for the question.
   * @param {HTMLDetailsElement[]} wanted
   */
  function showOnly(wanted) {
    for (const fold of folds(":is(.hint, .solution)")) fold.open = wanted.includes(fold);
    for (const fold of wanted) fold.hidden = false;

    update();
    changed();
  }

  /** After the last hint comes none. */
  function nextHint() {
    const hints = folds(".hint");
    const next = hints.map(({ open }) => open).lastIndexOf(true) + 1;
    showOnly(hints.slice(next, next + 1));
  }

  function toggleSolution() {
    const solutions = folds(".solution");
    showOnly(solutions.some(({ open }) => open) ? [] : solutions);
  }

  /**
   * @param {HTMLElement} button
   * @param {string} words
   * @param {string} key
   */
  function label(button, words, key) {
    button.replaceChildren(words, make("kbd", { "aria-hidden": "true" }, key));
    button.setAttribute("aria-keyshortcuts", key);
  }

  function update() {
    const [hints, solutions] = [folds(".hint"), folds(".solution")];
    const shown = hints.map(({ open }) => open).lastIndexOf(true) + 1;
    const isSolved = solutions.some(({ open }) => open);
    const hintWords = shown === 0 ? say("slides-hint") : shown < hints.length ? say("slides-next-hint") : say("slides-hide-hint");

    label(hint, hintWords, say("slides-hint-key"));
    label(solution, isSolved ? say("slides-hide-solution") : say("slides-solution"), say("slides-solution-key"));
    hint.hidden = hints.length === 0;
    solution.hidden = solutions.length === 0;
    view.classList.toggle("solved", isSolved);
  }

  // A fold can also be closed by its own heading, or opened by a right answer. The event does not bubble.
  view.addEventListener("toggle", (event) => {
    if (!(event.target instanceof HTMLElement) || !event.target.matches(".fold")) return;
    update();
    changed();
  }, true);

  return { nodes: [hint, solution], nextHint, toggleSolution, update };
}
