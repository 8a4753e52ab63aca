// Saving at the foot of a site's pages, where work can also go in a link.

/** @import { Records } from "./formats.js" */

import { makeCopyField } from "../base/copy-field.js";
import { findAll, make, makeButton, say } from "../base/dom.js";
import { canKeepWork } from "../base/kept.js";
import { isSiteWork, showMergedWork } from "./arrival.js";
import { makeSavingFold } from "./fold.js";
import { readWorkLink, writeWorkFragment } from "./formats.js";
import { workToSave } from "./merge.js";

/** In characters. Browsers take far more, but mail and chat programs may not. */
const LONGEST_FRAGMENT = 8000;

function keepingInWords() {
  return say(canKeepWork() ? "saving-kept" : "saving-not-kept");
}

/**
 * Only which exercises are done. With no time, it displaces nothing where it is brought back.
 * @param {Records} records
 * @returns {Records}
 */
function successesIn(records) {
  /** @type {Records} */
  const successes = new Map();
  for (const [name, { data }] of records) {
    if (name.startsWith("page:")) successes.set(name, { time: 0, data });
    else if (Object(data).done === true) successes.set(name, { time: 0, data: { done: true } });
  }
  return successes;
}

/** The link to as much work as one can hold, if there is any, and what to tell the reader. */
function linkToWork() {
  const records = workToSave(isSiteWork);
  if (records.size === 0) return { words: say("saving-nothing") };

  const page = location.href.split(/[?#]/)[0];
  const whole = writeWorkFragment(records);
  if (whole.length <= LONGEST_FRAGMENT) return { address: page + whole, words: say("saving-link-whole") };

  const successes = successesIn(records);
  const brief = writeWorkFragment(successes);
  if (successes.size > 0 && brief.length <= LONGEST_FRAGMENT) return { address: page + brief, words: say("saving-link-brief") };
  return { words: say("saving-link-too-long") };
}

/**
 * A link that was made under another address would open there, so it can be pasted here.
 * @param {(link: string) => void} bring
 */
function makePasteField(bring) {
  const field = make("input", { type: "text", autocomplete: "off", spellcheck: "false" });
  field.addEventListener("keydown", (event) => event.key === "Enter" && bring(field.value));
  return make("div", { class: "line-field" }, make("label", {}, say("saving-paste"), field), makeButton("", () => bring(field.value), say("saving-bring")));
}

/** @param {HTMLElement} footer */
export function addSaving(footer) {
  const { node, actions, outcome, tell, take } = makeSavingFold(isSiteWork, showMergedWork);
  const keeping = make("p");
  const link = make("div");

  function showLink() {
    const { address, words } = linkToWork();
    link.replaceChildren(address ? makeCopyField(say("saving-link-label"), address) : "");
    tell(words);
    link.scrollIntoView({ block: "nearest" });
  }

  actions.before(keeping);
  actions.firstChild?.after(makeButton("", showLink, say("saving-link")));
  outcome.after(link, makePasteField((pasted) => take(readWorkLink(pasted), "link")));
  node.addEventListener("toggle", () => (keeping.textContent = keepingInWords()));

  // A link that is left on show would be taken for one that holds the latest work.
  document.addEventListener("work-kept", () => {
    link.replaceChildren();
    outcome.textContent = "";
  });
  footer.append(node);
}

/** Says whether work is kept, and leads to the foot of the page. */
export function makeKeepingNote() {
  function open() {
    const [fold] = /** @type {HTMLDetailsElement[]} */ (findAll(document, ".saving"));
    fold.open = true;
    fold.querySelector("summary")?.focus();
    fold.scrollIntoView();
  }

  return make("div", { class: "keeping-note" }, make("p", {}, keepingInWords()), makeButton("", open, say("saving")));
}
