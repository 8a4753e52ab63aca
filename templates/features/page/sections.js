// Finding a section: from a phone, and from the same page in another language.

import { findAll, make } from "../base/dom.js";
import { anchorTarget } from "./folds.js";

/** Where there is no room for the contents beside the text, they fold away under the title. */
export function addContentsFold() {
  const [contents] = findAll(document, ".inner .contents");
  if (!contents) return;

  const [label, list] = findAll(contents, ":scope > *");
  const fold = make("details", { class: "fold contents-fold" }, make("summary", {}, label.textContent), list.cloneNode(true));
  document.querySelector(".opening")?.after(fold);
}

function sectionHeadings() {
  return findAll(document, "main > :is(h2, h3, h4, h5, h6)[id]");
}

/**
 * Translations give their headings other ids, so a language link names a section by its place, from 1.
 * This turns that back into an id, before any block reads the address.
 */
export function arriveAtSection() {
  const place = /^#v=1&section=(\d+)$/.exec(location.hash);
  if (!place) return null;

  const heading = sectionHeadings()[Number(place[1]) - 1];
  history.replaceState(history.state, "", heading ? `#${heading.id}` : location.pathname + location.search);
  return heading ?? null;
}

export function keepSectionAcrossLanguages() {
  const links = /** @type {HTMLAnchorElement[]} */ (findAll(document, "a.language"));

  function update() {
    const target = anchorTarget(location.hash);
    const isPassed = (/** @type {Node} */ heading) => target && !(heading.compareDocumentPosition(target) & Node.DOCUMENT_POSITION_PRECEDING);
    const place = sectionHeadings().filter(isPassed).length;

    // Any other fragment on a link was put there by a block, such as the studio.
    for (const link of links.filter(({ hash }) => hash === "" || hash.startsWith("#v=1&section="))) {
      link.hash = place > 0 ? `#v=1&section=${place}` : "";
    }
  }

  if (location.hash) update();
  addEventListener("hashchange", update);
}
