// A lesson cut into pieces, and the pieces dealt into slides.

import { findAll } from "../base/dom.js";

/**
 * @typedef {object} Piece The least that can go on a slide.
 * @property {HTMLElement} node
 * @property {"title" | "prose" | "figure" | "block"} role A block, such as a game, needs a slide to itself.
 * @property {HTMLElement | null} heading The one that it comes under.
 * @property {HTMLElement[]} frames The notes, lists and tables that it was cut from, outermost first.
 */

const NOT_FOR_SLIDES = ".teacher, .handouts, .pages, .turn, .footnotes, .contents-fold, .scroll-cue, hr, script, link";

/**
 * The parts of a note, list or table, where one slide may end and the next begin.
 * @param {HTMLElement} node
 */
export function partsOf(node) {
  if (node.matches(".note, blockquote")) return findAll(node, ":scope > :not(.label)");
  if (node.matches("ul, ol, tbody")) return findAll(node, ":scope > *");
  return findAll(node, node.matches("table") ? ":scope > tbody" : ":scope.scroll > table");
}

/**
 * @param {HTMLElement} main
 * @param {(node: HTMLElement) => boolean} isBlock
 */
export function cutIntoPieces(main, isBlock) {
  /** @type {Piece[]} */
  const pieces = [];
  /** @type {HTMLElement | null} */
  let heading = null;

  /**
   * @param {HTMLElement} node
   * @param {HTMLElement[]} frames
   */
  function cut(node, frames) {
    const parts = partsOf(node);

    if (node.matches(NOT_FOR_SLIDES)) return;
    if (node.matches("h2, h3, h4, h5, h6")) heading = node;
    else if (node.matches(".opening")) pieces.push({ node, role: "title", heading, frames });
    else if (node.matches(".figures")) pieces.push({ node, role: frames.length > 0 ? "prose" : "figure", heading, frames });
    else if (isBlock(node) || node.matches("details")) pieces.push({ node, role: "block", heading, frames: [] });
    else if (parts.length === 0) pieces.push({ node, role: "prose", heading, frames });
    else for (const part of parts) cut(part, [...frames, node]);
  }

  for (const node of findAll(main, ":scope > *")) cut(node, []);
  return pieces;
}

/**
 * Gathers what should share a slide: a note, list or table, and a paragraph with what it introduces.
 * @param {Piece[]} pieces
 */
function gatherPassages(pieces) {
  /** @type {Piece[][]} */
  const passages = [];

  pieces.forEach((piece, n) => {
    if (n > 0 && belongTogether(pieces[n - 1], piece)) passages[passages.length - 1].push(piece);
    else passages.push([piece]);
  });
  return passages;
}

/**
 * @param {Piece} before
 * @param {Piece} piece
 */
function belongTogether(before, piece) {
  if (before.role !== "prose" || before.heading !== piece.heading) return false;
  if (before.frames.length > 0) return before.frames[0] === piece.frames[0];

  const leadsOn = piece.role === "figure" || (piece.frames[0] ?? piece.node).matches("ul, ol, .scroll, pre");
  return leadsOn && before.node.matches("p");
}

/**
 * A sentence such as "Now for the proof" is too little for a slide.
 * @param {Piece[]} slide
 */
function isOneLine([{ node, frames }, ...rest]) {
  return rest.length === 0 && frames.length === 0 && node.matches("p") && node.textContent.length < 100;
}

/**
 * Whether a passage may go on a slide, if there is room.
 * @param {Piece[]} slide
 * @param {Piece[]} passage
 */
function mayJoin(slide, passage) {
  const all = [...slide, ...passage];
  const [first, last] = [passage[0], slide[slide.length - 1]];
  const note = first.frames[0];

  if (all.some(({ role }) => role === "title" || role === "block")) return false;
  if (all.filter(({ role }) => role === "figure").length > 1) return false;

  // A class should have time to think about a question or a theorem before it sees the answer or the proof.
  if (last.frames.length === 0 && last.node.matches("p") && /\?\s*$/.test(last.node.textContent)) return false;
  if (note?.matches(".proof") && note !== last.frames[0] && !isOneLine(slide)) return false;
  return first.heading === last.heading;
}

/**
 * The rows of a slide's last table, or none if it began on an earlier slide.
 * @param {Piece[]} slide
 * @param {Piece[]} pieces Those of the whole lesson.
 */
function lastWholeTable(slide, pieces) {
  const table = slide.map(({ frames }) => frames[0]).filter((frame) => frame?.matches(".scroll")).pop();
  const rows = slide.filter(({ frames }) => table && frames[0] === table);
  return rows.length === pieces.filter(({ frames }) => frames[0] === table).length ? rows : [];
}

/**
 * What should stay in sight from one slide to the next: the figure or table under discussion, or the theorem being proved.
 * @param {Piece[]} slide
 * @param {Piece[]} passage The start of the next one.
 * @param {Piece[]} pieces Those of the whole lesson.
 */
function carriedOver(slide, [first, ...rest], pieces) {
  if (first.role !== "prose" || first.heading !== slide[0].heading) return [];
  if (first.frames[0]?.matches(".proof")) return slide.filter(({ frames }) => frames[0]?.matches(".theorem"));
  if ([first, ...rest].some(({ role, frames }) => role === "figure" || frames[0]?.matches(".note, .scroll"))) return [];
  const figures = slide.filter(({ role }) => role === "figure");
  return figures.length > 0 ? figures : lastWholeTable(slide, pieces);
}

/**
 * @param {Piece[]} pieces
 * @param {(slide: Piece[], squeezed: boolean) => boolean} fits Smaller type is better than a passage cut in two.
 */
export function dealSlides(pieces, fits) {
  /** @type {Piece[][]} */
  const slides = [];

  /** @param {Piece[]} passage */
  function deal(passage) {
    const slide = slides[slides.length - 1];
    if (slide && mayJoin(slide, passage) && fits([...slide, ...passage], isOneLine(slide))) {
      slide.push(...passage);
      return;
    }

    const carried = slide ? carriedOver(slide, passage, pieces) : [];
    if (carried.length > 0 && fits([...carried, ...passage], true)) slides.push([...carried, ...passage]);
    else if (passage.length === 1 || fits(passage, true)) slides.push(passage);
    else for (const piece of passage) deal([piece]);
  }

  for (const passage of gatherPassages(pieces)) deal(passage);
  return slides;
}
