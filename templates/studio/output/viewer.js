// Shows the pages of one sheet or its key, of a kit, or of a book.

import { switchField } from "../form/controls.js";
import { box, element, fill, helpText } from "../page/dom.js";
import { bind } from "../form/field.js";
import { svgFile } from "../page/files.js";
import { loadingBar } from "../page/loading.js";
import { say } from "../state/setup.js";
import { previewedSheet, sheetOwners } from "../state/sheets.js";
import { keepPainted, state, tell } from "../state/state.js";

/** @typedef {{ images: HTMLImageElement[], total: number }} Side */
/** @typedef {Record<string, Side>} Sides The sheet and the key. */

/**
 * As pictures, the pages can neither run anything nor clash with one another's ids.
 * @param {string[]} pages
 * @param {number} total
 * @param {(values: { page: number, pages: number }) => string} describe
 * @returns {Promise<Side>}
 */
export async function drawSide(pages, total, describe) {
  const images = pages.map((svg, index) => {
    const src = URL.createObjectURL(svgFile(svg));
    return element("img", { src, alt: describe({ page: index + 1, pages: total }) });
  });

  // Shown before they are decoded, the pictures would blink and the pane would lose its place.
  await Promise.allSettled(images.map((image) => image.decode()));
  return { images, total };
}

/** @param {Routes["preview"][1]} pages */
export async function drawSides({ sheet, sheetPages, key, keyPages }) {
  return {
    sheet: await drawSide(sheet, sheetPages, (values) => say("sheet-page", values)),
    key: await drawSide(key, keyPages, (values) => say("key-page", values)),
  };
}

/** @param {Sides | null} sides */
export function release(sides) {
  const images = Object.values(sides ?? {}).flatMap((side) => side.images);
  for (const image of images) URL.revokeObjectURL(image.src);
}

/** @param {Side} side */
function pageCount({ images, total }) {
  if (images.length < total) return say("pages-first", { shown: images.length, pages: total });
  return total === 1 ? say("pages-one") : say("pages-many", { pages: total });
}

/** Where the pages go. Until they come, it holds a blank one. */
function pageStack() {
  const attributes = { class: "studio-pages", role: "group", "aria-label": say("pages") };
  return element("div", { ...attributes, tabindex: 0 }, box("studio-blank"));
}

/**
 * For a document that has no key.
 * @param {string} [opening] What it says until it has had pages to show.
 */
export function plainViewer(opening) {
  const count = helpText(opening);
  const pages = pageStack();
  /** @type {Side | null} */
  let shown = null;

  /** @param {Side | null} drawn Without any, the old pages stay, marked as old. */
  function show(drawn) {
    if (opening && !shown && !drawn) return;

    pages.classList.toggle("studio-stale", !drawn);
    count.textContent = drawn ? pageCount(drawn) : say("stale");
    if (!drawn) return;

    release(shown && { shown });
    shown = drawn;
    pages.replaceChildren(...drawn.images);
  }

  const root = box("studio-preview", box("studio-preview-bar", count), loadingBar(), pages);
  return { root, show };
}

function ownerChoice() {
  const select = element("select", { "aria-label": say("previewed") });
  select.addEventListener("change", () => {
    state.previewed = select.selectedIndex + 1;
    tell("previewed");
  });

  keepPainted(["sheet", "previewed"], () => {
    const owners = sheetOwners();
    select.length = owners.length;
    owners.forEach((owner, index) => fill(select.options[index], owner));
    select.selectedIndex = previewedSheet() - 1;
    select.hidden = owners.length === 1;
  });
  return select;
}

export function pageViewer() {
  // The key starts hidden: the screen may be a projector.
  const view = { side: "sheet" };
  /** @type {Sides | null} */
  let sides = null;
  let isStale = false;

  const count = helpText();
  const pages = pageStack();

  const sideChoice = switchField(say("preview-of"), bind(() => view, "side", paint), [
    ["sheet", say("show-sheet")],
    ["key", say("show-key")],
  ]);
  const bar = box("studio-preview-bar", sideChoice.root, ownerChoice(), count);

  function paint() {
    pages.classList.toggle("studio-stale", isStale);
    if (!sides) return;

    count.textContent = isStale ? say("stale") : pageCount(sides[view.side]);
    pages.replaceChildren(...sides[view.side].images);
  }

  /** @param {Sides | null} drawn Without any, the old pages stay, marked as old. */
  function show(drawn) {
    isStale = !drawn;
    if (drawn) release(sides);
    sides = drawn ?? sides;
    paint();
  }

  return { root: box("studio-preview", bar, loadingBar(), pages), show };
}
