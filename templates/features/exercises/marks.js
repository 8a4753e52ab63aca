// Marks on a figure: the answer in ink, and crosses, rings and dots in pencil, which are never checked.

/** @import { Attempt, Draft } from "./work.js" */
/** @import { Stroke } from "./strokes.js" */

import { make, makeArt, makeButton, makeSvg, say } from "../base/dom.js";
import { layOver } from "./overlay.js";
import { withPieceMoved } from "./piece.js";
import { watchStrokes } from "./strokes.js";
import { NONE, withItem } from "./work.js";

/** @typedef {"cross" | "ring" | "dot"} Pencil */
/** @typedef {"answer" | Pencil} Pen */

/** @type {Pencil[]} */
const PENCILS = ["cross", "ring", "dot"];

/** @type {Record<string, Pen | undefined>} */
const PENCIL_KEYS = { x: "cross", o: "ring", ".": "dot" };

/** @param {SVGElement} shape On a cell of 40 units. */
function makeOwnArt(shape) {
  return make("span", { class: "art", "aria-hidden": "true" }, makeSvg("svg", { viewBox: "0 0 40 40" }, shape));
}

/** @param {"cross" | "wall" | "dot"} mark */
function makeInkMark(mark) {
  if (mark !== "dot") return makeArt(mark);

  return makeOwnArt(makeSvg("rect", { class: "picked", x: "4", y: "4", width: "32", height: "32", rx: "7" }));
}

/** @param {Pencil} mark */
function makePencilMark(mark) {
  const art = mark === "dot" ? makeOwnArt(makeSvg("circle", { class: "faint", cx: "20", cy: "20", r: "4.5" })) : makeArt(mark);
  art.classList.add("pencilled");
  return art;
}

/**
 * Tells the style sheet and screen readers which cells have a number in the drawing, such as a lookout's.
 * @param {SVGSVGElement} drawing
 * @param {{ side: number, cells: Cell[] }} markable
 * @param {HTMLElement[]} buttons One for each cell.
 */
function noteNumbers(drawing, { side, cells }, buttons) {
  for (const text of drawing.querySelectorAll("text")) {
    const [x, y] = [Number(text.getAttribute("x")), Number(text.getAttribute("y"))];
    const cell = cells.findIndex((centre) => Math.hypot(centre[0] - x, centre[1] - y) < side / 4);
    if (cell < 0) continue;

    buttons[cell].classList.add("numbered");
    buttons[cell].setAttribute("aria-description", text.textContent);
  }
}

/**
 * @param {Attempt} attempt
 * @param {number} place Which part of the answer the ink belongs to.
 * @param {Pen} pen
 * @param {number[]} line
 * @param {boolean} isAdded False to rub out.
 * @returns {Attempt}
 */
function withLine(attempt, place, pen, line, isAdded) {
  /** @param {number[]} cells */
  const without = (cells) => cells.filter((cell) => cell !== NONE && !line.includes(cell));
  /** @param {number[]} cells */
  const drawn = (cells) => [...without(cells), ...(isAdded ? line : [])].sort((a, b) => a - b);

  if (pen === "answer") {
    // A dot would contradict the wall that is drawn over it.
    const dot = isAdded ? without(attempt.dot) : attempt.dot;
    return { ...attempt, dot, chosen: withItem(attempt.chosen, place, drawn(attempt.chosen[place])) };
  }
  if (!isAdded) return { ...attempt, [pen]: drawn(attempt[pen]) };

  // A wall, a cross or a ring says more than a dot, so a line of dots passes over them.
  if (pen === "dot" && line.length > 1) {
    const marked = [attempt.chosen[place], attempt.cross, attempt.ring].flat();
    return { ...attempt, dot: drawn(attempt.dot).filter((cell) => attempt.dot.includes(cell) || !marked.includes(cell)) };
  }

  // A cell holds one pencil mark, so a new one takes the other's place.
  const cleared = { ...attempt, cross: without(attempt.cross), ring: without(attempt.ring), dot: without(attempt.dot) };
  return { ...cleared, [pen]: drawn(attempt[pen]) };
}

/**
 * Makes a figure's cells markable. Returns the buttons that choose a pen, what the help must explain, and a way to show an attempt.
 * @param {ExerciseData} data
 * @param {SVGSVGElement} drawing
 * @param {Draft} draft
 */
export function makeMarking(data, drawing, draft) {
  const part = data.parts.find((part) => part.type === "mark");
  if (!part) return null;

  const { label, mark: ink, side, cells, piece } = part;
  const place = data.parts.indexOf(part);
  const buttons = cells.map(() => make("button", { type: "button", class: "target" }));
  const frame = layOver(drawing, label, side, cells, buttons);
  if (ink === "wall") noteNumbers(drawing, part, buttons);
  if (piece) buttons[piece.cell].classList.add("piece");

  const hasDots = ink === "wall";
  /** @type {Pen[]} */
  const pens = ["answer", ...PENCILS.filter((pencil) => pencil !== "dot" || hasDots)];
  const penButtons = pens.map(makePenButton);
  let held = pens[0];

  /** @param {Pen} pen */
  function makePenButton(pen) {
    if (pen === "answer") return makeButton("pen", () => hold(pen), makeInkMark(ink), say("pen-answer"));

    const words = pen === "dot" ? say("pen-dot-short") : say(`pen-${pen}`);
    const button = makeButton("pen", () => hold(pen), makePencilMark(pen), words);
    button.title = say(`pen-${pen}`);
    button.setAttribute("aria-label", button.title);
    return button;
  }

  /** @param {Pen} pen */
  function hold(pen) {
    held = pen;
    penButtons.forEach((button, n) => button.setAttribute("aria-pressed", String(pens[n] === pen)));
  }

  /** @type {(attempt: Attempt, pen: Pen, cell: number) => boolean} */
  const has = (attempt, pen, cell) => (pen === "answer" ? attempt.chosen[place] : attempt[pen]).includes(cell);

  /** @param {Attempt} attempt */
  function show(attempt) {
    buttons.forEach((button, cell) => {
      const isInked = has(attempt, "answer", cell);
      const pencil = PENCILS.find((pen) => has(attempt, pen, cell));
      const mark = isInked ? ink : "";
      if (button.dataset.mark === mark && button.dataset.pencil === (pencil ?? "")) return;

      const name = cells[cell][2];
      Object.assign(button.dataset, { mark, pencil: pencil ?? "" });
      button.setAttribute("aria-label", pencil ? `${name}, ${say(`pen-${pencil}`)}` : name);
      button.setAttribute("aria-pressed", String(isInked));
      button.replaceChildren(mark && makeInkMark(mark), pencil ? makePencilMark(pencil) : "");
    });
  }

  /**
   * @param {Pen} pen
   * @param {number[]} line
   */
  const cellsFor = (pen, line) => line.filter((cell) => pen !== "answer" || cell !== piece?.cell);

  /**
   * A line that starts on a mark rubs out, and any other draws.
   * @param {Pen} pen
   * @param {number[]} line
   */
  function stroked(pen, line) {
    if (line.length === 0) return draft.now();

    const isAdded = !has(draft.now(), pen, line[0]);
    const marked = cellsFor(pen, line);
    // Where just one move is asked for, a second tap is a change of mind.
    const replaces = isAdded && pen === "answer" && piece?.asks === "move" && marked.length === 1;
    const before = replaces ? { ...draft.now(), chosen: withItem(draft.now().chosen, place, []) } : draft.now();
    return withLine(before, place, pen, marked, isAdded);
  }

  /** @param {Stroke} stroke */
  function attemptAfter(stroke) {
    const pen = stroke.isRightButton ? "ring" : held;
    const movesPiece = piece && pen === "answer" && stroke.line[0] === piece.cell;
    return movesPiece ? withPieceMoved(draft.now(), place, piece, stroke) : stroked(pen, stroke.line);
  }

  /** @param {Stroke} stroke */
  function draw(stroke) {
    // Whoever has played chess taps the piece first, and needs to see that she heard.
    const isPicked = held === "answer" && !stroke.isRightButton && String(stroke.line) === String(piece?.cell);
    frame.classList.toggle("piece-picked", isPicked);
    draft.change(attemptAfter(stroke));
  }

  /** @param {KeyboardEvent} event */
  function press(event) {
    const cell = buttons.findIndex((button) => button === event.target);
    const reached = buttons.findIndex((button) => button === document.activeElement);
    const pencil = PENCIL_KEYS[event.key.toLowerCase()];
    if (cell < 0 || event.altKey || event.ctrlKey || event.metaKey) return;

    if (pencil && pens.includes(pencil)) {
      draft.change(stroked(pencil, [cell]));
    } else if (event.key === "Delete" || event.key === "Backspace") {
      const used = pens.filter((pen) => has(draft.now(), pen, cell));
      draft.change(used.reduce((attempt, pen) => withLine(attempt, place, pen, [cell], false), draft.now()));
    } else if (event.shiftKey && event.key.startsWith("Arrow") && reached !== cell) {
      // The grid has already moved the focus.
      draft.change(withLine(draft.now(), place, held, cellsFor(held, [cell, reached]), true));
    } else {
      return;
    }
    event.preventDefault();
  }

  watchStrokes(frame, buttons, part, (stroke) => show(attemptAfter(stroke)), draw);
  frame.addEventListener("keydown", press);
  hold(held);
  return { penButtons, hasDots, hasPiece: Boolean(piece), show };
}
