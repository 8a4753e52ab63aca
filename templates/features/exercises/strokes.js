// Taps and drags on a figure's cells. A drag is a straight line: along a row, a column or a diagonal.

import { upTo } from "../base/dom.js";

/**
 * @typedef {object} Stroke
 * @property {number[]} line Its cells, from the first. It is empty once the stroke is given up.
 * @property {number | null} end The cell under the pointer, which may be off the line.
 * @property {boolean} isRightButton
 */

/** How long a finger rests, in milliseconds, before it draws instead of scrolling the page. */
const HOLD_TO_DRAW = 300;

/**
 * The cell that lies some way from another, or -1.
 * @param {{ side: number, cells: Cell[] }} markable
 * @param {number} from
 * @param {number} across In cells.
 * @param {number} down
 */
function cellAt({ side, cells }, from, across, down) {
  const [x, y] = [cells[from][0] + across * side, cells[from][1] + down * side];
  return cells.findIndex((cell) => Math.max(Math.abs(cell[0] - x), Math.abs(cell[1] - y)) < side / 2);
}

/**
 * The cells from one cell along the straight line nearest to a drag.
 * @param {{ side: number, cells: Cell[] }} markable
 * @param {number} from
 * @param {number} across The drag's length, in cells.
 * @param {number} down
 */
function cellsAlong(markable, from, across, down) {
  const angle = (Math.round(Math.atan2(down, across) / (Math.PI / 4)) * Math.PI) / 4;
  const [dx, dy] = [Math.round(Math.cos(angle)), Math.round(Math.sin(angle))];
  const length = Math.round((across * dx + down * dy) / (dx * dx + dy * dy));

  const line = upTo(length + 1).map((step) => cellAt(markable, from, step * dx, step * dy));
  return line.filter((cell) => cell >= 0);
}

/**
 * A finger draws if it sets off sideways, is held first, or starts on a cell of class `piece`. Otherwise it scrolls.
 * @param {HTMLElement} frame
 * @param {HTMLElement[]} buttons One for each cell.
 * @param {{ side: number, cells: Cell[] }} markable
 * @param {(stroke: Stroke) => void} preview Hears the stroke so far.
 * @param {(stroke: Stroke) => void} draw
 */
export function watchStrokes(frame, buttons, markable, preview, draw) {
  /** @type {{ start: PointerEvent, from: number, grip: number[], line: number[] | null, end: number | null, timer: number } | null} */
  let stroke = null;
  // A click may follow a stroke, and must not take its first mark off again.
  let isDrawn = false;

  /**
   * @param {number[]} line
   * @param {number | null} end
   */
  function stretch(line, end) {
    if (!stroke || (String(line) === String(stroke.line) && end === stroke.end)) return;
    Object.assign(stroke, { line, end });
    preview({ line, end, isRightButton: stroke.start.button === 2 });
  }

  function giveUp() {
    clearTimeout(stroke?.timer);
    if (stroke?.line) preview({ line: [], end: null, isRightButton: false });
    stroke = null;
  }

  /**
   * A pointer's place, in cells from a cell's corner, which holds even if the page scrolls during a drag.
   * @param {number} cell
   * @param {PointerEvent} event
   */
  function placeFrom(cell, event) {
    const { left, top, width } = buttons[cell].getBoundingClientRect();
    return [(event.clientX - left) / width, (event.clientY - top) / width];
  }

  /** @param {PointerEvent} event */
  function begin(event) {
    const from = buttons.findIndex((button) => button === event.target);
    giveUp();
    isDrawn = false;
    if (from < 0 || !event.isPrimary || event.button === 1) return;

    const timer = setTimeout(() => stroke?.line ?? stretch([from], from), HOLD_TO_DRAW);
    stroke = { start: event, from, grip: placeFrom(from, event), line: null, end: null, timer };
    buttons[from].setPointerCapture(event.pointerId);
    if (event.button === 2) stretch([from], from);
  }

  /** @param {PointerEvent} event */
  function move(event) {
    if (stroke?.start.pointerId !== event.pointerId) return;

    const [x, y] = placeFrom(stroke.from, event);
    const [across, down] = [x - stroke.grip[0], y - stroke.grip[1]];
    const mayScroll = Math.abs(down) >= Math.abs(across) || frame.closest(".too-wide") !== null;
    const isOnPiece = buttons[stroke.from].classList.contains("piece");
    if (!stroke.line && event.pointerType !== "mouse" && mayScroll && !isOnPiece) return;

    const line = cellsAlong(markable, stroke.from, across, down);
    const under = cellAt(markable, stroke.from, Math.floor(x), Math.floor(y));
    if (stroke.line || line.length > 1) stretch(line, under < 0 ? null : under);
  }

  /** @param {PointerEvent} event */
  function finish(event) {
    if (!stroke) return;

    // If the page has scrolled under a still pointer, no move has told of it.
    move(event);
    const { start, line, end } = stroke;
    giveUp();
    isDrawn = line !== null;
    if (line) draw({ line, end, isRightButton: start.button === 2 });
  }

  frame.addEventListener("pointerdown", begin);
  frame.addEventListener("pointermove", move);
  frame.addEventListener("pointerup", finish);
  frame.addEventListener("pointercancel", giveUp);
  frame.addEventListener("contextmenu", (event) => event.preventDefault());
  frame.addEventListener("touchmove", (event) => {
    if (stroke?.line && event.cancelable) event.preventDefault();
  }, { passive: false });

  buttons.forEach((button, cell) => button.addEventListener("click", (event) => {
    // The keyboard's clicks have a count of 0.
    if (!isDrawn || event.detail === 0) draw({ line: [cell], end: cell, isRightButton: false });
    isDrawn = false;
  }));
}
