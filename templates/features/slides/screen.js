// Lays out one slide. Its pieces are moved from the page and back, so that a game goes on where it was.

/** @import { Piece } from "./deck.js" */

import { copyOf, findAll, make } from "../base/dom.js";
import { partsOf } from "./deck.js";
import { recallFigures } from "./recall.js";

/** The sizes that a slide tries in turn, as shares of the usual one. Past the last, it scrolls. */
const SLIDE_SCALES = [1, 0.93, 0.86, 0.8, 0.74, 0.68];
const SQUEEZED_SCALE = 0.86;
/** A few words alone can be larger. */
const SPARSE_SCALE = 1.25;

/** Drawings that are this much wider than high go under the words, not beside them. */
const WIDE_DRAWING = 1.75;

/**
 * An empty copy of a note, list or table, with its label, its numbering or its head.
 * @param {HTMLElement} frame
 * @param {Piece} first The first piece that will go in it.
 */
function copyFrame(frame, first) {
  const copy = copyOf(frame, false);
  copy.append(...findAll(frame, ":scope > :is(.label, thead)").map((label) => copyOf(label, true)));

  if (frame instanceof HTMLOListElement) {
    copy.setAttribute("start", String(frame.start + partsOf(frame).indexOf(first.node)));
  }
  return copy;
}

/** @param {HTMLElement} figure */
function layoutAround(figure) {
  const drawings = findAll(figure, ".drawing, img").filter((drawing) => !drawing.closest(".frames > li + li"));
  const measure = (/** @type {string} */ side) => drawings.map((drawing) => Number(drawing.getAttribute(side)));
  const width = measure("width").reduce((sum, one) => sum + one, 0);

  return width > WIDE_DRAWING * Math.max(...measure("height")) ? "stacked" : "beside";
}

export function makeScreen() {
  const title = make("h2", { class: "slide-heading" });
  const slide = make("div", { class: "slide" });
  const view = make("div", { class: "projector-view", tabindex: "0", role: "group", "aria-label": document.title }, slide);
  /** @type {[Comment, HTMLElement][]} */
  let borrowed = [];
  /** @type {HTMLElement | null} */
  let recalled = null;

  function clear() {
    recalled?.remove();
    recalled = null;
    for (const [place, node] of borrowed) place.replaceWith(node);
    borrowed = [];
    slide.replaceChildren();
  }

  /** @param {HTMLElement} node */
  function borrow(node) {
    const place = document.createComment("");
    node.replaceWith(place);
    borrowed.push([place, node]);
    return node;
  }

  /**
   * Puts pieces back in copies of their frames.
   * @param {Piece[]} pieces
   */
  function assemble(pieces) {
    const top = make("div", { class: "slide-words" });
    /** @type {Map<HTMLElement, HTMLElement>} */
    const copies = new Map();

    for (const piece of pieces) {
      /** @type {HTMLElement} */
      let parent = top;
      for (const frame of piece.frames) {
        parent = copies.get(frame) ?? parent.appendChild(copyFrame(frame, piece));
        copies.set(frame, parent);
      }
      parent.append(borrow(piece.node));
    }

    for (const [frame, copy] of copies) copy.classList.toggle("unfinished", partsOf(frame).length > 0);
    return top;
  }

  /** @param {Piece[]} pieces */
  function lay(pieces) {
    clear();
    const [{ node, role, heading }] = pieces;
    const figure = pieces.find((piece) => piece.role === "figure");
    title.replaceChildren(...(heading ? copyOf(heading, true).childNodes : []));
    title.hidden = !heading;

    if (role === "title") {
      slide.dataset.layout = "title";
      slide.append(...findAll(node, ".lesson-number, h1, .lead").map((line) => copyOf(line, true)));
    } else if (role === "block") {
      recalled = recallFigures(node);
      const [board] = findAll(node, ":scope > :is(.answer-figure, .figures, .frames)");
      slide.dataset.layout = board ? layoutAround(board) : "plain";
      slide.append(borrow(node));
    } else if (!figure) {
      slide.dataset.layout = "plain";
      slide.append(assemble(pieces));
    } else if (pieces.length === 1) {
      slide.dataset.layout = "alone";
      slide.append(borrow(node));
    } else if (layoutAround(figure.node) === "beside") {
      slide.dataset.layout = "beside";
      slide.append(borrow(figure.node), assemble(pieces.filter((piece) => piece !== figure)));
    } else {
      slide.dataset.layout = "stacked";
      slide.append(assemble(pieces));
    }
  }

  /** @param {number} scale */
  function fitsAt(scale) {
    view.style.setProperty("--scale", String(scale));
    view.style.setProperty("--room", `${view.clientHeight}px`);

    const isTooWide = (/** @type {HTMLElement} */ box) => box.scrollWidth > box.clientWidth + 1;
    return slide.offsetHeight <= view.clientHeight && ![view, ...findAll(slide, ".scroll")].some(isTooWide);
  }

  /** @param {boolean} isShown */
  function showRecalled(isShown) {
    if (!recalled) return;
    recalled.hidden = !isShown;
    slide.dataset.layout = isShown ? layoutAround(recalled) : "plain";
  }

  function fit() {
    const [fold] = findAll(slide, ":scope > .exercise > .fold[open]:not(.teacher)");
    view.style.removeProperty("--fold-room");
    view.classList.remove("crowded");
    showRecalled(true);

    const isWords = slide.matches("[data-layout=plain]") && slide.firstElementChild?.matches(".slide-words");
    if (isWords && fitsAt(SPARSE_SCALE) && slide.offsetHeight < 0.7 * view.clientHeight) return;
    if (SLIDE_SCALES.some(fitsAt) || !fold) return;

    // The question must stay in sight. So the controls make way for a hint, then a recalled figure does, and a long
    // answer scrolls by itself.
    view.classList.add("crowded");
    if (SLIDE_SCALES.some(fitsAt)) return;
    showRecalled(false);
    if (recalled && SLIDE_SCALES.some(fitsAt)) return;

    const above = fold.getBoundingClientRect().top - slide.getBoundingClientRect().top;
    view.style.setProperty("--fold-room", `${Math.max(view.clientHeight - above - 8, view.clientHeight / 4)}px`);
  }

  // A slide can grow while it is on show, by a verdict or a game's review.
  const shrinkIfNeeded = () => slide.offsetHeight > view.clientHeight && fit();
  new ResizeObserver(() => requestAnimationFrame(shrinkIfNeeded)).observe(slide);

  return {
    nodes: [title, view],
    view,
    clear,
    fit,
    lay,
    /**
     * @param {Piece[]} pieces
     * @param {boolean} squeezed
     */
    fits(pieces, squeezed) {
      lay(pieces);
      return fitsAt(squeezed ? SQUEEZED_SCALE : 1);
    },
    /**
     * Scrolls to what did not fit, and says whether there was any.
     * @param {number} by
     */
    scroll(by) {
      return [view, ...findAll(slide, ".fold[open]")].some((box) => {
        const left = by > 0 ? box.scrollHeight - box.clientHeight - box.scrollTop : box.scrollTop;
        const before = box.scrollTop;
        if (left > 12) box.scrollTop += by * 0.8 * box.clientHeight;
        return box.scrollTop !== before;
      });
    },
  };
}
