// Fits a puzzle to one screen, from its title down to its Check button, by giving up first what is missed least.

/** @import { RuleShare } from "./rule.js" */

import { findAll } from "../base/dom.js";
import { showRule } from "./rule.js";

/** The sides of a cell, in pixels: one that is easy to tap, and the least that can be tapped. */
const EASY_SIDE = 28;
const LEAST_SIDE = 24.4;

/** The same for a figure that is only read, as shares of its own width. */
const EASY_SHARE = 0.8;
const LEAST_SHARE = 0.55;

/** In pixels, under Check. */
const SPARE_ROOM = 4;

/** In pixels: the start of an answer, and Check under it. */
const FIRST_LINES = 120;

/** @type {{ rule: RuleShare, isSmall: boolean, isTight: boolean }[]} Tried in turn. A tight layout puts the pencils under Check. */
const LAYOUTS = [
  { rule: "all", isSmall: false, isTight: false },
  { rule: "words", isSmall: false, isTight: false },
  { rule: "picture", isSmall: false, isTight: false },
  { rule: "picture", isSmall: true, isTight: false },
  { rule: "picture", isSmall: true, isTight: true },
];

/**
 * @param {HTMLElement} figure The drawing, or the frame that holds it and its cells.
 * @param {boolean} isSmall
 */
function leastWidth(figure, isSmall) {
  const columns = Number(figure.style.getPropertyValue("--columns"));
  if (columns) return columns * (isSmall ? LEAST_SIDE : EASY_SIDE);
  return Number(figure.getAttribute("width")) * (isSmall ? LEAST_SHARE : EASY_SHARE);
}

/**
 * @param {HTMLElement} exercise
 * @param {HTMLElement} block Its top is at the top of the screen.
 */
export function fitToScreen(exercise, block) {
  const [figure] = findAll(exercise, ":scope > .answer-figure > *");
  const [check] = findAll(exercise, ".check");
  const margin = parseFloat(getComputedStyle(block).scrollMarginTop) + parseFloat(getComputedStyle(document.documentElement).scrollPaddingTop);
  const excessAt = (/** @type {Element} */ node) => node.getBoundingClientRect().bottom - block.getBoundingClientRect().top + margin + SPARE_ROOM - innerHeight;
  const excess = () => Math.max(excessAt(check), figure ? excessAt(figure) : 0);

  /** @param {boolean} isSmall */
  function shrinkFigure(isSmall) {
    const { width, height } = figure.getBoundingClientRect();
    const wanted = (width * (height - excess())) / height - 1;
    const narrower = Math.max(wanted, leastWidth(figure, isSmall));
    if (narrower < width) setFigureWidth(narrower);
  }

  /**
   * It is set on the exercise, since a wide drawing may yet be cut into panels, which copy its own style.
   * @param {number | null} width Null for its own.
   */
  function setFigureWidth(width) {
    exercise.classList.toggle("shrunk", width !== null);
    exercise.style.setProperty("--figure-width", `${width ?? 0}px`);
  }

  // A first step's question gives the one rule that it needs, and the others would be more to read.
  const layouts = exercise.closest(".first-steps") ? LAYOUTS.filter(({ rule }) => rule === "picture") : LAYOUTS;

  exercise.classList.remove("too-tall");
  for (const { rule, isSmall, isTight } of layouts) {
    showRule(exercise, rule);
    exercise.classList.toggle("tight", isTight);
    setFigureWidth(null);
    // A slide has its own way to fit.
    if (!check || block.closest(".projector")) return;

    // A figure that stands beside Check can do nothing for it.
    const isInTheWay = figure && (excessAt(figure) > 0 || figure.getBoundingClientRect().bottom <= check.getBoundingClientRect().top);
    if (excess() > 0 && isInTheWay) shrinkFigure(isSmall);
    if (excess() <= 0) return;
  }

  exercise.classList.add("too-tall");
  // The options must be scrolled whatever is done, so a figure that is only read may as well be easy to read.
  if (figure && !figure.matches(".overlaid")) {
    setFigureWidth(null);
    shrinkFigure(false);
    // Check waits at the foot of the screen only while the answer's first lines are on it.
    if (excessAt(figure) > -FIRST_LINES) shrinkFigure(true);
  }
}
