// Buttons or fields laid over the cells of an exercise's figure.

import { make, upTo } from "../base/dom.js";
import { makeGrid } from "../base/grid.js";
import { cueScrolling } from "../page/wide.js";

/**
 * Places are shares of the drawing, so they follow it at any size.
 * @param {SVGSVGElement} drawing
 * @param {string} label
 * @param {number} side
 * @param {Cell[]} cells
 * @param {HTMLElement[]} controls One for each cell.
 */
export function layOver(drawing, label, side, cells, controls) {
  const box = drawing.viewBox.baseVal;
  cells.forEach(([x, y, name], n) => {
    controls[n].setAttribute("aria-label", name);
    Object.assign(controls[n].style, {
      left: `${(100 * (x - side / 2 - box.x)) / box.width}%`,
      top: `${(100 * (y - side / 2 - box.y)) / box.height}%`,
      width: `${(100 * side) / box.width}%`,
      height: `${(100 * side) / box.height}%`,
    });
  });

  const order = upTo(cells.length).sort((a, b) => cells[a][1] - cells[b][1] || cells[a][0] - cells[b][0]);
  const heights = new Set(order.map((n) => cells[n][1]));
  const rows = [...heights].map((y) => order.filter((n) => cells[n][1] === y).map((n) => controls[n]));
  const frame = make("div", { class: "overlaid" });
  frame.style.setProperty("--columns", String(box.width / side));
  frame.style.setProperty("--rows", String(box.height / side));
  drawing.replaceWith(frame);
  frame.append(drawing, makeGrid(label, rows).node);
  watchFit(frame, side / box.width);
  return frame;
}

/**
 * Gives the style sheet the size of a cell. A figure too wide for the screen opens at its left, where the goal is,
 * and says that there is more.
 * @param {HTMLElement} frame
 * @param {number} share The part of the frame's width that a cell takes.
 */
function watchFit(frame, share) {
  const figure = /** @type {HTMLElement} */ (frame.parentElement);

  function fit() {
    frame.style.setProperty("--side", `${frame.offsetWidth * share}px`);
    figure.classList.toggle("too-wide", figure.scrollWidth - figure.clientWidth > 2);
    cueScrolling(figure);
  }

  // The cue changes the layout, which an observer may not do while it is being told of a change.
  const observer = new ResizeObserver(() => requestAnimationFrame(fit));
  observer.observe(figure);
  observer.observe(frame);
  figure.addEventListener("scroll", fit);
}
