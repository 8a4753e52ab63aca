// A result's link carries the query, as `?v=1&find=…`. The page marks it, and scrolls to the paragraph that answers best.

/** @import { Term } from "./passages.js" */

import { findAll, make } from "../base/dom.js";
import { anchorTarget } from "../page/folds.js";
import { showFrameOf } from "../page/stepper.js";
import { bestFinding, codeTermOf, findTerms, keepPhraseMarks, passageOf, termFit, termsOf } from "./passages.js";

/** The nearest of these around a word is its paragraph. A table's row counts as one, as in the index. */
const PARAGRAPHS = "p, li, tr, pre, figcaption, h1, h2, h3, h4, h5, h6";

const SECTION_HEADINGS = "h2[id], h3[id]";

/** Folds stay closed and unmarked, so that no answer is given away. The rest is not in the index. */
const UNSEARCHED = "details, script, svg, nav, button, annotation, .pages, .crumb a, .still, .game, .answer-area, [role=status]";

/**
 * @param {string} address
 * @param {string} query
 */
export function addressWithQuery(address, query) {
  return address.replace(/#|$/, (sign) => `?${new URLSearchParams({ v: "1", find: query })}${sign}`);
}

/**
 * The pieces of text of each paragraph, from a section's heading to the next one.
 * @param {HTMLElement} main
 * @param {HTMLElement | null} heading
 */
function paragraphsUnder(main, heading) {
  /** @type {Map<HTMLElement, Text[]>} */
  const paragraphs = new Map();
  const walker = document.createTreeWalker(main, NodeFilter.SHOW_TEXT);
  if (heading) walker.currentNode = heading;

  while (walker.nextNode()) {
    const piece = /** @type {Text} */ (walker.currentNode);
    const paragraph = /** @type {HTMLElement | null | undefined} */ (piece.parentElement?.closest(PARAGRAPHS));
    if (!paragraph || piece.parentElement?.closest(UNSEARCHED)) continue;
    if (paragraph !== heading && paragraph.matches(SECTION_HEADINGS)) break;

    paragraphs.set(paragraph, [...(paragraphs.get(paragraph) ?? []), piece]);
  }
  return paragraphs;
}

/**
 * A piece's text, with a space after it if it ends a table's cell.
 * @param {Text} piece
 */
function textOfPiece(piece) {
  const cell = piece.parentElement?.closest("td, th");
  return piece.data + (cell?.textContent?.endsWith(piece.data) ? " " : "");
}

/**
 * @param {Text[]} pieces
 * @param {[number, number][]} ranges In the pieces' joined text.
 */
function markPieces(pieces, ranges) {
  const texts = pieces.map(textOfPiece);
  let offset = 0;
  for (const [n, piece] of pieces.entries()) {
    // From the last, so that cutting the piece leaves the earlier ranges where they were.
    for (const [from, to] of [...ranges].reverse()) {
      const [start, end] = [Math.max(0, from - offset), Math.min(piece.length, to - offset)];
      if (start >= end) continue;

      // A formula can hold no <mark>, so it is marked whole.
      const formula = piece.parentElement?.closest("math");
      if (formula?.closest("mark.found")) continue;

      const range = document.createRange();
      range.setStart(piece, start);
      range.setEnd(piece, end);
      if (formula) range.selectNode(formula);
      range.surroundContents(make("mark", { class: "found" }));
    }
    offset += texts[n].length;
  }
}

/**
 * The section's first figure or exercise whose board has a size that was typed. A board's description starts with it.
 * @param {HTMLElement} main
 * @param {HTMLElement | null} heading
 * @param {Term[]} terms
 */
function boardUnder(main, heading, terms) {
  const nodes = findAll(main, `${SECTION_HEADINGS}, svg.drawing`);
  for (const node of nodes.slice(heading ? nodes.indexOf(heading) + 1 : 0)) {
    if (node.matches(SECTION_HEADINGS)) break;

    const size = node.getAttribute("aria-label")?.match(/\d+/g)?.slice(0, 2).join("x");
    const block = /** @type {HTMLElement | null} */ (node.closest(".exercise, figure"));
    if (block && !node.closest("details") && terms.some(({ typed }) => typed === size)) return block;
  }
  return undefined;
}

function removeSearchMarks() {
  for (const mark of findAll(document, "mark.found")) mark.replaceWith(...mark.childNodes);
  for (const paragraph of findAll(document, ".found")) paragraph.classList.remove("found");
}

/**
 * Marks the address's query in the address's section.
 * @returns {HTMLElement | undefined} The paragraph that answers best.
 */
function markQuery() {
  const parameters = new URLSearchParams(location.search);
  const query = parameters.get("v") === "1" ? parameters.get("find") ?? "" : "";
  const [terms, code, [main]] = [termsOf(query), codeTermOf(query), findAll(document, "main")];
  if (terms.length === 0 || !main) return undefined;

  const anchor = anchorTarget(location.hash);
  const heading = main.contains(anchor) ? anchor : null;
  const paragraphs = [...paragraphsUnder(main, heading)].map(([node, pieces]) => (
    { node, pieces, ...findTerms(passageOf(pieces.map(textOfPiece).join("")), terms) }
  ));

  for (const { node, pieces } of paragraphs) {
    const label = node.querySelector("code.code");
    const written = codeTermOf(label?.textContent ?? "");
    if (!code || !written || !termFit(code, written.typed)) continue;

    markPieces(pieces.filter((piece) => label?.contains(piece)), [[0, Infinity]]);
    return node;
  }

  keepPhraseMarks(paragraphs);
  for (const { pieces, ranges } of paragraphs) markPieces(pieces, ranges);

  // A heading wins no tie, since the result showed the paragraph.
  const best = bestFinding([...paragraphs.slice(1), ...paragraphs.slice(0, 1)]);
  return paragraphs.find((paragraph) => paragraph === best)?.node ?? boardUnder(main, heading, terms);
}

/**
 * Keeps the section's heading in sight too, if there is room.
 * @param {HTMLElement} paragraph
 */
function scrollToFound(paragraph) {
  // A frame's words mean little without its picture.
  const seen = paragraph.closest(".stepper") ?? paragraph.querySelector("mark.found") ?? paragraph;
  const heading = anchorTarget(location.hash) ?? document.body;
  const distance = seen.getBoundingClientRect().bottom - heading.getBoundingClientRect().top;

  if (distance < 0.7 * innerHeight) heading.scrollIntoView();
  else seen.scrollIntoView({ block: "center" });
}

/** Marks the query, and returns a way to go to its paragraph. */
function showFound() {
  const paragraph = markQuery();
  if (!paragraph) return undefined;

  paragraph.classList.add("found");
  showFrameOf(paragraph);
  return () => {
    scrollToFound(paragraph);
    paragraph.tabIndex = -1;
    paragraph.focus({ preventScroll: true });
  };
}

/**
 * A result on this very page is shown without loading it again.
 * @param {HTMLAnchorElement} link
 */
export function followWithinPage(link) {
  if (link.pathname !== location.pathname || !link.search) return false;

  history.pushState(null, "", link.href);
  // The browser announces no such change, and the language switch goes by the address.
  dispatchEvent(new HashChangeEvent("hashchange"));
  removeSearchMarks();
  const goThere = showFound() ?? (() => (anchorTarget(location.hash) ?? document.body).scrollIntoView());
  goThere();
  return true;
}

export function arriveFromSearch() {
  const goThere = showFound();

  // After a reload, or Back, the browser returns to where the reader was.
  const [visit] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  if (!goThere || (visit && visit.type !== "navigate")) return;

  // The browser scrolls to the anchor until the page has loaded, and the fonts then move the text.
  goThere();
  let hasStirred = false;
  for (const type of ["wheel", "pointerdown", "keydown"]) addEventListener(type, () => (hasStirred = true), { once: true });
  addEventListener("load", async () => {
    await document.fonts.ready;
    await new Promise(requestAnimationFrame);
    if (!hasStirred) goThere();
  });
}
