// An exercise can ask about a figure that is slides away. Its slide then shows a copy.

import { copyOf, findAll, make } from "../base/dom.js";
import { anchorTarget } from "../page/folds.js";
import { watchLabels } from "../page/labels.js";

/**
 * The still figures that a question links to. One in a fold or an exercise may be an answer, and is left there.
 * @param {HTMLElement} exercise
 */
function figuresNamedBy(exercise) {
  const links = /** @type {HTMLAnchorElement[]} */ (findAll(exercise, ':scope > :not(.fold) a[href^="#"]'));
  const targets = [...new Set(links.map((link) => anchorTarget(link.hash)))].flatMap((target) => target ?? []);
  return targets.filter((target) => target.matches(".figures > figure") && !target.closest("details, .exercise"));
}

/**
 * Puts them after the question, unless it has a figure of its own to fill the room.
 * @param {HTMLElement} block
 * @returns {HTMLElement | null} What was added, to be removed when the slide is left.
 */
export function recallFigures(block) {
  if (!block.matches(".exercise") || block.querySelector(":scope > :is(.answer-figure, .figures)")) return null;
  const copies = figuresNamedBy(block).map((figure) => copyOf(figure, true));
  if (copies.length === 0) return null;

  const row = make("div", { class: "figures recalled" }, ...copies);
  for (const drawing of findAll(row, ".drawing")) watchLabels(drawing);
  block.insertBefore(row, block.querySelector(":scope > :is(.answer-area, .fold)"));
  return row;
}
