// What surrounds one puzzle of a puzzle book: its level and size, its neighbours, and its link.

/** @import { ShelvedPuzzle } from "./address.js" */

import { make, makeButton, say } from "../base/dom.js";
import { puzzleWorkName } from "../exercises/work.js";
import { progressOf } from "../progress/progress.js";
import { firstUndone, puzzleFragment, puzzlesOn } from "./address.js";
import { makeShelfTally, sizeInWords } from "./contents.js";

/**
 * Links to the shelves that differ from this one in level, or in size. Where there is no such shelf, the nearest.
 * @param {string} label
 * @param {Shelf[]} shelves Those of one kind.
 * @param {ShelvedPuzzle} puzzle
 * @param {"level" | "size"} key
 */
function makeShelfSwitch(label, shelves, puzzle, key) {
  const other = key === "level" ? "size" : "level";
  const values = [...new Set(shelves.map((shelf) => shelf[key]))].filter((value) => value !== null);
  if (values.length === 0) return "";

  const links = values.map((value) => {
    const matching = shelves.filter((shelf) => shelf[key] === value);
    const shelf = matching.find((shelf) => shelf[other] === puzzle.shelf[other]) ?? matching[0];
    const isCurrent = shelf === puzzle.shelf;
    const href = puzzleFragment((isCurrent ? puzzle : firstUndone([shelf])).code);
    const words = typeof value === "number" ? String(value) : sizeInWords(value);
    return make("a", { href, "aria-current": String(isCurrent), "data-role": `${key}-${value}` }, words);
  });
  const caption = make("span", { "aria-hidden": "true" }, label);
  return make("div", { class: "shelf-switch", role: "group", "aria-label": label }, caption, make("div", {}, ...links));
}

/**
 * A link to each puzzle on the shelf, which shows how far it has got.
 * @param {ShelvedPuzzle} puzzle
 */
function makeShelfNumbers({ shelf, place }) {
  const links = shelf.codes.map((code) => make("a", { href: puzzleFragment(code) }));
  const tally = make("div");

  function show() {
    links.forEach((link, n) => {
      const [number, state] = [n + 1, progressOf(puzzleWorkName(shelf.codes[n]))];
      const id = { done: "practice-number-done", begun: "practice-number-begun", new: "practice-number" }[state];
      link.textContent = String(number);
      link.dataset.progress = state;
      link.setAttribute("aria-label", say(id, { number }));
      link.setAttribute("aria-current", String(n === place));
    });
    tally.replaceChildren(makeShelfTally([shelf]));
  }

  const list = make("ol", {}, ...links.map((link) => make("li", {}, link)));
  return { node: make("div", { class: "shelf-numbers" }, list, tally), show };
}

/** @param {string} code */
function makePuzzleLink(code) {
  const address = new URL(location.pathname + puzzleFragment(code), location.href).href;
  const field = make("input", { type: "text", readonly: "", value: address });
  const outcome = make("p", { role: "status" });

  async function copy() {
    try {
      await navigator.clipboard.writeText(address);
      outcome.textContent = say("practice-copied");
    } catch {
      // A site served without https has no clipboard.
      field.focus();
      outcome.textContent = say("practice-copy-by-hand");
    }
  }

  field.addEventListener("focus", () => field.select());
  const label = make("label", {}, say("practice-link"), field);
  return make("div", { class: "practice-field" }, label, makeButton("", copy, say("practice-copy")), outcome);
}

/**
 * @param {Shelf[]} shelves
 * @param {ShelvedPuzzle} puzzle
 * @param {HTMLElement} exercise
 */
export function makeBookPage(shelves, puzzle, exercise) {
  const { shelf, place, code } = puzzle;
  const ofKind = shelves.filter(({ kind }) => kind === shelf.kind);
  const all = puzzlesOn(shelves);
  const inBook = all.findIndex((other) => other.shelf === shelf && other.place === place);

  /** @type {(by: number, words: string) => HTMLElement} */
  function makeTurn(by, words) {
    const to = all[inBook + by];
    if (!to) return make("span");
    return make("a", { class: "button", href: puzzleFragment(to.code), "data-role": `turn${by}` }, words);
  }

  const title = make("h2", { tabindex: "-1" }, shelf.title);
  const head = make(
    "div",
    { class: "book-head" },
    make("div", {}, title, make("a", { href: "#" }, say("practice-all"))),
    makeShelfSwitch(say("practice-level"), ofKind, puzzle, "level"),
    makeShelfSwitch(say("practice-size"), ofKind, puzzle, "size"),
  );
  const next = makeTurn(1, say("practice-next"));
  const turns = make("div", { class: "book-turns" }, makeTurn(-1, say("practice-previous")), next);
  const numbers = makeShelfNumbers(puzzle);
  const leaf = make("div", { class: "book-leaf" }, exercise, turns);

  function showProgress() {
    numbers.show();
    next.classList.toggle("primary", next.matches("a") && progressOf(puzzleWorkName(code)) === "done");
  }

  showProgress();
  return { node: make("div", { class: "book-page" }, head, leaf, numbers.node, makePuzzleLink(code)), title, showProgress };
}
