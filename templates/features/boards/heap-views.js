// One heap as a strip of numbers, and several as rows of counters.

/** @import { GameView } from "./scene.js" */

import { findAll, make, makeButton, say, upTo } from "../base/dom.js";
import { makeGrid } from "../base/grid.js";
import { keepInFrame, paintPlace, shapeView } from "./scene.js";

/** As in the printed strips, so that each column holds one last digit. */
const STRIP_WIDTH = 10;

/**
 * @param {Graph} game
 * @param {(position: number) => void} pick
 * @returns {GameView}
 */
export function makeStripView(game, pick) {
  const cells = game.names.map((name, n) => makeButton("place", () => pick(n), make("span", {}, name)));
  const rows = upTo(Math.ceil(cells.length / STRIP_WIDTH)).map((n) => cells.slice(n * STRIP_WIDTH, (n + 1) * STRIP_WIDTH));
  const grid = makeGrid(game.title, rows);
  const node = make("div", { class: "game-strip" }, grid.node);
  shapeView(node, rows[0].length, rows.length);

  return {
    node,
    show(scene) {
      cells.forEach((cell, n) => {
        paintPlace(cell, game, scene, n, game.names[n]);
        cell.classList.toggle("visited", scene.path.includes(n));
      });
      const here = cells[scene.path[scene.path.length - 1]];
      grid.rest(here);
      keepInFrame(here);
    },
  };
}

/**
 * Picking a counter takes it and those after it. While the start is chosen, picking a gap fills the heap up to it.
 * @param {Graph} game
 * @param {HeapsView} view
 * @param {(position: number) => void} pick
 * @returns {GameView}
 */
export function makeHeapsView(game, view, pick) {
  const positions = new Map(view.heaps.map((heaps, position) => [heaps.join(), position]));
  const capacities = view.heaps.reduce((most, heaps) => most.map((size, heap) => Math.max(size, heaps[heap])));
  let sizes = view.heaps[game.start];

  /**
   * @param {number} heap
   * @param {number} counter
   */
  function positionAfter(heap, counter) {
    const size = counter < sizes[heap] ? counter : counter + 1;
    return positions.get(sizes.map((old, n) => (n === heap ? size : old)).join()) ?? -1;
  }

  const rows = capacities.map((capacity, heap) => (
    upTo(capacity).map((counter) => makeButton("counter", () => pick(positionAfter(heap, counter))))
  ));
  const grid = makeGrid(game.title, rows);
  const totals = findAll(grid.node, '[role="row"]').map((row) => {
    const total = make("div", { role: "rowheader" });
    row.prepend(total);
    return total;
  });
  const node = make("div", { class: "game-heaps" }, grid.node);
  shapeView(node, Math.max(...capacities) + 1, rows.length);

  return {
    node,
    show(scene) {
      sizes = view.heaps[scene.path[scene.path.length - 1]];
      rows.forEach((row, heap) => {
        totals[heap].textContent = String(sizes[heap]);
        row.forEach((button, counter) => {
          const isGone = counter >= sizes[heap];
          const id = !isGone ? "counter-take" : scene.choosing ? "counter-fill" : "counter-gone";
          const label = say(id, { heap: heap + 1, take: sizes[heap] - counter, leave: counter, size: counter + 1 });
          paintPlace(button, game, scene, isGone && !scene.choosing ? -1 : positionAfter(heap, counter), label);
          button.classList.toggle("gone", isGone);
        });
      });
    },
  };
}
