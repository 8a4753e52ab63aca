// A puzzle book's first page: the puzzle of the day, a picture for each kind, and a place to type a code.

import { make, say } from "../base/dom.js";
import { puzzleWorkName } from "../exercises/work.js";
import { makeTally, progressOf } from "../progress/progress.js";
import { findPuzzle, firstUndone, puzzleFragment, puzzleOfTheDay, shelvesByKind } from "./address.js";

/** @param {Shelf[]} shelves */
export function makeShelfTally(shelves) {
  return makeTally(shelves.flatMap(({ codes }) => codes.map(puzzleWorkName)));
}

/**
 * The markup is the build's own.
 * @param {Shelf[]} shelves
 * @param {string} kind
 */
function makeKindPicture(shelves, kind) {
  const holder = make("span", { class: "kind-picture", "aria-hidden": "true" });
  holder.innerHTML = shelves.find((shelf) => shelf.kind === kind && shelf.picture)?.picture ?? "";
  return holder;
}

/** @param {string} size Such as "8x8". */
export function sizeInWords(size) {
  return size.replace("x", "\u00a0×\u00a0");
}

/** @param {Shelf[]} shelves */
function makeDailyCard(shelves) {
  const today = new Date();
  const { shelf, code } = puzzleOfTheDay(shelves, today);
  const date = today.toLocaleDateString(document.documentElement.lang, { weekday: "long", day: "numeric", month: "long" });
  const facts = make("span", {}, `${shelf.title} · ${say("practice-level-number", { level: shelf.level })}`);
  const words = make("span", { class: "kind-words" }, make("small", {}, date), make("b", {}, say("practice-daily")), facts);

  if (progressOf(puzzleWorkName(code)) === "done") words.append(make("span", { class: "done-badge" }, say("done-ticked")));
  return make("a", { class: "kind-card daily", href: puzzleFragment(code) }, makeKindPicture(shelves, shelf.kind), words);
}

/** @param {Shelf[]} shelves Those of one kind. */
function makeKindCard(shelves) {
  const [{ kind, title, about }] = shelves;
  const words = make("span", { class: "kind-words" }, make("b", {}, title), make("small", {}, about), makeShelfTally(shelves));
  const href = puzzleFragment(firstUndone(shelves).code);
  return make("li", {}, make("a", { class: "kind-card", href, "data-kind": kind }, makeKindPicture(shelves, kind), words));
}

/** @param {Shelf[]} shelves */
function makeCodeForm(shelves) {
  const field = make("input", { type: "text", autocomplete: "off", autocapitalize: "characters", spellcheck: "false", required: "" });
  const outcome = make("p", { role: "status" });
  const label = make("label", {}, say("practice-code"), field);
  const form = make("form", { class: "practice-field" }, label, make("button", {}, say("practice-open")), outcome);

  field.addEventListener("input", () => (outcome.textContent = ""));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const puzzle = findPuzzle(shelves, field.value);
    if (puzzle) location.hash = puzzleFragment(puzzle.code);
    else outcome.textContent = say("practice-code-unknown");
  });
  return form;
}

/** @param {Shelf[]} shelves */
export function makeBookContents(shelves) {
  const heading = make("div", { class: "kinds-heading" }, make("h2", {}, say("practice-choose")), makeShelfTally(shelves));
  const kinds = make("ul", { class: "kinds" }, ...shelvesByKind(shelves).map(makeKindCard));
  return make("div", { class: "book-contents" }, makeDailyCard(shelves), heading, kinds, makeCodeForm(shelves));
}
