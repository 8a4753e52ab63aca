// What surrounds one puzzle of a puzzle book: its level and size, its neighbours, and its link.

/** @import { ShelvedPuzzle } from "./address.js" */

import { makeCopyField } from "../base/copy-field.js";
import { make, say } from "../base/dom.js";
import { puzzleWorkName } from "../exercises/work.js";
import { progressOf } from "../progress/progress.js";
import { firstUndone, gentlePuzzle, isStart, puzzleFragment, puzzlesOn, withoutStart } from "./address.js";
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

/**
 * The puzzle before or after another. The path leads into the puzzles, and they do not lead back to it.
 * @param {Shelf[]} shelves
 * @param {ShelvedPuzzle} puzzle
 * @param {number} by -1 or 1.
 * @returns {ShelvedPuzzle | undefined}
 */
function neighbourOf(shelves, { shelf, place }, by) {
  if (isStart(shelf) && place + by === shelf.codes.length) return gentlePuzzle(shelves);

  const run = puzzlesOn(isStart(shelf) ? [shelf] : withoutStart(shelves));
  return run[run.findIndex((other) => other.shelf === shelf && other.place === place) + by];
}

/**
 * @param {Shelf[]} shelves
 * @param {ShelvedPuzzle} puzzle
 * @param {HTMLElement} exercise
 */
export function makeBookPage(shelves, puzzle, exercise) {
  const { shelf, code } = puzzle;
  const [previous, next] = [-1, 1].map((by) => neighbourOf(shelves, puzzle, by));
  const nextWords = say(!isStart(shelf) ? "practice-next" : next?.shelf === shelf ? "practice-next-step" : "practice-after-start");

  /** @type {(to: ShelvedPuzzle | undefined, role: string, words: string) => HTMLElement} */
  const makeTurn = (to, role, words) => (to ? make("a", { class: "button", href: puzzleFragment(to.code), "data-role": role }, words) : make("span"));

  // The style sheet shows it once the answer is right, next to the verdict.
  const onward = make("a", { class: "button primary onward", href: next ? puzzleFragment(next.code) : "#" }, next ? nextWords : say("practice-all"));
  exercise.querySelector(".onward")?.remove();
  exercise.querySelector(".answer-area > .actions")?.before(onward);

  const title = make("h2", { tabindex: "-1" }, shelf.title);
  const head = make("div", { class: "book-head" }, title, make("a", { href: "#" }, say("practice-all")));
  const turns = make("div", { class: "book-turns" }, makeTurn(previous, "previous", say("practice-previous")), makeTurn(next, "next", nextWords));
  const numbers = makeShelfNumbers(puzzle);
  const node = make("div", { class: "book-page" }, head, make("div", { class: "book-leaf" }, exercise, turns));

  if (isStart(shelf)) {
    node.classList.add("first-steps");
    node.append(numbers.node);
  } else {
    const ofKind = shelves.filter(({ kind }) => kind === shelf.kind);
    const switches = [makeShelfSwitch(say("practice-level"), ofKind, puzzle, "level"), makeShelfSwitch(say("practice-size"), ofKind, puzzle, "size")];
    const address = new URL(location.pathname + puzzleFragment(code), location.href).href;
    node.append(make("div", { class: "shelf-switches" }, ...switches), numbers.node, makeCopyField(say("practice-link"), address));
  }

  numbers.show();
  return { node, title, showProgress: numbers.show };
}
