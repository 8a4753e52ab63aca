// A board to click on, or to walk with the arrow keys.

import { PIECES } from "../state/choices.js";
import { drawing, element, onKeys, shareTabStop } from "../page/dom.js";
import { say, setup } from "../state/setup.js";

/**
 * As on the sheet, so that the board and its solution name a square alike.
 * @param {number} column
 * @param {number} row
 * @param {Recipe["notation"]} notation
 */
function axisLabels(column, row, notation) {
  if (notation === "heaps") return { column: String(column - 1), row: String(row - 1) };

  const letter = String.fromCharCode("a".charCodeAt(0) + column - 1);
  return { column: notation === "chess" ? letter : String(column), row: String(row) };
}

/**
 * What is on a square: its drawing, its number if the piece stands on several, and both in words.
 * @param {string} square
 * @param {{ walls: string[], at: string[] }} marks
 * @param {string} piece
 */
function contentOf(square, { walls, at }, piece) {
  if (walls.includes(square)) return { art: setup.art.wall, turn: "", words: say("wall") };
  if (!at.includes(square)) return { art: "", turn: "", words: say("empty") };

  const turn = at.length > 1 ? String(at.indexOf(square) + 1) : "";
  const name = PIECES.find(([value]) => value === piece)?.[1] ?? piece;
  return { art: setup.art[piece], turn, words: `${name} ${turn}`.trim() };
}

/**
 * @param {number} width
 * @param {number} height
 * @param {Recipe["notation"]} notation
 * @param {(square: string) => void} press
 */
export function squareGrid(width, height, notation, press) {
  /** @type {Map<string, HTMLElement>} */
  const cells = new Map();

  /**
   * @param {number} column
   * @param {number} row
   */
  function makeCell(column, row) {
    const square = `${column},${row}`;
    const cell = element("td");
    cell.classList.toggle("studio-shaded", (column + row) % 2 === 0);
    cell.addEventListener("click", () => press(square));

    /** @param {number[]} target */
    const focus = (...target) => cells.get(target.join(","))?.focus();
    onKeys(cell, {
      ArrowLeft: () => focus(column - 1, row),
      ArrowRight: () => focus(column + 1, row),
      ArrowUp: () => focus(column, row + 1),
      ArrowDown: () => focus(column, row - 1),
      Home: () => focus(1, row),
      End: () => focus(width, row),
      PageUp: () => focus(column, height),
      PageDown: () => focus(column, 1),
      Enter: () => press(square),
      " ": () => press(square),
    });

    cells.set(square, cell);
    return cell;
  }

  const columns = Array.from({ length: width }, (_, index) => index + 1);
  const body = element("tbody");
  for (let row = height; row >= 1; row--) {
    const label = element("th", { scope: "row" }, axisLabels(1, row, notation).row);
    body.append(element("tr", {}, label, ...columns.map((column) => makeCell(column, row))));
  }
  shareTabStop([...cells.values()]);

  const axis = element("tr", {}, element("td", { "aria-hidden": "true" }));
  for (const column of columns) {
    axis.append(element("th", { scope: "col" }, axisLabels(column, 1, notation).column));
  }

  const table = element("table", { role: "grid", class: "studio-grid" });
  table.setAttribute("aria-label", say("grid", { width, height }));
  table.style.setProperty("--columns", String(width + 1));
  table.append(body, element("tfoot", {}, axis));

  /**
   * @param {{ walls: string[], at: string[] }} marks
   * @param {string} piece
   */
  function paint(marks, piece) {
    for (const [square, cell] of cells) {
      const [column, row] = square.split(",").map(Number);
      const { art, turn, words } = contentOf(square, marks, piece);
      const name = say("square", { ...axisLabels(column, row, notation), content: words });
      if (cell.getAttribute("aria-label") === name) continue;

      const picture = element("span", { "aria-hidden": "true" });
      if (art) picture.append(drawing(art));
      if (turn) picture.append(element("b", {}, turn));
      cell.setAttribute("aria-label", name);
      cell.replaceChildren(picture);
    }
  }

  return { table, paint };
}
